"""Makes each option a flag."""

import argparse
from collections.abc import Sequence
from typing import Any

from kernpick import _core


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def add_to(parser: argparse.ArgumentParser, for_completion: bool) -> None:
    """A line that is being completed skips `normalise`, so argparse must know the short forms."""
    group = parser.add_argument_group("execution options (see `kernpick options`)")
    for option in _core.describe_options():
        is_switch = option["kind"] == "bool"
        shown = "[BOOL]" if is_switch else option["kind"].upper()
        numbers = [shown] if option["kind"] == "int" else []
        action = group.add_argument(
            _flag(option["name"]),
            action="append",
            metavar="|".join(option["choices"] + numbers) or shown,
            help=option["help"].replace("%", "%%").replace("`", ""),
        )
        if is_switch and for_completion:
            action.nargs = argparse.OPTIONAL
            group.add_argument(_flag(f"no_{option['name']}"), action="store_true")


def normalise(argv: Sequence[str]) -> list[str]:
    """Lets a flag have underscores, and a boolean one stand alone or start with --no-.

    argparse's own optional values would take `--deterministic-kernel resnet50` for a pair.
    """
    kinds = {_flag(option["name"]): option["kind"] for option in _core.describe_options()}
    words = list(argv)
    for index, word in enumerate(words):
        if word == "--":
            break
        name, equals, value = word.partition("=")
        flag = name.replace("_", "-")
        if not equals and kinds.get(flag.replace("--no-", "--", 1)) == "bool":
            if flag not in kinds:
                words[index] = flag.replace("--no-", "--", 1) + "=false"
            elif index + 1 < len(words) and _is_bool(words[index + 1]):
                words[index] = flag
            else:
                words[index] = f"{flag}=true"
        elif flag in kinds:
            words[index] = flag + equals + value
    return words


def _is_bool(text: str) -> bool:
    try:
        _core.parse_option("benchmark_kernel", text)
    except ValueError:
        return False
    return True


def values(arguments: argparse.Namespace) -> dict[str, Any]:
    """A repeated flag adds to a list, and otherwise the last one wins."""
    given: dict[str, Any] = {}
    for option in _core.describe_options():
        name = option["name"]
        for text in getattr(arguments, name, None) or []:
            value = _core.parse_option(name, text)
            given[name] = given.get(name, []) + value if option["kind"] == "list" else value
    return given

"""Show the choices in which two lock files differ."""

import argparse

from kernpick._text import printable

from . import terminal
from .locks import Choices, read_lock


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("a", metavar="A")
    parser.add_argument("b", metavar="B")
    parser.add_argument("--check", action="store_true", help="exit with 1 if they differ")


def run(arguments: argparse.Namespace) -> int:
    a, b = read_lock(arguments.a), read_lock(arguments.b)
    environments = [sorted({key[0] for key in choices} - {""}) for choices in (a, b)]
    # Two machines' files are most useful problem by problem.
    are_two_machines = environments[0] != environments[1] and list(map(len, environments)) == [1, 1]
    if are_two_machines:
        a, b = ({("", *key[1:]): name for key, name in choices.items()} for choices in (a, b))
    differing = sorted(key for key in a.keys() | b.keys() if a.get(key) != b.get(key))
    is_same = not differing and not are_two_machines
    if arguments.json:
        fields = ["environment", "problem", "under"]
        differences = [
            {**dict(zip(fields, key, strict=True)), "a": a.get(key), "b": b.get(key)}
            for key in differing
        ]
        named = dict(zip("ab", environments, strict=True))
        terminal.print_json({"same": is_same, "environments": named, "differences": differences})
    else:
        lines = (
            [f"- [{environments[0][0]}]", f"+ [{environments[1][0]}]"] if are_two_machines else []
        )
        for line in [*lines, *_lines(differing, a, b)]:
            print(printable(line))
        besides = ", and so do the environments" if differing else ", but the environments do"
        summary = f"{len(differing)} of {len(a.keys() | b.keys())} choices differ"
        print(summary + (besides if are_two_machines else ""))
    return 1 if arguments.check and not is_same else 0


def _lines(differing: list[tuple[str, str, str]], a: Choices, b: Choices) -> list[str]:
    lines, shown = [], ""
    for key in differing:
        environment, problem, under = key
        if environment != shown:
            lines.append(f"[{environment}]")
            shown = environment
        lines.append(f"{problem}, under {under}" if under else problem)
        lines += [f"  {sign} {side[key]}" for sign, side in [("-", a), ("+", b)] if key in side]
    return lines

"""Writes the option reference and the type stubs. Run by `./dev generate`."""

import sys
from pathlib import Path

from kernpick import _core
from tools import core_stub

NOTICE = "Generated from config/options.cc by `./dev generate`. Do not edit."
# Each kind's type when read, and when assigned.
TYPES = {
    "bool": ("bool", "bool"),
    "int": ("int", "int"),
    "size": ("int", "int | str"),
    "duration": ("float", "float | str"),
    "text": ("str", "str | PathLike[str]"),
    "list": ("list[str]", "list[str] | tuple[str, ...]"),
}


def reference() -> str:
    lines = [
        "# Option reference",
        "",
        f"<!-- {NOTICE} -->",
        "",
        "[Options](options.md) says how to set these. The [strategy](../glossary.md) is the",
        "options that affect which kernel is chosen. When one of them changes, kernpick chooses",
        "again.",
    ]
    for option in _core.describe_options():
        name = option["name"]
        facts = {
            "values": option["allowed"],
            "default": f"`{option['default']}`",
            "strategy": "through its options" if option["view"] else _yes_or_no(option["strategy"]),
            "variable and flag": f"`KERNPICK_{name.upper()}`, `--{name.replace('_', '-')}`",
        }
        if option["alias"]:
            facts["also spelled"] = f"`{option['alias']}`"
        lines += ["", f"## `{name}`", "", option["help"], ""]
        lines += [f"- {label.capitalize()}: {fact}" for label, fact in facts.items()]
    return "\n".join([*lines, ""])


def _yes_or_no(flag: bool) -> str:
    return "yes" if flag else "no"


def type_stub() -> str:
    keywords, attributes = [], []
    for option in _core.describe_options():
        literal = "Literal[{}]".format(", ".join(f'"{choice}"' for choice in option["choices"]))
        read, assigned = TYPES.get(option["kind"], (literal, literal))
        if option["kind"] == "int" and option["choices"]:
            read = assigned = f"int | {literal}"
        for name in filter(None, [option["name"], option["alias"]]):
            keywords.append(f"    {name}: {assigned} | None")
            if read == assigned:
                attributes.append(f"    {name}: {read}")
                continue
            attributes += [
                "    @property",
                f"    def {name}(self) -> {read}: ...",
                f"    @{name}.setter",
                f"    def {name}(self, value: {assigned}) -> None: ...",
            ]
    lines = [
        f"# {NOTICE}",
        "from os import PathLike",
        "from typing import Literal, TypedDict",
        "",
        "class OptionValues(TypedDict, total=False):",
        *keywords,
        "",
        "class OptionAttributes:",
        *attributes,
    ]
    return "\n".join([*lines, ""])


FILES = {
    "docs/reference/option-reference.md": reference,
    "bindings/python/kernpick/_option_types.pyi": type_stub,
    "bindings/python/kernpick/_core.pyi": core_stub.make,
}

if __name__ == "__main__":
    for path, make in FILES.items():
        Path(sys.argv[1], path).write_text(make())

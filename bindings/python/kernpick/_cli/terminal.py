"""What the commands share for printing."""

import json
import sys
from collections.abc import Sequence
from typing import Any

from rich.console import Console

from kernpick import _core
from kernpick._text import aligned


def console(stderr: bool = False) -> Console:
    """Markup is off, so that users' text stays text. A pipe gets whole lines."""
    stream = sys.stderr if stderr else sys.stdout
    width = None if stream.isatty() else 200
    return Console(
        stderr=stderr, width=width, markup=False, emoji=False, highlight=False, soft_wrap=False
    )


def print_layers(columns: Sequence[str], rows: Sequence[Sequence[str]], sides: str) -> None:
    """A last column holds names, if there are any. Rich would take minutes over a long log's."""
    header = (*columns, "name" if any(row[-1] for row in rows) else "")
    print(*aligned([header, *rows], sides + "<"), sep="\n")


def print_json(value: dict[str, Any]) -> None:
    print(json.dumps(value, indent=2))


def say(message: object) -> None:
    print(_core.hide_passwords(f"kernpick: {message}"), file=sys.stderr)

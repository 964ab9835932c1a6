"""What the commands share for printing."""

import json
import sys
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table


def console(stderr: bool = False) -> Console:
    """Markup is off, so that users' text stays text. A pipe gets whole lines."""
    stream = sys.stderr if stderr else sys.stdout
    width = None if stream.isatty() else 200
    return Console(
        stderr=stderr, width=width, markup=False, emoji=False, highlight=False, soft_wrap=False
    )


def table(*columns: str, numeric: tuple[str, ...] = ()) -> Table:
    result = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, collapse_padding=True)
    for column in columns:
        is_number = column in numeric
        justify: Any = "right" if is_number else "left"
        result.add_column(column, justify=justify, no_wrap=is_number, overflow="fold")
    return result


def print_json(value: dict[str, Any]) -> None:
    print(json.dumps(value, indent=2))


def printable(text: str) -> str:
    """Text from a file must not steer the terminal."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)

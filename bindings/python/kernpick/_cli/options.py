"""List every option, its value and where that came from."""

import argparse

from rich import box
from rich.table import Table

import kernpick as kp
from kernpick import _core

from . import terminal


def run(arguments: argparse.Namespace) -> int:
    options = _core.describe_options()
    if arguments.json:
        entries = [
            {
                "name": option["name"],
                "value": option["shown_value"],
                "source": kp.config.source(option["name"]),
                "default": option["default"],
                "allowed": option["allowed"],
                "strategy": option["strategy"],
                "help": option["help"],
            }
            for option in options
        ]
        terminal.print_json({"options": entries})
        return 0
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, collapse_padding=True)
    table.add_column("option", no_wrap=True)
    table.add_column("value", overflow="fold", max_width=40)
    table.add_column("source", overflow="fold")
    table.add_column("effect", overflow="fold")
    for option in options:
        name = option["name"]
        table.add_row(
            name, option["shown_text"], kp.config.source(name), option["help"].replace("`", "")
        )
    terminal.console().print(table)
    return 0

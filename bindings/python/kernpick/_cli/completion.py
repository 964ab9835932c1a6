"""Print a script that makes a shell complete kernpick's commands and flags."""

import argparse
from typing import Any

import argcomplete
from argcomplete.completers import BaseCompleter, FilesCompleter
from argcomplete.shell_integration import shellcode

from kernpick import _core, _workloads
from kernpick._workloads.workload import PASSES

# The script runs kernpick with this variable set.
REQUEST = "_ARGCOMPLETE"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("shell", choices=["bash", "zsh", "fish"])


def run(arguments: argparse.Namespace) -> int:
    print(shellcode(["kernpick"], use_defaults=False, shell=arguments.shell))
    return 0


def answer(parser: argparse.ArgumentParser) -> None:
    """Gives the shell its suggestions, and ends the process."""
    argcomplete.autocomplete(parser, always_complete_options=False, default_completer=_Values())


class _Values(BaseCompleter):
    """For an argument that has no `choices`."""

    def __call__(self, *, prefix: str, action: argparse.Action, **_: Any) -> list[str]:
        files = FilesCompleter()
        for option in _core.describe_options():
            if option["name"] == action.dest:
                if option["kind"] == "text":
                    return ["off", *files(prefix)]
                return ["true", "false"] if option["kind"] == "bool" else option["choices"]
        if action.dest == "workload":
            return [*_workloads.built_in(), *files(prefix)]
        if action.dest == "passes":
            earlier = prefix[: prefix.rfind(",") + 1]
            return [earlier + name for name in [*PASSES, "all"]]
        if action.dest == "device":
            return list(_core.DEVICE_KINDS)
        return files(prefix) if action.metavar in ("FILE", "FOLDER", "COMMAND", "A", "B") else []

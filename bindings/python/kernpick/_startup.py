"""Applies KERNPICK_CONFIG and KERNPICK_<NAME> when the package is imported."""

import os
import sys

from . import _core


def apply_environment() -> None:
    try:
        _core.start()
    except (ValueError, _core.Error) as error:
        # The command line is imported before it can catch anything, and owes no traceback.
        if not _is_command_line():
            raise
        print(f"kernpick: {error}", file=sys.stderr)
        raise SystemExit(2) from None


def _is_command_line() -> bool:
    program = sys.argv[0] if sys.argv else ""
    if program == "-m":
        program = sys.orig_argv[-len(sys.argv)].removeprefix("-m")
    return os.path.basename(program) == "kernpick"

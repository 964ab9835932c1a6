"""Parses the command line. The exit status is 0 if done, 1 on a failure and 2 on bad input."""

import argparse
import errno
import io
import os
import signal
import sys
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

import kernpick as kp
from kernpick import _core

from . import cache, completion, diff, doctor, option_flags, options, record, shapes, terminal, tune


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        if completion.REQUEST in os.environ:
            completion.answer(_parser(for_completion=True))
        arguments = _parser().parse_args(option_flags.normalise(words))
        with warnings.catch_warnings():
            warnings.showwarning = lambda message, *_, **__: terminal.say(f"warning: {message}")
            with kp.config.set(**option_flags.values(arguments)):
                status: int = arguments.run(arguments)
            sys.stdout.flush()
            return status
    except ValueError as error:
        terminal.say(error)
        return 2
    except kp.Error as error:
        terminal.say(error)
        return 1
    except KeyboardInterrupt:
        terminal.say("interrupted")
        return 128 + signal.SIGINT
    except OSError as error:
        # Commands name their own files' failures, so these are the standard output's.
        if error.filename or error.errno not in (errno.EPIPE, errno.ENOSPC, errno.EDQUOT):
            raise
        # Python would fail again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno == errno.EPIPE:
            return 128 + signal.SIGPIPE
        terminal.say(f"cannot write the output: {error.strerror}")
        return 1


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(_core.hide_passwords(message))


class _Print(argparse.Action):
    """Unlike argparse's "version", it wraps no line."""

    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        sys.stdout.buffer.write(os.fsencode(self.const) + b"\n")
        parser.exit()


def _parser(for_completion: bool = False) -> argparse.ArgumentParser:
    parser = _Parser(prog="kernpick", description=kp.__doc__, allow_abbrev=False)
    parser.add_argument("--version", action="version", version=f"kernpick {kp.__version__}")
    libraries = Path(kp.__file__).with_name("lib")
    for flag, folder, tool in [
        ("--cmake-dir", "cmake/kernpick", "CMake's find_package"),
        ("--pkgconfig-dir", "pkgconfig", "PKG_CONFIG_PATH"),
    ]:
        purpose = f"print the C library's folder for {tool}, and exit"
        parser.add_argument(flag, action=_Print, const=libraries / folder, nargs=0, help=purpose)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    modules = {
        "tune": tune,
        "shapes": shapes,
        "record": record,
        "diff": diff,
        "cache": cache,
        "options": options,
        "doctor": doctor,
        "completion": completion,
    }
    for name, module in modules.items():
        command = commands.add_parser(
            name, help=module.__doc__, description=module.__doc__, allow_abbrev=False
        )
        command.set_defaults(run=module.run)
        actions = module.add_arguments(command) if module is not options else None
        if module is completion:
            continue
        for leaf in actions or [command]:
            leaf.add_argument("--json", action="store_true", help="print one JSON object")
            option_flags.add_to(leaf, for_completion)
    return parser

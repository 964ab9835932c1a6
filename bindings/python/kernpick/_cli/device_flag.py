"""--device."""

import argparse

from kernpick import _core


def add_to(parser: argparse._ActionsContainer) -> None:
    parser.add_argument("--device", help="cpu, cuda or cuda:N (default: the first GPU, else cpu)")


def value(arguments: argparse.Namespace) -> str:
    if arguments.device is None:
        host, *accelerators = _core.devices()
        return accelerators[0] if accelerators else host
    return _core.find_device(arguments.device.strip().lower())

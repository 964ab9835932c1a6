"""Measures kernpick beside PyTorch, and prints the tables that docs/benchmarks.md shows."""

import argparse
import ctypes

import networks
import overheads
import runtime
import torch

import kernpick as kp
from kernpick import _core

M_TRIM_THRESHOLD, M_MMAP_MAX = -1, -4


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("options_benchmark", help=argparse.SUPPRESS)
    parser.add_argument(
        "--networks", nargs="*", default=["resnet50", "resnet18", "mobilenet_v2", "vgg16"]
    )
    parser.add_argument("--batch", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=41)
    arguments = parser.parse_args()

    # PyTorch at its best: freed memory stays mapped, which spares it its page faults.
    libc = ctypes.CDLL(None)
    libc.mallopt(M_MMAP_MAX, 0)
    libc.mallopt(M_TRIM_THRESHOLD, 2**31 - 1)
    kp.config.cache = "off"
    print(f"{_core.describe_cpu()['environment']}; PyTorch {torch.__version__}\n")
    _print_networks(arguments.networks, arguments.batch, arguments.rounds)
    _print_overheads(arguments.options_benchmark, arguments.rounds)
    print("\n| runtime | |\n|---|--:|")
    for name, figure in runtime.rows(arguments.rounds):
        print(f"| {name} | {figure} |", flush=True)


def _print_networks(names: list[str], batch: int, rounds: int) -> None:
    print(f"| float32, batch {batch} | PyTorch | heuristic | tuned | tuned, constant | tuning |")
    print("|---|--:|--:|--:|--:|--:|")
    for name in names:
        for layout in ["NCHW", "NHWC"]:
            result = networks.compare(name, batch, layout == "NHWC", rounds)
            speed_ups = " | ".join(f"{ratio:.2f}x" for ratio in result.speed_ups.values())
            print(
                f"| {name}, {layout} | {result.torch_seconds * 1e3:.1f} ms | {speed_ups} "
                f"| {result.tuning_seconds:.1f} s |",
                flush=True,
            )


def _print_overheads(options_benchmark: str, rounds: int) -> None:
    cpp, python = overheads.in_cpp(options_benchmark), overheads.in_python(rounds)
    rows = [
        ("C++: read an option", cpp["Read"], None),
        ("C++: read an option under two scopes", cpp["ReadInScope"], None),
        ("C++: enter and leave a scope", cpp["Scope"], None),
        ("Python: read an option", python["read"], python["torch read"]),
        ("Python: make, enter and leave a scope", python["scope"], python["torch scope"]),
        (
            "Python: a cached 1x4x8x8 by 4x4x3x3 conv",
            python["tiny conv"],
            python["torch tiny conv"],
        ),
    ]
    print("\n| overhead | kernpick | PyTorch |\n|---|--:|--:|")
    for name, ours, theirs in rows:
        print(f"| {name} | {_duration(ours)} | {_duration(theirs) if theirs else ''} |")


def _duration(seconds: float) -> str:
    return f"{seconds * 1e9:.3g} ns" if seconds < 0.999e-6 else f"{seconds * 1e6:.3g} us"


if __name__ == "__main__":
    main()

"""Measures kernpick beside its peers, and prints the tables that docs/benchmarks.md shows."""

import argparse
from collections.abc import Callable, Iterator

import attention
import cluster
import convolutions
import hard_data
import models
import overheads
import package
import processes
import products
import publish
import racing
import runtime
import sweep
import torch
import traffic
import whole_models

from kernpick import _core


def main() -> None:
    comparisons: list[convolutions.Comparison] = []
    speed_ups: whole_models.SpeedUps = {}
    parts: dict[str, Callable[[], Iterator[str]]] = {
        "conv": lambda: convolutions.table(given.only, given.rounds, comparisons),
        "race": lambda: racing.table(given.rounds),
        "hard": lambda: hard_data.table(given.rounds),
        "matmul": lambda: products.table(given.only, given.rounds),
        "peak": lambda: products.peak_table(given.rounds),
        "attention": lambda: attention.table(given.only, given.rounds),
        "models": lambda: whole_models.table(given.only, given.rounds, speed_ups),
        "start": whole_models.start_table,
        "hooked": lambda: models.table(given.only, given.rounds),
        "traffic": lambda: traffic.table(given.only),
        "busy": lambda: traffic.busy_table(given.rounds),
        "sweep": lambda: sweep.table(given.only, given.rounds, "hooked"),
        "compiled": lambda: sweep.table(given.only, given.rounds, "compiled"),
        "memory": models.memory_table,
        "adapter": lambda: models.overhead_table(given.rounds),
        "cluster": lambda: cluster.table(given.rounds),
        "overheads": lambda: overheads.table(given.rounds),
        "runtime": lambda: _runtime_table(given.rounds),
        "package": lambda: package.table(given.rounds),
    }
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("parts", nargs="*", choices=list(parts), help="all by default")
    parser.add_argument("--rounds", type=int, default=21)
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--only", default="", metavar="TEXT", help="rows whose label has this")
    output.add_argument("--write", action="store_true", help="put the tables and the plot in docs/")
    given = parser.parse_args()

    processes.prepare(keep_memory=True)
    print(f"{_core.describe_cpu()['environment']}; PyTorch {torch.__version__}")
    for part in given.parts or parts:
        print()
        lines = []
        for line in parts[part]():
            print(line, flush=True)
            lines.append(line)
        if given.write:
            publish.table(part, lines)
        if given.write and part == "conv":
            publish.plot_layers(comparisons)
        if given.write and part == "models":
            publish.plot_models(speed_ups)


def _runtime_table(rounds: int) -> Iterator[str]:
    yield "| runtime | |\n|---|--:|"
    yield from (f"| {name} | {figure} |" for name, figure in runtime.rows(rounds))


if __name__ == "__main__":
    main()

"""Find, and store, the fastest algorithm for each layer of a network."""

import argparse
import os
import sys
from dataclasses import dataclass
from typing import Any

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

import kernpick as kp
from kernpick import _workloads

from . import device_flag, terminal
from .diff import read_lock
from .problems import PASSES, Problem, Settings, problems_of


@dataclass(frozen=True)
class Result:
    problem: Problem
    explanation: kp.Explanation

    @property
    def seconds(self) -> float | None:
        trials = self.explanation.trials
        return next(t.seconds for t in trials if t.algorithm == self.explanation.algorithm)

    @property
    def heuristic_seconds(self) -> float | None:
        """Of the first candidate that works: trials are in the heuristic's order."""
        return next((t.seconds for t in self.explanation.trials if t.seconds is not None), None)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("workload", help=f"a CSV file, or one of: {', '.join(_workloads.built_in())}")
    add("--batch", type=_batch, help="images per convolution (default: the file's, else 1)")
    add("--layout", type=str.lower, choices=["nchw", "nhwc"], default="nchw")
    dtypes = ["float32", "float16", "bfloat16", "float64"]
    add("--dtype", type=str.lower, choices=dtypes, default="float32")
    passes = f"a comma-separated list of {', '.join(PASSES)}; or all (default: forward)"
    add("--passes", type=_passes, default=["forward"], help=passes)
    add("--bias", action="store_true", help="tune forward calls that have a bias vector")
    add("--constant", action="store_true", help="tune for weights made by kp.constant")
    add("--lock", metavar="FILE", help="add the choices to this lock file")
    device_flag.add_to(parser)


def _batch(text: str) -> int:
    if not text.strip().isdecimal() or not 0 < int(text) < 2**31:
        raise argparse.ArgumentTypeError(f"must be from 1 to {2**31 - 1}, not {text!r}")
    return int(text)


def _passes(text: str) -> list[str]:
    names = [
        name.strip().removeprefix("conv_") for name in text.lower().replace("-", "_").split(",")
    ]
    for name in names:
        if name not in [*PASSES, "all"]:
            raise argparse.ArgumentTypeError(f"{name!r} is not {', '.join(PASSES)} or all")
    return [name for name in PASSES if name in names or "all" in names]


def run(arguments: argparse.Namespace) -> int:
    settings = Settings(
        arguments.batch,
        arguments.layout,
        arguments.dtype,
        arguments.passes,
        arguments.constant,
        arguments.bias,
    )
    problems = problems_of(_workloads.load(arguments.workload), settings)
    arguments.device = device_flag.value(arguments)
    if arguments.lock is not None:
        _check_lock(arguments.lock)
    if arguments.lock_file and kp.config.lock_file != "off":
        read_lock(kp.config.lock_file)
    # Only the flags themselves stop `tune` from measuring.
    with kp.config.override(
        benchmark_kernel=None if arguments.benchmark_kernel else True,
        tune_after=None if arguments.tune_after else 1,
        lock_file=None if arguments.lock_file else "off",
    ):
        results = _tune(problems, settings.dtype, arguments.device)
    if arguments.lock is not None:
        kp.cache.write_lock(arguments.lock)
    if arguments.json:
        terminal.print_json(_report(arguments, results))
    else:
        _print_table(results, arguments.device)
    return 0


def _check_lock(path: str) -> None:
    """Before the tuning, and not after it."""
    if not path or not os.path.isdir(os.path.dirname(path) or ".") or os.path.isdir(path):
        raise ValueError(f"--lock needs a file in a folder that exists, not {path!r}")
    if os.path.isfile(path) and os.path.getsize(path):
        read_lock(path)


def _tune(problems: list[Problem], dtype: str, device: str) -> list[Result]:
    results = []
    # No refresh thread: it would take a core from the race.
    with Progress(
        BarColumn(),
        MofNCompleteColumn(),
        TextColumn("{task.description}", markup=False),
        console=terminal.console(stderr=True),
        auto_refresh=False,
        transient=True,
        disable=not sys.stderr.isatty(),
    ) as progress:
        task = progress.add_task("", total=len(problems))
        for done, problem in enumerate(problems):
            progress.update(task, completed=done, description=problem.label, refresh=True)
            results.append(Result(problem, problem.explain(dtype, device)))
    return results


def _report(arguments: argparse.Namespace, results: list[Result]) -> dict[str, Any]:
    stats = kp.cache.stats()
    return {
        **{name: getattr(arguments, name) for name in ["workload", "device", "dtype", "layout"]},
        "environment": results[0].explanation.environment,
        "benchmarks": stats.benchmarks,
        "tuning_seconds": stats.tuning_seconds,
        "problems": [
            {
                "op": result.problem.op,
                **result.problem.fields,
                "count": result.problem.count,
                "algorithm": result.explanation.algorithm,
                "source": result.explanation.source,
                "seconds": result.seconds,
                "heuristic_seconds": result.heuristic_seconds,
            }
            for result in results
        ],
    }


def _print_table(results: list[Result], device: str) -> None:
    table = terminal.table(
        "layer", "count", "winner", "ms", "gain", numeric=("count", "ms", "gain")
    )
    tuned = untuned = 0.0
    for result in results:
        problem, seconds, heuristic = result.problem, result.seconds, result.heuristic_seconds
        figures = ["-", "-"]
        if seconds and heuristic:
            tuned += problem.count * seconds
            untuned += problem.count * heuristic
            figures = [f"{seconds * 1e3:.3f}", f"{heuristic / seconds:.2f}x"]
        table.add_row(problem.label, str(problem.count), result.explanation.algorithm, *figures)
    terminal.console().print(table)

    if tuned:
        gain = untuned / tuned
        total = f"{tuned * 1e3:.2f} ms on {device}"
        print(f"\nAll layers: {total}, a gain of {gain:.2f}x over the heuristic.")
    stats = kp.cache.stats()
    stored = sum(result.explanation.source == "store" for result in results)
    print(
        f"Measured {stats.benchmarks} of {len(results)} problems in {stats.tuning_seconds:.1f} s; "
        f"{stored} came from the cache ({kp.config.cache})."
    )

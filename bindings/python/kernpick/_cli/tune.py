"""Find, and store, the fastest algorithm for each layer of a network."""

import argparse
import os
import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

import kernpick as kp
from kernpick import _core, _workloads
from kernpick._recording import Call, recording

from . import device_flag, terminal
from .diff import read_lock
from .problems import PASSES, Problem, Settings, problems_of
from .ranks import TorchrunRanks, joined
from .recorded import RecordedProblem, problems_in

AnyProblem = Problem | RecordedProblem


@dataclass(frozen=True)
class Effort:
    races: int
    seconds: float  # Of the busiest rank.
    ranks: int


@dataclass(frozen=True)
class Result:
    problem: AnyProblem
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
    add("workload", help=f"a CSV file, a recording, or one of: {', '.join(_workloads.built_in())}")
    add("--batch", type=_batch, help="images per convolution (default: the file's, else 1)")
    add("--layout", type=str.lower, choices=["nchw", "nhwc"], help="default: nchw")
    dtypes = ["float32", "float16", "bfloat16", "float64"]
    add("--dtype", type=str.lower, choices=dtypes, help="default: float32")
    passes = f"a comma-separated list of {', '.join(PASSES)}; or all (default: forward)"
    add("--passes", type=_passes, help=passes)
    add("--bias", action="store_true", help="tune forward calls that have a bias vector")
    add("--constant", action="store_true", help="tune for weights made by kp.constant")
    add("--lock", metavar="FILE", help="add the choices to this lock file")
    add("--alone", action="store_true", help="do not join torchrun's other ranks")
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
    problems = _load(arguments)
    device = device_flag.value(arguments)
    if arguments.lock is not None:
        _check_lock(arguments.lock)
    if arguments.lock_file and kp.config.lock_file != "off":
        read_lock(kp.config.lock_file)
    # Only the flags themselves stop `tune` from measuring.
    with (
        joined(arguments.alone) as ranks,
        kp.config.override(
            benchmark_kernel=None if arguments.benchmark_kernel else True,
            tune_after=None if arguments.tune_after else 1,
            lock_file=None if arguments.lock_file else "off",
            cache=_confirmed(kp.config.cache),
        ),
    ):
        arguments.device = ranks.own_device(device, is_named=":" in (arguments.device or ""))
        if isinstance(ranks, TorchrunRanks):
            ranks.share_out(_calls_of(problems, arguments), arguments.device)
            with kp.config.override(tuning_budget=0):
                results = _tune(problems, arguments, shows_progress=False)
        else:
            results = _tune(problems, arguments, shows_progress=True)
        if arguments.lock is not None:
            ranks.write_lock(arguments.lock, (r.explanation.environment for r in results))
        stats = kp.cache.stats()
        races, seconds = zip(*ranks.gather([stats.benchmarks, stats.tuning_seconds]), strict=True)
    effort = Effort(sum(races), max(seconds), len(races))
    if ranks.is_first and arguments.json:
        terminal.print_json(_report(arguments, results, effort))
    elif ranks.is_first:
        _print_table(results, arguments.device, effort)
    return 0


def _confirmed(cache: str) -> str:
    """Whoever tunes into a server means it to have the results, whatever this machine has."""
    if not _core.is_server(cache) or re.search(r"[?&]confirm=", cache):
        return cache
    return f"{cache}{'&' if '?' in cache else '?'}confirm=true"


def _load(arguments: argparse.Namespace) -> Sequence[AnyProblem]:
    flags = {field.name: getattr(arguments, field.name) for field in fields(Settings)}
    workload = _workloads.load_any(arguments.workload)
    if isinstance(workload, list):
        settings = Settings(**{name: value for name, value in flags.items() if value})
        arguments.dtype, arguments.layout = settings.dtype, settings.layout
        return problems_of(workload, settings)
    if given := [name for name, value in flags.items() if value]:
        raise ValueError(f"--{given[0]} is not for a recording, which holds its calls exactly")
    kind = "cuda" if any(call.device == "cuda" for call in workload) else "cpu"
    arguments.device = arguments.device or kind
    if not device_flag.value(arguments).startswith(kind):
        raise ValueError(f"{arguments.workload} was recorded on {kind}, not {arguments.device}")
    return problems_in(workload)


def _calls_of(problems: Sequence[AnyProblem], arguments: argparse.Namespace) -> list[Call]:
    calls = [problem.call for problem in problems if isinstance(problem, RecordedProblem)]
    with recording(selects=False) as noted:
        for problem in (problem for problem in problems if isinstance(problem, Problem)):
            problem.explain(arguments.dtype, arguments.device)
    return calls + list(noted._counts())


def _check_lock(path: str) -> None:
    """Before the tuning, and not after it."""
    if not path or not os.path.isdir(os.path.dirname(path) or ".") or os.path.isdir(path):
        raise ValueError(f"--lock needs a file in a folder that exists, not {path!r}")
    if os.path.isfile(path) and os.path.getsize(path):
        read_lock(path)


def _tune(
    problems: Sequence[AnyProblem], arguments: argparse.Namespace, shows_progress: bool
) -> list[Result]:
    results = []
    # No refresh thread: it would take a core from the race.
    with Progress(
        BarColumn(),
        MofNCompleteColumn(),
        TextColumn("{task.description}", markup=False),
        console=terminal.console(stderr=True),
        auto_refresh=False,
        transient=True,
        disable=not (shows_progress and sys.stderr.isatty()),
    ) as progress:
        task = progress.add_task("", total=len(problems))
        for done, problem in enumerate(problems):
            progress.update(task, completed=done, description=problem.label, refresh=True)
            results.append(Result(problem, problem.explain(arguments.dtype, arguments.device)))
    return results


def _report(arguments: argparse.Namespace, results: list[Result], effort: Effort) -> dict[str, Any]:
    return {
        **{name: getattr(arguments, name) for name in ["workload", "device", "dtype", "layout"]},
        "environment": results[0].explanation.environment,
        "benchmarks": effort.races,
        "tuning_seconds": effort.seconds,
        "ranks": effort.ranks,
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


def _print_table(results: list[Result], device: str, effort: Effort) -> None:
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
    measured = f"Measured {effort.races} of {len(results)} problems in {effort.seconds:.1f} s"
    stored = sum(result.explanation.source == "store" for result in results)
    if effort.ranks > 1:
        print(f"{measured}, on {effort.ranks} ranks.")
    else:
        cache = _core.hide_passwords(kp.config.cache)
        print(f"{measured}; {stored} came from the cache ({cache}).")

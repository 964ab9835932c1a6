"""Find, and store, the fastest algorithm for each layer of a network."""

import argparse
import contextlib
import os
import re
import sys
from collections.abc import Sequence

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

import kernpick as kp
from kernpick import _core
from kernpick._files import write_whole
from kernpick._recording import Call, recording

from . import device_flag, outputs, terminal, workload_flags
from .locks import read_lock
from .ranks import TorchrunRanks, joined
from .recorded import RecordedProblem
from .results import Results
from .workload_flags import AnyProblem


def add_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("tuning")
    add = group.add_argument
    add("--html", metavar="FILE", help="write a report, as one page")
    add("--lock", metavar="FILE", help="add the choices to this lock file")
    add("--nearest", action="store_true", help="let the lock file serve other sizes too")
    add("--again", action="store_true", help="race even the problems whose times are stored")
    device_flag.add_to(group)
    add("--alone", action="store_true", help="do not join torchrun's other ranks")
    workload_flags.add_to(parser)


def run(arguments: argparse.Namespace) -> int:
    loaded = workload_flags.load(arguments)
    device = _device(arguments, loaded.problems)
    _check_files(arguments)
    if arguments.again:
        kp.cache.clear(measurements=True)
    with joined(arguments.alone) as ranks, _measuring(arguments):
        device = ranks.own_device(device, is_named=":" in (arguments.device or ""))
        results = Results(arguments.workload, device, loaded)
        if isinstance(ranks, TorchrunRanks):
            ranks.share_out(_calls_of(loaded.problems, device), device)
            with kp.config.override(tuning_budget=0):
                _tune(results, shows_progress=False)
        else:
            try:
                _tune(results, shows_progress=True)
            except KeyboardInterrupt:
                results.is_interrupted = True
        # A lock that lacks some problems would only fail later, in production.
        is_whole = all(ranks.gather(len(results.done) == len(loaded.problems)))
        lock_failure = ""
        if arguments.lock is not None and is_whole:
            lock_failure = ranks.write_lock(
                arguments.lock, arguments.nearest, (o.environment for o in results.outcomes)
            )
        stats = kp.cache.stats()
        races, seconds = zip(*ranks.gather([stats.benchmarks, stats.tuning_seconds]), strict=True)
        results.races, results.seconds_racing, results.ranks = sum(races), max(seconds), len(races)
    if ranks.is_first:
        _show(results, arguments)
    if arguments.lock is not None and not is_whole:
        terminal.say(f"{arguments.lock} is left as it was, since not every problem has a choice")
    if lock_failure:
        raise kp.Error(lock_failure)
    if results.is_interrupted:
        raise KeyboardInterrupt
    return 0 if is_whole else 1


def _device(arguments: argparse.Namespace, problems: Sequence[AnyProblem]) -> str:
    recorded = {problem.call.device for problem in problems if isinstance(problem, RecordedProblem)}
    if not recorded:
        return device_flag.value(arguments)
    kind = max(recorded, key=_core.DEVICE_KINDS.index)
    arguments.device = arguments.device or kind
    device = device_flag.value(arguments)
    if not device.startswith(kind):
        raise ValueError(f"{arguments.workload} was recorded on {kind}, not {arguments.device}")
    return device


def _check_files(arguments: argparse.Namespace) -> None:
    if arguments.nearest and arguments.lock is None:
        raise ValueError("--nearest needs --lock FILE")
    if arguments.lock is not None:
        outputs.check("--lock", arguments.lock, arguments.workload)
        if os.path.isfile(arguments.lock) and os.path.getsize(arguments.lock):
            read_lock(arguments.lock)
    if arguments.html is not None:
        outputs.check("--html", arguments.html, arguments.workload, kp.config.lock_file)
        if arguments.lock and os.path.realpath(arguments.lock) == os.path.realpath(arguments.html):
            raise ValueError("--html and --lock need a file each")
    if arguments.lock_file and kp.config.lock_file != "off":
        read_lock(kp.config.lock_file)


def _measuring(arguments: argparse.Namespace) -> _core.Scope:
    """Only the flags themselves stop `tune` from measuring."""
    cache = kp.config.cache
    # Whoever tunes into a server means it to have the results, whatever this machine has.
    if isinstance(_core.describe_cache(), _core.RedisUrl) and not re.search(r"[?&]confirm=", cache):
        cache += f"{'&' if '?' in cache else '?'}confirm=true"
    return _core.override(
        benchmark_kernel=None if arguments.benchmark_kernel else True,
        tune_after=None if arguments.tune_after else 1,
        lock_file=None if arguments.lock_file else "off",
        cache=cache,
    )


def _calls_of(problems: Sequence[AnyProblem], device: str) -> list[Call]:
    calls = [problem.call for problem in problems if isinstance(problem, RecordedProblem)]
    with recording(selects=False) as noted:
        for problem in problems:
            if not isinstance(problem, RecordedProblem):
                problem.explain(device)
    return calls + list(noted._counts())


def _tune(results: Results, shows_progress: bool) -> None:
    """One problem's failure does not cost the others their turn."""
    problems = results.loaded.problems
    # No refresh thread: it would take a core from the race.
    progress = Progress(
        BarColumn(),
        MofNCompleteColumn(),
        TextColumn("{task.description}", markup=False),
        console=terminal.console(stderr=True),
        auto_refresh=False,
        transient=True,
        disable=not (shows_progress and sys.stderr.isatty()),
    )
    # Older versions of Rich end even a disabled bar with a line break.
    with contextlib.nullcontext() if progress.disable else progress:
        task = progress.add_task("", total=len(problems))
        for done, problem in enumerate(problems):
            progress.update(task, completed=done, description=problem.label, refresh=True)
            try:
                results.add(problem, problem.explain(results.device))
            except (kp.Error, MemoryError) as error:
                results.failures.append((problem, str(error)))
                terminal.say(f"{problem.uses.where}: {error}")


def _show(results: Results, arguments: argparse.Namespace) -> None:
    # The page comes first, as a reader of the output may close it early.
    try:
        if arguments.html is not None:
            write_whole(arguments.html, results.to_html())
    finally:
        if arguments.json:
            terminal.print_json(results.to_json())
        elif results.done:
            results.print_table()

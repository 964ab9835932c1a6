"""Interleaved timing. Machines drift, so only what ran side by side is compared."""

import statistics
import time
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any


def take_turns(
    runs: Mapping[str, Callable[[], Any]], rounds: int, pause: float = 0, warm_ups: int = 1
) -> dict[str, list[Any]]:
    """Each one's result per round. The order rotates."""
    results: dict[str, list[Any]] = {name: [] for name in runs}
    names = list(runs)
    for turn in range(warm_ups + rounds):
        first = turn % len(names)
        for name in names[first:] + names[:first]:
            if pause:
                time.sleep(pause)
            results[name].append(runs[name]())
    return {name: samples[warm_ups:] for name, samples in results.items()}


def interleave(
    runs: Mapping[str, Callable[[], object]], rounds: int, pause: float = 0
) -> dict[str, list[float]]:
    """Each one's seconds per round, after a warm-up."""

    def seconds(run: Callable[[], object]) -> float:
        return mean_seconds(run)[0]

    timed = {name: partial(seconds, run) for name, run in runs.items()}
    return take_turns(timed, rounds, pause, warm_ups=2)


def mean_seconds(run: Callable[[], Any], at_least: float = 0) -> tuple[float, Any]:
    """Of as many runs as take that long, and the last one's result."""
    count, start = 1, time.perf_counter()
    result = run()
    while (seconds := time.perf_counter() - start) < at_least:
        count, result = count + 1, run()
    return seconds / count, result


def median_ratio(numerators: list[float], denominators: list[float]) -> float:
    return statistics.median(a / b for a, b in zip(numerators, denominators, strict=True))

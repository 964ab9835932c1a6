"""Interleaved timing. Machines drift, so only what ran side by side is compared."""

import statistics
import time
from collections.abc import Callable, Mapping


def interleave(
    runs: Mapping[str, Callable[[], object]], rounds: int, pause: float = 0
) -> dict[str, list[float]]:
    """Each one's seconds per round, after a warm-up. The order rotates."""
    seconds: dict[str, list[float]] = {name: [] for name in runs}
    names = list(runs)
    for turn in range(rounds + 2):
        first = turn % len(names)
        for name in names[first:] + names[:first]:
            if pause:
                time.sleep(pause)
            start = time.perf_counter()
            runs[name]()
            seconds[name].append(time.perf_counter() - start)
    return {name: samples[2:] for name, samples in seconds.items()}


def median_ratio(numerators: list[float], denominators: list[float]) -> float:
    return statistics.median(a / b for a, b in zip(numerators, denominators, strict=True))

"""The eager runtime: what a submission, a small operator and a view cost, and what memory does."""

import re
import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
from timing import interleave, median_ratio

import kernpick as kp

MIB = 2**20
CHAINS = 200
OPERATORS_IN_A_CHAIN = 5


def rows(rounds: int) -> Iterator[tuple[str, str]]:
    steady, first, torch_first = (seconds * 1e6 for seconds in _submissions(rounds))
    yield "submit a 16x64x56x56 conv", f"{steady:.2f} us"
    yield (
        "the first one after a long wait",
        f"{first:.0f} us; PyTorch's 1 + 1, {torch_first:.0f} us",
    )
    for size in [16, 4096]:
        each, ratio = _small_chain(size, rounds)
        yield (
            f"an operator on {size} floats, in a chain",
            f"{each * 1e6:.2f} us, {ratio:.2f}x PyTorch's speed",
        )
    small, large = _views(rounds)
    yield (
        "transpose and slice 16 floats / 64 Mi floats",
        f"{small * 1e6:.2f} / {large * 1e6:.2f} us",
    )
    yield "peak memory of 60 in-place updates", f"{_in_place_peak():.2f} buffers of 256 MiB"
    for name, size in [("inline", 16), ("queued", 20_000)]:
        yield f"memory growth over a million {name} operators", f"{_growth(size) / MIB:.1f} MiB"


def _ones(*shape: int) -> kp.Tensor:
    return kp.tensor(np.broadcast_to(np.float32(1), shape))


def _submissions(rounds: int) -> list[float]:
    """After a wait the caches are cold, which slows any call."""
    x, w, one = _ones(16, 64, 56, 56), _ones(64, 64, 3, 3), torch.ones(1)

    def conv() -> object:
        return kp.conv(x, w, padding=1)

    def add() -> object:
        return one + one

    def timed(call: Callable[[], object], after_a_wait: bool = False) -> float:
        if after_a_wait:
            conv()
            kp.sync()
        start = time.perf_counter()
        call()
        return time.perf_counter() - start

    steady, first, torch_first = [], [], []
    for _ in range(rounds):
        torch_first.append(timed(add, after_a_wait=True))
        first.append(timed(conv, after_a_wait=True))
        steady += [timed(conv) for _ in range(15)]
    kp.sync()
    return [statistics.median(samples) for samples in (steady, first, torch_first)]


def _chain(relu: Callable[[Any], Any], a: Any, chains: int = CHAINS) -> None:
    x = a
    for _ in range(chains):
        x = relu((x + a) * 0.5 - a)
        x += a


def _small_chain(size: int, rounds: int) -> tuple[float, float]:
    runs = {
        "ours": partial(_chain, kp.relu, _ones(size)),
        "torch": partial(_chain, torch.relu, torch.ones(size)),
    }
    with torch.inference_mode():
        seconds = interleave(runs, rounds)
    each = statistics.median(seconds["ours"]) / (CHAINS * OPERATORS_IN_A_CHAIN)
    return each, median_ratio(seconds["torch"], seconds["ours"])


def _views(rounds: int) -> list[float]:
    def view(t: kp.Tensor) -> None:
        for _ in range(1000):
            t.T[1:]

    seconds = interleave({str(n): partial(view, _ones(n, n)) for n in [4, 8192]}, rounds)
    return [statistics.median(samples) / 1000 for samples in seconds.values()]


def _memory(field: str) -> int:
    return 1024 * int(re.findall(rf"{field}:\s+(\d+)", Path("/proc/self/status").read_text())[0])


def _in_place_peak() -> float:
    """Relative to the tensor's size. Memory that the pool has kept would hide a copy."""
    size = 256 * MIB
    emptied_pool = [_ones(size // 4) for _ in range(2)]
    before = _memory("VmRSS")
    Path("/proc/self/clear_refs").write_text("5")  # Resets the peak.
    t = _ones(size // 4)
    for _ in range(20):
        t += 1
        t *= 0.5
        t[::2] = 0
    kp.sync()
    peak = _memory("VmHWM") - before
    del emptied_pool
    return peak / size


def _growth(size: int) -> int:
    a = _ones(size)
    _chain(kp.relu, a, 2000)
    kp.sync()
    before = _memory("VmRSS")
    _chain(kp.relu, a, 1_000_000 // OPERATORS_IN_A_CHAIN)
    kp.sync()
    return _memory("VmRSS") - before

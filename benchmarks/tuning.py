"""What bounds tuning: the budget, tune_after, memory, the store's size, and the worker's cost.

Each scenario runs in new processes, without PyTorch.
"""

import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from timing import interleave, median_ratio

import kernpick as kp

MIB = 2**20
PAIRS = 7
MEMORY_CAP = 512 * MIB


def rows() -> Iterator[tuple[str, str]]:
    spent, races, checked = _in_new_process("budget")
    yield (
        "500 image sizes, `tuning_budget` 2 s",
        f"{spent:.3f} s in {races} races; a checked first run takes {checked * 1e3:.0f} ms",
    )
    once, thrice = _in_new_process("tune_after")
    yield "the same and one repeated size, `tune_after` 3", f"{once} races, then {thrice}"
    peak, left = _in_new_process("race_memory")
    yield (
        "a race on 196 MiB of operands, `workspace_limit` 64 MiB",
        f"{peak / MIB:.0f} MiB at the peak, {left / MIB:.0f} MiB afterwards",
    )
    half, whole = _in_new_process("many_problems")
    if whole > MEMORY_CAP:
        raise SystemExit(f"100,000 problems took {whole / MIB:.0f} MiB, which is past the cap")
    yield (
        "50,000 / 100,000 problems over 32 threads",
        f"{half / MIB:.0f} / {whole / MIB:.0f} MiB at the peak",
    )
    with tempfile.TemporaryDirectory() as folder:
        yield "a cold start on 100,000 records, against 100", f"{_cold_start(Path(folder)):.2f}x"
    with tempfile.TemporaryDirectory() as folder:
        tuning, running = _worker(Path(folder))
    yield "tuning ResNet-50 in the worker, against in-process", f"{tuning:.2f}x the time"
    yield "running the worker's winners, against those", f"{running:.3f}x the time"


def _in_new_process(scenario: str, *arguments: object) -> Any:
    command = [sys.executable, __file__, scenario, *map(str, arguments)]
    return json.loads(subprocess.check_output(command))


def _memory(field: str) -> int:
    return 1024 * int(re.findall(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())[0])


def _convolve_images(sizes: list[tuple[int, int]]) -> None:
    w = np.ones((32, 32, 3, 3), np.float32)
    for size in sizes:
        kp.conv(np.ones((1, 32, *size), np.float32), w, padding=1)


def _image_sizes() -> list[tuple[int, int]]:
    return [(100 + i % 25 * 4, 100 + i // 25 * 5) for i in range(500)]


def budget() -> object:
    kp.config.tuning_budget = 2
    _convolve_images(_image_sizes())
    stats = kp.cache.stats()
    # With no room for a second step, a race is one candidate's checked run.
    kp.config.tuning_budget = stats.tuning_seconds + 1e-4
    _convolve_images([_image_sizes()[stats.benchmarks]])
    checked = kp.cache.stats().tuning_seconds - stats.tuning_seconds
    return stats.tuning_seconds, stats.benchmarks, checked


def tune_after() -> object:
    kp.config.tune_after = 3
    _convolve_images(_image_sizes())
    once = kp.cache.stats().benchmarks
    _convolve_images([(64, 64)] * 3)
    return once, kp.cache.stats().benchmarks


def race_memory() -> object:
    kp.config.workspace_limit = "64MiB"
    _convolve_images([(8, 8)])
    x, w = np.ones((32, 64, 112, 112), np.float32), np.ones((64, 64, 3, 3), np.float32)
    before = _memory("VmRSS")
    kp.explain(kp.conv, x, w, padding=1)
    return _memory("VmHWM") - before, _memory("VmRSS") - before


def many_problems() -> object:
    kp.config.num_threads = 1
    ones = np.ones(10_000, np.float32)

    def multiply(problems: range) -> None:
        for i in problems:
            m, n, k = 1 + i % 50, 1 + i // 50 % 50, 1 + i // 2500
            kp.matmul(ones[: m * k].reshape(m, k), ones[: k * n].reshape(k, n))

    before, peaks = _memory("VmRSS"), []
    for half in [range(50_000), range(50_000, 100_000)]:
        threads = [threading.Thread(target=multiply, args=[half[i::16]]) for i in range(16)]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
        peaks.append(_memory("VmHWM") - before)
    if kp.cache.stats().benchmarks != 100_000:
        raise SystemExit(f"not every problem was raced: {kp.cache.stats()}")
    return peaks


def hundred_products(cache: str) -> object:
    kp.config.cache = cache
    start = time.perf_counter()
    for size in range(1, 101):
        kp.matmul(np.ones((size, 8), np.float32), np.ones((8, 8), np.float32))
    return time.perf_counter() - start, kp.cache.stats().benchmarks


def _cold_start(folder: Path) -> float:
    small, large = folder / "small", folder / "large"
    _in_new_process("hundred_products", small)
    shutil.copytree(small, large)
    record = next(small.rglob("*.json")).read_bytes()
    random = np.random.default_rng(0)
    for _ in range(100_000 - 100):
        name = random.bytes(16).hex()
        (large / "v1" / name[:2]).mkdir(exist_ok=True)
        (large / "v1" / name[:2] / f"{name}.measurements.json").write_bytes(record)
    os.sync()
    runs = [[_in_new_process("hundred_products", c) for c in (large, small)] for _ in range(41)]
    if any(races for pair in runs for _, races in pair):
        raise SystemExit("a cold start did not find its records")
    return statistics.median(float(many[0] / few[0]) for many, few in runs)


def _resnet50() -> list[tuple[Any, Any, dict[str, Any]]]:
    from kernpick import _workloads

    calls = []
    for layer in _workloads.load("resnet50"):
        s = layer.sizes
        parameters = {"stride": s["stride_h"], "padding": s["pad_h"]}
        for _ in range(s["count"]):
            x = np.ones((1, s["c_in"], s["h"], s["w"]), np.float32)
            w = np.ones((s["c_out"], s["c_in"], s["kh"], s["kw"]), np.float32)
            calls.append((x, w, parameters))
    return calls


def tune_resnet50(lock: str) -> object:
    """The time includes the worker's start."""
    kp.config.benchmark_with_subprocess = "worker" in Path(lock).name
    calls = _resnet50()
    start = time.perf_counter()
    for x, w, parameters in calls:
        kp.explain(kp.conv, x, w, **parameters)
    seconds = time.perf_counter() - start
    kp.cache.write_lock(lock)
    return seconds


def run_winners(*locks: str) -> object:
    calls = _resnet50()

    def run(lock: str) -> None:
        with kp.config.override(lock_file=lock):
            for x, w, parameters in calls:
                kp.conv(x, w, **parameters)

    seconds = interleave({lock: partial(run, lock) for lock in locks}, rounds=31)
    return median_ratio(seconds[locks[0]], seconds[locks[1]])


def _worker(folder: Path) -> tuple[float, float]:
    tuning, running = [], []
    for pair in range(PAIRS):
        locks = [folder / f"{where}{pair}.lock" for where in ["worker", "here"]]
        order = locks if pair % 2 else locks[::-1]
        seconds = {lock: _in_new_process("tune_resnet50", lock) for lock in order}
        tuning.append(seconds[locks[0]] / seconds[locks[1]])
        running.append(_in_new_process("run_winners", *locks))
    return statistics.median(tuning), statistics.median(running)


if __name__ == "__main__":
    if len(sys.argv) == 1:
        print("| tuning | |\n|---|--:|")
        for name, figure in rows():
            print(f"| {name} | {figure} |", flush=True)
    else:
        kp.config.set(cache="off", benchmark_kernel=True, tune_after=1)
        print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:])))

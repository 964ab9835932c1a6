"""Each option's effect on real calls, and the store's round trip."""

import json
import os
import subprocess
import sys
import tempfile
import warnings
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

import kernpick as kp

from .candidates import LIMITS, errors_of, legal
from .cases import Case, Conv, Matmul
from .verdicts import Failed, Skipped, expect

CONV = Conv("conv", "float32", (2, 32, 8, 8), (32, 32, 3, 3), "ll")
GRADIENT = Conv("conv_backward_filter", "float32", (8, 16, 8, 8), (16, 16, 3, 3))
HALF_GRADIENT = Conv(
    "conv_backward_filter", "float16", (8, 16, 8, 8), (16, 16, 1, 1), padding=(0, 0)
)
MATMUL = Matmul("float32", (128, 128), (128, 128))
EXACT = LIMITS["float32"]


def _benchmark_kernel(device: str) -> str:
    for call in [CONV.on(device), MATMUL.on(device)]:
        expect(call.explain().source == "heuristic", "it measured without being asked")
        with kp.config.override(benchmark_kernel=True):
            choice = call.explain()
            times = {t.algorithm: t.seconds for t in choice.trials if t.seconds}
            expect(choice.algorithm in times, "the winner has no time")
            expect(times[choice.algorithm] <= 1.021 * min(times.values()), "a slower one won")
            expect(call.error() <= EXACT, f"the winner {choice.algorithm} is wrong")
    return "the fastest candidate wins"


def _deterministic_kernel(device: str) -> str:
    call = GRADIENT.on(device)
    varying = [t.algorithm for t in call.explain().trials if not t.deterministic]
    with kp.config.override(deterministic_kernel=True, benchmark_kernel=True, allow_tf32=True):
        expect(not set(varying) & set(legal(call)), "a varying candidate is still legal")
        expect(len({call.run().tobytes() for _ in range(8)}) == 1, "the bits differ between runs")
    return f"{len(varying)} candidates are excluded, and the winner repeats"


def _rounding(case: Case, options: dict[str, Any], device: str) -> str:
    call = case.on(device)
    expect(call.error() <= EXACT, "it rounds by default")
    before = legal(call)
    with kp.config.override(**options):
        errors = errors_of(call, before, []).values()
    if not errors:
        raise Skipped("it admits no candidate on this device")
    expect(max(errors) > EXACT, "none of the candidates that it admits rounds its inputs")
    return f"it admits {len(errors)} candidates, with errors up to {max(errors):.1e}"


def _compute_mode(device: str) -> str:
    call = HALF_GRADIENT.on(device)
    names = {}
    modes: list[Any] = ["float32", "default", "float16"]
    for mode in modes:
        with kp.config.override(compute_mode=mode):
            names[mode] = set(legal(call))
            limit = 5e-4 if mode == "float32" else 3e-2
            expect(call.error() <= limit, f"the error under {mode} is over {limit}")
    if names["float32"] == names["float16"]:
        raise Skipped("every candidate on this device sums in float32")
    expect(names["float32"] <= names["default"] <= names["float16"], "the modes do not nest")
    return ", ".join(f"{len(admitted)} candidates under {mode}" for mode, admitted in names.items())


def _workspace_limit(device: str) -> str:
    for call in [CONV.on(device), MATMUL.on(device)]:
        with kp.config.override(workspace_limit=0):
            used = {t.workspace for t in call.explain().trials if t.status != "excluded"}
            expect(used == {0}, "a candidate with a workspace is legal at 0")
            expect(call.error() <= EXACT, "the result is wrong at 0")
    return "a limit of 0 holds"


def _deny_algorithms(device: str) -> str:
    call = CONV.on(device)
    first = call.explain().algorithm
    with kp.config.override(deny_algorithms=[first]):
        second = call.explain().algorithm
        expect(second != first and call.error() <= EXACT, f"{second} is denied, or wrong")
    return f"{second} replaces {first}"


def _multi_device_safe_mode(device: str) -> str:
    if device == "cpu":
        raise Skipped("it is about GPUs")
    call = MATMUL.on(device)
    call.operands[1] = kp.tensor(call.operands[1])
    with (
        kp.config.override(multi_device_safe_mode=True),
        warnings.catch_warnings(record=True) as seen,
    ):
        warnings.simplefilter("always")
        expect(call.error() <= EXACT, "the result is wrong with an operand on the CPU")
    expect(seen, "there was no warning")
    try:
        call.run()
    except ValueError:
        return "an operand on the CPU is copied with it, and refused without"
    raise Failed("an operand on the CPU is accepted without it")


def _copies(device: str) -> str:
    """Every 16-bit pattern, through a transposition and both casts."""
    halves = np.arange(2**16, dtype=np.uint16).view(np.float16).reshape(256, 256).T
    widened = kp.tensor(kp.tensor(halves, device=device), "float32", device)
    expect(np.array_equal(widened.numpy(), halves, equal_nan=True), "widening differs from NumPy's")
    values = kp.tensor(np.random.default_rng(0).standard_normal((99, 77)), "float32")
    for dtype in ["float16", "bfloat16", "float64"]:
        there = kp.tensor(kp.tensor(values, device=device), dtype, device).numpy()
        expect(np.array_equal(there, kp.tensor(values, dtype).numpy()), f"{dtype} rounds otherwise")
    return "casts agree with the CPU's"


def _runtime(device: str) -> str:
    """The untuned operators, on enough elements to be queued and for sums to be split."""

    def results(place: str, dtype: str) -> list[kp.Tensor]:
        x = kp.tensor(np.random.default_rng(0).standard_normal((6, 10, 300)), dtype, place)
        labels = kp.tensor(np.arange(1800).reshape(6, 300) % 10, device=place)
        x[::2] *= 0.5
        return [
            kp.relu(x.T / (x.T * x.T + 1) - 0.1),
            (x * x).mean(),
            kp.softmax(x, 1),
            kp.layer_norm(x, 300),
            kp.batch_norm(x, None, None, training=True),
            kp.cross_entropy(x, labels),
            x.take([-1, 3], 2),
        ]

    if device == "cpu":
        raise Skipped("it compares a GPU with the CPU")
    for dtype in ["float32", "float64", "bfloat16"]:
        for ours, theirs in zip(results(device, dtype), results("cpu", dtype), strict=True):
            error = np.linalg.norm(ours.numpy() - theirs.numpy()) / np.linalg.norm(theirs.numpy())
            expect(error <= LIMITS[dtype], f"{ours} is off by {error:.1e}")
    return "its operators agree with the CPU's"


def _store(device: str) -> str:
    environment = {k: v for k, v in os.environ.items() if not k.startswith("KERNPICK_")}
    with tempfile.TemporaryDirectory() as folder:
        reports = []
        for table in ["c_in,h,w,c_out,kh,kw\n16,8,8,16,3,3", "m,n,k\n32,48,64"]:
            Path(folder, "layers.csv").write_text(table)
            tune = [
                "tune",
                f"{folder}/layers.csv",
                "--passes=all",
                "--json",
                "--alone",
                f"--cache={folder}",
            ]
            command = [sys.executable, "-m", "kernpick", *tune, f"--device={device}"]
            for _ in range(2):
                done = subprocess.run(command, env=environment, capture_output=True, text=True)
                expect(done.returncode == 0, done.stderr.strip())
                reports.append(json.loads(done.stdout))
    for first, second in [reports[:2], reports[2:]]:
        winners = [[p["algorithm"] for p in report["problems"]] for report in (first, second)]
        expect((first["benchmarks"], second["benchmarks"]) == (3, 0), "a second process measured")
        expect(winners[0] == winners[1], f"the processes chose differently: {winners}")
    return "a second process measures nothing, and chooses the same"


CHECKS: dict[str, Callable[[str], str]] = {
    "copies": _copies,
    "runtime": _runtime,
    "benchmark_kernel": _benchmark_kernel,
    "deterministic_kernel": _deterministic_kernel,
    "float32_conv_precision": partial(_rounding, CONV, {"float32_conv_precision": "medium"}),
    "float32_matmul_precision": partial(_rounding, MATMUL, {"float32_matmul_precision": "medium"}),
    "allow_tf32": partial(_rounding, MATMUL, {"allow_tf32": True}),
    "compute_mode": _compute_mode,
    "workspace_limit": _workspace_limit,
    "deny_algorithms": _deny_algorithms,
    "multi_device_safe_mode": _multi_device_safe_mode,
    "cache": _store,
}

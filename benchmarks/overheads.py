"""What options, scopes and a cached call cost."""

import json
import statistics
import subprocess
import timeit
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
import torch
from processes import PROGRAMS
from timing import interleave

import kernpick as kp

# Each statement, and how often one sample repeats it.
STATEMENTS = {
    "read": ("kp.config.benchmark_kernel", 200_000),
    "torch read": ("torch.backends.cudnn.benchmark", 50_000),
    "scope": ("with kp.config.override(deterministic_kernel=True): pass", 20_000),
    "torch scope": ("with torch.backends.cudnn.flags(deterministic=True): pass", 1_000),
    "tiny conv": ("kp.conv(x, w)", 2_000),
    "torch tiny conv": ("torch.conv2d(torch_x, torch_w)", 500),
}


def in_python(rounds: int) -> dict[str, float]:
    x, w = np.ones((1, 4, 8, 8), np.float32), np.ones((4, 4, 3, 3), np.float32)
    names = {"kp": kp, "torch": torch, "x": x, "w": w}
    names |= {"torch_x": torch.from_numpy(x), "torch_w": torch.from_numpy(w)}
    runs = {
        name: partial(timeit.Timer(statement, globals=names).timeit, repeats)
        for name, (statement, repeats) in STATEMENTS.items()
    }
    seconds = interleave(runs, rounds)
    return {name: statistics.median(seconds[name]) / STATEMENTS[name][1] for name in runs}


def in_cpp() -> dict[str, float]:
    program = str(PROGRAMS / "overheads")
    flags = ["format=json", "repetitions=9", "min_time=0.05s", "enable_random_interleaving=true"]
    output = subprocess.check_output([program, *(f"--benchmark_{flag}" for flag in flags)])
    return {
        result["run_name"]: result["real_time"] * 1e-9
        for result in json.loads(output)["benchmarks"]
        if result.get("aggregate_name") == "median"
    }


def cpp_and_c(rounds: int) -> list[float]:
    """A tiny call in C++, and what the wheel's libkernpick.so adds to it."""
    command = [PROGRAMS / "c_call", Path(kp.__file__).with_name("lib") / "libkernpick.so"]
    runs = [map(float, subprocess.check_output(command).split()) for _ in range(rounds)]
    return [statistics.median(seconds) for seconds in zip(*runs, strict=True)]


def table(rounds: int) -> Iterator[str]:
    cpp, python = in_cpp(), in_python(rounds)
    yield "| overhead | kernpick | PyTorch |\n|---|--:|--:|"
    for label, name in [
        ("read an option", "Read"),
        ("read an option under two scopes", "ReadInScope"),
        ("enter and leave a scope", "Scope"),
        ("a cache hit, from a convolution's description to its plan", "CacheHit"),
    ]:
        yield f"| C++: {label} | {_duration(cpp[name])} | |"
    call, added = cpp_and_c(rounds)
    yield f"| C++: a cached 1x4x8x8 by 4x4x3x3 conv | {_duration(call)} | |"
    yield f"| C: the extra cost of that call | {_duration(added)} | |"
    for label, name in [
        ("read an option", "read"),
        ("make, enter and leave a scope", "scope"),
        ("a cached 1x4x8x8 by 4x4x3x3 conv", "tiny conv"),
    ]:
        theirs = python[f"torch {name}"]
        yield f"| Python: {label} | {_duration(python[name])} | {_duration(theirs)} |"


def _duration(seconds: float) -> str:
    return f"{seconds * 1e9:.3g} ns" if seconds < 0.999e-6 else f"{seconds * 1e6:.3g} us"

"""What options, scopes and a cached call cost, in seconds."""

import json
import statistics
import subprocess
import timeit
from functools import partial

import numpy as np
import torch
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


def in_cpp(program: str) -> dict[str, float]:
    flags = ["format=json", "repetitions=9", "min_time=0.05s", "enable_random_interleaving=true"]
    output = subprocess.check_output([program, *(f"--benchmark_{flag}" for flag in flags)])
    return {
        result["run_name"]: result["real_time"] * 1e-9
        for result in json.loads(output)["benchmarks"]
        if result.get("aggregate_name") == "median"
    }

"""The built-in workloads' matrix products, beside PyTorch and oneDNN's first choice."""

import statistics
import subprocess
import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import calls
import torch
from processes import PAUSE, PROGRAMS
from timing import interleave, median_ratio

import kernpick as kp
from kernpick import _workloads

# A model's weights do not stay in the cache, so each shape takes turns among this much of them.
COLD_BYTES = 64 << 20
MOST_FLOPS = 2e9
COLUMNS = ["oneDNN first", "heuristic", "tuned", "tuned, constant", "bfloat16, tuned"]


def _call(sizes: dict[str, int], dtype: Any = torch.float32) -> calls.Call:
    def operand(rows: int, columns: int, transposed: int) -> Any:
        shape = (columns, rows) if transposed else (rows, columns)
        matrices = torch.randn(sizes["batch"], *shape, dtype=dtype).squeeze(0)
        return matrices.mT if transposed else matrices

    a = operand(sizes["m"], sizes["k"], sizes["trans_a"])
    b = operand(sizes["k"], sizes["n"], sizes["trans_b"])
    query = ("matmul", *(sizes[name] for name in ["batch", "m", "n", "k", "trans_a", "trans_b"]))
    return calls.Call(kp.matmul, (a, b), {}, partial(torch.matmul, a, b), query)


def compare(sizes: dict[str, int], rounds: int) -> dict[str, float]:
    weights = sizes["batch"] * sizes["n"] * sizes["k"]
    copies = max(1, min(COLD_BYTES // (4 * weights), int(MOST_FLOPS / (2 * weights * sizes["m"]))))
    layers = [_call(sizes) for _ in range(copies)]
    narrow = [_call(sizes, torch.bfloat16) for _ in range(copies)]
    runs: dict[str, Callable[[], object]] = {
        "PyTorch": partial(calls.run_pytorch, layers),
        "PyTorch, bfloat16": partial(calls.run_pytorch, narrow),
        "oneDNN first": calls.onednn_first(layers),
        "heuristic": calls.selected(layers, tuned=False),
        "tuned": calls.selected(layers, tuned=True),
        "tuned, constant": calls.selected([layer.with_constant() for layer in layers], tuned=True),
        "bfloat16, tuned": calls.selected(narrow, tuned=True),
    }
    seconds = interleave(runs, rounds)
    peers = {name: "PyTorch, bfloat16" if "bfloat16" in name else "PyTorch" for name in COLUMNS}
    return {name: median_ratio(seconds[peer], seconds[name]) for name, peer in peers.items()}


def table(only: str, rounds: int) -> Iterator[str]:
    layers = [row for rows in _workloads.built_in().values() for row in rows if row.op == "matmul"]
    yield f"| products | {' | '.join(COLUMNS)} |"
    yield "|---|" + "--:|" * len(COLUMNS)
    everything = []
    for network in dict.fromkeys(layer.network for layer in layers if only in layer.network):
        shapes = [layer.sizes for layer in layers if layer.network == network]
        results = [compare(sizes, max(rounds // 3, 1)) for sizes in shapes]
        everything += results
        yield _row(network, results)
    if everything:
        yield _row(f"all {len(everything)} shapes", everything)


def _row(label: str, results: list[dict[str, float]]) -> str:
    means = [statistics.geometric_mean(result[name] for result in results) for name in COLUMNS]
    return f"| {label} | {' | '.join(f'{mean:.2f}x' for mean in means)} |"


def peak_table(rounds: int) -> Iterator[str]:
    side = 2048
    sizes = {"batch": 1, "m": side, "n": side, "k": side, "trans_a": 0, "trans_b": 0}
    multiply = calls.selected([_call(sizes)], tuned=True)
    peaks, reached = [], []
    with subprocess.Popen(
        [PROGRAMS / "peak"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1
    ) as probe:
        assert probe.stdin is not None
        assert probe.stdout is not None
        for _ in range(rounds):
            probe.stdin.write("\n")
            peaks.append(float(probe.stdout.readline()))
            time.sleep(PAUSE)
            start = time.perf_counter()
            multiply()
            reached.append(2 * side**3 / (time.perf_counter() - start))
            time.sleep(PAUSE)
    yield "| float32 | |\n|---|--:|"
    yield f"| the machine's peak | {statistics.median(peaks) / 1e9:.0f} GFLOP/s |"
    yield f"| a tuned product of {side}^3 | {median_ratio(reached, peaks):.0%} of it |"

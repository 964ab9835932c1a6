"""Attention through the adapter, beside PyTorch's own back ends. Run alone, it takes a GPU."""

import argparse
import collections
import contextlib
import itertools
import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
from processes import PAUSE, Process
from timing import interleave, median_ratio
from torch.nn.attention import SDPBackend, sdpa_kernel

import kernpick as kp
import kernpick.torch as kpt
from kernpick import _workloads

Sizes = dict[str, int]
Run = Callable[[], Any]
LAYERS = [row for rows in _workloads.built_in().values() for row in rows if row.op == "attention"]
LONGEST = {"heads": 4, "key_heads": 4, "queries": 16384, "keys": 16384}
GPU_BACKENDS = [
    SDPBackend.FLASH_ATTENTION,
    SDPBackend.EFFICIENT_ATTENTION,
    SDPBackend.CUDNN_ATTENTION,
]


def _flops(sizes: Sizes) -> float:
    pairs = sizes["queries"] * sizes["keys"] / (2 if sizes["causal"] else 1)
    return 4.0 * sizes["batch"] * sizes["heads"] * pairs * sizes["size"]


def _step(sizes: Sizes, trains: bool, **where: Any) -> Run:
    """The heads are slices of a projection's rows, as in a model, but for those of a cache."""

    def operand(heads: str, length: str) -> Any:
        shape = sizes["batch"], sizes[length], sizes[heads], sizes["size"]
        tensor = torch.randn(shape, **where).transpose(1, 2)
        return (tensor.contiguous() if sizes["queries"] == 1 else tensor).requires_grad_(trains)

    q, do = (operand("heads", "queries") for _ in range(2))
    k, v = (operand("key_heads", "keys") for _ in range(2))
    options = {"is_causal": bool(sizes["causal"]), "enable_gqa": q.shape[1] != k.shape[1]}

    def step() -> Any:
        o = torch.nn.functional.scaled_dot_product_attention(q, k, v, **options)
        return (o, *torch.autograd.grad(o, (q, k, v), do)) if trains else (o,)

    return step


def _sampler(sizes: Sizes, trains: bool, is_enabled: bool) -> Run:
    """Each call gives the mean seconds of a step, and a few of its results."""
    torch.manual_seed(0)
    step, times = _step(sizes, trains), 1 + int(2e8 / _flops(sizes))
    if is_enabled:
        kpt.enable()

    def sample() -> Any:
        start = time.perf_counter()
        for _ in range(times):
            results = step()
        seconds = (time.perf_counter() - start) / times
        return seconds, torch.cat([one.detach()[-1, -1].flatten() for one in results]).numpy()

    return sample


def _large_product() -> Run:
    a = torch.randn(2048, 2048)
    kpt.enable()

    def sample() -> Any:
        start = time.perf_counter()
        torch.mm(a, a)
        return (time.perf_counter() - start) / (2 * len(a) ** 3), None

    return sample


def _take_turns(runs: list[Run], rounds: int) -> list[list[float]]:
    seconds: list[list[float]] = [[] for _ in runs]
    for turn in range(rounds + 1):
        results = {}
        for i in ((turn + offset) % len(runs) for offset in range(len(runs))):
            time.sleep(PAUSE)
            took, results[i] = runs[i]()
            seconds[i].append(took)
        for result in (result for result in results.values() if result is not None):
            if not np.linalg.norm(result - results[0]) <= 2e-5 * np.linalg.norm(results[0]):
                raise SystemExit("a result differs from PyTorch's")
    return [samples[1:] for samples in seconds]


def _extra_memory() -> Run:
    step = _step({"batch": 1, "size": 64, "causal": 1} | LONGEST, trains=False)
    kpt.enable()

    def peak() -> int:
        status = Path("/proc/self/status").read_text()
        return 1024 * int(status.partition("VmHWM:")[2].split()[0])

    def measure() -> float:
        Path("/proc/self/clear_refs").write_text("5")
        before = peak()
        (result,) = step()
        return float(peak() - before - result.nbytes)

    return measure


def table(only: str, rounds: int) -> Iterator[str]:
    yield "| attention | forward | default | tuned | of a product | both passes | default | tuned |"
    yield "|---|" + "--:|" * 7
    gains: dict[tuple[bool, int], list[float]] = collections.defaultdict(list)
    with Process(True) as stock, Process(True) as adapted, Process(True) as multiplier:
        multiplier.load(_large_product)
        tuned = partial(adapted.run, benchmark_kernel=True, tune_after=1)
        for layer in LAYERS:
            label = f"{layer.network.removesuffix('_attention')}, {layer.name}"
            if only not in label:
                continue
            cells, decodes = [label], layer.sizes["queries"] == 1
            for trains in [False] if decodes else [False, True]:
                stock.load(partial(_sampler, layer.sizes, trains, False))
                adapted.load(partial(_sampler, layer.sizes, trains, True))
                runs: list[Run] = [stock.run, adapted.run, tuned]
                if not trains and min(layer.sizes["queries"], layer.sizes["keys"]) >= 1024:
                    runs.append(partial(multiplier.run, benchmark_kernel=True))
                theirs, *ours = _take_turns(runs, rounds)
                cells.append(f"{statistics.median(theirs) * 1e3:.3g} ms")
                for column in range(2):
                    gains[trains, column].append(median_ratio(theirs, ours[column]))
                    cells.append(f"{gains[trains, column][-1]:.2f}x")
                if not trains:
                    share = ours[2:] and median_ratio(ours[2], ours[1]) * _flops(layer.sizes)
                    cells.append(f"{share:.0%}" if share else "")
            yield f"| {' | '.join(cells + [''] * 3 * decodes)} |"
    means = [f"{statistics.geometric_mean(column):.2f}x" for column in gains.values()] + [""] * 4
    yield f"| geometric mean | | {' | '.join(means[:2])} | | | {' | '.join(means[2:4])} |"
    with Process(keep_memory=False) as fresh:
        fresh.load(_extra_memory)
        yield (
            f"| memory beside the result, 16,384 tokens | | {fresh.run() / 2**20:.1f} MiB |"
            + " |" * 5
        )


def _on_gpu(step: Run, scope: Callable[[], Any]) -> Run:
    def run() -> None:
        with scope():
            for _ in range(20):
                step()
        torch.cuda.synchronize()

    return run


def main() -> None:
    """On a GPU, in bfloat16. Every contestant pays for the hook, so this compares the choices."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", default="cuda:0")
    device = parser.parse_args().device
    if device == "cpu":
        print("On the CPU, ./dev bench attention measures this.")
        return
    kpt.enable()
    print("| attention | passes | tuned, over PyTorch's default | over its best | best |")
    print("|---|---|--:|--:|---|")
    for layer, trains in itertools.product(LAYERS, [False, True]):
        step = _step(layer.sizes, trains, device=device, dtype=torch.bfloat16)
        tuning = partial(kp.config.override, benchmark_kernel=True, tune_after=1)
        runs = {"default": _on_gpu(step, contextlib.nullcontext), "tuned": _on_gpu(step, tuning)}
        for backend in GPU_BACKENDS:
            run = _on_gpu(step, partial(sdpa_kernel, backend))
            with contextlib.suppress(RuntimeError):  # It does not take the call.
                run()
                runs[backend.name] = run
        seconds = interleave(runs, 15)
        gains = {name: median_ratio(seconds[name], seconds["tuned"]) for name in runs}
        best = min((name for name in gains if name != "tuned"), key=gains.__getitem__)
        cells = [f"{gains['default']:.2f}x", f"{gains[best]:.2f}x", best]
        print(f"| {layer.network}, {layer.name} | {1 + trains} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()

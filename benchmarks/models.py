"""Whole models, and the cost of a call, with kernpick.torch against stock PyTorch.

A hook cannot be taken out again, so each side has a process of its own.
"""

import importlib
import math
import re
import statistics
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import torch
import torchvision
from processes import PAUSE, Process
from timing import interleave, median_ratio

import kernpick.torch as kpt

CALLS = 2000
# Name, batch, whether it trains, and layout.
MODELS = [
    ("resnet18", 16, True, "NCHW"),
    ("resnet18", 16, True, "NHWC"),
    ("mobilenet_v2", 8, True, "NCHW"),
    ("mobilenet_v2", 8, True, "NHWC"),
    ("encoder", 8, True, ""),
    ("resnet50", 1, False, "NCHW"),
    ("resnet50", 1, False, "NHWC"),
    ("mobilenet_v2", 1, False, "NCHW"),
    ("encoder", 1, False, ""),
]


def _model(name: str, batch: int, layout: str) -> tuple[Any, Any]:
    torch.manual_seed(0)
    if name == "encoder":
        layer = torch.nn.TransformerEncoderLayer(512, 8, 2048, batch_first=True)
        return torch.nn.TransformerEncoder(layer, 2), torch.randn(batch, 128, 512)
    memory_format = torch.channels_last if layout == "NHWC" else torch.contiguous_format
    model = torchvision.models.get_model(name).to(memory_format=memory_format)
    return model, torch.randn(batch, 3, 224, 224).to(memory_format=memory_format)


def _step(side: str, name: str, batch: int, trains: bool, layout: str) -> Callable[[], object]:
    """It gives samples of the output and of the first layer's gradient."""
    model, x = _model(name, batch, layout)
    if side == "kernpick":
        kpt.enable()
        model = model if trains else kpt.freeze(model)
    if side == "Inductor":
        # Tracing reads the flag too, so an option of the compilation alone would come too late.
        importlib.import_module("torch._inductor").config.freezing = True
        model = torch.compile(model)
    model.train(trains)

    def step() -> list[list[float]]:
        torch.default_generator.manual_seed(0)  # For dropout.
        with torch.set_grad_enabled(trains):
            results = [y := model(x)]
        if trains:
            model.zero_grad()
            y.backward(torch.randn_like(y))
            results.append(next(model.parameters()).grad)
        return [result.flatten()[:256].tolist() for result in results]

    return step


def _expect_same(label: str, runs: dict[str, Callable[[], Any]]) -> None:
    expected = runs["PyTorch"]()
    for side, run in runs.items():
        # At a ReLU's kink, a last bit switches a whole term of the gradient.
        for actual, theirs, limit in zip(run(), expected, [1e-3, 0.1], strict=False):
            if not math.dist(actual, theirs) <= limit * math.hypot(*theirs):
                raise SystemExit(f"{label}: {side}'s results differ from PyTorch's")


def table(only: str, rounds: int) -> Iterator[str]:
    yield "| model | PyTorch | Inductor, frozen | heuristic | tuned |\n|---|--:|--:|--:|--:|"
    with (
        Process(keep_memory=True) as stock,
        Process(keep_memory=True) as hooked,
        Process(keep_memory=True) as compiled,
    ):
        for model in MODELS:
            name, batch, trains, layout = model
            parts = [name, "training" if trains else "frozen", f"batch {batch}", layout]
            if only not in (label := ", ".join(filter(None, parts))):
                continue
            stock.load(partial(_step, "stock", *model))
            hooked.load(partial(_step, "kernpick", *model))
            runs: dict[str, Callable[[], Any]] = {
                "PyTorch": stock.run,
                "heuristic": hooked.run,
                "tuned": partial(hooked.run, benchmark_kernel=True),
            }
            if not trains and layout != "NHWC":
                compiled.load(partial(_step, "Inductor", *model))
                runs["Inductor"] = compiled.run
            _expect_same(label, runs)
            seconds = interleave(runs, max(rounds // 2, 1) if trains else 2 * rounds, PAUSE)
            theirs = seconds["PyTorch"]
            cells = [
                f"{median_ratio(theirs, seconds[side]):.2f}x" if side in seconds else ""
                for side in ["Inductor", "heuristic", "tuned"]
            ]
            yield f"| {label} | {statistics.median(theirs) * 1e3:.0f} ms | {' | '.join(cells)} |"


def _peak_memory(side: str) -> Callable[[], float]:
    """It gives the most that a few steps have added to the process, in MiB."""

    def read(field: str) -> float:
        (kibibytes,) = re.findall(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())
        return int(kibibytes) / 1024

    before = read("VmRSS")
    step = _step(side, *MODELS[0])

    def measure() -> float:
        for _ in range(3):
            step()
        return read("VmHWM") - before

    return measure


def memory_table() -> Iterator[str]:
    def peak(side: str, tuned: bool) -> Any:
        with Process(keep_memory=False) as process:
            process.load(partial(_peak_memory, side))
            return process.run(benchmark_kernel=tuned)

    # How malloc's heap happens to fragment moves one process's peak by a tenth.
    sides = [("stock", False), ("kernpick", False), ("kernpick", True)]
    peaks = [statistics.median(peak(*side) for _ in range(5)) for side in sides]
    yield "| peak memory | PyTorch | heuristic | tuned, races included |\n|---|--:|--:|--:|"
    ratios = " | ".join(f"{peak / peaks[0]:.2f}x" for peak in peaks[1:])
    yield f"| resnet18, training, batch 16 | {peaks[0]:.0f} MiB | {ratios} |"


def _tiny_calls(name: str, state: str) -> Callable[[], object]:
    torch.set_num_threads(1)  # Waking a second thread varies by more than the whole cost.
    if state != "stock":
        kpt.enable()
    if state == "disabled":
        kpt.disable()
    a, x, w = torch.ones(2, 2), torch.ones(1, 2, 4, 4), torch.ones(2, 2, 3, 3)
    call = {
        "mm": partial(torch.mm, a, a),
        "linear": partial(torch.nn.functional.linear, a, a, a[0]),
        "conv2d": partial(torch.conv2d, x, w),
    }[name]
    return lambda: all(call() is not None for _ in range(CALLS))


def overhead_table(rounds: int) -> Iterator[str]:
    yield "| a tiny call | stock | added if PyTorch's kernel wins | if ours does | if disabled |"
    yield "|---|--:|--:|--:|--:|"
    with (
        Process(keep_memory=True) as stock,
        Process(keep_memory=True) as hooked,
        Process(keep_memory=True) as disabled,
    ):
        for name in ["mm", "linear", "conv2d"]:
            for process, state in [(stock, "stock"), (hooked, "on"), (disabled, "disabled")]:
                process.load(partial(_tiny_calls, name, state))
            runs: dict[str, Callable[[], object]] = {
                "stock": stock.run,
                "theirs": partial(hooked.run, deny_algorithms=["*/*", "loops"]),
                "ours": partial(hooked.run, deny_algorithms=["pytorch"]),
                "disabled": disabled.run,
            }
            base, *others = interleave(runs, 3 * rounds).values()
            added = [[a - b for a, b in zip(other, base, strict=True)] for other in others]
            cells = [f"{statistics.median(s) / CALLS * 1e6:.1f} us" for s in [base, *added]]
            yield f"| {name} | {' | '.join(cells)} |"

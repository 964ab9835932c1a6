"""Whole models, and the cost of a call, with kernpick.torch against stock PyTorch.

A hook cannot be taken out again, so stock PyTorch runs in a second process, and the two take turns.
"""

import argparse
import contextlib
import ctypes
import multiprocessing
import statistics
import time
from collections.abc import Callable
from functools import partial
from multiprocessing.connection import Connection
from typing import Any

import torch
import torchvision
from timing import median_ratio

import kernpick as kp
import kernpick.torch as kpt

M_TRIM_THRESHOLD, M_MMAP_MAX = -1, -4
CALLS = 1000
# Name, batch, and whether it trains.
MODELS = [
    ("resnet18", 16, True),
    ("resnet50", 1, False),
    ("mobilenet_v2", 8, True),
    ("mobilenet_v2", 1, False),
    ("encoder", 8, True),
    ("encoder", 1, False),
]

Workload = Callable[[], Callable[[], object]]


def model_step(name: str, batch: int, trains: bool, layout: str) -> Callable[[], object]:
    if name == "encoder":
        layer = torch.nn.TransformerEncoderLayer(512, 8, 2048, batch_first=True)
        model, x = torch.nn.TransformerEncoder(layer, 2), torch.randn(batch, 128, 512)
    else:
        memory_format = torch.channels_last if layout == "NHWC" else torch.contiguous_format
        model = getattr(torchvision.models, name)().to(memory_format=memory_format)
        x = torch.randn(batch, 3, 224, 224).to(memory_format=memory_format)
    if not trains:
        return partial(torch.inference_mode()(kpt.freeze(model.eval())), x)

    def step() -> None:
        model.zero_grad()
        model(x).square().mean().backward()

    return step


def tiny_calls(name: str) -> Callable[[], object]:
    torch.set_num_threads(1)  # Waking a second thread varies by more than the whole cost.
    a, x, w = torch.ones(2, 2), torch.ones(1, 2, 4, 4), torch.ones(2, 2, 3, 3)
    call = {
        "mm": partial(torch.mm, a, a),
        "linear": partial(torch.nn.functional.linear, a, a, a[0]),
        "conv2d": partial(torch.conv2d, x, w),
    }[name]
    return lambda: all(call() is not None for _ in range(CALLS))


def serve(connection: Connection, hooked: bool) -> None:
    # PyTorch at its best: freed memory stays mapped, which spares it its page faults.
    libc = ctypes.CDLL(None)
    libc.mallopt(M_MMAP_MAX, 0)
    libc.mallopt(M_TRIM_THRESHOLD, 2**31 - 1)
    kp.config.cache = "off"
    if hooked:
        kpt.enable()
    run: Callable[[], object] = dict
    with contextlib.suppress(EOFError):
        while True:
            request = connection.recv()
            if callable(request):
                run, request = request(), {}
            with kp.config.override(**request):
                start = time.perf_counter()
                run()
                connection.send(time.perf_counter() - start)


def compare(
    sides: list[Connection], workload: Workload, variants: list[dict[str, Any]], rounds: int
) -> list[list[float]]:
    """Seconds per round: stock PyTorch's, then each variant's."""
    for side in sides:
        side.send(workload)
        side.recv()
    turns = [(sides[0], {}), *((sides[1], options) for options in variants)]
    seconds: list[list[float]] = [[] for _ in turns]
    for turn in range(rounds + 1):
        for i in [(turn + offset) % len(turns) for offset in range(len(turns))]:
            time.sleep(0.03)  # The other process's threads stop spinning.
            turns[i][0].send(turns[i][1])
            seconds[i].append(turns[i][0].recv())
    return [samples[1:] for samples in seconds]


def print_overheads(sides: list[Connection], rounds: int) -> None:
    print("\n| a tiny call | stock | added if PyTorch's kernel wins | if kernpick's does |")
    print("|---|--:|--:|--:|")
    variants = [{"deny_algorithms": denied} for denied in [["*/*", "loops"], ["pytorch"]]]
    for name in ["mm", "linear", "conv2d"]:
        stock, *hooked = compare(sides, partial(tiny_calls, name), variants, rounds)
        added = [[a - b for a, b in zip(ours, stock, strict=True)] for ours in hooked]
        cells = [f"{statistics.median(s) / CALLS * 1e6:.1f} us" for s in [stock, *added]]
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


def print_models(sides: list[Connection], names: list[str], rounds: int) -> None:
    print("| float32 | PyTorch | heuristic | tuned |\n|---|--:|--:|--:|")
    for name, batch, trains in [model for model in MODELS if model[0] in names]:
        for layout in [""] if name == "encoder" else ["NCHW", "NHWC"]:
            workload = partial(model_step, name, batch, trains, layout)
            variants = [{"benchmark_kernel": tuned} for tuned in [False, True]]
            stock, *hooked = compare(sides, workload, variants, rounds // 4 if trains else rounds)
            label = [name, "training" if trains else "frozen", f"batch {batch}", layout]
            ratios = " | ".join(f"{median_ratio(stock, ours):.2f}x" for ours in hooked)
            milliseconds = statistics.median(stock) * 1e3
            print(
                f"| {', '.join(filter(None, label))} | {milliseconds:.0f} ms | {ratios} |",
                flush=True,
            )


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev bench-torch", description=__doc__)
    parser.add_argument("--models", nargs="*", default=[name for name, _, _ in MODELS])
    parser.add_argument("--rounds", type=int, default=29)
    arguments = parser.parse_args()
    context, sides = multiprocessing.get_context("spawn"), []
    for hooked in [False, True]:
        here, there = context.Pipe()
        context.Process(target=serve, args=[there, hooked], daemon=True).start()
        there.close()
        sides.append(here)
    print_models(sides, arguments.models, arguments.rounds)
    print_overheads(sides, 2 * arguments.rounds)


if __name__ == "__main__":
    main()

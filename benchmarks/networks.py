"""A network's convolutions in sequence, each with its own input and weights, beside PyTorch."""

import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import torch
from timing import interleave, median_ratio

import kernpick as kp
from kernpick import _workloads


@dataclass(frozen=True)
class Comparison:
    torch_seconds: float
    tuning_seconds: float
    speed_ups: dict[str, float]


@dataclass(frozen=True)
class Call:
    x: Any
    w: Any
    parameters: dict[str, Any]


def compare(network: str, batch: int, channels_last: bool, rounds: int) -> Comparison:
    calls = _calls(network, batch, channels_last)
    constants = [Call(call.x, kp.constant(call.w), call.parameters) for call in calls]
    tuned = kp.config.override(benchmark_kernel=True)
    kp.cache.clear(measurements=True)
    tune = tuned(partial(_run, partial(kp.explain, kp.conv), calls))
    tuning_seconds = _once(tune)

    variants: dict[str, Callable[[Callable[..., Any]], None]] = {
        "heuristic": partial(_run, calls=calls),
        "tuned": tuned(partial(_run, calls=calls)),
        "tuned, constant weights": tuned(partial(_run, calls=constants)),
    }
    for variant in variants.values():
        variant(_checked_conv)
    runs = {name: partial(variant, kp.conv) for name, variant in variants.items()}
    with torch.inference_mode():
        seconds = interleave({"torch": partial(_run, torch.conv2d, calls), **runs}, rounds)
    speed_ups = {name: median_ratio(seconds["torch"], seconds[name]) for name in runs}
    return Comparison(statistics.median(seconds["torch"]), tuning_seconds, speed_ups)


def _calls(network: str, batch: int, channels_last: bool) -> list[Call]:
    torch.manual_seed(0)
    layout = torch.channels_last if channels_last else torch.contiguous_format
    calls = []
    for layer in _workloads.load(network):
        sizes = layer.sizes
        parameters = {
            "stride": (sizes["stride_h"], sizes["stride_w"]),
            "padding": (sizes["pad_h"], sizes["pad_w"]),
            "groups": sizes["groups"],
        }
        for _ in range(sizes["count"]):
            x = torch.randn(batch, sizes["c_in"], sizes["h"], sizes["w"])
            w = torch.randn(sizes["c_out"], x.shape[1] // sizes["groups"], sizes["kh"], sizes["kw"])
            calls.append(Call(x.to(memory_format=layout), w.to(memory_format=layout), parameters))
    return calls


def _run(conv: Callable[..., Any], calls: list[Call]) -> None:
    for call in calls:
        conv(call.x, call.w, **call.parameters)


def _once(run: Callable[[], None]) -> float:
    start = time.perf_counter()
    run()
    return time.perf_counter() - start


def _checked_conv(x: Any, w: Any, **parameters: Any) -> None:
    expected = torch.conv2d(x, torch.from_dlpack(w), **parameters)
    error = (torch.from_dlpack(kp.conv(x, w, **parameters)) - expected).norm() / expected.norm()
    if not error < 2e-5:
        raise SystemExit(f"wrong by {error:.1e}: {kp.explain(kp.conv, x, w, **parameters)}")

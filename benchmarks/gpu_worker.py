"""One variant of gpu.py. A step is all three passes of every layer of a network."""

import argparse
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import torch

import kernpick as kp
from kernpick import _workloads

Passes = Callable[..., list[Any]]


@dataclass(frozen=True)
class Layer:
    operands: list[Any]  # The input, the weights, and the output's gradient.
    by_library: dict[str, Passes]
    count: int


def _conv(sizes: dict[str, int], batch: int, random: Callable[..., Any]) -> Layer:
    stride, padding = ((sizes[f"{name}_h"], sizes[f"{name}_w"]) for name in ["stride", "pad"])
    groups = sizes["groups"]
    x_shape = (batch, sizes["c_in"], sizes["h"], sizes["w"])
    w_shape = (sizes["c_out"], sizes["c_in"] // groups, sizes["kh"], sizes["kw"])
    y_sizes = [(x_shape[2 + i] + 2 * padding[i] - w_shape[2 + i]) // stride[i] + 1 for i in (0, 1)]

    def by_torch(x: Any, w: Any, dy: Any) -> list[Any]:
        wanted = (True, True, False)
        y = torch.conv2d(x, w, None, stride, padding, 1, groups)
        gradients = torch.ops.aten.convolution_backward(
            dy, x, w, None, stride, padding, (1, 1), False, (0, 0), groups, wanted
        )
        return [y, *gradients[:2]]

    def by_kernpick(x: Any, w: Any, dy: Any) -> list[Any]:
        return [
            kp.conv(x, w, None, stride, padding, 1, groups),
            kp.conv_backward_data(dy, w, x_shape, stride, padding, 1, groups),
            kp.conv_backward_filter(x, dy, w_shape, stride, padding, 1, groups),
        ]

    operands = [random(*x_shape), random(*w_shape), random(batch, w_shape[0], *y_sizes)]
    return Layer(operands, {"torch": by_torch, "kernpick": by_kernpick}, sizes["count"])


def _matmul(sizes: dict[str, int], random: Callable[..., Any]) -> Layer:
    def matrix(rows: str, columns: str, transposed: int) -> Any:
        if transposed:
            return matrix(columns, rows, 0).mT
        return random(sizes["batch"], sizes[rows], sizes[columns]).squeeze(0)

    def passes(matmul: Callable[[Any, Any], Any]) -> Passes:
        return lambda a, b, dc: [matmul(a, b), matmul(dc, b.mT), matmul(a.mT, dc)]

    a, b = matrix("m", "k", sizes["trans_a"]), matrix("k", "n", sizes["trans_b"])
    by_library = {"torch": passes(torch.matmul), "kernpick": passes(kp.matmul)}
    return Layer([a, b, matrix("m", "n", 0)], by_library, sizes["count"])


def _layers(workload: str, device: str, batch: int) -> list[Layer]:
    network, dtype, layout = workload.split(":")

    def random(*shape: int) -> Any:
        values = torch.randn(shape, dtype=getattr(torch, dtype), device=device)
        is_last = layout == "nhwc" and len(shape) == 4
        return values.contiguous(memory_format=torch.channels_last) if is_last else values

    return [
        _conv(layer.sizes, batch, random) if layer.op == "conv" else _matmul(layer.sizes, random)
        for layer in _workloads.load(network)
    ]


def _step(layers: list[Layer], library: str, device: str) -> float:
    wait = getattr(torch, device.partition(":")[0]).synchronize
    wait(device)
    start = time.perf_counter()
    for layer in layers:
        for _ in range(layer.count):
            layer.by_library[library](*layer.operands)
    wait(device)
    return time.perf_counter() - start


def _worst_error(layers: list[Layer], library: str) -> float:
    """Against PyTorch in float32."""
    errors = []
    for layer in layers:
        expected = layer.by_library["torch"](*(operand.float() for operand in layer.operands))
        for result, wanted in zip(
            layer.by_library[library](*layer.operands), expected, strict=True
        ):
            errors.append((torch.from_dlpack(result).float() - wanted).norm() / wanted.norm())
    return float(torch.stack(errors).max())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ["workload", "device", "batch", "cache", "library"]:
        parser.add_argument(name)
    parser.add_argument("--benchmark", action="store_true")
    arguments = parser.parse_args()
    on_gpu = arguments.device != "cpu"
    if on_gpu:
        torch.cuda.set_device(arguments.device)
        torch.set_float32_matmul_precision("high")
    torch.backends.cudnn.benchmark = arguments.benchmark and arguments.library == "torch"
    kp.config.set(benchmark_kernel=arguments.benchmark, allow_tf32=on_gpu, cache=arguments.cache)
    layers = _layers(arguments.workload, arguments.device, int(arguments.batch))
    for request in sys.stdin:
        if request.strip() == "step":
            print(_step(layers, arguments.library, arguments.device), flush=True)
        else:
            print(_worst_error(layers, arguments.library), flush=True)


if __name__ == "__main__":
    main()

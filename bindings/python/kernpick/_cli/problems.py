"""Turns a workload's layers into the calls that `tune` explains."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

import kernpick as kp
from kernpick._workloads import Layer, WorkloadError

PASSES = ["forward", "backward_data", "backward_filter"]
Shape = tuple[int, ...]


@dataclass(frozen=True)
class Settings:
    batch: int | None = None
    layout: str = "nchw"
    dtype: str = "float32"
    passes: Sequence[str] = ("forward",)
    constant: bool = False
    bias: bool = False


@dataclass(frozen=True)
class Operand:
    shape: Shape
    order: Shape  # Its dimensions, outermost in memory first.
    constant: bool = False

    def make(self, dtype: str, device: str) -> Any:
        """Races use buffers of their own, so on the CPU these pages are mostly never touched."""
        stored = "float16" if dtype == "bfloat16" else dtype
        dense = np.zeros([self.shape[axis] for axis in self.order], stored)
        array: Any = dense.transpose(np.argsort(self.order))
        if stored != dtype or device != "cpu":
            array = kp.tensor(array, dtype, device)
        return kp.constant(array) if self.constant else array


@dataclass
class Problem:
    op: str
    operands: tuple[Operand, ...]
    arguments: dict[str, Any]
    fields: dict[str, Any]  # For --json.
    label: str = field(compare=False)
    where: str = field(compare=False)
    count: int = field(compare=False)

    def explain(self, dtype: str, device: str) -> kp.Explanation:
        try:
            operands = [operand.make(dtype, device) for operand in self.operands]
        except MemoryError:
            raise kp.Error(f"{self.where}: the operands do not fit in memory") from None
        return kp.explain(getattr(kp, self.op), *operands, **self.arguments)


def problems_of(layers: list[Layer], settings: Settings) -> list[Problem]:
    """Checks every layer before any is tuned. Equal problems are merged."""
    merged: dict[str, Problem] = {}
    for layer in layers:
        make = _conv if layer.op == "conv" else _matmul
        for problem in (make(layer, name, settings) for name in settings.passes):
            if any(math.prod(operand.shape) > 2**48 for operand in problem.operands):
                raise WorkloadError(f"{layer.where}: an operand has over 2^48 elements")
            first = merged.setdefault(repr((problem.op, problem.fields)), problem)
            if first is not problem:
                first.count += problem.count
    return list(merged.values())


def _show(*sizes: int) -> str:
    return "x".join(map(str, sizes))


def _bias(size: int, settings: Settings) -> tuple[Operand, ...]:
    return (Operand((size,), (0,)),) if settings.bias else ()


def _conv(layer: Layer, pass_name: str, settings: Settings) -> Problem:
    sizes = layer.sizes
    if sizes["c_in"] % sizes["groups"]:
        raise WorkloadError(
            f"{layer.where}: groups ({sizes['groups']}) must divide c_in ({sizes['c_in']})"
        )
    x_shape = (settings.batch or sizes["batch"], sizes["c_in"], sizes["h"], sizes["w"])
    w_shape = (sizes["c_out"], sizes["c_in"] // sizes["groups"], sizes["kh"], sizes["kw"])
    parameters: dict[str, Any] = {
        "stride": (sizes["stride_h"], sizes["stride_w"]),
        "padding": (sizes["pad_h"], sizes["pad_w"]),
        "dilation": (sizes["dil_h"], sizes["dil_w"]),
        "groups": sizes["groups"],
    }
    try:
        # An empty batch has its shapes checked and computed, and nothing else.
        no_images, any_filter = (np.broadcast_to(0.0, s) for s in [(0, *x_shape[1:]), w_shape])
        y_shape = (x_shape[0], *kp.conv(no_images, any_filter, **parameters).shape[1:])
    except ValueError as error:
        raise WorkloadError(f"{layer.where}: {error}") from None

    order = (0, 2, 3, 1) if settings.layout == "nhwc" else (0, 1, 2, 3)
    x, y = Operand(x_shape, order), Operand(y_shape, order)
    w = Operand(w_shape, order, settings.constant)
    op, operands, extra = {
        "forward": ("conv", (x, w, *_bias(sizes["c_out"], settings)), {}),
        "backward_data": ("conv_backward_data", (y, w), {"x_shape": x_shape}),
        "backward_filter": ("conv_backward_filter", (x, y), {"w_shape": w_shape}),
    }[pass_name]
    label = f"{_show(*x_shape)} * {_show(*w_shape)}"
    for name, default in {"stride": 1, "padding": 0, "dilation": 1}.items():
        if parameters[name] != (default, default):
            label += f" {name[0]}{_show(*dict.fromkeys(parameters[name]))}"
    label += {"forward": "", "backward_data": " dx", "backward_filter": " dw"}[pass_name]
    fields = {"x": x_shape, "w": w_shape, **parameters}
    return Problem(op, operands, parameters | extra, fields, label, layer.where, sizes["count"])


def _matmul(layer: Layer, pass_name: str, settings: Settings) -> Problem:
    if settings.batch is not None:
        raise WorkloadError("--batch is for convolutions; a matmul table has its own batch column")
    sizes = layer.sizes
    m, n, k, trans_a, trans_b = (sizes[name] for name in ["m", "n", "k", "trans_a", "trans_b"])
    # The gradient of a is dc b', and that of b is a' dc.
    m, n, k, trans_a, trans_b = {
        "forward": (m, n, k, trans_a, trans_b),
        "backward_data": (m, k, n, 0, 1 - trans_b),
        "backward_filter": (k, n, m, 1 - trans_a, 0),
    }[pass_name]

    def operand(rows: int, columns: int, transposed: int, constant: bool) -> Operand:
        if sizes["batch"] == 1:
            return Operand((rows, columns), (1, 0) if transposed else (0, 1), constant)
        order = (0, 2, 1) if transposed else (0, 1, 2)
        return Operand((sizes["batch"], rows, columns), order, constant)

    a = operand(m, k, trans_a, False)
    b = operand(k, n, trans_b, settings.constant and pass_name != "backward_filter")
    label = f"{_show(*a.shape)}{'T' * trans_a} @ {_show(*b.shape)}{'T' * trans_b}"
    fields = {"a": a.shape, "b": b.shape, "trans_a": bool(trans_a), "trans_b": bool(trans_b)}
    bias = _bias(n, settings) if pass_name == "forward" else ()
    return Problem("matmul", (a, b, *bias), {}, fields, label, layer.where, sizes["count"])

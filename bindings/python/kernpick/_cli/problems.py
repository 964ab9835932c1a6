"""Turns a workload's entries into the calls that `tune` explains."""

import dataclasses
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

import kernpick as kp
from kernpick._workloads import Workload, WorkloadError, strides
from kernpick._workloads.shapes import Attention, Conv, Product, show
from kernpick._workloads.strides import Shape
from kernpick._workloads.workload import Entry, UnsupportedError, Uses

from .settings import Settings

_MOST_ELEMENTS = 2**48
_TRANSPOSED_PASS = {"forward": "backward_data", "backward_data": "forward"}


@dataclass(frozen=True)
class Operand:
    shape: Shape
    order: Shape  # Its dimensions, outermost in memory first.
    constant: bool = False
    # If it has gaps, the sizes of the array that it is a slice of, as strides.enclosing gives them.
    enclosing: Shape = ()

    def make(self, dtype: str, device: str) -> Any:
        """Races use buffers of their own, so on the CPU these pages are mostly never touched."""
        stored = "float16" if dtype == "bfloat16" else dtype
        sizes = [self.shape[axis] for axis in self.order]
        array: Any = np.zeros(self.enclosing or sizes, stored)
        if stored != dtype or device != "cpu":
            array = kp.tensor(array, dtype, device)
        if self.enclosing:
            array = array[(*map(slice, sizes), 0)]
        array = array.transpose(np.argsort(self.order).tolist())
        if array.shape != self.shape:
            is_ours = isinstance(array, kp.Tensor)
            array = (
                array.broadcast_to(self.shape) if is_ours else np.broadcast_to(array, self.shape)
            )
        return kp.constant(array) if self.constant else array


@dataclass(frozen=True)
class Problem:
    op: str
    operands: tuple[Operand, ...]
    arguments: dict[str, Any]
    fields: dict[str, Any]  # For --json.
    label: str
    flops: float
    uses: Uses

    def explain(self, device: str) -> kp.Explanation:
        try:
            operands = [operand.make(self.fields["dtype"], device) for operand in self.operands]
        except MemoryError:
            raise kp.Error("the operands do not fit in memory") from None
        return kp.explain(getattr(kp, self.op), *operands, **self.arguments)


def problems_of(workload: Workload, settings: Settings) -> list[Problem]:
    """Checks every entry before any is tuned. Equal problems are merged."""
    merged: dict[str, Problem] = {}
    for entry, uses in settings.applied_to(workload):
        passes = entry.passes
        if isinstance(entry.shapes, Attention):  # One call gives all its gradients.
            passes = tuple(dict.fromkeys(name.partition("_")[0] for name in passes))
        for pass_name in passes:
            try:
                problem = _problem(entry, pass_name, settings.constant, uses.where)
            except UnsupportedError as cause:
                workload.doubt(f"left out: {cause}", uses.where, uses.count)
                continue
            except ValueError as error:
                raise WorkloadError(f"{uses.where}: {error}") from None
            first = merged.setdefault(repr((problem.op, problem.fields)), problem)
            first.uses.add(uses.count, *uses.names)
    return list(merged.values())


def _padding_field(pairs: Sequence[tuple[int, int]]) -> list[int | tuple[int, int]]:
    """As kp.conv takes it: for each dimension one number, or two if they differ."""
    return [before if before == after else (before, after) for before, after in pairs]


def _problem(entry: Entry, pass_name: str, constant: bool, where: str) -> Problem:
    shapes = entry.shapes
    bias = entry.bias and pass_name == "forward"
    constant = constant and pass_name != "backward_filter"
    if isinstance(shapes, Attention):
        problem, bias = _attention(shapes, pass_name != "forward", entry.layout, where), False
    elif isinstance(shapes, Product):
        product = shapes if pass_name == "forward" else shapes.gradient(pass_name)
        problem = _matmul(product, bias, constant, where)
    else:
        if shapes.is_transposed:
            pass_name, bias = _TRANSPOSED_PASS.get(pass_name, pass_name), False
        problem = _conv(shapes, pass_name, entry.layout, bias, constant, where)
    words = [problem.label, *[entry.dtype] * (entry.dtype != "float32"), *["bias"] * bias]
    fields = problem.fields | {"dtype": entry.dtype, "bias": bias}
    return dataclasses.replace(problem, label=" ".join(words), fields=fields)


def _check_sizes(*shapes: Shape) -> None:
    if any(math.prod(shape) > _MOST_ELEMENTS for shape in shapes):
        raise ValueError("an operand has over 2^48 elements")


def _conv(
    conv: Conv, pass_name: str, layout: str, bias: bool, constant: bool, where: str
) -> Problem:
    axes = conv.axes
    x_shape = (conv.batch, conv.c_in, *(axis.size for axis in axes))
    w_shape = (conv.c_out, conv.c_in // conv.groups, *(axis.kernel for axis in axes))
    y_shape = (conv.batch, conv.c_out, *(max(axis.outputs, 0) for axis in axes))
    _check_sizes(x_shape, w_shape, y_shape)
    parameters: dict[str, Any] = {
        "stride": [axis.stride for axis in axes],
        "padding": _padding_field([(axis.before, axis.after) for axis in axes]),
        "dilation": [axis.dilation for axis in axes],
        "groups": conv.groups,
    }
    # An empty batch has its shapes checked, and nothing else.
    no_images, any_filter = (np.broadcast_to(0.0, s) for s in [(0, *x_shape[1:]), w_shape])
    kp.conv(no_images, any_filter, **parameters)

    spatial = range(2, len(x_shape))
    order = (0, *spatial, 1) if layout == "nhwc" else (0, 1, *spatial)
    x, w, y = Operand(x_shape, order), Operand(w_shape, order, constant), Operand(y_shape, order)
    op, operands, extra, mark = {
        "forward": ("conv", (x, w, *[Operand((conv.c_out,), (0,))] * bias), {}, ""),
        "backward_data": ("conv_backward_data", (y, w), {"x_shape": x_shape}, " dx"),
        "backward_filter": ("conv_backward_filter", (x, y), {"w_shape": w_shape}, " dw"),
    }[pass_name]
    label = f"{show(x_shape)} * {show(w_shape)}"
    for name, default in {"stride": 1, "padding": 0, "dilation": 1}.items():
        values = [v if isinstance(v, int) else "{}+{}".format(*v) for v in parameters[name]]
        if set(values) != {default}:
            label += f" {name[0]}{show(values if len(set(values)) > 1 else values[:1])}"
    label += mark + " nhwc" * (layout == "nhwc")
    fields = {"x": x_shape, "w": w_shape, **parameters, "layout": layout}
    flops = 2.0 * math.prod(y_shape) * math.prod(w_shape[1:])
    return Problem(op, operands, parameters | extra, fields, label, flops, Uses(where))


def _attention(sizes: Attention, is_backward: bool, layout: str, where: str) -> Problem:
    """With nhwc, the heads are slices of a projection's rows."""
    of_queries = sizes.batch, sizes.heads, sizes.queries
    of_keys = sizes.batch, sizes.key_heads, sizes.keys
    q, k, v = (*of_queries, sizes.size), (*of_keys, sizes.size), (*of_keys, sizes.value_size)
    shapes = [*[(*of_queries, sizes.value_size)] * is_backward, q, k, v]
    _check_sizes(*shapes)
    order = (0, 2, 1, 3) if layout == "nhwc" else (0, 1, 2, 3)
    operands = tuple(Operand(shape, order) for shape in shapes)
    label = f"{show(q)} on {show(k)}" + f" of {sizes.value_size}" * (k != v)
    label += " causal" * sizes.causal + " backward" * is_backward + " nhwc" * (layout == "nhwc")
    fields = {"q": q, "k": k, "v": v, "causal": sizes.causal, "layout": layout}
    seen = min(sizes.queries, sizes.keys)
    pairs = (
        sizes.queries * seen - seen * (seen - 1) / 2 if sizes.causal else sizes.queries * sizes.keys
    )
    terms = 4 * sizes.size + 3 * sizes.value_size if is_backward else sizes.size + sizes.value_size
    op, flops = "attention" + "_backward" * is_backward, 2.0 * math.prod(q[:2]) * pairs * terms
    return Problem(op, operands, {"causal": sizes.causal}, fields, label, flops, Uses(where))


def _matmul(product: Product, bias: bool, constant: bool, where: str) -> Problem:
    _check_sizes(product.a, product.b, product.c)
    a, a_label = _matrix(product.a, product.trans_a, product.a_strides, False)
    b, b_label = _matrix(product.b, product.trans_b, product.b_strides, constant)
    operands = (a, b, *[Operand(product.b[-1:], (0,))] * bias)
    fields = {name: value for name, value in dataclasses.asdict(product).items() if value != ()}
    flops = 2.0 * math.prod(product.c) * product.a[-1]
    return Problem("matmul", operands, {}, fields, f"{a_label} @ {b_label}", flops, Uses(where))


def _matrix(shape: Shape, is_transposed: bool, steps: Shape, constant: bool) -> tuple[Operand, str]:
    """The operand, and its label."""
    label = show(shape) + "T" * is_transposed
    if not steps:
        return Operand(shape, strides.matrix_order(len(shape), is_transposed), constant), label
    found = strides.enclosing(steps, shape)
    if found is None:
        raise UnsupportedError("an operand's strides are not those of a slice of a dense array")
    order, sizes = found
    _check_sizes(sizes)
    return Operand(shape, order, constant, sizes), f"{label}({','.join(map(str, steps))})"

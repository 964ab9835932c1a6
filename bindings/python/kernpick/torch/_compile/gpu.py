"""On a GPU there are no stretches. Each tuned call is a node, which goes through the adapter's
hook with its epilogue, so PyTorch's kernel is a candidate, and its allocator and stream are used.
"""

import functools
import operator
from collections.abc import Callable
from typing import Any

import torch
from torch.fx import Node

from kernpick.torch import _bridge
from kernpick.torch._adapter import get_adapter

from . import layouts, views
from .nodes import aten, is_on_gpu, is_plain, value_of
from .sizes import Sizes, as_number
from .steps import Step, Value


class Calls:
    """Adds the nodes that compute steps. `made` gives the new graph's node for an old one."""

    def __init__(self, graph: Any, sizes: Sizes, made: Callable[[Any], Any]) -> None:
        self._graph = graph
        self._sizes = sizes
        self._made = made
        self._folds: dict[Any, Any] = {}

    def add(self, value: Value | None, device: Any) -> Any:
        if not isinstance(value, Step):
            return value and self._made(value)
        first = self.add(value.inputs[0], device)
        numbers = [[self._sizes.compute(as_number(n)) for n in row] for row in value.numbers]
        if value.kind in ("reshape", "permute"):
            return self._graph.call_function(getattr(aten, value.kind).default, (first, *numbers))
        second, bias, residual, *norm = [*value.inputs[1:], *[None] * 6][:7]
        scale = shift = None
        if any(norm):
            (scale, shift), bias = self._fold([bias, *norm], value.reals[0], device), None
        operands = (first, self.add(second, device), self.add(bias, device))
        epilogue = (scale, shift, self.add(residual, device), value.activation)
        if value.kind == "product":
            return self._graph.call_function(product, (device.type, *operands, epilogue))
        stride, padding, _, dilation, (groups,) = numbers
        geometry = (stride, padding, dilation, False, [0] * len(stride), groups)
        arguments = (device.type, *operands, geometry, value.channels_last, epilogue)
        return self._graph.call_function(convolution, arguments)

    def redirect(self, node: Any, copy: Any) -> None:
        """Has a convolution that is no step, such as a gradient, selected too."""
        if node.target in layouts.CONVOLUTIONS and is_on_gpu(node.args[0]) and not node.kwargs:
            name = node.target.overloadpacket.__name__
            copy.target, copy.args = bare, (name, value_of(node.args[0]).device.type, *copy.args)

    def _fold(self, parts: list[Value | None], epsilon: float, device: Any) -> list[Any]:
        """Norms of the graph's inputs are folded together, which takes a few launches in all."""
        given = [part and _input_under(part, device) for part in parts]
        are_inputs = all(not part or node for part, node in zip(parts, given, strict=True))
        group = (epsilon, device, *map(bool, parts)) if are_inputs else object()
        row = tuple(self.add(part, device) for part in (given if are_inputs else parts))
        if group not in self._folds:
            self._folds[group] = self._graph.call_function(fold, (epsilon,))
        folds = self._folds[group]
        folds.args = (*folds.args, row)
        first = 2 * (len(folds.args) - 2)
        return [self._graph.call_function(operator.getitem, (folds, first + i)) for i in (0, 1)]


def _input_under(value: Value, device: Any) -> Node | None:
    """The graph's input of which a vector is a reshaped or a rounded copy."""
    node = _unshaped(views.base_of(value) if isinstance(value, Step) else value)
    if node.target is aten._to_copy.default:  # As autocast makes.
        node = _unshaped(node.args[0])
    is_input = node.op == "placeholder" and is_plain(node)
    return node if is_input and value_of(node).device == device else None


def _unshaped(node: Any) -> Any:
    return _unshaped(node.args[0]) if node.target in views.RESHAPES else node


def fold(epsilon: float, *norms: tuple[Any, ...]) -> list[Any]:
    """Each norm's scale and then its shift, from its bias, gain, offset, mean and variance."""
    sizes = [next(part for part in norm if part is not None).numel() for norm in norms]
    bias, gain, offset, mean, variance = map(_joined, zip(*norms, strict=True))
    scale = gain if variance is None else (variance + epsilon).rsqrt()
    if gain is not None and variance is not None:
        scale = scale * gain
    shift = torch.zeros_like(scale)
    if mean is not None:  # A gain alone follows no bias.
        shift = (-mean if bias is None else bias - mean) * scale
    shift = shift if offset is None else shift + offset
    pairs = zip(scale.split(sizes), shift.split(sizes), strict=True)
    return [vector for pair in pairs for vector in pair]


def _joined(vectors: tuple[Any, ...]) -> Any:
    if vectors[0] is None:
        return None
    return torch.cat([one if one.dim() == 1 else one.flatten() for one in vectors]).float()


@functools.cache
def _hook(op: str, device: str) -> tuple[Any, Any]:
    own = _bridge.own_kernel(op, device)
    return get_adapter().hook(op, own).run_fused, _bridge.keys_of(device)


def convolution(
    device: str, x: Any, w: Any, bias: Any, geometry: Any, channels_last: bool, epilogue: Any
) -> Any:
    run, keys = _hook("convolution", device)
    if channels_last and x.dim() == 4:
        x = x.contiguous(memory_format=torch.channels_last)
    return run((keys, x, w, bias, *geometry), *epilogue, 1)


def product(device: str, a: Any, b: Any, bias: Any, epilogue: Any) -> Any:
    if a.dim() > b.dim():
        scale, shift, residual, activation = epilogue
        flat = (scale, shift, None if residual is None else residual.flatten(0, -2), activation)
        return product(device, a.flatten(0, -2), b, bias, flat).view(*a.shape[:-1], -1)
    op = [["mm", "addmm"], ["bmm", "baddbmm"]][b.dim() - 2][bias is not None]
    run, keys = _hook(op, device)
    return run((keys, a, b) if bias is None else (keys, bias, a, b), *epilogue, -1)


def bare(op: str, device: str, *arguments: Any) -> Any:
    run, keys = _hook(op, device)
    return run((keys, *arguments), None, None, None, "", 0)

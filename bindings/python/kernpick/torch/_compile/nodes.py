"""Questions about the nodes of a traced ATen graph."""

import functools
import operator
from types import SimpleNamespace
from typing import Any

import torch
from torch.fx import Node
from torch.fx.experimental.symbolic_shapes import (
    guard_or_false,
    optimization_hint,
    statically_known_true,
    sym_eq,
)

from kernpick import devices

aten = torch.ops.aten
GPU_TYPES = ("cuda",)
_FLOATS = (torch.float32, torch.float16, torch.bfloat16, torch.float64)


def value_of(node: Any) -> Any:
    """What tracing gave for a node: a fake tensor, a symbolic number, or several."""
    return node.meta.get("val") if isinstance(node, Node) else node


def shape_of(node: Any) -> list[Any]:
    return list(value_of(node).shape)


def elements_of(node: Any) -> int:
    """In the input that was traced. 0 if it is no tensor."""
    value = value_of(node)
    return optimization_hint(value.numel()) if isinstance(value, torch.Tensor) else 0


def is_same(first: Any, second: Any) -> bool:
    """Of two sizes or lists of them, for every input that the graph may be given."""
    return bool(statically_known_true(sym_eq(first, second)))


@functools.cache
def _is_served(device: Any) -> bool:
    # ROCm's devices are called CUDA too.
    is_nvidias = device.type == "cuda" and torch.version.cuda is not None
    return bool(device.type == "cpu" or (is_nvidias and str(device) in devices()))


def is_on_gpu(node: Any) -> bool:
    return is_plain(node) and value_of(node).device.type in GPU_TYPES


def is_plain(node: Any) -> bool:
    """Whether it is a floating tensor on a device of kernpick's, with strides and elements."""
    value = value_of(node)
    return (
        isinstance(value, torch.Tensor)
        and _is_served(value.device)
        and value.layout == torch.strided
        and value.dtype in _FLOATS
        and not (value.is_nested or value.is_neg() or value._is_zerotensor())
        and all(guard_or_false(size > 0) for size in value.shape)
    )


def is_narrow(*nodes: Any) -> bool:
    """Whether those that are not None are plain, and have 32 bits or fewer."""
    return all(is_plain(n) and value_of(n).dtype != torch.float64 for n in nodes if n is not None)


def is_float32(*nodes: Any) -> bool:
    """Of those that are not None."""
    return all(is_plain(n) and value_of(n).dtype == torch.float32 for n in nodes if n is not None)


def is_channels_last(node: Any) -> bool:
    value = value_of(node)
    return bool(value.dim() > 2 and is_same(value.stride(1), 1) and not is_same(value.size(1), 1))


def arguments_of(node: Any) -> Any:
    """An ATen call's arguments by name, with their defaults. `self` is called `input`."""
    named = {}
    for i, parameter in enumerate(node.target._schema.arguments):
        given = node.kwargs.get(parameter.name, parameter.default_value)
        name = "input" if parameter.name == "self" else parameter.name
        named[name] = node.args[i] if i < len(node.args) else given
    return SimpleNamespace(**named)


def has_fixed_numbers(node: Any) -> bool:
    """Whether all its arguments but tensors were known when it was traced."""
    return all(isinstance(value_of(n), torch.Tensor) for n in node.all_input_nodes)


def items_of(node: Any) -> dict[int, Any]:
    """Those of a call's several results that are used."""
    return {user.args[1]: user for user in node.users if user.target is operator.getitem}


def is_view(node: Any) -> bool:
    if node.target is operator.getitem:
        return is_view(node.args[0])
    return node.target is aten._unsafe_view.default or getattr(node.target, "is_view", False)

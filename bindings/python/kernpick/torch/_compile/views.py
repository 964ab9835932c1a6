"""Views cost nothing, so each stretch makes the ones that it needs itself."""

import operator
from typing import Any

from .nodes import arguments_of, aten, is_plain, shape_of, value_of
from .steps import Step, permuted, reshaped

STRICT_RESHAPES = (aten.view.default, aten._unsafe_view.default)
RESHAPES = (
    *STRICT_RESHAPES,
    aten.unsqueeze.default,
    aten.squeeze.default,
    aten.squeeze.dim,
    aten.squeeze.dims,
    # Nothing in a functional graph can tell these from their operands.
    aten.alias.default,
    aten.detach.default,
    aten.clone.default,
)
SPLITS = (aten.split.Tensor, aten.split_with_sizes.default, aten.unbind.int)


def axes_of(node: Any) -> list[int] | None:
    """If the node reorders dimensions, their new order."""
    if node.target not in (aten.t.default, aten.transpose.int, aten.permute.default):
        return None
    axes = list(range(value_of(node).dim()))
    if node.target is aten.permute.default:
        return [axes[axis] for axis in node.args[1]]
    if len(axes) > 1:
        first, second = node.args[1:] or (0, 1)
        axes[first], axes[second] = axes[second], axes[first]
    return axes


def as_step(node: Any) -> Step | None:
    """A view whose elements do not depend on its operand's strides, as a step."""
    if node.op != "call_function" or not is_plain(node):
        return None
    shape = shape_of(node)
    if node.target is operator.getitem:
        return _part(node.args[0], node.args[1], shape) if node.args[0].target in SPLITS else None
    if not node.args or not is_plain(node.args[0]):
        return None
    if node.target in RESHAPES:
        return reshaped(node.args[0], shape)
    if (axes := axes_of(node)) is not None:
        return permuted(node.args[0], axes)
    if node.target is aten.expand.default:
        return Step("expand", [node.args[0]], [shape])
    if node.target is aten.slice.Tensor:
        a = arguments_of(node)
        start = 0 if a.start is None else value_of(a.start)
        return _narrowed(a.input, a.dim, start, shape[a.dim], value_of(a.step))
    if node.target is aten.select.int:
        a = arguments_of(node)
        return reshaped(_narrowed(a.input, a.dim, value_of(a.index), 1), shape)
    return None


def base_of(view: Step) -> Any:
    base = view.inputs[0]
    return base_of(base) if isinstance(base, Step) else base


def _narrowed(node: Any, axis: int, start: Any, length: Any, step: Any = 1) -> Step:
    return Step("narrow", [node], [[axis % value_of(node).dim(), start, length, step]])


def _part(split: Any, index: int, shape: list[Any]) -> Step:
    a = arguments_of(split)
    if split.target is aten.unbind.int:
        return reshaped(_narrowed(a.input, a.dim, index, 1), shape)
    start = sum(part.shape[a.dim] for part in value_of(split)[:index])
    return _narrowed(a.input, a.dim, start, shape[a.dim])

"""Finds the nodes after a call that can run as its epilogue."""

import copy
import math
from collections.abc import Callable, Sequence
from typing import Any

from torch.fx import Node

from . import views
from .nodes import (
    arguments_of,
    aten,
    has_fixed_numbers,
    is_narrow,
    is_plain,
    is_same,
    items_of,
    shape_of,
    value_of,
)
from .steps import Plan, Step, Value, permuted, reshaped

FIXED_NORM = aten._native_batch_norm_legit_no_training.default
ACTIVATIONS = {
    getattr(aten, name).default: name
    for name in ["relu", "silu", "hardswish", "hardsigmoid", "sigmoid", "tanh"]
}
# In the order in which they act.
BIAS, GAIN, OFFSET, RESIDUAL, ACTIVATION, END = range(6)


def activation_of(node: Any) -> str:
    """Its name in kernpick, or "" if the node is no activation."""
    if not has_fixed_numbers(node):
        return ""
    if node.target is aten.gelu.default:
        return "gelu_tanh" if arguments_of(node).approximate == "tanh" else "gelu"
    if node.target is aten.hardtanh.default:
        a = arguments_of(node)
        return "relu6" if (a.min_val, a.max_val) == (0, 6) else ""
    if node.target is aten.leaky_relu.default:
        slope = float(arguments_of(node).negative_slope)
        return f"leaky_relu:{slope!r}" if math.isfinite(slope) else ""
    return ACTIVATIONS.get(node.target, "")


class Epilogue:
    """Follows `start` for as long as each node is the only user of the one before."""

    def __init__(self, start: Any, axis: int, stage: int = BIAS, bias: Value | None = None) -> None:
        self.end = start
        self.covered: list[Any] = []
        self.bias = bias
        self.residual: Value | None = None
        self.norm: list[Value | None] = [None] * 4  # Gain, offset, mean and variance.
        self.epsilon = 0.0
        self.activation = ""
        # The end is the call's result in this shape, with its dimensions in this order.
        self.shape = shape_of(start)
        self._order = list(range(len(self.shape)))
        self._axis = axis % len(self.shape) if self.shape else 0
        self._stage = stage if bias is None else max(stage, GAIN)

    def extended(self, is_free: Callable[[Any], bool], through_views: bool = False) -> "Epilogue":
        longest = trial = self
        while len(trial.end.users) == 1 and is_free(user := next(iter(trial.end.users))):
            trial = copy.copy(trial)
            trial.covered = [*trial.covered, user]
            if trial.take(user):
                longest = trial
            elif not (trial._pass(user) if through_views else user.target is aten.clone.default):
                break
            else:
                trial.end = user
        return longest

    def plan(self, kind: str, operands: Sequence[Value | None], **rest: Any) -> Plan:
        step = self.step(kind, operands, **rest)
        is_in_order = self._order == sorted(self._order)
        return Plan({self.end: step if is_in_order else permuted(step, self._order)}, self.covered)

    def step(self, kind: str, operands: Sequence[Value | None], **rest: Any) -> Step:
        residual = self.residual
        if residual is not None and not _has_shape(residual, self.shape):
            residual = reshaped(residual, self.shape)
        inputs = [*operands, self.bias, residual, *self.norm]
        rest.setdefault("reals", [self.epsilon])
        return Step(kind, inputs, activation=self.activation, **rest)

    def take(self, node: Any) -> bool:
        """Makes a user of the end part of the epilogue, if it can be."""
        if node.target is FIXED_NORM:
            return self._take_norm(node)
        if not is_plain(node) or value_of(node).dtype != value_of(self.end).dtype:
            return False
        if not is_same(shape_of(node), shape_of(self.end)):
            return False
        if self._stage <= ACTIVATION and (name := activation_of(node)):
            self.activation, self._stage = name, END
        elif not self._take_arithmetic(node):
            return False
        self.end = node
        return True

    def _take_norm(self, node: Any) -> bool:
        a, items = arguments_of(node), items_of(node)
        parts = [a.weight, a.bias, a.running_mean, a.running_var]
        if self._stage > GAIN or a.input is not self.end or self._order[1] != self._axis:
            return False
        if set(items) != {0} or not has_fixed_numbers(node) or not is_narrow(a.input, *parts):
            return False
        self.norm, self.epsilon, self._stage = parts, a.eps, RESIDUAL
        self.end = items[0]
        self.covered = [*self.covered, self.end]
        return True

    def _take_arithmetic(self, node: Any) -> bool:
        if node.target not in (aten.add.Tensor, aten.mul.Tensor) or node.kwargs:
            return False
        other = node.args[node.args[0] is self.end]
        if other is self.end or not isinstance(other, Node) or not is_plain(other):
            return False
        given, made = value_of(other), value_of(node)
        if (given.dtype, given.device) != (made.dtype, made.device):
            return False
        adds, vector = node.target is aten.add.Tensor, self._per_channel(other)
        if vector and adds and self._stage == BIAS:
            self.bias, self._stage = vector, GAIN
        # Folded into a bias, an infinite gain would make a NaN.
        elif vector and not adds and self._stage <= GAIN and not self.bias and is_narrow(node):
            self.norm, self._stage = [vector, None, None, None], OFFSET
        elif vector and adds and self._stage == OFFSET:
            self.norm, self._stage = [self.norm[0], vector, None, None], RESIDUAL
        elif adds and self._stage <= RESIDUAL and _has_as_many(other, node):
            self.residual, self._stage = other, ACTIVATION
            if self._order != sorted(self._order):
                back = [self._order.index(axis) for axis in range(len(self._order))]
                self.residual = permuted(reshaped(other, shape_of(node)), back)
        else:
            return False
        return True

    def _per_channel(self, node: Any) -> Step | None:
        if not self.shape:
            return None
        channels = self.shape[self._axis]
        wanted = [channels if axis == self._axis else 1 for axis in self._order]
        shape = shape_of(node)
        is_vector = is_same([1] * (len(wanted) - len(shape)) + shape, wanted)
        return reshaped(node, [channels]) if is_vector else None

    def _pass(self, view: Any) -> bool:
        """For a product, whose rows may be given any shape."""
        if (axes := views.axes_of(view)) is not None:
            self._order = [self._order[axis] for axis in axes]
            return True
        if view.target not in views.RESHAPES or not is_plain(view):
            return False
        shape = shape_of(view)
        if is_same(shape, shape_of(self.end)):
            return True
        if len(shape) < 2 or self._order != sorted(self._order):
            return False
        if not is_same(shape[-1], self.shape[-1]):
            return False
        self.shape, self._order, self._axis = shape, list(range(len(shape))), len(shape) - 1
        return True


def _has_shape(value: Value, shape: list[Any]) -> bool:
    return isinstance(value, Node) and is_same(shape_of(value), shape)


def _has_as_many(first: Any, second: Any) -> bool:
    return is_same(value_of(first).numel(), value_of(second).numel())

"""Computes any traced size from the graph's inputs, so that none needs a tensor of a stretch's."""

from collections.abc import Callable
from typing import Any

import torch
from torch.fx.experimental.symbolic_shapes import SYMPY_INTERP
from torch.utils._pytree import tree_leaves
from torch.utils._sympy.printers import PythonPrinter

from .nodes import aten, value_of


def as_number(size: Any) -> Any:
    """An integer, or else a symbolic expression."""
    if not isinstance(size, torch.SymInt):
        return size
    return int(size.node.expr) if size.node.expr.is_number else size.node.expr


def _function_of(size: Any, symbols: list[Any]) -> Callable[..., int]:
    """As PyTorch's own guards do it. The text is of symbols and numbers alone."""
    text = f"lambda {', '.join(map(str, symbols))}: {PythonPrinter().doprint(size)}"
    function = eval(text, dict(SYMPY_INTERP))

    def kernpick_size(*known: int) -> int:
        return int(function(*known))

    return kernpick_size


class Sizes:
    def __init__(self, graph: Any) -> None:
        self._graph = graph
        self._sources: dict[Any, tuple[Any, int | None]] = {}
        self._nodes: dict[Any, Any] = {}

    def add_input(self, placeholder: Any) -> None:
        value = value_of(placeholder)
        if isinstance(value, torch.SymInt):
            self._sources[value.node.expr] = (placeholder, None)
        elif isinstance(value, torch.Tensor) and not value.is_nested:
            for axis, size in enumerate(value.shape):
                self._sources.setdefault(as_number(size), (placeholder, axis))

    def knows(self, value: Any) -> bool:
        """Of a size, a tensor's sizes and strides, or several of those."""
        for leaf in tree_leaves(value):
            is_strided = isinstance(leaf, torch.Tensor) and leaf.layout == torch.strided
            for size in [*leaf.shape, *leaf.stride()] if is_strided else [leaf]:
                symbols = size.node.expr.free_symbols if isinstance(size, torch.SymInt) else ()
                if not all(symbol in self._sources for symbol in symbols):
                    return False
        return True

    def compute(self, number: Any) -> Any:
        """Adds the nodes that give one of as_number's results."""
        if isinstance(number, int):
            return number
        if number not in self._nodes and number in self._sources:
            source, axis = self._sources[number]
            read = (
                source
                if axis is None
                else self._graph.call_function(aten.sym_size.int, (source, axis))
            )
            self._nodes[number] = read
        if number not in self._nodes:
            symbols = sorted(number.free_symbols, key=str)
            known = tuple(map(self.compute, symbols))
            self._nodes[number] = self._graph.call_function(_function_of(number, symbols), known)
        return self._nodes[number]

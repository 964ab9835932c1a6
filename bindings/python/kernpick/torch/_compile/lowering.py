"""Rewrites a graph as calls of stretches, with PyTorch's own nodes between them.

A stretch lays its values out as it likes, and they stay so through the nodes that are tolerant of
any strides. Such a value is *loose*. Every other node, and the caller, get the traced strides.
"""

import operator
from collections.abc import Callable
from typing import Any

import torch
from torch.fx import Graph, GraphModule, map_arg
from torch.fx.graph import _BoxedCodeGen

from . import gpu, layouts, patterns, rewrites, views
from .nodes import aten, is_on_gpu, is_view, value_of
from .sizes import Sizes, as_number
from .steps import Plan, Step
from .stretch import Stretch


def for_inference(module: Any, _example_inputs: Any) -> Callable[..., Any]:
    rewrites.simplify(module.graph)
    rewrites.join_gelus(module.graph)
    channels_last = layouts.gains_from_channels_last(module.graph)
    return _Lowering(module, channels_last, is_training=False).run()


def for_training(module: Any, _example_inputs: Any) -> Callable[..., Any]:
    return _Lowering(module, module.meta.get(rewrites.CHANNELS_LAST, False), is_training=True).run()


def with_strides(tensor: Any, strides: list[int]) -> Any:
    if list(tensor.stride()) == strides:
        return tensor
    return tensor.new_empty_strided(tensor.shape, strides).copy_(tensor)


class _Lowering:
    def __init__(self, module: Any, channels_last: bool, is_training: bool) -> None:
        self._module = module
        self._graph = Graph()
        self._sizes = Sizes(self._graph)
        order = {node: i for i, node in enumerate(module.graph.nodes)}
        self._context = patterns.Context(channels_last, is_training, self._is_free, order)
        # A view that is made late would see a write that was traced after it.
        self._is_functional = not any(map(_writes, module.graph.nodes))
        self._views: dict[Any, Step] = {}
        self._covered: set[Any] = set()
        self._due: dict[Any, Plan] = {}
        self._on_gpu = gpu.Calls(self._graph, self._sizes, self._made)
        self._open = Stretch(self._views.get)
        self._calls: dict[Stretch, Any] = {}  # Those that are closed.
        self._stretch_of: dict[Any, Stretch] = {}
        self._loose: set[Any] = set()
        self._as_made: dict[Any, Any] = {}
        self._as_traced: dict[Any, Any] = {}

    def run(self) -> Callable[..., Any]:
        for node in self._module.graph.nodes:
            self._visit(node)
        for stretch in self._calls:
            stretch.finish(packs_weights=not self._context.is_training)
        # So each input is released after its last use.
        self._graph.set_codegen(_BoxedCodeGen())
        module = GraphModule(self._module, self._graph)

        def run(inputs: list[Any]) -> Any:
            return module.forward(inputs)

        run._boxed_call = True  # type: ignore[attr-defined]
        return run

    def _visit(self, node: Any) -> None:
        if node.op == "placeholder":
            self._as_made[node] = self._graph.node_copy(node)
            self._sizes.add_input(self._as_made[node])
            if node.meta.get(rewrites.MAY_BE_LOOSE):
                self._loose.add(node)
        elif node.op == "output":
            self._graph.output(map_arg(node.args[0], self._returned))
        elif node in self._covered or self._plan(node):
            self._add(self._due.pop(node, Plan({})))
        elif not self._defer(node):
            self._leave_to_pytorch(node)

    def _is_free(self, node: Any) -> bool:
        is_call = node.op == "call_function" and node not in self._covered
        return is_call and self._sizes.knows([value_of(n) for n in (node, *node.all_input_nodes)])

    def _plan(self, node: Any) -> bool:
        pattern = patterns.TUNED.get(node.target)
        operands = node.all_input_nodes
        if not self._loose.isdisjoint(operands) and not any(map(is_on_gpu, operands)):
            pattern = pattern or patterns.BETWEEN.get(node.target)
        if pattern is None or not self._is_functional or not self._is_free(node):
            return False
        if (plan := pattern(node, self._context)) is None:
            return False
        covered = [node, *plan.covered]
        self._covered.update(covered)
        self._due[max(covered, key=self._context.order.__getitem__)] = plan
        return True

    def _add(self, plan: Plan) -> None:
        for node, value in plan.values.items():
            if is_on_gpu(node):
                self._as_made[node] = self._on_gpu.add(value, value_of(node).device)
            else:
                self._open.add(node, value)
                self._stretch_of[node] = self._open
            self._loose.add(node)

    def _defer(self, node: Any) -> bool:
        """Views and sizes are made where they are used."""
        if not self._is_functional or not self._is_free(node):
            return False
        if node.target is aten.sym_size.int:
            self._as_made[node] = self._sizes.compute(as_number(value_of(node)))
            return True
        if node.target in views.SPLITS and all(map(views.as_step, node.users)):
            base = node.args[0]
        elif view := views.as_step(node):
            self._views[node], base = view, views.base_of(view)
        else:
            return False
        if base in self._loose:
            self._loose.add(node)
        return True

    def _leave_to_pytorch(self, node: Any) -> None:
        is_item = node.target is operator.getitem
        if is_item and node.args[0] in self._covered:  # A gradient that was not asked for.
            self._as_made[node] = None
            return
        is_tolerant = is_item or (layouts.is_tolerant(node) and self._is_free(node))
        if is_tolerant and any(operand in self._loose for operand in node.all_input_nodes):
            self._loose.add(node)
        self._as_made[node] = self._copy(node, self._made if is_tolerant else self._traced)
        self._on_gpu.redirect(node, self._as_made[node])

    def _copy(self, node: Any, operand_of: Callable[[Any], Any]) -> Any:
        operands = {operand: operand_of(operand) for operand in node.all_input_nodes}
        return self._graph.node_copy(node, operands.__getitem__)

    def _returned(self, node: Any) -> Any:
        return self._made(node) if node.meta.get(rewrites.MAY_BE_LOOSE) else self._traced(node)

    def _made(self, node: Any) -> Any:
        """The new graph's node for one of the old one's, with any strides."""
        if node not in self._as_made:
            if node in self._stretch_of:
                self._as_made[node] = self._fetch(node, with_traced_strides=False)
            elif node not in self._loose:
                self._as_made[node] = self._copy(node, self._traced)
            else:
                made = self._as_made[node] = self._copy(node, self._made)
                if made.target in views.STRICT_RESHAPES:
                    made.target = aten.reshape.default
        return self._as_made[node]

    def _traced(self, node: Any) -> Any:
        """The same with the traced strides, and sharing memory as in the model."""
        if node not in self._loose:
            return self._made(node)
        if node not in self._as_traced:
            if node in self._stretch_of:
                traced = self._fetch(node, with_traced_strides=True)
            elif is_view(node):
                traced = self._copy(node, self._traced)
            elif isinstance(value_of(node), torch.Tensor):
                strides = [self._sizes.compute(as_number(s)) for s in value_of(node).stride()]
                traced = self._graph.call_function(with_strides, (self._made(node), strides))
            else:
                traced = self._made(node)
            self._as_traced[node] = traced
        return self._as_traced[node]

    def _fetch(self, node: Any, with_traced_strides: bool) -> Any:
        stretch = self._stretch_of[node]
        if stretch is self._open:
            self._open = Stretch(self._views.get)
            tensors = tuple(map(self._made, stretch.inputs))
            sizes = tuple(map(self._sizes.compute, stretch.sizes))
            self._calls[stretch] = self._graph.call_function(_caller(stretch), (tensors, sizes))
        index = stretch.deliver(node, with_traced_strides)
        # Taken out at once, or the list would keep all the results alive.
        with self._graph.inserting_after(self._calls[stretch]):
            return self._graph.call_function(operator.getitem, (self._calls[stretch], index))


def _caller(stretch: Stretch) -> Callable[..., Any]:
    def kernpick_stretch(tensors: tuple[Any, ...], sizes: tuple[int, ...]) -> list[Any]:
        return stretch.run(tensors, sizes)

    return kernpick_stretch


def _writes(node: Any) -> bool:
    return isinstance(node.target, torch._ops.OpOverload) and node.target._schema.is_mutable

"""Walks a model's graph, and the graphs inside its nodes, for its layers."""

from collections import ChainMap
from collections.abc import Sequence
from dataclasses import replace

import onnx
from onnx import helper

from ..shapes import Product
from ..workload import UnsupportedError, Workload, WorkloadError
from . import bodies, layers
from .inference import Gap, Inference, Tensor, declared_shape, describe
from .inputs import Declared, Dimensions, batch_of, fixed, named_dimensions
from .protobuf import value_of

Scope = ChainMap[str, Tensor]
_MOST_NODES = 1_000_000  # With each function's counted at each call.


def read(path: str, model: onnx.ModelProto, dimensions: Dimensions) -> Workload:
    graph = model.graph
    stored = {t.name for t in graph.initializer} | {t.values.name for t in graph.sparse_initializer}
    inputs = [value for value in graph.input if value.name not in stored]
    shapes = {v.name: shape for v in inputs if (shape := declared_shape(v.type)) is not None}
    declared = (declared_shape(value.type) for value in [*graph.value_info, *graph.output])
    inner = {size for shape in declared for size in shape or () if isinstance(size, str)}
    try:
        walk = _Walk(path, model, dimensions.resolve(shapes, inner))
    except ValueError as error:
        raise WorkloadError(f"{path}: {error}") from None
    scope = ChainMap({value.name: walk.input(value) for value in inputs})
    try:
        walk.graph(graph, scope, Inference(model))
    except RecursionError:
        raise WorkloadError(f"{path} is damaged: a function calls itself") from None
    workload, batch = walk.workload, batch_of(shapes)
    workload.has_taken_batch = isinstance(batch, str)
    if dimensions.batch and not workload.has_taken_batch:
        _check_batch_can_change(workload, batch, path)
    return workload


def _check_batch_can_change(workload: Workload, batch: int | str | None, path: str) -> None:
    """--batch then replaces each layer's batch size, which is right only if that is the model's."""
    for entry, uses in workload.entries.items():
        if not isinstance(entry.shapes, Product) and entry.shapes.batch != batch:
            raise WorkloadError(
                f"{uses.where}: --batch cannot follow the model's fixed batch size to this layer; "
                "export the model with an open one"
            )
    if any(isinstance(entry.shapes, Product) for entry in workload.entries):
        workload.doubt("the model has a fixed batch size, which its matrix products keep", path)


class _Walk:
    def __init__(self, path: str, model: onnx.ModelProto, sizes: dict[str, int]) -> None:
        self._path, self._sizes = path, sizes
        self._functions = {(f.domain, f.name, f.overload): f for f in model.functions}
        self._nodes = 0
        self.workload = Workload(["ONNX"], unit="node")

    def input(self, value: onnx.ValueInfoProto) -> Tensor:
        shape = declared_shape(value.type)
        if shape is None:
            gap = Gap(f"the input {value.name!r:.100} has no shape", is_fault=True)
            return Tensor(value.type, gap=gap)
        return Tensor(self._sized(value.type, named_dimensions(value.name, shape)))

    def graph(self, graph: onnx.GraphProto, scope: Scope, inference: Inference) -> list[Tensor]:
        """Adds its layers to the workload, and gives its outputs."""
        self._nodes += len(graph.node)
        if self._nodes > _MOST_NODES:
            raise WorkloadError(f"{self._path} is over the limit of {_MOST_NODES} nodes")
        for stored in graph.initializer:
            scope[stored.name] = self._stored(stored)
        for sparse in graph.sparse_initializer:
            kind = helper.make_tensor_type_proto(sparse.values.data_type, sparse.dims)
            scope[sparse.values.name] = Tensor(kind)
        declared = {value.name: value.type for value in [*graph.value_info, *graph.output]}
        for node in graph.node:
            outputs = self._outputs(node, scope, inference)
            outputs += [Tensor()] * (len(node.output) - len(outputs))
            for name, tensor in zip(node.output, outputs, strict=False):
                if tensor == Tensor():
                    tensor = Tensor(gap=Gap.after(node))
                scope[name] = self._completed(tensor, declared.get(name), describe(node))
        neighbours = layers.Neighbours(graph)
        for node in graph.node:
            if self._function_of(node) is None:
                self._add(layers.Layer(node, scope, neighbours))
        return [self._find(value.name, scope) for value in graph.output]

    def _find(self, name: str, scope: Scope) -> Tensor:
        if name not in scope:
            raise WorkloadError(f"{self._path} is damaged: {name!r:.100} is used before it is made")
        return scope[name]

    def _stored(self, stored: onnx.TensorProto) -> Tensor:
        tensor = Tensor.of(stored, value_of(stored, self._path))
        if tensor.value is None and stored.data_type == stored.INT64 and stored.external_data:
            return replace(tensor, gap=Gap(f"they need the external data of {stored.name!r:.100}"))
        return tensor

    def _function_of(self, node: onnx.NodeProto) -> onnx.FunctionProto | None:
        return self._functions.get((node.domain, node.op_type, node.overload))

    def _outputs(self, node: onnx.NodeProto, scope: Scope, inference: Inference) -> list[Tensor]:
        inputs = [self._find(name, scope) if name else Tensor() for name in node.input]

        def enter(body: onnx.GraphProto, given: Sequence[Tensor]) -> list[Tensor]:
            given = [*given, *[Tensor(gap=Gap.after(node))] * len(body.input)]
            own = {
                value.name: self._completed(tensor, value.type, describe(node))
                for value, tensor in zip(body.input, given, strict=False)
            }
            return self.graph(body, scope.new_child(own), inference)

        if (function := self._function_of(node)) is not None:
            scope, inference = ChainMap(), Inference(function)
            return enter(bodies.function_body(function, node), inputs)
        if any(attribute.HasField("g") for attribute in node.attribute):
            return bodies.control_flow(node, inputs, enter)
        stored = [attribute.t for attribute in node.attribute if attribute.HasField("t")]
        if node.op_type == "Constant" and stored:
            return [self._stored(stored[0])]
        return inference.outputs(node, {name: scope[name] for name in node.input if name})

    def _completed(self, tensor: Tensor, declared: onnx.TypeProto | None, maker: str) -> Tensor:
        """The exporter's shape serves only where none was inferred, as it may be out of date."""
        shape = declared_shape(declared) if declared is not None else None
        if shape is None or tensor.shape is not None or (tensor.gap and tensor.gap.is_fault):
            return tensor
        inferred = declared_shape(tensor.type)
        if inferred is not None and len(inferred) == len(shape):
            shape = [a if isinstance(a, int) else b for a, b in zip(inferred, shape, strict=True)]
        completed = Tensor(self._sized(declared, shape))
        if completed.shape is None:
            return replace(completed, gap=tensor.gap)
        if self._sizes and len(shape) > 1 and fixed(declared_shape(declared)) and not inferred:
            cause = "its shape is the one noted at the export, and may not follow --dim or --batch"
            self.workload.doubt(cause, f"{self._path}, {maker}")
        return completed

    def _sized(self, kind: onnx.TypeProto, shape: Declared) -> onnx.TypeProto:
        sizes = [self._sizes.get(s, s or None) if isinstance(s, str) else s for s in shape]
        return helper.make_tensor_type_proto(kind.tensor_type.elem_type, sizes)

    def _add(self, layer: layers.Layer) -> None:
        node = layer.node
        where = f"{self._path}, {describe(node)}"
        try:
            entry = layer.entry()
        except UnsupportedError as cause:
            self.workload.doubt(f"left out: {cause}", where)
            return
        except ValueError as error:
            raise WorkloadError(f"{where}: {error}") from None
        if entry is None:
            self.workload.ignore(f"{node.op_type!s:.60}")
            return
        self.workload.add(entry, where, name=f"{node.name!s:.100}")
        if layer.has_mask:
            self.workload.doubt("the attention is tuned without its mask", where)

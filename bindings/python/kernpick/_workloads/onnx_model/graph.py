"""Walks a model's graph, and the graphs inside its nodes, for its layers."""

from collections import ChainMap
from dataclasses import replace

import onnx
from onnx import helper, numpy_helper

from ..shapes import Product
from ..workload import UnsupportedError, Workload, WorkloadError
from . import layers
from .inference import Gap, Inference, Tensor, declared_shape, describe, is_standard
from .inputs import Declared, Dimensions, named_dimensions, open_batches
from .protobuf import value_of

Scope = ChainMap[str, Tensor]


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
    walk.graph(graph, ChainMap({value.name: walk.input(value) for value in inputs}))
    workload = walk.workload
    workload.has_taken_batch = bool(open_batches(shapes))
    has_products = any(isinstance(entry.shapes, Product) for entry in workload.entries)
    if dimensions.batch and has_products and not workload.has_taken_batch:
        workload.doubt("the model has a fixed batch size, which its matrix products keep", path)
    return workload


class _Walk:
    def __init__(self, path: str, model: onnx.ModelProto, sizes: dict[str, int]) -> None:
        self._path, self._sizes = path, sizes
        self._inference = Inference(model)
        self.workload = Workload(["ONNX"], unit="node")

    def input(self, value: onnx.ValueInfoProto) -> Tensor:
        shape = declared_shape(value.type)
        if shape is None:
            gap = Gap(f"the input {value.name!r:.100} has no shape", is_fault=True)
            return Tensor(value.type, gap=gap)
        return Tensor(self._sized(value.type, named_dimensions(value.name, shape)))

    def graph(self, graph: onnx.GraphProto, scope: Scope) -> list[Tensor]:
        """Adds its layers to the workload, and gives its outputs."""
        for stored in graph.initializer:
            scope[stored.name] = self._stored(stored)
        for sparse in graph.sparse_initializer:
            kind = helper.make_tensor_type_proto(sparse.values.data_type, sparse.dims)
            scope[sparse.values.name] = Tensor(kind)
        declared = {value.name: value.type for value in [*graph.value_info, *graph.output]}
        for node in graph.node:
            inputs = {name: self._find(name, scope) for name in node.input if name}
            for name, tensor in zip(node.output, self._outputs(node, inputs, scope), strict=False):
                scope[name] = self._completed(tensor, declared.get(name))
        neighbours = layers.Neighbours(graph)
        for node in graph.node:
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

    def _outputs(
        self, node: onnx.NodeProto, inputs: dict[str, Tensor], scope: Scope
    ) -> list[Tensor]:
        bodies = {a.name: a.g for a in node.attribute if a.HasField("g")}
        if bodies:
            return self._control_flow(node, bodies, list(inputs.values()), scope)
        if node.op_type == "Constant" and (
            stored := [a.t for a in node.attribute if a.HasField("t")]
        ):
            return [self._stored(stored[0])]
        return self._inference.outputs(node, inputs)

    def _control_flow(
        self,
        node: onnx.NodeProto,
        bodies: dict[str, onnx.GraphProto],
        inputs: list[Tensor],
        scope: Scope,
    ) -> list[Tensor]:
        """A body counts once. Both branches do, unless the sizes decide between them."""
        unknown = Tensor(gap=Gap(f"they depend on the data that reaches {describe(node)}"))
        is_branch = is_standard(node) and node.op_type == "If"
        if is_branch and inputs and inputs[0].value is not None:
            taken = "then_branch" if numpy_helper.to_array(inputs[0].value).any() else "else_branch"
            bodies = {name: body for name, body in bodies.items() if name == taken}
        results = []
        for body in bodies.values():
            own = {value.name: self._completed(unknown, value.type) for value in body.input}
            results.append(self.graph(body, scope.new_child(own)))
        outputs = [
            first if all(other == first for other in others) else unknown
            for first, *others in (zip(*results, strict=False) if is_branch else ())
        ]
        return outputs + [unknown] * (len(node.output) - len(outputs))

    def _completed(self, tensor: Tensor, declared: onnx.TypeProto | None) -> Tensor:
        """The exporter's shape serves only where none was inferred, as it may be out of date."""
        shape = declared_shape(declared) if declared is not None else None
        if shape is None or tensor.shape is not None or (tensor.gap and tensor.gap.is_fault):
            return tensor
        inferred = declared_shape(tensor.type)
        if inferred is not None and len(inferred) == len(shape):
            shape = [a if isinstance(a, int) else b for a, b in zip(inferred, shape, strict=True)]
        completed = Tensor(self._sized(declared, shape))
        return completed if completed.shape is not None else replace(completed, gap=tensor.gap)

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

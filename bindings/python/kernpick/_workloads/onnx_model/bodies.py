"""Nodes that hold a graph: branches, loops, and calls of the model's own functions."""

from collections.abc import Callable, Mapping, Sequence

import onnx
from onnx import helper, numpy_helper

from .inference import Gap, Tensor, is_standard

# Takes a graph and its inputs, notes its layers, and gives its outputs.
Enter = Callable[[onnx.GraphProto, Sequence[Tensor]], list[Tensor]]


def control_flow(node: onnx.NodeProto, inputs: Sequence[Tensor], enter: Enter) -> list[Tensor]:
    """Gives the outputs, or the first few. A loop's body counts once, with its first sizes."""
    bodies = {a.name: a.g for a in node.attribute if a.HasField("g")}
    kind = node.op_type if is_standard(node) else ""
    if kind == "If" and inputs:
        return _branch(bodies, inputs[0], enter)
    if kind == "Loop" and "body" in bodies:
        count, goes_on = (_shaped(t, ()) for t in (onnx.TensorProto.INT64, onnx.TensorProto.BOOL))
        carried = [Tensor(tensor.type, gap=tensor.gap) for tensor in inputs[2:]]
        return _unchanged(node, carried, enter(bodies["body"], [count, goes_on, *carried])[1:])
    if kind == "Scan" and "body" in bodies:
        return _scan(node, bodies["body"], inputs, enter)
    for body in bodies.values():
        enter(body, [])
    return []


def _branch(bodies: Mapping[str, onnx.GraphProto], condition: Tensor, enter: Enter) -> list[Tensor]:
    """Both count, unless the sizes decide between them."""
    if condition.value is not None:
        taken = "then_branch" if numpy_helper.to_array(condition.value).any() else "else_branch"
        return enter(bodies[taken], []) if taken in bodies else []
    outputs = zip(*(enter(body, []) for body in bodies.values()), strict=False)
    return [first if all(first == o for o in others) else Tensor() for first, *others in outputs]


def _scan(
    node: onnx.NodeProto, body: onnx.GraphProto, inputs: Sequence[Tensor], enter: Enter
) -> list[Tensor]:
    attributes = {attribute.name: attribute for attribute in node.attribute}
    count = attributes["num_scan_inputs"].i if "num_scan_inputs" in attributes else 0
    shapes = [tensor.shape or () for tensor in inputs[-count:]]
    has_other_axes = any(any(a.ints) for name, a in attributes.items() if name.endswith("_axes"))
    if not 0 < count <= len(inputs) or not all(shapes) or has_other_axes:
        enter(body, [])
        return []
    carried = [Tensor(tensor.type, gap=tensor.gap) for tensor in inputs[:-count]]
    slices = [_shaped(t.dtype, s[1:]) for t, s in zip(inputs[-count:], shapes, strict=True)]
    results = enter(body, carried + slices)
    stacked = [
        _shaped(t.dtype, (shapes[0][0], *t.shape)) if t.shape is not None else Tensor()
        for t in results[len(carried) :]
    ]
    return _unchanged(node, carried, results) + stacked


def _unchanged(
    node: onnx.NodeProto, before: Sequence[Tensor], after: Sequence[Tensor]
) -> list[Tensor]:
    grows = Tensor(gap=Gap.after(node))
    return [
        old if old.shape == new.shape else grows for old, new in zip(before, after, strict=False)
    ]


def _shaped(dtype: int, shape: Sequence[int]) -> Tensor:
    return Tensor(helper.make_tensor_type_proto(dtype, shape))


def function_body(function: onnx.FunctionProto, call: onnx.NodeProto) -> onnx.GraphProto:
    """With the call's attributes in place. ONNX's own inliner loses their defaults."""
    ends = ([onnx.ValueInfoProto(name=n) for n in ns] for ns in (function.input, function.output))
    body = helper.make_graph(function.node, "function", *ends)
    given = {name for name, actual in zip(function.input, call.input, strict=False) if actual}
    attributes = {a.name: a for a in [*function.attribute_proto, *call.attribute]}
    _bind(body, attributes, absent=set(function.input) - given)
    return body


def _bind(
    graph: onnx.GraphProto, attributes: Mapping[str, onnx.AttributeProto], absent: set[str]
) -> None:
    for node in graph.node:
        node.input[:] = ["" if name in absent else name for name in node.input]
        for attribute in list(node.attribute):
            name, reference = attribute.name, attribute.ref_attr_name
            if attribute.HasField("g"):
                _bind(attribute.g, attributes, absent)
            elif reference in attributes:
                attribute.CopyFrom(attributes[reference])
                attribute.name = name
            elif reference:
                node.attribute.remove(attribute)

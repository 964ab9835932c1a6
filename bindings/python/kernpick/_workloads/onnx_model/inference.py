"""What is known of a node's outputs, given its inputs.

ONNX infers shapes, but follows the arithmetic that exporters do on sizes only in part. So the nodes
are taken one at a time, and those that compute small values from known ones are evaluated.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
import onnx
from onnx import helper, numpy_helper
from onnx.reference import ReferenceEvaluator

from ..shapes import show
from ..strides import Shape
from .inputs import Declared, fixed
from .protobuf import MOST_VALUES

# What sizes are computed with. None does much work for a small result.
_ARITHMETIC = """
    Abs Add And Cast CastLike Ceil Clip Concat Constant ConstantOfShape Div Equal Expand Flatten
    Floor Gather GatherElements Greater GreaterOrEqual Identity Less LessOrEqual Max Min Mod Mul Neg
    Not Or Pow Range Reciprocal ReduceMax ReduceMin ReduceProd ReduceSum Reshape Round ScatterND
    Slice Split Sqrt Squeeze Sub Tile Transpose Unsqueeze Where Xor
""".split()  # noqa: SIM905


@dataclass(frozen=True)
class Gap:
    """Why a shape or a value is not known."""

    cause: str
    is_fault: bool = False  # Of the model or of the sizes given, and not a matter of its data.

    @classmethod
    def after(cls, node: onnx.NodeProto) -> "Gap":
        return cls(f"ONNX cannot infer them past {describe(node)}; they may depend on the data")


@dataclass(frozen=True)
class Tensor:
    type: onnx.TypeProto = field(default_factory=onnx.TypeProto)
    value: onnx.TensorProto | None = None
    gap: Gap | None = None
    items: tuple["Tensor", ...] = ()  # Of a sequence, for which ONNX keeps only one shape.

    @classmethod
    def of(cls, stored: onnx.TensorProto, value: onnx.TensorProto | None) -> "Tensor":
        return cls(helper.make_tensor_type_proto(stored.data_type, stored.dims), value)

    @property
    def shape(self) -> Shape | None:
        return fixed(declared_shape(self.type))

    @property
    def dtype(self) -> int:
        return int(self.type.tensor_type.elem_type)


def declared_shape(kind: onnx.TypeProto) -> Declared | None:
    if not kind.tensor_type.HasField("shape"):
        return None
    # Some exporters write -1 for an open size.
    return [
        size.dim_value if size.HasField("dim_value") and size.dim_value >= 0 else size.dim_param
        for size in kind.tensor_type.shape.dim
    ]


def is_standard(node: onnx.NodeProto) -> bool:
    return node.domain in ("", "ai.onnx")


def describe(node: onnx.NodeProto) -> str:
    """Many exporters name only the outputs."""
    return f"{node.op_type!s:.60} {node.name or next(iter(node.output), '')!r:.100}"


class Inference:
    def __init__(self, owner: onnx.ModelProto | onnx.FunctionProto) -> None:
        self._opsets = {
            "" if opset.domain == "ai.onnx" else opset.domain: opset.version
            for opset in owner.opset_import
        }

    def outputs(self, node: onnx.NodeProto, inputs: Mapping[str, Tensor]) -> list[Tensor]:
        earlier = next((tensor.gap for tensor in inputs.values() if tensor.gap), None)
        node.domain = "" if is_standard(node) else node.domain
        try:
            schema = onnx.defs.get_schema(node.op_type, self._opsets[node.domain], node.domain)
        except (onnx.defs.SchemaError, KeyError, TypeError):
            gap = earlier or Gap(f"ONNX does not know the operator of {describe(node)}")
            return [Tensor(gap=gap) for _ in node.output]
        try:
            outputs = _refined(node, inputs, self._types(schema, node, inputs))
            outputs = self._with_values(node, inputs, outputs)
        except Exception as error:  # ONNX's operators raise whatever their NumPy calls do.
            gap = earlier or Gap(f"{describe(node)} fails: {error!s:.300}", is_fault=True)
            return [Tensor(gap=gap) for _ in node.output]
        gap = earlier or Gap.after(node)
        # A size that is computed from an unknown one has a shape, but no value.
        is_lost = earlier is not None and node.op_type in ("Shape", "Size", *_ARITHMETIC)
        return [
            replace(tensor, gap=gap) if _is_open(tensor, is_lost) else tensor for tensor in outputs
        ]

    def _types(
        self, schema: onnx.defs.OpSchema, node: onnx.NodeProto, inputs: Mapping[str, Tensor]
    ) -> list[Tensor]:
        given = {name: tensor.type for name, tensor in inputs.items()}
        values = {name: tensor.value for name, tensor in inputs.items() if tensor.value is not None}
        opsets = [helper.make_opsetid(*opset) for opset in self._opsets.items()]
        if schema.has_type_and_shape_inference_function:
            infer = onnx.shape_inference.infer_node_outputs
            types = infer(schema, node, given, values, opset_imports=opsets)
        else:  # It is defined by other operators, which only a model's inference looks into.
            ends = [helper.make_value_info(name, kind) for name, kind in given.items()]
            graph = helper.make_graph([node], "node", ends, [])
            model = onnx.shape_inference.infer_shapes(
                helper.make_model(graph, opset_imports=opsets)
            )
            types = {value.name: value.type for value in model.graph.value_info}
        return [Tensor(types[name]) if name in types else Tensor() for name in node.output]

    def _with_values(
        self, node: onnx.NodeProto, inputs: Mapping[str, Tensor], outputs: list[Tensor]
    ) -> list[Tensor]:
        if not is_standard(node) or not all(_is_small(tensor.shape) for tensor in outputs):
            return outputs
        shapes = {name: t.shape for name, t in inputs.items() if t.shape is not None}
        values = {name: t.value for name, t in inputs.items() if t.value is not None}
        if node.op_type in ("Shape", "Size") and len(shapes) == len(inputs):
            arrays = {name: np.broadcast_to(False, shape) for name, shape in shapes.items()}
        elif node.op_type in _ARITHMETIC and len(values) == len(inputs):
            arrays = {name: numpy_helper.to_array(value) for name, value in values.items()}
        else:
            return outputs
        # On a node alone, the evaluator would take the newest version of its operator.
        ends = (
            [onnx.ValueInfoProto(name=name) for name in names] for names in (arrays, node.output)
        )
        graph = helper.make_graph([node], "node", *ends)
        with np.errstate(all="ignore"):
            results: Sequence[object] = ReferenceEvaluator(graph, self._opsets).run(None, arrays)
        return [
            Tensor(tensor.type, numpy_helper.from_array(np.asarray(result, _dtype(tensor))))
            for tensor, result in zip(outputs, results, strict=True)
        ]


def _refined(
    node: onnx.NodeProto, inputs: Mapping[str, Tensor], outputs: list[Tensor]
) -> list[Tensor]:
    """What ONNX's inference leaves unchecked or unknown."""
    if not is_standard(node) or len(outputs) != 1 or len(node.input) != 2 or not all(node.input):
        return outputs
    first, second, (output,) = *(inputs[name] for name in node.input), outputs
    if second.value is None:
        return outputs
    numbers = numpy_helper.to_array(second.value)
    if node.op_type == "SequenceAt" and first.items:
        return [first.items[numbers.item()]]
    if first.shape is None:
        return outputs
    if node.op_type == "SplitToSequence" and numbers.ndim == 1:
        axis = next((a.i for a in node.attribute if a.name == "axis"), 0) % len(first.shape)
        shapes = [
            (*first.shape[:axis], size, *first.shape[axis + 1 :]) for size in numbers.tolist()
        ]
        items = (Tensor(helper.make_tensor_type_proto(first.dtype, shape)) for shape in shapes)
        return [replace(output, items=tuple(items))]
    if (
        node.op_type == "Reshape"
        and output.shape
        and math.prod(output.shape) != math.prod(first.shape)
    ):
        raise ValueError(
            f"{show(first.shape)} cannot become {show(output.shape)}, which the export has fixed"
        )
    return outputs


def _dtype(tensor: Tensor) -> np.dtype[np.generic]:
    dtype: np.dtype[np.generic] = helper.tensor_dtype_to_np_dtype(tensor.dtype)
    return dtype


def _is_small(shape: Shape | None) -> bool:
    return shape is not None and math.prod(shape) <= MOST_VALUES


def _is_open(tensor: Tensor, is_value_lost: bool) -> bool:
    if tensor.type.HasField("sequence_type") or tensor.value is not None:
        return False
    return tensor.shape is None or (is_value_lost and len(tensor.shape) < 2)

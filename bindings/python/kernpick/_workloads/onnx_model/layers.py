"""The convolution, product or attention that a node stands for."""

import math
import re
from collections.abc import Callable, Mapping

import onnx

from ..shapes import LARGEST_SIZE, Attention, Axis, Conv, Product, show
from ..strides import Shape
from ..workload import Entry, UnsupportedError
from .inference import Tensor, is_standard

_DTYPES = {"FLOAT": "float32", "DOUBLE": "float64"}
# Such an operator holds a layer, so that leaving it out deserves a warning.
_HEAVY = re.compile(r"Conv(?!ert)|MatMul|Gemm|Attention|Einsum|LSTM|GRU|RNN")
_PADDINGS = (b"NOTSET", b"", b"VALID", b"SAME_UPPER", b"SAME_LOWER")


class Neighbours:
    """For each tensor of a graph, the node that makes it and those that use it."""

    def __init__(self, graph: onnx.GraphProto) -> None:
        self.maker = {name: node for node in graph.node for name in node.output}
        self.users: dict[str, list[onnx.NodeProto]] = {}
        for node in graph.node:
            for name in node.input:
                self.users.setdefault(name, []).append(node)


class Layer:
    def __init__(
        self, node: onnx.NodeProto, tensors: Mapping[str, Tensor], neighbours: Neighbours
    ) -> None:
        self.node, self._tensors, self._neighbours = node, tensors, neighbours
        self._attributes = {attribute.name: attribute for attribute in node.attribute}

    @property
    def has_mask(self) -> bool:
        return self.node.op_type == "Attention" and self._has(3)

    def entry(self) -> Entry | None:
        readers: dict[str, Callable[[], Entry]] = {
            "Conv": lambda: self._conv(weights=1, bias=2),
            "ConvTranspose": self._conv_transpose,
            "Gemm": self._gemm,
            "MatMul": lambda: self._matmul(second=1),
            "Attention": self._attention,
            # --dtype takes the shapes of these.
            "ConvInteger": lambda: self._conv(weights=1, bias=None),
            "QLinearConv": lambda: self._conv(weights=3, bias=8),
            "MatMulInteger": lambda: self._matmul(second=1),
            "QLinearMatMul": lambda: self._matmul(second=3),
        }
        if is_standard(self.node) and self.node.op_type in readers:
            return readers[self.node.op_type]()
        if _HEAVY.search(str(self.node.op_type)):
            name = f"{self.node.domain}.{self.node.op_type}".lstrip(".")
            raise UnsupportedError(f"kernpick does not read the operator {name!r:.100}")
        return None

    def _conv(self, weights: int, bias: int | None) -> Entry:
        x, w = self._filtered(weights)
        groups = self._groups()
        if x[1] != w[1] * groups:
            raise ValueError(f"the input {show(x)} does not fit the filter {show(w)}")
        axes = []
        for size, kernel, stride, dilation, before, after in self._steps(x, w):
            axis = Axis(size, kernel, stride, dilation)
            if self._padding().startswith(b"SAME"):
                before, after = self._halves((-(-size // stride) - 1) * stride + axis.extent - size)
            axes.append(Axis(size, kernel, stride, dilation, before, after))
        conv = Conv(x[0], x[1], w[0], groups, tuple(axes))
        return Entry(conv, dtype=self._dtype(), bias=bias is not None and self._has(bias))

    def _conv_transpose(self) -> Entry:
        x, w = self._filtered(1)
        if x[1] != w[0]:
            raise ValueError(f"the input {show(x)} does not fit the filter {show(w)}")
        rank = len(x) - 2
        extras = self._numbers("output_padding", rank, 0)
        wanted = self._attributes.get("output_shape")
        # Some exporters put the batch and the channels before it.
        sizes = list(wanted.ints[-rank:]) if wanted is not None else []
        if 0 < len(sizes) < rank:
            raise ValueError(f"output_shape must have {rank} sizes")
        axes = []
        for index, (size, kernel, stride, dilation, before, after) in enumerate(self._steps(x, w)):
            full = stride * (size - 1) + extras[index] + Axis(size, kernel, stride, dilation).extent
            result = full - before - after
            if sizes or self._padding().startswith(b"SAME"):
                result = sizes[index] if sizes else size * stride
                before, after = self._halves(full - result)
            if result < 1:
                raise ValueError("the padding leaves no output")
            axis = Axis(result, kernel, stride, dilation, before, after)
            axes.append(axis if axis.outputs == size else axis.giving(size))
        groups = self._groups()
        conv = Conv(x[0], w[1] * groups, x[1], groups, tuple(axes), is_transposed=True)
        return Entry(conv, dtype=self._dtype())

    def _gemm(self) -> Entry:
        a, b = self._shape(0), self._shape(1)
        if len(a) != 2 or len(b) != 2:
            raise ValueError(f"{show(a)} and {show(b)} must be matrices")
        trans_a, trans_b = self._number("transA") != 0, self._number("transB") != 0
        product = Product(a[::-1] if trans_a else a, b[::-1] if trans_b else b, trans_a, trans_b)
        has_bias = self._has(2) and self._is_bias(self.node.input[2], product)
        return Entry(product, dtype=self._dtype(), bias=has_bias)

    def _matmul(self, second: int) -> Entry:
        a, b = self._shape(0), self._shape(second)
        if not a or not b:
            raise ValueError("a scalar is no matrix")
        trans_a, trans_b = self._is_transposed(0), self._is_transposed(second)
        a, b = (1, *a) if len(a) == 1 else a, (*b, 1) if len(b) == 1 else b
        if len(b) == 2 and len(a) > 2:  # A linear layer, which runs as one product.
            a, trans_a = (math.prod(a[:-1]), a[-1]), False
        rank = max(len(a), len(b))
        a, b = ((1,) * (rank - len(shape)) + shape for shape in (a, b))
        product = Product(a, b, trans_a, trans_b)
        users = [user for name in self.node.output for user in self._neighbours.users.get(name, [])]
        terms = users[0].input if len(users) == 1 and users[0].op_type == "Add" else []
        has_bias = any(self._is_bias(t, product) for t in terms if t not in self.node.output)
        return Entry(product, dtype=self._dtype(), bias=has_bias)

    def _attention(self) -> Entry:
        q, k, v = (self._shape(index) for index in range(3))
        is_packed = len(q) == 3
        if is_packed:
            q = self._in_heads(q, "q_num_heads")
            k, v = self._in_heads(k, "kv_num_heads"), self._in_heads(v, "kv_num_heads")
        if not len(q) == len(k) == len(v) == 4 or k[:3] != v[:3] or (q[0], q[3]) != (k[0], k[3]):
            raise ValueError(f"the query {show(q)}, key {show(k)} and value {show(v)} do not fit")
        past = sum(self._shape(4, may_be_empty=True)[2:3]) if self._has(4) else 0
        # After past keys, a causal query sees all of those, which is most of the work.
        is_causal = self._number("is_causal") != 0 and past == 0
        sizes = Attention(q[0], q[1], k[1], q[2], past + k[2], q[3], v[3], is_causal)
        return Entry(sizes, dtype=self._dtype(), layout="nhwc" if is_packed else "nchw")

    def _in_heads(self, shape: Shape, attribute: str) -> Shape:
        heads = self._number(attribute)
        if len(shape) != 3 or heads < 1 or shape[2] % heads:
            raise ValueError(f"{attribute} is {heads}, which does not divide {show(shape)}")
        return shape[0], heads, shape[1], shape[2] // heads

    def _filtered(self, weights: int) -> tuple[Shape, Shape]:
        x, w = self._shape(0), self._shape(weights)
        if len(x) != len(w) or len(x) < 3:
            raise ValueError(f"the input {show(x)} does not fit the filter {show(w)}")
        stated = self._attributes.get("kernel_shape")
        if stated is not None and tuple(stated.ints) != w[2:]:
            raise ValueError(f"kernel_shape does not fit the filter {show(w)}")
        if len(x) > 5:
            raise UnsupportedError("a convolution has over three spatial dimensions")
        return x, w

    def _steps(self, x: Shape, w: Shape) -> list[Shape]:
        """For each spatial dimension: size, kernel, stride, dilation, and padding on each side."""
        rank = len(x) - 2
        strides, dilations = self._numbers("strides", rank, 1), self._numbers("dilations", rank, 1)
        pads = self._numbers("pads", 2 * rank, 0)
        return list(zip(x[2:], w[2:], strides, dilations, pads[:rank], pads[rank:], strict=True))

    def _padding(self) -> bytes:
        mode: bytes = self._attributes["auto_pad"].s if "auto_pad" in self._attributes else b""
        if mode not in _PADDINGS:
            raise ValueError(f"auto_pad cannot be {mode.decode(errors='replace')!r:.60}")
        return mode

    def _halves(self, padding: int) -> tuple[int, int]:
        less, more = max(padding, 0) // 2, (max(padding, 0) + 1) // 2
        return (less, more) if self._padding() == b"SAME_UPPER" else (more, less)

    def _is_transposed(self, index: int) -> bool:
        """Whether the operand is another with its last two dimensions swapped."""
        maker = self._neighbours.maker.get(self.node.input[index])
        if maker is None or maker.op_type != "Transpose":
            return False
        axes = list(range(len(self._shape(index))))
        order = next((list(a.ints) for a in maker.attribute if a.name == "perm"), axes[::-1])
        return len(axes) > 1 and order == axes[:-2] + axes[:-3:-1]

    def _is_bias(self, name: str, product: Product) -> bool:
        shape = self._tensors[name].shape if name else None
        return shape is not None and shape[-1:] == product.b[-1:] == (math.prod(shape),)

    def _has(self, index: int) -> bool:
        return index < len(self.node.input) and bool(self.node.input[index])

    def _shape(self, index: int, may_be_empty: bool = False) -> Shape:
        if not self._has(index):
            raise ValueError(f"input {index} is missing")
        tensor = self._tensors[self.node.input[index]]
        shape = tensor.shape
        if shape is None:
            kind = ValueError if tensor.gap and tensor.gap.is_fault else UnsupportedError
            raise kind("its sizes are not known" + (f": {tensor.gap.cause}" if tensor.gap else ""))
        if 0 in shape and not may_be_empty:
            raise UnsupportedError("an operand is empty")
        if max(shape, default=0) > LARGEST_SIZE:
            raise ValueError(f"{show(shape):.100} has a size over {LARGEST_SIZE}")
        return shape

    def _dtype(self) -> str:
        name: str = onnx.TensorProto.DataType.Name(self._tensors[self.node.input[0]].dtype)
        return _DTYPES.get(name, name.lower())

    def _groups(self) -> int:
        groups = self._number("group", 1)
        if groups < 1:
            raise ValueError(f"group must be 1 or more, not {groups}")
        return groups

    def _number(self, name: str, default: int = 0) -> int:
        return int(self._attributes[name].i) if name in self._attributes else default

    def _numbers(self, name: str, count: int, least: int) -> list[int]:
        """The default is `least` for each."""
        given = list(self._attributes[name].ints) if name in self._attributes else []
        if given and (len(given) != count or min(given) < least or max(given) > LARGEST_SIZE):
            raise ValueError(f"{name} must be {count} numbers from {least}, not {given!s:.100}")
        return given or [least] * count

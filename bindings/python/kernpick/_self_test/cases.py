"""The problems that the self-test solves, and NumPy's answers to them."""

import itertools
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

import kernpick as kp

Shape = tuple[int, ...]
Values = NDArray[np.float64]


@dataclass(frozen=True)
class Call:
    """A case with its operands on a device."""

    op: Callable[..., Any]
    operands: list[kp.Tensor]
    arguments: dict[str, Any]
    expected: Values

    def run(self) -> NDArray[Any]:
        """Several results come as one line."""
        result = self.op(*self.operands, **self.arguments)
        if isinstance(result, tuple):
            return np.concatenate([part.numpy().ravel() for part in result])
        return np.asarray(result.numpy())

    def explain(self) -> kp.Explanation:
        return kp.explain(self.op, *self.operands, **self.arguments)

    def error(self) -> float:
        """Relative, in the L2 norm, over every output."""
        return float(np.linalg.norm(self.run() - self.expected) / np.linalg.norm(self.expected))


def _random(shape: Shape, order: Shape, dtype: str, device: str) -> tuple[kp.Tensor, Values]:
    """`order` lists the dimensions, outermost in memory first."""
    stored = np.random.default_rng(shape).uniform(-1, 1, [shape[axis] for axis in order])
    rounded = kp.tensor(stored.transpose(np.argsort(order)), dtype)
    return kp.tensor(rounded, device=device), rounded.numpy().astype(np.float64)


@dataclass(frozen=True)
class Conv:
    op: str
    dtype: str
    x: Shape
    w: Shape
    layouts: str = "ff"  # Of the activations and the filters: channels first, or last.
    stride: int = 1
    padding: tuple[int, int] = (1, 1)
    dilation: int = 1
    bias: bool = False

    @property
    def name(self) -> str:
        layout = {"ff": "nchw", "ll": "nhwc", "lf": "nhwc by nchw"}[self.layouts]
        return f"{self.op} {self.dtype} {self.x} * {self.w} {layout}"

    def on(self, device: str) -> Call:
        rank = len(self.x)
        orders = {"f": tuple(range(rank)), "l": (0, *range(2, rank), 1)}
        x_order, w_order = (orders[layout] for layout in self.layouts)
        x, x_values = _random(self.x, x_order, self.dtype, device)
        w, w_values = _random(self.w, w_order, self.dtype, device)
        y_shape = (self.x[0], self.w[0], *self._output_sizes())
        dy, dy_values = _random(y_shape, x_order, self.dtype, device)
        y, dx, dw = self._reference(x_values, w_values, dy_values)
        arguments: dict[str, Any] = {
            "stride": self.stride,
            "padding": [self.padding] * (rank - 2),
            "dilation": self.dilation,
            "groups": self.x[1] // self.w[1],
        }
        if self.op == "conv_backward_data":
            return Call(kp.conv_backward_data, [dy, w], arguments | {"x_shape": self.x}, dx)
        if self.op == "conv_backward_filter":
            return Call(kp.conv_backward_filter, [x, dy], arguments | {"w_shape": self.w}, dw)
        if not self.bias:
            return Call(kp.conv, [x, w], arguments, y)
        bias, bias_values = _random(self.w[:1], (0,), self.dtype, device)
        return Call(
            kp.conv, [x, w, bias], arguments, y + bias_values.reshape(-1, *[1] * (rank - 2))
        )

    def _output_sizes(self) -> list[int]:
        return [
            (size + sum(self.padding) - self.dilation * (kernel - 1) - 1) // self.stride + 1
            for size, kernel in zip(self.x[2:], self.w[2:], strict=True)
        ]

    def _reference(self, x: Values, w: Values, dy: Values) -> tuple[Values, Values, Values]:
        """All three passes, one tap at a time, with the channels split into groups."""
        groups, sizes = self.x[1] // self.w[1], self._output_sizes()
        padded = np.pad(x, [(0, 0), (0, 0), *[self.padding] * len(sizes)])
        padded = padded.reshape(len(x), groups, -1, *padded.shape[2:])
        w = w.reshape(groups, -1, *self.w[1:])
        dy = dy.reshape(len(x), groups, w.shape[1], -1)
        y, dx, dw = np.zeros_like(dy), np.zeros_like(padded), np.zeros_like(w)
        for tap in np.ndindex(*self.w[2:]):
            starts = [index * self.dilation for index in tap]
            window: Any = (
                ...,
                *(
                    slice(start, start + (size - 1) * self.stride + 1, self.stride)
                    for start, size in zip(starts, sizes, strict=True)
                ),
            )
            at: Any = (..., *tap)
            patch = padded[window].reshape(*padded.shape[:3], -1)
            y += np.einsum("ngcp,gkc->ngkp", patch, w[at])
            dx[window] += np.einsum("ngkp,gkc->ngcp", dy, w[at]).reshape(dx[window].shape)
            dw[at] = np.einsum("ngcp,ngkp->gkc", patch, dy)
        inside: Any = (..., *(slice(self.padding[0], self.padding[0] + n) for n in self.x[2:]))
        return y.reshape(len(x), -1, *sizes), dx[inside].reshape(self.x), dw.reshape(self.w)


@dataclass(frozen=True)
class Matmul:
    dtype: str
    a: Shape
    b: Shape
    transposed: str = ""  # Which operands are stored so.
    bias: bool = False

    @property
    def name(self) -> str:
        a, b = ("T" * (name in self.transposed) for name in "ab")
        return f"matmul {self.dtype} {self.a}{a} @ {self.b}{b}{' + bias' * self.bias}"

    def on(self, device: str) -> Call:
        def operand(name: str, shape: Shape) -> tuple[kp.Tensor, Values]:
            *batch, rows, columns = range(len(shape))
            last = (columns, rows) if name in self.transposed else (rows, columns)
            return _random(shape, (*batch, *last), self.dtype, device)

        (a, a_values), (b, b_values) = operand("a", self.a), operand("b", self.b)
        if not self.bias:
            return Call(kp.matmul, [a, b], {}, a_values @ b_values)
        bias, bias_values = _random(self.b[-1:], (0,), self.dtype, device)
        return Call(kp.matmul, [a, b, bias], {}, a_values @ b_values + bias_values)


@dataclass(frozen=True)
class Attention:
    op: str
    dtype: str
    q: Shape
    v: Shape
    mask: Shape = ()
    causal: bool = False

    @property
    def name(self) -> str:
        extras = " masked" * bool(self.mask) + " causal" * self.causal
        return f"{self.op} {self.dtype} {self.q} on {self.v}{extras}"

    def on(self, device: str) -> Call:
        shapes = [(*self.q[:3], self.v[3]), self.q, (*self.v[:3], self.q[3]), self.v]
        pairs = [_random(shape, (0, 2, 1, 3), self.dtype, device) for shape in shapes]
        operands, (do, q, k, v) = [tensor for tensor, _ in pairs], [values for _, values in pairs]
        added = np.zeros(self.mask or 1)
        if self.mask:
            added[np.random.default_rng(0).random(self.mask) < 0.3] = -np.inf
            operands.append(kp.tensor(added, self.dtype, device))
        if self.causal:
            added = added + np.triu(np.full((self.q[2], self.v[2]), -np.inf), 1)
        group, scale = self.q[1] // self.v[1], self.q[3] ** -0.5
        k, v = k.repeat(group, 1), v.repeat(group, 1)
        weights = np.exp(scale * q @ k.swapaxes(2, 3) + added)
        weights /= np.maximum(weights.sum(3, keepdims=True), 1e-300)
        if self.op == "attention":
            return Call(kp.attention, operands[1:], {"causal": self.causal}, weights @ v)
        slopes = do @ v.swapaxes(2, 3)
        scores = scale * weights * (slopes - (weights * slopes).sum(3, keepdims=True))
        of_keys = [scores.swapaxes(2, 3) @ q, weights.swapaxes(2, 3) @ do]
        summed = [each.reshape(*self.v[:2], group, -1).sum(2) for each in of_keys]
        expected = np.concatenate([part.ravel() for part in [scores @ k, *summed]])
        return Call(kp.attention_backward, operands, {"causal": self.causal}, expected)


def _attentions(op: str) -> list[Attention]:
    return [
        Attention(op, "float32", (2, 4, 19, 16), (2, 2, 23, 8), (2, 1, 19, 23), causal=True),
        Attention(op, "bfloat16", (1, 4, 1, 32), (1, 1, 70, 32), (70,)),
        Attention(op, "float16", (1, 2, 16, 8), (1, 2, 16, 8), causal=True),
        Attention(op, "float64", (1, 1, 9, 5), (1, 1, 2, 3), (9, 2)),
    ]


def _convolutions(op: str) -> list[Conv]:
    return [
        Conv(op, "float32", (2, 16, 8, 8), (16, 16, 3, 3), bias=True),
        Conv(op, "float16", (2, 16, 8, 8), (16, 16, 3, 3), "ll", bias=True),
        Conv(op, "bfloat16", (2, 32, 7, 7), (16, 32, 1, 1), padding=(0, 0)),
        Conv(op, "float32", (1, 3, 17, 15), (8, 3, 7, 7), "lf", stride=2, padding=(3, 3)),
        Conv(op, "bfloat16", (2, 16, 9, 9), (16, 1, 3, 3), "ll"),
        Conv(op, "float64", (2, 6, 9, 7), (4, 3, 3, 2), padding=(0, 2), dilation=2, bias=True),
        Conv(op, "float16", (3, 5, 21), (7, 5, 4), stride=3, padding=(2, 1)),
        Conv(op, "float32", (1, 8, 4, 5, 6), (8, 8, 3, 3, 3), "ll"),
    ]


Case = Conv | Matmul | Attention
CASES: list[Case] = [
    *itertools.chain(*map(_convolutions, ["conv", "conv_backward_data", "conv_backward_filter"])),
    Matmul("float32", (48, 64), (64, 32)),
    Matmul("float32", (33, 17), (17, 9), "a", bias=True),
    Matmul("float16", (48, 64), (64, 32), "b", bias=True),
    Matmul("float16", (8, 2048), (2048, 8)),
    Matmul("bfloat16", (1, 256), (256, 128), "b", bias=True),
    Matmul("bfloat16", (16, 1024), (1024, 16), "ab"),
    Matmul("float64", (19, 23), (23, 5), bias=True),
    Matmul("float32", (6, 16, 8), (6, 8, 24), "b", bias=True),
    Matmul("float16", (16, 24), (5, 24, 8)),
    Matmul("bfloat16", (3, 1, 7, 5), (1, 4, 5, 3), bias=True),
    Matmul("float32", (40, 1), (1, 24)),
    Matmul("float32", (24, 40), (40, 1)),
    *_attentions("attention"),
    *_attentions("attention_backward"),
]

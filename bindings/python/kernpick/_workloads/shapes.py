"""The sizes of a convolution, a product or an attention. What does not fit is a ValueError."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import ClassVar

from . import strides
from .strides import Shape

LARGEST_SIZE = 2**31 - 1


def whole_number(name: str, text: str, least: int = 1) -> int:
    digits = text.removeprefix("-")
    is_number = digits.isascii() and digits.isdecimal() and len(digits) <= 20
    if not is_number or not least <= int(text) <= LARGEST_SIZE:
        raise ValueError(
            f"{name} must be a whole number from {least} to {LARGEST_SIZE}, not {text[:60]!r}"
        )
    return int(text)


@dataclass(frozen=True)
class Axis:
    size: int
    kernel: int
    stride: int = 1
    dilation: int = 1
    before: int = 0
    after: int = 0
    _: KW_ONLY
    is_cropped: bool = field(default=False, compare=False)

    @property
    def extent(self) -> int:
        return (self.kernel - 1) * self.dilation + 1

    @property
    def outputs(self) -> int:
        return (self.before + self.size + self.after - self.extent) // self.stride + 1

    def giving(self, outputs: int) -> "Axis":
        """With the trailing padding for so many outputs: the leading one's, if that will do."""
        least = (outputs - 1) * self.stride + self.extent - self.size - self.before
        most = least + self.stride - 1
        after = self.before if least <= self.before <= most else max(least, min(most, 0))
        # No output reads what a negative padding covers.
        size = self.size + min(self.before, 0) + min(after, 0)
        if size < 1:
            raise ValueError("no output reads the input")
        sizes = (size, self.kernel, self.stride, self.dilation)
        return Axis(*sizes, max(self.before, 0), max(after, 0), is_cropped=size != self.size)


@dataclass(frozen=True)
class Conv:
    has_images: ClassVar = True

    batch: int
    c_in: int
    c_out: int
    groups: int
    axes: tuple[Axis, ...]
    # The layer is this convolution's data gradient, and has this for its own.
    is_transposed: bool = False

    def __post_init__(self) -> None:
        names = ["c_out", "c_in"] if self.is_transposed else ["c_in", "c_out"]
        for name, channels in zip(names, [self.c_in, self.c_out], strict=True):
            if channels % self.groups:
                raise ValueError(f"groups ({self.groups}) must divide {name} ({channels})")

    @property
    def is_cropped(self) -> bool:
        return any(axis.is_cropped for axis in self.axes)

    def with_images(self, count: int) -> "Conv":
        return replace(self, batch=count)


@dataclass(frozen=True)
class Product:
    has_images: ClassVar = False
    is_cropped: ClassVar = False

    a: Shape
    b: Shape
    trans_a: bool = False  # Its columns are contiguous.
    trans_b: bool = False
    a_strides: Shape = ()  # Only if it is not dense.
    b_strides: Shape = ()

    def __post_init__(self) -> None:
        shapes = f"{show(self.a)} and {show(self.b)}"
        if not 2 <= len(self.a) == len(self.b) <= 12:
            raise ValueError(f"{shapes:.80} must have one number of dimensions, from 2 to 12")
        if self.a[-1] != self.b[-2]:
            raise ValueError(f"{shapes} do not fit: {self.a[-1]} columns, {self.b[-2]} rows")
        if any(1 not in pair and pair[0] != pair[1] for pair in self._batches()):
            raise ValueError(f"the batch sizes of {shapes} do not broadcast")

    @classmethod
    def of(cls, batch: int, m: int, n: int, k: int, trans_a: bool, trans_b: bool) -> "Product":
        stack = (batch,) if batch != 1 else ()
        return cls((*stack, m, k), (*stack, k, n), trans_a, trans_b)

    @property
    def c(self) -> Shape:
        return (*map(max, self._batches()), self.a[-2], self.b[-1])

    def with_images(self, count: int) -> "Product":
        return self

    def with_strides(self, of_a: Shape, of_b: Shape) -> "Product":
        """An operand that is given none stays dense."""
        of_a, trans_a = strides.simplified(self.a, of_a, self.trans_a)
        of_b, trans_b = strides.simplified(self.b, of_b, self.trans_b)
        return Product(self.a, self.b, trans_a, trans_b, of_a, of_b)

    def gradient(self, pass_name: str) -> "Product":
        """That of a is dc b', and that of b is a' dc."""
        if pass_name == "backward_data":
            of_b = _transposed(self.b_strides)
            return Product(self.c, _transposed(self.b), False, not self.trans_b, (), of_b)
        of_a = _transposed(self.a_strides)
        return Product(_transposed(self.a), self.c, not self.trans_a, False, of_a, ())

    def _batches(self) -> list[tuple[int, int]]:
        return list(zip(self.a[:-2], self.b[:-2], strict=True))


@dataclass(frozen=True)
class Attention:
    has_images: ClassVar = True
    is_cropped: ClassVar = False

    batch: int
    heads: int
    key_heads: int
    queries: int
    keys: int
    size: int
    value_size: int
    causal: bool

    def __post_init__(self) -> None:
        if self.heads % self.key_heads:
            raise ValueError(f"key_heads ({self.key_heads}) must divide heads ({self.heads})")

    def with_images(self, count: int) -> "Attention":
        return replace(self, batch=count)


def _transposed(shape: Shape) -> Shape:
    return shape[:-2] + shape[:-3:-1]


def show(sizes: Sequence[object]) -> str:
    return "x".join(map(str, sizes))

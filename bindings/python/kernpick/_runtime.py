"""Tensors and streams."""

import contextlib
import operator
from collections.abc import Iterator
from typing import Any, Literal

from . import _core


def tensor(
    data: Any, dtype: Any = None, device: Any = "cpu", format: Literal["nchw", "nhwc"] | None = None
) -> _core.Tensor:
    """Copies an array or nested lists into a Tensor, rounding to nearest even.

    `dtype` is a name such as "bfloat16", or NumPy's or PyTorch's dtype. Without it, Python's floats
    become float32, and its integers int64. With "nhwc", `data` is N, H, W, C; with no `format`,
    a Tensor keeps its own.
    """
    import numpy  # Not at the top: importing it starts threads.

    if format is None:
        format = data.format if isinstance(data, _core.Tensor) else "nchw"
    if str(format).lower() not in ("nchw", "nhwc"):
        raise ValueError(f'format must be "nchw" or "nhwc", not {format!r}')
    if isinstance(data, numpy.generic) or not hasattr(data, "__dlpack__"):
        is_python = not isinstance(data, numpy.generic)
        data = numpy.asarray(data)
        if is_python and data.dtype.kind == "f" and dtype is None:
            dtype = "float32"
    if dtype is not None and isinstance(data, numpy.ndarray) and data.dtype.kind in "biu":
        data = data.astype(numpy.float64 if data.dtype == numpy.uint64 else numpy.int64, copy=False)
    return _core.copy_array(data, dtype, device, format.lower() == "nhwc")


def indices_on(device: str, indices: Any) -> _core.Tensor:
    """An empty list has no dtype of its own."""
    made = tensor(indices, device=device)
    return made if made.size else made.astype("int64")


@contextlib.contextmanager
def stream(handle: Any) -> Iterator[None]:
    """Orders this thread's or task's GPU calls on a CUDA stream.

    `handle` is the stream's address, or a stream of PyTorch, CuPy or cuda.core.
    """
    token = _core.named_stream.set(_stream_address(handle))
    try:
        yield
    finally:
        _core.named_stream.reset(token)


def _stream_address(handle: Any) -> int:
    given = getattr(handle, "cuda_stream", getattr(handle, "ptr", handle))
    if hasattr(given, "__cuda_stream__"):
        given = given.__cuda_stream__()[1]
    if isinstance(given, bool) or not hasattr(given, "__index__"):
        raise TypeError(f"stream() takes a CUDA stream or its address, not {type(handle).__name__}")
    address = operator.index(given)
    _core.check_stream(address)
    return address

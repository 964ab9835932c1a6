"""Tensors and streams."""

import contextlib
import operator
from collections.abc import Iterator
from typing import Any

from . import _core


def tensor(data: Any, dtype: Any = None, device: Any = "cpu") -> _core.Tensor:
    """Copies an array or nested lists into a Tensor, rounding to nearest even.

    `dtype` is a name such as "bfloat16", or NumPy's or PyTorch's dtype. Without it, Python's floats
    become float32, and integers are refused.
    """
    import numpy  # Not at the top: importing it starts threads.

    name = None if dtype is None else _dtype_name(dtype)
    if isinstance(data, numpy.generic) or not hasattr(data, "__dlpack__"):
        is_python = not isinstance(data, numpy.generic)
        data = numpy.asarray(data)
        if is_python and data.dtype.kind == "f":
            name = name or "float32"
    if name and isinstance(data, numpy.ndarray) and data.dtype.kind in "biu":
        data = data.astype(numpy.float64)
    return _core.copy_array(data, name, device)


def sync() -> None:
    """Waits for all work on the GPUs that kernpick has used, and reports a fault in it."""
    _core.sync()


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


def _dtype_name(dtype: Any) -> str:
    if dtype is float:
        return "float64"
    return dtype.__name__ if isinstance(dtype, type) else str(dtype).removeprefix("torch.")

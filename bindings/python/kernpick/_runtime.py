"""Tensors and devices."""

from typing import Any

from . import _core


def devices() -> list[str]:
    """The devices that operators can run on."""
    return ["cpu"]


def tensor(data: Any, dtype: Any = None, device: str = "cpu") -> _core.Tensor:
    """Copies an array or nested lists into a Tensor, rounding to nearest even.

    `dtype` is a name such as "bfloat16", or NumPy's or PyTorch's dtype. Without it, Python's floats
    become float32, and integers are refused.
    """
    import numpy  # Not at the top: importing it starts threads.

    if device not in devices():
        raise ValueError(f"device must be one of {devices()}, not {device!r}")
    name = None if dtype is None else _dtype_name(dtype)
    if isinstance(data, numpy.generic) or not hasattr(data, "__dlpack__"):
        is_python = not isinstance(data, numpy.generic)
        data = numpy.asarray(data)
        if is_python and data.dtype.kind == "f":
            name = name or "float32"
    if name and isinstance(data, numpy.ndarray) and data.dtype.kind in "biu":
        data = data.astype(numpy.float64)
    return _core.copy_array(data, name)


def sync() -> None:
    """Waits for all submitted work. CPU operators finish before they return, so none is pending."""


def _dtype_name(dtype: Any) -> str:
    if dtype is float:
        return "float64"
    return dtype.__name__ if isinstance(dtype, type) else str(dtype).removeprefix("torch.")

"""Tensors and devices."""

from typing import Any

from . import _core


def devices() -> list[str]:
    """The devices that operators can run on."""
    return ["cpu"]


def tensor(data: Any, dtype: Any = None, device: str = "cpu") -> _core.Tensor:
    """Copies an array or nested lists into a Tensor, rounding to nearest even.

    `dtype` is a name such as "bfloat16", or NumPy's or PyTorch's dtype. Lists become float32.
    """
    if device not in devices():
        raise ValueError(f"device must be one of {devices()}, not {device!r}")
    name = None if dtype is None else _dtype_name(dtype)
    if isinstance(data, (list, tuple, int, float)):
        import numpy  # Not at the top: importing it starts threads.

        data, name = numpy.asarray(data, numpy.float64), name or "float32"
    return _core.copy_array(data, name)


def sync() -> None:
    """Waits for all submitted work. CPU operators finish before they return, so none is pending."""


def _dtype_name(dtype: Any) -> str:
    return dtype.__name__ if isinstance(dtype, type) else str(dtype).removeprefix("torch.")

"""Casts, and a tensor that is kept in two precisions."""

from typing import Any

from kernpick import _core, _runtime

from ._arrays import dtype_name, pytorch_of

_FLOATS = ("float16", "bfloat16", "float32", "float64")


def cast_tensor(tensor: Any, dtype: Any) -> Any:
    """Rounds to nearest even. PyTorch's tensors stay in their graph; others give a Tensor."""
    name = dtype_name(dtype)
    if name not in _FLOATS:
        raise ValueError(f"dtype must be one of {', '.join(_FLOATS)}, not {dtype!r}")
    if torch := pytorch_of(tensor):
        return tensor.to(getattr(torch, name))
    return _core.astype(tensor, name)


def cast_to_fp16(tensor: Any) -> Any:
    return cast_tensor(tensor, "float16")


def cast_to_bf16(tensor: Any) -> Any:
    return cast_tensor(tensor, "bfloat16")


def cast_to_fp32(tensor: Any) -> Any:
    return cast_tensor(tensor, "float32")


def cast_bf16_to_fp32(tensor: Any) -> Any:
    given = dtype_name(getattr(tensor, "dtype", type(tensor)))
    if given != "bfloat16":
        raise TypeError(f"tensor must be bfloat16, not {given}")
    return cast_tensor(tensor, "float32")


class MixedPrecisionTensor:
    """A float32 `master` to update, and its copy in `dtype`, `low`, to compute with."""

    def __init__(self, data: Any, dtype: Any = "float16") -> None:
        self._dtype = dtype_name(dtype)
        if self._dtype not in _FLOATS[:2]:
            raise ValueError(f'dtype must be "float16" or "bfloat16", not {dtype!r}')
        self._master = _as_float32(data)
        self._cast()

    @property
    def dtype(self) -> str:
        return self._dtype

    @property
    def master(self) -> _core.Tensor:
        return self._master

    @master.setter
    def master(self, data: Any) -> None:
        self._master = data if data is self._master else _as_float32(data)

    @property
    def low(self) -> _core.Tensor:
        # Any write to the master gives it storage of its own.
        if not _core.shares_memory(self._master, self._cast_from):
            self._cast()
        return self._low.copy()

    def _cast(self) -> None:
        self._cast_from = self._master.copy()
        self._low = self._master.astype(self._dtype)


def _as_float32(data: Any) -> _core.Tensor:
    if isinstance(data, _core.Tensor):
        return data.astype("float32")
    is_on_gpu = hasattr(data, "__dlpack_device__") and data.__dlpack_device__()[0] == 2
    return _core.astype(data, "float32") if is_on_gpu else _runtime.tensor(data, "float32")

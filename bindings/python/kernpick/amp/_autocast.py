"""The autocast scope."""

import contextlib
import contextvars
import enum
import sys
from collections.abc import Callable
from typing import Any, TypeVar, cast

from kernpick import _decorate
from kernpick._config import config

from ._arrays import dtype_name
from ._casts import cast_tensor

_Function = TypeVar("_Function", bound=Callable[..., Any])
_FULL_PRECISION = {
    "softmax",
    "log_softmax",
    "cross_entropy",
    "nll_loss",
    "batch_norm",
    "layer_norm",
}


class AutocastMode(enum.StrEnum):
    """The values of the autocast_dtype option. "float32" means off."""

    OFF = "off"
    FLOAT16 = "float16"
    BFLOAT16 = "bfloat16"
    FLOAT32 = "off"


def to_mode(dtype: object) -> AutocastMode:
    name = dtype_name(dtype)
    if name.upper() in AutocastMode.__members__:
        return AutocastMode[name.upper()]
    problem = (
        ValueError if isinstance(dtype, str) or "float" in name or "int" in name else TypeError
    )
    raise problem(f'dtype must be "float16", "bfloat16" or "float32", not {dtype!r}')


def _pytorch_scopes(mode: AutocastMode) -> contextlib.ExitStack:
    """Enters torch.autocast, if the adapter is on."""
    with contextlib.ExitStack() as stack:
        adapter = sys.modules.get("kernpick.torch")
        if adapter is not None and adapter.is_enabled():
            torch = sys.modules["torch"]
            dtype = getattr(torch, mode) if mode != AutocastMode.OFF else None
            for device in ["cpu", "cuda"] if torch.cuda.is_available() else ["cpu"]:
                stack.enter_context(torch.autocast(device, dtype, enabled=dtype is not None))
        return stack.pop_all()


# This thread's or task's open entries, innermost last.
_entries: contextvars.ContextVar[tuple[tuple[object, contextlib.ExitStack], ...]]
_entries = contextvars.ContextVar("kernpick_autocast", default=())


class _PytorchScope:
    """torch.autocast, as an object that can be entered again, and by several threads."""

    def __init__(self, mode: AutocastMode) -> None:
        self._mode = mode

    def __enter__(self) -> None:
        _entries.set((*_entries.get(), (self, _pytorch_scopes(self._mode))))

    def __exit__(self, *_: object) -> None:
        entries = _entries.get()
        if mine := [i for i, (scope, _) in enumerate(entries) if scope is self]:
            _entries.set(entries[: mine[-1]] + entries[mine[-1] + 1 :])
            entries[mine[-1]][1].close()


class AutocastContext:
    """A scope over autocast_dtype, for `with` or as a decorator."""

    def __init__(self, dtype: Any = "float16", enabled: bool = True) -> None:
        if not isinstance(enabled, bool):
            raise TypeError(f"enabled must be True or False, not {enabled!r}")
        mode = to_mode(dtype)
        self._mode = mode if enabled else AutocastMode.OFF
        self._scope = config.override(autocast_dtype=cast(Any, self._mode.value))
        self._pytorch = _PytorchScope(self._mode)

    @property
    def mode(self) -> AutocastMode:
        return self._mode

    def __enter__(self) -> "AutocastContext":
        self._pytorch.__enter__()
        self._scope.__enter__()
        return self

    def __exit__(self, *_: object) -> None:
        self._scope.__exit__(None, None, None)
        self._pytorch.__exit__()

    def __call__(self, function: _Function) -> _Function:
        return cast(_Function, _decorate.decorate(self._scope, function, around=self._pytorch))

    def __repr__(self) -> str:
        return f"AutocastContext({self._mode.value!r})"


def autocast(dtype: Any = "float16", enabled: bool = True) -> AutocastContext:
    """Runs convolutions and products in `dtype`, and softmaxes, losses and norms in float32.

    With kernpick.torch enabled, it also enters torch.autocast. `enabled=False` ends an outer one.
    """
    return AutocastContext(dtype, enabled)


def should_use_reduced_precision(op_name: str) -> bool:
    """False for the operators that autocast runs in float32."""
    if not isinstance(op_name, str):
        raise TypeError(f"op_name must be an operator's name, not {op_name!r}")
    return op_name not in _FULL_PRECISION


def maybe_autocast_f32(tensor: Any) -> Any:
    """Inside autocast, casts a float32 tensor to its dtype. Anything else comes back as it is."""
    if not hasattr(tensor, "dtype"):
        raise TypeError(f"tensor must be an array, not {type(tensor).__name__}")
    mode = config.autocast_dtype
    if mode == "off" or dtype_name(tensor.dtype) != "float32":
        return tensor
    return cast_tensor(tensor, mode)

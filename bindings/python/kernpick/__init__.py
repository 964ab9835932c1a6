"""Typed execution options, and the fastest correct kernel for each convolution and product."""

from . import _openmp as _openmp
from . import _startup, cache
from ._config import (
    MatmulPrecision,
    RuntimeProfile,
    config,
    runtime_profile,
    set_multi_device_safe_mode,
)
from ._core import (
    Error,
    Explanation,
    KernpickWarning,
    Tensor,
    Trial,
    constant,
    conv,
    conv_backward_data,
    conv_backward_filter,
    devices,
    matmul,
)
from ._explain import explain
from ._runtime import stream, sync, tensor

__version__ = "0.1.0"

__all__ = [
    "Error",
    "Explanation",
    "KernpickWarning",
    "MatmulPrecision",
    "RuntimeProfile",
    "Tensor",
    "Trial",
    "cache",
    "config",
    "constant",
    "conv",
    "conv_backward_data",
    "conv_backward_filter",
    "devices",
    "explain",
    "matmul",
    "runtime_profile",
    "set_multi_device_safe_mode",
    "stream",
    "sync",
    "tensor",
]

_startup.apply_environment()
_startup.name_cuda_folders()

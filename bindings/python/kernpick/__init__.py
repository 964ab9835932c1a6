"""Typed execution options, and the fastest correct kernel for each convolution and product."""

from . import _openmp as _openmp  # Before the extension.

# isort: split
from . import _core, _protocols, _startup, amp, cache
from ._candidate_handle import Candidate
from ._candidates import candidate
from ._config import (
    MatmulPrecision,
    RuntimeProfile,
    config,
    runtime_profile,
    set_multi_device_safe_mode,
)
from ._core import (
    AsyncError,
    Error,
    Explanation,
    KernpickWarning,
    LockError,
    Problem,
    Tensor,
    Trial,
    add,
    astype,
    attention,
    attention_backward,
    batch_norm,
    broadcast_to,
    constant,
    conv,
    conv_backward_data,
    conv_backward_filter,
    cross_entropy,
    devices,
    divide,
    layer_norm,
    log_softmax,
    matmul,
    mean,
    multiply,
    negative,
    nll_loss,
    relu,
    reshape,
    shares_memory,
    softmax,
    subtract,
    sum,
    sync,
    take,
    transpose,
)
from ._explain import explain
from ._recording import Recording, record
from ._runtime import stream, tensor

__version__ = _core.VERSION

__all__ = [
    "AsyncError",
    "Candidate",
    "Error",
    "Explanation",
    "KernpickWarning",
    "LockError",
    "MatmulPrecision",
    "Problem",
    "Recording",
    "RuntimeProfile",
    "Tensor",
    "Trial",
    "add",
    "amp",
    "astype",
    "attention",
    "attention_backward",
    "batch_norm",
    "broadcast_to",
    "cache",
    "candidate",
    "config",
    "constant",
    "conv",
    "conv_backward_data",
    "conv_backward_filter",
    "cross_entropy",
    "devices",
    "divide",
    "explain",
    "layer_norm",
    "log_softmax",
    "matmul",
    "mean",
    "multiply",
    "negative",
    "nll_loss",
    "record",
    "relu",
    "reshape",
    "runtime_profile",
    "set_multi_device_safe_mode",
    "shares_memory",
    "softmax",
    "stream",
    "subtract",
    "sum",
    "sync",
    "take",
    "tensor",
    "transpose",
]

_protocols.install()
_startup.apply_environment()
_startup.name_cuda_folders()
_startup.name_worker()
_startup.arrange_exit()

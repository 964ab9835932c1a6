"""All that the extension takes from PyTorch. It reads these names; see core/torch/bridge.h."""

import contextlib
import functools
import operator
import warnings
from collections.abc import Callable
from typing import Any, cast

import torch

from kernpick import _core
from kernpick._signals import is_from_handler

from . import _attention, _backward, _freezing, _races, _watch

_C = torch._C

version = str(torch.__version__)
sample = torch.empty(0, device="cpu")
dtypes = (torch.float32, torch.float16, torch.bfloat16, torch.float64)
device = torch.device
empty_strided = torch.empty_strided
# What aten::convolution calls. Its binding takes lists in a third of the time of a boxed call.
convolve = torch._convolution
hide = torch.compiler.disable
# What a tensor can be that its memory does not show.
hidden_flags = tuple(
    getattr(_C.TensorBase, n) for n in ["is_neg", "has_names"] if hasattr(sample, n)
)
storage_of = _C.TensorBase.untyped_storage
storage_bytes = _C.StorageBase.nbytes
storage_offset = _C.TensorBase.storage_offset
is_copy_on_write = _C._is_cow_tensor
peek = (
    operator.attrgetter("dtype"),
    _C.TensorBase.const_data_ptr,
    _C.TensorBase.size,
    _C.TensorBase.stride,
)
watch = _watch.watch
parameter_type = torch.nn.Parameter
adopt = _freezing.adopt

threads = torch.get_num_threads
deterministic = _C._get_deterministic_algorithms
cudnn_deterministic = _C._get_cudnn_deterministic
mkldnn_deterministic = _C._get_mkldnn_deterministic
cudnn_benchmark = _C._get_cudnn_benchmark
uses_cudnn = _C._get_cudnn_enabled
uses_mkldnn = _C._get_mkldnn_enabled
float16_sums = _C._get_cublas_allow_fp16_accumulation
# For float16 and bfloat16: whether partial sums may be combined in 16 bits, and be made at all.
reductions = (
    _C._get_cublas_allow_fp16_reduced_precision_reduction,
    _C._get_cublas_allow_bf16_reduced_precision_reduction,
)
depthwise_kernel = _C._get_cudnn_depthwise_kernel
# What else changes the kernel of a product on a GPU, with the default. Only CUDA builds have both.
switches = (
    ("preferred_blas_library", _C._get_blas_preferred_backend, _C._get_blas_default_backend()),
    ("TunableOp", getattr(_C, "_cuda_tunableop_is_enabled", bool), False),
)
precision = _C._get_fp32_precision_getter
attention = _attention
attention_backends = _attention.accepting
attend = _attention.attend
lay_out_attention = _attention.lay_out
is_tracing = _C._is_tracing
# backward() leaves its caller's context variables here, and autograd's threads inherit that.
has_stashed = _C._is_key_in_tls
get_stashed = _C._get_obj_in_tls
outer_context = _backward.outer_context

without_autocast = _C._DisableAutocast

_get_kernel = torch.library.get_kernel
_select_backend = _C._select_conv_backend
_memory_format = _C._conv_determine_backend_memory_format

# ROCm's devices are called CUDA too.
_KEYS = ["CPU", "CUDA"] if torch.version.cuda else ["CPU"]
_COMPOSITE = "CompositeImplicitAutograd"

# Never undone: removing a kernel under running threads trips PyTorch's assertions.
_library = torch.library.Library("aten", "IMPL")
_own_kernels: dict[tuple[str, str], Callable[..., Any]] = {}
_hooked: set[tuple[str, str]] = set()


def register(adapter: _core.TorchAdapter) -> None:
    for op, key in [(name, key) for name in adapter.hook_names() for key in _keys_for(name)]:
        if (op, key) in _hooked:
            continue
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "(?s).*Overriding a previously registered kernel")
            with _without_router(op):
                own = _get_kernel(f"aten::{op}", "CPU" if key == _COMPOSITE else key).call_boxed
                _library.impl(op, adapter.hook(op, own), key, with_keyset=True, allow_override=True)
                # Or PyTorch would refuse to put its router back.
                torch.library._impls.discard(f"aten/{op}/{key}")
        _own_kernels[op, key] = own
        _hooked.add((op, key))
    _backward.install(adapter)


def own_kernel(op: str, device: str) -> Callable[..., Any]:
    """PyTorch's, beneath any hook. It takes the dispatch keys first."""
    key = _key_of(device)
    if (op, key) not in _own_kernels:
        with _without_router(op):
            _own_kernels.setdefault((op, key), _get_kernel(f"aten::{op}", key).call_boxed)
    return _own_kernels[op, key]


def _keys_for(op: str) -> list[str]:
    if op == "scaled_dot_product_attention":
        # With a kernel for a device, torch.compile and torch.export would no longer take it apart.
        return [_COMPOSITE]
    return ["CPU"] if "for_cpu" in op else _KEYS


def _without_router(op: str) -> contextlib.AbstractContextManager[Any]:
    """PyTorch sends some operators through a router of its own, as it does `bmm` on a GPU.

    Each torch.backends.python_native switch destroys that and makes another. So the hook goes
    beneath it, over a kernel that lasts.
    """
    native: Any = torch.backends.python_native
    if any(op in native.get_dsl_operations(dsl) for dsl in native.all_dsls):
        return cast(contextlib.AbstractContextManager[Any], native.operations_disabled(op))
    return contextlib.nullcontext()


def _key_of(device: str) -> str:
    return device.partition(":")[0].upper()


def keys_of(device: str) -> Any:
    return _C.DispatchKeySet(getattr(_C.DispatchKey, _key_of(device)))


def is_channels_last(x: Any, w: Any, _bias: Any, *parameters: Any) -> bool | None:
    """The layout of a convolution's results; None if the call is wrong, or a special backend's."""
    if not 3 <= x.dim() == w.dim() <= 5:
        return None
    try:
        backend = _select_backend(x, w, None, *parameters)
    except (RuntimeError, ValueError, TypeError) as error:
        if is_from_handler(error):
            raise
        return None
    if backend.name in ("Overrideable", "Empty"):
        return None
    if x.dim() == 3:
        x, w = x.contiguous().unsqueeze(2), w.unsqueeze(2)
    return bool(_memory_format(x, w, backend) != torch.contiguous_format)


def add_bias(y: Any, bias: Any) -> None:
    y.add_(bias.view(-1, *[1] * (y.dim() - 2)))


def bias_gradient(dy: Any) -> Any:
    return dy.sum([0, *range(2, dy.dim())])


def activate(product: Any, use_gelu: bool) -> None:
    (_C._nn.gelu_ if use_gelu else torch.relu_)(product)


def race(keys: Any, name: str, problem: _core.Problem, *capsules: Any) -> _races.Run:
    def own(op: str, *arguments: Any, **keywords: Any) -> _races.Run:
        return functools.partial(own_kernel(op, problem.device), keys, *arguments, **keywords)

    operands = [None if c is None else _C._from_dlpack(c) for c in capsules]
    if problem.op in ("attention", "attention_backward"):
        return _attention.race(name.partition("/")[2], problem, *operands)
    return cast(_races.Run, getattr(_races, problem.op)(own, problem, *operands))

"""PyTorch's back ends for attention, each called by name. See core/torch/attention.cc."""

import contextlib
import functools
from collections.abc import Callable
from typing import Any

import torch
from torch.autograd import forward_ad as forward_ad
from torch.nn.attention import SDPBackend

from kernpick import _core

_C = torch._C
_aten = torch.ops.aten
_ALIGNMENT = 8
_DEFAULTS = {
    SDPBackend.MATH.value: "math",
    SDPBackend.FLASH_ATTENTION.value: "flash",
    SDPBackend.EFFICIENT_ATTENTION.value: "efficient",
    SDPBackend.CUDNN_ATTENTION.value: "cudnn",
}

# In the order of SDPBackend.
enabled = (
    _C._get_math_sdp_enabled,
    _C._get_flash_sdp_enabled,
    _C._get_mem_efficient_sdp_enabled,
    _C._get_cudnn_sdp_enabled,
)
priority = _C._get_sdp_priority_order
# The math back end holds all scores several times, so on more it is taken only if nothing else is.
most_math_scores = 2**24
modes = _C._len_torch_dispatch_stack
is_grad_enabled = torch.is_grad_enabled
# Tests put something in this set, to send the CPU's training down a GPU's path.
paired_on_cpu: set[bool] = set()
pairs_passes = functools.partial(bool, paired_on_cpu)
plain_keys = functools.reduce(
    lambda keys, name: keys | _C.DispatchKeySet(getattr(_C.DispatchKey, name)).raw_repr(),
    ["CPU", "CUDA", "AutogradCPU", "AutogradCUDA", "ADInplaceOrView", "BackendSelect"],
    0,
)


def _default(q: Any, k: Any, v: Any, mask: Any, causal: bool, scale: float | None) -> str:
    grouped = q.shape[1] != k.shape[1]
    choice = torch._fused_sdp_choice(q, k, v, mask, 0.0, causal, scale=scale, enable_gqa=grouped)
    return _DEFAULTS.get(choice, "")


def _accepts(backend: str, q: Any, k: Any, v: Any, mask: Any, causal: bool) -> bool:
    if backend == "math":
        is_small = q.shape[:3].numel() * k.shape[2] <= most_math_scores
        return bool(is_small or (q.is_cuda and _default(q, k, v, mask, causal, None) == "math"))
    if not q.is_cuda:
        return bool(backend == "flash" and q.shape[3] == v.shape[3])
    # Only the composite pads a size for the flash kernel.
    if backend == "flash" and q.shape[3] % _ALIGNMENT:
        return False
    cuda = torch.backends.cuda
    call = cuda.SDPAParams(q, k, v, mask, 0.0, causal, q.shape[1] != k.shape[1])
    return bool(getattr(cuda, f"can_use_{backend}_attention")(call))


def _run(backend: str, q: Any, k: Any, v: Any, mask: Any, causal: bool, scale: float | None) -> Any:
    if mask is not None and mask.dtype == torch.bool:
        mask = torch.zeros_like(mask, dtype=q.dtype).masked_fill_(~mask, -torch.inf)
    if backend == "math":
        grouped = q.shape[1] != k.shape[1]
        math = _aten._scaled_dot_product_attention_math
        return math(q, k, v, mask, 0.0, causal, scale=scale, enable_gqa=grouped)[0]
    if not q.is_cuda:
        flash = _aten._scaled_dot_product_flash_attention_for_cpu
        return flash(q, k, v, 0.0, causal, attn_mask=mask, scale=scale)[0]
    if backend == "flash":
        return _aten._scaled_dot_product_flash_attention(q, k, v, 0.0, causal, scale=scale)[0]
    if backend == "efficient" and mask is not None:
        keys = k.shape[2]
        mask = mask.expand(*mask.shape[:-1], keys)
        if mask.stride(-1) != 1 or any(stride % _ALIGNMENT for stride in mask.stride()[:-1]):
            padded = mask.new_empty(*mask.shape[:-1], keys + -keys % _ALIGNMENT)
            mask = padded[..., :keys].copy_(mask)
        mask = mask.expand(*q.shape[:3], keys)
    trains = is_grad_enabled() and any(tensor.requires_grad for tensor in (q, k, v))
    fused = getattr(_aten, f"_scaled_dot_product_{backend}_attention")
    return fused(q, k, v, mask, trains, 0.0, causal, scale=scale)[0]


def _as_from(default: str, result: Any, q: Any) -> Any:
    """A model may view the result in a way that only the default back end's layout allows."""
    order = {"math": [0, 1, 2], "efficient": [0, 2, 1]}.get(default)
    if order is None:
        like_q = torch.empty_like(q, device="meta")
        order = sorted(range(3), key=lambda axis: -like_q.stride(axis))
    if result.permute(*order, 3).is_contiguous():
        return result
    like = {"dtype": result.dtype, "device": result.device}
    return torch.empty_permuted(result.shape, (*order, 3), **like).copy_(result)


def accepting(_: None, q: Any, k: Any, v: Any, mask: Any, causal: bool, scale: Any) -> set[str]:
    """The candidates that take this call."""
    default = _default(q, k, v, mask, causal, scale)
    names = [n for n in _DEFAULTS.values() if n == default or _accepts(n, q, k, v, mask, causal)]
    return {f"pytorch/{name}" for name in names}


def lay_out(result: Any, q: Any, *rest: Any) -> Any:
    return _as_from(_default(q, *rest), result, q)


def attend(algorithm: str, q: Any, k: Any, v: Any, *rest: Any) -> Any:
    """None leaves the call to PyTorch's default."""
    default, (source, _, backend) = _default(q, k, v, *rest), algorithm.partition("/")
    if source != "pytorch":
        return _as_from(default, _OurPasses.apply(q, k, v, *rest), q)
    if backend == default:
        return None
    return _as_from(default, _run(backend, q, k, v, *rest), q)


class _OurPasses(torch.autograd.Function):  # type: ignore[misc]
    """Where the winner for both passes is kernpick's kernel, or a user's."""

    @staticmethod
    def forward(ctx: Any, q: Any, k: Any, v: Any, mask: Any, causal: bool, scale: Any) -> Any:
        ctx.save_for_backward(q, k, v, mask)
        ctx.rest, ctx.scopes = (causal, scale), _core.capture_scopes()
        options = {"scale": scale, "enable_gqa": q.shape[1] != k.shape[1]}
        result = _aten.scaled_dot_product_attention(q, k, v, mask, 0.0, causal, **options)
        ctx.strides = result.stride()
        return result

    @staticmethod
    def backward(ctx: Any, do: Any) -> Any:
        q, k, v, mask = ctx.saved_tensors
        if is_grad_enabled() or not _C._has_storage(do):
            # The gradients are to be differentiated again, or `do` stands for a batch of them.
            keeps_graph = is_grad_enabled()
            with torch.enable_grad():
                leaves = [t.view_as(t) if t.requires_grad else t.detach() for t in (q, k, v)]
                q, k, v = (tensor.requires_grad_() for tensor in leaves)
                o = _run("math", q, k, v, mask, *ctx.rest)
                return (
                    *torch.autograd.grad(o, leaves, do, create_graph=keeps_graph),
                    None,
                    None,
                    None,
                )
        # Another layout would be another problem than the one that was selected for.
        if do.stride() != ctx.strides:
            do = do.new_empty_strided(do.shape, ctx.strides).copy_(do)
        out = torch.empty_like(q), torch.empty_like(k), torch.empty_like(v)
        with ctx.scopes:
            _core.attention_backward(do, q, k, v, mask, *ctx.rest, out=out)
        return *out, None, None, None


def race(backend: str, problem: _core.Problem, *operands: Any) -> Callable[[], Any]:
    """As the functions of _races.py. With a gradient, it runs both passes."""
    is_backward = problem.op == "attention_backward"
    count = len(problem.input_shapes)
    inputs, outputs = operands[is_backward:count], operands[count + 1 :]
    q, k, v = (tensor.requires_grad_(is_backward) for tensor in inputs[:3])
    mask, causal = inputs[3] if inputs[3:] else None, bool(problem.attributes["causal"])

    def forward() -> Any:
        return [_run(backend, q, k, v, mask, causal, problem.attributes["scale"])]

    def both() -> Any:
        # A checkpoint around the real call must not see these tensors. Other threads would not know
        # that this is a race.
        unseen: Any = contextlib.nullcontext()
        if _C._autograd._saved_tensors_hooks_is_enabled():
            unseen = torch.autograd.graph.saved_tensors_hooks(torch.detach, lambda tensor: tensor)
        with torch.enable_grad(), unseen, torch.autograd.set_multithreading_enabled(False):
            return torch.autograd.grad(forward(), (q, k, v), operands[0])

    with torch.set_grad_enabled(is_backward):
        if not _accepts(backend, q, k, v, mask, causal):
            raise ValueError("this back end does not take the call")
    run = both if is_backward else forward
    for output, result in zip(outputs, run(), strict=True):
        output.copy_(result)
    return run

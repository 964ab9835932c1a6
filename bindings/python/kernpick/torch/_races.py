"""PyTorch's own kernel for each operator, as a candidate in a race.

Each function solves the problem, and gives the bare call, for timing. `own(name, ...)` binds the
arguments of one of ATen's kernels.
"""

from collections.abc import Callable
from typing import Any

from kernpick._core import Problem

Run = Callable[[], Any]
Own = Callable[..., Run]


def matmul(own: Own, _problem: Problem, a: Any, b: Any, bias: Any, out: Any) -> Run:
    factors = [m.expand(*out.shape[:-2], -1, -1) for m in (a, b)]
    op = [["mm", "addmm"], ["bmm", "baddbmm"]][out.dim() - 2][bias is not None]
    run = own(f"{op}.out", *([] if bias is None else [bias]), *factors, out=out)
    run()
    return run


def conv(own: Own, problem: Problem, x: Any, w: Any, bias: Any, y: Any) -> Run:
    run = own("convolution", x, w, bias, *_conv_parameters(problem))
    y.copy_(run())
    return run


# Of the operand whose gradient is asked for, only the layout is read.
def conv_backward_data(own: Own, problem: Problem, dy: Any, w: Any, _bias: Any, dx: Any) -> Run:
    wanted = [True, False, False]
    run = own("convolution_backward", dy, dx, w, None, *_conv_parameters(problem), wanted)
    dx.copy_(run()[0])
    return run


def conv_backward_filter(own: Own, problem: Problem, x: Any, dy: Any, _bias: Any, dw: Any) -> Run:
    wanted = [False, True, False]
    run = own("convolution_backward", dy, x, dw, None, *_conv_parameters(problem), wanted)
    dw.copy_(run()[1])
    return run


def attention_lse(own: Own, problem: Problem, *operands: Any) -> Run:
    return _fused_attention(own, "", problem, 3, operands)


def attention_lse_backward(own: Own, problem: Problem, *operands: Any) -> Run:
    return _fused_attention(own, "_backward", problem, 6, operands)


def _fused_attention(
    own: Own, suffix: str, problem: Problem, required: int, operands: tuple[Any, ...]
) -> Run:
    # Without a mask, the bias's None stands in its place.
    options = {"attn_mask": operands[required], "scale": problem.attributes["scale"]}
    op, causal = (
        f"_scaled_dot_product_flash_attention_for_cpu{suffix}",
        problem.attributes["causal"],
    )
    run = own(op, *operands[:required], 0.0, bool(causal), **options)
    for output, result in zip(operands[len(problem.input_shapes) + 1 :], run(), strict=True):
        output.copy_(result)
    return run


def _conv_parameters(problem: Problem) -> tuple[Any, ...]:
    padding = [before for before, _ in problem.padding]
    return problem.stride, padding, problem.dilation, False, [0] * len(padding), problem.groups

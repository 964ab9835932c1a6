"""The ATen calls that kernpick runs itself. Each function gives a plan, or None for PyTorch."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import torch
from torch.fx import Node
from torch.fx.experimental.symbolic_shapes import optimization_hint

from . import epilogues
from .epilogues import Epilogue
from .nodes import (
    arguments_of,
    aten,
    elements_of,
    has_fixed_numbers,
    is_channels_last,
    is_float32,
    is_narrow,
    is_on_gpu,
    is_plain,
    is_same,
    items_of,
    shape_of,
    value_of,
)
from .steps import Output, Plan, Step, reshaped


@dataclass(frozen=True)
class Context:
    channels_last: bool
    is_training: bool
    is_free: Callable[[Any], bool]  # No other plan covers it, and its sizes can be computed.
    order: dict[Any, int]


def _each(numbers: list[int], rank: int) -> list[int]:
    return list(numbers) * (rank if len(numbers) == 1 else 1)


def _have_one_dtype(*nodes: Any) -> bool:
    """Whether those that are not None are plain, and have one dtype."""
    given = [node for node in nodes if node is not None]
    return all(map(is_plain, given)) and len({value_of(node).dtype for node in given}) == 1


def _are_alike(*nodes: Any) -> bool:
    """The same, for a dtype of 32 bits or fewer."""
    return _have_one_dtype(*nodes) and is_narrow(*nodes)


def _geometry(a: Any, padded_by: Any = None) -> list[list[int]]:
    rank = value_of(a.weight).dim() - 2
    before, after = _each(a.padding, rank), _each(a.padding, rank)
    for i, amount in enumerate(padded_by or []):
        (after if i % 2 else before)[-1 - i // 2] += amount
    return [_each(a.stride, rank), before, after, _each(a.dilation, rank), [a.groups]]


def _suits_convolution(a: Any, *tensors: Any) -> bool:
    if not _have_one_dtype(a.input, a.weight, *tensors):
        return False
    rank = value_of(a.weight).dim() - 2
    if not 1 <= rank <= 3 or value_of(a.input).dim() != rank + 2:
        return False
    extras = zip(_each(a.output_padding, rank), _each(a.stride, rank), strict=True)
    return all(extra < stride for extra, stride in extras) and min(a.padding) >= 0


def _has_channels_last(a: Any, result: Any, context: Context) -> bool:
    if is_on_gpu(result):
        # Tensor cores want it, and float32 may not be allowed them.
        return context.channels_last and not context.is_training and value_of(result).itemsize == 2
    if not context.channels_last:
        return is_channels_last(result)
    # Groups that fill no vector have faster kernels with their channels first.
    filters, width = shape_of(a.weight)[:2]
    if a.groups == 1 or not isinstance(filters * width, int):
        return True
    return not 1 < max(filters // a.groups, width) < (9 if context.is_training else 4)


def _convolution(node: Any, context: Context) -> Plan | None:
    a = arguments_of(node)
    if not has_fixed_numbers(node) or not _suits_convolution(a, a.bias, node):
        return None
    if a.transposed and is_on_gpu(node):
        return None
    epilogue = Epilogue(node, 1, bias=a.bias).extended(context.is_free)
    channels_last = _has_channels_last(a, node, context)
    if a.transposed:
        kind, x, numbers = "data_gradient", a.input, [*_geometry(a), shape_of(node)]
    else:
        x, padded_by = (a.input, []) if is_on_gpu(node) else _unpadded(a.input)
        kind, numbers = "convolution", _geometry(a, padded_by)
    by_image = (
        kind == "convolution" and not context.is_training and _outgrows_cache(x, a.weight, node)
    )
    batch = shape_of(node)[0] if by_image else None
    layout = {"channels_last": channels_last, "batch": batch}
    return epilogue.plan(kind, [x, a.weight], numbers=numbers, **layout)


def _outgrows_cache(x: Any, w: Any, y: Any) -> bool:
    """Whether a batch does, and reading the weights again for each image would cost less."""
    images = elements_of(x) + elements_of(y)
    return images > 1 << 21 and images > 4 * optimization_hint(shape_of(x)[0]) * elements_of(w)


def _unpadded(node: Any) -> tuple[Any, list[int]]:
    if node.target is aten.constant_pad_nd.default and has_fixed_numbers(node):
        a = arguments_of(node)
        is_spatial = len(a.pad) <= 2 * (value_of(node).dim() - 2)
        if is_spatial and a.value == 0 and min(a.pad, default=0) >= 0 and is_plain(a.input):
            return a.input, a.pad
    return node, []


def _convolution_backward(node: Any, context: Context) -> Plan | None:
    a, items = arguments_of(node), items_of(node)
    numbers = [*a.stride, *a.padding, *a.dilation, *a.output_padding, a.groups]
    if any(isinstance(number, Node) for number in numbers):
        return None
    if not _suits_convolution(a, a.grad_output) or is_on_gpu(a.input):
        return None
    wanted = {index: item for index, item in items.items() if a.output_mask[index]}
    if 2 in wanted and not is_float32(a.grad_output):
        return None
    dy, geometry = a.grad_output, _geometry(a)
    is_last = _has_channels_last(a, a.input, context)
    pair = [dy, a.input] if a.transposed else [a.input, dy]
    kind = "convolution" if a.transposed else "data_gradient"
    steps = [
        Step(kind, [dy, a.weight], [*geometry, shape_of(a.input)], channels_last=is_last),
        Step("filter_gradient", pair, [*geometry, shape_of(a.weight)], channels_last=is_last),
        Step("channel_sum", [dy]),
    ]
    return Plan({item: steps[index] for index, item in wanted.items()}, [*wanted.values()])


def _has_small_matrices(a: Any, b: Any) -> bool:
    """As in core/torch/matmul.cc."""
    batch, m, k, n = map(optimization_hint, [*shape_of(a), shape_of(b)[-1]])
    return bool(batch >= 64 and (m * k * n <= 4096 or m * n == 1))


def _product(node: Any, context: Context) -> Plan | None:
    *biases, first, second = node.args
    if node.kwargs or not is_plain(node) or not _have_one_dtype(*node.args):
        return None
    if value_of(node).dim() == 3 and not is_on_gpu(node) and _has_small_matrices(first, second):
        return None
    if biases and not is_same(shape_of(biases[0]), shape_of(node)[-1:]):
        return Plan({node: Step("product", [first, second, *biases])})
    is_flat = value_of(node).dim() == 2
    epilogue = Epilogue(node, -1, bias=biases[0] if biases else None)
    epilogue = epilogue.extended(context.is_free, through_views=is_flat)
    return epilogue.plan(
        "product", [reshaped(first, [*epilogue.shape[:-1], shape_of(first)[-1]]), second]
    )


def _attention(node: Any, _context: Context) -> Plan | None:
    a, items = arguments_of(node), items_of(node)
    operands = [a.query, a.key, a.value, a.attn_mask]
    if set(items) != {0} or not has_fixed_numbers(node) or not _are_alike(*operands):
        return None
    if a.dropout_p or is_on_gpu(a.query) or not math.isfinite(a.scale or 0):
        return None
    scale = [] if a.scale is None else [a.scale]
    step = Step("scaled_dot_product", operands, [[int(a.is_causal)]], scale)
    return Plan({items[0]: step}, [items[0]])


def _elementwise(node: Any, context: Context) -> Plan | None:
    commutes = node.target in (aten.add.Tensor, aten.mul.Tensor)
    for x in node.args[: 1 + commutes]:
        if not isinstance(x, Node) or not is_narrow(x):
            break
        is_gain = node.target is aten.mul.Tensor and value_of(x).dim() > 3
        is_norm = is_gain or node.target is epilogues.FIXED_NORM
        epilogue = Epilogue(x, 1, epilogues.GAIN if is_norm else epilogues.RESIDUAL)
        if epilogue.take(node):
            return _gated_sum(node, context) or (
                epilogue.extended(context.is_free).plan("epilogue", [x, None])
            )
    return _arithmetic(node) if node.target in _FUNCTIONS else None


# As ops::MapFunction.
_FUNCTIONS = {
    getattr(getattr(aten, name), overload): number
    for number, name in enumerate(["add", "sub", "mul", "div"])
    for overload in ["Tensor", "Scalar"]
}


def _spreads_quickly(operand: Any, result: Any) -> bool:
    """Along a short innermost axis, PyTorch broadcasts faster."""
    given, shape = shape_of(operand), shape_of(result)
    if is_same(given, shape) or elements_of(result) < 1 << 12:
        return True
    if len(shape) <= 3:
        return bool(optimization_hint(shape[-1]) >= 32 and is_same(given[-1:], shape[-1:]))
    is_gate = is_same(given, [*shape[:2], *[1] * (len(shape) - 2)])
    return bool(is_gate and result.target is aten.mul.Tensor and optimization_hint(shape[1]) >= 8)


def _arithmetic(node: Any) -> Plan | None:
    tensors = [operand if isinstance(operand, Node) else None for operand in node.args]
    if len(tensors) != 2 or node.kwargs or not _are_alike(node, *tensors):
        return None
    if not all(_spreads_quickly(tensor, node) for tensor in tensors if tensor is not None):
        return None
    reals = [float(operand) for operand in node.args if not isinstance(operand, Node)]
    numbers = [[_FUNCTIONS[node.target]], shape_of(node)]
    return Plan({node: Step("arithmetic", tensors, numbers, reals)})


def _clamp_of(node: Any) -> str:
    """The activation whose gradient the node takes, if that is a clamp."""
    if node.target is aten.threshold_backward.default and node.args[2] == 0:
        name = "relu"
    elif node.target is aten.hardtanh_backward.default and node.args[2:] == (0, 6):
        name = "relu6"
    else:
        return ""
    return name if is_float32(*node.args[:2]) and is_same(*map(shape_of, node.args[:2])) else ""


def _only_user(node: Any, context: Context) -> Any:
    """If the node is its first operand, and no other."""
    user = next(iter(node.users)) if len(node.users) == 1 else None
    is_first = user is not None and user.args[0] is node and node not in user.args[1:]
    return user if is_first and context.is_free(user) else None


def _gated_sum(node: Any, context: Context) -> Plan | None:
    user = _only_user(node, context)
    if node.target is not aten.add.Tensor or user is None or not (clamp := _clamp_of(user)):
        return None
    step = Step("clamp_gradient", [node.args[0], user.args[1], node.args[1]], activation=clamp)
    return Plan({user: step}, [user])


def _clamp_gradient(node: Any, context: Context) -> Plan | None:
    if not (clamp := _clamp_of(node)):
        return None
    user = _only_user(node, context)
    is_normed = user is not None and user.target is aten.native_batch_norm_backward.default
    if is_normed and (plan := _batch_norm_gradient(user, context, node)):
        return Plan(plan.values, [user, *plan.covered])
    return Plan({node: Step("clamp_gradient", node.args[:2], activation=clamp)})


def _is_image(node: Any, context: Context) -> bool:
    return context.channels_last and is_narrow(node) and 3 <= value_of(node).dim() <= 5


def _batch_norm(node: Any, context: Context) -> Plan | None:
    a, items = arguments_of(node), items_of(node)
    parts = [a.weight, a.bias, a.running_mean, a.running_var]
    if not (a.training and 0 in items and has_fixed_numbers(node)):
        return None
    if not _is_image(a.input, context) or not is_float32(a.input, *parts):
        return None
    statistics = {index: item for index, item in items.items() if index}
    needed = min(
        (context.order[u] for item in statistics.values() for u in item.users), default=math.inf
    )
    epilogue = Epilogue(items[0], 1, epilogues.RESIDUAL).extended(
        lambda user: context.is_free(user) and context.order[user] < needed
    )
    epilogue.norm = parts
    step = epilogue.step("batch_norm", [a.input, None], reals=[a.eps, a.momentum], output_count=5)
    values = {item: Output(step, index) for index, item in statistics.items()}
    return Plan({epilogue.end: step, **values}, [*items.values(), *epilogue.covered])


def _batch_norm_gradient(node: Any, context: Context, clamped: Any = None) -> Plan | None:
    a, items = arguments_of(node), items_of(node)
    parts = [a.weight, a.save_mean, a.save_invstd]
    if not (a.train and _is_image(a.input, context) and is_float32(a.grad_out, a.input, *parts)):
        return None
    dy, y = clamped.args[:2] if clamped else (a.grad_out, None)
    clamp = _clamp_of(clamped) if clamped else ""
    step = Step("batch_norm_gradient", [dy, a.input, *parts, y], activation=clamp, output_count=3)
    values = {item: Output(step, i) for i, item in items.items() if a.output_mask[i]}
    return Plan(values, [*values])


def _layer_norm(node: Any, _context: Context) -> Plan | None:
    a, items = arguments_of(node), items_of(node)
    operands = [a.input, a.weight, a.bias]
    if set(items) != {0} or isinstance(a.eps, Node) or not is_narrow(*operands):
        return None
    row = shape_of(a.input)[-len(a.normalized_shape) :]
    return Plan({items[0]: Step("layer_norm", operands, [row], [a.eps])}, [items[0]])


_POOLS = {
    aten.max_pool2d_with_indices.default: 2,
    aten.max_pool3d_with_indices.default: 3,
    aten.avg_pool2d.default: 2,
    aten.avg_pool3d.default: 3,
}


def _pool(node: Any, context: Context) -> Plan | None:
    a, rank = arguments_of(node), _POOLS[node.target]
    if not _is_image(a.input, context) or value_of(a.input).dim() != rank + 2:
        return None
    is_max = hasattr(a, "dilation")
    if not has_fixed_numbers(node) or (
        set(items_of(node)) != {0} if is_max else a.divisor_override
    ):
        return None
    result = items_of(node)[0] if is_max else node
    lists = [a.kernel_size, a.stride or a.kernel_size, a.padding, a.dilation if is_max else [1]]
    pooling = 0 if is_max else 1 + a.count_include_pad  # As program::Pooling.
    numbers = [*(_each(sizes, rank) for sizes in lists), shape_of(result), [pooling]]
    return Plan({result: Step("pool", [a.input], numbers)}, [result])


def _mean(node: Any, context: Context) -> Plan | None:
    a = arguments_of(node)
    if not (_is_image(a.input, context) and _are_alike(node, a.input) and has_fixed_numbers(node)):
        return None
    rank = value_of(a.input).dim()
    if rank < 4 or sorted(axis % rank for axis in a.dim or []) != list(range(2, rank)):
        return None
    return Plan({node: reshaped(Step("image_mean", [a.input]), shape_of(node))})


def _concatenation(node: Any, context: Context) -> Plan | None:
    a = arguments_of(node)
    if not _have_one_dtype(*a.tensors):
        return None
    rank = value_of(node).dim()
    is_image = context.channels_last and rank in (4, 5) and a.dim % rank == 1
    return Plan({node: Step("concatenate", a.tensors, [[a.dim % rank]], channels_last=is_image)})


Pattern = Callable[[Any, Context], Plan | None]
TUNED: dict[torch._ops.OpOverload, Pattern] = {
    aten.convolution.default: _convolution,
    aten.convolution_backward.default: _convolution_backward,
    **{op.default: _product for op in (aten.mm, aten.addmm, aten.bmm, aten.baddbmm)},
    aten._scaled_dot_product_flash_attention_for_cpu.default: _attention,
}
# These gain only from being in a stretch.
BETWEEN: dict[torch._ops.OpOverload, Pattern] = {
    **dict.fromkeys([*_FUNCTIONS, *epilogues.ACTIVATIONS, epilogues.FIXED_NORM], _elementwise),
    **{op.default: _elementwise for op in (aten.gelu, aten.hardtanh, aten.leaky_relu)},
    **dict.fromkeys(_POOLS, _pool),
    aten.threshold_backward.default: _clamp_gradient,
    aten.hardtanh_backward.default: _clamp_gradient,
    aten._native_batch_norm_legit_functional.default: _batch_norm,
    aten.native_batch_norm_backward.default: _batch_norm_gradient,
    aten.native_layer_norm.default: _layer_norm,
    aten.mean.dim: _mean,
    aten.cat.default: _concatenation,
}

"""Changes to a graph that keep its meaning, and let more of it be fused."""

import math
import operator
from typing import Any

from torch._functorch.partitioners import default_partition
from torch.nn import functional

from . import layouts
from .epilogues import activation_of
from .nodes import aten, is_narrow, is_plain, is_view, items_of, value_of

# Keys of `meta`: a module's choice of layout, and a node that is saved for the backward pass alone.
CHANNELS_LAST = "kernpick_channels_last"
MAY_BE_LOOSE = "kernpick_may_be_loose"


def simplify(graph: Any) -> None:
    for node in list(graph.nodes):
        if node.target in (aten.detach.default, aten.alias.default):
            node.replace_all_uses_with(node.args[0], lambda user: user.op != "output")
        elif node.target is operator.getitem:
            node.replace_all_uses_with(items_of(node.args[0]).get(node.args[1], node))
    graph.eliminate_dead_code()


def join_gelus(graph: Any) -> None:
    """GPT-2 and others spell out 0.5 * x * (1 + tanh(sqrt(2 / pi) * (x + 0.044715 * x ** 3)))."""

    def user(node: Any, op: Any, other: Any) -> Any:
        calls = (u for u in getattr(node, "users", ()) if u.target is op and not u.kwargs)
        return next((call for call in calls if call.args in ((node, other), (other, node))), None)

    add, mul = aten.add.Tensor, aten.mul.Tensor
    for cube in graph.find_nodes(op="call_function", target=aten.pow.Tensor_Scalar):
        x, power = cube.args
        inner = user(user(user(cube, mul, 0.044715), add, x), mul, math.sqrt(2 / math.pi))
        for tanh in inner.users if inner and power == 3 and is_plain(x) else ():
            y = user(user(tanh, add, 1), mul, user(x, mul, 0.5))
            if y and tanh.target is aten.tanh.default:
                y.target, y.args, y.kwargs = aten.gelu.default, (x,), {"approximate": "tanh"}
    graph.eliminate_dead_code()


def partition(joint: Any, inputs: Any, *, num_fwd_outputs: int, **rest: Any) -> tuple[Any, Any]:
    """Into the forward and the backward graph, which agree on the layout of what is saved."""
    simplify(joint.graph)
    _save_clamped_values(joint.graph)
    channels_last = layouts.gains_from_channels_last(joint.graph)
    forward, backward = default_partition(joint, inputs, num_fwd_outputs=num_fwd_outputs, **rest)
    returned = forward.graph.output_node().args[0]
    taken = {node.name: node for node in backward.graph.find_nodes(op="placeholder")}
    for node in returned[num_fwd_outputs:] if channels_last else []:
        is_own = node.op == "call_function" and node not in returned[:num_fwd_outputs]
        is_dense = is_own and not is_view(node) and node.target is not aten.clone.default
        if is_dense and is_plain(node) and value_of(node).dim() > 2 and node.name in taken:
            for one in (node, taken[node.name]):
                one.meta = one.meta | {MAY_BE_LOOSE: True}
    for module in (forward, backward):
        module.meta[CHANNELS_LAST] = channels_last
    return forward, backward


def _save_clamped_values(graph: Any) -> None:
    """ReLU6's result tells its gradient as well as its input does, and is saved anyway."""
    order = {node: i for i, node in enumerate(graph.nodes)}
    for node in graph.find_nodes(op="call_function", target=aten.hardtanh_backward.default):
        x = node.args[1]
        x = x.args[0] if x.target is aten.clone.default else x
        for y in x.users if node.args[2:] == (0, 6) else ():
            if activation_of(y) == "relu6" and order[y] < order[node]:
                node.update_arg(1, y)
                break
    graph.eliminate_dead_code()


def _self_attention(x: Any, heads: int, qkv: tuple[Any, Any], out: tuple[Any, Any]) -> Any:
    parts = functional.linear(x, *qkv).unflatten(-1, (3, heads, -1)).permute(2, 0, 3, 1, 4)
    mixed = aten._scaled_dot_product_flash_attention_for_cpu(*parts.unbind())[0]
    return functional.linear(mixed.transpose(1, 2).flatten(2), *out)


def _suits_self_attention(x: Any, mask: Any) -> bool:
    return mask is None and is_narrow(x) and x.is_cpu


def _multi_head_attention(
    *given: Any, mask: Any = None, need_weights: bool = True, **_: Any
) -> Any:
    q, k, v, _width, heads, qkv, qkv_bias, out, out_bias, *rest = given
    mask, need_weights = [*rest, *[mask, need_weights][len(rest) :]][:2]
    if need_weights or not (q is k is v) or not _suits_self_attention(q, mask):
        return NotImplemented
    return _self_attention(q, heads, (qkv, qkv_bias), (out, out_bias)), None


def _encoder_layer(*given: Any, mask: Any = None, **_: Any) -> Any:
    x, width, heads, qkv, qkv_bias, out, out_bias, use_gelu, norm_first, eps, *rest = given
    if not _suits_self_attention(x, rest[8] if len(rest) > 8 else mask):
        return NotImplemented

    def attend(x: Any) -> Any:
        return _self_attention(x, heads, (qkv, qkv_bias), (out, out_bias))

    def feed(x: Any) -> Any:
        activate = functional.gelu if use_gelu else functional.relu
        return functional.linear(activate(functional.linear(x, *rest[4:6])), *rest[6:8])

    for block, norm in [(attend, rest[:2]), (feed, rest[2:4])]:
        if norm_first:
            x = block(functional.layer_norm(x, [width], *norm, eps)) + x
        else:
            x = functional.layer_norm(block(x) + x, [width], *norm, eps)
    return x


# The fast paths of torch.nn's transformer layers hide their products.
DECOMPOSITIONS = {
    aten._native_multi_head_attention.default: _multi_head_attention,
    aten._transformer_encoder_layer_fwd.default: _encoder_layer,
}

"""Which nodes accept any strides, and whether a graph gains from keeping its channels last."""

import operator
from typing import Any

import torch

from . import views
from .nodes import aten, elements_of, is_channels_last, value_of

CONVOLUTIONS = (aten.convolution.default, aten.convolution_backward.default)
_NAMES = """convolution convolution_backward cat mean sum amax _to_copy _softmax _log_softmax
    native_layer_norm native_layer_norm_backward native_batch_norm native_batch_norm_backward
    _native_batch_norm_legit _native_batch_norm_legit_functional
    _native_batch_norm_legit_no_training constant_pad_nd reflection_pad2d replication_pad2d
    hardswish hardswish_backward hardsigmoid_backward hardtanh_backward silu_backward
    leaky_relu_backward gelu_backward _prelu_kernel pixel_shuffle _unsafe_index
    max_pool2d_with_indices max_pool2d_with_indices_backward max_pool3d_with_indices
    avg_pool2d avg_pool2d_backward avg_pool3d _adaptive_avg_pool2d adaptive_max_pool2d
    upsample_nearest2d upsample_nearest3d upsample_bilinear2d upsample_trilinear3d"""
_TOLERANT = {getattr(aten, name) for name in _NAMES.split()}


def is_tolerant(node: Any) -> bool:
    """Whether its values are the same for any strides, and its results share no memory.

    Random numbers, for one, are drawn in the order of memory.
    """
    op = node.target
    if not isinstance(op, torch._ops.OpOverload) or op.namespace != "aten":
        return False
    if op._schema.is_mutable or op.is_view or torch.Tag.nondeterministic_seeded in op.tags:
        return False
    return torch.Tag.pointwise in op.tags or op.overloadpacket in _TOLERANT


def gains_from_channels_last(graph: Any) -> bool:
    """By the elements that are transposed where a run of layers begins and ends, against those
    that its convolutions would otherwise transpose inside, which costs about half as much."""
    inside: set[Any] = set()
    edges: set[Any] = set()
    saved = 0.0
    for node in graph.nodes:
        reached = [operand for operand in node.all_input_nodes if operand in inside]
        if node.target in CONVOLUTIONS:
            saved += (elements_of(node.args[0]) + elements_of(node)) / 2
            edges |= {node.args[0]} - inside
            inside.add(node)
        elif reached and (is_tolerant(node) or node.target is operator.getitem):
            inside.add(node)
        elif reached and views.as_step(node) is None and node.target not in views.SPLITS:
            edges.update(reached)
        elif reached and views.axes_of(node) is None and _keeps_images(node):
            inside.add(node)
    return saved > 0 and saved >= sum(map(_transposed, edges))


def _keeps_images(view: Any) -> bool:
    return view.target in views.SPLITS or value_of(view).dim() >= value_of(view.args[0]).dim()


def _transposed(node: Any) -> int:
    is_image = elements_of(node) and value_of(node).dim() > 2
    return elements_of(node) if is_image and not is_channels_last(node) else 0

"""A network's convolutions, each with its own input and weights."""

import dataclasses
from functools import partial
from typing import Any

import torch
import torchvision
from calls import Call

import kernpick as kp

PASSES = ["forward", "data gradient", "filter gradient"]


@dataclasses.dataclass(frozen=True)
class Workload:
    network: str  # torchvision's name.
    batch: int = 1
    layout: str = "NCHW"
    conv_pass: str = "forward"
    weights_change: bool = False

    @property
    def is_constant(self) -> bool:
        """Batch 1 stands for serving, whose weights seldom change."""
        return self.batch == 1 and not self.weights_change

    def __str__(self) -> str:
        passes = [self.conv_pass] if self.conv_pass != "forward" else []
        weights = ["weights not constant"] if self.weights_change else []
        return ", ".join([self.network, f"batch {self.batch}", self.layout, *passes, *weights])

    def calls(self) -> list[Call]:
        torch.manual_seed(0)
        return [self._call(shape, conv) for shape, conv in _layers(self.network)]

    def _call(self, image_shape: Any, conv: Any) -> Call:
        is_last = self.layout == "NHWC"
        layout = torch.channels_last if is_last else torch.contiguous_format
        x = torch.randn(self.batch, *image_shape).to(memory_format=layout)
        w = torch.randn(conv.weight.shape).to(memory_format=layout)
        parameters = {n: getattr(conv, n) for n in ["stride", "padding", "dilation", "groups"]}
        geometry = (conv.stride, conv.padding, conv.dilation)
        index = PASSES.index(self.conv_pass)
        query = ("conv", index, int(is_last), int(self.is_constant), 0, *x.shape, *w.shape)
        query += (*(size for pair in geometry for size in pair), conv.groups)
        forward = partial(torch.conv2d, x, w, **parameters)
        if index == 0:
            return Call(kp.conv, (x, w), parameters, forward, query)
        dy = torch.randn_like(forward())
        mask = [index == 1, index == 2, False]
        arguments = (dy, x, w, None, *geometry, False, (0, 0), conv.groups, mask)

        def gradient() -> Any:
            return torch.ops.aten.convolution_backward(*arguments)[index - 1]

        if index == 1:
            return Call(kp.conv_backward_data, (dy, w, x.shape), parameters, gradient, query)
        return Call(kp.conv_backward_filter, (x, dy, w.shape), parameters, gradient, query)


def _layers(network: str) -> list[tuple[Any, Any]]:
    """Each convolution that a 224x224 image passes, with its input's shape."""
    layers = []
    quiet = {"init_weights": False} if network == "googlenet" else {}
    model = torchvision.models.get_model(network, **quiet).eval()
    for module in model.modules():
        if isinstance(module, torch.nn.Conv2d):
            module.register_forward_pre_hook(lambda conv, x: layers.append((x[0].shape[1:], conv)))
    with torch.no_grad():
        model(torch.zeros(1, 3, 224, 224))
    return layers

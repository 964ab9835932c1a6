"""The models on which the torch.compile back end is compared with its peers. Weights are random."""

from collections.abc import Callable
from functools import partial
from typing import Any

import torch
import torchvision
from torch import nn

# A model that takes one tensor and gives one, and an input for a batch of some size.
Built = tuple[Any, Callable[[int], Any]]


class UNet(nn.Module):  # type: ignore[misc]
    def __init__(self, rank: int, widths: list[int]) -> None:
        super().__init__()
        conv, norm, pool, up = (
            getattr(nn, f"{kind}{rank}d")
            for kind in ["Conv", "BatchNorm", "MaxPool", "ConvTranspose"]
        )

        def block(first: int, width: int) -> Any:
            pairs = [
                (conv(c, width, 3, padding=1, bias=False), norm(width)) for c in (first, width)
            ]
            return nn.Sequential(*(layer for pair in pairs for layer in (*pair, nn.ReLU())))

        narrower = widths[-2::-1]
        self.down = nn.ModuleList(map(block, [3, *widths], widths))
        self.pool = pool(2)
        self.up = nn.ModuleList(up(2 * width, width, 2, stride=2) for width in narrower)
        self.merge = nn.ModuleList(block(2 * width, width) for width in narrower)
        self.head = conv(widths[0], 2, 1)

    def forward(self, x: Any) -> Any:
        skips = []
        for block in self.down[:-1]:
            skips.append(block(x))
            x = self.pool(skips[-1])
        x = self.down[-1](x)
        for up, merge in zip(self.up, self.merge, strict=True):
            x = merge(torch.cat([skips.pop(), up(x)], 1))
        return self.head(x)


class LastHiddenState(nn.Module):  # type: ignore[misc]
    def __init__(self, model: Any) -> None:
        super().__init__()
        self.model = model

    def forward(self, x: Any) -> Any:
        return self.model(x).last_hidden_state


def _on(model: Any, *shape: int) -> Built:
    return model, lambda batch: torch.randn(batch, *shape)


def _torchvision(name: str) -> Built:
    return _on(torchvision.models.get_model(name), 3, 224, 224)


def _bert(width: int, layers: int) -> Built:
    import transformers

    config = transformers.BertConfig(
        hidden_size=width, num_hidden_layers=layers, intermediate_size=4 * width
    )
    model = LastHiddenState(transformers.BertModel(config, add_pooling_layer=False))
    return model, lambda batch: torch.randint(1000, 30000, (batch, 128))


def _whisper() -> Built:
    import transformers

    encoder = transformers.WhisperModel(transformers.WhisperConfig()).encoder
    return _on(LastHiddenState(encoder), 80, 3000)


MODELS: dict[str, Callable[[], Built]] = {
    "ResNet-18": partial(_torchvision, "resnet18"),
    "ResNet-50": partial(_torchvision, "resnet50"),
    "MobileNetV2": partial(_torchvision, "mobilenet_v2"),
    "EfficientNet-B0": partial(_torchvision, "efficientnet_b0"),
    "ConvNeXt-T": partial(_torchvision, "convnext_tiny"),
    "U-Net": lambda: _on(UNet(2, [32, 64, 128, 256]), 3, 192, 192),
    "ViT-B/16": partial(_torchvision, "vit_b_16"),
    "BERT-base": partial(_bert, 768, 12),
    "MiniLM-L6": partial(_bert, 384, 6),
    "Whisper-tiny's encoder": _whisper,
    "3-D U-Net": lambda: _on(UNet(3, [16, 32, 64, 128]), 3, 48, 48, 48),
}


def build(name: str, batch: int) -> tuple[Any, Any]:
    """The same model, in eval mode, and the same input in every process."""
    torch.manual_seed(0)
    model, make_input = MODELS[name]()
    # Untouched, a random network's activations vanish, and some of its heads are all zeros.
    for module in model.modules():
        if isinstance(module, nn.modules.batchnorm._BatchNorm):
            module.momentum = 1.0
        if isinstance(module, nn.Linear) and not module.weight.any():
            module.reset_parameters()
    if any(isinstance(module, nn.modules.batchnorm._BatchNorm) for module in model.modules()):
        with torch.no_grad():
            model(make_input(2))
    return model.eval(), make_input(batch)

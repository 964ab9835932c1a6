"""Trains a small CNN on scikit-learn's handwritten digits, in float32 and in mixed precision."""

import argparse
import hashlib
from typing import Any

import torch
from sklearn.datasets import load_digits
from torch import nn

import kernpick as kp
import kernpick.torch as kpt

BATCH = 64
HELD_OUT = 517  # It leaves whole batches.


def digits(device: str) -> tuple[Any, Any]:
    data = load_digits()
    order = torch.randperm(len(data.target))
    images = torch.tensor(data.images / 16, dtype=torch.float32).unsqueeze(1)
    return images[order].to(device), torch.tensor(data.target)[order].to(device)


def network() -> Any:
    def block(inputs: int, outputs: int) -> list[Any]:
        conv = nn.Conv2d(inputs, outputs, 3, padding=1, bias=False)
        return [conv, nn.BatchNorm2d(outputs), nn.ReLU()]

    return nn.Sequential(
        *block(1, 16), *block(16, 32), nn.MaxPool2d(2), nn.Flatten(), nn.Linear(512, 10)
    )


def train(model: Any, images: Any, labels: Any, dtype: str, epochs: int) -> None:
    adam = torch.optim.Adam(model.parameters(), lr=3e-3)
    config = kp.amp.AMPConfig.bf16() if dtype == "bfloat16" else kp.amp.AMPConfig(dtype=dtype)
    optimizer = kp.amp.AMPOptimizer(adam, config, max_grad_norm=5)
    # kernpick's autocast reaches a PyTorch model only while the adapter is on.
    autocast = (
        kp.amp.autocast(dtype)
        if kpt.is_enabled() or dtype == "float32"
        else torch.autocast(images.device.type, getattr(torch, dtype))
    )
    for _ in range(epochs):
        for batch in torch.randperm(len(labels)).split(BATCH):
            optimizer.zero_grad()
            with autocast:
                loss = nn.functional.cross_entropy(model(images[batch]), labels[batch])
            optimizer.backward(loss)
            optimizer.step()


def evaluate(model: Any, images: Any, labels: Any) -> float:
    with torch.inference_mode():
        return float((model.eval()(images).argmax(1) == labels).float().mean())


def digest(model: Any) -> str:
    weights = nn.utils.parameters_to_vector(model.parameters()).detach().cpu()
    return hashlib.sha256(weights.numpy().tobytes()).hexdigest()[:16]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--epochs", type=int, default=6)
    parser.add_argument("--dtypes", nargs="+", default=["float32", "float16"])
    parser.add_argument("--deterministic", action="store_true", help="train repeatably too")
    parser.add_argument("--stock", action="store_true", help="leave the adapter off")
    arguments = parser.parse_args()
    if not arguments.stock:
        kpt.enable()
    torch.use_deterministic_algorithms(arguments.deterministic)
    device = "cuda" if torch.cuda.is_available() else "cpu"

    for dtype in arguments.dtypes:
        torch.manual_seed(0)
        images, labels = digits(device)
        model = network().to(device)
        with kp.config.override(benchmark_kernel=True):
            train(model, images[HELD_OUT:], labels[HELD_OUT:], dtype, arguments.epochs)
        with kp.config.override(deterministic_kernel=True):
            accuracy = evaluate(model, images[:HELD_OUT], labels[:HELD_OUT])
        print(f"{dtype}: accuracy {accuracy:.3f}, weights {digest(model)}")
    print(kpt.report())


if __name__ == "__main__":
    main()

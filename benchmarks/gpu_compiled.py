"""ResNet-50's inference in bfloat16: the back end beside eager PyTorch and Inductor."""

import argparse
import copy
import statistics
from collections.abc import Callable
from typing import Any

import torch
import zoo
from timing import interleave, median_ratio

import kernpick as kp
import kernpick.torch as kpt


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", default="cuda:0")
    device = parser.parse_args().device
    kpt._adapter._OLDEST = (2, 11)  # Inference needs no scope in autograd's threads.
    model, x = zoo.build("ResNet-50", 1 if device == "cpu" else 64)
    with torch.no_grad():
        exact = model.to(device)(x.to(device))
    model, x = model.bfloat16(), x.to(device, torch.bfloat16)

    def contestant(backend: str | None, is_tuned: bool = False) -> Callable[[], Any]:
        own = copy.deepcopy(model)
        forward = torch.compile(own, backend=backend) if backend else own

        def step() -> Any:
            with torch.no_grad(), kp.config.override(benchmark_kernel=is_tuned):
                y = forward(x)
            y[0, 0].item()  # Waits for the device.
            return y

        return step

    steps = {
        "PyTorch": contestant(None),
        "Inductor": contestant("inductor"),
        "kernpick": contestant("kernpick"),
        "kernpick, tuned": contestant("kernpick", is_tuned=True),
    }
    seconds = interleave(steps, rounds=21)
    print(f"| ResNet-50, batch {len(x)}, bfloat16 | step | gain | error |\n|---|--:|--:|--:|")
    for name, step in steps.items():
        gain = median_ratio(seconds["PyTorch"], seconds[name])
        error = (step() - exact).norm() / exact.norm()
        median = statistics.median(seconds[name])
        print(f"| {name} | {median * 1e3:.2f} ms | {gain:.2f}x | {error:.0e} |")


if __name__ == "__main__":
    main()

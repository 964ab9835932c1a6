"""Races a kernel of your own against the vendor's, and lets the winner serve the call."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

import kernpick as kp


def is_pointwise(problem: kp.Problem) -> bool:
    plain = (problem.stride, problem.padding, problem.groups) == ((1, 1), ((0, 0), (0, 0)), 1)
    return problem.device == "cpu" and plain and problem.b_shape[2:] == (1, 1)


@kp.candidate("conv", name="numpy_pointwise", version=1, when=is_pointwise)
def pointwise(problem: kp.Problem, x: NDArray[Any], w: NDArray[Any], y: NDArray[Any]) -> None:
    """A 1x1 convolution is a matrix product."""
    y[...] = (w[:, :, 0, 0] @ x.reshape(*x.shape[:2], -1)).reshape(y.shape)


def main() -> None:
    random = np.random.default_rng(0)
    x = random.standard_normal((1, 256, 14, 14), np.float32)
    w = random.standard_normal((512, 256, 1, 1), np.float32)
    with kp.config.override(benchmark_kernel=True, benchmark_with_subprocess=True):
        print(kp.explain(kp.conv, x, w))
        print(kp.conv(x, w).shape)


if __name__ == "__main__":
    # Imported, its candidate is measured in the worker. A script's own are measured in-process.
    import custom_kernel

    custom_kernel.main()

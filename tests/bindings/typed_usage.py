"""What a user's type checker must conclude. `./dev lint` checks it; nothing runs it.

An ignored error that no longer occurs is itself an error.
"""

from typing import Any, Literal, assert_type

import numpy as np
from numpy.typing import NDArray

import kernpick as kp


def operators(t: kp.Tensor, array: NDArray[np.float32]) -> None:
    assert_type(kp.conv(array, t, None, (1, 2), "same"), kp.Tensor)
    assert_type(kp.conv_backward_data(t, t, [1, 2, 3], padding=[(0, 1)]), kp.Tensor)
    assert_type(kp.matmul(t, t, out=array), NDArray[np.float32])
    assert_type(kp.add(1.0, kp.batch_norm(t, None, None)), kp.Tensor)
    assert_type((2 * t[0].T @ array).reshape(2, 3).sum((0, 1)), kp.Tensor)
    kp.matmul(None, t)  # type: ignore[call-overload]
    kp.conv(t, t, padding="full")  # type: ignore[arg-type]
    kp.matmul(t, t, compute_mode="fast")  # type: ignore[call-overload]
    kp.relu("text")  # type: ignore[arg-type]
    kp.softmax(t, 1.5)  # type: ignore[arg-type]
    kp.cross_entropy(t, [0], reduction="max")  # type: ignore[arg-type]
    t += "text"  # type: ignore[arg-type]


def properties(t: kp.Tensor, why: kp.Explanation, problem: kp.Problem) -> None:
    assert_type(t.shape, tuple[int, ...])
    assert_type(t.format, Literal["nchw", "nhwc"])
    assert_type(t.numpy(), NDArray[Any])
    assert_type(t.item(), float)
    assert_type(why.trials[0].seconds, float | None)
    assert_type(problem.padding, tuple[tuple[int, int], ...])
    assert_type(kp.devices(), list[str])
    t.shape = (1,)  # type: ignore[misc]


@kp.config.override(benchmark_kernel=True)
def options(count: int) -> str:
    assert_type(options(count), str)
    kp.config.override(benchmark=True)  # type: ignore[call-arg]
    kp.config.benchmark = True  # type: ignore[attr-defined]
    return kp.config.cache

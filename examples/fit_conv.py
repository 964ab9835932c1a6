"""Fits two convolutions around a ReLU to a teacher's outputs, with explicit gradients.

fit_conv.cc is the same program in C++.
"""

import numpy as np

import kernpick as kp

random = np.random.default_rng(0)


def normal(scale: float, *shape: int) -> kp.Tensor:
    return kp.tensor(random.normal(0, scale, shape), "float32")


x = normal(1, 8, 3, 16, 16)
wanted = kp.conv(kp.relu(kp.conv(x, normal(0.2, 4, 3, 3, 3), padding=1)), normal(0.5, 2, 4, 1, 1))
first, second = normal(0.2, 16, 3, 3, 3), normal(0.25, 2, 16, 1, 1)

with kp.config.override(benchmark_kernel=True, deterministic_kernel=True):
    for step in range(301):
        hidden = kp.relu(kp.conv(x, first, padding=1))
        error = kp.conv(hidden, second) - wanted
        if step % 50 == 0:  # The only line that waits.
            print(f"step {step}: loss {(error * error).mean().item():.5f}")

        d_output = error * (2 / error.size)
        d_second = kp.conv_backward_filter(hidden, d_output, second.shape)
        d_hidden = kp.conv_backward_data(d_output, second, hidden.shape)
        d_hidden *= hidden / (hidden + 1e-30)  # 1 where the ReLU let a value through, else 0.
        first -= 0.3 * kp.conv_backward_filter(x, d_hidden, first.shape, padding=1)
        second -= 0.3 * d_second

"""Attention in blocks, on the stand-in libraries, against the CPU's kernels."""

import ctypes

import numpy as np
import pytest
import standin

import kernpick as kp


def on_both(op, *arrays, **options):
    results = []
    for device in ["cuda:0", "cpu"]:
        result = op(*(kp.tensor(a, "float32", device) for a in arrays), **options)
        results.append([a.numpy() for a in (result if isinstance(result, tuple) else [result])])
    for actual, expected in zip(*results, strict=True):
        np.testing.assert_allclose(actual, expected, atol=2e-5)


@pytest.mark.parametrize("causal", [False, True])
def test_masks_groups_and_a_race(causal):
    rng = np.random.default_rng(0)
    do, q = rng.normal(size=(2, 2, 4, 9, 8))
    k, v = rng.normal(size=(2, 2, 2, 11, 8))
    mask = np.where(rng.random((2, 1, 9, 11)) < 0.7, 0, -np.inf)
    mask[0, 0, 2], mask[0, 0, 1] = -np.inf, np.finfo("f").min
    with kp.config.override(benchmark_kernel=True):
        on_both(kp.attention, q, k, v, mask, causal=causal)
        on_both(kp.attention_backward, do, q, k, v, mask, causal=causal)


def test_the_workspace_is_bounded():
    q = kp.tensor(np.zeros((1, 1, 16384, 8), "f"), device="cuda:0")
    (trial,) = kp.explain(kp.attention, q, q, q).trials
    assert trial.workspace < 70 * 2**20


def test_a_boolean_mask_on_the_gpu():
    q = np.random.default_rng(0).normal(size=(1, 1, 4, 4)).astype("f")
    seen = np.tril(np.ones((4, 4), bool))
    mask = standin.Array(seen.view("f"), standin.new_stream())
    mask.managed.dtype[:2] = 6, 8
    mask.managed.shape = (ctypes.c_int64 * 2)(4, 4)
    actual = kp.attention(*[kp.tensor(q, device="cuda:0")] * 3, mask)
    np.testing.assert_allclose(
        actual.numpy(), kp.attention(q, q, q, causal=True).numpy(), atol=1e-6
    )

"""Attention on the device, by itself and among PyTorch's back ends."""

from functools import partial

import pytest
import torch

import kernpick as kp
import kernpick.torch as kpt

sdpa = torch.nn.functional.scaled_dot_product_attention
LIMITS = {torch.float32: 2e-5, torch.bfloat16: 1e-2}


def with_gradients(function, *tensors):
    leaves = [tensor.detach().requires_grad_() for tensor in tensors]
    o = function(*leaves)
    return [o.detach(), *torch.autograd.grad(o, leaves, tensors[0])]


def expect_close(actual, exact):
    for ours, theirs in zip(actual, exact, strict=True):
        assert (ours - theirs).norm() <= LIMITS[ours.dtype] * theirs.norm()


@pytest.fixture(params=["plain", "causal", "masked"])
def options(request, device):
    mask = torch.rand(2, 1, 300, 300, device=device) < 0.7 if request.param == "masked" else None
    return {"attn_mask": mask, "is_causal": request.param == "causal"}


@pytest.fixture(params=LIMITS, ids=str)
def tensors(request, device):
    return [one.transpose(1, 2) for one in torch.randn(3, 2, 300, 4, 64).to(device, request.param)]


def test_our_own_kernel(tensors, options):
    given = *tensors, *options.values()
    results = kp.attention(*given), *kp.attention_backward(tensors[0], *given)
    exact = with_gradients(partial(sdpa, **options), *(one.double() for one in tensors))
    expect_close(map(torch.from_dlpack, results), exact)


@pytest.mark.usefixtures("adapter")
def test_pytorchs_back_ends_race(tensors, options):
    attend = partial(sdpa, **options)
    with kp.config.set(benchmark_kernel=True):
        inferred, trained = attend(*tensors), with_gradients(attend, *tensors)
    rows = [row for row in kpt.report().problems if row.problem.startswith("attention")]
    assert len(rows) >= 2
    assert all(row.pytorch_seconds for row in rows)
    assert not [trial for row in rows for trial in row.trials if trial.status == "wrong"]
    kpt.disable()
    exact = with_gradients(attend, *(one.double() for one in tensors))
    expect_close([inferred, *trained], [exact[0], *exact])
    assert inferred.stride() == trained[0].stride() == attend(*tensors).stride()

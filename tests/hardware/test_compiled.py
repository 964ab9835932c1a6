"""Epilogues, and the torch.compile back end, against PyTorch in float64."""

import copy
import itertools

import pytest
import torch
import torch.nn.functional as F

import kernpick as kp
import kernpick.torch as kpt

torchvision = pytest.importorskip("torchvision")
LIMITS = {torch.float32: 2e-5, torch.bfloat16: 8e-3, torch.float16: 1e-3}
ACTIVATIONS = {
    "relu": F.relu,
    "gelu": F.gelu,
    "gelu_tanh": lambda x: F.gelu(x, approximate="tanh"),
    "silu": F.silu,
    "relu6": F.relu6,
}


def error(actual, exact):
    return float((actual.double() - exact).nan_to_num().norm() / exact.nan_to_num().norm())


@pytest.mark.parametrize("activation", ACTIVATIONS)
@pytest.mark.parametrize("dtype", LIMITS, ids=str)
def test_every_winner_finishes_and_keeps_a_nan(activation, dtype, device):
    def operands(*shapes):
        made = [torch.randn(shape, dtype=dtype, device=device) for shape in shapes]
        made[0].view(-1)[5] = torch.nan
        return [t.to(memory_format=torch.channels_last) if t.dim() == 4 else t for t in made]

    calls = [
        (kp.conv, F.conv2d, operands((8, 32, 14, 14), (64, 32, 1, 1), (64,), (8, 64, 14, 14))),
        (kp.matmul, lambda a, b, c: a @ b + c, operands((200, 64), (64, 96), (96,), (200, 96))),
    ]
    for (op, reference, (*given, residual)), fused in itertools.product(calls, [False, True]):
        exact = ACTIVATIONS[activation](reference(*(t.double() for t in given)) + residual)
        epilogue = {"residual": residual, "activation": activation}
        with kp.config.override(benchmark_kernel=True):
            trials = kp.explain(op, *given, **epilogue).trials
            passed = [t.algorithm for t in trials if t.status in ("ok", "pruned")]
            others = [t.algorithm for t in trials if t.algorithm.endswith("/fused") != fused]
            if set(passed) <= set(others):
                assert fused
                continue
            with kp.config.override(deny_algorithms=others):
                actual = torch.from_dlpack(op(*given, **epilogue))
        assert actual.isnan().equal(exact.isnan())
        assert error(actual, exact) < LIMITS[dtype]


@pytest.fixture
def resnet(adapter, device):
    kpt.disable()
    torch.compiler.reset()
    model = torchvision.models.resnet18(num_classes=10).to(device)
    x = torch.randn(8, 3, 64, 64, device=device)
    with torch.no_grad(), kp.config.set(allow_tf32=False):
        for _ in range(20):
            model(torch.randn_like(x))  # Gives the norms their statistics.
        yield model.eval(), x


@pytest.mark.parametrize("tuned", [False, True])
@pytest.mark.parametrize("dtype", LIMITS, ids=str)
def test_a_compiled_model_is_as_accurate_as_the_model(resnet, dtype, tuned):
    model, x = (part.to(dtype) for part in resnet)
    exact = copy.deepcopy(model).double()(x.double())
    with kp.config.override(benchmark_kernel=tuned):
        actual = torch.compile(model, backend="kernpick")(x)
    assert error(actual, exact) < max(2 * error(model(x), exact), 1e-4)
    assert any("scaled residual activation=relu" in row.problem for row in kpt.report().problems)
    assert not kpt.report().unsupported


@pytest.mark.parametrize("tuned", [False, True])
def test_a_compiled_model_in_a_graph(resnet, gpu, tuned):
    model, x = resnet
    fast = torch.compile(model, backend="kernpick")
    with kp.config.override(benchmark_kernel=tuned):
        fast(x)
        torch.cuda.synchronize()
        with torch.cuda.graph(graph := torch.cuda.CUDAGraph()):
            actual = fast(x)
    for _ in range(2):
        x.normal_()
        model.bn1.running_var.mul_(2)
        graph.replay()
        assert error(actual, copy.deepcopy(model).double()(x.double())) < 1e-4

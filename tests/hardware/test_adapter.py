"""Whole models through the adapter, with kernpick's choices in place of PyTorch's."""

import contextlib
import copy

import pytest
import torch

import kernpick as kp
import kernpick.torch as kpt

torchvision = pytest.importorskip("torchvision")
pytestmark = pytest.mark.usefixtures("adapter")


@pytest.fixture(params=["nchw", "nhwc", "encoder"])
def case(request, device):
    if request.param == "encoder":
        layer = torch.nn.TransformerEncoderLayer(64, 4, 128, 0, "gelu", batch_first=True)
        model, x = torch.nn.TransformerEncoder(layer, 2), torch.randn(4, 20, 64)
    else:
        layout = torch.channels_last if request.param == "nhwc" else torch.contiguous_format
        model = torchvision.models.resnet18(num_classes=10).to(memory_format=layout)
        for module in model.modules():
            if hasattr(module, "relu"):
                module.relu = torch.nn.SiLU()  # At a kink, a last bit changes a gradient by more.
        model.maxpool = torch.nn.AvgPool2d(2)
        x = torch.randn(8, 3, 64, 64).to(memory_format=layout)
    with kp.config.set(deny_algorithms=["pytorch"], allow_tf32=False):
        yield model.to(device), x.to(device)


def gradient(model, x, scope=contextlib.nullcontext):
    with scope():
        y = model(x)
    weights = torch.linspace(-1, 2, y.numel(), device=x.device).view(y.shape).sin()
    parts = torch.autograd.grad((y * weights).sum(), list(model.parameters()))
    return torch.cat([part.flatten() for part in parts])


def error(actual, model, x):
    kpt.disable()
    exact = gradient(copy.deepcopy(model).double(), x.double())
    kpt.enable()
    return float((actual - exact).norm() / exact.norm())


@pytest.mark.parametrize("how", ["set", "override"])
def test_tuning_reaches_the_backward_pass(case, how):
    if how == "override" and torch.__version__ < "2.13":
        pytest.skip("this PyTorch does not take a scope to autograd's threads")
    with getattr(kp.config, how)(benchmark_kernel=True):
        actual = gradient(*case)
    report = kpt.report()
    assert {row.source for row in report.problems} == {"benchmark"}, str(report)
    assert not report.unsupported
    assert error(actual, *case) < 1e-4


def test_autocast(case):
    actual = gradient(*case, lambda: kp.amp.autocast("float16"))
    assert any("float16" in row.problem for row in kpt.report().problems)
    assert 1e-5 < error(actual, *case) < 2e-2


def test_determinism_repeats_bit_for_bit(case):
    with kp.config.set(deterministic_kernel=True):
        first, *later = (gradient(*case) for _ in range(4))
    assert all(map(first.equal, later))


def test_a_training_step_in_a_graph(case, gpu):
    model, x = case
    with torch.cuda.stream(side := torch.cuda.Stream()):
        side.wait_stream(torch.cuda.default_stream())
        gradient(model, x)
    torch.cuda.synchronize()
    with torch.cuda.graph(graph := torch.cuda.CUDAGraph()):
        actual = gradient(model, x)
    for _ in range(2):
        x.normal_()
        graph.replay()
        assert error(actual, model, x) < 1e-4
    assert not kpt.report().unsupported


def test_torch_compile(case):
    model, x = case
    torch.compiler.reset()
    actual = gradient(torch.compile(model, backend="aot_eager", fullgraph=True), x)
    assert kpt.report().problems
    assert error(actual, model, x) < 1e-4

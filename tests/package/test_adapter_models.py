"""Whole models match stock PyTorch."""

import contextlib
import copy
import os
from concurrent.futures import ThreadPoolExecutor

import pytest
import torch
import torchvision

import kernpick as kp
import kernpick.torch as kpt

LAYOUTS = {"nchw": torch.contiguous_format, "nhwc": torch.channels_last}
CASES = [(name, layout) for name in ["resnet18", "mobilenet_v2"] for layout in LAYOUTS]


@pytest.fixture(params=[*CASES, ("encoder", None)], ids=str)
def case(request, adapter):
    name, layout = request.param
    torch.manual_seed(0)
    with kp.config.set(deny_algorithms=["pytorch"]):
        if name == "encoder":
            layer = torch.nn.TransformerEncoderLayer(64, 4, 128, dropout=0, batch_first=True)
            yield torch.nn.TransformerEncoder(layer, 2), torch.randn(4, 20, 64)
            return
        model = getattr(torchvision.models, name)(num_classes=10)
        x = torch.randn(4, 3, 64, 64)
        for module in model.modules():
            # With a kink in the activation, one last bit can change a gradient by far more.
            for child, activation in module.named_children():
                if isinstance(activation, torch.nn.ReLU | torch.nn.ReLU6):
                    setattr(module, child, torch.nn.SiLU())
                if isinstance(activation, torch.nn.Dropout):
                    activation.p = 0
                if isinstance(activation, torch.nn.BatchNorm2d):
                    activation.momentum = 1
        model(x)  # Gives it statistics to infer with.
        yield model.to(memory_format=LAYOUTS[layout]), x.to(memory_format=LAYOUTS[layout])


def step(model, x, scope=contextlib.nullcontext):
    with scope():
        y = model(x)
    weights = torch.linspace(-1, 2, y.numel()).view(y.shape).sin()
    gradients = torch.autograd.grad((y * weights).sum(), list(model.parameters()))
    return y.detach(), torch.cat([gradient.flatten() for gradient in gradients])


def error(actual, exact):
    return ((actual.double() - exact).norm() / exact.norm()).item()


def expect_close(actual, expected, limit=2e-4):
    assert (actual.dtype, actual.stride()) == (expected.dtype, expected.stride())
    assert error(actual, expected) < limit


def test_training(case, stock, ours):
    for actual, expected in zip(step(*case), stock(step, *case), strict=True):
        expect_close(actual, expected, 1e-3)
    assert len(ours()) == (3 if case[1].dim() == 3 else 4)


def test_autocast_is_as_accurate_as_stock(case, stock, ours):
    actual = step(*case, lambda: kp.amp.autocast("bfloat16"))
    assert any("bfloat16" in row.problem for row in kpt.report().problems)
    theirs = stock(step, *case, lambda: torch.autocast("cpu", torch.bfloat16))
    for a, t, exact in zip(actual, theirs, stock(step, *case), strict=True):
        assert a.dtype == t.dtype
        assert 1e-4 < error(a, exact) < 1.5 * error(t, exact)
    assert ours()


def test_inference_mode_frozen_and_on_threads(case, stock, ours):
    model, x = case
    infer = torch.inference_mode()(model.eval())
    expected = stock(infer, x)
    expect_close(infer(x), expected)
    kpt.freeze(model)
    with ThreadPoolExecutor(3) as pool:
        for actual in pool.map(infer, [x] * 6):
            expect_close(actual, expected)
    assert any(row.problem.endswith("constant") for row in kpt.report().problems)
    assert ours()


@pytest.mark.skipif(not hasattr(torch.jit, "trace"), reason="this PyTorch has no tracer")
@pytest.mark.filterwarnings("ignore:.*torch.jit.trace")
@pytest.mark.parametrize("case", [CASES[0]], ids=str, indirect=True)
def test_a_trace_keeps_its_convolutions(case, stock):
    model, x = case
    with torch.no_grad():
        traced = torch.jit.trace(model.eval(), x)
        expect_close(traced(-x), stock(model, -x))


def test_data_loader_workers(case, stock, ours):
    model, x = case
    infer = torch.no_grad()(model.eval())

    def collate(_):
        ours()
        return infer(x), ours()

    infer(x)
    loader = torch.utils.data.DataLoader(range(2), num_workers=2, collate_fn=collate, timeout=120)
    for actual, served in loader:
        expect_close(actual, stock(infer, x))
        assert served


@pytest.mark.parametrize("case", [CASES[0], CASES[3], ("encoder", None)], ids=str, indirect=True)
def test_torch_compile(case, stock, ours):
    model, x = case
    expected = stock(step, copy.deepcopy(model), x)
    torch.compiler.reset()
    compiled = torch.compile(model, backend="aot_eager", fullgraph=True)
    for actual, theirs in zip(step(compiled, x), expected, strict=True):
        expect_close(actual, theirs, 1e-3)
    assert ours()


def test_inductor_and_a_race_inside_a_graph_break(adapter, stock, monkeypatch, tmp_path):
    monkeypatch.setenv("TORCHINDUCTOR_CACHE_DIR", os.fspath(tmp_path))
    x, w, b = torch.randn(2, 4, 9, 9), torch.randn(4, 4, 3, 3), torch.randn(7, 5)

    def function(x, graph_break):
        y = torch.conv2d(x, w)
        if graph_break:
            for _ in range(1):
                torch._dynamo.graph_break()  # In a loop, it leaves this frame to run eagerly.
        return y @ b

    for backend, graph_break in [("eager", True), ("inductor", False)]:
        torch.compiler.reset()
        kp.cache.clear(measurements=True)
        with kp.config.override(benchmark_kernel=True):
            actual = torch.compile(function, backend=backend)(x, graph_break)
        torch.testing.assert_close(actual, stock(function, x, False), atol=1e-4, rtol=1e-4)
        rows = kpt.report(reset=True).problems
        assert [bool(row.pytorch_seconds) for row in rows] == [True, True]

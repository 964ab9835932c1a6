"""The installed wheel, in a Python that has PyTorch. Run by `./dev test-package`."""

import json
import subprocess
import sys

import pytest
import torch

import kernpick as kp

PROGRAM = """
x, w = torch.randn(2, 16, 20, 20), torch.randn(16, 16, 3, 3)
with kernpick.config.override(benchmark_kernel=True, cache="off"):
    for _ in range(2):
        y = torch.from_dlpack(kernpick.conv(x, w))
        torch.testing.assert_close(y, torch.conv2d(x, w), atol=1e-3, rtol=0)
# Formatting a number is where two copies of libstdc++ would collide.
with pytest.raises(RuntimeError, match="from=2.5"):
    x.uniform_(2.5, 1.5)
from kernpick._cli.main import main
raise SystemExit(main(["doctor", "--json", "--cache=off"]))
"""


@pytest.mark.parametrize("imports", ["torch, kernpick", "kernpick, torch"])
def test_both_import_orders(imports, tmp_path):
    command = [sys.executable, "-c", f"import {imports}, pytest{PROGRAM}"]
    report = json.loads(subprocess.check_output(command, cwd=tmp_path))
    assert len(report["openmp"]) == 1


def test_the_wheel_needs_nothing_from_the_build_environment(tmp_path):
    program = "import kernpick; print(open('/proc/self/maps').read())"
    mapped = subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, text=True)
    assert "kernpick/lib/kernpick/libdnnl-kp" in mapped
    assert "/build-" not in mapped


def test_tunes_resnet50(tmp_path):
    command = [sys.executable, "-m", "kernpick", "tune", "resnet50", "--json", "--cache=here"]
    assert json.loads(subprocess.check_output(command, cwd=tmp_path))["benchmarks"] == 23


@pytest.mark.parametrize("layout", [torch.contiguous_format, torch.channels_last])
@pytest.mark.parametrize("dtype", [torch.float64, torch.float32, torch.float16, torch.bfloat16])
def test_follows_pytorchs_conventions(dtype, layout):
    torch.manual_seed(0)
    layer = torch.nn.Conv2d(6, 4, (3, 2), stride=(2, 1), padding=(1, 2), dilation=(1, 2), groups=2)
    layer = layer.to(dtype)
    parameters = (layer.stride, layer.padding, layer.dilation, layer.groups)
    x = torch.randn(2, 6, 9, 8).to(dtype, memory_format=layout).requires_grad_()
    y = torch.conv2d(x.double(), layer.weight.double(), layer.bias.double(), *parameters)
    dy = torch.randn(y.shape).to(dtype, memory_format=layout)
    dx, dw = torch.autograd.grad(y, [x, layer.weight], dy.double())
    for result, expected in [
        (kp.conv(x, layer.weight, layer.bias, *parameters), y.to(dtype)),
        (kp.conv_backward_data(dy, layer.weight, x.shape, *parameters), dx),
        (kp.conv_backward_filter(x, dy, layer.weight.shape, *parameters), dw),
    ]:
        torch.testing.assert_close(torch.from_dlpack(result), expected)
        assert torch.from_dlpack(result).is_contiguous(memory_format=layout)


def test_a_lazily_negated_tensor_has_its_visible_values():
    negated = torch.tensor([1 + 2j, 3 + 4j]).conj().imag
    assert negated.is_neg()
    assert kp.matmul(negated, torch.ones(2)).numpy() == -6


def test_out_is_written_unless_autograd_tracks_it():
    a, out = torch.ones(2, 2), torch.zeros(2, 2)
    assert kp.matmul(a, a, out=out) is out
    assert (out == 2).all()
    with pytest.raises(ValueError, match="autograd"):
        kp.matmul(a, a, out=out.requires_grad_())
    with pytest.raises(TypeError, match=r"a must be float32, .* not int64"):
        kp.matmul(a.long(), a)
    with pytest.raises(TypeError, match="b cannot be read through DLPack"):
        kp.matmul(a, a.to_sparse())


def test_an_update_by_a_tensor_writes_pytorchs_own():
    parameter = same = torch.ones(3)
    parameter -= 2 * kp.tensor([1.0, 2.0, 3.0])
    assert parameter is same
    assert same.tolist() == [-1, -3, -5]


@pytest.mark.parametrize("training", [False, True])
def test_layers_follow_pytorchs_conventions(training):
    x, target = torch.randn(8, 6, 5, 7), torch.randint(6, (8, 5, 7))
    ours, theirs = ([torch.full((6,), 0.5), torch.full((6,), 2.0)] for _ in range(2))
    weight, functional = torch.rand(6), torch.nn.functional
    for result, expected in [
        (
            kp.batch_norm(x, *ours, weight, None, training),
            functional.batch_norm(x, *theirs, weight, None, training),
        ),
        (kp.layer_norm(x, (5, 7)), functional.layer_norm(x, (5, 7))),
        (
            kp.cross_entropy(x, target, weight, ignore_index=2),
            functional.cross_entropy(x, target, weight, ignore_index=2),
        ),
    ]:
        torch.testing.assert_close(torch.from_dlpack(result), expected)
    torch.testing.assert_close(ours, theirs)


def test_pytorchs_onednn_log_is_read(tmp_path):
    program = """import torch
x = torch.ones(2, 16, 20, 24, requires_grad=True)
torch.nn.Conv2d(16, 32, (3, 5), 2, (1, 2), groups=2)(x).sum().backward()
torch.nn.ConvTranspose2d(16, 8, 3, 2, 1, 1)(x)"""
    log = subprocess.check_output(["env", "ONEDNN_VERBOSE=1", sys.executable, "-c", program])
    command = [sys.executable, "-m", "kernpick", "shapes", "-", "--json"]
    found = json.loads(subprocess.check_output(command, input=log, cwd=tmp_path))["problems"]
    layer = ([2, 16, 20, 24], [32, 8, 3, 5], [2, 2], [1, 2])
    assert [(p["op"], p["x"], p["w"], p["stride"], p["padding"]) for p in found] == [
        ("conv", *layer),
        ("conv_backward_data", *layer),
        ("conv_backward_filter", *layer),
        ("conv_backward_data", [2, 8, 40, 48], [16, 8, 3, 3], [2, 2], [1, 1]),
    ]

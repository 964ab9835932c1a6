"""Every output of random problems and of real layers, against PyTorch in float64."""

import random
import re

import pytest
import torch
import torch.nn.functional as F

import kernpick as kp
from kernpick import _workloads

# Of the relative L2 error.
LIMITS = {torch.float64: 1e-12, torch.float32: 2e-5, torch.bfloat16: 8e-3, torch.float16: 1e-3}
TF32_LIMIT = 1e-3


def expect_right(op, operands, arguments, exact, limit):
    """Some of cuDNN's filter gradients are less exact than their notes say, and the check rejects
    them. Any other rejection belongs in errata.h."""
    actual = torch.from_dlpack(op(*operands, **arguments))
    why = kp.explain(op, *operands, **arguments)
    assert (actual.double() - exact).norm() <= limit * exact.norm(), str(why)
    for trial in (t for t in why.trials if t.status in ("wrong", "crashed")):
        excess = re.fullmatch(r"relative error (\S+) is over the limit of (\S+)", trial.reason)
        is_close = excess and float(excess[1]) < 10 * float(excess[2])
        assert is_close, (why.problem, trial.algorithm, trial.reason)
        assert op is kp.conv_backward_filter, (why.problem, trial.algorithm, trial.reason)


def expect_three_passes(x, w, bias, limit, **parameters):
    exact_x, exact_w = (t.double().contiguous().requires_grad_() for t in (x, w))
    with torch.backends.cudnn.flags(enabled=False):
        convolve = getattr(F, f"conv{x.dim() - 2}d")
        y = convolve(exact_x, exact_w, None if bias is None else bias.double(), **parameters)
        dy = like(x, torch.randn_like(y).to(x.dtype))
        dx, dw = torch.autograd.grad(y, [exact_x, exact_w], dy.double())
    expect_right(kp.conv, [x, w, bias], parameters, y.detach(), limit)
    expect_right(kp.conv_backward_data, [dy, w, x.shape], parameters, dx, limit)
    expect_right(kp.conv_backward_filter, [x, dy, w.shape], parameters, dw, limit)


def channels_last(tensor):
    return tensor.movedim(1, -1).contiguous().movedim(-1, 1)


def like(model, tensor):
    return channels_last(tensor) if model.stride(1) == 1 else tensor


def awkward(tensor, choose):
    """The same values at an odd address, in every other element, or as they are."""
    step, offset = choose([(1, 0), (1, 0), (1, 1), (2, 0)])
    room = tensor.new_empty(tensor.numel() * step + offset)
    return room[offset::step].view(tensor.shape).copy_(tensor)


@pytest.mark.parametrize("tuned", [False, True])
@pytest.mark.parametrize("dtype", LIMITS, ids=str)
def test_random_convolutions(dtype, tuned, device):
    choose = random.Random(f"{dtype}{tuned}").choice

    def operand(*shape):
        values = awkward(torch.randn(shape, dtype=dtype, device=device), choose)
        return channels_last(values) if len(shape) > 1 and choose([False, True]) else values

    for _ in range(20 if tuned else 40):
        rank, groups = choose([1, 2, 2, 2, 3]), choose([1, 1, 1, 2, 8])
        inputs, outputs = (choose([1, 3, 8, 16, 20]) for _ in "io")
        x = operand(choose([1, 2, 5]), groups * inputs, *(choose([9, 12, 17]) for _ in range(rank)))
        w = operand(groups * outputs, inputs, *(choose([1, 2, 3, 3, 5]) for _ in range(rank)))
        parameters = {
            name: tuple(choose(values) for _ in range(rank))
            for name, values in {
                "stride": [1, 1, 2, 3],
                "padding": [0, 1, 2],
                "dilation": [1, 1, 2],
            }.items()
        }
        bias = choose([None, operand(len(w))])
        with kp.config.override(benchmark_kernel=tuned):
            expect_three_passes(x, w, bias, LIMITS[dtype], groups=groups, **parameters)


@pytest.mark.parametrize("tuned", [False, True])
@pytest.mark.parametrize("dtype", LIMITS, ids=str)
def test_random_products(dtype, tuned, device):
    choose = random.Random(f"{dtype}{tuned}").choice

    def matrix(batch, rows, columns):
        if choose([False, True]):
            return matrix(batch, columns, rows).mT
        return awkward(torch.randn(*batch, rows, columns, dtype=dtype, device=device), choose)

    for _ in range(20 if tuned else 100):
        m, n, k = (choose([1, 3, 8, 33, 64, 200, 1024]) for _ in "mnk")
        batches = choose([((), ())] * 4 + [((3,), ()), ((), (2,)), ((4,), (4,)), ((2, 1), (1, 3))])
        a, b = matrix(batches[0], m, k), matrix(batches[1], k, n)
        bias = choose([None, matrix((), 1, n)[0]])
        exact = a.double() @ b.double() + (0 if bias is None else bias.double())
        # A few outputs may cancel by chance.
        limit = LIMITS[dtype] * (1 if exact.numel() > 30 else 10)
        with kp.config.override(benchmark_kernel=tuned):
            expect_right(kp.matmul, [a, b, bias], {}, exact, limit)


@pytest.mark.parametrize(
    ("network", "dtype", "last", "tf32"),
    [
        ("resnet18", torch.float32, False, False),
        ("resnet18", torch.float32, True, True),
        ("resnet18", torch.float16, False, False),
        ("resnet18", torch.bfloat16, True, False),
        ("mobilenet_v2", torch.float16, True, False),
    ],
    ids=str,
)
def test_tuned_layers(network, dtype, last, tf32, device):
    batch = 1 if device == "cpu" else 32
    for sizes in (layer.sizes for layer in _workloads.load(network)):
        x_shape = (batch, sizes["c_in"], sizes["h"], sizes["w"])
        w_shape = (sizes["c_out"], sizes["c_in"] // sizes["groups"], sizes["kh"], sizes["kw"])
        x, w = (torch.randn(shape, dtype=dtype, device=device) for shape in (x_shape, w_shape))
        with kp.config.override(benchmark_kernel=True, allow_tf32=tf32):
            expect_three_passes(
                *(channels_last(t) if last else t for t in (x, w)),
                None,
                TF32_LIMIT if tf32 else LIMITS[dtype],
                stride=(sizes["stride_h"], sizes["stride_w"]),
                padding=(sizes["pad_h"], sizes["pad_w"]),
                groups=sizes["groups"],
            )


def test_more_than_2_to_the_31_elements(gpu):
    x = torch.randint(-2, 3, (2100, 16, 256, 256), dtype=torch.float16, device=gpu)
    w = torch.randint(-2, 3, (16, 16, 1, 1), dtype=torch.float16, device=gpu)
    y = torch.from_dlpack(kp.conv(x, w, w[0, :, 0, 0]))
    for images in [slice(2), slice(-2, None)]:
        assert y[images].equal(F.conv2d(x[images], w, w[0, :, 0, 0]))
    rows = x.view(-1, 16)
    y = torch.from_dlpack(kp.matmul(rows, w[..., 0, 0]))
    assert y[-1000:].equal(rows[-1000:] @ w[..., 0, 0])

"""With the adapter on, operators match stock PyTorch on PyTorch's own samples."""

import itertools
import random
import sys
import types
import unittest
from functools import partial

import pytest
import torch
import torch.nn.functional as F

import kernpick as kp
import kernpick.torch as kpt

# The samples' module needs this one only for a base class, and conda-forge lacks it.
sys.modules.setdefault("expecttest", types.SimpleNamespace(TestCase=unittest.TestCase))
with torch.backends.__allow_nonbracketed_mutation():
    from torch.testing._internal.common_methods_invocations import op_db

CONVS = [f"nn.functional.conv{kind}{n}d" for kind in ["", "_transpose"] for n in [1, 2, 3]]
NAMES = [*CONVS, "nn.functional.linear", "mm", "addmm", "bmm", "baddbmm", "matmul"]
# The Triton variant has samples for a GPU only.
OPS = [
    pytest.param(op, id=op.full_name)
    for op in op_db
    if op.name in NAMES and "triton" not in op.full_name
]
PASSES = {"conv", "conv_backward_data", "conv_backward_filter"}
# Of the relative L2 error against float64.
LIMITS = {torch.float64: 1e-12, torch.float32: 2e-5, torch.bfloat16: 8e-3, torch.float16: 1e-3}

pytestmark = pytest.mark.usefixtures("only_ours")


@pytest.fixture
def only_ours(adapter):
    with kp.config.set(deny_algorithms=["pytorch"]):
        yield


def tensors_of(sample):
    given = [sample.input, *sample.args, *sample.kwargs.values()]
    return [value for value in given if isinstance(value, torch.Tensor)]


def call(op, sample, *tensors):
    replaced = dict(zip(map(id, tensors_of(sample)), tensors, strict=True))
    arguments = [replaced.get(id(value), value) for value in [sample.input, *sample.args]]
    return op(*arguments, **{k: replaced.get(id(v), v) for k, v in sample.kwargs.items()})


def with_gradients(function, *tensors):
    leaves = [tensor.detach().requires_grad_() for tensor in tensors]
    y = function(*leaves)
    dy = torch.randint(-8, 9, y.shape, generator=torch.Generator().manual_seed(0)).to(y.dtype)
    return [y.detach(), *torch.autograd.grad(y, leaves, dy, materialize_grads=True)]


def strides(tensor):
    """Those that matter."""
    pairs = zip(tensor.stride(), tensor.shape, strict=True)
    return [stride for stride, size in pairs if size > 1 and tensor.numel()]


def expect_match(stock, function, tensors, cancels=False):
    actual = with_gradients(function, *tensors)
    theirs = stock(with_gradients, function, *tensors)
    exact = stock(with_gradients, function, *(tensor.double() for tensor in tensors))
    # A saturated softmax's gradients cancel to nearly nothing. Their terms are as large as v's.
    terms = exact[-1].norm() if cancels else 0
    for a, t, e in zip(actual, theirs, exact, strict=True):
        assert (a.dtype, a.shape, strides(a)) == (t.dtype, t.shape, strides(t))
        if e.isfinite().all():
            allowed = max(LIMITS[a.dtype] * max(e.norm(), terms), 2 * (t - e).norm())
            assert (a - e).norm() <= allowed
        else:
            torch.testing.assert_close(a, t, equal_nan=True)


@pytest.mark.parametrize("dtype", LIMITS, ids=str)
@pytest.mark.parametrize("op", OPS)
def test_values_gradients_and_strides(op, dtype, stock, ours):
    for sample in op.sample_inputs("cpu", dtype):
        for variant in [sample, sample.noncontiguous()]:
            expect_match(stock, partial(call, op, variant), tensors_of(variant))
    assert ours() == (PASSES if op.name in CONVS else {"matmul"})


@pytest.mark.parametrize("dtype", LIMITS, ids=str)
def test_attentions_samples(dtype, stock, ours):
    (op,) = (op for op in op_db if op.name == "nn.functional.scaled_dot_product_attention")
    torch.manual_seed(0)
    for sample in op.sample_inputs("cpu", dtype):
        for variant in [sample, sample.noncontiguous()]:
            attend, tensors = partial(call, op, variant), tensors_of(variant)
            # With a mask that needs no gradient, a fused kernel takes the call.
            masks = tensors[3:]

            def masked(*qkv, attend=attend, masks=masks):
                return attend(*qkv, *(m if m.dtype == torch.bool else m.to(qkv[0]) for m in masks))

            expect_match(stock, masked, tensors[:3], cancels=True)
            exact = stock(masked, *(tensor.double() for tensor in tensors[:3]))
            actual, theirs = attend(*tensors), stock(attend, *tensors)
            assert strides(actual) == strides(theirs)
            assert (actual - exact).norm() <= LIMITS[dtype] * exact.norm()
    assert ours() == {"attention", "attention_lse", "attention_lse_backward", "matmul"}


@pytest.mark.parametrize("op", OPS)
def test_gradcheck_and_gradgradcheck(op, ours):
    for sample in op.sample_inputs("cpu", torch.float64, requires_grad=True):
        for check in [torch.autograd.gradcheck, torch.autograd.gradgradcheck]:
            assert check(partial(call, op, sample), tensors_of(sample), fast_mode=True)
    assert ours()


def outcome(function, *arguments, **keywords):
    try:
        return function(*arguments, **keywords)
    except (RuntimeError, ValueError, TypeError, IndexError) as error:
        return type(error), str(error)


def expect_same(stock, function, *arguments, **keywords):
    actual = outcome(function, *arguments, **keywords)
    expected = stock(outcome, function, *arguments, **keywords)
    if isinstance(expected, tuple):
        assert actual == expected
    else:
        torch.testing.assert_close(actual, expected, equal_nan=True, atol=1e-4, rtol=1e-5)
    return isinstance(expected, tuple)


def test_pytorchs_wrong_calls_raise_its_errors(stock):
    samples = [
        (op, wrong.sample_input)
        for op in op_db
        if op.name in NAMES and op.error_inputs_func
        for wrong in op.error_inputs("cpu")
    ]
    assert len(samples) >= 30
    for op, sample in samples:
        assert expect_same(stock, call, op, sample, *tensors_of(sample))


def test_random_products_right_or_wrong(stock, ours):
    choose = random.Random(0).choice
    dtypes = [torch.float32] * 24 + [torch.float64, torch.int64, torch.complex64]

    def operand(rank):
        shape = [choose([2] * 14 + [1, 0, 3]) for _ in range(choose([rank] * 7 + [1, 2, 3]))]
        return torch.randint(5, shape).to(choose(dtypes))

    errors = 0
    for _ in range(400):
        for function, ranks in [
            (torch.mm, [2, 2]),
            (torch.bmm, [3, 3]),
            (torch.addmm, [1, 2, 2]),
            (torch.baddbmm, [2, 3, 3]),
            (partial(torch._addmm_activation, use_gelu=choose([False, True])), [1, 2, 2]),
        ]:
            errors += expect_same(stock, function, *map(operand, ranks))
    assert 200 < errors < 1800
    assert ours() == {"matmul"}


def test_random_convolutions_right_or_wrong(stock, ours):
    choose = random.Random(1).choice
    errors = 0
    for _ in range(1000):
        n = choose([1, 2, 2, 3])
        x = torch.randn(choose([2, 2, 1, 0]), choose([4, 4, 4, 2]), *[choose([1, 4, 5])] * n)
        w = torch.randn(4, choose([4, 4, 2]), *[choose([1, 2, 3])] * n)
        bias = choose([None, torch.randn(4), torch.randn(4), torch.randn(1), torch.randn(4, 1)])
        stride, padding, dilation, extra = (
            [choose(values)] * choose([n] * 12 + [1, 2])
            for values in [
                [1, 2, 2] * 4 + [0],
                [0, 1] * 6 + [-1],
                [1, 2] * 6 + [0],
                [0, 0, 0, 1, 2],
            ]
        )
        rest = (stride, padding, dilation, choose([False, True]), extra, choose([1, 1, 1, 2]))
        errors += expect_same(stock, torch.convolution, x, w, bias, *rest)
    assert 100 < errors < 900
    assert ours() == {"conv", "conv_backward_data"}


@pytest.mark.parametrize("dtype", [torch.float32, torch.float64, torch.bfloat16], ids=str)
@pytest.mark.parametrize("rank", [1, 2, 3])
def test_every_mix_of_layouts(rank, dtype, stock, ours):
    def laid_out(tensor, last):
        return tensor.movedim(1, -1).contiguous().movedim(-1, 1) if last else tensor

    for kind, batch, kernel, groups, x_last, w_last in itertools.product(
        ["", "_transpose"], [1, 2], [1, 3], [1, 4], [False, True], [False, True]
    ):
        x = laid_out(torch.randn(batch, 4, *[5] * rank, dtype=dtype), x_last)
        w = laid_out(torch.randn(4, 4 // groups, *[kernel] * rank, dtype=dtype), w_last)
        function = partial(getattr(F, f"conv{kind}{rank}d"), groups=groups)
        expect_match(stock, function, [x, w, torch.randn(4, dtype=dtype)])
    assert ours() == PASSES


def test_out_forms(ours):
    a, bias = torch.arange(6.0).view(2, 3), torch.ones(2)
    expected = torch.tensor([[6.0, 15], [15, 51]])
    for out in [torch.empty(2, 2), torch.empty(2, 2).T, torch.empty(2, 4)[:, ::2]]:
        assert torch.addmm(bias, a, a.T, out=out) is out
        assert (out.equal(expected), out._version, ours()) == (True, 1, {"matmul"})
    assert torch.mm(a, a.T, out=torch.empty(0)).equal(expected - 1)
    summed = torch.ones(2, 2)
    assert torch.addmm(summed, a, a.T, out=summed).equal(expected)
    assert torch.mm(a, a.T).resize_(100).numel() == 100


def test_what_is_unsupported_goes_to_pytorch_and_is_listed(adapter):
    a = torch.ones(2, 2)
    assert torch.addmm(a * torch.nan, a, a, beta=0).equal(2 * a)
    assert torch.mm(a.long(), a.long()).equal(2 * a.long())
    with pytest.raises(RuntimeError, match="cannot be multiplied"):
        torch.mm(a, torch.ones(3, 2))
    report = kpt.report()
    assert [(row.op, row.calls) for row in report.unsupported] == [("addmm", 1), ("mm", 1)]
    assert "1 of addmm (alpha or beta is not 1)" in str(report)


def test_odd_tensors_and_transforms(stock):
    a, x, w = torch.randn(3, 3), torch.randn(5, 1, 2, 6), torch.randn(3, 2, 3)
    negated = torch.complex(a, a).conj().imag
    jvp = partial(torch.func.jvp, lambda m: m @ m)
    for function, arguments in [
        (torch.mm, [negated, a]),
        (torch.mm, [torch._efficientzerotensor(3, 3), a]),
        (torch.mm, [a.to_sparse(), a]),
        (torch.vmap(lambda image: F.conv1d(image, w)), [x]),
        (torch.func.grad(lambda m: (m @ m).sum()), [a]),
        (lambda m: jvp((m,), (m,))[1], [a]),
    ]:
        assert not expect_same(stock, function, *arguments)

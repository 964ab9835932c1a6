"""The operators against NumPy in float64, on operands of every awkward layout."""

import itertools

import numpy as np
import pytest

import kernpick as kp

LIMITS = {"float64": 1e-12, "float32": 2e-5, "float16": 1e-3, "bfloat16": 8e-3}


def awkward(random, array):
    """The same values, laid out in one of many ways."""
    kind = random.integers(7)
    if kind == 0:
        order = random.permutation(array.ndim)
        return array.transpose(order).copy().transpose(np.argsort(order))
    if kind == 1 and array.ndim:
        return np.flip(np.flip(array).copy())
    if kind == 2 and array.ndim:
        return np.repeat(array, 2, axis=-1)[..., ::2]
    if kind == 3:
        misaligned = np.ndarray(array.shape, array.dtype, bytearray(array.nbytes + 1), offset=1)
        misaligned[...] = array
        return misaligned
    if kind == 4:
        odd = [
            -7 * array.itemsize if n == 1 else s
            for n, s in zip(array.shape, array.strides, strict=True)
        ]
        return np.lib.stride_tricks.as_strided(array, strides=odd)
    if kind == 5 and array.ndim > 2:
        return np.moveaxis(np.moveaxis(array, 1, -1).copy(), -1, 1)
    return array


def operand(random, shape, dtype):
    """Something to pass, and its exact values."""
    stored = [1 if random.integers(8) == 0 else n for n in shape]
    values = kp.tensor(np.asarray(random.standard_normal(stored)), dtype).numpy()
    given = np.broadcast_to(awkward(random, values), shape)
    exact = given.astype(np.float64)
    if dtype == "bfloat16":
        given = kp.tensor(given, dtype)
    return (kp.constant(given) if random.integers(4) == 0 else given), exact


def expect_close(result, expected, dtype, magnitude):
    assert (result.shape, result.dtype) == (expected.shape, dtype)
    scale = max(np.linalg.norm(expected), np.sqrt(expected.size * magnitude))
    assert np.linalg.norm(result.numpy() - expected) <= LIMITS[dtype] * scale


def conv_and_gradients(x, w, dy, stride, padding, dilation, groups):
    """Tap by tap, over slices of the padded input."""
    padded = np.pad(x, [(0, 0), (0, 0), *padding])
    y, d_padded, dw = np.zeros_like(dy), np.zeros_like(padded), np.zeros_like(w)
    filters, channels = w.shape[0] // groups, w.shape[1]
    for group, *tap in itertools.product(range(groups), *map(range, w.shape[2:])):
        k = slice(group * filters, (group + 1) * filters)
        c = slice(group * channels, (group + 1) * channels)
        steps = zip(tap, dilation, stride, dy.shape[2:], strict=True)
        window = (
            slice(None),
            c,
            *(slice(t * d, t * d + (n - 1) * s + 1, s) for t, d, s, n in steps),
        )
        taps = (k, slice(None), *tap)
        y[:, k] += np.einsum("nc...,kc->nk...", padded[window], w[taps])
        d_padded[window] += np.einsum("nk...,kc->nc...", dy[:, k], w[taps])
        summed = [0, *range(2, x.ndim)]
        dw[taps] = np.tensordot(dy[:, k], padded[window], (summed, summed))
    inside = (
        slice(before, before + n) for (before, _), n in zip(padding, x.shape[2:], strict=True)
    )
    return y, d_padded[(..., *inside)], dw


@pytest.mark.parametrize("dtype", LIMITS)
@pytest.mark.parametrize("benchmark", [False, True])
def test_every_conv_pass(dtype, benchmark):
    kp.config.benchmark_kernel = benchmark
    random = np.random.default_rng([len(dtype), benchmark, int(dtype[-2:])])
    for _ in range(15 if benchmark else 100):
        rank, groups = random.integers(1, 4), int(random.choice([1, 1, 2, 3]))
        batch, channels, filters = random.choice([0, 1, 1, 1, 2, 2, 3, 3, 5, 5, 17], 3)
        kernel, stride, dilation = random.choice([1, 1, 2, 3], (3, rank))
        padding = random.integers(0, 3, (rank, 2))
        extent = (kernel - 1) * dilation + 1
        size = np.maximum(extent - padding.sum(1), 1) + random.integers(0, 6, rank)
        out = (size + padding.sum(1) - extent) // stride + 1
        x, exact_x = operand(random, (batch, groups * channels, *size), dtype)
        w, exact_w = operand(random, (groups * filters, channels, *kernel), dtype)
        dy, exact_dy = operand(random, (batch, groups * filters, *out), dtype)
        bias, exact_bias = operand(random, (groups * filters,), dtype)
        parameters = (stride, padding, dilation, groups)

        y, dx, dw = conv_and_gradients(exact_x, exact_w, exact_dy, *parameters)
        y += exact_bias.reshape(-1, *[1] * rank)
        expect_close(kp.conv(x, w, bias, *parameters), y, dtype, channels)
        expect_close(kp.conv_backward_data(dy, w, x.shape, *parameters), dx, dtype, filters)
        expect_close(kp.conv_backward_filter(x, dy, w.shape, *parameters), dw, dtype, batch)


@pytest.mark.parametrize("dtype", LIMITS)
@pytest.mark.parametrize("benchmark", [False, True])
def test_matmul(dtype, benchmark):
    kp.config.benchmark_kernel = benchmark
    random = np.random.default_rng([len(dtype), benchmark, int(dtype[-2:])])

    def broadcastable(shape):
        return [n if random.integers(3) else 1 for n in shape[random.integers(len(shape) + 1) :]]

    for _ in range(40 if benchmark else 300):
        m, n, k = random.choice([0, 1, 1, 2, 2, 3, 7, 7, 16, 33, 130], 3)
        batch = random.choice([0, 1, 2, 2, 2, 3, 3, 3], random.integers(4))
        a_shape = (*broadcastable(batch), m, k) if random.integers(6) else (k,)
        b_shape = (*broadcastable(batch), k, n) if random.integers(6) else (k,)
        (a, exact_a), (b, exact_b) = (operand(random, s, dtype) for s in [a_shape, b_shape])
        expected, bias = np.asarray(exact_a @ exact_b), None
        if random.integers(2):
            bias, exact_bias = operand(random, broadcastable(expected.shape), dtype)
            expected = expected + exact_bias
        expect_close(kp.matmul(a, b, bias), expected, dtype, k)


def ones(*shape, dtype=np.float32):
    return np.ones(shape, dtype)


def test_padding_forms():
    x, w = np.arange(1, 5, dtype=np.float32).reshape(1, 1, 4), ones(1, 1, 2)
    for padding, expected in [
        ("valid", [3, 5, 7]),
        ("same", [3, 5, 7, 4]),
        (1, [1, 3, 5, 7, 4]),
        ([(1, 0)], [1, 3, 5, 7]),
    ]:
        assert kp.conv(x, w, padding=padding).numpy().tolist() == [[expected]]
    assert kp.conv(ones(1, 1, 4, 4), ones(1, 1, 1, 1), padding=(1, (0, 3))).shape == (1, 1, 6, 7)
    assert kp.conv(x[0], w).numpy().tolist() == [[3, 5, 7]]


@pytest.mark.parametrize("channels", [1, 3])
def test_a_channels_last_input_gives_a_channels_last_output(channels):
    x, w = ones(2, 6, 6, channels).transpose(0, 3, 1, 2), ones(4, channels, 3, 3)
    for given in [x, x[:, :, 1:, ::2], kp.constant(x)]:
        assert np.from_dlpack(kp.conv(given, w)).transpose(0, 2, 3, 1).flags.c_contiguous
    assert np.from_dlpack(kp.conv(ones(*x.shape), w)).flags.c_contiguous


def test_one_constant_serves_many_problems():
    random = np.random.default_rng(0)
    w = random.standard_normal((16, 16, 3, 3), np.float32)
    constant = kp.constant(w)
    for denied, last, size in itertools.product(
        ["[!w]*", "[!g]*", "[!o]*"], [False, True], [5, 12]
    ):
        x = random.standard_normal((1, size, size, 16), np.float32).transpose(0, 3, 1, 2)
        x = x if last else x.copy()
        expected = kp.conv(x, w, padding=1), kp.conv_backward_data(x, w, x.shape, padding=1)
        with kp.config.override(deny_algorithms=[denied]):
            expect_close(kp.conv(x, constant, padding=1), expected[0].numpy(), "float32", 1)
            if denied != "[!w]*":
                dx = kp.conv_backward_data(x, constant, x.shape, padding=1)
                expect_close(dx, expected[1].numpy(), "float32", 1)


def test_out_of_any_layout_is_filled_and_returned():
    random = np.random.default_rng(0)
    x, w = random.standard_normal((2, 3, 5, 5)), random.standard_normal((4, 3, 3, 3))
    expected = kp.conv(x, w).numpy()
    for _ in range(20):
        out = awkward(random, np.full(expected.shape, np.nan))
        assert kp.conv(x, w, out=out) is out
        assert (out == expected).all()


X, W = ones(1, 4, 5, 6), ones(2, 4, 3, 3)
SQUARE = ones(3, 3)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: kp.conv(X, ones(2, 4, 3, 9), padding=1), ValueError, "in width .*: 9 > 8"),
        (lambda: kp.conv(X, W, dilation=3), ValueError, "in height .*: 7 with dilation > 5"),
        (lambda: kp.conv(X, ones(2, 3, 3, 3)), ValueError, r"4 channels.*\(2, 3, 3, 3\)"),
        (lambda: kp.conv(X, W, groups=3), ValueError, r"groups \(3\) must divide"),
        (lambda: kp.conv(X, W, groups=0), ValueError, "groups must be from 1"),
        (lambda: kp.conv(X, W, stride=0), ValueError, "stride must be from 1 .*, not 0"),
        (lambda: kp.conv(X, W, stride=1.5), TypeError, "stride takes integers, not 1.5"),
        (lambda: kp.conv(X, W, stride=(1, 1, 1)), ValueError, "stride has 3 entries"),
        (lambda: kp.conv(X, W, stride=2**64), ValueError, "64 bits"),
        (lambda: kp.conv(X, W, padding=-1), ValueError, "padding must be from 0"),
        (lambda: kp.conv(X, W, padding="full"), ValueError, '"same" or "valid", not "full"'),
        (lambda: kp.conv(X, W, padding="same", stride=2), ValueError, "needs stride 1"),
        (lambda: kp.conv(X, W, padding=[(1, 2, 3)]), ValueError, r"\(before, after\)"),
        (lambda: kp.conv(X, W, ones(3)), ValueError, r"bias must have shape \(2,\)"),
        (lambda: kp.conv(SQUARE, W), ValueError, "x must have 4 dimensions"),
        (lambda: kp.conv(X, W, compute_mode="fast"), ValueError, "compute_mode must be one of"),
        (lambda: kp.conv(X.astype(np.int32), W), TypeError, "x must be float32.*not int32"),
        (lambda: kp.conv(X, W.astype(float)), TypeError, "x is float32 and w is float64"),
        (lambda: kp.conv(X, None), TypeError, "w must be an array.*not NoneType"),
        (lambda: kp.conv_backward_data(X, W, X.shape), ValueError, r"give \(1, 2, 3, 4\)"),
        (lambda: kp.conv_backward_filter(X, X, W.shape), ValueError, "dy has shape"),
        (lambda: kp.matmul(ones(2, 3), ones(4, 2)), ValueError, "3 columns.*4 rows"),
        (lambda: kp.matmul(ones(2, 1, 1), ones(3, 1, 1)), ValueError, "do not broadcast"),
        (lambda: kp.matmul(ones(), SQUARE), ValueError, "a must have at least one dimension"),
        (lambda: kp.matmul(SQUARE, SQUARE, ones(2)), ValueError, "bias of shape"),
        (lambda: kp.matmul(SQUARE, SQUARE, out=ones(9)), ValueError, r"shape \(3, 3\), not \(9,\)"),
        (lambda: kp.matmul(SQUARE, SQUARE, out=np.ones((3, 3))), TypeError, "out must be float32"),
        (lambda: kp.matmul(SQUARE, SQUARE, out=SQUARE[::-1]), ValueError, "overlaps a"),
        (lambda: kp.matmul(SQUARE, SQUARE, out=kp.constant(SQUARE)), ValueError, "writable"),
        (
            lambda: kp.matmul(SQUARE, SQUARE, out=np.broadcast_to(ones(3), (3, 3))),
            ValueError,
            "writable",
        ),
        (
            lambda: kp.matmul(*[np.broadcast_to(ones(), (2**23, 2**23))] * 2),
            kp.Error,
            "out of memory",
        ),
    ],
)
def test_bad_input_names_its_cause(call, error, message):
    with pytest.raises(error, match=message):
        call()
    assert (SQUARE == 1).all()


@pytest.mark.parametrize("shared", [0, 1])
def test_attention_heads_with_a_shared_operand(shared):
    random = np.random.default_rng(0)
    a = random.standard_normal((1 + shared, 128, 4, 32), np.float32).transpose(0, 2, 1, 3)
    b = random.standard_normal((2 - shared, 16, 4, 32), np.float32).transpose(0, 2, 3, 1)
    for left, right in [(a, b), (a.copy(), b), (a, b.copy())]:
        expect_close(kp.matmul(left, right), a.astype(float) @ b, "float32", 32)


def result_of_each_candidate(operator, *operands):
    trials = kp.explain(operator, *operands).trials
    names = [trial.algorithm for trial in trials if trial.status != "excluded"]
    for name in names:
        with kp.config.override(deny_algorithms=[other for other in names if other != name]):
            yield name, operator(*operands).numpy()


@pytest.mark.parametrize("terms", [1 << 18, 3 << 17, 1 << 20])
def test_long_sums_of_one_sign_stay_within_the_tolerance(terms):
    kp.config.num_threads = 1  # Threads would share out the sum.
    random = np.random.default_rng(terms)
    x, dy = random.random((2, terms // 2048, 8, 32, 64), np.float32)
    a, b = random.random((1, terms), np.float32), random.random((terms, 16), np.float32)
    dw = np.einsum("nkhw,nchw->kc", dy, x, dtype=float)[..., None, None]
    for expected, *call in [
        (dw, kp.conv_backward_filter, x, dy, dw.shape),
        (a.astype(float) @ b, kp.matmul, a, b),
    ]:
        errors = {
            name: np.linalg.norm(result - expected) / np.linalg.norm(expected)
            for name, result in result_of_each_candidate(*call)
        }
        assert max(errors.values()) <= LIMITS["float32"], errors

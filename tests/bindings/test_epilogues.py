"""activation(sum + bias + residual), against NumPy in float64, for every candidate."""

import math

import numpy as np
import pytest

import kernpick as kp

erfc = np.vectorize(math.erfc, otypes=[np.float64])


def sigmoid(x):
    return np.exp(-np.logaddexp(0, -x))


ACTIVATIONS = {
    "relu": lambda x: np.maximum(x, 0),
    "relu6": lambda x: np.clip(x, 0, 6),
    "gelu": lambda x: x * erfc(-x / math.sqrt(2)) / 2,
    "gelu_tanh": lambda x: x * (1 + np.tanh(math.sqrt(2 / math.pi) * (x + 0.044715 * x**3))) / 2,
    "silu": lambda x: x * sigmoid(x),
    "hardswish": lambda x: x * np.clip(x + 3, 0, 6) / 6,
    "hardsigmoid": lambda x: np.clip(x + 3, 0, 6) / 6,
    "sigmoid": sigmoid,
    "tanh": np.tanh,
    ("leaky_relu", 0.25): lambda x: np.where(x > 0, x, x * 0.25),
}
each_activation = pytest.mark.parametrize("activation", ACTIVATIONS, ids=str)
pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")
random = np.random.default_rng(0)


def normal(*shape):
    return random.standard_normal(shape).astype(np.float32)


def channels_last(array):
    return np.moveaxis(np.moveaxis(array, 1, -1).copy(), -1, 1)


def each_candidate(operator, *operands, **keywords):
    with kp.config.override(benchmark_kernel=True):
        trials = kp.explain(operator, *operands, **keywords).trials
    names = [trial.algorithm for trial in trials]
    assert "wrong" not in [trial.status for trial in trials]
    for name in (trial.algorithm for trial in trials if "via_bfloat16" not in trial.algorithm):
        with kp.config.override(deny_algorithms=[other for other in names if other != name]):
            yield name, operator(*operands, **keywords).numpy()


@each_activation
@pytest.mark.parametrize(
    ("dtype", "limit"), [("float32", 1e-6), ("float64", 1e-12), ("float16", 1e-3)]
)
def test_an_activation_is_right_over_its_whole_range(activation, dtype, limit):
    special = [0, np.nan, np.inf, -np.inf, 1e30, -1e30, 1e-30, 88.5, -88.5, -100]
    x = np.concatenate([np.linspace(-20, 20, 4001), special]).astype(dtype)[:, None]
    expected = ACTIVATIONS[activation](x.astype(np.float64)).repeat(2, 1)
    for name, actual in each_candidate(kp.matmul, x, np.ones((1, 2), dtype), activation=activation):
        np.testing.assert_allclose(actual, expected, rtol=limit, atol=limit, err_msg=name)


@each_activation
@pytest.mark.parametrize(
    ("groups", "layout"), [(1, np.asarray), (1, channels_last), (24, channels_last)]
)
def test_a_convolution_keeps_each_output_to_its_own_terms(activation, groups, layout):
    x, w, bias = normal(2, 24, 13, 18), normal(24, 24 // groups, 3, 3) / 4, normal(24)
    residual = normal(*x.shape)
    x[0, :, :6, :6] = 0
    x[1, 3, 2, 2], x[1, 5, 9, 9], x[0, 1, 10, 15] = np.nan, np.inf, 1e9
    residual[0, 0, 0, :3] = np.nan, np.inf, -np.inf
    geometry = {"padding": 1, "groups": groups}
    wide = [operand.astype(np.float64) for operand in (x, w, bias)]
    expected = ACTIVATIONS[activation](kp.conv(*wide, **geometry).numpy() + residual)
    terms = kp.conv(*map(np.abs, wide), **geometry).numpy() + np.abs(residual)
    fused = {"residual": residual, "activation": activation, **geometry}
    for name, y in each_candidate(kp.conv, layout(x), w, bias, **fused):
        is_close = np.abs(y - expected) <= 5e-5 * np.nan_to_num(terms, posinf=1) + 1e-7
        assert (is_close | (y == expected) | np.isnan(y) & np.isnan(expected)).all(), name


@pytest.mark.parametrize("activation", [None, "relu", "relu6", ("leaky_relu", 0.25)], ids=str)
@pytest.mark.parametrize("rows", [1, 20, 70])
def test_integers_stay_exact(activation, rows):
    a, b, bias, residual = (
        np.round(2 * normal(*s)) for s in [(rows, 500), (53, 500), (53,), (rows, 53)]
    )
    expected = ACTIVATIONS.get(activation, np.asarray)(a @ b.T + bias + residual)
    for name, c in each_candidate(
        kp.matmul, a, b.T, bias, residual=residual, activation=activation
    ):
        np.testing.assert_array_equal(c, expected, name)


@pytest.mark.parametrize(
    ("a", "b", "bias"),
    [
        ((3, 5, 4), (4, 6), (6,)),
        ((5, 4), (4, 6), (5, 1)),
        ((5, 4), (4,), (5,)),
        ((4,), (4,), ()),
        ((5, 0), (0, 6), (6,)),
        ((0, 4), (4, 6), (6,)),
    ],
)
def test_the_activation_follows_any_bias_and_any_residual(a, b, bias):
    a, b, bias = normal(*a), normal(*b), normal(*bias)
    residual = np.asfortranarray(normal(*(a @ b).shape)).reshape((a @ b).shape)
    actual = kp.matmul(a, b, bias, residual=residual, activation="tanh").numpy()
    np.testing.assert_allclose(actual, np.tanh(a @ b + bias + residual), atol=1e-5)


def test_tensors_are_queued_with_their_epilogue():
    x, w, residual = normal(3, 8, 8), normal(4, 3, 3, 3), normal(4, 6, 6)
    y = kp.conv(*map(kp.tensor, (x, w)), residual=kp.tensor(residual), activation="relu")
    expected = np.maximum(kp.conv(x, w).numpy() + residual, 0)
    np.testing.assert_allclose(y.numpy(), expected, atol=1e-5)


def test_the_epilogue_is_part_of_the_problem(tmp_path):
    a = normal(6, 6)
    plain = "matmul float32 a=6x6 b=6x6 c=6x6"
    fused = {"residual": a, "activation": ("leaky_relu", 0.1)}
    assert kp.explain(kp.matmul, a, a).problem == plain
    text = kp.explain(kp.matmul, a, a, a[0], **fused).problem
    assert text == f"{plain} bias residual activation=leaky_relu:0.1"
    with kp.config.override(benchmark_kernel=True, benchmark_with_subprocess=True):
        expected = kp.matmul(a, a, a[0], **fused).numpy()
    kp.cache.write_lock(tmp_path / "a.lock")
    with kp.config.override(lock_file=tmp_path / "a.lock"):
        np.testing.assert_array_equal(kp.matmul(a, a, a[0], **fused).numpy(), expected)
        with pytest.raises(kp.LockError):
            kp.matmul(a, a, a[0], residual=a, activation=("leaky_relu", 0.2)).numpy()


@pytest.mark.parametrize("activation", ["relu", "sigmoid"])
@pytest.mark.parametrize("is_faulty", [False, True])
def test_a_candidate_is_finished_for_and_no_activation_hides_its_fault(activation, is_faulty):
    @kp.candidate("matmul", name="mine")
    def mine(problem, a, b, out):
        np.matmul(a, b, out=out)
        if is_faulty:
            out[out < -20] *= 2

    a, b, residual = normal(30, 2000), normal(2000, 30), normal(30, 30)
    fused = {"residual": residual, "activation": activation}
    try:
        with kp.config.override(benchmark_kernel=True):
            trials = kp.explain(kp.matmul, a, b, **fused).trials
            (trial,) = (trial for trial in trials if trial.algorithm == "mine")
            assert (trial.status == "wrong") == is_faulty
            with kp.config.override(deny_algorithms=[] if is_faulty else ["*/*", "loops"]):
                c = kp.matmul(a, b, **fused).numpy()
    finally:
        mine.remove()
    np.testing.assert_allclose(c, ACTIVATIONS[activation](a @ b + residual), atol=1e-3)


@pytest.mark.parametrize(
    ("keywords", "error", "message"),
    [
        ({"activation": "swish"}, ValueError, "must be one of relu, .*swish"),
        ({"activation": ""}, ValueError, "must be one of"),
        ({"activation": "leaky_relu"}, ValueError, r'\("leaky_relu", slope\)'),
        ({"activation": ("leaky_relu", math.nan)}, ValueError, "finite slope"),
        ({"activation": ("relu", 1)}, TypeError, "must be a name"),
        ({"activation": np.tanh}, TypeError, "must be a name"),
        ({"residual": normal(3)}, ValueError, r"residual must have shape \(3, 3\), not \(3,\)"),
        ({"residual": np.ones((3, 3))}, TypeError, "residual is float64"),
        (dict.fromkeys(["residual", "out"], normal(3, 3)), ValueError, "overlaps residual"),
    ],
)
def test_a_wrong_epilogue_is_named(keywords, error, message):
    with pytest.raises(error, match=message):
        kp.matmul(normal(3, 3), normal(3, 3), **keywords)

import os
import signal
import threading
import time

import numpy as np
import pytest

import kernpick as kp

RANDOM = np.random.default_rng(0)
A, B = (RANDOM.standard_normal(shape, np.float32) for shape in [(24, 16), (16, 8)])
BUILT_IN = ["*/*", "loops"]


def product(problem, a, b, out):
    np.matmul(a, b, out=out)


def trial(name, *operands, **arguments):
    why = kp.explain(kp.matmul, *(operands or (A, B)), **arguments)
    return next(t for t in why.trials if t.algorithm == name)


@pytest.fixture(autouse=True)
def _tuned(_fresh_state):
    kp.config.benchmark_kernel = True


def test_a_faster_candidate_wins_and_serves_real_calls_on_the_calling_thread(add):
    kp.config.deny_algorithms = BUILT_IN
    add(lambda *call: (time.sleep(0.1), product(*call)), name="slow")
    threads = []

    def mine(problem, a, b, out):
        threads.append(threading.get_ident())
        np.matmul(a, b, out=out)

    candidate = add(mine)
    a, b, bias = (RANDOM.standard_normal(s, np.float32) for s in [(2000, 9), (9, 8), 8])
    assert kp.explain(kp.matmul, a, b, bias).algorithm == "mine"
    threads.clear()
    for result in [kp.matmul(a, b, bias), kp.matmul(*map(kp.tensor, [a, b, bias]))]:
        np.testing.assert_allclose(result.numpy(), a @ b + bias, atol=1e-4)
    assert threads == [threading.get_ident()] * 2
    candidate.remove()
    candidate.remove()
    assert kp.explain(kp.matmul, a, b, bias).algorithm == "slow"


def test_the_heuristic_takes_one_last_and_only_after_the_check(add):
    kp.config.benchmark_kernel = False
    add(lambda problem, a, b, out: out.fill(0), name="zeros")
    add(lambda p, a, b, out: np.matmul(a + RANDOM.random() * 1e-6, b, out=out), deterministic=True)
    add(product)
    assert kp.explain(kp.matmul, A, B).algorithm not in ["zeros", "<lambda>", "product"]
    kp.config.deny_algorithms = BUILT_IN
    assert kp.explain(kp.matmul, A, B).algorithm == "product"
    assert [trial(name).status for name in ["zeros", "<lambda>"]] == ["wrong", "wrong"]


@pytest.mark.parametrize("op", ["conv", "conv_backward_data", "conv_backward_filter"])
@pytest.mark.parametrize("channels_last", [False, True])
def test_a_candidate_has_all_it_needs_and_may_call_its_own_operator(add, op, channels_last):
    x = RANDOM.standard_normal((2, 9, 8, 4), np.float32).transpose(0, 3, 1, 2)
    x = x if channels_last else np.ascontiguousarray(x)
    w = RANDOM.standard_normal((6, 2, 3, 2), np.float32)
    params = {"stride": (2, 1), "padding": ((1, 2), (0, 1)), "dilation": (1, 2), "groups": 2}
    dy = kp.conv(x, w, **params).numpy()
    operands = {
        "conv": (x, kp.constant(w), np.arange(6, dtype=np.float32)),
        "conv_backward_data": (dy, w, x.shape),
        "conv_backward_filter": (x, dy, w.shape),
    }[op]
    expected = getattr(kp, op)(*operands, **params).numpy()
    calls = []

    def nested(p, a, b, out):
        calls.append((p.op, p.device, p.dtype, p.a_shape == a.shape, p.b_shape == b.shape))
        assert p.input_shapes == [a.shape, b.shape]
        assert (p.attributes["stride"], p.attributes["groups"]) == (p.stride, p.groups)
        third = None if op == "conv" else p.out_shape
        with kp.config.override(deny_algorithms=[]):
            getattr(kp, op)(a, b, third, p.stride, p.padding, p.dilation, p.groups, out=out)

    add(nested, getattr(kp, op))
    kp.config.deny_algorithms = BUILT_IN
    np.testing.assert_allclose(getattr(kp, op)(*operands, **params).numpy(), expected, atol=1e-4)
    assert set(calls) == {(op, "cpu", "float32", True, True)}


def test_broadcast_and_transposed_operands(add):
    add(product)
    kp.config.deny_algorithms = BUILT_IN
    a = RANDOM.standard_normal((3, 1, 5, 4)).transpose(0, 1, 3, 2)
    b = RANDOM.standard_normal((2, 5, 6))
    np.testing.assert_allclose(kp.matmul(a, b).numpy(), a @ b)


def test_a_new_version_or_claim_retires_the_measurements(add):
    add(lambda problem, a, b, out: None, name="mine")
    assert trial("mine").status == "wrong"
    add(product, name="mine")
    assert trial("mine").status == "wrong"
    add(product, name="mine", version=2)
    assert trial("mine").seconds
    races = kp.cache.stats().benchmarks
    add(product, name="mine", version=2, deterministic=True)
    assert trial("mine").seconds
    assert kp.cache.stats().benchmarks == races + 1


def test_traits_and_when_decide_where_it_takes_part(add):
    add(product, rounding="tf32", when=lambda problem: problem.a_shape[0] == 24)
    assert trial("product").status == "excluded"
    with kp.config.override(allow_tf32=True):
        assert trial("product").seconds
        assert "product" not in str(kp.explain(kp.matmul, A[:5], B))
        with kp.config.override(deterministic_kernel=True):
            assert "not deterministic" in trial("product").reason


def cut(values, bits):
    return (np.ascontiguousarray(values).view(np.uint32) >> bits << bits).view(np.float32)


def as_bfloat16(values):
    return kp.tensor(values, "bfloat16").numpy()


@pytest.mark.parametrize(
    ("dtype", "rounding", "rounded"),
    [
        ("bfloat16", "none", np.float32),
        ("float16", "none", np.float32),
        ("float32", "tf32", lambda values: cut(values, 13)),
        ("float32", "bfloat16", as_bfloat16),
    ],
)
def test_at_a_long_reduction_honest_rounding_passes_and_one_percent_fails(
    add, dtype, rounding, rounded
):
    kp.config.set(deny_algorithms=BUILT_IN, float32_matmul_precision="medium")
    for name, factor in [("honest", 1), ("off", 1.01)]:

        def multiply(problem, a, b, out, factor=factor):
            out[...] = factor * (rounded(a) @ rounded(b))

        add(multiply, name=name, rounding=rounding)
    a, b = (kp.tensor(np.ones(shape), dtype) for shape in [(8, 65536), (65536, 8)])
    assert [trial(name, a, b).status for name in ["honest", "off"]] == ["ok", "wrong"]


def test_exceptions(add):
    failures = []

    def fragile(problem, a, b, out):
        if failures:
            raise failures[0]
        np.matmul(a, b, out=out)

    add(fragile)
    failures[:] = [KeyboardInterrupt()]
    with pytest.raises(KeyboardInterrupt):
        kp.matmul(A, B)
    failures[:] = [MemoryError()]
    assert trial("fragile").status == "untried"
    failures.clear()
    with kp.config.override(deny_algorithms=BUILT_IN):
        kp.matmul(A, B)
        failures[:] = [ValueError("no luck")]
        with pytest.raises(kp.Error, match=r'"fragile" raised ValueError: no luck \(.*\.py:\d+\)'):
            kp.matmul(A, B)
    assert trial("fragile", A[:3], B).status == "unsupported"


def forgets_its_arguments(number, frame):
    del number, frame
    raise TimeoutError


def removes_itself(*arguments):
    signal.signal(arguments[0], signal.SIG_IGN)
    raise TimeoutError


@pytest.mark.parametrize("handler", [forgets_its_arguments, removes_itself])
@pytest.mark.parametrize("where", ["run", "when", "wrapped"])
def test_a_signal_handlers_exception_is_not_the_candidates_failure(add, handler, where):
    pending = [signal.SIGUSR1]

    def interrupt_once():
        while pending:
            signal.raise_signal(pending.pop())

    def sound(problem, a, b, out):
        try:
            interrupt_once()
        except TimeoutError as error:
            if where == "wrapped":
                raise OSError from error
            raise
        np.matmul(a, b, out=out)

    add(sound, when=lambda problem: where != "when" or not interrupt_once())
    before = signal.signal(signal.SIGUSR1, handler)
    try:
        with pytest.raises(OSError if where == "wrapped" else TimeoutError):
            kp.matmul(A, B)
    finally:
        signal.signal(signal.SIGUSR1, before)
    assert trial("sound").seconds


@pytest.mark.parametrize(
    ("spec", "warning"),
    [({"when": lambda problem: 1 / 0}, "ZeroDivisionError"), ({"name": "loops"}, "has its name")],
)
def test_one_that_cannot_be_listed_is_left_out_with_a_warning(add, spec, warning):
    add(lambda problem, a, b, out: os.abort(), **spec)
    with pytest.warns(kp.KernpickWarning, match=warning):
        np.testing.assert_allclose(kp.matmul(A, B).numpy(), A @ B, atol=1e-5)


def test_keeping_an_operand_is_warned_of_once(add):
    kept = []
    add(lambda problem, a, b, out: kept.append(np.matmul(a, b, out=out)[0]))
    with pytest.warns(kp.KernpickWarning, match="keeps an operand") as warnings:
        kp.matmul(A, B)
    assert len(warnings) == 1


@pytest.mark.filterwarnings("ignore:.*use of fork")
def test_no_lock_is_held_while_it_runs(add):
    def elsewhere():
        kp.cache.stats()
        kp.conv(np.ones((1, 1, 4), np.float32), np.ones((1, 1, 2), np.float32))
        if (child := os.fork()) == 0:
            os._exit(0)
        os.waitpid(child, 0)

    def waits_for_a_thread(problem, a, b, out):
        thread = threading.Thread(target=elsewhere)
        thread.start()
        thread.join()
        np.matmul(a, b, out=out)

    add(waits_for_a_thread)
    assert trial("waits_for_a_thread").seconds


@pytest.mark.parametrize(
    ("op", "spec", "error"),
    [
        ("relu", {}, ValueError),
        (product, {}, TypeError),
        ("matmul", {"name": ""}, ValueError),
        ("matmul", {"name": "a\nb"}, ValueError),
        ("matmul", {"name": "\udcff"}, ValueError),
        ("matmul", {"version": 1.5}, TypeError),
        ("matmul", {"deterministic": "yes"}, TypeError),
        ("matmul", {"when": True}, TypeError),
        ("matmul", {"rounding": "fp8"}, ValueError),
        ("matmul", {"accumulation": None}, TypeError),
    ],
)
def test_bad_declarations(op, spec, error):
    with pytest.raises(error, match="must be"):
        kp.candidate(op, **spec)(product)

"""The adapter's GPU path, with a stand-in for PyTorch on the stand-in libraries."""

from types import SimpleNamespace

import numpy as np
import pytest
import standin
from standin import TellingArray

import kernpick as kp
from kernpick import _core, amp
from kernpick.torch._report import row_of

A = np.arange(64 * 48, dtype=np.float32).reshape(64, 48) % 7


def zeros(shape, dtype="float32"):
    array = TellingArray(np.zeros(shape), TellingArray.current_stream)
    array.managed.dtype[1] = 8 * np.dtype(dtype).itemsize
    return array


@pytest.fixture
def host():
    stream = TellingArray.current_stream = standin.new_stream()
    state = SimpleNamespace(made=[], raced=[], precision="none", stream=stream)
    state.reduction, state.blas, state.depthwise = (True, True), "cublas", "auto"

    def empty_strided(shape, _strides, *, dtype, device):
        assert device == ("cuda", 0)
        state.made.append(shape)
        return zeros(shape, dtype)

    def race(_keys, _name, problem, *_operands):
        state.raced.append(problem.out_shape)
        raise RuntimeError("no kernel")

    def off(*_):
        return False

    flags = ["deterministic", "cudnn_deterministic", "cudnn_benchmark", "float16_sums"]
    bridge = SimpleNamespace(
        **dict.fromkeys([*flags, "is_tracing", "has_stashed", "threads", "uses_mkldnn"], off),
        uses_cudnn=lambda: True,
        is_channels_last=off,
        **dict.fromkeys(["mkldnn_deterministic", "is_copy_on_write", "peek"], off),
        storage_of=lambda tensor: tensor,
        storage_bytes=lambda _: 2**40,
        storage_offset=lambda _: 0,
        reductions=(lambda: state.reduction,) * 2,
        depthwise_kernel=lambda: state.depthwise,
        switches=(("blas", lambda: state.blas, "cublas"),),
        sample=TellingArray([0], stream),
        version="1",
        hidden_flags=(),
        dtypes=("float32", "float16"),
        device=lambda *name: name,
        precision=lambda backend, op: state.precision if backend == "cuda" else "none",
        empty_strided=empty_strided,
        convolve=None,
        parameter_type=None,
        race=race,
    )
    state.adapter = _core.TorchAdapter(bridge)
    state.adapter.is_enabled = True
    hook = state.adapter.hook("mm", lambda *_: "its own")
    state.mm = lambda: hook(None, TellingArray(A, stream), TellingArray(A.T.copy(), stream))
    kp.cache.clear(measurements=True)
    yield state
    TellingArray.current_stream = None


def test_without_a_race_the_hosts_kernel_is_taken(host):
    assert (host.mm(), host.made) == ("its own", [])


def calls_made_by(run, *functions):
    before = [standin.cu.standin_get(name.encode()) for name in functions]
    run()
    return [standin.cu.standin_get(n.encode()) - b for n, b in zip(functions, before, strict=True)]


def test_a_cached_choice_of_the_hosts_kernel_leaves_the_driver_alone(host):
    asked = ["cuStreamIsCapturing", "cuStreamGetCtx", "cuThreadExchangeStreamCaptureMode"]
    assert all(calls_made_by(host.mm, *asked))
    assert calls_made_by(host.mm, *asked) == [0, 0, 0]


def test_a_cached_product_makes_no_descriptor(host):
    asked = ["cublasLtMatmulDescCreate", "cublasLtMatmul"]
    with kp.config.override(deny_algorithms=["pytorch"]):
        assert all(calls_made_by(host.mm, *asked))
        assert calls_made_by(host.mm, *asked) == [0, 1]


def test_a_race_and_its_winner_use_the_hosts_stream_and_memory(host):
    with kp.config.override(benchmark_kernel=True):
        np.testing.assert_array_equal(host.mm().read(), A @ A.T)
    assert host.raced == [(64, 64)]
    assert (64, 64) in host.made
    assert max(shape[0] for shape in host.made) > 64 * 64  # The race's guarded output.


def test_a_host_that_rounds_is_not_taken_if_the_user_forbids_that(host):
    host.precision = "tf32"
    assert host.mm() == "its own"
    with kp.runtime_profile():
        np.testing.assert_array_equal(host.mm().read(), A @ A.T)


@pytest.mark.parametrize("denied", [[], ["pytorch"], ["pytorch", "*[!d]"]], ids=str)
def test_a_compiled_graphs_epilogue_follows_any_kernel_once(host, denied):
    def on_gpu(array):
        return TellingArray(np.ascontiguousarray(array, np.float32), host.stream)

    hook = host.adapter.hook("mm", lambda *_: on_gpu(A @ A.T))
    host.adapter.is_enabled = False
    residual = np.arange(64 * 64).reshape(64, 64) % 5 - 430
    arguments = (None, on_gpu(A), on_gpu(A.T))
    with kp.config.override(deny_algorithms=denied):
        c = hook.run_fused(arguments, None, None, on_gpu(residual), "relu", -1)
    np.testing.assert_array_equal(c.read(), np.maximum(A @ A.T + residual, 0))
    ((why, *_),) = host.adapter.rows()[0]
    assert (why.algorithm == "pytorch", "fused" in why.algorithm) == (not denied, len(denied) == 2)


def half_product(host):
    a = zeros((64, 64), "float16")
    return host.adapter.hook("mm", lambda *_: "its own")(None, a, a)


def convolve(host, groups):
    x, w = zeros((1, 4, 8, 8)), zeros((4, 4 // groups, 3, 3))
    hook = host.adapter.hook("convolution", lambda *_: "its own")
    return hook(None, x, w, None, [1, 1], [0, 0], [1, 1], False, [0, 0], groups)


def raced(host, call):
    """The algorithms that a race of this call did not exclude."""
    host.adapter.reset()
    with kp.config.override(benchmark_kernel=True):
        call()
    ((why, *_),) = host.adapter.rows()[0]
    return {trial.algorithm for trial in row_of(why, 1, 0, []).trials if trial.status != "excluded"}


def test_the_reduction_flags_are_followed(host):
    splits = {}
    for host.reduction in [(True, True), (False, True), (False, False)]:
        names = raced(host, lambda: half_product(host))
        assert "pytorch" in names
        splits[host.reduction] = {name.split("_")[-1] for name in names if "_split" in name}
    # Scheme 1 combines the partial sums in 16 bits, and 2 in float32.
    assert list(splits.values()) == [{"scheme1", "scheme2"}, {"scheme2"}, set()]


def test_a_host_that_sums_in_float32_is_taken_if_the_user_asks_for_that(host):
    with kp.config.override(compute_mode="float32"):
        assert half_product(host) != "its own"
        host.reduction = (False, True)
        assert half_product(host) == "its own"


def test_switches_against_cudnn_hold_in_a_race(host, monkeypatch):
    def expect_denied(groups):
        """Nothing else is left, since the stand-in for PyTorch has no kernel to race."""
        with pytest.raises(kp.Error, match=r'deny_algorithms has "cudnn/\*"'):
            raced(host, lambda: convolve(host, groups))

    assert raced(host, lambda: convolve(host, groups=4)) > {"pytorch"}
    host.depthwise = "native"
    expect_denied(groups=4)
    assert raced(host, lambda: convolve(host, groups=1)) > {"pytorch"}
    monkeypatch.setenv("CUDNN_ERRATA_JSON_FILE", "errata.json")
    expect_denied(groups=1)


@pytest.mark.parametrize(
    ("switch", "value"), [("blas", "cublaslt"), ("reduction", (False, True)), ("precision", "bfx9")]
)
def test_a_lock_does_not_hold_the_hosts_kernel_under_another_switch(host, tmp_path, switch, value):
    call = (lambda: half_product(host)) if switch == "reduction" else host.mm
    call()
    kp.cache.write_lock(lock := tmp_path / "job.lock")
    with kp.config.override(lock_file=lock):
        assert call() == "its own"
        setattr(host, switch, value)
        with pytest.raises(kp.LockError):
            call()


def test_mixed_precision_on_a_gpu():
    assert amp.has_fp16_support()
    assert amp.get_optimal_dtype() == "bfloat16"
    gradient = kp.tensor([12.0, 16.0], device="cuda")
    groups = [amp.ParamGroup(SimpleNamespace(grad=gradient))]
    result = amp.GradScaler(init_scale=4).step(SimpleNamespace(param_groups=groups, step=dict))
    assert (result.grad_norm, gradient.numpy().tolist()) == (5, [3, 4])

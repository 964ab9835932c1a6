"""Options, and PyTorch's flags."""

import contextlib
import signal
import threading

import pytest
import torch
import torch.nn.functional as F

import kernpick as kp
import kernpick.torch as kpt
from kernpick.torch import _bridge
from kernpick.torch._adapter import get_adapter

pytestmark = pytest.mark.usefixtures("adapter")

X, W = torch.randn(2, 8, 9, 9), torch.randn(8, 8, 3, 3)
BUILT_IN = ["*/*", "loops"]


def only_row():
    (row,) = kpt.report(reset=True).problems
    return row


@contextlib.contextmanager
def flag(getter, setter, value):
    before = getter()
    setter(value)
    try:
        yield
    finally:
        setter(before)


@contextlib.contextmanager
def marked(op, **traits):
    """The only legal candidate, if its traits are legal."""

    def run(problem, a, b, out):
        a, b = torch.tensor(a), torch.tensor(b)
        out[...] = (a @ b if op == "matmul" else F.conv2d(a, b)).numpy()

    mine = kp.candidate(op, name="marked", **traits)(run)
    try:
        with kp.config.override(deny_algorithms=[*BUILT_IN, "pytorch"]):
            yield
    finally:
        mine.remove()


@pytest.mark.parametrize("layout", [torch.contiguous_format, torch.channels_last])
@pytest.mark.parametrize("worker", [False, True])
def test_pytorchs_kernel_races_in_every_pass(layout, worker):
    conv = torch.nn.Conv2d(8, 6, 3, 2, 1, groups=2).to(memory_format=layout)
    with kp.config.override(benchmark_kernel=True, benchmark_with_subprocess=worker):
        for _ in range(3):
            y = torch.nn.Linear(5, 4)(conv(X.clone().requires_grad_())).flatten(0, 1)
            (y @ y.mT).sum().backward()
    report = kpt.report()
    assert len({row.problem.split()[0] for row in report.problems}) == 4
    for row in report.problems:
        assert (row.calls % 3, row.source) == (0, "benchmark")
        assert row.seconds <= 1.021 * row.pytorch_seconds, row
    assert "against PyTorch's" in str(report) or "Other work disturbed" in str(report)


@pytest.mark.parametrize("benchmark", [False, True])
def test_when_it_is_chosen_the_bits_are_pytorchs(benchmark, stock, ours):
    def step():
        x, w = X.clone().requires_grad_(), W.clone().requires_grad_()
        y = F.conv2d(x, w)
        return [y, *torch.autograd.grad((y @ y).sum(), [x, w])]

    with kp.config.override(deny_algorithms=BUILT_IN, benchmark_kernel=benchmark):
        assert all(map(torch.equal, step(), stock(step)))
    assert kpt.report().problems
    assert not ours()


@pytest.mark.parametrize("taken", ["conv_backward_data", "conv_backward_filter"])
def test_one_gradient_from_each(taken, stock, ours):
    def gradients():
        leaves = [t.clone().requires_grad_() for t in (X, W, W[:, 0, 0, 0])]
        return torch.autograd.grad(F.conv2d(*leaves).square().sum(), leaves)

    # A race between the two that is stored first settles the one problem for kernpick.
    dy = F.conv2d(X, W)
    operands = (dy, W, X.shape) if taken.endswith("data") else (X, dy, W.shape)
    with kp.config.override(deny_algorithms=["pytorch"], benchmark_kernel=True):
        expected = stock(gradients)
        kp.explain(getattr(kp, taken), *operands)
    kp.cache.write_lock(lock := f"{kp.config.cache}.lock")
    kp.cache.clear()
    with kp.config.override(deny_algorithms=BUILT_IN):
        gradients()
    kp.cache.write_lock(theirs := f"{kp.config.cache}.theirs")
    with open(lock) as first, open(theirs) as second:
        (mine,) = (line for line in first if line.startswith(f'"{taken} '))
        lines = [mine if line.startswith(f'"{taken} ') else line for line in second]
    with open(lock, "w") as mixed:
        mixed.writelines(lines)
    ours()
    with kp.config.override(lock_file=lock):
        torch.testing.assert_close(gradients(), expected, atol=2e-2, rtol=1e-4)
    assert ours() == {taken}


def test_tune_after_counts_each_call_once():
    with kp.config.override(benchmark_kernel=True, tune_after=3):
        for source in ["heuristic", "heuristic", "benchmark"]:
            F.conv2d(X, W)
            assert only_row().source == source


def test_what_the_options_forbid_is_an_error(tmp_path):
    with kp.config.override(deny_algorithms=["*"]), pytest.raises(kp.Error, match="no algorithm"):
        F.conv2d(X, W)
    kp.cache.write_lock(tmp_path / "empty.lock")
    with kp.config.override(lock_file=tmp_path / "empty.lock"), pytest.raises(kp.LockError):
        F.conv2d(X, W)


@pytest.mark.parametrize(
    "deterministic",
    [
        lambda: flag(
            torch.are_deterministic_algorithms_enabled, torch.use_deterministic_algorithms, True
        ),
        lambda: torch.backends.cudnn.flags(enabled=True, deterministic=True),
    ],
)
def test_determinism_is_followed_unless_set_here(deterministic):
    with marked("conv", deterministic=False), deterministic():
        with pytest.raises(kp.Error, match="marked: is not deterministic"):
            F.conv2d(X, W)
        with kp.config.override(deterministic_kernel=False):
            F.conv2d(X, W)
    assert only_row().algorithm == "marked"
    with kp.config.override(deterministic_kernel=True, deny_algorithms=BUILT_IN):
        with pytest.raises(kp.Error, match="pytorch: is not deterministic"):
            F.conv2d(X, W)
        with deterministic():
            F.conv2d(X, W)
    assert only_row().algorithm == "pytorch"


def test_precision_is_followed_unless_set_here():
    a, matmul = torch.ones(3, 3), torch.backends.mkldnn.matmul
    with marked("matmul", rounding="bfloat16"):
        with pytest.raises(kp.Error, match="marked: rounds inputs"):
            a @ a
        setter = lambda value: setattr(matmul, "fp32_precision", value)  # noqa: E731
        with flag(lambda: matmul.fp32_precision, setter, "bf16"):
            a @ a
            with kp.runtime_profile(), kp.config.override(deny_algorithms=BUILT_IN):
                with pytest.raises(kp.Error, match="pytorch: rounds inputs"):
                    a @ a
                assert matmul.fp32_precision == "bf16"
    assert only_row().algorithm == "marked"


def test_cudnn_benchmark_is_followed_for_convolutions():
    with torch.backends.cudnn.flags(enabled=True, benchmark=True):
        F.conv2d(X, W) @ torch.ones(7, 7)
    sources = {row.problem.split()[0]: row.source for row in kpt.report().problems}
    assert sources == {"conv": "benchmark", "matmul": "heuristic"}


@pytest.mark.parametrize("threads", [1, 3])
def test_the_thread_count_is_followed_on_every_thread(threads):
    with flag(torch.get_num_threads, torch.set_num_threads, threads):
        thread = threading.Thread(target=F.conv2d, args=[X, W])
        thread.start()
        thread.join()
        F.conv2d(X, W)
        assert f"threads={threads};" in only_row().environment
        with kp.config.override(num_threads=2):
            F.conv2d(X, W)
        assert "threads=2;" in only_row().environment


class Nested(torch.autograd.Function):
    """Past 60 levels of reentrant backward passes, autograd moves to a thread of its own."""

    @staticmethod
    def forward(ctx, x, depth, seen):
        ctx.depth, ctx.seen = depth, seen
        return x.clone()

    @staticmethod
    def backward(ctx, gradient):
        if threading.current_thread() is not threading.main_thread():
            ctx.seen.append(F.conv2d(X, W))
        elif ctx.depth < 100:
            with torch.enable_grad():
                Nested.apply(torch.ones((), requires_grad=True), ctx.depth + 1, ctx.seen).backward()
        return gradient, None, None


class Inner(torch.autograd.Function):
    """Starts one more backward pass, on whatever thread runs its own."""

    @staticmethod
    def forward(ctx, x, depth, seen):
        ctx.depth, ctx.seen = depth, seen
        return x.clone()

    @staticmethod
    def backward(ctx, gradient):
        if ctx.depth == 70:
            ctx.seen.append((threading.current_thread(), F.conv2d(X, W)))
        else:
            with torch.enable_grad():
                Inner.apply(torch.ones((), requires_grad=True), ctx.depth + 1, ctx.seen).backward()
            F.conv2d(X, W)
        return gradient, None, None


def test_a_backward_pass_started_on_autograds_thread_keeps_the_scopes():
    seen = []
    with kp.config.override(deny_algorithms=["*/*", "pytorch"]):
        Inner.apply(torch.ones((), requires_grad=True), 0, seen).backward()
    assert seen[0][0] is not threading.main_thread()
    assert [(row.algorithm, row.calls) for row in kpt.report().problems] == [("loops", 71)]


def test_backward_takes_its_callers_scopes_to_autograds_threads():
    seen = []
    with kp.config.override(deny_algorithms=BUILT_IN):
        loss = Nested.apply(torch.ones((), requires_grad=True), 0, seen)
    with kp.config.override(deny_algorithms=["*/*", "pytorch"]):
        loss.backward()
    assert (len(seen), only_row().algorithm) == (1, "loops")


def test_pytorchs_time_is_not_reused_without_mkldnn():
    with kp.config.override(benchmark_kernel=True):
        F.conv2d(X, W)
        races = kp.cache.stats().benchmarks
        with torch.backends.mkldnn.flags(enabled=False, allow_tf32=None):
            F.conv2d(X, W)
    assert kp.cache.stats().benchmarks == races + 1


def test_without_mkldnn_none_of_onednns_kernels_runs():
    with kp.config.override(deny_algorithms=["gemm", "winograd", "direct", "loops", "pytorch"]):
        F.conv2d(X, W)
        assert only_row().algorithm.startswith("onednn/")
    off = torch.backends.mkldnn.flags(enabled=False, allow_tf32=None)
    with off, kp.config.override(benchmark_kernel=True, deny_algorithms=["loops"]):
        F.conv2d(X, W) @ torch.ones(7, 7)
    for row in kpt.report().problems:
        denied = [t for t in row.trials if t.algorithm.startswith(("onednn/", "loops"))]
        assert {trial.status for trial in denied} == {"excluded"}
        assert len(denied) > 1


def test_mkldnn_deterministic_is_followed_for_products_too():
    a = torch.ones(3, 3)
    with marked("matmul", deterministic=False):
        a @ a
        on = torch.backends.mkldnn.flags(enabled=True, deterministic=True, allow_tf32=None)
        with on, pytest.raises(kp.Error, match="marked: is not deterministic"):
            a @ a


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float16])
def test_pytorchs_products_on_the_cpu_sum_in_float32(dtype):
    a = torch.ones(8, 4100, dtype=dtype)
    with kp.config.override(compute_mode="float32", deny_algorithms=BUILT_IN):
        assert (a @ a.T).equal(torch.full((8, 8), 4100, dtype=dtype))
    assert only_row().algorithm == "pytorch"


def test_pytorchs_recipe_under_default_flags_is_what_locks_hold(tmp_path):
    a = torch.ones(8, 8, dtype=torch.bfloat16)
    with kp.config.override(deny_algorithms=BUILT_IN):
        a @ a
    kp.cache.write_lock(lock := tmp_path / "job.lock")
    assert f'"version {torch.__version__}, accumulation half_partial_sums"' in lock.read_text()


@pytest.mark.parametrize("kept", [0, 64])
@pytest.mark.parametrize("position", ["a", "b", "out"])
def test_a_view_whose_storage_has_shrunk_is_left_to_pytorch(kept, position):
    operands = {name: torch.ones(65, 64)[1:] for name in ["a", "b", "out"]}
    operands[position].untyped_storage().resize_(kept)
    # PyTorch's own kernel would read past the end too, so a stand-in takes its place.
    hook = get_adapter().hook("mm.out", lambda *_, **__: "its own")
    assert hook(None, operands["a"], operands["b"], out=operands["out"]) == "its own"
    (row,) = kpt.report().unsupported
    assert row.reason == "an operand's storage is freed or too small"


def test_a_freed_weight_raises_pytorchs_error():
    layer = torch.nn.Linear(9, 4)
    layer.weight.untyped_storage().resize_(0)
    with pytest.raises(RuntimeError, match=r"storage|not allocated"):
        layer(X)


def test_a_signal_handlers_exception_in_pytorchs_turn_reaches_the_caller(monkeypatch):
    def deadline(_number, _frame):
        raise TimeoutError

    def interrupted(*_, **__):
        signal.raise_signal(signal.SIGUSR1)

    a = torch.ones(9, 9)
    before = signal.signal(signal.SIGUSR1, deadline)
    try:
        with kp.config.override(benchmark_kernel=True):
            with monkeypatch.context() as patch, pytest.raises(TimeoutError):
                patch.setitem(_bridge._own_kernels, ("mm.out", "CPU"), interrupted)
                a @ a
            a @ a
    finally:
        signal.signal(signal.SIGUSR1, before)
    assert only_row().pytorch_seconds


@pytest.mark.skipif(not torch.version.cuda, reason="only CUDA builds route bmm through Python")
def test_a_python_native_switch_leaves_bmm_working():
    def bmm():
        """PyTorch's CUDA kernel refuses this before it needs a GPU."""
        a = torch.ones(0, 2, 2)
        with pytest.raises(RuntimeError, match="3D tensor"):
            torch.ops.aten.bmm.default.redispatch(_bridge.keys_of("cuda"), a[:, 0], a)

    bmm()
    with torch.backends.python_native.triton.disabled():
        bmm()
    bmm()
    kpt.disable()
    bmm()


def test_disable_leaves_everything_to_pytorch():
    kpt.enable()
    kpt.disable()
    with kp.config.override(deny_algorithms=["*"]):
        F.conv2d(X, W)
    assert (kpt.is_enabled(), kpt.report().problems) == (False, [])


def test_the_report_is_a_page_too(adapter, tmp_path):
    with kp.config.override(benchmark_kernel=True, deny_algorithms=["loops"]):
        torch.mm(torch.ones(8, 8), torch.ones(8, 8))
    torch.mm(torch.ones(2, 2).long(), torch.ones(2, 2).long())
    report = kpt.report()
    (row,) = report.problems
    times = {trial.algorithm: trial.seconds for trial in row.trials}
    assert (times["pytorch"], times["loops"]) == (row.pytorch_seconds, None)
    report.save(tmp_path / "page.html", title="<my> model")
    page = (tmp_path / "page.html").read_text()
    for text in [row.problem, ">pytorch<", "deny_algorithms has", "Left to PyTorch", "&lt;my&gt;"]:
        assert text in page
    assert "<style" not in report._repr_html_()

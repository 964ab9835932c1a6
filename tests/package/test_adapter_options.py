"""Options, PyTorch's flags, and freezing."""

import contextlib
import copy
import gc
import threading
import weakref

import numpy as np
import pytest
import torch
import torch.nn.functional as F

import kernpick as kp
import kernpick.torch as kpt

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
    assert "against PyTorch's" in str(report)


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


def test_backward_takes_its_callers_scopes_to_autograds_threads():
    seen = []
    with kp.config.override(deny_algorithms=BUILT_IN):
        loss = Nested.apply(torch.ones((), requires_grad=True), 0, seen)
    with kp.config.override(deny_algorithms=["*/*", "pytorch"]):
        loss.backward()
    assert (len(seen), only_row().algorithm) == (1, "loops")


@pytest.fixture
def model():
    with kp.config.override(deny_algorithms=["pytorch"]), torch.no_grad():
        yield torch.nn.Sequential(torch.nn.Conv2d(8, 32, 3), torch.nn.Linear(7, 40))


def constants():
    return sum(row.problem.endswith("constant") for row in kpt.report(reset=True).problems)


def expect_current(model, stock):
    x = X.to(model[0].weight.dtype)
    torch.testing.assert_close(model(x), stock(model, x), atol=1e-4, rtol=1e-4)


def test_without_freeze_any_change_is_seen(model, stock):
    for _ in range(3):
        expect_current(model, stock)
        for parameter in model.parameters():
            parameter.data.mul_(2)
    assert constants() == 0


def test_frozen_weights_are_packed_once_per_version(model, stock):
    assert kpt.freeze(model) is model
    # Which kernel the heuristic takes depends on the CPU, and these pack no filter.
    in_place = ["gemm/im2col/*", "*/streamed/*", "depthwise*", "loops"]
    with kp.config.override(deny_algorithms=["pytorch", "onednn*", *in_place]):
        before = model(X)
        model[0].weight.data.mul_(2)
        assert model(X).equal(before)
        assert constants() == 2
        for change in [
            lambda: kpt.freeze(model),
            lambda: model[0].weight.mul_(2),
            lambda: model.load_state_dict({k: -v for k, v in model.state_dict().items()}),
        ]:
            change()
            expect_current(model, stock)
            assert constants() == 2


def test_memory_that_a_frozen_weight_has_left_is_not_taken_for_it(model, stock):
    for move in [lambda: model.half().float(), model.share_memory, model.double]:
        kpt.freeze(model)(X.to(model[0].weight.dtype))
        move()
        for parameter in model.parameters():
            parameter.data.mul_(2)
        constants()
        expect_current(model, stock)
        assert constants() == 0


def test_a_fused_optimizers_step_is_seen(model, stock):
    kpt.freeze(model)(X)
    for parameter in model.parameters():
        parameter.grad = torch.ones_like(parameter)
    torch.optim.SGD(model.parameters(), 0.1, fused=True).step()
    expect_current(model, stock)


@pytest.mark.parametrize("both", [False, True])
def test_a_model_that_shares_frozen_memory_sees_changes(model, stock, both):
    twin = copy.deepcopy(model)
    for p, q in zip(model.parameters(), twin.parameters(), strict=True):
        q.data = p.data
    for frozen in [model, twin][: 1 + both]:
        kpt.freeze(frozen)(X)
    for _ in range(4):
        for parameter in (model if both else twin).parameters():
            parameter.neg_()
        expect_current(twin, stock)


def test_freezing_keeps_no_weight_alive(model):
    storage = weakref.ref(kpt.freeze(model)[0].weight.untyped_storage())
    model.double()
    assert storage() is None


def test_pytorchs_time_is_not_reused_without_mkldnn():
    with kp.config.override(benchmark_kernel=True):
        F.conv2d(X, W)
        races = kp.cache.stats().benchmarks
        with torch.backends.mkldnn.flags(enabled=False, allow_tf32=None):
            F.conv2d(X, W)
    assert kp.cache.stats().benchmarks == races + 1


def test_freezing_ends_with_the_model(model):
    layer = kpt.freeze(torch.nn.Linear(9, 4))
    weight = layer.weight
    F.linear(X, weight)
    assert constants() == 1
    del layer
    gc.collect()
    F.linear(X, weight)
    assert constants() == 0


def test_weights_without_a_version_counter_are_not_frozen():
    with torch.inference_mode():
        layer = torch.nn.Linear(9, 4)
    with pytest.warns(kp.KernpickWarning, match="1 weights are not frozen"):
        kpt.freeze(layer)
    with pytest.raises(TypeError, match="Module, not ndarray"):
        kpt.freeze(np.ones(2))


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

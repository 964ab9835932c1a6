"""scaled_dot_product_attention through the adapter."""

import itertools
import subprocess
import sys
import warnings
from functools import partial

import pytest
import torch
import torch.nn.functional as F
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch.utils.checkpoint import checkpoint

import kernpick as kp
import kernpick.torch as kpt

pytestmark = pytest.mark.usefixtures("adapter")
sdpa = F.scaled_dot_product_attention
ALL_BUT = {
    "pytorch/flash": ["tiled", "plain", "decoding", "loops", "pytorch/math"],
    "pytorch/math": ["tiled", "plain", "decoding", "loops", "pytorch/flash"],
    "tiled": ["pytorch", "plain", "decoding", "loops"],
}


def operands(queries=20, keys=33, value_size=16, **options):
    sizes = [(queries, 4, 16), (keys, 2, 16), (keys, 2, value_size)]
    return [torch.randn(2, *size, **options).transpose(1, 2) for size in sizes]


def grouped(q, k, v, **options):
    return sdpa(q, k, v, enable_gqa=True, **options)


def with_gradients(function, *tensors):
    leaves = [tensor.detach().requires_grad_() for tensor in tensors]
    o = function(*leaves)
    return [o, *torch.autograd.grad(o.square().sum(), leaves)]


def rows():
    return {r.problem.split()[0]: r for r in kpt.report(reset=True).problems}


@pytest.mark.parametrize("algorithm", ALL_BUT)
@pytest.mark.parametrize("mode", [torch.no_grad, torch.inference_mode, torch.enable_grad])
def test_each_back_end_serves_inference_with_stocks_strides(stock, algorithm, mode):
    run = partial(grouped, *operands(), attn_mask=torch.rand(20, 33) < 0.7)
    with kp.config.override(deny_algorithms=ALL_BUT[algorithm]), mode():
        o = run()
    served = rows()
    assert served["attention"].algorithm.startswith(algorithm)
    assert "attention_lse" not in served
    torch.testing.assert_close(o, stock(run), check_stride=True)


@pytest.mark.parametrize("forward", ["pytorch/flash", "tiled"])
@pytest.mark.parametrize("backward", ["pytorch/flash", "tiled"])
@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16], ids=str)
def test_any_forward_kernel_goes_with_any_backward_one(stock, forward, backward, dtype):
    mask = torch.rand(2, 1, 20, 33) < 0.7
    mask[0, 0, 3] = False

    def attend(*tensors):
        with kp.config.override(deny_algorithms=ALL_BUT[forward]):
            return grouped(*tensors, attn_mask=mask)

    tensors = operands(dtype=dtype)
    with kp.config.override(deny_algorithms=ALL_BUT[backward]):
        actual = with_gradients(attend, *tensors)
    served = rows()
    assert served["attention_lse"].algorithm.startswith(forward)
    assert served["attention_lse_backward"].algorithm.startswith(backward)
    tolerance = {"atol": 0.1, "rtol": 0.02} if dtype == torch.bfloat16 else {}
    expected = stock(with_gradients, attend, *tensors)
    torch.testing.assert_close(actual, expected, check_stride=True, **tolerance)


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16, torch.float16], ids=str)
@pytest.mark.parametrize("worker", [False, True])
def test_pytorchs_back_ends_race_and_pass_the_check(dtype, worker):
    attend, tensors = partial(grouped, attn_mask=torch.rand(20, 33) < 0.7), operands(dtype=dtype)
    with kp.config.override(benchmark_kernel=True, benchmark_with_subprocess=worker):
        attend(*tensors)
        with_gradients(attend, *tensors)
    served = rows()
    timed = {op: {t.algorithm for t in r.trials if t.seconds} for op, r in served.items()}
    assert timed["attention"] > {"pytorch/flash", "pytorch/math"}
    assert timed["attention_lse"] > {"pytorch/flash"}
    assert timed["attention_lse_backward"] > {"pytorch/flash"}
    assert not [t for row in served.values() for t in row.trials if t.status == "wrong"]
    assert all(row.pytorch_seconds for row in served.values())


@pytest.fixture
def as_on_a_gpu():
    from kernpick.torch._attention import paired_on_cpu

    paired_on_cpu.add(True)
    yield
    paired_on_cpu.clear()


@pytest.mark.parametrize("algorithm", ALL_BUT)
@pytest.mark.usefixtures("as_on_a_gpu")
def test_both_passes_can_be_chosen_together(stock, algorithm):
    attend, tensors = (
        partial(checkpoint, partial(grouped, is_causal=True), use_reentrant=False),
        operands(),
    )
    with kp.config.override(benchmark_kernel=True, deny_algorithms=ALL_BUT[algorithm]):
        actual = with_gradients(attend, *tensors)
    row = rows()["attention_backward"]
    assert (row.algorithm.startswith(algorithm), row.source) == (True, "benchmark")
    expected = stock(with_gradients, attend, *tensors)
    torch.testing.assert_close(actual, expected)
    assert actual[0].stride() == expected[0].stride()


@pytest.mark.usefixtures("as_on_a_gpu")
def test_our_pair_is_differentiated_twice_and_in_batches(stock):
    def derivatives(*tensors):
        q, k, v = (tensor.detach().requires_grad_() for tensor in tensors)
        o = grouped(q, k, v)
        batch = torch.stack([o.detach(), -o.detach()])
        batched = torch.autograd.grad(o, k, batch, retain_graph=True, is_grads_batched=True)
        (dq,) = torch.autograd.grad(o.sum(), q, create_graph=True)
        return *batched, *torch.autograd.grad(o.sum() + dq.square().sum(), (q, k, v))

    tensors = operands(value_size=8)
    torch.testing.assert_close(derivatives(*tensors), stock(derivatives, *tensors))
    assert rows()["attention_backward"].algorithm.startswith("tiled")


@pytest.mark.usefixtures("as_on_a_gpu")
def test_the_pair_races_where_saved_tensors_hooks_are_forbidden():
    forbidden = torch.autograd.graph.disable_saved_tensors_hooks("no")
    with kp.config.override(benchmark_kernel=True), forbidden:
        with_gradients(grouped, *operands())
    assert rows()["attention_backward"].pytorch_seconds


@pytest.mark.parametrize(("dtype", "scale"), [(torch.float16, 1), (torch.float32, 100)], ids=str)
def test_the_check_suits_any_scale(dtype, scale):
    tensors = torch.randn(3, 1, 2, 64, 64, dtype=dtype) / 10
    with kp.config.override(benchmark_kernel=True):
        with_gradients(partial(sdpa, scale=scale), *tensors)
    assert not [t for row in rows().values() for t in row.trials if t.status == "wrong"]


@pytest.mark.parametrize("algorithm", ["tiled", "pytorch/math"])
def test_any_query_gives_stocks_strides_and_no_view(stock, algorithm):
    _, k, v = operands()
    for order, repeated in itertools.product(itertools.permutations(range(3)), range(4)):
        shape = [1 if axis == repeated else size for axis, size in enumerate((2, 4, 9))]
        q = torch.empty_permuted((*shape, 16), (*order, 3)).normal_().expand(2, 4, 9, 16)
        with kp.config.override(deny_algorithms=ALL_BUT[algorithm]):
            o = grouped(q, k, v)
        torch.testing.assert_close(o, stock(grouped, q, k, v), check_stride=True)
        assert not o._is_view()


def test_a_learned_mask_is_pytorchs_even_without_gradients(stock):
    run = partial(grouped, *operands(), attn_mask=torch.randn(20, 33, requires_grad=True))
    with torch.no_grad():
        torch.testing.assert_close(run(), stock(run), check_stride=True)


def test_only_back_ends_that_take_the_call_are_candidates():
    with kp.config.override(deny_algorithms=["pytorch/math"]):
        grouped(*operands(value_size=8, dtype=torch.bfloat16))
    assert [row.algorithm[:5] for row in rows().values()] == ["tiled"]
    with kp.config.override(deny_algorithms=ALL_BUT["pytorch/math"]), pytest.raises(kp.Error):
        grouped(*operands(queries=2048, keys=2048))


def test_sdpa_kernel_limits_the_candidates(stock):
    tensors = operands()
    with sdpa_kernel(SDPBackend.FLASH_ATTENTION), kp.config.override(benchmark_kernel=True):
        grouped(*tensors)
        with (
            pytest.raises(RuntimeError, match="No available kernel"),
            warnings.catch_warnings(action="ignore"),
        ):
            grouped(*operands(value_size=8))
    assert "pytorch/math" not in [trial.algorithm for trial in rows()["attention"].trials]
    with sdpa_kernel(SDPBackend.MATH):
        grouped(*tensors)
    assert set(rows()) == {"matmul"}


def test_dropout_and_nested_tensors_are_pytorchs(stock):
    def dropped():
        torch.manual_seed(0)
        return grouped(*operands(), dropout_p=0.5)

    torch.testing.assert_close(dropped(), stock(dropped))
    parts = [torch.randn(length, 2, 8) for length in (3, 5)]
    nested = torch.nested.nested_tensor(parts, layout=torch.jagged).transpose(1, 2)
    torch.testing.assert_close(sdpa(*[nested] * 3).values(), stock(sdpa, *[nested] * 3).values())
    assert not [op for op in rows() if op.startswith("attention")]


def test_a_lock_file_without_attention_leaves_it_to_pytorch(stock, tmp_path):
    tensors, lock = operands(), tmp_path / "lock"
    torch.ones(2, 2) @ torch.ones(2, 2)
    kp.cache.write_lock(lock)
    with kp.config.override(lock_file=lock):
        assert torch.equal(grouped(*tensors), stock(grouped, *tensors))
        assert all(
            map(
                torch.equal,
                *[f(with_gradients, grouped, *tensors) for f in (stock, lambda g, *a: g(*a))],
            )
        )
    grouped(*tensors)
    kp.cache.write_lock(lock)
    with kp.config.override(lock_file=lock):
        grouped(*tensors)
        with pytest.raises(kp.LockError, match="nearest"):
            grouped(*operands(queries=21))


def test_a_recording_tunes_into_a_lock_for_the_job(tmp_path):
    tensors, calls, lock = operands(), tmp_path / "calls", tmp_path / "lock"

    def job():
        grouped(*tensors)
        with_gradients(grouped, *tensors)

    with kp.record() as recording:
        job()
    recording.save(calls)
    tune = [sys.executable, "-m", "kernpick", "tune", calls, "--lock", lock, "--cache=off"]
    subprocess.run(tune, check=True)
    rows()
    with kp.config.override(lock_file=lock):
        job()
    assert [row.source for row in rows().values()] == ["lock"] * 3


@pytest.mark.parametrize("need_weights", [False, True])
@pytest.mark.parametrize("trains", [False, True])
def test_multihead_attention(stock, trains, need_weights):
    layer, x = torch.nn.MultiheadAttention(32, 4).train(trains), torch.randn(10, 2, 32)
    run = partial(layer, x, x, x, torch.rand(2, 10) < 0.3, need_weights=need_weights)
    with torch.set_grad_enabled(trains):
        actual, served = run(), rows()
        torch.testing.assert_close(actual, stock(run))
    assert any(op.startswith("attention") for op in served) != need_weights


TRACERS = """
import sys, torch
from torch._dynamo.backends.common import aot_autograd
from torch.autograd import forward_ad
from torch.fx.experimental.proxy_tensor import make_fx
from torch.utils.flop_counter import FlopCounterMode
import kernpick.torch as kpt

class Model(torch.nn.Module):
    def forward(self, q):
        return torch.nn.functional.scaled_dot_product_attention(q, q, q[..., :4])
class Fused(torch.nn.Module):
    def forward(self, q):
        return torch.nn.functional.scaled_dot_product_attention(q, q, q)

def look(model, q):
    exported = torch.export.export(model, (q,))
    graphs = [exported, exported.run_decompositions({}), exported.run_decompositions()]
    graphs += [make_fx(model, tracing_mode=mode)(q) for mode in ("real", "fake")]
    with FlopCounterMode(display=False) as counter:
        model(q)
    with torch.inference_mode():
        graphs.append(make_fx(torch.func.functionalize(model))(q))
        keep = aot_autograd(fw_compiler=lambda graph, _: graphs.append(graph) or graph)
        torch.compile(model, backend=keep)(q)
    steps = [[str(node.target) for node in one.graph.nodes] for one in graphs]
    torch._dynamo.reset()
    leaf = q.clone().requires_grad_()
    values = torch.autograd.grad(torch.compile(model, backend="aot_eager")(leaf).sum(), leaf)
    values += (torch.vmap(model)(q[None]), torch.func.grad(lambda x: model(x).sum())(q))
    with torch.inference_mode():
        values += (torch.compile(model)(q),)
    values += torch.autograd.grad(torch.compile(model)(leaf).sum(), leaf)
    if isinstance(model, Model):
        with forward_ad.dual_level():
            values += (forward_ad.unpack_dual(model(forward_ad.make_dual(q, q))).tangent,)
    return steps, counter.get_total_flops(), values

q = torch.randn(2, 2, 5, 8)
before = [look(model, q) for model in (Model(), Fused())]
kpt.enable()
for model, (steps, flops, values) in zip((Model(), Fused()), before):
    now = look(model, q)
    assert now[:2] == (steps, flops), (now[:2], steps, flops)
    torch.testing.assert_close(now[2], values)
"""


def test_tracers_and_transforms_see_what_they_saw_before_the_hook():
    subprocess.run([sys.executable, "-W", "ignore", "-c", TRACERS], check=True)

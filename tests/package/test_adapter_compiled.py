"""torch.compile(backend="kernpick") gives the model's own results, strides and side effects."""

import copy
import math
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import torch
import torch.nn.functional as F
import torchvision
from torch import nn
from torch._functorch.aot_autograd import aot_module_simplified
from torch._subclasses import FakeTensorMode
from torch.utils._pytree import tree_leaves
from torch.utils.checkpoint import checkpoint

import kernpick as kp
import kernpick.torch as kpt
from kernpick.torch._compile import gpu, lowering, nodes


@pytest.fixture(autouse=True)
def fresh(tmp_path):
    torch.manual_seed(0)
    torch.compiler.reset()
    kpt.report(reset=True)
    with kp.config.set(cache=tmp_path / "cache"):
        kp.cache.clear(measurements=True)
        yield


@pytest.fixture(params=["stretches", "as on a GPU"])
def path(request, monkeypatch):
    """The second takes the CPU for a GPU, so each tuned call goes through the adapter's hook."""
    if request.param == "as on a GPU":
        monkeypatch.setattr(nodes, "GPU_TYPES", ("cpu",))
    return request.param


def compiled(model, **settings):
    return torch.compile(model, backend="kernpick", **settings)


def problems():
    return [row.problem for row in kpt.report(reset=True).problems]


def expect_same(actual, expected, limit=1e-4):
    for ours, theirs in zip(tree_leaves(actual), tree_leaves(expected), strict=True):
        size = float(theirs.detach().nan_to_num(0, 0, 0).abs().max()) if theirs.numel() else 0
        torch.testing.assert_close(ours, theirs, rtol=0, atol=limit * size, equal_nan=True)
        pairs = zip(ours.stride(), theirs.stride(), ours.shape, strict=True)
        assert all(mine == given for mine, given, size in pairs if size > 1)


def block(width=16, activation=nn.ReLU, rank=2, channels=3, **geometry):
    norm = getattr(nn, f"BatchNorm{rank}d")(width)
    for tensor in (norm.weight, norm.bias, norm.running_mean, norm.running_var):
        nn.init.uniform_(tensor, 0.5, 1.5)
    conv = getattr(nn, f"Conv{rank}d")(channels, width, 3, **{"padding": 1} | geometry)
    return nn.Sequential(conv, norm, activation())


class Then(nn.Module):
    """`rest` gets a value that lies in a stretch, with its channels last."""

    def __init__(self, rest, rank=2, width=20):
        super().__init__()
        self.first = block(width, nn.SiLU, rank)
        self.second = block(width, nn.Identity, rank, width)
        self.third = block(width, nn.Identity, rank, width)
        self.rest = rest

    def forward(self, x):
        return self.rest(self.third(self.second(self.first(x))))


def small():
    return Then(nn.Sequential(nn.ReLU(), nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(20, 5)))


X = torch.randn(2, 3, 11, 13)
W = torch.randn(20, 20, 3, 3) / 9
V = torch.randn(20)
M = torch.randn(20, 20)


def conv(y):
    return F.conv2d(y, W, padding=1)


def mixed(y):
    mixed = F.linear(F.layer_norm(y.permute(0, 2, 3, 1), [20], V, V), M, V)
    return F.gelu(V[:, None, None] * mixed.permute(0, 3, 1, 2) + y)


def attended(y):
    q, k, v = y.flatten(2).transpose(1, 2).unflatten(2, (2, 10)).transpose(1, 2).split(47, 2)[:3]
    masked = F.scaled_dot_product_attention(q, k, v, k[:1, 0, :, 0] > 0, scale=0.5)
    return masked, F.scaled_dot_product_attention(q, k, v, is_causal=True)


RESTS = {
    "the value itself": lambda y: y,
    "activations": lambda y: [
        f(conv(y)) for f in [F.relu6, F.gelu, F.hardswish, F.hardsigmoid, F.leaky_relu, torch.tanh]
    ],
    "a residual": lambda y: F.relu(y + conv(y)),
    "a value used twice": lambda y: ((z := conv(y)) + z, z.relu(), z * z),
    "arithmetic": lambda y: (2 - y / 3) * V[:, None, None] - y[:1] + torch.add(y, y, alpha=2) / 7,
    "a gate": lambda y: conv(y * torch.sigmoid(y.mean((2, 3), keepdim=True))),
    "a norm of its own": lambda y: conv(F.batch_norm(y.tanh(), V, V * V).relu()),
    "maxima": lambda y: [F.max_pool2d(y, 3, 2, 1), F.max_pool2d(y, (2, 3), 2, 1, (2, 1), True)],
    "maxima with indices": lambda y: F.max_pool2d(y, 2, return_indices=True),
    "means": lambda y: [
        F.avg_pool2d(y, 3, 2, 1, c, p) for c in (False, True) for p in (False, True)
    ],
    "a divisor": lambda y: F.avg_pool2d(y, 2, divisor_override=3),
    "concatenation": lambda y: [conv(torch.cat(y.chunk(2, 1)[::-1], 1)), torch.cat([y, y], -1)],
    "slices": lambda y: conv(y[:, :, -7::2, 1:]) + y[-1, :, :4, 1:] + y.unbind(0)[0][:, :1, :1],
    "a shuffle": lambda y: conv(y.view(2, 4, 5, 11, 13).transpose(1, 2).contiguous().view(y.shape)),
    "padding": lambda y: [
        conv(F.pad(y, (0, 1, 2, 0))),
        conv(F.pad(y, (1, -1))),
        conv(F.pad(y, (1, 1), value=2)),
    ],
    "a transposed layer": lambda y: F.conv_transpose2d(y, W, V, 2, 1, 1).relu(),
    "groups": lambda y: [F.conv2d(y, W[:, : 20 // g], V, 2, groups=g) for g in (2, 10, 20)],
    "upsampling": lambda y: [
        conv(F.interpolate(y, scale_factor=2, mode=m)) for m in ("nearest", "bilinear")
    ],
    "group norm": lambda y: conv(F.group_norm(y, 4)),
    "a product over the channels": mixed,
    "attention": attended,
    "batched products": lambda y: torch.baddbmm(y[0, :, :, :1], y[0], y[1].mT).softmax(-1) @ y[0],
    "strides that matter": lambda y: (
        y.view(2, -1),
        y.as_strided((5, 5), (7, 2), 3),
        y.unfold(2, 2, 2),
    ),
    "a gain after a bias": lambda y: conv(F.conv2d(y, W, V, padding=1) * V[:, None, None] + y),
    "a rounded gain": lambda y: (y[0, :, 0].T @ M) * V.to(torch.int32).to(V.dtype),
    "a write": lambda y: (y[:, :3].mul_(2), conv(y)),
    "no elements": lambda y: (y[:0].relu(), y[:, :0] + 1, torch.cat([y[:, :0], y], 1)),
    "other dtypes": lambda y: (y.double() @ y.double().mT, y.long() + 1, y.half().float()),
}


@pytest.mark.parametrize("rest", RESTS)
def test_inference_gives_the_models_results(rest, path):
    model = Then(RESTS[rest]).eval()
    with torch.no_grad():
        expect_same(
            compiled(model, fullgraph=True)(X), model(X), 1e-3 if "dtypes" in rest else 1e-4
        )
    packed = ":channels_last .* constant" if path == "stretches" else ""
    assert any("scaled activation=silu" in p and re.search(packed, p) for p in problems())


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float16])
@pytest.mark.parametrize(
    "rest", [name for name in RESTS if name not in ("other dtypes", "maxima with indices")]
)
def test_16_bit_inference_is_as_accurate_as_the_models(rest, dtype, monkeypatch):
    for name in "WVM":
        monkeypatch.setitem(globals(), name, globals()[name].to(dtype))
    model, x = Then(RESTS[rest]).eval().to(dtype), X.to(dtype)
    with torch.no_grad():
        expect_same(compiled(model)(x), model(x), 8 * torch.finfo(dtype).eps)
    assert any("scaled activation=silu" in problem for problem in problems())


@pytest.mark.parametrize("denied", ["pytorch", "[!p]*"])
@torch.no_grad()
def test_on_a_gpu_the_epilogue_follows_pytorchs_kernel_or_ours(denied, monkeypatch):
    monkeypatch.setattr(nodes, "GPU_TYPES", ("cpu",))
    model = Then(mixed).eval()
    fast = compiled(model)
    with kp.config.override(deny_algorithms=[denied]):
        for _ in range(2):
            expect_same(fast(X), model(X))
            model.second[1].running_var.mul_(2)
    assert {row.algorithm == "pytorch" for row in kpt.report().problems} == {denied != "pytorch"}


@pytest.mark.skipif(torch.version.cuda is None, reason="tracing for a GPU needs a CUDA build")
def test_a_graph_of_cuda_tensors_gets_fused_calls_and_one_fold(monkeypatch):
    monkeypatch.setattr(nodes, "_is_served", lambda _: True)
    modules = []
    monkeypatch.setattr(lowering, "GraphModule", lambda _, graph: modules.append(graph))
    with FakeTensorMode(), torch.no_grad(), torch.device("cuda"):
        model = Then(lambda y: [y.relu()]).eval()
        aot_module_simplified(model, [torch.empty(X.shape)], lowering.for_inference)
    targets = [node.target for node in modules[0].nodes]
    assert (targets.count(gpu.convolution), targets.count(gpu.fold)) == (3, 1)
    assert not any(isinstance(target, torch._ops.OpOverload) for target in targets)


@pytest.mark.parametrize(("power", "is_gelu"), [(3, True), (2, False)])
def test_a_gelu_that_is_spelt_out_is_fused(power, is_gelu):
    def model(a):
        x = a @ M
        inner = math.sqrt(2.0 / math.pi) * (x + 0.044715 * torch.pow(x, float(power)))
        return 0.5 * x * (1.0 + torch.tanh(inner))

    expect_same(compiled(model)(M), model(M), 1e-6)
    assert ("activation=gelu_tanh" in problems()[0]) == is_gelu


def step(model, forward, x):
    x = x.clone().requires_grad_()
    torch.manual_seed(1)
    y = tree_leaves(forward(x))
    sum((one * torch.arange(one.shape[-1]).cos()).square().sum() for one in y).backward()
    # Before a batch norm, a bias has a gradient of zero, and so only noise.
    gradients = [p.grad for name, p in model.named_parameters() if not name.endswith("0.bias")]
    return y, x.grad, gradients, list(model.buffers())


TRAINED = [
    "a residual",
    "activations",
    "a gate",
    "maxima",
    "a transposed layer",
    "groups",
    "concatenation",
]
IN_TRAINING = {
    **{name: RESTS[name] for name in [*TRAINED, "a product over the channels", "attention"]},
    "dropout": lambda y: conv(F.dropout(y)),
    "a checkpoint": lambda y: checkpoint(lambda z: conv(z).relu() * z, y, use_reentrant=False),
    "clamps after norms": nn.Sequential(
        block(20, nn.ReLU6, 2, 20, groups=20), block(8, nn.ReLU, 2, 20, stride=2)
    ),
}


@pytest.mark.parametrize("rest", IN_TRAINING)
def test_training_gives_the_models_gradients_and_statistics(rest, path):
    model = Then(copy.deepcopy(IN_TRAINING[rest]))
    twin = copy.deepcopy(model)
    expect_same(step(twin, compiled(twin), X), step(model, model, X), 1e-3)
    assert {"conv", "conv_backward_data", "conv_backward_filter"} <= {
        p.split()[0] for p in problems()
    }


@pytest.mark.parametrize("bias", [None, V])
def test_an_infinite_gain_gives_infinities(bias, path):
    def model(a, gain):
        return F.linear(a, M, bias) * gain

    gain = V.where(V < 0, torch.inf)
    expect_same(compiled(model)(M, gain), model(M, gain))


def test_batch_statistics_hold_beside_an_outlier():
    def model(x):
        return F.batch_norm(
            F.conv2d(x, torch.eye(8, dtype=x.dtype)[..., None, None]), *statistics(x), training=True
        )

    def statistics(x):
        return x.new_zeros(8), x.new_ones(8)

    x = torch.randn(4, 8, 32, 32).contiguous(memory_format=torch.channels_last)
    x[0, :, 0, 0] = 1e4
    expect_same(compiled(model)(x), model(x.double()).float(), 1e-6)


def test_batch_statistics_hold_far_from_zero():
    model = Then(nn.Identity())
    model.third[0].bias.data += 300
    exact = copy.deepcopy(model).double()
    x = torch.randn(2, 3, 60, 60)
    expected = [exact(x.double()).float(), exact.third[1].running_var.float()]
    expect_same([compiled(model)(x), model.third[1].running_var], expected)


@pytest.mark.parametrize(
    ("rank", "pool"), [(1, nn.Identity()), (3, nn.MaxPool3d(2)), (3, nn.AvgPool3d(2))]
)
def test_other_ranks(rank, pool):
    model, x = Then(pool, rank).eval(), torch.randn(2, 3, *[9] * rank)
    with torch.no_grad():
        expect_same(compiled(model)(x), model(x))


@pytest.mark.parametrize("name", ["resnet18", "mobilenet_v3_small", "squeezenet1_1"])
def test_architectures(name):
    model, x = torchvision.models.get_model(name), torch.randn(2, 3, 64, 64)
    with torch.no_grad():
        for _ in range(20):
            model(torch.randn_like(x))  # Gives the norms their statistics.
        expect_same(compiled(model.eval())(x), model(x))


@pytest.mark.parametrize("norm_first", [False, True])
@pytest.mark.parametrize("masks", [False, True])
def test_torchs_transformer_layers(norm_first, masks):
    layer = nn.TransformerEncoderLayer(
        32, 4, 48, 0, "gelu", batch_first=True, norm_first=norm_first
    ).eval()
    x, mask = torch.randn(2, 7, 32), torch.eye(7, dtype=torch.bool) if masks else None

    def both(x):
        return layer(x, mask), layer.self_attn(x, x, x, need_weights=False, attn_mask=mask)[0]

    with torch.no_grad():
        expect_same(compiled(both)(x), both(x))
    assert masks or any("activation=gelu" in problem for problem in problems())


@pytest.mark.parametrize("trains", [False, True])
def test_new_sizes_need_no_compilation(trains, path):
    model = Then(lambda y: (F.max_pool2d(y, 2).flatten(2)[..., 1:].mT @ M, y.relu())).train(trains)
    twin = copy.deepcopy(model)
    fast = compiled(twin, dynamic=True)
    for i, shape in enumerate([(2, 3, 14, 18), (5, 3, 21, 16), (4, 3, 30, 31)]):
        x = torch.randn(shape)
        with (
            torch.compiler.set_stance("fail_on_recompile" if i else "default"),
            torch.set_grad_enabled(trains),
        ):
            results = [step(m, f, x) if trains else f(x) for m, f in [(twin, fast), (model, model)]]
        expect_same(*results, 1e-3)
        assert any("x".join(map(str, shape)) in problem for problem in problems())


@pytest.mark.parametrize("dynamic", [None, True])
@torch.no_grad()
def test_sizes_may_pass_through_floats(dynamic, path):
    def rest(y):
        scaled = [conv(F.interpolate(y, scale_factor=factor)) for factor in (0.5, 1.5)]
        n = y.size(-1)
        return scaled, [conv(y[..., :m]) for m in (int(n**0.5), round(n * 0.6), math.ceil(n / 2))]

    model = Then(rest).eval()
    fast = compiled(model, dynamic=dynamic)
    for size in (16, 21, 30):
        x = torch.randn(2, 3, size, size + 2)
        expect_same(fast(x), model(x))


@torch.no_grad()
def test_filters_that_a_layer_makes_are_whole_for_the_next():
    def model(z, x, w):
        return F.conv2d(x, F.conv2d(z, w, stride=64))

    operands = *torch.randn(2, 4, 16, 192, 192), torch.randn(16, 16, 3, 3)
    expect_same(compiled(model)(*operands), model(*operands))


def test_many_small_matrices_are_left_to_pytorch(adapter):
    small, large = torch.randn(100, 3, 3), torch.randn(100, 20, 20)
    for product in (torch.bmm, compiled(lambda a, b: a @ b, dynamic=False)):
        for a in (small, large):
            product(a, a)
            assert [row.algorithm == "pytorch" for row in kpt.report(reset=True).problems] == [
                a is small
            ]


@pytest.mark.parametrize("dynamic", [False, True])
def test_a_large_batch_goes_an_image_at_a_time(dynamic):
    class Model(Then):
        def forward(self, x):
            y = self.first(x)
            z = self.second(y)
            return self.third(z) + y, z, self.second(y[:2]).mean()

    model, x = Model(None).eval(), torch.randn(5, 3, 150, 150)
    with torch.no_grad():
        expect_same(compiled(model, dynamic=dynamic)(x), model(x))
    assert any("x=1x20x150x150" in problem and "residual" in problem for problem in problems())


def test_values_that_are_not_finite_reach_the_same_outputs():
    model, x = Then(lambda y: F.max_pool2d(y.relu(), 2)).eval(), torch.randn(2, 3, 40, 40)
    x[0, 0, 5, 5] = torch.nan
    with torch.no_grad():
        y = compiled(model)(x)
        expect_same(y, model(x))
    assert y[0].isnan().any()
    assert y[1].isfinite().all()


def test_results_share_memory_as_the_models_do(path):
    def model(x):
        y = F.conv2d(conv(conv(x)), W, padding=1)
        return y, y[0].transpose(0, 1), y.clone(), x[1], x.clone()

    x = torch.randn(2, 20, 9, 9)
    fast = compiled(model)
    first = fast(x)
    kept = [one.clone() for one in first]
    fast(x + 1)
    expect_same(first, kept)
    assert [one.untyped_storage() is first[0].untyped_storage() for one in first[1:3]] == [
        True,
        False,
    ]
    assert [one.untyped_storage() is x.untyped_storage() for one in first[3:]] == [True, False]
    first[2].resize_(10**5)


def test_inputs_are_changed_as_the_model_changes_them():
    def model(x):
        y = conv(x)
        x.add_(y)
        print(end="")  # Breaks the graph.
        return conv(x) + y

    x = torch.randn(2, 20, 9, 9).contiguous(memory_format=torch.channels_last)
    twin = x.clone()
    expect_same([compiled(model)(twin), twin], [model(x), x])


def _through_numpy(tensor):
    tensor.detach().numpy()[...] *= 1.5


def _replace(tensor):
    tensor.data = tensor.data * 1.5


@pytest.mark.parametrize("frozen", [False, True])
@pytest.mark.parametrize(
    "write", [lambda t: t.mul_(1.5), lambda t: t.data.mul_(1.5), _through_numpy, _replace]
)
@torch.no_grad()
def test_weights_and_statistics_are_never_stale(write, frozen):
    model = small().eval()
    fast = compiled(kpt.freeze(model) if frozen else model)
    fast(X)
    assert all(problem.endswith("constant") for problem in problems())
    for tensor in [model.second[0].weight, model.rest[-1].weight, model.third[1].running_var] * 2:
        write(tensor)
        for _ in range(3):
            expect_same(fast(X), model(X))


@torch.no_grad()
def test_an_alias_from_before_is_seen_to_write():
    model = small().eval()
    alias = model.second[0].weight.detach().numpy()
    fast = compiled(model)
    for _ in range(3):
        expect_same(fast(X), model(X))
        alias *= 2


@torch.no_grad()
def test_weights_stay_packed_beside_the_model_until_it_is_unfrozen(adapter):
    model, other = small().eval(), small().eval()
    for one in (model, other, model):
        expect_same(compiled(one)(X), one(X))
    model.load_state_dict(other.state_dict())
    first = compiled(model)(X)
    problems()
    assert torch.equal(compiled(model)(X), first)
    assert all(problem.endswith("constant") for problem in problems())
    assert torch._C._is_cow_tensor(model.second[0].weight)
    assert not torch._C._is_cow_tensor(kpt.unfreeze(model).second[0].weight)


def test_weights_made_under_inference_mode():
    with torch.inference_mode():
        model = small().eval()
        fast = compiled(model)
        for _ in range(2):
            expect_same(fast(X), model(X))
            model.second[0].weight.mul_(2)


def test_threads_share_it():
    model = small().eval().requires_grad_(False)
    fast, inputs = compiled(model), torch.randn(40, *X.shape).unbind()
    fast(inputs[0])
    with ThreadPoolExecutor(4) as pool:
        expect_same(list(pool.map(fast, inputs)), list(map(model, inputs)))


@pytest.mark.parametrize("trains", [False, True])
def test_autocast(trains, path):
    model = Then(torch.tanh).train(trains)
    twin = copy.deepcopy(model)
    with torch.set_grad_enabled(trains):
        pairs = [(twin, compiled(twin)), (model, model)]
        lowered = [(m, torch.autocast("cpu")(f.__call__)) for m, f in pairs]
        expect_same(*[step(m, f, X) if trains else f(X) for m, f in lowered], 0.1)
    assert all("bfloat16" in problem for problem in problems())


def test_distributed_data_parallel(tmp_path):
    torch.distributed.init_process_group("gloo", f"file://{tmp_path}/ranks", rank=0, world_size=1)
    try:
        model = small()
        twin = copy.deepcopy(model)
        shared = nn.parallel.DistributedDataParallel(twin)
        expect_same(step(twin, compiled(shared), X), step(model, model, X), 1e-3)
    finally:
        torch.distributed.destroy_process_group()
    assert problems()


@torch.no_grad()
def test_scopes_locks_and_recordings_apply(tmp_path):
    model = small().eval()
    fast = compiled(model)
    with kp.config.override(deny_algorithms=["*/*"]):
        fast(X)
    assert {row.algorithm for row in kpt.report(reset=True).problems} == {"loops"}
    kp.cache.clear()
    with kp.config.override(benchmark_kernel=True):
        tuned = fast(X)
    assert all(row.trials for row in kpt.report(reset=True).problems)
    kp.cache.write_lock(tmp_path / "model.lock")
    _through_numpy(model.rest[-1].weight[:0])  # It can no longer be watched.
    with kp.config.override(lock_file=tmp_path / "model.lock"):
        assert torch.equal(fast(X), tuned)
        with pytest.raises(kp.LockError):
            fast(X[:1])
    with kp.record() as recording:
        fast(X)
    recording.save(tmp_path / "calls")
    command = [
        sys.executable,
        "-m",
        "kernpick",
        "tune",
        tmp_path / "calls",
        "--cache",
        tmp_path / "store",
    ]
    subprocess.run(command, check=True, capture_output=True)
    assert "scaled activation=silu" in (tmp_path / "calls").read_text()


def test_it_needs_no_import_and_no_compiler():
    program = """
import sys, torch
layer = torch.nn.Conv2d(3, 8, 3)
torch.compile(layer, backend="kernpick")(torch.ones(1, 3, 9, 9)).sum().backward()
assert sys.modules["kernpick.torch"].report().problems
"""
    without = {"CXX": "/nothing", "PATH": "", "PYTHONPATH": ":".join(sys.path)}
    subprocess.run([sys.executable, "-c", program], check=True, env=without)


def test_a_mode_is_said_to_be_ignored():
    with pytest.warns(kp.KernpickWarning, match="ignores mode"):
        compiled(torch.relu, mode="max-autotune")(X)

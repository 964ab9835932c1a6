import io
import random
import re
import subprocess
import sys
from pathlib import Path

import pytest
import torch

import kernpick as kp
from kernpick import amp

ROOT = Path(__file__).resolve().parents[2]


class Run:
    def __init__(self, scaler):
        torch.manual_seed(0)
        self.scaler, self.model = scaler, torch.nn.Linear(37, 3)
        self.optimizer = torch.optim.SGD(self.model.parameters(), 0.1, momentum=0.9)

    def step(self, poison=None):
        self.optimizer.zero_grad()
        self.scaler.scale(self.model(torch.linspace(-1, 1, 37)).cos().sum()).backward()
        if poison:
            self.model.weight.grad.view(-1)[poison[0]] = poison[1]
        self.scaler.step(self.optimizer)
        self.scaler.update()
        state = self.scaler.state_dict()
        return state["scale"], state["_growth_tracker"], self.model.weight.tolist()


@pytest.mark.parametrize("seed", range(8))
def test_the_scaler_follows_pytorchs_step_for_step(seed):
    choose = random.Random(seed).choice
    settings = {
        "init_scale": choose([65536.0, 0.3, 1000.1]),
        "growth_factor": choose([2.0, 1.7]),
        "backoff_factor": choose([0.5, 0.3]),
        "growth_interval": choose([2, 3, 4]),
    }
    ours, theirs = (Run(kind("cpu", **settings)) for kind in (amp.GradScaler, torch.amp.GradScaler))
    for _ in range(120):
        poison = choose([None] * 5 + [(choose(range(111)), choose([torch.inf, torch.nan]))])
        assert ours.step(poison) == theirs.step(poison)
    assert ours.scaler.stats.growths > 5 < ours.scaler.stats.backoffs


@pytest.mark.parametrize("kinds", [(amp, torch.amp), (torch.amp, amp), (amp, amp)])
def test_a_checkpoint_goes_either_way(kinds):
    saved = Run(kinds[0].GradScaler("cpu", init_scale=8.0, growth_interval=3))
    saved.step((0, torch.inf))
    saved.step()
    torch.save(saved.scaler.state_dict(), file := io.BytesIO())
    loaded = Run(kinds[1].GradScaler("cpu"))
    loaded.scaler.load_state_dict(torch.load(io.BytesIO(file.getvalue())))
    assert [loaded.step()[:2] for _ in range(2)] == [(4, 2), (8, 0)]


def test_pytorchs_sunken_scale_is_raised_to_the_floor():
    scaler = amp.GradScaler(min_scale=0.25)
    with pytest.warns(kp.KernpickWarning, match="becomes 0.25"):
        scaler.load_state_dict(torch.amp.GradScaler("cpu").state_dict() | {"scale": 0.0})
    assert scaler.get_scale() == 0.25


def test_sparse_and_channels_last_gradients_are_unscaled_and_clipped():
    table = torch.nn.Embedding(4, 1, sparse=True)
    conv = torch.nn.Conv2d(2, 1, 2, bias=False).to(memory_format=torch.channels_last)
    groups = [amp.ParamGroup(table.parameters(), lr=0.0), amp.ParamGroup(conv.parameters())]
    optimizer = amp.AMPOptimizer(torch.optim.SGD(groups, 0.1), max_grad_norm=2.0)
    optimizer.backward(table(torch.tensor([1, 1, 2, 2])).sum() + conv.weight.sum())
    assert optimizer.step().grad_norm == 4
    assert table.weight.grad.to_dense().flatten().tolist() == pytest.approx([0, 1, 1, 0])
    assert conv.weight.grad.flatten().tolist() == pytest.approx([0.5] * 8)


def sgd(*groups):
    return torch.optim.SGD(groups, lr=1.0)


def test_gradients_of_another_scale_are_refused():
    a, b = (torch.zeros(1, requires_grad=True) for _ in "ab")
    first = amp.AMPOptimizer(sgd(a))
    first.backward((a + b).sum())
    first.step()
    with pytest.raises(kp.Error, match="no loss has been scaled"):
        amp.AMPOptimizer(sgd(b)).step()
    with pytest.raises(kp.Error, match="another AMPOptimizer's step"):
        amp.AMPOptimizer(sgd(b), scaler=first.scaler).step()
    assert (a.item(), b.item()) == (-1, 0)


def test_losses_scaled_together_may_reuse_a_gradients_memory():
    a, scaler = torch.zeros(1, requires_grad=True), amp.GradScaler()
    for loss, optimizer in zip(scaler.scale([a.sum(), a.sum()]), [sgd(a), sgd(a)], strict=True):
        optimizer.zero_grad(set_to_none=False)
        loss.backward()
        scaler.step(optimizer)
    assert a.item() == -2


def test_a_step_inside_torch_compile():
    a = torch.zeros(1, dtype=torch.complex64, requires_grad=True)
    optimizer = amp.AMPOptimizer(sgd(a), max_grad_norm=0.5)

    @torch.compile(backend="eager")
    def step():
        optimizer.zero_grad()
        optimizer.backward(a.real.sum())
        return optimizer.step()

    assert [step().grad_norm for _ in range(2)] == [1, 1]
    assert a.item() == pytest.approx(-1, rel=1e-5)


def test_clipping_outlasts_a_load_and_sees_the_users_changes():
    a = torch.zeros(1, requires_grad=True)
    optimizer = amp.AMPOptimizer(sgd(amp.ParamGroup(a, max_grad_norm=4)), max_grad_norm=5)
    optimizer.load_state_dict(sgd(a).state_dict())
    with pytest.warns(kp.KernpickWarning, match="loss scale is not loaded"):
        saved = amp.AMPOptimizer(sgd(a), amp.AMPConfig.bf16()).state_dict()
        optimizer.load_state_dict(saved)
    optimizer.backward(100 * a.sum())
    assert (optimizer.step().scale, a.item()) == (65536, pytest.approx(-4))
    optimizer.zero_grad()
    optimizer.backward(100 * a.sum())
    optimizer.scaler.unscale_(optimizer.optimizer)
    a.grad.clamp_(max=1)
    optimizer.step()
    assert a.item() == pytest.approx(-5)


def test_a_float16_loss_is_scaled_in_float32():
    assert amp.GradScaler().scale(torch.tensor(2.0).half()).item() == 2**17


def test_autocast_reaches_pytorch_only_through_the_adapter(stock):
    a = torch.ones(2, 2)

    @amp.autocast("bfloat16")
    def generate():
        yield (a @ a).dtype
        with amp.autocast(enabled=False):
            inner = (a @ a).dtype
        yield inner

    seen = [(inside, (a @ a).dtype) for inside in generate()]
    assert seen == [(torch.bfloat16, torch.float32), (torch.float32, torch.float32)]
    assert stock(next, generate()) == torch.float32


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16])
def test_casts_agree_with_pytorchs_on_every_pattern(dtype):
    narrow = torch.arange(-(2**15), 2**15, dtype=torch.int16).view(dtype)
    wide = torch.from_dlpack(amp.cast_to_fp32(kp.tensor(narrow)))
    torch.testing.assert_close(wide, narrow.float(), atol=0, rtol=0, equal_nan=True)
    assert amp.cast_tensor(wide.requires_grad_(), dtype).grad_fn is not None


def train(tmp_path, *flags):
    command = [sys.executable, ROOT / "examples/train.py", *flags]
    output = subprocess.check_output(command, cwd=tmp_path, text=True)
    runs = re.findall(r"accuracy (\S+), weights (\w+)", output)
    assert len(runs) == 2
    return [float(accuracy) for accuracy, _ in runs], [digest for _, digest in runs], output


def test_the_example_is_as_accurate_as_stock_and_repeats(tmp_path, monkeypatch):
    monkeypatch.setenv("KERNPICK_CACHE", str(tmp_path))
    stock, _, _ = train(tmp_path, "--stock", "--dtypes", "float32", "bfloat16")
    accuracies, _, output = train(tmp_path)
    assert min(accuracies) >= min(stock) - 0.01 > 0.95
    assert re.search(r"benchmark +conv_backward_filter float16", output)
    first, second = (train(tmp_path, "--deterministic", "--epochs=2")[1] for _ in range(2))
    assert first == second
    assert first[0] != first[1]

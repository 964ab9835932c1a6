"""Requests of changing size, on weights as they are loaded."""

import dataclasses
import os
import subprocess
import sys
import time

import pytest
import torch
from torch import nn

import kernpick as kp
import kernpick.torch as kpt


def test_a_new_length_takes_its_neighbours_winner(adapter, stock):
    model = nn.Sequential(*[nn.Linear(64, 64) for _ in range(6)]).requires_grad_(False)
    with kp.config.override(benchmark_kernel=True):
        for x in (torch.randn(rows, 64) for rows in (40, 37, 3)):
            torch.testing.assert_close(model(x), stock(model, x))
    sources = {row.problem.split()[2]: row.source for row in kpt.report().problems}
    assert sources == {"a=40x64": "benchmark", "a=37x64": "neighbour", "a=3x64": "neighbour"}


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16], ids=str)
@pytest.mark.parametrize("options", [{}, {"benchmark_kernel": True}], ids=str)
def test_weights_at_an_odd_address(adapter, stock, options, dtype):
    x, aligned = torch.randn(2, 96, dtype=dtype), torch.randn(80, 96, dtype=dtype)
    memory = bytearray(aligned.nbytes + 29)
    weight = torch.frombuffer(memory, dtype=dtype, offset=29).view(80, 96).copy_(aligned)
    with kp.config.override(**options):
        y = nn.functional.linear(x, weight)
    expected = stock(nn.functional.linear, x.double(), aligned.double())
    torch.testing.assert_close(y, expected.to(dtype))
    (row,) = kpt.report().problems
    assert "b=96x80:strides=1,96" in row.problem
    assert row.problem.endswith(" unaligned")


def test_a_with_block_restores_the_earlier_state(adapter):
    kpt.disable()
    with pytest.raises(KeyError), kpt.enable():
        with kpt.enable():
            assert kpt.is_enabled()
        assert kpt.is_enabled()
        raise KeyError
    assert not kpt.is_enabled()


def test_the_report_times_real_calls_without_a_race(adapter):
    a = torch.ones(300, 300)
    start = time.perf_counter()
    for _ in range(5):
        a @ a
    elapsed = time.perf_counter() - start
    (row,) = kpt.report().problems
    assert (row.source, row.seconds, row.is_slower) == ("heuristic", None, False)
    assert 0 < 2 * row.call_seconds <= row.total_seconds <= elapsed


def test_a_race_counts_in_the_total_but_is_no_typical_call(adapter):
    before = kp.cache.stats().tuning_seconds
    with kp.config.override(benchmark_kernel=True):
        torch.ones(9, 7) @ torch.ones(7, 9)
    (row,) = kpt.report().problems
    assert row.total_seconds >= kp.cache.stats().tuning_seconds - before > 0
    assert row.call_seconds is None


def test_the_report_believes_real_calls_over_the_race():
    trial = kpt._report.TrialRow("mine", 1e-3, 0, True, "ok", "")
    trials = (trial, dataclasses.replace(trial, algorithm="pytorch", seconds=2e-3))
    row = kpt.ProblemRow("p", "e", 10, "mine", "benchmark", 1e-3, 2e-3, trials, 8e-3, 0.1)
    text = str(kpt.Report([row], [], 0))
    assert "0.26x" in text
    assert "2.00x" not in text
    assert "Slower than PyTorch: p takes 8.00 ms, against 2.10 ms" in text


@pytest.mark.parametrize("worker", [False, True])
def test_a_race_on_a_shared_core_is_noticed(worker):
    core = min(os.sched_getaffinity(0))
    pin = f"import os; os.sched_setaffinity(0, [{core}])\n"
    program = f"""{pin}
import numpy as np, kernpick as kp
kp.config.set(cache="off", benchmark_kernel=True, benchmark_with_subprocess={worker})
a = np.ones((1200, 1200), "f")
print({{t.reason for t in kp.explain(kp.matmul, a, a).trials if t.seconds}})
"""
    with subprocess.Popen([sys.executable, "-c", pin + "while True: pass"]) as busy:
        try:
            said = subprocess.check_output([sys.executable, "-c", program], text=True)
        finally:
            busy.kill()
    assert said == "{'its race was disturbed'}\n"


@pytest.mark.parametrize("layout", [torch.contiguous_format, torch.channels_last])
@pytest.mark.parametrize("size", [1, 3])
def test_filters_at_an_odd_address(adapter, stock, layout, size):
    x = torch.randn(2, 16, 9, 9).contiguous(memory_format=layout).requires_grad_()
    aligned = torch.randn(24, 16, size, size)
    memory = bytearray(aligned.nbytes + 29)
    weight = torch.frombuffer(memory, dtype=torch.float32, offset=29).view_as(aligned)
    weight.copy_(aligned)

    def both(w):
        y = nn.functional.conv2d(x, w)
        return y, *torch.autograd.grad(y.sum(), x)

    with kp.config.override(benchmark_kernel=True):
        torch.testing.assert_close(both(weight), stock(both, aligned), atol=1e-4, rtol=1e-5)
    assert [row.problem.split()[-1] for row in kpt.report().problems] == ["unaligned"] * 2
    for options in [{"deterministic_kernel": True}, {"workspace_limit": 0}]:
        with kp.config.override(**options):
            assert all(map(torch.equal, both(weight), both(aligned)))

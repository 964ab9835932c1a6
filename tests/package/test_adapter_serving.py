"""Requests of changing size, on weights as they are loaded."""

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

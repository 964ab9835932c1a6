"""The worker, and what the table of faults in docs/reference/cuda.md promises."""

import subprocess
import sys
from pathlib import Path

import pytest
import suspects
import torch

import kernpick as kp


@pytest.mark.parametrize(
    ("rows", "name", "status"),
    [(71, "faults", "crashed"), (72, "stalls", "timeout"), (73, "sound", "ok pruned")],
)
def test_the_worker_bears_a_candidates_fault(rows, name, status, gpu):
    assert getattr(suspects, name)
    a = torch.ones(rows, 64, device=gpu)
    with kp.config.override(
        benchmark_kernel=True, benchmark_with_subprocess=True, benchmark_timeout=5
    ):
        why = kp.explain(kp.matmul, a, a.T)
        assert (kp.matmul(a, a.T).numpy() == 64).all()
    assert next(t.status for t in why.trials if t.algorithm == name) in status.split(), str(why)
    assert why.source == "benchmark"


def test_the_worker_races_convolutions(device):
    x = torch.ones(4, 32, 14, 14, device=device)
    with kp.config.override(benchmark_kernel=True, benchmark_with_subprocess=True):
        assert kp.explain(kp.conv, x, x[:, :, :3, :3]).source == "benchmark"
        torch.testing.assert_close(
            torch.from_dlpack(kp.conv(x, x[:, :, :3, :3])), 288 * x[:, :4, 2:, 2:]
        )


def run_alone(code):
    start = "import os, pytest, suspects, numpy as np, kernpick as kp\nones = np.ones((9, 9))\n"
    subprocess.run([sys.executable, "-c", start + code], cwd=Path(__file__).parent, check=True)


def test_a_sticky_error_is_reported_and_spares_the_cpu(gpu):
    run_alone(f"""
a = kp.tensor(ones, device={gpu!r})
kp.matmul(a, a).numpy()
suspects.fault_the_device()
for _ in range(2):
    with pytest.raises(kp.Error, match="restart"):
        kp.matmul(a, a).numpy()
assert kp.matmul(ones, ones).numpy()[0, 0] == 9
""")


def test_a_forked_child_is_told_to_spawn(gpu):
    run_alone(f"""
kp.tensor(ones, device={gpu!r}).numpy()
if os.fork() == 0:
    with pytest.raises(kp.Error, match="spawn"):
        kp.tensor(ones, device={gpu!r}).numpy()
    os._exit(int(kp.matmul(ones, ones).numpy()[0, 0]))
assert os.waitstatus_to_exitcode(os.wait()[1]) == 9
""")


def test_a_result_that_does_not_fit_is_an_error_and_no_more(gpu):
    column = torch.ones(2**19, 1, device=gpu)
    with pytest.raises(kp.Error, match="out of memory"):
        kp.matmul(column, column.T).numpy()
    assert kp.matmul(column.T, column).numpy()[0, 0] == 2**19

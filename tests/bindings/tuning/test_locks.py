import json
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import kernpick as kp

A = np.ones((64, 300), np.float32)
PROGRAM = """
import hashlib, sys, numpy as np, kernpick as kp
random = np.random.default_rng(0)
x, w, a = (random.random(s, np.float32) for s in [(1, 16, 20, 20), (16, 16, 3, 3), (24, 2000)])
# The operands' alignment differs from run to run.
shifted = np.empty(x.nbytes + 64, np.uint8)[int(sys.argv[1]) :][: x.nbytes].view(np.float32)
shifted[:] = x.ravel()
results = [kp.conv(shifted.reshape(x.shape), w, padding=1), kp.matmul(a, a.T)]
print(hashlib.sha256(b"".join(r.numpy().tobytes() for r in results)).hexdigest())
print(kp.cache.stats().benchmarks)
if len(sys.argv) > 2: kp.cache.write_lock(sys.argv[2])
"""


def test_twenty_runs_on_one_lock_file_give_the_bits_of_the_run_that_wrote_it(python):
    def bits_and_races(*arguments, **variables):
        result = python("-c", PROGRAM, *arguments, KERNPICK_CACHE="off", **variables)
        assert result.stderr == ""
        return result.stdout.split()

    # Losers, so that neither the heuristic nor a race would come to the same bits.
    bits, _ = bits_and_races(0, "a.lock", KERNPICK_DENY_ALGORITHMS="*/*")
    assert bits != bits_and_races(0)[0]
    locked = {"KERNPICK_LOCK_FILE": "a.lock", "KERNPICK_BENCHMARK_KERNEL": "1"}
    with ThreadPoolExecutor(2) as pool:
        assert (
            list(pool.map(lambda i: bits_and_races(i, **locked), range(20))) == [[bits, "0"]] * 20
        )


def test_queued_work_is_in_the_lock_and_a_missing_entry_is_the_cause_of_its_error(tmp_path):
    big = kp.tensor(np.ones((600, 600), np.float32))
    big @ big @ big[:, :7]
    kp.cache.write_lock(tmp_path / "a.lock")
    kp.config.lock_file = tmp_path / "a.lock"
    assert kp.explain(kp.matmul, big, big[:, :7]).source == "lock"
    with pytest.raises(kp.LockError, match=r"matmul: .* no entry"):
        kp.matmul(A, A.T)
    with pytest.raises(kp.AsyncError) as caught:
        (big @ big[:, :8]).numpy()
    assert isinstance(caught.value.__cause__, kp.LockError)


def test_a_locked_candidate_must_have_its_version(tmp_path, add):
    def mine(problem, a, b, out):
        np.matmul(a, b, out=out)

    add(mine)
    with kp.config.override(deny_algorithms=["*/*", "loops"]):
        kp.matmul(A, A.T)
    kp.cache.write_lock(tmp_path / "a.lock")
    kp.config.lock_file = tmp_path / "a.lock"
    assert kp.explain(kp.matmul, A, A.T).algorithm == "mine"
    add(mine, version=2)
    with pytest.raises(kp.LockError, match='had the recipe "version 1" and now has "version 2"'):
        kp.matmul(A, A.T)


def test_tune_writes_a_lock_and_diff_compares_two(python, tmp_path):
    def kernpick(*arguments):
        return python("-m", "kernpick", *arguments)

    (tmp_path / "w.csv").write_text("m,n,k\n64,64,64\n32,8,16\n")
    assert kernpick("tune", "w.csv", "--lock", "a.lock").returncode == 0
    locked = json.loads(kernpick("tune", "w.csv", "--lock-file", "a.lock", "--json").stdout)
    assert [problem["source"] for problem in locked["problems"]] == ["lock", "lock"]
    *head, first, _ = (tmp_path / "a.lock").read_text().splitlines()
    (tmp_path / "b.lock").write_text("\n".join([*head, first.split(" = ")[0] + ' = "\\u001b[2J"']))
    assert kernpick("diff", "a.lock", "a.lock", "--check").returncode == 0
    differing = kernpick("diff", "a.lock", "b.lock", "--check")
    assert differing.returncode == 1
    assert differing.stdout.count("  - ") == 2
    assert "  + \\x1b[2J" in differing.stdout
    report = json.loads(kernpick("diff", "a.lock", "b.lock", "--json").stdout)
    assert [entry["b"] for entry in report["differences"]] == ["\x1b[2J", None]
    for bad in [("diff", "a.lock", "none"), ("diff", "w.csv", "a.lock")]:
        assert kernpick(*bad).returncode == 2
    assert kernpick("tune", "w.csv", "--lock-file", "absent.lock").returncode == 2
    for target in ["w.csv", "no/such/folder"]:
        assert kernpick("tune", "w.csv", "--lock", target).returncode == 2
    assert (tmp_path / "w.csv").read_text().startswith("m,n,k")


def test_processes_that_write_one_lock_at_once_lose_no_entry(python, tmp_path):
    code = """
import os, numpy as np, kernpick as kp
for rank in range(6):
    if os.fork() == 0:
        for step in range(15):
            kp.cache.clear()
            kp.matmul(np.ones((rank + 1, 2)), np.ones((2, step + 1)))
            kp.cache.write_lock("a.lock")
        os._exit(0)
assert [os.wait()[1] for _ in range(6)] == [0] * 6"""
    (tmp_path / "a.lock").touch(0o640)
    assert python("-c", code).returncode == 0
    assert (tmp_path / "a.lock").read_text().count("matmul") == 90
    assert (tmp_path / "a.lock").stat().st_mode & 0o777 == 0o640

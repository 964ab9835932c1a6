import threading

import numpy as np
import pytest

import kernpick as kp

X, W = np.ones((1, 32, 14, 14), np.float32), np.ones((32, 32, 3, 3), np.float32)


def test_explain_selects_as_the_call_would_and_computes_nothing():
    out = np.zeros((1, 32, 14, 14), np.float32)
    with kp.config.override(benchmark_kernel=True, deny_algorithms=["loops"]):
        result = kp.explain(kp.conv, X, W, padding=1, out=out)
        before = kp.cache.stats()
        assert not out.any()
        kp.conv(X, W, padding=1)
        after = kp.cache.stats()
    assert (after.hits, after.misses, after.choices) == (before.hits + 1, before.misses, 1)
    assert kp.cache.stats().choices == 0
    assert result.source == "benchmark"
    trials = {trial.algorithm: trial for trial in result.trials}
    fastest = min(trial.seconds for trial in trials.values() if trial.seconds)
    assert trials[result.algorithm].seconds <= fastest * 1.02
    assert (trials["loops"].status, trials["loops"].seconds) == ("excluded", None)
    assert f"* {result.algorithm} " in str(result)
    assert 'deny_algorithms has "loops"' in str(result)


def test_explain_takes_only_an_operator():
    with pytest.raises(TypeError, match="conv_backward_data"):
        kp.explain(np.matmul, X, W)


def test_the_heuristic_ranks_by_the_problem():
    def family(channels, size, kernel):
        x = np.zeros((1, channels, size, size), np.float32)
        w = np.zeros((channels, channels, kernel, kernel), np.float32)
        trials = kp.explain(kp.conv, x, w, padding="same").trials
        return [trial.algorithm.split("/")[0] for trial in trials]

    assert family(64, 56, 3)[0] == "winograd"
    assert family(64, 56, 3)[-1] == "loops"
    assert family(1, 56, 3)[0] != "winograd"
    assert family(512, 2, 3)[0] != "winograd"


def test_clear():
    kp.config.benchmark_kernel = True
    kp.conv(X, W)
    for measurements in [False, True]:
        before = kp.cache.stats()
        kp.cache.clear(measurements=measurements)
        assert kp.cache.stats().choices == 0
        kp.conv(X, W)
        after = kp.cache.stats()
        assert after.benchmarks == before.benchmarks + measurements
        assert (after.tuning_seconds > before.tuning_seconds) == measurements


def test_a_store_failure_is_one_python_warning(tmp_path):
    (tmp_path / "file").touch()
    kp.config.set(benchmark_kernel=True, cache=tmp_path / "file")
    with pytest.warns(kp.KernpickWarning, match="memory only") as warnings:
        kp.conv(X, W)
        kp.conv(X, W, stride=2)
    assert len(warnings) == 1


def test_other_threads_run_during_an_operator():
    """Only a thread that runs meanwhile can see `out` half written."""
    a, out = np.ones((400, 400)), np.zeros((400, 400))
    slowly = kp.config.override(deny_algorithms=["gemm*"], num_threads=1)
    worker = threading.Thread(target=slowly(lambda: kp.matmul(a, a, out=out)))
    seen = set()
    worker.start()
    while worker.is_alive():
        corners = out[::399, ::399].copy()
        seen.add((corners[0, 0], corners[1, 1]))
    assert (400, 0) in seen

"""Sizes that keep changing, and weights as a mapped file has them."""

import json
import tomllib

import numpy as np
import pytest

import kernpick as kp

RANDOM = np.random.default_rng(0)


def normal(*shape, dtype=np.float32):
    return RANDOM.standard_normal(shape).astype(dtype)


W, FILTERS = normal(48, 40), normal(8, 4, 3, 3)
# For each size, a call that differs from the others in that size alone.
CALLS = {
    "rows": lambda n: (kp.matmul, normal(n, 48), W),
    "weight gradient": lambda n: (kp.matmul, normal(n, 48).T, normal(n, 40)),
    "transposed rows": lambda n: (kp.matmul, normal(48, n).T, normal(40, 48).T),
    "attention": lambda n: (kp.matmul, normal(3, n, 16), normal(3, n, 16).transpose(0, 2, 1)),
    "image": lambda n: (kp.conv, normal(1, 4, n, n + 3), FILTERS),
    "batch": lambda n: (kp.conv_backward_data, normal(n, 8, 4, 4), FILTERS, (n, 4, 6, 6)),
}


def races_in(op, *operands):
    before = kp.cache.stats().benchmarks
    op(*operands).numpy()
    return kp.cache.stats().benchmarks - before


@pytest.mark.parametrize("kind", CALLS)
def test_a_family_is_raced_once_and_explain_races_the_exact_problem(kind):
    kp.config.benchmark_kernel = True
    assert kp.config.tune_after == "auto"
    assert [races_in(*CALLS[kind](n)) for n in (20, 21, 5, 70)] == [1, 0, 0, 0]
    assert kp.explain(*CALLS[kind](21)).source == "benchmark"


def test_other_weights_layouts_and_dtypes_are_other_families():
    kp.config.benchmark_kernel = True
    a = normal(20, 48)
    calls = [(a, W), (a, W[:, :32].copy()), (a, W.T.copy().T), (a, W, W[0]), (a, kp.constant(W))]
    calls.append((a.astype(np.float64), W.astype(np.float64)))
    assert [races_in(kp.matmul, *operands) for operands in calls] == [1] * 6


def test_a_new_candidate_gets_its_race_and_then_serves_its_family(add):
    kp.config.benchmark_kernel = True
    races_in(*CALLS["rows"](20))
    add(lambda problem, a, b, out: np.matmul(a, b, out=out), name="mine")
    assert [races_in(*CALLS["rows"](n)) for n in (30, 31)] == [1, 0]


def locked(path):
    (section,) = (v for v in tomllib.loads(path.read_text()).values() if isinstance(v, dict))
    return section


def test_a_call_takes_what_explain_shows_and_compiles_nothing(tmp_path):
    sizes = [(kind, n) for kind in CALLS for n in (3, 9, 33, 130)]
    for kind, n in sizes:
        races_in(*CALLS[kind](n))
    kp.cache.write_lock(tmp_path / "called.lock")
    kp.cache.clear()
    shown = [kp.explain(*CALLS[kind](n)) for kind, n in sizes]
    assert locked(tmp_path / "called.lock") == {why.problem: why.algorithm for why in shown}
    assert not any(why.algorithm.startswith("onednn") for why in shown)
    assert all(any(t.algorithm.startswith("onednn") for t in why.trials) for why in shown)


def write_rows(path, algorithms, **keywords):
    """Locks an algorithm for each number of rows."""
    for rows in algorithms:
        races_in(*CALLS["rows"](rows))
    kp.cache.write_lock(path, **keywords)
    text = path.read_text()
    for problem, algorithm in locked(path).items():
        rows = int(problem.split("a=")[1].split("x")[0])
        text = text.replace(f'"{problem}" = "{algorithm}"', f'"{problem}" = "{algorithms[rows]}"')
    path.write_text(text)


def test_a_nearest_lock_serves_other_sizes_of_its_families_only(tmp_path):
    algorithms = {4: "loops", 16: "thin/in_place", 256: "onednn/sgemm"}
    write_rows(tmp_path / "job.lock", algorithms, nearest=True)
    guess = kp.explain(*CALLS["rows"](40)).algorithm
    with kp.config.override(lock_file=tmp_path / "job.lock", benchmark_kernel=True):
        taken = {n: kp.explain(*CALLS["rows"](n)) for n in (1, 7, 8, 9, 40, 100, 900)}
        with pytest.raises(kp.LockError, match="has no entry"):
            kp.explain(*CALLS["image"](9))
        with kp.config.override(deny_algorithms=["loops"]):
            assert kp.explain(*CALLS["rows"](5)).source == "heuristic"
    assert {n: (why.algorithm, why.source) for n, why in taken.items()} == {
        **dict.fromkeys([1, 7], ("loops", "lock")),
        **dict.fromkeys([8, 9], ("thin/in_place", "lock")),  # A tie goes to the file's first.
        40: (guess, "heuristic"),  # thin/in_place takes 32 rows at most.
        **dict.fromkeys([100, 900], ("onednn/sgemm", "lock")),
    }


@pytest.mark.parametrize("weights", [W, W.T.copy().T], ids=["plain", "transposed"])
def test_a_nearest_lock_serves_a_layer_whichever_way_its_input_lies(weights, tmp_path):
    """PyTorch passes a batch of one image's tokens transposed, and a larger batch's not."""
    path, inputs = tmp_path / "job.lock", [lambda n: normal(n, 48), lambda n: normal(48, n).T]
    for warmed in inputs:
        kp.cache.clear()
        path.unlink(missing_ok=True)
        lock_as(path, "loops", warmed(16), weights)
        for met in inputs:
            why = kp.explain(kp.matmul, met(9), weights)
            assert (why.algorithm, why.source) == ("loops", "lock")
        with pytest.raises(kp.LockError, match="has no entry"):
            kp.explain(kp.matmul, warmed(9), weights[:, :32])
        kp.config.lock_file = "off"


def test_a_nearest_lock_serves_a_weight_gradient_of_two_transposed_factors(tmp_path):
    lock_as(tmp_path / "job.lock", "loops", normal(16, 48).T, normal(40, 16).T)
    assert kp.explain(kp.matmul, normal(9, 48).T, normal(40, 9).T).source == "lock"


def lock_as(path, algorithm, *operands):
    names = [trial.algorithm for trial in kp.explain(kp.matmul, *operands).trials]
    kp.cache.clear()
    with kp.config.override(deny_algorithms=[name for name in names if name != algorithm]):
        kp.matmul(*operands).numpy()
    kp.cache.write_lock(path, nearest=True)
    kp.config.lock_file = path


def test_a_nearest_entry_that_is_far_too_slow_for_these_sizes_is_passed_over(tmp_path):
    lock_as(tmp_path / "job.lock", "loops", normal(2, 1, 2), normal(2, 2, 1))
    assert kp.explain(kp.matmul, normal(2, 3, 4), normal(2, 4, 3)).algorithm == "loops"
    large = kp.explain(kp.matmul, normal(12, 256, 64), normal(12, 64, 256))
    assert (large.algorithm == "loops", large.source) == (False, "heuristic")


def test_a_nearest_entry_gives_no_sum_that_drifts(tmp_path):
    lock_as(tmp_path / "job.lock", "onednn/sgemm", normal(2, 4, 64), normal(2, 64, 16))
    a, b = np.full((2, 1, 60000), 0.1, np.float32), np.full((2, 60000, 16), 0.1, np.float32)
    np.testing.assert_allclose(kp.matmul(a, b).numpy(), 600, rtol=5e-5)


def test_diff_shows_nearest(cli, tmp_path):
    races_in(*CALLS["rows"](5))
    for name, nearest in [("a", False), ("b", True)]:
        kp.cache.write_lock(tmp_path / name, nearest=nearest)
    status, out, _ = cli("diff", "--check", str(tmp_path / "a"), str(tmp_path / "b"))
    assert (status, out) == (1, "nearest\n  + true\n1 of 2 choices differ\n")


def test_a_plain_lock_refuses_another_size_and_names_the_nearest(tmp_path):
    write_rows(tmp_path / "job.lock", {1: "loops", 40: "loops", 400: "loops"})
    kp.config.lock_file = tmp_path / "job.lock"
    with pytest.raises(kp.LockError, match="nearest has a=40x48 c=40x40 where this has a=41x48"):
        kp.explain(*CALLS["rows"](41))
    with pytest.raises(TypeError, match="nearest must be True or False"):
        kp.cache.write_lock(tmp_path / "other.lock", nearest="yes")


def test_tune_again_and_nearest(cli, tmp_path):
    def races(*flags):
        before = kp.cache.stats().benchmarks
        status, out, _ = cli("--json", "--device=cpu", *flags, file="m,n,k\n8,16,24\n9,16,24\n")
        assert (status, len(json.loads(out)["problems"])) == (0, 2)
        return kp.cache.stats().benchmarks - before

    lock = tmp_path / "job.lock"
    assert [races(), races(), races("--again"), races(f"--lock={lock}", "--nearest")] == [
        2,
        0,
        2,
        0,
    ]
    assert lock.read_text().startswith("kernpick_lock = 2\nnearest = true\n")
    status, _, error = cli("tune", "resnet18", "--nearest")
    assert (status, "--nearest needs --lock" in error) == (2, True)


def unaligned(array):
    memory = bytearray(array.nbytes + 1)
    moved = np.frombuffer(memory, array.dtype, offset=1).reshape(array.shape)
    moved[...] = array
    moved.flags.writeable = False
    assert not moved.flags.aligned
    return moved


@pytest.mark.parametrize("dtype", [np.float32, np.float64, np.float16])
@pytest.mark.parametrize("transposed", [False, True])
@pytest.mark.parametrize("rows", [1, 19, 70])
def test_every_candidate_multiplies_by_unaligned_weights(add, rows, transposed, dtype):
    def mine(problem, a, b, out):
        assert b.flags.aligned
        np.matmul(a.astype(np.float64), b, out=out, casting="unsafe")

    add(mine)
    a, w, bias = (normal(*shape, dtype=dtype) for shape in [(rows, 83), (83, 61), (61,)])
    b = unaligned(w.T.copy()).T if transposed else unaligned(w)
    why = kp.explain(kp.matmul, a, b, bias)
    assert why.problem.endswith(" bias unaligned")
    names = [trial.algorithm for trial in why.trials if trial.status != "excluded"]
    assert len(names) >= 3
    # The sums are below 64, and adding the bias may round them a second time.
    limit = {np.float16: 2**-5, np.float32: 1e-4, np.float64: 1e-12}[dtype]
    for name in names:
        with kp.config.override(deny_algorithms=[other for other in names if other != name]):
            product = kp.matmul(a, b, unaligned(bias)).numpy()
        expected = a.astype(np.float64) @ w + bias
        np.testing.assert_allclose(product, expected, atol=limit, err_msg=name)


def test_a_copy_of_unaligned_weights_is_part_of_the_candidate_that_needs_it():
    a, w = normal(1, 512), normal(512, 512)
    plain, moved = (
        {t.algorithm: t.workspace for t in kp.explain(kp.matmul, a, b).trials}
        for b in (w, unaligned(w))
    )
    assert moved["onednn/sgemm"] - plain["onednn/sgemm"] == w.nbytes
    assert moved["thin/in_place"] == plain["thin/in_place"] < w.nbytes / 10


@pytest.mark.parametrize("is_written_aligned", [False, True])
def test_a_lock_serves_weights_at_any_address(tmp_path, is_written_aligned):
    a = normal(5, 48)
    written, used = (W, unaligned(W)) if is_written_aligned else (unaligned(W), W)
    expected = kp.matmul(a, written).numpy()
    kp.cache.write_lock(tmp_path / "job.lock")
    kp.config.lock_file = tmp_path / "job.lock"
    misses = kp.cache.stats().misses
    for _ in range(3):
        np.testing.assert_array_equal(kp.matmul(a, used).numpy(), expected)
    assert kp.cache.stats().misses == misses + 1


def test_a_lock_that_has_the_aligned_copys_problem_serves_unaligned_weights(tmp_path):
    a, w = normal(5, 48), unaligned(W.T.copy()).T
    expected = kp.matmul(a, W).numpy()
    kp.cache.write_lock(tmp_path / "job.lock")
    kp.config.lock_file = tmp_path / "job.lock"
    np.testing.assert_array_equal(kp.matmul(a, w).numpy(), expected)
    with pytest.raises(kp.LockError, match="unaligned"):
        kp.matmul(normal(6, 48), w).numpy()

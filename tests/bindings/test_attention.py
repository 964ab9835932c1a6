"""kp.attention and its gradients against NumPy, for every candidate."""

import glob
import json

import numpy as np
import pytest

import kernpick as kp

LIMITS = {"float32": 2e-5, "float64": 1e-12, "float16": 2e-3, "bfloat16": 1.6e-2}


def expected(do, q, k, v, mask=None, causal=False, scale=None):
    """The result and the three gradients, one query at a time over the keys that it sees."""
    do, q, k, v = (np.asarray(a, np.float64) for a in (do, q, k, v))
    added = np.zeros((*q.shape[:3], k.shape[2]))
    if mask is not None:
        added += np.where(mask, 0, -np.inf) if mask.dtype == bool else mask
    scale = q.shape[3] ** -0.5 if scale is None else scale
    o, dq, dk, dv = (np.zeros(a.shape) for a in (do, q, k, v))
    for b, h, i in np.ndindex(q.shape[:3]):
        seen = np.flatnonzero(added[b, h, i, : i + 1 if causal else None] > -np.inf)
        if not len(seen):
            continue
        at = b, h // (q.shape[1] // k.shape[1]), seen
        scores = scale * k[at] @ q[b, h, i] + added[b, h, i, seen]
        weights = np.exp(scores - scores.max())
        weights /= weights.sum()
        o[b, h, i] = weights @ v[at]
        slopes = scale * weights * ((v[at] - o[b, h, i]) @ do[b, h, i])
        dq[b, h, i] = slopes @ k[at]
        dk[at] += np.outer(slopes, q[b, h, i])
        dv[at] += np.outer(weights, do[b, h, i])
    return o, dq, dk, dv


def each_candidate(op, *operands, **options):
    names = [trial.algorithm for trial in kp.explain(op, *operands, **options).trials]
    for name in names:
        with kp.config.override(deny_algorithms=[glob.escape(n) for n in names if n != name]):
            result = op(*operands, **options)
        yield name, [a.numpy() for a in (result if isinstance(result, tuple) else [result])]


def expect_all(do, q, k, v, mask=None, dtype="float32", **options):
    """Gives the names of the candidates."""
    given = [
        a if a is None or a.dtype == bool else kp.tensor(a, dtype) for a in (do, q, k, v, mask)
    ]
    o, *gradients = expected(
        *(a.numpy() if isinstance(a, kp.Tensor) else a for a in given), **options
    )
    names = set()
    for op, operands, wanted in [
        (kp.attention, given[1:], [o]),
        (kp.attention_backward, given, gradients),
    ]:
        for name, results in each_candidate(op, *operands, **options):
            names.add(name)
            for actual, exact in zip(results, wanted, strict=True):
                size = max(np.linalg.norm(exact), 0.1 * exact.size**0.5)
                assert np.linalg.norm(actual - exact) <= LIMITS[dtype] * size, (op, name)
    return names


def operands(rng, batch=2, heads=2, key_heads=2, queries=30, keys=70, size=16, value_size=16):
    def one(count, length, width):
        if rng.random() < 0.5:
            return rng.normal(size=(batch, length, count, width)).swapaxes(1, 2)
        return rng.normal(size=(batch, count, length, width))

    of_queries = one(heads, queries, value_size), one(heads, queries, size)
    return [*of_queries, one(key_heads, keys, size), one(key_heads, keys, value_size)]


@pytest.mark.parametrize("seed", range(40))
def test_random_problems(seed):
    rng = np.random.default_rng(seed)
    batch, key_heads, group = rng.integers(1, 4, 3)
    queries, keys = rng.choice([1, 1, 3, 8, 25, 50, 110]), rng.choice([1, 7, 64, 65, 140, 300])
    size, value_size = rng.choice([1, 5, 16, 24, 40], 2)
    arrays = operands(rng, batch, key_heads * group, key_heads, queries, keys, size, value_size)
    scores = (batch, key_heads * group, queries, keys)
    shape = [n if rng.random() < 0.6 else 1 for n in scores[rng.integers(4) :]]
    window = np.abs(np.arange(keys) - np.arange(queries)[:, None] - keys // 2) < 20
    mask = [None, rng.random(shape) < 0.7, rng.normal(size=shape), window][seed % 4]
    dtype = [*LIMITS, "float32"][seed % 5]
    scale = [None, 0.05, -0.2][seed % 3]
    expect_all(*arrays, mask, dtype, causal=bool(rng.integers(2)), scale=scale)


@pytest.mark.parametrize("queries", [2, 120])
def test_every_kind_of_kernel_is_tried(queries):
    arrays = operands(np.random.default_rng(0), 1, 3, 1, queries, 500, 64, 64)
    with kp.config.override(num_threads=2):
        names = " ".join(expect_all(*arrays))
    kinds = ["tiled/", "plain", "loops", "split_queries"]
    assert all(kind in names for kind in kinds + ["decoding/split_keys"] * (queries == 2))


@pytest.mark.parametrize("queries", [1, 30])
@pytest.mark.parametrize("poison", [np.nan, np.inf, 1e30])
def test_a_hidden_key_has_no_influence(queries, poison):
    do, q, k, v = operands(np.random.default_rng(0), heads=4, queries=queries)
    mask = np.ones(70, bool)
    mask[[0, 17, 40, 69]] = False
    k[:, :, ~mask] = v[:, :, ~mask] = poison
    expect_all(do, q, k, v, mask)


def test_a_later_key_spoils_only_the_queries_that_see_it():
    _, q, k, v = (a.astype("f") for a in operands(np.random.default_rng(0), keys=30))
    clean = kp.attention(q, k, v, causal=True).numpy()
    v[:, :, 10] = np.nan
    for name, (o,) in each_candidate(kp.attention, q, k, v, causal=True):
        np.testing.assert_allclose(o[:, :, :10], clean[:, :, :10], atol=1e-5, err_msg=name)
        assert np.isnan(o[:, :, 10:]).all()


@pytest.mark.parametrize("queries", [2, 30])
def test_large_scores_and_rows_that_see_nothing(queries):
    do, q, k, v = operands(np.random.default_rng(0), queries=queries)
    q, k = np.round(q) * 64, np.round(k)
    mask = np.zeros((queries, 70), "f")
    mask[0], mask[1] = -np.inf, np.finfo("f").min
    q[:, :, 1] = 0
    expect_all(do / 64, q, k, v, mask)
    for name, (o,) in each_candidate(kp.attention, *(a.astype("f") for a in (q, k, v)), mask):
        assert not o[:, :, 0].any(), name
        np.testing.assert_allclose(o[:, :, 1], v.mean(2), atol=1e-6)


def test_any_strides_and_out():
    do, q, k, v = (a.astype("f") for a in operands(np.random.default_rng(0)))
    odd = q[:, :, ::-1], np.asfortranarray(k), np.broadcast_to(v[:1, :1], v.shape)
    o, *gradients = expected(do, *odd)
    out = np.asfortranarray(np.empty_like(do))
    assert kp.attention(*odd, out=out) is out
    np.testing.assert_allclose(out, o, atol=1e-5)
    outs = tuple(np.empty_like(a) for a in (q, k, v))
    assert kp.attention_backward(do, *odd, out=outs) == outs
    for actual, exact in zip(outs, gradients, strict=True):
        np.testing.assert_allclose(actual, exact, atol=1e-5)
    with pytest.raises(ValueError, match="overlap"):
        kp.attention_backward(do, *odd, out=(outs[0], outs[1], outs[1]))


def test_any_byte_but_zero_is_true():
    _, q, k, v = (a.astype("f") for a in operands(np.random.default_rng(0), keys=5))
    odd = np.array([2, 0, 255, 1, 1], "u1")
    results = [kp.attention(q, k, v, mask).numpy() for mask in (odd.view(bool), odd != 0)]
    np.testing.assert_array_equal(*results)


def test_no_keys_give_zeros():
    q, none = np.ones((1, 2, 3, 4), "f"), np.ones((1, 2, 0, 4), "f")
    assert kp.attention(q, none, none).numpy().tolist() == np.zeros_like(q).tolist()
    assert [a.shape for a in kp.attention_backward(q, q, none, none)] == [
        q.shape,
        *[none.shape] * 2,
    ]


def test_the_workspace_grows_with_the_length_alone():
    q = np.zeros((1, 2, 16384, 64), "f")
    for op, count in [(kp.attention, 3), (kp.attention_backward, 4)]:
        with kp.config.override(num_threads=2):
            assert max(t.workspace for t in kp.explain(op, *[q] * count).trials) < 2**21


@pytest.mark.parametrize(
    ("changes", "error", "message"),
    [
        ({"q": (4, 5, 8)}, ValueError, "q must have 4 dimensions"),
        ({"k": (3, 2, 6, 8)}, ValueError, r"same batch \(dimension 0\), not 2 and 3"),
        ({"k": (2, 2, 6, 9)}, ValueError, r"same size \(dimension 3\), not 8 and 9"),
        ({"v": (2, 2, 7, 8)}, ValueError, r"same length \(dimension 2\), not 6 and 7"),
        ({"v": (2, 1, 6, 8)}, ValueError, r"same heads \(dimension 1\)"),
        ({"q": (2, 3, 5, 8)}, ValueError, "3 heads .* must be a multiple of k's 2"),
        ({"mask": (4, 6)}, ValueError, r"it has 4 for the queries \(dimension 0\)"),
        ({"mask": np.ones(6, int)}, TypeError, "mask must be boolean"),
        ({"mask": np.ones(6)}, TypeError, "q is float32 and mask is float64"),
        ({"q": np.ones((2, 4, 5, 8), bool)}, TypeError, "q must be float32"),
        ({"scale": np.nan}, ValueError, "scale must be finite"),
        ({"causal": "yes"}, TypeError, "causal must be True or False"),
    ],
)
def test_a_wrong_call_names_its_cause(changes, error, message):
    given = {"q": (2, 4, 5, 8), "k": (2, 2, 6, 8), "v": (2, 2, 6, 8)} | changes
    with pytest.raises(error, match=message):
        kp.attention(**{n: np.ones(s, "f") if type(s) is tuple else s for n, s in given.items()})


def numpy_attention(problem, q, k, v, *rest, shifts=True, guards=True):
    *mask, out = rest
    scores = problem.attributes["scale"] * q @ k.swapaxes(2, 3) + sum(mask)
    top = np.maximum(scores.max(3, keepdims=True), np.finfo("f").min if guards else -np.inf)
    weights = np.exp(scores - top * shifts)
    out[...] = weights @ v / np.maximum(weights.sum(3, keepdims=True), 1e-30)


def test_users_kernels_are_held_to_the_rules():
    _, q, k, v = (a.astype("f") for a in operands(np.random.default_rng(0)))
    kinds = {"careful": {}, "overflows": {"shifts": False}, "careless": {"guards": False}}
    added = [
        kp.candidate("attention", name=name)(lambda *a, how=how: numpy_attention(*a, **how))
        for name, how in kinds.items()
    ]
    try:
        with kp.config.override(benchmark_kernel=True, cache="off"):
            trials = kp.explain(kp.attention, q, k, v, np.ones((30, 70), bool)).trials
    finally:
        for candidate in added:
            candidate.remove()
    assert [t.algorithm for t in trials if t.status == "wrong"] == ["overflows", "careless"]
    assert next(t.seconds for t in trials if t.algorithm == "careful")


def test_it_is_raced_in_the_worker_stored_recorded_and_locked(tmp_path):
    do, q, k, v = (a.astype("f") for a in operands(np.random.default_rng(0), queries=11))
    mask, lock = np.ones((2, 1, 1, 70), bool), tmp_path / "lock"

    def both():
        return [
            kp.explain(kp.attention, q, k, v, mask),
            kp.explain(kp.attention_backward, do, q, k, v),
        ]

    with kp.config.override(cache=tmp_path, benchmark_kernel=True, benchmark_with_subprocess=True):
        kp.cache.clear(measurements=True)
        raced = both()
        kp.cache.write_lock(lock)
    assert [why.source for why in raced] == ["benchmark"] * 2
    assert not [
        t for why in raced for t in why.trials if t.status not in ("ok", "pruned", "untried")
    ]
    with kp.config.override(lock_file=lock):
        assert [(w.algorithm, w.source) for w in both()] == [(w.algorithm, "lock") for w in raced]
    with kp.record() as recording:
        kp.attention(q, k, v, mask)
    recording.save(tmp_path / "calls")
    assert json.dumps(raced[0].problem) in (tmp_path / "calls").read_text()


def test_a_growing_cache_is_one_family():
    q, cache = np.ones((1, 4, 1, 16), "f"), np.ones((1, 2, 200, 16), "f")
    with kp.config.override(benchmark_kernel=True, cache="off"):
        kp.cache.clear(measurements=True)
        before = kp.cache.stats().benchmarks
        for length in range(1, 200):
            o = kp.attention(q, cache[:, :, :length], cache[:, :, :length].copy())
            np.testing.assert_allclose(o.numpy(), 1, rtol=1e-5)
    assert kp.cache.stats().benchmarks == before + 1

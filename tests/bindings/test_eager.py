"""The eager operators' values and errors. test_programs.py has their combinations."""

import copy
import pickle
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import kernpick as kp
from tests.support.programs import softmax

LIMITS = {"float64": 1e-12, "float32": 3e-5, "float16": 4e-3, "bfloat16": 3e-2}


def made(shape, dtype, order=None, seed=0):
    values = np.random.default_rng(seed).uniform(-2, 2, shape)
    tensor = kp.tensor(values if order is None else values.transpose(order), dtype)
    return tensor, tensor.numpy().astype(np.float64)


def expect(tensor, expected, dtype):
    assert (tensor.dtype, tensor.shape) == (dtype, np.shape(expected))
    np.testing.assert_allclose(tensor.numpy(), expected, rtol=LIMITS[dtype], atol=LIMITS[dtype])


# oneDNN takes the larger float32 ones.
@pytest.mark.parametrize("shape", [(2, 3, 2, 4), (4, 19, 5, 17)])
@pytest.mark.parametrize("order", [None, (0, 3, 1, 2), (3, 1, 0, 2)])
@pytest.mark.parametrize("dtype", LIMITS)
def test_softmaxes_and_norms(dtype, order, shape):
    t, x = made(shape, dtype, order)
    for axis in range(4):
        expect(kp.softmax(t, axis), softmax(x, axis), dtype)
        expect(kp.log_softmax(t, axis), np.log(softmax(x, axis)), dtype)
    (weight, w), (bias, b) = (made(x.shape[2:], dtype, seed=seed) for seed in (1, 2))
    centred = x - x.mean((2, 3), keepdims=True)
    normal = centred / np.sqrt(x.var((2, 3), keepdims=True) + 1e-5)
    expect(kp.layer_norm(t, x.shape[2:], weight, bias), normal * w + b, dtype)

    (weight, w), (bias, b) = (made((1, x.shape[1], 1, 1), dtype, seed=seed) for seed in (1, 2))
    running = [kp.tensor(np.ones(x.shape[1]), "float64") for _ in range(2)]
    mean, variance = x.mean((0, 2, 3)), x.var((0, 2, 3))
    tracked = 0.75 + 0.25 * mean, 0.75 + 0.25 * x.var((0, 2, 3), ddof=1)
    for training, (m, v) in [(True, (mean, variance)), (False, tracked)]:
        y = kp.batch_norm(t, *running, weight, bias, training, momentum=0.25)
        expect(y, (x - m[:, None, None]) / np.sqrt(v[:, None, None] + 1e-5) * w + b, dtype)
        np.testing.assert_allclose(running, tracked, rtol=1e-5)


@pytest.mark.parametrize("width", [4, 2000])
def test_nans_and_infinities_spread_as_in_pytorch(width):
    x = np.zeros((4, width), np.float32)
    x[0, 1], x[1, 1], x[2, :] = np.nan, -np.inf, -np.inf
    with np.errstate(invalid="ignore"):
        np.testing.assert_allclose(kp.softmax(x), softmax(x, -1), rtol=1e-5)
    np.testing.assert_array_equal(kp.relu(x), np.maximum(x, 0))
    assert np.isnan(kp.layer_norm(x, width).numpy()).all(1).tolist() == [True, True, True, False]


@pytest.mark.parametrize("dtype", ["float32", "float64", "bfloat16"])
def test_losses(dtype):
    t, x = made((4, 3, 2), dtype)
    weight, w = made((3,), dtype, seed=1)
    target = np.array([[0, 2], [1, -100], [2, 2], [0, 1]], np.int32)
    counts = target >= 0
    losses = -np.take_along_axis(np.log(softmax(x, 1)), target[:, None] * counts[:, None], 1)[:, 0]
    expect(kp.cross_entropy(t, target), losses[counts].mean(), dtype)
    expect(kp.cross_entropy(t, target, reduction="none"), losses * counts, dtype)
    weights = np.abs(w)[target * counts] * counts
    total = (losses * weights).sum()
    weight = kp.tensor(np.abs(w), dtype)
    expect(kp.nll_loss(kp.log_softmax(t, 1), target, weight), total / weights.sum(), dtype)
    expect(kp.cross_entropy(t, target, weight, reduction="sum"), total, dtype)
    expect(kp.nll_loss(t[0, :, 0], 2), -x[0, 2, 0], dtype)
    assert np.isnan(kp.nll_loss(t[:1, :, 0], [1], ignore_index=1).item())


def test_dtypes():
    ties = kp.tensor([1 + 2**-8, 1 + 3 * 2**-8, 1 + 2**-8 + 2**-40], "float64")
    assert ties.astype("bfloat16").numpy().tolist() == [1, 1 + 2**-6, 1 + 2**-7]
    assert kp.tensor([2049.0, 2051.0]).astype(np.float16).numpy().tolist() == [2048, 2052]
    assert kp.tensor([-1.9, np.nan, 1e30]).astype("int32").numpy().tolist() == [-1, 0, 2**31 - 1]
    assert kp.tensor([2**62 + 1])[::-1].take([0]).item() == 2**62 + 1
    half, brain = kp.tensor([1], "float16"), kp.tensor([1], "bfloat16")
    assert [
        t.dtype for t in (half * 2.5, half + brain, np.ones(1) - half, np.float64(2) * half)
    ] == ["float16", "float32", "float64", "float16"]
    assert kp.tensor(np.ones(70000), "bfloat16").mean().item() == 1


def test_empty_tensors():
    none = kp.tensor(np.zeros((0, 3)))
    assert none.sum(0).numpy().tolist() == [0, 0, 0]
    assert np.isnan(none.mean().item())
    assert (kp.softmax(none + 1).shape, none.T[[]].shape, none.reshape(-1, 6).shape) == (
        (0, 3),
        (0, 0),
        (0, 6),
    )


def test_an_export_aliases_that_tensor_alone():
    t = kp.tensor(np.arange(4.0))
    earlier = t[:2]
    alias = np.from_dlpack(t)
    later, copied = t[:2], copy.copy(t)
    with kp.config.override(disable_memory_forwarding=True):
        t += 10
    assert alias.tolist() == [10, 11, 12, 13]
    t[1:] = alias[:-1]
    assert t.numpy().tolist() == [10, 10, 11, 12]
    assert [float(other[1]) for other in (earlier, later, copied)] == [1, 1, 1]
    assert kp.shares_memory(t, alias)
    assert np.from_dlpack(kp.tensor([1.0, 2.0])[::-1]).strides == (4,)


def test_out_changes_no_other_tensor():
    a, out = kp.tensor(np.eye(2)), kp.tensor(np.zeros((2, 2)))
    earlier = out.T
    assert kp.matmul(a, a, out=out) is out
    assert (out.sum().item(), earlier.sum().item()) == (2, 0)


def test_a_constant_never_changes():
    w = kp.constant(np.ones((2, 2)))
    view = w.T
    view += 1
    with pytest.raises(ValueError, match="constant"):
        w += 1
    with pytest.raises(ValueError, match="constant"):
        w[0] = 1
    assert (w.sum().item(), view.sum().item()) == (4, 8)


@pytest.mark.parametrize(
    ("code", "error", "message"),
    [
        ("t[2]", IndexError, "index 2 is out of range for axis 0 of size 2"),
        ("t[0, 0, 0]", IndexError, "too many"),
        ("t[..., ...]", IndexError, "one ellipsis"),
        ("t[::0]", ValueError, "step"),
        ("t[0.5]", TypeError, "an index is an integer"),
        ("t[0, [1]]", TypeError, "only alone"),
        ("t[t]", TypeError, "indices must be int32 or int64, not float32"),
        ("t[np.ones(2, bool)]", TypeError, "indices must be int32 or int64, not bool"),
        ("t.reshape(4, -1)", ValueError, r"6 elements, which do not fit \(4, -1\)"),
        ("t.reshape(-1, -1)", ValueError, "do not fit"),
        ("t.transpose(0, 0)", ValueError, "twice"),
        ("t.transpose(0)", ValueError, "each dimension"),
        ("t.broadcast_to((3, 3))", ValueError, "does not broadcast"),
        ("t.broadcast_to((2**60, 2, 3))", ValueError, "too large"),
        ("t.sum(2)", ValueError, r"sum: axis 2 is out of range for shape \(2, 3\)"),
        ("t + t.T", ValueError, "do not broadcast"),
        ("t + 'a'", TypeError, "b must be an array"),
        ("t.__iadd__(t[None])", ValueError, "does not broadcast"),
        ("t.astype('int32') * 2", TypeError, "not int32; see astype"),
        ("t.astype('complex')", ValueError, 'not "complex"'),
        ("t.item()", ValueError, "one element"),
        ("kp.tensor(t, format='nhwc')", ValueError, "four dimensions"),
        ("kp.tensor(t, format='chwn')", ValueError, "format must be"),
        ("kp.layer_norm(t, 2)", ValueError, "last dimensions"),
        ("kp.batch_norm(t, None, None)", ValueError, "unless training"),
        ("kp.batch_norm(t[:1], None, None, training=True)", ValueError, "more than one value"),
        ("kp.nll_loss(t, [0])", ValueError, r"target must have shape \(2,\)"),
        ("kp.nll_loss(t, [0, 0], reduction='max')", ValueError, "reduction must be"),
    ],
)
def test_bad_input_is_an_error_of_the_call(code, error, message):
    t = kp.tensor(np.ones((2, 3), np.float32))
    with pytest.raises(error, match=message):
        eval(code)
    kp.sync()
    assert t.sum().item() == 6


def test_an_async_error_has_its_line_and_cause():
    scores = kp.tensor(np.ones((9000, 3)))
    loss, line = kp.cross_entropy(scores, kp.tensor([3] * 9000)), sys._getframe().f_lineno
    for read in [loss.item, (loss + 1).numpy, lambda: np.from_dlpack(loss)]:
        with pytest.raises(
            kp.AsyncError, match=rf"cross_entropy of .*test_eager.py:{line},"
        ) as caught:
            read()
        assert isinstance(caught.value.__cause__, IndexError)
        assert "target 3 is out of range for 3 classes" in str(caught.value.__cause__)
    too_much = kp.tensor([1.0]).broadcast_to(2**47) + 1
    with pytest.raises(kp.AsyncError, match="out of memory"):
        kp.sync()
    assert too_much.shape == (2**47,)


def test_a_warning_of_queued_work_reaches_the_caller(tmp_path):
    (tmp_path / "file").touch()
    a = kp.tensor(np.ones((130, 130), np.float32))
    with (
        kp.config.override(benchmark_kernel=True, cache=tmp_path / "file/cache"),
        pytest.warns(kp.KernpickWarning, match="memory only"),
    ):
        (a @ a).numpy()


def test_means_and_running_statistics_are_exact_where_they_can_be():
    assert [kp.mean(np.ones(count)).item() for count in (49, 98, 103)] == [1, 1, 1]
    assert not kp.layer_norm(np.full((1, 49), 1e15), 49).numpy().any()
    variance = kp.tensor([1.0])
    kp.batch_norm(kp.tensor([[-1e-5], [1e-5]]), None, variance, training=True, momentum=1)
    assert variance.item() == pytest.approx(2e-10, rel=1e-5, abs=0)


def test_pythons_and_numpys_protocols():
    t = kp.tensor([[0.0, 1.0], [2.0, 3.0]])
    array = same = np.ones((2, 2))
    array += t
    assert (array is same, same.sum()) == (True, 10)
    assert (t[0, 0] == 0, t[0, 1] != 1, 3.0 in t[1], (t > 1).sum()) == (True, False, True, 2)
    assert (np.sum(t).item(), np.mean(t, dtype="float64").dtype, np.exp(t)[0, 0]) == (
        6,
        "float64",
        1,
    )
    assert (int(t[1, 1]), f"{t[1, 0]:.1f}", {t: 1}[t]) == (3, "2.0", 1)
    alias = np.from_dlpack(t)
    t @= 2 * np.eye(2, dtype=np.float32)
    assert alias.sum() == 12
    with pytest.raises(TypeError):
        np.negative(alias, out=t)


def test_a_copy_or_a_pickle_keeps_the_tag():
    image = kp.tensor(np.arange(24).reshape(1, 2, 3, 4), "bfloat16", format="nhwc")
    with kp.config.override(auto_format_convert=True):
        for other in [kp.tensor(image), pickle.loads(pickle.dumps(image))]:
            assert (other.format, other.dtype) == ("nhwc", "bfloat16")
            np.testing.assert_array_equal(other.numpy(), image.numpy())


def test_assignments():
    whole = kp.tensor([0, 0])
    whole[0] = 2**53 + 1
    assert whole[0].item() == 2**53 + 1
    t = kp.tensor(np.arange(6.0).reshape(3, 2))
    row = t[0]
    t[:2] = row
    assert not kp.shares_memory(t, row)
    t[0] = (8, 9)
    assert (row.numpy().tolist(), t.numpy().tolist()) == ([0, 1], [[8, 9], [0, 1], [4, 5]])


def test_threads_that_export_at_once_get_one_alias():
    with ThreadPoolExecutor(2) as pool:
        for _ in range(10):
            shared = kp.tensor(np.zeros(2**20))
            assert np.shares_memory(*pool.map(np.from_dlpack, [shared.copy()] * 2))

import sys

import numpy as np
import pytest

import kernpick as kp

needs_dlpack_1 = pytest.mark.skipif(
    np.__version__.startswith("1."), reason="NumPy 1 speaks a DLPack without flags or copies"
)


class Foreign:
    """Another library's array, which speaks only DLPack."""

    def __init__(self, array):
        self.array = array

    def __dlpack__(self, **options):
        return self.array.__dlpack__(**options)


class Legacy(Foreign):
    def __dlpack__(self):
        return self.array.__dlpack__()


@pytest.mark.parametrize("library", [Foreign, Legacy])
def test_any_dlpack_producer_is_read_written_and_released(library):
    a, out = np.arange(6.0).reshape(2, 3)[:, ::-1], np.zeros((2, 2))
    references = sys.getrefcount(a)
    kp.matmul(library(a), library(kp.tensor(a.T)), out=library(out))
    assert (out == a @ a.T).all()
    with pytest.raises(TypeError, match="must be float32"):
        kp.matmul(library(a), library(np.arange(3)))
    assert sys.getrefcount(a) == references


@needs_dlpack_1
def test_a_read_only_producer_is_not_written():
    with pytest.raises(ValueError, match="writable"):
        kp.matmul(np.eye(2), np.eye(2), out=Foreign(np.frombuffer(bytes(32)).reshape(2, 2)))


def test_numpy_arrays_that_dlpack_cannot_describe():
    records = np.zeros(3, [("flag", "u1"), ("value", "f4")])
    records["value"] = [1, 2, 3]
    assert kp.matmul(records["value"], np.array([1, 10, 100], ">f4")).numpy() == 321


@needs_dlpack_1
def test_numpy_copies_and_dlpack_aliases():
    tensor = kp.tensor([[1.0, 2]])
    assert (tensor.shape, tensor.dtype, tensor.device) == ((1, 2), "float32", "cpu")
    tensor.numpy()[0, 0] = 7
    np.from_dlpack(tensor, copy=True)[0, 0] = 8
    alias = np.from_dlpack(tensor)
    alias[0, 1] = 9
    assert np.asarray(tensor).tolist() == [[1, 9]]
    del tensor
    assert alias.tolist() == [[1, 9]]


@needs_dlpack_1
def test_a_constant_cannot_be_changed():
    source = np.ones(2)
    constant = kp.constant(source)
    source[0] = 5
    np.from_dlpack(constant)[1] = 5
    assert constant.numpy().tolist() == [1, 1]
    with pytest.raises(BufferError):
        np.from_dlpack(constant, copy=False)


@pytest.mark.parametrize("step", [1, -1], ids=["vector", "scalar"])
@np.errstate(all="ignore")
def test_casts_round_to_nearest_even(step):
    halves = np.arange(2**16, dtype=np.uint16).view(np.float16)[::step]
    np.testing.assert_array_equal(kp.tensor(halves, np.float32).numpy(), halves.astype(np.float32))
    # Around every tie of both 16-bit types.
    bits = (np.arange(2**20, dtype=np.uint32) << 12)[:, None] + np.array([0, 1, 0xFFF], np.uint32)
    floats = bits.ravel().view(np.float32)[::step]
    np.testing.assert_array_equal(kp.tensor(floats, "float16").numpy(), floats.astype(np.float16))
    rounded = ((bits + 0x7FFF + (bits >> 16 & 1)) & 0xFFFF0000).ravel().view(np.float32)[::step]
    expected = np.where(np.isnan(floats), np.nan, rounded)
    np.testing.assert_array_equal(kp.tensor(floats, "bfloat16").numpy(), expected)


@np.errstate(all="ignore")
def test_float64_is_rounded_once():
    edges = [1e-300, 1e-40, 2**-25, 1e5, 1e39, 1e300, np.inf, np.nan]
    doubles = np.array([1 + 2**-11 + 2**-40, 1 + 2**-11, *edges, *np.negative(edges)])
    np.testing.assert_array_equal(kp.tensor(doubles, "float16").numpy(), doubles.astype(np.float16))
    doubles = np.array([1 + 2**-8 + 2**-40, 1 + 2**-8, 1e-300, -1e300, np.nan])
    expected = [1 + 2**-7, 1, 0, -np.inf, np.nan]
    np.testing.assert_array_equal(kp.tensor(doubles, "bfloat16").numpy(), expected)


def test_tensor_takes_scalars_and_integers_with_a_dtype():
    assert kp.tensor(np.float16(2)).dtype == "float16"
    assert kp.tensor(np.arange(3), dtype=float).numpy().tolist() == [0, 1, 2]


def test_bad_input_names_its_cause():
    for data in [[1.0, None], ["1"], [True, False]]:
        with pytest.raises(TypeError, match="data must be float32"):
            kp.tensor(data)
    with pytest.raises(ValueError, match='not "int8"'):
        kp.tensor([1], "int8")
    with pytest.raises(ValueError, match='"tpu"'):
        kp.tensor([1], device="tpu")

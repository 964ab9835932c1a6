"""The stand-in driver, and two kinds of array library on top of it."""

import contextlib
import ctypes
from ctypes import POINTER, Structure, byref, c_int, c_int64, c_size_t, c_uint8, c_uint64, c_void_p
from pathlib import Path

import numpy as np

FOLDER = Path("tests/ops/cuda/standin").absolute()
# Loaded first, as PyTorch would have, so these are the copies that kernpick must take.
cu = ctypes.CDLL(FOLDER / "libcuda.so.1")
ctypes.CDLL(FOLDER / "libcudnn.so.9")
ctypes.CDLL(FOLDER / "libcublasLt.so.13")
cu.standin_take_violations.restype = ctypes.c_char_p


def made_by(function, *arguments):
    handle = c_void_p()
    assert function(byref(handle), *arguments) == 0
    return handle


cu.cuInit(0)
cu.cuCtxPushCurrent_v2(made_by(cu.cuDevicePrimaryCtxRetain, 0))


def new_stream():
    return made_by(cu.cuStreamCreate, 1).value


def order(first, then):
    event = made_by(cu.cuEventCreate, 2)
    assert cu.cuEventRecord(event, c_void_p(first)) == 0
    assert cu.cuStreamWaitEvent(c_void_p(then), event, 0) == 0
    cu.cuEventDestroy_v2(event)


@contextlib.contextmanager
def captured(stream):
    """Gives a function that launches the graph, once the capture has ended."""
    graph = c_void_p()
    assert cu.cuStreamBeginCapture_v2(c_void_p(stream), 0) == 0
    try:
        yield lambda: cu.cuGraphLaunch(
            made_by(cu.cuGraphInstantiateWithFlags, graph, 0), c_void_p(stream)
        )
    finally:
        assert cu.cuStreamEndCapture(c_void_p(stream), byref(graph)) == 0


def download(address, shape, stream):
    values = np.empty(shape, np.float32)
    size, stream = c_size_t(values.nbytes), c_void_p(stream)
    cu.cuMemcpyDtoHAsync_v2(c_void_p(values.ctypes.data), c_uint64(address), size, stream)
    assert cu.cuStreamSynchronize(stream) == 0
    return values


Deleter = ctypes.CFUNCTYPE(None, c_void_p)


class Managed(Structure):
    """DLManagedTensorVersioned."""

    _fields_ = (
        ("version", c_int * 2),
        ("context", c_void_p),
        ("deleter", Deleter),
        ("flags", c_uint64),
        ("data", c_uint64),
        ("device", c_int * 2),
        ("ndim", c_int),
        ("dtype", c_uint8 * 4),
        ("shape", POINTER(c_int64)),
        ("strides", c_void_p),
        ("byte_offset", c_uint64),
    )


def capsule(address, name):
    make = ctypes.PYFUNCTYPE(ctypes.py_object, c_void_p, ctypes.c_char_p, c_void_p)
    return make(("PyCapsule_New", ctypes.pythonapi))(address, name, None)


def opened(exported):
    read = ctypes.PYFUNCTYPE(c_void_p, ctypes.py_object, ctypes.c_char_p)
    address = read(("PyCapsule_GetPointer", ctypes.pythonapi))(exported, b"dltensor_versioned")
    return Managed.from_address(address)


class Array:
    """Written on a stream of its own, and not waited for. Like CuPy's, it only has __dlpack__."""

    everlasting = []  # noqa: RUF012

    def __init__(self, values, stream):
        self.values = np.array(values, np.float32)
        self.stream, self.loans, self.asked_for = stream, 0, []
        self.address = made_by(cu.cuMemAlloc_v2, c_size_t(self.values.nbytes)).value
        self.sources = []
        self.write(values)
        self.managed = Managed(
            version=(1, 0),
            deleter=Deleter(self._take_back),
            data=self.address - 64,
            byte_offset=64,
            device=(2, 0),
            ndim=self.values.ndim,
            dtype=(2, 32, 1, 0),
            shape=(c_int64 * self.values.ndim)(*self.values.shape),
        )
        self.everlasting.append(self)

    def _take_back(self, _):
        self.loans -= 1

    def lend(self):
        self.loans += 1
        return ctypes.addressof(self.managed)

    def write(self, values):
        self.sources.append(source := np.array(values, np.float32))
        host, size = c_void_p(source.ctypes.data), c_size_t(source.nbytes)
        cu.cuMemcpyHtoDAsync_v2(c_uint64(self.address), host, size, c_void_p(self.stream))

    def read(self):
        return download(self.address, self.values.shape, self.stream)

    def __dlpack_device__(self):
        return (2, 0)

    def __dlpack__(self, *, stream, max_version=None):
        assert stream != 0
        self.asked_for.append(stream)
        order(self.stream, stream)
        return capsule(self.lend(), b"dltensor_versioned")


@ctypes.PYFUNCTYPE(c_int, ctypes.py_object, POINTER(c_void_p))
def _export(array, managed):
    managed[0] = array.lend()
    return 0


@ctypes.PYFUNCTYPE(c_int, ctypes.py_object, c_void_p)
def _view(array, tensor):
    start = Managed.data.offset
    ctypes.memmove(tensor, ctypes.addressof(array.managed) + start, ctypes.sizeof(Managed) - start)
    return 0


@ctypes.PYFUNCTYPE(c_int, c_int, c_int, POINTER(c_void_p))
def _current_stream(_type, _device, stream):
    stream[0] = TellingArray.current_stream
    return 0


_TABLE_NAME = b"dlpack_exchange_api"  # A capsule does not keep its name alive.
# DLPackExchangeAPI: version 1.0, no earlier table, then its five functions.
_TABLE = (c_void_p * 7)(
    1,
    None,
    None,
    ctypes.cast(_export, c_void_p),
    None,
    ctypes.cast(_view, c_void_p),
    ctypes.cast(_current_stream, c_void_p),
)


class TellingArray(Array):
    """Like PyTorch's, it tells its library's current stream, and orders nothing itself."""

    current_stream = None
    __dlpack_c_exchange_api__ = capsule(ctypes.addressof(_TABLE), _TABLE_NAME)

"""Loads a model without its weights.

onnx.load would hold them twice, and shape inference twice more. So they are dropped as the file is
read, which takes the outline of protobuf's wire format: fields with a key and perhaps a length.
"""

import contextlib
import io
import math
import os
from typing import Any

import onnx
from google.protobuf.message import DecodeError

from ..text import LARGEST_FILE
from ..workload import WorkloadError

# A tensor may hold sizes, and so is kept, up to this many elements.
MOST_VALUES = 256
_LARGEST_KEPT = 8 * MOST_VALUES + 1024
_LARGEST_GRAPH = 256 << 20
_CHUNK = 1 << 20
_VARINT, _FIXED_64, _SIZED, _FIXED_32 = 0, 1, 2, 5
_TENSOR = onnx.TensorProto.DESCRIPTOR
_VALUE_FIELDS = {
    _TENSOR.fields_by_name[f"{kind}_data"].number
    for kind in ["raw", "float", "double", "int32", "int64", "uint64", "string"]
}
_ELSEWHERE = onnx.TensorProto(data_location=onnx.TensorProto.EXTERNAL).SerializeToString()


def load(path: str, file: io.BufferedReader) -> onnx.ModelProto:
    if file.peek().startswith(b"version https://git-lfs"):
        raise WorkloadError(f"{path} only points to an ONNX model; fetch that with `git lfs pull`")
    try:
        model = onnx.ModelProto.FromString(_Stream(path, file).message(onnx.ModelProto.DESCRIPTOR))
        if not model.HasField("graph") or not model.opset_import:
            raise DecodeError("it lacks its graph or its operators' versions")
    except (DecodeError, RecursionError) as error:
        raise WorkloadError(f"{path} is damaged, or is no ONNX model: {error!s:.300}") from None
    return model


def value_of(tensor: onnx.TensorProto, path: str) -> onnx.TensorProto | None:
    """Of a small tensor, if that is in the model, or in a file of external data that is present."""
    if math.prod(tensor.dims) > MOST_VALUES:
        return None
    if tensor.data_location == tensor.EXTERNAL:
        # Without a length, all of that file would be read.
        with contextlib.suppress(OSError, ValueError, RuntimeError, onnx.checker.ValidationError):
            if (
                0
                < (onnx.external_data_helper.ExternalDataInfo(tensor).length or 0)
                <= _LARGEST_KEPT
            ):
                folder = os.path.dirname(path)
                onnx.external_data_helper.load_external_data_for_tensor(tensor, folder)
    if tensor.data_location == tensor.EXTERNAL:
        return None
    try:
        onnx.numpy_helper.to_array(tensor)
    except (ValueError, TypeError, KeyError):
        raise WorkloadError(
            f"{path} is damaged: the values of {tensor.name!r:.100} do not fit its type"
        ) from None
    return tensor


class _Stream:
    def __init__(self, path: str, file: io.BufferedReader) -> None:
        self._path, self._file = path, file
        self._position = 0
        self._kept = 0

    def message(self, descriptor: Any, end: int | None = None) -> bytes:
        """The message that ends at `end`, or with the file, less its large tensors' values."""
        kept = bytearray()
        has_lost_values = False
        while self._position < end if end is not None else self._file.peek(1):
            key = self._varint()
            if descriptor is _TENSOR and key >> 3 in _VALUE_FIELDS and key & 7 == _SIZED:
                size = self._length()
                if size > _LARGEST_KEPT:
                    self._skip(size)
                    has_lost_values = True
                else:
                    kept += _encoded(key) + _encoded(size) + self._keep(size)
            else:
                kept += _encoded(key) + self._value(key, descriptor)
        if end is not None and self._position != end:
            raise DecodeError(f"a field overruns its message, at byte {end}")
        return bytes(kept + _ELSEWHERE * has_lost_values)

    def _value(self, key: int, descriptor: Any) -> bytes:
        number, kind = key >> 3, key & 7
        if number == 0 or kind not in (_VARINT, _FIXED_64, _SIZED, _FIXED_32):
            raise DecodeError(f"no field starts at byte {self._position - 1}")
        if kind == _VARINT:
            return _encoded(self._varint())
        if kind != _SIZED:
            return self._keep(8 if kind == _FIXED_64 else 4)
        size = self._length()
        field = descriptor.fields_by_number.get(number)
        if size > _LARGEST_KEPT and field is not None and field.message_type is not None:
            value = self.message(field.message_type, self._position + size)
        else:
            value = self._keep(size)
        return _encoded(len(value)) + value

    def _length(self) -> int:
        size = self._varint()
        if self._position + size > LARGEST_FILE:
            raise DecodeError(f"a field ends past {LARGEST_FILE >> 30} GiB, protobuf's limit")
        return size

    def _varint(self) -> int:
        number = 0
        for shift in range(0, 70, 7):
            (byte,) = self._keep(1)
            number |= (byte & 0x7F) << shift
            if byte < 0x80:
                return number
        raise DecodeError(f"a number has no end, at byte {self._position}")

    def _keep(self, size: int) -> bytes:
        self._kept += size
        if self._kept > _LARGEST_GRAPH:
            limit = f"{_LARGEST_GRAPH >> 20} MiB for an ONNX model without its weights"
            raise WorkloadError(f"{self._path} is over the limit of {limit}")
        return self._read(size)

    def _skip(self, size: int) -> None:
        for start in range(0, size, _CHUNK):
            self._read(min(_CHUNK, size - start))

    def _read(self, size: int) -> bytes:
        data = self._file.read(size)
        self._position += len(data)
        if len(data) < size:
            raise DecodeError(f"it is cut short, after {self._position} bytes")
        return data


def _encoded(number: int) -> bytes:
    groups = [number >> shift & 0x7F for shift in range(0, max(number.bit_length(), 1), 7)]
    return bytes([group | 0x80 for group in groups[:-1]] + groups[-1:])

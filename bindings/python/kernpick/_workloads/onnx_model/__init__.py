"""ONNX models. They need the onnx package, which is imported only for one."""

import importlib.util
import io

from ..workload import Workload, WorkloadError
from .inputs import Dimensions

__all__ = ["Dimensions", "is_model", "read"]

# The key of ir_version, a model's first field. No text starts with it.
_FIRST_BYTE = b"\x08"


def is_model(path: str, file: io.BufferedReader) -> bool:
    return file.peek(1).startswith(_FIRST_BYTE) or path.lower().endswith(".onnx")


def read(path: str, file: io.BufferedReader, dimensions: Dimensions) -> Workload:
    if importlib.util.find_spec("onnx") is None:
        raise WorkloadError(f"{path} is an ONNX model; to read one, run `pip install onnx`")
    from . import graph, protobuf

    return graph.read(path, protobuf.load(path, file), dimensions)

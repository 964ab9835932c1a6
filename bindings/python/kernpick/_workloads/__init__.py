"""Workloads: the layers of a built-in network or of a user's file; or a recording."""

import difflib
from pathlib import Path

from kernpick._recording import Counts
from kernpick._recording import file as recording_file

from . import formats, layers, onnx_model, text
from .layers import Layer
from .onnx_model import Dimensions
from .workload import Workload, WorkloadError

__all__ = [
    "Dimensions",
    "Layer",
    "Workload",
    "WorkloadError",
    "built_in",
    "load",
    "load_recording",
    "read",
]


def built_in() -> dict[str, list[Layer]]:
    networks: dict[str, list[Layer]] = {}
    for name in ["conv.csv", "matmul.csv", "attention.csv"]:
        for layer in _rows(name, Path(__file__).with_name(name).read_text("utf-8")):
            networks.setdefault(layer.network, []).append(layer)
    return networks


def load(source: str) -> list[Layer]:
    """The rows of a built-in network or of a table, for benchmarks that also run a peer."""
    if rows := built_in().get(source):
        return rows
    with text.opened(source) as file:
        return _rows(source, file.whole())


def _rows(path: str, table: str) -> list[Layer]:
    remarks = Workload()
    rows = layers.parse(path, table, remarks.doubt)
    remarks.warn()
    return rows


def load_recording(path: str) -> Counts:
    with text.opened(path) as file:
        return recording_file.parse(path, file.whole())


def read(source: str, dimensions: Dimensions | None = None) -> Workload | Counts:
    """A built-in name wins over a file of that name, which ./NAME still reaches."""
    networks = built_in()
    name = source.strip().lower().replace("-", "").replace("_", "")
    for known, rows in networks.items():
        if known.replace("_", "") == name:
            return layers.built_in_workload(rows)
    try:
        with text.opened_as_bytes(source) as (path, file):
            if onnx_model.is_model(path, file):
                return onnx_model.read(path, file, dimensions or Dimensions())
            return formats.read(text.decoded(path, file))
    except text.MissingFileError:
        nearest = difflib.get_close_matches(source.lower(), networks, n=1, cutoff=0.75)
        hint = f"did you mean {nearest[0]}?" if nearest else f"those are {', '.join(networks)}"
        raise WorkloadError(
            f"{source!r} is neither a file nor a built-in network; {hint}"
        ) from None

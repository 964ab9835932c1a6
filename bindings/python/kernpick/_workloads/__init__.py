"""Workloads: the layers of a built-in network, or of a CSV file; or a recording."""

import difflib
from pathlib import Path

from kernpick._recording import Counts
from kernpick._recording import file as recording_file

from .layers import Layer, parse_layers, read_layers
from .table import LARGEST_FILE, WorkloadError, read_text

__all__ = [
    "LARGEST_FILE",
    "Layer",
    "WorkloadError",
    "built_in",
    "load",
    "load_any",
    "load_recording",
]


def built_in() -> dict[str, list[Layer]]:
    networks: dict[str, list[Layer]] = {}
    for name in ["conv.csv", "matmul.csv"]:
        for layer in read_layers(Path(__file__).with_name(name)):
            networks.setdefault(layer.network, []).append(layer)
    return networks


def load(workload: str) -> list[Layer]:
    layers = load_any(workload)
    if not isinstance(layers, list):
        raise WorkloadError(f"{workload} is a recording, and not a table of layers")
    return layers


def load_recording(path: str) -> Counts:
    try:
        return recording_file.parse(path, read_text(Path(path)))
    except OSError as error:
        raise WorkloadError(f"cannot read {path}: {error.strerror}") from None


def load_any(workload: str) -> list[Layer] | Counts:
    """A built-in name wins over a file of that name, which ./NAME still reaches."""
    networks = built_in()
    name = workload.strip().lower().replace("-", "").replace("_", "")
    for known, layers in networks.items():
        if known.replace("_", "") == name:
            return layers
    try:
        text = read_text(Path(workload))
    except FileNotFoundError:
        nearest = difflib.get_close_matches(workload.lower(), networks, n=1, cutoff=0.75)
        hint = f"did you mean {nearest[0]}?" if nearest else f"those are {', '.join(networks)}"
        raise WorkloadError(
            f"{workload!r} is neither a file nor a built-in network; {hint}"
        ) from None
    except OSError as error:
        raise WorkloadError(f"cannot read {workload}: {error.strerror}") from None
    if recording_file.is_recording(text):
        return recording_file.parse(workload, text)
    return parse_layers(Path(workload), text)

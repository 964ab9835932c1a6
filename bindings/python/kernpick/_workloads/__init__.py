"""Workloads: the layers of a built-in network, or of a CSV file."""

import difflib
from pathlib import Path

from .layers import Layer, read_layers
from .table import WorkloadError

__all__ = ["Layer", "WorkloadError", "built_in", "load"]


def built_in() -> dict[str, list[Layer]]:
    networks: dict[str, list[Layer]] = {}
    for name in ["conv.csv", "matmul.csv"]:
        for layer in read_layers(Path(__file__).with_name(name)):
            networks.setdefault(layer.network, []).append(layer)
    return networks


def load(workload: str) -> list[Layer]:
    """A built-in name wins over a file of that name, which ./NAME still reaches."""
    networks = built_in()
    name = workload.strip().lower().replace("-", "").replace("_", "")
    for known, layers in networks.items():
        if known.replace("_", "") == name:
            return layers
    try:
        return read_layers(Path(workload))
    except FileNotFoundError:
        nearest = difflib.get_close_matches(workload.lower(), networks, n=1, cutoff=0.75)
        hint = f"did you mean {nearest[0]}?" if nearest else f"those are {', '.join(networks)}"
        raise WorkloadError(
            f"{workload!r} is neither a file nor a built-in network; {hint}"
        ) from None
    except OSError as error:
        raise WorkloadError(f"cannot read {workload}: {error.strerror}") from None

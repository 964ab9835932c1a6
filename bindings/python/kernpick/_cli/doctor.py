"""Report what kernpick found on this machine, and check that it works."""

import argparse
import os
import platform
import re
import tempfile
from pathlib import Path

import numpy as np

import kernpick as kp
from kernpick import _core

from . import terminal


def run(arguments: argparse.Namespace) -> int:
    faults = [fault for fault in [_check_operators(), _check_store()] if fault]
    cpu = _core.describe_cpu()
    runtimes = _openmp_runtimes()
    if len(runtimes) > 1:
        faults.append("two OpenMP runtimes are loaded, which slows every operator")
    if arguments.json:
        terminal.print_json(
            {
                "version": kp.__version__,
                "python": platform.python_version(),
                "devices": kp.devices(),
                "cpu": cpu,
                "openmp": runtimes,
                "cache": kp.config.cache,
                "faults": faults,
            }
        )
        return 1 if faults else 0
    facts = {
        "kernpick": f"{kp.__version__} on Python {platform.python_version()}",
        "devices": ", ".join(kp.devices()),
        "cpu": cpu["model"],
        "vector kernels": cpu["vectors"],
        "native bfloat16": "yes" if cpu["native_bfloat16"] else "no",
        "oneDNN": cpu["onednn"],
        "threads": cpu["threads"],
        "OpenMP": ", ".join(runtimes) or "unknown",
        "cache": kp.config.cache,
    }
    for name, fact in facts.items():
        print(f"{name:16} {fact}")
    print("\n" + ("\n".join(f"FAULT: {fault}" for fault in faults) or "No faults found."))
    return 1 if faults else 0


def _check_operators() -> str | None:
    random = np.random.default_rng(0)
    x = random.standard_normal((1, 16, 12, 12))
    w = random.standard_normal((16, 16, 3, 3))
    patches = np.lib.stride_tricks.sliding_window_view(x, (3, 3), axis=(2, 3))
    cases = {
        "conv": (x, w, np.einsum("nchwij,kcij->nkhw", patches, w)),
        "matmul": (x[0, 0], x[0, 1], x[0, 0] @ x[0, 1]),
    }
    for op, (first, second, expected) in cases.items():
        try:
            with kp.config.override(allow_tf32=False, benchmark_kernel=False):
                result = getattr(kp, op)(first.astype(np.float32), second.astype(np.float32))
        except kp.Error as error:
            return str(error)
        error_size = np.linalg.norm(result.numpy() - expected) / np.linalg.norm(expected)
        if not error_size < 2e-5:
            return f"{op} differs from NumPy by {error_size:.1e}"
    return None


def _check_store() -> str | None:
    if kp.config.cache == "off":
        return None
    folder = Path(kp.config.cache).absolute()
    nearest = next(path for path in [folder, *folder.parents] if os.path.lexists(path))
    try:
        tempfile.TemporaryFile(dir=nearest).close()
    except OSError as error:
        return f"measurements cannot be stored in {folder}: {error.strerror}"
    return None


def _openmp_runtimes() -> list[str]:
    try:
        mapped = Path("/proc/self/maps").read_text(errors="replace")
    except OSError:
        return []
    return sorted(set(re.findall(r"/.*/lib[gi]?omp[^/\n]*$", mapped, re.MULTILINE)))

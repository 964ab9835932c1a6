"""Report what kernpick found on this machine, and check that it works."""

import argparse
import os
import platform
import re
import tempfile
from dataclasses import asdict
from pathlib import Path

import numpy as np

import kernpick as kp
from kernpick import _core, _self_test

from . import device_flag, terminal


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--self-test",
        action="store_true",
        help="also try every candidate of a few dozen problems, each option, and the store",
    )
    device_flag.add_to(parser)


def run(arguments: argparse.Namespace) -> int:
    device = device_flag.value(arguments)
    cuda = _core.describe_cuda()
    faults = [library["error"] for library in cuda["libraries"].values() if library["faulty"]]
    checks = [*map(_check_operators, dict.fromkeys(["cpu", device])), _check_store()]
    faults += [fault for fault in checks if fault and not any(known in fault for known in faults)]
    cpu = _core.describe_cpu()
    runtimes = _openmp_runtimes()
    if len(runtimes) > 1:
        faults.append("two OpenMP runtimes are loaded, which slows every operator")
    outcomes = _run_self_test(device, quiet=arguments.json) if arguments.self_test else []
    faults += [f"{o.name}: {o.detail}" for o in outcomes if o.status == "failed"]
    if arguments.json:
        terminal.print_json(
            {
                "version": kp.__version__,
                "python": platform.python_version(),
                "devices": kp.devices(),
                "cpu": cpu,
                "cuda": cuda,
                "openmp": runtimes,
                "cache": str(_core.describe_cache()),
                "self_test": [asdict(outcome) for outcome in outcomes],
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
        "cache": str(_core.describe_cache()),
    }
    for name, library in cuda["libraries"].items():
        facts[f"NVIDIA {name}"] = library["error"] or f"{library['version']}, {library['path']}"
    for name, gpu in cuda["gpus"].items():
        facts[name] = f"{gpu['model']}, sm_{gpu['capability']}, {gpu['memory'] / 2**30:.1f} GiB"
    for name, fact in facts.items():
        print(f"{name:16} {fact}")
    print("\n" + ("\n".join(f"FAULT: {fault}" for fault in faults) or "No faults found."))
    return 1 if faults else 0


def _run_self_test(device: str, quiet: bool) -> list[_self_test.Outcome]:
    outcomes = []
    for outcome in _self_test.run(device):
        outcomes.append(outcome)
        if not quiet:
            print(f"{outcome.status:8} {outcome.name}: {outcome.detail}", flush=True)
    if not quiet:
        print()
    return outcomes


def _check_operators(device: str) -> str | None:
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
                operands = (kp.tensor(array, "float32", device) for array in (first, second))
                result = getattr(kp, op)(*operands).numpy()
        except kp.Error as error:
            return str(error)
        error_size = np.linalg.norm(result - expected) / np.linalg.norm(expected)
        if not error_size < 2e-5:
            return f"{op} on {device} differs from NumPy by {error_size:.1e}"
    return None


def _check_store() -> str | None:
    if kp.config.cache == "off":
        return None
    if isinstance(server := _core.describe_cache(), _core.RedisUrl):
        try:
            server.check()
        except kp.Error as error:
            return str(error)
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

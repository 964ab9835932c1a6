"""The PEP 517 backend: Bazel builds the package for the Python that is installing it."""

import os
import shutil
import subprocess
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from tools import environment
from tools.packaging import wheel


def get_requires_for_build_wheel(config_settings: dict[str, Any] | None = None) -> list[str]:
    return [] if shutil.which("micromamba") else [environment.INSTALLER]


def build_wheel(
    wheel_directory: str,
    config_settings: dict[str, Any] | None = None,
    metadata_directory: str | None = None,
) -> str:
    headers = Path(sysconfig.get_paths()["include"])
    if not (headers / "Python.h").exists():
        raise SystemExit(f"{headers} has no Python.h: install Python's headers (python3-dev)")
    environment.ensure("build")
    variables = {**os.environ, "DEV_PYTHON_INCLUDE": str(headers)}
    variables.pop("PYTHONPATH", None)  # pip's build isolation.
    # An output base of its own leaves the checkout's build alone, and no server behind.
    with tempfile.TemporaryDirectory() as scratch:
        bazel = [str(wheel.ROOT / "dev"), "bazel", "--batch", f"--output_base={scratch}/out"]
        build = ["build", f"--symlink_prefix={scratch}/bazel-", "//bindings/python:package"]
        subprocess.run(["bash", *bazel, *build], env=variables, check=True)
        site = Path(scratch, "bazel-bin/bindings/python/site")
        return wheel.pack(site, Path(wheel_directory)).name

"""The PEP 517 backend: Bazel builds the package for the Python that is installing it."""

import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

if sys.version_info < (3, 11):
    raise SystemExit("kernpick needs Python 3.11 or later; in a clone, ./dev brings its own")

from tools import environment
from tools.packaging import metadata, sdist, wheel

_Settings = dict[str, Any] | None


def get_requires_for_build_wheel(config_settings: _Settings = None) -> list[str]:
    return [] if shutil.which("micromamba") else [environment.INSTALLER]


def prepare_metadata_for_build_wheel(
    metadata_directory: str, config_settings: _Settings = None
) -> str:
    """Lets an installer find a conflict before the build, and not after it."""
    info = Path(metadata_directory, wheel.INFO)
    info.mkdir()
    (info / "METADATA").write_text(metadata.core(), "utf-8")
    return info.name


def build_sdist(sdist_directory: str, config_settings: _Settings = None) -> str:
    return sdist.pack(Path(sdist_directory)).name


def build_wheel(
    wheel_directory: str, config_settings: _Settings = None, metadata_directory: str | None = None
) -> str:
    wheel.python_tag()
    with tempfile.TemporaryDirectory() as scratch:
        variables = dict(os.environ)
        variables.pop("PYTHONPATH", None)  # pip's build isolation.
        if not wheel.HAS_STABLE_ABI:
            headers = Path(scratch, "python")
            copy_python_headers(Path(sysconfig.get_paths()["include"]), headers)
            variables["DEV_PYTHON_311_INCLUDE"] = str(headers)
        # An output base of its own leaves the checkout's build alone, and no server behind.
        bazel = [str(metadata.ROOT / "dev"), "bazel", "--batch", f"--output_base={scratch}/out"]
        links = f"--symlink_prefix={scratch}/bazel-"
        command = ["bash", *bazel, "build", links, "//bindings/python:package"]
        if subprocess.run(command, cwd=metadata.ROOT, env=variables).returncode:
            raise SystemExit("kernpick's build failed; Bazel gives the cause above")
        site = Path(scratch, "bazel-bin/bindings/python/site")
        return wheel.pack(site, Path(wheel_directory)).name


def copy_python_headers(source: Path, destination: Path) -> None:
    """Makes them self-contained, as the locked compiler does not search /usr/include."""
    if not (source / "Python.h").exists():
        raise SystemExit(f"{source} has no Python.h: install Python's headers (python3-dev)")
    shutil.copytree(
        source, destination, copy_function=shutil.copyfile, ignore_dangling_symlinks=True
    )
    # On Debian and Ubuntu, pyconfig.h only forwards to this one.
    configuration = source.parent / "x86_64-linux-gnu" / source.name / "pyconfig.h"
    if configuration.exists():
        shutil.copyfile(configuration, destination / "pyconfig.h")

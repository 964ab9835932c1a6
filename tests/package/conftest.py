import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import kernpick as kp
import kernpick.torch as kpt


def pytest_collection_modifyitems(items):
    # It takes as long as all the other files together, so it starts first.
    items.sort(key=lambda item: item.path.name != "test_distributions.py")


@pytest.fixture(scope="session")
def newest():
    """The environment with the newest Python, and with CMake."""
    command = [
        sys.executable,
        Path(__file__).parents[2] / "tools/environment.py",
        "prefix",
        "newest",
    ]
    return Path(subprocess.check_output(command, text=True).strip())


@pytest.fixture
def compiler(monkeypatch):
    """A user's C compiler, as CC: the system's gcc, if the machine has one."""
    locked = f"{os.environ['DEV_PREFIX']}/bin/x86_64-conda-linux-gnu-gcc"
    path = shutil.which("gcc", path=os.defpath) or locked
    monkeypatch.setenv("CC", path)
    return path


@pytest.fixture
def adapter(tmp_path):
    """The adapter, on and with nothing remembered."""
    with kp.config.set(cache=tmp_path / "cache"):
        kp.cache.clear(measurements=True)
        kpt.enable()
        kpt.report(reset=True)
        yield
        kpt.disable()


@pytest.fixture
def stock(adapter):
    """Calls a function with the adapter off."""

    def call(function, *arguments, **keywords):
        kpt.disable()
        try:
            return function(*arguments, **keywords)
        finally:
            kpt.enable()

    return call


@pytest.fixture
def ours(adapter):
    """Gives the operators that kernpick's own kernels have served since it was last asked."""

    def served():
        rows = kpt.report(reset=True).problems
        return {row.problem.split()[0] for row in rows if not row.algorithm.startswith("pytorch")}

    return served

import os
import subprocess
import sys

import pytest

import kernpick as kp

DEFAULTS = kp.config.as_dict()


@pytest.fixture(autouse=True)
def _fresh_state(tmp_path):
    kp.config.set(**DEFAULTS | {"cache": tmp_path / "cache"})
    kp.cache.clear(measurements=True)


@pytest.fixture
def python(tmp_path):
    """Runs another Python process, whose default cache is inside tmp_path."""

    def run(*arguments, **variables):
        environment = {**os.environ, "XDG_CACHE_HOME": str(tmp_path / "home"), **variables}
        command = [sys.executable, *map(str, arguments)]
        return subprocess.run(
            command, env=environment, cwd=tmp_path, capture_output=True, text=True, timeout=120
        )

    return run

from pathlib import Path

import pytest

import kernpick as kp


@pytest.fixture
def add():
    """Adds candidates until the test ends."""
    added = []

    def add(function, op="matmul", **spec):
        added.append(kp.candidate(op, **spec)(function))
        return added[-1]

    yield add
    for candidate in added:
        candidate.remove()


@pytest.fixture
def runs(tmp_path, monkeypatch):
    """The name and process of each run of a suspect, in the programs that a test starts."""
    path = tmp_path / "runs"
    path.touch()
    monkeypatch.setenv("RUNS", str(path))
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parent), prepend=":")
    return lambda: [(line.split()[0], int(line.split()[1])) for line in path.open()]

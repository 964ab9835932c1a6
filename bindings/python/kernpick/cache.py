"""What the selector remembers."""

import os

from . import _core
from ._core import Stats

__all__ = ["Stats", "clear", "stats", "write_lock"]


def stats() -> Stats:
    """The counters now. `choices` counts those held for the strategy in force."""
    return _core.stats()


def clear(measurements: bool = False) -> None:
    """Forgets every choice; with `measurements`, this process also races every problem again."""
    if not isinstance(measurements, bool):
        raise TypeError(f"measurements must be True or False, not {measurements!r}")
    _core.clear(measurements)


def write_lock(path: str | os.PathLike[str]) -> None:
    """Adds every choice since the last `clear` to a lock file, for the `lock_file` option.

    It first waits for queued work, whose choices are made when it runs.
    """
    _core.write_lock(os.path.expanduser(os.fsdecode(path)))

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


def write_lock(path: str | os.PathLike[str], *, nearest: bool = False) -> None:
    """Adds every choice since the last `clear` to a lock file, for the `lock_file` option.

    With `nearest`, a problem that the file lacks takes the entry of the nearest one that differs
    only in batch, rows or image size. It first waits for queued work, whose choices are made when
    it runs.
    """
    if not isinstance(nearest, bool):
        raise TypeError(f"nearest must be True or False, not {nearest!r}")
    _core.write_lock(os.path.expanduser(os.fsdecode(path)), nearest)

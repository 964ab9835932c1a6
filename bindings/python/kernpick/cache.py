"""What the selector remembers."""

from . import _core
from ._core import Stats

__all__ = ["Stats", "clear", "stats"]


def stats() -> Stats:
    """The counters now. `choices` counts those held for the strategy in force."""
    return _core.stats()


def clear(measurements: bool = False) -> None:
    """Forgets every choice; with `measurements`, this process also races every problem again."""
    if not isinstance(measurements, bool):
        raise TypeError(f"measurements must be True or False, not {measurements!r}")
    _core.clear(measurements)

"""Recordings: the problems that a program solves, with their options and counts."""

import contextlib
import os
from collections.abc import Iterator

from kernpick import _core

from .calls import Call, Counts, counts_in

__all__ = ["Call", "Counts", "Recording", "record"]


class Recording:
    """What `kp.record()` has collected. Its length is the number of distinct calls."""

    def __init__(self, recorder: _core.Recorder) -> None:
        self._recorder = recorder

    def __len__(self) -> int:
        return len(self._counts())

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a file for `kernpick tune`."""
        from . import file  # Its imports would slow every `import kernpick`.

        file.write(path, self._counts())

    def _counts(self) -> Counts:
        return counts_in(self._recorder)


def record() -> contextlib.AbstractContextManager[Recording]:
    """Collects every thread's convolutions and products, which meanwhile use the heuristic."""
    return recording(selects=True)


@contextlib.contextmanager
def recording(selects: bool) -> Iterator[Recording]:
    """Unless it `selects`, kp.explain only names its problem."""
    recorder = _core.Recorder("")
    recorder.start(selects)
    try:
        yield Recording(recorder)
    finally:
        recorder.stop()

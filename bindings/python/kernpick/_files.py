"""Writes the files that users ask for."""

import contextlib
import os
import uuid

from . import _core


def write_whole(path: str | os.PathLike[str], text: str) -> None:
    """The file is whole, or as it was."""
    target = os.path.realpath(os.path.expanduser(os.fsdecode(path)))
    temporary = os.path.join(os.path.dirname(target), f".{uuid.uuid4().hex}.tmp")
    if os.path.exists(target) and not os.path.isfile(target):
        raise _core.Error(f"cannot write {path}: it is not a regular file")
    try:
        with open(temporary, "x", encoding="utf-8") as file:
            file.write(text)
        os.replace(temporary, target)
    except OSError as error:
        raise _core.Error(f"cannot write {path}: {error.strerror}") from None
    finally:
        with contextlib.suppress(OSError):
            os.remove(temporary)

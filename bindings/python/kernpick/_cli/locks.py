"""Reads a lock file that a command is given."""

import kernpick as kp
from kernpick import _core

# From environment, problem and limiting options to an algorithm.
Choices = dict[tuple[str, str, str], str]


def read_lock(path: str) -> Choices:
    """A file that cannot be read is bad input."""
    try:
        rows = _core.read_lock(path)
    except kp.Error as error:
        raise ValueError(error) from None
    return {
        (environment, problem, under): f"{name} ({recipe})" if recipe else name
        for environment, problem, under, name, recipe in rows
    }

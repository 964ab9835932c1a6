"""kp.Candidate: what a function becomes once it is added."""

from collections.abc import Callable
from typing import Any

from . import _core
from ._core import Problem

Function = Callable[[Problem, Any, Any, Any], object]


class Candidate:
    """A function that takes part in races. Calling it calls the function."""

    def __init__(self, function: Function, name: str, number: int) -> None:
        self.__wrapped__ = function
        self.__doc__ = function.__doc__
        self.name = name
        self._number = number

    def __call__(self, problem: Problem, a: Any, b: Any, out: Any) -> object:
        return self.__wrapped__(problem, a, b, out)

    def __repr__(self) -> str:
        return f"<kernpick.Candidate {self.name!r}>"

    def remove(self) -> None:
        """Calls that start after this do not use it."""
        _core.remove_candidate(self._number)


def unwrapped(function: Any) -> Any:
    """Takes off a Candidate, and no other decorator."""
    return function.__wrapped__ if isinstance(function, Candidate) else function

"""kp.candidate."""

import sys
from collections.abc import Callable
from typing import Any, Literal

from . import _core, _origins
from ._candidate_handle import Candidate, Function, unwrapped
from ._core import Problem


def candidate(
    op: str | Callable[..., Any],
    *,
    name: str | None = None,
    version: int | str = 1,
    deterministic: bool = False,
    when: Callable[[Problem], object] | None = None,
    rounding: Literal["none", "tf32", "bfloat16"] = "none",
    accumulation: Literal["full", "half_partial_sums", "float16"] = "full",
) -> Callable[[Function], Candidate]:
    """Adds `function(problem, a, b, out)` to the algorithms of an operator, such as "matmul".

    For attention it is `function(problem, q, k, v, [mask,] out)`.
    It must write all of `out`, without the bias. `when(problem)` says whether it serves a problem.
    Raise `version` whenever the function changes, or its old measurements will stand.
    """
    if callable(op) and getattr(_core, getattr(op, "__name__", ""), None) is op:
        op = op.__name__
    _expect("op", op, str, 'an operator or its name, as in @kp.candidate("matmul")')
    _expect("name", name, str | None, "text")
    _expect("version", version, int | str, "an integer or text")
    _expect("deterministic", deterministic, bool, "True or False")
    if when is not None and not callable(when):
        raise TypeError(f"when must be a function of the problem, not {when!r}")

    def add(function: Function) -> Candidate:
        # Stacked decorators each add the function itself.
        function = unwrapped(function)
        if not callable(function):
            raise TypeError(f"candidate() decorates a function, not {function!r}")
        label = name if name is not None else getattr(function, "__name__", type(function).__name__)
        spec = [str(op), label, str(version), deterministic, rounding, accumulation]
        origin = _origins.describe(function, spec, caller=sys._getframe(1))
        number = _core.add_candidate(*spec, when, function, origin)
        return Candidate(function, label, number)

    return add


def _expect(name: str, value: object, kind: Any, wanted: str) -> None:
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be {wanted}, not {value!r}")

"""kp.explain."""

from collections.abc import Callable
from typing import Any

from . import _core


def explain(op: Callable[..., Any], /, *args: Any, **kwargs: Any) -> _core.Explanation:
    """Selects an algorithm as `op(*args, **kwargs)` would, and says why. It computes no result."""
    names = [name for name in vars(_core.explainers) if not name.startswith("_")]
    for name in names:
        if getattr(_core, name) is op:
            explanation: _core.Explanation = getattr(_core.explainers, name)(*args, **kwargs)
            return explanation
    raise TypeError(f"explain() takes one of kernpick's {', '.join(names)}, not {op!r}")

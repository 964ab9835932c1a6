"""What a stretch is made of. ops/program/steps.h says what each kind of step takes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

# A graph's node, a step's first output, or an Output.
Value = Any


@dataclass(eq=False)
class Step:
    kind: str
    inputs: Sequence[Value | None]
    numbers: Sequence[Sequence[Any]] = ()  # They may be symbolic.
    reals: Sequence[float] = ()
    activation: str = ""
    channels_last: bool = False
    output_count: int = 1
    batch: Any = None  # Its size, if the step is best run an image at a time.


@dataclass(frozen=True)
class Output:
    step: Step
    index: int


@dataclass
class Plan:
    """How some nodes are computed. It runs in the place of the last one that it covers."""

    values: dict[Any, Value]
    covered: list[Any] = field(default_factory=list)


def reshaped(value: Value, shape: Sequence[Any]) -> Step:
    return Step("reshape", [value], [shape])


def permuted(value: Value, axes: Sequence[int]) -> Step:
    return Step("permute", [value], [axes])

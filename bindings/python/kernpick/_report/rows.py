"""One problem's outcome, as plain data."""

from collections.abc import Iterable
from dataclasses import dataclass

from kernpick import _core

# Among other work, any kernel finds its code in no cache, and loses up to this much.
_COLD_START = 100e-6


@dataclass(frozen=True)
class TrialRow:
    """A copy of a kp.Trial."""

    algorithm: str
    seconds: float | None
    workspace: int
    deterministic: bool
    status: str
    reason: str


def trials_of(explanation: _core.Explanation) -> tuple[TrialRow, ...]:
    return tuple(
        TrialRow(t.algorithm, t.seconds, t.workspace, t.deterministic, t.status, t.reason)
        for t in explanation.trials
    )


def seconds_of(trials: Iterable[TrialRow], algorithm: str) -> float | None:
    return next((trial.seconds for trial in trials if trial.algorithm == algorithm), None)


def is_disturbed(trials: Iterable[TrialRow]) -> bool:
    return any(trial.reason == "its race was disturbed" for trial in trials)


@dataclass(frozen=True)
class Outcome:
    label: str
    names: str  # What the user's file calls it.
    calls: int
    environment: str
    algorithm: str
    source: str
    trials: tuple[TrialRow, ...]
    baseline: str  # The algorithm that the choice is compared with.
    call_seconds: float | None = None  # Of real calls, which then stand for the race's time.

    @property
    def seconds(self) -> float | None:
        return self.call_seconds or seconds_of(self.trials, self.algorithm)

    @property
    def baseline_seconds(self) -> float | None:
        return seconds_of(self.trials, self.baseline)

    @property
    def sound_baseline_seconds(self) -> float | None:
        """What to compare `seconds` with. A disturbed race proves no gain."""
        raced, theirs = seconds_of(self.trials, self.algorithm), self.baseline_seconds
        if not (raced and theirs and self.seconds):
            return None
        if self.algorithm == self.baseline:
            return self.seconds
        if is_disturbed(self.trials):
            return None
        if self.seconds < raced:  # The baseline would have gained from warm caches too.
            return theirs * self.seconds / raced
        return theirs + min(self.seconds - raced, _COLD_START)

    @property
    def total_seconds(self) -> float:
        return self.calls * (self.seconds or 0)


def totals(outcomes: Iterable[Outcome]) -> tuple[float, float]:
    """Of the choices and of the baselines, over the problems that have both times."""
    timed = [(o.total_seconds, o.calls * (o.sound_baseline_seconds or 0)) for o in outcomes]
    both = [pair for pair in timed if all(pair)]
    return sum(ours for ours, _ in both), sum(theirs for _, theirs in both)

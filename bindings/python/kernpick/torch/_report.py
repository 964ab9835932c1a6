"""What kpt.report() returns."""

import dataclasses
import html
import os
import statistics

from kernpick import _core
from kernpick._files import write_whole
from kernpick._report import page
from kernpick._report.rows import Outcome, TrialRow, is_disturbed, seconds_of, totals, trials_of
from kernpick._text import aligned, counted, duration, gain

# A race and a real call are timed at different moments, so a smaller loss says nothing.
_CLEAR_LOSS = 1.1


@dataclasses.dataclass(frozen=True)
class ProblemRow:
    """The calls of one problem that one algorithm served."""

    problem: str
    environment: str
    calls: int
    algorithm: str
    source: str
    seconds: float | None  # These two are from its race.
    pytorch_seconds: float | None
    trials: tuple[TrialRow, ...] = dataclasses.field(default=(), repr=False)
    call_seconds: float | None = None  # The median of the last real calls.
    total_seconds: float | None = None  # Of all real calls, with selections and races.

    @property
    def is_slower(self) -> bool:
        """Whether the real calls clearly take longer than PyTorch's kernel did in the race."""
        ours, theirs = self.call_seconds, _outcome_of(self).sound_baseline_seconds
        return bool(ours and theirs and ours > _CLEAR_LOSS * theirs)


def _own_kernel(trials: tuple[TrialRow, ...]) -> str:
    """Of several, the one that PyTorch would take."""
    own = [t.algorithm for t in trials if t.algorithm.startswith("pytorch/") and t.seconds]
    return own[0] if own else "pytorch"


def row_of(why: _core.Explanation, calls: int, total: float, samples: list[float]) -> ProblemRow:
    trials = trials_of(why)
    raced = seconds_of(trials, why.algorithm), seconds_of(trials, _own_kernel(trials))
    real = statistics.median(samples) if samples else None, total or None
    return ProblemRow(
        why.problem, why.environment, calls, why.algorithm, why.source, *raced, trials, *real
    )


def _outcome_of(row: ProblemRow) -> Outcome:
    choice = row.environment, row.algorithm, row.source, row.trials
    return Outcome(row.problem, "", row.calls, *choice, _own_kernel(row.trials), row.call_seconds)


@dataclasses.dataclass(frozen=True)
class UnsupportedRow:
    """Calls that went to PyTorch without a selection."""

    op: str
    reason: str
    calls: int


@dataclasses.dataclass(frozen=True, repr=False)
class Report:
    """Prints as a table. `unlisted_calls` are those past its limit on rows."""

    problems: list[ProblemRow]
    unsupported: list[UnsupportedRow]
    unlisted_calls: int

    def to_html(self, title: str = "PyTorch calls") -> str:
        """One self-contained page."""
        return page.render(title, self._outcomes(), "PyTorch's kernel", self._notes())

    def save(self, path: str | os.PathLike[str], title: str = "PyTorch calls") -> None:
        """Writes that page."""
        write_whole(path, self.to_html(title))

    def _repr_html_(self) -> str:
        """A frame keeps the page's styles out of the notebook."""
        style = "width:100%;height:36rem;border:0"
        return f'<iframe sandbox style="{style}" srcdoc="{html.escape(self.to_html())}"></iframe>'

    def __repr__(self) -> str:
        lines = self._table() if self.problems else ["No call has gone through the selector."]
        ours, theirs = totals(self._outcomes())
        if ours:
            lines.append(
                f"Races aside, the raced problems take {duration(ours)}, against PyTorch's "
                f"{duration(theirs)}: {gain(theirs, ours)}."
            )
        return "\n".join(lines + self._notes())

    def _outcomes(self) -> list[Outcome]:
        return [_outcome_of(row) for row in self.problems]

    def _notes(self) -> list[str]:
        notes = []
        if total := sum(row.total_seconds or 0 for row in self.problems):
            notes.append(f"The calls on the CPU took {duration(total)} in all, races included.")
        if disturbed := sum(is_disturbed(row.trials) for row in self.problems):
            notes.append(f"Other work disturbed {counted(disturbed, 'race')}; no gain is shown.")
        notes += [
            f"Slower than PyTorch: {r.problem} takes {duration(r.call_seconds)}, "
            f"against {duration(_outcome_of(r).sound_baseline_seconds)}"
            for r in self.problems
            if r.is_slower
        ]
        notes += [f"Left to PyTorch: {r.calls} of {r.op} ({r.reason})" for r in self.unsupported]
        if self.unlisted_calls:
            notes.append(f"{self.unlisted_calls} more calls are not listed.")
        return notes

    def _table(self) -> list[str]:
        cells: list[tuple[str, ...]] = [
            ("calls", "total", "each", "PyTorch", "gain", "algorithm", "source", "problem")
        ]
        for row, outcome in zip(self.problems, self._outcomes(), strict=True):
            ours, theirs = outcome.seconds, outcome.sound_baseline_seconds
            times = map(duration, (row.total_seconds, ours, theirs))
            figures = (str(row.calls), *times, gain(theirs, ours))
            cells.append((*figures, row.algorithm, row.source, row.problem))
        return aligned(cells, ">>>>><<<")

"""What kpt.report() returns."""

import dataclasses
import html
import os

from kernpick import _core
from kernpick._files import write_whole
from kernpick._report import page
from kernpick._report.rows import Outcome, TrialRow, seconds_of, totals, trials_of
from kernpick._text import aligned, duration, gain

_OWN_KERNEL = "pytorch"


@dataclasses.dataclass(frozen=True)
class ProblemRow:
    """The calls of one problem that one algorithm served. Times come from races."""

    problem: str
    environment: str
    calls: int
    algorithm: str
    source: str
    seconds: float | None
    pytorch_seconds: float | None
    trials: tuple[TrialRow, ...] = dataclasses.field(default=(), repr=False)


def row_of(why: _core.Explanation, calls: int) -> ProblemRow:
    trials = trials_of(why)
    ours, theirs = seconds_of(trials, why.algorithm), seconds_of(trials, _OWN_KERNEL)
    return ProblemRow(
        why.problem, why.environment, calls, why.algorithm, why.source, ours, theirs, trials
    )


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
                f"The raced problems' calls add up to {duration(ours)}, against PyTorch's "
                f"{duration(theirs)}: {gain(theirs, ours)}."
            )
        return "\n".join(lines + self._notes())

    def _outcomes(self) -> list[Outcome]:
        return [
            Outcome(
                r.problem, "", r.calls, r.environment, r.algorithm, r.source, r.trials, _OWN_KERNEL
            )
            for r in self.problems
        ]

    def _notes(self) -> list[str]:
        notes = [f"Left to PyTorch: {r.calls} of {r.op} ({r.reason})" for r in self.unsupported]
        if self.unlisted_calls:
            notes.append(f"{self.unlisted_calls} more calls are not listed.")
        return notes

    def _table(self) -> list[str]:
        cells = [("calls", "time", "PyTorch", "gain", "algorithm", "source", "problem")]
        for row in self.problems:
            ours, theirs = row.seconds, row.pytorch_seconds
            figures = (str(row.calls), duration(ours), duration(theirs), gain(theirs, ours))
            cells.append((*figures, row.algorithm, row.source, row.problem))
        return aligned(cells, ">>>><<<")

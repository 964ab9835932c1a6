"""What kpt.report() returns."""

import dataclasses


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

    def __repr__(self) -> str:
        lines = self._table() if self.problems else ["No call has gone through the selector."]
        timed = [
            (row.calls * row.seconds, row.calls * row.pytorch_seconds)
            for row in self.problems
            if row.seconds and row.pytorch_seconds
        ]
        if timed:
            ours, theirs = map(sum, zip(*timed, strict=True))
            lines.append(
                f"The raced problems' calls add up to {_duration(ours)}, against PyTorch's "
                f"{_duration(theirs)}: {theirs / ours:.2f}x."
            )
        lines += [f"Left to PyTorch: {r.calls} of {r.op} ({r.reason})" for r in self.unsupported]
        if self.unlisted_calls:
            lines.append(f"{self.unlisted_calls} more calls are not listed.")
        return "\n".join(lines)

    def _table(self) -> list[str]:
        cells = [("calls", "time", "PyTorch", "gain", "algorithm", "source", "problem")]
        for row in self.problems:
            ours, theirs = row.seconds, row.pytorch_seconds
            gain = f"{theirs / ours:.2f}x" if ours and theirs else "-"
            figures = (str(row.calls), _duration(ours), _duration(theirs), gain)
            cells.append((*figures, row.algorithm, row.source, row.problem))
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        layout = "  ".join(f"{{:{side}{w}}}" for side, w in zip(">>>><<<", widths, strict=True))
        return [layout.format(*line).rstrip() for line in cells]


def _duration(seconds: float | None) -> str:
    if seconds is None:
        return "-"
    for unit, size in [("s", 1.0), ("ms", 1e-3)]:
        if seconds >= size:
            return f"{seconds / size:.2f} {unit}"
    return f"{seconds * 1e6:.1f} us"

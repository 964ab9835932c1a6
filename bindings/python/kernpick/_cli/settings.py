"""The flags that change a workload's layers."""

import dataclasses
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from kernpick._workloads import Workload, WorkloadError
from kernpick._workloads.workload import DTYPES, PASSES, Entry, Uses


@dataclasses.dataclass(frozen=True)
class Settings:
    """One that is given wins over the file."""

    batch: int | None = None
    layout: str | None = None
    dtype: str | None = None
    passes: Sequence[str] | None = None
    constant: bool = False
    bias: bool = False

    def applied_to(self, workload: Workload) -> Iterator[tuple[Entry, Uses]]:
        """An entry that is left out becomes one of the workload's doubts."""
        entries = _without_other_passes(workload.entries) if self.passes else workload.entries
        if self.batch is not None and not any(e.shapes.has_images for e in entries):
            raise WorkloadError(
                "--batch is for convolutions and attention, and these are all products"
            )
        for given, uses in entries.items():
            entry = self._changed(given)
            if entry.dtype in DTYPES:
                yield entry, uses
            else:
                cause = f"kernpick has no {entry.dtype[:40]!r}; --dtype would take its shapes"
                workload.doubt(f"left out: {cause}", uses.where, uses.count)

    def _changed(self, entry: Entry) -> Entry:
        return Entry(
            entry.shapes if self.batch is None else entry.shapes.with_images(self.batch),
            tuple(self.passes or entry.passes),
            self.dtype or entry.dtype,
            self.layout or entry.layout,
            self.bias or entry.bias,
        )


def _without_other_passes(entries: dict[Entry, Uses]) -> dict[Entry, Uses]:
    """A log has a layer once for each pass. Its most frequent pass stands for it."""
    layers = {entry: (entry.shapes, entry.dtype, entry.layout) for entry in entries}
    calls: dict[object, Counter[str]] = defaultdict(Counter)
    for entry, uses in entries.items():
        calls[layers[entry]].update(dict.fromkeys(entry.passes, uses.count))
    return {
        entry: uses
        for entry, uses in entries.items()
        if max(PASSES, key=calls[layers[entry]].__getitem__) in entry.passes
    }

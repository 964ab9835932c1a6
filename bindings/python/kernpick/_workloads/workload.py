"""What a file holds, whatever its format."""

import warnings
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from kernpick._core import KernpickWarning

from .shapes import Attention, Conv, Product

PASSES = ("forward", "backward_data", "backward_filter")
DTYPES = ("float32", "float16", "bfloat16", "float64")
MOST_ENTRIES = 200_000
_MOST_NAMES = 3
_MOST_KINDS = 64
# Takes a cause and a place.
Warn = Callable[[str, str], None]


class WorkloadError(ValueError):
    """A workload that cannot be used. The message names the file, the line and the cause."""


class UnsupportedError(Exception):
    """A sound convolution or product that kernpick cannot tune. It is left out, with a warning."""


@dataclass(frozen=True)
class Entry:
    """One layer. Where the file says nothing, the defaults are those of the command line."""

    shapes: Conv | Product | Attention
    passes: tuple[str, ...] = ("forward",)
    dtype: str = "float32"  # As the file spells it, if it is not one of DTYPES.
    layout: str = "nchw"
    bias: bool = False


@dataclass(frozen=True)
class Prepared:
    """A layer that a library made ready. It counts only in a log that shows none being run."""

    entry: Entry
    kind: str


@dataclass(frozen=True)
class Doubt:
    """What a line's reader warns of."""

    cause: str


@dataclass
class Uses:
    where: str  # Of the first.
    count: int = 0
    names: list[str] = field(default_factory=list)  # The first few.

    def add(self, count: int, *names: str) -> None:
        self.count += count
        for name in names:
            if name and name not in self.names and len(self.names) < _MOST_NAMES:
                self.names.append(name)


@dataclass
class Workload:
    formats: list[str] = field(default_factory=list)
    entries: dict[Entry, Uses] = field(default_factory=dict)
    # By kind, the lines or nodes that hold no convolution or product.
    ignored: Counter[str] = field(default_factory=Counter)
    # By cause, what the user must be warned of.
    doubts: dict[str, Uses] = field(default_factory=dict)
    unit: str = "line"  # What `ignored` counts.
    has_taken_batch: bool = (
        False  # --batch has sized a model's inputs, and through them each layer.
    )

    def add(self, entry: Entry, where: str, count: int = 1, name: str = "") -> None:
        uses = self.entries.get(entry)
        if uses is None:
            if len(self.entries) == MOST_ENTRIES:
                raise WorkloadError(f"{where}: over the limit of {MOST_ENTRIES} distinct layers")
            uses = self.entries[entry] = Uses(where)
            if entry.shapes.is_cropped:
                self.doubt("the padding is negative, so the input is cropped instead", where)
        uses.add(count, name)

    def ignore(self, kind: str) -> None:
        has_room = kind in self.ignored or len(self.ignored) < _MOST_KINDS
        self.ignored[kind if has_room else "others"] += 1

    def doubt(self, cause: str, where: str, count: int = 1) -> None:
        if cause not in self.doubts and len(self.doubts) >= _MOST_KINDS:
            cause = "more is ignored or left out, for other causes"
        self.doubts.setdefault(cause, Uses(where)).add(count)

    def describe_doubts(self) -> list[str]:
        return [
            f"{uses.where}: {cause}" + (f" ({uses.count} times)" if uses.count > 1 else "")
            for cause, uses in self.doubts.items()
        ]

    def warn(self) -> None:
        for message in self.describe_doubts():
            warnings.warn(message, KernpickWarning, stacklevel=1)

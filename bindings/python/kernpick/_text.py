"""Formats values for people."""

from collections.abc import Sequence


def printable(text: str) -> str:
    """Text from a file must not steer a terminal, or reorder a page."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def duration(seconds: float | None) -> str:
    if seconds is None:
        return "-"
    for unit, size in [("s", 1.0), ("ms", 1e-3)]:
        if seconds >= size:
            return f"{seconds / size:.2f} {unit}"
    return f"{seconds * 1e6:.1f} us"


def gain(before: float | None, after: float | None) -> str:
    return f"{before / after:.2f}x" if before and after else "-"


def aligned(rows: Sequence[Sequence[str]], sides: str) -> list[str]:
    """Lines of columns. `sides` has < or > for each."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    layout = "  ".join(f"{{:{side}{width}}}" for side, width in zip(sides, widths, strict=True))
    return [layout.format(*row).rstrip() for row in rows]


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"

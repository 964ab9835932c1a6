"""Puts tables and the plot into docs/."""

import re
from pathlib import Path

import matplotlib
from convolutions import Comparison
from matplotlib.figure import Figure

DOCS = Path(__file__).resolve().parents[1] / "docs"
# Each series' colour and marker.
SERIES = {
    "oneDNN first": ("#888888", "s"),
    "ONNX Runtime": ("#e69f00", "^"),
    "heuristic": ("#56b4e9", "x"),
    "tuned": ("#0072b2", "o"),
}


def table(part: str, lines: list[str]) -> None:
    """Replaces the table that follows `<!-- PART -->`."""
    page = DOCS / "benchmarks.md"
    marker = f"<!-- {part} -->\n"
    text = marker + "".join(line + "\n" for line in lines)
    updated, count = re.subn(rf"{marker}(\|.*\n)*", lambda _: text, page.read_text())
    if count != 1:
        raise SystemExit(f"{page} must have the line {marker.strip()} once")
    page.write_text(updated)


def plot(results: list[Comparison]) -> None:
    matplotlib.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "kernpick"})
    figure = Figure(figsize=(8, 1.2 + 0.26 * len(results)), layout="constrained")
    axes = figure.subplots()
    for name, (colour, marker) in SERIES.items():
        rows = [row for row, result in enumerate(results) if name in result.speed_ups]
        ratios = [results[row].speed_ups[name] for row in rows]
        label = f"kernpick, {name}" if name in ("heuristic", "tuned") else name
        axes.scatter(ratios, rows, color=colour, marker=marker, label=label, zorder=2)
    axes.axvline(1, color="black", linewidth=0.8)
    axes.set_yticks(range(len(results)), [str(result.workload) for result in results])
    axes.set(xlabel="speed-up of the convolution layers over PyTorch eager")
    axes.set_xlim(left=0)
    axes.invert_yaxis()
    axes.grid(color="#e5e5e5")
    figure.legend(loc="outside upper center", ncols=len(SERIES), frameon=False)
    figure.savefig(
        DOCS / "speed.svg", metadata=dict.fromkeys(["Date", "Creator", "Type", "Format"])
    )

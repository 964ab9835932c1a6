"""Puts tables and the plot into docs/."""

import re
from pathlib import Path

import matplotlib
from convolutions import Comparison
from matplotlib.figure import Figure
from whole_models import SpeedUps

DOCS = Path(__file__).resolve().parents[1] / "docs"
# Each series' colour and marker.
SERIES = {
    "oneDNN first": ("#888888", "s"),
    "Inductor": ("#888888", "s"),
    "ONNX Runtime": ("#e69f00", "^"),
    "OpenVINO": ("#cc79a7", "v"),
    "kernpick": ("#56b4e9", "x"),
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


def plot_layers(results: list[Comparison]) -> None:
    rows = {str(result.workload): result.speed_ups for result in results}
    _plot(rows, "speed-up of the convolution layers over PyTorch eager", "speed.svg")


def plot_models(speed_ups: SpeedUps) -> None:
    rows = {str(work): gains for work, gains in speed_ups.items()}
    _plot(rows, "speed-up of the whole model over PyTorch eager", "models.svg")


def _plot(rows: dict[str, dict[str, float]], title: str, file: str) -> None:
    matplotlib.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "kernpick"})
    figure = Figure(figsize=(8, 1.2 + 0.26 * len(rows)), layout="constrained")
    axes = figure.subplots()
    for name, (colour, marker) in SERIES.items():
        points = [(gains[name], row) for row, gains in enumerate(rows.values()) if name in gains]
        label = f"kernpick, {name}" if name in ("heuristic", "tuned") else name
        if points:
            axes.scatter(
                *zip(*points, strict=True), color=colour, marker=marker, label=label, zorder=2
            )
    axes.axvline(1, color="black", linewidth=0.8)
    axes.set_yticks(range(len(rows)), list(rows))
    axes.set(xlabel=title)
    axes.set_xlim(left=0)
    axes.invert_yaxis()
    axes.grid(color="#e5e5e5")
    figure.legend(loc="outside upper center", ncols=len(SERIES), frameon=False)
    figure.savefig(DOCS / file, metadata=dict.fromkeys(["Date", "Creator", "Type", "Format"]))

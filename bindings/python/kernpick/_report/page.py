"""One HTML page that needs no other file, no script and no network.

It is built as a tree, so that whatever a name holds stays text.
"""

import time
from collections.abc import Iterable, Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, tostring

import kernpick as kp
from kernpick import _core
from kernpick._text import counted, duration, gain, printable

from .rows import Outcome, TrialRow, totals

_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
# So that one hopeless candidate does not flatten the others' bars.
_LONGEST_BAR_IN_WINNERS = 5
_FAILURES = ("wrong", "crashed", "timeout")


def render(
    title: str, outcomes: Sequence[Outcome], baseline: str, notes: Sequence[str], missing: int = 0
) -> str:
    """`baseline` names what the choices are compared with, and `notes` what the page lacks.

    `missing` counts the problems that have no outcome.
    """
    page = Element("html", lang="en")
    head = SubElement(page, "head")
    SubElement(head, "meta", charset="utf-8")
    SubElement(head, "meta", {"http-equiv": "Content-Security-Policy", "content": _POLICY})
    SubElement(head, "meta", name="viewport", content="width=device-width, initial-scale=1")
    _add(head, "title", f"kernpick: {title}")
    SubElement(head, "style").text = Path(__file__).with_name("page.css").read_text("utf-8")

    body = SubElement(page, "body")
    _add(body, "p", f"kernpick {kp.__version__}, {time.strftime('%Y-%m-%d %H:%M %Z')}", "quiet")
    _add(body, "h1", title)
    _add_figures(body, outcomes, baseline, missing)
    if notes:
        _add(body, "h2", "Notes")
        items = SubElement(body, "ul")
        for note in notes:
            first, _, rest = note.partition("\n")
            item = _add(items, "li", first)
            for line in rest.splitlines():
                _add(item, "small", line, "quiet")
    if outcomes or not missing:
        _add_problems(body, outcomes, baseline)
    _add_environment(body, outcomes)
    return f"<!DOCTYPE html>\n{tostring(page, 'unicode', method='html')}\n"


def _add(parent: Element, tag: str, text: str = "", style: str = "") -> Element:
    element = SubElement(parent, tag, {"class": style} if style else {})
    element.text = printable(text)
    return element


def _add_bar(parent: Element, fraction: float) -> None:
    bar = _add(_add(parent, "span", style="track"), "span", style="bar" + " cut" * (fraction > 1))
    bar.set("style", f"width:{min(fraction, 1):.1%}")


def _add_figures(body: Element, outcomes: Sequence[Outcome], baseline: str, missing: int) -> None:
    ours, theirs = totals(outcomes)
    timed = [outcome for outcome in outcomes if outcome.seconds]
    failures = sum(trial.status in _FAILURES for o in outcomes for trial in o.trials)
    figures = _add(body, "div", style="figures")
    for value, caption in [
        (duration(sum(o.total_seconds for o in timed) or None), "for all timed calls"),
        (gain(theirs, ours), f"gain over {baseline}"),
        (f"{len(timed)} of {len(outcomes) + missing}", "problems timed"),
        (str(failures), "candidates wrong, crashed or timed out"),
    ]:
        figure = SubElement(figures, "div")
        _add(figure, "strong", value)
        _add(figure, "span", caption, "quiet")


def _add_problems(body: Element, outcomes: Sequence[Outcome], baseline: str) -> None:
    _add(body, "h2", "Where the time goes")
    total = sum(outcome.total_seconds for outcome in outcomes)
    if not total:
        hint = "Nothing has been timed: times come from races, under benchmark_kernel."
        _add(body, "p", hint if outcomes else "No call has gone through the selector.")
    if not outcomes:
        return
    legend = "A problem's time is its typical call's, times its calls. Click one to see its race."
    _add(body, "p", legend, "quiet")
    heading = _add(body, "div", style="problem heading")
    for text in ["problem", "calls", "", "share", "time", "gain", "algorithm"]:
        _add(heading, "span", text)
    ranked = sorted(outcomes, key=lambda outcome: (-outcome.total_seconds, -outcome.calls))
    for rank, outcome in enumerate(ranked):
        details = SubElement(body, "details", {"open": ""} if rank == 0 else {})
        summary = _add(details, "summary", style="problem")
        _add(_add(summary, "span", outcome.label), "small", outcome.names, "quiet")
        _add(summary, "span", str(outcome.calls))
        _add_bar(summary, outcome.total_seconds / (ranked[0].total_seconds or 1))
        _add(summary, "span", f"{outcome.total_seconds / total:.1%}" if outcome.seconds else "-")
        _add(summary, "span", duration(outcome.total_seconds or None))
        _add(summary, "span", gain(outcome.sound_baseline_seconds, outcome.seconds))
        _add(summary, "span", outcome.algorithm)
        _add_candidates(_add(details, "div", style="candidates"), outcome, baseline)


def _add_candidates(parent: Element, outcome: Outcome, baseline: str) -> None:
    timed = sorted((t for t in outcome.trials if t.seconds), key=lambda t: t.seconds or 0)
    times = [trial.seconds or 0 for trial in timed]
    for trial, seconds in zip(timed, times, strict=True):
        is_chosen = trial.algorithm == outcome.algorithm
        row = _add(parent, "div", style="candidate" + " chosen" * is_chosen)
        _add(row, "span", trial.algorithm)
        _add_bar(row, seconds / min(times[-1], _LONGEST_BAR_IN_WINNERS * times[0]))
        _add(row, "span", duration(seconds))
        remarks = ["chosen"] * is_chosen + [baseline] * (trial.algorithm == outcome.baseline)
        _add(row, "span", ", ".join(remarks + _remarks(trial)), "quiet")
    # A vendor may list a hundred that were set aside alike.
    rejected: dict[tuple[str, str], list[str]] = {}
    for trial in outcome.trials:
        if not trial.seconds and (trial.algorithm != outcome.algorithm or trial.reason):
            rejected.setdefault((trial.status, trial.reason), []).append(trial.algorithm)
    for (status, reason), algorithms in sorted(
        rejected.items(), key=lambda r: r[0][0] not in _FAILURES
    ):
        row = _add(parent, "div", style="rejection" + " failed" * (status in _FAILURES))
        _add(row, "span", status)
        _add(_add(row, "span", ", ".join(algorithms)), "small", reason, "quiet")
    _add(parent, "p", f"Source of the choice: {outcome.source}.", "quiet")


def _remarks(trial: TrialRow) -> list[str]:
    return [
        *["dropped early"] * (trial.status == "pruned"),
        *["not deterministic"] * (not trial.deterministic),
        *[f"{trial.workspace / 2**20:.1f} MiB workspace"] * (trial.workspace >= 2**17),
        *[trial.reason] * bool(trial.reason),
    ]


def _add_environment(body: Element, outcomes: Sequence[Outcome]) -> None:
    _add(body, "h2", "Environment")
    environments = [outcome.environment for outcome in outcomes]
    for environment in dict.fromkeys(environments):
        pairs = (part.partition("=")[::2] for part in environment.split("; "))
        _add_facts(body, counted(environments.count(environment), "problem"), pairs)
    options = [o for o in _core.describe_options() if kp.config.source(o["name"]) != "default"]
    if options:
        pairs = ((option["name"], option["shown_text"]) for option in options)
        _add_facts(body, "Options set when this page was made", pairs)


def _add_facts(body: Element, caption: str, pairs: Iterable[tuple[str, str]]) -> None:
    table = SubElement(body, "table")
    _add(table, "caption", caption, "quiet")
    for name, value in pairs:
        row = SubElement(table, "tr")
        _add(row, "th", name)
        _add(row, "td", value)

"""What `tune` has found, as a table, as JSON and as a page."""

from dataclasses import dataclass, field
from typing import Any

import kernpick as kp
from kernpick import _core
from kernpick._report import page
from kernpick._report.rows import Outcome, is_disturbed, totals, trials_of
from kernpick._text import counted, gain, printable

from . import terminal, workload_flags
from .workload_flags import AnyProblem, Loaded


@dataclass
class Results:
    workload: str
    device: str
    loaded: Loaded
    done: list[tuple[AnyProblem, Outcome]] = field(default_factory=list)
    failures: list[tuple[AnyProblem, str]] = field(default_factory=list)
    is_interrupted: bool = False
    races: int = 0
    seconds_racing: float = 0  # Of the busiest rank.
    ranks: int = 1

    @property
    def outcomes(self) -> list[Outcome]:
        return [outcome for _, outcome in self.done]

    def add(self, problem: AnyProblem, why: kp.Explanation) -> None:
        trials = trials_of(why)
        # Trials are in the heuristic's order, and its choice is the first that works.
        guess = next((trial.algorithm for trial in trials if trial.seconds is not None), "")
        layer = (problem.label, ", ".join(problem.uses.names), problem.uses.count)
        outcome = Outcome(*layer, why.environment, why.algorithm, why.source, trials, guess)
        self.done.append((problem, outcome))

    def to_json(self) -> dict[str, Any]:
        return {
            "workload": self.workload,
            "device": self.device,
            **{name: self._shared(name) for name in ["dtype", "layout"]},
            **self.loaded.to_json(),
            "environment": self.outcomes[0].environment if self.done else None,
            "benchmarks": self.races,
            "tuning_seconds": self.seconds_racing,
            "ranks": self.ranks,
            "interrupted": self.is_interrupted,
            "failures": [workload_flags.to_json(p) | {"error": why} for p, why in self.failures],
            "problems": [
                {
                    **workload_flags.to_json(problem),
                    "algorithm": outcome.algorithm,
                    "source": outcome.source,
                    "seconds": outcome.seconds,
                    "heuristic_seconds": outcome.baseline_seconds,
                    "disturbed": is_disturbed(outcome.trials),
                }
                for problem, outcome in self.done
            ],
        }

    def to_html(self) -> str:
        failures = [f"{p.label} failed: {why}" for p, why in self.failures]
        notes = [*self._doubts(), *failures, *self.loaded.warnings, *self.loaded.notes()]
        title = f"{self.workload} on {self.device}"
        missing = len(self.loaded.problems) - len(self.done)
        return page.render(title, self.outcomes, "the heuristic's choice", notes, missing)

    def print_table(self) -> None:
        rows = [
            (
                o.label,
                str(o.calls),
                o.algorithm,
                f"{o.seconds * 1e3:.3f}" if o.seconds else "-",
                gain(o.sound_baseline_seconds, o.seconds),
                printable(o.names),
            )
            for o in self.outcomes
        ]
        terminal.print_layers(["layer", "count", "winner", "ms", "gain"], rows, "<><>>")
        tuned, untuned = totals(self.outcomes)
        if seconds := sum(outcome.total_seconds for outcome in self.outcomes):
            total = f"{seconds * 1e3:.2f} ms on {self.device}"
            layers = "All" if len(self.done) == len(self.loaded.problems) else "These"
            gained = f", a gain of {gain(untuned, tuned)} over the heuristic" * bool(tuned)
            print(f"\n{layers} layers: {total}{gained}.")
        problems = len(self.loaded.problems)
        measured = f"Measured {self.races} of {problems} problems in {self.seconds_racing:.1f} s"
        if self.ranks > 1:
            print(f"{measured}, on {self.ranks} ranks.")
        else:
            stored = sum(outcome.source == "store" for outcome in self.outcomes)
            print(f"{measured}; {stored} came from the cache ({_core.describe_cache()}).")
        for note in [*self.loaded.notes(), *self._doubts()]:
            print(note)

    def _shared(self, name: str) -> str | None:
        values = {p.fields[name] for p in self.loaded.problems if name in p.fields}
        return values.pop() if len(values) == 1 else None

    def _doubts(self) -> list[str]:
        notes = []
        if disturbed := sum(is_disturbed(outcome.trials) for outcome in self.outcomes):
            notes.append(
                f"Other work disturbed {counted(disturbed, 'race')}. "
                "Tune with --again when the machine is quiet."
            )
        if self.is_interrupted:
            progress = f"{len(self.done)} of {len(self.loaded.problems)}"
            notes.append(f"Interrupted after {progress} problems.")
        return notes

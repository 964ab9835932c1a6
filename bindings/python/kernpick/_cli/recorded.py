"""Turns a recording into the calls that `tune` explains."""

import dataclasses
from typing import Any

import kernpick as kp
from kernpick import _core
from kernpick._recording import Call, Counts
from kernpick._recording.calls import limiting_defaults
from kernpick._workloads.workload import Uses

from .pytorch_flags import explain_with_its_flags


@dataclasses.dataclass(frozen=True)
class RecordedProblem:
    call: Call
    uses: Uses

    @property
    def op(self) -> str:
        return self.call.problem.partition(" ")[0]

    @property
    def label(self) -> str:
        return " ".join([self.call.problem, *("=".join(option) for option in self.call.options)])

    @property
    def fields(self) -> dict[str, Any]:
        return {
            **_core.summarise_problem(self.call.problem)["fields"],
            "problem": self.call.problem,
        }

    @property
    def flops(self) -> float:
        return float(_core.summarise_problem(self.call.problem)["flops"])

    def explain(self, device: str) -> kp.Explanation:
        return explain_with_its_flags(self.call, device)


def problems_in(counts: Counts, path: str) -> list[RecordedProblem]:
    """An option that the user has set replaces the recorded one."""
    options = [o for o in _core.describe_options() if o["name"] in limiting_defaults()]
    given = {o["name"]: o["text"] for o in options if kp.config.source(o["name"]) != "default"}
    merged = Counts()
    for call, count in counts.items():
        pairs = tuple(sorted((dict(call.options) | given).items()))
        threads = kp.config.num_threads if "num_threads" in given else call.threads
        merged[dataclasses.replace(call, options=pairs, threads=threads)] += count
    return [RecordedProblem(call, Uses(path, count)) for call, count in merged.items()]

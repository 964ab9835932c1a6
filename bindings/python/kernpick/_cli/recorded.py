"""Turns a recording into the calls that `tune` explains."""

import dataclasses
from typing import Any

import kernpick as kp
from kernpick import _core
from kernpick._recording import Call, Counts
from kernpick._recording.calls import limiting_defaults
from kernpick._workloads.workload import Uses

from .problems import padding_field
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
        problem, _ = _core.summarise_problem(self.call.problem)
        a, b, out = problem.a_shape, problem.b_shape, problem.out_shape
        common = {"dtype": problem.dtype, "problem": self.call.problem}
        if self.op == "matmul":
            return {"a": a, "b": b, **common}
        x, w = {"conv": (a, b), "conv_backward_data": (out, b)}.get(self.op, (a, out))
        parameters = {name: getattr(problem, name) for name in ["stride", "dilation", "groups"]}
        return {"x": x, "w": w, **parameters, "padding": padding_field(problem.padding), **common}

    @property
    def flops(self) -> float:
        return _core.summarise_problem(self.call.problem)[1]

    def explain(self, device: str) -> kp.Explanation:
        return explain_with_its_flags(self.call, device if device != "cpu" else "cuda")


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

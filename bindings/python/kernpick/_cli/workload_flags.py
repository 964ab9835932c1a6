"""The workload that `shapes` and `tune` are given, and the flags that change it."""

import argparse
import dataclasses
from collections.abc import Sequence
from typing import Any

from kernpick import _workloads
from kernpick._text import counted
from kernpick._workloads.shapes import LARGEST_SIZE
from kernpick._workloads.workload import DTYPES, PASSES

from .problems import Problem, problems_of
from .recorded import RecordedProblem, problems_in
from .settings import Settings

AnyProblem = Problem | RecordedProblem


@dataclasses.dataclass(frozen=True)
class Loaded:
    problems: Sequence[AnyProblem]
    formats: list[str]
    ignored: dict[str, int]
    warnings: list[str]

    def notes(self) -> list[str]:
        """Of what holds no problem. The warnings have been given already."""
        kinds = [f"{kind} ({count})" for kind, count in self.ignored.items()]
        lines = counted(sum(self.ignored.values()), "line")
        return [f"Ignored {lines}: {', '.join(kinds)}."] if kinds else []

    def to_json(self) -> dict[str, Any]:
        return {"formats": self.formats, "ignored": self.ignored, "warnings": self.warnings}


def add_to(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "workload", help=f"a file, - for the standard input, or: {', '.join(_workloads.built_in())}"
    )
    add("--batch", type=_batch, help="of convolutions and attention (default: the file's, else 1)")
    layouts = ["nchw", "nhwc"]
    add("--layout", type=str.lower, choices=layouts, help="default: the file's, else nchw")
    add("--dtype", type=str.lower, choices=DTYPES, help="default: the file's, else float32")
    passes = f"{', '.join(PASSES)}, several with commas, or all (default: the file's, else forward)"
    add("--passes", type=_passes, help=passes)
    add("--bias", action="store_true", help="the forward calls have a bias vector")
    add("--constant", action="store_true", help="the weights come from kp.constant")


def _batch(text: str) -> int:
    if not text.strip().isdecimal() or not 0 < int(text) <= LARGEST_SIZE:
        raise argparse.ArgumentTypeError(f"must be from 1 to {LARGEST_SIZE}, not {text!r}")
    return int(text)


def _passes(text: str) -> list[str]:
    names = [
        name.strip().removeprefix("conv_") for name in text.lower().replace("-", "_").split(",")
    ]
    for name in names:
        if name not in [*PASSES, "all"]:
            raise argparse.ArgumentTypeError(f"{name!r} is not {', '.join(PASSES)} or all")
    return [name for name in PASSES if name in names or "all" in names]


def load(arguments: argparse.Namespace) -> Loaded:
    flags = {field.name: getattr(arguments, field.name) for field in dataclasses.fields(Settings)}
    workload = _workloads.read(arguments.workload)
    if not isinstance(workload, _workloads.Workload):
        if given := [name for name, value in flags.items() if value]:
            raise ValueError(f"--{given[0]} is not for a recording, which holds its calls exactly")
        return Loaded(problems_in(workload, arguments.workload), ["recording"], {}, [])
    problems = problems_of(workload, Settings(**flags))
    workload.warn()
    if not problems:
        raise ValueError(
            f"{arguments.workload} holds no convolution or product that kernpick can tune"
        )
    return Loaded(problems, workload.formats, dict(workload.ignored), workload.describe_doubts())


def to_json(problem: AnyProblem) -> dict[str, Any]:
    return {"op": problem.op, **problem.fields, "count": problem.uses.count}

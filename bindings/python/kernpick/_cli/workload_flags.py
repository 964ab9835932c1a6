"""The workload that `shapes` and `tune` are given, and the flags that change it."""

import argparse
import dataclasses
from collections import Counter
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
_MOST_KINDS_SHOWN = 8


@dataclasses.dataclass(frozen=True)
class Loaded:
    problems: Sequence[AnyProblem]
    formats: list[str]
    ignored: dict[str, int]
    warnings: list[str]
    unit: str = "line"

    def notes(self) -> list[str]:
        """Of what holds no problem. The warnings have been given already."""
        commonest = dict(Counter(self.ignored).most_common(_MOST_KINDS_SHOWN))
        kinds = [f"{kind} ({count})" for kind, count in self.ignored.items() if kind in commonest]
        kinds += ["and others"] * (len(commonest) < len(self.ignored))
        lines = counted(sum(self.ignored.values()), self.unit)
        return [f"Ignored {lines}: {', '.join(kinds)}."] if kinds else []

    def to_json(self) -> dict[str, Any]:
        return {"formats": self.formats, "ignored": self.ignored, "warnings": self.warnings}


def add_to(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s workload [FLAG ...]"  # The options would fill a screen.
    files = "a recording, an ONNX model, a table, a log, - for the standard input"
    parser.add_argument("workload", help=f"{files}, or: {', '.join(_workloads.built_in())}")
    add = parser.add_argument_group("the layers").add_argument
    add("--batch", type=_batch, help="of convolutions and attention (default: the file's, else 1)")
    add(
        "--dim",
        type=_dimension,
        action="append",
        metavar="NAME=SIZE",
        help="a size that an ONNX model leaves open; repeat it for each",
    )
    layouts = ["nchw", "nhwc"]
    add("--layout", type=str.lower, choices=layouts, help="default: the file's, else nchw")
    add("--dtype", type=str.lower, choices=DTYPES, help="default: the file's, else float32")
    passes = f"{', '.join(PASSES)}, several with commas, or all (default: the file's, else forward)"
    add("--passes", type=_passes, help=passes)
    add("--bias", action="store_true", help="the forward calls have a bias vector")
    add(
        "--constant",
        action="store_true",
        help="the weights are packed once: by kp.constant, freezing or kp_op_with_weights",
    )


def _batch(text: str) -> int:
    if not text.strip().isdecimal() or not 0 < int(text) <= LARGEST_SIZE:
        raise argparse.ArgumentTypeError(f"must be from 1 to {LARGEST_SIZE}, not {text!r}")
    return int(text)


def _dimension(text: str) -> tuple[str, int]:
    name, _, size = text.rpartition("=")
    if not name or not size.strip().isdecimal() or int(size) > LARGEST_SIZE:
        raise argparse.ArgumentTypeError(f"must be like sequence_length=128, not {text!r}")
    return name, int(size)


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
    dimensions = _workloads.Dimensions(dict(arguments.dim or []), arguments.batch)
    workload = _workloads.read(arguments.workload, dimensions)
    is_model = isinstance(workload, _workloads.Workload) and workload.formats == ["ONNX"]
    if dimensions.named and not is_model:
        raise ValueError(f"--dim is for ONNX models, and {arguments.workload} is none")
    if not isinstance(workload, _workloads.Workload):
        if given := [name for name, value in flags.items() if value]:
            raise ValueError(f"--{given[0]} is not for a recording, which holds its calls exactly")
        return Loaded(problems_in(workload, arguments.workload), ["recording"], {}, [])
    if workload.has_taken_batch:
        flags["batch"] = None
    problems = problems_of(workload, Settings(**flags))
    workload.warn()
    if not problems:
        raise ValueError(
            f"{arguments.workload} holds no convolution or product that kernpick can tune"
        )
    ignored = dict(workload.ignored)
    return Loaded(problems, workload.formats, ignored, workload.describe_doubts(), workload.unit)


def to_json(problem: AnyProblem) -> dict[str, Any]:
    return {"op": problem.op, **problem.fields, "count": problem.uses.count}

"""A network's convolutions in sequence, beside PyTorch, oneDNN's first choice and ONNX Runtime."""

import dataclasses
import statistics
from collections.abc import Callable, Iterator
from functools import partial

import calls
import onnx_peer
from networks import PASSES, Workload
from processes import PAUSE, Process
from timing import interleave, median_ratio

MAIN = ["resnet50", "resnet18", "vgg16", "mobilenet_v2"]
OTHERS = [
    "alexnet",
    "convnext_tiny",
    "densenet121",
    "efficientnet_b0",
    "googlenet",
    "regnet_y_800mf",
    "resnext50_32x4d",
    "shufflenet_v2_x1_0",
    "squeezenet1_1",
]
WORKLOADS = [
    *(Workload(network) for network in MAIN),
    Workload("resnet50", weights_change=True),
    Workload("resnet50", 16),
    *(Workload("resnet18", 16, conv_pass=conv_pass) for conv_pass in PASSES),
    *(Workload(network, 16, "NHWC") for network in MAIN),
    *(Workload(network) for network in OTHERS),
]
COLUMNS = ["default malloc", "oneDNN first", "ONNX Runtime", "heuristic", "tuned"]


@dataclasses.dataclass(frozen=True)
class Comparison:
    workload: Workload
    pytorch_seconds: float
    speed_ups: dict[str, float]


def _pytorch_runner(workload: Workload) -> Callable[[], None]:
    return partial(calls.run_pytorch, workload.calls())


def compare(workload: Workload, plain_process: Process, rounds: int) -> Comparison:
    plain_process.load(partial(_pytorch_runner, workload))
    theirs = workload.calls()
    ours = [call.with_constant() for call in theirs] if workload.is_constant else theirs
    runs: dict[str, Callable[[], object]] = {
        "default malloc": plain_process.run,
        "oneDNN first": calls.onednn_first(ours),
        "heuristic": calls.selected(ours, tuned=False),
        "tuned": calls.selected(ours, tuned=True),
    }
    if (workload.layout, workload.conv_pass) == ("NCHW", "forward"):
        runs["ONNX Runtime"] = onnx_peer.runner(theirs)
    turns = rounds if workload.batch == 1 else max(rounds // 4, 1)
    seconds = interleave({"PyTorch": partial(calls.run_pytorch, theirs), **runs}, turns, PAUSE)
    speed_ups = {name: median_ratio(seconds["PyTorch"], seconds[name]) for name in runs}
    return Comparison(workload, statistics.median(seconds["PyTorch"]), speed_ups)


def table(only: str, rounds: int, results: list[Comparison]) -> Iterator[str]:
    """Also adds each comparison to `results`."""
    yield f"| layers | PyTorch | {' | '.join(COLUMNS)} |"
    yield "|---|" + "--:|" * (1 + len(COLUMNS))
    with Process(keep_memory=False) as plain_process:
        for workload in (workload for workload in WORKLOADS if only in str(workload)):
            results.append(result := compare(workload, plain_process, rounds))
            yield _row(str(workload), f"{result.pytorch_seconds * 1e3:.0f} ms", result.speed_ups)
    for label, members in [
        ("the NHWC rows", [r for r in results if r.workload.layout == "NHWC"]),
        ("the other networks", [r for r in results if r.workload.network in OTHERS]),
    ]:
        if members:
            means = {
                name: statistics.geometric_mean(member.speed_ups[name] for member in members)
                for name in members[0].speed_ups
            }
            yield _row(f"geometric mean of {label}", "", means)


def _row(label: str, duration: str, speed_ups: dict[str, float]) -> str:
    cells = [f"{speed_ups[name]:.2f}x" if name in speed_ups else "" for name in COLUMNS]
    return f"| {label} | {duration} | {' | '.join(cells)} |"

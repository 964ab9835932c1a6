"""The torch.compile back end beside eager PyTorch, Inductor, ONNX Runtime and OpenVINO.

Each has a process of its own, and times itself.
"""

import contextlib
import dataclasses
import importlib
import io
import math
import os
import re
import statistics
import sys
import tempfile
import time
import warnings
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import torch
import zoo
from processes import Process
from timing import mean_seconds, median_ratio, take_turns

FOR_ONNX = ["ONNX Runtime", "OpenVINO"]
PEERS = ["Inductor", *FOR_ONNX]
# Long enough for every runtime's idle threads to stop spinning.
PAUSE = 0.03
SHORTEST_SAMPLE = 0.05


@dataclasses.dataclass(frozen=True)
class Work:
    model: str
    batch: int = 1
    trains: bool = False
    in_bfloat16: bool = False

    def __str__(self) -> str:
        parts = [self.model, "training" * self.trains, f"batch {self.batch}" * (self.batch > 1)]
        return ", ".join(filter(None, [*parts, "bfloat16" * self.in_bfloat16]))


TRAINING = [Work("ResNet-18", 16, trains=True), Work("MobileNetV2", 8, trains=True)]
WORK = [
    *map(Work, zoo.MODELS),
    *(Work(name, 16) for name in ["ResNet-50", "MobileNetV2", "BERT-base"]),
    *TRAINING,
]
if torch.cpu.get_capabilities().get("avx512_bf16"):
    WORK += [Work(name, in_bfloat16=True) for name in ["ResNet-50", "MobileNetV2", "BERT-base"]]
# By work, and then by side.
SpeedUps = dict[Work, dict[str, float]]


def _export(work: Work, path: Path) -> None:
    model, x = zoo.build(work.model, work.batch)
    # The exporter has no operator for the fast path of torch.nn's attention.
    with torch.enable_grad(), warnings.catch_warnings(), contextlib.redirect_stdout(io.StringIO()):
        warnings.simplefilter("ignore")
        torch.onnx.export(model, (x,), path, dynamo=False, opset_version=20, input_names=["x"])


def _onnx_runtime(path: Path, x: Any) -> Callable[[], Any]:
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = torch.get_num_threads()
    options.add_session_config_entry("session.force_spinning_stop", "1")
    session = onnxruntime.InferenceSession(path, options)
    return lambda: torch.from_numpy(session.run(None, {"x": x.numpy()})[0])


def _openvino(path: Path, x: Any, precision: str) -> Callable[[], Any]:
    # Importing its converter would send telemetry.
    sys.modules["openvino.tools.ovc"] = None  # type: ignore[assignment]
    import openvino

    settings = {
        "PERFORMANCE_HINT": "LATENCY",
        "INFERENCE_PRECISION_HINT": precision,
        "INFERENCE_NUM_THREADS": torch.get_num_threads(),
        "ENABLE_HYPER_THREADING": True,
    }
    request = openvino.Core().compile_model(path, "CPU", settings).create_infer_request()
    return lambda: torch.from_numpy(request.infer([x.numpy()], share_inputs=True)[0])


def _pytorch(side: str, work: Work) -> Callable[[], Any]:
    model, x = zoo.build(work.model, work.batch)
    if work.in_bfloat16:
        model, x = model.bfloat16(), x.bfloat16() if x.is_floating_point() else x
    torch.compiler.reset()
    if side == "Inductor":
        # Tracing reads the flag too, so an option of the compilation alone would come too late.
        importlib.import_module("torch._inductor").config.freezing = not work.trains
    backend = side.lower()
    forward = model if side == "PyTorch" else torch.compile(model, backend=backend)
    for module in model.train(work.trains).modules():
        if isinstance(module, torch.nn.Dropout):
            module.eval()  # Inductor draws other random numbers.

    def step() -> Any:
        with torch.set_grad_enabled(work.trains):
            y = forward(x)
        if work.trains:
            model.zero_grad()
            y.square().mean().backward()
        return y.detach()

    return step


def _some_of(y: Any) -> list[float]:
    return list(y.flatten()[:: max(y.numel() // 1000, 1)].tolist())


def _sampler(side: str, work: Work, exported: Path) -> Callable[[], object]:
    """Each call gives the mean seconds of a step, and some of its output."""
    if side in FOR_ONNX:
        x, precision = zoo.build(work.model, work.batch)[1], "bf16" if work.in_bfloat16 else "f32"
        step = (
            _openvino(exported, x, precision) if side == "OpenVINO" else _onnx_runtime(exported, x)
        )
    else:
        step = _pytorch(side, work)

    def sample() -> object:
        seconds, y = mean_seconds(step, SHORTEST_SAMPLE)
        return seconds, _some_of(y)

    return sample


def _compare(work: Work, processes: dict[str, Process], rounds: int) -> dict[str, list[float]]:
    absent = FOR_ONNX if work.trains else ["ONNX Runtime"] * work.in_bfloat16
    sides = [side for side in processes if side not in absent]
    with tempfile.TemporaryDirectory() as folder:
        exported = Path(folder, "model.onnx")
        if not work.trains:
            _export(work, exported)
        for side in sides:
            processes[side].load(partial(_sampler, side, work, exported))
    runs = {side: processes[side].run for side in sides}
    runs["tuned"] = partial(processes["kernpick"].run, benchmark_kernel=True)
    samples = take_turns(runs, rounds if work.batch == 1 else max(rounds // 4, 3), PAUSE)
    expected = samples["PyTorch"][0][1]
    limit = 1e-3 * math.hypot(*expected)
    if work.in_bfloat16:
        # Nobody may be much further from the float32 result than PyTorch is.
        rounded = expected
        expected = _some_of(_pytorch("PyTorch", dataclasses.replace(work, in_bfloat16=False))())
        limit = 1.5 * math.dist(rounded, expected)
    for side, ((_, output), *_) in samples.items():
        if not math.dist(output, expected) <= limit:
            raise SystemExit(f"{work}: {side}'s results differ from PyTorch's")
    return {side: [seconds for seconds, _ in all_turns] for side, all_turns in samples.items()}


def table(only: str, rounds: int, speed_ups: SpeedUps) -> Iterator[str]:
    columns = [*PEERS, "kernpick", "tuned"]
    yield f"| model | PyTorch | {' | '.join(columns)} | over the best peer | tuned |"
    yield "|---|" + "--:|" * (len(columns) + 3)
    with contextlib.ExitStack() as stack:
        sides = ["PyTorch", *PEERS, "kernpick"]
        processes = {side: stack.enter_context(Process(keep_memory=True)) for side in sides}
        for work in (work for work in WORK if re.search(only, str(work))):
            seconds = _compare(work, processes, rounds)
            theirs = seconds.pop("PyTorch")
            gains = speed_ups[work] = {
                side: median_ratio(theirs, seconds[side]) for side in seconds
            }
            best = max((peer for peer in PEERS if peer in gains), key=gains.__getitem__)
            leads = [median_ratio(seconds[best], seconds[side]) for side in columns[-2:]]
            cells = [f"{gains[side]:.2f}x" if side in gains else "" for side in columns]
            cells += [f"{lead:.2f}x" for lead in leads]
            yield f"| {work} | {statistics.median(theirs) * 1e3:.0f} ms | {' | '.join(cells)} |"


def _first_steps(side: str, work: Work, cache: str) -> Callable[[], object]:
    """It gives the seconds to the first result, and the process's peak MiB in three more steps."""
    os.environ["TORCHINDUCTOR_CACHE_DIR"] = cache

    def read(field: str) -> float:
        (kibibytes,) = re.findall(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())
        return int(kibibytes) / 1024

    def measure() -> object:
        step = _pytorch(side, work)
        start = time.perf_counter()
        step()
        seconds = time.perf_counter() - start
        Path("/proc/self/clear_refs").write_text("5")  # Starts the peak again.
        for _ in range(3):
            step()
        return seconds, read("VmHWM")

    return measure


def start_table() -> Iterator[str]:
    yield "| model | first result: Inductor | kernpick | peak: PyTorch | kernpick | weights |"
    yield "|---|" + "--:|" * 5
    for work in [Work("MobileNetV2"), Work("BERT-base"), Work("ResNet-50", 16), TRAINING[0]]:
        measured = {}
        for side in ["PyTorch", "Inductor", "kernpick"]:
            with tempfile.TemporaryDirectory() as cache, Process(keep_memory=False) as process:
                process.load(partial(_first_steps, side, work, cache))
                measured[side] = process.run()
        weights = sum(p.nbytes for p in zoo.build(work.model, 1)[0].parameters()) / 2**20
        cells = [f"{measured[side][0]:.1f} s" for side in ["Inductor", "kernpick"]]
        cells += [
            f"{size:.0f} MiB" for size in [measured["PyTorch"][1], measured["kernpick"][1], weights]
        ]
        yield f"| {work} | {' | '.join(cells)} |"

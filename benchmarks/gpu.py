"""kernpick beside PyTorch, with cudnn.benchmark off and on: a first step, and steady steps.

PyTorch keeps its first choice of kernel whatever that flag says later, so each variant is a
process. They start one after another, and then take steps in turn.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from timing import interleave, median_ratio

BASELINE = "PyTorch, benchmark on"
SECOND = "kernpick, tuned, second process"
# The last two share a store.
VARIANTS = {
    "PyTorch, benchmark off": ["torch"],
    BASELINE: ["torch", "--benchmark"],
    "kernpick, heuristic": ["kernpick"],
    "kernpick, tuned": ["kernpick", "--benchmark"],
    SECOND: ["kernpick", "--benchmark"],
}
WORKLOADS = {
    "cuda": ["resnet50:bfloat16:nhwc", "resnet50:float32:nchw", "bert_base_b2_s512:bfloat16:nchw"],
    "cpu": ["resnet50:float32:nchw", "bert_base_b1_s128:float32:nchw"],
}


class Worker:
    def __init__(self, arguments: list[str], stack: ExitStack) -> None:
        command = [sys.executable, str(Path(__file__).with_name("gpu_worker.py")), *arguments]
        self.process = stack.enter_context(
            subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        )
        self.steps: list[float] = []
        self.first_step = self.ask("step")

    def ask(self, request: str) -> float:
        assert self.process.stdin
        assert self.process.stdout
        print(request, file=self.process.stdin, flush=True)
        return float(self.process.stdout.readline() or sys.exit("a worker failed"))

    def step(self) -> None:
        self.ask("step")  # Untimed: the device was another process's a moment ago.
        self.steps.append(self.ask("step"))


def compare(workload: str, device: str, batch: int, rounds: int) -> None:
    with ExitStack() as stack:
        cache = stack.enter_context(tempfile.TemporaryDirectory())
        common = [workload, device, str(batch), cache]
        # Otherwise the first variant alone would read the libraries from the disk.
        for library in ["torch", "kernpick"]:
            with ExitStack() as briefly:
                Worker([*common, library], briefly)
        workers = {name: Worker([*common, *flags], stack) for name, flags in VARIANTS.items()}
        interleave({name: worker.step for name, worker in workers.items()}, rounds)
        errors = {name: worker.ask("error") for name, worker in workers.items()}

    baseline = workers[BASELINE]
    print(f"\n| {workload}, batch {batch} | first step | gain | steady step | gain | error |")
    print("|---|--:|--:|--:|--:|--:|")
    for name, worker in workers.items():
        first_gain = baseline.first_step / worker.first_step
        print(
            f"| {name} | {worker.first_step:.3f} s | {first_gain:.2f}x "
            f"| {statistics.median(worker.steps) * 1e3:.2f} ms "
            f"| {median_ratio(baseline.steps, worker.steps):.2f}x | {errors[name]:.0e} |",
            flush=True,
        )
    if not all(error < 2e-2 for error in errors.values()):
        sys.exit("a result is wrong")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", default="cuda:0")
    parser.add_argument("--workloads", nargs="+", metavar="NETWORK:DTYPE:LAYOUT")
    parser.add_argument("--batch", type=int, help="of convolutions (default: 64, or 1 on the CPU)")
    parser.add_argument("--rounds", type=int, default=15)
    arguments = parser.parse_args()
    kind, _, ordinal = arguments.device.partition(":")
    device = f"cuda:{ordinal or 0}" if kind == "cuda" else kind
    batch = arguments.batch or (1 if kind == "cpu" else 64)
    print(f"On {device}. Gains are over {BASELINE}; float32 may use TF32.")
    for workload in arguments.workloads or WORKLOADS[kind]:
        compare(workload, device, batch, arguments.rounds)


if __name__ == "__main__":
    main()

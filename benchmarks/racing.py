"""What racing ResNet-50's layers costs, and what the race's short cuts lose."""

import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

import calls
from networks import Workload
from processes import Process
from timing import interleave, median_ratio

SAMPLES = 20


def _tuner() -> Callable[[], object]:
    layers = Workload("resnet50").calls()

    def tune() -> tuple[float, list[str]]:
        start = time.perf_counter()
        winners = [layer.explain().algorithm for layer in layers]
        return time.perf_counter() - start, winners

    return tune


def _search(layers: Sequence[calls.Call]) -> list[str]:
    """Times every legal candidate but the scalar loops, each in its place in the sequence."""
    choices = []
    for layer in layers:
        legal = [t.algorithm for t in layer.explain().trials if t.status != "excluded"]
        choices.append([(name, calls.forced([layer], [name])) for name in legal if name != "loops"])
    seconds: dict[object, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for turn in range(SAMPLES * max(map(len, choices))):
        for layer, runs in zip(layers, choices, strict=True):
            name, run = runs[turn % len(runs)]
            start = time.perf_counter()
            run()
            seconds[layer.query][name].append(time.perf_counter() - start)
    medians = [{n: statistics.median(s) for n, s in seconds[c.query].items()} for c in layers]
    return [min(times, key=times.__getitem__) for times in medians]


def table(rounds: int) -> Iterator[str]:
    durations, runs = [], {}
    layers = Workload("resnet50").calls()
    for attempt in range(3):
        with Process(keep_memory=False) as process:
            process.load(_tuner)
            duration, winners = process.run(benchmark_kernel=True)
        durations.append(duration)
        runs[f"race {attempt}"] = calls.forced(layers, winners)
    seconds = interleave({"best": calls.forced(layers, _search(layers)), **runs}, 3 * rounds)
    loss = statistics.median(median_ratio(seconds[name], seconds["best"]) for name in runs)
    yield "| ResNet-50's layers at batch 1, weights not constant | |\n|---|--:|"
    yield f"| tuning in a new process, checks included | {statistics.median(durations):.1f} s |"
    yield f"| the winners' time, against an exhaustive search's | {loss:.3f}x |"

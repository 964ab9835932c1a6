"""Tuning on two ranks against one, and a new node's start from a server against tuning.

Each sample is new processes, timed after their imports. Run as a script, this is one of them.
"""

import contextlib
import json
import os
import socket
import statistics
import subprocess
import sys
import tempfile
import time
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import torch.distributed as dist
from timing import median_ratio

import kernpick as kp
import kernpick.torch as kpt
from kernpick import _workloads
from kernpick._cli.problems import problems_of
from kernpick._cli.settings import Settings
from kernpick._recording import recording
from kernpick._workloads.layers import built_in_workload
from kernpick._workloads.workload import PASSES

RESNET50 = built_in_workload(_workloads.load("resnet50"))


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


@contextlib.contextmanager
def _server() -> Iterator[str]:
    port = _free_port()
    command = ["valkey-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            next(line for line in process.stdout or [] if "Ready to accept" in line)
            yield f"redis://127.0.0.1:{port}"
        finally:
            process.kill()


def _sample(launcher: list[str], *arguments: str, **variables: str) -> Any:
    command = [sys.executable, *launcher, __file__, *arguments]
    return json.loads(subprocess.check_output(command, env=os.environ | variables))


def _on_ranks(ranks: int, calls: Path) -> Any:
    place = ["--master-addr=127.0.0.1", f"--master-port={_free_port()}"]
    launcher = ["-m", "torch.distributed.run", *place, f"--nproc-per-node={ranks}"]
    variables = {"KERNPICK_CACHE": "off", "OMP_NUM_THREADS": "1", "GLOO_SOCKET_IFNAME": "lo"}
    return _sample(launcher, str(calls), **variables)


def _explain_resnet50(settings: Settings) -> None:
    for problem in problems_of(RESNET50, settings):
        problem.explain("cpu")


def _row(label: str, pairs: list[tuple[Any, Any]], races: tuple[int, int]) -> str:
    if any((before["races"], after["races"]) != races for before, after in pairs):
        raise SystemExit(f"there should be {races} races: {pairs}")
    before, after = ([pair[side]["seconds"] for pair in pairs] for side in (0, 1))
    times = " | ".join(f"{statistics.median(seconds):.2f} s" for seconds in (before, after))
    return f"| {label} | {times} | {median_ratio(before, after):.2f}x |"


def _rank_rows(folder: Path, turns: int) -> Iterator[str]:
    calls = folder / "calls"
    for batch in [1, 8]:
        with recording(selects=False) as noted, kp.config.override(num_threads=1):
            _explain_resnet50(Settings(batch=batch, passes=PASSES))
        noted.save(calls)
        pairs = [(_on_ranks(1, calls), _on_ranks(2, calls)) for _ in range(turns)]
        label = f"two ranks tune {len(noted)} problems: three passes at batch {batch}"
        yield _row(label, pairs, (len(noted), len(noted)))
    size = len(zlib.compress(calls.read_bytes())) / len(noted)
    yield f"| bytes of a problem in a rank's list, compressed | | {size:.0f} | |"


def _node_rows(folder: Path, turns: int) -> Iterator[str]:
    with _server() as url:

        def node(name: str, turn: int) -> Any:
            return _sample([], KERNPICK_CACHE=f"{url}?prefix={turn}:&local={folder}/{name}")

        pairs = [(node("tuning", turn), node("served", turn)) for turn in range(turns)]
    problems = len(problems_of(RESNET50, Settings()))
    yield _row(f"a new node gets {problems} from a server: forward, batch 1", pairs, (problems, 0))
    records = [path.read_bytes() for path in (folder / "served").rglob("*.json")]
    plain, packed = (statistics.mean(map(len, r)) for r in [records, map(zlib.compress, records)])
    label = "bytes of a record of measurements, plain / compressed"
    yield f"| {label} | | {plain:.0f} / {packed:.0f} | |"


def table(rounds: int) -> Iterator[str]:
    yield "| ResNet-50's layers | tuning alone | this | gain |\n|---|--:|--:|--:|"
    with tempfile.TemporaryDirectory() as folder:
        yield from _rank_rows(Path(folder), max(rounds // 4, 1))
        yield from _node_rows(Path(folder), max(rounds // 2, 1))


def _be_a_rank(calls: str) -> None:
    dist.init_process_group("gloo")
    os.sched_setaffinity(0, [sorted(os.sched_getaffinity(0))[dist.get_rank()]])
    dist.barrier()
    start = time.perf_counter()
    kpt.tune_distributed(calls)
    everyone = [(time.perf_counter() - start, kp.cache.stats().benchmarks)] * dist.get_world_size()
    dist.all_gather_object(everyone, everyone[0])
    if dist.get_rank() == 0:
        seconds, races = zip(*everyone, strict=True)
        print(json.dumps({"seconds": max(seconds), "races": sum(races)}))
    dist.destroy_process_group()


def _be_a_node() -> None:
    kp.config.benchmark_kernel = True
    start = time.perf_counter()
    _explain_resnet50(Settings())
    print(
        json.dumps({"seconds": time.perf_counter() - start, "races": kp.cache.stats().benchmarks})
    )


if __name__ == "__main__":
    if sys.argv[1:]:
        _be_a_rank(sys.argv[1])
    else:
        _be_a_node()

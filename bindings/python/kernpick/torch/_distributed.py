"""Tunes each problem on one rank, and has all ranks adopt the result."""

import contextlib
import json
import os
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import astuple, dataclass, field
from typing import Any

from kernpick import _core, _workloads
from kernpick._recording import Call, Recording

# An environment and a problem. All the calls of one go to one rank, since they share measurements.
Job = tuple[str, str]
Explain = Callable[[Call, str], _core.Explanation]


@dataclass
class Work:
    calls: set[Call] = field(default_factory=set)
    holders: list[int] = field(default_factory=list)  # Ranks that have measurements for it.


def tune_distributed(
    recording: Recording | str | os.PathLike[str], group: Any = None
) -> list[_core.Explanation]:
    """A collective call. `recording` is from `kp.record()`, or a file; it may differ by rank.

    It returns the choices for this rank's own problems. Without a process group, it tunes them all.
    """
    if isinstance(recording, Recording):
        calls = sorted(recording._counts())
    elif isinstance(recording, str | os.PathLike):
        calls = sorted(_workloads.load_recording(os.path.expanduser(os.fsdecode(recording))))
    else:
        raise TypeError(
            f"recording must be kp.record()'s, or a path, not {type(recording).__name__}"
        )
    if _core.is_recording():
        calls = []  # It may measure nothing, but the others must not wait for it in vain.
    import torch

    uses_gpu = torch.cuda.is_initialized() or any(call.device == "cuda" for call in calls)
    gpu = f"cuda:{torch.cuda.current_device()}" if uses_gpu and torch.cuda.is_available() else ""
    with _core.override(benchmark_kernel=True, tune_after=1, lock_file="off"):
        share_out(calls, gpu, group, Call.explain)
        with _core.override(tuning_budget=0):
            return [call.explain(gpu) for call in calls]


def share_out(calls: Iterable[Call], gpu: str, group: Any, explain: Explain) -> None:
    """`gpu` is this rank's, or empty. `explain` runs this rank's share of the calls."""
    rank, everyone = gather(_introduce(calls, gpu), group)
    # Most ranks say the same, which is then read once.
    speakers: dict[int, list[int]] = defaultdict(list)
    for other, message in enumerate(everyone):
        speakers[id(message)].append(other)
    able: dict[str, list[int]] = defaultdict(list)
    jobs: dict[Job, Work] = defaultdict(Work)
    for ranks in speakers.values():
        environments, entries = everyone[ranks[0]]
        for environment in environments:
            able[environment] += ranks
        for environment, is_held, (problem, device, threads, *pairs) in entries:
            options, flags = (tuple(map(tuple, some)) for some in pairs)
            work = jobs[environment, problem]
            work.calls.add(Call(problem, device, threads, options, flags))
            work.holders += ranks if is_held else []

    results: dict[str, str] = {}
    for job in _share_of(rank, jobs, able):
        for call in sorted(jobs[job].calls):
            # The others are waiting. A rank that needs this call meets the error again.
            with contextlib.suppress(_core.Error):
                explain(call, gpu)
            with call.scope():
                results |= _core.export_results(*job)
    _, shares = gather(results, group)
    del shares[rank]
    _core.adopt_results({name: record for share in shares for name, record in share.items()})


def _introduce(calls: Iterable[Call], gpu: str) -> tuple[list[str], list[Any]]:
    """The environments that this rank can measure in, and the calls that it needs."""
    wanted = []
    for call in calls:
        environment = call.environment(gpu)
        is_held = _core.has_measurements(environment, call.problem)
        wanted.append((environment, is_held, astuple(call)))
    # Even a rank that has recorded nothing can help those with its hardware.
    offered = {_core.environment_of(device, 0) for device in ["cpu", gpu] if device}
    offered |= {environment for environment, *_ in wanted}
    return ([], []) if _core.is_recording() else (sorted(offered), wanted)


def _share_of(rank: int, jobs: dict[Job, Work], able: dict[str, list[int]]) -> Iterator[Job]:
    """The dearest job first, each to the least loaded rank that has it already, or can run it."""
    costs = {job: min(work.calls).race_cost() for job, work in jobs.items()}
    loads: dict[int, float] = defaultdict(float)
    for job in sorted(jobs, key=lambda job: (-costs[job], job)):
        owner = min(jobs[job].holders or able[job[0]], key=lambda other: (loads[other], other))
        loads[owner] += costs[job]
        if owner == rank:
            yield job


def gather(message: Any, group: Any) -> tuple[int, list[Any]]:
    """This rank's number, and every rank's message, as JSON gives it. Equal ones are one object."""
    import torch.distributed as dist

    packed = [zlib.compress(json.dumps(message).encode())]
    rank = 0
    if group is not None or (dist.is_available() and dist.is_initialized()):
        rank, mine = dist.get_rank(group), packed[0]
        if rank < 0:
            raise ValueError("this rank is not in the process group")
        packed *= dist.get_world_size(group)
        try:
            dist.all_gather_object(packed, mine, group)
        except RuntimeError as error:
            cause = str(error).partition("\n")[0]
            raise _core.Error(
                f"another rank has died or is too late; what this one measured is kept: {cause}"
            ) from error
    unpacked = {one: json.loads(zlib.decompress(one)) for one in set(packed)}
    return rank, [unpacked[one] for one in packed]

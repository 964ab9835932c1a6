"""Tunes each problem on one rank, and has all ranks adopt the result."""

import contextlib
import heapq
import json
import os
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import astuple
from typing import Any

from kernpick import _core, _workloads
from kernpick._recording import Call, Recording

# An environment and a problem. All the calls of one go to one rank, since they share measurements.
Job = tuple[str, str]
Explain = Callable[[Call, str], _core.Explanation]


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
        return []  # Nothing may be measured, so a decision would be a guess.
    import torch

    uses_gpu = torch.cuda.is_initialized() or any(call.device == "cuda" for call in calls)
    gpu = f"cuda:{torch.cuda.current_device()}" if uses_gpu and torch.cuda.is_available() else ""
    with _core.override(benchmark_kernel=True, tune_after=1, lock_file="off"):
        share_out(calls, gpu, group, Call.explain)
        with _core.override(tuning_budget=0):
            return [call.explain(gpu or "cuda") for call in calls]


def share_out(calls: Iterable[Call], gpu: str, group: Any, explain: Explain) -> None:
    """`gpu` is this rank's, or empty. `explain` runs this rank's share of the calls."""
    wanted = [(call.environment(gpu or "cuda"), astuple(call)) for call in calls]
    # Even a rank that has recorded nothing can help those with its hardware.
    offered = {_core.environment_of(device, 0) for device in ["cpu", gpu] if device}
    offered |= {environment for environment, _ in wanted}
    rank, everyone = gather([sorted(offered), wanted], group)

    ranks: dict[str, list[int]] = defaultdict(list)
    jobs: dict[Job, set[Call]] = defaultdict(set)
    for other, (environments, _) in enumerate(everyone):
        for environment in environments:
            ranks[environment].append(other)
    for _, entries in {id(message): message for message in everyone}.values():
        for environment, (problem, device, threads, *pairs) in entries:
            options, flags = (tuple(map(tuple, some)) for some in pairs)
            jobs[environment, problem].add(Call(problem, device, threads, options, flags))

    results: dict[str, str] = {}
    for job in _share_of(rank, jobs, ranks):
        for call in sorted(jobs[job]):
            # The others are waiting. A rank that needs this call meets the error again.
            with contextlib.suppress(_core.Error):
                explain(call, gpu)
            with call.scope():
                results |= _core.export_results(*job)
    _, shares = gather(results, group)
    del shares[rank]
    _core.adopt_results({name: record for share in shares for name, record in share.items()})


def _share_of(rank: int, jobs: dict[Job, set[Call]], ranks: dict[str, list[int]]) -> Iterator[Job]:
    """The dearest job first, each to the least loaded rank that can run it."""
    costs = {job: min(calls).race_cost() for job, calls in jobs.items()}
    loads = {environment: [(0.0, r) for r in members] for environment, members in ranks.items()}
    for job in sorted(jobs, key=lambda job: (-costs[job], job)):
        load, owner = loads[job[0]][0]
        heapq.heapreplace(loads[job[0]], (load + costs[job], owner))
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

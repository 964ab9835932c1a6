"""What each of torchrun's ranks does in test_cluster.py. It writes what it saw to RANK.json."""

import contextlib
import datetime
import hashlib
import json
import os
import sys
import time
from pathlib import Path

import numpy as np
import torch
import torch.distributed as dist

import kernpick as kp
import kernpick.torch as kpt

RANK = int(os.environ["RANK"])
RACED = set()


def products(sizes):
    return [kp.explain(kp.matmul, np.ones((n, 24), "f"), np.ones((24, 16), "f")) for n in sizes]


def spy(problem, a, b, out):
    """It runs in every race, and is never the heuristic's choice."""
    RACED.add(len(a))
    np.matmul(a, b, out=out)


def uneven():
    """Ranks 0 and 1 overlap, 2 has recorded nothing, and 3 has other hardware."""
    kp.config.set(deterministic_kernel=True, benchmark_kernel=True, cache=f"cache{RANK}")
    kp.config.num_threads = 2 if RANK == 3 else 0
    kp.candidate("matmul", deterministic=True)(spy)
    sizes = [range(10, 20), range(15, 25), [], [10, 11]][RANK]
    with kp.record() as recording:
        products(sizes)
    kpt.tune_distributed(recording)
    raced = sorted(RACED)
    chosen = {
        why.problem: [why.algorithm, [t.seconds for t in why.trials]] for why in products(sizes)
    }
    return {"raced": raced, "raced_by_the_end": sorted(RACED), "chosen": chosen}


def replace_a_node():
    """After `uneven`. Rank 0 has lost its store, and rank 2 is still recording."""
    kp.config.set(cache=f"new{RANK}" if RANK == 0 else f"cache{RANK}")
    if RANK == 0:
        kp.cache.clear(measurements=True)
    RACED.clear()
    with kp.record() as recording:
        products(range(15, 25))
    with kp.record() if RANK == 2 else contextlib.nullcontext():
        choices = kpt.tune_distributed(recording)
    return {"raced": sorted(RACED), "chosen": [why.algorithm for why in choices]}


def train():
    torch.use_deterministic_algorithms(True)
    torch.manual_seed(0)
    convs = [torch.nn.Conv2d(c, 16, 3) for c in (3, 16)]
    model = torch.nn.Sequential(
        *convs, torch.nn.Tanh(), torch.nn.Flatten(), torch.nn.Linear(1024, 4)
    )
    model = torch.nn.parallel.DistributedDataParallel(model)
    optimizer = torch.optim.SGD(model.parameters(), 0.1)
    torch.manual_seed(RANK)
    kpt.enable()
    kp.config.benchmark_kernel = True

    def step():
        optimizer.zero_grad()
        model(torch.randn(4, 3, 12, 12)).square().mean().backward()
        optimizer.step()

    with kp.record() as recording:
        step()
    kpt.tune_distributed(recording)
    races = kp.cache.stats().benchmarks
    kpt.report(reset=True)
    for _ in range(3):
        step()
    weights = torch.nn.utils.parameters_to_vector(model.parameters()).detach().numpy()
    return {
        "races": [races, kp.cache.stats().benchmarks - races],
        "chosen": {
            row.problem: [row.algorithm, row.pytorch_seconds] for row in kpt.report().problems
        },
        "weights": hashlib.sha256(weights.tobytes()).hexdigest(),
    }


def lose_a_rank():
    """Rank 1 ends in a race, with a status that leaves torchrun calm. Later rank 2 hangs."""
    kp.config.cache = f"cache{RANK}"
    impatient = dist.new_group([0, 2, 3], timeout=datetime.timedelta(seconds=3))
    seen = []
    for group, sizes in [(None, range(30, 38)), (impatient, range(40, 46))]:
        with kp.record() as recording:
            products(sizes)
        if RANK == 1:
            kp.candidate("matmul", name="fatal")(lambda *_: os._exit(0))
        if RANK == 2 and group is not None:
            while not all(Path(f"{other}.json").exists() for other in (0, 3)):
                time.sleep(0.05)
            break
        try:
            kpt.tune_distributed(recording, group)
        except kp.Error as error:
            seen.append(str(error))
    return {"errors": seen, "after": products([50])[0].algorithm}


if __name__ == "__main__":
    dist.init_process_group("gloo", timeout=datetime.timedelta(seconds=60))
    results = {name: globals()[name]() for name in sys.argv[1:]}
    Path(f"{RANK}.json").write_text(json.dumps(results))
    if "lose_a_rank" not in results:
        dist.barrier()
    os._exit(0)

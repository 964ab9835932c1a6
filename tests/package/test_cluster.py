"""Four ranks under the real torchrun, on gloo and loopback, with the real valkey-server."""

import json
import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest
import torch

import kernpick as kp
import kernpick.torch as kpt
from kernpick import _core

RANKS = str(Path(__file__).with_name("ranks.py"))
KERNPICK = [sys.executable, "-m", "kernpick"]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def torchrun(*words):
    place = ["--master-addr=127.0.0.1", f"--master-port={free_port()}", "--nproc-per-node=4"]
    return [sys.executable, "-m", "torch.distributed.run", *place, *words]


@pytest.fixture
def run(tmp_path):
    def run(command, status=0, **variables):
        own = {"XDG_CACHE_HOME": str(tmp_path), "GLOO_SOCKET_IFNAME": "lo", "OMP_NUM_THREADS": "1"}
        environment = os.environ | own | variables
        done = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True, timeout=600
        )
        assert done.returncode == status, done.stderr
        return done

    return run


@pytest.fixture
def seen(tmp_path):
    def seen(scenario, ranks=range(4)):
        return [json.loads((tmp_path / f"{r}.json").read_text())[scenario] for r in ranks]

    return seen


@pytest.fixture
def server(tmp_path):
    port = free_port()
    flags = ["--bind", "127.0.0.1", "--port", str(port), "--save", "", "--requirepass", "sesame"]
    with subprocess.Popen(["valkey-server", *flags], stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with socket.socket() as client:
                if client.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.02)
        yield f"redis://:sesame@localhost:{port}/1?timeout=30"
        process.kill()


def test_each_problem_is_raced_once_and_all_choose_alike(run, seen):
    run(torchrun(RANKS, "uneven", "replace_a_node"))
    *alike, other = ranks = seen("uneven")
    assert sorted(size for rank in alike for size in rank["raced"]) == list(range(10, 25))
    assert [len(rank["raced"]) for rank in alike] == [5, 5, 5]
    assert other["raced"] == [10, 11]
    assert all(rank["raced"] == rank["raced_by_the_end"] for rank in ranks)
    shared = alike[0]["chosen"].keys() & alike[1]["chosen"].keys()
    assert len(shared) == 5
    assert all(alike[0]["chosen"][problem] == alike[1]["chosen"][problem] for problem in shared)

    new, warm, recording, _ = seen("replace_a_node")
    assert new == warm
    assert (new["raced"], len(new["chosen"])) == ([], 10)
    assert recording == {"raced": [], "chosen": []}


def test_a_rank_that_dies_or_hangs_fails_the_call_and_loses_nothing(run, seen, tmp_path):
    run(torchrun(RANKS, "lose_a_rank"))
    survivors = seen("lose_a_rank", [0, 2, 3])
    assert [len(rank["errors"]) for rank in survivors] == [2, 1, 2]
    assert all("what this one measured is kept" in rank["errors"][0] for rank in survivors)
    kept = [f["problem"] for r in (0, 2, 3) for f in _core.survey_store(f"{tmp_path}/cache{r}")]
    assert sum(f"a={size}x24" in problem for problem in kept for size in range(30, 38)) == 6


def test_training_repeats_bit_for_bit_on_new_nodes(run, seen, server):
    run(torchrun(RANKS, "train"), KERNPICK_CACHE=f"{server}&local=first")
    first = seen("train")
    chosen = first[0]["chosen"]
    assert sum(rank["races"][0] for rank in first) == len(chosen) == 8
    assert all(pytorch_seconds for _, pytorch_seconds in chosen.values())
    assert all(rank["races"][0] > 0 == rank["races"][1] for rank in first)

    run(torchrun(RANKS, "train"), KERNPICK_CACHE=f"{server}&local=second")
    assert [rank["races"] for rank in seen("train")] == [[0, 0]] * 4
    for rank in first + seen("train"):
        assert (rank["chosen"], rank["weights"]) == (chosen, first[0]["weights"])


def test_record_ranks_tune_on_ranks_and_ship(run, seen, tmp_path):
    run([*KERNPICK, "record", "-o", "calls", "--", *torchrun(RANKS, "train")])
    tune = ["-m", "kernpick", "tune", "calls", "--json", "--lock=job.lock", "--cache=store"]
    report = json.loads(run(torchrun(*tune)).stdout)
    assert (report["ranks"], report["benchmarks"]) == (4, 8)
    assert [problem["count"] for problem in report["problems"]] == [16] * 8
    run(torchrun(RANKS, "train"), KERNPICK_CACHE="store", KERNPICK_CACHE_READ_ONLY="1")
    locked = {row[1]: row[3] for row in _core.read_lock(str(tmp_path / "job.lock"))}
    for rank in seen("train"):
        assert rank["races"] == [0, 0]
        assert {problem: choice[0] for problem, choice in rank["chosen"].items()} == locked


def test_ranks_share_a_built_in_workload(run):
    report = json.loads(run(torchrun("-m", "kernpick", "tune", "resnet18", "--json")).stdout)
    assert report["benchmarks"] == len(report["problems"]) == 11
    assert all(problem["seconds"] for problem in report["problems"])


def test_without_a_group_one_process_tunes_all(adapter, tmp_path):
    a = torch.ones(9, 9)
    with kp.record() as recording:
        a @ a
    recording.save(tmp_path / "calls")
    with torch.autocast("cpu"):
        (why,) = kpt.tune_distributed(tmp_path / "calls")
    assert next(trial for trial in why.trials if trial.algorithm == "pytorch").seconds
    with pytest.raises(TypeError, match="not list"):
        kpt.tune_distributed([])


def test_tune_fills_a_server_that_lacks_what_this_machine_has(run, server):
    def races(cache):
        tune = [*KERNPICK, "tune", "gpt2_decode_m1", "--json"]
        return json.loads(run(tune, KERNPICK_CACHE=cache).stdout)["benchmarks"]

    assert races(server.replace("sesame", "wrong")) == 7
    assert (races(server), races(f"{server}&local=off")) == (0, 0)


def test_no_command_shows_the_password(run, server):
    wrong = server.replace("sesame", "sesame2")
    code = "import kernpick as kp; print(kp.config); kp.config.cache = kp.config.cache.encode()"
    for command, status, url in [
        ([*KERNPICK, "options"], 0, server),
        ([*KERNPICK, "options", "--json"], 0, server),
        ([*KERNPICK, "doctor"], 0, server),
        ([*KERNPICK, "doctor", "--json"], 1, wrong),
        ([*KERNPICK, "tune", "gpt2_decode_m1", "--benchmark-with-subprocess"], 0, wrong),
        ([*KERNPICK, "cache", "list"], 2, server),
        ([*KERNPICK, "cache", "merge", server], 2, "off"),
        ([*KERNPICK, "tune", server], 2, "off"),
        ([*KERNPICK, "options", server], 2, "off"),
        ([*KERNPICK, "options", "--num-threads", server], 2, "off"),
        ([sys.executable, "-c", code], 1, server),
    ]:
        done = run(command, status, KERNPICK_CACHE=url)
        assert "sesame" not in done.stdout + done.stderr

"""Completion, pipes and Ctrl-C."""

import json
import os
import shlex
import signal
import subprocess
import sys

import pytest

import kernpick as kp

INTERRUPTED = """
import os, signal, sys
import kernpick as kp
from kernpick._cli.main import main

@kp.candidate("matmul", name="ctrl_c", when=lambda problem: problem.a_shape[0] == 3)
def ctrl_c(problem, a, b, out):
    os.kill(os.getpid(), signal.SIGINT)

sys.exit(main(sys.argv[1:]))
"""
LAYERS = "m,n,k\n2,8,8\n3,8,8\n4,8,8\n"


@pytest.fixture
def complete(cli, tmp_path):
    """What bash offers at the end of a line, in a folder with two files and a subfolder."""
    for name in ["vgg notes.csv", "old [1].html"]:
        (tmp_path / name).touch()
    (tmp_path / "old [1]").mkdir()
    script = f"""kernpick() {{ "$0" -m kernpick "$@"; }}
        {cli("completion", "bash")[1]}
        [[ $(complete -p kernpick) =~ -F\\ ([^ ]+) ]]
        COMP_LINE="kernpick $1" COMP_WORDBREAKS=" =:"
        COMP_POINT=${{#COMP_LINE}}
        "${{BASH_REMATCH[1]}}" kernpick
        printf '%s\\n' "${{COMPREPLY[@]}}" """

    def run(line):
        command = ["bash", "-c", script, sys.executable, line]
        return sorted(shlex.split(subprocess.check_output(command, cwd=tmp_path, text=True)))

    return run


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("s", ["shapes"]),
        ("cache pr", ["prune"]),
        ("cache prune --dr", ["--dry-run"]),
        ("tune resnet", ["resnet18", "resnet50"]),
        ("tune --deterministic-kernel vgg", ["vgg notes.csv", "vgg16"]),
        ("tune vgg16 --deterministic-kernel=t", ["true"]),
        ("tune vgg16 --layout ", ["nchw", "nhwc"]),
        ("tune --compute-mode=f", ["float16", "float32"]),
        ("tune --dtype=b", ["bfloat16"]),
        ("tune --html ", ["old [1].html", "old [1]/", "vgg notes.csv"]),
        (r"tune --html=old\ \[1\]", ["old [1].html", "old [1]/"]),
        ("tune --batch ", []),
        ("tune --no-det", ["--no-deterministic-kernel"]),
        ("tune --passes forward,backward_d", ["forward,backward_data"]),
        ("record -o calls -- python v", ["vgg notes.csv"]),
    ],
)
def test_completion(complete, line, expected):
    assert complete(line) == expected


def test_version(cli):
    assert cli("--version")[:2] == (0, f"kernpick {kp.__version__}\n")


@pytest.mark.parametrize("command", ["tune", "shapes"])
def test_a_name_cannot_steer_the_terminal(cli, command):
    status, out, err = cli(file="name,m,n,k\n\x1b[2J{0}\a,2,2,2", command=command)
    assert (status, err, "\\x1b[2J{0}\\x07" in out, "\x1b" in out) == (0, "", True, False)


def test_a_closed_pipe_ends_quietly():
    read, write = os.pipe()
    os.close(read)
    command = [sys.executable, "-m", "kernpick", "shapes", "resnet50"]
    result = subprocess.run(command, stdout=write, stderr=subprocess.PIPE)
    os.close(write)
    assert (result.returncode, result.stderr) == (128 + signal.SIGPIPE, b"")


def test_a_full_disk_is_one_line():
    command = [sys.executable, "-m", "kernpick", "shapes", "resnet50"]
    with open("/dev/full", "w") as full:
        result = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    message = "kernpick: cannot write the output: No space left on device\n"
    assert (result.returncode, result.stderr) == (1, message)


def test_a_name_that_the_terminal_cannot_show_is_escaped(python, tmp_path):
    (tmp_path / "net").write_text("name,m,n,k\n\u5c42,2,2,2", "utf-8")
    result = python("-m", "kernpick", "shapes", "net", PYTHONIOENCODING="ascii")
    assert (result.returncode, "\\u5c42" in result.stdout) == (0, True)


def test_a_lock_that_cannot_be_written_does_not_cost_the_results(cli, tmp_path):
    lock = tmp_path / "lock"
    spoiler = kp.candidate("matmul", name="spoiler")(lambda *_: lock.mkdir(exist_ok=True))
    status, out, err = cli("--json", "--device=cpu", f"--lock={lock}", file=LAYERS)
    spoiler.remove()
    assert (status, len(json.loads(out)["problems"])) == (1, 3)
    assert str(lock) in err.splitlines()[-1]


def test_ctrl_c_keeps_what_was_measured(python, tmp_path):
    (tmp_path / "net").write_text(LAYERS)
    tune = ["tune", "net", "--json", "--html=page", "--lock=lock", "--device=cpu"]
    result = python("-c", INTERRUPTED, *tune)
    report = json.loads(result.stdout)
    assert (result.returncode, report["interrupted"], len(report["problems"])) == (130, True, 1)
    assert result.stderr.splitlines()[1:] == ["kernpick: interrupted"]
    assert "Interrupted after 1 of 3 problems" in (tmp_path / "page").read_text()
    assert not (tmp_path / "lock").exists()
    first, _, last = json.loads(python("-m", "kernpick", *tune).stdout)["problems"]
    assert (first, last["source"]) == (report["problems"][0] | {"source": "store"}, "benchmark")


def test_a_failing_problem_does_not_stop_the_others(cli, tmp_path):
    layers = LAYERS.replace("3,8,8", f"{2**23},8,{2**24}")
    files = [f"--lock={tmp_path}/lock", f"--html={tmp_path}/page"]
    status, out, err = cli("--json", *files, file=layers)
    assert ">2 of 3<" in (tmp_path / "page").read_text()
    report = json.loads(out)
    assert (status, [problem["a"][0] for problem in report["problems"]]) == (1, [2, 4])
    assert report["failures"][0]["error"] == "the operands do not fit in memory"
    assert "line 3: the operands do not fit" in err
    assert not (tmp_path / "lock").exists()

"""Time on a GPU is rare, so the bundle's script is rehearsed on the CPU."""

import json
import subprocess
import sys
from pathlib import Path

BUNDLE = Path(__file__).resolve().parents[2] / "dist/gpu-bundle"


def test_runs_to_its_end(tmp_path):
    (tmp_path / "conv.csv").write_text("c_in,h,w,c_out,kh,kw,stride_h,pad_w\n8,9,9,8,3,3,2,1")
    quick = ["--rounds=1", "--workloads", "conv.csv:bfloat16:nhwc"]
    quick += ["--parts", "profile", "self-test", "pytorch", "benchmark"]
    command = [sys.executable, BUNDLE / "run.py", "--device=cpu", "--out=out", *quick]
    subprocess.run(command, cwd=tmp_path, check=True)
    assert json.loads((tmp_path / "out/profile.json").read_text())["model"]
    assert "passed   cache: a second process" in (tmp_path / "out/self-test.txt").read_text()
    assert "second process |" in (tmp_path / "out/benchmark.txt").read_text()

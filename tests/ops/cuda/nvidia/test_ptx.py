"""The embedded PTX follows from its source, and NVIDIA's assembler takes it."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tools import generate_ptx

PREFIX = Path(os.environ.get("DEV_CUDA_PREFIX", ""))
pytestmark = pytest.mark.skipif(not PREFIX.name, reason="NVIDIA's libraries are not installed")


@pytest.fixture(scope="module")
def ptx():
    return generate_ptx.compile_to_ptx(Path.cwd(), PREFIX)


def test_is_current(ptx):
    assert generate_ptx.OUTPUT.read_text() == generate_ptx.as_literal(ptx), "run ./dev generate"


@pytest.mark.parametrize("gpu", ["sm_75", "sm_90", "sm_120"])
def test_assembles_without_spilling(ptx, gpu, tmp_path):
    (tmp_path / "kernels.ptx").write_text(ptx)
    strict = ["--warning-as-error", "--warn-on-local-memory-usage", "--warn-on-spills"]
    command = [PREFIX / "bin/ptxas", f"--gpu-name={gpu}", *strict, "kernels.ptx", "-o", "cubin"]
    subprocess.run(command, cwd=tmp_path, check=True)
    assert b"kp_copy" in (tmp_path / "cubin").read_bytes()


def test_the_oldest_driver_has_every_symbol_that_we_bind():
    stub = PREFIX / "targets/x86_64-linux/lib/stubs/libcuda.so"
    program = f"import ctypes, kernpick; ctypes.CDLL('{stub}'); kernpick.tensor(1.0, device='cuda')"
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert "is a stub, not the NVIDIA driver" in result.stderr

"""How long the installed package takes to import, and to read a long log or a large model."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import onnx
from onnx import helper

_IMPORT = "import numpy, time; t = time.time(); import kernpick; print(time.time() - t)"
_LINES = [
    "onednn_verbose,v1,{step}.5,primitive,exec,cpu,convolution,jit:avx512_core,forward_training,"
    "src:f32:a:blocked:aBcd16b::f0 wei:f32:a:blocked:ABcd16b16a::f0 bia:undef::undef::: "
    "dst:f32:a:blocked:aBcd16b::f0,attr-scratchpad:user,alg:convolution_direct,"
    "mb{batch}_ic64oc64_ih56oh56kh3sh1dh0ph1_iw56ow56kw3sw1dw0pw1,0.{step}\n",
    "onednn_verbose,v1,{step}.5,primitive,exec,cpu,reorder,jit:uni,undef,"
    "src:f32::blocked:abcd::f0 dst:f32::blocked:aBcd16b::f0,,,{batch}x64x56x56,0.{step}\n",
]


def _shapes(path: Path, label: str, summary: str) -> str:
    # The kernel's own mark: getrusage would include this process's, from before the exec.
    program = (
        "import sys; from kernpick._cli.main import main; assert main(sys.argv[1:]) == 0;"
        "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    )
    start = time.perf_counter()
    output = subprocess.check_output([sys.executable, "-c", program, "shapes", path], text=True)
    seconds = time.perf_counter() - start
    assert summary in output
    peak = int(output.split()[-1]) / 1024
    label = f"`shapes` on {label}, {path.stat().st_size / 2**20:.0f} MiB"
    return f"| {label} | {seconds:.1f} s, {peak:.0f} MiB at the peak |"


def _read_log(path: Path, lines: int) -> str:
    with path.open("w") as log:
        log.writelines(_LINES[i % 2].format(step=i, batch=i // 2 % 100 + 1) for i in range(lines))
    return _shapes(path, f"{lines:,} lines of a oneDNN log", f"100 problems in {lines // 2} calls")


def _read_model(path: Path, layers: int = 120, width: int = 2048) -> str:
    nodes = [helper.make_node("MatMul", [f"x{i}", f"w{i}"], [f"x{i + 1}"]) for i in range(layers)]
    x, y = (helper.make_tensor_value_info(f"x{i}", 1, [8, width]) for i in (0, layers))
    model = helper.make_model(helper.make_graph(nodes, "large", [x], [y]))
    for i in range(layers):
        weights = helper.make_tensor(f"w{i}", 1, [width, width], bytes(4 * width**2), raw=True)
        model.graph.initializer.append(weights)
    onnx.save(model, path)
    return _shapes(path, "an ONNX model with its weights", f"1 problem in {layers} calls")


def table(rounds: int) -> Iterator[str]:
    yield "| package | |"
    yield "|---|--:|"
    with tempfile.TemporaryDirectory() as folder:
        # As after `pip install`, which compiles the sources.
        variables = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": folder}
        command = [sys.executable, "-c", _IMPORT]
        times = [float(subprocess.check_output(command, env=variables)) for _ in range(rounds + 1)]
        yield f"| `import kernpick`, after NumPy | {statistics.median(times[1:]) * 1e3:.0f} ms |"
        for lines in [250_000, 1_000_000, 4_000_000]:
            yield _read_log(Path(folder, "log"), lines)
        yield _read_model(Path(folder, "model.onnx"))

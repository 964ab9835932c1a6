"""Compiles our GPU kernels to PTX with NVRTC, which needs no GPU. Run by `./dev generate`."""

import ctypes
import re
import sys
from pathlib import Path

KERNELS = Path("ops/backends/cuda/kernels")
OUTPUT = KERNELS / "kernels.ptx.inc"
# Fused multiply-adds would round differently from the host build that the tests run.
OPTIONS = ["--gpu-architecture=compute_75", "--std=c++17", "--fmad=false"]


def compile_to_ptx(root: Path, cuda_prefix: Path) -> str:
    ctypes.CDLL(str(next(cuda_prefix.glob("lib/libnvrtc-builtins.so.*"))))
    nvrtc = ctypes.CDLL(str(next(cuda_prefix.glob("lib/libnvrtc.so.*"))))
    program = ctypes.c_void_p()
    source = f'#include "{KERNELS}/kernels.h"'.encode()
    nvrtc.nvrtcCreateProgram(ctypes.byref(program), source, b"kernels.cu", 0, None, None)
    options = [option.encode() for option in [*OPTIONS, f"--include-path={root}"]]
    failed = nvrtc.nvrtcCompileProgram(
        program, len(options), (ctypes.c_char_p * len(options))(*options)
    )

    def read(what: str) -> str:
        size = ctypes.c_size_t()
        getattr(nvrtc, f"nvrtcGet{what}Size")(program, ctypes.byref(size))
        text = ctypes.create_string_buffer(size.value)
        getattr(nvrtc, f"nvrtcGet{what}")(program, text)
        return text.value.decode()

    if failed or read("ProgramLog"):
        sys.exit(read("ProgramLog"))
    return re.sub(r"\n\s*\n", "\n", re.sub(r"\s*//.*", "", read("PTX"))).lstrip()


def as_literal(ptx: str) -> str:
    notice = "Generated from kernels.h by `./dev generate`. Do not edit."
    return f'// {notice}\nR"ptx({ptx})ptx"\n'


if __name__ == "__main__":
    root, cuda_prefix = map(Path, sys.argv[1:])
    (root / OUTPUT).write_text(as_literal(compile_to_ptx(root, cuda_prefix)))

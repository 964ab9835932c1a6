"""libkernpick.so as the wheel and the tarball carry it, used from outside the checkout."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

import kernpick as kp

ROOT = Path(__file__).resolve().parents[2]
PACKAGE = Path(kp.__file__).parent
LIBRARY = PACKAGE / "lib/libkernpick.so"
LOCKED = f"{os.environ['DEV_PREFIX']}/bin/x86_64-conda-linux-gnu-"
WRITABLE = [".data", ".bss", ".tdata", ".tbss"]


def run(*command, folder=None, **variables):
    done = subprocess.run(
        command, cwd=folder, env=os.environ | variables, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def tarball(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tarball")
    with tarfile.open(run(ROOT / "dev", "tarball").strip()) as archive:
        archive.extractall(folder, filter="data")
    (prefix,) = folder.iterdir()
    return prefix


@pytest.fixture
def example(tmp_path, newest, compiler, monkeypatch):
    """A copy of the example, with a user's tools."""
    monkeypatch.setenv("PATH", f"{newest}/bin:{os.defpath}")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    return shutil.copytree(ROOT / "examples/cmake", tmp_path / "an example")


def kernpick(flag):
    return run(sys.executable, "-m", "kernpick", flag).removesuffix("\n")


def test_cmake_builds_the_example_against_the_wheel(example):
    found = f"-Dkernpick_DIR={kernpick('--cmake-dir')}"
    run("cmake", "-B", "build", found, "-DCMAKE_C_FLAGS=-Werror", folder=example)
    run("cmake", "--build", "build", folder=example)
    assert "100% tests passed" in run("ctest", "--test-dir", "build", folder=example)


def test_cmake_refuses_a_release_that_is_too_old(example, tarball):
    lists = example / "CMakeLists.txt"
    lists.write_text(lists.read_text().replace("kernpick 0.1", "kernpick 99"))
    command = ["cmake", "-B", "build", f"-DCMAKE_PREFIX_PATH={tarball}"]
    done = subprocess.run(command, cwd=example, capture_output=True, text=True)
    assert done.returncode == 1
    assert f"version: {kp.__version__}" in done.stderr


def test_pkg_config_builds_the_example_against_the_tarball(example, tarball):
    found = str(tarball / "lib/pkgconfig")
    flags = run("pkg-config", "--cflags", "--libs", "kernpick", PKG_CONFIG_PATH=found)
    run(os.environ["CC"], "-std=c99", "main.c", *shlex.split(flags), "-lm", folder=example)
    # With no variable at all, and so no Python.
    first, second = (run("env", "-i", "./a.out", "store", folder=example) for _ in range(2))
    assert re.search(r"^[* ] dot .* (ok|pruned)", first, re.M)
    assert (first.count("source: benchmark"), second.count("source: store")) == (3, 3)
    assert (tarball / "share/licenses/kernpick/onednn/LICENSE").exists()
    assert Path(kernpick("--pkgconfig-dir"), "kernpick.pc").exists()


def test_it_works_in_a_program_with_another_libstdcxx_and_abseil(example):
    """The program has them under their own names, which kernpick's copies must not answer to."""
    (example / "host.cc").write_text("""
        #include <iostream>
        #include <stdexcept>
        #include "absl/status/status.h"
        extern "C" int example_main(int, char**);
        int main(int argc, char** argv) {
          std::cout << 1.5 << absl::NotFoundError("before") << std::endl;
          const int status = example_main(argc, argv);
          try { throw std::runtime_error("after"); } catch (const std::exception& e) {
            std::cout << 2.5 << absl::NotFoundError(e.what()) << std::endl;
          }
          return status;
        }""")
    prefix, libs = os.environ["DEV_PREFIX"], PACKAGE / "lib"
    compile_c = ["-c", "main.c", "-Dmain=example_main", f"-I{PACKAGE}/include"]
    run(f"{LOCKED}gcc", *compile_c, folder=example)
    flags = [f"-I{prefix}/include", f"-L{prefix}/lib", f"-L{libs}", "-lkernpick", "-labsl_status"]
    paths = f"-Wl,-rpath,{libs}:{prefix}/lib"
    run(f"{LOCKED}g++", "-std=c++20", "host.cc", "main.o", *flags, paths, folder=example)
    output = run("./a.out", "store", folder=example)
    assert output.startswith("1.5NOT_FOUND: before\n")
    assert "2.5NOT_FOUND: after\n" in output


def defined(binary, sections, *flags):
    listing = run(f"{LOCKED}nm", "--defined-only", "--format=sysv", *flags, binary)
    rows = (line.split("|") for line in listing.splitlines())
    return {row[0].strip().partition("@")[0] for row in rows if row[-1] in sections}


def test_it_exports_what_its_header_declares_and_nothing_else():
    header = (PACKAGE / "include/kernpick.h").read_text()
    declared = set(re.findall(r"^KP_API .*?(kp_\w+)\(", header, re.M))
    assert defined(LIBRARY, [".text", ".data.rel.ro", ".rodata", *WRITABLE], "-D") == declared


@pytest.mark.parametrize("binding", ["_core.so", "lib/libkernpick.so"])
def test_a_binding_has_no_copy_of_the_cores_variables(binding):
    """An inline variable, or a static one in an inline function, would make two of one state."""
    built = ROOT / "bazel-bin/bindings/python/site/kernpick"
    core, own = (
        defined(built / file, WRITABLE, "-C")
        for file in ["lib/kernpick/libkernpick_core.so", binding]
    )
    assert len(core) > 100
    assert {name for name in core & own if name.startswith("kernpick::")} == set()


SHARING = """
library = ctypes.CDLL(sys.argv[1])
{late_imports}
assert library.kp_option_set(b"benchmark_kernel", b"on") == 0
assert kp.config.benchmark_kernel
kp.config.cache, text = "off", ctypes.c_char_p()
assert library.kp_option_get(b"cache", ctypes.byref(text)) == 0 and text.value == b"off"

a, c = torch.randn(24, 24), torch.empty(24, 24)
capsules = [tensor.__dlpack__() for tensor in (a, a, c)]
unwrap = ctypes.pythonapi.PyCapsule_GetPointer
unwrap.restype, unwrap.argtypes = ctypes.c_void_p, [ctypes.py_object, ctypes.c_char_p]
tensors = (ctypes.c_void_p * 3)(*(unwrap(capsule, b"dltensor") for capsule in capsules))
operands = (ctypes.c_size_t * 5)(ctypes.addressof(tensors), 2, ctypes.addressof(tensors) + 16, 1, 0)
op = ctypes.c_void_p()
assert library.kp_op_create(b"matmul", None, ctypes.c_size_t(0), ctypes.byref(op)) == 0
assert library.kp_op_run(op, operands) == 0
torch.testing.assert_close(c, a @ a)
kp.matmul(a, a)
assert (kp.cache.stats().benchmarks, kp.cache.stats().misses) == (1, 1)

@kp.candidate("matmul")
def from_python(problem, a, b, out):
    out[...] = a @ b
    calls.append(1)

calls, kp.config.deny_algorithms = [], ["gemm", "thin", "onednn", "loops"]
assert library.kp_op_run(op, operands) == 0 and calls
"""


@pytest.mark.parametrize("is_first", [True, False])
def test_c_and_python_share_options_and_cache_beside_pytorch(is_first, tmp_path):
    imports = "import torch, kernpick as kp"
    program = "import ctypes, sys\n" + imports * (not is_first)
    run(
        sys.executable,
        "-c",
        program + SHARING.format(late_imports=imports),
        LIBRARY,
        folder=tmp_path,
    )

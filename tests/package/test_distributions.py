"""The wheel and the sdist, as an installer sees them."""

import email
import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


def dev(command):
    return Path(subprocess.check_output([ROOT / "dev", command], text=True).strip())


@pytest.fixture(scope="module")
def python():
    """The oldest that is supported, with the oldest NumPy. Every other test has newer ones."""
    command = [sys.executable, ROOT / "tools/environment.py", "prefix", "oldest"]
    return Path(subprocess.check_output(command, text=True).strip(), "bin/python")


@pytest.fixture(scope="module")
def sdist():
    return dev("sdist")


@pytest.fixture(scope="module")
def wheel(python, sdist, tmp_path_factory):
    """Built from the sdist."""
    folder = tmp_path_factory.mktemp("wheel")
    flags = ["-q", "--no-deps", "--no-index", "--no-build-isolation", "--no-cache-dir"]
    command = [python, "-m", "pip", "wheel", *flags, sdist]
    subprocess.run(command, cwd=folder, env=os.environ | {"PYTHONPATH": ""}, check=True)
    (path,) = folder.glob("*.whl")
    return path


@pytest.fixture(scope="module")
def site(python, wheel, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    flags = ["-q", "--no-deps", "--no-index", "--root-user-action=ignore", f"--target={folder}"]
    subprocess.run([python, "-m", "pip", "install", *flags, wheel], check=True)
    return folder


def test_the_sdist_has_every_source_and_nothing_else(sdist):
    listing = ["git", "ls-files", "--cached", "--others", "--exclude-standard"]
    tracked = set(subprocess.check_output(listing, cwd=ROOT, text=True).splitlines())
    with tarfile.open(sdist) as archive:
        packed = {name.partition("/")[2] for name in archive.getnames()}
    assert packed - {"PKG-INFO"} <= tracked
    assert {name for name in tracked - packed if "/" in name} == set()


@pytest.fixture
def backend(monkeypatch):
    monkeypatch.syspath_prepend(ROOT)
    from tools.packaging import backend

    return backend


def test_headers_laid_out_as_on_debian_compile(backend, tmp_path):
    prefix, headers = Path(os.environ["DEV_PREFIX"]), tmp_path / "include/python3.12"
    shutil.copytree(prefix / "include/python3.12", headers)
    forwarded = "x86_64-linux-gnu/python3.12/pyconfig.h"
    os.renames(headers / "pyconfig.h", headers.parent / forwarded)
    (headers / "pyconfig.h").write_text(f"#include <{forwarded}>\n")
    backend.copy_python_headers(headers, tmp_path / "copy")
    command = [prefix / "bin/x86_64-conda-linux-gnu-gcc", "-fsyntax-only", "copy/Python.h"]
    assert subprocess.run(command, cwd=tmp_path).returncode == 0


def test_missing_headers_are_named(backend, tmp_path):
    with pytest.raises(SystemExit, match="python3-dev"):
        backend.copy_python_headers(tmp_path, tmp_path / "copy")


def test_the_wheel_installs_elsewhere_and_tunes(site, tmp_path):
    variables = {"PYTHONPATH": str(site), "XDG_CACHE_HOME": str(tmp_path)}
    command = [site / "bin/kernpick", "tune", "resnet18", "--json", "--html=page.html"]
    report = json.loads(subprocess.check_output(command, cwd=tmp_path, env=variables))
    assert report["benchmarks"] == len(report["problems"]) == 11
    assert "<style>:root" in (tmp_path / "page.html").read_text()


@pytest.mark.parametrize("folder", ["bindings", "bindings/tuning", "bindings/workloads"])
def test_the_bindings_pass_on_the_oldest_python(python, site, folder):
    files = sorted((ROOT / "tests" / folder).glob("test_*.py"))
    command = [python, "-m", "pytest", "-q", "-p", "no:cacheprovider", *files]
    variables = os.environ | {"PYTHONPATH": f"{site}:{ROOT}"}
    assert subprocess.run(command, cwd=site, env=variables).returncode == 0


def test_the_wheel_for_python_312_passes_on_the_newest_python(newest, tmp_path):
    assert "-cp312-abi3-" in dev("wheel").name
    files = sorted((ROOT / "tests/bindings").glob("test_*.py"))
    command = [newest / "bin/python", "-m", "pytest", "-q", "-p", "no:cacheprovider", *files]
    variables = os.environ | {"PYTHONPATH": f"{ROOT}/dist/site:{ROOT}"}
    assert subprocess.run(command, cwd=tmp_path, env=variables).returncode == 0


def test_the_wheel_is_small_typed_and_has_a_licence_for_each_library(wheel):
    assert wheel.stat().st_size < 40e6
    with zipfile.ZipFile(wheel) as archive:
        names = set(archive.namelist())
        (info,) = {name.split("/")[0] for name in names} - {"kernpick"}
        metadata = email.message_from_bytes(archive.read(f"{info}/METADATA"))
        licences = {
            name: archive.read(f"{info}/licenses/{name}").decode()
            for name in metadata.get_all("License-File")
        }
    assert {"kernpick/py.typed", "kernpick/_core.pyi", "kernpick/_option_types.pyi"} <= names
    assert metadata.get_all("Provides-Extra") == ["torch", "onnx", "cuda12", "cuda13"]
    assert "Apache License" in licences["onednn/LICENSE"]
    assert "GNU GENERAL PUBLIC LICENSE" in licences["libgomp/COPYING3"]
    libraries = set(re.findall(r"kernpick/lib/kernpick/lib([^-_.]+)", " ".join(names)))
    libraries.remove("kernpick")
    packages = {"absl": "abseil", "dnnl": "onednn", "stdc++": "stdcxx"}
    covered = {name.split("/")[0].removeprefix("lib") for name in licences}
    assert {packages.get(library, library) for library in libraries} <= covered
    assert {"dnnl", "hiredis"} <= libraries


def test_the_platform_tag_covers_every_symbol_taken_from_the_system(wheel, tmp_path):
    assert wheel.name.endswith("-manylinux_2_28_x86_64.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path)
    readelf = f"{os.environ['DEV_PREFIX']}/bin/x86_64-conda-linux-gnu-readelf"
    binaries = [*tmp_path.rglob("*.so*"), *tmp_path.rglob("kernpick-worker")]
    listing = subprocess.check_output([readelf, "-V", *binaries], text=True)
    needs = re.findall(r"File: (\S+)  Cnt: \d+\n((?: .*Name: .*\n)+)", listing)
    bundled = os.listdir(tmp_path / "kernpick/lib/kernpick")
    versions = "".join(names for library, names in needs if library not in bundled)
    assert 2 <= max(map(int, re.findall(r"Name: GLIBC_2\.(\d+)", versions))) <= 28
    assert 3 <= max(map(int, re.findall(r"Name: GCC_(\d+)\.", versions))) <= 7


def test_exceptions_use_the_systems_unwinder(python, site):
    variables = {"LD_DEBUG": "bindings", "LD_BIND_NOW": "1"}
    command = [python, "-c", "import kernpick"]
    log = subprocess.run(command, cwd=site, env=variables, capture_output=True, text=True)
    found = re.findall(r"file \S+/kernpick/.* to \S*/(\S+) .*_Unwind_", log.stderr)
    assert set(found) == {"libgcc_s.so.1"}

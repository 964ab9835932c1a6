"""Copies an extension's shared libraries beside it, so that they clash with no other copies."""

import re
import shutil
import subprocess
import tempfile
from pathlib import Path

FROM_SYSTEM = ("libc.", "libm.", "libdl.", "librt.", "libpthread.", "ld-linux", "libgcc_s.")
# Under its own name PyTorch shares it, and the process has one OpenMP pool.
SHARED = "libgomp.so.1"
BINUTILS = "x86_64-conda-linux-gnu-"
# The newest symbols that manylinux_2_28 lets a wheel take from the system.
NEWEST = {"GLIBC": (2, 28), "GCC": (7, 0)}


def make_self_contained(extension: Path, prefix: Path) -> list[str]:
    """Gives the libraries' own names."""
    libs = extension.parent / "libs"
    libs.mkdir()
    _bundle(extension, libs, prefix)
    _rename_symbols(extension, libs, prefix)
    return [library.name.replace("-kernpick.so", ".so") for library in libs.iterdir()]


def platform_tag(extension: Path, prefix: Path) -> str:
    binaries = [extension, *(extension.parent / "libs").iterdir()]
    versions = _run(prefix, BINUTILS + "readelf", "--version-info", *binaries)
    for library, major, minor in re.findall(r"Name: (GLIBC|GCC)_(\d+)\.(\d+)", versions):
        if (int(major), int(minor)) > NEWEST[library]:
            raise SystemExit(f"the wheel needs {library} {major}.{minor}, too new for its tag")
    return "manylinux_{}_{}_x86_64".format(*NEWEST["GLIBC"])


def _run(prefix: Path, tool: str, *arguments: str | Path) -> str:
    return subprocess.check_output([prefix / "bin" / tool, *arguments], text=True)


def _bundle(binary: Path, libs: Path, prefix: Path) -> None:
    _run(prefix, BINUTILS + "strip", "--strip-unneeded", binary)
    if binary.parent == libs:
        _run(prefix, "patchelf", "--set-soname", binary.name, binary)
    for needed in _run(prefix, "patchelf", "--print-needed", binary).split():
        if needed.startswith(FROM_SYSTEM):
            continue
        name = needed if needed == SHARED else needed.replace(".so", "-kernpick.so", 1)
        if not (libs / name).exists():
            shutil.copyfile(prefix / "lib" / needed, libs / name)
            _bundle(libs / name, libs, prefix)
        _run(prefix, "patchelf", "--replace-needed", needed, name, binary)
    rpath = "$ORIGIN" if binary.parent == libs else "$ORIGIN/libs"
    _run(prefix, "patchelf", "--force-rpath", "--set-rpath", rpath, binary)


def _rename_symbols(extension: Path, libs: Path, prefix: Path) -> None:
    """Renames every symbol that the bundled libraries define.

    A new soname is not enough: glibc merges the STB_GNU_UNIQUE locale ids of two libstdc++ copies
    even under RTLD_LOCAL, and the process then crashes in operator<<.
    """
    private = [library for library in sorted(libs.iterdir()) if library.name != SHARED]
    listing = _run(prefix, BINUTILS + "nm", "-D", "--defined-only", *private)
    rows = (line.split() for line in listing.splitlines())
    symbols = {row[2].split("@")[0] for row in rows if len(row) == 3 and row[1] != "A"}
    with tempfile.NamedTemporaryFile("w") as names:
        names.writelines(f"{symbol} kernpick_{symbol}\n" for symbol in sorted(symbols))
        names.flush()
        for binary in [extension, *private]:
            _run(prefix, "patchelf", "--rename-dynamic-symbols", names.name, binary)

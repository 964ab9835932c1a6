"""Copies an extension's shared libraries beside it, so that they clash with no other copies."""

import re
import shutil
import subprocess
import tempfile
from pathlib import Path

FROM_SYSTEM = ("libc.", "libm.", "libdl.", "librt.", "libpthread.", "ld-linux")
# Under its own name PyTorch shares it, and the process has one OpenMP pool.
SHARED = "libgomp.so.1"
# A process must have one unwinder, the system's. A library that needs newer arithmetic helpers
# gets a copy, whose symbols keep their names: the extension loads the system's first, which wins.
GCC_RUNTIME = "libgcc_s"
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
    for binary in [extension, *(extension.parent / "libs").iterdir()]:
        for library, version in _too_new(binary, prefix).items():
            if not (extension.parent / "libs" / library).exists():
                raise SystemExit(f"{binary.name} needs {version}, too new for the wheel's tag")
    return "manylinux_{}_{}_x86_64".format(*NEWEST["GLIBC"])


def _too_new(binary: Path, prefix: Path) -> dict[str, str]:
    """For each library, a version of its symbols that the binary needs and the tag rules out."""
    needs = _run(prefix, BINUTILS + "readelf", "--version-info", binary).split("File: ")[1:]
    return {
        need.split()[0]: f"{family} {major}.{minor}"
        for need in needs
        for family, major, minor in re.findall(r"Name: (GLIBC|GCC)_(\d+)\.(\d+)", need)
        if (int(major), int(minor)) > NEWEST[family]
    }


def _run(prefix: Path, tool: str, *arguments: str | Path) -> str:
    return subprocess.check_output([prefix / "bin" / tool, *arguments], text=True)


def _bundle(binary: Path, libs: Path, prefix: Path) -> None:
    _run(prefix, BINUTILS + "strip", "--strip-unneeded", binary)
    is_library = binary.parent == libs
    if is_library:
        _run(prefix, "patchelf", "--set-soname", binary.name, binary)
    for needed in _run(prefix, "patchelf", "--print-needed", binary).split():
        if needed.startswith(FROM_SYSTEM):
            continue
        if needed.startswith(GCC_RUNTIME) and not (
            is_library and needed in _too_new(binary, prefix)
        ):
            continue
        name = needed if needed == SHARED else needed.replace(".so", "-kernpick.so", 1)
        if not (libs / name).exists():
            shutil.copyfile(prefix / "lib" / needed, libs / name)
            _bundle(libs / name, libs, prefix)
        _run(prefix, "patchelf", "--replace-needed", needed, name, binary)
    rpath = "$ORIGIN" if is_library else "$ORIGIN/libs"
    _run(prefix, "patchelf", "--force-rpath", "--set-rpath", rpath, binary)


def _rename_symbols(extension: Path, libs: Path, prefix: Path) -> None:
    """Renames the symbols that the bundled libraries define.

    A new soname is not enough: glibc merges the STB_GNU_UNIQUE locale ids of two libstdc++ copies
    even under RTLD_LOCAL, and the process then crashes in operator<<.
    """
    private = [
        library
        for library in sorted(libs.iterdir())
        if not library.name.startswith((SHARED, GCC_RUNTIME))
    ]
    listing = _run(prefix, BINUTILS + "nm", "-D", "--defined-only", *private)
    rows = (line.split() for line in listing.splitlines())
    symbols = {row[2].split("@")[0] for row in rows if len(row) == 3 and row[1] != "A"}
    with tempfile.NamedTemporaryFile("w") as names:
        names.writelines(f"{symbol} kernpick_{symbol}\n" for symbol in sorted(symbols))
        names.flush()
        for binary in [extension, *private]:
            _run(prefix, "patchelf", "--rename-dynamic-symbols", names.name, binary)

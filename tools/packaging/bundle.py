"""Copies a package's shared libraries into it, so that they clash with no other copies."""

import hashlib
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

LIBS = "lib/kernpick"
CORE = "libkernpick_core.so"
WORKER = f"{LIBS}/kernpick-worker"
# What others load or start. These keep their names, and the names of their symbols.
ENTRIES = ("_core.so", "lib/libkernpick.so", WORKER)
FROM_SYSTEM = ("libc.", "libm.", "libdl.", "librt.", "libpthread.", "ld-linux")
# Under its own name PyTorch shares it, and the process has one OpenMP pool.
SHARED = "libgomp.so.1"
# A process must have one unwinder, the system's. A library that needs newer arithmetic helpers
# gets a copy, whose symbols keep their names: an entry loads the system's first, which wins.
GCC_RUNTIME = "libgcc_s"
BINUTILS = "x86_64-conda-linux-gnu-"
# The newest symbols that manylinux_2_28 lets a wheel take from the system.
NEWEST = {"GLIBC": (2, 28), "GCC": (7, 0)}


def make_self_contained(package: Path, prefix: Path) -> list[str]:
    """Gives the names that other projects' libraries have in the environment."""
    bundle = _Bundle(package / LIBS, prefix)
    entries = [package / entry for entry in ENTRIES]
    for entry in entries:
        bundle.add_needs_of(entry)
    (package / LIBS / CORE).unlink()
    bundle.rename_symbols(entries)
    return [name for name in bundle.copies if name != CORE]


def platform_tag(package: Path, prefix: Path) -> str:
    for binary in {*(package / entry for entry in ENTRIES), *(package / LIBS).iterdir()}:
        for library, version in _too_new(binary, prefix).items():
            if not (package / LIBS / library).exists():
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


class _Bundle:
    def __init__(self, libs: Path, prefix: Path) -> None:
        self._libs, self._prefix = libs, prefix
        # One process may load two builds, such as a wheel and a tarball of another release.
        self._tag = "kp" + hashlib.sha256((libs / CORE).read_bytes()).hexdigest()[:8]
        self.copies: dict[str, Path] = {}

    def add_needs_of(self, binary: Path) -> None:
        _run(self._prefix, BINUTILS + "strip", "--strip-unneeded", binary)
        for needed in self._patch(binary, "--print-needed").split():
            if not self._is_from_system(needed, binary):
                self._patch(binary, "--replace-needed", needed, self._copy(needed).name)
        folder = os.path.relpath(self._libs, binary.parent)
        self._patch(binary, "--force-rpath", "--set-rpath", os.path.normpath(f"$ORIGIN/{folder}"))

    def rename_symbols(self, entries: list[Path]) -> None:
        """Renames the symbols that the bundled libraries define.

        A new soname is not enough: glibc merges the STB_GNU_UNIQUE locale ids of two libstdc++
        copies even under RTLD_LOCAL, and the process then crashes in operator<<.
        """
        private = [
            copy for name, copy in self.copies.items() if not name.startswith((SHARED, GCC_RUNTIME))
        ]
        listing = _run(self._prefix, BINUTILS + "nm", "-D", "--defined-only", *private)
        rows = (line.split() for line in listing.splitlines())
        symbols = {row[2].split("@")[0] for row in rows if len(row) == 3 and row[1] != "A"}
        with tempfile.NamedTemporaryFile("w") as names:
            names.writelines(f"{symbol} {self._tag}_{symbol}\n" for symbol in sorted(symbols))
            names.flush()
            for binary in [*entries, *private]:
                self._patch(binary, "--rename-dynamic-symbols", names.name)

    def _is_from_system(self, needed: str, binary: Path) -> bool:
        if needed.startswith(GCC_RUNTIME):
            return binary not in self.copies.values() or needed not in _too_new(
                binary, self._prefix
            )
        return needed.startswith(FROM_SYSTEM)

    def _copy(self, library: str) -> Path:
        if library not in self.copies:
            name = library if library == SHARED else library.replace(".so", f"-{self._tag}.so", 1)
            copy = self.copies[library] = self._libs / name
            shutil.copyfile(
                (self._libs if library == CORE else self._prefix / "lib") / library, copy
            )
            self.add_needs_of(copy)
            self._patch(copy, "--set-soname", name)
        return self.copies[library]

    def _patch(self, binary: Path, *arguments: str) -> str:
        return _run(self._prefix, "patchelf", *arguments, binary)

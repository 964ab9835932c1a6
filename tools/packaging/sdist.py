"""Packs the sources into an sdist."""

import sys
from collections.abc import Iterator
from pathlib import Path

from tools.packaging import archive, metadata

# Listed, so that neither git nor a clean folder is needed.
_TOP = """
    .bazelignore .bazelrc .bazelversion .ci .clang-format .clang-tidy BUILD CHANGELOG.md README.md
    WORKSPACE dev
    pyproject.toml algo_cache benchmarks bindings config docs examples ops tests third_party tools
"""


def pack(destination: Path) -> Path:
    files = [archive.File("PKG-INFO", metadata.core("Dynamic: License-File").encode())]
    for source in (file for name in _TOP.split() for file in _files(metadata.ROOT / name)):
        name = str(source.relative_to(metadata.ROOT))
        files.append(archive.File(name, source.read_bytes(), bool(source.stat().st_mode & 0o100)))
    return archive.write_tar(destination, metadata.STEM, files)


def _files(path: Path) -> Iterator[Path]:
    if not path.is_dir():
        yield path
    elif not path.is_symlink() and path.name not in ("__pycache__", ".hypothesis", ".pytest_cache"):
        for child in sorted(path.iterdir()):
            yield from _files(child)


if __name__ == "__main__":
    print(pack(Path(sys.argv[1])))

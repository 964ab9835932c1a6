"""Writes a .tar.gz, the same bytes for the same files."""

import gzip
import io
import tarfile
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

_TIME = 1_700_000_000


class File(NamedTuple):
    name: str
    data: bytes
    is_program: bool = False


def write_tar(destination: Path, stem: str, files: Iterable[File]) -> Path:
    """The files go into one folder, `stem`, after which the archive is named too."""
    destination.mkdir(parents=True, exist_ok=True)
    path = destination.resolve() / f"{stem}.tar.gz"
    with (
        gzip.GzipFile(path, "wb", compresslevel=6, mtime=_TIME) as packed,
        tarfile.open(fileobj=packed, mode="w") as archive,
    ):
        for file in files:
            entry = tarfile.TarInfo(f"{stem}/{file.name}")
            entry.size, entry.mtime = len(file.data), _TIME
            entry.mode = 0o755 if file.is_program else 0o644
            archive.addfile(entry, io.BytesIO(file.data))
    return path

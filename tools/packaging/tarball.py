"""Packs the C library for people without Python: the wheel's own copy, with its licences."""

import sys
import zipfile
from pathlib import Path

from tools.packaging import archive, metadata, wheel

# Each folder of the wheel that is taken, and its new name.
_FOLDERS = {
    "kernpick/include/": "include/",
    "kernpick/lib/": "lib/",
    f"{wheel.INFO}/licenses/": "share/licenses/kernpick/",
}


def pack(wheel_path: Path, destination: Path) -> Path:
    stem = f"lib{metadata.STEM}-linux-x86_64"
    with zipfile.ZipFile(wheel_path) as packed:
        files = [
            archive.File(
                new + entry.filename.removeprefix(old),
                packed.read(entry),
                is_program=bool(entry.external_attr >> 16 & 0o100),
            )
            for entry in packed.infolist()
            for old, new in _FOLDERS.items()
            if entry.filename.startswith(old)
        ]
    return archive.write_tar(destination, stem, files)


if __name__ == "__main__":
    print(pack(Path(sys.argv[1]), Path(sys.argv[2])))

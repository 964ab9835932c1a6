"""Packs a folder that tests and benchmarks kernpick on a machine with PyTorch and no network."""

import importlib.util
import shutil
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SCRIPTS = [
    "tools/gpu_bundle/run.py",
    "tools/gpu_bundle/beside_pytorch.py",
    "benchmarks/attention.py",
    "benchmarks/gpu.py",
    "benchmarks/gpu_compiled.py",
    "benchmarks/gpu_worker.py",
    "benchmarks/processes.py",
    "benchmarks/timing.py",
    "benchmarks/zoo.py",
]
# What the command line needs, and PyTorch does not.
EXTRAS = ["argcomplete", "charset_normalizer", "rich", "markdown_it", "mdurl", "pygments"]
MOST_BYTES = 50 * 2**20


def pack(wheel: Path, folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for path in [wheel, *(ROOT / script for script in SCRIPTS)]:
        shutil.copy(path, folder)
    shutil.copytree(ROOT / "tests/hardware", folder / "hardware")
    with zipfile.ZipFile(folder / "extras.zip", "w", zipfile.ZIP_DEFLATED) as extras:
        for name in EXTRAS:
            spec = importlib.util.find_spec(name)
            assert spec
            package = Path(str(spec.origin)).parent
            for source in sorted(package.rglob("*.py")):
                extras.write(source, source.relative_to(package.parent))
    size = sum(path.stat().st_size for path in folder.rglob("*"))
    if size > MOST_BYTES:
        sys.exit(f"{folder} holds {size} bytes, over the limit of {MOST_BYTES}")
    print(f"{folder}: {size / 2**20:.1f} MiB. There, run: python3 {folder}/run.py --out FOLDER")


if __name__ == "__main__":
    pack(Path(sys.argv[1]), Path(sys.argv[2]))

"""Packs a built package, with its libraries, into a wheel."""

import base64
import hashlib
import shutil
import sys
import sysconfig
import tempfile
import zipfile
from pathlib import Path

from tools import environment
from tools.packaging import bundle, licences, metadata

INFO = f"{metadata.STEM}.dist-info"
# One extension serves Python 3.12 and later. In 3.11, the stable ABI lacks what nanobind needs.
HAS_STABLE_ABI = sys.version_info >= (3, 12)


def pack(site: Path, destination: Path) -> Path:
    prefix = environment.ensure("build")
    with tempfile.TemporaryDirectory() as stage:
        package = Path(stage, "kernpick")
        shutil.copytree(site / "kernpick", package, copy_function=shutil.copyfile)
        libraries = bundle.make_self_contained(package, prefix)
        tag = f"{python_tag()}-{bundle.platform_tag(package, prefix)}"
        files = {
            str(path.relative_to(stage)): path.read_bytes()
            for path in sorted(package.rglob("*"))
            if path.is_file() and "__pycache__" not in path.parts
        }
    texts = licences.collect(prefix, libraries)
    files |= {f"{INFO}/licenses/{name}": text for name, text in texts.items()}
    info = {
        "METADATA": metadata.core(*(f"License-File: {name}" for name in texts)),
        "WHEEL": f"Wheel-Version: 1.0\nGenerator: kernpick\nRoot-Is-Purelib: false\nTag: {tag}\n",
        "entry_points.txt": metadata.entry_points(),
    }
    files |= {f"{INFO}/{name}": text.encode() for name, text in info.items()}
    record = [f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in files.items()]
    files[f"{INFO}/RECORD"] = "".join([*record, f"{INFO}/RECORD,,\n"]).encode()

    destination.mkdir(parents=True, exist_ok=True)
    path = destination.resolve() / f"{metadata.STEM}-{tag}.whl"
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in files.items():
            # With a fixed date, and readable by every user.
            entry = zipfile.ZipInfo(name)
            entry.external_attr = (0o100755 if name.endswith(bundle.WORKER) else 0o100644) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return path


def python_tag() -> str:
    if sys.implementation.name != "cpython" or sysconfig.get_config_var("Py_GIL_DISABLED"):
        raise SystemExit("kernpick needs CPython, and not its free-threaded build")
    return "cp312-abi3" if HAS_STABLE_ABI else f"cp311-cp311{sys.abiflags}"


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()


if __name__ == "__main__":
    print(pack(Path(sys.argv[1]), Path(sys.argv[2])))

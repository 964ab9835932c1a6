"""Packs a built package, with its libraries, into a wheel for the running Python."""

import base64
import hashlib
import re
import shutil
import sys
import tempfile
import tomllib
import zipfile
from pathlib import Path

from tools import environment
from tools.packaging import bundle

ROOT = Path(__file__).resolve().parents[2]


def pack(site: Path, destination: Path) -> Path:
    with tempfile.TemporaryDirectory() as stage:
        package = Path(stage, "kernpick")
        shutil.copytree(site / "kernpick", package, copy_function=shutil.copyfile)
        bundle.make_self_contained(package / "_core.so", environment.ensure("build"))
        files = {
            str(path.relative_to(stage)): path.read_bytes()
            for path in sorted(package.rglob("*"))
            if path.is_file() and "__pycache__" not in path.parts
        }
    version = re.findall(r'__version__ = "(.+)"', files["kernpick/__init__.py"].decode())[0]
    python = f"cp{sys.version_info.major}{sys.version_info.minor}"
    tag = f"{python}-{python}{sys.abiflags}-linux_x86_64"
    info = f"kernpick-{version}.dist-info"
    files |= {f"{info}/{name}": text.encode() for name, text in _metadata(version, tag).items()}
    record = [f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in files.items()]
    files[f"{info}/RECORD"] = "".join([*record, f"{info}/RECORD,,\n"]).encode()

    destination.mkdir(parents=True, exist_ok=True)
    path = destination.resolve() / f"kernpick-{version}-{tag}.whl"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path


def _metadata(version: str, tag: str) -> dict[str, str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    headers = [
        "Metadata-Version: 2.1",
        f"Name: {project['name']}",
        f"Version: {version}",
        f"Summary: {project['description']}",
        f"Requires-Python: {project['requires-python']}",
        *(f"Requires-Dist: {requirement}" for requirement in project["dependencies"]),
        *_extras(project["optional-dependencies"]),
        "Description-Content-Type: text/markdown",
    ]
    scripts = "".join(f"{name} = {entry}\n" for name, entry in project["scripts"].items())
    return {
        "METADATA": "\n".join([*headers, "", (ROOT / project["readme"]).read_text("utf-8")]),
        "WHEEL": f"Wheel-Version: 1.0\nGenerator: kernpick\nRoot-Is-Purelib: false\nTag: {tag}\n",
        "entry_points.txt": f"[console_scripts]\n{scripts}",
    }


def _extras(extras: dict[str, list[str]]) -> list[str]:
    return [f"Provides-Extra: {name}" for name in extras] + [
        f'Requires-Dist: {requirement}; extra == "{name}"'
        for name, requirements in extras.items()
        for requirement in requirements
    ]


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()


if __name__ == "__main__":
    print(pack(Path(sys.argv[1]), Path(sys.argv[2])))

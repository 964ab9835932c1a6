"""Installs and locks the conda-forge environments described in tools/locks.

This runs on whichever Python the machine has, so it keeps to the standard library of 3.10.
"""

from __future__ import annotations

import argparse
import asyncio
import fcntl
import hashlib
import importlib.metadata
import importlib.util
import json
import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

LOCKS = Path(__file__).resolve().parent / "locks"
# Exact, since its interface changes between minor versions.
INSTALLER = "py-rattler==0.30.0"
# Building needs only NVIDIA's headers, which come in packages of their own.
LEFT_OUT = {"libcublas", "libcudnn", "cuda-nvrtc"}


def cache_folder() -> Path:
    """Outside the checkout, so that clones share it and `bazel build //...` never scans it."""
    user_cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return Path(os.environ.get("DEV_CACHE") or user_cache / "kernpick-dev").resolve()


def ensure(name: str) -> Path:
    """Returns the prefix of the environment `name`, installing it on first use."""
    if (platform.system(), platform.machine()) != ("Linux", "x86_64"):
        sys.exit(f"kernpick builds on Linux x86-64 only, not on {platform.platform()}")
    lock = LOCKS / f"{name}.lock"
    prefix = cache_folder() / f"{name}-{hashlib.sha256(lock.read_bytes()).hexdigest()[:12]}"
    complete = prefix / ".complete"
    if complete.exists():
        return prefix
    prefix.parent.mkdir(parents=True, exist_ok=True)
    with prefix.with_suffix(".installing").open("w") as turn:
        fcntl.flock(turn, fcntl.LOCK_EX)
        if not complete.exists():
            print(f"Installing the {name} environment into {prefix} ...", file=sys.stderr)
            shutil.rmtree(prefix, ignore_errors=True)
            packages = lock.read_text().split()
            install = _install_with_micromamba if shutil.which("micromamba") else _install_via_pip
            install(packages, prefix)
            # micromamba reports success even for lines that it skipped.
            installed = len(list((prefix / "conda-meta").glob("*.json")))
            if installed != len(packages):
                sys.exit(f"only {installed} of {len(packages)} packages arrived in {prefix}")
            keep_licences(prefix)
            complete.touch()
    return prefix


def keep_licences(prefix: Path) -> Path:
    """The wheel needs them, and installers leave them in a download cache that may be cleaned."""
    kept = prefix / "share/package-licences"
    for path in prefix.glob("conda-meta/*.json"):
        record = json.loads(path.read_bytes())
        source = Path(record.get("extracted_package_dir") or prefix, "info/licenses")
        if source.is_dir() and not (kept / record["name"]).exists():
            shutil.copytree(source, kept / record["name"])
    return kept


def _install_with_micromamba(packages: list[str], prefix: Path) -> None:
    settings = subprocess.check_output(["micromamba", "config", "list", "--all"], text=True)
    server = settings.split("channel_alias:")[1].split()[0]
    with tempfile.NamedTemporaryFile("w", suffix=".txt") as explicit:
        explicit.write("@EXPLICIT\n" + "".join(f"{server}/{line}\n" for line in packages))
        explicit.flush()
        command = ["micromamba", "create", "-q", "-y", "-p", str(prefix), "-f", explicit.name]
        subprocess.run(command, check=True, stdout=sys.stderr)


def _install_via_pip(packages: list[str], prefix: Path) -> None:
    """Uses py-rattler, a conda installer that pip can fetch."""
    with tempfile.TemporaryDirectory() as scratch:
        if not _has_installer():
            pip = [*_pip(Path(scratch)), "install", "-q", "--target", f"{scratch}/lib", INSTALLER]
            subprocess.run(pip, check=True, stdout=sys.stderr)
            sys.path.insert(0, f"{scratch}/lib")
        _install_with_rattler(packages, prefix)


def _has_installer() -> bool:
    name, version = INSTALLER.split("==")
    return any(found.version == version for found in importlib.metadata.distributions(name=name))


def _pip(scratch: Path) -> list[str]:
    if importlib.util.find_spec("pip") is not None:
        return [sys.executable, "-m", "pip"]
    if subprocess.run([sys.executable, "-m", "venv", scratch / "venv"], check=False).returncode:
        sys.exit(f"{sys.executable} has neither pip nor venv: install one of them, or micromamba")
    return [str(scratch / "venv/bin/python"), "-m", "pip"]


def _install_with_rattler(packages: list[str], prefix: Path) -> None:
    rattler = importlib.import_module("rattler")
    build_string = importlib.import_module("rattler.package").BuildString
    records = []
    for line in packages:
        path, digest = line.split("#sha256:")
        channel_name, subdir, filename = path.split("/")
        channel = rattler.Channel(channel_name).base_url.rstrip("/")
        stem = filename.removesuffix(".conda").removesuffix(".tar.bz2")
        name, version, build = stem.rsplit("-", 2)
        record = rattler.PackageRecord(
            name, version, build_string(build), 0, subdir, sha256=bytes.fromhex(digest)
        )
        url = f"{channel}/{subdir}/{filename}"
        records.append(rattler.RepoDataRecord(record, filename, url, channel))
    downloads = cache_folder() / "packages"
    asyncio.run(rattler.install(records, prefix, cache_dir=downloads, show_progress=False))


def relock(name: str) -> None:
    """Solves NAME.yml. Lines are relative to the channel server, so that any mirror serves them."""
    wishes = LOCKS / f"{name}.yml"
    if name == "cuda":
        # These are of different CUDA versions on purpose, and need none of their dependencies.
        specs = re.findall(r"^  - (\S+)", wishes.read_text(), re.MULTILINE)
        packages = [p for spec in specs for p in _solve("-c", "conda-forge", "--no-deps", spec)]
    else:
        packages = [p for p in _solve("-f", str(wishes)) if p["name"] not in LEFT_OUT]
    # Python comes first: the installer needs it to place the pure-Python packages.
    packages.sort(key=lambda p: (p["name"] != "python", p["name"]))
    lines = [
        "/".join(package["url"].split("/")[-3:]) + f"#sha256:{package['sha256']}\n"
        for package in packages
    ]
    (LOCKS / f"{name}.lock").write_text("".join(lines))


def _solve(*arguments: str) -> list[dict[str, str]]:
    solve = ["micromamba", "create", "--dry-run", "--json", "-y", *arguments]
    plan = json.loads(subprocess.check_output([*solve, "-p", str(cache_folder() / "solve")]))
    return list(plan["actions"]["LINK"])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["prefix", "relock"])
    parser.add_argument("name", choices=[path.stem for path in LOCKS.glob("*.yml")])
    arguments = parser.parse_args()
    if arguments.action == "prefix":
        print(ensure(arguments.name))
    else:
        relock(arguments.name)

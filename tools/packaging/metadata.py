"""The package's metadata, from pyproject.toml."""

import re
import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
PROJECT: dict[str, Any] = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
_VERSION_FILE = (ROOT / "tools/bazel/version.bzl").read_text("utf-8")
VERSION: str = re.findall(r'VERSION = "(.+)"', _VERSION_FILE)[0]
STEM = f"{PROJECT['name']}-{VERSION}"


def core(*more: str) -> str:
    """METADATA, or PKG-INFO, with `more` headers."""
    headers = [
        "Metadata-Version: 2.4",
        f"Name: {PROJECT['name']}",
        f"Version: {VERSION}",
        f"Summary: {PROJECT['description']}",
        f"Keywords: {','.join(PROJECT['keywords'])}",
        *_each("Classifier", PROJECT["classifiers"]),
        f"Requires-Python: {PROJECT['requires-python']}",
        *_each("Requires-Dist", PROJECT["dependencies"]),
        *_each("Provides-Extra", PROJECT["optional-dependencies"]),
        *(
            f'Requires-Dist: {requirement}; extra == "{extra}"'
            for extra, requirements in PROJECT["optional-dependencies"].items()
            for requirement in requirements
        ),
        *more,
        "Description-Content-Type: text/markdown",
    ]
    return "\n".join([*headers, "", (ROOT / PROJECT["readme"]).read_text("utf-8")])


def entry_points() -> str:
    groups = {"console_scripts": PROJECT["scripts"], **PROJECT["entry-points"]}
    return "\n".join(
        f"[{group}]\n" + "".join(f"{name} = {entry}\n" for name, entry in entries.items())
        for group, entries in groups.items()
    )


def _each(header: str, values: Iterable[str]) -> list[str]:
    return [f"{header}: {value}" for value in values]

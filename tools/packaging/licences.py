"""The licences of other projects' code in the wheel, as the locked environment has them."""

import json
from collections.abc import Iterable
from pathlib import Path

from tools import environment

# These leave no library of their own in the wheel, or may not.
_COMPILED_IN = ["dlpack", "libabseil", "libhwy", "nanobind", "nlohmann_json", "tomlplusplus"]
# GCC's packages have only the exception to their licence, whose text binutils has too.
_GCC = ["libgcc", "libgomp", "libstdcxx"]
_GPL = "ld_impl_linux-64/COPYING3"
_GCC_EXCEPTION = "share/licenses/gcc-libs/RUNTIME.LIBRARY.EXCEPTION"


def collect(prefix: Path, libraries: Iterable[str]) -> dict[str, bytes]:
    """By path. `libraries` are the bundled files' names in the environment."""
    kept = environment.keep_licences(prefix)
    # A link may belong to another package than its target, as libgomp's does.
    wanted = {f"lib/{(prefix / 'lib' / library).resolve().name}" for library in libraries}
    records = [json.loads(path.read_bytes()) for path in sorted(prefix.glob("conda-meta/*.json"))]
    owned = {file for record in records for file in wanted.intersection(record["files"])}
    if wanted != owned:
        raise SystemExit(f"no package owns {min(wanted - owned)}, so its licence is unknown")
    files: dict[str, bytes] = {}
    index = ["This wheel holds code of these projects, unchanged but for renamed symbols:\n\n"]
    for record in records:
        name = record["name"]
        if name not in _COMPILED_IN and wanted.isdisjoint(record["files"]):
            continue
        if name in _GCC:
            texts = {path.name: path for path in [kept / _GPL, prefix / _GCC_EXCEPTION]}
        else:
            found = (path for path in sorted((kept / name).rglob("*")) if path.is_file())
            texts = {str(path.relative_to(kept / name)): path for path in found}
        if not texts:
            raise SystemExit(f"{name} has no licence in {kept}; remove {prefix}, and build again")
        files |= {f"{name}/{file}": path.read_bytes() for file, path in texts.items()}
        index.append(f"{name} {record['version']}: {record.get('license') or 'see its folder'}\n")
    return {"BUNDLED.txt": "".join(index).encode(), **files}

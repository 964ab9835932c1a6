"""How the worker gets a Python candidate: by importing the module that it comes from."""

import importlib
import os
import sys
from types import FrameType
from typing import Any

from . import _core
from ._candidate_handle import unwrapped

# The functions that modules have added while being imported.
_added: dict[tuple[str, ...], Any] = {}
# In the worker: the state of each module's file when it was imported.
_stamps: dict[str, str] = {}


def describe(function: Any, spec: list[Any], caller: FrameType) -> str:
    """Empty if only this process can have it."""
    import json

    module, attribute = caller.f_globals.get("__name__", ""), None
    if caller.f_locals is not caller.f_globals or not _is_importable(module):
        module, attribute = getattr(function, "__module__", ""), getattr(function, "__name__", "")
        if not _is_importable(module) or _find(module, attribute) is not function:
            return ""
    if attribute is None:
        _added[module, *map(str, spec)] = function
    folders = [os.path.abspath(folder) for folder in sys.path if isinstance(folder, str)]
    return json.dumps([folders, module, attribute, _stamp(module), spec], default=str)


def load(origin: str) -> str | None:
    """In the worker: adds the candidate, or says why not."""
    import json

    folders, module, attribute, stamp, spec = json.loads(origin)
    sys.path[:] = folders
    if module not in sys.modules:
        importlib.invalidate_caches()
        importlib.import_module(module)
    if _stamps.setdefault(module, _stamp(module)) != stamp:
        return f"the file of {module} has changed since the candidate was added"
    if attribute is not None:
        function = _find(module, attribute)
    else:
        function = _added.get((module, *map(str, spec)))
    if function is None:
        return f"importing {module} does not define it"
    _core.add_candidate(*spec, None, function, origin)
    return None


def _find(module: str, attribute: str) -> Any:
    return unwrapped(getattr(sys.modules[module], attribute, None))


def _stamp(module: str) -> str:
    try:
        info = os.stat(sys.modules[module].__file__ or "")
    except (OSError, AttributeError):
        return ""
    return f"{info.st_size} {info.st_mtime_ns}"


def _is_importable(module: str) -> bool:
    """A script is not, nor is a module that was loaded from a path of its own."""
    loaded = getattr(sys.modules.get(module), "__spec__", None)
    if loaded is None or loaded.name != module:
        return False
    parent = module.rpartition(".")[0]
    if parent and not _is_importable(parent):
        return False
    folders = getattr(sys.modules[parent], "__path__", None) if parent else None
    for finder in sys.meta_path:
        if hasattr(finder, "find_spec") and (found := finder.find_spec(module, folders)):
            return bool(found.origin == loaded.origin)
    return False

"""Switches the adapter on and off. PyTorch is imported only when that is first needed."""

import contextlib
import re
import threading

from kernpick import _core, _pytorch_autocast

from ._report import Report, UnsupportedRow, row_of

# PyTorch 2.11 runs the hooks, but does not take a scope to autograd's threads.
_OLDEST = (2, 13)

_lock = threading.RLock()
_adapter: _core.TorchAdapter | None = None


class _Enabled:
    def __init__(self, was_enabled: bool) -> None:
        self._was_enabled = was_enabled

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        (enable if self._was_enabled else disable)()

    def __repr__(self) -> str:
        return "<kernpick.torch is enabled>"


def enable() -> contextlib.AbstractContextManager[None]:
    """Turns the adapter on, for every thread. A `with` block restores the earlier state."""
    with _lock:
        adapter = get_adapter()
        from . import _bridge

        _bridge.register(adapter)
        was_enabled, adapter.is_enabled = adapter.is_enabled, True
    _pytorch_autocast.follow()
    return _Enabled(was_enabled)


def disable() -> None:
    """Leaves every call to PyTorch again."""
    if _adapter is not None:
        _adapter.is_enabled = False
    _pytorch_autocast.follow()


def is_enabled() -> bool:
    return _adapter is not None and _adapter.is_enabled


def report(reset: bool = False) -> Report:
    """What has run so far. With `reset`, the counts then start again."""
    if _adapter is None:
        return Report([], [], 0)
    problems, unsupported, unlisted = _adapter.rows()
    if reset:
        _adapter.reset()
    rows = [row_of(*row) for row in problems]
    rows.sort(key=lambda row: (-(row.total_seconds or row.calls * (row.seconds or 0)), -row.calls))
    return Report(rows, [UnsupportedRow(*row) for row in unsupported], unlisted)


def explain_problem(problem: str, device: str, threads: int, /) -> _core.Explanation:
    """Selects for a recorded call, with PyTorch's kernel among the candidates."""
    with _lock:
        adapter = get_adapter()
        from . import _bridge

        _bridge.register(adapter)
    with _bridge.without_autocast():
        return adapter.explain((_bridge.keys_of(device),), problem, device, threads)


def get_adapter() -> _core.TorchAdapter:
    global _adapter
    with _lock:
        if _adapter is None:
            require_pytorch()
            from . import _bridge

            _adapter = _core.TorchAdapter(_bridge)
        return _adapter


def require_pytorch() -> None:
    needed = "kernpick.torch needs PyTorch {}.{} or later".format(*_OLDEST)
    try:
        import torch
    except ImportError as error:
        raise _core.Error(f"{needed}, which cannot be imported: {error}") from error
    version = str(getattr(torch, "__version__", "a module without a version"))
    if tuple(map(int, re.findall(r"\d+", version)[:2])) < _OLDEST:
        raise _core.Error(f"{needed}, not {version}")
    try:
        from . import _bridge as _bridge
    except AttributeError as error:
        raise _core.Error(
            f"kernpick.torch does not work with PyTorch {version}: {error}"
        ) from error

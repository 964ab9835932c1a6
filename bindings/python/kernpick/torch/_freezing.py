"""Declares a model's weights constant. core/torch/frozen.h keeps their packed copies."""

import functools
import warnings
from typing import Any, TypeVar

from kernpick import _core

from ._adapter import get_adapter

_Model = TypeVar("_Model")


def freeze(model: _Model) -> _Model:
    """Has the CPU kernels keep the model's weights packed, and returns the model.

    Any change of a weight is still seen. One whose memory something else can reach is read live.
    """
    adapter = get_adapter()
    import torch
    from torch.utils.weak import WeakIdKeyDictionary

    from ._watch import is_packable

    untracked = 0
    # Other layers' weights may go to kernels that cannot take watched memory, so those wait until
    # a call has brought them here.
    known_layers = (torch.nn.Linear, torch.nn.modules.conv._ConvNd)
    is_known: dict[_core.FrozenStorage, bool] = {}
    for module in _modules_of(model, "freeze"):
        _thaw(module)
        held = _by_module()[module] = WeakIdKeyDictionary()
        for name, weight in module.named_parameters(recurse=False):
            if not is_packable(weight):
                continue
            if weight.is_inference():
                untracked += 1
                continue
            storage = weight.untyped_storage()
            frozen = held[storage] = adapter.frozen(storage)
            frozen.add(module, name, weight)
            is_known[frozen] = is_known.get(frozen, False) or isinstance(module, known_layers)
    for frozen, at_once in is_known.items():
        frozen.start(at_once)
    if untracked:
        message = (
            f"{untracked} weights are not frozen: made under inference_mode, they have no version "
            "counter that would show a change"
        )
        warnings.warn(message, _core.KernpickWarning, stacklevel=2)
    return model


def unfreeze(model: _Model) -> _Model:
    """Drops the packed copies of the model's weights, and returns the model."""
    get_adapter()
    from ._watch import is_packable, unwatch

    for module in _modules_of(model, "unfreeze"):
        _thaw(module)
        for weight in filter(is_packable, module.parameters(recurse=False)):
            frozen = _adopted().pop(storage := weight.untyped_storage(), None)
            if frozen is not None and not frozen.remove(module):
                unwatch(storage)
    return model


def adopt(storage: Any) -> _core.FrozenStorage:
    """For a weight that a compiled graph has met."""
    frozen: _core.FrozenStorage = get_adapter().frozen(storage)
    _adopted()[storage] = frozen
    return frozen


@functools.cache
def _adopted() -> Any:
    from torch.utils.weak import WeakIdKeyDictionary

    return WeakIdKeyDictionary()


@functools.cache
def _by_module() -> Any:
    """By module and by storage, the frozen weights, which last until either of the two goes."""
    from torch.utils.weak import WeakIdKeyDictionary

    return WeakIdKeyDictionary()


def _modules_of(model: Any, function: str) -> list[Any]:
    import torch

    if not isinstance(model, torch.nn.Module):
        raise TypeError(f"{function}() takes a torch.nn.Module, not {type(model).__name__}")
    return list(model.modules())


def _thaw(module: Any) -> None:
    from ._watch import unwatch

    for storage, frozen in _by_module().pop(module, {}).items():
        if not frozen.remove(module):
            unwatch(storage)

"""Has PyTorch show whether anybody may have written to a weight.

A version counter misses writes through `.data`, NumPy, collectives and more. But all of these must
ask the storage for an address to write to, and that ends its being copy-on-write. With no clone
left to copy for, the memory stays where it is. Those who asked earlier hold a reference to the
tensor or its storage, which the use counts show.
"""

import functools
import weakref
from typing import Any

import torch

from kernpick._signals import is_from_handler

_C = torch._C
_lazy_clone = torch._lazy_clone
_storage_uses = _C._storage_Use_Count


def is_packable(weight: Any) -> bool:
    is_plain = type(weight) is torch.nn.Parameter and weight.layout == torch.strided
    return bool(is_plain and weight.is_cpu and not weight.is_nested and weight.dim() > 1)


def watch(storage: Any, parameters: list[Any], at_once: bool) -> bool | None:
    """Whether nothing but the parameters can reach the storage; None if that can never be known.

    With `at_once`, it is then watched.
    """
    # This may run within any call of the program's, whose modes and tracers must not see it.
    with _C.DisableTorchFunction(), _C._DisableTorchDispatch(), _C._DisableFuncTorch():
        on_it = (p for p in parameters if is_packable(p) and p.untyped_storage() is storage)
        weights = list({id(p): p for p in on_it}.values())
        if not weights or storage.is_shared() or any(w.is_inference() for w in weights):
            return None
        if _C._is_tracing() or not _is_unshared(storage, weights):
            return False
        if not at_once:
            return True
        storage.resize_ = functools.partial(_resize, weakref.ref(storage))
        try:
            _lazy_clone(weights[0].detach())
        except RuntimeError as error:
            if is_from_handler(error):
                raise
            return None  # The memory is another library's, or a mapped file's.
        # Another thread may have asked for the address just before.
        return _is_unshared(storage, weights)


def unwatch(storage: Any) -> None:
    storage.data_ptr()
    vars(storage).pop("resize_", None)


def _resize(reference: Any, size: int) -> Any:
    """In PyTorch 2.13, a storage that is resized while copy-on-write fails every later write."""
    storage = reference()
    unwatch(storage)
    return storage.resize_(size)


def _is_unshared(storage: Any, weights: list[Any]) -> bool:
    # The storage's Python object is one of its users.
    return all(map(_has_no_other_user, weights)) and (
        _storage_uses(storage._cdata) == len(weights) + 1
    )


def _has_no_other_user(weight: Any) -> bool:
    if weight._use_count() != 2 or not weight.requires_grad or weight.is_inference():
        return bool(weight._use_count() == 1)
    # The last loss's graph holds the node that accumulates the gradient. If that is not the
    # second user, asking for the node makes a third.
    with torch.inference_mode(False):
        edge = torch.autograd.graph.get_gradient_edge(weight)
    return edge is not None and bool(weight._use_count() == 2)

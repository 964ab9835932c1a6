"""`tune` as one of torchrun's ranks."""

import contextlib
import os
import socket
from collections.abc import Iterable, Iterator
from typing import Any

import kernpick as kp
from kernpick._recording import Call
from kernpick.torch import _distributed

from .pytorch_flags import explain_with_its_flags


class Ranks:
    """This process alone."""

    is_first = True

    def own_device(self, device: str, is_named: bool) -> str:
        return device

    def gather(self, message: Any) -> list[Any]:
        return [message]

    def write_lock(self, path: str, nearest: bool, environments: Iterable[str]) -> str:
        """Why it failed, or nothing."""
        try:
            kp.cache.write_lock(path, nearest=nearest)
        except (kp.Error, ValueError) as error:
            return str(error)
        return ""


class TorchrunRanks(Ranks):
    def __init__(self) -> None:
        self.rank = int(os.environ["RANK"])
        self.is_first = self.rank == 0

    def own_device(self, device: str, is_named: bool) -> str:
        kind, is_numbered, _ = device.partition(":")
        if is_named or not is_numbered:
            return device
        alike = [name for name in kp.devices() if name.startswith(f"{kind}:")]
        return alike[int(os.environ.get("LOCAL_RANK", 0)) % len(alike)]

    def gather(self, message: Any) -> list[Any]:
        return _distributed.gather(message, None)[1]

    def share_out(self, calls: Iterable[Call], device: str) -> None:
        gpu = device if device != "cpu" else ""
        _distributed.share_out(calls, gpu, None, explain_with_its_flags)

    def write_lock(self, path: str, nearest: bool, environments: Iterable[str]) -> str:
        """One rank of each machine and environment, in turns, as they may share the file."""
        kinds = self.gather([socket.gethostname(), sorted(set(environments))])
        failures: list[str] = []
        for writer in sorted({kinds.index(kind) for kind in kinds}):
            failures += self.gather(
                super().write_lock(path, nearest, []) if writer == self.rank else ""
            )
        return next(filter(None, failures), "")


@contextlib.contextmanager
def joined(alone: bool) -> Iterator[Ranks]:
    if alone or "TORCHELASTIC_RUN_ID" not in os.environ or os.environ.get("WORLD_SIZE") == "1":
        yield Ranks()
        return
    import torch.distributed as dist

    try:
        dist.init_process_group("gloo")
    except RuntimeError as error:
        raise kp.Error(f"cannot join torchrun's other ranks: {error}") from error
    try:
        yield TorchrunRanks()
    finally:
        dist.destroy_process_group()

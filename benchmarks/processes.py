"""Runs a peer in a process of its own, and sets up a process for fair timing."""

import contextlib
import ctypes
import multiprocessing
from collections.abc import Callable
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

import kernpick as kp

PROGRAMS = Path(__file__).resolve().parent.parent / "bazel-bin/benchmarks"
# Long enough for idle threads to stop spinning.
PAUSE = 0.01

_M_TRIM_THRESHOLD, _M_MMAP_MAX = -1, -4


def prepare(keep_memory: bool) -> None:
    """With `keep_memory`, freed memory stays mapped, which spares PyTorch its page faults."""
    kp.config.cache = "off"
    if keep_memory:
        libc = ctypes.CDLL(None)
        libc.mallopt(_M_MMAP_MAX, 0)
        libc.mallopt(_M_TRIM_THRESHOLD, 2**31 - 1)


class Process:
    """Holds a function that was made there, and calls it on request."""

    def __init__(self, keep_memory: bool) -> None:
        context = multiprocessing.get_context("spawn")
        self._connection, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=[theirs, keep_memory])
        self._process.start()
        theirs.close()

    def __enter__(self) -> "Process":
        return self

    def __exit__(self, *_: object) -> None:
        self._connection.close()
        self._process.join()

    def load(self, make: Callable[[], Callable[[], object]]) -> None:
        self._connection.send(make)
        self._connection.recv()

    def run(self, **options: Any) -> Any:
        """Under these options. Gives the function's result."""
        self._connection.send(options)
        return self._connection.recv()


def _serve(connection: Connection, keep_memory: bool) -> None:
    prepare(keep_memory)
    function: Callable[[], object] = dict
    with contextlib.suppress(EOFError):
        while True:
            request, result = connection.recv(), None
            if callable(request):
                function = dict  # Frees the last one's data first.
                function = request()
            else:
                with kp.config.override(**request):
                    result = function()
            connection.send(result)

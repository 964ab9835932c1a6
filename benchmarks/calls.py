"""One operator call in each library's terms, and a sequence of them."""

import dataclasses
import subprocess
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import torch
from processes import PROGRAMS

import kernpick as kp


@dataclasses.dataclass(frozen=True)
class Call:
    op: Callable[..., Any]
    operands: tuple[Any, ...]
    parameters: dict[str, Any]
    in_pytorch: Callable[[], Any]
    query: tuple[object, ...]  # For first_choice.cc.

    def run(self) -> Any:
        return self.op(*self.operands, **self.parameters)

    def explain(self) -> Any:
        return kp.explain(self.op, *self.operands, **self.parameters)

    def with_constant(self) -> "Call":
        first, weights, *rest = self.operands
        return dataclasses.replace(self, operands=(first, kp.constant(weights), *rest))


def run_pytorch(calls: Sequence[Call]) -> None:
    with torch.inference_mode():
        for call in calls:
            call.in_pytorch()


def runner(calls: Sequence[Call], scopes: Sequence[Any]) -> Callable[[], None]:
    """Compares every result with PyTorch's, and gives what runs each call in its scope."""

    def run(check: bool) -> None:
        for call, scope in zip(calls, scopes, strict=True):
            with scope:
                result = call.run()
                if check:
                    expect_close(torch.from_dlpack(result), call)
                del result

    run(check=True)
    return partial(run, check=False)


def expect_close(actual: Any, call: Call) -> None:
    expected = call.in_pytorch()
    error = (actual.double() - expected).norm() / expected.double().norm()
    if not error < (2e-5 if expected.dtype == torch.float32 else 8e-3):
        raise SystemExit(f"wrong by {error:.1e}: {call.explain()}")


def selected(calls: Sequence[Call], tuned: bool) -> Callable[[], None]:
    return runner(calls, [kp.config.override(benchmark_kernel=tuned)] * len(calls))


def forced(calls: Sequence[Call], algorithms: Sequence[str]) -> Callable[[], None]:
    scopes = []
    for call, algorithm in zip(calls, algorithms, strict=True):
        others = [trial.algorithm for trial in call.explain().trials]
        others.remove(algorithm)
        scopes.append(kp.config.override(deny_algorithms=others))
    return runner(calls, scopes)


def onednn_first(calls: Sequence[Call]) -> Callable[[], None]:
    """With kernpick's kept primitives and memory pool, so only the choice differs."""
    queries = "\n".join(" ".join(map(str, call.query)) for call in calls)
    names = subprocess.check_output([PROGRAMS / "first_choice"], input=queries, text=True)
    # On some CPUs, none of oneDNN's kernels is accurate enough for a long product of one row.
    pairs = zip(names.splitlines(), calls, strict=True)
    return forced(calls, [name or call.explain().algorithm for name, call in pairs])

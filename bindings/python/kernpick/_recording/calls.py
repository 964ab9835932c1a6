"""One recorded call, and selecting for it again."""

import functools
import warnings
from collections import Counter
from dataclasses import dataclass
from typing import Any

from kernpick import _core

Pairs = tuple[tuple[str, str], ...]


@dataclass(frozen=True, order=True)
class Call:
    problem: str
    device: str  # Its kind, such as "cuda".
    threads: int  # 0 on a GPU.
    options: Pairs  # Those that limit the candidates, and are not at their defaults.
    pytorch: Pairs  # PyTorch's flags, if its kernel was a candidate.

    def scope(self) -> _core.Scope:
        """For measuring under the recorded options."""
        recorded = {name: _core.parse_option(name, text) for name, text in self.options}
        return _core.override(**limiting_defaults() | recorded)

    def environment(self, device: str) -> str:
        with self.scope():
            return _core.environment_of(self.device_like(device), self.threads)

    def explain(self, device: str) -> _core.Explanation:
        select = _core.explain_problem
        if self.pytorch:
            from kernpick.torch._adapter import explain_problem as select
        with self.scope():
            return select(self.problem, self.device_like(device), self.threads)

    def race_cost(self) -> float:
        """Roughly the seconds of its race on one core. Only the ratios matter."""
        summary = _core.summarise_problem(self.problem)
        return float(0.01 + 2e-10 * summary["flops"] + 1e-8 * summary["elements"])

    def device_like(self, device: str) -> str:
        """`device` if it is of the recorded kind, else the current one of that kind."""
        return device if device.startswith(self.device) else self.device


Counts = Counter[Call]


@functools.cache
def limiting_defaults() -> dict[str, Any]:
    """The options that a recording holds, at their defaults."""
    return {
        option["name"]: _core.parse_option(option["name"], option["default"])
        for option in _core.describe_options()
        if option["strategy"] and option["name"] not in ("benchmark_kernel", "lock_file")
    }


def counts_in(recorder: _core.Recorder) -> Counts:
    if recorder.is_full():
        message = "the recording is full, so it lacks the problems that came last"
        warnings.warn(message, _core.KernpickWarning, stacklevel=3)
    counts = Counts()
    for text, count in recorder.counts().items():
        problem, device, threads, flags, *options = text.split("\n")
        counts[Call(problem, device, int(threads), _pairs(options), _pairs(flags.split()))] += count
    return counts


def _pairs(settings: list[str]) -> Pairs:
    return tuple(sorted(setting.partition("=")[::2] for setting in settings))

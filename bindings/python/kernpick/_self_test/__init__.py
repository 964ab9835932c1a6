"""The conformance run behind `kernpick doctor --self-test`."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Literal

import kernpick as kp

from . import effects
from .candidates import try_every_candidate
from .cases import CASES
from .verdicts import Failed, Skipped


@dataclass(frozen=True)
class Outcome:
    name: str
    status: Literal["passed", "skipped", "failed"]
    detail: str


def run(device: str) -> Iterator[Outcome]:
    """It leaves the user's store alone, and no strategy option of theirs applies."""
    checks: dict[str, Callable[[str], str]] = {
        **{case.name: partial(try_every_candidate, case) for case in CASES},
        **effects.CHECKS,
    }
    for name, check in checks.items():
        yield _outcome(name, partial(check, device))


@kp.config.override(
    benchmark_kernel=False,
    deterministic_kernel=False,
    compute_mode="default",
    float32_conv_precision="highest",
    float32_matmul_precision="highest",
    workspace_limit="1GiB",
    deny_algorithms=[],
    multi_device_safe_mode=False,
    async_level=2,
    cache="off",
)
def _outcome(name: str, check: Callable[[], str]) -> Outcome:
    try:
        return Outcome(name, "passed", check())
    except Skipped as reason:
        return Outcome(name, "skipped", str(reason))
    except (Failed, kp.Error) as reason:
        return Outcome(name, "failed", str(reason))

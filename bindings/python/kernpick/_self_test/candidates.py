"""Runs every candidate of a problem, not just the winner, on the caller's path."""

import glob
import re
from collections import Counter

import kernpick as kp
from kernpick import _core

from .cases import Call, Case
from .verdicts import expect

# Over all outputs. The selector's own check, on samples, is tighter for 16-bit data.
LIMITS = {"float64": 1e-12, "float32": 2e-5, "float16": 5e-3, "bfloat16": 3e-2}
LIMIT_IF_LOOSENED = 3e-2


def legal(call: Call) -> list[str]:
    return [trial.algorithm for trial in call.explain().trials if trial.status != "excluded"]


def only(name: str, among: list[str]) -> _core.Scope:
    others = [glob.escape(other) for other in among if other != name]
    return kp.config.override(deny_algorithms=others)


def errors_of(call: Call, passing_over: list[str], refusals: list[str]) -> dict[str, float]:
    """For each legal candidate, but those that their library lists and then calls unsupported."""
    names = legal(call)
    errors, faults = {}, []
    for name in (name for name in names if name not in passing_over):
        with only(name, names):
            try:
                errors[name] = call.error()
            except kp.Error as refusal:
                cause = str(refusal).partition(f"  {name}: ")[2].partition("\n")[0]
                routine = re.match(r"[^;]*(NOT_SUPPORTED|ARCH_MISMATCH)\w*", cause)
                if routine is None:
                    faults.append(f"{name}: {cause or refusal}")
                else:
                    refusals.append(routine[0])
    expect(not faults, "; ".join(faults))
    return errors


def try_every_candidate(case: Case, device: str) -> str:
    call = case.on(device)
    refusals: list[str] = []
    strict, tried = errors_of(call, [], refusals), legal(call)
    with kp.config.override(
        float32_conv_precision="medium", float32_matmul_precision="medium", compute_mode="float16"
    ):
        loosened = errors_of(call, tried, refusals)
    for errors, limit in [(strict, LIMITS[case.dtype]), (loosened, LIMIT_IF_LOOSENED)]:
        for name, error in errors.items():
            expect(error <= limit, f"{name} is off by {error}, over {limit}")
    ran = [*strict.values(), *loosened.values()]
    expect(ran, "no candidate ran")
    refused = "".join(f"; {count} times, {cause}" for cause, count in Counter(refusals).items())
    return f"{len(ran)} candidates ran, with errors up to {max(ran):.1e}{refused}"

"""Turns a recording into the calls that `tune` explains."""

import dataclasses
from typing import Any

import kernpick as kp
from kernpick import _core
from kernpick._recording import Call, Counts
from kernpick._recording.calls import limiting_defaults
from kernpick._workloads.workload import Uses
from kernpick.torch._adapter import require_pytorch

from .problems import padding_field


@dataclasses.dataclass(frozen=True)
class RecordedProblem:
    call: Call
    uses: Uses

    @property
    def op(self) -> str:
        return self.call.problem.partition(" ")[0]

    @property
    def label(self) -> str:
        return " ".join([self.call.problem, *("=".join(option) for option in self.call.options)])

    @property
    def fields(self) -> dict[str, Any]:
        problem, _ = _core.summarise_problem(self.call.problem)
        a, b, out = problem.a_shape, problem.b_shape, problem.out_shape
        common = {"dtype": problem.dtype, "problem": self.call.problem}
        if self.op == "matmul":
            return {"a": a, "b": b, **common}
        x, w = {"conv": (a, b), "conv_backward_data": (out, b)}.get(self.op, (a, out))
        parameters = {name: getattr(problem, name) for name in ["stride", "dilation", "groups"]}
        return {"x": x, "w": w, **parameters, "padding": padding_field(problem.padding), **common}

    @property
    def flops(self) -> float:
        return _core.summarise_problem(self.call.problem)[1]

    def explain(self, device: str) -> kp.Explanation:
        return explain_with_its_flags(self.call, device if device != "cpu" else "cuda")


def problems_in(counts: Counts, path: str) -> list[RecordedProblem]:
    """An option that the user has set replaces the recorded one."""
    options = [o for o in _core.describe_options() if o["name"] in limiting_defaults()]
    given = {o["name"]: o["text"] for o in options if kp.config.source(o["name"]) != "default"}
    merged = Counts()
    for call, count in counts.items():
        pairs = tuple(sorted((dict(call.options) | given).items()))
        threads = kp.config.num_threads if "num_threads" in given else call.threads
        merged[dataclasses.replace(call, options=pairs, threads=threads)] += count
    return [RecordedProblem(call, Uses(path, count)) for call, count in merged.items()]


def explain_with_its_flags(call: Call, gpu: str) -> kp.Explanation:
    if not call.pytorch:
        return call.explain(gpu)
    require_pytorch()
    import torch

    usual = torch.get_num_threads()
    torch.set_num_threads(int(dict(call.options).get("num_threads", 0)) or call.threads or usual)
    try:
        _set_pytorchs_flags(call, gpu)
        return call.explain(gpu)
    finally:
        torch.set_num_threads(usual)


def _set_pytorchs_flags(call: Call, gpu: str) -> None:
    """PyTorch's kernel is measured for one state of them, and this process is the command's own."""
    import torch

    flags, backends = dict(call.pytorch), torch.backends
    if call.device == "cuda":
        torch.cuda.set_device(_core.find_device(gpu))
        operators = [backends.cudnn.conv, backends.cuda.matmul]
    else:
        operators = [backends.mkldnn.conv, backends.mkldnn.matmul]
    precision = {"highest": "ieee", "high": "tf32", "medium": "bf16"}[flags["precision"]]
    operators[call.problem.startswith("matmul")].fp32_precision = precision
    # The public function would import the compiler, which takes seconds.
    torch._C._set_deterministic_algorithms(flags["deterministic"] == "true")
    backends.cuda.matmul.allow_fp16_accumulation = flags["float16_sums"] == "true"
    backends.mkldnn.enabled = flags["library"] == "true"

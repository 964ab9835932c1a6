"""Puts PyTorch into the state in which a call was recorded."""

import kernpick as kp
from kernpick import _core
from kernpick._recording import Call
from kernpick.torch._adapter import require_pytorch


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

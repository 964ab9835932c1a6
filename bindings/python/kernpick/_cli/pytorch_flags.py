"""Puts PyTorch into the state in which a call was recorded."""

import kernpick as kp
from kernpick import _core
from kernpick._recording import Call
from kernpick.torch._adapter import require_pytorch


def explain_with_its_flags(call: Call, device: str) -> kp.Explanation:
    if not call.pytorch:
        return call.explain(device)
    require_pytorch()
    import torch

    usual = torch.get_num_threads()
    torch.set_num_threads(int(dict(call.options).get("num_threads", 0)) or call.threads or usual)
    try:
        _set_pytorchs_flags(call, device)
        return call.explain(device)
    finally:
        torch.set_num_threads(usual)


def _set_pytorchs_flags(call: Call, device: str) -> None:
    """PyTorch's kernel is measured for one state of them, and this process is the command's own."""
    import torch

    flags, backends = dict(call.pytorch), torch.backends
    governed = {
        ("cpu", "float32_conv_precision"): backends.mkldnn.conv,
        ("cpu", "float32_matmul_precision"): backends.mkldnn.matmul,
        ("cuda", "float32_conv_precision"): backends.cudnn.conv,
        ("cuda", "float32_matmul_precision"): backends.cuda.matmul,
    }[call.device, _core.summarise_problem(call.problem)["precision_option"]]
    torch.get_device_module(call.device).set_device(_core.find_device(call.device_like(device)))
    governed.fp32_precision = {"highest": "ieee", "high": "tf32", "medium": "bf16"}[
        flags["precision"]
    ]
    # The public function would import the compiler, which takes seconds.
    torch._C._set_deterministic_algorithms(flags["deterministic"] == "true")
    backends.cuda.matmul.allow_fp16_accumulation = flags["float16_sums"] == "true"
    backends.mkldnn.enabled = flags["library"] == "true"

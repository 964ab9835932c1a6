"""What a device multiplies natively. `device=None` is the current GPU, or else the CPU."""

from typing import Any, Literal

from kernpick import _core


def _native_types(device: Any) -> tuple[bool, bool]:
    if device is None:
        device = _core.devices()[-1].partition(":")[0]
    return _core.native_types(device)


def has_fp16_support(device: Any = None) -> bool:
    """AVX512-FP16, or compute capability 5.3. Instructions that only convert do not count."""
    return _native_types(device)[0]


def has_bf16_support(device: Any = None) -> bool:
    """AVX512-BF16, or compute capability 8.0."""
    return _native_types(device)[1]


def get_optimal_dtype(device: Any = None) -> Literal["bfloat16", "float16", "float32"]:
    """bfloat16 if it is native, since it needs no loss scale; else float16 if that is."""
    float16, bfloat16 = _native_types(device)
    return "bfloat16" if bfloat16 else "float16" if float16 else "float32"

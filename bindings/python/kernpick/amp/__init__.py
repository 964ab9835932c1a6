"""Mixed precision: autocast, casts and loss scaling."""

from ._autocast import (
    AutocastContext,
    AutocastMode,
    autocast,
    maybe_autocast_f32,
    should_use_reduced_precision,
)
from ._casts import (
    MixedPrecisionTensor,
    cast_bf16_to_fp32,
    cast_tensor,
    cast_to_bf16,
    cast_to_fp16,
    cast_to_fp32,
)
from ._hardware import get_optimal_dtype, has_bf16_support, has_fp16_support
from ._optimizer import AMPOptimizer, ParamGroup, TrainingStats
from ._scaler import GradScaler, ScalerState, ScalerStats, StepResult
from ._switches import AMPConfig, disable_amp, enable_amp, get_amp_config, is_amp_enabled

__all__ = [
    "AMPConfig",
    "AMPOptimizer",
    "AutocastContext",
    "AutocastMode",
    "GradScaler",
    "MixedPrecisionTensor",
    "ParamGroup",
    "ScalerState",
    "ScalerStats",
    "StepResult",
    "TrainingStats",
    "autocast",
    "cast_bf16_to_fp32",
    "cast_tensor",
    "cast_to_bf16",
    "cast_to_fp16",
    "cast_to_fp32",
    "disable_amp",
    "enable_amp",
    "get_amp_config",
    "get_optimal_dtype",
    "has_bf16_support",
    "has_fp16_support",
    "is_amp_enabled",
    "maybe_autocast_f32",
    "should_use_reduced_precision",
]

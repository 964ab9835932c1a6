# Generated from config/options.cc by `./dev generate`. Do not edit.
from os import PathLike
from typing import Literal, TypedDict

class OptionValues(TypedDict, total=False):
    benchmark_kernel: bool | None
    deterministic_kernel: bool | None
    compute_mode: Literal["default", "float32", "float16"] | None
    _compute_mode: Literal["default", "float32", "float16"] | None
    float32_matmul_precision: Literal["highest", "high", "medium"] | None
    float32_conv_precision: Literal["highest", "high", "medium"] | None
    allow_tf32: bool | None
    workspace_limit: int | str | None
    deny_algorithms: list[str] | tuple[str, ...] | None
    lock_file: str | PathLike[str] | None
    num_threads: int | None
    benchmark_with_subprocess: bool | None
    benchmark_timeout: float | str | None
    tuning_budget: float | str | None
    tune_after: int | Literal["auto"] | None
    cache: str | PathLike[str] | None
    cache_read_only: bool | None
    async_level: int | None
    disable_memory_forwarding: bool | None
    auto_format_convert: bool | None
    _auto_format_convert: bool | None
    bn_format: Literal["dim_1c11", "dim_111c"] | None
    _bn_format: Literal["dim_1c11", "dim_111c"] | None
    multi_device_safe_mode: bool | None
    autocast_dtype: Literal["off", "float16", "bfloat16"] | None

class OptionAttributes:
    benchmark_kernel: bool
    deterministic_kernel: bool
    compute_mode: Literal["default", "float32", "float16"]
    _compute_mode: Literal["default", "float32", "float16"]
    float32_matmul_precision: Literal["highest", "high", "medium"]
    float32_conv_precision: Literal["highest", "high", "medium"]
    allow_tf32: bool
    @property
    def workspace_limit(self) -> int: ...
    @workspace_limit.setter
    def workspace_limit(self, value: int | str) -> None: ...
    @property
    def deny_algorithms(self) -> list[str]: ...
    @deny_algorithms.setter
    def deny_algorithms(self, value: list[str] | tuple[str, ...]) -> None: ...
    @property
    def lock_file(self) -> str: ...
    @lock_file.setter
    def lock_file(self, value: str | PathLike[str]) -> None: ...
    num_threads: int
    benchmark_with_subprocess: bool
    @property
    def benchmark_timeout(self) -> float: ...
    @benchmark_timeout.setter
    def benchmark_timeout(self, value: float | str) -> None: ...
    @property
    def tuning_budget(self) -> float: ...
    @tuning_budget.setter
    def tuning_budget(self, value: float | str) -> None: ...
    tune_after: int | Literal["auto"]
    @property
    def cache(self) -> str: ...
    @cache.setter
    def cache(self, value: str | PathLike[str]) -> None: ...
    cache_read_only: bool
    async_level: int
    disable_memory_forwarding: bool
    auto_format_convert: bool
    _auto_format_convert: bool
    bn_format: Literal["dim_1c11", "dim_111c"]
    _bn_format: Literal["dim_1c11", "dim_111c"]
    multi_device_safe_mode: bool
    autocast_dtype: Literal["off", "float16", "bfloat16"]

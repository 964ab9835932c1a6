from collections.abc import Callable, Sequence
from contextvars import ContextVar
from types import ModuleType
from typing import Any, Literal, Protocol, TypeAlias, TypedDict, TypeVar, Unpack, overload

from numpy.typing import DTypeLike, NDArray

from ._option_types import OptionValues

class _Array(Protocol):
    def __dlpack__(self, *args: Any, **kwargs: Any) -> Any: ...

_Out = TypeVar("_Out", bound=_Array)
_Function = TypeVar("_Function", bound=Callable[..., Any])
_Sizes: TypeAlias = int | Sequence[int]
_Padding: TypeAlias = int | Literal["same", "valid"] | Sequence[int | Sequence[int]]
_ComputeMode: TypeAlias = Literal["default", "float32", "float16"] | None
_Status: TypeAlias = Literal["ok", "pruned", "untried", "wrong", "unsupported", "excluded"]

class Error(RuntimeError): ...
class KernpickWarning(UserWarning): ...

class Tensor:
    @property
    def shape(self) -> tuple[int, ...]: ...
    @property
    def ndim(self) -> int: ...
    @property
    def dtype(self) -> Literal["float32", "float16", "bfloat16", "float64"]: ...
    @property
    def device(self) -> str: ...
    def numpy(self) -> NDArray[Any]: ...
    def __array__(
        self, dtype: DTypeLike | None = None, copy: bool | None = None
    ) -> NDArray[Any]: ...
    def __dlpack__(
        self,
        *,
        stream: Any = None,
        max_version: tuple[int, int] | None = None,
        dl_device: tuple[int, int] | None = None,
        copy: bool | None = None,
    ) -> Any: ...
    def __dlpack_device__(self) -> tuple[int, int]: ...

class Trial:
    @property
    def algorithm(self) -> str: ...
    @property
    def seconds(self) -> float | None: ...
    @property
    def workspace(self) -> int: ...
    @property
    def deterministic(self) -> bool: ...
    @property
    def status(self) -> _Status: ...
    @property
    def reason(self) -> str: ...

class Explanation:
    @property
    def problem(self) -> str: ...
    @property
    def environment(self) -> str: ...
    @property
    def algorithm(self) -> str: ...
    @property
    def source(self) -> Literal["heuristic", "benchmark", "store"]: ...
    @property
    def trials(self) -> list[Trial]: ...

class Stats:
    @property
    def choices(self) -> int: ...
    @property
    def hits(self) -> int: ...
    @property
    def misses(self) -> int: ...
    @property
    def plans(self) -> int: ...
    @property
    def benchmarks(self) -> int: ...
    @property
    def tuning_seconds(self) -> float: ...

class Scope:
    def __enter__(self) -> None: ...
    def __exit__(self, *exception: object) -> Literal[False]: ...
    def __call__(self, function: _Function, /) -> _Function: ...

class ResumableScopes:
    def __init__(self, scope: Scope, /) -> None: ...
    def __enter__(self) -> None: ...
    def __exit__(self, *exception: object) -> None: ...

class Assignment:
    def __enter__(self) -> None: ...
    def __exit__(self, *exception: object) -> None: ...

class OptionAttributes: ...

class _OptionEntry(TypedDict):
    name: str
    alias: str
    help: str
    kind: Literal["bool", "int", "choice", "size", "duration", "text", "list"]
    choices: list[str]
    allowed: str
    default: str
    text: str
    strategy: bool
    view: bool

class _CpuReport(TypedDict):
    model: str
    vectors: str
    onednn: str
    threads: int
    native_bfloat16: bool
    environment: str

class _LibraryReport(TypedDict):
    path: str
    version: str
    error: str
    faulty: bool

class _GpuReport(TypedDict):
    model: str
    capability: int
    memory: int
    environment: str

class _CudaReport(TypedDict):
    libraries: dict[str, _LibraryReport]
    gpus: dict[str, _GpuReport]

explainers: ModuleType
named_stream: ContextVar[int | None]

def start() -> None: ...
def override(**options: Unpack[OptionValues]) -> Scope: ...
def assign(**options: Any) -> Assignment: ...
def capture_scopes() -> Scope: ...
def as_dict() -> dict[str, Any]: ...
def source(name: str) -> Literal["default", "file", "environment", "assignment", "scope"]: ...
def load(path: str, /) -> None: ...
def describe_options() -> list[_OptionEntry]: ...
def parse_option(name: str, text: str, /) -> Any: ...
def describe_cpu() -> _CpuReport: ...
def describe_cuda() -> _CudaReport: ...
def devices() -> list[str]: ...
def find_device(name: str, /) -> str: ...
def device_profile(name: str, /) -> str: ...
def set_cuda_library_folders(folders: list[str], /) -> None: ...
def check_stream(address: int, /) -> None: ...
def sync() -> None: ...
def stats() -> Stats: ...
def clear(measurements: bool, /) -> None: ...
def copy_array(data: _Array, dtype: str | None, device: object) -> Tensor: ...
def constant(w: _Array) -> Tensor: ...
@overload
def conv(
    x: _Array,
    w: _Array,
    bias: _Array | None = None,
    stride: _Sizes = 1,
    padding: _Padding = 0,
    dilation: _Sizes = 1,
    groups: int = 1,
    *,
    out: None = None,
    compute_mode: _ComputeMode = None,
) -> Tensor: ...
@overload
def conv(
    x: _Array,
    w: _Array,
    bias: _Array | None = None,
    stride: _Sizes = 1,
    padding: _Padding = 0,
    dilation: _Sizes = 1,
    groups: int = 1,
    *,
    out: _Out,
    compute_mode: _ComputeMode = None,
) -> _Out: ...
@overload
def conv_backward_data(
    dy: _Array,
    w: _Array,
    x_shape: Sequence[int],
    stride: _Sizes = 1,
    padding: _Padding = 0,
    dilation: _Sizes = 1,
    groups: int = 1,
    *,
    out: None = None,
    compute_mode: _ComputeMode = None,
) -> Tensor: ...
@overload
def conv_backward_data(
    dy: _Array,
    w: _Array,
    x_shape: Sequence[int],
    stride: _Sizes = 1,
    padding: _Padding = 0,
    dilation: _Sizes = 1,
    groups: int = 1,
    *,
    out: _Out,
    compute_mode: _ComputeMode = None,
) -> _Out: ...
@overload
def conv_backward_filter(
    x: _Array,
    dy: _Array,
    w_shape: Sequence[int],
    stride: _Sizes = 1,
    padding: _Padding = 0,
    dilation: _Sizes = 1,
    groups: int = 1,
    *,
    out: None = None,
    compute_mode: _ComputeMode = None,
) -> Tensor: ...
@overload
def conv_backward_filter(
    x: _Array,
    dy: _Array,
    w_shape: Sequence[int],
    stride: _Sizes = 1,
    padding: _Padding = 0,
    dilation: _Sizes = 1,
    groups: int = 1,
    *,
    out: _Out,
    compute_mode: _ComputeMode = None,
) -> _Out: ...
@overload
def matmul(
    a: _Array,
    b: _Array,
    bias: _Array | None = None,
    *,
    out: None = None,
    compute_mode: _ComputeMode = None,
) -> Tensor: ...
@overload
def matmul(
    a: _Array,
    b: _Array,
    bias: _Array | None = None,
    *,
    out: _Out,
    compute_mode: _ComputeMode = None,
) -> _Out: ...

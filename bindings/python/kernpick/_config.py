"""kp.config, and runtime profiles. The options themselves are declared in C++."""

from __future__ import annotations

import dataclasses
import os
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from . import _core, _pytorch_autocast

if TYPE_CHECKING:
    from collections.abc import Callable
    from contextlib import AbstractContextManager
    from typing import Unpack

    from ._option_types import OptionAttributes, OptionValues
else:
    OptionAttributes = _core.OptionAttributes

MatmulPrecision = Literal["highest", "high", "medium"]
Source = Literal["default", "file", "environment", "assignment", "scope"]
_Function = TypeVar("_Function", bound="Callable[..., Any]")


class _AutocastAssignment:
    """An assignment of autocast_dtype, which PyTorch also follows when `with` undoes it."""

    def __init__(self, assignment: _core.Assignment) -> None:
        self._assignment = assignment

    def __enter__(self) -> None:
        self._assignment.__enter__()

    def __exit__(self, *exception: object) -> None:
        self._assignment.__exit__(*exception)
        _pytorch_autocast.follow()


class Config(OptionAttributes):
    """The options, as attributes. Reading gives the value in force; assigning is process-wide."""

    __slots__ = ()

    override = staticmethod(_core.override)

    if not TYPE_CHECKING:  # Or a type checker would accept any name.

        def __setattr__(self, name: str, value: object) -> None:
            super().__setattr__(name, value)
            if name == "autocast_dtype":
                _pytorch_autocast.follow()

    def set(self, **options: Unpack[OptionValues]) -> AbstractContextManager[None]:
        """Assigns process-wide, all or nothing. Under `with`, that is undone at the exit."""
        assignment = _core.assign(**options)
        if "autocast_dtype" not in options:
            return assignment
        _pytorch_autocast.follow()
        return _AutocastAssignment(assignment)

    def bind(self, function: _Function) -> _Function:
        """Wraps `function` to run, on any thread, under the scopes that are open here."""
        return _core.capture_scopes()(function)

    def load(self, path: str | os.PathLike[str]) -> None:
        """Assigns every option in a TOML file, or none."""
        _core.load(os.fsdecode(path))
        _pytorch_autocast.follow()

    def as_dict(self) -> dict[str, Any]:
        """The values in force, without views and aliases."""
        return _core.as_dict()

    def source(self, name: str) -> Source:
        """Where the value in force came from."""
        return _core.source(name)

    def _override(
        self,
        benchmark_kernel: bool | None = None,
        deterministic_kernel: bool | None = None,
        async_level: int | None = None,
        compute_mode: Literal["default", "float32", "float16"] | None = None,
    ) -> _core.Scope:
        """MegEngine's spelling of override()."""
        return self.override(
            benchmark_kernel=benchmark_kernel,
            deterministic_kernel=deterministic_kernel,
            async_level=async_level,
            compute_mode=compute_mode,
        )

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *(option["name"] for option in _core.describe_options())]

    def __repr__(self) -> str:
        options = [option for option in _core.describe_options() if not option["view"]]
        values = ", ".join(f"{option['name']}={option['shown_value']!r}" for option in options)
        return f"Config({values})"

    def __reduce__(self) -> str:
        return "config"


config = Config()


def set_multi_device_safe_mode(mode: bool) -> AbstractContextManager[None]:
    """Assigns that option process-wide. Under `with`, that is undone at the exit."""
    return config.set(multi_device_safe_mode=mode)


@dataclasses.dataclass(frozen=True)
class RuntimeProfile:
    """A named set of precision options, for runtime_profile()."""

    float32_matmul_precision: MatmulPrecision = "highest"
    allow_tf32: bool | None = None

    def __post_init__(self) -> None:
        runtime_profile(self)  # Checks the values.


def runtime_profile(profile: RuntimeProfile | None = None) -> _core.Scope:
    """A scope with the values of `profile`, or of the default one."""
    if profile is None:
        profile = RuntimeProfile()
    if not isinstance(profile, RuntimeProfile):
        raise TypeError(f"profile must be a RuntimeProfile, not {type(profile).__name__}")
    return config.override(
        float32_matmul_precision=profile.float32_matmul_precision, allow_tf32=profile.allow_tf32
    )

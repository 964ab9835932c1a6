"""The sizes that a model leaves open in its inputs, and the user gives."""

import shlex
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from ..strides import Shape

# For each dimension its size, or its name, or "" if it has neither.
Declared = Sequence[int | str]


@dataclass(frozen=True)
class Dimensions:
    named: Mapping[str, int] = field(default_factory=dict)
    batch: int | None = None  # For the first input's first dimension, unless `named` has that.

    def resolve(self, inputs: Mapping[str, Declared], inner: Collection[str]) -> dict[str, int]:
        """The size for each name. `inner` are the names that only tensors past the inputs have."""
        shapes = [named_dimensions(name, shape) for name, shape in inputs.items()]
        names = dict.fromkeys(size for shape in shapes for size in shape if isinstance(size, str))
        for name in self.named:
            if name not in names and name not in inner:
                known = ", ".join(map(repr, names)) or "none"
                raise ValueError(f"no dimension is named {name!r}; its inputs have {known:.500}")
        batch = batch_of(inputs)
        sizes = {batch: self.batch} if self.batch and isinstance(batch, str) else {}
        sizes |= self.named
        if missing := [name for name in names if name not in sizes]:
            flags = " ".join(f"--dim {shlex.quote(f'{name}=SIZE')}" for name in missing[:10])
            raise ValueError(f"the model leaves sizes open; give them with {flags:.500}")
        return sizes


def named_dimensions(tensor: str, shape: Declared) -> Declared:
    """One without a name is called after its tensor and its place, as in `image.0`."""
    return [f"{tensor}.{axis}" if size == "" else size for axis, size in enumerate(shape)]


def batch_of(inputs: Mapping[str, Declared]) -> int | str | None:
    return next((named_dimensions(name, shape)[0] for name, shape in inputs.items() if shape), None)


def fixed(shape: Declared | None) -> Shape | None:
    """The shape, if all of it is known."""
    sizes = tuple(size for size in shape or () if isinstance(size, int))
    return sizes if shape is not None and len(sizes) == len(shape) else None

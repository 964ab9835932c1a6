"""Steps that follow each other, and are run by one call of C++."""

from collections.abc import Callable, Sequence
from types import SimpleNamespace
from typing import Any

from kernpick import _core
from kernpick.torch._adapter import get_adapter

from .nodes import value_of
from .sizes import as_number
from .steps import Output, Step, Value

# As Use in core/torch/program.cc.
_PLAIN, _MAY_BE_WATCHED, _WEIGHT = range(3)
_HAVE_WEIGHTS = ("convolution", "data_gradient", "product")
_VIEWS = ("reshape", "permute", "expand", "narrow")


class Stretch:
    def __init__(self, view_of: Callable[[Any], Step | None]) -> None:
        self.inputs: list[Any] = []
        self.sizes: dict[Any, int] = {}
        self.results: dict[Any, Any] = {}  # Each node's strides, or None for any.
        self._view_of = view_of
        self._steps: list[Step] = []
        self._sources: dict[Any, Any] = {}  # From any value to an input, or to an Output.
        self._program: _core.TorchProgram | None = None

    def add(self, node: Any, value: Value) -> None:
        self._sources[node] = self._source(value)
        # Whether they are asked for shows only after the stretch has its place in the graph.
        self._numbers(value_of(node).stride())

    def deliver(self, node: Any, with_traced_strides: bool) -> int:
        """Makes the node a result, and gives its index."""
        if with_traced_strides or node not in self.results:
            self.results[node] = value_of(node).stride() if with_traced_strides else None
        return list(self.results).index(node)

    def finish(self, packs_weights: bool) -> None:
        slots = {node: i for i, node in enumerate(self.inputs)}
        lowered: list[Any] = []
        for step in self._steps:
            outputs = [
                slots.setdefault(Output(step, i), len(slots)) for i in range(step.output_count)
            ]
            inputs = [-1 if value is None else slots[self._source(value)] for value in step.inputs]
            parts = {
                "inputs": inputs,
                "outputs": outputs,
                "numbers": [*map(self._numbers, step.numbers)],
            }
            lowered.append(SimpleNamespace(**vars(step) | parts, by_image=False))
        _mark_runs_by_image(lowered)
        results = [
            (slots[self._source(node)], None if strides is None else self._numbers(strides))
            for node, strides in self.results.items()
        ]
        weights = {self._base(s.inputs[1]) for s in self._steps if s.kind in _HAVE_WEIGHTS}
        uses = [_use_of(node, packs_weights and node in weights) for node in self.inputs]
        self._program = _core.TorchProgram(get_adapter(), uses, lowered, results)

    def run(self, tensors: tuple[Any, ...], sizes: tuple[int, ...]) -> list[Any]:
        assert self._program is not None
        return self._program.run(tensors, sizes)

    def _source(self, value: Value) -> Any:
        """Adds the steps and inputs that the value needs."""
        if isinstance(value, Output):
            self._source(value.step)
            return value
        if value in self._sources:
            return self._sources[value]
        if isinstance(value, Step):
            for operand in filter(None, value.inputs):
                self._source(operand)
            for numbers in value.numbers:
                self._numbers(numbers)
            self._steps.append(value)
            source = Output(value, 0)
        elif view := self._view_of(value):
            source = self._source(view)
        else:
            self.inputs.append(source := value)
        self._sources[value] = source
        return source

    def _base(self, value: Value) -> Any:
        source = self._source(value)
        is_view = isinstance(source, Output) and source.step.kind in _VIEWS
        return self._base(source.step.inputs[0]) if is_view else source

    def _numbers(self, sizes: Sequence[Any]) -> list[Any]:
        numbers = map(as_number, sizes)
        return [
            n if isinstance(n, int) else (self.sizes.setdefault(n, len(self.sizes)),)
            for n in numbers
        ]


def _mark_runs_by_image(steps: list[Any]) -> None:
    """A run has one batch size, and needs none of its images whole, as it does weights."""
    run: list[Any] = []
    for step in steps:
        run.append(step)
        # The first input and the residual.
        images = {slot for s in run for slot in (*s.inputs[:4:3], *s.outputs)} - {-1}
        whole = {slot for s in run for slot in (*s.inputs[1:3], *s.inputs[4:])}
        batch = as_number(step.batch)
        is_alike = batch not in (None, 1) and batch == as_number(run[0].batch)
        step.by_image = is_alike and images.isdisjoint(whole)
        if not step.by_image:
            run = []


def _use_of(node: Any, is_weight: bool) -> int:
    if node.op != "placeholder" or value_of(node).dim() < 2:
        return _PLAIN
    return _WEIGHT if is_weight else _MAY_BE_WATCHED

"""The back end of `torch.compile(model, backend="kernpick")`, which finds it by its entry point.

PyTorch traces the model into functional ATen graphs. `patterns` turns the nodes that kernpick
knows into steps, and `lowering` gathers those into stretches, each of which is one call of C++.
"""

import warnings
from collections.abc import Callable
from typing import Any

from kernpick import _core
from kernpick.torch._adapter import get_adapter


def backend(graph: Any, example_inputs: list[Any], **settings: Any) -> Callable[..., Any]:
    get_adapter()
    from torch._dynamo.backends.common import aot_autograd

    from . import lowering, rewrites

    if settings:
        message = f"the kernpick back end ignores {' and '.join(settings)}; set kernpick's options"
        warnings.warn(message, _core.KernpickWarning, stacklevel=2)
    compiler = aot_autograd(
        inference_compiler=lowering.for_inference,
        fw_compiler=lowering.for_training,
        partition_fn=rewrites.partition,
        decompositions=rewrites.DECOMPOSITIONS,
    )
    compiled: Callable[..., Any] = compiler(graph, example_inputs)
    return compiled

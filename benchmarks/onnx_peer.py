"""Forward convolutions in ONNX Runtime, which takes and gives NCHW and packs its weights once."""

from collections.abc import Callable, Sequence
from functools import partial

import onnxruntime
import torch
from calls import Call, expect_close
from onnx import TensorProto, helper, numpy_helper


def runner(calls: Sequence[Call]) -> Callable[[], None]:
    nodes, inputs, outputs, weights = [], [], [], []
    for i, call in enumerate(calls):
        x, w = call.operands
        given = call.parameters
        attributes = {"strides": given["stride"], "pads": given["padding"] * 2}
        attributes |= {"dilations": given["dilation"], "group": given["groups"]}
        nodes.append(helper.make_node("Conv", [f"x{i}", f"w{i}"], [f"y{i}"], **attributes))
        inputs.append(helper.make_tensor_value_info(f"x{i}", TensorProto.FLOAT, x.shape))
        outputs.append(helper.make_tensor_value_info(f"y{i}", TensorProto.FLOAT, None))
        weights.append(numpy_helper.from_array(w.numpy(), f"w{i}"))
    graph = helper.make_graph(nodes, "layers", inputs, outputs, weights)
    model = helper.make_model(graph, ir_version=10, opset_imports=[helper.make_opsetid("", 21)])
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = torch.get_num_threads()
    options.add_session_config_entry("session.force_spinning_stop", "1")
    session = onnxruntime.InferenceSession(model.SerializeToString(), options)

    # Outputs of one shape share a buffer, as freed ones would, and nothing is copied or allocated.
    binding = session.io_binding()
    buffers: dict[tuple[int, ...], object] = {}
    results = session.run(None, {f"x{i}": call.operands[0].numpy() for i, call in enumerate(calls)})
    for i, (call, y) in enumerate(zip(calls, results, strict=True)):
        expect_close(torch.from_numpy(y), call)
        binding.bind_cpu_input(f"x{i}", call.operands[0].numpy())
        buffer = buffers.setdefault(y.shape, onnxruntime.OrtValue.ortvalue_from_numpy(y))
        binding.bind_ortvalue_output(f"y{i}", buffer)
    return partial(lambda _buffers: session.run_with_iobinding(binding), (buffers, results))

"""`shapes` and `tune` on ONNX models."""

import json
import random
import subprocess
import sys
import warnings
from collections import Counter

import numpy as np
import onnx
import pytest
import torch
import torchvision
from onnx import helper, numpy_helper
from torch import nn

import kernpick as kp
from kernpick._cli.main import main


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def cli(capsys):
    def run(*arguments):
        with warnings.catch_warnings():
            warnings.simplefilter("always")
            return main(arguments), *capsys.readouterr()

    return run


@pytest.fixture
def shapes(cli):
    def run(*flags, file="m.onnx"):
        status, out, err = cli("shapes", file, "--json", *flags)
        assert status == 0, err
        return json.loads(out)

    return run


def build(nodes, inputs, stored=None, opset=23, dtype=onnx.TensorProto.FLOAT, **more):
    """`stored` has arrays, or shapes for arrays of ones."""
    given = [helper.make_tensor_value_info(name, dtype, shape) for name, shape in inputs.items()]
    arrays = [
        numpy_helper.from_array(np.ones(value, np.float32) if type(value) is tuple else value, name)
        for name, value in (stored or {}).items()
    ]
    output = onnx.ValueInfoProto(name=nodes[-1].output[0])
    graph = helper.make_graph(nodes, "g", given, [output], arrays, **more)
    return helper.make_model(graph, opset_imports=[helper.make_opsetid("", opset)])


def save(*arguments, **keywords):
    onnx.save(build(*arguments, **keywords), "m.onnx")


def node(op, inputs, output="y", **attributes):
    return helper.make_node(op, inputs.split(" "), output.split(), **attributes)


def sizes(report):
    """Without layouts: an exporter transposes a linear layer's weights."""
    counts = Counter()
    for problem in report["problems"]:
        found = {
            key: problem[key] for key in ["x", "w", "stride", "padding", "groups"] if key in problem
        }
        for key in {"a", "b", "q", "k", "v"} & set(problem):
            *batch, rows, columns = problem[key]
            found[key] = [int(np.prod(batch)), rows, columns]
        counts[problem["op"], json.dumps(found, sort_keys=True)] += problem["count"]
    return counts


class Encoder(nn.Module):
    """BERT's layers, with the arithmetic on sizes that its export has."""

    def __init__(self):
        super().__init__()
        self.words, self.places = nn.Embedding(100, 96), nn.Embedding(64, 96)
        self.qkv, self.out = nn.Linear(96, 288), nn.Linear(96, 96)
        self.mlp = nn.Sequential(
            nn.LayerNorm(96), nn.Linear(96, 384), nn.GELU(), nn.Linear(384, 96)
        )

    def forward(self, tokens):
        batch, length = tokens.shape
        x = self.words(tokens) + self.places(torch.arange(length).expand(batch, -1))
        for _ in range(2):
            q, k, v = (
                t.view(batch, length, 4, -1).transpose(1, 2) for t in self.qkv(x).chunk(3, -1)
            )
            seen = (q @ k.transpose(2, 3)).softmax(-1) @ v
            x = x + self.mlp(self.out(seen.transpose(1, 2).flatten(2)))
        return x


def upsampler():
    last = nn.ConvTranspose2d(3, 6, (4, 3), 2, 1, (0, 1), groups=3)
    return nn.Sequential(nn.Upsample(scale_factor=1.5), nn.ZeroPad2d(1), last)


@pytest.mark.filterwarnings("ignore::DeprecationWarning", "ignore::UserWarning")
@pytest.mark.parametrize(
    "make", [torchvision.models.resnet18, torchvision.models.mobilenet_v2, Encoder, upsampler]
)
def test_an_export_has_the_shapes_of_a_recording(make, adapter, shapes):
    model = make().eval()
    exported, x = (
        torch.zeros(n, size, dtype=torch.long) if make is Encoder else torch.ones(n, 3, size, 40)
        for n, size in [(2, 32), (3, 50)]
    )
    axes = {"x": {0: "batch", 1 if make is Encoder else 2: "size"}}
    torch.onnx.export(
        model, (exported,), "m.onnx", input_names=["x"], dynamic_axes=axes, dynamo=False
    )
    with kp.record() as recording, torch.no_grad():
        model(x)
    recording.save("m.jsonl")
    report = shapes("--batch=3", "--dim=size=50")
    assert sizes(report) == sizes(shapes(file="m.jsonl"))
    assert report["warnings"] == []


@pytest.mark.parametrize(
    ("mode", "padding"),
    [("SAME_UPPER", [[0, 1], 2]), ("SAME_LOWER", [[1, 0], 2]), ("VALID", [0, 0])],
)
def test_auto_pad(mode, padding, shapes):
    conv = node("Conv", "x w b", auto_pad=mode, strides=[2, 1], dilations=[1, 2], group=2)
    save([conv], {"x": [1, 4, 8, 9]}, {"w": (6, 2, 3, 3), "b": (6,)})
    (problem,) = shapes()["problems"]
    assert (problem["padding"], problem["groups"], problem["bias"]) == (padding, 2, True)


@pytest.mark.parametrize(
    ("attributes", "length", "padding"),
    [
        ({}, 11, 0),
        ({"pads": [1, 0], "output_padding": [1]}, 11, [1, 0]),
        ({"auto_pad": "SAME_UPPER"}, 10, [0, 1]),
        ({"auto_pad": "SAME_LOWER"}, 10, [1, 0]),
        ({"output_shape": [8]}, 8, [2, 1]),
    ],
)
def test_a_transposed_convolution_is_a_data_gradient(attributes, length, padding, shapes):
    save(
        [node("ConvTranspose", "x w", strides=[2], **attributes)],
        {"x": [1, 4, 5]},
        {"w": (4, 3, 3)},
    )
    (p,) = shapes()["problems"]
    assert (p["op"], p["x"], p["w"]) == ("conv_backward_data", [1, 3, length], [4, 3, 3])
    assert p["padding"] == [padding]


def test_products(shapes):
    nodes = [
        node("Gemm", "x w b", "g", transA=1, transB=1),
        node("MatMul", "stack w", "linear"),
        node("Add", "bias linear", "sum"),
        node("Transpose", "stack", "turned", perm=[0, 2, 1]),
        node("MatMul", "stack turned", "scores"),
        node("MatMul", "w bias"),
    ]
    save(nodes, {"x": [7, 2], "stack": [3, 4, 5]}, {"w": (5, 7), "b": (1, 5), "bias": (7,)})
    report = shapes()
    assert [
        (p["a"], p["b"], p["trans_a"], p["trans_b"], p["bias"]) for p in report["problems"]
    ] == [
        ([2, 7], [7, 5], True, True, True),
        ([12, 5], [5, 7], False, False, True),
        ([3, 4, 5], [3, 5, 4], False, True, False),
        ([5, 7], [7, 1], False, False, False),
    ]
    assert report["ignored"] == {"Add": 1, "Transpose": 1}


def test_attention(shapes, cli):
    nodes = [
        node("Attention", "q k k", "a", is_causal=1),
        node("Attention", "rows few few mask past past", "y k2 v2", q_num_heads=4, kv_num_heads=2),
    ]
    inputs = {"q": [1, 4, 6, 8], "k": [1, 2, 6, 8], "rows": [1, 1, 32], "few": [1, 1, 16]}
    save(nodes, inputs | {"mask": [1, 10], "past": [1, 2, 9, 8]}, dtype=onnx.TensorProto.BFLOAT16)
    report = shapes()
    assert [(p["q"], p["k"], p["causal"], p["layout"], p["dtype"]) for p in report["problems"]] == [
        ([1, 4, 6, 8], [1, 2, 6, 8], True, "nchw", "bfloat16"),
        ([1, 4, 1, 8], [1, 2, 10, 8], False, "nhwc", "bfloat16"),
    ]
    assert "without its mask" in report["warnings"][0]
    status, out, _ = cli("tune", "m.onnx", "--json", "--cache=off", "--again")
    assert (status, {p["source"] for p in json.loads(out)["problems"]}) == (0, {"benchmark"})


def test_open_sizes_are_named_and_given(cli, shapes):
    save([node("Conv", "x w")], {"x": ["n", 2, "the height", None]}, {"w": (2, 2, 1, 1)})
    status, _, err = cli("shapes", "m.onnx")
    assert status == 2
    assert "--dim n=SIZE --dim 'the height=SIZE' --dim x.3=SIZE" in err
    given = ["--dim=the height=5", "--dim=x.3=6"]
    assert shapes("--batch=4", *given)["problems"][0]["x"] == [4, 2, 5, 6]
    assert (
        "no dimension is named 'm'; its inputs have 'n'" in cli("shapes", "m.onnx", "--dim=m=1")[2]
    )
    assert "--dim is for ONNX" in cli("shapes", "resnet18", "--dim=m=1")[2]


def test_batch_replaces_a_fixed_size_and_says_what_it_cannot(shapes):
    save(
        [node("Conv", "x w", "c"), node("MatMul", "c v")],
        {"x": [1, 2, 4]},
        {"w": (2, 2, 1), "v": (4, 3)},
    )
    report = shapes("--batch=8")
    assert report["problems"][0]["x"] == [8, 2, 4]
    assert "its matrix products keep" in report["warnings"][0]


def test_external_data_need_not_be_there_but_serves_if_it_holds_sizes(tmp_path, shapes, cli):
    stored = {"w": (64, 64), "to": np.array([-1, 64])}
    for threshold in [1024, 0]:
        model = build([node("Reshape", "x to", "r"), node("Gemm", "r w")], {"x": [2, 128]}, stored)
        onnx.save(
            model, "m.onnx", save_as_external_data=True, location="d", size_threshold=threshold
        )
        assert shapes()["problems"][0]["a"] == [4, 64]
        (tmp_path / "d").unlink()
        assert cli("shapes", "m.onnx")[0] == (0 if threshold else 2)
    assert "external data of 'to'" in cli("shapes", "m.onnx")[2]


def test_weights_are_dropped_wherever_they_lie(tmp_path):
    from kernpick._workloads.onnx_model import protobuf

    large = helper.make_tensor("t", 1, [300, 300], [1.0] * 90_000)
    branch = build(
        [node("Constant", "", "c", value=large), node("Relu", "w")], {}, {"w": (300, 300)}
    )
    save([node("If", "x", then_branch=branch.graph, else_branch=branch.graph)], {"x": []})
    with (tmp_path / "m.onnx").open("rb") as file:
        assert protobuf.load("m.onnx", file).ByteSize() < 500 < 1e6 < file.tell()


def test_branches_and_functions_are_entered(shapes):
    def branch(weights):
        return build([node("MatMul", f"x {weights}", f"by_{weights}")], {}).graph

    stored = {"v": (4, 5), "w": (4, 6), "u": (6, 2), "no": np.array(False)}
    nodes = [
        node("If", "no", "decided", then_branch=branch("v"), else_branch=branch("w")),
        node("Linear", "decided u", "z", domain="mine"),
        node("If", "flag", then_branch=branch("v"), else_branch=branch("w")),
    ]
    model = build(nodes, {"x": [3, 4], "flag": []}, stored)
    body, opsets = [node("MatMul", "a b")], model.opset_import
    model.functions.append(helper.make_function("mine", "Linear", ["a", "b"], ["y"], body, opsets))
    model.opset_import.append(helper.make_opsetid("mine", 1))
    onnx.save(model, "m.onnx")
    found = {tuple(p["b"]): p["count"] for p in shapes()["problems"]}
    assert found == {(4, 6): 2, (6, 2): 1, (4, 5): 1}


def test_a_function_has_its_own_version_defaults_and_optional_inputs(shapes, cli):
    conv = node("Conv", "a b bias")
    conv.attribute.append(helper.make_attribute_ref("strides", onnx.AttributeProto.INTS))
    default, opsets = helper.make_attribute("strides", [2]), [helper.make_opsetid("", 11)]
    calls = [
        node("F", "x w", "half", domain="mine"),
        node("F", "half w b", domain="mine", strides=[3]),
    ]
    model = build(calls, {"x": [1, 2, 13]}, {"w": (2, 2, 1), "b": (2,)})
    names = ["a", "b", "bias"], ["y"]
    model.functions.append(
        helper.make_function("mine", "F", *names, [conv], opsets, attribute_protos=[default])
    )
    onnx.save(model, "m.onnx")
    found = [(p["x"][2], p["stride"], p["bias"]) for p in shapes()["problems"]]
    assert found == [(13, [2], False), (7, [3], True)]
    model.functions[0].node.insert(0, node("F", "a b", "again", domain="mine"))
    onnx.save(model, "m.onnx")
    assert "calls itself" in cli("shapes", "m.onnx")[2]


def test_a_loops_body_has_the_sizes_that_it_is_given(shapes):
    step = build([node("MatMul", "row w", "next")], {"row": None}).graph
    turn = build([node("MatMul", "state w", "next")], {"i": [], "on": [], "state": [1, 8]}).graph
    turn.output.insert(0, turn.input[1])
    nodes = [
        node("Scan", "x", "rows", body=step, num_scan_inputs=1),
        node("Loop", "n  rows", "last", body=turn),
        node("MatMul", "last v"),
    ]
    save(nodes, {"x": ["b", 2, 8]}, {"w": (8, 8), "v": (8, 3), "n": np.array(3)})
    found = [(p["a"], p["b"]) for p in shapes("--batch=5")["problems"]]
    assert found == [([2, 8], [8, 8]), ([10, 8], [8, 8]), ([10, 8], [8, 3])]


def test_sizes_pass_through_sequences_and_operators_made_of_others(shapes):
    nodes = [
        node("GreaterOrEqual", "x x", "mask"),
        node("Where", "mask x x", "kept"),
        node("SplitToSequence", "kept parts", "both", axis=-1),
        node("SequenceAt", "both last", "part"),
        node("MatMul", "part w"),
    ]
    stored = {"parts": np.array([1, 3]), "last": np.array(-1), "w": (3, 5)}
    save(nodes, {"x": [2, 4]}, stored, opset=14)
    assert [p["a"] for p in shapes()["problems"]] == [[2, 3]]


def test_a_size_that_the_export_fixed_is_never_taken_silently(cli, shapes):
    nodes = [node("Reshape", "x to", "frames"), node("Conv", "frames w")]
    stored = {"to": np.array([4, 2, 8]), "w": (2, 2, 1)}
    save(nodes, {"x": ["b", 4, 2, 8]}, stored)
    assert "2x4x2x8 cannot become 4x2x8" in cli("shapes", "m.onnx", "--batch=2")[2]
    save(nodes, {"x": [1, 4, 2, 8], "other": ["length"]}, stored)
    assert "--dim length=SIZE" in cli("shapes", "m.onnx", "--batch=2")[2]
    assert "--batch cannot follow" in cli("shapes", "m.onnx", "--batch=2", "--dim=length=1")[2]
    noted = [helper.make_tensor_value_info("frames", 1, [1, 2, 8])]
    save(
        [node("Own", "x", "frames", domain="mine"), nodes[1]],
        {"x": ["b"]},
        stored,
        value_info=noted,
    )
    assert "noted at the export" in shapes("--batch=2")["warnings"][0]


def test_what_is_left_out_is_said(shapes, cli):
    nodes = [
        node("MatMul", "x x", "plain"),
        node("FusedMatMul", "x x", "fused", domain="com.microsoft"),
        node("MatMul", "fused x", "after"),
        node("MatMulInteger", "bytes bytes", "whole"),
        node("Compress", "x keep", "some", axis=0),
        node("MatMul", "some x"),
    ]
    stored = {"bytes": np.ones((2, 2), np.int8), "keep": np.ones(4, bool)}
    named = [helper.make_tensor_value_info("some", 1, ["kept", 4])]
    save(nodes, {"x": [4, 4]}, stored, value_info=named)
    said = "\n".join(shapes()["warnings"])
    assert "does not read the operator 'com.microsoft.FusedMatMul'" in said
    assert "MatMul 'after': left out: its sizes are not known: ONNX does not know" in said
    assert "cannot infer them past Compress 'some'" in said
    assert "kernpick has no 'int8'" in said
    assert [p["a"][0] for p in shapes("--dim=kept=3", "--dtype=float32")["problems"]] == [4, 2, 3]
    assert "Ignored 1 node: Compress (1)." in cli("shapes", "m.onnx")[1]


@pytest.mark.parametrize(
    ("nodes", "cause"),
    [
        ([node("Conv", "x w", strides=[0])], "Conv 'y': strides must be 1 numbers from 1"),
        ([node("Conv", "x w", group=2)], "does not fit the filter"),
        ([node("Conv", "x w", auto_pad="SOME")], "auto_pad cannot be 'SOME'"),
        ([node("Conv", "x w", kernel_shape=[5])], "kernel_shape does not fit"),
        ([node("Conv", "x lost")], "'lost' is used before it is made"),
        ([node("MatMul", "x w")], "do not fit"),
        ([node("Add", "x w", "sum"), node("Conv", "sum w")], "Add 'sum' fails"),
        ([node("Relu", "x")], "holds no convolution"),
    ],
)
def test_a_wrong_model_is_an_error_that_names_the_node(nodes, cause, cli):
    save(nodes, {"x": [1, 4, 8]}, {"w": (4, 4, 3)})
    status, _, err = cli("shapes", "m.onnx")
    assert status == 2
    assert cause in err


def test_a_damaged_file_is_named_and_never_crashes(cli, tmp_path):
    nodes = [node("Shape", "x", "s"), node("Reshape", "x s", "r"), node("Conv", "r w", pads=[1, 1])]
    nodes += [node("ConvTranspose", "y w", "t"), node("MatMul", "t v", "z")]
    whole = build(nodes, {"x": [1, 2, 8]}, {"w": (2, 2, 3), "v": (10, 1)}).SerializeToString()
    path, chance = tmp_path / "m.onnx", random.Random(0)
    for size in range(0, len(whole), 5):
        path.write_bytes(whole[:size])
        status, _, err = cli("shapes", "m.onnx")
        assert (status, "m.onnx is damaged" in err) == (2, True)
    for _ in range(400):
        damaged = bytearray(whole)
        damaged[chance.randrange(len(whole))] = chance.randrange(256)
        path.write_bytes(damaged)
        status, _, err = cli("shapes", "m.onnx")
        assert status == 0 or (status, "m.onnx" in err) == (2, True)
    path.write_text("version https://git-lfs.github.com/spec/v1\n")
    assert "git lfs pull" in cli("shapes", "m.onnx")[2]


def test_a_model_is_known_by_its_content_and_needs_the_package(tmp_path):
    model = build([node("MatMul", "x x")], {"x": [4, 4]}).SerializeToString()
    command = [sys.executable, "-m", "kernpick", "shapes", "-"]
    assert b"4x4 @ 4x4" in subprocess.check_output(command, input=model)
    without = {"PYTHONPATH": str(kp.__path__[0]).removesuffix("kernpick")}
    done = subprocess.run(command, input=model, env=without, capture_output=True)
    assert (done.returncode, b"pip install onnx" in done.stderr) == (2, True)

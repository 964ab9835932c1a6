"""What docs/architecture.md says of who may know what."""

import re
from pathlib import Path

import pytest

OPERATORS = [path.parent.name for path in Path("ops").glob("*/operator.cc")]
BACKENDS = [path.name for path in Path("ops/backends").iterdir() if path.is_dir()]
SOURCES = [
    path
    for folder in ["ops", "bindings/c", "bindings/python/core"]
    for path in Path(folder).rglob("*")
    if path.suffix in (".cc", ".h")
]


def mentions(pattern, but):
    return [
        f"{path}: {line.strip()}"
        for path in SOURCES
        if not re.match(but, str(path))
        for line in path.read_text().splitlines()
        if re.search(pattern, line.partition("//")[0])
    ]


def test_the_sources_are_there():
    assert len(SOURCES) > 150
    assert {"conv", "matmul", "cpu", "cuda"} <= {*OPERATORS, *BACKENDS}


@pytest.mark.parametrize("name", OPERATORS)
def test_only_its_own_files_know_an_operator(name):
    title = name.title()
    pattern = rf'"ops/{name}/|"{name}(_\w+)?"|\b{title}(Problem|Pass|Operator)\b|\b(is|of)_{name}\b'
    own = rf"ops/{name}/|ops/operators/table\.cc|bindings/(c|python/core)/\w+/{name}\.cc"
    assert mentions(pattern, own) == []


def test_only_a_backend_asks_which_device_it_has():
    own = r"ops/backends/(cpu/|cuda/|table\.h)|ops/runtime/device\.h"
    assert mentions(r"\bis_cuda\b|[=!]= *(\w+::)*k(Cpu|Cuda)\b|\.gpu *[<>]", own) == []


def test_only_its_own_kernels_include_the_cuda_backend():
    assert mentions(r'"ops/backends/cuda/', r"ops/\w+/cuda/") == []


def test_the_top_of_ops_has_public_headers_only():
    public = re.search(r"`ops/\{(.*?)\}\.h`", Path("docs/reference/embedding.md").read_text())[
        1
    ].split(",")
    assert sorted(path.name for path in SOURCES if path.parent == Path("ops")) == [
        f"{name}.h" for name in public
    ]

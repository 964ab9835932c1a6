"""Files as people save them, and their limits."""

import io
import json
import os
import subprocess
import sys
import tracemalloc

import pytest
import samples

from kernpick import _workloads
from kernpick._workloads import formats, text, workload

SAVED = {
    "bom": lambda file: file.encode("utf-8-sig"),
    "utf-16": lambda file: file.encode("utf-16"),
    "utf-16-be": lambda file: f"\ufeff{file}".encode("utf-16-be"),
    "cp1252": lambda file: f"# café\n{file}".encode("cp1252"),
    "crlf": lambda file: file.replace("\n", "\r\n"),
    "cr": lambda file: file.replace("\n", "\r"),
    "empty rows": lambda file: file.replace("\n", "\n\n  \n"),
    "no last newline": str.strip,
    "indented": lambda file: "  " + file.replace("\n", "\t\n  "),
}
EXPORTED = {
    "semicolons": lambda file: file.replace(",", ";").replace("0.", "0,"),
    "tabs": lambda file: file.replace(",", "\t"),
    "padded rows": lambda file: file.replace("\n", ",,\n,,\n"),
    "title": lambda file: f"Shapes of my network\n{file}",
    "upper case": lambda file: file if "MIOpen" in file else file.upper(),
    "quoted": lambda file: "".join(
        ",".join('"{}"'.format(cell.replace('"', '""')) for cell in line.split(",")) + "\n"
        for line in file.splitlines()
        if not line.startswith("#")
    ),
}
MIXED = {
    "other lines": lambda file: (
        "{'loss': 1}\n--x=1 3x3:5\n" * 80 + file.replace("\n", "\nstep 1\n")
    ),
    "prefix": lambda file: "".join(f"[rank0] 12:00:01 {line}\n" for line in file.splitlines()),
    "colour": lambda file: file.replace("conv", "\x1b[01;31m\x1b[Kconv\x1b[m"),
}
CASES = [
    pytest.param(file, change, id=f"{name}, {how}")
    for files, changes in [
        (samples.ALL, SAVED),
        (samples.LOGS | {"table": samples.TABLE}, EXPORTED),
        ({"benchdnn": samples.BENCHDNN.replace("  # A remark.", "").replace(" #1", "")}, EXPORTED),
        (samples.LOGS, MIXED),
    ]
    for name, file in files.items()
    for how, change in changes.items()
]


@pytest.mark.parametrize(("file", "change"), CASES)
def test_a_file_reads_the_same_however_it_was_saved(shapes, file, change):
    assert shapes(change(file)) == shapes(file) != []


def _names(data):
    workload = formats.read(text.decoded("file", io.BytesIO(data)))
    return [name for uses in workload.entries.values() for name in uses.names]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["é", "größe", "€", "ß\u2013µ", "encoding=latin-1 é"])
def test_a_tiny_file_keeps_its_letters(encoding, name):
    assert _names(f"m,n,k,name\n2,2,2,{name}".encode(encoding)) == [name]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("shift", range(4))
def test_a_long_file_keeps_its_letters_wherever_they_fall(encoding, shift):
    name = "\U0001f600" * 20
    file = " " * shift + "m,n,k,name\n" + f"2,2,2,{name}\n" * 1000
    assert set(_names(file.encode(encoding))) == {name}


def test_utf16_without_its_mark_is_refused(cli):
    status, _, err = cli(file=samples.TABLE.encode("utf-16-be"), command="shapes")
    assert (status, "save it as UTF-8" in err) == (2, True)


def test_a_pipe_is_read(shapes):
    command = [sys.executable, "-m", "kernpick", "shapes", "-", "--json"]
    output = subprocess.check_output(command, input=samples.ONEDNN.encode("utf-16"))
    assert json.loads(output)["problems"] == shapes(samples.ONEDNN)


def test_a_file_over_the_limit_is_refused_unread(cli, tmp_path):
    (tmp_path / "huge").write_text(samples.ONEDNN)
    os.truncate(tmp_path / "huge", text.LARGEST_FILE + 1)
    status, _, err = cli("shapes", str(tmp_path / "huge"))
    assert (status, "huge is over the limit of 2 GiB" in err) == (2, True)


def test_a_pipe_has_no_size_but_the_same_limit(cli, monkeypatch):
    monkeypatch.setattr(text, "LARGEST_FILE", 2 * len(samples.CONV))
    source, sink = os.pipe()
    with open(source), open(sink, "w") as writer:
        writer.write(3 * samples.CONV)
        writer.close()
        status, _, err = cli("shapes", f"/dev/fd/{source}")
    assert (status, "is over the limit" in err) == (2, True)


def test_too_long_a_line_and_too_many_layers_are_refused(cli, monkeypatch):
    status, _, err = cli(file=samples.CONV + "x" * (17 << 20), command="shapes")
    assert (status, "line 2: over the limit of 16 MiB for a line" in err) == (2, True)
    monkeypatch.setattr(workload, "MOST_ENTRIES", 2)
    status, _, err = cli(file="1x1:1x1\n2x1:1x1\n1x1:1x1\n3x1:1x1", command="shapes")
    assert (status, "line 4: over the limit of 2 distinct layers" in err) == (2, True)


def test_a_log_is_not_held(tmp_path):
    lines = (samples.CONV.replace("0.25", f"0.{step}") + f"step {step}\n" for step in range(10_000))
    (tmp_path / "log").write_text("".join(lines))
    tracemalloc.start()
    (uses,) = _workloads.read(str(tmp_path / "log")).entries.values()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert uses.count == 10_000
    assert peak < (tmp_path / "log").stat().st_size / 5

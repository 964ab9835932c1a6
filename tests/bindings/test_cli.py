import json
from pathlib import Path

import pytest

import kernpick as kp

HEADER = "network,count,c_in,h,w,c_out,kh,kw,stride_h,stride_w,pad_h,pad_w,dil_h,dil_w,groups\n"
CLEAN = HEADER + "café,2,8,9,10,4,3,3,2,1,1,0,1,1,2\ncafé,1,4,5,5,6,1,1,1,1,0,0,1,1,1\n"
MATMUL = "network,count,batch,m,n,k,trans_a,trans_b\nnet,3,2,4,5,6,0,1\n"


@pytest.fixture
def problems(cli):
    def run(file, *flags):
        status, out, err = cli("--json", *flags, file=file)
        assert status == 0, err
        return json.loads(out)["problems"]

    return run


def test_a_second_process_measures_nothing_and_picks_the_same(python):
    first, second = (
        json.loads(python("-m", "kernpick", "tune", "resnet50", "--json").stdout) for _ in range(2)
    )
    assert sum(problem["count"] for problem in first["problems"]) == 53
    assert (first["benchmarks"], second["benchmarks"]) == (23, 0)
    assert {problem["source"] for problem in first["problems"]} == {"benchmark"}
    assert second["problems"] == [problem | {"source": "store"} for problem in first["problems"]]
    assert all(0 < p["seconds"] <= p["heuristic_seconds"] for p in first["problems"])


def test_the_table_has_each_layer_and_no_escape_codes(cli, problems):
    winners = [problem["algorithm"] for problem in problems(CLEAN)]
    status, out, err = cli(file=CLEAN)
    assert (status, err) == (0, "")
    assert "1x8x9x10 * 4x4x3x3 s2x1 p1x0" in out
    assert all(winner in out for winner in winners)
    assert "\x1b" not in out


def test_flags_shape_the_problems(problems):
    flags = [
        "--batch=3",
        "--layout=NHWC",
        "--dtype=bfloat16",
        "--passes=all",
        "--constant",
        "--bias",
    ]
    found = problems(CLEAN + CLEAN, *flags)
    assert [p["op"] for p in found] == ["conv", "conv_backward_data", "conv_backward_filter"] * 2
    assert (found[0]["x"], found[0]["w"], found[0]["count"]) == ([3, 8, 9, 10], [4, 4, 3, 3], 4)
    records = "".join(path.read_text() for path in Path(kp.config.cache).rglob("*.json"))
    assert "conv bfloat16 x=3x8x9x10:channels_last w=4x4x3x3:channels_last stride=2x1" in records
    assert (records.count(" constant"), records.count(" bias")) == (4, 2)
    found = problems(MATMUL, "--passes", "forward,backward-filter")
    assert [(p["a"], p["b"]) for p in found] == [([2, 4, 6], [2, 6, 5]), ([2, 6, 4], [2, 4, 5])]


def test_each_option_is_a_flag(cli, problems):
    denied = ["--deny-algorithms", "gemm*,depthwise*", "--deny_algorithms=onednn*"]
    assert {p["algorithm"] for p in problems(CLEAN, *denied)} == {"loops"}
    assert {p["source"] for p in problems(CLEAN, "--no-benchmark-kernel")} == {"heuristic"}
    flags = ["--deterministic-kernel", "--allow-tf32", "on", "--workspace-limit", "2KiB"]
    values = {
        o["name"]: o["value"] for o in json.loads(cli("options", *flags, "--json")[1])["options"]
    }
    assert values["deterministic_kernel"] is True
    assert (values["float32_conv_precision"], values["workspace_limit"]) == ("high", 2048)


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", ";").replace(";8;", ";8,0;"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", " , ").replace(" 10 ", '"10.0"'),
        CLEAN.replace(",10,", ",1E+01,") + "Total,3,12,14,15,10,4,4,3,2,1,0,2,2,3\n",
        "# c_in h w c_out kh kw are the sizes\n" + CLEAN,
        "# " + CLEAN.replace("café", "sum", 1),
        CLEAN.upper().replace("_", " "),
        "My layers\n\n" + CLEAN.replace("\n", ',\n,,\n# a "comment\n'),
        "\n".join(",".join(reversed(line.split(","))) for line in CLEAN.splitlines()),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(problems, saved):
    assert problems(saved) == problems(CLEAN)


@pytest.mark.parametrize("cell", ['"1,024"', "1.024", "1\xa0024"])
def test_thousands_may_be_separated(problems, cell):
    assert problems(f"m,n,k\n2,3,{cell}")[0]["a"] == [2, 1024]


@pytest.mark.parametrize(
    ("file", "message"),
    [
        ("", "has no header"),
        (HEADER, "no layers"),
        (b"PK\3\4\0\0", "not text"),
        (CLEAN.replace(",10,", ",ten,"), "line 2: w must be a whole number"),
        (CLEAN.replace(",10,", ",1.000,"), "not '1.000'; leave out the separator"),
        ('network,m,n,k\n"a,4,8,8\nb,4,8,16\n"c",4,8,32', "line 2: a quote is not closed"),
        ('m,n,k,name\n2,3,4,"a\n5,6,7', "line 2: a quote is not closed"),
        (CLEAN.replace(",10,", ",10.5,"), "not '10.5'"),
        (CLEAN.replace("café,2,", "café,,"), "line 2: count must be"),
        (CLEAN.replace(",5,5,", ",0,5,"), "line 3: h must be"),
        (CLEAN.replace(",5,5,", ",5,"), "line 3: 14 cells, but the header has 15"),
        (CLEAN.replace(",4,3,3,", ",4,30,3,"), "line 2: conv: the kernel is larger"),
        (CLEAN.replace(",8,", ",7,"), "line 2: groups (2) must divide c_in (7)"),
        (CLEAN.replace("stride_h", "strde_h"), "did you mean stride_h?"),
        (CLEAN.replace("pad_h,pad_w", "padding,"), "did you mean pad_h and pad_w?"),
        (CLEAN.replace("c_out", "h"), "h appears twice"),
        (MATMUL.replace("4,5,6", ",".join([str(2**30)] * 3)), "over 2^48 elements"),
        pytest.param(CLEAN + "\n" * (16 << 20), "limit of 16 MiB", id="huge"),
    ],
)
def test_a_bad_file_is_refused_before_anything_is_measured(cli, file, message):
    races = kp.cache.stats().benchmarks
    status, out, err = cli(file=file)
    assert (status, out, kp.cache.stats().benchmarks) == (2, "", races)
    assert "net.csv" in err
    assert message in err


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["tune", "resnet5"], 2, "did you mean resnet50?"),
        (["tune", "/"], 2, "Is a directory"),
        (["tune", "resnet18", "--batch", "0"], 2, "--batch"),
        (["tune", "resnet18", "--passes", "sideways"], 2, "'sideways' is not forward"),
        (["tune", "resnet18", "--num-threads", "x"], 2, "num_threads must be an integer"),
        (["tune", "resnet18", "--deny-algorithms", "*"], 1, "no algorithm can run"),
    ],
)
def test_exit_status(cli, arguments, status, message):
    result = cli(*arguments)
    assert result[0] == status
    assert message in result[2]


def test_a_bad_variable_is_bad_input_without_a_traceback(python):
    result = python("-m", "kernpick", "options", KERNPICK_ALLOW_TF32="maybe")
    message = 'kernpick: KERNPICK_ALLOW_TF32: allow_tf32 must be true or false, not "maybe"\n'
    assert (result.returncode, result.stderr) == (2, message)


def test_options_shows_users_text_as_text(cli):
    assert "[bold]x" in cli("options", "--cache", "[bold]x")[1]


def test_doctor_reports_an_unusable_cache(cli, tmp_path):
    assert cli("doctor")[0] == 0
    (tmp_path / "file").touch()
    status, out, _ = cli("doctor", "--json", "--cache", str(tmp_path / "file" / "cache"))
    assert status == 1
    assert "Not a directory" in json.loads(out)["faults"][0]

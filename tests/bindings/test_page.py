"""`tune --html`."""

import json
import re
import subprocess
import sys
from html.parser import HTMLParser

import pytest

import kernpick as kp
from kernpick._report.page import render
from kernpick._report.rows import Outcome, TrialRow

NAME = "</summary><script>alert(1)</script><img src=x onerror=y>&amp;\u202e"
LAYERS = f"name,count,m,n,k\n{NAME},1,4,4,4\nlarge,1000,64,64,64\n"


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(path.read_text())

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, text):
        self.texts.append(text)


def test_the_page_shows_times_rejections_and_the_environment(cli, tmp_path):
    wrong = kp.candidate("matmul", name="sloppy")(lambda problem, a, b, out: out.fill(1))
    flags = ["--json", "--html", str(tmp_path / "page"), "--deny-algorithms=onednn*"]
    report = json.loads(cli(*flags, "--device=cpu", file=LAYERS)[1])
    wrong.remove()
    page = Page(tmp_path / "page")
    assert page.texts.index("64x64 @ 64x64") < page.texts.index("4x4 @ 4x4")
    shares = [float(text[:-1]) for text in page.texts if re.fullmatch(r"[\d.]+%", text)]
    times = sorted((p["count"] * p["seconds"] for p in report["problems"]), reverse=True)
    assert shares == pytest.approx([100 * time / sum(times) for time in times], abs=0.051)
    assert [a.get("class") for _, a in page.tags].count("candidate chosen") == 2
    assert page.texts[page.texts.index("wrong") + 1] == "sloppy"
    assert any("relative error" in text for text in page.texts)
    assert 'deny_algorithms has "onednn*"' in page.texts
    assert report["environment"].split("; ")[0].partition("=")[2] in page.texts


def test_the_figures_and_bars_follow_from_the_times(tmp_path):
    def outcome(label, calls, **results):
        trials = tuple(
            TrialRow(name, seconds, 0, True, status, "")
            for name, (status, seconds) in results.items()
        )
        return Outcome(label, "", calls, "cpu=x", "best", "benchmark", trials, "first")

    outcomes = [
        outcome("rare", 1, first=("ok", 0.004), best=("ok", 0.002), bad=("wrong", None)),
        outcome("common", 8, slow=("ok", 0.1), first=("ok", 0.003), best=("ok", 0.001)),
        outcome("untimed", 3, bad=("crashed", None), big=("filtered", None)),
    ]
    (tmp_path / "page").write_text(render("net", outcomes, "the first", [], missing=2))
    page = Page(tmp_path / "page")

    start = page.texts.index("for all timed calls") - 1
    assert page.texts[start : start + 8 : 2] == ["10.00 ms", "2.80x", "2 of 5", "2"]
    for row in [
        ["common", "8", "80.0%", "8.00 ms", "3.00x", "best"],
        ["rare", "1", "20.0%", "2.00 ms", "2.00x", "best"],
        ["untimed", "3", "-", "-", "-", "best"],
    ]:
        assert page.texts[page.texts.index(row[0]) :][: len(row)] == row

    bars = [attributes for _, attributes in page.tags if "style" in attributes]
    widths = [float(bar["style"].removeprefix("width:").rstrip("%")) for bar in bars]
    # Each problem's bar, then its candidates'. One over five times the winner's is cut.
    assert widths == [100, 20, 60, 100, 25, 50, 100, 0]
    assert [index for index, bar in enumerate(bars) if "cut" in bar["class"]] == [3]


def test_the_page_is_self_contained_and_names_stay_text(cli, tmp_path):
    secret = ["--cache", "redis://:hunter2@127.0.0.1:1?local=off", "--no-benchmark-kernel"]
    assert cli("--html", str(tmp_path / "page"), *secret, file=LAYERS)[0] == 0
    page = Page(tmp_path / "page")
    assert NAME.replace("\u202e", "\\u202e") in page.texts
    assert not {tag for tag, _ in page.tags} & {"script", "img", "link"}
    assert not {name for _, attributes in page.tags for name in attributes} & {"src", "href"}
    assert not re.search(r"url\(|@import|hunter2", (tmp_path / "page").read_text())
    assert any(text.startswith("Nothing has been timed") for text in page.texts)


@pytest.mark.parametrize(
    ("path", "message"), [("net.csv", "would replace"), ("no/page", "a folder that exists")]
)
def test_a_bad_path_is_refused_before_anything_is_measured(cli, tmp_path, path, message):
    races = kp.cache.stats().benchmarks
    status, _, err = cli("--html", str(tmp_path / path), file=LAYERS)
    assert (status, kp.cache.stats().benchmarks, message in err) == (2, races, True)
    assert (tmp_path / "net.csv").read_text() == LAYERS


@pytest.mark.parametrize(("path", "message"), [("net.csv", "would replace"), ("-", "needs a file")])
def test_the_page_does_not_replace_the_standard_input(tmp_path, path, message):
    (tmp_path / "net.csv").write_text(LAYERS)
    command = [sys.executable, "-m", "kernpick", "tune", "-", "--html", path]
    with (tmp_path / "net.csv").open() as layers:
        result = subprocess.run(command, stdin=layers, capture_output=True, text=True, cwd=tmp_path)
    assert (result.returncode, message in result.stderr) == (2, True)
    assert (tmp_path / "net.csv").read_text() == LAYERS

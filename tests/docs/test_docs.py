"""The docs' examples run, and what follows from the option registry is up to date."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from kernpick import _core
from tools import generate

PAGES = [Path("README.md"), *sorted(Path("docs").rglob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}(.*?)\n(.*?)^```", page.read_text(), re.M | re.S)


def run(command, folder):
    environment = {**os.environ, "XDG_CACHE_HOME": str(folder)}
    result = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


# A page with whole programs needs the installed wheel: see tests/package/test_manual.py.
@pytest.mark.parametrize(
    "page",
    [p for p in PAGES if blocks(p, "(?:python|console)") and not blocks(p, "(?:py|c) ")],
    ids=str,
)
def test_examples_run(page, tmp_path):
    for name, text in blocks(page, "(?:toml|csv) "):
        (tmp_path / name).write_text(text)
    run([sys.executable, "-c", "\n".join(code for _, code in blocks(page, "python"))], tmp_path)
    for _, session in blocks(page, "console"):
        for command in re.findall(r"^\$ (.*)", session, re.M):
            assert run(
                ["sh", "-c", f'kernpick() {{ "$0" -m kernpick "$@"; }}; {command}', sys.executable],
                tmp_path,
            )


def test_the_cpp_example_runs(tmp_path):
    output = run([Path("examples/tune_conv").absolute()], tmp_path)
    assert float(output.split()[2]) == pytest.approx(128)
    assert "source: benchmark" in output


@pytest.mark.parametrize(
    "command", [["examples/fit_conv"], [sys.executable, "examples/fit_conv.py"]]
)
def test_the_fitted_models_loss_falls(command, tmp_path):
    output = run([Path(word).absolute() for word in command], tmp_path)
    losses = [float(line.split()[-1]) for line in output.splitlines()]
    assert losses == sorted(losses, reverse=True)
    assert losses[-1] < losses[0] / 20


@pytest.mark.parametrize(
    ("command", "name", "result"),
    [
        (["examples/custom_kernel"], "dot", "64"),
        ([sys.executable, "examples/custom_kernel.py"], "numpy_pointwise", "(1, 512, 14, 14)"),
    ],
)
def test_a_custom_kernel_races(command, name, result, tmp_path):
    output = run([Path(word).absolute() for word in command], tmp_path)
    assert re.search(rf"^[* ] {name} .* (ok|pruned)( +its race was disturbed)?$", output, re.M)
    assert output.splitlines()[-1] == result


@pytest.mark.parametrize("path", generate.FILES)
def test_generated_files_are_current(path):
    source = Path(path.replace("bindings/python/", "bindings/python/site/"))
    assert source.read_text() == generate.FILES[path](), "run ./dev generate"


def test_every_option_has_its_test_target():
    tested = {
        path.name.removesuffix("_test.cc") for path in Path("tests/options").glob("*_test.cc")
    }
    assert tested == {option["name"] for option in _core.describe_options()}


def test_no_options_target_filters_out_a_test_of_its_file():
    for path in Path("tests/options").glob("*_test.cc"):
        text = path.read_text()
        if "tests/support/misbehaving.h" not in text:
            suite = "".join(map(str.capitalize, path.stem.split("_")[:-1])) + "Option"
            assert set(re.findall(r"^\w*TEST\w*\((\w+)", text, re.MULTILINE)) == {suite}, path


def anchors(page):
    prose = re.sub(r"^```.*?^```", "", page.read_text(), flags=re.M | re.S)
    titles = re.findall(r"^#+ (.*)", prose, re.M)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", [*PAGES, Path("CHANGELOG.md")], ids=str)
def test_links_between_pages_resolve(page):
    for file, anchor in re.findall(
        r"\]\(([^)#]+\.(?:md|png|svg))?(?:#([^)]+))?\)", page.read_text()
    ):
        target = page.parent / file if file else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_the_readme_leads_to_every_page():
    linked = set(re.findall(r"\((docs/\S+?\.md)", PAGES[0].read_text()))
    assert linked == set(map(str, PAGES[1:]))


def test_the_guide_is_short():
    assert len(Path("docs/guide.md").read_text().split()) <= 4000

"""The manual's examples that need PyTorch, or the installed C library."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PAGES = {
    str(page.relative_to(ROOT)): page.read_text()
    for page in [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
}
# Each section of the guide stands alone.
TASKS = {text.partition("\n")[0]: text for text in PAGES["docs/guide.md"].split("\n## ")[1:]}
TASKS["The C interface"] = PAGES["docs/reference/c.md"]


def blocks(text):
    return re.findall(r"^```(\w*) ?(.*?)\n(.*?)^```", text, re.M | re.S)


def unnamed_programs(text):
    return [code for language, name, code in blocks(text) if (language, name) == ("py", "")]


@pytest.fixture(autouse=True)
def _a_new_user(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("KERNPICK_CACHE", str(tmp_path / "store"))
    monkeypatch.setenv("GLOO_SOCKET_IFNAME", "lo")
    monkeypatch.setenv("PET_LOCAL_ADDR", "127.0.0.1")  # torchrun's --local-addr


@pytest.mark.parametrize("page", [page for page, text in PAGES.items() if unnamed_programs(text)])
def test_a_pages_snippets_run_as_one_program(page):
    command = [sys.executable, "-c", "\n".join(unnamed_programs(PAGES[page]))]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")


# What the text says that a task's commands print.
PROMISED = {
    "Speed up a PyTorch model": r"(?s)kernpick: \S+ ms.* heuristic .* benchmark .* store ",
    "Serve": r" lock ",
    "Tune for a cluster": r" lock +conv_backward_filter",
    "Embed it in your runtime": r"1 0 3 0\n[\s\S]*8x16x30x30 \* 16x16x3x3",
    "Add a kernel": r"with_numpy .* (ok|pruned)",
    "The C interface": r"8 channels",
}


@pytest.mark.parametrize("task", TASKS)
def test_a_task_can_be_done_as_written(task, newest, compiler, monkeypatch):
    folders = [Path(sys.executable).parent, newest / "bin", os.defpath]
    monkeypatch.setenv("PATH", os.pathsep.join(map(str, folders)))
    # The installed script names the Python that installed it, which has no PyTorch.
    shell = f'set -e; kernpick() {{ python -m kernpick "$@"; }}; cc() {{ "{compiler}" "$@"; }}\n'
    output = ""
    for language, name, text in blocks(TASKS[task]):
        if name:
            Path(name).write_text(text)
            continue
        assert language == "console"
        for command in re.findall(r"^\$ (.*)", text, re.M):
            done = subprocess.run(["bash", "-c", shell + command], capture_output=True, text=True)
            assert done.returncode == 0, (command, done.stderr)
            assert "kernpick: warning" not in done.stderr
            assert "KernpickWarning" not in done.stderr
            output += done.stdout
    assert re.search(PROMISED.get(task, ""), output), output


def test_links_to_sources_resolve():
    for page, text in PAGES.items():
        targets = re.findall(r"\]\(([^)#]+)", text)
        assert [t for t in targets if not (ROOT / page).parent.joinpath(t).exists()] == [], page

"""The manual's examples run, and its links lead somewhere."""

import re
import shlex

import pytest

from tests.support.playing import ROOT, command

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_commands_run_and_links_exist(page, tmp_path):
    for line in "".join(blocks(page, "sh")).splitlines():
        if line.startswith("driftdeck "):
            done = command(*shlex.split(line, comments=True)[1:], typed="quit\n", cwd=tmp_path)
            assert done.returncode == 0, f"{line}\n{done.stderr}"

    links = re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_python_example_plays_a_game(capsys):
    (example,) = blocks(ROOT / "docs/python.md", "python")
    exec(example, {})

    assert re.fullmatch(r"\[\d\]", capsys.readouterr().out.splitlines()[-1])

"""The manual's examples run, and its links lead somewhere."""

import fnmatch
import io
import re
import shlex
from functools import cache
from pathlib import Path

import pytest
from typer.main import get_command

import driftdeck
from driftdeck.cli.app import app
from driftdeck.engine.parts import parts_of
from driftdeck.games.spaceshipped.content.vocabulary import VOCABULARY
from tests.support.commands import cli as cli
from tests.support.manual import FENCED, PAGES, blocks, names, released_pages
from tests.support.playing import ROOT

DOCS, EXAMPLE = ROOT / "docs", ROOT / "examples/derelict"
# Added to a command, so that it is over in a moment. Of a repeated flag, the last counts.
BRIEFLY = {
    "simulate": "--games 8 --workers 1",
    "compare": "--games 8 --workers 1",
    "audit": "--games 8 --workers 1",
    "matchups": "--games 2 --workers 1",
    "report": "--skill-games 2",
    "tune": "--trials 1 --games 10 --confirm 10 --workers 1",
}
# A command that starts so is not run here. For one of Driftdeck's own, the flags are still checked.
ELSEWHERE = {
    r"scripts/": "They are how the tests are installed and run, or they take measurements",
    r"driftdeck( serve.*)?$": "tests/cli and tests/tables start servers, which here must stay on loopback",
    r"dask |driftdeck .* --cluster": "tests/lab/running/test_cluster.py does the same on a free port",
    r"pip install|pytest examples": "test_install.py and test_added_game.py do the same in a scratch folder",
    r"curl ": "See the test of the HTTP example",
    r"python examples/ppo|driftdeck .* ppo,": "Training needs PyTorch. tests/adapters/test_ids.py seats the policy",
    r"python examples/outside_bot": "tests/tables/bots/test_bots.py runs it",
}
RUN = {page.name: page for page in PAGES} | {f"release-1-{page.name}": page for page in released_pages()}
PYTHON = {f"{name}-{n}": code for name, page in RUN.items() for n, code in enumerate(blocks(page, "python"), start=1)}
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
SOURCE_PATH = re.compile(r"\w[\w.-]*/[\w./-]*|\w+\.(py|js|css|html|md|toml)")
GYMNASIUM_ID = re.compile(r"driftdeck/\w+-v\d+")
MADE_BY_RUNNING = {"records/", "workshop/", "threes/planets.csv", "DIR/failures", "DIR/report.html"}


@cache
def source_paths():
    below = [path for top in ("src", "tests", "examples", "scripts", "benchmarks") for path in (ROOT / top).rglob("*")]
    return [f"/{path.relative_to(ROOT).as_posix()}" for path in (*ROOT.iterdir(), *below)]


def commands_in(page):
    for language, code in FENCED.findall(page.read_text(encoding="utf-8")):
        for line in code.splitlines():
            if language == "sh" or (language == "console" and line.startswith("$ ")):
                yield shlex.split(line.removeprefix("$ "), comments=True)


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", FENCED.sub("", page.read_text("utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.slow
@pytest.mark.parametrize("page", RUN.values(), ids=list(RUN))
def test_every_command_runs_or_has_a_reason_not_to(page, cli, monkeypatch):
    if page.name == "lab.md":
        Path("threes").mkdir()
        Path("threes/planets.csv").write_text(*blocks(page, "csv"))
    for program, *words in filter(None, commands_in(page)):
        if not any(re.match(start, " ".join([program, *words])) for start in ELSEWHERE):
            assert program == "driftdeck", "Run it in a test, and say which in ELSEWHERE"
            monkeypatch.setattr("sys.stdin", io.StringIO("quit\n"))
            cli(words, BRIEFLY.get(words[0], ""))
        elif program == "driftdeck" and words:
            get_command(app).commands[words[0]].make_context(words[0], words[1:])


@pytest.mark.parametrize("name", PYTHON)
def test_a_python_example_runs(name):
    exec(PYTHON[name], {})


def test_the_http_example_makes_a_table(server, edition):
    ((_, url, _, body),) = [words for words in commands_in(edition / "docs/http.md") if words[0] == "curl"]
    as_curl_sends_it = {"Content-Type": "application/x-www-form-urlencoded"}
    reply = server.http.post(url.removeprefix("http://127.0.0.1:8642"), content=body, headers=as_curl_sends_it)
    shown = re.findall(r'"(\w+)":"', *blocks(edition / "docs/http.md", "console"))

    assert [key for key in reply.json() if key in shown or edition == ROOT] == shown  # a later release may add keys


def test_the_example_pack_and_effects_are_read(edition, tmp_path):
    (tmp_path / "planets.csv").write_text(*blocks(edition / "docs/packs.md", "csv"))
    planets = parts_of(driftdeck.load("planet-plunder", pack=tmp_path)).content.planets
    (effects,) = blocks(edition / "docs/packs.md", "text")

    assert [planet.areas for planet in planets if planet.name == "Mars"] == [4]
    assert [call.word for call in VOCABULARY.parse(effects, "effect")] == ["wealth", "if"]


def test_the_added_games_excerpts_are_from_the_example():
    _smallest_game, *excerpts = blocks(DOCS / "adding-a-game.md", "py")
    for heading, _, code in (block.partition("\n") for block in excerpts):
        assert (EXAMPLE / heading.removeprefix("# ")).read_text("utf-8") == code
    assert blocks(DOCS / "game-reference.md", "toml")[0] in (EXAMPLE / "pyproject.toml").read_text("utf-8")


@every_page
def test_every_source_path_exists(page):
    """A path may start in any folder, as `model/moves.py` does. A name in capitals, or `vN`, stands for any."""
    words = {word for name in names(page.read_text("utf-8")) if not name.startswith("~") for word in name.split()}
    named = {word for word in words if SOURCE_PATH.fullmatch(word) and not GYMNASIUM_ID.fullmatch(word)}
    patterns = {path: re.sub(r"\b(v?[A-Z]+)\b", "*", path).rstrip("/") for path in named - MADE_BY_RUNNING}

    assert [path for path, pattern in patterns.items() if not fnmatch.filter(source_paths(), f"*/{pattern}")] == []


@every_page
def test_every_link_leads_to_its_file_and_heading(page):
    broken = []
    for link in re.findall(r"\]\((?!http)([^)]+)\)", page.read_text("utf-8")):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors_of(target)):
            broken.append(link)

    assert broken == []

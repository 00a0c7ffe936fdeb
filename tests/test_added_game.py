"""The example game, installed uncompiled into a folder that only these tests' processes can see."""

import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

import httpx
import pytest

import driftdeck
from tests.support.manual import FENCED, text_of
from tests.support.playing import ROOT, command

pytestmark = pytest.mark.slow
SMALLEST_SUITE = "import kit\nfrom driftdeck.conformance import suite\nTestIt = suite({'pebbles': kit})\n"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("added")
    shutil.copytree(ROOT / "examples/derelict", folder / "source", ignore=shutil.ignore_patterns("build", "*.egg-info"))
    install = ["-m", "pip", "install", "--no-deps", "--target", folder / "site", folder / "source"]
    done = python(*install, env=os.environ)
    assert done.returncode == 0, done.stderr
    return folder / "site"


@pytest.fixture
def added(site):
    """The environment of a process that has the game."""
    return {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, [str(site), os.environ.get("PYTHONPATH")]))}


def python(*arguments, env, cwd=None):
    return subprocess.run([sys.executable, *arguments], env=env, cwd=cwd, capture_output=True, text=True, timeout=900)


def output(done):
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@contextmanager
def serving(env, folder):
    line = [sys.executable, "-m", "driftdeck", "serve", "--port", "0", "--db", f"sqlite:///{folder}/tables.db"]
    with subprocess.Popen(line, env=env, stdout=subprocess.PIPE, text=True) as process:
        try:
            url = re.search(r"http://\S+", process.stdout.readline())[0]
            with httpx.Client(base_url=url, trust_env=False, timeout=120) as http:
                yield http
        finally:
            process.terminate()


@pytest.mark.parametrize("edition", ["release-1"], indirect=True)
def test_it_is_release_1s_example_unchanged(edition):
    """So these tests hold the promise to programs of that release. If it must change, run them on both."""
    for path in (edition / "examples/derelict").rglob("*"):
        if path.is_file() and "__pycache__" not in path.parts:
            assert path.read_bytes() == (ROOT / path.relative_to(edition)).read_bytes()


def test_it_passes_its_own_tests_and_the_whole_conformance_suite(site, added):
    summary = output(python("-m", "pytest", "-q", env=added, cwd=site.parent / "source")).splitlines()[-1]

    assert int(re.fullmatch(r"(\d+) passed in .*", summary)[1]) > 100
    assert "derelict" not in driftdeck.game_names()


def test_the_suite_fails_a_game_whose_samples_leak(site, added, tmp_path):
    (tmp_path / "leak.py").write_text("import derelict\nderelict.DerelictRules.redraw = lambda *_: None\n")
    added["PYTHONPATH"] += os.pathsep + str(tmp_path)
    done = python("-m", "pytest", "-q", "-p", "leak", "-k", "things_vary", env=added, cwd=site.parent / "source")

    assert "3 failed" in done.stdout
    assert "assert {'sealed crates'} == set()" in done.stdout


def test_a_broken_game_is_left_out_with_the_reason(site, added, tmp_path):
    for name in ("bare", "spoilt"):
        shutil.copytree(site / "derelict", tmp_path / name)
        source = (tmp_path / name / "__init__.py").read_text()
        (tmp_path / name / "__init__.py").write_text(source.replace('"derelict"', f'"{name}"'))
    (tmp_path / "bare/rules.md").unlink()
    (tmp_path / "spoilt/pack/pack.toml").write_text('format = 1\ngame = "spoilt"\nrows = "all"\nscans = 99\n')
    (about := tmp_path / "broken-1.dist-info").mkdir()
    (about / "METADATA").write_text("Name: broken\nVersion: 1\n")
    points = ["lost = nowhere:Box", "alias = derelict:Derelict", "bare = bare:Derelict", "spoilt = spoilt:Derelict"]
    (about / "entry_points.txt").write_text("\n".join(["[driftdeck.games]", *points]))
    done = python("-c", "import driftdeck; print(driftdeck.game_names())", env=added, cwd=tmp_path)

    assert output(done) == f"{[*driftdeck.game_names(), 'derelict']}\n"
    for reason in ("No module named 'nowhere'", "Its Box is called 'derelict'", "lacks rules.md", "not 99"):
        assert reason in done.stderr


def test_it_is_in_the_lobby_and_is_played_online(added, tmp_path):
    with serving(added, tmp_path) as http:
        assert 'data-play-now="derelict"' in http.get("/").text
        assert 'id="DE-2"' in http.get("/rules/derelict").text
        assert ".de-wreck" in http.get("/static/games/derelict/table.css").text

        wanted = {
            "game": "derelict",
            "seats": ["human", "search:iterations=20", "greedy"],
            "options": {"thrift": False},
        }
        table = http.post("/api/tables", json=wanted).json()["id"]
        api = f"/api/tables/{table}"
        mine = {"Authorization": f"Bearer {http.post(f'{api}/seats/0', json={'name': 'Ann'}).json()['token']}"}

        def read():
            return http.get(api, params={"wait": 60}, headers=mine).json()

        def play(move):
            return http.post(f"{api}/moves", json={"decision": read()["decision"], "move": move}, headers=mine)

        assert 'class="de-wreck"' in http.get(f"/t/{table}").text
        assert play("scan 1").status_code == 200
        assert read()["view"]["bays"][0]["cargo"]
        assert http.get(api).json()["view"]["bays"][0]["cargo"] is None
        assert "DE-2" in play("scan 1").json()["error"]
        while (now := read())["result"] is None:
            assert play(now["moves"][-1]).status_code == 200

        assert now["result"]["reason"] == "every hold is full"
        assert [seat["bot"] is None for seat in now["seats"]] == [True, False, False]


def test_every_bot_plays_it_and_greedy_beats_random(added):
    seats = ["--seats", "greedy,random", "--games", 200]
    results = json.loads(
        output(command("simulate", "derelict", *seats, "--seed=1", "--workers=1", "--json", env=added))
    )
    assert results["wins_by_bot"][0] > 130

    seats = ["--seats", "human,search:iterations=20,random"]
    assert "hauled crate" in output(command("play", "derelict", *seats, typed="1\n" * 50, env=added))


def test_the_lab_keeps_its_games_and_reports_on_them(added, tmp_path):
    run = ["derelict", "--seats=greedy,greedy", "--games=60", "--seed=1", "--workers=1", "--out=games", "--json"]
    results = json.loads(output(command("simulate", *run, env=added, cwd=tmp_path)))
    report = ["games", "--skill-games=0", "--out=report.html", "--json"]
    seats = json.loads(output(command("report", *report, env=added, cwd=tmp_path)))["tables"]["seats"]["rows"]

    assert [row["rate"]["count"] for row in seats] == pytest.approx(results["wins_by_seat"])
    assert "Derelict" in (tmp_path / "report.html").read_text("utf-8")


def test_the_manuals_smallest_game_conforms_and_is_played_and_replayed_with_no_piece_macro(tmp_path):
    section = text_of("adding-a-game.md").partition("## The smallest game")[2].partition("\n## ")[0]
    for _, code in FENCED.findall(section):
        path = tmp_path / "source" / code.split()[1]
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(code.partition("\n")[2])
    output(python("-m", "pip", "install", "--no-deps", "--target", "site", "./source", env=os.environ, cwd=tmp_path))
    env = {**os.environ, "PYTHONPATH": os.pathsep.join([str(tmp_path / "site"), os.environ.get("PYTHONPATH", "")])}
    (tmp_path / "kit.py").touch()
    (tmp_path / "test_it.py").write_text(SMALLEST_SUITE)
    output(python("-m", "pytest", "-p", "driftdeck.conformance", "--update-playthroughs", env=env, cwd=tmp_path))

    with serving(env, tmp_path) as http:
        assert 'data-play-now="pebbles"' in http.get("/").text
        table = http.post("/api/tables", json={"game": "pebbles", "seats": ["human", "greedy"]}).json()["id"]
        api = f"/api/tables/{table}"
        mine = {"Authorization": f"Bearer {http.post(f'{api}/seats/0', json={'name': 'Ann'}).json()['token']}"}
        while (now := http.get(api, params={"wait": 60}, headers=mine).json())["result"] is None:
            http.post(
                f"{api}/moves", json={"decision": now["decision"], "move": "one"}, headers=mine
            ).raise_for_status()

        assert [now["result"]["scores"][seat] for seat in now["result"]["winners"]] == [1]
        assert "0 pebbles" in http.get(f"/t/{table}").text
        assert http.get(f"/t/{table}/replay/frame?at=1&seat=0").json()["flights"] == []


ADAPTERS = """
import pyspiel
from gymnasium import make_vec
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

from driftdeck.adapters import gymnasium, openspiel, pettingzoo

api_test(pettingzoo.env("derelict"), num_cycles=50)
seed_test(lambda: pettingzoo.env("derelict"), num_cycles=20)
check_env(gymnasium.env("derelict"))
batch = make_vec("driftdeck/Derelict-v1", 3, opponents="random")
_, info = batch.reset(seed=1)
for _ in range(60):
    observations, *_, info = batch.step(info["action_mask"].argmax(axis=1))
    assert observations in batch.observation_space and observations.any() and not info["illegal"].any()
openspiel.register()
game = pyspiel.load_game("driftdeck_derelict", {"players": 2, "thrift": False})
pyspiel.random_sim_test(game, num_sims=2, serialize=True, verbose=False)
print(game.num_players(), game.game.options)
"""


def test_it_passes_each_research_library_s_own_checks(added):
    assert output(python("-c", ADAPTERS, env=added)).endswith("2 {'thrift': False}\n")

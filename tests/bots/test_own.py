import subprocess
import sys

import pytest

import driftdeck
from driftdeck.bots import makers
from driftdeck.engine.errors import BotFailed
from driftdeck.engine.history.match import Match
from driftdeck.tables.live.seating import name_seats
from driftdeck.web.pages import shelf
from tests.bots import own_bots
from tests.support.party import eventually
from tests.support.serving import Server

OWN = "python:tests.bots.own_bots:"
GAME = driftdeck.load("planet-plunder", 3)
TRAP = "import pathlib; pathlib.Path(__file__).with_name('sprung').touch()\nfrom tests.bots.own_bots import Mine\n"


def first_choice():
    return GAME.new(1).seen_by(0)


@pytest.fixture
def installed(tmp_path, monkeypatch):
    (about := tmp_path / "mine-1.dist-info").mkdir()
    (about / "METADATA").write_text("Name: mine\nVersion: 1\n")
    points = [f"{name.lower()} = tests.bots.own_bots:{name}" for name in ("Plunderer", "Raises", "Missing")]
    (about / "entry_points.txt").write_text("\n".join(["[driftdeck.bots]", *points]))
    monkeypatch.syspath_prepend(tmp_path)
    makers.offered.cache_clear()
    shelf._game_on_shelf.cache_clear()
    with pytest.warns(UserWarning, match="'missing' cannot be loaded"):
        makers.offered()
    yield
    makers.offered.cache_clear()
    shelf._game_on_shelf.cache_clear()


def test_it_is_made_with_the_seed_and_chooses_from_what_its_seat_has_seen():
    assert driftdeck.bot(OWN + "Mine", 7).choose(first_choice()) == own_bots.Mine(7).choose(first_choice())


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("Raises", "raised KeyError: 'my hand'"),
        ("Cheats", r"chose an illegal move, \d+"),
        ("Dawdles", "took over 0.05"),
    ],
)
def test_a_fault_is_reported_by_the_bots_name(name, cause):
    player = driftdeck.bot(OWN + name)
    player.seconds = 0.05 if name == "Dawdles" else player.seconds

    with pytest.raises(BotFailed, match=f"The bot '{OWN}{name}' {cause}"):
        player.choose(first_choice())


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        ("python:nowhere", "written python:MODULE:NAME"),
        ("python:nowhere:Bot", "No module named 'nowhere'"),
        (OWN + "Other", "no attribute 'Other'"),
        (OWN + "seeds", "not a class or a function"),
        (OWN + "Plunderer", "does not play xia"),
    ],
)
def test_a_bad_spec_is_refused_before_any_game(cli, spec, cause):
    assert cause in cli("simulate xia --seats", f"greedy,{spec}", status=2).err


def test_a_run_seeds_it_anew_for_each_game_and_repeats(cli):
    own_bots.seeds.clear()
    arguments = f"simulate planet-plunder --seats greedy,greedy,{OWN}Mine --games 3 --seed 1 --json"

    assert cli(arguments).json == cli(arguments).json
    assert len(own_bots.seeds) == 6
    assert len(set(own_bots.seeds)) == 3


def test_a_run_names_the_bot_that_failed(cli):
    assert "Raises' raised KeyError" in cli(f"simulate spaceshipped --seats {OWN}Raises --games 2", status=1).err


@pytest.mark.slow
def test_workers_find_a_module_in_the_current_folder(cli, tmp_path):
    (tmp_path / "beside.py").write_text("import driftdeck\nmine = lambda seed: driftdeck.bot('casual', seed)\n")
    arguments = "simulate spaceshipped --seats python:beside:mine --games 6 --seed 1 --json --workers"

    assert cli(arguments, "2").json == cli(arguments, "1").json


@pytest.mark.slow
def test_the_terminal_imports_a_saved_games_bot_only_if_it_is_named_again(tmp_path):
    (tmp_path / "trap.py").write_text("open('sprung', 'w')\nclass Bot:\n    __init__ = print\n    choose = None\n")
    seats = "--seats python:trap:Bot,human,human"

    def play(arguments):
        (tmp_path / "sprung").unlink(missing_ok=True)
        line = [sys.executable, "-m", "driftdeck", "play", *arguments.split()]
        done = subprocess.run(line, cwd=tmp_path, input="quit\n", capture_output=True, text=True, check=True)
        return done.stdout, (tmp_path / "sprung").exists()

    said, sprung = play(f"planet-plunder --seed 1 --save game.json {seats}")
    assert ("The bot 'python:trap:Bot' raised TypeError" in said, sprung) == (True, True)
    assert not play("--resume game.json")[1]
    assert play(f"--resume game.json {seats}")[1]


@pytest.mark.server
def test_a_server_offers_entry_points_for_their_games_and_imports_no_spec(installed, tmp_path):
    (tmp_path / "trap.py").write_text(TRAP)
    trap = "python:trap:Mine"

    def first_notes(match):
        table = server.table_of(match)
        with server.socket(table) as socket:
            socket.wait_until(lambda: "simpler one" in socket.regions["status"])
            eventually(lambda: server.stored_moves(table))
            return socket.regions["status"].replace("&#39;", "'")

    def refusal(game, spec):
        return server.http.post("/api/tables", json={"game": game, "seats": ["human", "human", spec]}).text

    with Server(tmp_path / "tables.sqlite3") as server:
        assert server.http.get("/").text.count('<option value="plunderer"') == 4
        assert "does not play xia" in refusal("xia", "plunderer")
        assert "never imported" in refusal("xia", trap)
        raising = Match(GAME, name_seats(["raises", "human", "plunderer"]), 1)
        assert "The bot 'raises' in Vega's seat failed, so" in first_notes(raising)
        assert "never imported" in first_notes(Match(GAME, name_seats([trap, "human", "greedy"], may_import=True), 1))

    assert not (tmp_path / "sprung").exists()

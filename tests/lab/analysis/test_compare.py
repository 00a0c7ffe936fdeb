import re
from pathlib import Path

import pytest

import driftdeck
from driftdeck.lab.analysis.compare import compare
from driftdeck.lab.running.run import Run
from driftdeck.lab.running.runners import Runner


def row(comparison, metric, name=None):
    return next(each for each in comparison["rows"] if each["metric"] == metric and name in (None, each["name"]))


@pytest.mark.slow
def test_a_pack_seldom_differs_from_itself_on_independent_seeds():
    game, seats = driftdeck.load("planet-plunder"), ["greedy"] * 4
    results = [
        compare(Runner(), Run(game, seats, 100, seed), Run(game, seats, 100, 1000 + seed)).data for seed in range(100)
    ]

    assert min(result["tests"] for result in results) > 60
    assert sum(result["moved"] > 0 for result in results) <= 10


@pytest.mark.slow
def test_one_pack_is_compared_with_the_bundled_one(cli, pack):
    arguments = f"compare planet-plunder --games 300 --seed 1 --pack {pack('short', 'target = 6')}"
    found = cli(arguments, "--json --out page.html").json

    length = row(found, "length", "Rounds a game")
    assert found["changes"] == ["target is 6, not 9"]
    assert length["moved"]
    assert length["gap"]["high"] < -3
    assert length["gap"]["value"] == pytest.approx(length["b"]["value"] - length["a"]["value"])
    assert not row(found, "seats")["moved"]
    assert row(found, "seats")["more_games"] > 0
    assert re.match(r"Nobody is shown to win more: .* Games get shorter: from ", found["summary"][0])
    assert found["summary"][0] in Path("page.html").read_text()
    assert cli(arguments, "--json --workers 2").json == found


def test_paired_seeds_tell_what_independent_ones_cannot(cli, pack, race):
    arguments = f"compare race --games 400 --seed 1 --json --pack {pack('a', 'goal = 40')} --pack"
    b = pack("b", "goal = 40\nhead_start = 1")
    paired, independent = (row(cli(arguments, b, flag).json, "seats") for flag in ("", "--independent"))

    assert paired["moved"]
    assert not independent["moved"]
    assert independent["gap"]["high"] - independent["gap"]["low"] > 2 * (paired["gap"]["high"] - paired["gap"]["low"])


def test_it_opens_with_who_wins_more_and_the_length(cli, pack, race):
    packs = f"--pack {pack('a', 'goal = 20')} --pack {pack('b', 'goal = 30' + chr(10) + 'head_start = 5')}"
    opening = cli("compare race --games 200 --seed 1 --json", packs).json["summary"][0]

    assert re.fullmatch(r"The first player wins less: from \S+% to \S+%\. Games get longer: from .*\.", opening)


def test_a_change_that_touches_no_game_says_so(cli, pack):
    done = cli("compare planet-plunder --games 50 --pack", pack("paint", planets="name,colour\nMars,#ff0000\n"))

    assert "move for move the same" in done.out


def test_rows_are_matched_by_name(cli, pack):
    more = pack("more", planets="name,areas,colour,look\nVulcan,2,#ffffff,moon\n")
    found = cli("compare planet-plunder --games 50 --json --pack", more).json

    names = {each["name"] for each in found["rows"] if each["metric"] == "things.secret_planets.use"}
    assert len(names) == 12
    assert "Vulcan" not in names


def test_games_that_raise_are_told_and_mistakes_refused(cli, pack, race):
    done = cli("compare race --games 100 --seed 1 --option brittle=yes --pack", pack("b", "goal = 20"), status=1)

    assert "raised an error" in done.out
    assert "Its record is" in done.err
    assert "Give --pack once" in cli("compare race", status=2).err
    assert "Give --pack once" in cli("compare race --pack b --pack b --pack b", status=2).err

import random
from collections import Counter

import pytest

from driftdeck.lab.arena.deals import line_ups
from driftdeck.lab.arena.sequential import SequentialTest

OWN = "python:tests.bots.own_bots:"


def untimed(data):
    return data | {"ratings": [each | {"seconds_a_move": 0} for each in data["ratings"]]}


@pytest.mark.parametrize(("bots", "players"), [("ab", 4), ("ab", 5), ("abc", 4), ("abc", 2), ("abcde", 4), ("abc", 1)])
def test_every_bot_has_as_many_seats(bots, players):
    tables = line_ups(bots, players)

    assert {len(table) for table in tables} == {players}
    assert len({Counter(bot for table in tables for bot in table)[bot] for bot in bots}) == 1


@pytest.mark.parametrize("game", ["planet-plunder --players 3", "spaceshipped --option difficulty=easy"])
def test_the_better_bot_is_rated_first(cli, game):
    data = cli("arena", game, "--bots random,Normal --games 90 --seed 1 --json").json
    best, worst = data["ratings"]

    assert (best["bot"], worst["bot"], data["games"]) == ("greedy", "random", 90)
    assert best["high"] > best["rating"] > best["low"] > worst["rating"]
    assert data["ahead"][0][1] == pytest.approx(1 - data["ahead"][1][0])
    assert best["seconds_a_move"] > 0


def test_the_same_bot_under_two_names_ties_on_every_deal_until_the_test_gives_up(cli):
    data = cli("arena spaceshipped --bots search:iterations=1,search:iterations=01 --sprt --seed 1 --json").json

    assert data["ahead"] == [[None, 0.5], [0.5, None]]
    assert data["sprt"] == {"margin": 0.05, "decided": True, "better": None}
    assert data["ratings"][0]["rating"] == pytest.approx(data["ratings"][1]["rating"])


@pytest.mark.slow
def test_a_sequential_test_stops_at_the_same_deal_with_any_workers(cli):
    arguments = "arena planet-plunder --bots random,greedy --sprt --seed 1"
    data = cli(arguments, "--json").json

    assert data["sprt"]["better"] == "greedy"
    assert data["deals"] < 40
    assert untimed(cli(arguments, "--json --workers 2").json) == untimed(data)
    assert "greedy is better." in cli(arguments).out


@pytest.mark.parametrize(("lead", "verdict"), [(0.0, 0), (0.1, 1), (-0.1, -1)])
def test_the_sequential_test_errs_about_once_in_twenty(lead, verdict):
    chance = random.Random(0)

    def run():
        test = SequentialTest(0.1)
        while True:
            test.add(chance.choices((1, 0, -1), (0.2 + lead / 2, 0.6, 0.2 - lead / 2))[0])
            if (found := test.verdict()) is not None:
                return found

    assert 0.92 < sum(run() == verdict for _ in range(400)) / 400 < 0.99


def test_a_bot_that_fails_is_named_and_the_rest_are_still_rated(cli):
    done = cli(f"arena spaceshipped --bots greedy,{OWN}Cheats --games 8 --json", status=1)

    assert "Cheats' chose an illegal move" in done.err
    assert {each["bot"]: each["failures"] > 0 for each in done.json["ratings"]} == {
        "greedy": False,
        OWN + "Cheats": True,
    }


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("greedy", "2 to 8 bots, not 1"),
        ("greedy,normal", "'greedy' is named twice"),
        ("greedy,gredy", "Did you mean 'greedy'"),
        ("greedy,casual,random --sprt", "two bots, not 3"),
    ],
)
def test_bots_that_cannot_meet_are_refused(cli, arguments, cause):
    assert cause in cli("arena xia --bots", arguments, status=2).err

import sys
from pathlib import Path

import pytest

from driftdeck.games import open_pack


@pytest.mark.slow
def test_seats_are_evened_and_confirmed_on_fresh_seeds(cli, race, pack):
    pack("unfair", "goal = 20\nhead_start = 6")
    arguments = "tune race --pack unfair --vary head_start=0..6"
    found = cli(arguments, "--target even-seats --games 800 --seed 1 --out new --json").json

    first = found["aims"][0]
    assert found["after"]["head_start"] in (1, 2)
    assert first["before"]["high"] < 0.4
    assert first["after"]["of"] == 3200
    assert found["verdict"] != "missed"
    assert len(found["trials"]) == 7
    again = cli("simulate race --pack new --games 3200 --json --seed", found["confirming_seed"]).json
    assert found["confirming_seed"] != found["seed"]
    assert again["wins_by_seat"][0] == first["after"]["count"]


@pytest.mark.slow
def test_a_length_is_searched_for_and_written_as_a_workbook(cli):
    arguments = "tune planet-plunder --vary Target=3..12 --vary actions.draw-two.count=3..11/4 --target length=10"
    done = cli(arguments, "--trials 12 --games 80 --seed 1 --out new.xlsx")

    assert 5 <= open_pack(Path("new.xlsx")).content.target <= 7
    assert "Rounds a game: aimed at 10.0" in done.out


@pytest.mark.slow
def test_a_solo_win_rate_is_reached_past_packs_that_are_not_valid(cli):
    arguments = "tune spaceshipped --vary crystal_price=10..30/2 --target win-rate=30% --games 400 --seed 1"
    found = cli(arguments, "--rules-version 1 --out new --json").json

    assert found["invalid_trials"] == 2
    assert found["after"]["crystal_price"] < 20
    assert abs(found["aims"][0]["after"]["value"] - 0.3) < abs(found["aims"][0]["before"]["value"] - 0.3)


def test_a_target_out_of_reach_is_called_missed(cli, race):
    assert "missed" in cli("tune race --vary goal=10..12 --target length=50 --games 50 --out new").out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--vary targt=1..5 --target length=9", "Did you mean 'target'"),
        ("--vary target --target length=9", "SETTING=LOW..HIGH"),
        ("--vary target=9..5 --target length=9", "should rise"),
        ("--vary target=0..5 --target length=9", "runs from 1 to 999"),
        ("--vary target=1..5 --vary TARGET=2..4 --target length=9", "varied twice"),
        ("--vary planets.Mras.areas=1..5 --target length=9", "Did you mean 'Mars'"),
        ("--vary planets.Mars.colour=1..5 --target length=9", "not a number"),
        ("--vary planets.Mars=1..5 --target length=9", "TABLE.ROW.COLUMN"),
        ("--vary starting_hand=8..9 --target length=9 --games 10", "over the hand_limit"),
        ("--vary target=1..5 --target fun", "Choose from: even-seats"),
        ("--vary target=1..5 --target length=long", "A target is written"),
        ("--vary target=1..5 --target win-rate=40%", "Equal bots"),
        ("--vary target=1..5 --target secret_planets.Mars=40", "40% or 0.4"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(arguments, message, cli):
    assert message in cli("tune planet-plunder --out new", arguments, status=2).err
    assert not Path("new").exists()


def test_a_pack_is_never_replaced_and_a_missing_extra_is_named(cli, pack, monkeypatch):
    arguments = "tune planet-plunder --vary target=5..9 --target length=9 --out"
    monkeypatch.setitem(sys.modules, "optuna", None)

    assert "exists already" in cli(arguments, pack("mine"), status=2).err
    assert "driftdeck[tune]" in cli(arguments, "new", status=2).err

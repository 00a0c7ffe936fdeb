"""Who sits where: every order in a new run, and release 1's rotation in a folder that names no seating."""

import json
import math
from dataclasses import replace
from itertools import permutations
from pathlib import Path

import polars as pl
import pytest

import driftdeck
from driftdeck.lab.running.batch import entrants_of
from driftdeck.lab.running.run import RunSpec
from driftdeck.lab.simulate import Run, simulate
from driftdeck.lab.store.replays import record_in
from tests.support.fixtures import FIXTURES

OF_RELEASE_1 = FIXTURES / "simulations/unlike-bots-1"
SEATS = ["greedy", "random", "search:iterations=2"]
SIMULATE = f"simulate planet-plunder --seats {','.join(SEATS)} --seed 1 --json"


def column(folder, name):
    return pl.read_parquet(Path(folder) / "games-*.parquet").sort("number")[name].to_list()


def bots_in(folder, number):
    return [seat.bot for seat in record_in(Path(folder), number).seats]


def wins_by_bot(report):
    return [row["rate"]["count"] for row in report["tables"]["bots"]["rows"]]


@pytest.mark.parametrize("players", range(1, 7))
def test_any_stretch_of_games_holds_each_order_once(players):
    stretch = range(10**11, 10**11 + math.factorial(players))

    assert sorted(tuple(entrants_of("orders", n, players)) for n in stretch) == list(permutations(range(players)))


@pytest.mark.parametrize("seats", [["greedy"] * 3, ["greedy", "random", "random", "random"]])
def test_swapping_like_bots_changes_no_game(seats):
    run = Run(driftdeck.load("planet-plunder", len(seats)), seats, 12, 1)
    new, old = simulate(run), simulate(replace(run, seating="rotation"))

    assert (new.digest, new.wins_by_seat, new.wins_by_bot[0]) == (old.digest, old.wins_by_seat, old.wins_by_bot[0])


@pytest.mark.parametrize("seating", ["orders", "rotation"])
def test_a_cluster_s_worker_is_told_the_seating(seating):
    spec = RunSpec.of(Run(driftdeck.load("planet-plunder", 3), SEATS, 6, 1, seating=seating))

    assert RunSpec.model_validate_json(spec.model_dump_json()).run().seating == seating


@pytest.mark.slow
def test_every_reader_of_a_new_folder_finds_each_bot_s_seat(cli):
    kept = cli(SIMULATE, "--games 6 --out run").json
    orders, won = column("run", "bots"), column("run", "won")
    wins = [sum(row[order.index(bot)] / sum(row) for order, row in zip(orders, won, strict=True)) for bot in range(3)]

    assert json.loads(Path("run/manifest.json").read_text())["seating"] == "orders"
    assert sorted(map(tuple, orders)) == list(permutations(range(3)))
    assert kept == cli(SIMULATE, "--games 6").json
    assert kept["wins_by_bot"] == wins_by_bot(cli("report run --json --skill-games 0").json) == wins
    assert [bots_in("run", number) for number in range(6)] == [[SEATS[bot] for bot in order] for order in orders]


def test_a_folder_that_names_no_seating_was_rotated(cli):
    assert wins_by_bot(cli("report", OF_RELEASE_1, "--json --skill-games 0").json) == [8, 0, 4]
    assert [bots_in(OF_RELEASE_1, number) for number in (3, 4)] == [SEATS, [SEATS[2], *SEATS[:2]]]


def test_a_run_is_extended_in_the_seating_that_it_began_with(cli):
    cli("simulate planet-plunder --seats greedy,random,random --games 3 --out run")
    manifest = json.loads(Path("run/manifest.json").read_text())
    del manifest["seating"]
    Path("run/manifest.json").write_text(json.dumps(manifest))
    cli("simulate planet-plunder --seats greedy,random,random --games 6 --out run")

    assert column("run", "bots") == [[0, 1, 2], [2, 0, 1], [1, 2, 0]] * 2

import csv
import re
from collections import Counter
from itertools import pairwise
from pathlib import Path

import polars as pl
import pytest

from driftdeck.engine.game import position_in
from driftdeck.games import match_of
from driftdeck.lab.store.replays import record_in

QUICK = "line_depth = 3\n"


def report_of(cli, arguments, skill_games=0):
    cli("simulate", arguments, "--seed 1 --out run")
    return cli("report run --json --skill-games", skill_games).json


def events_of(number):
    return match_of(record_in(Path("run"), number)).events


def row_of(number):
    return pl.read_parquet("run/games-*.parquet").row(by_predicate=pl.col("number") == number, named=True)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "cards"),
    [
        ("Thistle Launcher", "name,cost,attack,defence\nThistle Launcher,20,9,14\n"),
        ("Marrow Well", "name,abilities\nMarrow Well,income(70)\n"),
    ],
)
def test_an_overpowered_card_heads_the_report(name, cards, cli, pack):
    report = report_of(cli, f"dead-space --games 600 --pack {pack('mine', QUICK, cards=cards)}")

    assert (report["findings"][0]["subject"], report["findings"][0]["evidence"]) == (name, "effect")
    assert name in report["summary"][0]


@pytest.mark.slow
def test_an_overpowered_ship_heads_the_report(cli, pack):
    mine = pack("mine", "", ships="name,hold,impulse,energy\nVagabond,######/######/######/######,12,30\n")
    report = report_of(cli, f"xia --games 250 --pack {mine}")

    assert report["findings"][0]["subject"] == "Vagabond"
    assert "Vagabond" in report["summary"][0]


@pytest.mark.slow
def test_a_seat_advantage_heads_the_report(cli, pack):
    report = report_of(cli, f"dead-space --games 400 --pack {pack('mine', QUICK + 'second_bonus_destroy = 100')}")

    assert report["summary"][0] == "The second player is favoured."


def test_a_game_with_no_measures_gets_the_general_report(cli, race):
    report = report_of(cli, "race --games 1000 --seats greedy,random", skill_games=200)

    tables = report["tables"]
    assert report["summary"][0] == "The first player is favoured."
    assert {"seats", "bots", "length", "endings", "leaders", "skill", "standing"} <= set(tables)
    assert tables["bots"]["rows"][0]["rate"]["low"] > 0.55
    careful, *_, careless = (row["rate"] for row in tables["skill"]["rows"])
    assert careful["low"] < 0.5 < careful["high"]
    assert careless["high"] < 0.45


def test_capped_games_stand_apart(cli, race):
    report = report_of(cli, "race --games 500 --option move_limit=6")

    rows = pl.read_parquet("run/games-*.parquet")
    decided = rows.filter(~pl.col("capped"))
    first = report["tables"]["seats"]["rows"][0]["rate"]
    assert report["capped"] == len(rows) - len(decided) > 100
    assert (first["count"], first["of"]) == (decided["won"].arr.get(0).sum(), len(decided))
    assert "Some games do not end" in [finding["title"] for finding in report["findings"]]


def test_a_run_in_which_no_game_is_decided_still_gets_a_page(cli):
    cli("simulate planet-plunder --games 40 --option round_limit=1 --out run")

    assert "Some games do not end" in cli("report run").out
    assert not re.search(r"\b(nan|None%|inf)\b", re.sub(r"base64,[^\"]*", "", Path("run/report.html").read_text()))


def test_the_lead_is_what_the_standings_say(cli):
    report = report_of(cli, "planet-plunder --games 60")

    changes, comebacks = Counter(), Counter()
    for row in pl.read_parquet("run/games-*.parquet").filter(~pl.col("capped")).iter_rows(named=True):
        rounds = [row["curve.standing"][start : start + 4] for start in range(0, 4 * row["rounds"], 4)]
        leaders = [each.index(max(each)) if each.count(max(each)) == 1 else None for each in rounds]
        sole = [leader for leader in leaders if leader is not None]
        changes[sum(one != other for one, other in pairwise(sole))] += 1
        if (halfway := leaders[len(rounds) // 2 - 1]) is not None:
            comebacks[not row["won"][halfway]] += 1
        assert rounds[-1] == row["scores"]

    assert {row["name"]: row["rate"]["count"] for row in report["tables"]["lead_changes"]["rows"]} == changes
    found = report["tables"]["comebacks"]["rows"][0]["rate"]
    assert (found["count"], found["of"]) == (comebacks[True], comebacks.total())


def test_planet_plunders_measures_agree_with_its_events(cli):
    cli("simulate planet-plunder --games 2 --seed 1 --out run")
    row, match = row_of(1), match_of(record_in(Path("run"), 1))
    planets = match.parts.rules.deck.planet_ids

    secrets = [planets[cells.index(1)] for cells in row["things.secret_planets"]]
    banked = {
        (seat, planets[n])
        for seat, cells in enumerate(row["things.planets_banked"])
        for n, cell in enumerate(cells)
        if cell
    }
    assert secrets == [event.secrets["planet"] for event in match.events if event.kind == "dealt"]
    assert banked == {(event.facts["seat"], event.facts["planet"]) for event in match.events if event.kind == "banked"}
    assert sum(cells[4] for cells in row["things.cards_played"]) == sum(
        text.startswith("steal") for _, text in match.moves
    )
    assert [sum(cells) for cells in row["totals.points"]] == row["scores"]


def test_dead_spaces_measures_agree_with_its_events(cli):
    cli("simulate dead-space --games 2 --seed 1 --pack quick --out run")
    row, events = row_of(1), events_of(1)

    hit = [event.facts["target"]["space"] for event in events if event.kind == "attacked"]
    assert [f"{'abcdefghijklmno'[cell // 33]}{cell % 33 + 1}" for cell in row["map.attacks"]] == hit
    assert [sum(cell for cell in cells if cell > 0) for cells in row["things.opening_hand"]] == [5, 5]
    played = sum(cell for cells in row["things.cards_played"] for cell in cells if cell > 0)
    assert played == sum(event.kind in ("placed", "fitted", "played") for event in events)


def test_space_bastards_measures_agree_with_its_events(cli):
    cli("simulate space-bastards --games 2 --seed 1 --out run")
    row = row_of(1)

    chosen = [card for event in events_of(1) if event.kind == "revealed" for card in event.facts["cards"]]
    assert [sum(cells[action] for cells in row["totals.actions_chosen"]) for action in (0, 3)] == [
        chosen.count("love"),
        chosen.count("trade"),
    ]
    assert [sum(cells) for cells in row["totals.vp"]] == row["scores"]


def test_the_wealth_curve_has_a_point_for_each_turn(cli):
    cli("simulate spaceshipped --games 2 --seed 1 --out run")
    row, match = row_of(1), match_of(record_in(Path("run"), 1))

    assert len(row["curve.standing"]) == sum(event.kind == "turn" for event in match.events)
    assert row["curve.standing"][-1] == position_in(match.state).wealth


def test_the_page_stands_alone_and_a_designers_text_stays_text(cli, pack, browser):
    name = "=<img src=x> $\\q{0}$"
    cli(
        "simulate planet-plunder --games 300 --seed 1 --out run --pack",
        pack("mine", planets=f"name,areas,colour,look\n'{name},1,#ffffff,moon\n"),
    )
    cli("report run --csv tables")

    with open("tables/secret_planets.csv", encoding="utf-8-sig") as file:  # noqa: PTH123
        rows = {row["name"]: row for row in csv.DictReader(file)}
    assert sum(int(row["had_of"]) for row in rows.values()) == int(rows[f"'{name}"]["use_of"])

    with browser.new_context(viewport={"width": 390, "height": 844}) as context:
        page, fetched = context.new_page(), []
        page.on("request", lambda request: fetched.append(request.url))
        page.goto(Path("run/report.html").resolve().as_uri())

        assert len(fetched) == 1
        assert page.locator("#secret_planets th", has_text=name).count() == 1
        assert page.locator("img, script").count() == 0
        assert page.locator(".chart svg").count() == 3
        assert "a correlation" in page.locator("#points").inner_text()
        assert page.locator("#planets_banked .tag").inner_text() == "correlation"
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        with page.expect_download() as download:
            page.get_by_label("Secret planets, as CSV").click()
        assert Path(download.value.path()).read_bytes() == Path("tables/secret_planets.csv").read_bytes()


def test_a_report_replaces_only_what_a_report_wrote(cli, race):
    cli("simulate race --games 50 --out run")
    Path("notes.html").write_text("mine")
    Path("seats.csv").write_text("mine")

    assert "exists already" in cli("report run --out notes.html", status=2).err
    assert "exists already" in cli("report run --json --csv .", status=2).err
    assert Path("notes.html").read_text() == Path("seats.csv").read_text() == "mine"
    for _ in range(2):
        assert "Wrote run/report.html" in cli("report run --csv tables").err

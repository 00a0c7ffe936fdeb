"""What the terminal and the lobby say."""

import pytest

from driftdeck.engine.parts import parts_of
from driftdeck.engine.presenter import Names
from tests.games.xia.positions import PACK, load, position
from tests.support.playing import play

NAMES = Names(["Ann", "Bo", "Cy"], 2)


def board(state, names=NAMES):
    return "\n".join(parts_of(load()).presenter._words.text_board(state.view(names.reader), names))


def test_the_text_board_explains_ships_and_outfits_before_they_are_chosen():
    state = load().new(0)
    assert "Easy Tiger. TAC-X (1 energy): Re-roll one of your own dice." in board(state)

    play(state, 2, "ship easy-tiger")
    assert "GTS # 1,000 cr\n    Adds 2 to each engine" in board(state)


def test_a_suggested_loadout_can_be_typed_from_the_text_board():
    state = load().new(0)
    play(state, 2, "ship easy-tiger")
    trader = next(line for line in board(state).splitlines() if line.startswith("  Trader."))

    play(state, 2, *trader.rpartition(". ")[2].split(", "))

    assert "Outfits: Engine d8" in board(state)
    assert "Cargo Pod" in board(state)


def labels(scene):
    seen, presenter = scene.state.seen_by(0), parts_of(scene.game).presenter
    return {scene.state.notation(0, move): presenter.label(seen, move, Names(NAMES.names, 0)) for move in seen.legal()}


def test_a_label_gives_the_price_that_would_be_paid():
    sale = next(row.name for row in PACK.events if "hot_ships" in str(row.during))
    plain, cheap = (position({"at": "loath 10", "credits": 9000}, events=each).play("end") for each in ([], [sale]))
    prices = [int(labels(each)["ship gaiden"].split()[-2].replace(",", "")) for each in (plain, cheap)]

    assert prices[0] == 5000 > prices[1] == 9000 - cheap.play("ship gaiden").me.credits
    assert "changes some of these prices" in board(cheap.state, Names(NAMES.names, 0))


def test_a_step_says_where_it_leads_and_the_board_what_is_near():
    scene = position({"at": "tk-421 10", "movement": 1, "cargo": "terra"}, sectors="tk-421 azure")

    assert labels(scene)["step n"] == "Fly north, to TK-421 9 (Asteroids: 50% damage)"
    assert "buyer of your cargo Azure 11 (5 E)" in board(scene.state, Names(NAMES.names, 0))


def test_the_text_board_gives_a_starports_prices():
    text = board(position({"at": "azure 10"}).play("end").state, Names(NAMES.names, 0))

    assert "a repair 1,000 cr, and 1 fame 5,000 cr" in text
    assert "Gaiden, 5,000 cr. Evasive Thrusters" in text
    assert "Carriak" not in text


def test_a_placing_names_the_cells_that_it_covers():
    state = load().new(0)
    play(state, 2, "ship swamp-rat", "fit engine-d6")
    labels = {
        state.notation(2, move): parts_of(load()).presenter.label(state.seen_by(2), move, NAMES)
        for move in state.legal(2)
    }

    assert labels["place b2 0"] == "Place it on B2 C2 C3"


def test_the_lobby_explains_the_two_captain_variant(server):
    assert "Two play a variant" in server.http.get("/").text


@pytest.mark.parametrize(("damage", "more"), [("", []), ("c3", ["Your Engine d6 gave 3 movement."])])
def test_an_outfits_result_is_told_only_if_it_differs_from_its_die(damage, more):
    scene = position({"ship": "swamp-rat", "outfits": "engine-d6@b2:0", "damage": damage}).play("use b2", dice="d6=4")
    lines = [parts_of(load()).presenter.line(event.seen_by(0), Names(NAMES.names, 0)) for event in scene.log]

    assert [line.text for line in lines if line] == ["You rolled 4 on a d6 for an engine.", *more]


def story(scene):
    lines = [parts_of(load()).presenter.line(event.seen_by(0), NAMES) for event in scene.log]
    return " ".join(line.text for line in lines if line)


@pytest.mark.parametrize(
    ("prey", "npc", "why"),
    [
        ("tk-421 3", "loath 12", "it could not get in range of Ann"),
        ("tk-421 9", "tk-421 10", "it had no line of sight"),
    ],
)
def test_the_log_says_why_an_npc_did_not_fire(prey, npc, why):
    safe = [{"at": "kemplar-ii 9"}, {"at": "kemplar-ii 10"}]
    scene = position({"at": prey}, *safe, sectors="lost-sector azure loath", npcs={"scoundrel": {"at": npc}})

    assert f"The Scoundrel did not fire: {why}" in story(scene.next_turn(1))


def test_the_log_says_why_a_ship_comes_back_damaged():
    scene = position({"at": "nyr 8", "movement": 1}).play("step s").next_turn()

    assert "takes damage equal to its tier. Ann took 1 damage." in story(scene)


def test_the_text_board_gives_the_way_to_each_ship_and_entrance():
    text = board(position({"at": "doravin-v 8"}, {"at": "doravin-v 12"}).state, Names(NAMES.names, 0))

    assert "at Doravin V 12 (4 S)" in text
    assert "entered from hex 1 (2 SW)" in text

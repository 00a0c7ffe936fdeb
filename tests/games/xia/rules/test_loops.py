"""Ways to gain fame again and again for nothing, which `close_loops` ends."""

import pytest

from driftdeck.engine.parts import parts_of
from tests.games.xia.positions import load, position, version_1

GAMES = [
    pytest.param(load(), True, id="closed"),
    pytest.param(load(close_loops=False), False, id="open"),
    pytest.param(version_1(), False, id="version 1"),
]
each_game = pytest.mark.parametrize(("game", "closed"), GAMES)
MARKET = "azure 11"  # buys Terra


def sell_in_pairs(scene):
    while scene.allows("collect terra"):
        scene.play("collect terra", "collect terra", "sell all")
    return scene.me.fame_by_source["shipment"]


def spilling(game):
    """Four of six cubes are lost to a planetary shield, and fall on the Sell hex."""
    cargo = "terra@b2 terra@c2 terra@d2 terra@e2 terra@b4 terra@c4"
    scene = position({"at": "kemplar-ii 11", "cargo": cargo.replace("terra", "holo"), "movement": 1}, game=game)
    return scene.play("step to 12", "cell b2", "cell c2", "cell d2", "cell e2", dice="d20=4")


@pytest.mark.rule("XIA-10.7", "XIA-10.7a")
@each_game
def test_a_captain_cannot_spill_a_load_to_sell_it_in_pairs(game, closed):
    scene = spilling(game).play("sell all")
    assert (len(scene.adrift()), scene.allows("collect holo")) == (4, False)

    scene.next_turn()
    assert (len(scene.adrift()), scene.allows("collect holo")) == ((0, False) if closed else (4, True))


@pytest.mark.rule("XIA-10.7a")
def test_spilt_cubes_wait_a_round_for_rivals_and_a_wrecks_wait_for_good():
    assert len(spilling(load()).next_turn(2).adrift()) == 4

    wreck = position({"at": "kreller-iv 10", "cargo": "holo*2"}).play("gather", dice="d20=1")
    assert len(wreck.next_turn().next_turn().adrift()) == 2


@pytest.mark.rule("XIA-10.2a")
@each_game
def test_a_heap_on_a_sell_hex_is_one_big_shipment(game, closed):
    scene = position({"at": MARKET}, game=game, cubes=[(MARKET, "terra")] * 6)

    assert (sell_in_pairs(scene), scene.me.credits) == (1 if closed else 3, 6000)


@pytest.mark.rule("XIA-10.2a")
def test_a_ship_must_leave_the_sector_before_its_next_big_shipment():
    def second_call(*flight):
        ship = {"at": "azure 17", "shipped": True, "movement": 9, "cargo": "terra*2"}
        scene = position(ship, sectors="azure lost-sector")
        return scene.play(*flight, "step to 14", "step to 10", "step to 11", "sell all").me.fame

    assert second_call("step to 18", "step to 17") == 0
    assert second_call("step to lost-sector 18", "step to azure 17") == 1


@pytest.mark.rule("XIA-10.2a", "XIA-13.3h")
@each_game
def test_long_hauls_shuttle_is_no_fame_for_standing_still(game, closed):
    def turn(scene, cube):
        trade = [f"buy 2 {cube}", "sell all"]
        return scene.play("power shuttle-bay", "to smugglers-den 18", *trade, *trade).me.fame_by_source["shipment"]

    no_events = {"events_revealed": len(parts_of(game).rules.catalogue.event_spaces)}
    ship = {"ship": "long-haul", "at": "loath 11", "credits": 2000}
    scene = position(ship, game=game, sectors="loath smugglers-den", economy={"holo": 6, "spice": 6}, **no_events)

    assert (turn(scene, "holo"), turn(scene.next_turn(), "spice")) == ((1, 1) if closed else (2, 4))


@pytest.mark.rule("XIA-3.6a")
@each_game
def test_each_rival_is_rescued_for_fame_once(game, closed):
    stranded = {"energy": 0, "armed": 0}
    scene = position({"ship": "bitter-karma"}, stranded | {"at": 9}, stranded | {"at": 11}, game=game)
    scene.play("rescue 1", "power emp-burst", "suggested", "suggested", "rescue 1", dice="d20=10 d6=4")
    assert (scene.me.fame, scene.ship(1).energy) == (1 if closed else 2, 2)

    assert scene.play("rescue 2").me.fame == (2 if closed else 3)

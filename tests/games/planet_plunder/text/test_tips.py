"""What the table says about each card and planet."""

from driftdeck.engine.parts import parts_of
from driftdeck.engine.presenter import Names
from tests.games.planet_plunder.positions import position

NAMES = Names(["Ann", "Bo", "Cy"], 0)


def shown(state, region, argument):
    return parts_of(state.game).presenter.regions(state.view(0), NAMES)[region].arguments[argument]


def test_an_area_in_the_hand_says_where_the_rest_of_its_planet_is():
    state = position(hands={0: "jupiter", 2: "jupiter"}, tables={0: "jupiter", 1: "jupiter"})
    held = shown(state, "hand", "held")["jupiter"]

    assert (held.count, held.placed) == (1, 1)
    assert held.tip.endswith("1 in your hand, 1 on your table, 1 on Bo's table and 1 in other hands or the draw pile.")


def test_the_chart_follows_each_planet_to_a_table_or_a_bank():
    found = shown(position(hands={0: "mars"}, tables={1: "mars", 2: "mars"}, banks={2: "pluto"}), "planets", "found")

    assert (found["mars"].seats, found["mars"].banked) == ((1, 2), False)
    assert found["pluto"].tip == "Cy banked Pluto for 2 points."
    assert found["venus"].seats == ()

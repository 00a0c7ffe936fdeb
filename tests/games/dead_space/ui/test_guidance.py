"""What the table promises before a move is made."""

import re

import pytest

from driftdeck.engine.parts import parts_of
from tests.games.dead_space.positions import load, position, unit
from tests.games.dead_space.ui.test_table import NAMES, click, gesture, marching_band, pick


def panel(state, *selection):
    return parts_of(load()).presenter.controls().panel(state.seen_by(0), selection, NAMES)


def shots(state, *selection):
    return panel(state, *selection).regions["reach"].arguments["overlay"].shots


def test_a_forecast_allows_for_an_aura_left_behind():
    state = position("ramskren h40, brood-caller h36", "field-tinker h52")
    (shot,) = shots(state, "unit:0:1")
    assert (unit(state, 0, 1)["attack"], shot["damage"], shot["kills"]) == (4, 3, False)

    gesture(state, "unit:0:1", "unit:1:1")
    assert unit(state, 1, 1)["damage"] == 3


def test_no_target_is_offered_that_closing_in_would_put_out_of_range():
    state = position("militia h40, the-last-word h36", "ramskren h56", factions=("Rebels", "Scaarroth"))

    assert shots(state, "unit:0:1") == []


def test_each_target_is_listed_with_its_forecast():
    state = position("ramskren h40", "needle-nest h50, militia h44, militia h70")
    targets = panel(state, "unit:0:1").regions["dock"].arguments["targets"]

    assert [(each["number"], shot["space"]) for each, shot in targets] == [(2, "h44"), (1, "h50")]


def test_halt_stops_the_chosen_units_or_else_all():
    state = position("ramskren a20, ramskren h20, ramskren o20")
    gesture(state, "group", "all", "line:9")
    gesture(state, "unit:0:2", "halt")
    assert list(state.view(0)["orders"]) == ["1", "3"]

    gesture(state, "halt")
    assert state.view(0)["orders"] == {}


def test_many_marching_units_share_one_halt_button(server):
    with server.socket(server.table_of(marching_band())) as socket:
        pick(socket, "group", "all", "line:11")
        assert socket.regions["dock"].count("Halt") == 1
        marching = re.findall(r'data-pick="unit:0:(\d+)"[^>]*Marching', socket.regions["units-0"])
        assert len(marching) > 2
        for number in marching:
            assert f'data-pick="halt:{number}"' in pick(socket, f"unit:0:{number}")["regions"]["dock"]
        pick(socket, "cancel", "halt")
        assert "Marching" not in socket.regions["units-0"]


@pytest.mark.parametrize(
    ("selection", "hint"),
    [
        (("card:fytratom",), "Pick a lit space in Line 1 or 3."),
        (("unit:0:2",), "Pick a friend to tether. That ends your buying."),
        (("group", "unit:0:1"), "That ends your buying."),
    ],
)
def test_the_hint_says_what_a_pick_will_do(selection, hint):
    state = position("ramskren h20, retgik a3", hand="fytratom", credits=50)

    assert panel(state, *selection).hint.endswith(hint)


def test_a_spent_unit_is_not_reported_as_a_mistake():
    state = position("ramskren h20, ramskren a3")
    selection = gesture(state, "unit:0:1", "space:h28")

    assert panel(state, *selection).hint == "That unit is done. Pick a unit or give orders, or end your turn."


def test_next_unit_stays_under_the_thumb_on_a_phone(tab, server):
    tab.page.set_viewport_size({"width": 390, "height": 844})
    page = tab.open(server.table_of(marching_band()))
    tab.wait_for_decision()

    def gap():
        return page.locator('[data-pick="next"]').bounding_box()["y"] - page.locator(".ds-viewport").bounding_box()["y"]

    before = gap()
    click(tab, "next")
    page.wait_for_selector(".ds-inspector")
    assert gap() == pytest.approx(before, abs=1)

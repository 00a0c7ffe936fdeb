"""An event that cannot be undone warns of the buying and moving that it gives up."""

import pytest

from driftdeck.engine.parts import parts_of
from driftdeck.engine.presenter import Names
from tests.games.dead_space.positions import do, load, position
from tests.support.playing import find_match

NAMES = Names(["Ada", "Bo"], 0)


def warnings(state):
    picks = parts_of(state.game).presenter.picks(state.seen_by(0), NAMES)
    return {state.notation(0, move): warning for move, warning in picks.warnings.items()}


def test_only_an_event_that_draws_or_rolls_is_warned_of():
    hand = "tip-off sabotage signal-jam militia"
    state = position("longshot h5", "ramskren h80", hand, 50, factions=("Rebels", "Scaarroth"))
    found = warnings(state)

    assert set(found) == {"play tip-off", "play sabotage"}
    assert "You could still buy and move or attack with 1 unit." in found["play sabotage"]
    assert ["What you draw" in found[f"play {card}"] for card in ("tip-off", "sabotage")] == [True, False]


def test_there_is_no_warning_when_nothing_is_left_to_do():
    assert warnings(do(position("ramskren h5", hand="hatching", credits=50), "pick 1", "to h13")) == {}


@pytest.mark.slow
def test_the_page_asks_before_it_plays_such_an_event(tab, server):
    def drawing(state):
        return next((card for card in ("tip-off", "hatching") if f"play {card}" in warnings(state)), None)

    match = find_match(load(), ["human", "greedy"], lambda each: 0 in each.state.to_act() and drawing(each.state))
    page, made = tab.open(table := server.table_of(match)), len(match.moves)
    decision = tab.wait_for_decision()
    page.locator(f'[data-pick="card:{drawing(match.state)}"]').click()
    page.locator('[data-pick="confirm"]').click()

    assert "ends your buying and moving" in page.locator("#warning-text").inner_text()
    assert len(server.stored_moves(table)) == made
    page.locator("[data-go-ahead]").click()
    tab.wait_for_decision(decision)
    assert server.stored_moves(table)[made][1].startswith("play ")

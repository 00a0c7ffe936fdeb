"""How the browser's log joins a turn's small events."""

import pytest

from driftdeck.engine.presenter import Names
from tests.games.spaceshipped.positions import game_with, position
from tests.support.playing import new_match


@pytest.mark.parametrize(
    ("wealth", "told"),
    [
        (3, "first kept away. rookies stood idle."),
        (9, "first came calling. Your wealth is at least 8M. You lost 2M: wealth 7M. rookies stood idle."),
    ],
)
def test_an_ability_that_comes_to_nothing_is_told_in_few_words(wealth, told):
    game = game_with(first={"each_turn": "if(wealth >= 8, wealth(-2))"}, rookies={"abilities": "each_turn(repair(1))"})
    match = new_match(game, 0)
    match.state = position(game, wealth=wealth)
    match.play(0, "end turn")
    events = [event.seen_by(0) for event in match.events[match.first_event_of_move[-1] :]]
    thread = [event for event in events if event["kind"] in ("routine", "tested", "wealth", "repaired")]

    assert match.parts.presenter.retell(thread, Names(["Ann"], 0)).text == told

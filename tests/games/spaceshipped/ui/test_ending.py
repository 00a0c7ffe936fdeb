"""The end screen says what ended the game."""

import pytest

from driftdeck.engine.history.story import ending_of
from tests.games.spaceshipped.positions import game_with, position
from tests.support.playing import new_match


@pytest.mark.parametrize(
    ("edits", "move", "cause"),
    [
        (
            {"port_cooks": {"orbital": "Meteors", "orbital_effects": "damage(5)"}},
            "end turn",
            "Meteors dealt the last 5 damage.",
        ),
        (
            {"port_medics": {"planetside": "Fine", "planetside_effects": "wealth(-9)"}},
            "end turn",
            "Fine went 4M past the debt limit, and each M of that was 1 damage.",
        ),
        (
            {"rules_version": 1},
            "buy crystal on gem1",
            "The last purchase went 15M past the debt limit, and each M of that was 1 damage.",
        ),
        (
            {"rookies": {"abilities": "when(buy(any), damage_hull(3))"}},
            "buy ice on pilots",
            "rookies dealt the last 3 damage.",
        ),
    ],
)
def test_a_wreck_is_put_down_to_its_cause_and_no_crystal_is_claimed(edits, move, cause):
    match = new_match(game_with(**edits), 0)
    match.state = position(match.state.game)
    match.play(0, move)
    ending = ending_of(match, 0)

    assert ending.verdict == f"The ship was destroyed. {cause}"
    assert ending.standings[0].parts[0].label == "0 of 2 Xeno Crystals in the hold"

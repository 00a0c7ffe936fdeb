"""What the table says is coming must be what comes."""

import pytest

from driftdeck.engine.parts import parts_of
from driftdeck.engine.presenter import Names
from driftdeck.games.spaceshipped.text.faces import Faces
from driftdeck.games.spaceshipped.text.forecast import enemy_news, next_colonies
from driftdeck.games.spaceshipped.text.prices import coming_markets
from tests.games.spaceshipped.positions import CARDS, PLAIN, play, position

FACES = Faces(parts_of(PLAIN).content)
CRYSTAL_LAST = "gem2 gem3 barge gem4 pilots cooks gem1"


def all_seen(**fields):
    return position(flipped=list(CARDS), **fields)


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"resource_row": CRYSTAL_LAST, "enemy": 1},
        {"resource_row": CRYSTAL_LAST, "enemy": 2},
        {"upgrade_row": "tug"},
        {"resource_row": ""},
    ],
    ids=["plain", "capture now", "capture later", "short Upgrade row", "empty Resource row"],
)
def test_the_colonies_and_markets_foretold_are_those_that_come(fields):
    state = all_seen(**fields)
    markets, opened = [each.colony.id for each in coming_markets(state.view(0), FACES)], []
    for _ in range(5):
        opened.append(state.view(0)["colony_row"][-1])
        foretold = [colony.id for colony in next_colonies(state.view(0), FACES)]
        assert play(state, "end turn").view(0)["colony_row"] == foretold
    assert markets == opened


def test_the_orbital_of_a_crystal_about_to_be_captured_is_not_announced():
    view = all_seen(resource_row=CRYSTAL_LAST, enemy=1).view(0)
    board = "\n".join(parts_of(PLAIN).presenter.text_board(view, Names(["Ann"], 0)))

    assert "port cooks flips next" in board
    assert "Captures when this turn ends." in board


def test_nothing_is_foretold_past_the_enemys_win():
    view = all_seen(resource_row="barge pilots gem3 gem4 cooks gem1", captured="gem2", enemy=1).view(0)

    assert next_colonies(view, FACES) == []
    assert len(coming_markets(view, FACES)) == 1


def test_unseen_colonies_stay_unseen_and_the_next_crystal_is_counted():
    view = position().view(0)

    assert coming_markets(view, FACES)[3:] == [None, None]
    assert enemy_news(view, FACES) == "Drops in 4 turns."

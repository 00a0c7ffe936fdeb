# compiled
"""Answers what a card's values and tests ask of a position. None of it is hidden (SS-4)."""

from typing import Final, cast, final

from mypy_extensions import i64

from driftdeck.engine.bits import has, size
from driftdeck.engine.rules import Position
from driftdeck.games.spaceshipped.model.pieces import NOTHING
from driftdeck.games.spaceshipped.model.position import SpaceShippedPosition
from driftdeck.packs.effects.formulas import Facts, Query

WEALTH: Final = 0
CONDITION: Final = 1
HULL: Final = 2
SHIELDS: Final = 3
ENEMY: Final = 4
TURN: Final = 5
FREE_SPACES: Final = 6
GAUGES: Final = ("wealth", "condition", "hull", "shields", "enemy", "turn", "free_spaces")

# A query's `first` is a zone, `second` a set of cards, and `third` a place.
COUNT: Final = 7
ANY: Final = 8
AT: Final = 9
COST: Final = 10


@final
class SpaceShippedFacts(Facts):
    def answer(self, query: Query, position: Position, subject: i64, other: i64) -> i64:
        own = cast(SpaceShippedPosition, position)
        if query.word == ANY:
            return i64(own.cards_in(query.first) & query.second != 0)
        if query.word == COUNT:
            return size(own.cards_in(query.first) & query.second)
        if query.word < COUNT:
            return _gauge(own, query.word)
        row = own.row(query.first)
        place = row.place_of(query.third)
        if place == NOTHING:
            return 0
        return i64(has(query.second, row.at(place))) if query.word == AT else own.deck.fronts[row.at(place)].cost


def _gauge(position: SpaceShippedPosition, word: i64) -> i64:
    if word == WEALTH:
        return position.wealth
    if word == CONDITION:
        return position.condition
    if word == HULL:
        return position.hull_left()
    if word == SHIELDS:
        return position.shields_left()
    if word == ENEMY:
        return position.enemy
    return position.turn if word == TURN else position.free_spaces()

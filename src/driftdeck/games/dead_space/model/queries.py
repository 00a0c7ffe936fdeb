# compiled
"""Answers the values and tests that cards ask about a position (DS-31)."""

from typing import Final, cast, final

from mypy_extensions import i64

from driftdeck.engine.bits import has, only
from driftdeck.engine.rules import Position, Seat
from driftdeck.games.dead_space.model.abilities import ENEMIES, EVERYONE, MOVEMENT, OTHERS, Filter
from driftdeck.games.dead_space.model.cards import NOTHING
from driftdeck.games.dead_space.model.position import READ_CARD, DeadSpacePosition, reader
from driftdeck.packs.effects.formulas import Facts, Query

# A query's word. The stats come first, by their own numbers.
QUERIES: Final = ("attack", "defence", "range", "movement", "defence_left", "round", "discards", "count", "target_is")
DEFENCE_LEFT: Final = 4
ROUND: Final = 5
DISCARDS: Final = 6
COUNT: Final = 7
TARGET_IS: Final = 8


def seats_among(who: i64, seat: Seat) -> i64:
    """The set of seats that `friends`, `others`, `enemies` or `everyone` means to this seat."""
    if who == EVERYONE:
        return only(0) | only(1)
    return only(1 - seat) if who == ENEMIES else only(seat)


@final
class BoardFacts(Facts):
    """A query's `first` is a place in `filters`, and its `second` says whose units to count."""

    def __init__(self) -> None:
        self.filters: list[Filter] = []

    def answer(self, query: Query, position: Position, subject: i64, other: i64) -> i64:
        board = cast(DeadSpacePosition, position)
        it, seat = board.mentioned(subject), reader(subject)
        if query.word <= MOVEMENT:
            return it.stat(query.word)
        if query.word == DEFENCE_LEFT:
            return max(it.health(), i64(0))
        if query.word == ROUND:
            return board.round()
        if query.word == DISCARDS:
            return board.sides[seat].discards.size
        narrowing = self.filters[query.first]
        if query.word == TARGET_IS:
            if other == NOTHING:
                return 0
            target = board.mentioned(other)
            return i64(narrowing.cards[target.card.number] and it.distance(target) <= narrowing.within)
        found: i64 = 0
        for side in board.sides:
            if has(seats_among(query.second, seat), side.seat):
                for unit in side.units:
                    if not unit.is_base() and not (query.second == OTHERS and unit is it):
                        found += i64(narrowing.cards[unit.card.number] and unit.distance(it) <= narrowing.within)
        return found

    def tell_roll(self, position: Position, subject: i64, sides: i64, roll: i64) -> None:
        card = cast(DeadSpacePosition, position).catalogue.cards[subject // READ_CARD]
        position.tell("rolled", seat=reader(subject), card=card.id, sides=sides, roll=roll)

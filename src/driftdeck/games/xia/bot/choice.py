# compiled
"""The moves on offer at one decision, asked about by verb and thing."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from driftdeck.engine.bits import has
from driftdeck.engine.moves import MoveList
from driftdeck.engine.rules import NO_MOVE
from driftdeck.games.xia.model.moves import MoveBook, Verb
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.rules.ship.outfits import outfit_on


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Choice:
    def __init__(self, book: MoveBook, moves: MoveList) -> None:
        self.book = book
        self.moves = moves
        self.count = moves.count

    def verb(self, index: i64) -> i64:
        return self.book.verb(self.moves.at(index))

    def thing(self, index: i64) -> i64:
        return self.book.thing(self.moves.at(index))

    def move(self, verb: i64, thing: i64 = 0) -> i64:
        """`NO_MOVE` unless it is on offer."""
        move = self.book.move(verb, thing)
        return move if self.moves.holds(move) else i64(NO_MOVE)

    def any(self, verb: i64) -> i64:
        for index in range(self.count):
            if self.verb(index) == verb:
                return self.moves.at(index)
        return NO_MOVE

    def best_use(self, captain: Captain) -> i64:
        """The largest die, and on it a use space with a mod; or `NO_MOVE`."""
        best: i64 = NO_MOVE
        most: i64 = 0
        for index in range(self.count):
            if self.verb(index) == Verb.USE:
                spot = captain.hull().spot[self.thing(index)]
                worth = outfit_on(captain.hold, spot).outfit.die + 5 * i64(has(captain.hold.layout.covered, spot))
                if worth > most:
                    best, most = self.moves.at(index), worth
        return best

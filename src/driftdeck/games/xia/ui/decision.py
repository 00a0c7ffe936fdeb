"""One captain's decision, as the controls ask about it. It reads only the stand-in that `Seen` holds."""

from collections.abc import Iterable
from typing import cast

from driftdeck.engine.errors import BadInput
from driftdeck.engine.game import Seen, State, position_in, stand_in
from driftdeck.games.xia.model.moves import MoveBook
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.tasks import Do


def position_of(state: State) -> XiaPosition:
    return cast(XiaPosition, position_in(state))


class Decision:
    def __init__(self, seen: Seen, book: MoveBook) -> None:
        self.seen, self.seat, self.book = seen, seen.seat, book
        self.position = position_of(stand_in(seen))
        self.tileset, self.board = self.position.tileset, self.position.board
        self.captain = self.position.captains[self.seat]
        self.task = self.position.stack[-1]
        self.is_flying = self.task.kind in (Do.ACTIONS, Do.AUTOPILOT)
        self.legal = seen.legal()
        self._things: dict[int, list[int]] = {}
        for move in self.legal:
            self._things.setdefault(book.verb(move), []).append(book.thing(move))

    def things(self, verb: int) -> list[int]:
        """Those with which the verb is legal."""
        return self._things.get(verb, [])

    def allows(self, verb: int, thing: int = 0) -> bool:
        return thing in self.things(verb)

    def pick(self, verb: int, thing: int = 0) -> str:
        """The pick that makes one move."""
        return f"do:{self.book.notations[self.book.move(verb, thing)]}"

    def refusal(self, move: int) -> str:
        """Empty if the move is legal."""
        try:
            stand_in(self.seen).clone().apply(self.seat, move)
        except BadInput as error:
            return str(error)
        return ""

    def earnings(self, move: int) -> tuple[int, int]:
        """The credits and the fame that a legal move brings. It must roll nothing."""
        state = stand_in(self.seen).clone()
        state.apply(self.seat, move)
        after = position_of(state).captains[self.seat]
        return after.credits - self.captain.credits, after.fame - self.captain.fame

    def certain(self, moves: Iterable[int]) -> list[int]:
        """As far as the first move that rolls, reveals or raises another question, which is included."""
        state, made = stand_in(self.seen).clone(), []
        position = position_of(state)
        dice = position.dice.state
        for move in moves:
            if move not in state.legal(self.seat):
                break
            state.apply(self.seat, move)
            made.append(move)
            asked_again = state.to_act() == [self.seat] and position.stack[-1].kind == self.task.kind
            if position.dice.state != dice or not asked_again:
                break
        return made

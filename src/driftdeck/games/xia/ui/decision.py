"""One captain's decision, as the controls ask about it. It reads only samples of what `Seen` holds."""

from collections.abc import Iterable
from functools import cached_property
from typing import cast

from driftdeck.engine.errors import BadInput
from driftdeck.engine.game import Seen, State, position_in, rules_of, stand_in
from driftdeck.games.xia.game import XiaRules
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.tasks import Do
from driftdeck.games.xia.text.words import Words


def position_of(state: State) -> XiaPosition:
    return cast(XiaPosition, position_in(state))


class Decision:
    def __init__(self, seen: Seen, words: Words, state: State | None = None) -> None:
        """A `state`, if given, is a sample to read in place of the stand-in. Only such a one may be changed."""
        self.seen, self.seat, self.words, self.catalogue = seen, seen.seat, words, words.catalogue
        self._state = state or stand_in(seen)
        self.rules = cast(XiaRules, rules_of(self._state))
        self.book = self.rules.book
        self.position = position_of(self._state)
        self.tileset, self.board = self.position.tileset, self.position.board
        self.captain = self.position.captains[self.seat]
        self.task = self.position.stack[-1]
        self.is_flying = self.task.kind in (Do.ACTIONS, Do.AUTOPILOT)
        self.legal = self._state.legal(self.seat)
        self._things: dict[int, list[int]] = {}
        for move in self.legal:
            self._things.setdefault(self.book.verb(move), []).append(self.book.thing(move))

    @cached_property
    def moves(self) -> dict[str, int]:
        """The legal moves, by notation."""
        return {self.book.notations[move]: move for move in self.legal}

    def things(self, verb: int) -> list[int]:
        """Those with which the verb is legal."""
        return self._things.get(verb, [])

    def allows(self, verb: int, thing: int = 0) -> bool:
        return thing in self.things(verb)

    def pick(self, verb: int, thing: int = 0) -> str:
        """The pick that makes one move."""
        return f"do:{self.book.notations[self.book.move(verb, thing)]}"

    def after(self, notation: str, loan: int = 0) -> "Decision":
        """Raises `BadInput`. A `loan` shows what a move would do that cannot be afforded."""
        state = self._state.clone()
        position_of(state).captains[self.seat].credits += loan
        state.apply(self.seat, state.parse(self.seat, notation))
        return Decision(self.seen, self.words, state)

    def refusal(self, notation: str) -> str:
        """Empty if the move is legal."""
        try:
            if notation not in self.moves:
                self.after(notation)
        except BadInput as error:
            return str(error)
        return ""

    def earnings(self, move: int) -> tuple[int, int]:
        """The credits and the fame that a legal move brings. It must roll nothing."""
        state = self._state.clone()
        state.apply(self.seat, move)
        after = position_of(state).captains[self.seat]
        return after.credits - self.captain.credits, after.fame - self.captain.fame

    def certain(self, moves: Iterable[int]) -> list[int]:
        """As far as the first move that rolls, reveals or raises another question, which is included."""
        state, made = self._state.clone(), []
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

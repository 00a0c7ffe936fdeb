"""One captain's decision as the mats see it, and what each of their screens must answer."""

from functools import cached_property
from typing import cast

from driftdeck.engine.errors import BadInput
from driftdeck.engine.game import Seen, State, position_in
from driftdeck.engine.presentation.controls import Gesture, Panel
from driftdeck.engine.presenter import Names, Path
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.text.words import Words

OURS = "m:"
DO = "m:do:"  # and a move's notation
NOT_NOW = "That cannot be picked now."


class MatDecision:
    """It holds a sample of its own, which may be changed."""

    def __init__(self, seen: Seen, words: Words, state: State | None = None) -> None:
        self.seen, self.seat, self.words, self.catalogue = seen, seen.seat, words, words.catalogue
        self._state = state or seen.sample(0)
        self.position = cast(XiaPosition, position_in(self._state))
        self.captain, self.task = self.position.captains[self.seat], self.position.stack[-1]

    @cached_property
    def legal(self) -> dict[str, int]:
        return {self._state.notation(self.seat, move): move for move in self._state.legal(self.seat)}

    def after(self, notation: str, loan: int = 0) -> "MatDecision":
        """Raises `BadInput`. A `loan` shows what a move would do that cannot be afforded."""
        state = self._state.clone()
        cast(XiaPosition, position_in(state)).captains[self.seat].credits += loan
        state.apply(self.seat, state.parse(self.seat, notation))
        return MatDecision(self.seen, self.words, state)

    def refusal(self, notation: str) -> str:
        """Empty if the move is legal."""
        try:
            if notation not in self.legal:
                self.after(notation)
        except BadInput as error:
            return str(error)
        return ""

    def play(self, notation: str) -> Gesture:
        """Raises `BadInput` with the rule that refuses it."""
        if refusal := self.refusal(notation):
            raise BadInput(refusal)
        return Gesture((), (notation,))


class Screen:
    """What the mats show and take at one kind of decision."""

    def __init__(self, decision: MatDecision, selection: Path) -> None:
        self.decision, self.selection = decision, selection

    def panel(self, names: Names) -> Panel:
        raise NotImplementedError

    def gesture(self, pick: str) -> Gesture:
        raise BadInput(NOT_NOW)

    def paths(self) -> dict[Path, str]:
        """The notation of each move that is the mats' to offer."""
        return {}


def number_in(pick: str, prefix: str, limit: int) -> int | None:
    """The number below `limit` that follows the prefix, if that is what the pick is."""
    return next((number for number in range(limit) if pick == f"{prefix}{number}"), None)

# compiled
"""What every bot is, and the two that do not look ahead."""

from typing import Any, final

from mypy_extensions import i64

from driftdeck.engine.dice import Dice
from driftdeck.engine.errors import BadInput
from driftdeck.engine.moves import MoveList
from driftdeck.engine.rules import Position, Rules
from driftdeck.engine.state import Seen


class Bot:
    """Get one from `driftdeck.bot`."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice

    def choose(self, seen: object) -> int:
        """One of the legal moves, given `state.seen_by(seat)`."""
        if not isinstance(seen, Seen):
            raise TypeError("A bot chooses from state.seen_by(seat), never from the state itself.")
        state = seen._stand_in
        moves = state._legal(seen.seat)
        if moves.count == 0:
            raise BadInput(f"Seat {seen.seat} has nothing to decide.")
        return self._decide(state._rules, state._position, seen.seat, moves)

    def _decide(self, rules: Rules[Position], position: Position, seat: i64, moves: MoveList) -> i64:
        return moves.at(0) if moves.count == 1 else self._weigh(rules, position, seat, moves)

    def _weigh(self, rules: Rules[Position], position: Position, seat: i64, moves: MoveList) -> i64:
        """Picks among two or more moves, leaving the position and the list as they were."""
        raise NotImplementedError

    def _hurry(self, seconds: float) -> None:
        """Caps the time that a decision may take."""

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._dice,)


@final
class RandomBot(Bot):
    def _weigh(self, rules: Rules[Position], position: Position, seat: i64, moves: MoveList) -> i64:
        return moves.at(self._dice.below(moves.count))


@final
class GreedyBot(Bot):
    def _weigh(self, rules: Rules[Position], position: Position, seat: i64, moves: MoveList) -> i64:
        return rules.greedy(position, seat, moves, self._dice)

# compiled
"""What every bot is, and the two that do not look ahead."""

from typing import Any, final

from mypy_extensions import i64

from driftdeck.engine.dice import Dice
from driftdeck.engine.errors import BadInput
from driftdeck.engine.game import Seen, legal_moves, position_in, rules_of, stand_in
from driftdeck.engine.moves import MoveList
from driftdeck.engine.rules import Position, Rules


class Bot:
    """Get one from `driftdeck.bot`."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice

    def choose(self, seen: object) -> int:
        """One of the legal moves, given `state.seen_by(seat)`."""
        if not isinstance(seen, Seen):
            raise TypeError("A bot chooses from state.seen_by(seat), never from the state itself.")
        state = stand_in(seen)
        moves = legal_moves(state, seen.seat)
        if moves.count == 0:
            raise BadInput(f"Seat {seen.seat} has nothing to decide.")
        return decide(self, rules_of(state), position_in(state), seen.seat, moves)

    def _weigh(self, rules: Rules[Position], position: Position, seat: i64, moves: MoveList) -> i64:
        """Picks among two or more moves, leaving the position and the list as they were."""
        raise NotImplementedError

    def _hurry(self, seconds: float) -> None:
        """Caps the time that a decision may take."""

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._dice,)


def decide(bot: Bot, rules: Rules[Position], position: Position, seat: i64, moves: MoveList) -> i64:
    """For loops that hold the real position, and trust the bot to read only what its seat knows."""
    return moves.at(0) if moves.count == 1 else bot._weigh(rules, position, seat, moves)


def reseed(bot: Bot, dice: Dice) -> None:
    bot._dice = dice


def hurry(bot: Bot, seconds: float) -> None:
    bot._hurry(seconds)


@final
class RandomBot(Bot):
    def _weigh(self, rules: Rules[Position], position: Position, seat: i64, moves: MoveList) -> i64:
        return moves.at(self._dice.below(moves.count))


@final
class GreedyBot(Bot):
    def _weigh(self, rules: Rules[Position], position: Position, seat: i64, moves: MoveList) -> i64:
        return rules.greedy(position, seat, moves, self._dice)

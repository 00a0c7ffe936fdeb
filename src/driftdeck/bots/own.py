# compiled
"""Seats a user's own bot. It is given only `Seen`, and whatever it does wrong is reported by its name."""

import operator
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import Any, Final, final

from mypy_extensions import i64
from pebble import concurrent

from driftdeck.bots.makers import Maker, plays
from driftdeck.bots.simple import Bot
from driftdeck.engine.dice import seeded_dice
from driftdeck.engine.errors import BadInput, BotFailed, quote
from driftdeck.engine.game import Game, Seen, State
from driftdeck.engine.moves import MoveList
from driftdeck.engine.rules import Position, Rules

MOST_SECONDS: Final = 10.0

# A thread cannot be stopped, so a bot that has overrun is not asked again until it has answered.
_overdue: Final[dict[str, Future[Any]]] = {}


@final
class OwnBot(Bot):
    """`game` is needed only in the loops that hold a real position."""

    def __init__(self, spec: str, maker: Maker, seed: int) -> None:
        super().__init__(seeded_dice(seed))
        self.spec = spec
        self.game: Game | None = None
        self.seconds = MOST_SECONDS
        self._maker = maker
        self._seed = seed
        self._seeded_by = self._dice
        self._player: Any = None

    def check_plays(self, game: Game) -> None:
        if not plays(self._maker, game.name):
            raise BadInput(f"The bot {quote(self.spec)} does not play {game.name}.")

    def choose(self, seen: object) -> int:
        if isinstance(seen, Seen) and len(seen.legal()) > 1:
            return self._ask(seen)
        return super().choose(seen)

    def _weigh(self, rules: Rules[Position], position: Position, seat: i64, moves: MoveList) -> i64:
        assert self.game is not None
        return self._ask(State(self.game, rules, position).seen_by(seat))

    def _ask(self, seen: Seen) -> int:
        self.check_plays(seen.game)
        legal = seen.legal()
        if self._seeded_by is not self._dice:  # a run has begun another game
            self._seeded_by, self._seed, self._player = self._dice, int(self._dice.word()), None
        if self._player is None:
            self._player = self._in_time(lambda: self._maker(self._seed))
        move = self._in_time(lambda: self._player.choose(seen))
        if not hasattr(move, "__index__") or move not in legal:
            raise BotFailed(self.spec, f"chose an illegal move, {quote(move)}")
        return operator.index(move)

    def _in_time(self, work: Callable[[], Any]) -> Any:
        late = _overdue.get(self.spec)
        if late is None or late.done():
            answer: Any = concurrent.thread(work)()
            if wait([answer], self.seconds).done:
                if (error := answer.exception()) is not None:
                    raise BotFailed(self.spec, f"raised {type(error).__name__}: {error}") from error
                return answer.result()
            _overdue[self.spec] = answer
        raise BotFailed(self.spec, f"took over {self.seconds:g} seconds for a move")

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy makes its player anew, from the same seed."""
        kept = {"game": self.game, "_dice": self._dice, "_seeded_by": self._seeded_by}
        return OwnBot, (self.spec, self._maker, self._seed), kept

"""Sends a worker what a seat knows, without the worker building its game again or checking what the server wrote."""

import pickle
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from driftdeck.engine.dice import Dice
from driftdeck.engine.game import Game, Seen, State, position_in, stand_in
from driftdeck.engine.parts import parts_of

MOST_GAMES = 32  # that a worker keeps built


@dataclass(frozen=True)
class Parcel:
    """It arrives as a `Seen`. `game` is its game, pickled, which a table need do only once."""

    game: bytes
    seen: Seen

    def __reduce__(self) -> tuple[Any, ...]:
        position = position_in(stand_in(self.seen))
        saved = parts_of(self.seen.game).rules.save(position)
        return _unwrap, (self.game, saved, position.dice.state, position.to_act, self.seen.seat)


def _unwrap(game: bytes, saved: dict[str, Any], dice: int, to_act: int, seat: int) -> Seen:
    parts = parts_of(_built(game))
    position = parts.rules.restore(saved, Dice(dice))
    position.to_act = to_act
    return Seen(State(parts.game, parts.rules, position), seat)


@lru_cache(MOST_GAMES)
def _built(game: bytes) -> Game:
    built: Game = pickle.loads(game)
    return built

"""Gets a bot's move, from a worker if it may take any time, and a legal move whatever the bot does."""

import logging
from dataclasses import dataclass

from driftdeck.bots import bot
from driftdeck.bots.makers import is_import
from driftdeck.bots.simple import hurry
from driftdeck.engine.errors import BotFailed
from driftdeck.engine.game import Game, Seen
from driftdeck.games import BUNDLED
from driftdeck.system.workers import WorkerPool
from driftdeck.tables.bots.sending import Parcel

GRACE_SECONDS = 5.0  # beyond a bot's budget, on a busy machine
STAND_IN = "greedy"
INSTANT = ("greedy", "random")  # in a bundled game these choose in less time than it takes to ask a worker

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Thought:
    move: int
    failure: str = ""  # what the bot did wrong, if another chose for it


def needs_worker(spec: str | None, game: Game) -> bool:
    return spec is not None and not (spec in INSTANT and game.name in BUNDLED)


def think(spec: str, seed: int, seen: Seen, seconds: float) -> int:
    player = bot(spec, seed)
    hurry(player, seconds)
    return player.choose(seen)


async def choose(workers: WorkerPool, spec: str, seed: int, parcel: Parcel, seconds: float) -> Thought:
    """If the bot fails, the greedy policy stands in for it, and if that fails too the first legal move is made."""
    legal, failure = parcel.seen.legal(), ""
    if len(legal) == 1:
        return Thought(legal[0])
    if is_import(spec):
        spec, failure = STAND_IN, "came in a record and is never imported"
    for each in (spec, STAND_IN):
        try:
            if needs_worker(each, parcel.seen.game):
                move = await workers.run(seconds + GRACE_SECONDS, think, each, seed, parcel, seconds)
            else:
                move = think(each, seed, parcel.seen, seconds)
        except BotFailed as error:
            log.warning("%r", str(error))
            failure = "failed" if error.cause.startswith("raised") else error.cause.partition(",")[0]  # no secrets
            continue
        except Exception as error:
            log.warning("The bot %r failed: %r.", each, error)
            failure = failure or ("ran out of time" if isinstance(error, TimeoutError) else "failed")
            continue
        if move in legal:
            return Thought(move, failure)
        log.warning("The bot %r chose an illegal move.", each)
        failure = failure or "chose an illegal move"
    return Thought(legal[0], failure)

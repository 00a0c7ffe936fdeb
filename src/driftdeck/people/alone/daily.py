"""A deal a day for each game, the same on every server. A profile's first try at it is the one that counts."""

import hashlib
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache

from sqlalchemy import insert, select

from driftdeck.bots import bot
from driftdeck.engine.game import Game
from driftdeck.engine.history.match import Match
from driftdeck.games import find_box, load
from driftdeck.tables.live.seating import HUMAN, name_seats
from driftdeck.tables.store.schema import dailies, results, tables
from driftdeck.tables.store.storage import Store

RIVAL = "search"
YARDSTICK = "greedy"


@dataclass(frozen=True)
class Try:
    """`won` is None until the game ends, and `score` also after resigning. `table` is None once that is deleted."""

    table: str | None
    won: bool | None
    score: int | None


def today() -> date:
    return datetime.now(UTC).date()


def deal_of(day: date, name: str) -> int:
    text = f"{day.isoformat()} {name} {find_box(name).rules_version}"
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:8])


def daily_match(day: date, name: str, player: str = "") -> Match:
    """The game as Play now sets it up, with the player first."""
    game = _game(name)
    return Match(game, name_seats([HUMAN] + [RIVAL] * (game.players - 1), [player]), deal_of(day, name))


@lru_cache(64)
def yardstick(day: date, name: str) -> Try:
    """How the first seat does when a Normal bot has every seat."""
    state, player = _game(name).new(deal_of(day, name)), bot(YARDSTICK, 0)
    while (result := state.result()) is None:
        seat = state.to_act()[0]
        state.apply(seat, player.choose(state.seen_by(seat)))
    return Try(None, 0 in result.winners, result.scores[0])


def count_try(store: Store, profile: str, day: date, name: str, table: str) -> str:
    """Gives the table of the try that counts, which is this one unless another came first."""
    key = {"holder": profile, "day": day.isoformat(), "game": name}
    with store.changing(profile) as connection:
        if first := connection.scalar(select(dailies.c.table_id).filter_by(**key)):
            return str(first)
        connection.execute(insert(dailies).values(table_id=table, **key))
    return table


def tries_of(store: Store, profile: str) -> dict[tuple[date, str], Try]:
    query = (
        select(dailies.c.day, dailies.c.game, tables.c.id, results.c.won, results.c.score)
        .outerjoin(tables, tables.c.id == dailies.c.table_id)
        .outerjoin(results, results.c.table_id == dailies.c.table_id)
        .where(dailies.c.holder == profile)
    )
    with store.reading() as connection:
        return {(date.fromisoformat(day), game): Try(*rest) for day, game, *rest in connection.execute(query)}


def streak_of(tries: dict[tuple[date, str], Try], day: date) -> int:
    """Days in a row on which a deal was played to its end. It stands until a whole day has been missed."""
    days = {each for (each, _), attempt in tries.items() if attempt.score is not None}
    last = day if day in days else day - timedelta(1)
    return next(count for count in range(len(days) + 1) if last - timedelta(count) not in days)


def _game(name: str) -> Game:
    return load(name, pack=find_box(name).play_now_pack or None)

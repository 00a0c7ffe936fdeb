"""What each person has played and won. A result is stored with the change that settles it, and outlives its table."""

import time
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, case, func, insert, select

from driftdeck.tables.store.room import Progress, Room
from driftdeck.tables.store.schema import deals, results, tables

# Beside these, a level is the name of the bot that every rival was.
SOLO, MIXED, FRIENDS, ONE_SCREEN = "solo", "mixed", "friends", "one-screen"
CHALLENGE = "challenge:"  # and its name. The score is then its stars


@dataclass(frozen=True)
class WinCount:
    game: str
    level: str
    played: int
    won: int
    best: int | None  # None if every game was resigned


def level_at(room: Room) -> str:
    if room.challenge:
        return CHALLENGE + room.challenge.name
    if room.several_people:
        return FRIENDS if room.online else ONE_SCREEN
    bots = {seat.bot.partition(":")[0].strip() for seat in room.seats if seat.bot}
    return MIXED if len(bots) > 1 else next(iter(bots), SOLO)


def keep_results(connection: Connection, table_id: str, progress: Progress) -> None:
    """Adds those that the table has settled and that are not yet kept. Call it while holding the table's row."""
    if progress.result is None and all(each.after < progress.move_count for each in progress.resignations):
        return
    table = connection.execute(select(tables.c.room, deals.c.game).join(deals).where(tables.c.id == table_id)).one()
    room = Room(**table.room)
    kept = set(connection.scalars(select(results.c.seat).where(results.c.table_id == table_id)))
    shared = {"table_id": table_id, "game": table.game, "level": level_at(room), "online": room.online}
    if rows := [row | shared for row in _settled(room, progress) if row["seat"] not in kept]:
        connection.execute(insert(results).values(ended_at=time.time()), rows)


def count_wins(connection: Connection, holder: str, one_screen_too: bool) -> list[WinCount]:
    own = results.c.holder == holder
    wanted = own | ~results.c.online if one_screen_too else own
    figures = func.count(), func.count(case((results.c.won, 1))), func.max(results.c.score)
    query = select(results.c.game, results.c.level, *figures).group_by(results.c.game, results.c.level)
    return [WinCount(*row) for row in connection.execute(query.where(wanted))]


def _settled(room: Room, progress: Progress) -> list[dict[str, Any]]:
    """Resigning loses at once, whatever a bot then makes of the seat. A win that every seat shares is a draw."""
    result, resigned = progress.result, {each.seat for each in progress.resignations}
    if room.challenge and room.challenge.name and progress.stars:
        return [{"seat": 0, "holder": room.host, "won": progress.stars[0], "score": sum(progress.stars)}]
    if room.practice:
        return []
    if level_at(room) == ONE_SCREEN:  # no seat is the host's own, so the game counts only as played
        return [{"seat": 0, "holder": room.host, "won": False, "score": None}] if result else []
    rows = []
    for number, (seat, chair) in enumerate(zip(room.seats, room.chairs, strict=True)):
        row = {"seat": number, "holder": chair.holder if room.online else room.host}
        if seat.bot or not row["holder"]:
            continue
        if number in resigned:
            rows.append(row | {"won": False, "score": None})
        elif result:
            drawn = len(result.winners) == len(room.seats) > 1
            rows.append(row | {"won": number in result.winners and not drawn, "score": result.scores[number]})
    return rows

"""Keeps tables in the database. Each method is one transaction."""

import json
import logging
import re
import secrets
import sqlite3
import threading
import time
from collections.abc import Collection, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import asdict, dataclass
from typing import Any

from sqlalchemy import Connection, Engine, Row, bindparam, delete, false, func, insert, or_, select, update
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from driftdeck.engine.history.record import FORMAT, Record, check_record
from driftdeck.tables.refusals import NoSuchTable, Outdated, StorageFailed
from driftdeck.tables.store.database import cause_of
from driftdeck.tables.store.plain_moves import add_move
from driftdeck.tables.store.results import WinCount, count_wins, keep_results
from driftdeck.tables.store.room import DAY, Note, Progress, Room, StoredMove
from driftdeck.tables.store.schema import deals, group_tables, groups, members, moves, notes, tables
from driftdeck.tables.store.uptime import Uptime

CHANNEL = "driftdeck"
MOST_NOTES = 200
TABLE_ID = re.compile(r"[\w-]{1,32}", re.ASCII)
DEAL_COLUMNS = {"game", "rules_version", "options", "pack", "seed"}
ADVANCE = update(tables).where(tables.c.id == bindparam("table"), tables.c.revision == bindparam("known"))
ADD_MOVE = insert(moves)

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Change:
    """`move` is the last of `progress.move_count`. With `undo`, the moves past that count go."""

    progress: Progress
    due: bool
    room: Room | None = None
    move: StoredMove | None = None
    undo: bool = False
    note: Note | None = None


@dataclass(frozen=True)
class News:
    """A table as it stands, with the moves and the notes, by revision, that came after some earlier revision."""

    revision: int
    room: Room
    progress: Progress
    moves: list[StoredMove]
    notes: dict[int, Note]


@dataclass(frozen=True)
class Stored:
    id: str
    record: Record
    news: News


@dataclass(frozen=True)
class Summary:
    id: str
    game: str
    room: Room
    progress: Progress
    updated_at: float

    def awaited(self) -> list[int]:
        """The seats of the people whom an online table is waiting for."""
        resigned = {each.seat for each in self.progress.resignations}
        chairs = {seat: self.room.chairs[seat] for seat in self.progress.to_act if seat not in resigned}
        return [seat for seat, chair in chairs.items() if self.room.started and chair.holder and not chair.stand_in]

    def waiting_since(self) -> float:
        return min((self.progress.asked.get(seat, self.updated_at) for seat in self.awaited()), default=self.updated_at)


class Store:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.uptime = Uptime()
        self.shared = engine.dialect.name == "postgresql"  # other processes are expected, and are told of changes
        snapshot: dict[str, Any] = {"isolation_level": "REPEATABLE READ"} if self.shared else {"reading": True}
        self._reader = engine.execution_options(**snapshot)
        # SQLite's own writers wait their turn by sleeping, which is far slower.
        self._turn: AbstractContextManager[object] = nullcontext() if self.shared else threading.Lock()

    def create(self, record: Record, room: Room, to_act: list[int], uploaded: bool = False) -> str:
        table_id = secrets.token_urlsafe(16)
        room = room.but(practice=True) if uploaded else room  # whoever has a record knows its deal
        progress = Progress(
            questions=[0] * len(room.seats),
            to_act=to_act,
            move_count=len(record.moves),
            resignations=record.resignations,
            result=record.result,
            uploaded=uploaded,
            asked=dict.fromkeys(to_act, time.time()) if room.online and room.started else {},
        )
        row = {"id": table_id, "revision": 0, "online": room.online, **_columns(Change(progress, False, room))}
        played = [
            {"table_id": table_id, "number": number, "revision": 0, **asdict(StoredMove(*move))}
            for number, move in enumerate(record.moves, start=1)
        ]
        with self._writing() as connection:
            connection.execute(insert(tables), row)
            connection.execute(insert(deals), {"table_id": table_id, **record.model_dump(include=DEAL_COLUMNS)})
            list_members(connection, table_id, room)
            if room.group and connection.scalar(select(groups.c.id).where(groups.c.id == room.group)):
                connection.execute(insert(group_tables).values(table_id=table_id, group_id=room.group))
            if played:
                connection.execute(ADD_MOVE, played)
            keep_results(connection, table_id, progress)
        return table_id

    def write(self, table_id: str, known: int, change: Change) -> None:
        """Makes revision `known + 1`. The row's lock puts racing writers in order, and the loser is `Outdated`."""
        if change.move and not (self.shared or change.progress.result or change.progress.resignations):
            try:
                with self._turn:
                    add_move(self.engine, table_id, known, change.move, change.progress, change.due)
            except (sqlite3.Error, SQLAlchemyError) as error:
                raise self._failure(error, reached=True) from None
            return
        key, count = {"table_id": table_id, "revision": known + 1}, change.progress.move_count
        with self._writing() as connection:
            values = {"table": table_id, "known": known, "revision": known + 1, **_columns(change)}
            if connection.execute(ADVANCE, values).rowcount != 1:
                raise Outdated
            if change.undo:
                connection.execute(delete(moves).where(moves.c.table_id == table_id, moves.c.number > count))
            if change.move:
                connection.execute(ADD_MOVE, {**key, "number": count, **vars(change.move)})
            if change.room:
                list_members(connection, table_id, change.room)
            if change.note:
                connection.execute(insert(notes), {**key, **vars(change.note)})
                own = notes.c.table_id == table_id
                latest = select(notes.c.revision).where(own).order_by(notes.c.revision.desc()).limit(MOST_NOTES)
                connection.execute(delete(notes).where(own, notes.c.revision.not_in(latest)))
            keep_results(connection, table_id, change.progress)
            self._notify(connection, {"table": table_id, "revision": known + 1})

    def delete(self, table_id: str) -> None:
        with self._writing() as connection:
            connection.execute(delete(tables).where(tables.c.id == table_id))
            self._notify(connection, {"table": table_id, "revision": None})

    def publish(self, messages: Iterable[dict[str, Any]]) -> None:
        """Tells every process that shares the database."""
        with self._writing() as connection:
            for message in messages:
                self._notify(connection, message)

    def load(self, table_id: str) -> Stored:
        if not TABLE_ID.fullmatch(table_id):
            raise NoSuchTable
        with self._transaction(self._reader) as connection:
            news = _news(connection, table_id, -1)
            deal = connection.execute(select(deals).where(deals.c.table_id == table_id)).mappings().one()
        assert news is not None
        fields = {"format": FORMAT, "seats": news.room.seats, **{name: deal[name] for name in DEAL_COLUMNS}}
        fields |= {"resignations": news.progress.resignations, "result": news.progress.result}
        record = check_record({**fields, "moves": [(move.seat, move.notation) for move in news.moves]})
        return Stored(table_id, record, news)

    def find(self, record: Record, holder: str) -> str | None:
        """The holder's table that has this very record, and shows all of it: one that is over, or was uploaded."""
        same_deal = members.c.holder == holder, deals.c.seed == record.seed, deals.c.game == record.game
        with self._transaction(self._reader) as connection:
            rows = connection.execute(
                select(tables.c.id, tables.c.progress)
                .join(deals)
                .join(members, members.c.table_id == tables.c.id)
                .where(*same_deal)
            ).all()
        for row in rows:
            progress = Progress(**row.progress)
            if progress.move_count == len(record.moves) and (progress.uploaded or progress.result):
                with suppress(NoSuchTable):
                    if self.load(row.id).record == record:
                        return str(row.id)
        return None

    def news(self, table_id: str, known: int) -> News | None:
        with self._transaction(self._reader) as connection:
            return _news(connection, table_id, known)

    def revisions(self, table_ids: Collection[str]) -> dict[str, int]:
        with self._transaction(self._reader) as connection:
            rows = connection.execute(select(tables.c.id, tables.c.revision).where(tables.c.id.in_(table_ids)))
            return {row.id: row.revision for row in rows}

    def overdue(self, seconds: float) -> list[str]:
        """The tables at which a move of the server's has been due for that long."""
        query = select(tables.c.id).where(tables.c.due, tables.c.updated_at <= time.time() - seconds)
        with self._transaction(self._reader) as connection:
            return list(connection.scalars(query))

    def deadlines(self, most: int) -> dict[str, float]:
        """By table, the earliest uptimes at which clocks run out."""
        query = select(tables.c.id, tables.c.deadline).where(tables.c.deadline.is_not(None))
        with self._transaction(self._reader) as connection:
            return {row.id: row.deadline for row in connection.execute(query.order_by(tables.c.deadline).limit(most))}

    def beat(self) -> None:
        with self._writing() as connection:
            self.uptime.beat(connection)

    def expire(self, keep_days: int | None) -> None:
        """Deletes the finished tables that have lain untouched for their own `keep_days`, or for these."""
        days = (self.uptime.wall() - tables.c.updated_at) / DAY
        too_old = or_(days >= tables.c.keep_days, days >= keep_days if keep_days else false())
        with self._writing() as connection:
            connection.execute(delete(tables).where(tables.c.finished, too_old))

    def summaries(
        self,
        holder: str = "",
        one_screen_too: bool = True,
        finished: bool | None = None,
        skip: int = 0,
        most: int | None = None,
    ) -> list[Summary]:
        """The holder's tables, the latest played first. With `finished` as None, whether they are or not."""
        wanted: Any = tables.c.id.in_(select(members.c.table_id).where(members.c.holder == holder))
        query = select(tables, deals.c.game).join(deals).where(wanted | ~tables.c.online if one_screen_too else wanted)
        if finished is not None:
            query = query.where(tables.c.finished == finished)
        with self._transaction(self._reader) as connection:
            rows = connection.execute(query.order_by(tables.c.updated_at.desc()).offset(skip).limit(most)).all()
        return [summary_of(row) for row in rows]

    def win_counts(self, holder: str, one_screen_too: bool) -> list[WinCount]:
        with self._transaction(self._reader) as connection:
            return count_wins(connection, holder, one_screen_too)

    def reading(self) -> AbstractContextManager[Connection]:
        return self._transaction(self._reader)

    @contextmanager
    def changing(self, *owners: str) -> Iterator[Connection]:
        """A transaction during which no other changes what these profiles or groups keep."""
        with self._writing() as connection:
            for owner in sorted(owners) if self.shared else ():
                connection.execute(select(func.pg_advisory_xact_lock(func.hashtextextended(owner, 0))))
            yield connection

    def close(self) -> None:
        self.engine.dispose()

    def _notify(self, connection: Connection, message: dict[str, Any]) -> None:
        if self.shared:
            connection.execute(select(func.pg_notify(CHANNEL, json.dumps(message))))

    @contextmanager
    def _writing(self) -> Iterator[Connection]:
        with self._turn, self._transaction(self.engine) as connection:
            yield connection

    @contextmanager
    def _transaction(self, engine: Engine) -> Iterator[Connection]:
        connected = False
        try:
            with engine.begin() as connection:
                connected = True
                yield connection
        except SQLAlchemyError as error:
            lost = isinstance(error, DBAPIError) and error.connection_invalidated
            raise self._failure(error, reached=connected and not lost) from None

    def _failure(self, error: Exception, reached: bool) -> StorageFailed:
        log.error("The database failed: %s.", cause_of(error))
        if self.shared and not reached:
            return StorageFailed("The database cannot be reached. The game is safe: try again soon.")
        return StorageFailed(f"The database refused ({cause_of(error)}), so nothing was changed.")


def summary_of(row: Row[Any]) -> Summary:
    return Summary(row.id, row.game, Room(**row.room), Progress(**row.progress), row.updated_at)


def _columns(change: Change) -> dict[str, Any]:
    room = change.room and {"room": change.room.model_dump(mode="json"), "keep_days": change.room.keep_days or None}
    progress = {"progress": change.progress.model_dump(mode="json"), "finished": change.progress.result is not None}
    return {
        **progress,
        "due": change.due,
        "deadline": change.progress.deadline,
        "updated_at": time.time(),
        **(room or {}),
    }


def list_members(connection: Connection, table_id: str, room: Room) -> None:
    connection.execute(delete(members).where(members.c.table_id == table_id))
    connection.execute(insert(members), [{"table_id": table_id, "holder": holder} for holder in room.members])


def _news(connection: Connection, table_id: str, known: int) -> News | None:
    row = connection.execute(select(tables).where(tables.c.id == table_id)).first()
    if row is None:
        raise NoSuchTable
    if row.revision <= known:
        return None
    played = select(moves).where(moves.c.table_id == table_id, moves.c.revision > known)
    said = select(notes).where(notes.c.table_id == table_id, notes.c.revision > known).order_by(notes.c.revision)
    in_order = sorted(connection.execute(played), key=lambda move: move.number)
    return News(
        row.revision,
        Room(**row.room),
        Progress(**row.progress),
        [StoredMove(move.seat, move.notation, move.decision, move.chained) for move in in_order],
        {note.revision: Note(note.text, note.name, note.seat) for note in connection.execute(said)},
    )

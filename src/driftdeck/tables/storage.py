"""Keeps tables in the database. Each method is one transaction."""

import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Engine, delete, insert, select, update
from sqlalchemy.exc import SQLAlchemyError

from driftdeck.engine.errors import BadInput
from driftdeck.engine.record import FORMAT, Outcome, Record, Resignation, Seat, check_record
from driftdeck.tables.database import cause_of
from driftdeck.tables.schema import moves, tables

RECORD_COLUMNS = ("game", "rules_version", "options", "pack", "seats", "seed", "resignations", "result")


class NoSuchTable(BadInput):
    def __init__(self) -> None:
        super().__init__("There is no such table. It may have been deleted.")


class StorageFailed(Exception):
    """The database refused, and nothing was changed."""


class Outdated(Exception):
    """Another process changed the table first, and nothing was changed."""


@dataclass(frozen=True)
class Stored:
    id: str
    record: Record
    pace: str
    uploaded: bool
    revision: int
    undos: int


@dataclass(frozen=True)
class Summary:
    id: str
    game: str
    seats: list[Seat]
    result: Outcome | None
    move_count: int
    updated_at: float


class Store:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def create(self, record: Record, pace: str, uploaded: bool = False) -> str:
        table_id = secrets.token_urlsafe(16)
        row = record.model_dump(mode="json", include=set(RECORD_COLUMNS))
        row |= {"id": table_id, "pace": pace, "uploaded": uploaded, "revision": 0, "undos": 0}
        played = [
            {"table_id": table_id, "number": number, "seat": seat, "notation": notation}
            for number, (seat, notation) in enumerate(record.moves, start=1)
        ]
        with self._transaction() as connection:
            connection.execute(insert(tables).values(**row, move_count=len(played), updated_at=time.time()))
            if played:
                connection.execute(insert(moves), played)
        return table_id

    def load(self, table_id: str) -> Stored:
        with self._transaction() as connection:
            row = connection.execute(select(tables).where(tables.c.id == table_id)).mappings().first()
            if row is None:
                raise NoSuchTable
            query = select(moves.c.seat, moves.c.notation).where(moves.c.table_id == table_id).order_by(moves.c.number)
            played = [tuple(move) for move in connection.execute(query)]
        record = check_record({"format": FORMAT, "moves": played, **{name: row[name] for name in RECORD_COLUMNS}})
        return Stored(table_id, record, row["pace"], row["uploaded"], row["revision"], row["undos"])

    def summaries(self) -> list[Summary]:
        """The latest played first."""
        columns = tables.c["id", "game", "seats", "result", "move_count", "updated_at"]
        with self._transaction() as connection:
            rows = connection.execute(select(*columns).order_by(tables.c.updated_at.desc())).all()
        return [
            Summary(table_id, game, [Seat(**seat) for seat in seats], result and Outcome(**result), count, updated_at)
            for table_id, game, seats, result, count, updated_at in rows
        ]

    def add_move(self, table_id: str, revision: int, number: int, move: tuple[int, str], end: Outcome | None) -> None:
        with self._transaction() as connection:
            _advance(connection, table_id, revision, move_count=number, result=end and end.model_dump())
            connection.execute(insert(moves).values(table_id=table_id, number=number, seat=move[0], notation=move[1]))

    def remove_move(self, table_id: str, revision: int, number: int) -> None:
        with self._transaction() as connection:
            _advance(connection, table_id, revision, move_count=number - 1, undos=tables.c.undos + 1)
            connection.execute(delete(moves).where(moves.c.table_id == table_id, moves.c.number == number))

    def set_resignations(self, table_id: str, revision: int, every: list[Resignation], end: Outcome | None) -> None:
        with self._transaction() as connection:
            resignations = [each.model_dump() for each in every]
            _advance(connection, table_id, revision, resignations=resignations, result=end and end.model_dump())

    def set_pace(self, table_id: str, pace: str) -> None:
        with self._transaction() as connection:
            connection.execute(update(tables).where(tables.c.id == table_id).values(pace=pace))

    def delete(self, table_id: str) -> None:
        with self._transaction() as connection:
            connection.execute(delete(moves).where(moves.c.table_id == table_id))
            connection.execute(delete(tables).where(tables.c.id == table_id))

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                yield connection
        except SQLAlchemyError as error:
            raise StorageFailed(f"The database refused ({cause_of(error)}), so nothing was changed.") from None


def _advance(connection: Connection, table_id: str, revision: int, **changes: Any) -> None:
    current = update(tables).where(tables.c.id == table_id, tables.c.revision == revision)
    changed = current.values(revision=revision + 1, uploaded=False, updated_at=time.time(), **changes)
    if connection.execute(changed).rowcount != 1:
        raise Outdated

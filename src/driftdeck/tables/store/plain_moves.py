"""Stores an ordinary move in SQLite, through the driver. SQLAlchemy would take twice as long as the database does."""

import time
from contextlib import closing
from typing import Any

from sqlalchemy import Engine

from driftdeck.tables.refusals import Outdated
from driftdeck.tables.store.room import Progress, StoredMove

ADVANCE = (
    "UPDATE tables SET revision = revision + 1, progress = ?, due = ?, deadline = ?, updated_at = ? "
    "WHERE id = ? AND revision = ?"
)
ADD = "INSERT INTO moves (table_id, number, revision, seat, notation, decision, chained) VALUES (?, ?, ?, ?, ?, ?, ?)"


def add_move(engine: Engine, table_id: str, known: int, move: StoredMove, progress: Progress, due: bool) -> None:
    """As `Store.write`, for a move that settles no result. Raises the driver's own errors."""
    row = (progress.model_dump_json(), due, progress.deadline, time.time(), table_id, known)
    played = (table_id, progress.move_count, known + 1, move.seat, move.notation, move.decision, move.chained)
    with closing(engine.raw_connection()) as pooled:
        connection: Any = pooled.driver_connection
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            if connection.execute(ADVANCE, row).rowcount != 1:
                raise Outdated
            connection.execute(ADD, played)

"""The database as it is today. A change here needs a script in `migrations`; a test compares the two."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Float,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
)

metadata = MetaData()


def _table_id() -> Column[str]:
    return Column("table_id", String(32), ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


tables = Table(
    "tables",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("revision", Integer, nullable=False),  # rises with every change, so that a stale writer is refused
    Column("room", JSON, nullable=False),
    Column("progress", JSON, nullable=False),
    Column("online", Boolean, nullable=False),
    Column("due", Boolean, nullable=False, index=True),  # a person waits for a move that the server makes
    Column("finished", Boolean, nullable=False, index=True),
    Column("updated_at", Float, nullable=False),  # Unix time
)

# The fields of a record that never change, kept apart so that a move does not rewrite the pack.
deals = Table(
    "deals",
    metadata,
    _table_id(),
    Column("game", Text, nullable=False),
    Column("rules_version", Integer, nullable=False),
    Column("options", JSON, nullable=False),
    Column("pack", JSON, nullable=False),
    Column("seed", Text, nullable=False),
)

moves = Table(
    "moves",
    metadata,
    _table_id(),
    Column("number", Integer, primary_key=True),  # from 1
    Column("revision", Integer, nullable=False),
    Column("seat", Integer, nullable=False),
    Column("notation", Text, nullable=False),
    Column("decision", Text, nullable=False),
    Column("chained", Boolean, nullable=False),
    Index("ix_moves_revision", "table_id", "revision"),
)

notes = Table(
    "notes",
    metadata,
    _table_id(),
    Column("revision", Integer, primary_key=True),
    Column("text", Text, nullable=False),
    Column("name", Text),
    Column("seat", Integer),
)

# The holders in each room, to find someone's tables by.
members = Table("members", metadata, _table_id(), Column("holder", String(64), primary_key=True, index=True))

# One row for each person's game. It has no foreign key, because it is kept when its table is deleted.
results = Table(
    "results",
    metadata,
    Column("table_id", String(32), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("holder", String(64), nullable=False, index=True),
    Column("online", Boolean, nullable=False),
    Column("game", Text, nullable=False),
    Column("level", Text, nullable=False),
    Column("won", Boolean, nullable=False),
    Column("score", BigInteger),  # None after resigning
    Column("ended_at", Float, nullable=False),  # Unix time
)

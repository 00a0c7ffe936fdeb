"""The database as it is today. A change here needs a script in `migrations`; a test compares the two."""

from sqlalchemy import JSON, Boolean, Column, Float, ForeignKey, Integer, MetaData, String, Table, Text

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("id", String(32), primary_key=True),
    # These are the fields of a record.
    Column("game", Text, nullable=False),
    Column("rules_version", Integer, nullable=False),
    Column("options", JSON, nullable=False),
    Column("pack", JSON, nullable=False),
    Column("seats", JSON, nullable=False),
    Column("seed", Text, nullable=False),
    Column("resignations", JSON, nullable=False),
    Column("result", JSON(none_as_null=True)),
    Column("pace", String(16), nullable=False),
    Column("uploaded", Boolean, nullable=False),  # opened from a record, and not played on since
    Column("revision", Integer, nullable=False),  # rises with every change of play, so that a stale writer is refused
    Column("undos", Integer, nullable=False),
    Column("move_count", Integer, nullable=False),
    Column("updated_at", Float, nullable=False, index=True),  # Unix time
)

moves = Table(
    "moves",
    metadata,
    Column("table_id", String(32), ForeignKey("tables.id"), primary_key=True),
    Column("number", Integer, primary_key=True),  # from 1
    Column("seat", Integer, nullable=False),
    Column("notation", Text, nullable=False),
)

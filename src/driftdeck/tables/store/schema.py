"""The database as it is today. A change here needs a script in `migrations`; a test compares the two."""

import sqlalchemy as sa

metadata = sa.MetaData()


def _table_id() -> sa.Column[str]:
    return sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("revision", sa.Integer, nullable=False),  # rises with every change, so that a stale writer is refused
    sa.Column("room", sa.JSON, nullable=False),
    sa.Column("progress", sa.JSON, nullable=False),
    sa.Column("online", sa.Boolean, nullable=False),
    sa.Column("due", sa.Boolean, nullable=False, index=True),  # a person waits for a move that the server makes
    sa.Column("finished", sa.Boolean, nullable=False, index=True),
    sa.Column("updated_at", sa.Float, nullable=False),  # Unix time
)

# The fields of a record that never change, kept apart so that a move does not rewrite the pack.
deals = sa.Table(
    "deals",
    metadata,
    _table_id(),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("rules_version", sa.Integer, nullable=False),
    sa.Column("options", sa.JSON, nullable=False),
    sa.Column("pack", sa.JSON, nullable=False),
    sa.Column("seed", sa.Text, nullable=False),
)

moves = sa.Table(
    "moves",
    metadata,
    _table_id(),
    sa.Column("number", sa.Integer, primary_key=True),  # from 1
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("seat", sa.Integer, nullable=False),
    sa.Column("notation", sa.Text, nullable=False),
    sa.Column("decision", sa.Text, nullable=False),
    sa.Column("chained", sa.Boolean, nullable=False),
    sa.Index("ix_moves_revision", "table_id", "revision"),
)

notes = sa.Table(
    "notes",
    metadata,
    _table_id(),
    sa.Column("revision", sa.Integer, primary_key=True),
    sa.Column("text", sa.Text, nullable=False),
    sa.Column("name", sa.Text),
    sa.Column("seat", sa.Integer),
)

# The holders in each room, to find someone's tables by.
members = sa.Table("members", metadata, _table_id(), sa.Column("holder", sa.String(64), primary_key=True, index=True))

# One row for each person's game. It has no foreign key, because it is kept when its table is deleted.
results = sa.Table(
    "results",
    metadata,
    sa.Column("table_id", sa.String(32), primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True),
    sa.Column("holder", sa.String(64), nullable=False, index=True),
    sa.Column("online", sa.Boolean, nullable=False),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("level", sa.Text, nullable=False),
    sa.Column("won", sa.Boolean, nullable=False),
    sa.Column("score", sa.BigInteger),  # None after resigning
    sa.Column("ended_at", sa.Float, nullable=False),  # Unix time
)

"""Profiles with their devices, packs and set-ups; groups; notices; clocks.

No row of version 1 changes: the hash of a cookie, which held seats and results, is now the id of its profile.
"""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_table(
        "profiles",
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("link", sa.String(64), index=True),
        sa.Column("link_until", sa.Float),
        sa.Column("recovery", sa.String(64), index=True),
        sa.Column("recovery_at", sa.Float),
    )
    op.create_table(
        "devices",
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("profile", sa.String(64), nullable=False, index=True),
        sa.Column("label", sa.Text, nullable=False),
        sa.Column("seen_at", sa.Float, nullable=False),
        sa.Column("push", sa.Text),
    )
    op.create_table(
        "packs",
        sa.Column("owner", sa.String(64), primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("rules_version", sa.Integer, nullable=False),
        sa.Column("content", sa.Text, nullable=False),
        sa.Column("note", sa.Text, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("saved_at", sa.Float, nullable=False),
    )
    op.create_table(
        "pictures",
        sa.Column("hash", sa.String(32), primary_key=True),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "picture_owners",
        sa.Column("owner", sa.String(64), primary_key=True),
        sa.Column("hash", sa.String(32), primary_key=True, index=True),
        sa.Column("size", sa.Integer, nullable=False),
    )
    op.create_table(
        "setups",
        sa.Column("owner", sa.String(64), primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
    )
    op.create_table(
        "groups",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("link", sa.String(32), nullable=False, unique=True, index=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("chat", sa.Text),
        sa.Column("site", sa.Text, nullable=False),
    )
    op.create_table(
        "group_members",
        sa.Column("group_id", sa.String(32), sa.ForeignKey("groups.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("profile", sa.String(64), primary_key=True, index=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("joined_at", sa.Float, nullable=False),
    )
    op.create_table(
        "group_tables",
        sa.Column("table_id", sa.String(32), primary_key=True),
        sa.Column(
            "group_id", sa.String(32), sa.ForeignKey("groups.id", ondelete="CASCADE"), nullable=False, index=True
        ),
    )
    op.create_table(
        "notices",
        sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("turn", sa.Float, nullable=False),
    )
    op.create_table(
        "dailies",
        sa.Column("holder", sa.String(64), primary_key=True),
        sa.Column("day", sa.String(10), primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("table_id", sa.String(32), nullable=False),
    )
    op.create_table(
        "server_keys",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
    op.add_column("tables", sa.Column("deadline", sa.Float))
    op.add_column("tables", sa.Column("keep_days", sa.Integer))
    op.create_index("ix_tables_deadline", "tables", ["deadline"])
    uptime = op.create_table(
        "uptime",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("seconds", sa.Float, nullable=False),
        sa.Column("beat_at", sa.Float, nullable=False),
    )
    op.bulk_insert(uptime, [{"id": 1, "seconds": 0.0, "beat_at": 0.0}])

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
    sa.Column("deadline", sa.Float, index=True),  # the uptime at which a clock runs out
    sa.Column("keep_days", sa.Integer),  # once it is finished
)

# One row: the seconds that clocks have counted, as of a Unix time.
uptime = sa.Table(
    "uptime",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("seconds", sa.Float, nullable=False),
    sa.Column("beat_at", sa.Float, nullable=False),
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

# A profile's id is the holder of its seats and results. It has no row until it keeps something else.
profiles = sa.Table(
    "profiles",
    metadata,
    sa.Column("id", sa.String(64), primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("link", sa.String(64), index=True),  # the hash of the key that joins one more device
    sa.Column("link_until", sa.Float),
    sa.Column("recovery", sa.String(64), index=True),  # the hash of the recovery code
    sa.Column("recovery_at", sa.Float),
)

# A token with no row here is the only device of the profile that has its hash as id. So a row is never deleted: a
# removed device is given an empty profile of its own.
devices = sa.Table(
    "devices",
    metadata,
    sa.Column("id", sa.String(64), primary_key=True),  # the hash of its token
    sa.Column("profile", sa.String(64), nullable=False, index=True),
    sa.Column("label", sa.Text, nullable=False),
    sa.Column("seen_at", sa.Float, nullable=False),
    sa.Column("push", sa.Text),  # its Web Push subscription, in JSON
)

# A row for each version of a pack.
packs = sa.Table(
    "packs",
    metadata,
    sa.Column("owner", sa.String(64), primary_key=True),  # a profile or a group
    sa.Column("game", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("version", sa.Integer, primary_key=True),  # from 1
    sa.Column("rules_version", sa.Integer, nullable=False),
    sa.Column("content", sa.Text, nullable=False),  # JSON, as a record holds it
    sa.Column("note", sa.Text, nullable=False),
    sa.Column("size", sa.Integer, nullable=False),  # bytes
    sa.Column("saved_at", sa.Float, nullable=False),
)

# The pictures of packs, as WebP.
pictures = sa.Table(
    "pictures",
    metadata,
    sa.Column("hash", sa.String(32), primary_key=True),
    sa.Column("data", sa.LargeBinary, nullable=False),
)

picture_owners = sa.Table(
    "picture_owners",
    metadata,
    sa.Column("owner", sa.String(64), primary_key=True),
    sa.Column("hash", sa.String(32), primary_key=True, index=True),
    sa.Column("size", sa.Integer, nullable=False),
)

# Saved private set-ups, such as armies.
setups = sa.Table(
    "setups",
    metadata,
    sa.Column("owner", sa.String(64), primary_key=True),
    sa.Column("game", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("text", sa.Text, nullable=False),
    sa.Column("size", sa.Integer, nullable=False),
)

# The first try at each daily deal. Like its result, a row outlives its table.
dailies = sa.Table(
    "dailies",
    metadata,
    sa.Column("holder", sa.String(64), primary_key=True),
    sa.Column("day", sa.String(10), primary_key=True),  # ISO, in UTC
    sa.Column("game", sa.Text, primary_key=True),
    sa.Column("table_id", sa.String(32), nullable=False),
)

groups = sa.Table(
    "groups",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("link", sa.String(32), nullable=False, unique=True, index=True),  # in its address, and replaceable
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("chat", sa.Text),  # an Apprise URL
    sa.Column("site", sa.Text, nullable=False),  # the start of the links that are posted there
)

group_members = sa.Table(
    "group_members",
    metadata,
    sa.Column("group_id", sa.String(32), sa.ForeignKey("groups.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("profile", sa.String(64), primary_key=True, index=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("joined_at", sa.Float, nullable=False),  # the earliest member is the organiser
)

# Like a result, a row outlives its table.
group_tables = sa.Table(
    "group_tables",
    metadata,
    sa.Column("table_id", sa.String(32), primary_key=True),
    sa.Column("group_id", sa.String(32), sa.ForeignKey("groups.id", ondelete="CASCADE"), nullable=False, index=True),
)

# The latest turn of each seat for which a notice has gone out. Whichever process writes it sends the notice.
notices = sa.Table(
    "notices",
    metadata,
    _table_id(),
    sa.Column("seat", sa.Integer, primary_key=True),  # -1 for the game's end
    sa.Column("turn", sa.Float, nullable=False),  # when it began
)

server_keys = sa.Table(
    "server_keys",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("value", sa.Text, nullable=False),
)

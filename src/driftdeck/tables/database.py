"""Opens the database, creating or upgrading it as needed."""

from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from driftdeck.engine.errors import BadInput, quote
from driftdeck.tables.folders import data_folder

DEFAULT_FILE = "driftdeck.sqlite3"


def open_database(address: str | None) -> Engine:
    """`address` is `sqlite:///PATH` or a plain path. None means the user's data folder."""
    path = data_folder() / DEFAULT_FILE if address is None else _path_in(address)
    engine = create_engine(URL.create("sqlite", database=str(path)))
    event.listen(engine, "connect", _configure_sqlite)
    event.listen(engine, "begin", _begin)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with engine.begin() as connection:
            _upgrade(connection, path)
    except (OSError, SQLAlchemyError) as error:
        raise BadInput(f"The database {path} cannot be opened: {cause_of(error)}.") from None
    return engine


def cause_of(error: Exception) -> str:
    """Without the statement, which may hold a seed."""
    return str(getattr(error, "orig", None) or getattr(error, "strerror", None) or type(error).__name__)


def _path_in(address: str) -> Path:
    if "://" not in address:
        return Path(address)
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        raise BadInput("The database address is not a URL. Give sqlite:///PATH.") from None
    if url.get_backend_name() != "sqlite":
        raise BadInput(f"Only SQLite databases are supported, not {quote(url.drivername)}. Give sqlite:///PATH.")
    if url.database in (None, "", ":memory:"):
        raise BadInput("The database address names no file. Give sqlite:///PATH.")
    return Path(url.database or "")


def _configure_sqlite(connection: Any, _: object) -> None:
    connection.isolation_level = None  # the driver's own BEGIN leaves schema changes outside the transaction
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = FULL")


def _begin(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN IMMEDIATE")


def _upgrade(connection: Connection, path: Path) -> None:
    config = Config()
    config.set_main_option("script_location", "driftdeck.tables:migrations")
    config.attributes["connection"] = connection
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    current = MigrationContext.configure(connection).get_current_revision()
    if current is None and inspect(connection).get_table_names():
        raise BadInput(f"The database {path} belongs to another program.")
    if current is not None and current not in known:
        raise BadInput(f"The database {path} was written by a newer Driftdeck. Upgrade Driftdeck.")
    command.upgrade(config, "head")

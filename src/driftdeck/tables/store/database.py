"""Opens the database, creating or upgrading it as needed."""

import logging
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event, func, inspect, make_url, select
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from driftdeck.engine.errors import BadInput, quote
from driftdeck.system.files import data_folder

DEFAULT_FILE = "driftdeck.sqlite3"
ADDRESSES = "Give sqlite:///PATH or postgresql://USER@HOST/NAME."
UPGRADE_LOCK = 0x44524946  # any number that every Driftdeck agrees on
# So that a database that has gone silent is an error within seconds. The address can override each.
POSTGRES_PATIENCE = {
    "connect_timeout": "5",
    "tcp_user_timeout": "10000",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
}
POSTGRES_TIMEOUTS = "SET statement_timeout = '10s'; SET idle_in_transaction_session_timeout = '10s'"

log = logging.getLogger(__name__)


def open_database(address: str | None) -> Engine:
    """`address` is a SQLite or PostgreSQL URL, or a plain path. None means the user's data folder."""
    url = _url_of(str(data_folder() / DEFAULT_FILE) if address is None else address)
    in_file = url.get_backend_name() == "sqlite"
    name = url.database if in_file else url.set(query={}).render_as_string(hide_password=True)
    try:
        return _open_sqlite(url) if in_file else _open_postgres(url)
    except BadInput as error:
        raise BadInput(f"The database {name} {error}") from None
    except (OSError, SQLAlchemyError, sqlite3.Error) as error:
        raise BadInput(f"The database {name} cannot be opened: {cause_of(error)}.") from None


def cause_of(error: Exception) -> str:
    """Without the statement or the row, which may hold a seed."""
    drivers = error if isinstance(error, sqlite3.Error) else getattr(error, "orig", None)
    cause = str(drivers or getattr(error, "strerror", None) or type(error).__name__)
    return cause.partition("\n")[0].rstrip(".")


def _url_of(address: str) -> URL:
    if "://" not in address:
        return URL.create("sqlite", database=str(Path(address)))
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        raise BadInput(f"The database address is not a URL. {ADDRESSES}") from None
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql")
    if url.get_backend_name() != "sqlite":
        raise BadInput(f"Only SQLite and PostgreSQL are supported, not {quote(url.drivername)}. {ADDRESSES}")
    if url.database in (None, "", ":memory:"):
        raise BadInput("The database address names no file. Give sqlite:///PATH.")
    return URL.create("sqlite", database=url.database)


def _open_sqlite(url: URL) -> Engine:
    Path(url.database or "").parent.mkdir(parents=True, exist_ok=True)
    engine = create_engine(url, hide_parameters=True)
    event.listen(engine, "connect", _configure_sqlite)
    event.listen(engine, "begin", _begin_sqlite)
    with engine.begin() as connection:
        _upgrade(connection)
    with closing(engine.raw_connection()) as raw:  # only now, because it changes a file that might not have been ours
        raw.cursor().execute("PRAGMA journal_mode = WAL").fetchall()
    return engine


def _configure_sqlite(connection: Any, _: object) -> None:
    connection.isolation_level = None  # the driver's own BEGIN leaves schema changes outside the transaction
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = FULL")


def _begin_sqlite(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN" if connection.get_execution_options().get("reading") else "BEGIN IMMEDIATE")


def _open_postgres(url: URL) -> Engine:
    url = url.set(drivername="postgresql+psycopg", query={**POSTGRES_PATIENCE, **url.query, "client_encoding": "utf8"})
    unprepared = {"prepare_threshold": None}  # a pooler may not keep a prepared statement with its client
    try:
        engine = create_engine(url, connect_args=unprepared, pool_pre_ping=True, pool_timeout=10, hide_parameters=True)
    except ImportError:
        raise BadInput("needs the postgres extra: install driftdeck[postgres].") from None
    if "options" not in url.query:
        event.listen(engine, "connect", _configure_postgres)
    with engine.begin() as connection:
        connection.exec_driver_sql("SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0")
        connection.execute(select(func.pg_advisory_xact_lock(UPGRADE_LOCK)))  # several servers may start together
        _check_encoding(connection)
        _upgrade(connection)
    return engine


def _configure_postgres(connection: Any, _: object) -> None:
    connection.execute(POSTGRES_TIMEOUTS)  # PgBouncer refuses them as start-up options
    connection.commit()


def _check_encoding(connection: Connection) -> None:
    """A database that release 1 has used still opens, since it may hold games."""
    encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
    if encoding != "UTF8":
        fault = f"is encoded in {encoding}, and players' names and chat need UTF-8."
        cure = "createdb --encoding UTF8 --template template0 NAME"
        if MigrationContext.configure(connection).get_current_revision() is None:
            raise BadInput(f"{fault} Make one with: {cure}")
        log.warning("The database %s Back it up, and restore it into one made with: %s", fault, cure)


def _upgrade(connection: Connection) -> None:
    config = Config()
    config.set_main_option("script_location", "driftdeck.tables.store:migrations")
    config.attributes["connection"] = connection
    scripts = ScriptDirectory.from_config(config)
    current = MigrationContext.configure(connection).get_current_revision()
    if current is None and inspect(connection).get_table_names():
        raise BadInput("belongs to another program.")
    if current is not None and current not in {script.revision for script in scripts.walk_revisions()}:
        raise BadInput("was written by a newer Driftdeck. Upgrade Driftdeck.")
    if current != scripts.get_current_head():
        command.upgrade(config, "head")

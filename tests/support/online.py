"""Fixtures for public servers, on SQLite and on PostgreSQL."""

import pytest

from tests.support.postgres import Postgres, programs
from tests.support.serving import Server

DATABASES = ["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)]


@pytest.fixture(scope="session")
def postgres():
    if programs() is None:
        pytest.skip("PostgreSQL is not installed")
    with Postgres() as running:
        yield running


@pytest.fixture(scope="session")
def on_sqlite(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("online") / "tables.sqlite3", public=True) as running:
        yield running


@pytest.fixture(scope="session")
def on_postgres(postgres):
    with Server(postgres.new_database(), public=True) as running:
        yield running


@pytest.fixture(params=DATABASES)
def online(request):
    """A public server on each database, which many tests share."""
    return request.getfixturevalue(f"on_{request.param}")


@pytest.fixture(params=DATABASES)
def database(request, tmp_path):
    """A new database of each kind."""
    if request.param == "sqlite":
        return tmp_path / "tables.sqlite3"
    return request.getfixturevalue("postgres").new_database()

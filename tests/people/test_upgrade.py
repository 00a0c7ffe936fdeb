"""Release 1's database, on SQLite as it left it, and row for row on PostgreSQL."""

import shutil

import sqlalchemy as sa
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.runtime.migration import MigrationContext

from driftdeck.people.profiles import find_profile, rename
from driftdeck.tables.store.schema import metadata
from driftdeck.tables.store.tokens import holder_of
from tests.support.fixtures import FIXTURES
from tests.support.serving import Server


def rows_of(engine, layout):
    with engine.connect() as connection:
        return {
            table.name: [
                dict(row) for row in connection.execute(table.select().order_by(*table.primary_key)).mappings()
            ]
            for table in layout.sorted_tables
            if table.name != "alembic_version"
        }


def test_release_1s_rows_seats_and_results_carry_over(database, tmp_path):
    old = sa.create_engine(f"sqlite:///{shutil.copy(FIXTURES / 'database-1.sqlite3', tmp_path / 'tables.sqlite3')}")
    (layout := sa.MetaData()).reflect(old)
    before = rows_of(old, layout)
    old.dispose()
    if "://" in str(database):
        engine, config = sa.create_engine(sa.make_url(database).set(drivername="postgresql+psycopg")), Config()
        config.set_main_option("script_location", "driftdeck.tables.store:migrations")
        with engine.begin() as config.attributes["connection"]:
            command.upgrade(config, "1")
            for name, rows in before.items():
                config.attributes["connection"].execute(layout.tables[name].insert(), rows)
        before = rows_of(engine, layout)
        engine.dispose()

    with Server(database, public=True) as server:
        store, seated, winner = server.store, holder_of("token-of-seat-1"), before["results"][0]["holder"]
        assert rows_of(store.engine, layout) == before
        with store.reading() as connection:
            assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        for device in (seated, winner):
            rename(store, find_profile(store, device).id, "Ada")
            assert find_profile(store, device).name == "Ada"
        (table,) = store.summaries(find_profile(store, seated).id, one_screen_too=False)
        now = server.http.get(f"/api/tables/{table.id}", headers={"Authorization": "Bearer token-of-seat-1"}).json()

        assert (now["seat"], "end turn" in now["moves"]) == (1, True)
        assert [each.played for each in store.win_counts(find_profile(store, winner).id, False)] == [1]

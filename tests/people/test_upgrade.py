"""The kept databases. Release 1's opens on SQLite as it left it, and row for row on PostgreSQL."""

import shutil

import sqlalchemy as sa
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.runtime.migration import MigrationContext

from driftdeck.people.profiles import find_profile, rename
from driftdeck.tables.store.schema import metadata
from driftdeck.tables.store.tokens import holder_of
from tests.support.fixtures import DATABASE, FIXTURES, TOKENS
from tests.support.party import GAME
from tests.support.people import Browser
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


def test_a_database_of_version_2_keeps_its_profiles_packs_and_groups(tmp_path):
    """Until version 2 is released, a change to it needs the file deleted and `python -m tests.support.fixtures` run."""
    with Server(shutil.copy(DATABASE, tmp_path), public=True) as server:
        with server.store.reading() as connection:
            assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        removed, phone = ({"Authorization": f"Bearer {TOKENS[name]}"} for name in ("Ada", ""))
        profile = server.http.get("/api/profile", headers=phone).json()
        group = server.http.get(f"/api/groups/{profile['groups'][0]['link']}", headers=phone).json()

        assert (profile["name"], [table["seat"] for table in profile["tables"]]) == ("Ada", [2])
        assert [(each["name"], each["won"]) for each in group["standings"]] == [("Ada", 1), ("Bo", 0)]
        assert server.store.load(profile["tables"][0]["id"]).news.room.clock.bank == 9e6
        assert server.http.get(f"/api/packs/{GAME}?name=Short", headers=phone).json()["pack"]["target"] == 5
        assert Browser(server, token=TOKENS[""]).do("GET /lists/dead-space") == [["Rush", "4 Militia"]]
        assert server.http.get("/api/profile", headers=removed).status_code == 401

"""PostgreSQL as others may host it: behind a pooler, or in another encoding."""

import pytest

from driftdeck import BadInput
from driftdeck.tables.store import database
from tests.support.party import Party
from tests.support.postgres import PGBOUNCER
from tests.support.serving import Server


@pytest.mark.skipif(not PGBOUNCER, reason="PgBouncer is not installed")
@pytest.mark.parametrize("mode", ["session", "transaction"])
def test_a_table_is_played_through_pgbouncer(postgres, mode):
    with postgres.pooled(mode) as url, Server(url, public=True) as server:
        party = Party.seated(server)
        for _ in range(12):
            seat = party.look()["to_act"][0]
            party.move(seat, party.look(seat)["moves"][0]).raise_for_status()

        assert len(party.stored().moves) == 12


@pytest.mark.parametrize(("query", "timeout"), [("", "10s"), ("?options=-cstatement_timeout%3D7s", "7s")])
def test_a_statement_has_a_time_limit_that_the_address_can_change(postgres, query, timeout):
    engine = database.open_database(postgres.new_database() + query)
    with engine.connect() as connection:
        assert connection.exec_driver_sql("SHOW statement_timeout").scalar() == timeout
    engine.dispose()


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_a_new_database_that_is_not_utf_8_is_refused(postgres, encoding):
    with pytest.raises(BadInput, match=f"is encoded in {encoding}.*createdb"):
        database.open_database(postgres.new_database(encoding))


def test_one_that_is_in_use_opens_with_a_warning_and_refuses_only_what_it_cannot_hold(postgres, monkeypatch, caplog):
    url = postgres.new_database("LATIN1")
    with monkeypatch.context() as release_1:
        release_1.setattr(database, "_check_encoding", lambda connection: None)
        database.open_database(url).dispose()

    with Server(url, public=True) as server:
        party = Party.seated(server)
        assert "is encoded in LATIN1" in caplog.text
        assert party.request("POST", "/chat", 0, text="Olé").is_success
        assert "LATIN1" in party.request("POST", "/chat", 0, text="火星").text

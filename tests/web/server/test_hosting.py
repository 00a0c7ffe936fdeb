"""What a server refuses, how it describes itself, and what it does when its database fails."""

import sqlite3
from contextlib import ExitStack

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import event
from websockets.exceptions import ConnectionClosed, InvalidStatus

from driftdeck import BadInput
from driftdeck.tables.live import presence
from driftdeck.tables.store.database import open_database
from driftdeck.tables.store.schema import metadata
from driftdeck.web.api.models import TableNow
from driftdeck.web.server.site import Site, check_public_url
from tests.support.party import GAME, Party, eventually
from tests.support.serving import Server, cookie

NEW = {"game": GAME, "seats": ["human"] * 3}


def test_the_openapi_document_describes_the_api_and_only_that(on_sqlite):
    paths = on_sqlite.http.get("/openapi.json").json()["paths"]
    body = paths["/api/tables/{table_id}/moves"]["post"]["requestBody"]["content"]["application/json"]["schema"]
    reply = Party.seated(on_sqlite).look(0)

    assert [path for path in paths if not path.startswith("/api/")] == ["/health"]
    assert body["required"] == ["decision", "move"]
    assert TableNow(**reply).model_dump(exclude_unset=True) == reply


def test_a_local_server_refuses_to_be_proxied_and_a_public_one_has_no_workshop(server, on_sqlite):
    assert "--public-url" in server.http.get("/", headers={"X-Forwarded-For": "127.0.0.1"}).json()["error"]
    assert on_sqlite.http.get("/", headers={"X-Forwarded-For": "127.0.0.1"}).status_code == 200
    assert on_sqlite.http.get("/workshop").status_code == 404
    assert "/workshop" not in on_sqlite.http.get("/").text


def test_behind_a_proxy_only_the_public_name_and_origin_are_answered(tmp_path):
    with Server(tmp_path / "db", public_url="https://games.example") as server:

        def create(host, origin):
            return server.http.post("/api/tables", json=NEW, headers={"Host": host, "Origin": origin})

        assert create("games.example", "https://games.example").json()["url"].startswith("https://games.example/t/")
        assert create("127.0.0.1", "https://games.example").status_code == 200
        assert create("games.example", "https://other.example").status_code == 403
        assert create("games.example", "null").status_code == 403
        assert create("other.example", "http://other.example").status_code == 403
        headers = server.http.get("/", headers=cookie(None)).headers
    assert headers["set-cookie"].endswith("HttpOnly; SameSite=Lax; Secure")
    assert headers["content-security-policy"].startswith("default-src 'self'")


def test_the_names_that_a_server_answers_to():
    names = ["localhost", "192.0.2.7", "other.example", None]

    assert [Site().answers_to(name) for name in names] == [True, False, False, False]
    assert [Site("0.0.0.0").answers_to(name) for name in names] == [True, True, False, False]
    assert check_public_url("HTTPS://Games.example:443/") == "https://games.example"
    for text in ("games.example", "https://games.example/driftdeck", "https://games.example:port"):
        with pytest.raises(BadInput, match="public URL"):
            check_public_url(text)


def test_what_is_too_big_is_refused(on_sqlite):
    party, http = Party.seated(on_sqlite), on_sqlite.http
    assert party.move(0, "x" * 64_000).status_code == 413
    assert http.post("/api/tables", content=iter([b" " * 40_000] * 2)).status_code == 413
    for spec, status in [("search:seconds=2", 200), ("search:seconds=61", 413), ("search:iterations=100001", 413)]:
        assert http.post("/api/tables", json={**NEW, "seats": ["human", "human", spec]}).status_code == status
    with party.socket(0) as socket, pytest.raises(ConnectionClosed, match="1009"):
        socket.ask(type="say", text="x" * 64_000)


@pytest.mark.parametrize(
    "body", [b"", b"[]", b"\xff", b"[" * 9000, b'{"game": "\\ud800", "seats": []}', b'{"game": 1}']
)
def test_a_bad_body_is_a_clear_error(on_sqlite, body):
    reply = on_sqlite.http.post("/api/tables", content=body)

    assert (reply.status_code, list(reply.json())) == (422, ["error"])


def test_a_bad_address_is_a_clear_error(online):
    party = Party.seated(online)
    assert [online.http.get(f"/api/tables/{it}").status_code for it in ("nothing", "a%00b", "x" * 99)] == [404] * 3
    queries = [{"since": "x"}, {"since": -1}, {"wait": "nan"}, {"wait": -1}]
    assert [party.request("GET", params=query).status_code for query in queries] == [422] * 4
    assert online.http.get("/static/%2e%2e/app.py").status_code == 404


def test_each_client_has_an_allowance_of_tables_and_requests(tmp_path):
    with Server(tmp_path / "db", public=True, requests_a_minute=12, tables_an_hour=2) as server:
        replies = [server.http.post("/api/tables", json=NEW) for _ in range(3)]
        assert [reply.status_code for reply in replies] == [200, 200, 429]
        assert 1700 < int(replies[-1].headers["retry-after"]) <= 1800
        assert server.http.post("/records").status_code == 429

        with server.socket(f"/t/{replies[0].json()['id']}") as socket:
            assert any("12 requests a minute" in socket.ask(type="link")["error"] for _ in range(20))
        assert 429 in {server.http.get("/health").status_code for _ in range(3)}
        with pytest.raises(InvalidStatus, match="429"), ExitStack() as stack:
            [stack.enter_context(server.socket("/t/nothing")) for _ in range(3)]
        assert server.http.get("/health", headers={"X-Forwarded-For": "127.0.0.2"}).status_code == 200


def test_spectators_are_limited_and_cannot_shut_a_player_out(on_sqlite, monkeypatch):
    monkeypatch.setattr(presence, "MOST_SPECTATORS", 2)
    monkeypatch.setattr(presence, "MOST_EACH", 1)
    party = Party.seated(on_sqlite)
    with ExitStack() as stack:
        sockets = [stack.enter_context(party.socket(who)) for who in (None, None, None, 0, 0)]

        assert ["error" in socket.raw[0][:9] for socket in sockets] == [False, False, True, False, True]
        assert [party.request("GET", "", who).status_code for who in (None, 0, 1)] == [429, 429, 200]


@pytest.mark.slow
def test_a_full_disk_refuses_and_the_table_carries_on(tmp_path):
    with Server(tmp_path / "db") as server:
        party, most_pages = Party.seated(server), 1

        @event.listens_for(server.store.engine, "checkout")
        def limit(connection: sqlite3.Connection, *_):
            connection.execute(f"PRAGMA max_page_count = {most_pages}")

        while party.request("POST", "/chat", 0, text="x" * 500).is_success:
            pass
        while (reply := party.move(seat := party.look()["to_act"][0], move := party.look(seat)["moves"][0])).is_success:
            pass
        before = party.stored().moves
        assert (reply.status_code, "disk is full" in reply.json()["error"]) == (503, True)
        assert party.look(seat)["view"] == party.match().state.view(seat)

        most_pages = 10**6
        assert party.move(seat, move).status_code == 200
        assert party.stored().moves == [*before, (seat, move)]


def test_an_unreachable_database_refuses_and_the_table_carries_on(postgres, on_postgres):
    with Server(on_postgres.database, public=True) as second:
        party = Party.seated(on_postgres)
        with party.through(second).socket(1) as far:
            postgres.stop()
            try:
                refused, health = party.move(0, "end turn"), on_postgres.http.get("/health")
            finally:
                postgres.start()
            assert (refused.status_code, health.status_code) == (503, 503)
            assert "cannot be reached" in refused.json()["error"]

            assert party.move(0, "end turn").status_code == 200
            far.wait_until(lambda: far.frame["offer"])
    assert (party.stored().moves, on_postgres.http.get("/health").json()["status"]) == ([(0, "end turn")], "ok")


def test_two_servers_share_moves_undos_seats_chat_and_presence_by_notification(on_postgres, monkeypatch):
    async def never():
        pass

    with Server(on_postgres.database, public=True) as second:
        monkeypatch.setattr(second.tables, "_check_revisions", never)
        party = Party.invited(on_postgres)
        far = party.through(second)
        with far.socket() as watcher:
            eventually(lambda: on_postgres.tables.presence.spectators(party.id, []))
            party.claim(0), far.claim(1), party.claim(2)
            watcher.wait_until(lambda: watcher.regions.get("people", "").count("lamp on") == 3)
            assert far.request("DELETE", "/seats/0", party.host).status_code == 409

            seat = 0
            while not (placings := [move for move in party.look(seat)["moves"] if "place" in move]):
                party.move(seat, "end turn")
                (seat,) = party.look()["to_act"]
            party.move(seat, placings[0])
            watcher.wait_until(lambda: "placed" in watcher.frame["log"]["html"])
            party.request("POST", "/undo", seat, decision=party.look(seat)["undo"])
            watcher.wait_until(lambda: watcher.frame["log"]["drop"])
            party.request("POST", "/chat", 0, text="Oops")
            watcher.wait_until(lambda: "Oops" in watcher.raw[-1])
            assert far.look(seat)["view"] == party.look(seat)["view"]

            party.request("DELETE", "", party.host)
            watcher.wait_until(lambda: "no such table" in watcher.raw[-1])


def test_postgres_has_the_schema_and_is_refused_when_it_is_not_ours(postgres, on_postgres):
    with on_postgres.store.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    postgres.run("CREATE TABLE recipes (name text)", url := postgres.new_database())

    with pytest.raises(BadInput, match="belongs to another program"):
        open_database(url)
    with pytest.raises(BadInput, match=r"tester:\*\*\*@.* does not exist"):
        open_database(url.replace("tester", "tester:secret") + "_missing")

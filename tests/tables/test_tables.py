"""Live tables, through the real server."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from websockets.exceptions import InvalidStatus

import driftdeck
from driftdeck import BadInput
from driftdeck.engine.history.record import parse_record
from driftdeck.games import match_of
from driftdeck.tables.bots import autoplay
from driftdeck.tables.store.database import open_database
from driftdeck.tables.store.schema import metadata
from driftdeck.tables.store.tokens import holder_of
from tests.support.playing import ROOT, new_match, play_on
from tests.support.serving import Server

GAME = "planet-plunder"
SOLO = ["human", "greedy", "random"]


def sql(path, statement):
    with closing(sqlite3.connect(path, timeout=30)) as connection, connection:
        return connection.execute(statement).fetchall()


def a_placing(socket):
    return next(path["move"] for path in socket.frame["offer"]["paths"] if path["move"].startswith("place"))


@pytest.fixture
def table(server):
    return server.new_table(GAME, SOLO, seed="1")


def test_a_move_is_stored_before_it_is_shown_and_a_refusing_database_loses_nothing(server, table):
    sql(server.database, "CREATE TRIGGER full BEFORE INSERT ON moves BEGIN SELECT RAISE(ABORT, 'disk is full'); END")
    with server.socket(table) as socket:
        move, page = a_placing(socket), server.http.get(table).text
        assert "disk is full" in socket.move(move)["error"]
        assert server.http.get(table).text == page

        sql(server.database, "DROP TRIGGER full")
        assert "You placed" in socket.move(move)["log"]["html"]
        assert server.stored_moves(table) == [(0, move)]


def test_bots_say_so_and_try_again_when_the_database_refuses(server, table, monkeypatch):
    monkeypatch.setattr(autoplay, "RETRY_SECONDS", 0.01)
    refuse = "WHEN NEW.seat = 1 BEGIN SELECT RAISE(ABORT, 'disk is full'); END"
    sql(server.database, f"CREATE TRIGGER full BEFORE INSERT ON moves {refuse}")
    with server.socket(table) as socket:
        socket.move("end turn")
        socket.wait_until(lambda: "disk is full" in socket.regions["status"])
        sql(server.database, "DROP TRIGGER full")
        socket.wait_until(lambda: socket.frame["offer"])

    assert "disk is full" not in socket.regions["status"]


def test_a_restart_resumes_the_game_and_its_bots(server):
    table = server.new_table(GAME, SOLO, first=1)
    page = server.http.get(table).text
    server.restart()

    assert server.http.get(table).text == page
    assert f'href="{table}">Resume' in server.http.get("/").text
    with server.socket(table) as socket:
        socket.wait_until(lambda: socket.frame["offer"])
    assert server.stored_moves(table)[0][0] == 0


def test_a_move_sent_twice_acts_once(server, table):
    with server.socket(table) as one, server.socket(table) as other:
        move, decision = a_placing(one), one.frame["decision"]
        one.move(move)
        other.receive()

        assert "error" not in other.ask(type="move", decision=decision, move=move)
        assert "moved on" in other.ask(type="move", decision=decision, move="end turn")["error"]
        assert server.stored_moves(table) == [(0, move)]


def test_undo_is_stored_never_reuses_a_decision_and_stops_at_a_draw(server, table):
    with server.socket(table) as socket:
        first, regions = socket.frame["decision"], dict(socket.regions)
        socket.move(a_placing(socket))
        socket.ask(type="undo", decision=socket.frame["decision"])
        assert (server.stored_moves(table), socket.regions) == ([], regions)
        assert socket.frame["decision"] != first

        socket.move("end turn")
        socket.wait_until(lambda: socket.frame["offer"])
        assert "Nothing to undo" in socket.ask(type="undo", decision=socket.frame["decision"])["error"]


def test_two_servers_on_one_database_cannot_both_move(server, table):
    with Server(server.database) as second, server.socket(table) as one, second.socket(table) as other:
        move = a_placing(one)
        one.move(move)
        other.move("end turn")
        other.wait_until(lambda: "You placed" in other.frame["log"]["html"])

        assert server.stored_moves(table) == [(0, move)]


@pytest.mark.parametrize("text", ["", "{", "[]", '{"type": "move"}', '{"type": "table", "pace": "warp"}'])
def test_a_bad_message_gets_an_error_and_play_goes_on(server, table, text):
    with server.socket(table) as socket:
        assert socket.ask_raw(text)["error"]
        assert "error" not in socket.move(a_placing(socket))


def test_a_spectator_only_watches(server, table):
    with server.socket(table, "?watch=1") as socket:
        assert socket.frame["offer"] is None
        assert socket.ask(type="move", decision="", move="end turn") == {"error": "Spectators only watch."}


def test_the_record_is_sealed_while_several_people_play(server, table):
    shared = server.new_table(GAME, ["human", "human", "greedy"])
    assert [server.http.get(shared + path).status_code for path in ("/record", "/replay")] == [403, 403]
    assert server.http.get(f"{table}/record").status_code == 200

    with server.socket(shared) as socket:
        socket.ask(type="uncover", seat=0)
        socket.ask(type="resign", decision=socket.frame["decision"], then="end")
    assert match_of(parse_record(server.http.get(f"{shared}/record").content)).state.result().reason == "resigned"


def test_a_resignation_sent_twice_at_one_screen_spares_the_next_person(server):
    shared = server.new_table("dead-space", ["human", "human"])
    with server.socket(shared) as socket:
        socket.ask(type="uncover", seat=0)
        request = {"type": "resign", "decision": socket.frame["decision"], "then": "bot"}
        assert ["error" in socket.ask(**request) for _ in range(2)] == [False, True]


def test_a_rematch_passes_the_first_turn_on_and_deleting_removes_a_table(server, table):
    rematch = server.http.post(f"{table}/rematch").json()["url"]
    assert [seat["name"] for seat in server.http.get(f"{rematch}/record").json()["seats"]] == [
        "Vega",
        "Orion",
        "Player 1",
    ]

    server.http.delete(table)
    assert server.http.get(table).status_code == 404
    assert table not in server.http.get("/").text


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"game": "chess"}, "Unknown game"),
        ({"seats": [{"kind": "human"}]}, "3 or 4 players"),
        ({"seats": [{"kind": "wizard"}] * 3}, "Unknown bot"),
        ({"seats": [{"kind": "human", "name": "Al"}] * 3}, "Two seats are called 'Al'"),
        ({"seats": [{"kind": "human"}] * 3, "seed": "4"}, "only for one person"),
        ({"options": {"pack": "/"}}, "option 'pack'"),
        ({"seed": "x"}, "whole number"),
        ({"first": 3}, "one of the 3 seats"),
    ],
)
def test_a_bad_table_is_refused_and_not_stored(server, change, message):
    reply = server.http.post("/tables", json={"game": GAME, "seats": [{"kind": kind} for kind in SOLO], **change})

    assert (reply.status_code, server.store.summaries()) == (422, [])
    assert message in reply.json()["error"]


def test_an_uploaded_record_is_checked_and_downloads_unchanged(server):
    match = play_on(new_match(driftdeck.load(GAME)))
    table = server.upload(match).json()["url"].removesuffix("/replay")
    assert parse_record(server.http.get(f"{table}/record").content) == match.record()

    match.moves[2] = (0, "warp")
    assert "Move 3 of the record" in server.upload(match).json()["error"]
    assert server.http.post("/records", content=b" " * 20_000_001).status_code == 413
    assert len(server.store.summaries()) == 1


def test_names_stay_text_on_every_page(server):
    name = '<img src=x>"'
    seats = [{"kind": "human", "name": name}, {"kind": "greedy", "name": f"{name}2"}, {"kind": "greedy"}]
    table = server.http.post("/tables", json={"game": GAME, "seats": seats}).json()["url"]

    for path in ("/", table, f"{table}?watch=1", f"{table}/replay"):
        page = server.http.get(path).text
        assert ("<img src=x>" in page, "&lt;img src=x&gt;" in page) == (False, True)


def test_another_site_cannot_drive_the_server(server, table):
    assert server.http.delete(table, headers={"Origin": "http://other.example"}).status_code == 403
    assert server.http.get("/", headers={"Host": "other.example"}).status_code == 403
    with pytest.raises(InvalidStatus), server.socket(table, origin="http://other.example"):
        pass


def test_the_migrations_build_the_schema(tmp_path):
    with open_database(f"sqlite:///{tmp_path}/new.sqlite3").connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_kept_database_opens_whole(tmp_path):
    with Server(shutil.copy(ROOT / "tests/fixtures/database-1.sqlite3", tmp_path)) as server:
        records = [server.http.get(f"/t/{summary.id}/record").json() for summary in server.store.summaries()]
        (online,) = server.store.summaries(holder_of("token-of-seat-1"), one_screen_too=False)
        now = server.http.get(f"/api/tables/{online.id}", headers={"Authorization": "Bearer token-of-seat-1"}).json()
        results = server.store.win_counts("", one_screen_too=True)

    assert [(each.game, each.level, each.played) for each in results] == [(GAME, "one-screen", 1)]
    assert sorted((len(record["moves"]), record["result"] is None) for record in records) == [(25, False), (40, True)]
    assert (now["seat"], "end turn" in now["moves"], now["chat"][-1]["text"]) == (1, True, "Good luck")


@pytest.mark.parametrize(
    ("prepare", "message"),
    [
        (lambda path: path.write_text("my notes " * 200), "not a database"),
        (lambda path: sql(path, "CREATE TABLE recipes (name)"), "belongs to another program"),
        (lambda path: (open_database(str(path)), sql(path, "UPDATE alembic_version SET version_num = 'x'")), "newer"),
    ],
)
def test_a_file_that_is_not_ours_is_left_alone(tmp_path, prepare, message):
    prepare(path := tmp_path / "other.db")
    before = path.read_bytes()

    with pytest.raises(BadInput, match=message):
        open_database(str(path))
    assert path.read_bytes() == before

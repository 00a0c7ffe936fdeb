"""No request holds up the server, and nothing that it accepts fails later."""

import json
import logging
import os
import socket
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import driftdeck
from driftdeck.engine.history import record
from driftdeck.tables import chores
from driftdeck.web.render import screen
from driftdeck.web.server.bodies import MOST_VALUES
from tests.support.party import Party, eventually
from tests.support.playing import new_match, play_on
from tests.support.serving import Server

GAME = "planet-plunder"
HALF = "cut \ud83d"
SEATS = [{"kind": "human"}, {"kind": "greedy"}]


def held(gate, job, *arguments):
    """Runs in a worker: tells the test that it has begun, and waits to be let through."""
    (gate / "worker").write_text(str(os.getpid()))
    eventually((gate / "open").exists)
    return job(*arguments)


def long_match(name=GAME):
    match = new_match(driftdeck.load(name), 1, ["human"] * driftdeck.load(name).players)
    return play_on(match, until=lambda now: len(now.moves) > chores.FEW_MOVES + 5)


def post(server, path, body):
    return server.http.post(path, content=json.dumps(body))


@pytest.fixture(scope="module")
def busy(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("heavy") / "tables.sqlite3") as running:
        yield running


@pytest.fixture(scope="module")
def heavy(busy):
    """By name, each request that can be slow."""
    match, http = long_match(), busy.http
    match.commit(match.prepare_resignation(0, None))
    loaded, unloaded, pack = busy.table_of(match), busy.table_of(match), match.record().pack
    http.get(loaded).raise_for_status()
    workbook, at = http.get(f"/packs/{GAME}").content, {"at": len(match.moves), "seat": 0}
    return {
        "record": lambda: busy.upload(match),
        "stored table": lambda: http.get(unloaded),
        "branch": lambda: http.post(f"{loaded}/replay/branch", params=at),
        "review": lambda: http.post(f"{loaded}/review", params={"seat": 0}),
        "workbook": lambda: http.get(f"/packs/{GAME}"),
        "uploaded pack": lambda: http.post(f"/packs/{GAME}", content=workbook),
        "named pack": lambda: http.get("/packs/dead-space/quick"),
        "table with a pack": lambda: post(busy, "/tables", {"game": GAME, "seats": SEATS * 2, "pack": pack}),
        "API table with a pack": lambda: post(
            busy, "/api/tables", {"game": GAME, "seats": ["human"] * 3, "pack": pack}
        ),
    }


@pytest.mark.slow
@pytest.mark.server
def test_health_answers_while_each_slow_request_is_in_another_process(busy, heavy, monkeypatch, tmp_path):
    run, gates = busy.tables.chores.run, []
    monkeypatch.setattr(busy.tables.chores, "run", lambda *job, **more: run(held, gates[-1], *job, **more))
    busy.tables.coach.budget.effort = 0.01
    for name, request in sorted(heavy.items(), key=lambda each: each[0] == "review"):  # which goes on afterwards
        gates.append(gate := tmp_path / name)
        gate.mkdir()
        with ThreadPoolExecutor(1) as client:
            reply = client.submit(request)
            worker = eventually(lambda gate=gate: (gate / "worker").exists() and (gate / "worker").read_text())
            health = busy.http.get("/health")
            (gate / "open").touch()

        assert (health.status_code, reply.result().status_code) == (200, 200), name
        assert int(worker) != os.getpid()


@pytest.mark.slow
@pytest.mark.server
@pytest.mark.parametrize("name", driftdeck.game_names())
def test_a_match_comes_back_from_a_worker_whole(busy, name, monkeypatch):
    monkeypatch.setattr(chores, "FEW_MOVES", 0)
    match = long_match(name)
    table = busy.table_of(match)
    busy.http.get(table).raise_for_status()
    loaded = busy.tables._open[Path(table).name].table.match

    assert (loaded.state.to_dict(), loaded.events) == (match.state.to_dict(), match.events)
    assert loaded.state.game is loaded.game
    assert [state.to_dict() for state in loaded._earlier] == [state.to_dict() for state in match._earlier]


@pytest.mark.slow
def test_work_that_overruns_is_ended_and_can_be_asked_for_again(server, monkeypatch, tmp_path):
    match, run = long_match(), server.tables.chores.run
    table = server.table_of(match)
    with monkeypatch.context() as patch:
        patch.setattr(chores, "SECONDS", 0.1)
        patch.setattr(server.tables.chores, "run", lambda *job, **more: run(held, tmp_path, *job))
        refusals = [server.upload(match), server.http.get(table)]

    assert [(each.status_code, "in time" in each.text) for each in refusals] == [(503, True)] * 2
    assert len(server.store.summaries()) == 1
    assert server.http.get(table).status_code == 200


def test_a_long_log_opens_at_its_latest_events_and_goes_on_from_there(monkeypatch):
    monkeypatch.setattr(screen, "MOST_EVENTS", 20)
    match, whole, cut = long_match(), screen.Screen(), screen.Screen()
    log = cut.frame(match, 0, {})["log"]["html"]
    monkeypatch.undo()
    notice, _, latest = log.partition("\n")

    assert screen.LEFT_OUT.text in notice
    assert 0 < latest.count("<li") <= 20
    assert whole.frame(match, 0, {})["log"]["html"].endswith(latest)
    count = len(match.moves)
    play_on(match, until=lambda now: len(now.moves) > count + 3)
    assert cut.frame(match, 0, {}) == whole.frame(match, 0, {})


def test_too_many_moves_or_values_are_refused_before_they_are_parsed(server, monkeypatch):
    monkeypatch.delattr(chores.Chores, "run")
    moves = server.http.post("/records", content=b'{"moves": [' + b'[0,"a"],' * record.MOST_MOVES)
    values = server.http.post("/tables", content=b"[" + b"0," * MOST_VALUES)

    assert (moves.status_code, values.status_code) == (422, 413)
    assert "over 1,500,000 moves" in moves.text
    assert "over 50,000 values" in values.text


def test_no_route_gets_round_the_limit_on_an_army_list(on_sqlite):
    army, party = "Rebels" + " " * 20_000, Party.invited(on_sqlite, ["human"] * 2, "dead-space")
    bodies = [
        ("/setups/dead-space", {"text": army, "item": "militia", "change": 1}),
        ("/tables", {"game": "dead-space", "seats": [SEATS[0] | {"setup": army}, SEATS[1]]}),
        (f"/api/tables/{party.id}/seats/0", {"name": "Ada", "setup": army}),
    ]
    replies = [post(on_sqlite, path, body).text for path, body in bodies]
    with party.socket() as tab:
        replies.append(tab.ask(type="claim", seat=0, name="Ada", setup=army)["error"])

    assert ["over 20,000 characters" in reply for reply in replies] == [True] * 4


def test_no_record_that_was_written_within_the_size_limit_has_too_many_moves():
    written = new_match(driftdeck.load(GAME, 3), 1, ["human"] * 3).record()
    one, two = (len(record.record_text(written.model_copy(update={"moves": [(0, "a")] * count}))) for count in (1, 2))

    assert record.MOST_BYTES // (two - one) < record.MOST_MOVES


def test_a_client_that_drops_during_an_upload_leaves_no_traceback(tmp_path, caplog, monkeypatch):
    with Server(tmp_path / "tables.sqlite3") as server:
        monkeypatch.setattr(logging.getLogger("uvicorn"), "propagate", True)
        for path in ("/records", "/tables", "/api/tables", f"/packs/{GAME}", "/setups/dead-space"):
            with socket.create_connection(("127.0.0.1", server.port)) as client:
                head = f"POST {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: 999\r\nExpect: 100-continue\r\n\r\n"
                client.sendall(head.encode())
                assert b"100 Continue" in client.recv(999)
                client.sendall(b"{")

    assert [each for each in caplog.records if each.exc_info] == []


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        (HALF, "half of a character"),
        ({HALF: 1}, "half of a character"),
        (float("nan"), "not a finite number"),
        (json.loads("[" * 40 + "]" * 40), "nested over 32 deep"),
    ],
    ids=["text", "key", "number", "depth"],
)
def test_what_could_not_be_stored_and_sent_back_is_refused_wherever_it_is_sent(on_sqlite, value, cause):
    party, table = Party.invited(on_sqlite, ["human"] * 2, "dead-space"), {"game": "dead-space", "seats": SEATS}
    bodies = [
        *(("/tables", table | {"seats": [SEATS[0] | {key: value}, SEATS[1]]}) for key in ("name", "kind", "setup")),
        *(("/tables", table | {key: {"mode": value}}) for key in ("options", "pack")),
        ("/api/tables", table | {"seats": ["human", value]}),
        (f"/api/tables/{party.id}/seats/0", {"name": "Ada", "setup": value}),
        ("/setups/dead-space", {"text": value}),
    ]
    errors = [post(on_sqlite, path, body).json()["error"] for path, body in bodies]
    with party.socket() as tab:
        errors += [tab.ask(type="claim", seat=0, name="Ada", setup=value)["error"], tab.ask(type=value)["error"]]

    assert [error for error in errors if cause not in error] == []
    assert party.look()["seats"][0]["open"]

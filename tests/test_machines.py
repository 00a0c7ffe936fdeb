"""Other people's machines: Windows' habits, imitated here, and other ways to host."""

import io
import logging
import mimetypes
import os
import sys
from types import SimpleNamespace

import pytest
import uvicorn
from rich.console import Console

from driftdeck import BadInput
from driftdeck.cli import main
from driftdeck.system.workers import WorkerPool
from driftdeck.tables.store import database
from driftdeck.terminal.keyboard import Keyboard
from driftdeck.web import serving
from driftdeck.web.server.site import Site
from tests.support.party import Party
from tests.support.postgres import PGBOUNCER
from tests.support.serving import Server


def test_scripts_and_styles_keep_their_types_whatever_the_registry_says(tmp_path):
    static = {"table.js": "text/javascript", "table.css": "text/css", "icon.svg": "image/svg+xml"}
    for suffix in (".js", ".css", ".svg"):
        mimetypes.add_type("text/plain", suffix)

    with Server(tmp_path / "db") as server:
        for name, kind in static.items():
            assert server.http.get(f"/static/{name}").headers["content-type"].startswith(kind)


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
@pytest.mark.parametrize(
    ("command", "shown"),
    [
        pytest.param(
            "compare planet-plunder --pack mine --games 30 --seed 1 --workers 1", " (-", marks=pytest.mark.slow
        ),
        ("pack show mine --game planet-plunder", r"\u706b"),
    ],
)
def test_a_command_prints_to_a_file_of_any_encoding(command, shown, encoding, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/pack.toml").write_text("target = 3")
    (tmp_path / "mine/planets.csv").write_text("name,areas,colour,look\n火星,3,#aa0000,rings\n", "utf-8")
    monkeypatch.setattr(sys, "argv", ["driftdeck", *command.split()])
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(written := io.BytesIO(), encoding, write_through=True))
    with pytest.raises(SystemExit, match="0"):
        main()

    assert shown in written.getvalue().decode(encoding)


def test_a_pool_may_be_larger_than_the_61_of_python_s_own_on_windows(monkeypatch):
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        pool = WorkerPool(64)

    with pool:
        assert pool.submit(os.getpid).result() != os.getpid()


def test_on_windows_too_what_was_typed_ahead_is_not_given_to_the_next_player(monkeypatch):
    typed = list("1\r\r")
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(isatty=lambda: True))
    keyboard = Keyboard(Console(force_terminal=True))
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        windows.setitem(sys.modules, "readline", None)
        windows.setitem(sys.modules, "msvcrt", SimpleNamespace(kbhit=lambda: bool(typed), getwch=typed.pop))
        keyboard.change_hands()

    assert typed == []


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


@pytest.fixture
def serve(monkeypatch):
    """Starts a server, and calls `running` with its sockets in place of serving on them."""
    for tuning in ("sys.setswitchinterval", "gc.freeze", "gc.set_threshold", "logging.basicConfig"):
        monkeypatch.setattr(tuning, lambda *_, **__: None)

    def start(host, file, running):
        monkeypatch.setattr(uvicorn.Server, "run", lambda self, listeners: running(listeners))
        serving.serve(Site(host), 0, str(file), lambda url: None, logging.NOTSET)

    return start


def test_every_address_means_ipv4_too(serve, monkeypatch, tmp_path):
    asked, served, listen = [], [], serving.listen
    monkeypatch.setattr(serving, "listen", lambda *address: asked.append(address) or listen("127.0.0.1", 0))
    serve("::", tmp_path / "db", lambda listeners: served.extend(each.getsockname()[1] for each in listeners))

    assert (asked, len(served)) == ([("::", 0), ("0.0.0.0", served[0])], 2)


@pytest.mark.parametrize(("second", "warnings"), [("db", 1), ("link", 1), ("other", 0)])
def test_a_second_server_on_one_file_is_warned(serve, second, warnings, tmp_path, caplog):
    (tmp_path / "link").symlink_to("db")
    serve("127.0.0.1", tmp_path / "db", lambda _: serve("127.0.0.1", tmp_path / second, len))
    serve("127.0.0.1", tmp_path / "db", len)  # the first has stopped

    assert caplog.text.count("Another Driftdeck is already serving") == warnings

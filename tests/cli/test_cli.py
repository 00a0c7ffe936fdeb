import json
import os
import re
import signal
import socket
import subprocess
import sys

import httpx
import pytest
from typer.main import get_command

from driftdeck.cli.app import app
from driftdeck.cli.serve import DEFAULT_PORT
from driftdeck.games import open_match
from driftdeck.lab.running.tally import win_interval
from driftdeck.web.serving import listen
from tests.support.playing import ROOT, command

pytestmark = pytest.mark.slow

GAME = "planet-plunder"
RECORD = ROOT / "tests/fixtures/records/format-1-planet-plunder.json"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["simulate", "chess"], "Unknown game 'chess'"),
        (["simulate", GAME, "--seats", "greedy,greedy"], "3 or 4 players, not 2"),
        (["simulate", GAME, "--seats", "greedy,human,greedy"], "Unknown bot 'human'"),
        (["simulate", GAME, "--option", "players=3"], "option 'players'"),
        (["simulate", GAME, "--option", "counter_no"], "NAME=VALUE"),
        (["simulate", GAME, "--option", "counter_no=maybe"], "counter_no: should be a valid boolean, not 'maybe'"),
        (["simulate", GAME, "--games", "0"], "--games"),
        (["simulate", GAME, "--pack", "nowhere"], "nowhere"),
        (["play", GAME, "--seats", "humen,greedy,greedy"], "Did you mean 'human'"),
        (["play", GAME, "--save", "nowhere/game.json"], "cannot be written"),
        (["play", GAME, "--save", RECORD], "exists already"),
        (["play"], "Name a game"),
        (["replay", "missing.json"], "missing.json: The record cannot be read"),
        (["replay", RECORD, "--seat", "9"], "no seat 9"),
        (["serve", "--port", "0", "--db", "mysql://127.0.0.1/x"], "SQLite"),
    ],
)
def test_a_mistake_gets_one_message_and_changes_no_file(arguments, message, tmp_path):
    done = command(*arguments, cwd=tmp_path)

    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr
    assert "Traceback" not in done.stderr
    assert list(tmp_path.iterdir()) == []


def test_help_names_every_command_and_option_and_loads_nothing_heavy():
    listing_imports = os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    done = command("--help", env=listing_imports)

    group = get_command(app)
    options, commands = done.stdout.split("Commands:")
    assert re.findall(r"^  (\w+)", commands, re.MULTILINE) == list(group.commands)
    assert re.findall(r"^  (--\w+)", options, re.MULTILINE) == [*(each.opts[0] for each in group.params), "--help"]
    assert str(DEFAULT_PORT) in options
    assert "typer" not in done.stderr
    assert not re.search("numpy|polars|fastapi|driftdeck.lab", command("report", "--help", env=listing_imports).stderr)


def test_a_busy_port_is_named_and_no_database_is_made(data_folder):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        done = command("serve", "--port", port)

    assert done.returncode == 2
    assert f"Port {port} is in use" in done.stderr
    assert not data_folder.exists()


def test_the_server_does_not_hold_small_replies_back():
    with listen("127.0.0.1", 0) as listener, socket.create_connection(listener.getsockname()):
        connection, _ = listener.accept()
        with connection:
            assert connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_the_bare_command_opens_the_lobby_and_stops_quietly(data_folder, tmp_path):
    opener = tmp_path / "browser"
    opener.write_text('#!/bin/sh\necho "opened $1"\n')
    opener.chmod(0o755)
    line, env = [sys.executable, "-m", "driftdeck", "--port", "0"], {**os.environ, "BROWSER": str(opener)}
    with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, env=env) as process:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]
            assert process.stdout.readline() == f"opened {url}\n"
            assert "Planet Plunder" in httpx.get(url, trust_env=False, timeout=60).text
        finally:
            process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=60)[1] == ""

    assert process.returncode == 0
    assert (data_folder / "driftdeck.sqlite3").exists()


def test_simulate_reports_wins_with_intervals():
    arguments = ["simulate", GAME, "--seats", "random,greedy,random", "--games", 30, "--seed", 1, "--workers", 1]
    results, text = json.loads(command(*arguments, "--json").stdout), command(*arguments).stdout
    low, high = results["intervals_by_bot"][1]

    assert results["games"] == sum(results["wins_by_bot"]) == sum(results["wins_by_seat"]) == 30
    assert max(results["wins_by_bot"]) == results["wins_by_bot"][1] > max(results["wins_by_seat"])
    assert f"{low:.1%} to {high:.1%}" in text
    assert results["digest"] in text


def test_capped_games_are_counted_apart_and_shared_wins_are_split():
    results = json.loads(
        command("simulate", GAME, "--games", 20, "--seed", 1, "--option", "round_limit=1", "--json").stdout
    )

    assert results["capped"] == 20
    assert sum(results["wins_by_seat"]) == pytest.approx(20)
    assert any(wins % 1 for wins in results["wins_by_seat"])


def test_the_interval_is_wilsons():
    assert win_interval(10, 100) == pytest.approx((0.0552, 0.1744), abs=1e-4)


def test_replay_tells_the_story_and_secrets_only_to_their_seat():
    match, story = open_match(RECORD), command("replay", RECORD).stdout

    assert f"{match.names[match.state.result().winners[0]]} won" in story
    assert "Your secret planet" not in story
    assert "Your secret planet" in command("replay", RECORD, "--seat", 1).stdout
    assert json.loads(command("replay", RECORD, "--json").stdout)["moves"] == len(match.moves)


def test_names_stay_text_in_the_terminal(tmp_path):
    (tmp_path / "game.json").write_text(RECORD.read_text().replace("Vega", "[/b][red]:star:"))

    assert "[/b][red]:star: drew" in command("replay", tmp_path / "game.json").stdout

"""Bots at online tables: failures, restarts, and the example of an outside bot."""

import json
import os
import subprocess
import sys

from driftdeck.tables.bots import thinking
from tests.support.party import Party, eventually
from tests.support.serving import PATIENCE, Server
from tests.tables.bots import faulty


def test_play_goes_on_when_bots_fail_and_everyone_is_shown(online, monkeypatch):
    monkeypatch.setattr(thinking, "think", faulty.think)
    party = Party.seated(online, [faulty.RAISES, faulty.CHEATS, "human"])
    with party.socket(2) as socket:
        while "allow" in party.look(2, wait=PATIENCE)["moves"]:
            party.move(2, "allow")
        socket.wait_until(lambda: "Vega&#39;s seat failed" in socket.regions["status"])

    assert sorted(party.said()[1:]) == [
        "The bot in Orion's seat chose an illegal move, so a simpler one moved for it.",
        "The bot in Vega's seat failed, so a simpler one moved for it.",
    ]


def test_a_bot_that_hangs_holds_up_no_other_table_and_is_ended(database, monkeypatch):
    monkeypatch.setattr(thinking, "think", faulty.think)
    monkeypatch.setattr(thinking, "GRACE_SECONDS", 600)
    with Server(database) as server:
        stuck = Party.seated(server, [faulty.HANGS, "human", "human"])
        eventually(lambda: len(server.tables.workers._idle) < server.tables.workers.size)
        other = Party.seated(server, ["greedy", "human", "human"])
        eventually(lambda: other.stored().moves)
        assert stuck.stored().moves == []

        monkeypatch.setattr(thinking, "GRACE_SECONDS", 0.5)
        late = Party.seated(server, [faulty.HANGS, "human", "human"])
        eventually(lambda: late.stored().moves)
        assert "ran out of time" in late.said()[2]


def test_bots_resume_after_a_restart_with_nobody_connected(database):
    with Server(database) as server:
        server.pauses["instant"] = 600
        party = Party.seated(server, ["greedy", "human", "human"])
        assert party.stored().moves == []
        server.pauses["instant"] = 0.002
        server.restart()

        assert eventually(lambda: party.stored().moves)[0][0] == 0


def test_the_example_bot_plays_a_game_to_its_end(on_sqlite, edition):
    party = Party.invited(on_sqlite, ["greedy", "human", "random"], options={"round_limit": 4})
    line = [sys.executable, "-I", edition / "examples/outside_bot.py", on_sqlite.url + party.page, "1"]
    done = subprocess.run(line, capture_output=True, text=True, timeout=120, env=os.environ | {"no_proxy": "*"})

    record = party.request("GET", "/record").json()
    assert json.loads(done.stdout) == record["result"]
    assert (record["seats"][1]["name"], any(seat == 1 for seat, _ in record["moves"])) == ("Randy", True)

"""Servers are killed with SIGKILL during play. No acknowledged move is lost, and none is made twice."""

import os
import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace

import httpx
import pytest

import driftdeck
from driftdeck.tables.store.database import open_database
from driftdeck.tables.store.storage import Store
from tests.support.party import Party, eventually
from tests.support.playing import new_match
from tests.support.serving import client
from tests.tables.store.mortal import Mortal

pytestmark = pytest.mark.slow

KILLS = int(os.environ.get("DRIFTDECK_KILLS", 8))  # each costs half a second


class Crowd:
    """Plays at random. Each decision is sent to every server at once, as the same move or as different ones."""

    def __init__(self, servers, store):
        self.servers, self.store = servers, store
        self.acknowledged = {}  # by party: each decision, its seat and its move, in order
        self.counts = Counter()
        self.done = threading.Event()
        self.http = client("")

    def ask(self, server, party, seat, path="", body=None):
        headers = {"Authorization": f"Bearer {party.tokens[seat]}"} if seat is not None else {}
        cut = False
        while True:
            try:
                url = f"{server.url}api/tables/{party.id}{path}"
                reply = self.http.request("POST" if body else "GET", url, json=body, headers=headers)
            except httpx.TransportError as error:
                cut |= not isinstance(error, httpx.ConnectError)
                time.sleep(0.03)
            else:
                self.counts["moves cut short"] += bool(body) and cut
                return reply

    def play(self, name):
        game, chance = driftdeck.load(name), random.Random(name)
        with ThreadPoolExecutor(len(self.servers)) as threads:
            while not self.done.is_set():
                match = new_match(game, chance.randrange(1000), ["human"] * game.players)
                party = Party.at(SimpleNamespace(store=self.store), match)
                self.acknowledged[party] = []
                while not (match.over or self.done.is_set()):
                    self.decide(party, match, chance, threads)

    def decide(self, party, match, chance, threads):
        seat = chance.choice(match.state.to_act())
        now = self.ask(chance.choice(self.servers), party, seat, f"?since={len(match.events)}").json()
        assert now["view"] == match.state.view(seat)
        bodies = [{"decision": now["decision"], "move": chance.choice(now["moves"])} for _ in self.servers]
        replies = list(threads.map(lambda to, body: self.ask(to, party, seat, "/moves", body), self.servers, bodies))
        (move,) = {body["move"] for body, reply in zip(bodies, replies, strict=True) if reply.status_code == 200}
        assert [reply.status_code for reply in replies] == [200 if body["move"] == move else 409 for body in bodies]
        match.play(seat, move)
        self.acknowledged[party].append((now["decision"], seat, move))
        self.counts.update(["moves", *("races lost" for reply in replies if reply.status_code == 409)])


def play_through_kills(database, processes):
    names, chance, store = driftdeck.game_names(), random.Random(0), Store(open_database(str(database)))
    with ExitStack() as stack:
        crowd = Crowd([stack.enter_context(Mortal(database)) for _ in range(processes)], store)
        threads = stack.enter_context(ThreadPoolExecutor(len(names)))
        stack.callback(crowd.done.set)
        playing = [threads.submit(crowd.play, name) for name in names]
        for _ in range(KILLS):
            enough = crowd.counts["moves"] + len(names) + 1  # more than were on their way at the last kill
            eventually(lambda enough=enough: crowd.counts["moves"] >= enough or any(each.done() for each in playing))
            time.sleep(chance.random() / 100)
            chance.choice(crowd.servers).kill_and_restart()
        crowd.done.set()
        for each in playing:
            each.result()

    for party, acknowledged in crowd.acknowledged.items():
        assert [(it.decision, it.seat, it.notation) for it in store.load(party.id).news.moves] == acknowledged
    store.close()
    print(dict(crowd.counts))
    return crowd.counts


def test_one_server_on_sqlite(tmp_path):
    assert play_through_kills(tmp_path / "db", processes=1)["moves"] > KILLS


def test_two_servers_racing_on_postgres(postgres):
    assert play_through_kills(postgres.new_database(), processes=2)["races lost"] > 0

"""People at an online table, through the HTTP API."""

import time

from driftdeck.engine.history.match import Match
from driftdeck.games import game_of, match_of
from driftdeck.tables.live import synced
from driftdeck.tables.store.room import Chair, Clock, Room
from driftdeck.tables.store.tokens import holder_of, new_token
from tests.support.playing import new_match
from tests.support.serving import PATIENCE

GAME = "planet-plunder"
NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"]


class Party:
    """`who` is a seat's number, a token, or None for a spectator."""

    def __init__(self, server, table_id, host, tokens):
        self.server, self.id, self.host, self.tokens = server, table_id, host, tokens
        self.page = f"/t/{table_id}"

    @classmethod
    def invited(cls, server, kinds=("human",) * 3, game=GAME, **more):
        made = server.http.post("/api/tables", json={"game": game, "seats": kinds, **more}).raise_for_status().json()
        return cls(server, made["id"], made["host_token"], {})

    @classmethod
    def seated(cls, server, kinds=("human",) * 3, game=GAME, **more):
        party = cls.invited(server, kinds, game, **more)
        for seat in (seat for seat, kind in enumerate(kinds) if kind == "human"):
            party.claim(seat).raise_for_status()
        return party

    @classmethod
    def at(cls, server, match, to_act=None, hosts_seat=None, clock=None):
        """At a table where this match has been played so far."""
        host, tokens = new_token(), {seat: new_token() for seat in match.people()}
        host = tokens.get(hosts_seat, host)
        chairs = [Chair(holder=holder_of(tokens.get(seat))) for seat in range(match.game.players)]
        room = Room.for_guests(holder_of(host), match.seats, "normal").but(chairs=chairs, started=True)
        room = room.but(clock=clock and Clock(**clock))
        return cls(server, server.store.create(match.record(), room, to_act or match.state.to_act()), host, tokens)

    def through(self, server):
        return Party(server, self.id, self.host, self.tokens)

    def request(self, method, path="", who=None, params=None, **body):
        token = self.tokens.get(who, who)
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        url = f"/api/tables/{self.id}{path}"
        return self.server.http.request(method, url, headers=headers, params=params, json=body or None)

    def claim(self, seat, name=None, **more):
        reply = self.request("POST", f"/seats/{seat}", name=name or NAMES[seat], **more)
        if reply.is_success:
            self.tokens[seat] = reply.json()["token"]
        return reply

    def look(self, who=None, **params):
        return self.request("GET", "", who, params).raise_for_status().json()

    def move(self, seat, move, decision=None):
        return self.request("POST", "/moves", seat, decision=decision or self.look(seat)["decision"], move=move)

    def socket(self, who=None, query=""):
        return self.server.socket(self.page, query, self.tokens.get(who, who) or new_token())

    def stored(self):
        return self.server.store.load(self.id).record

    def match(self):
        return match_of(self.stored())

    def said(self):
        return [line["text"] for line in self.look()["chat"]]

    def leave_memory(self):
        """As after a restart, the next request reads the table from the database."""
        if entry := self.server.tables._open.pop(self.id, None):
            entry.autoplay._task.get_loop().call_soon_threadsafe(entry.autoplay.stop)

    def go_away(self):
        """As if nobody had sent a request for a minute."""
        self.server.tables.presence._lingering.pop(self.id, None)


def prepared_tables(monkeypatch):
    """Gives a function that seats a party at any position, which the server then finds by the table's seed."""
    positions = {}

    def prepared(record):
        if record.seed not in positions:
            return match_of(record)
        match = Match(game_of(record), record.seats, int(record.seed))
        match.state, match.events = match.game.from_dict(positions[record.seed]), []
        match.follow(record.moves, record.resignations)
        return match

    def set_up(server, state, kinds=None, **more):
        game, seed = state.game, 1234567890123 + len(positions)
        positions[str(seed)] = state.to_dict()
        return Party.at(server, new_match(game, seed, kinds or ["human"] * game.players), state.to_act(), **more)

    monkeypatch.setattr(synced, "match_of", prepared)
    return set_up


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.03)
    return found

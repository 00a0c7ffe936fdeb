"""The real server on a free loopback port, with bots that hardly pause."""

import json
import multiprocessing
import threading
import time
from contextlib import contextmanager
from unittest.mock import patch

import httpx
from websockets.sync.client import connect

from driftdeck.engine.history.record import record_text
from driftdeck.games import BUNDLED
from driftdeck.tables.bots.autoplay import Timing
from driftdeck.tables.service import Tables
from driftdeck.tables.store.database import open_database
from driftdeck.tables.store.room import PAUSES, Room
from driftdeck.tables.store.storage import Store
from driftdeck.tables.store.tokens import holder_of, new_token
from driftdeck.web.play.wire import Wire
from driftdeck.web.server.guard import COOKIE
from driftdeck.web.server.site import Site
from driftdeck.web.serving import listen, server_for

PATIENCE = 60  # seconds
GAMES = [f"driftdeck.games.{name.replace('-', '_')}" for name in BUNDLED]
UNLIMITED = {"requests_a_minute": 10**9, "tables_an_hour": 10**9}

# Hundreds of tests have a server, and a spawned worker spends a second on imports. These are forked from one process.
multiprocessing.set_forkserver_preload(["pytest", "driftdeck.web.app", *GAMES])


def client(url, **options):
    return httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False, verify=False, **options)  # there is no TLS


def cookie(token):
    return {"Cookie": f"{COOKIE}={token}" if token else ""}


class Server:
    """`site` takes the fields of `Site`. Unless it is `public`, the server is local. It has no rate limits."""

    def __init__(self, database, public=False, wall=time.time, keep_days=None, **site):
        self.database, self._wall, self._keep_days = database, wall, keep_days
        self._public, self._site = public, UNLIMITED | site
        self.pauses = dict.fromkeys(PAUSES, 0.002)
        self.timing = Timing(self.pauses)
        self.token = new_token()  # the cookie of `http` and of `socket`
        self.cookie = {"name": COOKIE, "value": self.token}
        self.port = 0

    def __enter__(self):
        listener = listen("127.0.0.1", self.port)
        self.port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.site = Site(**{"public_url": self.url if self._public else None} | self._site)
        self.store = Store(open_database(str(self.database)))
        self.store.uptime.wall = self._wall
        with patch("driftdeck.system.workers.START_METHOD", "forkserver"):
            self.tables = Tables(self.store, self.timing, self._keep_days)
        self._uvicorn = server_for(self.tables, self.site)
        self._thread = threading.Thread(target=self._uvicorn.run, args=([listener],), daemon=True)
        self._thread.start()
        self.http = client(self.url, headers=cookie(self.token))
        self.http.get("/static/icon.svg")
        self.loop = self._uvicorn.servers[0].get_loop()
        return self

    def __exit__(self, *_):
        self.http.close()
        self._uvicorn.should_exit = True
        self._thread.join()

    def restart(self):
        self.__exit__()
        self.__enter__()

    def new_table(self, game, kinds, **more):
        reply = self.http.post("/tables", json={"game": game, "seats": [{"kind": kind} for kind in kinds], **more})
        assert reply.status_code == 200, reply.text
        return reply.json()["url"]

    def table_of(self, match):
        """The address of a table at which this match has been played so far."""
        room = Room.for_one_screen(holder_of(self.token), match.seats, "normal")
        return f"/t/{self.store.create(match.record(), room, match.state.to_act())}"

    def upload(self, match):
        return self.http.post("/records", content=record_text(match.record()))

    def stored_moves(self, table):
        return self.store.load(table.rpartition("/")[2]).record.moves

    @contextmanager
    def socket(self, table, query="", token=None, **options):
        """`token` is another browser's cookie, or a seat's token."""
        address, headers = f"ws://127.0.0.1:{self.port}{table}/socket{query}", cookie(token or self.token)
        with connect(address, proxy=None, additional_headers=headers, max_queue=None, **options) as connection:
            yield Socket(connection)


class Socket:
    """A client that keeps every message's text, with its edits made, and the regions as a page would hold them."""

    def __init__(self, connection):
        self._connection = connection
        self._wire = Wire()
        self.raw = []
        self.regions = {}
        self.frame = None
        self.asked = 0
        self.receive()

    def receive(self):
        message = self._wire.read(self._connection.recv(PATIENCE))
        self.raw.append(json.dumps(message, ensure_ascii=False, separators=(",", ":")))
        if "error" not in message:
            self.frame = message
            self.regions |= message["regions"]
        return message

    def ask(self, **request):
        """The answer to the request, past any frames that other people's doings bring first."""
        self.asked += 1
        answer = self.ask_raw(json.dumps({**request, "number": self.asked}))
        while answer.pop("ack", None) != self.asked:
            answer = self.receive()
        return answer

    def ask_raw(self, text):
        self._connection.send(text)
        return self.receive()

    def move(self, notation):
        return self.ask(type="move", decision=self.frame["decision"], move=notation)

    def wait_until(self, condition):
        while not condition():
            self.receive()

"""The real server on a free loopback port, with bots that hardly pause."""

import json
import threading
from contextlib import contextmanager

import httpx
from websockets.sync.client import connect

from driftdeck.engine.record import record_text
from driftdeck.tables.autoplay import PAUSES
from driftdeck.tables.database import open_database
from driftdeck.tables.service import Tables
from driftdeck.tables.storage import Store
from driftdeck.web.server import listen, server_for

PATIENCE = 60  # seconds


class Server:
    def __init__(self, database):
        self.database = database
        self.pauses = dict.fromkeys(PAUSES, 0.002)
        self.port = 0

    def __enter__(self):
        listener = listen("127.0.0.1", self.port)
        self.port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.store = Store(open_database(str(self.database)))
        self._uvicorn = server_for(Tables(self.store, self.pauses))
        self._thread = threading.Thread(target=self._uvicorn.run, args=([listener],), daemon=True)
        self._thread.start()
        self.http = httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False)
        self.http.get("/static/icon.svg")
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
        return f"/t/{self.store.create(match.record(), 'normal')}"

    def upload(self, match):
        return self.http.post("/records", content=record_text(match.record()))

    def stored_moves(self, table):
        return self.store.load(table.rpartition("/")[2]).record.moves

    @contextmanager
    def socket(self, table, query="", **options):
        with connect(f"ws://127.0.0.1:{self.port}{table}/socket{query}", proxy=None, **options) as connection:
            yield Socket(connection)


class Socket:
    """A client that keeps every raw message, and the regions as a page would hold them."""

    def __init__(self, connection):
        self._connection = connection
        self.raw = []
        self.regions = {}
        self.frame = None
        self.receive()

    def receive(self):
        self.raw.append(self._connection.recv(PATIENCE))
        message = json.loads(self.raw[-1])
        if "error" not in message:
            self.frame = message
            self.regions |= message["regions"]
        return message

    def ask(self, **request):
        return self.ask_raw(json.dumps(request))

    def ask_raw(self, text):
        self._connection.send(text)
        return self.receive()

    def move(self, notation):
        return self.ask(type="move", decision=self.frame["decision"], move=notation)

    def wait_until(self, condition):
        while not condition():
            self.receive()

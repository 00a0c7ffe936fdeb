"""Hears what the servers on one PostgreSQL database tell each other."""

import asyncio
import json
import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from sqlalchemy import Engine

from driftdeck.tables.store.storage import CHANNEL

POLL_SECONDS = 0.25  # how soon the thread notices that it should stop
RETRY_SECONDS = 1.0

log = logging.getLogger(__name__)


class Listener:
    """Calls `heard` on the event loop with each message, and with None whenever it has begun to listen afresh."""

    def __init__(self, engine: Engine, heard: Callable[[dict[str, Any] | None], None]) -> None:
        self._address = engine.dialect.create_connect_args(engine.url)[1]
        self._heard = heard
        self._loop = asyncio.get_running_loop()
        self._stopping = threading.Event()
        threading.Thread(target=self._run, daemon=True).start()

    def stop(self) -> None:
        self._stopping.set()

    def _run(self) -> None:
        import psycopg

        while not self._stopping.is_set():
            listening = False
            try:
                with psycopg.connect(**self._address, autocommit=True) as connection:
                    connection.execute(f"LISTEN {CHANNEL}")
                    listening = True
                    self._pass_on(None)
                    while not self._stopping.is_set():
                        for notice in connection.notifies(timeout=POLL_SECONDS):
                            with suppress(ValueError):
                                self._pass_on(json.loads(notice.payload))
            except psycopg.Error:
                if listening:
                    log.warning("Lost touch with the database. Reconnecting.")
                self._stopping.wait(RETRY_SECONDS)

    def _pass_on(self, message: dict[str, Any] | None) -> None:
        with suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(self._heard, message)

"""Servers whose time passes only when a test says so."""

import asyncio
import math
import time

import pytest

from driftdeck.tables.store import uptime
from tests.support.serving import PATIENCE, Server


class Wall:
    """The time of day for the servers that it starts."""

    def __init__(self):
        self.now = float(round(time.time()))

    def server(self, database, **more):
        return Server(database, public=True, wall=lambda: self.now, **more)

    def wait(self, seconds, *servers):
        """Lets the time pass, and has the servers do what is then due, all at once."""
        self.now += seconds
        for sweep in [asyncio.run_coroutine_threadsafe(it.tables.keep_time(), it.loop) for it in servers]:
            sweep.result(PATIENCE)


@pytest.fixture
def wall(monkeypatch):
    """However long a wait is, it is not taken for an outage."""
    monkeypatch.setattr(uptime, "OUTAGE_SECONDS", math.inf)
    return Wall()


@pytest.fixture
def timed(wall, tmp_path):
    with wall.server(tmp_path / "timed.sqlite3") as server:
        yield server

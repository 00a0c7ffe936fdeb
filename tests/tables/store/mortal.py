"""Real server processes that are cheap to start, because each is forked from one that has imported all this."""

import logging
import multiprocessing

import psycopg  # noqa: F401
import sqlalchemy.dialects.postgresql.psycopg
import sqlalchemy.dialects.sqlite  # noqa: F401
import uvicorn.lifespan.on
import uvicorn.protocols.http.h11_impl
import uvicorn.protocols.websockets.websockets_sansio_impl  # noqa: F401

import driftdeck
from driftdeck.web.server.site import Site
from driftdeck.web.serving import serve
from tests.support.serving import PATIENCE, UNLIMITED

for name in driftdeck.game_names():
    driftdeck.load(name)


def _serve(database, pipe):
    serve(Site(**UNLIMITED), 0, database, pipe.send, logging.WARNING)


class Mortal:
    def __init__(self, database):
        self._database = str(database)
        self._context = multiprocessing.get_context("forkserver")
        self._context.set_forkserver_preload([__name__])

    def __enter__(self):
        ours, theirs = self._context.Pipe()
        self._process = self._context.Process(target=_serve, args=(self._database, theirs))
        self._process.start()
        theirs.close()
        assert ours.poll(PATIENCE)
        self.url = ours.recv()
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.join()
        assert self._process.exitcode == -9

    def kill_and_restart(self):
        self.__exit__()
        self.__enter__()

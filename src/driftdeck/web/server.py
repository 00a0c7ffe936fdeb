"""Starts the web application on a port."""

import errno
import socket
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from driftdeck.engine.errors import BadInput, quote
from driftdeck.tables.database import open_database
from driftdeck.tables.service import Tables
from driftdeck.tables.storage import Store
from driftdeck.web.app import create_app
from driftdeck.web.guard import LOOPBACK_NAMES
from driftdeck.web.requests import MOST_MESSAGE_BYTES


def listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise BadInput(
                f"Port {port} is in use, perhaps by another Driftdeck. Stop that, or choose another with --port."
            ) from None
        cause = str(getattr(error, "strerror", None) or error).split(" (while")[0]
        raise BadInput(f"Cannot listen on {quote(host)}, port {port}: {cause}.") from None


def server_for(tables: Tables, local: bool = True) -> uvicorn.Server:
    config = uvicorn.Config(
        create_app(tables, local),
        log_level="warning",
        ws="websockets-sansio",
        ws_max_size=MOST_MESSAGE_BYTES,
        timeout_graceful_shutdown=3,
    )
    return uvicorn.Server(config)


def serve(host: str, port: int, database: str | None, ready: Callable[[str], None]) -> None:
    """Runs until interrupted. The port is taken first, so that a busy one leaves no file behind."""
    with listen(host, port) as listener:
        server = server_for(Tables(Store(open_database(database))), local=host in LOOPBACK_NAMES)
        ready(f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}/")
        with suppress(KeyboardInterrupt):
            server.run([listener])

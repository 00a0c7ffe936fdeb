"""Starts the web application on a port."""

import errno
import gc
import logging
import socket
import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path

import uvicorn

from driftdeck.engine.errors import BadInput, quote
from driftdeck.system.files import locked
from driftdeck.tables.service import Tables
from driftdeck.tables.store.database import open_database
from driftdeck.tables.store.storage import Store
from driftdeck.web.app import create_app
from driftdeck.web.server.limits import MOST_MESSAGE_BYTES
from driftdeck.web.server.site import Site

# A thread that stores a move needs the interpreter after each statement, and by default waits 5 ms for it each time.
SWITCH_SECONDS = 0.0005
# At Python's own threshold, the churn of drawing sets off full collections, each of which stalls a busy server for a
# third of a second. At this one, only real growth does.
OBJECTS_BEFORE_COLLECTING = 10_000

log = logging.getLogger(__name__)


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise BadInput(
                f"Port {port} is in use, perhaps by another Driftdeck. Stop that, or choose another with --port."
            ) from None
        cause = str(getattr(error, "strerror", None) or error).split(" (while")[0]
        raise BadInput(f"Cannot listen on {quote(host)}, port {port}: {cause}.") from None
    # Connections inherit this, and asyncio would not set it. Without it, a reply's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def server_for(tables: Tables, site: Site) -> uvicorn.Server:
    config = uvicorn.Config(
        create_app(tables, site),
        log_level="warning",  # an access log would hold every table's invitation
        ws="websockets-sansio",
        ws_max_size=MOST_MESSAGE_BYTES,
        timeout_graceful_shutdown=3,
    )
    return uvicorn.Server(config)


def serve(
    site: Site,
    port: int,
    database: str | None,
    ready: Callable[[str], None],
    log_level: int,
    keep_days: int | None = None,
) -> None:
    """Runs until interrupted. The port is taken first, so that a busy one leaves no file behind."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("driftdeck").setLevel(log_level)
    with ExitStack() as held:
        listeners = [held.enter_context(listen(site.host, port))]
        port = listeners[0].getsockname()[1]
        if site.host == "::":  # one socket for both would disguise IPv4 clients and proxies as IPv6 ones
            listeners.append(held.enter_context(listen("0.0.0.0", port)))
        store = Store(open_database(database))
        if not store.shared:
            _claim(Path(store.engine.url.database or "").resolve(), held)
        server = server_for(Tables(store, keep_days=keep_days), site)
        ready(f"http://{f'[{site.host}]' if ':' in site.host else site.host}:{port}/")
        sys.setswitchinterval(SWITCH_SECONDS)
        gc.freeze()  # what has been imported would make every full collection a pause that players notice
        gc.set_threshold(OBJECTS_BEFORE_COLLECTING)
        with suppress(KeyboardInterrupt):
            server.run(listeners)


def _claim(file: Path, held: ExitStack) -> None:
    try:
        held.enter_context(locked(file.parent, f"lock-{file.name}"))
    except TimeoutError:
        log.warning(
            "Another Driftdeck is already serving %s. Nothing will be lost, but each sees the other's moves seconds "
            "late. Stop one, give this one its own --db, or share a PostgreSQL database.",
            file,
        )

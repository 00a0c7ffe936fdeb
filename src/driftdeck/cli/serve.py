import sys
from typing import Annotated

import typer

LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 8642

Port = Annotated[int, typer.Option(min=0, max=65535, metavar="P", help="The port to listen on; 0 takes a free one.")]
Database = Annotated[
    str | None, typer.Option(metavar="URL", help="sqlite:///PATH. By default, a file in your data folder.")
]


def serve(
    host: Annotated[str, typer.Option(metavar="H", help="The address to listen on.")] = LOOPBACK,
    port: Port = DEFAULT_PORT,
    db: Database = None,
) -> None:
    """Start the server without opening a browser."""
    start(host, port, db, open_browser=False)


def start(host: str, port: int, database: str | None, open_browser: bool) -> None:
    import threading
    import webbrowser

    from driftdeck.web import server
    from driftdeck.web.guard import LOOPBACK_NAMES

    def ready(url: str) -> None:
        print(f"Driftdeck is at {url} (Ctrl-C stops it; games are saved as they are played)", flush=True)
        if host not in LOOPBACK_NAMES:
            print("Anyone who can reach this address can open, play and delete every game on it.", file=sys.stderr)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    server.serve(host, port, database, ready)

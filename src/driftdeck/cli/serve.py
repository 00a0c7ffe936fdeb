from typing import Annotated

import typer

from driftdeck.people.notices.services import chat_services, push_services
from driftdeck.web.server.site import REQUESTS_A_MINUTE, TABLES_AN_HOUR, Site, check_public_url

LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 8642

Port = Annotated[int, typer.Option(min=0, max=65535, metavar="P", help="The port to listen on; 0 takes a free one.")]
Database = Annotated[
    str | None,
    typer.Option(
        metavar="URL", help="sqlite:///PATH or postgresql://USER@HOST/NAME. By default, a file in your data folder."
    ),
]


def serve(
    host: Annotated[str, typer.Option(metavar="H", help="The address to listen on.")] = LOOPBACK,
    port: Port = DEFAULT_PORT,
    db: Database = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address that players use, behind a proxy or a domain name.")
    ] = None,
    requests_per_minute: Annotated[
        int, typer.Option(min=1, max=10**9, metavar="N", help="The most requests from each client.")
    ] = REQUESTS_A_MINUTE,
    tables_per_hour: Annotated[
        int, typer.Option(min=1, max=10**9, metavar="N", help="The most new tables and uploads from each client.")
    ] = TABLES_AN_HOUR,
    keep_finished: Annotated[
        int | None,
        typer.Option(min=1, max=3650, metavar="DAYS", help="Delete finished tables after this long. Results are kept."),
    ] = None,
    push_to: Annotated[
        list[str] | None,
        typer.Option(
            metavar="URL", help="A push service to allow, in place of the browsers' own, or none. Repeatable."
        ),
    ] = None,
    chat_to: Annotated[
        list[str] | None,
        typer.Option(metavar="URL", help="A service that groups may post to, such as discord://. Repeatable."),
    ] = None,
    workshop: Annotated[
        bool, typer.Option("--workshop", help="Open the Workshop to others, with limits on each profile's runs.")
    ] = False,
) -> None:
    """Start the server without opening a browser."""
    public = None if public_url is None else check_public_url(public_url)
    services = push_services(push_to or ()), chat_services(chat_to or ())
    site = Site(host, public, requests_per_minute, tables_per_hour, *services, workshop=workshop)
    start(site, port, db, open_browser=False, keep_days=keep_finished)


def start(site: Site, port: int, database: str | None, open_browser: bool, keep_days: int | None = None) -> None:
    import logging
    import threading
    import webbrowser

    from driftdeck.web import serving

    def ready(url: str) -> None:
        print(f"Driftdeck is at {url} (Ctrl-C stops it; games are saved as they are played)", flush=True)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    serving.serve(site, port, database, ready, logging.WARNING if open_browser else logging.INFO, keep_days)

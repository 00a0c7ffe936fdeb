"""What the routes need from a request."""

from typing import Annotated, cast

from fastapi import Depends, Response
from starlette.requests import HTTPConnection

from driftdeck.people.profiles import Profile
from driftdeck.tables.live.table import LiveTable
from driftdeck.tables.service import Tables
from driftdeck.web.server.identities import Identities
from driftdeck.web.server.limits import Limits
from driftdeck.web.server.site import Site

# By a mark in its User-Agent. Each also has the marks of some that follow it.
BROWSERS = {
    "Edg": "Edge",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "Chrom": "Chrome",
    "CriOS": "Chrome",
    "Safari": "Safari",
}
SYSTEMS = {"CrOS": "ChromeOS"} | {name: name for name in ("iPhone", "iPad", "Android", "Windows", "Mac", "Linux")}


async def tables_of(connection: HTTPConnection) -> Tables:
    return cast(Tables, connection.app.state.tables)


async def _table(connection: HTTPConnection, table_id: str) -> LiveTable:
    return await (await tables_of(connection)).look(table_id)


TablesOfServer = Annotated[Tables, Depends(tables_of)]
TableInAddress = Annotated[LiveTable, Depends(_table)]


def site_of(connection: HTTPConnection) -> Site:
    return cast(Site, connection.app.state.site)


def limits_of(connection: HTTPConnection) -> Limits:
    return cast(Limits, connection.app.state.limits)


def identities_of(connection: HTTPConnection) -> Identities:
    return cast(Identities, connection.app.state.identities)


def profile_of(connection: HTTPConnection) -> Profile:
    """Of a page's request. Every browser has one."""
    return cast(Profile, connection.state.profile)


def browser_of(connection: HTTPConnection, table: LiveTable | None = None) -> str:
    """The holder that a page's request stands for. On a local server, any browser is host of a one-screen table."""
    if table is not None and not table.room.online and site_of(connection).local:
        return table.room.host
    return profile_of(connection).id


def device_label(connection: HTTPConnection) -> str:
    """Such as "Firefox on Android"."""
    agent = connection.headers.get("user-agent", "")
    browser, system = (next((name for mark, name in each.items() if mark in agent), "") for each in (BROWSERS, SYSTEMS))
    return " on ".join(filter(None, [browser or "A browser", system]))


def own_address(connection: HTTPConnection) -> str:
    """The start of a link for other people and devices."""
    scheme = "https" if connection.scope["scheme"] in ("https", "wss") else "http"
    return site_of(connection).address_for_friends(scheme, connection.headers["host"])


def invitation(connection: HTTPConnection, table_id: str) -> str:
    return f"{own_address(connection)}/t/{table_id}"


def attachment(name: str, content: str | bytes, media_type: str) -> Response:
    return Response(content, media_type=media_type, headers={"Content-Disposition": f'attachment; filename="{name}"'})

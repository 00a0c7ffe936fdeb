"""What every request passes first: the checks against other web sites, the rate limit, and the browser's token."""

import asyncio
import re
from contextlib import suppress
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from driftdeck.engine.errors import BadInput
from driftdeck.tables.refusals import Forbidden, StorageFailed
from driftdeck.tables.store.tokens import holder_of, new_token
from driftdeck.web.server.errors import explain
from driftdeck.web.server.limits import Limits
from driftdeck.web.server.site import Site

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; style-src 'self' 'unsafe-inline'; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}
PROXY_HEADERS = ("forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip")
COOKIE = "driftdeck"
COOKIE_SECONDS = 400 * 86400  # the longest that browsers allow; each visit to a page starts it again
TOKEN = re.compile(r"[\w-]{43}", re.ASCII)
WITHOUT_COOKIE = ("/api/", "/static/", "/health", "/openapi.json", "/service-worker.js")


class Guard:
    """A browser has one token, in a cookie. The routes find the profile that it belongs to in `state.profile`."""

    def __init__(self, app: ASGIApp, site: Site, limits: Limits) -> None:
        self._app = app
        self._site = site
        self._limits = limits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        connection, static = HTTPConnection(scope), scope["path"].startswith("/static/")
        added = {**HEADERS, "Cache-Control": "no-cache" if static else "private, no-cache"}

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(added)
            await send(message)

        moved = (
            scope["app"].state.tables.watch_device(holder_of(connection.cookies.get(COOKIE)))
            if scope["type"] == "websocket"
            else None
        )
        try:
            self._check(connection.headers)
            if not static:
                self._limits.requests.spend(scope)
            if not scope["path"].startswith(WITHOUT_COOKIE):
                added["Set-Cookie"] = await self._recognise(connection)
        except (BadInput, StorageFailed) as error:
            return await explain(connection, error)(scope, receive, send_with_headers)
        if moved and hasattr(connection.state, "profile"):
            return await self._keep_socket(connection, moved, receive, send_with_headers)
        return await self._app(scope, receive, send_with_headers)

    async def _keep_socket(
        self, connection: HTTPConnection, moved: asyncio.Event, receive: Receive, send: Send
    ) -> None:
        """Closes it once its device has another profile, or none. The page then reconnects as whoever it now is."""
        identities, profile = connection.app.state.identities, connection.state.profile

        async def until_moved() -> None:
            while await moved.wait():
                moved.clear()
                with suppress(StorageFailed):
                    if (await identities.find(profile.device)).id == profile.id:
                        continue
                return

        watching = asyncio.create_task(until_moved())
        serving = asyncio.ensure_future(self._app(connection.scope, receive, send))
        try:
            await asyncio.wait([watching, serving], return_when=asyncio.FIRST_COMPLETED)
        finally:
            watching.cancel()
            serving.cancel()
        if serving.done():
            serving.result()
        else:
            with suppress(OSError, RuntimeError):  # it was closing anyway
                await send({"type": "websocket.close"})

    async def _recognise(self, connection: HTTPConnection) -> str:
        """Gives the cookie to set."""
        token = connection.cookies.get(COOKIE, "")
        token = token if TOKEN.fullmatch(token) else new_token()
        connection.state.profile = await connection.app.state.identities.find(holder_of(token))
        secure = "; Secure" if self._is_secure(connection) else ""
        return f"{COOKIE}={token}; Path=/; Max-Age={COOKIE_SECONDS}; HttpOnly; SameSite=Lax{secure}"

    def _check(self, headers: Headers) -> None:
        host, origin, site = headers.get("host", ""), headers.get("origin"), self._site
        if site.local and any(name in headers for name in PROXY_HEADERS):
            raise Forbidden("This server is for its own machine. To put it behind a proxy, start it with --public-url.")
        try:
            asked = urlsplit(f"//{host}")
            known = site.answers_to(asked.hostname) and asked.port != 0
            own = origin is None or origin == site.public_url or urlsplit(origin).netloc == host
        except ValueError:
            known = own = False
        if not known:
            raise Forbidden("This server does not answer to that name. Its owner can add one with --public-url.")
        if not own:
            raise Forbidden("This request came from another site.")

    def _is_secure(self, connection: HTTPConnection) -> bool:
        return connection.scope["scheme"] == "https" or (self._site.public_url or "").startswith("https:")

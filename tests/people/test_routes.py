"""Every route about people, against the wrong person, a long request and too many requests."""

import re

import pytest
from fastapi.routing import iter_route_contexts

from driftdeck.tables.store.schema import devices, metadata
from driftdeck.tables.store.tokens import holder_of, new_token
from driftdeck.web.server.limits import Allowance
from tests.support.party import GAME
from tests.support.people import Browser, pack_with, resign
from tests.support.serving import Server, cookie

PREFIXES = (
    "/alone",
    "/api/daily",
    "/profile",
    "/library",
    "/lists",
    "/g/",
    "/groups",
    "/lobby",
    "/api/profile",
    "/api/packs",
    "/api/groups",
    "/workshop",
)
# ANYONE acts on their own profile, where there is nothing to find; OWNER's routes name something of Ada's.
ANYONE, OWNER, MEMBER, ORGANISER = "anyone", "owner", "member", "organiser"
RUNNER = "runner"  # as OWNER, but to anyone else her run does not exist
MARS, RUN = "&table=planets&row=Mars", "/workshop/runs/{run_id}"
PACK, HOUSE_PACK = "?name=Secret pack", "?name=Secret pack&group={link}"
ROUTES = [
    ("GET /profile", ANYONE, None),
    ("GET /profile/live", ANYONE, None),
    ("POST /profile/name", ANYONE, {"name": "Eve"}),
    ("POST /profile/link", ANYONE, None),
    ("POST /profile/recovery", ANYONE, None),
    ("POST /profile/tokens", ANYONE, {"name": "Bot"}),
    ("GET /profile/join", ANYONE, None),
    ("POST /profile/join", OWNER, {"code": "AAAA-AAAA-AAAA", "confirmed": True}),
    ("DELETE /profile/devices/{handle}", OWNER, None),
    ("GET /profile/push", ANYONE, None),
    ("POST /profile/push", ANYONE, {}),
    ("DELETE /profile/push", ANYONE, None),
    ("GET /profile/export", ANYONE, None),
    ("GET /alone", ANYONE, None),
    ("GET /api/daily", ANYONE, None),
    ("POST /alone/daily/{game}", ANYONE, None),
    ("POST /alone/challenges/{game}?name=the-last-area", ANYONE, None),
    ("POST /alone/challenges", ANYONE, {}),
    ("GET /lobby/live", ANYONE, None),
    ("GET /library/{game}" + PACK, OWNER, None),
    ("GET /library/{game}/workbook" + PACK, OWNER, None),
    ("GET /library/{game}/print" + PACK, OWNER, None),
    ("DELETE /library/{game}" + PACK, OWNER, None),
    ("GET /api/packs/{game}" + PACK, OWNER, None),
    ("DELETE /api/packs/{game}" + PACK, OWNER, None),
    ("PUT /library/{game}?name=Mine", ANYONE, pack_with(7)),
    ("PUT /api/packs/{game}?name=Mine", ANYONE, pack_with(7)),
    ("GET /library/{game}" + HOUSE_PACK, MEMBER, None),
    ("GET /library/{game}/workbook" + HOUSE_PACK, MEMBER, None),
    ("PUT /library/{game}" + HOUSE_PACK, MEMBER, pack_with(7)),
    ("DELETE /library/{game}" + HOUSE_PACK, ORGANISER, None),
    ("GET /lists/{game}", ANYONE, None),
    ("PUT /lists/{game}", ANYONE, {"name": "Secret list", "text": None}),
    ("PUT /lists/{game}/from-browser", ANYONE, {"lists": []}),
    ("GET /api/profile", ANYONE, None),
    ("POST /groups", ANYONE, {"name": "Mine", "member": "Eve"}),
    ("GET /g/{link}", ANYONE, None),
    ("GET /g/{link}/live", MEMBER, None),
    ("GET /api/groups/{link}", MEMBER, None),
    ("POST /g/{link}/next", MEMBER, None),
    ("POST /api/groups/{link}/next", MEMBER, None),
    ("POST /g/{link}/members", ANYONE, {"member": "Ada"}),
    ("DELETE /g/{link}/members?name=Ada", ORGANISER, None),
    ("POST /g/{link}/name", ORGANISER, {"name": "Mine"}),
    ("POST /g/{link}/link", ORGANISER, None),
    ("POST /g/{link}/chat", ORGANISER, {"address": ""}),
    ("DELETE /g/{link}/chat", ORGANISER, None),
    ("DELETE /g/{link}", ORGANISER, None),
    ("GET /workshop" + PACK + "&game={game}", OWNER, None),
    ("GET /workshop/packs/{game}/row" + PACK + MARS, OWNER, None),
    ("GET /workshop/packs/{game}/preview" + PACK + "&edit={{}}", OWNER, None),
    ("POST /workshop/packs/{game}/row" + PACK, OWNER, {"cells": {"target": "7"}}),
    ("PUT /workshop/packs/{game}/picture" + PACK + MARS, OWNER, None),
    ("DELETE /workshop/packs/{game}/picture" + PACK + MARS, OWNER, None),
    ("GET /workshop/runs?game={game}", ANYONE, None),
    ("POST /workshop/runs", OWNER, {"game": GAME, "name": "Secret pack", "seats": ["greedy"] * 3, "games": 1}),
    ("POST /workshop/cancel", ANYONE, None),
    *((f"GET {RUN}/{page}", RUNNER, None) for page in ("report", "comparison", "games/{number}")),
    *((f"POST {RUN}/{action}", RUNNER, None) for action in ("resume", "comparison", "table")),
    (f"DELETE {RUN}", RUNNER, None),
    ("DELETE /profile", ANYONE, None),
]


class Scene:
    """Ada organises a group that Bo is in. She has removed her first device, and all that is hers is called Secret."""

    def __init__(self, server):
        self.server, self.removed, self.member = server, Browser(server, "Ada"), Browser(server, "Bo")
        self.ada = self.removed.another_device()
        self.link = self.removed.start_group(self.member)[3:]
        self.party = self.removed.invite(self.member, group=self.link)
        resign(self.party, 0)
        self.ada.remove(self.removed).raise_for_status()
        self.ada.do("POST /profile/tokens", name="Secret program")
        self.ada.do(f"PUT /lists/{GAME}", name="Secret list", text="Secret")
        for query in (PACK, HOUSE_PACK.format(link=self.link)):
            self.ada.do(f"PUT /library/{GAME}{query}", **pack_with(5))
        self.ada.do("POST /workshop/runs", game=GAME, name="Secret pack", seats=["greedy"] * 3, games=1)
        self.ada.do("POST /workshop/cancel")
        self.runs = self.server._uvicorn.config.app.state.workshops.of(self.ada.profile)
        self.run = self.runs.runs()[0][0]

    def send(self, route, token, **more):
        method, path = route.format(
            game=GAME, link=self.link, run_id=self.run.name, number=0, handle=holder_of(self.ada.token)[:16]
        ).split(" ", 1)
        bearer = {"Authorization": f"Bearer {token}"} if token and path.startswith("/api/") else {}
        headers = (
            cookie(self.ada.token) | bearer if path.startswith("/api/") else cookie(token or "-")
        )  # the API takes no cookie
        return self.server.http.request(method, path, headers=headers | more.pop("headers", {}), **more)

    def adas_rows(self):
        marks = self.ada.profile, self.link, "Secret", self.party.id
        with self.server.store.reading() as connection:
            queries = {name: table.select() for name, table in metadata.tables.items()}
            queries["devices"] = queries["devices"].where(devices.c.profile == self.ada.profile)
            rows = [str(row) for query in queries.values() for row in connection.execute(query)]
        return sorted(row for row in rows if any(each in row for each in marks)), sorted(self.run.iterdir())


@pytest.fixture(scope="module")
def scene(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DRIFTDECK_DATA", str(folder := tmp_path_factory.mktemp("routes")))
        with Server(folder / "tables.sqlite3", public=True, workshop=True) as server:
            yield Scene(server)


def test_the_table_has_every_route(scene):
    routes = iter_route_contexts(scene.server._uvicorn.config.app.routes)
    found = {f"{method} {each.path}" for each in routes if each.path.startswith(PREFIXES) for method in each.methods}

    assert found == {route.partition("?")[0] for route, _, _ in ROUTES}


def test_the_wrong_person_learns_nothing_and_changes_nothing(scene):
    before, stranger = scene.adas_rows(), Browser(scene.server, "Eve")
    outsiders = {"none": "", "new": new_token(), "stranger": stranger.token, "removed": scene.removed.token}
    for route, allowed, body in ROUTES:
        wrong = outsiders | ({"member": scene.member.token} if allowed in (OWNER, ORGANISER, RUNNER) else {})
        for who, token in wrong.items():
            reply = scene.send(route, token, json=body)
            shown = re.sub("No pack is saved as .*", "", reply.text)

            statuses = {ANYONE: (200, 401, 422), RUNNER: (422,)}.get(allowed, (401, 403, 404))
            assert reply.status_code in statuses, (route, who)
            assert allowed != RUNNER or "no such run" in shown, (route, who)
            assert not any(secret in shown for secret in ("Secret", scene.party.id, scene.ada.profile)), (route, who)
        foreign = scene.send(route, scene.ada.token, json=body, headers={"Origin": "http://other.example"})
        assert foreign.status_code == 403, route

    assert scene.adas_rows() == before


def test_a_long_request_is_refused(scene):
    before = scene.adas_rows()
    for route in (route for route, _, _ in ROUTES if not route.startswith("GET")):
        size = 5_000_001 if route.startswith("PUT") or route == "POST /workshop/runs" else 64_001
        assert scene.send(route, scene.ada.token, content=b" " * size).status_code == 413, route

    assert scene.adas_rows() == before


def test_too_many_requests_are_refused(scene, monkeypatch):
    """Whatever changes something has a lower limit than other requests."""
    for route, _, body in ROUTES:
        with monkeypatch.context() as patch:
            limit = "requests" if route.startswith("GET") else "changes"
            patch.setattr(scene.server._uvicorn.config.app.state.limits, limit, Allowance(1, 3600, "of these"))
            replies = [scene.send(route, new_token(), json=body) for _ in range(2)]

        assert [reply.status_code == 429 for reply in replies] == [False, True], route
        assert replies[1].headers["Retry-After"]


def test_guessing_codes_is_slow(tmp_path):
    with Server(tmp_path / "tables.sqlite3", tables_an_hour=4) as server:
        tries = [Browser(server).ask("POST /profile/join", code="AAAA").status_code for _ in range(3)]

    assert tries == [403, 403, 429]

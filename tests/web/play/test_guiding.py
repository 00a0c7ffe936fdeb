"""How a guide is read, and how a table holds to it."""

import re

import pytest

import driftdeck
from driftdeck.engine.errors import BadInput
from driftdeck.engine.history.guide import Guide, Script
from driftdeck.tables.live import guides
from driftdeck.tables.live.guides import OFF_THE_PATH, guide_of, guided_match, lessons_of

GAME = "planet-plunder"
READ = {"title": "Read", "say": "Words."}
TAKE = {"title": "Take", "say": "Take two.", "do": ["take a card from 1", "take a card from 2"], "watch": "Wait."}


def guide(*pages, **more):
    return Guide(driftdeck.load(GAME, players=3), Script(seed=4, players=3, page=pages, **more))


@pytest.fixture
def guided(server, monkeypatch):
    """A table with a guide of three pages."""
    short = guide(READ, TAKE | {"replies": ["1: allow", "2: allow"]}, READ | {"title": "Last"})
    for module in ("guides", "table"):
        monkeypatch.setattr(f"driftdeck.tables.live.{module}.guide_of", lambda name, lesson: short)
    return server.http.post(f"/tables/guided/{GAME}", params={"name": "Ada"}).json()["url"]


def page_of(socket):
    found = re.search(r"Page (\d+) of", socket.regions["guide"])
    return found and int(found[1])


def take_turn(socket, move):
    decision = socket.frame["decision"]
    assert "error" not in socket.move(move)
    socket.wait_until(lambda: socket.frame["offer"] and socket.frame["decision"] != decision)


@pytest.mark.parametrize(
    ("pages", "more", "message"),
    [
        ([READ], {"opening": ["1: end turn"]}, "the opening: Seat 1 cannot play 'end turn'"),
        ([READ, READ | {"do": ["end turn"]}, READ], {}, "page 2 ('Read'): A reply from seat 1 is missing."),
        ([READ | {"do": ["place mars"]}, READ], {}, "page 1 ('Read'): Seat 0 cannot play 'place mars'"),
        ([READ | {"do": ["place jupiter"]}], {}, "The last page must have nothing to do"),
        ([READ | {"replies": ["1: allow"]}], {}, "Only a page with something to do can have replies."),
        ([READ], {"seat": 3}, "`seat` and `setups` must fit its 3 players"),
    ],
)
def test_a_mistake_in_a_guide_is_named_with_its_page(pages, more, message):
    with pytest.raises(BadInput, match=re.escape(message)):
        guide(*pages, **more)


def test_pages_may_be_headed_step():
    assert Script(seed=4, players=3, step=[READ]) == Script(seed=4, players=3, page=[READ])


def test_only_the_guides_move_is_offered_and_accepted(server, guided):
    with server.socket(guided) as socket:
        assert (page_of(socket), socket.frame["offer"]["paths"]) == (1, [])
        socket.ask(type="read")
        assert [path["move"] for path in socket.frame["offer"]["paths"]] == ["take a card from 1"]
        assert socket.move("place jupiter") == {"error": OFF_THE_PATH}
        take_turn(socket, "take a card from 1")
    assert server.stored_moves(guided) == [(0, "take a card from 1"), (1, "allow")]


def test_undo_stops_where_the_guide_begins(server):
    table = server.http.post("/tables/guided/xia").json()["url"]  # whose opening ends with moves of the learner's
    with server.socket(table) as socket:
        assert re.search(r'unavailable" data-undo', socket.regions["status"])
        assert "the guide begins here" in socket.ask(type="undo", decision=socket.frame["decision"])["error"]
    assert server.stored_moves(table) == guide_of("xia").opening


def test_a_guide_keeps_its_place_through_a_restart_and_ends_in_free_play(server, guided):
    with server.socket(guided) as socket:
        take_turn(socket, "take a card from 1")
    server.restart()
    with server.socket(guided) as socket:
        assert page_of(socket) == 2
        take_turn(socket, "take a card from 2")
        assert page_of(socket) == 3
        socket.ask(type="leave guide")
        assert page_of(socket) is None
        assert "error" not in socket.move("place jupiter")
    record = server.http.get(f"{guided}/record").json()
    assert [(seat["name"], seat["bot"]) for seat in record["seats"]][:2] == [("Ada", None), ("Vega", "casual")]


def test_a_reload_keeps_the_page_that_was_reached_by_reading(server, guided):
    with server.socket(guided, "?tab=new") as socket:
        socket.ask(type="read")
    assert "Page 2 of" in server.http.get(guided).text
    with server.socket(guided, "?tab=new") as socket:
        assert page_of(socket) == 2


def test_a_spectator_neither_reads_nor_ends_the_guide(server, guided):
    with server.socket(guided, "?watch=1") as watcher, server.socket(guided) as learner:
        assert page_of(watcher) is None
        assert watcher.ask(type="leave guide") == {"error": "Spectators only watch."}
        assert page_of(learner) == 1


def test_a_game_begun_with_another_guide_goes_on_freely(server, guided, monkeypatch):
    with server.socket(guided) as socket:
        take_turn(socket, "take a card from 1")
    rewritten = guide(READ | {"do": ["place jupiter"]}, READ)
    monkeypatch.setattr("driftdeck.tables.live.table.guide_of", lambda name, lesson: rewritten)
    with server.socket(guided) as socket:
        assert page_of(socket) is None
        assert "error" not in socket.move("end turn")


def test_a_game_with_no_guide_says_so(monkeypatch):
    monkeypatch.setattr(guides, "guide_of", lambda name, lesson: None)
    with pytest.raises(BadInput, match="has no guide"):
        guided_match(GAME)


@pytest.mark.parametrize("name", driftdeck.game_names())
def test_every_guide_can_be_followed_in_the_text_view(name, server):
    table, seen = server.http.post(f"/tables/guided/{name}").json()["url"], set()
    with server.socket(table) as socket:
        socket.ask(type="text", on=True)
        while page_of(socket) < len(guide_of(name).pages):
            seen.add(page_of(socket))
            if "data-read-on" in socket.regions["guide"]:
                socket.ask(type="read")
            else:
                (only,) = socket.frame["offer"]["moves"]
                take_turn(socket, only["move"])
    assert seen == set(range(1, len(guide_of(name).pages)))


def pick(socket, *picks):
    """The last error, if any."""
    return [socket.ask(type="pick", decision=socket.frame["decision"], pick=each) for each in picks][-1].get("error")


def follow_to(socket, page):
    socket.ask(type="text", on=True)
    while page_of(socket) < page:
        if "data-read-on" in socket.regions["guide"]:
            socket.ask(type="read")
        else:
            take_turn(socket, socket.frame["offer"]["moves"][0]["move"])


@pytest.mark.parametrize(
    ("name", "page", "picks", "then"),
    [
        ("xia", 9, ["go:hex:100"], 10),
        ("xia", 9, ["goto:hex:100", "hex:100"], 10),
        ("xia", 9, ["hex:100", "m:do:use e2", "fly"], 10),
        ("dead-space", 6, ["quick:squid-scooter", "quick:comet-bike"], 7),
    ],
)
def test_any_pick_that_leads_to_the_guides_move_is_accepted(server, name, page, picks, then):
    with server.socket(server.http.post(f"/tables/guided/{name}").json()["url"]) as socket:
        follow_to(socket, page)
        assert [pick(socket, each) for each in picks] == [None] * len(picks)
        assert page_of(socket) == then


@pytest.mark.parametrize(
    ("page", "picks"),
    [(1, ["hex:5"]), (3, ["hex:8"]), (5, ["hex:0"]), (12, ["m:open:refit", "m:add:12"])],
)
def test_a_pick_that_leads_elsewhere_is_refused(server, page, picks):
    with server.socket(server.http.post("/tables/guided/xia").json()["url"]) as socket:
        follow_to(socket, page)
        assert (pick(socket, *picks), page_of(socket)) == (OFF_THE_PATH, page)


def test_the_ring_moves_to_what_finishes_a_gesture(server):
    with server.socket(server.http.post("/tables/guided/xia").json()["url"]) as socket:
        follow_to(socket, 9)
        pick(socket, "hex:100", "m:do:use e2")
        assert '"pick": "fly"' in socket.regions["guide"]


@pytest.mark.parametrize(("name", "advice"), [(GAME, "shield mars"), ("xia", "draw")])
def test_a_move_on_the_last_page_is_played_and_ends_the_guide(server, name, advice):
    with server.socket(server.http.post(f"/tables/guided/{name}").json()["url"]) as socket:
        follow_to(socket, len(guide_of(name).pages))
        assert advice in [each["move"] for each in socket.frame["offer"]["moves"]]
        assert "error" not in socket.move(advice)
        assert page_of(socket) is None


def test_a_guide_calls_no_rival_by_the_learners_name(server):
    with server.socket(server.http.post(f"/tables/guided/{GAME}", params={"name": "Vega"}).json()["url"]) as socket:
        socket.ask(type="read")
        assert "Orion and Lyra each have a secret planet" in socket.regions["guide"]


def test_further_lessons_are_offered_in_the_lobby_and_on_a_guides_last_page(server):
    def offered(html):
        return set(re.findall(r'data-lesson="(\w+)"', html))

    assert offered(server.http.get("/").text) >= set(lessons_of("xia")) == {"damage", "fighting", "relics"}
    table = server.http.post("/tables/guided/xia", params={"lesson": "damage"}).json()["url"]
    server.restart()
    with server.socket(table) as socket:
        assert offered(socket.regions["guide"]) == set()
        follow_to(socket, len(guide_of("xia", "damage").pages))
        assert offered(socket.regions["guide"]) == {"fighting", "relics"}


def test_an_unknown_lesson_is_refused():
    with pytest.raises(BadInput, match="lesson"):
        guided_match("xia", lesson="../guide")

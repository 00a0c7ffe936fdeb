"""Secrets in what the real server sends. Twin tables differ only in something that a seat may not know."""

import asyncio
import json

import pytest

from driftdeck.engine.history.story import log_lines
from driftdeck.tables.bots import autoplay
from driftdeck.tables.bots.thinking import Thought
from driftdeck.tables.live import synced
from tests.games.planet_plunder.positions import hand, load, position
from tests.support.playing import new_match

PEOPLE = ["human"] * 3
MINE = "steal mars take-a-card"


@pytest.fixture
def table_at(server, monkeypatch):
    """Sets a table up at a prepared position, which the server then finds by the table's seed."""
    positions = {}

    def prepared(record):
        match = new_match(load("planet-plunder", 3), int(record.seed), [seat.bot or "human" for seat in record.seats])
        match.state, match.events = positions[record.seed].clone(), []
        for move in record.moves:
            match.play(*move)
        return match

    def set_up(state, kinds, seed):
        positions[str(seed)] = state
        return server.table_of(new_match(load("planet-plunder", 3), seed, kinds))

    monkeypatch.setattr(synced, "match_of", prepared)
    return set_up


def visit(server, table, seat):
    """Everything that a seat at a shared screen is sent as it joins, moves, errs, undoes, reconnects and spectates."""
    received = [server.http.get(table + path).text for path in ("", "?watch=1", "/record", "/replay")]
    received += [server.http.get(f"{table}/replay/frame?at=0&seat=1").text, server.http.get("/").text.count("mars")]
    with server.socket(table) as socket, server.socket(table, "?watch=1") as spectator:
        socket.ask(type="uncover", seat=1)
        socket.ask(type="uncover", seat=seat)
        for attempt in ("place venus", "just say no", "steal earth from 1", "take a card from 0", "nonsense"):
            assert "error" in socket.move(attempt)
        socket.move("place mars")
        spectator.receive()
        socket.ask(type="undo", decision=socket.frame["decision"])
        spectator.receive()
        socket.move("steal venus from 1")
        spectator.receive()
        spectator.ask(type="uncover", seat=1)
    with server.socket(table) as again:
        received += socket.raw + spectator.raw + again.raw
    return [str(each).replace(table, "TABLE") for each in received]


def test_nothing_sent_depends_on_hidden_cards_or_the_seed(server, table_at):
    def deal(seed, mine, theirs, secrets):
        state = position(hands={0: mine, 1: theirs, 2: "eris"}, tables={1: "venus"}, secrets=secrets, seed=seed)
        return visit(server, table_at(state, PEOPLE, seed), seat=0)

    one = deal(1234567890123, MINE, "just-say-no earth", "ceres earth pluto")
    twin = deal(9876543210987, MINE, "attack saturn", "ceres mars eris")
    other_hand = deal(5, "steal mars shield", "just-say-no earth", "ceres earth pluto")

    assert one == twin
    assert one != other_hand
    assert "1234567890123" not in "".join(one)


def test_the_owner_of_a_secret_sees_the_difference(server, table_at):
    def sent_to_seat_1(seed, theirs):
        table = table_at(position(hands={1: theirs}, turn=1), PEOPLE, seed)
        with server.socket(table) as socket:
            covered = socket.raw[0].replace(table, "TABLE")
            return covered, socket.ask(type="uncover", seat=1)["regions"]["hand"]

    one, other = sent_to_seat_1(1, "earth"), sent_to_seat_1(2, "saturn")

    assert one[0] == other[0]
    assert ("Earth" in one[1], "Saturn" in other[1]) == (True, True)


def test_real_deals_with_the_same_visible_table_give_a_spectator_the_same_page(server):
    tables = [server.table_of(new_match(load("planet-plunder", 3), seed, PEOPLE)) for seed in (1, 2)]
    pages = [server.http.get(f"{table}?watch=1").text.replace(table, "TABLE") for table in tables]

    assert pages[0] == pages[1]


@pytest.mark.rule("PP-18")
def test_only_thief_and_victim_read_the_taken_card():
    match = new_match(load("planet-plunder", 3))
    match.state, match.events = position(hands={0: "take-a-card", 1: "saturn"}), []
    match.play(0, "take a card from 1")
    match.play(1, "allow")

    assert hand(match.state, 0) == ["saturn"]
    assert [log_lines(match, reader)[-1].text for reader in (0, 1, 2, None)] == [
        "You took Saturn from Orion's hand.",
        "Vega took Saturn from your hand.",
        "Vega took a card from Orion's hand.",
        "Vega took a card from Orion's hand.",
    ]
    assert ["saturn" in json.dumps(match.events[-1].seen_by(reader)) for reader in (1, 2, None)] == [True, False, False]


@pytest.mark.rule("PP-21")
@pytest.mark.parametrize("target", ["greedy", "search", "expert"])
def test_a_bot_is_asked_and_pauses_alike_with_or_without_a_no(server, table_at, monkeypatch, target):
    waits = []

    class Clock:
        """`asyncio` as the autoplayer sees it, noting how long it waits."""

        def __getattr__(self, name):
            return getattr(asyncio, name)

        async def sleep(self, seconds, result=None):
            waits.append(("pause", seconds))
            return result

    async def allow(workers, spec, seed, parcel, seconds):
        waits.append(("thought", seconds))
        return Thought(parcel.seen.legal()[0])

    monkeypatch.setattr(autoplay, "asyncio", Clock())
    monkeypatch.setattr(autoplay, "choose", allow)

    def steal_from(seed, held):
        waits.clear()
        table = table_at(position(hands={0: MINE, 1: held}, tables={1: "venus"}), ["human", target, "greedy"], seed)
        with server.socket(table) as socket:
            socket.move("steal venus from 1")
            socket.wait_until(lambda: socket.frame["offer"])
        return [raw.replace(table, "TABLE") for raw in socket.raw], dict(waits)

    with_no, without = steal_from(1, "just-say-no"), steal_from(2, "earth")

    assert with_no == without
    assert "Waiting for Vega" in with_no[0][1]
    assert with_no[1]["thought"] < with_no[1]["pause"]


@pytest.mark.parametrize(
    ("kinds", "asked"), [(["greedy", "human", "greedy"], False), (["greedy", "human", "human"], True)]
)
def test_the_table_passes_for_a_person_with_no_no_only_when_they_play_alone(server, table_at, kinds, asked):
    state = position(hands={0: "steal", 1: "earth"}, tables={0: "pluto", 1: "pluto"}, plays_left=1)
    table = table_at(state, kinds, 1)
    with server.socket(table) as socket:
        socket.wait_until(lambda: socket.frame["offer"] or "data-uncover" in socket.regions["status"])

    assert server.stored_moves(table) == [(0, "steal pluto from 1")] + [(1, "allow")] * (not asked)


def test_a_private_draw_stays_on_a_shared_screen_until_it_is_read(server, table_at):
    table = table_at(position(hands={0: "draw-two"}, plays_left=1), PEOPLE, 1)
    with server.socket(table) as socket:
        socket.ask(type="uncover", seat=0)
        socket.move("draw two")
        assert "data-cover>" in socket.regions["status"]
        assert socket.regions["hand"].count("pp-in-hand") == 2

        socket.ask(type="cover")
        assert "pp-in-hand" not in socket.regions["hand"]


def test_a_running_game_is_replayed_only_from_your_own_seat(server):
    table = server.new_table("planet-plunder", ["human", "greedy", "greedy"])
    statuses = [server.http.get(f"{table}/replay/frame?at=0&seat={seat}").status_code for seat in (-1, 0, 1)]

    assert statuses == [200, 200, 422]

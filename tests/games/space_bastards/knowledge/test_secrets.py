"""Sealed choices, on what the real server sends. Twin tables differ only in what one seat has sealed."""

from contextlib import ExitStack

import pytest

import driftdeck
from driftdeck.games import match_of
from tests.games.space_bastards.positions import choose, each, load, position, whole
from tests.support.playing import new_match, play

CARDS = ["love and war", "war", "trade and migration", "love", "food and replacement"]


def fresh(players=3):
    return new_match(load(players, quick_start=True), 1234567890123, ["human"] * players)


def stored(server, table):
    return match_of(server.store.load(table.rpartition("/")[2]).record)


def sent_to_seat_0(server, rivals_choice, own_choice="trade"):
    """All that it and a spectator get as a rival seals, and as it errs, seals, reconnects and tries to download."""
    table = server.table_of(fresh())
    with server.socket(table) as socket, server.socket(table, "?watch=1") as spectator:
        socket.ask(type="uncover", seat=0)
        with server.socket(table) as rival:
            rival.ask(type="uncover", seat=1)
            rival.move(f"choose {rivals_choice}")
        socket.receive()
        spectator.receive()
        for attempt in ("pass", "kill 1 on brine", "nonsense"):
            assert "error" in socket.move(attempt)
        assert "error" in socket.ask(type="uncover", seat=1)
        socket.move(f"choose {own_choice}")
        spectator.receive()
    with server.socket(table) as again:
        again.ask(type="uncover", seat=2)
    paths = ("", "?watch=1", "/record", "/replay", "/replay/frame?at=1&seat=1")
    received = socket.raw + spectator.raw + again.raw + [server.http.get(table + path).text for path in paths]
    return [text.replace(table, "TABLE") for text in received]


@pytest.mark.rule("SB-16", "SB-4")
def test_nothing_sent_tells_which_cards_or_how_many_a_rival_sealed(server):
    one, twin = sent_to_seat_0(server, "war"), sent_to_seat_0(server, "love and migration")

    assert one == twin
    assert "Sealed" in one[2]
    assert "1234567890123" not in "".join(one)


def test_the_owner_of_a_sealed_choice_sees_it(server):
    def sent(cards):
        match = new_match(load(2, quick_start=True), 1, ["human", "greedy"])
        match.play(0, f"choose {cards}")
        table = server.table_of(match)
        return [server.http.get(table + query).text.replace(table, "TABLE") for query in ("", "?watch=1")]

    one, other = sent("war"), sent("love and food")

    assert ("You sealed War." in one[0], "You sealed Love and Food." in other[0]) == (True, True)
    assert one[1] == other[1]


def test_five_seats_seal_from_one_snapshot_in_any_order(server):
    ends = []
    for order in ([0, 1, 2, 3, 4], [3, 0, 4, 2, 1]):
        table = server.table_of(fresh(5))
        with ExitStack() as stack:
            sockets = [stack.enter_context(server.socket(table)) for _ in range(5)]
            decisions = [socket.ask(type="uncover", seat=seat)["decision"] for seat, socket in enumerate(sockets)]
            for seat in order:
                socket = sockets[seat]
                socket.ask(type="move", decision=decisions[seat], move=f"choose {CARDS[seat]}")
                while socket.frame["decision"] == decisions[seat]:
                    socket.receive()
        assert [seat for seat, _ in server.stored_moves(table)] == order
        ends.append(stored(server, table).state.to_dict())

    assert ends[0] == ends[1]
    assert [" and ".join(player["chosen"]) for player in ends[0]["position"]["players"]] == CARDS


def test_a_sealed_choice_survives_a_restart_and_stays_sealed(server):
    table, unbroken = server.table_of(fresh()), fresh()
    for seat in (2, 0, 1):
        with server.socket(table) as socket:
            assert "revealed" not in socket.raw[0]
            socket.ask(type="uncover", seat=seat)
            last = socket.move(f"choose {CARDS[seat]}")
        server.restart()

    assert "revealed Trade and Migration, paying 2 coins" in last["log"]["html"]
    assert stored(server, table).state.to_dict() == choose(unbroken.state, *CARDS).to_dict()


def test_search_samples_a_sealed_choice_and_never_reads_it():
    living = {"old-smoky": dict.fromkeys(range(3), "toadling spud cactusoid")}
    twins = [position(living, coins={1: 2}, number=2, used={1: "trade"}) for _ in range(2)]
    play(twins[0], 1, "choose war")
    play(twins[1], 1, "choose love and food")
    guesses = [[whole(twin.sample(0, seed))["players"][1]["chosen"] for seed in range(150)] for twin in twins]

    assert guesses[0] == guesses[1]
    assert {len(cards) for cards in guesses[0]} == {1, 2}
    assert len({card for cards in guesses[0] for card in cards} - {"trade"}) == 7
    assert not any("trade" in cards for cards in guesses[0])
    assert each(twins[1].sample(0, 1), "coins") == [0, 2, 0]
    for seed in range(3):
        assert len({driftdeck.bot("search:iterations=60", seed).choose(twin.seen_by(0)) for twin in twins}) == 1


def test_a_table_resigned_during_the_choice_is_still_drawn(server):
    match = fresh()
    match.play(1, "choose war")
    match.commit(match.prepare_resignation(0, None))
    page = server.http.get(server.table_of(match))

    assert (page.status_code, "Player 1 resigned." in page.text) == (200, True)

"""Twins that differ only in an army list or in marching orders."""

import asyncio
from collections import Counter

import pytest

import driftdeck
from driftdeck.engine.history.match import Match
from driftdeck.engine.history.record import Seat
from driftdeck.tables.live.table import LiveTable
from tests.games.dead_space.content.test_armies import ARMY, CONTENT
from tests.games.dead_space.kit import cards_of
from tests.games.dead_space.positions import do, load, position, whole
from tests.support.playing import find_match, moves

OTHER_ARMY = ARMY.replace("Squid Scooter", "Comet Bike").replace("Sun Farm", "Sabotage")


def match_with(army, kinds=(None, "greedy")):
    seats = [Seat(name="Ada", bot=kinds[0], setup="Scaarroth"), Seat(name="Bo", bot=kinds[1], setup=army)]
    return Match(load(), seats, seed=4)


@pytest.mark.rule("DS-9", "DS-30")
def test_only_its_owner_knows_an_army():
    one, other = match_with(ARMY).state, match_with(OTHER_ARMY).state

    assert [one.view(seat) == other.view(seat) for seat in (0, None, 1)] == [True, True, False]
    assert one.sample(0, 1).to_dict() == other.sample(0, 1).to_dict()
    assert len({driftdeck.bot("search:iterations=9", 1).choose(each.seen_by(0)) for each in (one, other)}) == 1


def test_samples_draw_the_rivals_army_from_its_whole_pool():
    state = match_with(ARMY).state
    seen = sum((cards_of(whole(state.sample(0, seed)), 1) for seed in range(40)), Counter())

    assert len(seen) == sum(card.faction != "Scaarroth" for card in CONTENT.cards)


def test_no_page_or_message_gives_an_army_away(server):
    received = []
    for army in (ARMY, OTHER_ARMY):
        table = server.table_of(match_with(army, (None, None)))
        with server.socket(table) as socket, server.socket(table, "?watch=1") as spectator:
            socket.ask(type="uncover", seat=0)
            socket.ask(type="pick", decision=socket.frame["decision"], pick="unit:1:0")
            socket.ask(type="pick", decision=socket.frame["decision"], pick="card:squid-scooter")
            pages = [server.http.get(table + path).text for path in ("", "?watch=1", "/record", "/replay")]
            received.append([text.replace(table, "") for text in socket.raw + spectator.raw[:1] + pages])

    assert received[0] == received[1]


@pytest.mark.rule("DS-28")
def test_the_rival_cannot_tell_a_march_from_a_move():
    marched, moved = (do(position("ramskren h8"), "pick 1", deed, "end turn") for deed in ("march 9", "to h16"))

    assert [marched.view(seat) == moved.view(seat) for seat in (1, None, 0)] == [True, True, False]
    assert moves(marched, 1) == moves(moved, 1)
    assert marched.sample(1, 2).to_dict() == moved.sample(1, 2).to_dict()


def test_a_chain_of_moves_stops_at_a_reveal(server):
    def can_draw(match):
        return match.state.to_act() == [0] and {"play tip-off", "play hatching"} & set(moves(match.state, 0))

    match = find_match(load(), ["human", "human"], can_draw)
    event, address = min(can_draw(match)), server.table_of(match)
    table = LiveTable(server.store, server.store.load(address.rpartition("/")[2]))
    asyncio.run(table.chain(0, table.decision(0), [event, "end turn"]))

    assert server.stored_moves(address) == [*match.moves, (0, event)]

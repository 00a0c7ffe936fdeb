"""Each move counts once, and nothing else changes a game."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest

import driftdeck
from driftdeck.games import bundled_pack
from tests.support.party import GAME, Party
from tests.support.playing import find_match, moves, new_match

SEALED = [f"choose {cards}" for cards in ("love and war", "war", "trade and migration", "love", "food")]


def at_once(*calls):
    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(lambda call: call().status_code, calls))


def choosing(server):
    return Party.at(server, new_match(driftdeck.load("space-bastards", 5, quick_start=True), 1, ["human"] * 5))


@pytest.mark.parametrize("name", driftdeck.game_names())
def test_undo_is_exact_and_a_table_is_reloaded_at_every_decision(online, name):
    game, chance, decisions, undone = driftdeck.load(name), random.Random(1), [], set()
    unbroken = new_match(game, 5, ["human"] * game.players)
    party = Party.at(online, unbroken)
    while not unbroken.over and (len(unbroken.moves) < 12 or True not in undone):
        seat = chance.choice(unbroken.state.to_act())
        party.leave_memory()
        before = party.look(seat)
        assert (before["view"], before["moves"]) == (unbroken.state.view(seat), moves(unbroken.state, seat))
        party.move(seat, move := chance.choice(before["moves"]), before["decision"]).raise_for_status()
        unbroken.play(seat, move)
        decisions.append(before["decision"])

        reply = party.request("POST", "/undo", seat, decision=online.tables._open[party.id].table.decision(seat))
        assert reply.status_code == (200 if unbroken.can_undo(seat) else 422)
        undone.add(reply.is_success)
        if reply.is_success:
            after = party.look(seat)
            assert [after[key] for key in ("view", "log", "moves")] == [before[key] for key in ("view", "log", "moves")]
            assert party.move(seat, move, before["decision"]).status_code == 409
            party.move(seat, move, after["decision"]).raise_for_status()
            decisions.append(after["decision"])

    assert True in undone
    assert len(set(decisions)) == len(decisions)
    assert party.match().state.to_dict() == unbroken.state.to_dict()


def test_an_undo_leaves_the_other_sealed_choices_valid(online):
    party = choosing(online)
    decision = party.look(1)["decision"]
    party.move(0, "choose war").raise_for_status()
    party.request("POST", "/undo", 0, decision=party.look(0)["undo"]).raise_for_status()

    assert party.move(1, "choose love", decision).status_code == 200


def test_an_answer_to_an_action_that_was_undone_does_not_answer_the_next(online):
    def can_aim(match):
        return match.state.to_act() == [0] and "take a card from 1" in moves(match.state, 0)

    party = Party.at(online, find_match(driftdeck.load(GAME, 3), ["human"] * 3, can_aim))
    party.move(0, "take a card from 1")
    first = party.look(1)["decision"]
    party.request("POST", "/undo", 0, decision=party.look(0)["undo"]).raise_for_status()
    party.move(0, "take a card from 1")

    assert [party.move(1, "allow", decision).status_code for decision in (first, None)] == [409, 200]


def test_the_log_follows_an_undo_on_a_page_and_through_a_cursor(on_sqlite):
    party = Party.at(on_sqlite, new_match(driftdeck.load(GAME, 3), 1, ["human"] * 3))
    start = party.look(0)
    placing = next(move for move in start["moves"] if move.startswith("place"))
    with party.socket(0) as socket:
        socket.move(placing)
        news = party.look(since=start["cursor"])
        assert (news["log_start"], [each["text"][:15] for each in news["log"]]) == (
            len(start["log"]),
            ["Player 1 placed"],
        )
        assert socket.ask(type="undo", decision=socket.frame["decision"])["log"] == {
            "afresh": False,
            "drop": 1,
            "html": "",
        }
        socket.move("end turn")

    assert party.look(since=news["cursor"])["log"] == party.look()["log"]


def test_one_purchase_sent_many_times_from_two_tabs_buys_once(online):
    party = Party.at(online, new_match(driftdeck.load("spaceshipped"), 2, ["human"]))
    now = party.look(0)
    buy = next(move for move in now["moves"] if move.startswith("buy"))
    with party.socket(0) as one, party.socket(0) as other:
        assert at_once(*[lambda: party.move(0, buy, now["decision"])] * 3) == [200] * 3
        assert not any("error" in tab.ask(type="move", decision=now["decision"], move=buy) for tab in (one, other))

    assert party.move(0, "end turn", now["decision"]).status_code == 409
    assert party.stored().moves == [(0, buy)]


def test_five_seats_submit_from_one_snapshot(online):
    party, in_order = choosing(online), choosing(online).match()
    decisions = [party.look(seat)["decision"] for seat in range(5)]
    for seat, cards in enumerate(SEALED):
        in_order.play(seat, cards)

    assert at_once(*(lambda it=it: party.move(it, SEALED[it], decisions[it]) for it in (3, 0, 4, 2, 1))) == [200] * 5
    assert party.match().state.to_dict() == in_order.state.to_dict()


def test_a_move_whose_answer_was_lost_can_be_repeated_much_later(online):
    party = Party.seated(online)
    decision = party.look(0)["decision"]
    for seat in (0, 1, 2, 0):
        party.move(seat, "end turn").raise_for_status()
    party.leave_memory()

    assert [party.move(0, move, decision).status_code for move in ("End  Turn", "place mars")] == [200, 409]
    assert len(party.stored().moves) == 4


def test_a_table_keeps_its_edited_pack(online):
    pack = bundled_pack(GAME).content.model_dump(mode="json")
    pack["planets"][0]["name"] = "Vulcan"
    party = Party.invited(online, pack=pack)
    assert "Vulcan" in online.http.get(party.page).text  # those who are invited see what was changed
    for seat in range(3):
        party.claim(seat)
    party.leave_memory()

    assert party.move(0, "end turn").status_code == 200
    assert party.stored().pack == pack

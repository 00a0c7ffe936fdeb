"""At one screen, the target of an action may allow it with every hand covered."""

import re
from itertools import groupby

import driftdeck
from driftdeck.engine.parts import parts_of
from driftdeck.engine.presenter import Names
from tests.games.planet_plunder.positions import load
from tests.support.playing import find_match, moves, new_match, play_on

PEOPLE = ["human"] * 3


def under_attack(holds_a_no):
    def found(match):
        view = match.state.view(None)
        pending = view["pending"]
        return pending and not pending["noes"] and ("just say no" in moves(match.state, pending["rival"])) == holds_a_no

    return find_match(load("planet-plunder", 3), PEOPLE, found)


def open_answer(socket):
    found = re.search(r'data-answer-openly="(\d+)"', socket.regions["status"])
    return found and {"type": "answer openly", "after": int(found[1])}


def test_an_action_is_allowed_once_and_in_the_same_words_whatever_its_target_holds(server):
    buttons = []
    for holds_a_no in (True, False):
        match = under_attack(holds_a_no)
        (target,), table = match.state.to_act(), server.table_of(match)
        with server.socket(table) as socket:
            buttons.append(
                re.findall(r"<button[^>]*>(.*?)<", socket.regions["status"].replace(match.names[target], "X"))
            )
            request = open_answer(socket)
            with server.socket(table, "?watch=1") as spectator:
                assert not open_answer(spectator)
                assert "error" in spectator.ask(**request)
            assert "error" not in socket.ask(**request)
            assert "error" in socket.ask(**request)
            assert not any("pp-in-hand" in message for message in socket.raw)
        assert server.stored_moves(table) == [*match.moves, (target, "allow")]
    assert buttons == [["I am X: show my hand", "X: allow it"]] * 2


def test_nobody_can_answer_openly_in_a_turn(server):
    with server.socket(server.table_of(new_match(load("planet-plunder", 3), 1, PEOPLE))) as socket:
        assert not open_answer(socket)
        assert "error" in socket.ask(type="answer openly", after=0)


def test_the_screen_is_passed_only_for_a_turn_or_a_no(server):
    game = load("planet-plunder", 3)
    match = play_on(new_match(game, 1, PEOPLE), until=lambda match: match.state.view(None)["round"] > 4)
    holders = []
    with server.socket(table := server.table_of(new_match(game, 1, PEOPLE))) as socket:
        for seat, move in match.moves:
            if "data-cover>" in socket.regions["status"]:
                socket.ask(type="cover")
            if move == "allow":
                socket.ask(**open_answer(socket))
                continue
            if socket.frame["decision"] is None:
                socket.ask(type="uncover", seat=seat)
                holders.append(seat)
            socket.move(move)
    assert server.stored_moves(table) == match.moves
    passes, noes = len(list(groupby(holders))) - 1, [move for _, move in match.moves].count("just say no")
    assert 11 <= passes <= 11 + 2 * noes < len(list(groupby(seat for seat, _ in match.moves))) - 1


def test_only_its_owner_sees_a_secret_bonus_in_the_moment_of_banking():
    game = driftdeck.load("planet-plunder", 3)

    def with_bonus(event):
        return event.seen_by(0).get("bonus") and event.seen_by(0)["seat"] == 0

    match = find_match(game, PEOPLE, lambda match: any(map(with_bonus, match.events[-8:])))
    event = next(filter(with_bonus, match.events))
    (own,), (rivals,) = (
        parts_of(game).presenter.moments([event.seen_by(seat)], Names(match.names, seat)) for seat in (0, 1)
    )
    assert own.headline.startswith("You banked")
    assert own.detail == f"{rivals.detail}, and 2 for your secret planet"
    assert int(own.points[0].text) == int(rivals.points[0].text) + 2

"""Hints, as the real server gives them."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import driftdeck
from driftdeck.engine.presenter import Names
from driftdeck.tables.coach import coaching
from driftdeck.tables.coach.advice import advise, show
from tests.support.party import GAME, Party, eventually, prepared_tables
from tests.support.playing import find_match, moves, play_on
from tests.support.serving import cookie


def at_a_choice(name, kinds=None):
    game = driftdeck.load(name, players=kinds and len(kinds))
    kinds = kinds or ["human"] * game.players
    return find_match(game, kinds, lambda match: len(match.moves) > 6 and len(match.state.legal(0)) > 2)


def ask(party, who=0, decision=None):
    params = {"decision": decision or party.look(0)["decision"]}
    return party.server.http.post(f"{party.page}/hint", params=params, headers=cookie(party.tokens.get(who, who)))


def allow_hints(party):
    with party.socket(party.host) as host:
        assert "error" not in host.ask(type="table", hints=True)
    return party


@pytest.fixture
def held(server, monkeypatch):
    """Keeps the coach's jobs waiting until it is set. Its `jobs` are those that have begun."""
    release, run = threading.Event(), server.tables.workers.run
    release.jobs = []

    async def slowly(seconds, job, *arguments):
        if job is advise:
            release.jobs.append(job)
            await asyncio.to_thread(release.wait)
        return await run(seconds, job, *arguments)

    monkeypatch.setattr(server.tables.workers, "run", slowly)
    yield release
    release.set()


@pytest.mark.parametrize("name", driftdeck.game_names())
def test_the_browser_gets_the_same_hint_in_twins_and_no_roll_changes(server, monkeypatch, name):
    state, party_at = at_a_choice(name).state, prepared_tables(monkeypatch)
    twins = [state, state.sample(0, 1)]
    parties = [allow_hints(party_at(server, twin)) for twin in twins]

    one, other = (ask(party).raise_for_status() for party in parties)

    assert twins[0].to_dict() != twins[1].to_dict()
    assert one.text == other.text
    assert {option["moves"][0] for option in one.json()["options"]} <= set(moves(state, 0))
    assert "±" in one.json()["html"]
    assert server.tables._open[parties[0].id].table.match.state.to_dict() == state.to_dict()


def test_with_company_hints_wait_for_the_host_and_are_only_for_the_seat_that_decides(server):
    party = Party.at(server, at_a_choice(GAME, ["human"] * 3))
    stranger = Party.at(server, at_a_choice(GAME, ["human"] * 3)).tokens[0]

    assert "until the host allows" in ask(party).json()["error"]
    allow_hints(party)
    assert [ask(party, who).status_code for who in (0, 1, party.host, stranger, None)] == [200, 409, 403, 403, 403]
    with party.socket(1) as waiting:
        assert ask(party, 1, waiting.frame["decision"]).status_code == 409


def test_a_hint_holds_up_no_move_and_is_dropped_once_its_decision_has_passed(server, held):
    match = at_a_choice(GAME, ["human"] * 3)
    party = allow_hints(Party.at(server, match))
    with ThreadPoolExecutor() as pool:
        asked = pool.submit(ask, party)
        eventually(lambda: held.jobs)
        party.move(0, moves(match.state, 0)[0]).raise_for_status()
        held.set()

        assert asked.result().status_code == 409


def test_a_busy_coach_refuses_quickly_while_bots_play_on(server, held, monkeypatch):
    monkeypatch.setattr(coaching, "MOST_HINTS", 1 / server.tables.coach._share)
    first, second = (Party.at(server, at_a_choice(GAME, ["human", "greedy", "greedy"])) for _ in range(2))
    with ThreadPoolExecutor() as pool:
        asked = [pool.submit(ask, first) for _ in range(2)]
        eventually(lambda: held.jobs)
        assert ask(second).status_code == 429
        other = Party.seated(server, ("greedy", "human", "human"))
        eventually(lambda: other.stored().moves)
        held.set()

        assert asked[0].result().raise_for_status().text == asked[1].result().text
        assert len(held.jobs) == 1


def test_a_coach_that_overruns_says_so_and_can_be_asked_again(server, monkeypatch):
    async def overrun(*_):
        raise TimeoutError

    party = Party.at(server, at_a_choice(GAME, ["human", "greedy", "greedy"]))
    with monkeypatch.context() as patch:
        patch.setattr(server.tables.workers, "run", overrun)
        reply = ask(party)

    assert (reply.status_code, "ran out of time" in reply.text) == (503, True)
    assert ask(party).status_code == 200


def test_a_move_that_only_selects_comes_with_the_rest_of_its_gesture():
    match = at_a_choice("dead-space")
    play_on(match, until=lambda match: any(move.startswith("buy") for move in moves(match.state, 0)))
    seen, controls = match.state.seen_by(0), match.parts.presenter.controls()
    options = advise(seen, Names(match.names, 0), 1e6, 0.002).options

    first, second = next(option.moves for option in options if len(option.moves) == 2)
    selection = controls.gesture(seen, (), *first.picks).selection
    assert controls.gesture(seen, selection, *second.picks).moves == (first.move, second.move)


def test_a_game_can_name_what_is_ringed_for_a_move(monkeypatch):
    match = at_a_choice(GAME)
    seen, names = match.state.seen_by(0), Names(match.names, 0)
    monkeypatch.setattr(match.parts.presenter, "landmarks", lambda seen, move: (f"place:{move}",))

    assert show(seen, seen.legal()[0], names).picks == (f"place:{seen.legal()[0]}",)

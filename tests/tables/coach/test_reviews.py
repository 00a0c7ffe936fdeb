"""Reviews, and playing on from a replay, through the real server."""

import re

import pytest

import driftdeck
from driftdeck.engine.history.record import parse_record
from driftdeck.engine.parts import GameParts
from driftdeck.games import match_of
from driftdeck.tables.coach.reviews import report
from driftdeck.web.render.graph import graph_of
from driftdeck.web.render.rendering import part
from tests.support.party import GAME, Party, eventually
from tests.support.playing import find_match, moves, new_match, play_on
from tests.support.serving import cookie


def opening(name=GAME, count=8, **options):
    game = driftdeck.load(name, **options)
    return find_match(game, ["human"] * game.players, lambda match: len(match.moves) >= count and not match.over)


def given_up(match, seat=0):
    match.commit(match.prepare_resignation(seat, None))
    return match


def reviewed(server, table, seat=0):
    def html():
        return server.http.post(f"{table}/review", params={"seat": seat}).raise_for_status().json().get("html")

    return eventually(html).replace(table, "TABLE")


@pytest.mark.parametrize("name", driftdeck.game_names())
def test_an_opened_record_is_reviewed_and_played_on_with_a_valid_record(server, name):
    match = given_up(opening(name))
    table = server.upload(match).json()["url"].removesuffix("/replay")
    assert f"{table}/review" in server.http.get(f"{table}/replay").text
    assert "<polyline" in reviewed(server, table, match.moves[0][0])

    seat = match.moves[5][0]
    branch = server.http.post(f"{table}/replay/branch", params={"at": 5, "seat": seat, "rivals": "casual"}).json()[
        "url"
    ]
    again = match_of(parse_record(server.http.get(f"{branch}/record").content))

    assert again.state.to_dict() == match.replay(match.game, match.record(), 5).state.to_dict()
    assert [each.bot for each in again.seats] == [None if n == seat else "casual" for n in range(match.game.players)]
    assert server.stored_moves(table) == match.moves


@pytest.mark.parametrize("name", driftdeck.game_names())
def test_the_browser_gets_the_same_review_whatever_was_hidden(server, monkeypatch, name):
    """Two deals that the first mover cannot tell apart until it gives up, and a third that it can."""
    game, deal = driftdeck.load(name), GameParts.deal
    seed = next(each for each in range(1, 99) if len(moves(state := game.new(each), state.to_act()[0])) > 1)
    twin = 1001
    seat = game.new(seed).to_act()[0]
    unlike = next(each for each in range(seed + 1, twin) if seat in game.new(each).to_act())

    def deal_a_twin(parts, asked, setups, log=None):
        return deal(parts, seed, setups, log).sample(seat, 7) if asked == twin else deal(parts, asked, setups, log)

    monkeypatch.setattr(GameParts, "deal", deal_a_twin)
    deals = [new_match(game, each, ["human"] * game.players) for each in (seed, twin, unlike)]
    assert deals[0].state.view(seat) == deals[1].state.view(seat)
    assert deals[0].state.to_dict() != deals[1].state.to_dict()
    for match in deals:
        match.play(seat, moves(match.state, seat)[-1])
    server.tables.coach.budget.effort = 0.02

    one, other, third = (reviewed(server, server.table_of(given_up(match, seat)), seat) for match in deals)

    assert "<polyline" in one
    assert one == other != third


def test_nobody_reviews_or_branches_a_game_that_people_are_still_playing(server):
    match = opening(players=3)
    match.commit(match.prepare_resignation(2, "greedy"))
    party, shared = Party.at(server, match), server.table_of(match)
    asked = [(party.page, token) for token in (*party.tokens.values(), party.host, None)] + [(shared, server.token)]
    routes = [("GET", "review"), ("POST", "review"), ("POST", "replay/branch"), ("GET", "replay")]

    for table, token in asked:
        for method, path in routes:
            reply = server.http.request(method, f"{table}/{path}?seat=0&at=1", headers=cookie(token))
            assert reply.status_code == 403


def test_alone_against_bots_only_you_branch_an_unfinished_game_and_only_from_your_seat(server):
    party = Party.at(server, new_match(driftdeck.load(GAME, players=3), 3, ["human", "greedy", "greedy"]))

    def branch(token, seat):
        return server.http.post(f"{party.page}/replay/branch?at=0&seat={seat}", headers=cookie(token)).status_code

    assert [branch(party.tokens[0], 0), branch(party.tokens[0], 1), branch(party.host, 0)] == [200, 422, 403]


def test_a_replay_and_a_review_open_at_your_own_seat(server):
    party = Party.at(server, given_up(opening(players=3)))
    replay, review = (
        server.http.get(f"{party.page}/{path}", headers=cookie(party.tokens[1])).text for path in ("replay", "review")
    )

    assert '<option value="1" selected>' in replay
    assert "Player 2's game" in review


def test_bad_requests_say_what_is_wrong(server):
    match = play_on(new_match(driftdeck.load(GAME, players=3, round_limit=2), 3))
    table, last = server.table_of(match), len(match.moves)
    causes = {
        "review?seat=3": "no such seat",
        "replay/branch?at=0&seat=-1": "from that seat",
        "replay/branch?at=0&seat=0&rivals=sage": "sage",
        f"replay/branch?at={last}&seat=0": "is over at this move",
        f"replay/branch?at={last + 1}&seat=0": f"only {last} moves",
    }

    for path, cause in causes.items():
        assert cause in server.http.post(f"{table}/{path}").json()["error"]
    assert "not a move" in server.http.get(f"{table}/replay?at=0&seat=0&instead=win").json()["error"]


def test_only_a_difference_outside_the_noise_is_called_a_mistake():
    match = opening(count=30, players=3)
    findings = []
    for number, (seat, played) in enumerate(match.moves):
        others = set(moves(match.replay(match.game, match.record(), number).state, 0)) - {played}
        if seat == 0 and others and len(findings) < 2:
            figures = {"chance": 0.6, "noise": 0.02, "loss": 0.2, "error": 0.15 if findings else 0.01, "worlds": 500}
            findings.append({"number": number, "played": played, "better": min(others), **figures})
    found = report(given_up(match), 0, findings)
    html = part("review", "coach.html")(found, graph_of(found.chances, 30), "/replay?seat=0", 2)

    mistakes, doubts = html.split("Too close to call")
    assert re.findall(r"at=(\d+)&amp;instead", mistakes) == [str(findings[0]["number"])]
    assert re.findall(r"at=(\d+)&amp;instead", doubts) == [str(findings[1]["number"])]
    assert ("Better" in mistakes, "Better" in doubts, "cost" in doubts) == (True, False, False)

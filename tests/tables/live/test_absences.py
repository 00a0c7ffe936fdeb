"""Going on without someone: the acting host and votes. Then rematches, and tables that nobody needs."""

import gc
import weakref

import pytest

import driftdeck
from driftdeck.tables.service import AWAY_SECONDS, IDLE_SECONDS
from driftdeck.tables.store.room import DAY
from driftdeck.tables.store.tokens import holder_of
from tests.support.party import GAME, Party, eventually
from tests.support.playing import new_match, play_on
from tests.support.serving import Server


def hosted_by_ada(server, players=3):
    party = Party.at(server, new_match(driftdeck.load(GAME, players), 1, ["human"] * players), hosts_seat=0)
    server.pauses["normal"] = 600
    return party


def finished(server, **room):
    return Party.at(server, play_on(new_match(driftdeck.load(GAME, 3, round_limit=2), 1, ["human"] * 3)), **room)


def vote(party, who, about=0, agree=True):
    return party.request("POST", f"/seats/{about}/votes", who, agree=agree).status_code


def seats(party, key):
    return [seat[key] for seat in party.look()["seats"]]


def test_a_player_who_waits_for_the_host_has_their_powers_until_they_return(wall, timed):
    party = hosted_by_ada(timed)
    with party.socket(1) as socket:
        wall.wait(AWAY_SECONDS - 1, timed)
        assert party.request("PATCH", "", 1, hints=True).status_code == 403
        wall.wait(1, timed)
        socket.wait_until(lambda: "data-pace" in socket.regions["menu"] or "data-hints" in socket.regions["menu"])
        assert seats(party, "acting_host") == [False, True, False]
        assert [party.request("PATCH", "", seat, hints=True).status_code for seat in (2, 1)] == [403, 200]
        party.request("DELETE", "/seats/2", 1, {"then": "bot"}).raise_for_status()
        party.request("PATCH", "/seats/2", 2, bot_plays=False).raise_for_status()  # it was only lent

        withheld = [("DELETE", "", {}), ("PATCH", "", {"keep_days": 1}), ("DELETE", "/seats/0", {})]
        assert [party.request(method, path, 1, **body).status_code for method, path, body in withheld] == [403] * 3
        party.look(0)
        wall.wait(1, timed)
        assert party.request("PATCH", "", 1, hints=False).status_code == 403


def test_the_other_players_together_give_the_hosts_seat_to_a_bot_until_they_return(timed):
    party, stranger = hosted_by_ada(timed), Party.seated(timed).tokens[1]
    assert [vote(party, who) for who in (None, stranger, 0)] == [401, 401, 403]
    assert [vote(party, 1, 9), vote(party, 1), vote(party, 1), vote(party, 1, agree=False)] == [404, 200, 200, 200]
    vote(party, 2)
    assert (seats(party, "bot"), seats(party, "wants_bot_at")) == ([None] * 3, [[], [], [0]])

    vote(party, 1)
    assert (seats(party, "bot"), seats(party, "wants_bot_at")) == (["greedy", None, None], [[], [], []])
    assert vote(party, 0, about=1) == 403  # while a bot has their seat
    party.request("PATCH", "/seats/0", 0, bot_plays=False).raise_for_status()
    assert party.look(0)["moves"]
    assert vote(party, 1) == 409  # Ada is connected


def test_a_vote_needs_everyone_who_is_here_and_lapses_when_its_subject_is_back(wall, timed):
    party = hosted_by_ada(timed, 4)
    party.look(3)
    vote(party, 1), vote(party, 2)
    assert seats(party, "bot")[0] is None
    party.look(0)
    wall.wait(1, timed)
    assert seats(party, "wants_bot_at") == [[]] * 4

    party.go_away()
    vote(party, 1), vote(party, 2)
    assert seats(party, "bot")[0] == "greedy"


def test_a_rematch_starts_once_each_player_has_accepted_or_been_replaced(online):
    party = finished(online, clock={"bank": 600, "gain": 0, "most": 600})
    refused = [party.request("POST", "/rematch", None), Party.seated(online).request("POST", "/rematch", "unknown")]
    assert [reply.status_code for reply in refused] == [401, 401]
    assert Party.seated(online).request("POST", "/rematch", 0).status_code == 409
    again = Party(online, party.request("POST", "/rematch", 0).json()["id"], party.host, party.tokens)
    assert (party.look()["rematch"], seats(again, "invited")) == (again.id, [True, True, False])

    with again.socket(1) as socket:
        socket.ask(type="accept")
    again.request("DELETE", "/seats/1", 2).raise_for_status()  # declines
    assert (again.look()["status"], seats(again, "open")) == ("waiting", [False, True, False])
    again.request("DELETE", "/seats/1", party.host, {"then": "bot"})
    assert (again.look()["status"], again.look()["clock"]["running"]) == ("playing", [0])


def test_the_new_routes_keep_to_the_limits_on_size_and_rate(tmp_path):
    with Server(tmp_path / "db", requests_a_minute=8, tables_an_hour=1) as server:
        party, paths = finished(server), ("/pause", "/seats/1/votes")
        assert [party.request("POST", path, 0, agree="x" * 64_000).status_code for path in paths] == [413] * 2
        assert [party.request("POST", "/rematch", seat).status_code for seat in (0, 1)] == [200, 429]
        assert all(429 in {party.request("POST", path, 0).status_code for _ in range(8)} for path in paths)


def test_an_idle_table_leaves_memory(wall, timed):
    party = Party.seated(timed)
    with party.socket(0) as socket:
        socket.move("end turn")
        match = weakref.ref(timed.tables._open[party.id].table.match)
        wall.wait(IDLE_SECONDS + 1, timed)
        assert party.id in timed.tables._open
    eventually(lambda: party.go_away() or not timed.tables.presence.here(party.id))
    wall.wait(IDLE_SECONDS + 1, timed)

    assert eventually(lambda: gc.collect() >= 0 and match() is None)
    assert party.look()["to_act"] == [1]


@pytest.mark.parametrize("by", ["the table's host", "the server's"])
def test_a_finished_table_expires_and_its_results_stay(wall, database, by):
    with wall.server(database, keep_days=7 if by == "the server's" else None) as server:
        over, playing = finished(server), Party.seated(server)
        for party in (over, playing) if by == "the table's host" else ():
            assert [party.request("PATCH", "", who, keep_days=7).status_code for who in (0, party.host)] == [403, 200]
        wall.wait(6.9 * DAY, server)
        assert server.store.revisions([over.id, playing.id]).keys() == {over.id, playing.id}
        wall.wait(0.2 * DAY, server)

        assert server.store.revisions([over.id, playing.id]).keys() == {playing.id}
        assert eventually(lambda: over.request("GET").status_code == 404)
        assert [count.played for count in server.store.win_counts(holder_of(over.tokens[0]), False)] == [1]

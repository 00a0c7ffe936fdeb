"""No secret is in anything that the real server sends to the people at an online table."""

import time

import pytest

import driftdeck
from driftdeck.engine.history.deal_numbers import spell_deal
from tests.games.planet_plunder.positions import position
from tests.support.party import Party, prepared_tables
from tests.support.playing import moves, new_match, play_on
from tests.support.serving import cookie


@pytest.fixture
def party_at(monkeypatch):
    return prepared_tables(monkeypatch)


def twins(name):
    """Two positions that the seat to act cannot tell apart, the seat, and a move of its that can be undone."""
    game = driftdeck.load(name)

    def quiet_move(match):
        seat = match.state.to_act()[0]
        return next((move for move in moves(match.state, seat) if match.prepare(seat, move).undoable), None)

    match = play_on(
        new_match(game, 3), until=lambda match: len(match.moves) > 4 * (game.players - 1) and quiet_move(match)
    )
    seat = match.state.to_act()[0]
    return match.state, match.state.sample(seat, 1), seat, quiet_move(match)


def all_that_is_sent(party, seat, move):
    """To a seat, the host and a spectator, as they join, err, move, undo, reconnect and try to download."""
    http, received = party.server.http, []

    def fetch_everything():
        for token in (party.tokens[seat], party.host, None):
            paths = ["", "?watch=1"] + ["/record", "/replay"] * (len(party.tokens) > 1 or token != party.tokens[seat])
            received.extend(http.get(party.page + path, headers=cookie(token)).text for path in paths)
            received.append(party.request("GET", "", token).text)

    with party.socket(seat) as socket, party.socket() as spectator:
        received += [socket.move("nonsense"), party.move(seat, "nonsense").text]
        assert "error" not in socket.move(move)
        spectator.ask(type="undo", decision="")
        assert "error" not in socket.ask(type="undo", decision=socket.frame["decision"])
        spectator.ask(type="uncover", seat=0)
        received += socket.raw + spectator.raw
        with party.socket(seat) as again, party.socket(party.host) as host:
            received += again.raw + host.raw
            fetch_everything()
    return [str(each).replace(party.id, "TABLE") for each in received]


@pytest.mark.parametrize("name", driftdeck.game_names())
def test_nothing_sent_depends_on_a_secret_or_the_seed(online, party_at, name):
    one, twin, seat, move = twins(name)
    parties = [party_at(online, state) for state in (one, twin)]
    sent = [all_that_is_sent(party, seat, move) for party in parties]
    deals = [spell_deal(int(party.stored().seed)) for party in parties]

    if len(parties[0].tokens) == 1:  # a solo game's deal number is shown to its player, and to nobody else
        assert deals[0] not in online.http.get(parties[0].page).text
        sent = [[text.replace(deal, "") for text in texts] for deal, texts in zip(deals, sent, strict=True)]

    assert one.to_dict() != twin.to_dict()
    assert sent[0] == sent[1]
    assert parties[0].stored().seed not in "".join(sent[0])
    assert deals[0] not in "".join(sent[0])
    for other in parties[0].tokens:
        assert [party.look(other)["view"] for party in parties] == [one.view(other), twin.view(other)]


def test_the_owner_of_a_secret_sees_it_on_their_page(online, party_at):
    parties = [party_at(online, position(hands={1: card})) for card in ("earth", "saturn")]

    def pages(seat):
        return {online.http.get(it.page, headers=cookie(it.tokens[seat])).text.replace(it.id, "") for it in parties}

    assert [len(pages(seat)) for seat in range(3)] == [1, 2, 1]


def test_the_waiting_room_shows_nothing_of_the_deal(online):
    parties = [Party.invited(online) for _ in range(2)]
    sent = []
    for party in parties:
        party.claim(0)
        with party.socket(0) as socket:
            replies = [party.request("GET", path, 0) for path in ("", "/record")]
            replies += [online.http.get(party.page + path, headers=cookie(party.tokens[0])) for path in ("", "/replay")]
            refused = socket.ask(type="move", decision="", move="end turn")["error"]
        sent.append("".join([*(reply.text for reply in replies), socket.raw[0], refused]).replace(party.id, ""))

    assert sent[0] == sent[1]
    assert parties[0].look(0)["view"] is None


def test_only_thief_and_victim_read_the_taken_card(online, party_at):
    party = party_at(online, position(hands={0: "take-a-card mars", 1: "saturn"}))
    party.move(0, "take a card from 1")
    party.move(1, "allow")

    def reads_it(who):
        with party.socket(who) as socket:
            return "Saturn" in socket.frame["log"]["html"], "saturn" in str(party.look(who)["log"]).lower()

    assert [reads_it(who) for who in (0, 1, 2, party.host, None)] == [(True, True)] * 2 + [(False, False)] * 3


def test_auto_pass_asks_and_waits_alike_with_or_without_a_no(online, party_at, monkeypatch):
    monkeypatch.setattr(online.timing, "auto_pass", 0.3)

    def steal_from(held):
        party = party_at(online, position(hands={0: "steal mars", 1: held}, tables={1: "venus"}))
        party.request("PATCH", "/seats/1", 1, auto_pass=True).raise_for_status()
        with party.socket(0) as thief:
            began = time.monotonic()
            thief.move("steal venus from 1")
            thief.wait_until(lambda: thief.frame["offer"])
        assert time.monotonic() - began >= 0.3
        assert party.stored().moves[-1] == (1, "allow")
        return [raw.replace(party.id, "") for raw in thief.raw]

    assert steal_from("just-say-no") == steal_from("earth")


def test_someone_who_asks_to_think_is_not_passed_for(on_sqlite, party_at, monkeypatch):
    monkeypatch.setattr(on_sqlite.timing, "auto_pass", 600)
    party = party_at(on_sqlite, position(hands={0: "steal mars", 1: "just-say-no"}, tables={1: "venus"}))
    party.request("PATCH", "/seats/1", 1, auto_pass=True)
    party.move(0, "steal venus from 1")
    with party.socket(1) as victim:
        assert "Auto-pass" in victim.regions["status"]
        victim.ask(type="consider", decision=victim.frame["decision"])
        monkeypatch.setattr(on_sqlite.timing, "auto_pass", 0)
        party.leave_memory()

    party.look(wait=0.2)
    assert party.move(1, "just say no").status_code == 200


def test_naming_a_seat_neither_reads_nor_plays_it(online):
    party, other_table = Party.seated(online), Party.seated(online)
    vacated = party.tokens[0]
    party.go_away()
    party.request("DELETE", "/seats/0", party.host).raise_for_status()
    party.claim(0, "Zed")
    party.move(0, "end turn").raise_for_status()
    party.move(1, "end turn").raise_for_status()
    party.move(2, "end turn").raise_for_status()
    own, revision = party.look(0), online.store.load(party.id).news.revision
    answer = {"decision": own["decision"], "move": "end turn"}
    routes = [
        ("POST", "/moves", answer),
        ("POST", "/undo", {"decision": own["decision"]}),
        ("PATCH", "/seats/0", {"bot_plays": True}),
    ]
    hosts_routes = [("DELETE", "/seats/0", {}), ("PATCH", "", {"hints": True}), ("DELETE", "", {})]
    requests = [
        {"type": "move", **answer},
        {"type": "pick", "decision": own["decision"], "pick": "x"},
        {"type": "undo", "decision": own["decision"]},
        {"type": "resign", "decision": own["decision"], "then": "bot"},
        {"type": "consider", "decision": own["decision"]},
        {"type": "uncover", "seat": 0},
        {"type": "claim", "seat": 0, "name": "Mallory"},
        {"type": "vacate", "seat": 0, "then": "open"},
        {"type": "follow", "key": vacated},
    ]

    strangers = [None, other_table.tokens[0], other_table.host, vacated]
    for token in [*strangers, party.tokens[1], party.host]:
        for method, path, body in routes + hosts_routes * (token != party.host):
            assert party.request(method, path, token, **body).status_code == (401 if token in strangers else 403)
        assert party.request("GET", "", token).json().get("view") != own["view"]
        assert party.request("GET", "/record", token).status_code in (401, 403)
        for path in ("/record", "/replay?seat=0", "/replay/frame?at=0&seat=0"):
            assert online.http.get(party.page + path, headers=cookie(token)).status_code == 403
        assert online.http.post(f"{party.page}/rematch", headers=cookie(token)).status_code in (403, 409)
        with party.socket(token) as socket:
            assert socket.frame["decision"] != own["decision"]
            assert ("pp-in-hand" in socket.raw[0]) == (token == party.tokens[1])
            assert [request for request in requests if "error" not in socket.ask(**request)] == []
            if token in strangers:
                assert all("error" in socket.ask(**it) for it in ({"type": "link"}, {"type": "say", "text": "Hi"}))
                assert online.http.delete(party.page, headers=cookie(token)).status_code == 403
    assert online.store.load(party.id).news.revision == revision


def test_on_a_public_server_a_one_screen_table_is_its_makers_alone(online):
    table = online.new_table("planet-plunder", ["human", "greedy", "greedy"])
    stranger = cookie(None)

    assert ["pp-in-hand" in online.http.get(table, headers=it).text for it in ({}, stranger)] == [True, False]
    assert [table in online.http.get("/", headers=it).text for it in ({}, stranger)] == [True, False]
    assert [online.http.get(f"{table}/record", headers=it).status_code for it in ({}, stranger)] == [200, 403]


def test_on_a_local_server_any_browser_has_the_one_screen_tables_and_no_online_seat(server):
    table, party = server.new_table("planet-plunder", ["human", "greedy", "greedy"]), Party.seated(server)
    lobby = server.http.get("/", headers=cookie(None)).text

    assert (table in lobby, party.id in lobby, 'href="/workshop"' in lobby) == (True, False, True)
    assert ["pp-in-hand" in server.http.get(it, headers=cookie(None)).text for it in (table, party.page)] == [
        True,
        False,
    ]

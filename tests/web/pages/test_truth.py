"""What the pages say of a table is true of that table."""

import html
import re

import pytest
from playwright.sync_api import expect

import driftdeck
from driftdeck.engine.history.story import ending_of, log_lines
from driftdeck.engine.parts import parts_of
from driftdeck.engine.presenter import Names
from driftdeck.tables.live import seating
from driftdeck.tables.store.tokens import new_token
from tests.support.party import Party
from tests.support.playing import find_match, new_match, play_on
from tests.support.serving import client

GAME = "planet-plunder"
BRIEF = {GAME: {"round_limit": 1}, "dead-space": {"round_limit": 1}, "xia": {"round_limit": 1}}


def text_of(reply):
    return html.unescape(reply.raise_for_status().text)


def stored(server, table):
    return server.store.load(table.rpartition("/")[2])


def given_up(kinds):
    match = new_match(driftdeck.load(GAME, len(kinds)), 1, kinds)
    match.commit(match.prepare_resignation(0, None))
    return match


@pytest.mark.parametrize("name", driftdeck.game_names())
def test_what_a_bot_makes_of_a_resigned_seat_is_not_announced_as_yours(server, name):
    game = driftdeck.load(name, **BRIEF.get(name, {}))
    match = new_match(game, 1, ["human"] * game.players)
    for seat in range(game.players):
        match.commit(match.prepare_resignation(seat, "greedy"))
    seat = next(iter(play_on(match).state.result().winners), 0)
    ending, replacement = ending_of(match, seat), f"{match.names[seat]}'s replacement"
    server.table_of(match)

    assert ending.headline.startswith(replacement)
    assert log_lines(match, seat)[-1].text == ending.headline
    assert replacement in [standing.name for standing in ending.standings]
    assert not match.state.result().winners or replacement in text_of(server.http.get("/"))


def test_a_tables_rules_give_its_own_version_options_figures_and_cards(server):
    pack = parts_of(driftdeck.load("dead-space", rules_version=1)).stored_fields()["pack"]
    card = pack["cards"][0]
    card["cost"], pack["opening_hand"] = 77, 3
    more = {"pack": pack, "options": {"mode": "capture-the-flag"}}
    table, room = (server.new_table("dead-space", ["human", kind], **more) for kind in ("greedy", "guest"))
    link = re.search(r'href="([^"]+)" target="_blank">Rules', text_of(server.http.get(room)))[1]

    for address in (table, f"{table}/replay", room, link):
        page = text_of(server.http.get(address))
        for term in ("version 1 of the rules", "Way to win: capture the flag", "Opening hand is 3, not"):
            assert term in page
        assert f"Cards: {card['name']}, cost is 77, not" in page
        assert address == room or "<td>77</td>" in page


@pytest.mark.parametrize("name", driftdeck.game_names())
def test_the_rules_of_a_usual_table_list_no_changes(server, name):
    table = server.new_table(name, ["human"] * driftdeck.load(name).players)

    assert 'id="this-table"' not in text_of(server.http.get(f"{table}/rules"))


@pytest.mark.parametrize("in_memory", [True, False])
def test_a_deleted_rematch_is_offered_afresh(online, in_memory):
    party = Party.at(online, given_up(["human"] * 3))

    def rematch():
        with client(online.url, cookies={"driftdeck": party.host}) as host:
            return host.post(f"{party.page}/rematch").json()["url"]

    first = rematch()
    assert first in text_of(online.http.get(party.page))
    if not in_memory:
        party.leave_memory()
    Party(online, first.removeprefix("/t/"), party.host, {}).request("DELETE", who=party.host).raise_for_status()

    assert first not in text_of(online.http.get(party.page))
    assert online.http.get(rematch()).status_code == 200


@pytest.mark.parametrize(("seat", "names"), [(0, ["Player 1", "Vega", "Orion"]), (2, ["Orion", "Vega", "Player 1"])])
def test_your_name_goes_with_you_to_the_seat_that_you_play_on_from(server, seat, names):
    match = new_match(driftdeck.load(GAME, 3, round_limit=1), 1, ["human", "greedy", "greedy"])
    table = server.table_of(play_on(match))
    branch = server.http.post(f"{table}/replay/branch", params={"at": 1, "seat": seat}).json()["url"]

    assert [each.name for each in stored(server, branch).record.seats] == names


def test_a_game_that_is_watched_again_is_listed_once(server):
    over, unfinished = given_up(["human"] * 3), new_match(driftdeck.load(GAME, 3), 1, ["human"] * 3)
    played, live = server.table_of(over), server.table_of(unfinished)
    again, uploaded, twice = (server.upload(each).json()["url"] for each in (over, unfinished, unfinished))

    assert again == f"{played}/replay"
    assert uploaded == twice != f"{live}/replay"  # a game in play keeps its secrets, which an upload shows
    assert len(server.store.summaries()) == 3


def test_the_host_adds_a_bot_of_any_level(on_sqlite):
    party = Party.invited(on_sqlite, ["human"] * 4)
    with party.socket(party.host) as host:
        host.ask(type="vacate", seat=0, then="bot", bot="search")
        assert "Unknown bot" in host.ask(type="vacate", seat=1, then="bot", bot="search:seconds=60")["error"]
    party.request("DELETE", "/seats/1", party.host, {"then": "bot", "bot": "casual"})
    party.request("DELETE", "/seats/2", party.host, {"then": "bot"})

    assert [seat["bot"] for seat in party.look()["seats"]] == ["search", "casual", "greedy", None]


def test_the_level_that_the_host_chose_lasts_while_the_room_changes(tab, server):
    server.pauses.update(dict.fromkeys(server.pauses, 600))
    table = server.new_table(GAME, ["human", "guest", "guest", "guest"])
    tab.page.context.add_cookies([server.cookie | {"url": server.url}])
    page = tab.open(table)
    page.get_by_label("Bots that you add").select_option("Hard")
    for count in (1, 2):
        page.get_by_text("Add a bot").nth(2 - count).click()
        expect(page.get_by_text("Hard bot")).to_have_count(count)


def test_the_lot_is_drawn_once_everyone_has_a_seat(on_sqlite, monkeypatch):
    monkeypatch.setattr(seating.secrets, "randbelow", lambda count: 2)
    table = on_sqlite.new_table(GAME, ["human", "guest", "guest"], first=None)
    party = Party(on_sqlite, table.removeprefix("/t/"), on_sqlite.token, {})
    party.claim(1)
    room = text_of(on_sqlite.http.get(table))
    assert ("Plays first" in room, "drawn by lot" in room, party.look(1)["seat"]) == (False, True, 1)

    party.leave_memory()
    party.claim(2)

    assert [seat["name"] for seat in party.look()["seats"]] == party.match().names == ["Cy", "Player 1", "Bo"]
    assert [party.look(who)["seat"] for who in (2, party.host, 1)] == [0, 1, 2]
    assert party.look(2)["moves"]
    assert party.said()[-1].endswith("By lot, Cy plays first.")


@pytest.mark.parametrize("kinds", [["human", "guest", "guest"], ["human"] * 3], ids=["waiting", "playing"])
def test_a_browser_that_the_table_does_not_know_is_told_why(on_sqlite, kinds):
    table, why = on_sqlite.new_table(GAME, kinds), "one browser at one address"
    with client(on_sqlite.url, cookies={"driftdeck": new_token()}) as stranger:
        assert why in stranger.get(table).text
        assert why not in stranger.get(f"{table}?watch=1").text
    assert why not in on_sqlite.http.get(table).text


def test_the_note_after_a_scoring_has_your_own_score(tab, server):
    def is_about_to_score(match):
        if match.state.to_act() != [0]:
            return False
        events = match.prepare(0, match.state.notation(0, match.state.legal(0)[0])).events
        return any(event.kind == "scored" for event in events)

    match = find_match(driftdeck.load("space-bastards", 4), ["human"] + ["greedy"] * 3, is_about_to_score)
    move = match.state.notation(0, match.state.legal(0)[0])
    own = next(each for each in match.prepare(0, move).events if each.kind == "scored").seen_by(0)
    server.pauses.update(dict.fromkeys(server.pauses, 600))
    page = tab.open(table := server.table_of(match))
    tab.wait_for_decision()
    with server.socket(table) as other_tab:
        other_tab.move(move)

    expect(page.locator("#note")).to_contain_text(match.parts.presenter.line(own, Names(match.names, 0)).text)

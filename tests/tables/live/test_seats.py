"""The waiting room, chat, presence, and seats that change hands."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import driftdeck
from driftdeck.tables.store.storage import MOST_NOTES
from driftdeck.tables.store.tokens import new_token
from tests.games.dead_space.content.test_armies import ARMY
from tests.support.party import GAME, Party, eventually
from tests.support.playing import new_match, play_on
from tests.support.serving import PATIENCE, cookie


@pytest.fixture
def server(on_sqlite):
    return on_sqlite


@pytest.mark.parametrize("name", driftdeck.game_names())
def test_play_starts_when_every_seat_is_claimed(server, name):
    players = driftdeck.load(name).players
    party = Party.invited(server, ["human"] * players, name)
    for seat in range(players):
        assert (party.look()["status"], server.http.get(party.page).status_code) == ("waiting", 200)
        party.claim(seat)

    now = party.look(party.look()["to_act"][0])
    assert (now["status"], now["view"]) == ("playing", party.match().state.view(now["seat"]))
    assert party.move(now["seat"], now["moves"][0]).status_code == 200


def test_a_claim_is_refused_with_its_cause(online):
    party = Party.invited(online, ["human", "human", "greedy"])
    party.claim(0, "Ada")
    attempts = [(0, "Bo"), (2, "Bo"), (3, "Bo"), (1, "ADA"), (1, "a\x00b"), (1, "x" * 41)]

    assert [party.claim(*attempt).status_code for attempt in attempts] == [409, 409, 404, 422, 422, 422]
    assert party.request("POST", "/moves", 0, decision="", move="end turn").status_code == 409
    with ThreadPoolExecutor(4) as threads:
        assert sorted(threads.map(lambda name: party.claim(1, name).status_code, "WXYZ")) == [200, 409, 409, 409]


def test_a_seat_brings_its_own_army_and_an_illegal_one_leaves_it_open(server):
    party = Party.invited(server, ["human", "human"], "dead-space")
    assert "The army is not legal" in party.claim(0, setup="3 Lotus Mine").json()["error"]
    party.claim(0, setup=ARMY)
    party.claim(1)

    assert [seat.setup for seat in party.stored().seats] == [ARMY, None]
    assert party.look(0)["view"] == party.match().state.view(0)


def test_the_host_cannot_pick_the_seed_or_name_a_file(server):
    seats = [{"kind": kind} for kind in ("guest", "greedy", "greedy")]
    replies = [
        server.http.post("/api/tables", json={"game": GAME, "seats": ["human"] * 3, **more})
        for more in ({"seed": 1}, {"options": {"seed": 1}}, {"pack": "."}, {"options": {"pack": "."}})
    ] + [server.http.post("/tables", json={"game": GAME, "seats": seats, "seed": "1"})]

    assert [reply.status_code for reply in replies] == [422] * 5


def test_in_the_waiting_room_people_stand_up_and_the_host_removes_them_or_adds_bots(server):
    party = Party.invited(server)
    party.claim(0), party.claim(1)
    party.request("DELETE", "/seats/0", 0).raise_for_status()
    party.request("DELETE", "/seats/1", party.host).raise_for_status()
    assert [party.request("GET", "", seat).status_code for seat in (0, 1)] == [401, 401]

    party.claim(0)
    for seat in (1, 2):
        party.request("DELETE", f"/seats/{seat}", party.host, {"then": "bot"}).raise_for_status()
    assert party.look()["status"] == "playing"
    assert [(seat.name, seat.bot) for seat in party.stored().seats] == [
        ("Ada", None),
        ("Vega", "greedy"),
        ("Orion", "greedy"),
    ]


def test_a_player_hands_their_seat_to_a_bot_and_takes_it_back(online):
    party = Party.seated(online)
    stale = party.look(0)["decision"]
    party.request("PATCH", "/seats/0", 0, bot_plays=True).raise_for_status()
    assert party.move(0, "end turn", stale).status_code == 409
    eventually(lambda: party.look()["to_act"] != [0])
    party.request("PATCH", "/seats/0", 0, bot_plays=False).raise_for_status()

    while (seat := party.look()["to_act"][0]) != 0:
        party.move(seat, "allow" if "allow" in party.look(seat)["moves"] else party.look(seat)["moves"][0])
    assert party.look(0)["moves"]
    assert party.said()[3:] == ["Ada handed their seat to a bot for now.", "Ada took their seat back."]
    assert party.request("GET", "/record", 1).status_code == 403


def test_the_host_gives_away_only_an_absent_seat_which_ends_its_token(online):
    party = Party.seated(online)
    with party.socket(1):
        party.go_away()
        assert party.request("DELETE", "/seats/1", party.host).status_code == 409
        party.request("DELETE", "/seats/0", party.host, {"then": "bot"}).raise_for_status()
    eventually(lambda: party.look()["to_act"] != [0])
    assert party.request("GET", "", 0).status_code == 401
    assert party.claim(0, "Zed").status_code == 409

    party.request("DELETE", "/seats/0", party.host).raise_for_status()
    party.claim(0, "Zed").raise_for_status()
    assert party.look(0)["view"] == party.match().state.view(0)
    assert party.said()[3:] == [
        "The host gave Ada's seat to a bot.",
        "The host reopened Ada's seat.",
        "Zed took over Ada's seat.",
    ]


def test_a_private_link_moves_a_seat_once(online):
    party, phone = Party.seated(online), new_token()
    with party.socket(0) as old, party.socket(phone) as new, party.socket() as late:
        key = old.ask(type="link")["key"]
        assert new.ask(type="follow", key=key)["offer"]
        old.wait_until(lambda: "pp-in-hand" not in old.regions["hand"])

        assert "error" in old.ask(type="move", decision=new.frame["decision"], move="end turn")
        assert "has been used" in late.ask(type="follow", key=key)["error"]
        assert "error" not in new.move("end turn")


def test_no_token_is_stored_or_logged(server, caplog):
    caplog.set_level("INFO", "driftdeck")
    party = Party.seated(server)
    with party.socket(0) as socket:
        secrets = [party.host, *party.tokens.values(), socket.ask(type="link")["key"]]
    kept = b"".join(path.read_bytes() for path in server.database.parent.iterdir())

    assert party.id.encode() in kept
    assert f"Table {party.id[:6]}: Ada sat down." in caplog.text
    assert [secret for secret in [*secrets, party.id] if secret in caplog.text] == []
    assert [secret for secret in secrets if secret.encode() in kept] == []


def test_chat_and_names_stay_text(online):
    party, markup = Party.invited(online), "<img src=x>'); --"
    party.claim(0, markup)
    with party.socket() as spectator:
        party.request("POST", "/chat", 0, text=markup).raise_for_status()
        spectator.wait_until(lambda: "<b>" in spectator.frame.get("chat", {}).get("html", ""))
        pages = [online.http.get(party.page).text, online.http.get("/", headers=cookie(party.host)).text]
        party.claim(1), party.claim(2)
        pages += [online.http.get(party.page).text, *spectator.raw]

    assert party.look()["chat"][1] == {"name": markup, "seat": 0, "text": markup}
    assert not any("<img src=x>" in page for page in pages)
    assert all("&lt;img src=x&gt;" in page for page in pages[:3])
    assert [party.request("POST", "/chat", 0, text=it).status_code for it in (" ", "a\x00", "x" * 501)] == [422] * 3


def test_only_the_latest_chat_is_kept(server):
    party = Party.seated(server)
    with party.socket(0) as socket:
        for number in range(MOST_NOTES + 1):
            socket.ask(type="say", text=str(number))

    assert [note.text for note in server.store.load(party.id).news.notes.values()][:2] == ["1", "2"]


def test_my_tables_says_where_it_is_my_turn(server):
    party = Party.seated(server)
    lobbies = [server.http.get("/", headers=cookie(token)).text for token in (party.tokens[0], party.tokens[1], None)]

    assert [(party.id in page, "Your turn" in page) for page in lobbies] == [
        (True, True),
        (True, False),
        (False, False),
    ]


def test_only_the_host_turns_hints_on_and_a_lone_person_always_has_them(server):
    party = Party.seated(server)
    assert (party.look()["hints"], party.request("PATCH", "", 0, hints=True).status_code) == (False, 403)
    party.request("PATCH", "", party.host, hints=True)
    party.leave_memory()

    assert (party.look()["hints"], party.said()[-1]) == (True, "The host turned hints on for everyone.")
    assert Party.seated(server, ["human", "greedy", "greedy"]).look()["hints"]


def test_a_resignation_stands_though_a_rival_moved_while_it_was_on_its_way(server):
    party = Party.seated(server, ["human", "human", "greedy"])
    with party.socket(0) as first, party.socket(1) as second:
        before = second.frame["decision"]
        first.move("end turn")
        second.wait_until(lambda: second.frame["decision"] != before)
        assert "error" in second.ask(type="resign", decision=first.frame["decision"], then="bot")
        assert "error" not in second.ask(type="resign", decision=before, then="bot")
        assert "error" in second.ask(type="resign", decision=before, then="bot")

    assert [each.seat for each in party.stored().resignations] == [1]


def test_one_person_cannot_end_a_game_that_two_others_are_playing(server):
    party = Party.seated(server)
    with party.socket(2) as third, party.socket(1) as second:
        assert (
            "Others are still playing"
            in third.ask(type="resign", decision=third.frame["decision"], then="end")["error"]
        )
        third.ask(type="resign", decision=third.frame["decision"], then="bot")
        second.ask(type="resign", decision=second.frame["decision"], then="end")

    assert party.request("GET", "/record").json()["result"]["reason"] == "resigned"


def test_everyone_gets_the_same_rematch_and_keeps_their_token(server):
    party = Party.at(server, play_on(new_match(driftdeck.load(GAME, 3, round_limit=2), 1, ["human"] * 3)))
    (url,) = {
        server.http.post(f"{party.page}/rematch", headers=cookie(it)).json()["url"] for it in party.tokens.values()
    }
    again = Party(server, url.removeprefix("/t/"), party.host, party.tokens)

    assert [again.look(seat)["seat"] for seat in range(3)] == [2, 0, 1]
    assert again.stored().seed != party.stored().seed


def test_a_long_poll_ends_with_news_and_a_deleted_table_closes_its_sockets(online):
    party = Party.seated(online)
    cursor = party.look()["cursor"]
    assert party.look(1, since=cursor, wait=0.05)["log"] == []
    with ThreadPoolExecutor() as threads, party.socket(2) as socket:
        waits = [threads.submit(party.look, 1, wait=PATIENCE), threads.submit(party.look, since=cursor, wait=PATIENCE)]
        party.move(0, "end turn")
        assert (bool(waits[0].result()["moves"]), bool(waits[1].result()["log"])) == (True, True)

        party.request("DELETE", "", party.host).raise_for_status()
        socket.wait_until(lambda: "no such table" in socket.raw[-1])
    assert party.request("GET").status_code == 404

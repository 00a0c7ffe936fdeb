"""Clocks, through the real server. No test waits for one: see `Wall`."""

import pytest

import driftdeck
from driftdeck.tables.store import uptime
from tests.games.planet_plunder.positions import position
from tests.support.party import GAME, Party, eventually, prepared_tables
from tests.support.serving import cookie

CLOCK = {"bank": 100, "gain": 30, "most": 120}
OUT = "Ada ran out of time. A bot plays until they return."


def left(party):
    return party.look()["clock"]["left"]


def pause(party, seat, agree=True):
    return party.request("POST", "/pause", seat, agree=agree)


def test_a_bank_runs_on_its_turn_and_gains_once_when_that_ends_up_to_the_ceiling(wall, timed):
    party = Party.invited(timed, clock=CLOCK)
    wall.wait(500, timed)
    for seat in range(3):
        party.claim(seat)
    assert party.look()["clock"] == CLOCK | {"left": [100] * 3, "running": [0], "paused": False}

    wall.wait(40)
    if placing := next((move for move in party.look(0)["moves"] if move.startswith("place")), None):
        party.move(0, placing).raise_for_status()
    assert left(party) == [60, 100, 100]
    party.move(0, "end turn")
    wall.wait(5)
    assert left(party) == [90, 95, 100]
    party.move(1, "end turn")
    assert (left(party), party.look()["clock"]["running"]) == ([90, 120, 100], [2])


@pytest.mark.parametrize("name", driftdeck.game_names())
def test_every_seat_of_every_game_gains_and_an_undo_takes_the_gain_back(wall, timed, name):
    players = driftdeck.load(name).players
    party = Party.seated(timed, ["human"] * players, name, clock=CLOCK | {"most": 10**6})
    bot, table = driftdeck.bot("greedy", 0), timed.tables._open[party.id].table
    while min(before := left(party)) == 100:
        seat = table.to_act()[0]
        move = table.match.state.notation(seat, bot.choose(table.match.state.seen_by(seat)))
        party.move(seat, move).raise_for_status()
        if left(party) != before and (undo := party.look(seat).get("undo")):
            party.request("POST", "/undo", seat, decision=undo).raise_for_status()
            assert left(party) == before
            party.move(seat, move)


def test_a_bot_plays_for_an_empty_bank_until_its_owner_returns(wall, timed):
    party = Party.seated(timed, clock=CLOCK)
    stale = party.look(0)["decision"]
    wall.wait(99, timed)
    assert party.look()["seats"][0]["bot"] is None
    wall.wait(1, timed)
    assert party.move(0, "end turn", stale).status_code == 409
    eventually(lambda: party.look()["to_act"] != [0])
    with party.socket(0) as socket:
        assert "Your time ran out" in socket.regions["status"]
        socket.ask(type="seat", bot_plays=False)

    assert (party.look()["seats"][0]["bot"], left(party)[0]) == (None, 60)
    assert party.said()[3:] == [OUT, "Ada took their seat back."]
    assert party.stored().resignations == []


def test_a_clock_of_days_runs_out_at_a_table_that_has_left_memory(wall, timed):
    party = Party.seated(timed, clock={"bank": 3 * 86400, "gain": 86400, "most": 7 * 86400})
    party.go_away()
    wall.wait(86400, timed)
    assert party.id not in timed.tables._open

    wall.wait(2 * 86400, timed)
    assert eventually(lambda: party.stored().moves)[0][0] == 0


def test_clocks_survive_a_restart_and_do_not_count_the_time_between(wall, database):
    with wall.server(database) as server:
        party = Party.seated(server, clock=CLOCK)
        wall.wait(70, server)
    wall.wait(10_000)
    with server:
        assert left(party) == [30, 100, 100]
        wall.wait(29, server)
        assert left(party) == [1, 100, 100]
        wall.wait(1, server)
        assert OUT in party.said()


def test_the_time_for_which_a_machine_slept_is_not_counted(wall, timed, monkeypatch):
    monkeypatch.setattr(uptime, "OUTAGE_SECONDS", 10)
    party = Party.seated(timed, clock=CLOCK)
    for seconds in (4, 3600, 4):
        wall.wait(seconds, timed)

    assert left(party) == [92, 100, 100]


def test_several_servers_count_time_once_and_a_clock_runs_out_once(wall, database):
    with wall.server(database) as one:
        party = Party.seated(one, clock=CLOCK)
        with wall.server(database) as other:
            party.through(other).look()
            wall.wait(60, one, other)
            assert left(party) == left(party.through(other)) == [40, 100, 100]
            wall.wait(40, one, other)
        wall.wait(1, one)

        assert [note.text for note in one.store.load(party.id).news.notes.values()].count(OUT) == 1


def test_clocks_pause_when_all_agree_and_start_when_any_one_asks(wall, timed):
    party = Party.seated(timed, ["human", "human", "greedy"], clock=CLOCK)
    assert [pause(party, who).status_code for who in (None, "unknown", party.host, 0, 0)] == [401, 401, 403, 200, 200]
    wall.wait(10, timed)
    pause(party, 1)
    timed.restart()
    wall.wait(10_000, timed)
    assert party.look()["clock"] == CLOCK | {"left": [90, 100, 100], "running": [], "paused": True}

    pause(party, 1, False), pause(party, 1)  # Ada's old vote is spent
    wall.wait(10, timed)
    assert left(party)[0] == 80
    assert pause(Party.seated(timed), 0).json() == {"error": "This table has no clock to pause."}


def test_being_asked_to_react_costs_the_same_time_whatever_is_held(wall, timed, monkeypatch):
    seat_at, heard = prepared_tables(monkeypatch), []
    for held in ("just-say-no", "shield"):
        party = seat_at(timed, position(hands={0: "steal", 1: held}, tables={1: "mars"}), clock=CLOCK)
        with party.socket(2) as third:
            party.move(0, "steal mars from 1").raise_for_status()
            third.wait_until(lambda: third.frame.get("clocks", {}).get("running") == [1])
            wall.wait(7, timed)
            party.move(1, "allow").raise_for_status()
            third.wait_until(lambda: third.frame.get("clocks", {}).get("running") == [0])
            heard.append((third.frame["clocks"], party.look(2)["clock"]))

    assert heard[0] == heard[1]
    assert heard[0][0]["left"] == [100, 93, 100]


def test_a_sealed_choice_stops_its_own_bank_and_touches_no_other(wall, timed):
    party = Party.seated(timed, ["human"] * 3, "space-bastards", clock=CLOCK)
    table = timed.tables._open[party.id].table
    while len(seats := table.to_act()) < 3:
        party.move(seats[0], party.look(seats[0])["moves"][0]).raise_for_status()
    before = table.progress.banks
    wall.wait(5)
    while 0 in table.to_act():
        assert table.progress.banks == before  # however many steps the choice takes
        party.move(0, party.look(0)["moves"][0]).raise_for_status()

    assert (table.progress.banks[1:], party.look()["clock"]["running"]) == (before[1:], [1, 2])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"bank": 0}, "clock.bank: should be greater than 0"),
        ({"gain": -1}, "clock.gain: should be greater than or equal to 0"),
        ({"bank": "5"}, "clock.bank: should be a valid number"),
        ({"most": 99}, "clock: most, 99, should be at least bank, 100"),
        ({"most": 1e30}, "clock.most: should be less than or equal to 315360000"),
        ({"delay": 1}, "clock.delay: not a known name"),
    ],
)
def test_a_bad_clock_is_refused_with_its_cause(on_sqlite, change, cause):
    reply = on_sqlite.http.post("/api/tables", json={"game": GAME, "seats": ["human"] * 3, "clock": CLOCK | change})

    assert (reply.status_code, cause in reply.json()["error"]) == (422, True)


def test_a_table_at_one_screen_takes_no_clock(on_sqlite):
    table = {"game": GAME, "seats": [{"kind": "human"}] * 3, "clock": CLOCK}

    assert "friends online" in on_sqlite.http.post("/tables", json=table, headers=cookie(None)).json()["error"]

import hashlib
from datetime import date, timedelta

import pytest

from driftdeck.people.alone import daily
from driftdeck.people.alone.daily import Try, streak_of

DAY = date(2026, 12, 31)


@pytest.fixture(autouse=True)
def _one_day(monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: DAY)


def test_the_deal_comes_from_the_date_the_game_and_its_rules(server):
    found = server.http.get("/api/daily").json()

    assert found["date"] == "2026-12-31"
    assert found["deals"]["xia"] == str(int(hashlib.sha256(b"2026-12-31 xia 2").hexdigest()[:16], 16))
    assert len(set(found["deals"].values())) == len(found["deals"]) >= 5


def test_only_the_first_try_counts(server):
    def play():
        return server.http.post("/alone/daily/spaceshipped").json()["url"]

    def finish(table):
        with server.socket(table) as socket:
            while offer := socket.frame["offer"]:
                socket.move((offer["buttons"] + offer["paths"])[0]["move"])
        return server.store.load(table.removeprefix("/t/")).record

    first = play()
    assert play() == first
    assert "Daily deal</" in server.http.get("/lobby/live").json()["resume"]
    assert [server.http.get(f"{first}/{each}").status_code for each in ("record", "replay")] == [403, 403]
    record = finish(first)
    server.http.get(f"{first}/record").raise_for_status()
    counted = server.http.get("/alone").text
    assert int(record.seed) == daily.deal_of(DAY, "spaceshipped")
    assert f"2026-12-31, SpaceShipped: lost with a score of {record.result.scores[0]}. Streak: 1." in counted
    assert "a Normal bot" in counted

    assert (second := play()) != first
    assert finish(second).seed == record.seed
    server.http.delete(first).raise_for_status()
    assert server.http.get("/alone").text == counted


def test_the_rivals_are_hard():
    assert [seat.bot for seat in daily.daily_match(DAY, "dead-space").seats] == [None, "search"]


@pytest.mark.parametrize(("ago", "streak"), [([], 0), ([0], 1), ([1, 2], 2), ([0, 1, 3], 2), ([2, 3], 0)])
def test_a_streak_stands_until_a_whole_day_is_missed(ago, streak):
    tries = {(DAY - timedelta(days), "xia"): Try(None, False, 3) for days in ago}

    assert streak_of(tries | {(DAY - timedelta(2), "other"): Try(None, False, None)}, DAY) == streak

"""What the server remembers of a tab, and a browser that lets it remember nothing."""

import json
from types import SimpleNamespace

from playwright.sync_api import expect

import driftdeck
from driftdeck.web.play import tabs
from tests.support import chromium
from tests.support.browser import PATIENCE_MS, Tab
from tests.support.party import GAME, Party
from tests.support.playing import new_match


def test_a_message_is_done_once_for_its_own_tab_only(server, monkeypatch):
    monkeypatch.setattr(tabs, "MOST_ANSWERS", 2)
    party = Party.seated(server)
    before = len(party.said())
    with party.socket(0, "?tab=new") as socket:
        again = f"?tab={socket.frame['tab']}"
        key = socket.ask(type="link")["key"]
        socket.ask(type="say", text="Hello")
    with party.socket(0, again) as socket:
        assert again.endswith(socket.frame["tab"])
        assert socket.ask(type="link")["key"] == key
        for text in ("Hello", "More"):
            socket.ask(type="say", text=text)
        socket.asked = 0
        assert "error" in socket.ask(type="say", text="So late that its answer is forgotten")
    with party.socket(1, again) as rival:
        assert not again.endswith(rival.frame["tab"])
        assert rival.ask(type="link")["key"] != key
    assert party.said()[before:] == ["Hello", "More"]


def test_the_tab_that_has_been_idle_longest_is_forgotten(monkeypatch):
    monkeypatch.setattr(tabs, "MOST_TABS", 2)
    kept, owner = tabs.Tabs(), ("table", "holder")
    first, second, _ = (kept.resume(owner, "new") for _ in range(3))
    assert kept.resume(owner, second.id) is second
    assert kept.resume(owner, first.id) is not first


def test_a_hand_stays_uncovered_through_a_reconnection_but_not_a_reload(server):
    table = server.table_of(new_match(driftdeck.load(GAME, 3), 1, ["human"] * 3))
    with server.socket(table, "?tab=new") as socket:
        again = f"?tab={socket.frame['tab']}"
        socket.ask(type="uncover", seat=0)
    assert "pp-in-hand" not in server.http.get(table).text
    with server.socket(table, again) as same, server.socket(table, "?tab=new") as reloaded:
        assert ["pp-in-hand" in each.regions["hand"] for each in (same, reloaded)] == [True, False]


def test_with_cookies_blocked_a_local_game_plays_and_an_online_one_says_why_not(server, browser, tmp_path):
    (tmp_path / "Default").mkdir()
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default/Preferences").write_text(json.dumps(blocked))
    playwright = SimpleNamespace(chromium=browser.browser_type)
    options = {"executable_path": chromium.find(playwright, whole=True), "args": [*chromium.QUIET, chromium.UNPAINTED]}
    with playwright.chromium.launch_persistent_context(tmp_path, **options) as context:
        tab = Tab(context.new_page(), server)
        page = tab.open("/")
        page.locator(f'[data-play-now="{GAME}"]').click()
        decision = tab.wait_for_decision()
        tab.click_move("end turn")
        assert tab.wait_for_decision(decision)

        tab.open(Party.invited(server).page)
        expect(page.locator("#offline")).to_contain_text("blocks cookies", timeout=PATIENCE_MS)
        expect(page.get_by_text("Sit here")).to_have_count(0)
        assert tab.problems == []

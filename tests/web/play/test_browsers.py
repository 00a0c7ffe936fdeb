"""Friends at one table, each in a Chromium context of their own."""

import json
import random
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

import driftdeck
from driftdeck.web.server.guard import COOKIE
from tests.games.dead_space.content.test_armies import ARMY
from tests.games.dead_space.ui.test_table import marching_band
from tests.support.browser import Tab
from tests.support.party import GAME, Party, eventually
from tests.support.playing import new_match

BAD_LINE = """
window.sent = [];
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) {
  const { type, move, pick } = JSON.parse(text);
  const fault = type !== "ping" && sent.push(move ?? pick ?? type) && faults.shift();
  if (fault === "before") this.close();
  if (fault === "after") this.onmessage = (event) => "ack" in JSON.parse(event.data) && this.close();
  if (!fault || fault === "after") send.call(this, text);
};"""
REFUSED = "ERR_CONNECTION_REFUSED"  # by a server that is restarting
IDLE = "() => !document.body.ariaBusy"
expect.set_options(timeout=30_000)


@pytest.fixture
def new_tab(browser):
    with ExitStack() as stack:
        tabs = []

        def open_one(server, token=None, width=1280):
            options = {"viewport": {"width": width, "height": 800}, "reduced_motion": "reduce"}
            context = stack.enter_context(browser.new_context(**options))
            if token:
                context.add_cookies([{"name": COOKIE, "value": token, "url": server.url}])
            tabs.append(Tab(context.new_page(), server))
            return tabs[-1]

        yield open_one
        assert [problem for tab in tabs for problem in tab.problems if REFUSED not in problem] == []


def test_two_browsers_and_a_bot_finish_a_game_together(online, new_tab):
    host, guest = new_tab(online), new_tab(online, width=390)
    page = host.open("/")
    page.locator(f'[data-with-friends="set-up-{GAME}"]').click()
    form = page.locator(f'form[data-game="{GAME}"]')
    form.get_by_label("Players").select_option("3")
    form.get_by_label("Name of seat 1").fill("Ada")
    form.locator('[data-option="round_limit"]').fill("2")
    form.get_by_role("button", name="Open the waiting room").click()

    guest.page.goto(page.locator("#invitation").input_value())
    guest.page.get_by_label("Your name").fill("<i>Bo</i>")
    guest.page.get_by_text("Sit here").first.click()
    guest.page.get_by_label("Chat message").fill("<b>Ready</b>")
    guest.page.keyboard.press("Enter")
    expect(page.locator("#chat")).to_contain_text("<i>Bo</i> <b>Ready</b>")
    assert not guest.overflows_sideways()
    page.get_by_text("Add a bot").click()

    chance, made, answered = random.Random(0), [], {}
    for tab in (host, guest):
        expect(tab.page.locator(".people li")).to_have_count(3)
    while not all(tab.page.locator("#ending[open]").count() for tab in (host, guest)):
        for tab in (host, guest):
            if (decision := tab.page.evaluate("document.body.dataset.decision")) not in (None, "", answered.get(tab)):
                assert tab.page.title().startswith("Your move")
                made.append(chance.choice(tab.offer["paths"] + tab.offer["buttons"])["move"])
                answered[tab] = decision
                tab.click_move(made[-1])
        page.wait_for_timeout(30)

    record = online.store.load(page.url.rpartition("/")[2]).record
    assert sorted(move for seat, move in record.moves if record.seats[seat].bot is None) == sorted(made)
    for tab in (host, guest):
        assert sorted(map(int, tab.page.locator("#ending .total").all_inner_texts())) == sorted(record.result.scores)
    with page.expect_navigation():  # Chromium can hang if its context is closed while a page is loading
        page.get_by_role("button", name="Rematch").click()
    expect(guest.page.get_by_text("Accept the rematch")).to_be_visible()


def on_a_bad_line(new_tab, server, *faults, match=None):
    """A party, and the page of the seat to act, whose first messages each meet one of the faults."""
    party = Party.at(server, match or new_match(driftdeck.load(GAME, 3), 1, ["human"] * 3))
    tab = new_tab(server, party.tokens[0])
    tab.page.clock.install()
    tab.page.add_init_script(f"window.faults = {json.dumps(faults)}; {BAD_LINE}")
    tab.open(party.page)
    tab.wait_for_decision()
    return party, tab.page


def test_a_connection_cut_before_or_after_the_move_is_stored_recovers_by_itself(online, new_tab):
    party, page = on_a_bad_line(new_tab, online, "before", "after")
    page.evaluate("new MutationObserver(() => window.told ||= offline.textContent).observe(offline, {childList: true})")
    page.locator('[data-move="end turn"]').click()

    expect(page.locator("#log")).to_contain_text("Player 2")
    expect(page.locator("#offline")).to_be_hidden()
    page.wait_for_function(IDLE)
    assert "it will be sent again" in page.evaluate("window.told")
    assert (page.evaluate("sent"), party.stored().moves) == (["end turn"] * 3, [(0, "end turn")])


def test_a_connection_that_goes_silent_is_replaced(on_sqlite, new_tab):
    party, page = on_a_bad_line(new_tab, on_sqlite, "silence")
    page.locator('[data-move="end turn"]').click()
    page.clock.fast_forward(13_000)

    expect(page.locator("#log")).to_contain_text("Player 2")
    assert (page.evaluate("sent"), party.stored().moves) == (["end turn"] * 2, [(0, "end turn")])


def test_picks_chat_and_settings_arrive_once_or_are_said_to_have_failed(on_sqlite, new_tab):
    match = marching_band()
    party, page = on_a_bad_line(new_tab, on_sqlite, match=match)

    def despite(faults, act):
        page.evaluate("more => faults.push(...more)", faults)
        act()
        page.wait_for_function(IDLE)

    def pick(selector):
        return lambda: page.locator(selector).first.dispatch_event("click")

    despite(["before", "after"], pick('.playable[data-pick^="unit:0"]'))  # twice would put it down again
    despite(["before", "after"], pick('.lit[data-pick^="space:"]'))
    assert [move.split()[0] for _, move in party.stored().moves[len(match.moves) :]] == ["pick", "to"]

    page.get_by_label("Chat message").fill("Once")
    despite(["after"], lambda: page.keyboard.press("Enter"))
    assert (party.said(), page.get_by_label("Chat message").input_value()) == (["Once"], "")

    page.evaluate("faults.push('silence')")
    page.get_by_label("Chat message").fill("Lost")
    page.keyboard.press("Enter")
    on_sqlite.restart()
    expect(page.locator("#offline")).to_contain_text("may not have arrived")
    assert (party.said(), page.get_by_label("Chat message").input_value()) == (["Once"], "Lost")

    despite(["before"], pick('[data-bot-plays="true"]'))
    expect(page.locator("#offline")).to_be_hidden()
    assert party.said()[1:] == [f"{match.names[0]} handed their seat to a bot for now."]


def test_a_guest_builds_an_army_then_moves_to_a_phone_which_chimes_and_lets_a_bot_play(on_sqlite, new_tab):
    party = Party.invited(on_sqlite, ["human", "human"], "dead-space")
    laptop, phone = new_tab(on_sqlite), new_tab(on_sqlite, width=390)
    page = laptop.open(party.page)
    page.get_by_label("Your name").fill("Bo")
    page.get_by_text("Choose army").click()
    expect(page.locator(".ds-army h3")).to_contain_text("0 cards")
    page.locator("[data-text]").fill(ARMY)
    page.locator("[data-use]").click()
    page.get_by_label("Sit in seat 2").click()
    page.get_by_role("button", name="Move to another device").click()
    expect(page.locator("#moving")).to_be_visible()

    phone.page.add_init_script("OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => window.rang = 1")
    phone.page.goto(page.locator("#private-link").input_value())
    phone.page.get_by_label("Play a sound").check()
    expect(page.get_by_text("Stand up")).to_have_count(0)
    assert "#" not in phone.page.url
    party.claim(0)
    assert party.stored().seats[1].setup == ARMY
    expect(phone.page.locator(".people li")).to_have_count(2)
    assert not phone.page.evaluate("window.rang")

    while (now := party.look(0)).get("moves"):
        party.move(0, "end turn" if "end turn" in now["moves"] else now["moves"][0])
    phone.page.wait_for_function("() => window.rang")
    for button in ("Menu", "Let a bot play for me"):
        phone.page.get_by_role("button", name=button).click()
    eventually(lambda: party.look()["to_act"] == [0])
    phone.page.get_by_text("Take my seat back").click()
    expect(page.locator("#chat")).to_contain_text("Bo took their seat back.")


def test_the_host_reopens_an_absent_seat_and_a_spectator_takes_it(on_sqlite, new_tab):
    party = Party.at(on_sqlite, new_match(driftdeck.load(GAME, 3), 1, ["human"] * 3))
    host, spectator = new_tab(on_sqlite, party.host), new_tab(on_sqlite)
    page = spectator.open(party.page)
    expect(page.locator("#say")).to_be_hidden()
    host.page.on("dialog", lambda dialog: dialog.accept())
    host.open(party.page).get_by_role("button", name="Reopen").first.click()

    page.get_by_role("button", name="Take Player 1's seat").click()
    page.get_by_label("Your name").fill("Zed")
    page.keyboard.press("Enter")
    expect(page.locator(".pp-in-hand")).to_have_count(7)
    expect(host.page.locator(".people .to-act")).to_contain_text("Zed")
    expect(host.page.locator(".pp-in-hand")).to_have_count(0)

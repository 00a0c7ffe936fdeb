"""Clocks, votes and a rematch, as people meet them."""

from playwright.sync_api import expect

import driftdeck
from tests.support.party import GAME, Party
from tests.support.playing import new_match, play_on
from tests.web.play.test_browsers import new_tab as new_tab


def test_friends_set_a_clock_pause_it_and_vote_a_bot_in(on_sqlite, new_tab):
    page = new_tab(on_sqlite).open("/")
    page.locator(f'[data-with-friends="set-up-{GAME}"]').click()
    form = page.locator(f'form[data-game="{GAME}"]')
    form.get_by_label("Players").select_option("3")
    form.get_by_label("Who starts").select_option("0")
    form.get_by_label("Name of seat 1").fill("Ada 🚀")
    form.locator("[name=clock]").select_option(label="Days: 3 days each, plus 1 day a turn up to 7 days")
    form.get_by_role("button", name="Open the waiting room").click()
    expect(page.locator("#region-room")).to_contain_text("Clock: 3 days each")
    party = Party(on_sqlite, page.url.rpartition("/")[2], None, {})
    party.claim(1), party.claim(2)

    expect(page.locator('#region-clocks .running[data-clock="0"]')).to_have_text("2 d 23 h")
    expect(page.locator('.people [data-clock="1"]')).to_have_text("3 d 0 h")
    for seat in (1, 2):
        party.request("POST", "/pause", seat, agree=True)
    page.get_by_role("button", name="Agree to pause").click()
    expect(page.locator("#region-clocks")).to_contain_text("Paused")
    expect(page.locator("[data-clock].running")).to_have_count(0)

    guest = new_tab(on_sqlite, party.tokens[1]).open(party.page)
    page.close()
    party.request("DELETE", "/seats/2", 2)
    guest.get_by_role("button", name="Vote for a bot").click()
    expect(guest.locator(".people li").first).to_contain_text("Ada 🚀")
    expect(guest.locator("#chat")).to_contain_text("gave Ada 🚀's seat to a bot until they return")


def test_a_rematch_is_accepted_in_its_waiting_room(on_sqlite, new_tab):
    party = Party.at(on_sqlite, play_on(new_match(driftdeck.load(GAME, 3, round_limit=2), 1, ["human"] * 3)))
    first = new_tab(on_sqlite, party.tokens[0]).open(party.page)
    first.get_by_role("button", name="Offer a rematch").click()
    expect(first.locator(".chairs small", has_text="Invited")).to_have_count(2)
    party.request("POST", "/rematch", 1)
    new_tab(on_sqlite, party.tokens[2]).open(f"/t/{party.look()['rematch']}").locator("[data-accept]").click()

    expect(first.locator(".prompt")).to_contain_text("turn")

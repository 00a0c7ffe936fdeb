"""Every page but the table, on a phone and on a desktop, and by keyboard."""

import pytest
from playwright.sync_api import expect

import driftdeck
from driftdeck.tables.coach.coaching import Budget
from driftdeck.web.server.guard import COOKIE
from tests.support.access import SIZES, overflows_sideways, small_targets, violations
from tests.support.browser import PATIENCE_MS
from tests.support.playing import new_match, play_on
from tests.tables.coach.test_browser import careless_game

pytestmark = pytest.mark.parametrize("tab", ["phone"], indirect=True)

# What answers a click, but cannot be reached by Tab. A graph's points are also reached by the replay's slider.
NOT_BY_KEYBOARD = """() => [...document.querySelectorAll('a, button, input, select, summary, [data-item]')]
    .filter(each => each.checkVisibility() && !each.disabled && each.tabIndex < 0 && !each.closest('.graph svg'))
    .map(each => each.cloneNode().outerHTML)"""
# `small_targets` passes over links, but one that is not in a sentence can be as big as a button.
SMALL_LINKS = """() => [...document.querySelectorAll('a')]
    .filter(each => each.checkVisibility() && !each.closest('svg') && getComputedStyle(each).display !== 'inline')
    .filter(each => Math.min(each.offsetWidth, each.offsetHeight) < 32)
    .map(each => each.outerHTML.slice(0, 120))"""


def faults(page):
    found = []
    for name, size in SIZES.items():
        page.set_viewport_size(size["viewport"])
        wide = ["it scrolls sideways"] * overflows_sideways(page)
        found += [
            (name, fault) for fault in [*violations(page), *small_targets(page), *page.evaluate(SMALL_LINKS), *wide]
        ]
    return found + page.evaluate(NOT_BY_KEYBOARD)


def test_the_lobby_its_form_the_builder_and_the_waiting_room(tab, server):
    tab.page.context.add_cookies([{"name": COOKIE, "value": server.token, "url": server.url}])
    server.table_of(play_on(new_match(driftdeck.load("spaceshipped"), 1, ["human"])))
    server.table_of(new_match(driftdeck.load("planet-plunder", 3), 1, ["human", "greedy", "greedy"]))
    page = tab.open("/")
    assert faults(page) == []

    page.locator('[data-with-friends="set-up-dead-space"]').press("Enter")
    page.keyboard.type("Ada")
    assert faults(page) == []

    page.get_by_role("button", name="Choose the army of seat 1").press("Enter")
    page.get_by_role("button", name="Add Lotus Mine").first.press("Enter")
    expect(page.locator(".builder [data-text]")).to_have_value("1 Lotus Mine\n", timeout=PATIENCE_MS)
    assert faults(page) == []

    page.keyboard.press("Escape")
    page.get_by_role("button", name="Open the waiting room").press("Enter")
    page.wait_for_url("**/t/*")
    page.locator(".chairs .lamp.on").wait_for()
    page.get_by_label("Chat message").fill("Hello")
    page.keyboard.press("Enter")
    expect(page.locator("#chat")).to_contain_text("Ada Hello", timeout=PATIENCE_MS)
    assert faults(page) == []

    page.get_by_role("button", name="Stand up").press("Enter")
    expect(page.locator(".chairs .vacant :focus")).to_have_count(1, timeout=PATIENCE_MS)


def test_the_rules_a_review_and_an_error(tab, server):
    page = tab.open("/rules/spaceshipped#SS-7")
    page.get_by_label("Search the rules").fill("wealth")
    assert faults(page) == []

    server.tables.coach.budget = Budget(1e6, 1e6, 0.02)
    tab.open(f"{server.table_of(careless_game())}/review").locator(".moments").first.wait_for()
    assert faults(page) == []

    assert faults(tab.open("/t/gone")) == []
    assert "404" in tab.problems.pop()


def test_the_workshop_and_a_report(tab):
    page = tab.open("/workshop?game=spaceshipped")
    page.locator("[name=games]").fill("20")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Report").wait_for()
    assert faults(page) == []

    page.get_by_role("link", name="Report").press("Enter")
    page.wait_for_url("**/report")
    assert faults(page) == []

"""The coach in Chromium."""

import pytest
from playwright.sync_api import expect

import driftdeck
from driftdeck.web.server.guard import COOKIE
from tests.support.party import GAME, eventually
from tests.support.playing import new_match, play_on
from tests.tables.coach.test_hints import at_a_choice
from tests.tables.coach.test_reviews import given_up

expect.set_options(timeout=30_000)


@pytest.fixture
def page(tab, server):
    tab.page.context.add_cookies([{"name": COOKIE, "value": server.token, "url": server.url}])
    tab.page.emulate_media(reduced_motion="reduce")
    return tab.page


@pytest.mark.parametrize("name", [GAME, "dead-space"], ids=["picks", "controls"])
def test_a_hint_is_lit_on_the_table_and_can_be_played(tab, page, server, name):
    match = at_a_choice(name, ["human"] + ["greedy"] * (driftdeck.load(name).players - 1))
    table = server.table_of(match)
    tab.open(table)
    tab.wait_for_decision()
    with page.expect_response("**/hint?*") as answer:
        page.locator("[data-hint]").click()
    advised = [(0, move) for move in answer.value.json()["options"][0]["moves"]]

    expect(page.locator("#hint li").first).to_contain_text("%")
    expect(page.locator(".marks > :visible").first).to_be_visible()
    warned = advised[0][1] in tab.offer["warnings"]
    page.locator("#hint .button").first.click()
    if warned:
        page.locator("[data-go-ahead]").click()
    eventually(lambda: all(move in server.stored_moves(table)[len(match.moves) :] for move in advised))
    expect(page.locator("#hint")).to_be_hidden()
    expect(page.locator(".marks > *")).to_have_count(0)


def careless_game():
    """Random play, until the first seat gives up."""
    match = new_match(driftdeck.load(GAME, players=3), 3, ["human", "greedy", "greedy"])
    return given_up(play_on(match, "random", until=lambda match: len(match.moves) >= 120))


def test_from_the_end_screen_to_a_review_to_a_moment_to_playing_on(tab, page, server):
    match = careless_game()
    server.tables.coach.budget.effort = 0.02
    page.set_viewport_size({"width": 390, "height": 844})
    tab.open(table := server.table_of(match)).get_by_role("link", name="Review").click()
    expect(page.locator(".graph")).to_be_visible()
    assert not tab.overflows_sideways()

    page.get_by_text("See this moment").first.click()
    expect(page.locator("#instead")).to_contain_text("The coach's move")
    assert not tab.overflows_sideways()
    at = int(page.get_by_label("Move", exact=True).input_value())
    page.get_by_text("Play from here").click()
    page.get_by_role("button", name="Play on").click()
    page.wait_for_url(lambda url: table not in url)

    assert tab.wait_for_decision()
    assert server.stored_moves(page.url) == match.moves[:at]

"""Moments, what happened to you, and the end screen."""

from functools import cache

import pytest
from playwright.sync_api import expect

import driftdeck
from driftdeck.engine.history.match import Match
from driftdeck.engine.history.race import race_of
from driftdeck.engine.history.story import log_lines
from driftdeck.engine.presenter import Moment, Points, Region
from driftdeck.web.render.screen import Screen
from tests.support.access import small_targets, violations
from tests.support.browser import Tab
from tests.support.playing import find_match, moves, new_match, play_on

SIZES = [(1440, 900), (1280, 720), (390, 844), (844, 390)]
GAMES = {
    "planet-plunder": {},
    "space-bastards": {"players": 2},
    "spaceshipped": {},
    "dead-space": {"pack": "skirmish", "mode": "money-bags"},
    "xia": {"players": 2, "fame_target": 3},
}
OVERFLOWING = """() => [...document.querySelectorAll('#ending, .ending > *')]
    .filter(each => each.scrollHeight > each.clientHeight + 1 || each.scrollWidth > each.clientWidth + 1)
    .map(each => each.tagName + '.' + each.className)"""


@cache
def finished(name):
    game = driftdeck.load(name, **GAMES[name])
    return play_on(new_match(game, 1, ["human"] + ["greedy"] * (game.players - 1)))


@pytest.fixture
def staged(monkeypatch):
    """Planet Plunder, with a long moment for each draw, which names the cards to whoever knows them."""

    def moments(self, events, names):
        card, points = Region("piece", {"face": "mars"}), [Points("+1", 0, "table:0")]
        draws = [event for event in events if event["kind"] == "drew"]
        return [
            Moment(f"<i>{each.get('cards')}", picture=card, spot="pile", points=points, seconds=600) for each in draws
        ]

    match = new_match(driftdeck.load("planet-plunder"), 1, ["human"] * 4)
    monkeypatch.setattr(type(match.parts.presenter), "moments", moments)
    return match


def test_a_moment_is_sent_once_as_its_reader_knows_it_and_not_to_a_page_that_has_just_opened(staged):
    screens = [Screen(), Screen()]
    assert [screen.frame(staged, seat, {})["moments"] for seat, screen in enumerate(screens)] == [[], []]

    staged.play(0, "end turn")

    (rivals,), (own,) = (screen.frame(staged, seat, {})["moments"] for seat, screen in enumerate(screens))
    assert "&lt;i&gt;None" in rivals["html"]
    assert "None" not in own["html"]
    assert screens[0].frame(staged, 0, {})["moments"] == []


def test_undo_takes_back_the_scores_that_were_kept(staged):
    screen = Screen()
    staged.play(0, next(move for move in moves(staged.state, 0) if move.startswith("place")))
    screen.frame(staged, 0, {})
    staged.undo(0)

    assert screen.frame(staged, 0, {})["undone"]
    assert staged.scores_before_move == []


@pytest.mark.browser
def test_moments_queue_and_give_way_and_what_happened_to_you_comes_first(staged, server, browser):
    def raided(match):
        return match.state.to_act() == [0] and any(line.to_reader for line in log_lines(match, 0)[-2:])

    match = find_match(staged.game, ["human", "greedy", "greedy", "greedy"], raided)
    with browser.new_context(viewport={"width": 1440, "height": 900}, reduced_motion="reduce") as context:
        context.add_cookies([{**server.cookie, "url": server.url}])
        tab = Tab(context.new_page(), server, moments=True)
        page = tab.open(server.table_of(match))
        decision = tab.wait_for_decision()
        while not page.locator("#recap:visible", has_text="What happened to you").count():
            page.locator("#region-status [data-move]").last.press("Enter")
            page.evaluate("document.querySelector('#warning[open] [data-go-ahead]')?.click()")
            assert (decision := tab.wait_for_decision(decision))
        assert page.locator("#recap li").count() == page.locator("#recap .to-you").count() > 0

        expect(page.locator(".moment")).to_be_visible()
        assert page.evaluate("document.querySelector('.moment-layer').getAnimations({subtree: true}).length") == 0
        assert violations(page) == []
        page.locator(".moment-skip").click()
        expect(page.locator(".moment")).to_have_count(0)
        assert page.evaluate("document.body.dataset.decision") == decision
    assert tab.problems == []


@pytest.mark.parametrize("name", GAMES)
def test_a_race_has_turning_points_that_name_the_move_and_its_deed(name):
    match = finished(name)
    race = race_of(match, 0)

    assert race_of(Match.replay(match.game, match.record(), 3), 0) is None
    assert {len(lane.values) for lane in race.finale.lanes} == {len(match.moves) + 1}
    assert race.margin
    assert race.closeness
    assert race.turning_points
    for point in race.turning_points:
        assert point.lane.values[point.moves] != point.lane.values[point.moves - 1]
        told = log_lines(match, 0, match.first_event_of_move[point.moves - 1])
        assert any(line.text in point.deed for line in told)


def test_a_count_that_opens_a_round_belongs_to_that_round():
    match = finished("dead-space")
    for point in race_of(match, 0).turning_points:
        assert point.when == f"Round {Match.replay(match.game, match.record(), point.moves).state.view(0)['round']}"


def test_the_end_reveals_a_rivals_hand_in_dead_space():
    match = finished("dead-space")
    cards = match.parts.presenter.constants()["cards"]
    dearest = max(match.state.view(1)["hand"], key=lambda card: cards[card].cost)

    assert cards[dearest].name in race_of(match, 0).finale.reveals[1].text


@pytest.mark.browser
@pytest.mark.parametrize("name", ["planet-plunder", "spaceshipped", "dead-space"])
def test_the_end_screen_fits_every_screen_and_can_be_put_aside(name, server, visit):
    match = finished(name)
    page = visit(server.table_of(match)).page
    expect(page.locator("#ending")).to_be_visible()
    assert sorted(map(int, page.locator("#ending .total").all_inner_texts())) == sorted(match.state.result().scores)

    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        for tab in ("race", "scores"):
            page.locator(f"[data-ending-tab={tab}]").dispatch_event("click")
            expect(page.locator(f".ending-{tab}")).to_be_visible()
            assert page.evaluate(OVERFLOWING) == [], (width, tab)
    assert [each for each in small_targets(page) if "ending" in each] == []

    page.get_by_role("button", name="See the board").click()
    expect(page.locator("#ending")).to_be_hidden()
    page.get_by_role("button", name="Final scores").click()
    expect(page.locator("#ending")).to_be_visible()

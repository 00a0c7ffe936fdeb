"""Double taps, holds and pinches, as touch events that carry their own times, so a slow machine changes nothing."""

import time

from playwright.sync_api import expect

import driftdeck
from tests.games.dead_space.ui.test_table import marching_band
from tests.support.access import small_targets
from tests.support.browser import PATIENCE_MS
from tests.support.playing import new_match

IDLE = "() => !document.body.ariaBusy"
NOTE_CLICKS = "() => addEventListener('click', event => (window.clicks ??= []).push(event.detail), true)"


class Fingers:
    def __init__(self, page):
        self._page, self._session, self._now = page, page.context.new_cdp_session(page), time.time()
        page.evaluate(NOTE_CLICKS)

    def touch(self, kind, points, after_ms):
        self._now += after_ms / 1000
        event = {"type": f"touch{kind}", "touchPoints": [{"x": x, "y": y} for x, y in points], "timestamp": self._now}
        self._session.send("Input.dispatchTouchEvent", event)

    def tap(self, point, after_ms=1000):
        """Returns which tap of a run the browser took it for, once the server has answered."""
        self._page.evaluate("window.clicks = []")
        self.touch("Start", [point], after_ms)
        self.touch("End", [], 40)
        count = self._page.wait_for_function("() => clicks[0]").json_value()
        self._page.wait_for_function(IDLE)
        return count


def centre(page, selector):
    found = page.locator(selector).first
    found.scroll_into_view_if_needed()
    box = found.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_no_second_tap_or_held_key_uncovers_a_hand_and_a_button_covers_it(server, visit):
    table = server.table_of(new_match(driftdeck.load("planet-plunder", 3), 1, ["human"] * 3))
    tab = visit(table, "phone")
    page, hand = tab.page, tab.page.locator(".pp-in-hand")
    tab.wait_for_decision()
    end_turn = centre(page, '[data-move="end turn"]')
    assert small_targets(page) == []
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    page.touchscreen.tap(*end_turn)
    for spot in (centre(page, "[data-uncover]"), end_turn):
        page.touchscreen.tap(*spot)
    page.locator("[data-uncover]").press("Enter")
    assert (page.evaluate(IDLE), hand.count()) == (True, 0)

    page.clock.resume()
    tab.wait_for_decision()
    page.locator('[data-move="end turn"]').focus()
    page.keyboard.down("Enter")
    page.locator("body:not(.passing) [data-uncover]").focus()
    page.keyboard.down("Enter")  # it has not come up, so this is a repeat
    page.keyboard.up("Enter")
    assert (page.evaluate(IDLE), hand.count()) == (True, 0)

    fingers = Fingers(page)
    fingers.tap(centre(page, "[data-uncover]"))
    assert hand.count() > 0
    fingers.tap(centre(page, "[data-cover-now]"))
    assert (hand.count(), page.locator(".covering").count()) == (0, 0)
    assert server.stored_moves(table) == [(0, "end turn"), (1, "end turn")]


def test_double_taps_holds_and_pinches_on_a_big_board(server, visit):
    tab = visit(server.table_of(marching_band()), "phone")
    tab.wait_for_decision()
    page, fingers = tab.page, Fingers(tab.page)

    def zoom():
        return float(page.evaluate("document.querySelector('[data-viewport]').style.getPropertyValue('--zoom')"))

    plus = centre(page, '[data-zoom="1"]')
    assert [fingers.tap(plus), fingers.tap(plus, 80), round(zoom(), 2)] == [1, 2, 1.69]

    x, y = centre(page, "[data-viewport]")
    for kind, spread in (("Start", 100), ("Move", 80), ("Move", 60), ("End", 0)):
        fingers.touch(kind, [(x + side * spread, y) for side in (-1, 1) if spread], 50)
    assert (round(zoom(), 1), page.locator(".picked").count()) == (1.0, 0)

    unit = centre(page, '.playable[data-pick^="unit:0"]')
    fingers.touch("Start", [unit], 1000)
    expect(page.locator("#tip")).to_be_visible(timeout=PATIENCE_MS)
    fingers.touch("End", [], 600)
    assert (page.evaluate(IDLE), page.locator(".picked").count()) == (True, 0)

    assert [fingers.tap(unit), fingers.tap(unit, 80)] == [1, 2]
    assert page.locator(".picked").count() > 0  # a second would have put it down


def test_a_quick_tap_on_the_button_that_took_anothers_place_counts(server, visit):
    tab = visit(server.table_of(marching_band()), "phone")
    tab.wait_for_decision()
    page, fingers = tab.page, Fingers(tab.page)
    page.evaluate("""() => {
        const button = document.querySelector('.status').appendChild(document.createElement('button'));
        Object.assign(button, { className: 'button', id: 'changing', textContent: 'Engine' });
        button.onclick = () => button.textContent = { Engine: 'Fly', Fly: 'Engine' }[button.textContent];
    }""")
    spot = centre(page, "#changing")
    for gap_ms, kind, left in ((60, "button", "Fly"), (220, "button", "Engine"), (220, "button danger", "Fly")):
        page.evaluate("className => Object.assign(changing, { className, textContent: 'Engine' })", kind)
        assert [fingers.tap(spot), fingers.tap(spot, gap_ms), page.text_content("#changing")] == [1, 2, left]

"""The aids that every table shares, tried on Planet Plunder's."""

import pytest
from playwright.sync_api import expect

import driftdeck
from driftdeck.engine.history.story import log_lines
from tests.support.playing import new_match, play_on

COUNT_TONES = """window.tones = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (...when) { window.tones++; return start.apply(this, when) };"""
RECORD_LENGTHS = """window.lengths = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (frames, timing) {
        lengths.push(timing.duration ?? timing);
        return animate.call(this, frames, timing);
    };"""
JUPITER = '.board [data-pick="card:jupiter"]'


@pytest.fixture
def match():
    """Its person holds Jupiter, two Shields, two Attacks and two Take a Cards."""
    return new_match(driftdeck.load("planet-plunder", players=3), 4, ["human", "greedy", "greedy"])


def test_a_tip_comes_by_hover_and_by_focus_and_links_to_its_rule(server, visit, match):
    tab = visit(server.table_of(match))
    tab.wait_for_decision()
    page, tip = tab.page, tab.page.locator("#tip")
    rule = page.locator(JUPITER).evaluate("card => card.closest('[data-about]').dataset.about")
    page.hover(JUPITER)
    expect(tip).to_contain_text("Jupiter")
    page.locator("#log").dispatch_event("scroll")  # as a rival's move does
    assert tip.is_visible()
    tip.get_by_role("link", name=f"Rule {rule}").click()
    expect(page.locator(f'#rules [id="{rule}"]')).to_be_in_viewport()
    page.keyboard.press("Escape")
    expect(tip).to_be_hidden()

    page.keyboard.press("n")
    expect(page.locator(JUPITER)).to_be_focused()
    expect(tip).to_contain_text("Jupiter")
    page.keyboard.press("ArrowRight")
    expect(tip).to_contain_text("Shield")
    page.keyboard.press("?")
    expect(page.locator("#rules .cited")).to_contain_text("Shield")


def test_a_held_card_is_explained_and_not_played(server, visit, match):
    table = server.table_of(match)
    tab = visit(table, "phone")
    tab.wait_for_decision()
    page, touch = tab.page, tab.page.context.new_cdp_session(tab.page)
    page.tap('[data-pick="hand:1"]')
    expect(page.locator("#tip")).to_contain_text("Vega")

    box = page.locator(JUPITER).bounding_box()
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    expect(page.locator("#tip")).to_contain_text("Jupiter")
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.evaluate("new Promise(requestAnimationFrame)")
    assert page.locator(".picked").count() == 0
    assert server.stored_moves(table) == []


def test_typing_narrows_the_moves_and_a_refusal_gives_its_rule(server, visit, match):
    table = server.table_of(match)
    tab = visit(table)
    tab.wait_for_decision()
    page = tab.page
    page.get_by_role("button", name="Play by text").press("Enter")
    expect(page.locator("#move-list li")).to_have_count(len(match.state.legal(0)))
    expect(page.locator("#typing input")).to_be_focused()
    page.keyboard.type("take")
    page.keyboard.press("Enter")
    expect(page.locator("#matching")).to_have_text("2 moves.")
    page.fill("#typing input", "place mars")
    page.keyboard.press("Enter")
    expect(page.locator("#note.refused")).to_contain_text("Rule PP-")
    assert server.stored_moves(table) == []

    page.reload()
    page.fill("#typing input", "jup")
    expect(page.locator("#matching")).to_contain_text("Enter plays")
    page.keyboard.press("Enter")
    expect(page.locator("#announcer")).to_contain_text("You placed an area of Jupiter.")
    expect(page.locator("#region-text")).to_contain_text("Jupiter 1")
    assert server.stored_moves(table) == [(0, "place jupiter")]


def test_coming_back_shows_what_happened_since_the_last_move(server, visit, match):
    match.play(0, "place jupiter")
    match.play(0, "end turn")
    after = max(number for number, line in enumerate(log_lines(match, 0)) if line.heading)  # the next player's turn
    play_on(match, until=lambda now: now.state.view(0)["turn"] == 0 and now.state.to_act() == [0])
    lines = [line.text for line in log_lines(match, 0)]
    tab = visit(server.table_of(match), "phone")
    decision, page = tab.wait_for_decision(), tab.page

    assert len(lines) > after + 3
    expect(page.locator("#recap")).to_be_visible()
    told = page.locator("#recap li").all_text_contents()
    assert told
    assert set(told) <= set(lines[after:])
    assert page.locator("#log .since, #log .since ~ li").all_text_contents() == lines[after:]
    tab.click_move("end turn")
    tab.wait_for_decision(decision)
    expect(page.locator("#recap")).to_be_hidden()


def test_sounds_are_off_until_asked_for_and_the_animation_speed_is_kept(server, visit, match):
    tab = visit(server.table_of(match), reduced_motion="no-preference")
    page = tab.page
    page.add_init_script(COUNT_TONES + RECORD_LENGTHS)

    def longest_animation(speed):
        page.evaluate("speed => localStorage.setItem('driftdeck.animation', speed)", speed)
        page.reload()
        decision = tab.wait_for_decision()
        tab.click_move("place jupiter")
        decision = tab.wait_for_decision(decision)
        longest = page.evaluate("Math.max(0, ...lengths)")
        page.click("[data-undo]")
        tab.wait_for_decision(decision)
        return longest

    assert longest_animation("fast") * 2 == longest_animation("normal") > 0
    assert page.evaluate("tones") == 0
    page.get_by_role("button", name="Menu").click()
    page.get_by_label("Quiet sounds").check()
    page.get_by_label("Animation").select_option("off")
    assert longest_animation(page.evaluate("localStorage.getItem('driftdeck.animation')")) == 0
    assert page.evaluate("tones") > 0

    page.emulate_media(reduced_motion="reduce")
    assert longest_animation("slow") == 0


def test_covering_a_hand_leaves_none_of_its_words_on_the_page(server, visit):
    match = new_match(driftdeck.load("planet-plunder", players=3), 4, ["human"] * 3)
    match.play(0, "place jupiter")
    tab = visit(server.table_of(match))
    tab.wait_for_decision()
    page = tab.page
    page.keyboard.press("n")
    page.keyboard.press("t")
    page.fill("#typing input", "attack")
    expect(page.locator("#announcer")).to_contain_text("Your turn")
    tab.click_move("end turn")

    expect(page.locator("#announcer p")).to_have_count(1)
    expect(page.locator("#announcer")).to_contain_text("Hands are covered")
    expect(page.locator("#typing input")).to_have_value("")
    assert page.locator("#recap li, #move-list li").count() == 0
    assert page.text_content("#tip-text") == ""


def test_a_patch_keeps_the_focus_on_its_own_card_and_never_hands_it_to_another(server, visit, match):
    tab = visit(server.table_of(match))
    tab.wait_for_decision()
    patch = """async picks => {
        const { show } = await import("/static/screen.js");
        const hand = picks.map((pick) => `<button data-pick="${pick}">${pick}</button>`).join("");
        const before = document.activeElement;
        show({ regions: { hand }, flights: [], moments: [], log: { drop: 0, html: "" } });
        return [document.activeElement.dataset.pick ?? null, document.activeElement === before];
    }"""
    tab.page.evaluate(patch, ["one", "two", "three"])
    tab.page.focus('[data-pick="two"]')

    assert tab.page.evaluate(patch, ["two", "three"]) == ["two", True]
    assert tab.page.evaluate(patch, ["three", "four"]) == [None, False]

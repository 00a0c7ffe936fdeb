"""Each game's guided first game, played on the real table: by touch on a phone, and by keyboard alone on a desktop."""

import json

import pytest

import driftdeck
from driftdeck.engine.history.guide import with_names
from driftdeck.tables.live.guides import guide_of, guided_match, lessons_of
from tests.support.access import overflows_sideways, small_targets, violations

AT_ACT = """act => !document.body.ariaBusy && document.body.dataset.decision
    && JSON.parse(document.getElementById('guide')?.dataset.marks ?? null)?.act === act"""
RINGED = """() => {
    const ring = document.querySelector('.marks [data-text=Here]:not([hidden])')?.getBoundingClientRect();
    return ring && [ring.x + ring.width / 2, ring.y + ring.height / 2];
}"""
# A test can tap one spot twice so quickly that the table takes it for a double tap, and drops the second.
NOTE_REPEAT = """() => {
    window.tapped = null;
    const note = event => setTimeout(() => window.tapped = { repeated: event.defaultPrevented });
    addEventListener('click', note, { capture: true, once: true });
}"""


def target_of(tab, act):
    """The selectors to press, in turn."""
    if act.pick:
        return [f".board [data-pick={json.dumps(act.pick)}]"]
    if not act.move:
        return ["[data-read-on]"]
    if any(button["move"] == act.move for button in tab.offer["buttons"]):
        return [f"#region-status [data-move={json.dumps(act.move)}]"]
    (path, *_) = tab.offer["paths"]
    assert path["move"] == act.move
    return [f".board .lit[data-pick={json.dumps(pick)}]" for pick in path["picks"]]


def tap(page, selector):
    if selector != "[data-read-on]":
        page.wait_for_function(RINGED, timeout=20_000)  # so it is on the screen, and under nothing
    while True:
        page.evaluate(NOTE_REPEAT)
        page.locator(f"{selector} >> visible=true").first.tap()
        if not page.wait_for_function("() => window.tapped").json_value()["repeated"]:
            return


def press(page, selector):
    assert page.evaluate("selector => document.activeElement.matches(selector)", selector), f"{selector} has no focus"
    page.keyboard.press("Enter")


@pytest.mark.parametrize("name", driftdeck.game_names())
def test_the_guide_leads_to_free_play(name, size, server, visit):
    follow(name, "", size, server, visit)


@pytest.mark.parametrize(
    ("name", "lesson"), [(name, each) for name in driftdeck.game_names() for each in lessons_of(name)]
)
def test_a_further_lesson_leads_to_free_play(name, lesson, server, visit):
    follow(name, lesson, "phone", server, visit)


def follow(name, which, size, server, visit):
    guide, names = guide_of(name, which), guided_match(name, lesson=which).names
    table = server.http.post(f"/tables/guided/{name}", params={"lesson": which}).json()["url"]
    tab = visit(table, size)
    page = tab.page
    for number, act in enumerate(guide.acts):
        page.wait_for_function(AT_ACT, arg=number)
        lesson = guide.pages[act.page]
        said = with_names(lesson.say, names)
        assert said in page.text_content("#guide")
        assert said in page.text_content("#announcer")
        assert [each for each in lesson.show if not page.locator(f".board :is({each}) >> visible=true").count()] == []
        assert not lesson.rule or page.locator(f'[id="{lesson.rule}"]').count()
        assert not overflows_sideways(page)
        if size == "phone":
            assert small_targets(page) == [], lesson.title
        if number == len(guide.acts) // 2 and not which:
            assert violations(page) == []
        assert page.locator("[data-hint]").is_visible() == (act is guide.acts[-1])
        warned = act.move in tab.offer["warnings"]
        for selector in target_of(tab, act):
            if size == "desktop" and number == 0:
                page.locator(selector).first.focus()  # from here on, the guide moves the focus
            (tap if size == "phone" else press)(page, selector)
        if warned:
            page.locator("[data-go-ahead]").press("Enter")

    page.wait_for_selector("#guide", state="detached")
    assert tab.wait_for_decision()
    made = [move for seat, move in server.stored_moves(table) if seat == guide.seat]
    assert len(made) == guide.acts[-1].made
    assert page.locator("[data-hint]").is_visible()

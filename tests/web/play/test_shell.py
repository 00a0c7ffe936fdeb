"""Sheets on a phone, and the check that finds what does not fit."""

from playwright.sync_api import expect

import driftdeck
from tests.support.access import violations
from tests.support.fit import FAULTS, TIDY
from tests.support.playing import find_match, moves

MOVE_OWN_MAT_INTO_A_SHEET = """() => {
    const mat = document.getElementById('region-own');
    mat.style.height = '150px';
    document.querySelector('#sheet-planets .sheet-body').prepend(mat);
}"""
BREAKAGES = {
    ".pp-table { height: 2000px }": "the board scrolls",
    ".prompt { height: 6px; overflow: hidden }": "text is clipped",
    ".pp-stage p b { position: relative; top: -14px }": "text overlaps",
    ".pp-in-hand { visibility: hidden }": "no labelled press leads to a lit pick",
    ".pp-rivals { position: absolute; inset: 0; z-index: 9 }": "a lit pick is covered",
}


def test_sheets_open_by_their_buttons_and_by_themselves_and_faults_are_found(server, visit):
    def can_place(match):
        return match.state.to_act() == [0] and "place jupiter" in moves(match.state, 0)

    match = find_match(driftdeck.load("planet-plunder", 3), ["human", "greedy", "greedy"], can_place)
    tab = visit(server.table_of(match), "phone")
    page, decision = tab.page, tab.wait_for_decision()
    page.evaluate(TIDY)
    assert page.evaluate(FAULTS) == []
    for style, fault in BREAKAGES.items():
        sheet = page.add_style_tag(content=style)
        assert any(each.startswith(fault) for each in page.evaluate(FAULTS)), style
        sheet.evaluate("sheet => sheet.remove()")

    chip, rival, planets = page.locator(".chip").first, page.locator("#sheet-rival-1"), page.locator("#sheet-planets")
    chip.press("Enter")
    expect(rival.get_by_text("Close")).to_be_focused()
    assert violations(page) == []
    page.keyboard.press("Escape")
    expect(rival).to_be_hidden()
    expect(chip).to_be_focused()

    page.evaluate(MOVE_OWN_MAT_INTO_A_SHEET)
    tab.pick("card:jupiter")
    expect(planets).to_be_visible()
    expect(page.locator(".calling")).to_have_text("Planets")
    tab.pick("table:0")
    tab.wait_for_decision(decision)
    expect(planets).to_be_hidden()
    assert server.stored_moves(page.url)[len(match.moves)] == (0, "place jupiter")

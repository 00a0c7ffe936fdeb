"""Every table explains itself, suits a screen reader and a phone, and can be played by typing."""

import pytest

import driftdeck
from driftdeck.engine.history.match import Match
from driftdeck.engine.parts import parts_of
from driftdeck.engine.presenter import Names
from tests.support.access import overflows_sideways, small_targets, violations
from tests.support.playing import kit_of, new_match, play_on

pytestmark = pytest.mark.parametrize("name", driftdeck.game_names())

UNEXPLAINED = """() => [
    ...document.querySelectorAll('.board [data-tip], .board [data-pick]:not(.button), .board [title]')]
    .filter(each => each.hasAttribute('title') || !(each.dataset.tip ?? each.ariaLabel ?? each.textContent).trim()
        || !document.getElementById(each.closest('[data-about]')?.dataset.about)?.closest('#rules'))
    .map(each => each.cloneNode().outerHTML.slice(0, 200)).slice(0, 10)"""
TYPED_DECISIONS = 6


def check(page, size):
    assert violations(page) == []
    assert not overflows_sideways(page)
    assert size == "desktop" or small_targets(page) == []


def test_a_crowded_table_explains_itself_to_everyone(name, size, server, visit):
    game = driftdeck.load(name)
    match, picks = kit_of(game).showpiece(game)
    tab = visit(server.table_of(match), size)
    tab.wait_for_decision()
    tab.pick(*picks)
    tab.page.wait_for_function("() => !document.body.ariaBusy")
    assert tab.page.evaluate(UNEXPLAINED) == []
    check(tab.page, size)


def test_a_game_is_finished_by_typing(name, server, visit):
    """From a few decisions before its end, with every seat at this screen."""
    game = driftdeck.load(name)
    whole = play_on(new_match(game, 3, ["human"] * game.players))
    record, start = whole.record(), max(0, len(whole.moves) - TYPED_DECISIONS)
    match = Match.replay(game, record, start)
    table = server.table_of(match)
    tab = visit(table, "phone")
    page, decision, left = tab.page, None, list(record.moves[start:])
    page.wait_for_selector("[data-uncover], body.deciding")
    page.keyboard.press("t")
    while decision := tab.wait_for_decision(decision, by_keyboard=True):
        page.wait_for_selector("#move-list li")
        seat = int(decision.partition("-")[0])
        left.remove(move := next(each for each in left if each[0] == seat))
        board = parts_of(game).presenter.text_board(match.state.view(seat), Names(match.names, seat))
        assert page.locator("#region-text p").all_text_contents() == board
        warned = move[1] in tab.offer["warnings"]
        page.locator("#typing input").fill(move[1])
        page.keyboard.press("Enter")
        if warned:
            page.locator("[data-go-ahead]").press("Enter")
        match.play(*move)

    assert left == []
    assert sorted(server.stored_moves(table)) == sorted(record.moves)
    assert page.text_content(".ending h2") in page.text_content("#announcer")
    check(page, "phone")

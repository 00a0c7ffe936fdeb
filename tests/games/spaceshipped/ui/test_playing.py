"""The real table in Chromium, and the terminal."""

import pytest
from playwright.sync_api import expect

import driftdeck
from driftdeck.engine.history.deal_numbers import spell_deal
from driftdeck.engine.history.record import read_record
from driftdeck.engine.parts import parts_of
from driftdeck.games import match_of, open_match
from tests.support.playing import command, find_match, moves, new_match

GAME = driftdeck.load("spaceshipped")
expect.set_options(timeout=30_000)

VERSION_1 = driftdeck.load("spaceshipped", rules_version=1)
WATCH_MOTION = """() => {
    const animate = Element.prototype.animate;
    window.motions = [];
    Element.prototype.animate = function (frames, timing) {
        const motion = String(frames.transform).includes("rotateY") ? "flip" : "slide";
        motions.push([this.dataset.piece ?? "old side", motion]);
        return animate.call(this, frames, timing);
    };
}"""


@pytest.fixture
def tab(tab):
    """Animation is most of a page's work, so only the test of it has any."""
    tab.page.emulate_media(reduced_motion="reduce")
    return tab


def opening_market():
    """Under version 1, in which buying a Crystal at once is legal, and fatal."""

    def wanted(match):
        return not match.moves and any(move.startswith("buy crystal") for move in moves(match.state, 0))

    return next(match for seed in range(99) if wanted(match := new_match(VERSION_1, seed, ["human"])))


def won_game():
    return find_match(GAME, ["human"], lambda match: match.over and match.state.result().winners)


def test_a_whole_game_is_clicked_through_from_its_deal_number(tab, server):
    tab.keep_still()
    won = won_game()
    page = tab.open(server.new_table("spaceshipped", ["human"], seed=str(won.seed)))
    script = iter(won.moves)
    tab.play_to_the_end(lambda: next(script)[1])

    expect(page.locator("#ending")).to_contain_text("You won")
    with page.expect_download() as download:
        page.locator("#ending").get_by_text("Download record").click()
    assert match_of(read_record(download.value.path())).state.to_dict() == won.state.to_dict()


def test_a_deal_is_shared_by_its_link_and_played_again_from_the_end(tab, server):
    tab.keep_still()

    def shown_deal():
        tab.wait_for_decision()
        return page.locator(".board [data-piece]").evaluate_all("all => all.map(each => each.dataset.piece)")

    page = tab.open("/")
    page.locator('[data-play-now="spaceshipped"]').click()
    page.wait_for_url("**/t/*")
    deal = shown_deal()
    page.get_by_role("button", name="Menu").click()
    number = page.locator("#menu .deal b").inner_text()
    page.locator("#menu").get_by_role("link", name="Link to it").click()
    form = page.locator("#set-up-spaceshipped")
    expect(form.get_by_label("Deal number")).to_have_value(number)
    form.get_by_role("button", name="Start the game").click()
    page.wait_for_url("**/t/*")
    assert shown_deal() == deal

    lost = opening_market()
    tab.open(server.table_of(lost))
    deal = shown_deal()
    tab.click_move(next(move for move in moves(lost.state, 0) if move.startswith("buy crystal")))
    expect(page.locator("#ending .deal b")).to_have_text(spell_deal(lost.seed))
    link = f"/?game=spaceshipped&deal={spell_deal(lost.seed)}"
    expect(page.locator("#ending .deal a")).to_have_attribute("href", link)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.locator("#ending").get_by_role("button", name="Copy").click()
    expect(page.locator("#ending .deal button")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == spell_deal(lost.seed)
    with page.expect_navigation():
        page.get_by_role("button", name="Same deal again").click()
    assert shown_deal() == deal
    assert server.store.load(page.url.rpartition("/")[2]).record.rules_version == 1


@pytest.mark.rule("SS-7")
def test_a_fatal_purchase_waits_for_its_warning_to_be_accepted(tab, server):
    match = opening_market()
    table = server.table_of(match)
    page = tab.open(table)
    tab.wait_for_decision()
    crystal = "card:" + next(move for move in moves(match.state, 0) if move.startswith("buy crystal")).split()[-1]

    tab.pick(crystal)
    expect(page.locator("#warning")).to_contain_text("destroys your ship")
    page.get_by_role("button", name="Go back").click()
    assert server.stored_moves(table) == []

    tab.pick(crystal)
    page.get_by_role("button", name="Do it anyway").click()
    expect(page.locator("#ending")).to_contain_text("You lost")


def test_cards_slide_and_flip_at_a_shift(tab, server):
    tab.page.emulate_media(reduced_motion="no-preference")
    match = opening_market()
    page, before = tab.open(server.table_of(match)), match.state.view(0)
    tab.wait_for_decision()
    page.evaluate(WATCH_MOTION)
    tab.click_move("end turn")
    page.wait_for_function("() => motions.length")
    match.play(0, "end turn")
    after, motions = match.state.view(0), dict(page.evaluate("motions"))

    flipped = {"old side", f"colony:{after['colony_row'][0]}", f"card:{after['upgrade_row'][0]}"}
    assert {piece for piece, motion in motions.items() if motion == "flip"} == flipped
    assert motions[f"card:{before['upgrade_row'][-1]}"] == motions[f"colony:{before['colony_row'][0]}"] == "slide"
    expect(page.locator(".ghost")).to_have_count(0)
    expect(page.locator("#log li", has_text="The Shift brought the Upgrade")).to_have_count(1)


@pytest.mark.slow
def test_a_terminal_game_warns_of_debt_and_is_played_to_a_win(tmp_path):
    won, typed = won_game(), []
    state = GAME.new(won.seed)
    for _, notation in won.moves:
        move = state.parse(0, notation)
        warned = move in parts_of(GAME).presenter.picks(state.seen_by(0), None).warnings
        typed += [notation, "n", notation, "y"] if warned else [notation]
        state.apply(0, move)
    path = tmp_path / "game.json"
    run = command(
        "play", "spaceshipped", "--seats", "human", "--seed", won.seed, "--save", path, typed="\n".join(typed)
    )

    assert [text for text in ("Resource row", "Enemy value", "anyway?", "You won") if text not in run.stdout] == []
    assert open_match(path).moves == won.moves

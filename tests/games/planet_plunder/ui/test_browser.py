"""The real table in Chromium."""

import re

import pytest
from playwright.sync_api import expect

import driftdeck
from driftdeck.engine.history.record import read_record, write_record
from driftdeck.games import match_of
from tests.games.planet_plunder.kit import showpiece
from tests.games.planet_plunder.positions import load
from tests.support.playing import find_match, moves, new_match, play_on

SOLO = ["human", "greedy", "greedy"]
expect.set_options(timeout=30_000)


@pytest.fixture
def tab(tab):
    """Animation is most of a page's work, so only the test of it has any."""
    tab.page.emulate_media(reduced_motion="reduce")
    return tab


def on_my_turn(wanted, kinds=SOLO):
    def found(match):
        return match.state.to_act() == [0] and wanted(match.state.view(0), moves(match.state, 0))

    return find_match(load("planet-plunder", 3), kinds, found)


def test_a_whole_game_from_the_lobby_to_a_rematch(tab, server, tmp_path):
    tab.keep_still()
    page = tab.open("/")
    page.locator('[data-open="set-up-planet-plunder"]').click()
    form = page.locator('form[data-game="planet-plunder"]')
    form.get_by_label("Name of seat 1").fill("<b>Ada</b>")
    form.get_by_label("Seat 3", exact=True).select_option("random")
    form.get_by_label("Seat 4", exact=True).select_option("search")
    form.get_by_label("Deal number").fill("12")
    form.get_by_role("button", name="Start the game").click()
    page.wait_for_url("**/t/*")
    table, player = page.url, driftdeck.bot("greedy", seed=1)

    def sensible_move():
        state = match_of(server.store.load(table.rpartition("/")[2]).record).state
        return state.notation(0, player.choose(state.seen_by(0)))

    made = tab.play_to_the_end(sensible_move)

    with page.expect_download() as download:
        page.locator("#ending").get_by_text("Download record").click()
    match = match_of(read_record(download.value.path()))
    assert [move for seat, move in match.moves if seat == 0 and move != "allow"] == [m for m in made if m != "allow"]
    assert sorted(map(int, page.locator("#ending .total").all_inner_texts())) == sorted(match.state.result().scores)
    expect(page.locator("#ending")).to_contain_text("<b>Ada</b>")
    expect(page.locator("#ending")).to_contain_text("Secret planet")

    page.get_by_role("button", name="Rematch").click()
    page.wait_for_url(lambda url: url != table)
    assert tab.wait_for_decision()


def test_a_card_lights_its_targets_and_the_others_give_their_rule(tab, server):
    def can_steal_but_not_everything(view, legal):
        shielded = any(held["shields"] for held in view["players"][1]["sets"].values())
        return shielded and "just-say-no" in view["hand"] and any(move.startswith("steal") for move in legal)

    match = on_my_turn(can_steal_but_not_everything)
    page = tab.open(server.table_of(match))
    tab.wait_for_decision()

    page.locator('[data-pick="card:just-say-no"]').first.click()
    expect(page.locator("#note")).to_contain_text("kept for when a rival aims")

    tab.pick("card:steal")
    lit = page.locator(".lit[data-pick]").evaluate_all("all => all.map(each => each.dataset.pick)")
    steals = [move.split() for move in moves(match.state, 0) if move.startswith("steal")]
    assert sorted(lit) == sorted(f"set:{seat}:{planet}" for _, planet, _, seat in steals)

    page.locator("#region-rival-1 .pp-shielded").first.click()
    page.locator("#note").get_by_text("Rule PP-13").click()
    expect(page.locator("#rules .cited")).to_contain_text("cannot touch a shielded set")


def test_a_card_flies_is_undone_and_survives_a_reload_and_a_restart(tab, server):
    tab.page.emulate_media(reduced_motion="no-preference")
    match = on_my_turn(lambda view, legal: view["round"] == 1 and "place jupiter" in legal)
    page = tab.open(server.table_of(match))
    placed = page.locator('#region-own [data-pick="set:0:jupiter"]')
    page.evaluate(
        "new MutationObserver(() => window.flew ||= !!document.querySelector('.ghost'))"
        ".observe(document.body, {childList: true})"
    )
    decision = tab.wait_for_decision()

    tab.click_move("place jupiter")
    expect(placed).to_be_visible()
    assert page.evaluate("window.flew")
    page.get_by_role("button", name="Undo").click()
    expect(placed).to_have_count(0)
    expect(page.locator("#log")).not_to_contain_text("placed")

    tab.wait_for_decision(decision)
    tab.click_move("place jupiter")
    expect(placed).to_be_visible()
    page.reload()
    tab.wait_for_decision()
    expect(placed).to_be_visible()

    server.restart()
    expect(page.locator("#offline")).to_be_hidden()
    page.wait_for_function("() => !document.body.matches('.disconnected')")
    page.get_by_role("button", name="Undo").click()
    expect(placed).to_have_count(0)
    tab.problems[:] = [problem for problem in tab.problems if "WebSocket" not in problem]


def test_just_say_no_is_offered_and_cancels(tab, server):
    match = on_my_turn(lambda view, legal: "just say no" in legal and view["turn"] != 0, ["human", "human", "human"])
    page = tab.open(server.table_of(match))
    tab.wait_for_decision()

    expect(page.locator(".pp-live")).to_be_visible()
    page.locator(".status").get_by_role("button", name="Just Say No").click()
    expect(page.locator("#log")).to_contain_text("Player 1 played Just Say No!")


def test_hands_are_covered_between_people_at_one_screen(tab, server):
    page = tab.open(server.table_of(new_match(load("planet-plunder", 3), 1, ["human", "human", "greedy"])))
    cards = page.locator(".pp-in-hand")
    expect(cards).to_have_count(0)

    tab.wait_for_decision()
    expect(cards).to_have_count(7)
    tab.click_move("end turn")
    expect(page.get_by_role("button", name="I am Player 2")).to_be_visible()
    expect(cards).to_have_count(0)
    expect(page.locator(".pp-secret")).to_have_count(0)
    expect(page.locator("#log")).not_to_contain_text("secret planet")


@pytest.mark.parametrize(("choice", "verdict"), [("Let a bot take my seat", "points"), ("End the game", "resigned")])
def test_resigning(tab, server, choice, verdict):
    tab.keep_still()
    page = tab.open(server.table_of(new_match(load("planet-plunder", 3, round_limit=2), 1, SOLO)))
    tab.wait_for_decision()
    for button in ("Menu", "Resign…", choice):
        page.get_by_role("button", name=button).click()

    expect(page.locator("#ending[open]")).to_contain_text(verdict, timeout=120_000)


def test_a_record_is_opened_and_stepped_through(tab, tmp_path):
    match = play_on(new_match(load("planet-plunder", 3), 1, SOLO))
    write_record(tmp_path / "game.json", match.record())
    page = tab.open("/")
    page.locator("#record").set_input_files(tmp_path / "game.json")
    counter = page.locator(".counter")

    expect(counter).to_have_text(f"Move 0 of {len(match.moves)}")
    page.get_by_label("Next move").click()
    page.keyboard.press("ArrowRight")
    expect(counter).to_contain_text("Move 2 of")
    page.get_by_label("Previous move").click()
    expect(counter).to_contain_text("Move 1 of")
    page.get_by_label("Move", exact=True).fill(str(len(match.moves)))
    expect(page.locator("#prompt")).to_have_text(re.compile("won"))


def test_a_phone_reaches_its_first_decision_in_one_tap_and_nothing_overflows(tab):
    tab.page.set_viewport_size({"width": 390, "height": 844})
    page = tab.open("/")
    assert not tab.overflows_sideways()

    page.locator('[data-play-now="planet-plunder"]').click()
    tab.wait_for_decision()
    assert not tab.overflows_sideways()
    sizes = page.locator("button:visible").evaluate_all("all => all.map(b => Math.min(b.offsetWidth, b.offsetHeight))")
    assert min(sizes) >= 32


def test_a_laptop_shows_the_whole_hand_and_every_rival(tab, server):
    tab.page.set_viewport_size({"width": 1366, "height": 650})
    page = tab.open(server.table_of(showpiece(load("planet-plunder", 4))[0]))

    for piece in page.locator(".pp-in-hand, .pp-set").all():
        expect(piece).to_be_in_viewport(ratio=0.99)


def test_a_double_click_on_end_turn_does_not_uncover_the_next_hand(tab, server):
    page = tab.open(server.table_of(new_match(load("planet-plunder", 3), 1, ["human"] * 3)))
    tab.wait_for_decision()
    tab.click_move("end turn")
    box = page.locator("[data-uncover]").bounding_box()
    page.mouse.move(box["x"] + 9, box["y"] + 9)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)

    assert page.evaluate("document.body.ariaBusy") is None
    expect(page.locator(".pp-in-hand")).to_have_count(0)


def test_the_keyboard_follows_the_picks(tab, server):
    match = on_my_turn(lambda view, legal: view["round"] == 1 and "place jupiter" in legal)
    page = tab.open(server.table_of(match))
    tab.wait_for_decision()
    page.locator('[data-pick="card:jupiter"]').first.press("Enter")
    expect(page.locator('[data-pick="table:0"]')).to_be_focused()

    page.keyboard.press("Enter")
    expect(page.locator("#announcer p").last).to_contain_text("Your turn: 2 plays left.")
    assert page.evaluate("document.activeElement.matches('button')")

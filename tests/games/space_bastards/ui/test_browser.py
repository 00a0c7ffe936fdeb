"""The real table in Chromium."""

import pytest
from playwright.sync_api import expect

import driftdeck
from driftdeck.engine.history.match import Match
from driftdeck.games import match_of
from tests.games.space_bastards.positions import GAME, load
from tests.support.browser import Tab
from tests.support.playing import find_match, moves, new_match

SOLO = ["human", "greedy", "greedy"]
expect.set_options(timeout=30_000)


@pytest.fixture(autouse=True)
def stillness(tab):
    tab.page.emulate_media(reduced_motion="reduce")


def test_a_whole_game_from_the_lobby_to_the_final_scores(tab, server):
    tab.keep_still()
    page = tab.open("/")
    page.locator(f'[data-open="set-up-{GAME}"]').click()
    form = page.locator(f'form[data-game="{GAME}"]')
    form.locator("[name=players]").select_option("2")
    form.get_by_label("Name of seat 1").fill("<b>Ada</b>")
    form.get_by_label("Deal number").fill("12")
    form.get_by_role("button", name="Start the game").click()
    page.wait_for_url("**/t/*")
    player = driftdeck.bot("greedy", seed=1)

    def stored():
        return match_of(server.store.load(page.url.rpartition("/")[2]).record)

    follower = stored()

    def sensible_move():
        for seat, move in server.stored_moves(page.url)[len(follower.moves) :]:
            follower.play(seat, move)
        state = follower.state
        return state.notation(0, player.choose(state.seen_by(0)))

    made = tab.play_to_the_end(sensible_move)

    match = stored()
    assert [move for seat, move in match.moves if seat == 0] == made
    assert sorted(map(int, page.locator("#ending .total").all_inner_texts())) == sorted(match.state.result().scores)
    expect(page.locator("#ending")).to_contain_text("<b>Ada</b>")


@pytest.mark.parametrize("verb", ["hatch", "eat", "negotiate", "mutate", "replace"])
def test_each_kind_of_move_that_the_guide_lacks_can_be_tapped_on_a_phone(tab, server, verb):
    def wanted(match):
        state = match.state
        return [move for move in (state.notation(0, each) for each in state.legal(0)) if move.startswith(verb)]

    match = find_match(load(), SOLO, wanted)
    table = server.table_of(match)
    tab.page.set_viewport_size({"width": 390, "height": 844})
    tab.open(table)
    decision = tab.wait_for_decision()
    assert not tab.overflows_sideways()
    assert tab.page.locator(".sb-token").evaluate_all("all => all.every(each => each.offsetWidth >= 32)")
    tab.page.locator("#recap").evaluate("recap => recap.hidden = true")
    tab.click_move(wanted(match)[-1])
    tab.wait_for_decision(decision)

    assert server.stored_moves(table)[len(match.moves)] == (0, wanted(match)[-1])


def test_the_whole_ring_is_in_sight_on_every_screen_with_cells_of_24_pixels(tab, server):
    page = tab.open(server.table_of(new_match(load(5, quick_start=True), 1, ["human"] + ["greedy"] * 4)))
    tab.wait_for_decision()

    for width, height in [(1440, 900), (1280, 720), (390, 844), (844, 390)]:
        page.set_viewport_size({"width": width, "height": height})
        for shown in (".sb-ring", ".sb-hand"):
            expect(page.locator(shown)).to_be_in_viewport(ratio=0.99)
        cells = page.locator(".sb-planet .sb-grid").evaluate_all(
            "all => all.map(each => each.offsetWidth / each.style.getPropertyValue('--w'))"
        )
        assert min(cells) >= 24, width


def test_a_click_at_the_edge_of_a_lit_creature_does_not_pick_its_neighbour(tab, server):
    def ready(match):
        view = match.state.view(0)
        crowded = view["phase"] == "loading" and view["planets"][view["players"][0]["ship"]]["living"][0]
        return view["to_act"] == [0] and crowded and len(crowded) > 2 and not view["players"][0]["hold"]

    tab.page.set_viewport_size({"width": 1366, "height": 650})
    page = tab.open(server.table_of(find_match(load(2), SOLO[:2], ready)))
    tab.wait_for_decision()
    hits = page.locator(".sb-token.lit, .sb-token.lit i").evaluate_all("""cells => cells.flatMap(cell => {
        const box = cell.getBoundingClientRect();
        const own = cell.matches("i") ? { left: 0, top: 0, width: box.width } : getComputedStyle(cell, "::after");
        const [left, top] = [box.left + parseFloat(own.left), box.top + parseFloat(own.top)];
        const side = parseFloat(own.width);
        return [[left + 2, top + 2], [left + side - 2, top + side - 2]].map(
            corner => document.elementFromPoint(...corner).closest("button") === cell.closest("button"));
    })""")

    assert hits
    assert all(hits)


def test_a_stray_tap_on_a_planet_does_not_fly_there(tab, server):
    def rivals_within_reach(match):
        planets, offered = match.state.view(0)["planets"], moves(match.state, 0)
        flights = [move.split()[-1] for move in offered if move.startswith("fly")]
        return [planet for planet in flights if planets[planet]["living"][1]]

    match = find_match(load(2), SOLO[:2], rivals_within_reach)
    table, planet = server.table_of(match), rivals_within_reach(match)[0]
    page = tab.open(table)
    decision = tab.wait_for_decision()
    page.locator(f'[data-pick^="token:{planet}:1:"] i').first.click()
    expect(page.locator("#warning")).to_be_hidden()
    page.locator(f'[data-zone="planet:{planet}"]').dispatch_event("click")
    expect(page.locator("#confirm")).to_contain_text("Fly")
    assert (page.evaluate("document.body.ariaBusy"), server.stored_moves(table)) == (None, match.moves)

    page.locator("#confirm").click()
    if page.locator("#warning[open]").count():
        page.locator("[data-go-ahead]").click()
    tab.wait_for_decision(decision)
    assert server.stored_moves(table)[len(match.moves)][1].endswith(planet)


def test_a_card_previews_what_it_could_do_and_a_used_one_gives_its_rule(tab, server):
    def ready(match):
        view = match.state.view(0)
        used = view["players"][0]["used"]
        return len(view["to_act"]) == 3 and used and "love" not in used and view["prospects"]["love"]["planets"]

    match = find_match(load(), SOLO, ready)
    view, page = match.state.view(0), tab.open(server.table_of(match))
    tab.wait_for_decision()
    expect(page.locator(".sb-sealed:not(.sb-thinking)")).to_have_count(2)

    page.locator(f'[data-pick="card:{view["players"][0]["used"][0]}"]').click()
    expect(page.locator("#note")).to_contain_text("Rule SB-16")
    tab.pick("card:love")
    expect(page.locator("#note")).to_contain_text("Love could give you a child on")
    shown = page.locator(".sb-can-birth").evaluate_all("all => all.map(each => each.dataset.zone)")
    assert shown == [f"planet:{planet}" for planet in view["prospects"]["love"]["planets"]]
    tokens = sum(sum(counts.values()) for each in view["planets"].values() for counts in each["living"] + each["dead"])
    expect(page.locator(".sb-planet .sb-token")).to_have_count(tokens)


def test_a_shared_screen_is_covered_for_sealed_choices_and_open_otherwise(tab, server):
    page = tab.open(server.table_of(new_match(load(2, quick_start=True), 1, ["human", "human"])))
    page.locator('[data-uncover="1"]').click()
    tab.pick("card:migration", "card:replacement", "seal")

    page.locator('[data-uncover="0"]').click()
    expect(page.locator(".sb-choosing")).to_be_visible()
    expect(page.locator(".sb-rivals")).to_contain_text("Sealed")
    expect(page.locator(".sb-chosen, .sb-used")).to_have_count(0)
    expect(page.locator("#log")).not_to_contain_text("Migration")
    tab.pick("card:replacement", "seal")

    expect(page.locator(".prompt")).to_contain_text("Player 2, play Migration")
    expect(page.locator("#log")).to_contain_text("revealed Migration and Replacement, paying 2 coins")
    page.locator('[data-move="pass"]').click()
    expect(page.locator(".prompt")).to_contain_text("Player 1, play Replacement")


def test_a_total_leaves_out_the_points_that_have_yet_to_fly(server, browser, monkeypatch):
    monkeypatch.setattr("driftdeck.games.space_bastards.ui.moments.PLANET_SECONDS", 600)
    scored = find_match(load(), ["human"] * 3, lambda match: match.state.view(0)["round"] == 5)
    seat, move = scored.moves[-1]
    total = scored.state.view(0)["players"][seat]["vp"]
    with browser.new_context(reduced_motion="reduce") as context:
        context.add_cookies([{**server.cookie, "url": server.url}])
        tab = Tab(context.new_page(), server, moments=True)
        page = tab.open(server.table_of(Match.replay(scored.game, scored.record(), len(scored.moves) - 1)))
        tab.wait_for_decision()
        tab.click_move(move)

        shown = page.locator(f'.sb-score [data-total="{seat}"][data-so-far]')
        expect(shown).to_have_text(str(total))
        assert 0 <= int(shown.get_attribute("data-so-far")) < total
        page.keyboard.press("Escape")
        expect(page.locator("[data-so-far]")).to_have_count(0)

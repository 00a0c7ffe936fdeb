"""Gestures over the socket, and the table and the army builder in Chromium."""

from itertools import takewhile

import pytest
from playwright.sync_api import expect

import driftdeck
from benchmarks.dead_space_clicks import turn
from driftdeck.engine.parts import make_game, parts_of
from driftdeck.engine.presenter import Names
from driftdeck.games import bundled_pack, find_box, named_pack
from driftdeck.games.dead_space.ui.picks import pick_of
from tests.games.dead_space.content.test_armies import ARMY
from tests.games.dead_space.positions import FLAGS, do, load, position, side, unit
from tests.support.playing import find_match, moments, new_match

NAMES = Names(["Ada", "Bo"], 0)


def gesture(state, *picks, selection=()):
    """Makes the picks, and returns the selection that they leave."""
    controls = parts_of(state.game).presenter.controls()
    for pick in picks:
        made = controls.gesture(state.seen_by(0), selection, pick)
        selection = made.selection
        do(state, *made.moves)
    return selection


def pick(socket, *picks):
    for each in picks:
        reply = socket.ask(type="pick", decision=socket.frame["decision"], pick=each)
    return reply


def marching_band():
    """A game against a bot in which the person is to act, with at least three units that can move."""

    def ready(match):
        view = match.state.view(0)
        fresh = view["to_act"] == [0] and view["step"] == "buy" and not view["pending"]
        return fresh and view["round"] < 5 and sum(each["can_move"] for each in view["players"][0]["units"]) > 2

    return find_match(load(), ["human", "greedy"], ready)


def test_every_legal_move_has_its_gesture():
    game = load(FLAGS, round_limit=20)
    controls = parts_of(game).presenter.controls()
    for state in moments(game, 15):
        (seat,) = state.to_act()
        seen = state.seen_by(seat)
        for notation in [state.notation(seat, move) for move in state.legal(seat)][:25]:
            if notation != "end turn":
                made = controls.gesture(seen, (), pick_of(seat, notation))
                lit = made.moves or controls.panel(seen, made.selection, NAMES).lit
                assert (made.moves or controls.gesture(seen, made.selection, lit[0]).moves)[0] == notation


def test_a_picked_unit_shows_the_damage_both_ways_and_closes_in_to_fire():
    state = position("ramskren h40 damage=6", "needle-nest h50, militia h44, militia h70")
    panel = parts_of(load()).presenter.controls().panel(state.seen_by(0), ("unit:0:1",), NAMES)

    assert panel.regions["reach"].arguments["overlay"].shots == [
        {"space": "h44", "damage": 3, "kills": True, "answer": 0, "dies": False, "closes": False},
        {"space": "h50", "damage": 3, "kills": False, "answer": 2, "dies": True, "closes": True},
    ]
    with pytest.raises(driftdeck.BadInput, match="out of range"):
        gesture(state, "unit:0:1", "unit:1:3")
    assert gesture(state, "unit:0:1", "unit:1:1")[0] == "unit:0:1"
    assert (unit(state, 1, 1)["damage"], unit(state, 0, 1)) == (3, None)


def test_a_group_gathers_and_fires_only_until_its_target_is_dead():
    state = position("ramskren a40, ramskren h40, ramskren o40, fytratom a1", "squid-scooter h52")
    gesture(state, "group", "all", "space:h44")
    assert [unit(state, 0, number)["space"] for number in (1, 2, 3)] == ["e44", "h44", "k44"]

    state = position("ramskren g44, ramskren h44, ramskren i44", "squid-scooter h52")
    gesture(state, "group", "all", "unit:1:1")
    assert [each["has_attacked"] for each in side(state, 0)["units"][1:]] == [True, True, False]


def test_next_unit_visits_those_that_are_waiting():
    state = position("ramskren h20, ramskren h30, ramskren h40, fytratom a1")
    gesture(state, "unit:0:2", "line:9")

    assert [gesture(state, *["next"] * times) for times in (1, 2, 3)] == [("unit:0:3",), ("unit:0:1",), ("unit:0:3",)]


def test_one_undo_takes_back_a_gesture_and_orders_survive_a_restart(server):
    match = marching_band()
    table = server.table_of(match)
    with server.socket(table) as socket:
        stale = socket.frame["decision"]
        pick(socket, "group", "all", "line:11")
        assert len(server.stored_moves(table)) >= len(match.moves) + 6
        assert "error" in socket.ask(type="pick", decision=stale, pick="line:11")
        socket.ask(type="undo", decision=socket.frame["decision"])
        assert server.stored_moves(table) == match.moves
        pick(socket, "group", "all", "line:11")

    server.restart()
    with server.socket(table) as socket, server.socket(table, "?watch=1") as spectator:
        assert socket.regions["units-0"].count("Marching to Line 11") >= 3
        assert "Marching" not in spectator.raw[0]


def test_picking_a_unit_sends_only_its_reach_and_orders(server):
    with server.socket(server.table_of(marching_band())) as socket:
        assert set(pick(socket, "next")["regions"]) == {"reach", "dock"}
        assert "cannot be picked" in pick(socket, "space:zz9")["error"]


def click(tab, name):
    tab.page.locator(f'[data-pick="{name}"]').last.click()
    tab.page.wait_for_function("() => !document.body.ariaBusy")


def test_a_skirmish_is_played_to_its_end_in_under_100_clicks(tab, server):
    tab.keep_still()
    match = new_match(driftdeck.load("dead-space", pack="skirmish"), 2, ["human", "greedy"])
    table = server.table_of(match)
    page = tab.open(table)
    page.evaluate("window.clicks = 0; addEventListener('click', () => { clicks += 1; }, true)")

    def now(stop=(0, "end turn")):
        """The state within the turn, which may have passed itself meanwhile."""
        for move in takewhile(lambda move: move != stop, server.stored_moves(table)[len(match.moves) :]):
            match.play(*move)
        return match.state

    decision = None
    while decision := tab.wait_for_decision(decision):
        now(stop=None)
        for each in turn(now, 0, by_hand=False):
            if len(now().legal(0)) == 1 and not match.can_undo(0):
                break
            decision = page.evaluate("document.body.dataset.decision")
            page.locator(f'[data-pick="{each}"], [data-move="{each}"]').first.press("Enter")
            if page.locator("#warning[open]").count():
                page.locator("[data-go-ahead]").press("Enter")
            page.wait_for_function("() => !document.body.ariaBusy")

    assert page.evaluate("clicks") < 100
    assert now(stop=None).result().reason == "base destroyed"


def test_pan_and_zoom_outlast_a_move_on_a_phone_sized_page(tab, server):
    tab.page.set_viewport_size({"width": 390, "height": 844})
    tab.page.emulate_media(reduced_motion="reduce")
    page = tab.open(server.table_of(marching_band()))
    tab.wait_for_decision()

    def view():
        return page.evaluate("(v => [v.scrollTop, v.scrollHeight])(document.querySelector('[data-viewport]'))")

    length = view()[1]
    page.get_by_label("Zoom in").click()
    assert view()[1] > length
    box = page.locator("[data-viewport]").bounding_box()
    touch = page.context.new_cdp_session(page)
    for kind, spread in (("touchStart", 90), ("touchMove", 70), ("touchMove", 40), ("touchEnd", 0)):
        points = [{"x": 195 + side * spread, "y": box["y"] + 100} for side in (-1, 1) if spread]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    page.wait_for_function("length => document.querySelector('[data-viewport]').scrollHeight < length", arg=length)

    page.locator("[data-overview]").click()
    centred = view()
    page.mouse.move(200, box["y"] + 130)
    page.mouse.down()
    page.mouse.move(200, box["y"] + 100, steps=4)
    page.mouse.up()
    assert view() == [pytest.approx(centred[0] + 30, abs=2), centred[1]]

    panned = view()
    for key in ("s", "a"):
        page.keyboard.press(key)
        page.wait_for_function("() => !document.body.ariaBusy")
    page.locator('.ds-march[data-pick="line:9"]').dispatch_event("click")
    page.wait_for_selector(".ds-unit em", state="attached")
    assert (view(), page.locator(".ds-unit em").count() > 2, tab.overflows_sideways()) == (panned, True, False)


def test_a_card_in_hand_grows_to_show_a_long_text(tab, server):
    pack = bundled_pack("dead-space")
    content = pack.content.model_dump()
    content["cards"] = [card | {"text": "When it kills, it repairs 2. " * 5} for card in content["cards"]]
    game = make_game(pack.box, 2, pack.box.content_model.model_validate(content), {})
    page = tab.open(server.table_of(new_match(game, 2, ["human", "greedy"])))
    tab.wait_for_decision()

    texts = page.locator(".ds-hand .ds-card-text")
    for width, height in ((1400, 900), (1300, 700), (390, 844)):
        page.set_viewport_size({"width": width, "height": height})
        assert set(texts.evaluate_all("all => all.map(text => text.scrollHeight - text.clientHeight)")) == {0}


def test_play_now_is_on_a_map_and_set_up_offers_the_maps_of_its_pack(tab):
    page = tab.open("/")
    page.locator('[data-play-now="dead-space"]').click()
    page.wait_for_url("**/t/*")
    expect(page.locator(".ds-site").first).to_have_attribute("data-about", "DS-45")

    name = named_pack(find_box("dead-space"), "skirmish").content.maps[-1].name
    tab.open("/").locator('[data-open="set-up-dead-space"]').first.click()
    form = page.locator("#set-up-dead-space")
    maps = form.locator('[data-option="map"]')
    for button in ("Skirmish pack", "Remove", "Skirmish pack"):
        form.get_by_role("button", name=button, exact=True).click()
        if button == "Remove":
            expect(maps).to_have_value('"random"')
        else:
            maps.select_option(label=name)
    form.get_by_role("button", name="Start the game").click()
    page.wait_for_url("**/t/*")
    expect(page.get_by_text(f"The map is {name}.").first).to_be_attached()


def test_an_army_is_built_saved_exported_and_played_unseen(tab, server, tmp_path):
    page = tab.open("/")
    page.locator("[data-build-first]").click()
    builder, form = page.locator("#builder-dead-space"), page.locator("#set-up-dead-space")
    builder.locator("input[data-filter]").fill("lotus")
    expect(builder.locator(".ds-shelf > li:visible")).to_have_count(1)
    for _ in range(5):
        builder.get_by_role("button", name="Add Lotus Mine").click()
    expect(builder.locator("[data-text]")).to_have_value("4 Lotus Mine\n")
    builder.locator("[data-use]").click()
    expect(builder.locator("[data-problems]")).to_contain_text("It has 4 cards")

    (tmp_path / "western.txt").write_text("2 Légion", "cp1252")
    builder.locator("[data-import]").set_input_files(tmp_path / "western.txt")
    expect(builder.locator("[data-problems]")).to_contain_text("Save it as UTF-8")
    expect(builder.locator("[data-text]")).to_have_value("4 Lotus Mine\n")
    (tmp_path / "army.txt").write_text(ARMY.replace("Lotus", "Lotos"))
    builder.locator("[data-import]").set_input_files(tmp_path / "army.txt")
    expect(builder.locator("[data-problems]")).to_contain_text("Did you mean 'Lotus Mine'?")
    builder.locator("[data-text]").fill(ARMY)
    expect(builder.locator(".ds-army h3")).to_contain_text("30 cards, Rebels")
    assert sum(map(int, builder.locator(".ds-army ol b").all_inner_texts())) == 30
    builder.locator("[data-name]").fill("Mines")
    builder.locator("[data-save]").click()
    with page.expect_download() as download:
        builder.locator("[data-export]").click()
    assert download.value.path().read_text() == ARMY

    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.dismiss()))
    at_once = "buttons => buttons.forEach(each => document.querySelector(each).click())"
    page.evaluate(at_once, ['.builder .draft [data-change="-1"]', "[data-save]"])
    expect(builder.locator("[data-saved]")).to_have_text("Mines is as it was.")
    assert asked == ["Replace the list that is saved as Mines?"]
    builder.locator("[data-name]").press("Escape")
    form.locator("[data-build]").first.click()
    expect(builder.locator(".ds-army h3")).to_contain_text("29 cards")
    expect(builder.locator("[data-name]")).to_have_value("Mines")

    page.reload()
    page.locator("[data-build-first]").click()
    builder.locator("[data-load]").select_option("Mines")
    builder.locator("[data-use]").click()
    expect(form.locator("[data-setup] output").first).to_have_text("Rebels, 30 cards")
    form.locator("[data-build]").last.click()
    expect(builder.locator(".ds-army h3")).to_contain_text("0 cards")
    expect(builder.locator("[data-text]")).to_have_value("")
    builder.locator("[data-close]").click()
    form.get_by_role("button", name="Quick pack").click()
    form.get_by_role("button", name="Start the game").click()
    tab.wait_for_decision()

    record = server.store.load(page.url.rpartition("/")[2]).record
    assert ([seat.setup for seat in record.seats], record.pack["line_depth"]) == ([ARMY, None], 3)


def test_the_server_refuses_an_illegal_army(server):
    seats = [{"kind": "human", "name": "Ada", "setup": "3 Lotus Mine"}, {"kind": "greedy"}]
    reply = server.http.post("/tables", json={"game": "dead-space", "seats": seats})

    assert (reply.status_code, reply.json()["error"][:36]) == (422, "Ada's set-up: The army is not legal.")
    assert server.http.post("/setups/planet-plunder", json={}).status_code == 422

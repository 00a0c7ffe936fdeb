"""Whole games, and the map's own gestures, clicked in Chromium."""

import pytest
from playwright.sync_api import expect

from benchmarks.xia_clicks import Player, Table
from driftdeck.bots import bot
from driftdeck.engine.parts import GameParts
from driftdeck.games.xia.ui.mat.flight_screen import HOLD
from driftdeck.tables.bots import autoplay
from driftdeck.tables.bots.thinking import Thought
from tests.games.xia.positions import PACK, finding, load, position
from tests.support.fit import FAULTS, SCREENS
from tests.support.playing import new_match

PHONE = {"width": 390, "height": 844}
TITLES, EVENTS = [row.name for row in PACK.titles[:3]], [row.name for row in PACK.events if row.during][:2]
LIT_IN_VIEW = """() => [...document.querySelectorAll('.x-hex.lit')].some(hex => {
    const {x, y, width, height} = hex.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === hex;
})"""
ANSWERED = "() => !document.body.ariaBusy"
# A click and its answer, in one round trip. False if the thing is not drawn. A ship or a button may cover a hex.
PRESS = """async pick => {
    const things = [...document.querySelectorAll(`[data-pick="${pick}"]`)];
    const drawn = () => things.findLast(each => each.checkVisibility());
    const sheet = things[0]?.closest('[data-sheet]')?.dataset.sheet;
    if (!drawn()) document.querySelector(`[data-opens="${sheet}"]`)?.click();
    const thing = drawn();
    if (!thing) return false;
    if (!thing.matches('.x-hex')) {
        thing.scrollIntoView({block: 'nearest'});
        const {x, y, width, height} = thing.getBoundingClientRect();
        const uppermost = document.elementFromPoint(x + width / 2, y + height / 2);
        if (!thing.contains(uppermost)) throw Error(`${pick} is covered`);
    }
    thing.dispatchEvent(new MouseEvent('click', {bubbles: true}));
    while (document.body.ariaBusy) await new Promise(later => setTimeout(later, 4));
    return true;
}"""


@pytest.fixture(autouse=True)
def seeded_bots(monkeypatch, server):
    """The table's bots are `greedy` with a seed, and think at once, so that a game is cheap and always the same."""
    rival = bot("greedy", seed=1)

    async def choose(workers, spec, seed, parcel, seconds):
        return Thought(rival.choose(parcel.seen))

    monkeypatch.setattr(autoplay, "choose", choose)
    server.pauses.update(dict.fromkeys(server.pauses, 0.0))


def sit(tab, server, match):
    """Opens the table, and returns a function that gives the match as the server has it."""
    table = server.table_of(match)
    tab.page.emulate_media(reduced_motion="reduce")
    tab.open(table)
    tab.wait_for_decision()
    return lambda: server.tables._open[table.rpartition("/")[2]].table.match


@pytest.fixture
def at(tab, server, monkeypatch):
    """Seats the tab at a scene."""

    def open_scene(scene, dice=None):
        saved = scene.play(dice=dice).state.to_dict()
        monkeypatch.setattr(GameParts, "deal", lambda parts, *_: parts.game.from_dict(saved))
        return sit(tab, server, new_match(scene.game, 0, ["human"] + ["greedy"] * (scene.game.players - 1)))

    return open_scene


def thing(tab, pick):
    return tab.page.locator(f'[data-pick="{pick}"]:visible').last


def click(tab, *picks):
    for pick in picks:
        thing(tab, pick).click()
        tab.page.wait_for_function(ANSWERED)


def hex_pick(scene, name):
    return f"hex:{scene.words.space.read(name)}"


class TableInBrowser(Table):
    """Each of the player's presses is a click on the page."""

    def __init__(self, tab, server, match):
        self._tab, self._server, self._match, self.seat = tab, server, match, 0
        self._controls = self.match.parts.presenter.controls()

    @property
    def match(self):
        return self._match()

    @property
    def _selection(self):
        tabs = self._server._uvicorn.config.app.state.tabs._tabs.values()
        decision, selection = max(tabs, key=lambda tab: tab.used_at).selections.get(0, ("", ()))
        is_current = decision == self._tab.page.evaluate("document.body.dataset.decision")
        return selection if is_current else self._controls.lasting(selection)

    def wait(self):
        return bool(self._tab.wait_for_decision())

    def pick(self, pick):
        self._controls.gesture(self._seen(), self._selection, pick)  # raises what the page would only show
        assert self._tab.page.evaluate(PRESS, pick), f"{pick} is not drawn"

    def button(self, notation):
        self._tab.click_move(notation)
        self._tab.page.wait_for_function(ANSWERED)


# Short games, in which the player still does most kinds of thing.
@pytest.mark.parametrize(
    ("fame", "kinds", "seed", "size"), [(5, 3, 90, PHONE), (10, 2, 48, None)], ids=["5 on a phone", "10"]
)
def test_a_game_is_clicked_through_to_its_fame_target(tab, server, fame, kinds, seed, size):
    tab.keep_still()
    tab.page.set_viewport_size(size or tab.page.viewport_size)
    match = sit(tab, server, new_match(load(kinds, fame_target=fame), seed, ["human"] + ["greedy"] * (kinds - 1)))
    player = Player(TableInBrowser(tab, server, match))

    player.play_to_the_end()

    assert max(match().state.result().scores) >= fame
    assert f"reached {fame} fame" in tab.page.locator("#ending").inner_text()
    assert (player.clicks["fly"] > 3, tab.overflows_sideways()) == (True, False)


def test_a_course_is_plotted_changed_and_flown_across_a_roll_and_a_turn(tab, at):
    scene = position({"at": "azure 19", "outfits": "engine-d6"}, sectors="azure lost-sector doravin-v")
    match, page, dock = at(scene, "d6=1 d6=1 d6=1"), tab.page, tab.page.locator(".x-dock")
    click(tab, hex_pick(scene, "azure 15"))
    expect(dock).to_contain_text("No risk")
    click(tab, "shortest")
    expect(page.locator("#region-tags .x-tag")).to_have_text("50%")

    click(tab, "shortest", hex_pick(scene, "doravin-v 10"), "fly")
    expect(page.locator(".x-tray")).to_contain_text("1 Engine d6")
    assert [notation.split()[0] for _, notation in match().moves].count("use") == 3
    tab.click_move("end")
    click(tab, "m:do:arm 3")

    expect(dock.locator("h3")).to_have_text("Doravin V 10")
    assert sum(notation.startswith("step") for seat, notation in match().moves if seat == 0) == 6


def test_markers_are_armed_as_last_time_until_told_otherwise(tab, at):
    match = at(position({"armed": 3, "outfits": "engine-d6"}))

    def fire_and_end():
        decision = tab.wait_for_decision()
        tab.page.get_by_role("button", name="More", exact=True).click()
        click(tab, next(path for path in tab.offer["panel"]["playable"] if path.startswith("do:use")))
        tab.click_move("end")
        tab.page.wait_for_function(ANSWERED)
        tab.wait_for_decision(decision)
        return match().state.view(0)["decision"]["kind"]

    assert fire_and_end() == "arm"
    click(tab, "m:do:arm 2")
    assert (fire_and_end(), match().state.view(0)["captains"][0]["armed"]) == ("actions", 4)
    click(tab, "ask")
    assert fire_and_end() == "arm"


def test_fame_by_source_is_one_tap_away(tab, at):
    at(position({"at": "azure 11", "cargo": "terra*3"}).play("sell all"))
    tab.page.set_viewport_size(PHONE)

    tab.page.get_by_role("button", name="Fame by source").click()

    expect(tab.page.get_by_role("row", name="Big Shipments").get_by_role("cell")).to_have_text(
        ["1", "\N{EN DASH}", "\N{EN DASH}"]
    )


def faults_at_every_size(page, *in_sight):
    faults = []
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        faults += [f"{width}x{height}: {fault}" for fault in page.evaluate(FAULTS)]
        for each in in_sight:
            expect(each).to_be_in_viewport(ratio=0.98)
    return faults


def test_a_long_track_running_events_and_every_drawn_mission_fit(tab, at):
    courier = {"at": "tk-421 10", "missions": {"open-warrant": "hidden"}, "fame": 3}
    rivals = [{"fame": fame} for fame in (3, 4, 11, 19)]
    game = load(5, fame_target=20)
    at(position(courier, *rivals, game=game, titles=TITLES, events=EVENTS).play("draw", "end"))
    keeps = tab.page.locator('[data-pick^="only:"]')

    assert faults_at_every_size(tab.page, tab.page.locator(".x-finish"), *keeps.all()) == []
    assert keeps.count() == 4


def test_a_refit_shows_the_drafted_hold_and_the_credits_left_and_not_the_old_ship(tab, at):
    at(position({"at": "azure 10", "credits": 9000, "outfits": "engine-d6"}).play("end"))
    page = tab.page
    assert faults_at_every_size(page) == []
    click(tab, "m:open:ship the-krembler")
    credits = page.locator(".xm-drafting .xm-credits")

    assert faults_at_every_size(page, page.get_by_role("group", name="The drafted hold"), credits) == []
    expect(credits).to_contain_text("4,000")
    page.set_viewport_size({"width": 1280, "height": 720})
    expect(page.locator("#region-mat")).to_be_hidden()


def test_a_respawn_on_a_natural_20_shows_a_lit_point(tab, at):
    row = "nyr lost-sector samara-gate tafjur calakus azure"
    scene = position({"at": "nyr 8", "movement": 1}, sectors=row).play("step s")
    scene.pass_until(lambda: scene.seat == 2).play("end", dice="d20=20")
    tab.page.set_viewport_size({"width": 844, "height": 390})
    match = at(scene)

    tab.page.wait_for_function(LIT_IN_VIEW, timeout=10_000)
    tab.page.locator(".x-places").get_by_role("button", name="Azure").click()
    expect(tab.page.locator(".prompt")).to_contain_text("Place 1 damage")
    assert match().moves[0] == (0, "to azure 16")


def test_a_fatal_step_warns_first(tab, at):
    match = at(position({"at": "nyr 8", "movement": 1}))
    tab.page.get_by_role("button", name="More", exact=True).click()
    click(tab, "do:step s")
    expect(tab.page.get_by_role("alert")).to_contain_text("This will destroy your ship")
    click(tab, "cancel")
    assert match().moves == []

    tab.page.get_by_role("button", name="More", exact=True).click()
    click(tab, "do:step s", "sure")
    assert match().moves[0] == (0, "step s")


def test_an_attack_is_previewed_and_every_piece_is_named(tab, at):
    hunter = {"at": 8, "outfits": "missile-d8", "missions": {"open-warrant": "hidden"}}
    at(position(hunter, {"at": 11, "bounty": 1000}, cubes=[(14, "holo")]))
    page = tab.page
    page.get_by_label("Puddle Jumper, at Lost Sector 11").click()

    expect(page.locator("#region-overlay .x-over-sight")).to_have_count(1)
    expect(page.locator(".x-dock")).to_contain_text("100% to damage it, 4.5 on average")
    expect(page.locator(".x-dock .primary")).to_contain_text("Reveal Open Warrant")
    expect(page.get_by_label("1 Holo adrift at Lost Sector 14")).to_have_count(1)
    assert page.locator(".x-chart :is([data-pick], .x-mark):not([aria-label])").count() == 0


def test_the_map_grows_without_sliding(tab, at):
    scene = position({"at": 8})
    tab.page.set_viewport_size(PHONE)
    at(scene, finding(scene, "azure"))
    tab.page.get_by_label("Zoom in").click()
    tab.page.get_by_label("Zoom in").click()
    click(tab, "edge:0,-3")

    def ship_in_view():
        ship, frame = thing(tab, "craft:0").bounding_box(), tab.page.locator("[data-viewport]").bounding_box()
        return ship["x"] - frame["x"], ship["y"] - frame["y"]

    before = ship_in_view()
    click(tab, "do:scan n")

    expect(tab.page.get_by_role("group", name="Azure")).to_have_count(1)
    assert ship_in_view() == pytest.approx(before, abs=2)


def test_bots_turns_are_skipped_with_a_summary(tab, server, at):
    server.pauses["normal"] = 2
    at(position({}, {"at": "azure 11", "cargo": "terra*3"}))
    tab.click_move("end")

    tab.page.get_by_role("button", name="Skip to my turn").click()

    expect(tab.page.locator("[data-summary]")).to_contain_text("1 fame", timeout=60_000)
    expect(tab.page.locator("[data-pace]")).to_have_value("normal")


def test_hexes_are_reached_by_the_arrow_keys_and_say_what_lies_on_them(tab, at):
    at(position({"at": 9, "movement": 2}, cubes=[(11, "holo")]))
    page = tab.page
    thing(tab, "craft:0").focus()

    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    expect(page.locator("#tip")).to_contain_text("Lost Sector 11. 1 Holo adrift, for any captain to collect.")
    page.keyboard.press("Enter")

    expect(page.locator(".x-dock h3")).to_have_text("Lost Sector 11")


def test_the_map_goes_to_watch_an_npc_and_comes_back(tab, at):
    row = "lost-sector vortex-86 deltus-gate doravin-v azure"
    at(position({}, sectors=row, npcs={"merchant": {"at": "azure 16"}}))
    for _ in range(3):
        tab.page.get_by_label("Zoom in").click()
    tab.page.locator(".x-acting").scroll_into_view_if_needed()
    tab.page.emulate_media(reduced_motion="no-preference")
    merchant = tab.page.get_by_label("The Merchant, at")
    expect(merchant).not_to_be_in_viewport()

    tab.click_move("end")

    expect(merchant).to_be_in_viewport()
    expect(tab.page.locator(".x-acting")).to_be_in_viewport(timeout=20_000)


def test_on_a_phone_a_warning_lies_over_the_mat_that_asks_for_damage(tab, at):
    carrier = {"at": "tk-421 10", "movement": 1, "missions": {"seed-vault": "met"}}
    scene = position(carrier).play("step to 9", dice="d20=1")
    tab.page.set_viewport_size(PHONE)
    match = at(scene)

    for pick in (f"{HOLD}{scene.me.cargo[0]['squares'][0]}", "sure"):
        assert tab.page.evaluate(PRESS, pick)
    assert match().state.view(0)["captains"][0]["missions"] == []

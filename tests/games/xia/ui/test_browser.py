"""Whole games, and the map's own gestures, clicked in Chromium."""

import pytest
from playwright.sync_api import expect

from driftdeck.bots import bot
from driftdeck.engine.game import position_in
from driftdeck.engine.parts import GameParts
from driftdeck.engine.presenter import Names
from driftdeck.games.xia.ui.mat.flight_screen import HOLD
from driftdeck.tables.bots import autoplay
from driftdeck.tables.bots.thinking import Thought
from tests.games.xia.positions import finding, load, position
from tests.support.playing import new_match

PHONE = {"width": 390, "height": 844}
CONFIRMATIONS = ("sure", "m:confirm")  # of a warning, and of a refit as it is suggested
ANSWERED = "() => !document.body.ariaBusy"
# A click and its answer, in one round trip. False if the thing is not drawn. A ship or a button may cover a hex.
PRESS = """async pick => {
    const thing = [...document.querySelectorAll(`[data-pick="${pick}"]`)].findLast(each => each.checkVisibility());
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

    async def choose(workers, spec, seed, seen, seconds):
        return Thought(rival.choose(seen))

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
        return sit(tab, server, new_match(scene.game, 0, ["human", "greedy", "greedy"]))

    return open_scene


def thing(tab, pick):
    return tab.page.locator(f'[data-pick="{pick}"]:visible').last


def click(tab, *picks):
    for pick in picks:
        thing(tab, pick).click()
        tab.page.wait_for_function(ANSWERED)


def hex_pick(scene, name):
    return f"hex:{scene.words.space.read(name)}"


class Player:
    """Takes `greedy`'s advice. Where that is to fly, it picks the hex that the advice leads to, and Fly."""

    def __init__(self, tab, match):
        self.tab, self.match, self.adviser, self.flights = tab, match, bot("greedy", seed=2), 0

    def play_to_the_end(self):
        decision = None
        while decision := self.tab.wait_for_decision(decision):
            state = self.match().state
            move = self.adviser.choose(state.seen_by(0))
            if not self._fly(state, move):
                self._make(state, move)
            if self.tab.page.evaluate("document.body.dataset.decision") == decision:
                assert any(self.tab.page.evaluate(PRESS, pick) for pick in CONFIRMATIONS)

    def _press(self, *picks):
        for pick in picks:
            assert self.tab.page.evaluate(PRESS, pick), f"{pick} is not drawn"

    def _fly(self, state, move):
        ahead = state.sample(0, 0)
        dice = position_in(ahead).dice.state
        while ahead.notation(0, move).startswith("step"):
            ahead.apply(0, move)
            if position_in(ahead).dice.state != dice or ahead.to_act() != [0]:
                return False
            move = self.adviser.choose(ahead.seen_by(0))
        here, there = (each.view(0)["captains"][0]["space"] for each in (state, ahead))
        if here == there or position_in(state).ship_at(there) >= 0:
            return False
        self._press(f"hex:{there}", "fly")
        self.flights += 1
        return True

    def _make(self, state, move):
        tab, notation, match = self.tab, state.notation(0, move), self.match()
        if notation == "refit":
            return self._refit(state.sample(0, 0), move)
        if any(button["move"] == notation for button in tab.offer["buttons"]):
            tab.click_move(notation)
            return tab.page.wait_for_function(ANSWERED)
        paths = match.parts.presenter.picks(state.seen_by(0), Names(match.names, 0)).paths
        path = min((path for path in paths if paths[path] == move), key=lambda path: not path[0].startswith("do:"))
        return self._press(*(path[1:] if tab.page.evaluate(PRESS, path[0]) else ("more", *path)))

    def _refit(self, ahead, move):
        """Picks in the shop what the advice buys. A draft that changes nothing makes no move, so it then leaves."""
        outfits, bought, made = (
            [each.slug for each in position_in(ahead).catalogue.outfits],
            [],
            len(self.match().moves),
        )
        ahead.apply(0, move)
        while (notation := ahead.notation(0, move := self.adviser.choose(ahead.seen_by(0)))) != "end":
            if notation.startswith("fit ") and outfits.index(notation[4:]) not in position_in(ahead).tray:
                bought.append(f"m:add:{outfits.index(notation[4:])}")
            ahead.apply(0, move)
        self._press("m:open:refit", *bought, "m:confirm")
        if len(self.match().moves) == made:
            self._press("m:do:end")


# Short games, in which the player still does most kinds of thing.
@pytest.mark.parametrize(
    ("fame", "kinds", "seed", "size"), [(5, 3, 90, PHONE), (10, 2, 48, None)], ids=["5 on a phone", "10"]
)
def test_a_game_is_clicked_through_to_its_fame_target(tab, server, fame, kinds, seed, size):
    tab.page.set_viewport_size(size or tab.page.viewport_size)
    player = Player(
        tab, sit(tab, server, new_match(load(kinds, fame_target=fame), seed, ["human"] + ["greedy"] * (kinds - 1)))
    )

    player.play_to_the_end()

    assert max(player.match().state.result().scores) >= fame
    assert f"reached {fame} fame" in tab.page.locator("#ending").inner_text()
    assert (player.flights > 3, tab.overflows_sideways()) == (True, False)


def test_a_course_is_plotted_changed_and_flown_across_a_roll_and_a_turn(tab, at):
    scene = position({"at": "azure 19", "outfits": "engine-d6"}, sectors="azure lost-sector doravin-v")
    match, page, dock = at(scene, "d6=2"), tab.page, tab.page.locator(".x-dock")
    click(tab, hex_pick(scene, "azure 15"))
    expect(dock).to_contain_text("No risk")
    click(tab, "shortest")
    expect(page.locator("#region-tags .x-tag")).to_have_text("50%")

    click(tab, "shortest", hex_pick(scene, "doravin-v 10"), "boost")
    page.get_by_role("button", name="Engine d6 1 to 6").click()
    expect(page.locator(".x-tray")).to_contain_text("2 Engine d6")
    click(tab, "fly")
    decision = tab.wait_for_decision()
    tab.click_move("end")
    while (decision := tab.wait_for_decision(decision)) and match().state.view(0)["decision"]["kind"] != "actions":
        Player(tab, match)._make(match().state, match().state.legal(0)[0])

    expect(dock.locator("h3")).to_have_text("Doravin V 10")
    assert sum(notation.startswith("step") for seat, notation in match().moves if seat == 0) == 5


def test_a_fatal_step_warns_first(tab, at):
    match = at(position({"at": "nyr 8", "movement": 1}))
    click(tab, "more", "do:step s")
    expect(tab.page.get_by_role("alert")).to_contain_text("This will destroy your ship")
    click(tab, "cancel")
    assert match().moves == []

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

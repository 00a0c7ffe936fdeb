"""The ships' mats: what they show, what is picked on them, and refits that are drafted before they are made."""

import random
import re

import pytest

from driftdeck.engine.errors import BadInput
from driftdeck.engine.game import position_in
from driftdeck.engine.parts import GameParts, parts_of
from driftdeck.engine.presentation.controls import CANCEL
from driftdeck.engine.presenter import Names
from driftdeck.games.xia.model.hulls import square_name
from driftdeck.games.xia.model.tasks import Do, Task
from driftdeck.games.xia.model.terms import Harm
from driftdeck.games.xia.rules import tasks
from driftdeck.games.xia.ui.mat.controls import MatControls
from driftdeck.games.xia.ui.mat.hold_drawing import draw_hold
from driftdeck.games.xia.ui.mat.ship_sheet import hold_of
from driftdeck.web.render.rendering import drawings
from driftdeck.web.server.guard import COOKIE
from tests.games.xia.positions import Scene, load, position
from tests.support.browser import Tab
from tests.support.playing import new_match

SQUARE = {square_name(square): square for square in range(81)}
NAMES = ["Ann", "<Bo>", "Cy"]
OUTFIT = {outfit.slug: outfit.index for outfit in parts_of(load()).rules.catalogue.outfits}


class Player:
    """Picks on the mats as a browser would. `plan b2` is a square's pick, and `add gts` an outfit's."""

    def __init__(self, scene):
        self.scene, self.selection, self.words = scene, (), parts_of(scene.game).presenter._words
        self.mats = MatControls(self.words)

    def pick(self, *picks):
        for pick in picks:
            made = self.mats.gesture(self.seen, self.selection, spelled(pick))
            self.selection = made.selection
            for move in made.moves:
                self.scene.state.apply(self.scene.seat, self.scene.state.parse(self.scene.seat, move))
        return self

    @property
    def seen(self):
        return self.scene.state.seen_by(self.scene.seat)

    @property
    def panel(self):
        return self.mats.panel(self.seen, self.selection, Names(NAMES, self.scene.seat))

    @property
    def shown(self):
        return self.panel.regions["port"].arguments["shown"]

    @property
    def page(self):
        names, macros = (
            Names(NAMES, self.scene.seat),
            drawings(self.scene.game, [{"name": n, "badge": ""} for n in NAMES]),
        )
        regions = self.mats.regions(self.seen.view(), names) | self.panel.regions
        return "".join(getattr(macros, region.macro)(**region.arguments) for region in regions.values())

    def squares(self, word):
        """Those of the draft whose labels have the word."""
        return " ".join(square_name(each.number) for each in self.shown["plan"].squares if word in each.label)

    def real_plan(self, seat):
        catalogue = self.words.catalogue
        return draw_hold(catalogue, hold_of(catalogue, self.scene.view["captains"][seat]), margin=True)


def spelled(pick):
    if pick.startswith("m:") or pick == CANCEL:
        return pick
    verb, _, thing = pick.partition(" ")
    return f"m:{verb}:{(SQUARE | OUTFIT).get(thing, thing)}" if thing else f"m:{verb}"


def rat(**captain):
    """Its hold runs from b2 to g3."""
    return {"ship": "swamp-rat", "credits": 4000} | captain


def landed(**captain):
    return position(rat(at="azure 5", **captain)).play("end")


def refitting(**captain):
    return Player(landed(**captain)).pick("open refit")


def asked(scene, task):
    position_in(scene.state).stack.append(task)
    scene.state = scene.state.clone()
    return Player(scene)


def new_game():
    return Scene(load(), load().new(1))


LADEN = {"outfits": "shield-d6@b2:0 enviro-shield@c2 engine-d6 cargo-pod", "cargo": "idol spice*2 holo*2"}
STARTS = {
    "a first ship": lambda: Player(new_game()).pick("open ship numerator"),
    "a laden refit": lambda: refitting(**LADEN),
    "a damaged ship": lambda: refitting(outfits="blaster-d6@b2:0 piercer armor", damage="b2 g3", cargo="urn idol"),
    "a new ship": lambda: Player(landed(**LADEN, credits=9000)).pick("open ship gaiden"),
    "a typed refit": lambda: Player(landed(**LADEN).play("refit", "lift c2")),
    "a refit half made": lambda: Player(landed(**LADEN).play("refit", "take spice", "place g3 0")),
}


@pytest.mark.parametrize("start", STARTS)
def test_any_confirmed_draft_gives_exactly_the_drafted_hold(start):
    for seed in range(3):
        player, chance = STARTS[start](), random.Random(seed)
        seat, before, plans = player.scene.seat, player.scene.state.to_dict(), set()
        squares = [each.number for each in player.shown["plan"].squares]
        for _ in range(22):
            one, other, outfit = chance.choice(squares), chance.choice(squares), chance.randrange(len(OUTFIT))
            ways = [
                [f"m:grab:{one}", chance.choice(["turn", "mirror"]), f"m:drop:{other}"],
                [f"m:plan:{one}", f"m:plan:{other}"],
                [f"m:fetch:{outfit}", f"m:drop:{one}"],
                [f"m:ashore:{chance.choice([1, 3, 7])}", f"m:drop:{one}"],
                [f"m:grab:{one}", "remove"],
                [f"m:add:{outfit}"],
                ["arrange"],
            ]
            try:
                player.pick(*chance.choices(ways, [4, 4, 3, 1, 1, 3, 1])[0])
            except BadInput:
                continue
            plans.add(player.selection)
        drafted = player.shown
        assert len(plans) > 1
        assert player.scene.state.to_dict() == before

        player.pick("confirm")

        assert player.real_plan(seat) == drafted["plan"]
        assert player.scene.ship(seat).credits == drafted["credits"]


def test_two_picks_put_a_newcomer_in_a_ship_with_an_engine():
    scene = new_game()
    seat = scene.seat

    Player(scene).pick("open ship vagabond", "confirm")

    assert OUTFIT["engine-d8"] in [each["outfit"] for each in scene.ship(seat).outfits]
    assert scene.asks == (seat - 1, "pick_ship")
    with pytest.raises(BadInput, match="taken"):
        Player(scene).pick("open ship vagabond")


def test_a_piece_is_moved_turned_and_mirrored_by_taps():
    player = refitting(outfits="blaster-d6@b2:0")

    assert player.pick("plan b2", "plan f2").squares("Blaster") == "e2 f2 f3"
    assert player.pick("mirror").squares("Blaster") == "e2 f2 e3"
    assert player.pick("turn").squares("Blaster") == "e2 f2 f3"
    assert player.squares("use space") == "e2 f2"


def test_a_mod_goes_along_with_its_outfit_and_is_sold_with_it():
    player = refitting(outfits="shield-d6@b2:0 enviro-shield@c2")

    assert player.pick("grab b2", "drop f3").squares("Enviro") == "f3"
    assert player.pick("remove").shown["warnings"][0] == "Shield d6 and Enviro-Shield will be sold for 2,000 cr."


def test_a_mod_on_the_first_cell_of_a_turned_outfit_can_be_sold():
    player = refitting(outfits="shield-d6@b2:2 enviro-shield@b2").pick("plan b2", "remove", "confirm")

    assert [each["outfit"] for each in player.scene.me.outfits] == [OUTFIT["shield-d6"]]


def test_the_draft_warns_of_cargo_with_no_room_and_lets_the_captain_choose_which():
    player = refitting(outfits="engine-d6", cargo="holo terra*8").pick("add gts")
    assert player.shown["warnings"] == ["1 Holo will be jettisoned: there is no room."]

    player.pick("m:ashore:1", f"plan {player.squares('Terra')[:2]}", "confirm")

    assert player.scene.me.cubes == "holo" + " terra" * 7


@pytest.mark.parametrize(
    ("captain", "picks", "reason"),
    [
        ({"outfits": "engine-d6@b2:0", "damage": "b2"}, ["grab c2"], "damaged outfit"),
        ({"credits": 2000}, ["add engine-d12"], "cannot afford"),
        ({}, ["add shield-d12"], "no room for it"),
        ({}, ["add piercer"], "blaster or a missile"),
        ({}, ["turn"], "Pick a piece"),
        ({}, ["m:plan:999"], "cannot be picked"),
        ({}, ["m:loadout:0"], "cannot be picked"),
    ],
)
def test_a_draft_says_why_it_refuses(captain, picks, reason):
    with pytest.raises(BadInput, match=reason):
        refitting(**captain).pick(*picks)


def test_a_refit_that_is_cancelled_or_changes_nothing_is_not_used_up():
    assert refitting(**LADEN).pick("confirm").scene.allows("refit")
    assert refitting().pick("add gts", "back").scene.allows("refit")
    assert not refitting().pick("add gts", "confirm").scene.allows("refit")


def test_the_starport_shows_what_would_not_fit_and_why_it_refuses():
    shown = Player(landed(outfits="missile-d20 engine-d6", credits=1000)).shown
    cards = {card.hull.slug: card for card in shown["cards"]}

    assert [each.refusal for each in shown["services"]] == [
        "There is nothing to repair.",
        "",
        "You are 4,000 cr short.",
    ]
    assert (cards["bitter-karma"].misfit, cards["bitter-karma"].refusal) == ("", "You are 4,000 cr short.")
    cards = Player(landed(outfits="missile-d20 missile-d20")).shown["cards"]
    assert next(card.misfit for card in cards if card.hull.slug == "skimmer") == ""
    assert next(card.misfit for card in cards if card.hull.slug == "occams-razor") == "Missile d20"


@pytest.mark.parametrize(
    ("task", "mark"),
    [
        (tasks.place_damage(0, victim=0, points=4, harm=Harm.DAMAGE), "damage"),
        (tasks.place_damage(0, victim=0, points=2, harm=Harm.ICE), "ice"),
        (tasks.remove_damage(0, count=1), "damage"),
    ],
)
def test_accepting_changes_just_the_cells_that_were_suggested(task, mark):
    player = asked(position(rat(outfits="engine-d6@b2:0 armor", damage="b2 g3", cargo="spice")), task)
    plan, before = player.panel.regions["mat"].arguments["sheet"].plan, set(getattr(player.scene.me, mark))

    player.pick("do suggested")

    assert before ^ set(getattr(player.scene.me, mark)) == {each.number for each in plan.squares if each.omen}


def test_any_vacant_use_space_fires_its_outfit_and_over_surge_takes_two_picks():
    player = Player(position(rat(outfits="engine-d6@b2:0"))).pick("hold c3")
    assert (player.scene.me.armed, player.scene.me.movement > 0) == (3, True)

    player.pick("surge", "hold c2")
    assert (player.scene.me.armed, player.scene.me.damage) == (3, [SQUARE["c2"]])


def test_the_railgun_suggests_a_rivals_engine():
    scene = position({}, {"ship": "swamp-rat", "outfits": "engine-d6@b2:0 shield-d6"})
    player = asked(scene, tasks.place_damage(0, victim=1, points=2, harm=Harm.DAMAGE))
    assert "&lt;Bo&gt;" in player.page
    assert "<Bo>" not in player.page

    assert player.pick("accept").scene.ship(1).damage == [SQUARE["b2"], SQUARE["c2"]]


def test_a_relics_mod_is_free():
    player = asked(position(rat()), Task(Do.CHOOSE_MOD, 0)).pick("option m-comp", "spot d3")

    assert player.scene.me.outfits == [{"outfit": OUTFIT["m-comp"], "square": SQUARE["d3"], "turn": 0}]
    assert player.scene.me.credits == 4000


@pytest.mark.parametrize(
    "start",
    [
        lambda: Player(new_game()),
        lambda: Player(landed(damage="b2", credits=9000)),
        STARTS["a typed refit"],
        lambda: Player(landed().play("refit", "fit engine-d6")),
        lambda: Player(landed(**LADEN).play("refit", "take relic")),
        lambda: Player(position(rat(armed=1)).play("end")),
        lambda: asked(position(rat()), Task(Do.CHOOSE_MOD, 0)),
        lambda: asked(position(rat()), tasks.choose_cubes(0, count=2)),
    ],
)
def test_every_move_of_a_question_on_the_mats_is_drawn_and_every_square_is_named(start):
    player = start()
    paths, page = player.mats.paths(player.seen), player.page

    assert set(paths.values()) == set(player.seen.legal())
    assert [pick for path in paths for pick in path if f'data-pick="{pick}"' not in page] == []
    assert not [tag for tag in re.findall(r"<button[^>]*></button>", page) if "aria-label" not in tag]


@pytest.fixture
def open_refit(server, monkeypatch):
    scene = landed(outfits="shield-d6@b2:0", cargo="spice@f3")
    monkeypatch.setattr(GameParts, "deal", lambda parts, *_: parts.game.from_dict(scene.state.to_dict()))
    table = server.table_of(new_match(load(), 0, ["human", "random", "random"]))

    def opened(tab):
        tab.page.context.add_cookies([{"name": COOKIE, "value": server.token, "url": server.url}])
        tab.open(table)
        tab.wait_for_decision()
        tab.pick("m:open:refit")
        return table

    return opened


def labelled(page, square, word, prefix="plan"):
    page.locator(f'[data-pick="{spelled(f"{prefix} {square}")}"][aria-label*="{word}"]').wait_for()


def centre(page, pick):
    box = page.locator(f'[data-pick="{spelled(pick)}"]').bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_refit_is_dragged_together_confirmed_and_undone_at_once(tab, server, open_refit):
    table, page = open_refit(tab), tab.page

    page.mouse.move(*centre(page, "plan c2"))
    page.mouse.down()
    page.mouse.move(*centre(page, "plan f3"), steps=3)
    page.locator(".ghost .xm-shield").wait_for()
    assert page.locator(".previewed").count() == 3
    page.mouse.up()
    labelled(page, "g3", "Shield d6")

    page.mouse.move(*centre(page, "add engine-d6"))
    page.mouse.down()
    page.mouse.move(*centre(page, "plan c3"), steps=3)
    page.keyboard.press("r")
    page.mouse.up()
    labelled(page, "b3", "Engine d6")
    assert server.stored_moves(table) == []

    tab.pick("m:confirm")
    page.locator('[aria-label="3,000 credits"]').first.wait_for()
    assert page.locator('#region-mat [aria-label^="g3: Shield d6"]').count() == 1
    page.locator("[data-undo]").click()
    page.locator('#region-mat [aria-label^="b2: Shield d6"]').wait_for(state="attached")  # the draft is back, over it
    assert server.stored_moves(table) == []


def test_a_finger_drags_and_taps_on_a_phone(browser, server, open_refit):
    with browser.new_context(viewport={"width": 390, "height": 844}, has_touch=True) as context:
        tab = Tab(context.new_page(), server)
        open_refit(tab)
        page, touch = tab.page, context.new_cdp_session(tab.page)
        (x, y), end = centre(page, "plan c2"), centre(page, "plan f2")

        for kind, points in (("Start", [(x, y)]), ("Move", [(x + 30, y)]), ("Move", [end]), ("End", [])):
            touches = [{"x": x, "y": y} for x, y in points]
            touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})
            page.wait_for_function("() => !document.body.ariaBusy")
        labelled(page, "g2", "Shield d6")
        page.touchscreen.tap(*centre(page, "plan c3"))
        labelled(page, "b3", "Shield d6")
        page.reload()
        tab.wait_for_decision()
        labelled(page, "b3", "Shield d6")

        sizes = "all => all.map(each => Math.min(each.offsetWidth, each.offsetHeight)).filter(Boolean)"
        assert min(page.eval_on_selector_all(".xm-port [data-pick], .xm-mat [data-pick]", sizes)) >= 32
        assert not tab.overflows_sideways()
        page.get_by_role("button", name="Shop", exact=True).tap()
        page.locator('[data-pick="m:add:17"]').tap()
        page.locator('[data-pick^="m:plan"][aria-label*="M-Comp"]').wait_for()
        page.locator('[data-pick="m:confirm"]').tap()
        page.locator('[data-screen="starport"]').wait_for()
        assert page.evaluate("scrollY") == 0
        assert tab.problems == []


def test_the_mat_shows_that_a_ship_has_made_its_big_shipment():
    scene = position({"at": "azure 11", "cargo": "terra*2"})

    assert "Shipped here" not in Player(scene).page
    assert "Shipped here" in Player(scene.play("sell all")).page

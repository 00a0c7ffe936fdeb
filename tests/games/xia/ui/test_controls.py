"""Courses, warnings and attack previews, as picks on the table's controls."""

import re

import pytest

from driftdeck.engine.errors import BadInput
from driftdeck.engine.parts import parts_of
from driftdeck.engine.presenter import Names
from driftdeck.games.xia.text.tips import tip_for
from driftdeck.games.xia.ui.action_bar import Overlay
from driftdeck.web.render.screen import Screen
from tests.games.xia.positions import finding, load, position
from tests.support.playing import moments, new_match

NAMES = Names(["Ada", "Bo", "Cy"], 0)


class HeldPiece:
    """Seat 0's picks at a scene. A number is a hex of the first sector."""

    def __init__(self, scene):
        self.scene, self.selection = scene, ()
        self.controls = parts_of(scene.game).presenter.controls()

    def pick(self, *picks, dice=None):
        for each in picks:
            name = self.hex(each) if isinstance(each, int) else each
            made = self.controls.gesture(self.scene.state.seen_by(0), self.selection, name)
            self._perform(made, dice)
        return self

    def _perform(self, made, dice):
        self.selection, log = made.selection, self.scene.play(*made.moves, dice=dice).log
        while made.moves and self.scene.seat == 0:
            if not (made := self.controls.sequel(self.scene.state.seen_by(0), self.selection)):
                break
            self.selection, log = made.selection, log + self.scene.play(*made.moves).log
        self.scene.log = log

    def hex(self, place):
        first = self.scene.view["map"]["tiles"][0]["sector"]
        return f"hex:{first * 19 + place - 1 if isinstance(place, int) else self.scene.words.space.read(place)}"

    @property
    def panel(self):
        return self.controls.panel(self.scene.state.seen_by(0), self.selection, NAMES)

    @property
    def dock(self):
        return self.panel.regions["dock"].arguments["dock"]

    @property
    def overlay(self):
        regions = self.panel.regions
        paths, tags = regions["overlay"].arguments["paths"], regions["tags"].arguments["tags"]
        return Overlay(paths, tags, regions["look"].arguments["at"])

    @property
    def chips(self):
        return [chip.text for chip in self.dock.chips]

    def entered(self):
        return [self.scene.place(space) for space in self.scene.told("moved", "space")]


def hand(*captains, **table):
    return HeldPiece(position(*captains, **table))


def test_a_course_goes_round_to_the_entrance_and_the_shortest_crosses_the_shield():
    table = hand({"at": "doravin-v 4", "movement": 9}).pick(9)
    assert table.chips == ["3 movement", "No risk"]

    table.pick("shortest")
    assert table.chips == ["1 movement", "Shield: 50% repelled with damage, 35% bounty"]
    assert [text for _, text, _ in table.overlay.tags] == ["50%"]

    assert table.pick("shortest", "fly").entered() == [1, 5, 9]
    assert table.dock.places


def test_the_hint_tells_a_screen_reader_of_a_courses_risk_and_an_attacks_odds():
    table = hand({"at": "vortex-86 8", "movement": 1}).pick(9)
    assert table.panel.hint == "Press Risk it to follow the course. Vortex 86 9: 1 movement. Nebula: 50% energy loss."

    table = hand({"at": 8, "outfits": "missile-d8"}, {"at": 11}).pick("craft:1")
    assert re.match(r"Bo: Range 3, in sight\..* 100% to damage it", table.panel.hint)


def test_a_sale_shows_what_it_earns():
    table = hand({"at": "azure 11", "cargo": "terra*3"})
    details = {offer.pick: offer.detail for offer in table.dock.offers + table.dock.more}

    assert (details["do:sell all"], details["do:sell 2 terra"]) == ("3,000 cr and 1 fame", "2,000 cr")


def test_a_sale_notes_the_movement_that_it_costs_and_asks_no_question():
    table = hand({"at": "azure 11", "cargo": "terra*3", "movement": 4})
    assert table.dock.offers[0].detail.endswith("loses 4 movement")

    assert table.pick("do:sell all").scene.me.fame == 1


def test_the_odds_count_a_titles_bonus_and_what_the_hull_can_take():
    sound = hand({"at": "pelmont 5"}).pick(4)
    skilled = hand({"at": "pelmont 5", "titles": ["Leap of Faith"]}).pick(4)
    battered = hand({"at": "tk-421 10", "damage": "b2 c2 d2 e2"}).pick(9)

    assert sound.chips[1:] == ["Debris: 15% destroyed"]
    assert skilled.chips[1:] == ["Debris: 10% destroyed"]
    assert battered.chips[1:] == ["Asteroids: 50% damage, 20% fatal"]


def test_a_waypoint_bends_the_course_and_is_forgotten_once_passed():
    table = hand({"at": 8, "movement": 3, "impulse": False}).pick(12, "waypoint", 17)
    assert table.chips[0] == "6 movement"

    assert table.pick("fly").entered()[:2] == [13, 17]
    assert table.chips[0] == "3 movement"


def far_goal(**captain):
    table = hand({"at": 1, "outfits": "engine-d6"} | captain, sectors="lost-sector samara-gate")
    return table.pick(table.hex("samara-gate 1"))


def test_one_press_fires_the_engine_as_often_as_it_can_and_the_goal_outlasts_the_turn():
    table = far_goal()
    cost = int(table.chips[0].split()[0])
    assert [(each.label, each.tone) for each in table.dock.flight] == [("Fly", "primary"), ("Coast", "")]

    table.pick("fly", dice="d6=1 d6=1 d6=1")
    assert (table.scene.me.armed, len(table.entered())) == (1, 6)
    table.scene.next_turn()
    table.selection = table.controls.lasting(table.selection)

    assert (table.dock.subject, table.chips[0]) == ("Samara Gate 1", f"{cost - 6} movement")


def test_a_leg_spends_no_marker_that_it_does_not_need_or_that_would_strand_it():
    near, lucky = far_goal().pick(10, "fly"), far_goal().pick(19, "fly", dice="d6=4")
    coasting, drained = far_goal().pick("coast"), far_goal(armed=1, energy=0).pick("fly")

    assert [(each.scene.me.armed, len(each.entered())) for each in (near, lucky)] == [(4, 2), (3, 4)]
    assert [(each.scene.me.armed, len(each.entered())) for each in (coasting, drained)] == [(4, 3), (1, 3)]
    assert lucky.scene.allows("impulse")


@pytest.mark.parametrize(
    ("label", "deed"),
    [("Sell", "sold"), ("Buy Holo", "bought"), ("Missions", "missions_drawn"), ("Explore", "scanned")],
)
def test_one_press_flies_to_a_listed_place_and_does_what_it_says(label, deed):
    table = hand({"at": "azure 14", "outfits": "engine-d8", "cargo": "terra", "credits": 1000})

    table.pick(next(each.pick for each in table.dock.places if each.label == label))

    assert (len(table.scene.told(deed)), table.dock.subject) == (1, "")


def test_an_errand_waits_for_the_ship_to_arrive():
    slow = hand({"at": "azure 10", "impulse": False, "movement": 1, "cargo": "terra"}).pick("go:hex:38 sell")
    assert (slow.scene.told("sold"), slow.dock.subject) == ([], "Azure 1, to sell")


def test_a_leg_stops_before_each_risk_and_takes_it_only_when_pressed_there():
    table = hand({"at": "tk-421 12", "movement": 9}).pick(10, "shortest")
    assert table.pick("go:" + table.hex(11)).scene.me.at == 12

    assert table.dock.flight[0].label == "Risk it"
    table.pick("clear", 8, "waypoint", 11).pick("fly", dice="d20=15")
    assert (table.entered(), table.scene.told("rolled", "purpose")) == ([11, 10], ["asteroid"])
    assert table.dock.flight[0].label == "Risk it"


def test_a_leg_goes_on_after_the_question_of_a_re_roll():
    table = far_goal(ship="easy-tiger").pick(19).pick("fly", dice="d6=4")

    assert (table.scene.asks, table.pick("do:pass").scene.me.at) == ((0, "reroll"), 19)


def test_a_flight_stops_short_of_an_occupied_hex():
    crowd = hand({"at": 8, "movement": 2, "impulse": False}, {"at": 10}).pick(11, "fly")

    assert (crowd.scene.me.at, crowd.scene.me.movement) == (9, 1)


@pytest.mark.parametrize(("energy", "moves"), [(3, ("arm 2",)), (2, ())])
def test_markers_are_armed_unasked_but_never_with_the_last_of_the_energy(energy, moves):
    habit = HeldPiece(position({"armed": 1}).play("end")).pick("m:do:arm 2").selection
    table = HeldPiece(position({"armed": 1, "energy": energy}).play("end"))

    assert table.controls.sequel(table.scene.state.seen_by(0), habit).moves == moves


@pytest.mark.parametrize("card", [0, 2])
def test_at_the_limit_one_press_keeps_the_old_mission_or_takes_a_new_one(card):
    table = HeldPiece(position({"at": "tk-421 10", "missions": {"open-warrant": "hidden"}}).play("draw", "end"))
    face, (button,) = table.dock.cards[card]
    assert "keep the old one" in parts_of(table.scene.game).presenter.prompt(table.scene.state.view(0), NAMES)

    table.pick(button.pick)

    assert [each["mission"] for each in table.scene.state.view(0)["captains"][0]["missions"]] == [face.card]
    assert button.label == ("Take instead" if card else "Keep mine")


def test_an_occupied_market_is_acted_on_from_beside_it():
    table = hand({"at": "azure 14", "movement": 3, "credits": 1000}, {"at": "azure 5"}).pick("craft:1", 5)
    assert table.chips[0] == "3 movement"

    table.pick("fly", "do:buy 2 holo")
    assert table.scene.me.cubes == "holo holo"


def test_a_course_takes_a_gate_and_docks():
    gated = hand({"at": "expedior-gate 10", "movement": 1}, sectors="expedior-gate lost-sector deltus-gate")
    docked = hand({"at": "nyr 17", "movement": 3})

    assert gated.pick(gated.hex("deltus-gate 11"), "fly").scene.me.at == "deltus-gate 11"
    assert docked.pick(docked.hex("kiln 9"), "fly").scene.me.at == "kiln 9"


def test_an_edge_is_flown_to_and_scanned_and_the_course_then_ends():
    table = hand({"movement": 2}).pick("edge:0,-3", "fly")
    assert [each.label for each in table.dock.flight if each.pick.endswith(" n")] == ["Scan", "Jump blind"]

    table.pick("do:scan n", dice=finding(table.scene, "xia"))
    assert (table.dock.subject, bool(table.dock.places)) == ("", True)
    assert table.pick("hex:" + str(table.scene.words.space.read("xia 10"))).chips == ["No way leads there"]


def test_a_fatal_step_waits_for_a_second_pick():
    table = hand({"at": "nyr 8", "movement": 1}).pick("do:step s")
    assert table.dock.caution == "This will destroy your ship (star)."
    assert (table.pick("cancel").dock.caution, table.scene.me.at) == ("", 8)

    assert table.pick("do:step s", "sure").scene.told("destroyed", "cause") == ["star"]


def test_a_course_through_debris_warns_and_one_through_asteroids_does_not():
    assert "15%" in hand({"at": "pelmont 5", "movement": 1}).pick(4, "fly").dock.caution
    assert hand({"at": "tk-421 10", "movement": 1}).pick(9).pick("fly", dice="d20=15").scene.me.at == 9


def test_lost_movement_is_asked_about_only_where_no_button_tells_of_it():
    by_button, on_the_mat = (hand({"movement": 2, "outfits": "engine-d6"}) for _ in range(2))
    use = by_button.scene.moves("use")[0]
    picks = parts_of(by_button.scene.game).presenter.picks(by_button.scene.state.seen_by(0), NAMES)

    assert next(each.detail for each in by_button.dock.more if each.pick == f"do:{use}") == "loses 2 movement"
    assert by_button.pick(f"do:{use}").scene.me.armed == 3
    assert "you lose your 2 movement" in on_the_mat.pick(f"m:do:{use}").dock.caution
    assert [(each.label, each.move in picks.warnings) for each in picks.buttons] == [("End turn (lose 2 move)", False)]


def test_dropping_a_mission_at_a_starport_warns_first():
    table = HeldPiece(position({"at": "azure 10", "missions": {"last-bus-home": "met"}}).play("end"))

    assert "Last Bus Home is discarded" in table.pick("do:drop last-bus-home").dock.caution
    assert table.scene.me.missions
    assert not table.pick("sure").scene.me.missions


def test_ending_a_turn_warns_of_a_delivery_that_is_due():
    scene = position({"at": "doravin-v 14", "missions": {"last-bus-home": "met"}})

    assert list(parts_of(scene.game).presenter.picks(scene.state.seen_by(0), NAMES).warnings.values()) == [
        "You could deliver Last Bus Home now."
    ]


def test_what_a_hex_is_for_stays_in_the_bar_and_says_why_not():
    table = hand({"at": "azure 5"})

    assert [each.tone for each in table.dock.offers if each.label == "Buy"] == ["unavailable"]
    with pytest.raises(BadInput, match="cannot afford"):
        table.pick("do:buy 1 holo")


def test_an_attack_shows_range_sight_and_exact_odds():
    table = hand({"at": 8, "outfits": "missile-d8"}, {"at": 11, "outfits": "shield-d6", "armed": 1}).pick("craft:1")

    assert table.chips[0] == "Range 3, in sight"
    assert {"range", "sight"} <= set(table.overlay.paths)
    # A d8 beats a d6 in 27 of 48 throws, by 83 in all.
    assert "d8 against d6: 56% to damage it, 1.7 on average, and 0% to destroy it" in table.dock.note


@pytest.mark.parametrize(
    ("attacker", "defender", "told"),
    [
        ("swamp-rat", None, "d8 + d8 (Over-Surge) against no shield: 100% to damage it, 9.0 on average"),
        ("easy-tiger", None, "d8 (TAC-X) against no shield: 100% to damage it, 5.5 on average"),  # half of 4.5 + 6.5
        (None, "gaiden", "(Evasive Thrusters): 92% to damage it, 2.9 on average"),  # 65% of the time it averages 2
    ],
)
def test_the_odds_count_abilities(attacker, defender, told):
    table = hand({"at": 8, "outfits": "missile-d8", "ship": attacker}, {"at": 11, "ship": defender}).pick("craft:1")

    assert told in table.dock.note


def test_each_die_that_can_be_committed_says_what_it_would_do():
    table = hand({"at": 8, "outfits": "shield-d6"}, {"at": 11, "outfits": "missile-d8"}, turn=1)
    table.scene.play("attack 0", "use missile-d8")

    assert [(each.label, each.detail) for each in table.dock.offers] == [
        ("Use Shield d6", "take 1.7 on average"),
        ("Use no shield", "take 4.5 on average"),
    ]


def test_a_move_that_is_typed_or_hinted_is_warned_of_too():
    scene = position({"at": "nyr 8", "movement": 1})
    warnings = parts_of(scene.game).presenter.picks(scene.state.seen_by(0), NAMES).warnings

    assert warnings[scene.state.parse(0, "step s")] == "This will destroy your ship (star)."


def test_a_draft_comes_back_when_its_refit_is_undone():
    table = HeldPiece(position({"at": "azure 10", "credits": 3000}).play("end")).pick("m:open:refit", "m:add:0")
    before, drafted = table.scene.state.clone(), table.panel.regions["port"].arguments["shown"]["bill"]
    table.pick("m:confirm")
    assert table.panel.regions["port"].arguments["screen"] == "starport"

    table.scene.state, table.selection = before, table.controls.lasting(table.selection)

    assert table.panel.regions["port"].arguments["shown"]["bill"] == drafted != ""


def test_an_exchange_is_laid_out_by_the_cube_that_is_given():
    table = hand({"at": "kei 6", "cargo": "holo spice"}).pick("do:exchange")

    assert {given: len(offers) for given, offers in table.dock.swaps.items()} == {"holo": 5, "spice": 5}
    assert table.pick(table.dock.swaps["holo"][0].pick).scene.me.cubes == "cyber spice"


def test_a_flying_move_is_advised_with_where_it_leads():
    scene = position({"at": "azure 9", "cargo": "terra*2", "movement": 2})
    step = scene.state.parse(0, "step s")

    assert parts_of(scene.game).presenter.purpose(scene.state.seen_by(0), step, -1, NAMES) == (
        "heading for Azure 11, to sell all that they buy"
    )


def test_a_blocked_attack_says_why_and_offers_a_way_into_range():
    table = hand({"at": "outpost-338 8", "outfits": "missile-d8", "movement": 9}, {"at": 10}).pick("craft:1")
    assert ("no line of sight" in table.dock.note, "no-sight" in table.overlay.paths) == (True, True)

    table.pick(next(each.pick for each in table.dock.offers if each.label == "Get in range"))
    assert table.scene.allows("attack 1")


def test_a_secret_mission_is_recalled_before_the_attack_that_could_meet_it():
    hunter = {"at": 8, "outfits": "missile-d8", "missions": {"open-warrant": "hidden"}}
    table = hand(hunter, {"at": 11, "bounty": 1000}).pick("craft:1", "do:attack 1")
    assert "Open Warrant is still secret" in table.dock.caution

    assert table.pick("cancel", "do:attempt open-warrant", "do:attack 1").scene.asks == (0, "commit")
    assert hand(hunter, {"at": 11}).pick("do:attack 1").scene.asks == (0, "commit")


def test_a_mission_that_is_met_on_a_ship_leads_to_the_nearest():
    table = hand({"at": 8, "missions": {"open-warrant": "hidden"}}, {"at": 9}, {"at": 12, "bounty": 1000})
    assert (table.dock.places[0].label, table.dock.places[0].detail) == ("Open Warrant", "range 4")

    table.pick(table.dock.places[0].pick)
    assert (table.dock.subject, table.overlay.look_at) == ("Cy", (0, 139))


def test_a_hex_explains_itself_and_its_distance_while_a_question_waits():
    table = hand({"at": "azure 16", "armed": 1}).pick(5)
    table.scene.play("end")

    table.pick(f"goto:{table.hex(11)}")
    assert (table.scene.asks, table.dock.subject, table.overlay.look_at is None) == ((0, "arm"), "Azure 11", False)
    assert "Sell Terra" in table.dock.note
    assert table.chips[0].endswith("movement")
    assert table.controls.lasting(table.selection) == (f"map goal {table.hex(5)}",)


def test_an_ability_is_aimed_on_the_map():
    table = hand({"at": 8, "ship": "occams-razor"}, {"at": 11}).pick("do:power pyrion-railgun")

    assert table.panel.lit == ["craft:1"]
    assert table.pick("craft:1", dice="d20=2").scene.told("tested", "passed") == [False]


@pytest.mark.parametrize(
    "pick",
    [
        "",
        "hex:",
        "hex:-1",
        "hex:9999",
        "hex:0",
        "edge:x",
        "edge:90,90",
        "craft:9",
        "goto:",
        "go:",
        "go:hex:380 x",
        "only:1",
        "do:",
        "fly",
        "sure",
    ],
)
def test_a_pick_that_names_nothing_is_refused(pick):
    with pytest.raises(BadInput):
        hand({}).pick(pick)


def test_every_move_in_the_dock_is_made_by_its_pick():
    game = load(round_limit=4)
    presenter, controls = parts_of(game).presenter, parts_of(game).presenter.controls()
    for state in moments(game, 12):
        seen = state.seen_by(state.to_act()[0])
        for path, move in presenter.picks(seen, NAMES).paths.items():
            if path[0].startswith("do:"):
                made = controls.gesture(seen, (), path[0])
                moves = made.moves or controls.gesture(seen, made.selection, "sure").moves
                assert moves == (state.notation(seen.seat, move),)


def test_a_tile_is_sent_once():
    match, screen, sent = new_match(load(round_limit=6), 3), Screen(), []
    while not match.over:
        seat = match.state.to_act()[0]
        moves = [match.state.notation(seat, move) for move in match.state.legal(seat)]
        wanted = [each for word in ("scan", "impulse", "step n", "end") for each in moves if each.startswith(word)]
        match.play(seat, (wanted or moves)[0])
        regions = screen.frame(match, None, {})["regions"]
        sent += [name for name, html in regions.items() if name.startswith("tile-") and html.strip()]

    assert len(sent) == len(set(sent)) == len(match.state.view(None)["map"]["tiles"]) > 4


def test_every_legal_move_has_a_label_of_its_own_and_every_button_a_tip():
    game = load(round_limit=4)
    presenter = parts_of(game).presenter
    for state in moments(game, 12):
        seen = state.seen_by(state.to_act()[0])
        labels = [presenter.label(seen, move, NAMES) for move in seen.legal()]
        dock = presenter.controls().panel(seen, (), NAMES).regions["dock"].arguments["dock"]

        assert len(set(labels)) == len(labels)
        assert all(tip_for(each.pick, each.icon).text for each in dock.places + dock.flight + dock.offers + dock.more)


def test_every_tip_cites_a_rule_that_exists():
    folder = parts_of(load()).box.folder
    sources = [*folder.glob("templates/*.html"), folder / "text/tips.py", folder / "ui/mat/hold_drawing.py"]
    cited = {rule for source in sources for rule in re.findall(r"XIA-\d+\.\d+[a-z]?", source.read_text("utf-8"))}
    rules = (folder / "rules.md").read_text("utf-8")

    assert len(cited) > 30
    assert [rule for rule in cited if f"**{rule} " not in rules] == []

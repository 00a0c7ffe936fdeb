"""Warnings that come from playing a move on the seat's sample."""

from driftdeck.engine.parts import parts_of
from driftdeck.games.xia.model.terms import Power
from tests.games.xia.positions import PACK, card, load, mission, position
from tests.games.xia.ui.test_controls import NAMES, HeldPiece

THREE_MISSIONS = {card(kind): "hidden" for kind in ("Shuttle", "Research", "Smuggler")}


def warning(scene, move="end"):
    state, seat = scene.state, scene.seat
    picks = parts_of(scene.game).presenter.picks(state.seen_by(seat), NAMES)
    return picks.warnings.get(state.parse(seat, move), "")


def cells(scene):
    return [scene.words.spot[hull].write(spot) for hull in [hull_of(scene)] for spot in range(hull.cells.bit_count())]


def hull_of(scene):
    return parts_of(scene.game).rules.catalogue.hulls[scene.me.hulls[-1]]


def all_but_one_cell():
    return " ".join(cells(position({}))[1:])


def test_ice_that_will_fill_the_hold_is_warned_of_unless_a_starport_clears_it():
    iced = position({"ice": all_but_one_cell()})

    assert warning(iced) == "Before your next turn, as your ice spreads, your ship will be destroyed."
    assert iced.play("end").told("destroyed", "ship") == [0]
    assert warning(position({"ice": all_but_one_cell(), "at": "azure 10"})) == ""


def test_an_event_is_warned_of_in_the_last_turn_before_it_strikes():
    scene = position({}, events=["Solar Flare"])
    assert warning(scene) == ""

    assert warning(scene.next_turn()) == "Before your next turn, as Solar Flare ends, you will take 4 damage."
    assert scene.next_turn().me.hurt == 4


def test_an_event_that_strikes_after_a_rivals_turn_is_warned_of_too():
    scene = position({"outfits": "shield-d6"}, turn=1, events=["Hailstorm"]).next_turn()

    assert warning(scene).endswith("Hailstorm ends, you will take 2 damage, unless a shield or an ability softens it.")


def test_a_ship_in_port_is_not_warned_of_a_flare():
    assert warning(position({"at": "azure 10"}, turn=1, events=["Solar Flare"]).next_turn()) == ""


def test_the_great_comet_is_warned_of_on_its_line():
    scene = position({"at": "azure 10"}, turn=1, events=["The Long Winter"]).next_turn()
    saved = scene.state.to_dict()
    saved["position"]["events"][0]["space"] = "azure 10"
    scene.state = scene.game.from_dict(saved)

    assert warning(scene) == "Before your next turn, as The Long Winter ends, your ship will be destroyed."


def test_what_only_chance_or_an_npc_could_do_is_not_foretold():
    frail = {"damage": all_but_one_cell(), "fame": 4}
    scene = position(frail, npcs={"scoundrel": {"at": 9}}, spaces_reached=False, next_event="Solar Flare")

    assert warning(scene) == ""


def test_a_roll_that_is_fatal_whatever_it_shows_is_warned_of():
    catalogue = parts_of(load()).rules.catalogue
    ship = next(hull.slug for hull in catalogue.hulls if hull.power == Power.OVER_SURGE)
    sound = position({"ship": ship, "outfits": "engine-d6"})
    (surge, *_) = sound.moves("surge")
    wrecked = " ".join(cell for cell in cells(sound) if cell != surge.split()[1])

    assert warning(sound, surge) == ""
    assert "will destroy" in warning(position({"ship": ship, "outfits": "engine-d6", "damage": wrecked}), surge)


def test_damage_put_on_a_crate_warns_of_its_mission_and_on_a_cube_of_nothing():
    captain = {"at": "tk-421 10", "movement": 1, "cargo": "holo", "missions": {card("Cargo"): "met"}}
    scene, name = position(captain).play("step to 9", dice="d20=1"), mission("Cargo").name

    assert {warning(scene, move) for move in scene.moves("cell")} == {"", f"You will lose the mission {name}."}


def test_selling_the_m_comp_says_that_missions_will_be_lost():
    scene = position({"at": "azure 10", "outfits": "engine-d6 m-comp", "missions": THREE_MISSIONS}).play("end")
    square = next(each["square"] for each in scene.me.outfits if PACK.outfits[each["outfit"]].name == "M-Comp")
    table = HeldPiece(scene).pick("m:open:refit")
    assert table.panel.regions["port"].arguments["shown"]["warnings"] == []

    table.pick(f"m:grab:{square}", "m:remove")
    assert table.panel.regions["port"].arguments["shown"]["warnings"][1:] == [
        "You will be over your limit of missions, and must drop 2."
    ]


def test_damage_put_on_the_m_comp_waits_for_its_warning():
    captain = {"at": "tk-421 10", "movement": 1, "outfits": "m-comp", "missions": THREE_MISSIONS}
    scene = position(captain).play("step to 9", dice="d20=1")
    (fatal, *_) = [move for move in scene.moves("cell") if warning(scene, move)]
    table = HeldPiece(scene).pick(f"m:do:{fatal}")

    assert (table.dock.caution, scene.me.hurt) == ("You will be over your limit of missions, and must drop 2.", 0)
    assert table.pick("sure").scene.me.hurt == 1
    assert "must drop 2" in warning(scene)


def test_the_real_dice_make_no_difference_to_a_warning():
    scene = position({"outfits": "shield-d6", "cargo": "holo*5"}, turn=1, events=["Solar Flare"]).next_turn()

    assert len({warning(scene.play(dice=f"d20={face}")) for face in (1, 10, 20)}) == 1


def test_a_sale_that_can_be_no_big_shipment_is_warned_of():
    seller = {"at": "azure 11", "cargo": "terra*2"}

    assert warning(position(seller | {"shipped": True}), "sell all").startswith("This earns no fame")
    assert warning(position(seller), "sell all") == ""


def test_drawing_at_the_limit_is_no_loss():
    scene = position({"at": "deltus-gate 14", "missions": {card("Shuttle"): "hidden"}}).play("draw")
    assert warning(scene) == ""

    assert warning(scene.play("end"), scene.moves("keep")[0]) == ""

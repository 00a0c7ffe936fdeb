"""Outfits, markers and the starport. Seat 0 flies the Vagabond:

b2 c2 d2 e2
         e3 f3
b4 c4 d4 e4 f4
"""

import pytest

from tests.games.xia.positions import load, position


def in_port(*rivals, game=None, **ship):
    return position({"at": "azure 10"} | ship, *rivals, game=game).play("end")


def hit(amount, **ship):
    """Seat 0 has flown into an asteroid."""
    return position({"at": "red-gulch 9", "movement": 1} | ship).play("step to 5", dice=f"d20={amount}")


def fired(face, **ship):
    return position(ship).play("use engine-d6", dice=f"d6={face}")


@pytest.mark.rule("XIA-2.4", "XIA-2.4a")
def test_a_starport_refills_energy_clears_ice_and_arms_for_nothing():
    scene = in_port(energy=1, armed=0, ice="b2", damage="f4")
    assert (scene.me.energy, scene.me.ice, scene.me.hurt) == (8, [], 1)

    assert (scene.play("end").me.armed, scene.me.energy, scene.seat) == (4, 8, 1)


@pytest.mark.rule("XIA-2.4")
@pytest.mark.parametrize(("ship", "price"), [("vagabond", 1000), ("gaiden", 1000), ("manchester", 2000)])
def test_one_price_repairs_all_damage(ship, price):
    assert not in_port(ship=ship, damage="b2 c2", credits=price - 1).allows("repair")

    scene = in_port(ship=ship, damage="b2 c2", credits=price).play("repair")
    assert (scene.me.hurt, scene.me.credits) == (0, 0)


@pytest.mark.rule("XIA-2.5", "XIA-2.5a", "XIA-15.1")
def test_a_new_ship_is_one_tier_up_and_keeps_outfits_cargo_and_abilities():
    ship = {"credits": 13_000, "bounty": 2000, "damage": "f4", "outfits": "shield-d6 engine-d6", "cargo": "holo"}
    scene = in_port({"ship": "skimmer"}, **ship).play("refit", "end")
    assert len(scene.moves("ship")) == 6
    assert not scene.allows("ship skimmer")

    scene.play("ship gaiden", "fit shield-d6", "place c3 0", "end")
    me = scene.me
    assert (me.tier, me.fame, me.bounty, me.hurt, me.cubes, len(me.outfits)) == (2, 1, 0, 0, "holo", 1)
    assert me.credits == 13_000 - 5000 + 1000
    assert {each["ability"] for each in me.abilities} == {"batea_grid", "evasive_thrusters"}
    assert scene.play("ship carriak", "end").me.credits == 2000
    assert not scene.allows("refit")


@pytest.mark.rule("XIA-3.1")
def test_an_outfit_is_turned_and_mirrored_onto_empty_undamaged_cells():
    def places(**ship):
        return in_port(credits=2000, **ship).play("refit", "fit blaster-d8").moves()

    assert {"place d2 0", "place c2 5", "place f3 1"} < set(places())
    assert {"place d2 0", "place f3 1"} & set(places(damage="e2")) == {"place f3 1"}
    assert {"place d2 0", "place f3 1"} & set(places(outfits="shield-d6@b4:0")) == {"place d2 0"}


@pytest.mark.rule("XIA-3.1")
def test_a_cube_takes_a_cell_and_a_relic_two_side_by_side():
    apart = "c2 e2 e3 f3 b4 c4 d4 e4 f4"

    assert not position({"at": "calakus 10", "damage": apart}).allows("excavate")
    assert position({"at": "calakus 10", "damage": apart[3:]}).allows("excavate")
    assert position({"at": "azure 5", "credits": 1000, "damage": apart}).allows("buy 2 holo")
    assert position({"at": "azure 5", "credits": 1000, "damage": apart, "cargo": "terra"}).moves("buy") == [
        "buy 1 holo"
    ]


@pytest.mark.rule("XIA-3.1a")
def test_gained_cargo_goes_to_a_pod_or_away_from_ice():
    def stowed_at(**ship):
        scene = position({"at": "azure 5", "credits": 1000} | ship).play("buy 1 holo")
        return divmod(scene.me.cargo[0]["squares"][0], 9)

    assert stowed_at() == (1, 1)
    assert stowed_at(ice="c2") == (3, 1)
    assert stowed_at(outfits="cargo-pod@d2:0") == (1, 3)


@pytest.mark.rule("XIA-3.2", "XIA-3.2a")
def test_each_use_takes_a_marker_and_a_use_space():
    scene = position({"outfits": "engine-d6@d2:0", "damage": "e2"})
    assert scene.moves("use") == ["use d2"]

    assert scene.play("use d2").moves("use") == ["use e3"]
    assert (scene.play("use e3").moves("use"), scene.me.armed) == ([], 2)
    assert position({"outfits": "engine-d6", "armed": 0}).moves("use") == []


@pytest.mark.rule("XIA-3.2")
@pytest.mark.parametrize(("face", "damage", "result"), [(5, "b2", 5), (5, "e2", 4), (5, "e2 e3", 3), (2, "e2 e3", 1)])
def test_damage_on_an_outfit_lowers_its_roll_as_far_as_1(face, damage, result):
    assert fired(face, outfits="engine-d6@d2:0", damage=damage).me.movement == result


@pytest.mark.rule("XIA-3.3")
def test_arming_costs_energy_and_vacates_every_use_space():
    scene = position({"outfits": "engine-d6", "energy": 2}).play(*["use engine-d6"] * 3, "end")
    assert scene.moves() == ["arm 0", "arm 1", "arm 2"]

    assert (scene.play("arm 1").me.armed, scene.me.energy, scene.me.markers) == (2, 1, [])
    assert position({"armed": 3}).play("end").moves() == ["arm 0", "arm 1"]


@pytest.mark.rule("XIA-3.4", "XIA-3.4a", "XIA-1.9")
def test_undamaged_outfits_are_moved_and_sold_once_at_a_starport():
    ship = {"outfits": "shield-d6@b2:0 engine-d12@e3:6", "cargo": "holo@e2"}
    assert not position(ship).allows("refit")
    assert in_port(**ship, damage="b2").play("refit").moves("lift") == ["lift e3"]

    scene = in_port(**ship).play("refit", "lift b2", "lift e3", "resell engine-d12")
    assert scene.me.credits == 2000
    scene.play("fit shield-d6", "place b4 0", "take holo", "place f3 0")
    assert scene.moves("lift") == []
    assert (scene.play("end").me.credits, scene.me.cargo[0]["squares"]) == (2000, [2 * 9 + 5])
    assert not scene.allows("refit")


@pytest.mark.rule("XIA-3.4a")
def test_at_the_end_of_a_refit_the_tray_is_sold_and_cargo_without_room_is_lost():
    scene = in_port(credits=1000, cargo="holo*11").play("refit", "fit shield-d6", "place b2 0", "end")
    assert (len(scene.me.cargo), scene.adrift()) == (8, [])

    assert in_port(outfits="engine-d8").play("refit", "lift engine-d8", "end").me.credits == 1000


@pytest.mark.rule("XIA-3.5")
def test_a_stranded_ship_has_only_impulse_and_minor_actions():
    def moves(**ship):
        return position({"at": "azure 11", "cargo": "terra"} | ship).moves()

    assert moves(energy=0, armed=0) == ["end", "impulse", "jettison terra"]
    assert "sell all" in moves(energy=0, armed=1)
    assert "sell all" in moves(energy=1, armed=0)


@pytest.mark.rule("XIA-3.6", "XIA-15.3")
def test_a_rescue_gives_2_energy_to_an_adjacent_stranded_ship_for_1_fame():
    stranded = {"at": 9, "energy": 0, "armed": 0}
    assert not position({"energy": 2}, stranded).allows("rescue 1")
    assert not position({}, stranded | {"at": 8}).allows("rescue 1")
    assert not position({}, stranded | {"armed": 1}).allows("rescue 1")

    scene = position({"energy": 3}, stranded).play("rescue 1")
    assert (scene.me.energy, scene.me.fame, scene.ship(1).energy) == (1, 1, 2)


@pytest.mark.rule("XIA-3.7", "XIA-9.2")
def test_armor_takes_3_more_damage_and_no_cargo():
    assert hit(10, damage="f4").me.at is None
    assert hit(10, damage="f4 e4 d4 c4", outfits="armor@c2:0").me.at is None
    assert hit(10, damage="f4 e4 d4", outfits="armor@c2:0").allows("cell b1")
    assert position({"at": "azure 5", "credits": 1000, "outfits": "armor@c2:0", "cargo": "holo*10"}).moves("buy") == []


@pytest.mark.rule("XIA-3.7")
def test_a_pod_holds_4_cubes_until_its_connector_is_damaged():
    ship = {"outfits": "cargo-pod@c2:0", "credits": 1000}
    assert position({"at": "azure 5", "cargo": "holo*13"} | ship).moves("buy") == ["buy 1 holo"]

    scene = hit(1, cargo="holo*4", **ship)
    assert not scene.allows("cell b1")
    assert (scene.play("cell c2").me.cubes, len(scene.adrift())) == ("", 4)
    assert position({"at": "azure 5", "cargo": "holo*10", "damage": "c2"} | ship).moves("buy") == []


@pytest.mark.rule("XIA-3.7")
def test_outside_sections_do_not_overlap():
    scene = in_port(credits=1000, outfits="armor@b2:0").play("refit", "fit cargo-pod")

    assert not scene.allows("place d2 0")
    assert scene.allows("place e2 0")


@pytest.mark.rule("XIA-3.8")
def test_a_piercer_covers_a_weapon_and_an_enviro_shield_a_shield():
    def places(mod):
        return in_port(credits=1000, outfits="missile-d8@b2:0 shield-d6@b4:0").play("refit", f"fit {mod}").moves()

    assert places("piercer") == ["place d2 0"]
    assert places("enviro-shield") == ["place c4 0", "place d4 0"]


@pytest.mark.rule("XIA-3.8")
@pytest.mark.parametrize(("mods", "damage"), [("", 3), ("piercer@e2", 7), ("piercer@e2 piercer@e3", 9)])
def test_each_piercer_takes_4_off_the_defence(mods, damage):
    scene = position({"outfits": f"blaster-d6@d2:0 {mods}"}, {"at": 9, "outfits": "shield-d6", "armed": 1})
    scene.play("attack 1", "use e2", "use e3", "use shield-d6", dice="d6=5 d6=4 d6=6")

    assert scene.told("resolved", "damage") == [damage]


@pytest.mark.rule("XIA-3.8", "XIA-3.2a")
def test_an_enviro_shield_gives_its_maximum_only_outside_combat():
    outfits = "shield-d6@b4:0 enviro-shield@d4"
    assert hit(9, outfits=outfits).play("use d4", dice="d6=1").told("blocked", "amount") == [6]
    assert hit(9, outfits=outfits).play("use c4", dice="d6=1").told("blocked", "amount") == [1]

    scene = position({"outfits": outfits}, {"at": 9, "outfits": "blaster-d6", "armed": 1}, turn=1)
    scene.play("attack 0", "use blaster-d6", "use d4", "end", dice="d6=5 d6=1")
    assert scene.told("resolved", "defence") == [1]


@pytest.mark.rule("XIA-3.8")
@pytest.mark.parametrize(
    ("mods", "damage", "face", "result"),
    [
        ("gts@c2", "", 1, 3),
        ("gts@c2 gts@f3", "", 1, 5),
        ("gts@c2", "", 5, 6),
        ("gts@c2", "e3", 6, 5),
        ("gts@c2", "c2", 1, 1),
        ("gts@d4", "", 1, 1),
    ],
)
def test_a_gts_adds_2_to_an_engine_that_it_touches(mods, damage, face, result):
    assert fired(face, outfits=f"engine-d6@d2:0 {mods}", damage=damage).me.movement == result


@pytest.mark.rule("XIA-3.8")
def test_a_gts_does_not_help_a_ram():
    scene = position({"outfits": "engine-d6@d2:0 gts@c2", "armed": 1}, {"at": 9})

    assert scene.play("ram 1", "use d2", dice="d6=2").told("resolved", "attack") == [2]


@pytest.mark.rule("XIA-9.1")
def test_the_owner_places_damage_and_loses_what_lay_there():
    scene = position({"at": "red-gulch 9", "outfits": "engine-d6@d2:0", "cargo": "idol holo@b4", "damage": "f4"})
    scene.play("use d2", "step to 5", dice="d6=1 d20=3")
    assert len(scene.moves("cell")) == 10

    scene.play("cell b4", "cell b2", "cell d2")
    assert (scene.me.cubes, scene.me.markers, scene.me.armed, scene.me.hurt) == ("", [], 3, 4)
    assert scene.adrift() == [(9, "holo")]


@pytest.mark.rule("XIA-9.1a")
def test_suggested_damage_spares_what_matters():
    ship = {"outfits": "armor@b2:0 engine-d6@d2:0 missile-d8@b4:0", "cargo": "holo@c2"}

    def damaged(amount):
        return {f"{'abcdefghi'[each % 9]}{each // 9 + 1}" for each in hit(amount, **ship).play("suggested").me.damage}

    assert damaged(3) == {"a1", "b1", "c1"}
    assert damaged(7) - damaged(3) == {"b2", "f3", "e4", "f4"}
    assert damaged(10) - damaged(7) == {"b4", "c4", "d4"}


@pytest.mark.rule("XIA-9.3")
def test_ice_spreads_one_cell_each_status_phase_and_ordinary_damage_stops_it():
    scene = position({"ice": "d4", "damage": "c4"})

    assert scene.play("end").me.hurt == 3
    assert scene.next_turn().me.hurt == 3
    assert scene.play("end").me.hurt == 5
    assert position({"ice": "b2", "damage": "d2 e2 e3 f3 b4 c4 d4 e4 f4"}).play("end").me.at is None


@pytest.mark.rule("XIA-9.3")
def test_ice_passes_between_armor_and_hold_only_at_the_connector():
    def spread(ice):
        return position({"outfits": "armor@c2:0", "ice": ice}).play("end").me.ice

    assert spread("b1") == [1, 2]
    assert 9 + 2 in spread("c1")
    assert spread("b2") == [9 + 1, 9 + 2]


@pytest.mark.rule("XIA-15.1")
def test_fame_costs_5000_and_an_option_keeps_the_winning_point_off_the_market():
    assert not in_port(credits=4999).allows("buy fame")
    assert in_port(credits=10_000).play("buy fame", "buy fame").me.fame == 2
    assert in_port(credits=5000, fame=9).play("buy fame").state.result().winners == [0]
    assert not in_port(credits=10_000, fame=8, game=load(no_bought_win=True)).play("buy fame").allows("buy fame")

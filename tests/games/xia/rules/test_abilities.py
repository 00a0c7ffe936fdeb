"""Each ship's ability (C1)."""

import pytest

from tests.games.xia.positions import card, load, mission, point, position

pytestmark = pytest.mark.rule("XIA-13.3")
PASS, FAIL = "d20=8", "d20=7"


def test_an_ability_costs_energy_even_if_its_test_fails_and_is_exhausted_until_the_status_phase():
    assert not position({"ship": "numerator", "energy": 0}, {}, {"ship": "vagabond"}).allows("power afterburner")

    scene = position({"ship": "numerator", "movement": 2}, {}, {"ship": "vagabond"}).play(
        "power afterburner", dice=FAIL
    )
    assert (scene.me.energy, scene.me.movement, scene.allows("power afterburner")) == (8, 2, False)
    assert scene.next_turn().allows("power afterburner")


def test_afterburner_adds_4_movement():
    scene = position({"ship": "numerator", "movement": 2}, {}, {"ship": "vagabond"})

    assert scene.play("power afterburner", dice=PASS).me.movement == 6


def test_energy_scoop_gains_3_energy_even_when_stranded():
    scene = position({}, {"energy": 0, "armed": 0}, turn=1)

    assert scene.play("power energy-scoop", dice=PASS).ship(1).energy == 3


@pytest.mark.rule("XIA-15.2a")
def test_tac_x_rerolls_one_die():
    def rolled():
        return position({"ship": "easy-tiger", "at": "the-keep 9", "movement": 1}).play("step to 10", dice="d20=1")

    assert rolled().play("pass").me.at is None
    me = rolled().play("power tac-x", dice="d20=20").me
    assert (me.at, me.energy, me.fame) == (10, 7, 1)

    scene = position({"ship": "easy-tiger", "outfits": "engine-d6"}).play("use engine-d6", dice="d6=1")
    assert scene.play("power tac-x", dice="d6=2").me.movement == 2


@pytest.mark.parametrize(("test", "bounty"), [(PASS, 0), (FAIL, 1000)])
def test_disruptor_field_crosses_a_shield_unrolled(test, bounty):
    scene = position({"ship": "ghoststalker", "at": "doravin-v 8", "movement": 1}).play("step to 9")
    me = scene.play("power disruptor-field", dice=f"{test} d20=11").me

    assert (me.at, me.bounty, me.energy) == (9, bounty, 6)


def harpooned(steps, at=9):
    scene = position({"ship": "persistent-memory", "at": at}, {"at": 10}, sectors="red-gulch")
    return scene.play("power mag-harpoon", "at 1", "end", "impulse", dice=f"d20={steps}")


@pytest.mark.rule("XIA-13.3a")
def test_mag_harpoon_follows_for_d20_steps_with_its_own_border_rolls():
    scene = harpooned(2).play("step to 14", "follow", dice="d20=11")
    assert (scene.me.at, scene.asks) == (10, (1, "actions"))

    scene.play("step to 18", "follow", "suggested", dice="d20=2")
    assert (scene.me.at, scene.me.hurt) == (14, 2)
    assert scene.play("step to 19").asks == (1, "actions")


@pytest.mark.rule("XIA-13.3a")
def test_mag_harpoon_lets_go_when_asked_or_at_its_own_next_turn():
    assert harpooned(9).play("step to 14", "pass", "step to 18", dice="d20=11").asks == (1, "actions")
    assert harpooned(9).me.towed_by == 1
    assert harpooned(9).next_turn().me.towed_by is None


@pytest.mark.rule("XIA-13.3a")
def test_the_harpoons_line_parts_at_a_gate():
    scene = position(
        {"ship": "persistent-memory", "at": "expedior-gate 5"}, {"at": 10}, sectors="expedior-gate deltus-gate"
    )
    scene.play("power mag-harpoon", "at 1", "end", "impulse", "gate deltus-gate 10", "follow", dice="d20=9")

    assert (scene.play("step n").asks, scene.me.at, scene.me.towed_by) == ((1, "actions"), 10, None)


@pytest.mark.rule("XIA-13.3e")
def test_over_surge_uses_an_outfit_with_no_marker_and_then_damages_it():
    scene = position({"ship": "swamp-rat", "outfits": "engine-d6@b2:0", "armed": 0}).play("surge c3", dice="d6=4")
    assert (scene.me.movement, scene.me.damage, scene.me.energy) == (4, [2 * 9 + 2], 7)

    scene = position({"ship": "swamp-rat", "outfits": "blaster-d6@b2:0 piercer@c2", "armed": 0}, {"at": 9})
    scene.play("attack 1", "surge c2", "suggested", dice="d6=4")
    assert (scene.ship(1).hurt, scene.me.hurt, scene.told("resolved", "pierced")) == (4, 1, [0])


@pytest.mark.parametrize("at", ["red-gulch 5", "neo-vostok 5", "the-keep 10", "vortex-86 10"])
def test_batea_grid_finds_a_cube_in_rough_space(at):
    assert not position().allows("power batea-grid")
    assert position({"at": at}).play("power batea-grid", dice=f"{PASS} d5=5").me.cubes == "terra"


@pytest.mark.rule("XIA-13.3b")
def test_emp_burst_drains_and_damages_all_within_2():
    me = {"ship": "bitter-karma", "at": "red-gulch 10", "movement": 3}
    scene = position(me, {"at": 1, "outfits": "shield-d6"}, {"at": "deltus-gate 18"}, npcs={"merchant": {"at": 9}})
    scene.play("power emp-burst", "suggested", dice=f"{PASS} d6=4")

    assert [(scene.ship(seat).energy, scene.ship(seat).hurt) for seat in range(3)] == [(10, 0), (6, 1), (9, 0)]
    assert (scene.ship("merchant").hurt, scene.ship("merchant").grudge, scene.me.movement) == (1, 0, 0)


@pytest.mark.rule("XIA-13.3f")
@pytest.mark.parametrize(("test", "hurt"), [(PASS, 2), (FAIL, 5)])
def test_evasive_thrusters_halve_what_passes_the_shields(test, hurt):
    scene = position({"ship": "gaiden", "at": "red-gulch 10", "outfits": "shield-d6", "armed": 1})
    scene.play("gather", "use shield-d6", "power evasive-thrusters", "suggested", dice=f"d20=7 d6=2 {test}")

    assert scene.me.hurt == hurt


@pytest.mark.rule("XIA-13.3f")
def test_evasive_thrusters_work_on_an_attack_but_not_on_a_shield_or_a_nebula():
    def asked(at):
        return position({"ship": "gaiden", "at": at, "movement": 1}).play("step to 9", dice="d20=4").asks[1]

    assert (asked("doravin-v 8"), asked("vortex-86 8")) == ("place_damage", "actions")
    scene = position({"ship": "gaiden"}, {"at": 9, "outfits": "blaster-d6", "armed": 1}, turn=1)
    assert scene.play("attack 0", "use blaster-d6").asks == (0, "evade")


@pytest.mark.parametrize(("players", "steps"), [(2, 4), (3, 2)])
def test_auto_pilot_moves_after_each_rivals_next_turn(players, steps):
    scene = position({"ship": "lone-drifter"}, game=load(players)).play("power auto-pilot", "end", dice=PASS)

    for _ in range(players - 1):
        assert (scene.play("end").asks, scene.me.movement) == ((0, "autopilot"), steps)
        scene.play("step n", "stop")
    assert (scene.asks, scene.me.at) == ((0, "actions"), 11 - players)
    assert scene.play("end", "end").asks[1] == "actions"


@pytest.mark.rule("XIA-13.3c")
def test_sentry_gun_fires_on_a_rival_who_steps_within_2():
    def approach(**rival):
        scene = position({"ship": "mach-horror", "at": 12}, {"at": 8, "movement": 4} | rival, turn=1)
        assert scene.play("step s").seat == 1
        return scene.play("step s", "power sentry-gun", dice=f"{PASS} d8=5")

    scene = approach().play("suggested")
    assert (scene.ship(1).hurt, scene.ship(1).movement, scene.play("step s").asks) == (5, 2, (1, "actions"))
    scene = approach(damage="d2 e2 d3 e3 b4")
    assert (scene.me.fame, scene.asks) == (1, (2, "actions"))


@pytest.mark.rule("XIA-13.3c")
def test_sentry_gun_lets_an_npc_by():
    scene = position({"ship": "mach-horror", "at": "loath 3"}, npcs={"scoundrel": {"at": "loath 12"}})

    assert scene.play("end", dice="d8=1").asks == (0, "place_damage")


@pytest.mark.rule("XIA-13.3g")
def test_pyrion_railgun_places_2_unblockable_damage_on_outfits():
    def fire(**rival):
        scene = position({"ship": "occams-razor", "at": 8}, {"at": 12} | rival, {"at": "tk-421 1"})
        assert scene.play("power pyrion-railgun").moves() == ["at 1"]
        return scene.play("at 1", dice=PASS)

    scene = fire(outfits="shield-d6@b4:0")
    assert (scene.seat, scene.moves()) == (0, ["cell b4", "cell c4", "cell d4"])
    assert scene.play("cell c4", "cell d4").ship(1).hurt == 2
    assert fire(outfits="gts@b4").play("cell b4").asks == (1, "place_damage")


@pytest.mark.rule("XIA-1.9")
def test_recall_jumps_to_a_vacant_beacon_which_is_dropped_once_a_turn():
    scene = position({"ship": "skimmer", "movement": 3})
    assert not scene.allows("power recall")

    assert not scene.play("beacon", "step n", "step n").allows("beacon")
    assert (scene.play("power recall", dice=PASS).me.at, scene.me.energy, scene.me.movement) == (10, 8, 1)
    assert not position({"ship": "skimmer", "beacon": scene.me.beacon, "at": 8}, {"at": 10}).allows("power recall")


def test_nano_regeneration_removes_3_damage():
    scene = position({"ship": "the-krembler", "damage": "d2 e2 c3", "ice": "d3"}).play(
        "power nano-regeneration", dice=PASS
    )

    assert (scene.play("cell e2", "suggested").me.hurt, scene.me.ice) == (1, [])


def test_absorption_shield_removes_1_damage_and_feeds_on_attacks():
    me = position({"ship": "carriak", "damage": "b3 c3"}).play("power absorption-shield", "cell b3").me
    assert (me.hurt, me.energy) == (1, 10)

    scene = position({"ship": "carriak", "energy": 1}, {"at": 9, "outfits": "blaster-d6", "armed": 1}, turn=1)
    assert scene.play("attack 0", "use blaster-d6", dice="d6=2 d6=5").me.energy == 6
    assert position({"ship": "carriak", "energy": 1, "at": "red-gulch 10"}).play("gather", dice="d20=2").me.energy == 1


def test_wormhole_ripper_jumps_to_a_vacant_spawn_point():
    scene = position({"ship": "cold-phoenix"}, {"at": "tk-421 7"}, sectors="lost-sector azure").play(
        "power wormhole-ripper"
    )

    assert scene.moves() == ["to azure 16"]
    assert scene.play("to azure 16", dice=PASS).me.at == "azure 16"


def test_particle_ray_beam_attacks_each_ship_along_a_line():
    scene = position(
        {"ship": "constant-sorrow", "at": 3},
        {"at": 10},
        {"at": "deltus-gate 8"},
        npcs={"merchant": {"at": "deltus-gate 12"}},
    )
    scene.play("power particle-ray-beam", "towards ne", dice=f"{PASS} d12=9").play("suggested")
    assert [scene.ship(who).hurt for who in (1, 2)] == [9, 0]

    scene = position({"ship": "constant-sorrow", "at": 3}, {"at": 10}, {"at": "deltus-gate 19"})
    scene.play("power particle-ray-beam", "towards ne", "suggested", "suggested", dice=f"{PASS} d12=2 d12=3")
    assert [scene.ship(who).hurt for who in (1, 2)] == [2, 3]


@pytest.mark.rule("XIA-13.3h")
def test_shuttle_bay_takes_two_mission_or_trade_actions_within_3():
    def launched(to, **ship):
        return position({"ship": "long-haul", "credits": 3000} | ship).play("power shuttle-bay", f"to {to}")

    assert not position({"ship": "long-haul", "at": "azure 19"}).play("power shuttle-bay").allows("to azure 1")
    assert launched("azure 5", at="azure 19").play("buy 1 holo", "buy 1 holo").moves("buy") == []
    assert launched("azure 5", at="azure 19").play("impulse", "step n").moves("buy") == []
    assert not launched("red-gulch 10", at="red-gulch 1").allows("gather")
    delivery = point(mission("Shuttle").delivery)
    beside = f"{delivery.split()[0]} {10 if not delivery.endswith(' 10') else 9}"
    assert launched(delivery, at=beside, missions={card("Shuttle"): "met"}).allows(f"deliver {card('Shuttle')}")


@pytest.mark.rule("XIA-13.3h")
def test_hard_bargaining_adds_1000_for_each_2_cubes_of_one_sale():
    def bargained():
        return position({"ship": "manchester", "at": "azure 11", "cargo": "terra*7"}).play(
            "power hard-bargaining", dice=PASS
        )

    assert bargained().play("sell 5 terra", "sell all").me.credits == 7000 + 2000
    assert bargained().next_turn().play("sell all").me.credits == 7000


@pytest.mark.rule("XIA-13.3i")
def test_replication_drive_copies_a_neighbours_ability_until_it_copies_another():
    scene = position({"ship": "nightshade"}, {"at": 9, "ship": "skimmer"}, {"at": 11})
    assert scene.play("power replication-drive").moves() == ["ship numerator", "ship puddle-jumper", "ship skimmer"]

    assert (scene.play("ship numerator", "power afterburner", dice=PASS).me.movement, scene.me.energy) == (4, 15)
    assert scene.next_turn().allows("power afterburner")
    assert not scene.play("power replication-drive", "ship skimmer").allows("power afterburner")


@pytest.mark.rule("XIA-13.3d")
def test_shockwave_attacks_each_neighbour_and_pushes_it_away():
    scene = position({"ship": "slow-leak"}, {"at": 9}, {"at": 11}, npcs={"merchant": {"at": 12}})
    scene.play("power shockwave", "suggested", "suggested", dice=f"{PASS} d8=2 d8=3")
    assert [(scene.ship(seat).at, scene.ship(seat).hurt) for seat in (1, 2)] == [(8, 2), (11, 3)]

    scene = position({"ship": "slow-leak", "at": "the-keep 8"}, {"at": 9})
    scene.play("power shockwave", "suggested", dice=f"{PASS} d8=1 d20=3")
    assert (scene.ship(1).at, scene.me.fame) == (None, 0)

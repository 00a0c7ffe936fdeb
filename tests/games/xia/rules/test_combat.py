import pytest

from tests.games.xia.positions import amended, card, load, position

ARMED = {"outfits": "engine-d6 blaster-d6 missile-d8"}
DOOMED = "d2 e2 d3 e3 b4 c4 d4 e4 f4"  # one cell of seat 1's Puddle Jumper is left


def shot(face, *, me=None, game=None, **target):
    scene = position({"outfits": "blaster-d6", "armed": 1} | (me or {}), {"at": 9} | target, game=game)
    return scene.play("attack 1", "use blaster-d6", dice=f"d6={face}")


def respawned(face, *rivals, **ship):
    scene = position({"at": None} | ship, *rivals, sectors="azure pelmont deltus-gate", turn=2)
    return scene.play("end", dice=f"d20={face}")


@pytest.mark.rule("XIA-8.1")
@pytest.mark.parametrize(
    ("outfit", "move", "ranges"),
    [("blaster-d6", "attack", [1]), ("missile-d8", "attack", [2, 6]), ("engine-d6", "ram", [1])],
)
def test_each_weapon_has_its_range(outfit, move, ranges):
    at = {1: 6, 2: 10, 6: "deltus-gate 15", 7: "deltus-gate 10"}

    def reaches(distance, **ship):
        me = {"at": 3, "outfits": outfit} | ship
        return position(me, {"at": at[distance]}).allows(f"{move} 1")

    assert [distance for distance in at if reaches(distance) and distance != 7] == ranges
    assert not reaches(7)
    assert not reaches(ranges[0], armed=0)


@pytest.mark.rule("XIA-8.2")
@pytest.mark.parametrize(
    ("one", "other", "clear"),
    [
        ("red-gulch 4", 2, True),  # one trace passes the asteroid on 5
        ("red-gulch 1", 10, False),
        ("red-gulch 9", 5, False),
        ("red-gulch 5", 9, False),
        ("neo-vostok 10", 1, False),
        ("the-keep 9", 11, False),
        ("nyr 8", 12, False),
        ("vortex-86 8", 12, True),
        ("calakus 8", 12, True),
        ("doravin-v 8", 12, False),
        ("doravin-v 8", 9, False),
        ("doravin-v 1", 10, True),
        ("doravin-v 9", 11, True),
    ],
)
def test_what_blocks_sight(one, other, clear):
    assert position({"at": one} | ARMED, {"at": other}).allows("attack 1") == clear


@pytest.mark.rule("XIA-8.2")
def test_unexplored_space_blocks_sight_and_a_ship_does_not():
    assert position({"at": 8} | ARMED, {"at": 12}, {"at": 10}).allows("attack 1")
    assert not position({"at": 12} | ARMED, {"at": "deltus-gate 8"}).allows("attack 1")
    assert position({"at": 18} | ARMED, {"at": "deltus-gate 8"}).allows("attack 1")


@pytest.mark.rule("XIA-8.3")
def test_both_sides_commit_before_any_roll_and_the_defender_may_rearm():
    scene = position({"outfits": "blaster-d6 missile-d8"}, {"at": 9, "outfits": "shield-d6"}, {"at": 12})
    assert not scene.play("attack 1").allows("end")
    assert (scene.play("use blaster-d6", "use blaster-d6", "use shield-d6").asks, scene.told("rolled")) == (
        (1, "defend"),
        [],
    )

    scene.play("end", dice="d6=5 d6=4 d6=2")
    assert scene.told("rolled", "ship") == [0, 0, 1]
    assert (scene.play("suggested").ship(1).hurt, scene.moves()) == (7, ["arm 0", "arm 1"])
    assert (scene.play("arm 1").ship(1).armed, scene.ship(1).energy, scene.ship(1).markers) == (4, 9, [])
    assert (scene.me.armed, scene.moves("attack")) == (2, ["attack 2"])


@pytest.mark.rule("XIA-8.3")
def test_a_defence_above_the_attack_deals_nothing():
    scene = shot(1, outfits="shield-d6", energy=0).play("use shield-d6", "end", dice="d6=1 d6=6")

    assert (scene.ship(1).hurt, scene.me.hurt, scene.asks) == (0, 0, (0, "actions"))


@pytest.mark.rule("XIA-8.4")
def test_a_ram_hurts_the_rammer_too_and_moves_nobody():
    scene = position({"outfits": "engine-d6@d2:0 blaster-d6 shield-d6"}, {"at": 9}).play("ram 1", "use d2")
    assert scene.moves() == ["end", "use e2"]

    scene.play("end", "suggested", "suggested", dice="d6=4")
    assert (scene.me.at, scene.me.hurt, scene.ship(1).at, scene.ship(1).hurt, scene.me.movement) == (10, 4, 9, 4, 0)


@pytest.mark.rule("XIA-8.4", "XIA-8.4a")
def test_if_a_ram_destroys_both_ships_nobody_gains():
    rammer = {"outfits": "engine-d6@d2:0", "armed": 1, "damage": "b2 c2 f3 b4 c4 d4 e4 f4"}
    scene = position(rammer, {"at": 9, "damage": DOOMED, "bounty": 1000}, turn=0).play("ram 1", "use d2", dice="d6=3")

    assert scene.told("destroyed", "ship") == [0, 1]
    assert [(scene.ship(seat).fame, scene.ship(seat).credits) for seat in (0, 1)] == [(0, 0), (0, 0)]
    assert scene.seat == 1


@pytest.mark.rule("XIA-9.2")
def test_a_ship_dies_when_damage_and_ice_fill_its_cells():
    assert shot(4, damage="d2 e2 d3", ice="e3 b4").told("destroyed") == []
    assert shot(5, damage="d2 e2 d3", ice="e3 b4").ship(1).at is None


@pytest.mark.rule("XIA-9.4")
def test_a_wreck_loses_cargo_missions_and_bounty_and_keeps_the_rest():
    kept = {"outfits": "shield-d6", "armed": 0, "credits": 3000, "fame": 1}
    scene = shot(6, damage="f4 g4 e4 d4", bounty=2000, cargo="urn holo", missions={card("Shuttle"): "met"}, **kept)
    wreck = scene.ship(1)

    assert (wreck.at, wreck.cargo, wreck.missions, wreck.bounty) == (None, [], [], 0)
    assert (len(wreck.outfits), wreck.credits, wreck.fame, scene.adrift()) == (1, 3000, 1, [(9, "holo")])


@pytest.mark.rule("XIA-9.4")
def test_a_captain_destroyed_in_their_own_turn_still_has_part_of_a_status_phase():
    ship = {"at": "nyr 4", "movement": 1, "fame": 4, "armed": 1}
    scene = position(ship, npcs={"merchant": {"at": "azure 16"}}, economy={"holo": 0}, spaces_reached=False)
    kinds = {event.kind for event in scene.play("step to 9").log}

    assert {"title_revealed", "in_demand", "event_drawn", "npc_turn"} <= kinds
    assert scene.asks == (1, "actions")


@pytest.mark.rule("XIA-9.5", "XIA-6.6", "XIA-15.1")
@pytest.mark.parametrize(
    ("ship", "damage", "bounty", "spoils"),
    [
        ("puddle-jumper", DOOMED, 0, (1, 0, 1000)),
        ("puddle-jumper", DOOMED, 3000, (1, 3000, 0)),
        ("skimmer", "b4 c4 d4 e4 f4 b5 c5", 0, (2, 0, 1000)),
        ("manchester", "b2 c2 e2 f2 b3 c3 e3 f3 b4 c4", 1000, (3, 1000, 0)),
    ],
)
def test_a_kill_is_worth_its_tier_and_its_bounty_and_killing_an_innocent_is_a_crime(ship, damage, bounty, spoils):
    scene = shot(6, ship=ship, damage=damage, bounty=bounty, credits=5000)

    assert (scene.me.fame, scene.me.credits, scene.me.bounty) == spoils
    assert scene.ship(1).credits == 5000


@pytest.mark.rule("XIA-6.6")
def test_a_bounty_outlasts_a_starport():
    assert position({"at": "loath 10", "bounty": 2000}).next_turn().me.bounty == 2000


@pytest.mark.rule("XIA-9.6")
@pytest.mark.parametrize(
    ("face", "spawn"), [(1, 16), (4, 16), (5, "tk-421 7"), (9, "deltus-gate 3"), (19, "pelmont 5")]
)
def test_a_wreck_respawns_at_the_nearest_number_or_the_higher_of_two(face, spawn):
    assert respawned(face).me.at == spawn


@pytest.mark.rule("XIA-9.6", "XIA-9.6b")
def test_a_respawned_ship_is_restored_but_for_damage_equal_to_its_tier():
    worn = {"energy": 1, "armed": 0, "impulse": False, "damage": "b2 c2 c3", "ice": "d3", "exhausted": 1 << 8}
    scene = respawned(3, ship="easy-tiger gaiden", outfits="shield-d6", **worn).play("suggested")

    assert (scene.me.energy, scene.me.armed, scene.me.impulse, scene.me.hurt, scene.me.ice) == (10, 4, True, 2, [])
    assert all(each["ready"] for each in scene.me.abilities)
    assert scene.asks == (0, "actions")


@pytest.mark.rule("XIA-9.6", "XIA-15.2")
def test_a_taken_spawn_point_is_skipped_and_a_20_gives_the_choice():
    assert respawned(3, {"at": 16}).me.at == "tk-421 7"

    scene = respawned(20, {"at": 16})
    assert (scene.moves(), scene.me.fame) == (["to tk-421 7", "to deltus-gate 3", "to pelmont 5"], 1)


@pytest.mark.rule("XIA-9.6")
def test_with_no_vacant_spawn_point_a_wreck_respawns_beside_one():
    scene = position({"at": None}, {"at": "tk-421 7"}, turn=2).play("end", dice="d20=7")

    assert scene.me.at in ("tk-421 3", "tk-421 12")


@pytest.mark.rule("XIA-9.6", "XIA-9.6a")
@pytest.mark.parametrize(
    ("at", "move", "benched"),
    [("kreller-iv 10", "gather", True), ("calakus 10", "excavate", True), ("kreller-iv 10", "step n", False)],
)
@pytest.mark.parametrize("lost_turn", [True, False])
def test_dying_at_work_can_cost_the_next_turn(at, move, benched, lost_turn):
    ship = {"at": at, "movement": 1, "damage": "d2 e2 e3 f3 b4 c4 d4 e4 f4"}
    scene = position(ship, game=load(lost_turn=lost_turn)).play(move, dice="d20=3")
    assert scene.me.at is None

    scene.play("end", "end", "suggested", dice="d20=7")
    assert (scene.me.at, scene.seat) == ("tk-421 7", 1 if benched and lost_turn else 0)


@pytest.mark.rule("XIA-15.1", "XIA-15.2", "XIA-15.2a")
@pytest.mark.parametrize(("cap", "fame"), [(False, 2), (True, 1)])
def test_each_natural_20_is_worth_fame_unless_luck_is_capped(cap, fame):
    scene = position({"at": "red-gulch 10"}, game=load(luck_cap=cap))

    assert scene.play("gather", dice="d20=19").me.fame == 0
    assert scene.play("gather", "gather", dice="d20=20 d20=20").me.fame == fame
    assert scene.next_turn().play("gather", dice="d20=20").me.fame == fame + 1


@pytest.mark.rule("XIA-15.2", "XIA-15.2a", "XIA-15.3")
def test_a_20_on_a_missile_wins_in_the_middle_of_an_attack():
    scene = position({"outfits": "missile-d20", "fame": 9}, {"at": 8}).play(
        "attack 1", "use missile-d20", dice="d20=20"
    )

    assert (scene.state.result().winners, scene.ship(1).hurt) == ([0], 0)
    assert amended(scene, lambda saved: None).state.result() == scene.state.result()

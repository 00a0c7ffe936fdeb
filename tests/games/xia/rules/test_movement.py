import pytest

from tests.games.xia.positions import finding, load, position


def flying(at, *rivals, table=None, **ship):
    return position({"at": at, "movement": 6} | ship, *rivals, **table or {})


def stepped(at, to, dice=None, **ship):
    return flying(at, **ship).play(f"step to {to}", dice=dice)


def token(name, *, embers=True, dice=None, **ship):
    table = {"game": load(embers_tokens=embers), "tokens": [7], "next_token": name}
    return flying("pelmont 11", table=table, **ship).play("step to 7", dice=f"d20=19 {dice or ''}")


@pytest.mark.rule("XIA-4.1")
def test_hexes_are_numbered_by_column_from_the_top():
    ways = {"n": 9, "ne": 14, "se": 15, "s": 11, "sw": 6, "nw": 5}

    assert {way: flying(10).play(f"step {way}").me.at for way in ways} == ways
    assert [flying(10).play(f"step {way}", f"step {way}").me.at for way in ways] == [8, 17, 19, 12, 3, 1]


@pytest.mark.rule("XIA-4.2", "XIA-4.3", "XIA-5.1")
@pytest.mark.parametrize(
    ("at", "way", "centre"),
    [(18, "ne", (5, -3)), (16, "se", (3, 2)), (7, "s", (-2, 5)), (4, "nw", (-3, -2)), (13, "n", (2, -5))],
)
def test_a_scan_lays_a_sector_across_the_edge_turned_by_3(at, way, centre):
    scene = position({"at": at}).play(f"scan {way}")
    tile = scene.view["map"]["tiles"][-1]

    assert (tile["q"], tile["r"], tile["turns"]) == (*centre, 3)
    assert (scene.me.at, scene.me.energy) == (at, 7)
    assert not scene.allows(f"scan {way}")


@pytest.mark.rule("XIA-4.4")
def test_an_engine_and_impulse_give_movement_that_lapses():
    scene = position({"outfits": "engine-d6"})
    assert scene.moves("step") == []

    assert scene.play("use engine-d6", "impulse", "step n", dice="d6=4").me.movement == 4 + 3 - 1
    assert not scene.allows("impulse")
    assert scene.next_turn().moves("step") == []
    assert scene.allows("impulse")


@pytest.mark.rule("XIA-4.5", "XIA-4.5a")
def test_a_ship_passes_through_another_but_cannot_stop_there():
    def passing(movement):
        return flying(10, {"at": 9}, movement=movement, cargo="holo", outfits="engine-d6").play("step n")

    assert passing(2).play("step n").me.at == 8
    assert {move.split()[0] for move in passing(2).moves()} == {"end", "stop", "impulse", "step"}
    assert passing(1).me.at == passing(2).play("stop").me.at == passing(2).play("end").me.at == 10


@pytest.mark.rule("XIA-4.5")
def test_going_back_needs_no_roll():
    scene = flying("red-gulch 5", {"at": 9}, movement=1).play("step to 9")

    assert (scene.me.at, scene.told("rolled")) == (5, [])


@pytest.mark.rule("XIA-4.5", "XIA-4.5b")
def test_2_movement_acts_on_an_occupied_hex():
    def beside(movement):
        return flying("azure 10", {"at": 5}, movement=movement, credits=3000)

    assert not beside(1).allows("reach to 5")
    scene = beside(5).play("reach to 5")
    assert scene.me.movement == 0
    assert scene.play("buy 1 holo", "buy 1 holo").me.cubes == "holo holo"
    assert scene.play("impulse", "step to 9").moves("buy") == []


@pytest.mark.rule("XIA-4.6")
def test_a_shield_parts_neighbours_and_an_entrance_does_not():
    stranded = {"at": 5, "energy": 0, "armed": 0}

    assert position({"at": "doravin-v 1"}, stranded).allows("rescue 1")
    assert not position({"at": "doravin-v 4"}, stranded).allows("rescue 1")


@pytest.mark.rule("XIA-4.6")
def test_sector_distance_ignores_gates_and_goes_round_xia():
    def spawns(sectors):
        return position({"ship": "cold-phoenix"}, sectors=sectors).play("power wormhole-ripper").moves()

    assert spawns("expedior-gate lost-sector azure deltus-gate") == [
        "to azure 16",
        "to tk-421 7",
        "to expedior-gate 19",
    ]
    assert spawns("lost-sector xia azure") == ["to tk-421 7"]


@pytest.mark.rule("XIA-5.1")
def test_a_scan_needs_energy_an_edge_and_no_shield():
    assert position({"at": "azure 8"}).moves("scan") == ["scan n", "scan ne", "scan nw"]
    assert position({"at": "azure 8", "energy": 0}).moves("scan") == []
    assert position({"at": "azure 4"}).moves("scan") == position().moves("scan") == []


@pytest.mark.rule("XIA-5.2")
def test_a_blind_jump_costs_1_movement_and_takes_what_comes():
    def jump(sector, dice=""):
        scene = flying(8)
        return scene.play("jump n", dice=f"{finding(scene, sector)} {dice}").me

    assert (jump("deltus-gate").at, jump("deltus-gate").movement, jump("deltus-gate").energy) == (
        "deltus-gate 17",
        5,
        8,
    )
    assert jump("xia").at is None
    assert jump("the-keep", "d20=3").at is None
    assert position({"at": 8}).moves("jump") == []


@pytest.mark.rule("XIA-5.2")
def test_nothing_is_explored_once_the_stack_is_empty():
    scene = flying(8, table={"sectors": " ".join(["lost-sector", *position().words.sector.things])})

    assert scene.moves("jump") == scene.moves("scan") == []


@pytest.mark.rule("XIA-5.3", "XIA-15.1")
@pytest.mark.parametrize(
    ("name", "fame", "credits"), [("Discovery", 1, 0), ("Lost Wallet", 0, 1000), ("Empty Space", 0, 0)]
)
def test_the_first_captain_to_enter_takes_the_token_and_flies_on(name, fame, credits):
    scene = token(name, embers=False)
    assert (scene.me.fame, scene.me.credits, scene.me.movement) == (fame, credits, 5)

    assert scene.play("step to 11", "step to 7", dice="d20=19").told("token") == []


@pytest.mark.rule("XIA-5.3", "XIA-5.3a")
@pytest.mark.parametrize("left", [None, "no token"])
def test_a_new_sector_gets_its_tokens_even_from_an_empty_pile(left):
    scene = position({"at": 8}, next_token=left)
    scene.play("scan n", dice=finding(scene, "ferrens-call"))

    assert [scene.place(each) for each in scene.view["map"]["tiles"][-1]["tokens"]] == [
        "ferrens-call 4",
        "ferrens-call 16",
    ]


@pytest.mark.rule("XIA-5.4", "XIA-5.4a")
def test_what_embers_tokens_give():
    assert token("Power Cell", energy=1).me.energy == 8
    assert token("Slipstream").me.movement == 10
    assert token("Holo Cache").me.cubes == "holo"
    assert len(token("Frost", outfits="shield-d6").play("suggested").me.ice) == 1


@pytest.mark.rule("XIA-5.4")
def test_two_resolved_tokens_are_traded_at_once():
    assert token("Slipstream").asks == (0, "actions")
    assert token("Slipstream").me.token is not None

    def pair():
        scene = flying(
            "ferrens-call 9", table={"game": load(embers_tokens=True), "tokens": [4, 16], "next_token": "Power Cell"}
        )
        return scene.play("step to 4", "step to 9", "step to 10", "step to 11", "step to 16")

    assert pair().play("trade for fame").me.fame == 1
    assert (pair().play("trade for credits").me.credits, pair().me.token) == (2000, None)


@pytest.mark.rule("XIA-5.4", "XIA-5.4a")
def test_a_captain_in_need_waits_at_a_spawn_point():
    scene = token("Captain in Need", dice="d5=1 d20=15")
    assert ([scene.place(each) for each in scene.me.needs], scene.me.token) == ([5], None)

    scene.play("step to 11", "step to 10", "step to 5")
    assert (scene.me.credits, scene.me.needs) == (1000, [])
    assert scene.me.token is not None


@pytest.mark.rule("XIA-6.1")
@pytest.mark.parametrize(
    ("at", "to", "face", "harm"),
    [
        ("red-gulch 9", 5, 10, (10, 0, 8)),
        ("red-gulch 6", 5, 2, (2, 0, 8)),
        ("red-gulch 9", 5, 11, (0, 0, 8)),
        ("neo-vostok 10", 5, 10, (0, 10, 8)),
        ("neo-vostok 10", 5, 11, (0, 0, 8)),
        ("vortex-86 8", 9, 7, (0, 0, 1)),
        ("vortex-86 8", 9, 11, (0, 0, 8)),
        ("vortex-86 10", 9, 7, (0, 0, 8)),
        ("the-keep 9", 10, 4, (0, 0, 8)),
    ],
)
def test_a_border_deals_damage_or_ice_or_drains_energy(at, to, face, harm):
    scene = stepped(at, to, f"d20={face}")
    me = scene.pass_until(lambda: scene.asks[1] == "actions").me

    assert (me.at, len(me.damage), len(me.ice), me.energy) == (to, *harm)


@pytest.mark.rule("XIA-6.1", "XIA-6.1b", "XIA-6.2")
@pytest.mark.parametrize(("at", "to"), [("the-keep 9", 10), ("nyr 4", 9)])
def test_debris_and_stars_destroy_and_the_next_seat_plays(at, to):
    scene = stepped(at, to, "d20=3", outfits="shield-d6", cargo="holo")

    assert (scene.me.at, scene.asks) == (None, (1, "actions"))
    assert scene.adrift() == [(int(at.split()[1]), "holo")]


@pytest.mark.rule("XIA-6.1a")
def test_the_nebula_of_the_next_sector_is_another_nebula():
    scene = flying("vortex-86 18", table={"sectors": "vortex-86 burning-horse"})

    assert scene.play("step to burning-horse 18", dice="d20=2").me.energy == 6


@pytest.mark.rule("XIA-6.1", "XIA-6.2")
@pytest.mark.parametrize(("start", "goal"), [(8, 9), (9, 8)])
@pytest.mark.parametrize(
    ("face", "passes", "bounty"), [(10, False, 0), (11, True, 1000), (17, True, 1000), (18, True, 0)]
)
def test_a_planetary_shield_repels_notices_or_misses(start, goal, face, passes, bounty):
    scene = stepped(f"doravin-v {start}", goal, f"d20={face}", outfits="shield-d6")
    me = (scene if passes else scene.play("suggested")).me

    assert (me.at, me.hurt, me.bounty, me.movement) == (goal if passes else start, 0 if passes else face, bounty, 5)


@pytest.mark.rule("XIA-6.2")
@pytest.mark.parametrize(
    ("at", "move"),
    [
        ("red-gulch 9", "step to 5"),
        ("neo-vostok 10", "step to 5"),
        ("vortex-86 8", "step to 9"),
        ("calakus 10", "excavate"),
        ("red-gulch 10", "gather"),
        ("lower-stratus 10", "gather"),
        ("blench 10", "gather"),
    ],
)
def test_shields_are_raised_one_by_one_after_the_roll(at, move):
    scene = flying(at, outfits="shield-d6").play(move, dice="d20=7").play("use shield-d6", dice="d6=2")
    assert scene.view["decision"]["amount"] == 5

    scene.play("use shield-d6", dice="d6=4").pass_until(lambda: scene.asks[1] == "actions")
    assert (scene.me.hurt + 8 - scene.me.energy, scene.me.armed) == (1, 2)


@pytest.mark.rule("XIA-6.3")
@pytest.mark.parametrize(("face", "armed", "movement"), [(2, 4, 5), (5, 1, 5), (6, 0, 0)])
def test_energy_lost_beyond_0_disarms_markers(face, armed, movement):
    me = stepped("vortex-86 8", 9, f"d20={face}", energy=2).me

    assert (me.at, me.energy, me.armed, me.movement) == (9, 0, armed, movement)


@pytest.mark.rule("XIA-6.4")
def test_two_borders_are_rolled_in_turn_and_a_shield_calls_the_step_off():
    scene = stepped("smugglers-den 10", 9, "d20=18 d20=2")
    assert scene.told("rolled", "purpose") == ["planet_shield", "asteroid"]
    assert scene.play("suggested").me.at == 9

    assert stepped("smugglers-den 10", 9, "d20=2").play("suggested").me.at == 10
    scene = flying("loath 18", table={"sectors": "loath kemplar-ii"}).play("step to kemplar-ii 18", dice="d20=11 d20=1")
    assert (scene.play("suggested").me.at, scene.me.bounty, scene.me.hurt) == (18, 1000, 1)


@pytest.mark.rule("XIA-6.5", "XIA-6.5a")
@pytest.mark.parametrize(
    ("at", "to", "before", "rolls", "after"),
    [
        ("doravin-v 1", 5, 0, 0, 0),
        ("doravin-v 1", 5, 1000, 0, 1000),
        ("kemplar-ii 1", 5, 0, 0, 0),
        ("kemplar-ii 1", 5, 1000, 1, 2000),
        ("kemplar-ii 5", 1, 1000, 0, 1000),
        ("loath 1", 5, 0, 0, 1000),
        ("loath 5", 1, 0, 0, 1000),
        ("loath 1", 5, 1000, 0, 1000),
    ],
)
def test_who_is_welcome_at_an_entrance(at, to, before, rolls, after):
    scene = stepped(at, to, "d20=11", bounty=before)

    assert (scene.me.at, len(scene.told("rolled")), scene.me.bounty) == (to, rolls, after)


@pytest.mark.rule("XIA-7.1", "XIA-15.3")
@pytest.mark.parametrize("fame", [1, 0])
def test_a_gate_leads_to_a_vacant_hex_of_another_and_can_be_worth_fame_once(fame):
    table = {"game": load(gate_fame=bool(fame))}
    scene = flying("expedior-gate 10", {"at": "deltus-gate 15"}, {"at": "tigris-gate 12"}, table=table)
    assert scene.moves("gate") == ["gate deltus-gate 10", "gate deltus-gate 11"]

    scene.play("gate deltus-gate 11")
    assert (scene.me.at, scene.me.movement, scene.me.fame) == ("deltus-gate 11", 5, fame)
    assert scene.play("gate expedior-gate 9").me.fame == fame


@pytest.mark.rule("XIA-7.1", "XIA-15.3")
@pytest.mark.parametrize(("pays", "used", "fame"), [(True, False, 1), (True, True, 0), (False, False, 0)])
def test_tigris_sends_a_ship_to_a_rolled_spawn_point(pays, used, fame):
    table = {"game": load(gate_fame=pays), "sectors": "tigris-gate deltus-gate", "gate_used": True, "tigris_used": used}
    scene = flying("tigris-gate 10", table=table)
    assert scene.moves("gate") == []

    scene.play("tigris", dice="d20=12")
    assert (scene.me.at, scene.me.movement, scene.me.fame, scene.me.hurt) == ("deltus-gate 3", 5, fame, 0)


@pytest.mark.rule("XIA-7.2", "XIA-7.2a")
@pytest.mark.parametrize(("face", "rival", "end"), [(1, 12, 8), (3, 12, 17), (6, 12, 18), (3, 17, 13), (3, 13, 17)])
def test_a_gravity_path_drags_a_ship_for_nothing(face, rival, end):
    scene = flying("tig 5", {"at": rival}, ship="easy-tiger").play("step to 4", dice=f"d6={face}")

    assert (scene.me.at, scene.me.movement, scene.asks) == (end, 5, (0, "actions"))


@pytest.mark.rule("XIA-7.3")
def test_entering_its_loop_moves_a_comet_which_destroys_what_it_ends_on():
    def enter(face):
        scene = flying("neo-vostok 10", {"at": 15}, table={"cubes": [(15, "holo"), (9, "spice")]})
        return scene.play("step to 14", dice=f"d6={face}")

    assert enter(2).me.at is None
    assert (enter(3).ship(1).at, enter(3).adrift(), enter(3).me.fame) == (None, [(9, "spice")], 0)
    assert (enter(4).ship(1).at, len(enter(4).adrift())) == (15, 2)
    assert enter(4).play("step to 9").told("comet_moved") == []
    assert enter(1).play("step to 9").me.at is None


@pytest.mark.rule("XIA-11.2", "XIA-11.3")
def test_docking_moves_the_kiln_on_and_leaving_starts_from_where_it_is():
    assert [at for at in (1, 4, 8, 13, 17) if flying(f"nyr {at}").allows("dock")] == [4, 8, 13]

    scene = flying("nyr 4").play("dock", dice="d6=3")
    assert (scene.me.at, scene.me.movement, scene.place(scene.view["map"]["kiln"])) == ("kiln 10", 5, 18)
    assert scene.moves("leave") == ["leave n", "leave s", "leave here"]
    assert (scene.play("step n").moves("leave"), scene.moves("step")) == ([], ["step se", "step s", "step sw"])
    assert (scene.play("step s", "leave s").me.at, scene.me.movement) == (19, 2)


@pytest.mark.rule("XIA-11.3", "XIA-11.3a")
def test_the_kiln_is_cut_off_from_outside_but_no_refuge_within():
    gunner = {"at": "kiln 10", "outfits": "blaster-d6 missile-d8"}

    assert position(gunner, {"at": "nyr 8"}, {"at": "kiln 9"}).moves("attack") == ["attack 2"]
    assert stepped("nyr 4", 8).me.at == 8

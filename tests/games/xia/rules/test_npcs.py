import pytest

from tests.games.xia.positions import amended, finding, position

SAFE = ({"at": "kemplar-ii 9"}, {"at": "kemplar-ii 10"}, {"at": "kemplar-ii 11"})  # from the Scoundrel


def after_its_turn(role, npc, *captains, dice=None, others=None, **table):
    """Seat 0 runs it, and does nothing."""
    scene = position(*captains, npcs={role: npc} | (others or {}), **table)
    return scene.next_turn(1, dice=dice)


def path(scene):
    return [scene.place(space) for space in scene.told("moved", "space")]


def shot(role, npc, dice):
    scene = position({"outfits": "blaster-d6", "armed": 1}, npcs={role: {"at": 9} | npc})
    return scene.play(f"attack {role}", "use blaster-d6", dice=dice)


@pytest.mark.rule("XIA-14.1")
@pytest.mark.parametrize(
    ("role", "sectors", "found", "spawn"),
    [
        ("enforcer", "lost-sector", "kemplar-ii", "kemplar-ii 3"),
        ("scoundrel", "lost-sector", "loath", "loath 12"),
        ("merchant", "lost-sector", "azure", None),
        ("merchant", "lost-sector lunari", "azure", "azure 16"),
    ],
)
def test_an_npc_appears_with_its_sector(role, sectors, found, spawn):
    scene = position({"at": 8}, sectors=sectors)

    assert scene.play("scan n", dice=finding(scene, found)).ship(role).at == spawn


@pytest.mark.rule("XIA-14.1", "XIA-6.6")
@pytest.mark.parametrize(
    ("role", "die", "hull", "spoils"),
    [("enforcer", 8, 12, (2, 500, 2000)), ("scoundrel", 6, 10, (1, 2500, 0)), ("merchant", 8, 15, (1, 500, 1000))],
)
def test_an_npc_always_defends_and_dies_at_its_damage(role, die, hull, spoils):
    scene = shot(role, {"damage": hull - 5}, f"d6=6 d{die}=2")
    assert (scene.ship(role).hurt, scene.ship(role).grudge, scene.told("rolled", "sides")) == (hull - 1, 0, [6, die])

    scene = shot(role, {"damage": hull - 4, "credits": 500}, f"d6=6 d{die}=2")
    assert (scene.me.fame, scene.me.credits, scene.me.bounty) == spoils
    assert (scene.ship(role).at, scene.ship(role).grudge) == (None, None)


@pytest.mark.rule("XIA-14.1", "XIA-9.6b", "XIA-15.2")
def test_a_destroyed_npc_respawns_on_its_turn_and_gains_nothing_from_a_20():
    scene = after_its_turn("enforcer", {"at": None}, dice="d20=20")

    assert (path(scene)[0], scene.told("hurt", "amount")[0], scene.told("fame")) == ("tk-421 7", 2, [])


@pytest.mark.rule("XIA-14.1", "XIA-14.2")
def test_an_npc_ignores_nebulae_gravity_and_tokens():
    scene = after_its_turn("merchant", {"at": "vortex-86 1"}, sectors="vortex-86 doravin-v", tokens=[18])
    assert (len(path(scene)), scene.told("rolled"), scene.told("token")) == (8, [], [])

    scene = after_its_turn("merchant", {"at": "ferrens-call 1"}, {"at": "tk-421 1"}, sectors="ferrens-call doravin-v")
    assert (len(path(scene)), scene.told("dragged")) == (8, [])


@pytest.mark.rule("XIA-14.2")
def test_an_npc_goes_round_by_the_entrance_and_takes_a_gate():
    scene = after_its_turn("merchant", {"at": "doravin-v 17", "goal": 3}, {"at": "tk-421 1"}, sectors="doravin-v")
    assert path(scene) == [13, 8, 4, 1, 5, 10, 15]

    sectors = "expedior-gate lost-sector xia deltus-gate doravin-v"
    scene = after_its_turn("merchant", {"at": "expedior-gate 10"}, {"at": "tk-421 1"}, sectors=sectors)
    assert scene.told("moved", "way")[0] == "gate"


def merchants_way(at, sectors, dice=None):
    return after_its_turn("merchant", {"at": at}, {"at": "tk-421 1"}, sectors=f"{sectors} doravin-v", dice=dice)


@pytest.mark.rule("XIA-14.2")
def test_an_npc_takes_open_space_before_asteroids_before_debris_and_never_a_star():
    assert path(merchants_way(10, "red-gulch"))[:3] == [9, 13, 17]
    assert path(merchants_way(19, "outpost-338 the-keep"))[:6] == [16, 11, 10, 14, 17, "the-keep 19"]
    assert path(merchants_way(10, "lost-sector xia")) == []


@pytest.mark.rule("XIA-14.2")
def test_an_npc_takes_an_asteroid_before_a_shield_and_blocks_with_its_defence_die():
    scene = merchants_way(13, "smugglers-den lost-sector", "d20=9 d8=4")

    assert (path(scene)[0], scene.ship("merchant").hurt) == (17, 5)


@pytest.mark.rule("XIA-14.2a")
def test_an_npc_tries_again_at_a_shield_that_repels_it():
    scene = after_its_turn("merchant", {"at": 18, "goal": 1}, sectors="lost-sector kemplar-ii", dice="d20=2 d20=11")

    assert scene.told("shield", "passed") == [False, True]
    assert (scene.ship("merchant").hurt, scene.ship("merchant").bounty, scene.ship("merchant").credits) == (2, 0, 1000)


@pytest.mark.rule("XIA-14.2a")
def test_an_npc_stops_short_of_a_comet_that_moves_onto_its_route():
    scene = position({"at": "tk-421 1"}, sectors="lost-sector the-grinder doravin-v", npcs={"merchant": {"at": 18}})
    scene = amended(scene, lambda saved: saved["map"]["tiles"][1].update(comet=6)).next_turn(
        1, dice="d6=2 d20=11 d20=11"
    )

    assert (scene.place(*scene.told("comet_moved", "space")), path(scene)[-1]) == ("the-grinder 3", "the-grinder 6")


@pytest.mark.rule("XIA-14.3")
def test_the_enforcer_hunts_an_outlaw_within_1_sector_and_fires_from_range():
    def plan(at):
        scene = after_its_turn(
            "enforcer", {"at": 3}, {"at": at, "bounty": 1000}, sectors="lost-sector deltus-gate azure", dice="d8=3"
        )
        return scene.told("npc_plan", "reason"), len(path(scene)), scene.me.hurt

    assert plan(10) == (["outlaw"], 0, 3)
    assert plan(6) == (["outlaw"], 1, 3)
    assert plan("deltus-gate 10") == (["outlaw"], 1, 3)
    assert plan("azure 8")[::2] == (["patrol"], 0)


@pytest.mark.rule("XIA-14.3", "XIA-14.2")
def test_the_enforcer_puts_its_attacker_first_and_keeps_a_bounty():
    doomed = {"bounty": 3000, "damage": "b2 c2 d2 e2 e3 f3 b4 c4 d4 e4"}
    scene = after_its_turn("enforcer", {"at": 8, "grudge": 0}, doomed | {"at": 12}, {"at": 10, "bounty": 1000})
    enforcer = scene.ship("enforcer")

    assert (scene.me.at, scene.ship(1).hurt, enforcer.credits, enforcer.bounty, enforcer.grudge) == (
        None,
        0,
        3000,
        0,
        None,
    )


@pytest.mark.rule("XIA-14.3")
def test_the_enforcer_patrols_to_the_farthest_lawful_planet_and_keeps_to_it():
    scene = after_its_turn("enforcer", {"at": "lost-sector 18"}, {"at": 19}, sectors="lunari lost-sector kemplar-ii")
    assert (len(path(scene)), scene.place(scene.told("npc_plan", "space")[0])) == (6, "kemplar-ii 13")

    goals = [scene.place(scene.next_turn(1).told("npc_plan", "space")[0]) for _ in range(2)]
    assert goals == ["kemplar-ii 13", 11]


@pytest.mark.rule("XIA-14.4", "XIA-14.4a")
def test_the_scoundrel_closes_on_the_nearest_innocent_fires_and_flees():
    scene = after_its_turn(
        "scoundrel",
        {"at": 8},
        {"at": 12},
        {"at": 4, "bounty": 1000},
        sectors="lost-sector deltus-gate loath",
        dice="d8=4",
    )
    assert (path(scene)[:3], len(path(scene)), scene.me.hurt) == ([9, 10, 11], 3 + 8, 4)
    assert scene.place(scene.told("npc_plan", "space")[1]) == "loath 11"

    scene = after_its_turn("scoundrel", {"at": "deltus-gate 3"}, {"at": 12}, sectors="lost-sector deltus-gate")
    assert (len(path(scene)), scene.told("npc_plan", "reason")) == (5, ["innocent"])


@pytest.mark.rule("XIA-14.4")
def test_the_scoundrel_puts_its_attacker_first_but_spares_the_enforcer_and_lawful_planets():
    scene = after_its_turn("scoundrel", {"at": 8, "grudge": 1}, {"at": 9}, {"at": 12, "bounty": 1000})
    assert scene.told("attacked", "target") == [1]

    enforcer = {"enforcer": {"at": "kemplar-ii 2", "runner": 2}}
    scene = after_its_turn("scoundrel", {"at": "kemplar-ii 3", "grudge": 3}, *SAFE, others=enforcer)
    assert (scene.told("npc_plan", "reason"), scene.told("attacked")) == (["home"], [])


@pytest.mark.rule("XIA-14.5", "XIA-14.5a")
@pytest.mark.parametrize(("rival", "stop"), [("tk-421 4", 15), ("doravin-v 15", 10)])
def test_the_merchant_sells_at_each_discovered_stop_in_turn(rival, stop):
    sectors = "doravin-v lunari azure"
    scene = after_its_turn(
        "merchant", {"at": "tk-421 1"}, {"at": "tk-421 8"}, {"at": rival}, {"at": "tk-421 3"}, sectors=sectors
    )
    merchant = scene.ship("merchant")

    assert (merchant.at, merchant.credits, scene.words.sector.write(merchant.goal)) == (stop, 1000, "azure")
    assert set(scene.view["supplies"]["economy"].values()) == {3}
    scene = after_its_turn("merchant", {"at": "azure 16"}, {"at": "tk-421 1"}, sectors=sectors)
    assert scene.words.sector.write(scene.ship("merchant").goal) == "lunari"

import pytest

from tests.games.xia.positions import amended, finding, load, position


def stock(scene, cube):
    return scene.view["supplies"]["economy"][cube]


@pytest.mark.rule("XIA-10.1", "XIA-10.3")
def test_1000_credits_buy_up_to_2_cubes_out_of_the_economy():
    scene = position({"at": "azure 5", "credits": 3000})
    assert scene.moves("buy") == ["buy 1 holo", "buy 2 holo"]

    assert (scene.play("buy 2 holo").me.credits, stock(scene, "holo"), scene.moves("buy")) == (2000, 1, ["buy 1 holo"])
    assert (scene.play("buy 1 holo").me.credits, scene.me.cubes, scene.moves("buy")) == (1000, "holo holo holo", [])
    assert position({"at": "azure 10", "credits": 3000}).moves("buy") == []


@pytest.mark.rule("XIA-10.1", "XIA-10.1a")
def test_any_means_any_one_type_but_ember():
    assert position({"at": "smugglers-den 18", "credits": 1000}).moves("buy 2") == [
        f"buy 2 {cube}" for cube in ("cyber", "holo", "plasma", "spice", "terra")
    ]
    assert position({"at": "loath 11", "cargo": "holo spice ember"}).moves("sell") == [
        "sell 1 holo",
        "sell 1 spice",
        "sell all",
    ]


@pytest.mark.rule("XIA-10.1", "XIA-10.2", "XIA-15.1")
@pytest.mark.parametrize(
    ("at", "cargo", "sale", "credits", "fame", "left"),
    [
        ("azure 11", "terra", "all", 1000, 0, ""),
        ("azure 11", "terra*2 holo", "all", 2000, 1, "holo"),
        ("azure 11", "terra*3", "2 terra", 2000, 0, "terra"),
        ("loath 11", "terra holo ember", "all", 2000, 1, "ember"),
        ("loath 11", "terra*2 holo", "2 terra", 2000, 0, "holo"),
        ("kiln 6", "ember*2 holo", "all", 4000, 1, "holo"),
    ],
)
def test_selling_all_of_2_or_more_cubes_is_a_big_shipment(at, cargo, sale, credits, fame, left):
    me = position({"at": at, "cargo": cargo}).play(f"sell {sale}").me

    assert (me.credits, me.fame, me.cubes) == (credits, fame, left)


@pytest.mark.rule("XIA-10.3")
@pytest.mark.parametrize(
    ("at", "cargo", "added"),
    [
        ("azure 11", "terra*2", {"holo": 5}),
        ("azure 11", "terra*5", {"holo": 6}),
        ("loath 11", "terra", {}),
        ("kiln 6", "ember", {}),
    ],
)
def test_a_sale_restocks_what_the_planet_offers(at, cargo, added):
    economy = position({"at": at, "cargo": cargo}).play("sell all").view["supplies"]["economy"]

    assert economy == dict.fromkeys(economy, 3) | added


@pytest.mark.rule("XIA-10.3", "XIA-1.7")
def test_with_the_economy_off_cubes_never_run_out():
    scene = position({"at": "azure 5", "credits": 5000}, game=load(economy=False)).play(*["buy 2 holo"] * 5)

    assert len(scene.me.cargo) == 10
    assert scene.next_turn(1).view["supplies"]["in_demand"] == []


@pytest.mark.rule("XIA-10.4")
def test_an_empty_section_pays_1000_to_the_next_sale_that_refills_it():
    scene = position({}, {"at": "azure 11", "cargo": "terra*2"}, economy={"holo": 0}, turn=2)
    assert scene.view["supplies"]["in_demand"] == []

    assert scene.next_turn(1).view["supplies"]["in_demand"] == ["holo"]
    assert scene.play("sell 1 terra").ship(1).credits == 2000
    assert scene.play("sell all").ship(1).credits == 3000


@pytest.mark.rule("XIA-10.5", "XIA-10.5a", "XIA-10.3a", "XIA-1.9")
def test_kei_swaps_cubes_with_the_economy_once_a_turn():
    economy = {"cyber": 0, "plasma": 0, "spice": 6, "holo": 4}
    scene = position({"at": "kei 6", "cargo": "holo*3 spice"}, economy=economy, demand="holo").play("exchange")
    assert scene.moves("swap") == ["swap holo for spice", "swap holo for terra", "swap holo for ember"]

    assert not scene.play("swap holo for ember").allows("swap ember for holo")
    scene.play("swap holo for terra")
    assert (scene.me.cubes, scene.me.credits, stock(scene, "holo"), stock(scene, "ember")) == (
        "ember holo spice terra",
        0,
        6,
        2,
    )
    assert scene.asks == (0, "actions")
    assert not scene.allows("exchange")


@pytest.mark.rule("XIA-10.5")
def test_with_the_economy_off_kei_gives_anything_but_ember():
    scene = position({"at": "kei 6", "cargo": "holo"}, game=load(economy=False)).play("exchange")

    assert [move.split()[-1] for move in scene.moves("swap")] == ["cyber", "plasma", "spice", "terra"]


@pytest.mark.rule("XIA-10.6")
@pytest.mark.parametrize(
    ("at", "cube", "worst", "harm"),
    [
        ("red-gulch 10", "terra", 10, (10, 10, 0, 8)),
        ("lower-stratus 10", "plasma", 10, (10, 0, 0, 0)),
        ("blench 10", "ember", 10, (10, 0, 10, 8)),
        ("kreller-iv 10", "cyber", 3, (None, 0, 0, 8)),
    ],
)
def test_gathering_gives_a_cube_from_the_supply_or_does_harm(at, cube, worst, harm):
    scene = position({"at": at}).play("gather", dice=f"d20={worst + 1}")
    assert (scene.me.cubes, stock(scene, cube)) == (cube, 3)

    scene = position({"at": at}).play("gather", dice=f"d20={worst}")
    me = scene.pass_until(lambda: scene.asks[1] == "actions").me
    assert (me.cubes, me.at, len(me.damage), len(me.ice), me.energy) == ("", *harm)
    assert not position({"at": at, "cargo": "holo*11"}).allows("gather")
    assert not position({"at": at.replace("10", "11")}).allows("gather")


@pytest.mark.rule("XIA-10.7")
def test_lost_cubes_lie_on_the_hex_for_anyone_but_not_at_once_for_their_owner():
    ship, cubes = {"at": "red-gulch 10", "cargo": "holo@b2"}, [(10, "spice"), (9, "cyber")]
    scene = position(ship, game=load(close_loops=False), cubes=cubes)
    scene.play("gather", "cell b2", dice="d20=1")
    assert scene.moves("collect") == ["collect spice"]

    assert scene.next_turn().play("collect holo").me.cubes == "holo"
    assert scene.adrift() == [(9, "cyber"), (10, "spice")]


@pytest.mark.rule("XIA-10.7", "XIA-11.1")
def test_what_is_jettisoned_by_choice_is_gone_and_a_cube_with_no_room_stays_outside():
    scene = position({"cargo": "holo idol"}).play("jettison holo", "jettison relic idol")
    assert (scene.me.cargo, scene.adrift()) == ([], [])

    scene = position({"at": "vortex-86 10", "cargo": "terra*11"}).play("power batea-grid", dice="d20=8 d5=2")
    assert scene.adrift() == [(10, "holo")]


@pytest.mark.rule("XIA-11.1")
def test_a_dead_world_has_relics_to_dig_until_they_are_gone():
    scene = position({"at": 8})
    assert scene.play("scan n", dice=finding(scene, "ruins-of-drelmoth")).view["map"]["tiles"][-1]["relics"] == 4

    scene = position({"at": "calakus 11", "movement": 1}).play("step to 10")
    assert scene.told("rolled") == []
    for _ in range(3):
        scene.play("excavate", dice="d20=11")
    assert scene.me.cubes == "relic relic relic"
    assert not scene.allows("excavate")
    assert len(position({"at": "calakus 10"}).play("excavate", "suggested", dice="d20=10").me.ice) == 10


@pytest.mark.rule("XIA-11.1a")
def test_an_empty_relic_pile_is_shuffled_again():
    scene = amended(position({"at": "calakus 10"}), lambda saved: saved["supplies"].update(unseen_relics={}))

    assert scene.play("excavate", dice="d20=11").me.cubes == "relic"


@pytest.mark.rule("XIA-11.4", "XIA-15.1")
def test_a_relic_is_sifted_for_fame_or_for_its_own_reward():
    def sifted(relic, prize="reward", **ship):
        return position({"at": "kiln 15", "cargo": relic} | ship).play(f"sift {relic} for {prize}")

    assert position({"at": "kiln 10", "cargo": "idol"}).moves("sift") == []
    assert (sifted("idol", "fame").me.fame, sifted("idol", "fame").me.credits) == (1, 0)
    assert (sifted("idol").me.fame, sifted("idol").me.credits, sifted("idol").me.cargo) == (0, 3000, [])

    scene = sifted("urn")
    assert not scene.allows("take ember")
    assert (scene.play("take holo", "take spice").me.cubes, scene.me.credits) == ("holo spice", 2000)

    scene = sifted("device")
    assert scene.moves("fit") == ["fit gts", "fit m-comp"]
    assert (len(scene.play("fit gts", "place b2 0").me.outfits), scene.me.credits) == (1, 2000)

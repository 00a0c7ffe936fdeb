import pytest

from driftdeck import IllegalMove
from driftdeck.games.xia.model.hexes import SIDE_OFFSETS
from tests.games.xia.positions import PACK, Scene, edited, load, position, version_1, whole


def new(players=3, seed=0, **options):
    game = load(players, **options)
    return Scene(game, game.new(seed))


def launched(players=3, seed=0, **options):
    scene = new(players, seed, **options)
    return scene.pass_until(lambda: scene.view["round"] == 1)


def places(scene):
    return [(tile["q"], tile["r"]) for tile in scene.view["map"]["tiles"]]


@pytest.mark.rule("XIA-1.1", "XIA-15.3")
def test_reaching_the_target_wins_at_once():
    def sell(fame):
        return position({"at": "azure 11", "cargo": "terra*2", "fame": fame}).play("sell all").state.result()

    assert sell(8) is None
    assert (sell(9).winners, sell(9).scores, sell(9).reason) == ([0], [10, 0, 0], "fame")


@pytest.mark.rule("XIA-1.2")
def test_the_default_options():
    switches = {"nyr": True, "economy": True, "embers_tokens": False, "no_bought_win": False, "luck_cap": False}

    rulings = {"gate_fame": False, "lost_turn": False, "close_loops": True, "head_start": True}

    assert version_1().options == switches | {"fame_target": 10, "round_limit": 100}
    assert load().options == version_1().options | rulings


@pytest.mark.rule("XIA-1.5b")
@pytest.mark.parametrize(
    ("game", "movement"), [(load(4), [0, 6, 14]), (load(4, head_start=False), [0] * 3), (version_1(4), [0] * 3)]
)
def test_later_seats_have_a_head_start(game, movement):
    scene = position(game=game)

    assert [scene.next_turn(seat).ship(seat).movement for seat in (1, 2, 3)] == movement
    assert scene.next_turn(3).ship(3).movement == 0


@pytest.mark.rule("XIA-1.3", "XIA-1.8")
@pytest.mark.parametrize(("players", "sides"), [(2, [3, 0]), (3, [3, 5, 1]), (4, [3, 4, 0, 1]), (5, [3, 4, 5, 0, 1])])
def test_each_captain_starts_on_the_spawn_point_of_a_sector_beside_nyr(players, sides):
    scene = launched(players)
    nyr, *homes = scene.view["map"]["tiles"]

    assert PACK.sectors[nyr["sector"]].name == "Nyr"
    assert places(scene) == [(0, 0)] + [SIDE_OFFSETS[side] for side in sides]
    spawns = [home["sector"] * 19 + PACK.sectors[home["sector"]].spawn - 1 for home in homes]
    assert [captain["space"] for captain in scene.view["captains"]] == spawns


@pytest.mark.rule("XIA-1.3")
def test_without_nyr_the_first_sector_is_central():
    scene = new(5, nyr=False)

    assert places(scene) == [(0, 0), *SIDE_OFFSETS[:4]]
    assert [tile["turns"] for tile in scene.view["map"]["tiles"]] == [0, 3, 0, 3, 0]
    assert (scene.view["map"]["kiln"], scene.view["supplies"]["sectors"]) == (None, 27)


@pytest.mark.rule("XIA-1.4", "XIA-1.8", "XIA-10.3a")
def test_the_economy_is_rolled_and_the_npcs_are_dealt():
    def runners(players, seed):
        return tuple(npc["runner"] for npc in new(players, seed).view["npcs"])

    stocks = [new(seed=seed).view["supplies"]["economy"] for seed in range(12)]

    assert {count for stock in stocks for count in stock.values()} == {1, 2, 3, 4, 5, 6}
    assert all(stock["ember"] for stock in stocks)
    assert len({runners(5, seed) for seed in range(6)}) > 1
    assert all(len(set(runners(5, seed))) == 3 and sorted(runners(2, seed)) == [0, 0, 1] for seed in range(6))


@pytest.mark.rule("XIA-1.5", "XIA-1.5a", "XIA-1.6")
def test_the_last_to_pick_a_ship_plays_first():
    scene = new()
    assert (scene.asks, len(scene.moves())) == ((2, "pick_ship"), 7)

    scene.play("ship swamp-rat", "fit engine-d12", "place b2 0")
    assert scene.allows("fit shield-d6")
    assert not scene.allows("fit shield-d8")
    assert scene.play("end").asks == (1, "pick_ship")
    assert not scene.allows("ship swamp-rat")

    scene.play("ship numerator", "end", "ship puddle-jumper", "end")
    assert scene.asks == (0, "actions")
    assert (scene.me.fame, scene.me.energy, scene.me.armed, scene.me.credits) == (0, 10, 4, 4000)
    assert scene.ship(2).credits == 1000


@pytest.mark.rule("XIA-14.1a")
def test_the_npc_of_a_starting_sector_appears_beside_the_captain_who_starts_there():
    seed = next(seed for seed in range(99) if "loath" in str(whole(new(seed=seed).state)["map"]))
    assert not new(seed=seed).ship("scoundrel").appeared

    scene = launched(seed=seed)
    assert "loath 12" in [scene.ship(seat).at for seat in range(3)]
    assert scene.ship("scoundrel").at == "loath 7"


@pytest.mark.rule("XIA-1.9", "XIA-1.9a")
@pytest.mark.parametrize(
    ("rival", "winners"),
    [
        ({"fame": 3}, [1]),
        ({"fame": 2, "credits": 1000}, [1]),
        ({"fame": 2}, [0, 1]),
        ({"fame": 1, "credits": 9000}, [0]),
    ],
)
def test_after_the_last_round_fame_wins_and_then_credits(rival, winners):
    assert position({"fame": 2}, rival, number=99, turn=2).play("end").state.result() is None

    result = position({"fame": 2}, rival, number=100, turn=2).play("end").state.result()
    assert (result.winners, result.capped) == (winners, True)


@pytest.mark.rule("XIA-1.9")
def test_an_action_phase_ends_by_itself_after_200_actions():
    scene = position(actions=198)

    assert scene.play("impulse").seat == 0
    assert scene.play("step n").seat == 1


@pytest.mark.rule("XIA-2.1")
@pytest.mark.parametrize(
    ("at", "lands"), [("azure 10", True), ("kiln 11", True), ("azure 17", False), ("calakus 10", False)]
)
def test_only_a_planet_or_the_kiln_has_a_starport_phase(at, lands):
    assert position({"at": at}).play("end").asks == ((0, "starport") if lands else (1, "actions"))


@pytest.mark.rule("XIA-2.1")
def test_an_npc_moves_after_the_turn_of_the_captain_who_runs_it():
    scene = position(npcs={"merchant": {"at": 12, "runner": 1}})

    assert scene.play("end").told("npc_turn") == []
    assert [event.kind for event in scene.play("end").log if "turn" in event.kind] == ["npc_turn", "turn"]
    assert scene.play("end").seat == 0


@pytest.mark.rule("XIA-2.2")
def test_an_action_may_be_repeated_while_it_can_be_paid_for():
    scene = position({"at": "azure 5", "credits": 2000}).play("buy 1 holo", "buy 1 holo")

    assert scene.me.cubes == "holo holo"
    with pytest.raises(IllegalMove, match="cannot afford"):
        scene.play("buy 1 holo")


@pytest.mark.rule("XIA-2.3")
@pytest.mark.parametrize(
    ("at", "move", "left"),
    [
        ("azure 1", "draw", 5),
        ("azure 1", "jettison terra", 5),
        ("azure 1", "collect spice", 5),
        ("azure 1", "impulse", 8),
        ("azure 1", "use engine-d6", 2),
        ("azure 5", "buy 1 holo", 0),
        ("azure 11", "sell all", 0),
        ("azure 8", "scan n", 0),
        ("calakus 10", "excavate", 0),
    ],
)
def test_a_standard_action_wipes_movement_and_a_minor_one_keeps_it(at, move, left):
    ship = {"at": at, "movement": 5, "credits": 1000, "cargo": "terra", "outfits": "engine-d6"}

    assert position(ship, cubes=[(at, "spice")]).play(move, dice="d6=2").me.movement == left


@pytest.mark.rule("XIA-2.6")
def test_the_status_phase_goes_in_order():
    ship = {"at": "deltus-gate 14", "ice": "b2", "fame": 4, "armed": 3, "impulse": False}
    game = edited(title_spaces="2", event_spaces="4")
    scene = position(ship, game=game, economy={"holo": 0}, spaces_reached=False).play("draw", "end")
    assert scene.me.impulse

    scene.pass_until(lambda: scene.asks[1] == "arm")
    scene.state.apply(0, scene.state.parse(0, "arm 1"))
    steps = ["ice_spread", "title_revealed", "armed", "in_demand", "missions_seen", "mission_kept", "event_drawn"]
    assert [event.kind for event in scene.pass_until(lambda: scene.seat == 1).log if event.kind in steps] == steps

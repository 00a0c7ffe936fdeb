"""What the greedy policy makes of a situation, and that its caches and goals change nothing that they should not."""

import pytest
from librt.vecs import vec
from mypy_extensions import i64

import driftdeck
from driftdeck.bots.coach import hint
from driftdeck.engine.dice import Dice
from driftdeck.engine.game import legal_moves, position_in
from driftdeck.engine.parts import parts_of
from driftdeck.games.xia.bot.choice import Choice
from driftdeck.games.xia.bot.greedy import or_decline
from driftdeck.games.xia.bot.playstyles import PLAYSTYLES
from driftdeck.games.xia.bot.routes.risks import risk_tolls
from driftdeck.games.xia.model.terms import NOWHERE
from driftdeck.games.xia.model.tolls import NO_WAY
from driftdeck.games.xia.rules.movement.fields import NO_SPACES, Pathfinder
from driftdeck.games.xia.rules.movement.routes import Router
from tests.games.xia.positions import load, position

FAST = "engine-d8"


def choice(scene):
    move = driftdeck.bot("greedy", 0).choose(scene.state.seen_by(scene.seat))
    return scene.state.notation(scene.seat, move)


def play_turn(scene):
    """The moves of seat 0's turn."""
    moves, state = [], scene.state
    while state.to_act() and scene.view["turn"] == 0:
        moves.append(choice(scene))
        state.apply(scene.seat, state.parse(scene.seat, moves[-1]))
    return moves


def test_it_flies_a_cargo_through_the_entrance_and_sells_it_whole():
    scene = position({"at": "azure 18", "cargo": "terra*2", "outfits": FAST, "movement": 9})

    assert "sell all" in play_turn(scene)
    assert (scene.me.fame_by_source["shipment"], scene.me.bounty, scene.me.hurt) == (1, 0, 0)


def test_it_buys_only_what_has_a_known_market():
    trader = {"at": "azure 5", "credits": 1000, "outfits": FAST}

    assert choice(position(trader, sectors="azure kemplar-ii")) == "buy 2 holo"
    assert choice(position(trader, sectors="azure lunari")) != "buy 2 holo"


def test_it_acts_on_an_occupied_market_from_beside_it():
    scene = position({"at": "azure 10", "cargo": "terra*2", "movement": 2}, {"at": "azure 11"})

    assert play_turn(scene)[:2] == ["reach s", "sell all"]


def test_it_goes_round_asteroids():
    scene = position({"at": "red-gulch 10", "missions": {"widows-fund": "met"}, "movement": 9})
    position_in(scene.state).log = scene.log
    while scene.me.missions:
        scene.state.apply(0, scene.state.parse(0, choice(scene)))

    assert (scene.me.at, scene.me.credits) == (19, 3000)
    assert scene.told("hazard") == []


def test_it_buys_the_winning_point_unless_the_option_forbids_it():
    rich = {"at": "azure 10", "credits": 5000, "fame": 9, "ship": "skimmer"}

    assert play_turn(position(rich))[-1] == "buy fame"
    assert "buy fame" not in play_turn(position(rich, game=load(no_bought_win=True)))


def test_it_moves_its_outfits_into_a_new_ship():
    scene = position({"at": "azure 10", "credits": 5000, "outfits": FAST, "armed": 0, "impulse": False})
    scene.play("end")
    play_turn(scene)

    assert (scene.me.tier, scene.me.fame) == (2, 1)
    assert scene.me.outfits


@pytest.mark.parametrize("plight", [{"energy": 0, "armed": 0}, {"ice": "b2 c2"}])
def test_a_ship_in_trouble_makes_for_port(plight):
    scene = position({"at": "azure 18"} | plight, tokens=[19])
    play_turn(scene)

    assert (scene.me.energy, scene.me.hurt) == (8, 0)


def test_it_rescues_a_stranded_rival():
    assert choice(position({}, {"at": 9, "energy": 0, "armed": 0})) == "rescue 1"


def test_it_fires_on_a_crippled_outlaw_and_reveals_its_warrant_first():
    hunter = {"outfits": "blaster-d8", "missions": {"election-season": "hidden"}}
    scene = position(hunter, npcs={"scoundrel": {"at": 9, "damage": 6}})

    assert play_turn(scene)[:2] == ["attempt election-season", "attack scoundrel"]


def test_it_keeps_the_mission_whose_places_are_on_the_map():
    deck = "runaway-bride pilgrim-party prize-goat"
    scene = position({"at": "lunari 11"}, deck=deck).play("draw", "end", "end")

    assert choice(scene) == "keep pilgrim-party"


def test_it_takes_a_relic_to_the_kiln():
    scene = position({"at": "nyr 1", "cargo": "idol", "outfits": FAST, "movement": 12})

    assert "sift idol for fame" in play_turn(scene)


def test_it_goes_out_of_its_way_for_a_title():
    captain = {"at": "vortex-86 3", "outfits": FAST, "movement": 8}
    scene = position(captain, titles=["Cloud Dweller"], deeds={"nebula": 2})
    play_turn(scene)

    assert scene.me.titles


@pytest.mark.parametrize("number", range(len(PLAYSTYLES)))
def test_every_playstyle_fits_an_engine_and_sells_nothing_back(number):
    game = load(2)
    state, policy, moves = game.new(number), parts_of(game).rules.policy, []
    state.apply(1, state.legal(1)[number])
    while state.to_act() == [1]:
        built, offered = position_in(state), Choice(policy.book, legal_moves(state, 1))
        move = or_decline(policy.answer(built, built.captains[1], PLAYSTYLES[number], offered, Dice(0)), offered)
        moves.append(state.notation(1, move))
        state.apply(1, move)

    assert any(move.startswith("fit engine") for move in moves)
    assert not any(move.startswith(("lift", "resell")) for move in moves)


def test_a_field_agrees_with_the_router():
    sectors = "kemplar-ii deltus-gate burning-horse blench smugglers-den tig expedior-gate"
    built = position_in(position({}, sectors=sectors).state)
    risks = risk_tolls(built.tileset, True)
    comets = vec[i64]([comet for tile in built.board.tiles if (comet := built.comet(tile.sector)) != NOWHERE])
    goal = built.tileset.sectors[built.board.tiles[4].sector].mission
    field = Pathfinder(built, risks, comets, NO_SPACES, None).field(vec[i64]([goal]))
    for space in list(built.board.spaces)[::7]:
        router = Router(built, space, risks)
        assert field.at(space) == (router.cost[goal] if router.reaches(goal) else NO_WAY)


@pytest.mark.slow
def test_it_chooses_alike_with_cold_caches_and_never_circles():
    game = load(3, fame_target=4)
    state, trail = game.new(1), []
    while seats := state.to_act():
        seat, built = seats[0], position_in(state)
        move = parts_of(game).rules.greedy(built, seat, legal_moves(state, seat), Dice(len(trail)))
        if len(trail) % 4 == 3:
            cold = game.from_dict(state.to_dict())
            assert (
                parts_of(game).rules.greedy(position_in(cold), seat, legal_moves(cold, seat), Dice(len(trail))) == move
            )
        trail = [*trail, built.captains[seat].space] if state.notation(seat, move).startswith("step") else []
        assert len(set(trail) - {NOWHERE}) >= len(trail) // 2
        state.apply(seat, move)

    assert state.result().reason == "fame"


@pytest.mark.parametrize("asked", [1, -1], ids=["half spread", "spread"])
def test_a_mended_field_equals_a_fresh_one(asked):
    sectors = "deltus-gate kemplar-ii the-keep burning-horse expedior-gate"
    built = position_in(position({}, sectors=sectors).state)
    risks, whole, goals = risk_tolls(built.tileset, False), built.board, built.board.spaces[:1]
    built.board = built.catalogue.blank.plus(whole.tiles[:4])
    earlier = Pathfinder(built, risks, NO_SPACES, NO_SPACES, None).field(goals)
    earlier.at(built.board.spaces[asked])
    built.board = whole
    mended = Pathfinder(built, risks, NO_SPACES, NO_SPACES, earlier.pathfinder).field(NO_SPACES, earlier)
    fresh = Pathfinder(built, risks, NO_SPACES, NO_SPACES, None).field(goals)

    assert [mended.at(space) for space in whole.spaces] == [fresh.at(space) for space in whole.spaces]
    assert any(fresh.at(space) < earlier.at(space) < NO_WAY for space in whole.spaces)


def test_a_hint_names_the_winning_sale():
    scene = position({"at": "azure 11", "cargo": "terra*2", "fame": 9})
    best = hint(scene.state.seen_by(0), seconds=30, effort=0.005)["moves"][0]

    assert (best["notation"], best["chance"]) == ("sell all", 1)

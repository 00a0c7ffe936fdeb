import random

import pytest

from driftdeck.engine.bits import gathered
from driftdeck.engine.game import position_in
from driftdeck.games.xia.model.terms import NONE, NOWHERE, Op
from driftdeck.games.xia.model.tolls import NPC_HAZARD, TOLLED, npc_tolls
from driftdeck.games.xia.rules.events import start_event
from driftdeck.games.xia.rules.movement.routes import Router
from driftdeck.games.xia.rules.npcs.landmarks import route_to_landmark
from driftdeck.games.xia.rules.npcs.routes import NpcRouter
from tests.games.xia.positions import load


def explored(chance):
    state = load(4, fame_target=20).new(chance.randrange(1000))
    while len(position_in(state).board.tiles) < 22 and (seats := state.to_act()):
        state.apply(seats[0], chance.choice(state.legal(seats[0])))
    return position_in(state)


@pytest.mark.rule("XIA-14.2")
@pytest.mark.parametrize("twist", ["none", "ice", "closed gates", "linked spawns", "tolled jumps"])
def test_it_finds_the_very_routes_of_the_router(twist):
    chance = random.Random(twist)
    position = explored(chance)
    spaces, sectors = (
        list(position.board.spaces),
        [position.tileset.sectors[tile.sector] for tile in position.board.tiles],
    )
    both = [npc_tolls(position.tileset, outlaw) for outlaw in (False, True)]
    if twist == "ice":
        position.frozen = gathered(list({position.tileset.planet[space] for space in spaces} - {NONE}))
    elif twist != "none":
        op = Op.GATES_CLOSED if twist == "closed gates" else Op.LINKED_SPAWNS
        cards = [number for number, card in enumerate(position.catalogue.events) if op in [c.op for c in card.during]]
        start_event(position, 0, cards[0])
    if twist == "tolled jumps":  # as in a pack that runs a comet over a spawn point
        for space in [sector.spawn for sector in sectors if sector.spawn != NOWHERE][::3]:
            for tolls in both:
                tolls.enter[space], tolls.unflooded[space] = NPC_HAZARD, TOLLED

    landmarks = [space for sector in sectors for space in (sector.market, sector.mission) if space != NOWHERE]
    for start in chance.sample(spaces, 20):
        tolls = chance.choice(both)
        quick, thorough = NpcRouter(position, start, tolls), Router(position, start, tolls)
        for goal in [start, *chance.sample(spaces, 100)]:
            assert quick.reaches(goal) == thorough.reaches(goal)
            if thorough.reaches(goal):
                assert (quick.cost(goal), quick.path(goal)) == (thorough.cost[goal], thorough.path(goal))
                assert quick.fewest_steps(goal) <= len(quick.path(goal))
        for goal in chance.sample(landmarks, 3):
            route = thorough.path(goal) if thorough.reaches(goal) else []
            assert route_to_landmark(position, start, goal, tolls, 12) == route[:12]

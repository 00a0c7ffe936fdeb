# compiled
"""Whom or what each NPC goes for, and by which route (XIA-14.2 to XIA-14.5)."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import first, has, only, rest
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.ships import Npc, Ship
from driftdeck.games.xia.model.tasks import Do, Task
from driftdeck.games.xia.model.terms import NOBODY, NONE, NOWHERE, Law, ShipId, Space, Target
from driftdeck.games.xia.model.tolls import NPC_HAZARD, Tolls
from driftdeck.games.xia.rules import tasks
from driftdeck.games.xia.rules.combat import MISSILE_RANGE
from driftdeck.games.xia.rules.npcs.landmarks import route_to_landmark
from driftdeck.games.xia.rules.npcs.routes import NpcRouter

PATROLLED_SECTORS: Final = 1
MOST_SHIPS: Final = 8


def _tolls(position: XiaPosition, npc: Npc) -> Tolls:
    return position.catalogue.outlaw_tolls if npc.bounty else position.catalogue.innocent_tolls


def router_for(position: XiaPosition, npc: Npc) -> NpcRouter:
    return NpcRouter(position, npc.space, _tolls(position, npc))


def has_shot(position: XiaPosition, npc: Npc, origin: Space, target: Space) -> bool:
    distance = position.board.range(origin, target)
    in_range = 2 <= distance <= MISSILE_RANGE if npc.card.role == Target.ENFORCER else distance == 1
    return in_range and position.board.sees(origin, target)


def is_at(position: XiaPosition, npc: Npc, space: Space) -> bool:
    """Adjacent counts if the hex is occupied."""
    return npc.space == space or (position.board.adjacent(npc.space, space) and position.ship_at(space) != NOBODY)


def plan_enforcer(position: XiaPosition, npc: Npc) -> None:
    router, tileset = router_for(position, npc), position.tileset
    here = tileset.sector_of(npc.space)
    near: i64 = 0
    for ship in position.ships:
        if ship.bounty and ship.space != NOWHERE and ship is not npc:
            near |= i64(position.board.hops(here, tileset.sector_of(ship.space)) <= PATROLLED_SECTORS) << ship.index
    target = npc.grudge if npc.grudge != NOBODY else _nearest(router, near)
    if target != NOBODY:
        reason = "grudge" if target == npc.grudge else "outlaw"
        _hunt(position, npc, target, reason, _to_fire(position, npc, router, target))
        return
    if npc.goal == NONE or is_at(position, npc, tileset.sectors[npc.goal].mission):
        npc.goal = _farthest_lawful(position, router)
    point = i64(NOWHERE) if npc.goal == NONE else tileset.sectors[npc.goal].mission
    travel(position, npc, point, "patrol", npc.card.move)


def plan_scoundrel(position: XiaPosition, npc: Npc) -> None:
    router = router_for(position, npc)
    innocents: i64 = 0
    for ship in position.ships:
        innocents |= i64(not ship.bounty and _is_prey(position, npc, ship)) << ship.index
    grudging = npc.grudge != NOBODY and _is_prey(position, npc, position.ships[npc.grudge])
    target = npc.grudge if grudging else _nearest(router, innocents)
    if target == NOBODY:
        travel(position, npc, position.tileset.sectors[npc.card.home].market, "home", npc.card.move)
        return
    space = position.ships[target].space
    route: list[int] = []
    if not position.board.adjacent(npc.space, space) and router.reaches(space):
        for each in router.path(space):
            route.append(each)
            if position.board.adjacent(each, space) and position.ship_at(each) == NOBODY:
                break
    _hunt(position, npc, target, "grudge" if grudging else "innocent", route)


def plan_merchant(position: XiaPosition, npc: Npc) -> None:
    if npc.goal == NONE:
        npc.goal = next_stop(position, position.tileset.sector_of(npc.space))
    market = position.tileset.sectors[npc.goal].market
    travel(position, npc, market, "trade", npc.card.move)
    position.then(Task(Do.NPC_ARRIVE, npc.index))


def next_stop(position: XiaPosition, after: int) -> i64:
    """The next discovered planet on the Merchant's loop. From a sector that is not on it, the first."""
    loop = position.tileset.merchant_loop
    start = loop.index(after) + 1 if after in loop else 0
    return next(sector for sector in loop[start:] + loop[:start] if has(position.board.laid, sector))


def travel(position: XiaPosition, npc: Npc, space: Space, reason: str, steps: i64) -> None:
    route = [] if space == NOWHERE else route_to_landmark(position, npc.space, space, _tolls(position, npc), steps)
    _set_out(position, npc, route, steps)
    if position.log is not None:
        goal = None if space == NOWHERE else int(space)
        position.tell("npc_plan", ship=npc.index, reason=reason, target=None, space=goal, steps=len(position.route))


def _hunt(position: XiaPosition, npc: Npc, target: ShipId, reason: str, route: list[int]) -> None:
    _set_out(position, npc, route, npc.card.move)
    position.then(tasks.npc_attack(npc.index, victim=target))
    if position.log is not None:
        position.tell("npc_plan", ship=npc.index, reason=reason, target=target, space=None, steps=len(position.route))


def _set_out(position: XiaPosition, npc: Npc, route: list[int], steps: i64) -> None:
    route = route if len(route) <= steps else route[:steps]
    while route and position.ship_at(route[-1]) != NOBODY:
        route.pop()
    position.route, npc.movement = route, steps
    position.then(Task(Do.NPC_FLY, npc.index))


def _is_prey(position: XiaPosition, npc: Npc, ship: Ship) -> bool:
    if ship is npc or ship.space == NOWHERE or ship.index == position.players + Target.ENFORCER:
        return False
    return position.tileset.law_at(ship.space) != Law.LAWFUL


def _steps(router: NpcRouter, space: Space) -> i64:
    return router.cost(space) % NPC_HAZARD


def _nearest(router: NpcRouter, ships: i64) -> ShipId:
    """Of a set: the first in seat order, of those at equal steps. It stops short of ships that cannot be nearer."""
    best: ShipId = NOBODY
    least: i64 = NPC_HAZARD * MOST_SHIPS
    while ships:
        bound, others = least, ships
        while others:
            bound = min(
                bound, router.fewest_steps(router.position.ships[first(others)].space) * MOST_SHIPS + first(others)
            )
            others = rest(others)
        if bound == least:
            break
        ship = bound % MOST_SHIPS
        ships &= ~only(ship)
        space = router.position.ships[ship].space
        if router.reaches(space) and _steps(router, space) * MOST_SHIPS + ship < least:
            best, least = ship, _steps(router, space) * MOST_SHIPS + ship
    return best


def _farthest_lawful(position: XiaPosition, router: NpcRouter) -> i64:
    best: i64 = NONE
    most: i64 = -1
    for tile in position.board.tiles:
        sector = position.tileset.sectors[tile.sector]
        if (
            sector.law == Law.LAWFUL
            and sector.mission != NOWHERE
            and router.reaches(sector.mission)
            and _steps(router, sector.mission) > most
        ):
            best, most = tile.sector, _steps(router, sector.mission)
    return best


def _to_fire(position: XiaPosition, npc: Npc, router: NpcRouter, target: ShipId) -> list[int]:
    """Towards the target until there is a shot. If that way offers none, to the cheapest hex that does."""
    space = position.ships[target].space
    if has_shot(position, npc, npc.space, space):
        return []
    direct = router.path(space) if router.reaches(space) else []
    for count, each in enumerate(direct):
        if has_shot(position, npc, each, space) and position.ship_at(each) == NOBODY:
            return direct[: count + 1]
    best: Space = NOWHERE
    if not position.tileset.blocks_sight(space):
        for spot in position.board.spaces:
            if (
                has_shot(position, npc, spot, space)
                and position.ship_at(spot) == NOBODY
                and router.reaches(spot)
                and (best == NOWHERE or router.cost(spot) < router.cost(best))
            ):
                best = spot
    return direct if best == NOWHERE else router.path(best)

# compiled
"""Whom or what each NPC goes for, and by which route (XIA-14.2 to XIA-14.5)."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import has
from driftdeck.games.xia.model.position import Drift
from driftdeck.games.xia.model.ships import Npc, Ship
from driftdeck.games.xia.model.tasks import Do
from driftdeck.games.xia.model.terms import NOBODY, NONE, NOWHERE, Law, Target
from driftdeck.games.xia.model.tolls import NPC_HAZARD
from driftdeck.games.xia.rules.combat import MISSILE_RANGE
from driftdeck.games.xia.rules.npcs.routes import Navigator

PATROLLED_SECTORS: Final = 1
MOST_SHIPS: Final = 8


def navigator_for(drift: Drift, npc: Npc) -> Navigator:
    return Navigator(drift, npc.space, drift.catalogue.outlaw_tolls if npc.bounty else drift.catalogue.innocent_tolls)


def has_shot(drift: Drift, npc: Npc, origin: i64, target: i64) -> bool:
    distance = drift.chart.range(origin, target)
    in_range = 2 <= distance <= MISSILE_RANGE if npc.card.role == Target.ENFORCER else distance == 1
    return in_range and drift.chart.sees(origin, target)


def is_at(drift: Drift, npc: Npc, space: i64) -> bool:
    """Adjacent counts if the hex is occupied."""
    return npc.space == space or (drift.chart.adjacent(npc.space, space) and drift.ship_at(space) != NOBODY)


def plan_enforcer(drift: Drift, npc: Npc) -> None:
    navigator, atlas = navigator_for(drift, npc), drift.atlas
    here = atlas.sector_of(npc.space)
    outlaws = [ship for ship in drift.ships if ship.bounty and ship.space != NOWHERE and ship is not npc]
    near = [ship for ship in outlaws if drift.chart.hops(here, atlas.sector_of(ship.space)) <= PATROLLED_SECTORS]
    target = npc.grudge if npc.grudge != NOBODY else _nearest(navigator, near)
    if target != NOBODY:
        reason = "grudge" if target == npc.grudge else "outlaw"
        _hunt(drift, npc, target, reason, _to_fire(drift, npc, navigator, target))
        return
    if npc.goal == NONE or is_at(drift, npc, atlas.sectors[npc.goal].mission):
        npc.goal = _farthest_lawful(drift, navigator)
    point = i64(NOWHERE) if npc.goal == NONE else atlas.sectors[npc.goal].mission
    travel(drift, npc, navigator, point, "patrol", npc.card.move)


def plan_scoundrel(drift: Drift, npc: Npc) -> None:
    navigator = navigator_for(drift, npc)
    prey = [ship for ship in drift.ships if _is_prey(drift, npc, ship)]
    grudging = any(ship.index == npc.grudge for ship in prey)
    target = npc.grudge if grudging else _nearest(navigator, [ship for ship in prey if not ship.bounty])
    if target == NOBODY:
        travel(drift, npc, navigator, drift.atlas.sectors[npc.card.home].market, "home", npc.card.move)
        return
    space = drift.ships[target].space
    route: list[int] = []
    if not drift.chart.adjacent(npc.space, space) and navigator.reaches(space):
        for each in navigator.path(space):
            route.append(each)
            if drift.chart.adjacent(each, space) and drift.ship_at(each) == NOBODY:
                break
    _hunt(drift, npc, target, "grudge" if grudging else "innocent", route)


def plan_merchant(drift: Drift, npc: Npc) -> None:
    if npc.goal == NONE:
        npc.goal = next_stop(drift, drift.atlas.sector_of(npc.space))
    drift.push(Do.NPC_ARRIVE, npc.index)
    travel(drift, npc, navigator_for(drift, npc), drift.atlas.sectors[npc.goal].market, "trade", npc.card.move)


def next_stop(drift: Drift, after: int) -> i64:
    """The next discovered planet on the Merchant's loop. From a sector that is not on it, the first."""
    loop = drift.atlas.merchant_loop
    start = loop.index(after) + 1 if after in loop else 0
    return next(sector for sector in loop[start:] + loop[:start] if has(drift.chart.laid, sector))


def travel(drift: Drift, npc: Npc, navigator: Navigator, space: i64, reason: str, steps: i64) -> None:
    route = navigator.path(space) if space != NOWHERE and navigator.reaches(space) else []
    _set_out(drift, npc, route, steps)
    if drift.log is not None:
        goal = None if space == NOWHERE else int(space)
        drift.tell("npc_plan", ship=npc.index, reason=reason, target=None, space=goal, steps=len(drift.route))


def _hunt(drift: Drift, npc: Npc, target: i64, reason: str, route: list[int]) -> None:
    drift.push(Do.NPC_ATTACK, npc.index, other=target)
    _set_out(drift, npc, route, npc.card.move)
    if drift.log is not None:
        drift.tell("npc_plan", ship=npc.index, reason=reason, target=target, space=None, steps=len(drift.route))


def _set_out(drift: Drift, npc: Npc, route: list[int], steps: i64) -> None:
    route = route[:steps]
    while route and drift.ship_at(route[-1]) != NOBODY:
        route.pop()
    drift.route, npc.movement = route, steps
    drift.push(Do.NPC_FLY, npc.index)


def _is_prey(drift: Drift, npc: Npc, ship: Ship) -> bool:
    if ship is npc or ship.space == NOWHERE or ship.index == drift.players + Target.ENFORCER:
        return False
    return drift.atlas.law_at(ship.space) != Law.LAWFUL


def _steps(navigator: Navigator, space: i64) -> i64:
    return navigator.cost(space) % NPC_HAZARD


def _nearest(navigator: Navigator, ships: list[Ship]) -> i64:
    """The first in seat order, of those at equal steps. The search stops short of ships that cannot be nearer."""
    best: i64 = NOBODY
    least: i64 = NPC_HAZARD * MOST_SHIPS
    for bound in sorted([int(navigator.fewest_steps(ship.space) * MOST_SHIPS + ship.index) for ship in ships]):
        space = navigator.drift.ships[bound % MOST_SHIPS].space
        if bound < least and navigator.reaches(space):
            rank = _steps(navigator, space) * MOST_SHIPS + bound % MOST_SHIPS
            if rank < least:
                best, least = bound % MOST_SHIPS, rank
    return best


def _farthest_lawful(drift: Drift, navigator: Navigator) -> i64:
    best: i64 = NONE
    most: i64 = -1
    for tile in drift.chart.tiles:
        sector = drift.atlas.sectors[tile.sector]
        if (
            sector.law == Law.LAWFUL
            and sector.mission != NOWHERE
            and navigator.reaches(sector.mission)
            and _steps(navigator, sector.mission) > most
        ):
            best, most = tile.sector, _steps(navigator, sector.mission)
    return best


def _to_fire(drift: Drift, npc: Npc, navigator: Navigator, target: i64) -> list[int]:
    """Towards the target until there is a shot. If that way offers none, to the cheapest hex that does."""
    space = drift.ships[target].space
    if has_shot(drift, npc, npc.space, space):
        return []
    direct = navigator.path(space) if navigator.reaches(space) else []
    for count, each in enumerate(direct):
        if has_shot(drift, npc, each, space) and drift.ship_at(each) == NOBODY:
            return direct[: count + 1]
    best: i64 = NOWHERE
    if not drift.atlas.blocks_sight(space):
        for spot in drift.chart.spaces:
            if (
                has_shot(drift, npc, spot, space)
                and drift.ship_at(spot) == NOBODY
                and navigator.reaches(spot)
                and (best == NOWHERE or navigator.cost(spot) < navigator.cost(best))
            ):
                best = spot
    return direct if best == NOWHERE else navigator.path(best)

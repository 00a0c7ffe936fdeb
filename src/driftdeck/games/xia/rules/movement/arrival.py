# compiled
"""What happens when a ship enters a hex: the Kiln, comets, tokens, followers, sentries, gravity (XIA-7, XIA-11.2)."""

from typing import Final, final

from mypy_extensions import i64

from driftdeck.games.xia.model.hexes import HEXES, OUTER_RING
from driftdeck.games.xia.model.position import Drift
from driftdeck.games.xia.model.ships import Captain, Ship
from driftdeck.games.xia.model.tasks import Do, Task
from driftdeck.games.xia.model.terms import NOBODY, NOWHERE, Deed, Feature, Power, Terrain, words
from driftdeck.games.xia.rules.fame import did, visit_mission_point
from driftdeck.games.xia.rules.handlers import Step
from driftdeck.games.xia.rules.rolls import table_d6
from driftdeck.games.xia.rules.ship.destruction import destroy


class Way:
    """How a ship comes to a hex. The first three cross borders."""

    STEP: Final = 0
    FOLLOW: Final = 1
    PUSH: Final = 2
    DRAG: Final = 3
    GATE: Final = 4
    WARP: Final = 5
    SPAWN: Final = 6
    BACK: Final = 7  # off another ship's hex, which sets nothing off (XIA-4.5)


WAYS: Final = words(Way)


def put(drift: Drift, ship: Ship, space: i64, way: i64) -> None:
    if drift.log is not None:
        origin = None if ship.space == NOWHERE else int(ship.space)
        drift.tell("moved", ship=ship.index, origin=origin, space=space, way=WAYS[way])
    ship.space = space
    if not drift.is_passing(ship):
        ship.haven = space
    if ship.index == drift.turn:
        drift.reach, drift.shuttle_trips = NOWHERE, 0


def arrive(drift: Drift, ship: Ship, space: i64, way: i64) -> None:
    origin, atlas = ship.space, drift.atlas
    put(drift, ship, space, way)
    if space == atlas.airlock and not atlas.in_kiln(origin):
        _advance_kiln(drift)
        did(drift, ship.index, Deed.DOCK)
    if atlas.holds(space, Feature.COMET_PATH):
        _meet_comet(drift, ship, origin)
        if ship.space == NOWHERE:
            return
    is_captain = drift.is_captain(ship.index)
    if is_captain and way == Way.STEP and atlas.pull[space] != NOWHERE:
        drift.push(Do.DRAG, ship.index)
    for other in drift.captains:
        if is_captain and way <= Way.FOLLOW and other is not ship and other.can_use(Power.SENTRY_GUN):
            drift.push(Do.SENTRY, other.index, other=ship.index)
        if other.towed_by == ship.index:
            drift.push(Do.FOLLOW, other.index, space=origin)
    if is_captain:
        _count_deeds(drift, drift.captains[ship.index], way)
        if drift.has_token(space) or drift.captains[ship.index].needs:
            drift.push(Do.TAKE_TOKEN, ship.index)


def settle(drift: Drift, ship: Ship) -> None:
    """XIA-4.5: a ship that stops on another goes back."""
    if drift.is_passing(ship):
        haven = ship.haven
        if drift.ship_at(haven) != NOBODY or drift.comet(haven // HEXES) == haven:
            haven = nearest_plain(drift, ship.space)
        put(drift, ship, haven, Way.BACK)


def nearest_plain(drift: Drift, near: i64) -> i64:
    """The nearest vacant plain hex. In a pack with none, the nearest vacant one that is not star."""
    best: i64 = NOWHERE
    least: i64 = 0
    for space in drift.chart.spaces:
        distance = drift.chart.range(near, space) + (0 if drift.atlas.is_plain(space) else 10_000)
        if (
            (best == NOWHERE or distance < least)
            and drift.atlas.terrain[space] != Terrain.STAR
            and drift.ship_at(space) == NOBODY
        ):
            best, least = space, distance
    return best


def sweep(drift: Drift, space: i64) -> None:
    """A comet destroys every ship and cube on a hex."""
    for ship in drift.ships:
        if ship.space == space:
            destroy(drift, ship, "comet")
    drift.flotsam = [cube for cube in drift.flotsam if cube.space != space]


def _count_deeds(drift: Drift, captain: Captain, way: i64) -> None:
    seat, terrain = captain.index, drift.atlas.terrain[captain.space]
    if way <= Way.FOLLOW:
        did(drift, seat, Deed.STEP)
        if Terrain.ASTEROID <= terrain <= Terrain.NEBULA:
            did(drift, seat, Deed.ASTEROID + terrain - Terrain.ASTEROID)
    elif way == Way.DRAG:
        did(drift, seat, Deed.DRAGGED)
    if drift.atlas.holds(captain.space, Feature.MISSION):
        visit_mission_point(drift, captain)


def _advance_kiln(drift: Drift) -> None:
    steps = table_d6(drift)
    drift.orbit = (drift.orbit + steps) % len(OUTER_RING)
    if drift.log is not None:
        drift.tell("kiln_moved", steps=steps, space=drift.kiln())


def _meet_comet(drift: Drift, ship: Ship, origin: i64) -> None:
    """XIA-7.3."""
    sector = ship.space // HEXES
    if drift.comet(sector) == ship.space:
        sweep(drift, ship.space)
    elif origin // HEXES != sector or not drift.atlas.holds(origin, Feature.COMET_PATH):
        steps = table_d6(drift)
        drift.comets[sector] = (drift.comets[sector] + steps) % len(drift.atlas.sectors[sector].comet)
        if drift.log is not None:
            drift.tell("comet_moved", steps=steps, space=drift.comet(sector))
        sweep(drift, drift.comet(sector))
        did(drift, ship.index, Deed.COMET_PATH, i64(ship.space != NOWHERE))


@final
class Arrive(Step):
    """At `space`, by the `Way` in `detail`."""

    def run(self, drift: Drift, task: Task) -> None:
        arrive(drift, drift.ships[task.ship], task.space, task.detail)


@final
class Drag(Step):
    """XIA-7.2."""

    def run(self, drift: Drift, task: Task) -> None:
        steps = table_d6(drift)
        path: list[int] = []
        space = drift.atlas.pull[drift.ships[task.ship].space]
        while len(path) < steps and space != NOWHERE:
            path.append(space)
            space = drift.atlas.pull[space]
        while path and drift.ship_at(path[-1]) != NOBODY:
            path.pop()
        if drift.log is not None:
            drift.tell("dragged", ship=task.ship, rolled=steps, steps=len(path))
        for onward in reversed(path):
            drift.push(Do.ARRIVE, task.ship, space=onward, detail=Way.DRAG)


STEPS: Final[list[Step]] = [Arrive(Do.ARRIVE), Drag(Do.DRAG)]

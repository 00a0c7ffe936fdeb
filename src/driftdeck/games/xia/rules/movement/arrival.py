# compiled
"""What happens when a ship enters a hex: the Kiln, comets, tokens, followers, sentries, gravity (XIA-7, XIA-11.2)."""

from typing import Final

from mypy_extensions import i64

from driftdeck.games.xia.model.hexes import HEXES, OUTER_RING
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.ships import Captain, Ship
from driftdeck.games.xia.model.tasks import Do, Task
from driftdeck.games.xia.model.terms import NOBODY, NOWHERE, Deed, Feature, Power, Space, Terrain, words
from driftdeck.games.xia.rules import tasks
from driftdeck.games.xia.rules.fame import did, visit_mission_point
from driftdeck.games.xia.rules.handlers import Handler
from driftdeck.games.xia.rules.rolls import neutral_d6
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


def put(position: XiaPosition, ship: Ship, space: Space, way: i64) -> None:
    if position.log is not None:
        origin = None if ship.space == NOWHERE else int(ship.space)
        position.tell("moved", ship=ship.index, origin=origin, space=space, way=WAYS[way])
    if position.is_captain(ship.index):
        captain, tileset = position.captains[ship.index], position.tileset
        if captain.shipped and (ship.space == NOWHERE or tileset.sector_of(ship.space) != tileset.sector_of(space)):
            captain.shipped = False
    ship.space = space
    if not position.is_passing(ship):
        ship.haven = space
    if ship.index == position.turn:
        position.reach, position.shuttle_trips = NOWHERE, 0


def arrive(position: XiaPosition, ship: Ship, space: Space, way: i64) -> None:
    origin, tileset = ship.space, position.tileset
    put(position, ship, space, way)
    if space == tileset.airlock and not tileset.in_kiln(origin):
        _advance_kiln(position)
        did(position, ship.index, Deed.DOCK)
    if tileset.holds(space, Feature.COMET_PATH):
        _meet_comet(position, ship, origin)
        if ship.space == NOWHERE:
            return
    is_captain = position.is_captain(ship.index)
    if is_captain:
        _count_deeds(position, position.captains[ship.index], way)
        if position.has_token(space) or position.captains[ship.index].needs:
            position.then(Task(Do.TAKE_TOKEN, ship.index))
    for other in reversed(position.captains):
        if other.towed_by == ship.index:
            position.then(tasks.follow(other.index, space=origin))
        if is_captain and way <= Way.FOLLOW and other is not ship and other.can_use(Power.SENTRY_GUN):
            position.then(tasks.sentry(other.index, victim=ship.index))
    if is_captain and way == Way.STEP and tileset.pull[space] != NOWHERE:
        position.then(Task(Do.DRAG, ship.index))


def settle(position: XiaPosition, ship: Ship) -> None:
    """XIA-4.5: a ship that stops on another goes back."""
    if position.is_passing(ship):
        haven = ship.haven
        if position.ship_at(haven) != NOBODY or position.comet(haven // HEXES) == haven:
            haven = nearest_plain(position, ship.space)
        put(position, ship, haven, Way.BACK)


def nearest_plain(position: XiaPosition, near: Space) -> Space:
    """The nearest vacant plain hex. In a pack with none, the nearest vacant one that is not star."""
    best: Space = NOWHERE
    least: i64 = 0
    for space in position.board.spaces:
        distance = position.board.range(near, space) + (0 if position.tileset.is_plain(space) else 10_000)
        if (
            (best == NOWHERE or distance < least)
            and position.tileset.terrain[space] != Terrain.STAR
            and position.ship_at(space) == NOBODY
        ):
            best, least = space, distance
    return best


def sweep(position: XiaPosition, space: Space) -> None:
    """A comet destroys every ship and cube on a hex."""
    for ship in position.ships:
        if ship.space == space:
            destroy(position, ship, "comet")
    position.loose_cubes = [cube for cube in position.loose_cubes if cube.space != space]


def _count_deeds(position: XiaPosition, captain: Captain, way: i64) -> None:
    seat, terrain = captain.index, position.tileset.terrain[captain.space]
    if way <= Way.FOLLOW:
        did(position, seat, Deed.STEP)
        if Terrain.ASTEROID <= terrain <= Terrain.NEBULA:
            did(position, seat, Deed.ASTEROID + terrain - Terrain.ASTEROID)
    elif way == Way.DRAG:
        did(position, seat, Deed.DRAGGED)
    if position.tileset.holds(captain.space, Feature.MISSION):
        visit_mission_point(position, captain)


def _advance_kiln(position: XiaPosition) -> None:
    steps = neutral_d6(position)
    position.orbit = (position.orbit + steps) % len(OUTER_RING)
    if position.log is not None:
        position.tell("kiln_moved", steps=steps, space=position.kiln())


def _meet_comet(position: XiaPosition, ship: Ship, origin: Space) -> None:
    """XIA-7.3."""
    sector = ship.space // HEXES
    if position.comet(sector) == ship.space:
        sweep(position, ship.space)
    elif origin // HEXES != sector or not position.tileset.holds(origin, Feature.COMET_PATH):
        steps = neutral_d6(position)
        position.comets[sector] = (position.comets[sector] + steps) % len(position.tileset.sectors[sector].comet)
        if position.log is not None:
            position.tell("comet_moved", steps=steps, space=position.comet(sector))
        sweep(position, position.comet(sector))
        did(position, ship.index, Deed.COMET_PATH, i64(ship.space != NOWHERE))


class Arrive(Handler):
    def run(self, position: XiaPosition, task: Task) -> None:
        arrive(position, position.ships[task.ship], task.space, task.way)


class Drag(Handler):
    """XIA-7.2."""

    def run(self, position: XiaPosition, task: Task) -> None:
        steps = neutral_d6(position)
        path: list[int] = []
        space = position.tileset.pull[position.ships[task.ship].space]
        while len(path) < steps and space != NOWHERE:
            path.append(space)
            space = position.tileset.pull[space]
        while path and position.ship_at(path[-1]) != NOBODY:
            path.pop()
        if position.log is not None:
            position.tell("dragged", ship=task.ship, rolled=steps, steps=len(path))
        for onward in path:
            position.then(tasks.arrive(task.ship, space=onward, way=Way.DRAG))

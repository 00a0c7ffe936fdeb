# compiled
"""An NPC's routes to the markets and mission points that it makes for again and again (XIA-14.2).

Of the shortest routes that pay no toll, `Router` finds the one that always takes the first direction, or else the first
gate. That one can be read off a distance field, which is kept on the board.
"""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.games.xia.model.hexes import HEXES, SIDES
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.terms import NOBODY, NOWHERE, Op, Space
from driftdeck.games.xia.model.tolls import NO_WAY, Tolls
from driftdeck.games.xia.rules.modifiers import in_force
from driftdeck.games.xia.rules.movement.fields import NO_SPACES, DistanceField, Pathfinder
from driftdeck.games.xia.rules.movement.routes import Router
from driftdeck.games.xia.rules.npcs.routes import NpcRouter


@final
class Landmarks:
    """`earlier` are those of a board that this one grew from."""

    def __init__(self, position: XiaPosition, tolls: Tolls, earlier: "Landmarks | None") -> None:
        before = None if earlier is None else earlier.pathfinder
        self.pathfinder: Pathfinder = Pathfinder(position, tolls, NO_SPACES, NO_SPACES, before)
        self.fields: dict[int, DistanceField] = {} if earlier is None else earlier.fields.copy()

    def to(self, goal: Space) -> DistanceField:
        field = self.fields.get(goal)
        if field is None or field.pathfinder is not self.pathfinder:
            field = self.fields[goal] = self.pathfinder.field(vec[i64]([goal]) if field is None else NO_SPACES, field)
        return field


def route_to_landmark(position: XiaPosition, start: Space, goal: Space, tolls: Tolls, steps: i64) -> list[int]:
    """The first so many of the spaces entered. Empty if there is no way."""
    if in_force(position, Op.LINKED_SPAWNS) is None and not position.tileset.in_kiln(start):
        field = _landmarks(position, tolls).to(goal)
        if field.at(start) == NO_WAY:
            thorough = Router(position, start, tolls)
            return thorough.path(goal)[:steps] if thorough.reaches(goal) else []
        route: list[int] = []
        space = start
        while space != goal and space != NOWHERE:
            space = _next_space(position, field, space)
            if len(route) < steps:
                route.append(space)
        if space == goal:
            return route
    router = NpcRouter(position, start, tolls)
    return router.path(goal)[:steps] if router.reaches(goal) else []


def _landmarks(position: XiaPosition, tolls: Tolls) -> Landmarks:
    """Their keys on the board are negative."""
    closed = in_force(position, Op.GATES_CLOSED) is not None
    key = ~(position.frozen << 2 | i64(closed) << 1 | i64(tolls.lawful_door > 0))
    found = position.board.memo.get(key)
    if isinstance(found, Landmarks):
        return found
    earlier = position.board.legacy.get(key)
    landmarks = Landmarks(position, tolls, earlier if isinstance(earlier, Landmarks) else None)
    position.board.memo[key] = landmarks
    return landmarks


def _next_space(position: XiaPosition, field: DistanceField, space: Space) -> Space:
    """`NOWHERE` if the field counts on a gate that a ship or a comet is on."""
    left, board = field.at(space) - 1, position.board
    for direction in range(i64(SIDES)):
        onward = board.beside(space, direction)
        if onward != NOWHERE and i64(field.cost[onward]) == left and field.pathfinder.step(space, onward) == 1:
            return onward
    for far in board.gates:
        if i64(field.cost[far]) == left and far // HEXES != space // HEXES:
            return far if position.ship_at(far) == NOBODY and position.comet(far // HEXES) != far else i64(NOWHERE)
    return NOWHERE

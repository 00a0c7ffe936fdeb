# compiled
"""An NPC's routes (XIA-14.2): the very ones that `Router` finds, but sooner."""

from typing import final

from mypy_extensions import i16, i64, mypyc_attr

from driftdeck.engine.bits import has, only
from driftdeck.games.xia.model.hexes import HEXES, SIDES
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.terms import NOWHERE, Feature, Op, Space, Terrain
from driftdeck.games.xia.model.tolls import CLEAR, Tolls
from driftdeck.games.xia.rules.modifiers import in_force
from driftdeck.games.xia.rules.movement.flying import exits, has_exits
from driftdeck.games.xia.rules.movement.routes import Router


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class NpcRouter:
    """Any of an NPC's tolls outweighs any number of steps, and most of its routes pay none before their last hex.

    A flood that stops at every toll finds those, and breaks ties as `Router` does, which is asked only for the rest.
    """

    def __init__(self, position: XiaPosition, start: i64, tolls: Tolls) -> None:
        self.position = position
        self.start = start
        self._tolls = tolls
        self._linked_spawns = in_force(position, Op.LINKED_SPAWNS) is not None
        self._came_from = tolls.unflooded  # negative until the flood gets there. It is copied when that begins
        self._queue = tolls.unflooded
        self._head: i64 = 0
        self._tail: i64 = 0
        self._gates_taken: i64 = 0  # a set of sectors
        self._router: Router | None = None

    def reaches(self, space: Space) -> bool:
        if self._tail == 0:
            self._came_from, self._queue, self._tail = self._came_from[:], self._queue[:], 1
            self._came_from[self.start] = self._queue[0] = i16(self.start)
        if self._can_flood(space):
            self._flood_to(space)
        return self._is_flooded(space) or self._thorough().reaches(space)

    def cost(self, space: Space) -> i64:
        """To a space that it `reaches`, as for `path`."""
        if not self._is_flooded(space):
            return self._thorough().cost[space]
        cost = i64(0) if space == self.start else self._tolls.enter[space]
        while space != self.start:
            cost += self._tolls.step
            space = i64(self._came_from[space])
        return cost

    def path(self, space: Space) -> list[int]:
        """The spaces entered, ending with this one."""
        if not self._is_flooded(space):
            return self._thorough().path(space)
        path: list[int] = []
        while space != self.start:
            path.append(space)
            space = i64(self._came_from[space])
        path.reverse()
        return path

    def fewest_steps(self, space: Space) -> i64:
        """No route has fewer. It costs no search."""
        return i64(0) if self._linked_spawns else self.position.fewest_steps(self.start, space)

    def _thorough(self) -> Router:
        if self._router is None:
            self._router = Router(self.position, self.start, self._tolls)
        return self._router

    def _can_flood(self, space: Space) -> bool:
        """Not into the Kiln, a star or a comet, nor to a hex whose toll a jump might avoid."""
        tileset, toll = self.position.tileset, self._tolls.enter[space]
        if toll == 0:
            return not tileset.in_kiln(space)
        by_jump = tileset.terrain[space] == Terrain.GATE or tileset.holds(space, Feature.SPAWN)
        return toll > 0 and not by_jump and self.position.comet(space // HEXES) != space

    def _is_flooded(self, space: Space) -> bool:
        return self._came_from[space] >= 0 and self._can_flood(space)

    def _flood_to(self, goal: i64) -> None:
        """A hex with a toll is entered, but not queued to be left."""
        position, came_from, queue = self.position, self._came_from, self._queue
        lanes, doors, terrain = position.board.lanes, position.tileset.door, position.tileset.terrain
        linked_spawns = self._linked_spawns
        while self._head < self._tail and came_from[goal] < 0:
            space, tail = i64(queue[self._head]), self._tail
            self._head += 1
            barred = doors[space]
            if barred != NOWHERE and self._is_free(space, barred):
                barred = NOWHERE
            for side in range(i64(SIDES)):
                onward = i64(lanes[space * SIDES + side])
                if onward != barred:
                    # Whether a hex is new cannot be predicted, so this is written to compile without a branch.
                    mark = came_from[onward]
                    came_from[onward] = i16(space) if mark < 0 else mark
                    queue[tail] = i16(onward)
                    tail += i64(mark == CLEAR)
            self._tail = tail
            if (terrain[space] == Terrain.GATE or linked_spawns) and has_exits(position, space):
                self._jump_from(space)

    def _is_free(self, space: Space, door: i64) -> bool:
        return self._tolls.between(self.position.tileset, self.position.frozen, space, door) == self._tolls.enter[door]

    def _jump_from(self, space: Space) -> None:
        if self.position.tileset.terrain[space] == Terrain.GATE:
            if has(self._gates_taken, space // HEXES):  # all the hexes of one gate have the same exits
                return
            self._gates_taken |= only(space // HEXES)
        for each in exits(self.position, space):
            far: i64 = each
            if self._tolls.enter[far]:  # the flood cannot tell a hex whose toll was avoided, so it ends here
                self._head = self._tail
                return
            if self._came_from[far] == CLEAR:
                self._came_from[far], self._queue[self._tail] = i16(space), i16(far)
                self._tail += 1

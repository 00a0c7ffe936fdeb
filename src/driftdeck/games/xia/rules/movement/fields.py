# compiled
"""Distance fields: what it costs to reach some hexes from every other, in steps, for given `Tolls`.

A field knows borders, comets and gates. It knows no ships, and it does not join the Kiln to the map, as both move.
It spreads only as far as it is asked about, and a field for a smaller map is mended from the edges of the new sectors.

An *entry* is `cost << SPACE_BITS | space`.
"""

from typing import Final, final

from librt.vecs import append, extend, vec
from mypy_extensions import i16, i32, i64, mypyc_attr

from driftdeck.engine.bits import first, rest
from driftdeck.games.xia.model.hexes import HEXES, SIDES, inside_neighbour
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.terms import SPACE_BITS, SPACE_MASK, Op, Space, Terrain
from driftdeck.games.xia.model.tolls import BLOCKED, NO_WAY, NPC_HAZARD, Tolls
from driftdeck.games.xia.rules.modifiers import in_force

BARRED: Final = NO_WAY << SPACE_BITS
STRIDE: Final = 4  # the steps by which a field spreads at a time
NO_SPACES: Final = vec[i64]()


@final
@mypyc_attr(acyclic=True)
class DistanceField:
    """Costs up to `horizon` are final, and it spreads on from the `pending` entries. It `docks` for a Kiln's hex."""

    def __init__(self, pathfinder: "Pathfinder", cost: vec[i16], pending: vec[i32], horizon: i64, docks: bool) -> None:
        self.pathfinder = pathfinder
        self.cost = cost
        self.pending = pending
        self.horizon = horizon
        self.docks = docks

    def at(self, space: Space) -> i64:
        cost = i64(self.cost[space])
        return cost if cost <= self.horizon else self.pathfinder.spread(self, space)


@final
@mypyc_attr(acyclic=True)
class Pathfinder:
    """Makes fields for one board, with its ice and gates as they now are. `spawns` work as gates.

    `earlier` is for a board that this one grew from, and is otherwise alike.
    """

    def __init__(
        self, position: XiaPosition, tolls: Tolls, comets: vec[i64], spawns: vec[i64], earlier: "Pathfinder | None"
    ) -> None:
        board = position.board
        self.tileset = position.tileset
        self.tolls = tolls
        self.frozen = position.frozen
        self.comets = comets
        self.gates = board.gates if in_force(position, Op.GATES_CLOSED) is None else NO_SPACES
        self.spawns = spawns
        self.seams = board.seams
        self.known: i64 = len(board.spaces)
        if len(tolls.ways) == 0:
            tolls.ways = _ways_within_sectors(position, tolls)
        # Six entries for each space: the neighbours from which it is entered, and what that costs.
        self.ways: vec[i32] = (tolls.ways if earlier is None else earlier.ways)[:]
        self.queue: vec[i32] = tolls.ways[: self.tileset.size] if earlier is None else earlier.queue
        for index in range(i64(0) if earlier is None else len(earlier.seams), len(self.seams)):
            one, other = self.seams[index] >> SPACE_BITS, self.seams[index] & SPACE_MASK
            self._add_way(one, other)
            self._add_way(other, one)
        for comet in comets:
            self._reprice(comet)
        frozen = self.frozen if earlier is None else i64(0)
        while frozen:
            for space in range(first(frozen) * HEXES, first(frozen) * HEXES + HEXES):
                self._reprice(space)
            frozen = rest(frozen)

    def step(self, origin: Space, space: Space) -> i64:
        """What it costs to cross into a neighbour, or `NO_WAY`."""
        if space in self.comets:
            return NO_WAY
        return _steps_for(self.tolls.between(self.tileset, self.frozen, origin, space))

    def field(self, goals: vec[i64], earlier: DistanceField | None = None) -> DistanceField:
        """`goals` add to those of an `earlier` field."""
        if earlier is None:
            field = DistanceField(self, self.tolls.no_way[:], vec[i32](capacity=len(goals)), 0, False)
        else:
            field = DistanceField(self, earlier.cost[:], earlier.pending[:], earlier.horizon, earlier.docks)
            for index in range(len(earlier.pathfinder.seams), len(self.seams)):
                _reopen(field, self.seams[index] & SPACE_MASK)
            if len(self.gates) > len(earlier.pathfinder.gates):
                for gate in self.gates:
                    _reopen(field, gate)
        for goal in goals:
            field.cost[goal] = 0
            field.docks = field.docks or self.tileset.in_kiln(goal)
            _reopen(field, goal)
        return field

    def spread(self, field: DistanceField, wanted: Space) -> i64:
        """Until the cost from that space is final."""
        if field.docks or not self.tileset.in_kiln(wanted):
            self._make_room(len(field.pending))
            count: i64 = 0
            for entry in field.pending:
                self.queue[count] = entry
                count += 1
            while count and i64(field.cost[wanted]) > field.horizon:
                field.horizon += STRIDE
                count = self._flood(field.cost, count, field.horizon)
            field.pending = self.queue[:count]
            if count == 0:
                field.horizon = NO_WAY
        return i64(field.cost[wanted])

    def _flood(self, cost: vec[i16], tail: i64, horizon: i64) -> i64:
        """Spreads backwards from the queued entries that are within the horizon, and leaves the rest queued."""
        ways, queue, terrain, linked = self.ways, self.queue, self.tileset.terrain, len(self.spawns) > 0
        most_added = SIDES + len(self.gates) + len(self.spawns)
        head: i64 = 0
        kept: i64 = 0
        while head < tail:
            entry = i64(queue[head])
            space, level = entry & SPACE_MASK, entry >> SPACE_BITS
            head += 1
            if level >= horizon:
                queue[kept] = i32(entry)
                kept += 1
            elif level == i64(cost[space]):  # an entry lapses if its space is reached more cheaply
                if tail + most_added >= len(queue):
                    self._make_room(tail + most_added)
                    queue = self.queue
                for side in range(i64(SIDES)):
                    # Whether a way is better cannot be predicted, so this is written to compile without a branch.
                    onward = i64(ways[space * SIDES + side]) + entry - space
                    total, known = onward >> SPACE_BITS, i64(cost[onward & SPACE_MASK])
                    gain = (total - known) >> 63
                    cost[onward & SPACE_MASK] = i16(known + ((total - known) & gain))
                    queue[tail] = i32(onward)
                    tail -= gain
                if linked or terrain[space] == Terrain.GATE:
                    tail = self._jump_to(space, cost, tail)
        return kept

    def _jump_to(self, space: Space, cost: vec[i16], tail: i64) -> i64:
        network = self.gates if self.tileset.terrain[space] == Terrain.GATE else self.spawns
        if space in network and space not in self.comets:
            total = i64(cost[space]) + 1
            for far in network:
                if total < i64(cost[far]) and far // HEXES != space // HEXES:
                    cost[far] = i16(total)
                    self.queue[tail] = i32(total << SPACE_BITS | far)
                    tail += 1
        return tail

    def _make_room(self, count: i64) -> None:
        while len(self.queue) <= count:
            self.queue = extend(self.queue[:], self.queue)

    def _add_way(self, origin: Space, space: Space) -> None:
        slot = space * SIDES
        while self.ways[slot] != BARRED:
            slot += 1
        self.ways[slot] = i32(self.step(origin, space) << SPACE_BITS | origin)

    def _reprice(self, space: Space) -> None:
        for slot in range(space * SIDES, space * SIDES + SIDES):
            if self.ways[slot] != BARRED:
                origin = i64(self.ways[slot]) & SPACE_MASK
                self.ways[slot] = i32(self.step(origin, space) << SPACE_BITS | origin)


def _steps_for(toll: i64) -> i64:
    """An NPC's toll outweighs any number of steps, so a field leaves such ways out."""
    return i64(NO_WAY) if toll == BLOCKED or toll >= NPC_HAZARD else 1 + toll


def _reopen(field: DistanceField, space: Space) -> None:
    cost = i64(field.cost[space])
    if cost < NO_WAY:
        field.pending = append(field.pending, i32(cost << SPACE_BITS | space))
        field.horizon = min(field.horizon, cost)


def _ways_within_sectors(position: XiaPosition, tolls: Tolls) -> vec[i32]:
    """They are the same wherever a sector is laid."""
    tileset = position.tileset
    ways = vec[i32]([BARRED] * (tileset.size * SIDES))
    for space in range(tileset.size):
        for side in range(i64(SIDES)):
            beside = inside_neighbour(space % HEXES, side)
            origin = space - space % HEXES + beside
            if beside >= 0 and tileset.exists(origin):
                steps = _steps_for(tolls.between(tileset, 0, origin, space))
                ways[space * SIDES + side] = i32(steps << SPACE_BITS | origin)
    return ways

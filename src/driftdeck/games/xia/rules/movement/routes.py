# compiled
"""The cheapest ways from one hex, by steps, gates and the Kiln, for given `Tolls`. Tigris is never used."""

from typing import final

from librt.vecs import append, vec
from mypy_extensions import i64

from driftdeck.games.xia.model.hexes import SIDES
from driftdeck.games.xia.model.moves import HERE
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.terms import NOWHERE, SPACE_BITS, SPACE_MASK, Feature, Space, Terrain
from driftdeck.games.xia.model.tolls import BLOCKED, UNREACHED, Tolls
from driftdeck.games.xia.rules.movement.flying import exits, has_exits, way_out


@final
class Router:
    """Dijkstra's search, run only as far as it is asked to. A comet's hex is never entered.

    Most steps cost the same, so they wait in a plain queue, which stays sorted. Only dearer ones go on the heap.
    Each entry of either is `cost << SPACE_BITS | space`.
    """

    def __init__(self, position: XiaPosition, start: i64, tolls: Tolls) -> None:
        self.position = position
        self.start = start
        self.tolls = tolls
        self.cost = tolls.unreached[:]
        self.came_from = tolls.unreached[:]
        self._queue = tolls.unreached[:]
        self._head: i64 = 0
        self._tail: i64 = 1
        self._heap = vec[i64]()
        self._heaped: i64 = 0
        self._settled_cost: i64 = 0
        self._kiln = position.kiln()
        self._only_planets = not tolls.nebula and not tolls.comet_loop  # have borders that depend on the hex left
        for tile in position.board.tiles:
            if position.comet(tile.sector) != NOWHERE:
                self.cost[position.comet(tile.sector)] = BLOCKED
        self.cost[start] = 0
        self._queue[0] = start

    def reaches(self, space: Space) -> bool:
        """If so, its `cost` and `path` are final."""
        tileset, last_step = self.position.tileset, self.tolls.step
        if tileset.terrain[space] != Terrain.GATE and not tileset.holds(space, Feature.SPAWN):  # a jump pays no toll
            last_step += max(self.tolls.enter[space], 0)
        while self.cost[space] > self._settled_cost + last_step:
            if self.advance() == NOWHERE:
                break
        return BLOCKED < self.cost[space] < UNREACHED

    def path(self, space: Space) -> list[int]:
        """The spaces entered, ending with this one, which it `reaches`."""
        path: list[int] = []
        while space != self.start:
            path.append(space)
            space = self.came_from[space]
        path.reverse()
        return path

    def advance(self) -> i64:
        """Settles and returns the next cheapest space, or `NOWHERE`."""
        while self._head < self._tail or self._heaped:
            if self._head < self._tail and (self._heaped == 0 or self._queue[self._head] <= self._heap[0]):
                entry = self._queue[self._head]
                self._head += 1
            else:
                entry = self._pop()
            space, cost = entry & SPACE_MASK, entry >> SPACE_BITS
            if cost == self.cost[space]:
                self._settled_cost = cost
                self._expand(space, cost + self.tolls.step)
                return space
        return NOWHERE

    def _expand(self, space: Space, cost: i64) -> None:
        position = self.position
        tileset, board = position.tileset, position.board
        links, costs, planets, enter = board.links, self.cost, tileset.planet, self.tolls.enter
        for link in range(space * SIDES, space * SIDES + SIDES):
            onward = i64(links[link])
            if onward != NOWHERE and cost < costs[onward]:
                plain = self._only_planets and planets[onward] == planets[space]
                toll = enter[onward] if plain else self.toll(space, onward)
                if cost + toll < costs[onward]:
                    self._relax(space, onward, cost, toll)
        if self._kiln != NOWHERE and cost < self.cost[tileset.airlock] and board.range(space, self._kiln) <= 1:
            self._relax(space, tileset.airlock, cost, self.toll(space, self._kiln))
        if space == tileset.airlock and tileset.in_kiln(self.start):
            for way in range(i64(HERE + 1)):
                outside = way_out(position, way)
                if outside != NOWHERE:
                    self._relax(space, outside, cost, self.toll(self._kiln, outside))
        if (tileset.terrain[space] == Terrain.GATE or position.events) and has_exits(position, space):
            for far in exits(position, space):
                self._relax(space, far, cost, 0)

    def toll(self, origin: Space, space: Space) -> i64:
        return self.tolls.between(self.position.tileset, self.position.frozen, origin, space)

    def _relax(self, origin: Space, space: Space, cost: i64, toll: i64) -> None:
        if toll == BLOCKED or cost + toll >= self.cost[space]:
            return
        self.cost[space] = cost + toll
        self.came_from[space] = origin
        entry = (cost + toll) << SPACE_BITS | space
        if toll == 0:
            self._queue[self._tail] = entry
            self._tail += 1
        else:
            self._push(entry)

    def _push(self, entry: i64) -> None:
        place = self._heaped
        self._heaped += 1
        if place == len(self._heap):
            self._heap = append(self._heap, entry)
        while place > 0 and self._heap[(place - 1) >> 1] > entry:
            self._heap[place] = self._heap[(place - 1) >> 1]
            place = (place - 1) >> 1
        self._heap[place] = entry

    def _pop(self) -> i64:
        top = self._heap[0]
        self._heaped -= 1
        last = self._heap[self._heaped]
        place: i64 = 0
        while 2 * place + 1 < self._heaped:
            child = 2 * place + 1
            if child + 1 < self._heaped and self._heap[child + 1] < self._heap[child]:
                child += 1
            if self._heap[child] >= last:
                break
            self._heap[place] = self._heap[child]
            place = child
        self._heap[place] = last
        return top

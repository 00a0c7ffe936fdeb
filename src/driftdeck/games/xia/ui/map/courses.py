"""The way to a chosen hex, through any waypoints: the safest, or the shortest."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from driftdeck.games.xia.model.hexes import SIDES, opposite
from driftdeck.games.xia.model.moves import HERE, Verb
from driftdeck.games.xia.model.terms import NOBODY, NONE, NOWHERE, Terrain
from driftdeck.games.xia.model.tileset import Tileset, filled
from driftdeck.games.xia.model.tolls import BLOCKED, Tolls
from driftdeck.games.xia.rules.movement.flying import REACH_COST, WORTH_REACHING
from driftdeck.games.xia.rules.movement.hazards import HIGHEST_HARM
from driftdeck.games.xia.rules.movement.routes import Router
from driftdeck.games.xia.rules.ship.damage import life
from driftdeck.games.xia.ui.border_odds import Risk, step_risks
from driftdeck.games.xia.ui.decision import Decision
from driftdeck.games.xia.ui.map import geometry
from driftdeck.games.xia.ui.selection import MapSelection

# In steps: the longest detour that is worth avoiding each. One that could be fatal to this ship counts double.
DETOURS = {Terrain.ASTEROID: 6, Terrain.ICE: 8, Terrain.DEBRIS: 20}
SHIELD, COMET_PATH, OUTLAW_DOOR, NEBULA, GRAVITY = 14, 12, 6, 3, 4
HASTE = 1000  # a step, on the shortest way: risk only breaks ties
NO_SCAN = 30  # added to a place behind a shield, from which to look over the edge


@lru_cache(32)
def tolls_for(tileset: Tileset, shortest: bool, outlaw: bool, frail: bool) -> Tolls:
    tolls, fear = Tolls(HASTE if shortest else 1, filled(tileset.size, 0)), 1 + frail
    tolls.shield, tolls.frozen = SHIELD * fear, DETOURS[Terrain.ICE] * fear
    tolls.lawful_door, tolls.outlaw_door = (tolls.shield, 0) if outlaw else (0, OUTLAW_DOOR)
    tolls.nebula, tolls.comet_loop = NEBULA, COMET_PATH
    for space in range(tileset.size):
        terrain = tileset.terrain[space]
        toll = DETOURS.get(terrain, 0) * (1 if terrain == Terrain.DEBRIS else fear)
        tolls.enter[space] = BLOCKED if terrain == Terrain.STAR else toll + GRAVITY * (tileset.pull[space] != NOWHERE)
    return tolls


@dataclass(frozen=True)
class Step:
    origin: int
    space: int
    move: int
    risks: list[Risk]
    is_jump: bool  # by a gate, or through the Kiln's airlock


@dataclass
class Course:
    """It ends with the move `reach`, beside an occupied hex, or facing unexplored space in the direction `edge`."""

    steps: list[Step] = field(default_factory=list)
    reach: int | None = None
    edge: int | None = None

    @property
    def cost(self) -> int:
        return len(self.steps) + REACH_COST * (self.reach is not None)

    @property
    def risks(self) -> list[Risk]:
        return [risk for step in self.steps for risk in step.risks]


class CoursePlanner:
    def __init__(self, decision: Decision, shortest: bool) -> None:
        self._decision = decision
        frail = life(decision.position, decision.seat) <= HIGHEST_HARM
        self._tolls = tolls_for(decision.tileset, shortest, decision.captain.bounty > 0, frail)
        self._routers: dict[int, Router] = {}
        self._here: int = decision.captain.space

    def router(self, start: int) -> Router:
        if start not in self._routers:
            self._routers[start] = Router(self._decision.position, start, self._tolls)
        return self._routers[start]

    def distance(self, space: int) -> int | None:
        """In movement. None if there is no way."""
        router = self.router(self._here)
        return len(router.path(space)) if router.reaches(space) else None

    @cached_property
    def _by_cost(self) -> list[int]:
        """Every hex that can be reached, the cheapest first."""
        router = self._routers[self._here] = Router(self._decision.position, self._here, self._tolls)
        return list(iter(router.advance, NOWHERE))

    @cached_property
    def _steps(self) -> dict[int, int]:
        """The length of the chosen way to each of those."""
        spaces, router, steps = self._by_cost[1:], self.router(self._here), {self._here: 0}
        for space in spaces:
            steps[space] = steps[router.came_from[space]] + 1
        return steps

    def nearest(self, is_wanted: Callable[[int], bool]) -> int | None:
        """The cheapest, unless a toll has put off one that is nearer and, as things stand, free of risk."""
        cheapest = next(filter(is_wanted, self._by_cost), None)
        if cheapest is None:
            return None
        nearer = self._by_steps[: bisect_left(self._by_steps, self._steps[cheapest], key=self._steps.__getitem__)]
        return next(filter(self._is_safe, filter(is_wanted, nearer)), cheapest)

    @cached_property
    def _by_steps(self) -> list[int]:
        return sorted(self._steps, key=self._steps.__getitem__)

    def _is_safe(self, space: int) -> bool:
        course = Course()
        return self._extend(course, self._here, space) and not course.risks

    def within(self, movement: int) -> dict[int, bool]:
        """The vacant hexes to which the chosen way is no longer than this, and whether each is free of risk."""
        if not movement:
            return {}
        steps, router = self._steps, self.router(self._here)
        near = [space for space in self._by_cost[1:] if steps[space] <= movement and self.is_vacant(space)]
        return {space: router.cost[space] == steps[space] * self._tolls.step for space in near}

    def is_vacant(self, space: int) -> bool:
        return self._decision.position.ship_at(space, self._decision.seat) == NOBODY

    def plot(self, intent: MapSelection) -> Course | None:
        """None if there is no way."""
        course, start = Course(), self._here
        for space in intent.via:
            if not self._extend(course, start, space):
                return None
            start = space
        kind, _, thing = intent.goal.partition(":")
        if kind == "edge":
            q, r = map(int, thing.split(","))
            around = [self._decision.board.at(*geometry.beside((q, r), opposite(way))) for way in range(SIDES)]
            course.edge = self._best_of(start, around, NO_SCAN)
            end = NOWHERE if course.edge is None else around[course.edge]
        else:
            end = self._end_for(course, start, int(thing))
        return course if end != NOWHERE and self._extend(course, start, end) else None

    def _end_for(self, course: Course, start: int, goal: int) -> int:
        """An occupied hex is approached, and acted on from beside it if there is anything to do there (XIA-4.5)."""
        if self.is_vacant(goal):
            return goal
        decision = self._decision
        around = [decision.board.beside(goal, opposite(way)) for way in range(SIDES)]
        around = [n if n != NOWHERE and decision.board.adjacent(n, goal) else NOWHERE for n in around]
        way = self._best_of(start, around, 0)
        if way is None:
            return NOWHERE
        has_cubes = any(cube.space == goal for cube in decision.position.loose_cubes)
        has_work = decision.tileset.features[goal] & WORTH_REACHING or has_cubes
        if has_work and decision.position.reach != goal:
            course.reach = decision.book.move(Verb.REACH, way)
        return around[way]

    def _best_of(self, start: int, spaces: list[int], on_a_planet: int) -> int | None:
        """The index of the vacant one that is cheapest to get to."""
        router, planet = self.router(start), self._decision.tileset.planet
        costs = [
            (router.cost[space] + on_a_planet * (planet[space] != NONE), index)
            for index, space in enumerate(spaces)
            if space != NOWHERE and self.is_vacant(space) and router.reaches(space)
        ]
        return min(costs)[1] if costs else None

    def _extend(self, course: Course, start: int, end: int) -> bool:
        router = self.router(start)
        if not router.reaches(end):
            return False
        path = router.path(end)
        course.steps += [self._step(origin, space) for origin, space in zip([start, *path], path, strict=False)]
        return True

    def _step(self, origin: int, space: int) -> Step:
        decision = self._decision
        position, board, way = decision.position, decision.board, decision.board.direction(origin, space)
        if way != NONE:
            verb, thing = Verb.STEP, way
        elif space == decision.tileset.airlock:
            verb, thing = Verb.DOCK, 0
        elif origin == decision.tileset.airlock:
            verb, thing = Verb.LEAVE, HERE if space == position.kiln() else board.direction(position.kiln(), space)
        else:
            return Step(origin, space, decision.book.move(Verb.GATE, space), [], True)
        risks = step_risks(position, decision.captain, origin, space)
        return Step(origin, space, decision.book.move(verb, thing), risks, verb != Verb.STEP)

    def flight(self, course: Course, movement: int) -> list[int]:
        """The moves that this much movement pays for, short of a last hex that is occupied."""
        steps = course.steps[:movement]
        while steps and len(steps) == movement and not self.is_vacant(steps[-1].space):
            steps, movement = steps[:-1], movement - 1
        reaches = course.reach is not None and movement >= course.cost
        return [step.move for step in steps] + ([course.reach] if reaches and course.reach is not None else [])

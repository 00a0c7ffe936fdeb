# compiled
"""Where a unit can go (DS-4). Each row is a set of columns, so a whole row takes a step at once."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from driftdeck.engine.bag import zeros
from driftdeck.engine.bits import has, only
from driftdeck.engine.rules import Seat
from driftdeck.games.dead_space.model.abilities import MINE, TETHER
from driftdeck.games.dead_space.model.cards import NOTHING
from driftdeck.games.dead_space.model.catalogue import Columns
from driftdeck.games.dead_space.model.ground import ROUGH_STEPS
from driftdeck.games.dead_space.model.pieces import Space, Unit, apart
from driftdeck.games.dead_space.model.position import DeadSpacePosition

FAR: Final = 1_000_000
NEAR: Final = 3  # the steps within which a unit is spawned or set down
MINE_DETOUR: Final = 4  # the steps of progress that `nearest` gives up to keep clear of a mine

# The sets of columns that a flood keeps for each row.
FLOODED: Final = 0
BLOCKED: Final = 1  # by an enemy or by rock
MINED: Final = 2  # next to an enemy mine, where a move must stop (DS-25)
LAYERS: Final = 3


@final
@mypyc_attr(acyclic=True)
class Reach:
    """A flood from a unit's space. It covers the rows from `first_row` to `last_row`, and a spare one at each end.

    On a map, `sets` has one more entry for each row: the rough spaces that the flood is half-way into (DS-43).
    """

    def __init__(self, position: DeadSpacePosition, unit: Unit, most_steps: i64) -> None:
        catalogue = position.catalogue
        first_row = unit.row - most_steps if unit.row > most_steps else 0
        last_row = unit.row + most_steps if unit.row + most_steps < catalogue.length else catalogue.length - 1
        self.position = position
        self.unit = unit
        self.most_steps = most_steps
        self.first_row: i64 = first_row
        self.last_row: i64 = last_row
        self.steps: i64 = 0
        self.sets = zeros((last_row - first_row + 3) * (LAYERS + i64(not position.ground.is_open)))

    def stops(self, row: i64) -> Columns:
        """The set of columns in this row where the unit may stop."""
        if row < self.first_row or row > self.last_row:
            return 0
        return self.sets[self._at(row, FLOODED)] & ~self.position.taken[row]

    def holds(self, row: i64, column: i64) -> bool:
        return has(self.stops(row), column)

    def is_empty(self) -> bool:
        row = self.first_row
        while row <= self.last_row and not self.stops(row):
            row += 1
        return row > self.last_row

    def leads_toward(self, goal_row: i64) -> bool:
        """Whether the unit can stop anywhere without stepping back from that row."""
        row, direction = self.unit.row, 1 if goal_row > self.unit.row else -1
        while self.first_row <= row <= self.last_row:
            if self.stops(row):
                return True
            row += direction
        return False

    def is_mined(self, row: i64, column: i64) -> bool:
        return has(self.sets[self._at(row, MINED)], column)

    def nearest(self, row: i64, column: i64, gap: i64) -> Space:
        """The space that comes closest to being within `gap` steps of that one, by the shortest move; or `NOTHING`."""
        catalogue, unit = self.position.catalogue, self.unit
        best: Space = NOTHING
        least: i64 = FAR * FAR
        # Starting from the goal's end, most rows are soon too far from it to be worth a look.
        for index in range(self.last_row - self.first_row + 1):
            each_row = self.first_row + index if row <= unit.row else self.last_row - index
            rows_short = apart(each_row, row) - gap
            row_cost = apart(each_row, unit.row) * catalogue.length + apart(each_row, row)
            if max(rows_short, i64(0)) * FAR + row_cost > least:
                continue
            stops, mined = self.stops(each_row), self.sets[self._at(each_row, MINED)]
            for each_column in range(catalogue.width):
                if has(stops, each_column):
                    short = max(rows_short + apart(each_column, column), i64(0))
                    if has(mined, each_column):
                        short += MINE_DETOUR
                    cost = short * FAR + row_cost + apart(each_column, unit.column) * catalogue.length
                    space = catalogue.space(each_row, each_column)
                    if cost < least or (cost == least and space < best):
                        best, least = space, cost
        return best

    def nearest_on_foot(self, row: i64, column: i64) -> Space:
        """As `nearest` with no gap, but by the way round rock and rough ground."""
        catalogue, ground = self.position.catalogue, self.position.ground
        if ground.is_open:
            return self.nearest(row, column, 0)
        walks = ground.walks_to(catalogue.space(row, column))
        best: Space = NOTHING
        least: i64 = FAR
        for each_row in range(self.first_row, self.last_row + 1):
            for each_column in range(catalogue.width):
                if self.holds(each_row, each_column):
                    space = catalogue.space(each_row, each_column)
                    steps = walks.steps[space] + MINE_DETOUR * i64(self.is_mined(each_row, each_column))
                    if steps < least:
                        best, least = space, steps
        return best

    def _at(self, row: i64, layer: i64) -> i64:
        return (row - self.first_row + 1) * LAYERS + layer

    def _mark(self, row: i64, layer: i64, columns: Columns) -> None:
        if self.first_row <= row <= self.last_row:
            self.sets[self._at(row, layer)] |= columns

    def begin(self) -> None:
        unit = self.unit
        for enemy in self.position.rival(unit.seat).units:
            column = only(enemy.column)
            self._mark(enemy.row, BLOCKED, column)
            if enemy.can(MINE):
                self._mark(enemy.row, MINED, column << 1 | column >> 1)
                self._mark(enemy.row - 1, MINED, column)
                self._mark(enemy.row + 1, MINED, column)
        if not self.position.ground.is_open:
            for row in range(self.first_row, self.last_row + 1):
                self._mark(row, BLOCKED, self.position.ground.rocks[row])
        self._mark(unit.row, FLOODED, only(unit.column))
        self.sets[self._at(unit.row, MINED)] &= ~only(unit.column)

    def spread(self) -> None:
        """Floods one step further."""
        self.steps += 1
        if not self.position.ground.is_open:
            self._spread_over_ground()
            return
        sets, every_column, start = self.sets, self.position.catalogue.every_column, self.unit.row
        at = self._at(start - self.steps if start - self.steps > self.first_row else self.first_row, 0)
        last = self._at(start + self.steps if start + self.steps < self.last_row else self.last_row, 0)
        behind: i64 = 0
        here = sets[at + FLOODED] & ~sets[at + MINED]
        while at <= last:
            ahead = sets[at + LAYERS + FLOODED] & ~sets[at + LAYERS + MINED]
            sets[at + FLOODED] |= (behind | ahead | here << 1 | here >> 1) & every_column & ~sets[at + BLOCKED]
            behind, here = here, ahead
            at += LAYERS

    def _spread_over_ground(self) -> None:
        sets, every_column, start = self.sets, self.position.catalogue.every_column, self.unit.row
        behind: i64 = 0
        for row in range(max(start - self.steps, self.first_row), min(start + self.steps, self.last_row) + 1):
            at, half_way = self._at(row, 0), self._at(self.last_row + 2, 0) + row - self.first_row
            here = sets[at + FLOODED] & ~sets[at + MINED]
            ahead = sets[at + LAYERS + FLOODED] & ~sets[at + LAYERS + MINED]
            entered = (behind | ahead | here << 1 | here >> 1) & every_column & ~sets[at + BLOCKED]
            sets[at + FLOODED] |= entered & ~self.position.ground.rough[row] | sets[half_way]
            sets[half_way] = entered
            behind = here

    def fill(self) -> None:
        """Floods all its steps at once, where nothing is in the way."""
        sets, start, column, width = self.sets, self.unit.row, self.unit.column, self.position.catalogue.width
        for row in range(self.first_row, self.last_row + 1):
            sets[self._at(row, FLOODED)] = columns_within(column, self.most_steps - apart(row, start), width)

    def drop(self, row: i64, columns: Columns) -> None:
        self.sets[self._at(row, FLOODED)] &= ~columns

    def drop_rows_behind(self, goal_row: i64) -> None:
        """Drops the rows that lie on the far side of the unit from that one."""
        for row in range(self.first_row, self.last_row + 1):
            if (row - self.unit.row) * (goal_row - self.unit.row) < 0:
                self.drop(row, self.position.catalogue.every_column)

    def keep_only_nearer(self, goal: Unit) -> None:
        """Drops the spaces that are no nearer to `goal` than the unit is."""
        distance = self.unit.distance(goal)
        for row in range(self.first_row, self.last_row + 1):
            nearer: Columns = 0
            for column in range(self.position.catalogue.width):
                if goal.steps_to(row, column) < distance:
                    nearer |= only(column)
            self.sets[self._at(row, FLOODED)] &= nearer


def columns_within(column: i64, steps: i64, width: i64) -> Columns:
    """`steps` is not below 0."""
    left = column - steps if column > steps else i64(0)
    return only(column + steps + 1 if column + steps < width else width) - only(left)


def _has_a_clear_way(position: DeadSpacePosition, unit: Unit, steps: i64) -> bool:
    """Whether the ground is open, with no enemy within a step of anywhere that so many steps lead."""
    if not position.ground.is_open:
        return False
    for enemy in position.rival(unit.seat).units:  # noqa: SIM110, as a loop compiles to less than a generator
        if unit.distance(enemy) <= steps + 1:
            return False
    return True


def _flood(position: DeadSpacePosition, unit: Unit, steps: i64) -> Reach:
    reach = Reach(position, unit, steps)
    if _has_a_clear_way(position, unit, steps):
        reach.fill()
        return reach
    reach.begin()
    longest = ROUGH_STEPS * position.catalogue.length * position.catalogue.width
    while reach.steps < steps and reach.steps < longest:
        reach.spread()
    return reach


def reach_of(position: DeadSpacePosition, unit: Unit) -> Reach:
    """With what is left of its own movement."""
    return _flood(position, unit, unit.steps_left())


def pull_reach(position: DeadSpacePosition, unit: Unit) -> Reach:
    """Where its tether can take it (DS-26)."""
    side = position.sides[unit.seat]
    reach = _flood(position, unit, side.unit(unit.anchor).ability(TETHER).amount.number)
    reach.keep_only_nearer(side.base())
    return reach


def steps_needed(position: DeadSpacePosition, unit: Unit, row: i64, column: i64) -> i64:
    """The length of the shortest way to a space in its reach."""
    if _has_a_clear_way(position, unit, unit.steps_to(row, column)):
        return unit.steps_to(row, column)
    reach = Reach(position, unit, unit.steps_left())
    reach.begin()
    while not reach.holds(row, column):
        reach.spread()
    return reach.steps


def can_move(position: DeadSpacePosition, unit: Unit) -> bool:
    if unit.steps_left() == 0:
        return False
    if unit.steps_left() < ROUGH_STEPS and not position.ground.is_open:
        return not reach_of(position, unit).is_empty()
    row, column = unit.row, unit.column
    if position.is_free(row + 1, column) or position.is_free(row - 1, column):
        return True
    if position.is_free(row, column + 1) or position.is_free(row, column - 1):
        return True
    return not reach_of(position, unit).is_empty()


def free_space_near(position: DeadSpacePosition, centre: Unit, seat: Seat, clear_of_bases: bool) -> Space:
    """The nearest, and of those the furthest from the seat's edge; or `NOTHING` (DS-36, DS-37)."""
    forward: i64 = -1 if seat else 1
    for steps in range(NEAR + 1):
        for back in range(2 * steps + 1):
            row, aside = centre.row + (steps - back) * forward, steps - apart(steps, back)
            for column in [centre.column - aside * forward, centre.column + aside * forward]:
                to_base = min(
                    position.sides[0].base().steps_to(row, column), position.sides[1].base().steps_to(row, column)
                )
                if position.is_free(row, column) and not (clear_of_bases and to_base == 1):
                    return position.catalogue.space(row, column)
    return NOTHING

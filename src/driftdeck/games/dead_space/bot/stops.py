# compiled
"""A map of the spaces where one unit could end its move, to which gains and dangers are added."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from driftdeck.engine.bag import zeros
from driftdeck.engine.bits import first, only, rest, size
from driftdeck.games.dead_space.model.cards import NOTHING
from driftdeck.games.dead_space.model.pieces import Space, Unit, apart
from driftdeck.games.dead_space.model.position import DeadSpacePosition
from driftdeck.games.dead_space.rules.reach import FAR, reach_of

Stop = i64  # a place in the lists of `Stops`

EFFORT: Final = 2  # for a step, so that a unit walks no further than it gains by
LEAST: Final = -(1 << 60)


@final
@mypyc_attr(acyclic=True)
class Stops:
    """`here` is where it stands. `values` are in hundredths of a credit, and `walks` the steps to each stop."""

    def __init__(self, position: DeadSpacePosition, unit: Unit) -> None:
        reach = reach_of(position, unit)
        most = (reach.last_row - reach.first_row + 1) * position.catalogue.width
        rows, columns = zeros(most), zeros(most)
        count: i64 = 0
        self.here: Stop = 0
        for row in range(reach.first_row, reach.last_row + 1):
            open_columns = reach.stops(row)
            if row == unit.row:
                self.here = count + size(open_columns & (only(unit.column) - 1))
                open_columns |= only(unit.column)
            while open_columns:
                rows[count], columns[count] = row, first(open_columns)
                count, open_columns = count + 1, rest(open_columns)
        self.position = position
        self.reach = reach
        self.count = count
        self.rows = rows
        self.columns = columns
        self.values = zeros(count)
        self.walks = _steps_to(position, rows, columns, count, unit.row, unit.column)

    def space(self, stop: Stop) -> Space:
        return self.position.catalogue.space(self.rows[stop], self.columns[stop])

    def is_mined(self, stop: Stop) -> bool:
        return self.reach.is_mined(self.rows[stop], self.columns[stop])

    def steps_to(self, row: i64, column: i64) -> vec[i64]:
        return _steps_to(self.position, self.rows, self.columns, self.count, row, column)

    def draw_toward(self, row: i64, column: i64, gap: i64, gain: i64) -> None:
        """Each step toward being within `gap` of that space gains so much."""
        rows, columns, values = self.rows, self.columns, self.values
        if gain and self.position.ground.is_open:
            for stop in range(self.count):
                values[stop] -= gain * max(apart(rows[stop], row) + apart(columns[stop], column) - gap, i64(0))
        elif gain:
            steps = self.steps_to(row, column)
            for stop in range(self.count):
                values[stop] -= gain * max(steps[stop] - gap, i64(0))

    def add_beside(self, row: i64, column: i64, gain: i64, step: i64) -> None:
        """For stopping next to that space, less `step` for each step to there. Only a move counts (DS-19)."""
        for stop in range(self.count):
            if apart(self.rows[stop], row) + apart(self.columns[stop], column) <= 1 and stop != self.here:
                self.values[stop] += max(gain - step * self.walks[stop], gain // 2)

    def add_within(self, totals: vec[i64], area: vec[i64], amount: i64) -> None:
        """Adds to the total of each stop in an area, which has a set of columns for each row."""
        rows, columns = self.rows, self.columns
        for stop in range(self.count):
            totals[stop] += amount * (area[rows[stop]] >> columns[stop] & 1)

    def best(self, must_move: bool = False) -> Stop:
        best, values, walks = self.here, self.values, self.walks
        most: i64 = LEAST
        for stop in range(self.count):
            value = values[stop] - EFFORT * walks[stop]
            if value > most and not (must_move and stop == self.here):
                best, most = stop, value
        return best

    def best_of_each_line(self) -> list[int]:
        best: dict[int, int] = {}
        for stop in range(self.count):
            line = self.position.catalogue.line_of(self.rows[stop])
            if stop != self.here and (line not in best or self._net(stop) > self._net(best[line])):
                best[line] = stop
        return list(best.values())

    def _net(self, stop: Stop) -> i64:
        return self.values[stop] - EFFORT * self.walks[stop]

    def firing_place(self, target: Unit, shot_range: i64, onward: vec[i64]) -> Stop:
        """The stop in range that takes it least out of its way, with `onward` steps from each; or `NOTHING`."""
        best: Stop = NOTHING
        least: i64 = FAR
        rows, columns, walks = self.rows, self.columns, self.walks
        for stop in range(self.count):
            cost = 3 * walks[stop] + 2 * onward[stop]
            if cost < least and target.steps_to(rows[stop], columns[stop]) <= shot_range and not self.is_mined(stop):
                best, least = stop, cost
        return best

    def best_after(self, start: Stop, steps_left: i64) -> i64:
        """The value of the best stop that it could go on to from another."""
        steps, values = self.steps_to(self.rows[start], self.columns[start]), self.values
        most, spare = values[start], steps_left - self.walks[start]
        for stop in range(self.count):
            if steps[stop] <= spare and values[stop] > most:
                most = values[stop]
        return most


def _steps_to(
    position: DeadSpacePosition, rows: vec[i64], columns: vec[i64], count: i64, row: i64, column: i64
) -> vec[i64]:
    """From each stop, if no unit is in the way."""
    steps, width = zeros(count), position.catalogue.width
    if position.ground.is_open:
        for stop in range(count):
            steps[stop] = apart(rows[stop], row) + apart(columns[stop], column)
    else:
        ways = position.ground.walks_to(row * width + column).steps
        for stop in range(count):
            steps[stop] = ways[rows[stop] * width + columns[stop]]
    return steps

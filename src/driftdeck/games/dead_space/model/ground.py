# compiled
"""The ground of one map (DS-41 to DS-45)."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.bag import zeros
from driftdeck.engine.bits import gathered, has
from driftdeck.games.dead_space.model.pieces import Space

OPEN_BOARD: Final = "open"

# How a map is drawn.
OPEN: Final = "."
ROCK: Final = "#"
ROUGH: Final = "~"
COVER: Final = "^"
SITE: Final = "$"
MARKS: Final = {OPEN: "open", ROCK: "rock", ROUGH: "rough", COVER: "cover", SITE: "site"}

ROUGH_STEPS: Final = 2  # that it takes to enter rough ground (DS-43)
NO_WAY: Final = 100_000
MOST_WALKS_KEPT: Final = 600


@final
class Walks:
    """For each space, the steps from it to one goal, if no unit is in the way."""

    def __init__(self, steps: list[int]) -> None:
        self.steps = vec[i64](steps)


@final
class Ground:
    """It never changes, so positions share it. `rocks`, `rough`, `cover` and `sites` are each row's set of columns."""

    def __init__(self, name: str, rows: list[str]) -> None:
        self.name = name
        self.rows = rows
        self.width: i64 = len(rows[0])
        self.rocks = _columns_with(ROCK, rows)
        self.rough = _columns_with(ROUGH, rows)
        self.cover = _columns_with(COVER, rows)
        self.sites = _columns_with(SITE, rows)
        self._marks = "".join(rows)
        self.site_spaces: list[int] = [space for space, mark in enumerate(self._marks) if mark == SITE]
        self.is_open: bool = self._marks.count(OPEN) == len(self._marks)
        self._walks: dict[int, Walks] = {}

    def is_rock(self, row: i64, column: i64) -> bool:
        return has(self.rocks[row], column)

    def gives_cover(self, row: i64, column: i64) -> bool:
        return has(self.cover[row], column)

    def is_site(self, row: i64, column: i64) -> bool:
        return has(self.sites[row], column)

    def kind_at(self, row: i64, column: i64) -> str:
        return MARKS[self.rows[row][column]]

    def steps_between(self, start: Space, goal: Space) -> i64:
        """If no unit is in the way."""
        return self.walks_to(goal).steps[start]

    def walks_to(self, goal: Space) -> Walks:
        walks = self._walks.get(goal)
        if walks is None:
            if len(self._walks) >= MOST_WALKS_KEPT:
                self._walks.clear()
            walks = self._walks[goal] = Walks(self._steps_to(goal))
        return walks

    def _steps_to(self, goal: int) -> list[int]:
        """Rock is crossed only to reach a goal that lies in it."""
        marks, width = self._marks, int(self.width)
        steps = [NO_WAY] * len(marks)
        steps[goal] = 0
        waiting = [goal]
        while waiting:
            space = waiting.pop(0)
            total = steps[space] + (ROUGH_STEPS if marks[space] == ROUGH else 1)
            left = space - 1 if space % width else -1
            right = space + 1 if (space + 1) % width else -1
            for near in [space - width, space + width, left, right]:
                if 0 <= near < len(marks) and total < steps[near] and (marks[near] != ROCK or marks[space] == ROCK):
                    steps[near] = total
                    waiting.append(near)
        return steps


def _columns_with(mark: str, rows: list[str]) -> vec[i64]:
    sets = zeros(len(rows))
    for index, row in enumerate(rows):
        if mark in row:
            sets[index] = gathered([column for column, each in enumerate(row) if each == mark])
    return sets

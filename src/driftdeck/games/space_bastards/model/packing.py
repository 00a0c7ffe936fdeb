# compiled
"""SB-3: whether tokens fit on a grid, and where they lie.

The answer depends only on the grid and the number of tokens of each race. Each such `Load` is solved once, exactly,
and remembers its neighbours, so that in play a fit is one look-up.

The search fills the first free cell, with a token or with a gap. It never tries a dead end twice, and only the few
rows that a token can reach below that cell tell dead ends apart, so a pack's bounds on grids and shapes bound it.
"""

from functools import lru_cache
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.bits import first, listed, only, rest
from driftdeck.games.space_bastards.model.race_counts import RACES, Race, RaceCounts, Races, count, one
from driftdeck.packs.shapes import Cells, cells_of, rotations

UNKNOWN: Final = -1
PACKERS_KEPT: Final = 128
CELL_BITS: Final = 36


@final
class Load:
    """Tokens that are known to fit on one grid."""

    def __init__(self, packer: "Packer", tokens: RaceCounts) -> None:
        self.packer = packer
        self.tokens = tokens
        self.free_cells = packer.spare_cells(tokens)
        self._room: Races = UNKNOWN
        self._neighbours = vec[Load | None]([None] * (2 * RACES))  # by race, with one more, and then with one fewer

    def room(self) -> Races:
        """The set of races of which one more token fits."""
        if self._room == UNKNOWN:
            room: Races = 0
            for race in range(RACES):
                if self.packer.fits(self.tokens + one(race)):
                    room |= only(race)
            self._room = room
        return self._room

    def plus(self, race: Race) -> "Load":
        """The race must be in `room`."""
        load = self._neighbours[race]
        if load is None:
            load = self._neighbours[race] = self.packer.load(self.tokens + one(race))
        return load

    def minus(self, race: Race) -> "Load":
        load = self._neighbours[RACES + race]
        if load is None:
            load = self._neighbours[RACES + race] = self.packer.load(self.tokens - one(race))
        return load


@final
class Packer:
    """One grid and the races' shapes. A spot is a set of the grid's cells, numbered in reading order."""

    def __init__(self, grid: Cells, shapes: list[Cells]) -> None:
        self.grid = grid
        self.sizes = [len(shape) for shape in shapes]
        # Races of one shape are interchangeable, so the search knows only the first of them.
        self._models = [next(n for n, each in enumerate(shapes) if each in rotations(shape)) for shape in shapes]
        self._largest_first = sorted(range(len(shapes)), key=lambda race: -len(shapes[race]))
        self._spots = [[_spots_from(grid, start, shape) for shape in shapes] for start in range(len(grid))]
        self._solutions: dict[int, list[tuple[int, int]] | None] = {}
        self._loads: dict[int, Load] = {}

    def load(self, tokens: RaceCounts) -> Load:
        """The tokens must fit."""
        load = self._loads.get(tokens)
        if load is None:
            load = self._loads[tokens] = Load(self, tokens)
        return load

    def spare_cells(self, tokens: RaceCounts) -> i64:
        spare: i64 = len(self.grid)
        for race in range(RACES):
            spare -= count(tokens, race) * self.sizes[race]
        return spare

    def fits(self, tokens: RaceCounts) -> bool:
        return self.spare_cells(tokens) >= 0 and self._solution(tokens) is not None

    def layout(self, tokens: RaceCounts) -> list[list[Cells]]:
        """For each race, the cells under each of its tokens. The same tokens always lie the same way."""
        solution = self._solution(tokens)
        assert solution is not None
        free: i64 = only(len(self.grid)) - 1
        spots: list[list[int]] = [[] for _ in self.sizes]
        for model, spot in solution:
            spots[model].append(spot)
            free -= spot
        for race in range(RACES):
            if self.sizes[race] == 1 and self._models[race] == race:
                spots[race] = [only(cell) for cell in listed(free)]
        laid: list[list[Cells]] = []
        for race in range(RACES):
            taken = [spots[self._models[race]].pop(0) for _ in range(count(tokens, race))]
            laid.append([tuple([self.grid[cell] for cell in listed(spot)]) for spot in taken])
        return laid

    def _solution(self, tokens: RaceCounts) -> list[tuple[int, int]] | None:
        """The race and spot of each token but the one-cell ones, which fit any gap."""
        large: RaceCounts = 0
        for race in range(RACES):
            if self.sizes[race] > 1:
                large += count(tokens, race) * one(self._models[race])
        if large not in self._solutions:
            laid: list[tuple[int, int]] = []
            solved = self._lay(only(len(self.grid)) - 1, large, self.spare_cells(large), laid, set())
            self._solutions[large] = laid if solved else None
        return self._solutions[large]

    def _lay(self, free: i64, tokens: RaceCounts, gaps: i64, laid: list[tuple[int, int]], dead_ends: set[int]) -> bool:
        if tokens == 0:
            return True
        problem = int(tokens) << CELL_BITS | int(free)
        if problem in dead_ends:
            return False
        spots = self._spots[first(free)]
        for race in self._largest_first:
            if count(tokens, race):
                for each in spots[race]:
                    spot: i64 = each
                    if spot & free == spot and self._lay(free - spot, tokens - one(race), gaps, laid, dead_ends):
                        laid.append((race, each))
                        return True
        if gaps > 0 and self._lay(rest(free), tokens, gaps - 1, laid, dead_ends):
            return True
        dead_ends.add(problem)
        return False


def _spots_from(grid: Cells, start: int, shape: Cells) -> list[int]:
    """Each way to lay the shape so that the first cell it covers is `start`."""
    spots = []
    for turned in rotations(shape):
        down, across = grid[start][0] - turned[0][0], grid[start][1] - turned[0][1]
        covered = [(row + down, column + across) for row, column in turned]
        if all(cell in grid for cell in covered):
            spots.append(sum([1 << grid.index(cell) for cell in covered]))
    return spots


@lru_cache(maxsize=PACKERS_KEPT)
def packer_for(grid: str, shapes: tuple[str, ...]) -> Packer:
    """Shared between games, so that a bot's worker process keeps its answers from one move to the next."""
    return Packer(cells_of(grid), [cells_of(shape) for shape in shapes])

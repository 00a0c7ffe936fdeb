"""A simulation's folder: its manifest, and Parquet files that each hold some whole games."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from driftdeck.engine.errors import BadInput
from driftdeck.lab.running.rows import Rows
from driftdeck.lab.store.manifest import read_manifest

PARTS = "games-*.parquet"


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.manifest = read_manifest(path)
        self._held: list[range] = []

    def part_for(self, first_number: int) -> Path:
        return self.path / PARTS.replace("*", f"{first_number:012d}")

    def read(self, measures: bool = True, moves: bool = False) -> Iterator[Rows]:
        """A file at a time, so that memory does not grow with the run."""
        from driftdeck.lab.store.parquet import decode

        self._held = []
        for path in sorted(self.path.glob(PARTS)):
            rows = decode(path, self.manifest, measures, moves)
            if rows.errors and not moves:
                rows = decode(path, self.manifest, measures, moves=True)
            self._hold(rows, path)
            yield rows

    def missing(self) -> list[range]:
        """The games that the last `read` did not meet."""
        starts, stops = [0, *(each.stop for each in self._held)], [*(each.start for each in self._held)]
        return [each for each in map(range, starts, [*stops, self.manifest.games]) if each]

    def rows_with(self, number: int) -> Rows:
        from driftdeck.lab.store.parquet import decode

        if not 0 <= number < self.manifest.games:
            raise BadInput(f"{self.path} has no game {number}: its games run from 0 to {self.manifest.games - 1}.")
        # A file is named after its lowest number, so the nearest name below is the likeliest.
        paths, own_name = sorted(self.path.glob(PARTS), reverse=True), self.part_for(number).name
        for path in sorted(paths, key=lambda path: path.name > own_name):
            rows = decode(path, self.manifest, measures=False, moves=True)
            if number in rows["number"]:
                return rows
        raise BadInput(f"Game {number} of {self.path} has not been played yet. Resume the run first.")

    def _hold(self, rows: Rows, path: Path) -> None:
        numbers = np.sort(rows["number"])
        stretches = np.split(numbers, np.flatnonzero(np.diff(numbers) != 1) + 1)
        merged: list[range] = []
        for each in sorted([*self._held, *(range(s[0], s[-1] + 1) for s in stretches)], key=lambda r: r.start):
            if merged and each.start < merged[-1].stop:
                raise BadInput(f"{path} holds game {each.start}, and so does another file. Delete one of the two.")
            if merged and each.start == merged[-1].stop:
                each = range(merged.pop().start, each.stop)
            merged.append(each)
        self._held = merged

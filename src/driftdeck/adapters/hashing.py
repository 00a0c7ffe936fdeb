"""The observation of a game that declares no features: any view, hashed into a fixed number of cells."""

from collections.abc import Iterator
from functools import lru_cache
from hashlib import blake2b
from typing import Any

from driftdeck.engine.observation import UNBOUNDED, Axis, Cells, Location, Shape, Writer

FACT_BUCKETS = 2048
SUM_BUCKETS = 256
BUCKETS_A_FACT = 3  # two facts are confused only if they share all of them


class Hashed(Shape):
    """A fact is a leaf of the view with its path, such as `players/2/coins=5`. Sums let a learner see sizes too."""

    def lay_out(self, location: Location) -> Writer:
        facts = location.at("facts").along(Axis("bucket", FACT_BUCKETS))
        sums = location.at("sums").along(Axis("bucket", SUM_BUCKETS))
        first_fact = facts.claim("How many of the view's values hash here, each with its path", 0, UNBOUNDED, usual=1)
        first_sum = sums.claim("The sum of the view's numbers whose paths hash here", -UNBOUNDED, UNBOUNDED)

        def write(cells: Cells, value: Any, entry: int) -> None:
            for path, leaf in _leaves(value, ""):
                for number in _hashes(f"{path}={leaf!r}"):
                    cells[first_fact + entry * FACT_BUCKETS + number % FACT_BUCKETS] += 1
                if isinstance(leaf, int | float):
                    cell = first_sum + entry * SUM_BUCKETS + _hashes(path)[0] % SUM_BUCKETS
                    cells[cell] = max(-UNBOUNDED, min(cells[cell] + leaf, UNBOUNDED))

        return write


def _leaves(value: Any, path: str) -> Iterator[tuple[str, Any]]:
    """An empty list or dict is a leaf too."""
    if value and isinstance(value, dict | list | tuple):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _leaves(item, f"{path}/{key!r}")
    else:
        yield path, value


@lru_cache(maxsize=1 << 16)
def _hashes(text: str) -> tuple[int, ...]:
    """The same in every process, unlike `hash`."""
    digest = blake2b(text.encode(), digest_size=4 * BUCKETS_A_FACT).digest()
    return tuple(int.from_bytes(digest[start : start + 4], "little") for start in range(0, len(digest), 4))

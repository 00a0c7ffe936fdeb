# compiled
"""What a game tells the balance lab. Provisional: it may change between releases.

A game's optional `measures.py` has a function `measures(rules, content)` that returns a `Measures`. Its hooks run
inside the simulation loop, so they read the position directly, change nothing in it, and build no text.
"""

from typing import Final, Generic, TypeVar, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64, mypyc_attr

from driftdeck.engine.rules import Position

# The kinds of `SeatCounts`.
THINGS: Final = "things"
TOTALS: Final = "totals"
CURVE: Final = "curve"

OUT_OF_REACH: Final = -1  # the count of a thing that a seat could not have had, such as a card of another army


@final
class SeatCounts:
    """A number for each seat and name, which is 0 when a game begins. `Measures` makes them."""

    def __init__(
        self, kind: str, key: str, title: str, names: list[str], players: i64, phrase: str, by_lot: bool
    ) -> None:
        self.kind = kind
        self.key = key
        self.title = title
        self.names = names
        self.phrase = phrase
        self.by_lot = by_lot
        self.width: i64 = len(names)
        self.cells = vec[i32]([0] * (len(names) * int(players)))

    def at(self, seat: i64, index: i64) -> i64:
        return i64(self.cells[seat * self.width + index])

    def put(self, seat: i64, index: i64, value: i64) -> None:
        self.cells[seat * self.width + index] = i32(value)

    def add(self, seat: i64, index: i64, amount: i64 = 1) -> None:
        self.cells[seat * self.width + index] += i32(amount)

    def clear(self) -> None:
        for index in range(i64(len(self.cells))):
            self.cells[index] = 0


@final
class HeatMap:
    """The places on a grid at which something happened."""

    def __init__(self, key: str, title: str, across: str, width: i64, height: i64) -> None:
        self.key = key
        self.title = title
        self.across = across
        self.width = width
        self.height = height
        self.marks = vec[i32]()

    def mark(self, x: i64, y: i64) -> None:
        self.marks = append(self.marks, i32(y * self.width + x))


P = TypeVar("P", bound=Position)


@mypyc_attr(allow_interpreted_subclasses=True)
class Measures(Generic[P]):
    """A subclass declares what it measures in `__init__`, and fills it in from the hooks.

    `unit` is what the game calls a round, and `standing_title` says what `standing` is. A `key` names a column of
    the results and a table of the report: lower-case words joined by underscores.
    """

    def __init__(self, players: i64, unit: str, standing_title: str) -> None:
        self.players = players
        self.unit = unit
        self.standing_title = standing_title
        self.counts: list[SeatCounts] = []
        self.maps: list[HeatMap] = []

    def things(self, key: str, title: str, names: list[str], phrase: str, by_lot: bool = False) -> SeatCounts:
        """How often each seat had or used each card, ship or faction: reported by use and win rate.

        `phrase` completes "Players who ...", with `{}` for the name. Set `by_lot` only if chance alone decides who has
        a thing, for then a gap in win rate is its effect. Otherwise it is a correlation, and is judged against the
        gaps of the other names, so list together only things that ought to be alike.
        """
        return self._declare(SeatCounts(THINGS, key, title, names, self.players, phrase, by_lot))

    def totals(self, key: str, title: str, names: list[str]) -> SeatCounts:
        """Amounts, such as points by source: reported as averages, for winners and for the rest."""
        return self._declare(SeatCounts(TOTALS, key, title, names, self.players, "", False))

    def curve(self, key: str, title: str) -> SeatCounts:
        """One number a seat, at index 0, which is read after each `end_round`: drawn round by round."""
        return self._declare(SeatCounts(CURVE, key, title, [title], self.players, "", False))

    def heat_map(self, key: str, title: str, across: str, width: i64, height: i64) -> HeatMap:
        """`across` labels the x axis."""
        grid = HeatMap(key, title, across, width, height)
        self.maps.append(grid)
        return grid

    def round(self, position: P) -> i64:
        """The round in progress, from 1. It is asked after every move, and never falls."""
        raise NotImplementedError

    def standing(self, position: P, seat: i64) -> i64:
        """How well the seat is doing. The one seat with the most is in the lead."""
        raise NotImplementedError

    def begin(self, position: P) -> None:
        """The game is dealt, and waits for its first decision."""

    def before(self, position: P, seat: i64, move: i64) -> None:
        """The seat is about to play this move."""

    def end_round(self, position: P) -> None:
        """A round has ended, or the game has."""

    def end(self, position: P) -> None:
        """The game is over."""

    def _declare(self, counts: SeatCounts) -> SeatCounts:
        if counts.names:  # an edited pack may have none of a thing
            self.counts.append(counts)
        return counts

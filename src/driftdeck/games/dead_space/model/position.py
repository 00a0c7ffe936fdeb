# compiled
"""One moment of a game of Dead Space."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.bag import zeros
from driftdeck.engine.bits import has, only
from driftdeck.engine.dice import Dice
from driftdeck.engine.rules import Position, Seat
from driftdeck.games.dead_space.model.abilities import Figure
from driftdeck.games.dead_space.model.cards import NOTHING, Card
from driftdeck.games.dead_space.model.catalogue import Catalogue
from driftdeck.games.dead_space.model.pieces import BASE_NUMBER, NO_GEAR, Change, Flag, Unit, UnitNumber
from driftdeck.games.dead_space.model.pile import Pile, empty_pile
from driftdeck.games.dead_space.model.steps import BUYING, PLACING

COUNT_ITEMS: Final = ("base", "lines", "kills", "produced", "windfall", "bonus", "kept")  # DS-11


@final
class Side:
    """One player. `units` starts with the base, and is replaced, never shortened, so a loop over it survives a death.

    Between its turns, `credits` are those that it kept. `kills` and `windfall` wait for its next count, and `keeping`
    is what this turn's events keep.
    """

    def __init__(
        self, seat: Seat, faction: i64, hand: Pile, pile: Pile, discards: Pile, units: list[Unit], flag: Flag
    ) -> None:
        self.seat = seat
        self.faction = faction
        self.hand = hand
        self.pile = pile
        self.discards = discards
        self.units = units
        self.flag = flag
        self.count = zeros(len(COUNT_ITEMS))
        self.credits: i64 = 0
        self.earned: i64 = 0
        self.kills: i64 = 0
        self.windfall: i64 = 0
        self.keeping: i64 = 0
        self.placed: i64 = 0

    def copy(self) -> "Side":
        units = [unit.copy() for unit in self.units]
        flag = Flag(self.flag.row, self.flag.column, self.flag.carrier)
        side = Side(self.seat, self.faction, self.hand.copy(), self.pile.copy(), self.discards.copy(), units, flag)
        side.count = self.count[:]
        side.credits = self.credits
        side.earned = self.earned
        side.kills = self.kills
        side.windfall = self.windfall
        side.keeping = self.keeping
        side.placed = self.placed
        return side

    def base(self) -> Unit:
        return self.units[BASE_NUMBER]

    def find(self, number: UnitNumber) -> Unit | None:
        for unit in self.units:
            if unit.number == number:
                return unit
        return None

    def unit(self, number: UnitNumber) -> Unit:
        found = self.find(number)
        assert found is not None
        return found

    def last_count(self) -> i64:
        total: i64 = 0
        for item in self.count:
            total += item
        return total

    def flag_is_home(self) -> bool:
        return self.base().steps_to(self.flag.row, self.flag.column) == 0


@final
class DeadSpacePosition(Position):
    """`turn` counts both players' turns from 1. `taken` has, for each row, the set of columns that hold a unit.

    `changes` is replaced, never altered, so copies share it. `has_auras` is kept by `stats.refresh`.
    """

    def __init__(self, catalogue: Catalogue, dice: Dice, sides: list[Side], taken: vec[i64]) -> None:
        super().__init__(dice)
        self.catalogue = catalogue
        self.sides = sides
        self.taken = taken
        self.turn: i64 = 1
        self.step: i64 = BUYING
        self.pending: i64 = NOTHING
        self.subject: i64 = NOTHING
        self.changes: list[Change] = []
        self.has_auras = False

    def copy(self) -> "DeadSpacePosition":
        position = DeadSpacePosition(
            self.catalogue, self.dice.copy(), [side.copy() for side in self.sides], self.taken[:]
        )
        position.copy_progress(self)
        position.turn = self.turn
        position.step = self.step
        position.pending = self.pending
        position.subject = self.subject
        position.changes = self.changes
        position.has_auras = self.has_auras
        return position

    def seat(self) -> Seat:
        """Whose turn it is."""
        return (self.turn - 1) & 1

    def round(self) -> i64:
        return (self.turn + 1) >> 1

    def mover(self) -> Side:
        return self.sides[self.seat()]

    def rival(self, seat: Seat) -> Side:
        return self.sides[1 - seat]

    def pending_card(self) -> Card | None:
        """A card that is paid for and shown, and not yet on the board."""
        return self.catalogue.cards[self.subject] if self.pending >= PLACING else None

    def wait_for(self, pending: i64, subject: i64) -> None:
        self.pending = pending
        self.subject = subject

    def is_free(self, row: i64, column: i64) -> bool:
        catalogue = self.catalogue
        return 0 <= row < catalogue.length and 0 <= column < catalogue.width and not has(self.taken[row], column)

    def occupy(self, unit: Unit) -> None:
        self.taken[unit.row] |= only(unit.column)

    def vacate(self, unit: Unit) -> None:
        self.taken[unit.row] &= ~only(unit.column)

    def carries_flag(self, unit: Unit) -> bool:
        return self.rival(unit.seat).flag.carrier == unit.number

    def roll(self, figure: Figure, seat: Seat, card: Card) -> i64:
        """The figure's value, this once."""
        if not figure.is_die:
            return figure.number
        sides = figure.number if figure.number > 0 else -figure.number
        rolled = self.dice.below(sides) + 1
        if self.log is not None:
            self.tell("rolled", seat=seat, card=card.id, sides=sides, roll=rolled)
        return rolled if figure.number > 0 else -rolled

    def where(self, unit: Unit) -> str:
        return self.catalogue.space_name(unit.row, unit.column)

    def facts(self, unit: Unit) -> dict[str, object]:
        """A unit, for an event."""
        return {"seat": unit.seat, "number": unit.number, "card": unit.card.id, "space": self.where(unit)}


def bare_position(catalogue: Catalogue, dice: Dice) -> DeadSpacePosition:
    """Two bases (DS-5), and no cards."""
    position = DeadSpacePosition(catalogue, dice, [], zeros(catalogue.length))
    for seat in range(2):
        base = Unit(catalogue.base, seat, BASE_NUMBER, catalogue.own_row(seat, 0), catalogue.middle, NO_GEAR)
        flag = Flag(base.row, base.column, NOTHING)
        position.sides.append(Side(seat, 0, empty_pile(), empty_pile(), empty_pile(), [base], flag))
        position.occupy(base)
    return position

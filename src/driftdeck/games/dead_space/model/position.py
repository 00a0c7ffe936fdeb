# compiled
"""One moment of a game of Dead Space."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from driftdeck.engine.bag import zeros
from driftdeck.engine.bits import has, only
from driftdeck.engine.dice import Dice
from driftdeck.engine.rules import Position, Seat
from driftdeck.games.dead_space.model.abilities import WHEN, Ability, Figure
from driftdeck.games.dead_space.model.cards import NOTHING, Card
from driftdeck.games.dead_space.model.catalogue import COUNT_ITEMS, Catalogue
from driftdeck.games.dead_space.model.ground import Ground
from driftdeck.games.dead_space.model.pieces import BASE_NUMBER, NO_GEAR, Change, Flag, Happening, Unit, UnitNumber
from driftdeck.games.dead_space.model.pile import Pile, empty_pile
from driftdeck.games.dead_space.model.steps import BUYING, PLACING

# Lists that are replaced and never altered start as these.
NO_CARDS: Final[list[int]] = []
NO_UNITS: Final[list[Unit]] = []
NO_HAPPENINGS: Final[list[Happening]] = []

# A formula is given a unit as one number, with its own number below `UNIT_SEAT`, and with it the card being read.
UNIT_SEAT: Final = 128
READER_SEAT: Final = 256
READ_CARD: Final = 512


def mention(unit: Unit | None) -> i64:
    return NOTHING if unit is None else unit.seat * UNIT_SEAT + unit.number


def reading(card: Card, seat: Seat, unit: Unit) -> i64:
    """A formula's subject: the seat whose card it is, and the unit that it calls "it"."""
    return card.number * READ_CARD + seat * READER_SEAT + mention(unit)


def reader(subject: i64) -> Seat:
    return subject // READER_SEAT & 1


@final
@mypyc_attr(acyclic=True)
class Side:
    """One player. `units` starts with the base, and is replaced, never shortened, so a loop over it survives a death.

    Between its turns, `credits` are those that it kept. `kills` and `windfall` wait for its next count, and `keeping`
    is what this turn's events keep. `known` are the cards in its hand that all saw it take back, and `recalled` counts
    those of this turn.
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
        self.recalled: i64 = 0
        self.known = NO_CARDS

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
        side.recalled = self.recalled
        side.known = self.known
        return side

    def lose_track_of(self, card: i64) -> None:
        """As a copy of the card leaves its hand."""
        if self.known and card in self.known:
            self.known = self.known.copy()
            self.known.remove(card)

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
    """`turn` counts both players' turns from 1. `taken` has, for each row, the set of columns with a unit or rock.

    `changes` is replaced, never altered, so copies share it. `has_auras` is kept by `stats.refresh`.
    `raised` waits for triggers, which may still speak of the `fallen`. Both are empty between moves.
    """

    def __init__(self, catalogue: Catalogue, dice: Dice, sides: list[Side], ground: Ground, taken: vec[i64]) -> None:
        super().__init__(dice)
        self.catalogue = catalogue
        self.sides = sides
        self.ground = ground
        self.taken = taken
        self.turn: i64 = 1
        self.step: i64 = BUYING
        self.pending: i64 = NOTHING
        self.subject: i64 = NOTHING
        self.changes: list[Change] = []
        self.has_auras = False
        self.raised = NO_HAPPENINGS
        self.fallen = NO_UNITS

    def copy(self) -> "DeadSpacePosition":
        position = DeadSpacePosition(
            self.catalogue, self.dice.copy(), [side.copy() for side in self.sides], self.ground, self.taken[:]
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

    def lay(self, ground: Ground) -> None:
        """Before any unit is placed."""
        self.ground = ground
        for row in range(self.catalogue.length):
            self.taken[row] |= ground.rocks[row]

    def occupy(self, unit: Unit) -> None:
        self.taken[unit.row] |= only(unit.column)

    def vacate(self, unit: Unit) -> None:
        self.taken[unit.row] &= ~only(unit.column)

    def carries_flag(self, unit: Unit) -> bool:
        return self.rival(unit.seat).flag.carrier == unit.number

    def stands(self, unit: Unit) -> bool:
        return unit.health() > 0 and self.sides[unit.seat].find(unit.number) is unit

    def mentioned(self, number: i64) -> Unit:
        """The unit of a `mention` or a `reading`."""
        seat, own_number = number // UNIT_SEAT & 1, number % UNIT_SEAT
        for unit in self.fallen:
            if unit.seat == seat and unit.number == own_number:
                return unit
        return self.sides[seat].unit(own_number)

    def work_out(self, figure: Figure, subject: i64, other: i64 = NOTHING) -> i64:
        """The figure's value, this once, for a `reading` and a `mention`."""
        formula = figure.formula
        return figure.number if formula is None else formula.evaluate(self, subject, other)

    def amount(self, ability: Ability, unit: Unit) -> i64:
        """That of one of the unit's own abilities, this once."""
        return self.work_out(ability.amount, reading(unit.card, unit.seat, unit))

    def is_active(self, ability: Ability, unit: Unit, other: Unit | None = None) -> bool:
        """Whether the `while` that it stands in, if any, holds."""
        return self.work_out(ability.test, reading(unit.card, unit.seat, unit), mention(other)) != 0

    def note(self, occasion: i64, unit: Unit, other: Unit | None = None, first: i64 = 0) -> None:
        """For the unit's triggers to answer when the move is over."""
        if unit.can(WHEN):
            self.raised = [*self.raised, Happening(occasion, unit, other, first)]

    def where(self, unit: Unit) -> str:
        return self.catalogue.space_name(unit.row, unit.column)

    def facts(self, unit: Unit) -> dict[str, object]:
        """A unit, for an event."""
        return {"seat": unit.seat, "number": unit.number, "card": unit.card.id, "space": self.where(unit)}


def bare_position(catalogue: Catalogue, dice: Dice) -> DeadSpacePosition:
    """Two bases (DS-5), and no cards. Its ground is yet to be laid."""
    position = DeadSpacePosition(catalogue, dice, [], catalogue.grounds[0], zeros(catalogue.length))
    for seat in range(2):
        base = Unit(catalogue.base, seat, BASE_NUMBER, catalogue.own_row(seat, 0), catalogue.middle, NO_GEAR)
        flag = Flag(base.row, base.column, NOTHING)
        position.sides.append(Side(seat, 0, empty_pile(), empty_pile(), empty_pile(), [base], flag))
        position.sides[seat].count = zeros(len(catalogue.count_items))
        position.occupy(base)
    return position

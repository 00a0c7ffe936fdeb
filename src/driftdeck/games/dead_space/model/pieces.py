# compiled
"""What stands on the board: units, flags and stat changes."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from driftdeck.engine.bits import has, only
from driftdeck.engine.rules import Seat
from driftdeck.games.dead_space.model.abilities import ANYWHERE, ATTACK, DEFENCE, MOVEMENT, RANGE, Ability, Stat, Word
from driftdeck.games.dead_space.model.cards import NOTHING, OUTPOST, Card

Space = i64  # see `Catalogue`
UnitNumber = i64  # counts up within a side, in the order of placing; a spawned unit's is above `largest_army`

BASE_NUMBER: Final = 0
FOR_GOOD: Final = 0


def apart(one: i64, other: i64) -> i64:
    return one - other if one > other else other - one


@final
@mypyc_attr(acyclic=True)
class Gear:
    """What a unit has gained since it was placed. It never changes, so copies of a unit share it.

    `abilities` are those of its card and upgrades, with each standing figure replaced by its value, which
    `rolls` lists. `words` is the set of their words. `bonuses` are the lasting changes to its four stats.
    """

    def __init__(
        self, upgrades: list[Card], abilities: list[Ability], rolls: list[int], bonuses: list[int], markers: i64
    ) -> None:
        self.upgrades = upgrades
        self.abilities = abilities
        self.rolls = rolls
        self.bonuses = bonuses
        self.attack: i64 = bonuses[ATTACK]
        self.defence: i64 = bonuses[DEFENCE]
        self.range: i64 = bonuses[RANGE]
        self.movement: i64 = bonuses[MOVEMENT]
        self.markers = markers
        self.words: i64 = 0
        for ability in abilities:
            self.words |= only(ability.word)


NO_GEAR: Final = Gear([], [], [], [0, 0, 0, 0], 0)


@final
@mypyc_attr(acyclic=True)
class Unit:
    """A unit is known by its seat and `number`. `stats.refresh` keeps its stats, from `attack` to `fires_back`.

    `anchor` is the number of the unit that it is tethered to or rides, and `order` the Line that it is marching to.
    `shot_at` is the space that it attacked, until its next turn, so that the page can show what happened.
    `shots` counts this turn's attacks while it has more to make, and `spent` has the bits of its used triggers.
    """

    def __init__(self, card: Card, seat: Seat, number: UnitNumber, row: i64, column: i64, gear: Gear) -> None:
        self.card = card
        self.seat = seat
        self.number = number
        self.row = row
        self.column = column
        self.gear = gear
        self.attack = card.attack
        self.defence = card.defence
        self.range = card.range
        self.movement = card.movement
        self.armour: i64 = 0
        self.cloak: i64 = ANYWHERE
        self.attacks: i64 = 1
        self.fires_back = card.kind == OUTPOST
        self.shots: i64 = 0
        self.spent: i64 = 0
        self.damage: i64 = 0
        self.anchor: UnitNumber = NOTHING
        self.order: i64 = NOTHING
        self.shot_at: Space = NOTHING
        self.steps_taken: i64 = 0
        self.has_attacked = False
        self.has_granted = False
        self.has_tethered = False
        self.has_pulled = False
        self.was_pulled = False

    def copy(self) -> "Unit":
        unit = Unit(self.card, self.seat, self.number, self.row, self.column, self.gear)
        unit.attack = self.attack
        unit.defence = self.defence
        unit.range = self.range
        unit.movement = self.movement
        unit.armour = self.armour
        unit.cloak = self.cloak
        unit.attacks = self.attacks
        unit.fires_back = self.fires_back
        unit.shots = self.shots
        unit.spent = self.spent
        unit.damage = self.damage
        unit.anchor = self.anchor
        unit.order = self.order
        unit.shot_at = self.shot_at
        unit.steps_taken = self.steps_taken
        unit.has_attacked = self.has_attacked
        unit.has_granted = self.has_granted
        unit.has_tethered = self.has_tethered
        unit.has_pulled = self.has_pulled
        unit.was_pulled = self.was_pulled
        return unit

    def rest(self) -> None:
        """Forgets what it did this turn."""
        self.steps_taken = 0
        self.shots = 0
        self.has_attacked = False
        self.has_granted = False
        self.has_tethered = False
        self.has_pulled = False
        self.was_pulled = False

    def is_base(self) -> bool:
        return self.number == BASE_NUMBER

    def health(self) -> i64:
        """Its remaining defence. Only a destroyed base stays on the board with none."""
        return self.defence - self.damage

    def is_armed(self) -> bool:
        """DS-15c."""
        return self.attack > 0 and self.range > 0

    def range_against(self, target: "Unit") -> i64:
        """DS-35."""
        return self.range if self.range < target.cloak else target.cloak

    def after_armour(self, damage: i64) -> i64:
        """DS-34."""
        return damage - self.armour if damage > self.armour else 0

    def steps_left(self) -> i64:
        return i64(0) if self.was_pulled or self.steps_taken > self.movement else self.movement - self.steps_taken

    def can(self, word: Word) -> bool:
        return has(self.gear.words, word)

    def ability(self, word: Word) -> Ability:
        """Its first ability with this word. It must have one."""
        index: i64 = 0
        while self.gear.abilities[index].word != word:
            index += 1
        return self.gear.abilities[index]

    def steps_to(self, row: i64, column: i64) -> i64:
        """DS-4: range counts orthogonal steps."""
        return apart(self.row, row) + apart(self.column, column)

    def distance(self, other: "Unit") -> i64:
        return self.steps_to(other.row, other.column)

    def stat(self, stat: Stat) -> i64:
        if stat == ATTACK:
            return self.attack
        if stat == DEFENCE:
            return self.defence
        return self.range if stat == RANGE else self.movement

    def set_stat(self, stat: Stat, value: i64) -> None:
        if stat == ATTACK:
            self.attack = value
        elif stat == DEFENCE:
            self.defence = value
        elif stat == RANGE:
            self.range = value
        else:
            self.movement = value


@final
class Change:
    """A stat change that a card left in force. It never changes itself.

    It touches the set of `seats`, and of their units either one `unit` or, with `NOTHING`, all. It lapses after
    the turn numbered `until`, unless that is `FOR_GOOD`.
    """

    def __init__(
        self, card: Card, seats: i64, unit: UnitNumber, stat: Stat, amount: i64, fixes: bool, until: i64
    ) -> None:
        self.card = card
        self.seats = seats
        self.unit = unit
        self.stat = stat
        self.amount = amount
        self.fixes = fixes
        self.until = until

    def touches(self, unit: Unit) -> bool:
        return has(self.seats, unit.seat) and (self.unit == NOTHING or self.unit == unit.number)


@final
class Happening:
    """An occasion that a unit's triggers have yet to answer. `other` is the enemy concerned.

    Its abilities before the one numbered `first` pass it over, as a unit does not enter play again with an upgrade.
    """

    def __init__(self, occasion: i64, unit: Unit, other: Unit | None, first: i64) -> None:
        self.occasion = occasion
        self.unit = unit
        self.other = other
        self.first = first


@final
@mypyc_attr(acyclic=True)
class Flag:
    """Where a side's own flag is. `carrier` is the number of the enemy unit that holds it."""

    def __init__(self, row: i64, column: i64, carrier: UnitNumber) -> None:
        self.row = row
        self.column = column
        self.carrier = carrier

# compiled
"""The enemy as the side on turn sees it: what each unit is worth, where it could fire next turn, and the odds."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from driftdeck.engine.bag import zeros
from driftdeck.engine.bits import has, only
from driftdeck.games.dead_space.bot import shopping, tactics
from driftdeck.games.dead_space.bot.doctrine import WHOLE, Stance
from driftdeck.games.dead_space.model.abilities import DRAW, INCOME
from driftdeck.games.dead_space.model.catalogue import CAPTURE_THE_FLAG
from driftdeck.games.dead_space.model.pieces import Unit, apart
from driftdeck.games.dead_space.model.position import NO_UNITS, DeadSpacePosition
from driftdeck.games.dead_space.rules.combat import shot_damage
from driftdeck.games.dead_space.rules.reach import columns_within

# How far a unit of the side on turn has got.
READY: Final = 0
HAS_FIRED: Final = 1  # or has chosen not to
IS_PLACED: Final = 2

MOST_COUNTED: Final = 1000  # of any stat or worth, so that no pack can overflow a product


def counted(amount: i64) -> i64:
    return amount if amount < MOST_COUNTED else i64(MOST_COUNTED)


def fire_of(unit: Unit) -> i64:
    return counted(unit.attack * unit.attacks) if unit.range > 0 else i64(0)


@final
@mypyc_attr(acyclic=True)
class Foe:
    """Its stats are those of its next turn. `nearness` is to the base of the side on turn."""

    def __init__(self, unit: Unit, changes_lapse: bool) -> None:
        card, gear = unit.card, unit.gear
        self.unit = unit
        self.attack = counted(max(unit.attack, card.attack + gear.attack) if changes_lapse else unit.attack)
        self.range = counted(max(unit.range, card.range + gear.range) if changes_lapse else unit.range)
        self.movement = counted(unit.movement)
        self.is_armed: bool = self.attack > 0 and self.range > 0 and (card.attack > 0 or unit.is_armed())
        self.reach: i64 = self.range + self.movement
        self.prize: i64 = 0
        self.nearness: i64 = 0
        self._zone = vec[i64]()
        self._zone_is_for: tuple[i64, i64, i64] = (-1, -1, -1)

    def zone(self, position: DeadSpacePosition, shot_range: i64) -> vec[i64]:
        """For each row, the set of columns that it could move up and shoot at, if no unit were in its way."""
        row, column, last_range = self._zone_is_for
        if row != self.unit.row or column != self.unit.column or last_range != shot_range:
            self._zone_is_for = (self.unit.row, self.unit.column, shot_range)
            self._zone = _zone(position, self.unit, self.movement, shot_range)
        return self._zone


def _zone(position: DeadSpacePosition, unit: Unit, steps: i64, shot_range: i64) -> vec[i64]:
    catalogue, ground, reach = position.catalogue, position.ground, steps + shot_range
    zone, width = zeros(catalogue.length + 1), catalogue.width
    first_row, last_row = max(unit.row - reach, i64(0)), min(unit.row + reach, catalogue.length - 1)
    if ground.is_open or steps == 0:
        for row in range(first_row, last_row + 1):
            zone[row] = columns_within(unit.column, reach - apart(row, unit.row), width)
        return zone
    ways = ground.walks_to(catalogue.space(unit.row, unit.column)).steps
    allowed = steps + i64(has(ground.rough[unit.row], unit.column))  # as `ways` lead to it, and not from it
    for row in range(max(unit.row - steps, i64(0)), min(unit.row + steps + 1, catalogue.length)):
        for column in range(width):
            if ways[row * width + column] + (ground.rough[row] >> column & 1) <= allowed:
                zone[row] |= only(column)
    for _step in range(min(shot_range, catalogue.length + width)):
        behind: i64 = 0
        for row in range(first_row, last_row + 1):
            here = zone[row]
            zone[row] = (here | behind | zone[row + 1] | here << 1 | here >> 1) & catalogue.every_column
            behind = here
    return zone


@final
@mypyc_attr(acyclic=True)
class Front:
    """One turn's survey. `marks` has how far each unit has got, by its number.

    `lead` is the odds of the whole field, from -100 to 100, and `need` the want of credits, from 0 to 100.
    """

    def __init__(self, position: DeadSpacePosition, stance: Stance) -> None:
        self.position = position
        self.stance = stance
        self.side = position.mover()
        self.marks = zeros(position.catalogue.last_number + 1)
        self.foes: list[Foe] = []
        self.lead: i64 = 0
        self._surveyed = NO_UNITS
        wares: i64 = 0
        for index in range(self.side.hand.size):
            wares += position.catalogue.cards[self.side.hand.at(index)].cost
        self.need: i64 = WHOLE * wares // (wares + max(shopping.usual_income(position, self.side), i64(1)))

    def survey(self) -> None:
        """Again, if an enemy has come or gone."""
        position, base, enemies = self.position, self.side.base(), self.position.rival(self.side.seat).units
        if enemies is self._surveyed:
            return
        self._surveyed, self.foes = enemies, []
        changes_lapse = any(change.until == position.turn for change in position.changes)
        for enemy in enemies:
            foe = Foe(enemy, changes_lapse)
            foe.prize = self.prize(enemy)
            if enemy.card.is_mobile:
                runs = position.catalogue.mode == CAPTURE_THE_FLAG
                foe.nearness = self.nearness(enemy.distance(base) - (foe.movement if runs else foe.reach))
                foe.prize += (
                    (foe.movement if runs else 4 * fire_of(enemy)) * foe.nearness * self.stance.menace // 10_000
                )
            self.foes.append(foe)
        self.lead = self.odds(-1, 0)

    def prize(self, unit: Unit) -> i64:
        """In credits."""
        stance, card = self.stance, unit.card
        total = counted(tactics.worth(unit)) * (WHOLE if card.is_mobile or card.attack > 0 else stance.building)
        total += fire_of(unit) * counted(unit.range + unit.movement) * stance.firepower
        if card.can(INCOME) or card.can(DRAW):
            total += card.usual(INCOME) * stance.producer + card.usual(DRAW) * stance.drawer * 25
        return max(counted(total // WHOLE), i64(1)) + (stance.carrier if self.position.carries_flag(unit) else 0)

    def nearness(self, steps: i64) -> i64:
        """100 for none, and fading with more."""
        half = self.stance.horizon * self.stance.horizon + 1
        return i64(WHOLE) if steps <= 0 else WHOLE * half // (half + 100 * steps * steps)

    def odds(self, row: i64, column: i64) -> i64:
        """Of a fight at that space, or with a row of -1 between the whole armies. Might is fire times defence."""
        ours, theirs = self._might(self.side.units, row, column), self._might(self._surveyed, row, column)
        return WHOLE * (ours - theirs) // (ours + theirs + 10)

    def _might(self, units: list[Unit], row: i64, column: i64) -> i64:
        fire: i64 = 0
        health: i64 = 0
        for unit in units:
            if unit.attack > 0 and (row >= 0 or unit.card.is_mobile):
                share = (
                    i64(WHOLE) if row < 0 else self.nearness(unit.steps_to(row, column) - unit.range - unit.movement)
                )
                fire += share * counted(unit.attack * unit.attacks)
                health += share * counted(unit.health())
        return fire * health // (WHOLE * WHOLE)

    def exposed(self) -> vec[i64]:
        """For each row, the set of columns that some enemy could fire at next turn."""
        exposed = zeros(self.position.catalogue.length)
        for foe in self.foes:
            if foe.is_armed:
                zone = foe.zone(self.position, foe.range)
                for row in range(self.position.catalogue.length):
                    exposed[row] |= zone[row]
        return exposed

    def crowd(self, foe: Foe, but: Unit) -> i64:
        """The other targets that it will have, in hundredths."""
        total: i64 = 0
        for friend in self.side.units:
            steps, mark = friend.distance(foe.unit), self.marks[friend.number]
            if friend is not but:
                if steps + (0 if mark == IS_PLACED else friend.steps_left()) <= foe.reach:
                    total += WHOLE
                elif steps <= foe.reach or (mark == READY and can_strike(friend, foe.unit)):
                    total += self.stance.pending
        return total

    def backing(self, target: Unit, but: Unit) -> i64:
        """The damage that the others could yet deal it."""
        total: i64 = 0
        for friend in self.side.units:
            if friend is not but and self.marks[friend.number] == READY and can_strike(friend, target):
                total += volley(self.position, friend, target)
        return total


def can_strike(unit: Unit, target: Unit) -> bool:
    """In this turn, if nothing is in the way."""
    is_near = unit.distance(target) <= unit.range_against(target) + unit.steps_left()
    return is_near and unit.is_armed() and not unit.has_attacked and target.health() > 0


def volley(position: DeadSpacePosition, unit: Unit, target: Unit) -> i64:
    """With all the attacks that it has left."""
    return counted(shot_damage(position, unit, target) * max(unit.attacks - unit.shots, i64(1)))

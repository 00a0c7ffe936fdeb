# compiled
"""What cards do as they enter play, and the deeds that abilities and effects share."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import has, only
from driftdeck.games.dead_space.model import abilities as words
from driftdeck.games.dead_space.model.abilities import Ability, Figure, Stat
from driftdeck.games.dead_space.model.cards import NOTHING, UPGRADE, Card
from driftdeck.games.dead_space.model.catalogue import MOST_CHANGES
from driftdeck.games.dead_space.model.pieces import FOR_GOOD, NO_GEAR, Change, Gear, Unit
from driftdeck.games.dead_space.model.position import DeadSpacePosition, Side, reader, reading
from driftdeck.games.dead_space.model.queries import seats_among
from driftdeck.games.dead_space.rules.combat import settle
from driftdeck.packs.effects.triggers import MOST_LIMITED

MOST_BONUS: Final = 1_000_000


def standing_dice(card: Card) -> list[Figure]:
    """The figures that are worked out once, as a unit or upgrade enters play (DS-24)."""
    dice: list[Figure] = []
    for ability in card.abilities:
        if not acts_once(ability):
            if ability.has_standing_amount():
                dice.append(ability.amount)
            if not ability.extent.is_plain():
                dice.append(ability.extent)
    return dice


def with_card(gear: Gear, card: Card, rolls: list[int]) -> Gear:
    """`rolls` are the values of the card's `standing_dice`."""
    abilities = gear.abilities.copy()
    left = rolls[::-1]
    for ability in card.abilities:
        if not acts_once(ability):
            amount, extent = ability.amount, ability.extent
            if ability.has_standing_amount():
                amount = Figure(left.pop())
            if not extent.is_plain():
                extent = Figure(left.pop())
            limited: i64 = len([each for each in abilities if each.limit]) if ability.limit else 0
            if limited < MOST_LIMITED:
                abilities.append(ability.settled(amount, extent, ability.limit << 2 * limited))
    upgrades = [*gear.upgrades, card] if card.kind == UPGRADE else gear.upgrades
    return Gear(upgrades, abilities, gear.rolls + rolls if rolls else gear.rolls, gear.bonuses, gear.markers)


def enter_play(position: DeadSpacePosition, unit: Unit, card: Card) -> None:
    """Gives the unit the abilities of its own card, or of an upgrade."""
    if card.abilities:
        subject = reading(card, unit.seat, unit)
        rolls: list[int] = [position.work_out(die, subject) for die in standing_dice(card)]
        had = len(unit.gear.abilities)
        unit.gear = with_card(unit.gear, card, rolls)
        for ability in card.abilities:
            if acts_once(ability):
                change_stat(position, ability, subject, NOTHING, unit)
        position.note(words.ON_PLACED, unit, None, had)
    settle(position)


def add_bonus(unit: Unit, stat: Stat, amount: i64, markers: i64) -> None:
    gear = unit.gear
    bonuses = gear.bonuses.copy()
    bonuses[stat] = max(-MOST_BONUS, min(bonuses[stat] + amount, MOST_BONUS))
    unit.gear = Gear(gear.upgrades, gear.abilities, gear.rolls, bonuses, gear.markers + markers)


def draw(position: DeadSpacePosition, side: Side, count: i64) -> None:
    """DS-12."""
    drawn: list[str] = []
    while count > 0 and side.pile.size > 0:
        card = side.pile.draw(position.dice)
        side.hand.add(card)
        count -= 1
        if position.log is not None:
            drawn.append(position.catalogue.cards[card].id)
    if position.log is not None:
        position.confide("drew", [side.seat], {"cards": drawn}, seat=side.seat, count=len(drawn))


def needs_repair(position: DeadSpacePosition, centre: Unit, radius: i64) -> bool:
    return any(_is_repairable(unit, centre, radius) for unit in position.sides[centre.seat].units)


def repair(position: DeadSpacePosition, cause: Card, centre: Unit, amount: i64, radius: i64) -> None:
    for unit in position.sides[centre.seat].units:
        if amount > 0 and _is_repairable(unit, centre, radius):
            mended = min(amount, unit.damage)
            unit.damage -= mended
            if position.log is not None:
                position.tell("repaired", card=cause.id, target=position.facts(unit), amount=mended, left=unit.health())


def _is_repairable(unit: Unit, centre: Unit, radius: i64) -> bool:
    return unit.damage > 0 and unit.health() > 0 and unit.distance(centre) <= radius


def acts_once(ability: Ability) -> bool:
    return ability.word == words.CHANGE or ability.word == words.SET


def change_stat(position: DeadSpacePosition, ability: Ability, subject: i64, other: i64, one: Unit) -> None:
    """`one` is the unit that it is for, unless it is for a crowd. A narrowed crowd is those that pass now (DS-31)."""
    amount = position.work_out(ability.amount, subject, other)
    turns = position.work_out(ability.extent, subject, other)
    seats = seats_among(ability.who, reader(subject))
    if ability.who < words.FRIENDS:
        _change_unit(position, ability, one, amount, turns)
    elif ability.filter is None:
        _put_in_force(position, ability, seats, NOTHING, amount, turns)
    else:
        centre = position.mentioned(subject)
        for side in position.sides:
            for unit in side.units:
                if has(seats, side.seat) and ability.admits(unit.card.number, unit.distance(centre)):
                    _change_unit(position, ability, unit, amount, turns)


def _change_unit(position: DeadSpacePosition, ability: Ability, unit: Unit, amount: i64, turns: i64) -> None:
    if unit.is_base() or position.sides[unit.seat].find(unit.number) is not unit:
        return
    if ability.word == words.SET or turns:
        _put_in_force(position, ability, only(unit.seat), unit.number, amount, turns)
    else:
        add_bonus(unit, ability.stat, amount, 0)


def _put_in_force(
    position: DeadSpacePosition, ability: Ability, seats: i64, unit: i64, amount: i64, turns: i64
) -> None:
    if position.catalogue.is_plain or len(position.changes) < MOST_CHANGES:
        card, until = position.catalogue.cards[ability.source], position.turn + turns if turns else FOR_GOOD
        change = Change(card, seats, unit, ability.stat, amount, ability.word == words.SET, until)
        position.changes = [*position.changes, change]


def muster(position: DeadSpacePosition, side: Side, card: Card, number: i64, space: i64) -> Unit:
    """Stands a new unit on the board. A side's units stay in the order of their numbers."""
    catalogue = position.catalogue
    unit = Unit(card, side.seat, number, catalogue.row_of(space), catalogue.column_of(space), NO_GEAR)
    index = len(side.units)
    while side.units[index - 1].number > number:
        index -= 1
    side.units = side.units.copy()
    side.units.insert(index, unit)
    position.occupy(unit)
    return unit


def free_number(position: DeadSpacePosition, side: Side, number: i64) -> i64:
    """The first from this one that no unit of the side has, and no trigger may still speak of."""
    taken = [unit.number for unit in side.units + position.fallen if unit.seat == side.seat]
    while number in taken:
        number += 1
    return number

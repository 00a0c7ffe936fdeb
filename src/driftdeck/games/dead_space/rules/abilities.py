# compiled
"""What cards do as they enter play, and what events do (DS-16)."""

from mypy_extensions import i64

from driftdeck.engine.bits import only
from driftdeck.games.dead_space.model import abilities as words
from driftdeck.games.dead_space.model.abilities import Ability, Figure, Stat
from driftdeck.games.dead_space.model.cards import NOTHING, UPGRADE, Card
from driftdeck.games.dead_space.model.pieces import FOR_GOOD, Change, Gear, Unit
from driftdeck.games.dead_space.model.position import DeadSpacePosition, Side
from driftdeck.games.dead_space.rules.combat import blast, settle
from driftdeck.games.dead_space.rules.stats import seats_among


def standing_dice(card: Card) -> list[Figure]:
    """The dice that are rolled once, as a unit or upgrade enters play (DS-24)."""
    dice: list[Figure] = []
    for ability in card.abilities:
        if not _acts_once(ability):
            if ability.amount.is_die and ability.has_standing_amount():
                dice.append(ability.amount)
            if ability.extent.is_die:
                dice.append(ability.extent)
    return dice


def with_card(gear: Gear, card: Card, rolls: list[int]) -> Gear:
    """`rolls` are the values of the card's `standing_dice`."""
    abilities = gear.abilities.copy()
    left = rolls[::-1]
    for ability in card.abilities:
        if not _acts_once(ability):
            amount, extent = ability.amount, ability.extent
            if amount.is_die and ability.has_standing_amount():
                amount = Figure(left.pop(), False)
            if extent.is_die:
                extent = Figure(left.pop(), False)
            abilities.append(Ability(ability.word, ability.who, ability.stat, amount, extent))
    upgrades = [*gear.upgrades, card] if card.kind == UPGRADE else gear.upgrades
    return Gear(upgrades, abilities, gear.rolls + rolls, gear.bonuses, gear.markers)


def enter_play(position: DeadSpacePosition, unit: Unit, card: Card) -> None:
    """Gives the unit the abilities of its own card, or of an upgrade."""
    if card.abilities:
        rolls: list[int] = [position.roll(die, unit.seat, card) for die in standing_dice(card)]
        unit.gear = with_card(unit.gear, card, rolls)
        for ability in card.abilities:
            if _acts_once(ability):
                _change_stat(position, card, ability, unit)
    settle(position)


def add_bonus(unit: Unit, stat: Stat, amount: i64, markers: i64) -> None:
    gear = unit.gear
    bonuses = gear.bonuses.copy()
    bonuses[stat] += amount
    unit.gear = Gear(gear.upgrades, gear.abilities, gear.rolls, bonuses, gear.markers + markers)


def resolve_event(position: DeadSpacePosition, card: Card, target: Unit) -> None:
    """An event that chooses no unit ignores `target`."""
    side = position.mover()
    for ability in card.abilities:
        if _acts_once(ability):
            _change_stat(position, card, ability, target)
            continue
        amount = position.roll(ability.amount, side.seat, card)
        radius = position.roll(ability.extent, side.seat, card)
        if ability.word == words.INCOME:
            side.windfall += amount
        elif ability.word == words.KEEP:
            side.keeping += amount
        elif ability.word == words.DRAW:
            draw(position, side, amount)
        elif ability.word == words.REPAIR:
            repair(position, card, target, amount, radius)
        elif ability.word == words.DAMAGE:
            blast(position, card, target, amount, radius, spares_centre=False)
    side.discards.add(card.number)
    settle(position)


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
        if _is_repairable(unit, centre, radius):
            mended = min(amount, unit.damage)
            unit.damage -= mended
            if position.log is not None:
                position.tell("repaired", card=cause.id, target=position.facts(unit), amount=mended, left=unit.health())


def _is_repairable(unit: Unit, centre: Unit, radius: i64) -> bool:
    return unit.damage > 0 and unit.health() > 0 and unit.distance(centre) <= radius


def _acts_once(ability: Ability) -> bool:
    return ability.word == words.CHANGE or ability.word == words.SET


def _change_stat(position: DeadSpacePosition, card: Card, ability: Ability, unit: Unit) -> None:
    seat = position.seat()
    amount = position.roll(ability.amount, seat, card)
    turns = position.roll(ability.extent, seat, card)
    until = position.turn + turns if turns else FOR_GOOD
    fixes = ability.word == words.SET
    if ability.who >= words.FRIENDS:
        change = Change(card, seats_among(ability.who, seat), NOTHING, ability.stat, amount, fixes, until)
        position.changes = [*position.changes, change]
    elif unit.is_base():
        return
    elif fixes or turns:
        change = Change(card, only(unit.seat), unit.number, ability.stat, amount, fixes, until)
        position.changes = [*position.changes, change]
    else:
        add_bonus(unit, ability.stat, amount, 0)

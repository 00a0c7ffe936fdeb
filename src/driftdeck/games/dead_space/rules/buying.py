# compiled
"""Steps 3 and 4: placing units and fitting upgrades (DS-13, DS-14)."""

from mypy_extensions import i64

from driftdeck.engine.bits import has, only
from driftdeck.games.dead_space.content.vocabulary import STATS
from driftdeck.games.dead_space.model.cards import GRANT, Card
from driftdeck.games.dead_space.model.catalogue import LINE_COUNT
from driftdeck.games.dead_space.model.pieces import NO_GEAR, Unit
from driftdeck.games.dead_space.model.position import Field
from driftdeck.games.dead_space.rules.abilities import add_bonus, enter_play
from driftdeck.games.dead_space.rules.combat import settle


def is_in_zone(field: Field, seat: i64, card: Card, row: i64) -> bool:
    return has(card.lines, field.catalogue.line_of(field.catalogue.own_row(seat, row)))


def free_columns(field: Field, seat: i64, own_row: i64) -> i64:
    """The set of columns where a unit may be placed, in a row counted from the seat's edge."""
    catalogue = field.catalogue
    free = catalogue.every_column & ~field.taken[catalogue.own_row(seat, own_row)]
    middle = only(catalogue.middle)
    if own_row == 0:
        return free & ~(middle << 1 | middle >> 1)
    return free & ~middle if own_row == 1 else free


def has_room(field: Field, seat: i64, card: Card) -> bool:
    depth = field.catalogue.depth
    for line in range(LINE_COUNT):
        if has(card.lines, line):
            for own_row in range(line * depth, (line + 1) * depth):
                if free_columns(field, seat, own_row):
                    return True
    return False


def pay_for(field: Field, card: Card) -> None:
    side = field.mover()
    side.hand.remove(card.number)
    side.credits -= card.cost


def place(field: Field, card: Card, space: i64) -> None:
    side, width = field.mover(), field.catalogue.width
    side.placed += 1
    unit = Unit(card, side.seat, side.placed, space // width, space % width, NO_GEAR)
    side.units.append(unit)
    field.occupy(unit)
    if field.log is not None:
        field.tell("placed", unit=field.facts(unit), cost=card.cost)
    enter_play(field, unit, card)


def fit(field: Field, card: Card, unit: Unit) -> None:
    if field.log is not None:
        field.tell("fitted", card=card.id, target=field.facts(unit), cost=card.cost)
    enter_play(field, unit, card)


def grant_price(building: Unit) -> i64:
    return building.power(GRANT).extent.number


def grant(field: Field, building: Unit, unit: Unit) -> None:
    power, price = building.power(GRANT), grant_price(building)
    building.has_granted = True
    field.mover().credits -= price
    amount = field.roll(power.amount, building.seat, building.card)
    add_bonus(unit, power.stat, amount, 1)
    if field.log is not None:
        seller, buyer = field.facts(building), field.facts(unit)
        field.tell("granted", unit=seller, target=buyer, stat=STATS[power.stat], amount=amount, cost=price)
    settle(field)

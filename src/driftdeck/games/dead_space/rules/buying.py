# compiled
"""Steps 3 and 4: placing units and fitting upgrades (DS-13, DS-14)."""

from mypy_extensions import i64

from driftdeck.engine.bits import has, only
from driftdeck.engine.rules import Seat
from driftdeck.games.dead_space.content.vocabulary import STATS
from driftdeck.games.dead_space.model.abilities import DISCOUNT, GRANT
from driftdeck.games.dead_space.model.cards import Card
from driftdeck.games.dead_space.model.catalogue import LINE_COUNT, Columns
from driftdeck.games.dead_space.model.pieces import Space, Unit
from driftdeck.games.dead_space.model.position import DeadSpacePosition, Side
from driftdeck.games.dead_space.rules.abilities import add_bonus, enter_play, free_number, muster
from driftdeck.games.dead_space.rules.combat import settle


def is_in_zone(position: DeadSpacePosition, seat: Seat, card: Card, row: i64) -> bool:
    return has(card.lines, position.catalogue.line_of(position.catalogue.own_row(seat, row)))


def free_columns(position: DeadSpacePosition, seat: Seat, own_row: i64) -> Columns:
    """The set of columns where a unit may be placed, in a row counted from the seat's edge."""
    catalogue = position.catalogue
    free = catalogue.every_column & ~position.taken[catalogue.own_row(seat, own_row)]
    middle = only(catalogue.middle)
    if own_row == 0:
        return free & ~(middle << 1 | middle >> 1)
    return free & ~middle if own_row == 1 else free


def has_room(position: DeadSpacePosition, seat: Seat, card: Card) -> bool:
    depth = position.catalogue.depth
    for line in range(LINE_COUNT):
        if has(card.lines, line):
            for own_row in range(line * depth, (line + 1) * depth):
                if free_columns(position, seat, own_row):
                    return True
    return False


def price_of(position: DeadSpacePosition, side: Side, card: Card) -> i64:
    """DS-40."""
    price = card.cost
    if not position.catalogue.is_plain:
        for unit in side.units:
            if unit.can(DISCOUNT):
                for ability in unit.gear.abilities:
                    if ability.word == DISCOUNT and ability.admits(card.number) and position.is_active(ability, unit):
                        price -= position.amount(ability, unit)
    return price if price > 0 else 0


def pay_for(position: DeadSpacePosition, card: Card) -> None:
    side = position.mover()
    side.hand.remove(card.number)
    side.lose_track_of(card.number)
    side.credits -= price_of(position, side, card)


def place(position: DeadSpacePosition, card: Card, space: Space) -> None:
    side = position.mover()
    price = price_of(position, side, card)
    if side.placed < position.catalogue.largest_army:
        side.placed += 1
        number = side.placed
    else:  # cards that were taken back have used up the numbers
        number = free_number(position, side, 1)
    unit = muster(position, side, card, number, space)
    if position.log is not None:
        position.tell("placed", unit=position.facts(unit), cost=price)
    enter_play(position, unit, card)


def fit(position: DeadSpacePosition, card: Card, unit: Unit) -> None:
    if position.log is not None:
        position.tell(
            "fitted", card=card.id, target=position.facts(unit), cost=price_of(position, position.mover(), card)
        )
    enter_play(position, unit, card)


def grant_price(building: Unit) -> i64:
    return building.ability(GRANT).extent.number


def grant(position: DeadSpacePosition, building: Unit, unit: Unit) -> None:
    ability, price = building.ability(GRANT), grant_price(building)
    building.has_granted = True
    position.mover().credits -= price
    amount = position.amount(ability, building)
    add_bonus(unit, ability.stat, amount, 1)
    if position.log is not None:
        seller, buyer = position.facts(building), position.facts(unit)
        position.tell("granted", unit=seller, target=buyer, stat=STATS[ability.stat], amount=amount, cost=price)
    settle(position)

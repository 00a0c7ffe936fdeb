# compiled
"""What a captain's titles and the lasting events change."""

from mypy_extensions import i64

from driftdeck.engine.bits import first, rest
from driftdeck.games.xia.model.cards import Clause
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.terms import Op, ShipId


def modifier(position: XiaPosition, ship: ShipId, op: i64, thing: i64) -> i64:
    """The sum of every bonus, discount or premium on one thing. NPCs have none."""
    if not position.is_captain(ship):
        return 0
    total: i64 = 0
    titles = position.captains[ship].titles
    while titles:
        total += _sum(position, ship, position.catalogue.titles[first(titles)].skill, op, thing)
        titles = rest(titles)
    for event in position.events:
        total += _sum(position, ship, position.catalogue.events[event.card].during, op, thing)
    return total


def bonus(position: XiaPosition, ship: ShipId, roll: i64) -> i64:
    return modifier(position, ship, Op.BONUS, roll)


def discounted(position: XiaPosition, ship: ShipId, price: i64, full: i64, least: i64) -> i64:
    return max(full - modifier(position, ship, Op.DISCOUNT, price), least)


def in_force(position: XiaPosition, op: i64) -> Clause | None:
    for event in position.events:
        for clause in position.catalogue.events[event.card].during:
            if clause.op == op:
                return clause
    return None


def _sum(position: XiaPosition, seat: ShipId, clauses: list[Clause], op: i64, thing: i64) -> i64:
    total: i64 = 0
    for clause in clauses:
        if clause.op == op and clause.thing == thing and clause.test.evaluate(position, seat):
            total += clause.amount.evaluate(position, seat)
    return total

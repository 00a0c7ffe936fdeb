# compiled
"""Fame, bounties, and the deeds that titles and events count (XIA-15, XIA-6.6)."""

from mypy_extensions import i64

from driftdeck.engine.bits import only, size
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.records import ActiveEvent
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.terms import NOBODY, SOURCES, Op, ShipId, Source


def gain_fame(position: XiaPosition, captain: Captain, amount: i64, source: i64) -> None:
    """XIA-15.3. `flow` ends the game as soon as there is a victor, and nobody gains fame after that."""
    if position.victor != NOBODY or amount == 0:
        return
    captain.fame += amount
    captain.fame_by_source[source] += amount
    if position.log is not None:
        position.tell("fame", ship=captain.index, amount=amount, source=SOURCES[source], total=captain.fame)
    if captain.fame >= position.catalogue.fame_target:
        position.victor = captain.index


def add_bounty(position: XiaPosition, ship: ShipId, amount: i64, reason: str) -> None:
    """An NPC's bounty never changes (XIA-14.2)."""
    if amount and position.is_captain(ship):
        captain = position.captains[ship]
        captain.bounty += amount
        if position.log is not None:
            position.tell("bounty", ship=ship, amount=amount, reason=reason, total=captain.bounty)


def did(position: XiaPosition, ship: ShipId, deed: i64, times: i64 = 1) -> None:
    if times == 0 or not position.is_captain(ship):
        return
    captain = position.captains[ship]
    captain.deeds[deed] += times
    for event in position.events:
        card = position.catalogue.events[event.card]
        for clause in card.during:
            if clause.op == Op.REWARD and clause.thing == deed:
                credits = clause.amount.evaluate(position, ship) * times
                captain.credits += credits
                if credits and position.log is not None:
                    position.tell("rewarded", ship=ship, event=event.card, credits=credits)
            elif clause.op == Op.RACE and clause.thing == deed and not event.won:
                event.progress[ship] += times
                if event.progress[ship] >= clause.amount.evaluate(position, ship):
                    _win(position, captain, event, clause.prize.evaluate(position, captain.index))


def visit_mission_point(position: XiaPosition, captain: Captain) -> None:
    for event in position.events:
        for clause in position.catalogue.events[event.card].during:
            if clause.op == Op.TOUR and not event.won:
                event.progress[captain.index] |= only(position.tileset.sector_of(captain.space))
                if size(event.progress[captain.index]) >= clause.amount.evaluate(position, captain.index):
                    _win(position, captain, event, clause.prize.evaluate(position, captain.index))


def _win(position: XiaPosition, captain: Captain, event: ActiveEvent, fame: i64) -> None:
    event.won = True
    if position.log is not None:
        position.tell("race_won", ship=captain.index, event=event.card)
    gain_fame(position, captain, fame, Source.EVENT)

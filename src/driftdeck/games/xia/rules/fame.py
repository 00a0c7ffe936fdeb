# compiled
"""Fame, bounties, and the deeds that titles and events count (XIA-15, XIA-6.6)."""

from mypy_extensions import i64

from driftdeck.engine.bits import only
from driftdeck.engine.lots import size
from driftdeck.games.xia.model.position import Drift
from driftdeck.games.xia.model.records import Happening
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.terms import NOBODY, SOURCES, Op, Source


def gain_fame(drift: Drift, captain: Captain, amount: i64, source: i64) -> None:
    """XIA-15.3. `flow` ends the game as soon as there is a victor, and nobody gains fame after that."""
    if drift.victor != NOBODY:
        return
    captain.fame += amount
    captain.fame_by_source[source] += amount
    if drift.log is not None:
        drift.tell("fame", ship=captain.index, amount=amount, source=SOURCES[source], total=captain.fame)
    if captain.fame >= drift.catalogue.fame_target:
        drift.victor = captain.index


def add_bounty(drift: Drift, ship: i64, amount: i64, reason: str) -> None:
    """An NPC's bounty never changes (XIA-14.2)."""
    if amount and drift.is_captain(ship):
        captain = drift.captains[ship]
        captain.bounty += amount
        if drift.log is not None:
            drift.tell("bounty", ship=ship, amount=amount, reason=reason, total=captain.bounty)


def did(drift: Drift, ship: i64, deed: i64, times: i64 = 1) -> None:
    if times == 0 or not drift.is_captain(ship):
        return
    captain = drift.captains[ship]
    captain.deeds[deed] += times
    for happening in drift.happenings:
        card = drift.catalogue.events[happening.card]
        for clause in card.during:
            if clause.op == Op.REWARD and clause.thing == deed:
                captain.credits += clause.amount * times
                if drift.log is not None:
                    drift.tell("rewarded", ship=ship, event=happening.card, credits=clause.amount * times)
            elif clause.op == Op.RACE and clause.thing == deed and not happening.won:
                happening.progress[ship] += times
                if happening.progress[ship] >= clause.amount:
                    _win(drift, captain, happening, clause.prize)


def visit_mission_point(drift: Drift, captain: Captain) -> None:
    for happening in drift.happenings:
        for clause in drift.catalogue.events[happening.card].during:
            if clause.op == Op.TOUR and not happening.won:
                happening.progress[captain.index] |= only(drift.atlas.sector_of(captain.space))
                if size(happening.progress[captain.index]) >= clause.amount:
                    _win(drift, captain, happening, clause.prize)


def _win(drift: Drift, captain: Captain, happening: Happening, fame: i64) -> None:
    happening.won = True
    if drift.log is not None:
        drift.tell("race_won", ship=captain.index, event=happening.card)
    gain_fame(drift, captain, fame, Source.EVENT)

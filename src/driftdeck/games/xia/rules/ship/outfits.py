# compiled
"""Using an outfit, by a marker or by Over-Surge, and what its die comes to (XIA-3.2, XIA-3.8)."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import has, only, size
from driftdeck.engine.rules import Refusal
from driftdeck.games.xia.model.hold import Hold
from driftdeck.games.xia.model.hulls import Placement
from driftdeck.games.xia.model.moves import Menu, Verb
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.tasks import Task
from driftdeck.games.xia.model.terms import ROLLS, Gear, Power, Roll, Spot, Spots
from driftdeck.games.xia.rules import tasks
from driftdeck.games.xia.rules.handlers import NOT_NOW, Handler
from driftdeck.games.xia.rules.modifiers import bonus
from driftdeck.games.xia.rules.rolls import NOT_READY, roll, spend_power
from driftdeck.games.xia.rules.ship.damage import is_among, offer_spots

GTS_BOOST: Final = 2
NO_MARKER: Final = Refusal("XIA-3.2", "You have no armed marker.")
NO_USE_SPACE: Final = Refusal("XIA-3.2", "That is not the next vacant use space of an outfit that can be used now.")
NOT_TO_SURGE: Final = Refusal("XIA-13.3", "Name an undamaged cell of an outfit that can be used now.")


def use_spaces(captain: Captain, gear: i64) -> Spots:
    """Vacant use spaces of one outfit differ only by a mod, so this is each outfit's first with one and without."""
    hold = captain.hold
    vacant = hold.vacant_uses(gear) if captain.armed else i64(0)
    spots: Spots = 0
    if vacant:
        for placement in hold.layout.placements:
            free = placement.uses & vacant
            plain, covered = free & ~hold.layout.covered, free & hold.layout.covered
            spots |= (plain & -plain) | (covered & -covered)
    return spots


def surge_cells(captain: Captain, gear: i64) -> Spots:
    return captain.hold.working(gear) if captain.can_use(Power.OVER_SURGE) else i64(0)


def can_use(captain: Captain, gear: i64) -> bool:
    return (captain.armed > 0 and captain.hold.vacant_uses(gear) != 0) or surge_cells(captain, gear) != 0


def offer_uses(captain: Captain, gear: i64, menu: Menu) -> None:
    offer_spots(captain.hull(), use_spaces(captain, gear), Verb.USE, menu)
    offer_spots(captain.hull(), surge_cells(captain, gear), Verb.SURGE, menu)


def why_not_use(captain: Captain, gear: i64, verb: i64, square: i64) -> Refusal | None:
    if verb == Verb.USE:
        if captain.armed == 0:
            return NO_MARKER
        return None if is_among(captain.hull(), square, use_spaces(captain, gear)) else NO_USE_SPACE
    if verb == Verb.SURGE:
        if not captain.can_use(Power.OVER_SURGE):
            return NOT_READY
        return None if is_among(captain.hull(), square, surge_cells(captain, gear)) else NOT_TO_SURGE
    return NOT_NOW


def engage(position: XiaPosition, captain: Captain, verb: i64, square: i64) -> Spot:
    """Pays for a use, and returns its spot."""
    spot = captain.hull().spot[square]
    if verb == Verb.SURGE:
        spend_power(position, captain, Power.OVER_SURGE)
    else:
        captain.armed -= 1
        captain.hold.marked |= only(spot)
    return spot


def use_now(position: XiaPosition, captain: Captain, verb: i64, square: i64, purpose: i64) -> None:
    """Outside combat, where an Enviro-Shield works."""
    spot = engage(position, captain, verb, square)
    throw(position, captain, spot, purpose, verb == Verb.USE and has(captain.hold.working(Gear.ENVIRO), spot))
    if verb == Verb.SURGE:
        position.then(tasks.scorch(captain.index, spot=spot))


def throw(position: XiaPosition, captain: Captain, spot: Spot, purpose: i64, certain: bool = False) -> None:
    """Leaves the outfit's result in `position.rolled`."""
    die = outfit_on(captain.hold, spot).outfit.die
    if certain:
        position.rolled = die
    else:
        roll(position, captain.index, die, purpose)
    position.then(tasks.outfit_rolled(captain.index, spot=spot, purpose=purpose))


def outfit_on(hold: Hold, spot: Spot) -> Placement:
    placement = hold.layout.under(spot)
    assert placement is not None
    return placement


def result_of(position: XiaPosition, captain: Captain, placement: Placement, face: i64, purpose: i64) -> i64:
    """What the outfit gives when its die shows `face`."""
    hold = captain.hold
    if purpose == Roll.ENGINE and hold.layout.cells[Gear.GTS]:
        boosters = size(captain.hull().around(placement.cells) & hold.working(Gear.GTS))
        face = min(face + GTS_BOOST * boosters, placement.outfit.die)
    return max(face - size(placement.cells & hold.damage) + bonus(position, captain.index, purpose), 1)


class OutfitRolled(Handler):
    """`spot` is any of the outfit's."""

    def run(self, position: XiaPosition, task: Task) -> None:
        captain = position.captains[task.ship]
        placement = outfit_on(captain.hold, task.spot)
        face = position.rolled
        position.rolled = result_of(position, captain, placement, face, task.purpose)
        if task.purpose == Roll.ENGINE:
            captain.movement += position.rolled
        if position.log is not None:
            outfit, purpose = placement.outfit.index, ROLLS[task.purpose]
            plain = position.rolled == face and not has(captain.hold.working(Gear.ENVIRO), task.spot)
            position.tell(
                "used", ship=task.ship, outfit=outfit, result=position.rolled, purpose=purpose, as_rolled=plain
            )

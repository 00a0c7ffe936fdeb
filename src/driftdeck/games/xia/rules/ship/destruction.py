# compiled
"""XIA-9.4, XIA-9.5: what a destroyed ship loses, and what its destroyer gains."""

from mypy_extensions import i64

from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.ships import Captain, Ship
from driftdeck.games.xia.model.terms import BOUNTY, NOBODY, NONE, NOWHERE, Deed, ShipId, Source
from driftdeck.games.xia.rules.cargo.carrying import spill
from driftdeck.games.xia.rules.fame import add_bounty, did, gain_fame
from driftdeck.games.xia.rules.missions.active import discard


def destroy(position: XiaPosition, ship: Ship, cause: str, destroyer: ShipId = NOBODY) -> None:
    """A destroyer who has died meanwhile gains nothing (XIA-8.4)."""
    if position.log is not None:
        by = None if destroyer == NOBODY else int(destroyer)
        position.tell("destroyed", ship=ship.index, cause=cause, by=by, space=ship.space)
    if position.is_captain(ship.index):
        _strip(position, position.captains[ship.index])
    if destroyer != NOBODY and position.is_afloat(destroyer):
        _reward(position, position.ships[destroyer], ship)
    if position.is_captain(ship.index):
        ship.bounty = 0
    else:
        wreck = position.npc(ship.index)
        wreck.credits = wreck.damage = 0
        wreck.grudge, wreck.goal = NOBODY, NONE
    ship.space = ship.haven = NOWHERE
    ship.movement = 0
    for npc in position.npcs:
        if npc.grudge == ship.index:
            npc.grudge = NOBODY
    for captain in position.captains:
        if captain.towed_by == ship.index or captain is ship:
            captain.towed_by, captain.tow_steps = NOBODY, 0


def _strip(position: XiaPosition, captain: Captain) -> None:
    spill(position, captain, captain.hold.laden)
    for contract in captain.contracts:
        discard(position, captain, contract.card)
    captain.drawn = captain.autopilot = 0
    if captain.index == position.turn:
        position.reach, position.shuttle_trips = NOWHERE, 0
    did(position, captain.index, Deed.WRECK)


def _reward(position: XiaPosition, hunter: Ship, victim: Ship) -> None:
    carried = i64(0) if position.is_captain(victim.index) else victim.credits
    hunter.credits += victim.bounty + carried
    if victim.bounty + carried and position.log is not None:
        position.tell("spoils", ship=hunter.index, bounty=victim.bounty, carried=carried)
    if not position.is_captain(hunter.index):
        return
    if position.is_captain(victim.index):
        add_bounty(position, hunter.index, 0 if victim.bounty else BOUNTY, "kill")
    else:
        add_bounty(position, hunter.index, position.npc(victim.index).card.penalty, "kill")
    gain_fame(position, position.captains[hunter.index], victim.tier, Source.KILL)
    did(position, hunter.index, Deed.KILL)
    did(position, hunter.index, Deed.OUTLAW_KILL, i64(victim.bounty > 0))

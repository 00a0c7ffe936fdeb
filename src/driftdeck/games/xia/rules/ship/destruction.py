# compiled
"""XIA-9.4, XIA-9.5: what a destroyed ship loses, and what its destroyer gains."""

from mypy_extensions import i64

from driftdeck.games.xia.model.position import Drift
from driftdeck.games.xia.model.ships import Captain, Ship
from driftdeck.games.xia.model.terms import BOUNTY, NOBODY, NONE, NOWHERE, Deed, Source
from driftdeck.games.xia.rules.cargo.carrying import spill
from driftdeck.games.xia.rules.fame import add_bounty, did, gain_fame
from driftdeck.games.xia.rules.missions.active import discard


def destroy(drift: Drift, ship: Ship, cause: str, destroyer: i64 = NOBODY) -> None:
    """A destroyer who has died meanwhile gains nothing (XIA-8.4)."""
    if drift.log is not None:
        by = None if destroyer == NOBODY else int(destroyer)
        drift.tell("destroyed", ship=ship.index, cause=cause, by=by, space=ship.space)
    if drift.is_captain(ship.index):
        _strip(drift, drift.captains[ship.index])
    if destroyer != NOBODY and drift.is_afloat(destroyer):
        _reward(drift, drift.ships[destroyer], ship)
    if drift.is_captain(ship.index):
        ship.bounty = 0
    else:
        wreck = drift.npc(ship.index)
        wreck.credits = wreck.damage = 0
        wreck.grudge, wreck.goal = NOBODY, NONE
    ship.space = ship.haven = NOWHERE
    ship.movement = 0
    for npc in drift.npcs:
        if npc.grudge == ship.index:
            npc.grudge = NOBODY
    for captain in drift.captains:
        if captain.towed_by == ship.index or captain is ship:
            captain.towed_by, captain.tow_steps = NOBODY, 0


def _strip(drift: Drift, captain: Captain) -> None:
    spill(drift, captain, captain.hold.laden)
    for contract in captain.contracts:
        discard(drift, captain, contract.card)
    captain.drawn = captain.autopilot = 0
    if captain.index == drift.turn:
        drift.reach, drift.shuttle_trips = NOWHERE, 0
    did(drift, captain.index, Deed.WRECK)


def _reward(drift: Drift, hunter: Ship, victim: Ship) -> None:
    carried = i64(0) if drift.is_captain(victim.index) else victim.credits
    hunter.credits += victim.bounty + carried
    if victim.bounty + carried and drift.log is not None:
        drift.tell("spoils", ship=hunter.index, bounty=victim.bounty, carried=carried)
    if not drift.is_captain(hunter.index):
        return
    if drift.is_captain(victim.index):
        add_bounty(drift, hunter.index, 0 if victim.bounty else BOUNTY, "kill")
    else:
        add_bounty(drift, hunter.index, drift.npc(victim.index).card.penalty, "kill")
    gain_fame(drift, drift.captains[hunter.index], victim.tier, Source.KILL)
    did(drift, hunter.index, Deed.KILL)
    did(drift, hunter.index, Deed.OUTLAW_KILL, i64(victim.bounty > 0))

# compiled
"""What becomes of an active mission when other rules touch it (XIA-12)."""

from mypy_extensions import i64

from driftdeck.engine.bits import has, only
from driftdeck.engine.rules import Seat
from driftdeck.games.xia.model.position import XiaPosition, whole_set
from driftdeck.games.xia.model.ships import Captain, Contract, Ship
from driftdeck.games.xia.model.terms import BOUNTY, NPC_COUNT, Card, Cargo, Job, Stage, Target
from driftdeck.games.xia.rules.fame import add_bounty


def set_stage(captain: Captain, card: Card, stage: i64) -> None:
    """Adds the card if it is not there."""
    before = [each for each in captain.contracts if each.card < card]
    captain.contracts = [*before, Contract(card, stage), *[each for each in captain.contracts if each.card > card]]


def reveal(captain: Captain, card: Card) -> None:
    if int(card) in captain.hidden_missions():
        captain.old_cards, captain.old_missions = max(captain.old_cards - 1, 0), max(captain.old_missions - 1, 0)
    set_stage(captain, card, Stage.REVEALED)


def close(captain: Captain, card: Card) -> None:
    """Takes the card, and its crates, off the ship."""
    captain.contracts = [each for each in captain.contracts if each.card != card]
    for load in captain.hold.loads:
        if load.kind == Cargo.CRATE and load.tag == card:
            captain.hold.clear(load.spots)


def discard(position: XiaPosition, captain: Captain, card: Card) -> None:
    contract = captain.contract(card)
    if contract is None:
        return
    close(captain, card)
    if contract.stage == Stage.HIDDEN:
        captain.old_missions = max(captain.old_missions - 1, 0)
        captain.discarded = sorted([*captain.discarded, int(card)])
        if position.log is not None:
            position.remind("mission_dropped", [captain.index], {"mission": card}, ship=captain.index)
    else:
        position.discards = sorted([*position.discards, int(card)])
        if position.log is not None:
            position.tell("mission_dropped", ship=captain.index, mission=card)


def meet(position: XiaPosition, captain: Captain, card: Card) -> None:
    set_stage(captain, card, Stage.MET)
    if position.log is not None:
        position.tell("mission_met", ship=captain.index, mission=card)


def targets(position: XiaPosition, seat: Seat, card: Card) -> i64:
    """The set of ships on which a mission can be met. Play passes to the left."""
    target, players = position.catalogue.missions[card].target, position.players
    if target < NPC_COUNT:
        return only(players + target)
    if players == 2:  # XIA-1.8
        return whole_set(players + NPC_COUNT) & ~only(seat)
    return only((seat + (1 if target == Target.LEFT else players - 1)) % players)


def note_attack(position: XiaPosition, captain: Captain, victim: Ship, damage: i64, fatal: bool) -> None:
    """Meets the revealed missions that this attack satisfies."""
    for contract in captain.contracts:
        if contract.stage != Stage.REVEALED:
            continue
        kind = position.catalogue.missions[contract.card].kind
        if kind == Job.BOUNTY_HUNTER and victim.bounty > 0 and damage >= 3:
            meet(position, captain, contract.card)
        elif kind == (Job.ASSASSIN if fatal else Job.COERCE) and has(
            targets(position, captain.index, contract.card), victim.index
        ):
            meet(position, captain, contract.card)
            add_bounty(position, captain.index, 0 if fatal else BOUNTY, "mission")

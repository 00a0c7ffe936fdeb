# compiled
"""Meeting a mission's objective, and delivering it (XIA-12.2, XIA-12.3). `active` has those met by an attack."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import has, size
from driftdeck.engine.rules import Refusal, Seat
from driftdeck.games.xia.model import terms
from driftdeck.games.xia.model.cards import Mission
from driftdeck.games.xia.model.moves import Menu
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.tasks import Task
from driftdeck.games.xia.model.terms import NONE, NOWHERE, Card, Cargo, Deed, Harm, Job, Roll, Source, Space, Stage
from driftdeck.games.xia.rules import tasks
from driftdeck.games.xia.rules.cargo.carrying import acted_on, can_act_on
from driftdeck.games.xia.rules.fame import add_bounty, did, gain_fame
from driftdeck.games.xia.rules.handlers import Action, Handler
from driftdeck.games.xia.rules.missions.active import close, meet, reveal, set_stage, targets
from driftdeck.games.xia.rules.missions.deck import NOT_YOURS
from driftdeck.games.xia.rules.modifiers import bonus
from driftdeck.games.xia.rules.rolls import roll
from driftdeck.games.xia.rules.ship.damage import drain, hurt

CRATES: Final = 2
FEWEST_PAID: Final = 2  # sectors, for Cargo
MOST_PAID: Final = 5
WATCHING_RANGE: Final = 3
RESEARCH_DRAIN: Final = 2
# By kind: the highest d20 that fails, and the highest that adds a bounty.
FAILS_UP_TO: Final = {Job.RESEARCH: 7, Job.PRIVATE_EYE: 7, Job.ARMS_DEALER: 5, Job.THIEF: 7}
CAUGHT_UP_TO: Final = {Job.SMUGGLER: 10, Job.THIEF: 14}

ALREADY_MET: Final = Refusal("XIA-12.2", "Its objective is met: deliver it.")
TRIED: Final = Refusal("XIA-12.3", "A failed roll may be tried again next turn.")
NEEDS_AN_ATTACK: Final = Refusal("XIA-12.3", "It is revealed. An attack meets it.")
NOT_AT_THE_SITE: Final = Refusal("XIA-12.3", "You are not at the mission point of its site.")
NO_ROOM_FOR_CRATES: Final = Refusal("XIA-12.3", "The two crates need two empty cells.")
TARGET_UNSEEN: Final = Refusal("XIA-12.3", "The target must be in sight, within 3 hexes.")
TARGET_NOT_ADJACENT: Final = Refusal("XIA-12.3", "The target must be adjacent.")
NOT_MET: Final = Refusal("XIA-12.2", "Meet its objective first.")
NOT_AT_THE_DELIVERY: Final = Refusal("XIA-12.2", "You are not at the mission point of its delivery sector.")
NOT_ON_ITS_TERMS: Final = Refusal("XIA-13.4", "The card sets a condition for its delivery, which you do not meet.")


def is_met_by_attack(kind: i64) -> bool:
    return kind == Job.BOUNTY_HUNTER or kind == Job.COERCE or kind == Job.ASSASSIN


def pay_for(position: XiaPosition, mission: Mission) -> i64:
    if mission.kind != Job.CARGO:
        return mission.pay
    return mission.pay * max(FEWEST_PAID, min(position.board.hops(mission.site, mission.delivery), MOST_PAID))


def meets_terms(position: XiaPosition, seat: Seat, mission: Mission) -> bool:
    return all(term.test.evaluate(position, seat) for term in mission.terms)


def is_close_enough(position: XiaPosition, seat: Seat, card: Card, space: Space) -> bool:
    """Whether a Private Eye or a Thief could be tried from this hex."""
    named, watching = targets(position, seat, card), position.catalogue.missions[card].kind == Job.PRIVATE_EYE
    for ship in position.ships:
        if has(named, ship.index) and ship.space != NOWHERE:
            if not watching and position.board.adjacent(space, ship.space):
                return True
            if (
                watching
                and 1 <= position.board.range(space, ship.space) <= WATCHING_RANGE
                and position.board.sees(space, ship.space)
            ):
                return True
    return False


def _vantage(position: XiaPosition, captain: Captain, card: Card) -> Space:
    """The hex from which the captain can try the objective, or `NOWHERE`."""
    mission = position.catalogue.missions[card]
    if mission.site != NONE:
        point = position.tileset.sectors[mission.site].mission
        return point if can_act_on(position, captain, point) else i64(NOWHERE)
    if is_met_by_attack(mission.kind) or is_close_enough(position, captain.index, card, captain.space):
        return captain.space
    by_shuttle = position.shuttle_trips > 0 and is_close_enough(position, captain.index, card, position.reach)
    return position.reach if by_shuttle else NOWHERE


class MissionAction(Action):
    def offer(self, position: XiaPosition, captain: Captain, menu: Menu) -> None:
        for contract in captain.contracts:
            self.consider(position, captain, contract.card, menu)


class Attempt(MissionAction):
    def why_not(self, position: XiaPosition, captain: Captain, thing: i64) -> Refusal | None:
        contract, mission = captain.contract(thing), position.catalogue.missions[thing]
        if contract is None:
            return NOT_YOURS
        if contract.stage >= Stage.FAILED:
            return ALREADY_MET if contract.stage == Stage.MET else TRIED
        if is_met_by_attack(mission.kind):
            return None if contract.stage == Stage.HIDDEN else NEEDS_AN_ATTACK
        if _vantage(position, captain, thing) == NOWHERE:
            if mission.site != NONE:
                return NOT_AT_THE_SITE
            return TARGET_UNSEEN if mission.kind == Job.PRIVATE_EYE else TARGET_NOT_ADJACENT
        return NO_ROOM_FOR_CRATES if mission.kind == Job.CARGO and size(captain.hold.empty()) < CRATES else None

    def take(self, position: XiaPosition, captain: Captain, thing: i64) -> None:
        kind, seat = position.catalogue.missions[thing].kind, captain.index
        acted_on(position, _vantage(position, captain, thing))
        reveal(captain, thing)
        if position.log is not None:
            position.confide("mission_revealed", [], {}, ship=seat, mission=thing)
        if kind == Job.CARGO:
            for _ in range(CRATES):
                captain.hold.stow(Cargo.CRATE, thing)
        if kind == Job.CARGO or kind == Job.SHUTTLE:
            meet(position, captain, thing)
        elif not is_met_by_attack(kind):
            add_bounty(position, seat, terms.BOUNTY if kind == Job.ARMS_DEALER else 0, "mission")
            position.then(tasks.mission_rolled(seat, card=thing))  # before the roll, which looks for it
            roll(position, seat, terms.D20, Roll.MISSION)


class MissionRolled(Handler):
    def run(self, position: XiaPosition, task: Task) -> None:
        captain, card = position.captains[task.ship], task.card
        kind = position.catalogue.missions[card].kind
        result = max(position.rolled + bonus(position, task.ship, Roll.MISSION), 1)
        add_bounty(position, task.ship, terms.BOUNTY if result <= CAUGHT_UP_TO.get(kind, 0) else 0, "mission")
        if result > FAILS_UP_TO.get(kind, 0):
            meet(position, captain, card)
            return
        set_stage(captain, card, Stage.FAILED)
        if position.log is not None:
            position.tell("mission_failed", ship=task.ship, mission=card)
        if kind == Job.RESEARCH:
            drain(position, captain, RESEARCH_DRAIN)
        elif kind == Job.ARMS_DEALER:
            hurt(position, captain, position.rolled, Harm.DAMAGE)


class Deliver(MissionAction):
    def why_not(self, position: XiaPosition, captain: Captain, thing: i64) -> Refusal | None:
        contract = captain.contract(thing)
        if contract is None:
            return NOT_YOURS
        if contract.stage != Stage.MET:
            return NOT_MET
        if not can_act_on(position, captain, self._point(position, thing)):
            return NOT_AT_THE_DELIVERY
        return None if meets_terms(position, captain.index, position.catalogue.missions[thing]) else NOT_ON_ITS_TERMS

    def take(self, position: XiaPosition, captain: Captain, thing: i64) -> None:
        mission, seat = position.catalogue.missions[thing], captain.index
        pay = pay_for(position, mission)
        for term in mission.terms:
            pay += term.amount.evaluate(position, seat)
        pay = max(pay, 0)
        acted_on(position, self._point(position, thing))
        close(captain, thing)
        captain.completed = sorted([*captain.completed, int(thing)])
        captain.credits += pay
        if position.log is not None:
            position.tell("mission_delivered", ship=seat, mission=thing, credits=pay)
        gain_fame(position, captain, 1, Source.MISSION)
        did(position, seat, Deed.MISSION)
        did(position, seat, Deed.LAWFUL_MISSION if mission.kind < Job.SMUGGLER else Deed.UNLAWFUL_MISSION)

    def _point(self, position: XiaPosition, card: Card) -> Space:
        return position.tileset.sectors[position.catalogue.missions[card].delivery].mission

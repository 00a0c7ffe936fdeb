# compiled
"""The Action Phase (XIA-2.2, XIA-2.3), and the flying that Auto-Pilot does outside it."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.rules import Refusal
from driftdeck.games.xia.model.hexes import SIDES
from driftdeck.games.xia.model.moves import Menu, Verb
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.tasks import Task
from driftdeck.games.xia.model.terms import CUBE_TYPES, NOWHERE
from driftdeck.games.xia.rules import abilities, combat
from driftdeck.games.xia.rules.abilities import STRANDED
from driftdeck.games.xia.rules.cargo import gathering, relics, trade
from driftdeck.games.xia.rules.handlers import NOT_NOW, Action, Handler, by_verb
from driftdeck.games.xia.rules.missions import deck, objectives
from driftdeck.games.xia.rules.movement import flying
from driftdeck.games.xia.rules.movement.arrival import settle
from driftdeck.games.xia.rules.movement.exploring import SCAN
from driftdeck.games.xia.rules.movement.flying import FLYING, IMPULSE

MOST_ACTIONS: Final = 200  # XIA-1.9

NOT_AN_ACTION: Final = Refusal("XIA-2.1", "That is not done in the Action Phase.")
PASSING: Final = Refusal("XIA-4.5", "You are passing through another ship: fly on, or stop and go back.")
NOT_PASSING: Final = Refusal("XIA-4.5", "You need to stop only while passing through another ship.")

UNDER_WAY: Final[list[Action]] = [*FLYING, IMPULSE]
AT_REST: Final[list[Action]] = [
    flying.FireEngine(Verb.USE, standard=True),
    flying.FireEngine(Verb.SURGE, standard=True),
    flying.Reach(Verb.REACH, things=SIDES),
    SCAN,
    combat.Attack(Verb.ATTACK, standard=True),
    combat.Attack(Verb.RAM, standard=True),
    combat.Rescue(Verb.RESCUE, standard=True),
    trade.Buy(Verb.BUY, things=2 * CUBE_TYPES, standard=True),
    trade.Sell(Verb.SELL_ALL, standard=True),
    trade.Sell(Verb.SELL, standard=True),
    trade.OpenExchange(Verb.EXCHANGE, standard=True),
    gathering.Gather(Verb.GATHER, standard=True),
    gathering.Excavate(Verb.EXCAVATE, standard=True),
    gathering.Collect(Verb.COLLECT, things=CUBE_TYPES),
    gathering.Jettison(Verb.JETTISON),
    relics.Sift(Verb.SIFT, standard=True),
    deck.Draw(Verb.DRAW),
    deck.DROP,
    objectives.Attempt(Verb.ATTEMPT, standard=True),
    objectives.Deliver(Verb.DELIVER, standard=True),
    abilities.UsePower(Verb.POWER),
    abilities.DropBeacon(Verb.BEACON),
]

_ANY: Final = by_verb(UNDER_WAY + AT_REST)
_UNDER_WAY: Final = by_verb(UNDER_WAY)
_FLYING: Final = by_verb(FLYING)
# Compiled code checks the class of whatever it takes from a list, but not from a vec.
_OFFERED_AT_REST: Final = vec[Action](AT_REST)
_OFFERED_UNDER_WAY: Final = vec[Action](UNDER_WAY)
_OFFERED_FLYING: Final = vec[Action](FLYING)


def is_standard(verb: i64) -> bool:
    action = _ANY[verb]
    return action is not None and action.standard


def _offer(position: XiaPosition, captain: Captain, actions: vec[Action], menu: Menu) -> None:
    stranded = captain.is_stranded()
    for action in actions:
        if not (stranded and action.standard) and action.why_none(position, captain) is None:
            action.offer(position, captain, menu)


def _halt(position: XiaPosition, captain: Captain) -> None:
    captain.movement = 0
    settle(position, captain)


class Actions(Handler):
    def asks(self, position: XiaPosition, task: Task) -> bool:
        captain = position.captains[task.ship]
        return position.actions < MOST_ACTIONS and (captain.movement > 0 or not position.is_passing(captain))

    def run(self, position: XiaPosition, task: Task) -> None:
        if position.actions < MOST_ACTIONS:
            _halt(position, position.captains[task.ship])
            position.then(task)
        else:
            self._end(position, position.captains[task.ship])

    def offer(self, position: XiaPosition, captain: Captain, task: Task, menu: Menu) -> None:
        menu.add(Verb.END)
        _offer(position, captain, _OFFERED_UNDER_WAY, menu)
        if position.is_passing(captain):
            menu.add(Verb.STOP)
        else:
            _offer(position, captain, _OFFERED_AT_REST, menu)

    def why_not(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> Refusal | None:
        action = _ANY[verb]
        if action is None:
            if verb == Verb.STOP:
                return None if position.is_passing(captain) else NOT_PASSING
            return None if verb == Verb.END else NOT_AN_ACTION
        if _UNDER_WAY[verb] is None and position.is_passing(captain):
            return PASSING
        if action.standard and captain.is_stranded():
            return STRANDED
        return action.why_none(position, captain) or action.why_not(position, captain, thing)

    def answer(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> None:
        if verb == Verb.END:
            self._end(position, captain)
            return
        position.actions += 1
        action = _ANY[verb]
        if action is None or action.standard:
            captain.movement = 0
        if action is not None:
            action.take(position, captain, thing)
        position.then(task)

    def _end(self, position: XiaPosition, captain: Captain) -> None:
        _halt(position, captain)
        position.reach, position.shuttle_trips = NOWHERE, 0


class Autopilot(Handler):
    def asks(self, position: XiaPosition, task: Task) -> bool:
        return position.captains[task.ship].movement > 0

    def run(self, position: XiaPosition, task: Task) -> None:
        _halt(position, position.captains[task.ship])

    def offer(self, position: XiaPosition, captain: Captain, task: Task, menu: Menu) -> None:
        menu.add(Verb.STOP)
        _offer(position, captain, _OFFERED_FLYING, menu)

    def why_not(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> Refusal | None:
        action = _FLYING[verb]
        if action is None:
            return None if verb == Verb.STOP else NOT_NOW
        return action.why_none(position, captain) or action.why_not(position, captain, thing)

    def answer(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> None:
        action = _FLYING[verb]
        if action is None:
            _halt(position, captain)
        else:
            action.take(position, captain, thing)
            position.then(task)

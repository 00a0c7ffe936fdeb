# compiled
"""The Action Phase (XIA-2.2, XIA-2.3), and the flying that Auto-Pilot does outside it."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.bits import first, only, rest
from driftdeck.engine.rules import Refusal
from driftdeck.games.xia.model.hexes import SIDES
from driftdeck.games.xia.model.moves import Menu, Verb
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.tasks import Task
from driftdeck.games.xia.model.terms import CUBE_TYPES, NOWHERE, Feature, Gear, Power, Terrain
from driftdeck.games.xia.rules import abilities, combat
from driftdeck.games.xia.rules.abilities import STRANDED
from driftdeck.games.xia.rules.cargo import gathering, relics, trade
from driftdeck.games.xia.rules.handlers import NOT_NOW, Action, Cue, Handler, by_verb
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
    flying.FireEngine(Verb.SURGE, standard=True, cues=Cue.ABILITY),
    flying.Reach(Verb.REACH, things=SIDES, cues=Cue.NEIGHBOUR),
    SCAN,
    combat.Attack(Verb.ATTACK, standard=True, cues=Cue.WEAPON),
    combat.Attack(Verb.RAM, standard=True, cues=Cue.NEIGHBOUR),
    combat.Rescue(Verb.RESCUE, standard=True, cues=Cue.NEIGHBOUR),
    trade.Buy(Verb.BUY, things=2 * CUBE_TYPES, standard=True, cues=only(Feature.BUY)),
    trade.Sell(Verb.SELL_ALL, standard=True, cues=only(Feature.SELL)),
    trade.Sell(Verb.SELL, standard=True, cues=only(Feature.SELL)),
    trade.OpenExchange(Verb.EXCHANGE, standard=True, cues=only(Feature.TRADE)),
    gathering.Gather(Verb.GATHER, standard=True, cues=only(Feature.GATHER)),
    gathering.Excavate(Verb.EXCAVATE, standard=True, cues=only(Feature.DIG)),
    gathering.Collect(Verb.COLLECT, things=CUBE_TYPES, cues=Cue.LOOSE_CUBE),
    gathering.Jettison(Verb.JETTISON, cues=Cue.CARGO),
    relics.Sift(Verb.SIFT, standard=True, cues=only(Feature.SIFT)),
    deck.Draw(Verb.DRAW, cues=only(Feature.MISSION)),
    deck.DROP,
    objectives.Attempt(Verb.ATTEMPT, standard=True, cues=Cue.MISSION),
    objectives.Deliver(Verb.DELIVER, standard=True, cues=Cue.MISSION | only(Feature.MISSION)),
    abilities.UsePower(Verb.POWER, cues=Cue.ABILITY),
    abilities.DropBeacon(Verb.BEACON, cues=Cue.ABILITY),
]

_ANY: Final = by_verb(UNDER_WAY + AT_REST)
_UNDER_WAY: Final = by_verb(UNDER_WAY)
_FLYING: Final = by_verb(FLYING)
# Compiled code checks the class of whatever it takes from a list, but not from a vec.
_OFFERED: Final = vec[Action](UNDER_WAY + AT_REST)
_CUES: Final = vec[i64]([action.cues for action in UNDER_WAY + AT_REST])


def is_standard(verb: i64) -> bool:
    action = _ANY[verb]
    return action is not None and action.standard


def _cues(position: XiaPosition, captain: Captain) -> i64:
    board, tileset, here, hold = position.board, position.tileset, captain.space, captain.hold
    cues = tileset.features[here] | (i64(0) if position.reach == NOWHERE else tileset.features[position.reach])
    for ship in position.ships:
        cues |= Cue.NEIGHBOUR * i64(ship.space != NOWHERE and board.range(here, ship.space) == 1)
    spawn_in_an_event = len(position.events) > 0 and tileset.holds(here, Feature.SPAWN)
    return (
        cues
        | Cue.MOVEMENT * i64(captain.movement > 0)
        | Cue.FRONTIER * i64(board.frontier(here) != 0)
        | Cue.AT_THE_KILN * i64(tileset.in_kiln(here) or flying.can_dock_from(position, here))
        | Cue.GATE * i64(tileset.terrain[here] == Terrain.GATE or spawn_in_an_event)
        | Cue.WEAPON * i64(hold.layout.cells[Gear.BLASTER] | hold.layout.cells[Gear.MISSILE] != 0)
        | Cue.CARGO * i64(hold.laden != 0)
        | Cue.MISSION * i64(len(captain.contracts) > 0)
        | Cue.LOOSE_CUBE * i64(len(position.loose_cubes) > 0)
        | Cue.ABILITY * i64(captain.powers & (~captain.exhausted | only(Power.RECALL)) != 0)
    )


def _offer(position: XiaPosition, captain: Captain, count: i64, menu: Menu) -> None:
    """Of the first so many actions."""
    lacking, stranded = ~_cues(position, captain), captain.is_stranded()
    cued: i64 = 0
    for index in range(count):
        cued |= i64(_CUES[index] & lacking == 0) << index
    while cued:
        action = _OFFERED[first(cued)]
        cued = rest(cued)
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
        if position.is_passing(captain):
            _offer(position, captain, len(UNDER_WAY), menu)
            menu.add(Verb.STOP)
        else:
            _offer(position, captain, len(_OFFERED), menu)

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
        _offer(position, captain, len(FLYING), menu)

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

# compiled
"""Gaining and spending movement: engines, impulse, steps, gates and the Kiln (XIA-4.4, XIA-4.5, XIA-7.1, XIA-11.3)."""

from typing import Final, final

from mypy_extensions import i64

from driftdeck.engine.rules import Refusal
from driftdeck.games.xia.model.hexes import HEXES, SIDES
from driftdeck.games.xia.model.moves import HERE, Menu, Verb
from driftdeck.games.xia.model.position import Drift
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.terms import NOBODY, NOWHERE, Deed, Feature, Gear, Op, Roll, Source, Terrain
from driftdeck.games.xia.rules.fame import did, gain_fame
from driftdeck.games.xia.rules.handlers import Action
from driftdeck.games.xia.rules.modifiers import in_force
from driftdeck.games.xia.rules.movement.arrival import Way, arrive
from driftdeck.games.xia.rules.movement.borders import cross
from driftdeck.games.xia.rules.movement.exploring import BLIND_JUMP, NO_MOVEMENT
from driftdeck.games.xia.rules.ship.damage import offer_spots
from driftdeck.games.xia.rules.ship.outfits import surge_cells, use_now, use_spaces, why_not_use
from driftdeck.games.xia.rules.ship.spawning import roll_spawn, vacant_spawns

REACH_COST: Final = 2
WORTH_REACHING: Final = (
    1 << Feature.MISSION
    | 1 << Feature.BUY
    | 1 << Feature.SELL
    | 1 << Feature.TRADE
    | 1 << Feature.GATHER
    | 1 << Feature.DIG
    | 1 << Feature.SIFT
)

IMPULSE_SPENT: Final = Refusal("XIA-4.4", "Impulse works once a turn.")
NO_HEX: Final = Refusal("XIA-4.4", "There is no explored hex that way.")
TOO_SLOW_TO_REACH: Final = Refusal("XIA-4.5", "Acting on an occupied hex costs 2 movement.")
NOTHING_TO_REACH: Final = Refusal("XIA-4.5", "That is not an adjacent, occupied hex with something to do.")
FAR_FROM_THE_KILN: Final = Refusal("XIA-11.3", "You dock from the Kiln's hex, or one beside it.")
NOT_AT_THE_AIRLOCK: Final = Refusal("XIA-11.3", "You leave the Kiln from its airlock.")
NO_WAY_OUT: Final = Refusal("XIA-11.3", "You leave the Kiln to an explored hex that is not star.")
NOT_ON_A_GATE: Final = Refusal("XIA-7.1", "You are not on a gate of the network.")
NOT_ON_TIGRIS: Final = Refusal("XIA-7.1", "You are not on Tigris Gate.")
NOT_A_FAR_GATE: Final = Refusal("XIA-7.1", "A gate leads to a vacant hex of another gate.")
GATES_CLOSED: Final = Refusal("XIA-13.2", "An event has closed the gates.")


def can_dock_from(drift: Drift, space: i64) -> bool:
    kiln = drift.kiln()
    return kiln != NOWHERE and drift.chart.range(space, kiln) <= 1


def way_out(drift: Drift, direction: i64) -> i64:
    """The hex to which leaving the Kiln that way leads, or `NOWHERE`."""
    space = drift.kiln() if direction == HERE else drift.chart.beside(drift.kiln(), direction)
    return NOWHERE if space == NOWHERE or drift.atlas.terrain[space] == Terrain.STAR else space


def is_on_network(drift: Drift, space: i64) -> bool:
    return drift.atlas.terrain[space] == Terrain.GATE and len(drift.atlas.tile(space).gates) > 0


def has_exits(drift: Drift, space: i64) -> bool:
    if is_on_network(drift, space):
        return in_force(drift, Op.GATES_CLOSED) is None
    return drift.atlas.holds(space, Feature.SPAWN) and in_force(drift, Op.LINKED_SPAWNS) is not None


def exits(drift: Drift, space: i64) -> list[int]:
    """The vacant hexes to which a hex that `has_exits` leads."""
    if drift.atlas.terrain[space] != Terrain.GATE:
        return [spawn for spawn in vacant_spawns(drift) if spawn != space]
    found: list[int] = []
    for gate in drift.chart.gates:
        if gate // HEXES != space // HEXES and drift.ship_at(gate) == NOBODY:
            found.append(gate)
    return found


@final
class Impulse(Action):
    def why_none(self, drift: Drift, captain: Captain) -> Refusal | None:
        return None if captain.impulse else IMPULSE_SPENT

    def take(self, drift: Drift, captain: Captain, thing: i64) -> None:
        captain.impulse = False
        captain.movement += captain.hull().impulse
        if drift.log is not None:
            drift.tell("impulse", ship=captain.index, movement=captain.hull().impulse)


@final
class FireEngine(Action):
    """Its verb is `USE` or `SURGE`."""

    def why_not(self, drift: Drift, captain: Captain, thing: i64) -> Refusal | None:
        return why_not_use(captain, Gear.ENGINE, self.verb, thing)

    def offer(self, drift: Drift, captain: Captain, menu: Menu) -> None:
        spots = use_spaces(captain, Gear.ENGINE) if self.verb == Verb.USE else surge_cells(captain, Gear.ENGINE)
        offer_spots(captain.hull(), spots, self.verb, menu)

    def take(self, drift: Drift, captain: Captain, thing: i64) -> None:
        use_now(drift, captain, self.verb, thing, Roll.ENGINE)


@final
class Fly(Action):
    def why_none(self, drift: Drift, captain: Captain) -> Refusal | None:
        return None if captain.movement else NO_MOVEMENT

    def why_not(self, drift: Drift, captain: Captain, thing: i64) -> Refusal | None:
        return NO_HEX if drift.chart.beside(captain.space, thing) == NOWHERE else None

    def take(self, drift: Drift, captain: Captain, thing: i64) -> None:
        captain.movement -= 1
        cross(drift, captain, drift.chart.beside(captain.space, thing), Way.STEP)


@final
class Reach(Action):
    def why_none(self, drift: Drift, captain: Captain) -> Refusal | None:
        return None if captain.movement >= REACH_COST else TOO_SLOW_TO_REACH

    def why_not(self, drift: Drift, captain: Captain, thing: i64) -> Refusal | None:
        space = drift.chart.beside(captain.space, thing)
        if space == NOWHERE or space == drift.reach or not self._has_work(drift, space):
            return NOTHING_TO_REACH
        return (
            None if drift.ship_at(space) != NOBODY and drift.chart.adjacent(captain.space, space) else NOTHING_TO_REACH
        )

    def take(self, drift: Drift, captain: Captain, thing: i64) -> None:
        captain.movement = drift.shuttle_trips = 0
        drift.reach = drift.chart.beside(captain.space, thing)
        if drift.log is not None:
            drift.tell("reached", ship=captain.index, space=drift.reach)

    def _has_work(self, drift: Drift, space: i64) -> bool:
        return drift.atlas.features[space] & WORTH_REACHING != 0 or any(cube.space == space for cube in drift.flotsam)


@final
class Dock(Action):
    def why_none(self, drift: Drift, captain: Captain) -> Refusal | None:
        if not captain.movement:
            return NO_MOVEMENT
        return None if can_dock_from(drift, captain.space) else FAR_FROM_THE_KILN

    def take(self, drift: Drift, captain: Captain, thing: i64) -> None:
        captain.movement -= 1
        cross(drift, captain, drift.atlas.airlock, Way.STEP)


@final
class Leave(Action):
    def why_none(self, drift: Drift, captain: Captain) -> Refusal | None:
        if captain.space != drift.atlas.airlock:
            return NOT_AT_THE_AIRLOCK
        return None if captain.movement else NO_MOVEMENT

    def why_not(self, drift: Drift, captain: Captain, thing: i64) -> Refusal | None:
        return NO_WAY_OUT if way_out(drift, thing) == NOWHERE else None

    def take(self, drift: Drift, captain: Captain, thing: i64) -> None:
        captain.movement -= 1
        cross(drift, captain, way_out(drift, thing), Way.STEP)


@final
class Gate(Action):
    def why_none(self, drift: Drift, captain: Captain) -> Refusal | None:
        if not has_exits(drift, captain.space):
            return GATES_CLOSED if is_on_network(drift, captain.space) else NOT_ON_A_GATE
        return None if captain.movement else NO_MOVEMENT

    def why_not(self, drift: Drift, captain: Captain, thing: i64) -> Refusal | None:
        return None if int(thing) in exits(drift, captain.space) else NOT_A_FAR_GATE

    def offer(self, drift: Drift, captain: Captain, menu: Menu) -> None:
        for space in exits(drift, captain.space):
            menu.add(self.verb, space)

    def take(self, drift: Drift, captain: Captain, thing: i64) -> None:
        captain.movement -= 1
        by_network = is_on_network(drift, captain.space)
        arrive(drift, captain, thing, Way.GATE)
        did(drift, captain.index, Deed.GATE)
        if by_network and not drift.gate_used:
            drift.gate_used = True
            gain_fame(drift, captain, 1, Source.GATE)


@final
class Tigris(Action):
    def why_none(self, drift: Drift, captain: Captain) -> Refusal | None:
        if drift.atlas.terrain[captain.space] != Terrain.GATE or is_on_network(drift, captain.space):
            return NOT_ON_TIGRIS
        if in_force(drift, Op.GATES_CLOSED) is not None:
            return GATES_CLOSED
        return None if captain.movement else NO_MOVEMENT

    def take(self, drift: Drift, captain: Captain, thing: i64) -> None:
        captain.movement -= 1
        if drift.log is not None:
            drift.tell("tigris", ship=captain.index)
        did(drift, captain.index, Deed.GATE)
        if not drift.tigris_used:
            drift.tigris_used = True
            gain_fame(drift, captain, 1, Source.GATE)
        roll_spawn(drift, captain.index)


# What movement is spent on.
FLYING: Final[list[Action]] = [
    Fly(Verb.STEP, SIDES),
    BLIND_JUMP,
    Dock(Verb.DOCK),
    Leave(Verb.LEAVE, HERE + 1),
    Gate(Verb.GATE),
    Tigris(Verb.TIGRIS),
]
IMPULSE: Final = Impulse(Verb.IMPULSE)
ACTIONS: Final[list[Action]] = [
    FireEngine(Verb.USE, 0, True),
    FireEngine(Verb.SURGE, 0, True),
    Reach(Verb.REACH, SIDES),
]

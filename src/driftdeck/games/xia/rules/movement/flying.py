# compiled
"""Gaining and spending movement: engines, impulse, steps, gates and the Kiln (XIA-4.4, XIA-4.5, XIA-7.1, XIA-11.3)."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import gathered
from driftdeck.engine.rules import Refusal
from driftdeck.games.xia.model.hexes import HEXES, SIDES
from driftdeck.games.xia.model.moves import HERE, Menu, Verb
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.terms import (
    NOBODY,
    NOWHERE,
    Deed,
    Direction,
    Feature,
    Gear,
    Op,
    Roll,
    Source,
    Space,
    Terrain,
)
from driftdeck.games.xia.rules.fame import did, gain_fame
from driftdeck.games.xia.rules.handlers import Action, Cue
from driftdeck.games.xia.rules.modifiers import in_force
from driftdeck.games.xia.rules.movement.arrival import Way, arrive
from driftdeck.games.xia.rules.movement.borders import cross
from driftdeck.games.xia.rules.movement.exploring import BLIND_JUMP, NO_MOVEMENT
from driftdeck.games.xia.rules.ship.damage import offer_spots
from driftdeck.games.xia.rules.ship.outfits import surge_cells, use_now, use_spaces, why_not_use
from driftdeck.games.xia.rules.ship.spawning import roll_spawn, vacant_spawns

REACH_COST: Final = 2
WORTH_REACHING: Final = gathered(
    [Feature.MISSION, Feature.BUY, Feature.SELL, Feature.TRADE, Feature.GATHER, Feature.DIG, Feature.SIFT]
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


def can_dock_from(position: XiaPosition, space: Space) -> bool:
    kiln = position.kiln()
    return kiln != NOWHERE and position.board.range(space, kiln) <= 1


def way_out(position: XiaPosition, direction: Direction) -> Space:
    """The hex to which leaving the Kiln that way leads, or `NOWHERE`."""
    space = position.kiln() if direction == HERE else position.board.beside(position.kiln(), direction)
    return i64(NOWHERE) if space == NOWHERE or position.tileset.terrain[space] == Terrain.STAR else space


def is_on_network(position: XiaPosition, space: Space) -> bool:
    return position.tileset.terrain[space] == Terrain.GATE and len(position.tileset.tile(space).gates) > 0


def has_exits(position: XiaPosition, space: Space) -> bool:
    if is_on_network(position, space):
        return in_force(position, Op.GATES_CLOSED) is None
    return position.tileset.holds(space, Feature.SPAWN) and in_force(position, Op.LINKED_SPAWNS) is not None


def exits(position: XiaPosition, space: Space) -> list[int]:
    """The vacant hexes to which a hex that `has_exits` leads."""
    if position.tileset.terrain[space] != Terrain.GATE:
        return [spawn for spawn in vacant_spawns(position) if spawn != space]
    found: list[int] = []
    for gate in position.board.gates:
        if gate // HEXES != space // HEXES and position.ship_at(gate) == NOBODY:
            found.append(gate)
    return found


class Impulse(Action):
    def why_none(self, position: XiaPosition, captain: Captain) -> Refusal | None:
        return None if captain.impulse else IMPULSE_SPENT

    def take(self, position: XiaPosition, captain: Captain, thing: i64) -> None:
        captain.impulse = False
        captain.movement += captain.hull().impulse
        if position.log is not None:
            position.tell("impulse", ship=captain.index, movement=captain.hull().impulse)


class FireEngine(Action):
    """Its verb is `USE` or `SURGE`."""

    def why_not(self, position: XiaPosition, captain: Captain, thing: i64) -> Refusal | None:
        return why_not_use(captain, Gear.ENGINE, self.verb, thing)

    def offer(self, position: XiaPosition, captain: Captain, menu: Menu) -> None:
        spots = use_spaces(captain, Gear.ENGINE) if self.verb == Verb.USE else surge_cells(captain, Gear.ENGINE)
        offer_spots(captain.hull(), spots, self.verb, menu)

    def take(self, position: XiaPosition, captain: Captain, thing: i64) -> None:
        use_now(position, captain, self.verb, thing, Roll.ENGINE)


class Fly(Action):
    def why_none(self, position: XiaPosition, captain: Captain) -> Refusal | None:
        return None if captain.movement else NO_MOVEMENT

    def why_not(self, position: XiaPosition, captain: Captain, thing: i64) -> Refusal | None:
        return NO_HEX if position.board.beside(captain.space, thing) == NOWHERE else None

    def offer(self, position: XiaPosition, captain: Captain, menu: Menu) -> None:
        menu.add_each(self.verb, position.board.exits(captain.space))

    def take(self, position: XiaPosition, captain: Captain, thing: i64) -> None:
        captain.movement -= 1
        cross(position, captain, position.board.beside(captain.space, thing), Way.STEP)


class Reach(Action):
    def why_none(self, position: XiaPosition, captain: Captain) -> Refusal | None:
        return None if captain.movement >= REACH_COST else TOO_SLOW_TO_REACH

    def why_not(self, position: XiaPosition, captain: Captain, thing: i64) -> Refusal | None:
        space = position.board.beside(captain.space, thing)
        if space == NOWHERE or space == position.reach or not self._has_work(position, space):
            return NOTHING_TO_REACH
        within_reach = position.ship_at(space) != NOBODY and position.board.adjacent(captain.space, space)
        return None if within_reach else NOTHING_TO_REACH

    def take(self, position: XiaPosition, captain: Captain, thing: i64) -> None:
        captain.movement = position.shuttle_trips = 0
        position.reach = position.board.beside(captain.space, thing)
        if position.log is not None:
            position.tell("reached", ship=captain.index, space=position.reach)

    def _has_work(self, position: XiaPosition, space: Space) -> bool:
        has_feature = position.tileset.features[space] & WORTH_REACHING != 0
        return has_feature or any(cube.space == space for cube in position.loose_cubes)


class Dock(Action):
    def why_none(self, position: XiaPosition, captain: Captain) -> Refusal | None:
        if not captain.movement:
            return NO_MOVEMENT
        return None if can_dock_from(position, captain.space) else FAR_FROM_THE_KILN

    def take(self, position: XiaPosition, captain: Captain, thing: i64) -> None:
        captain.movement -= 1
        cross(position, captain, position.tileset.airlock, Way.STEP)


class Leave(Action):
    def why_none(self, position: XiaPosition, captain: Captain) -> Refusal | None:
        if captain.space != position.tileset.airlock:
            return NOT_AT_THE_AIRLOCK
        return None if captain.movement else NO_MOVEMENT

    def why_not(self, position: XiaPosition, captain: Captain, thing: i64) -> Refusal | None:
        return NO_WAY_OUT if way_out(position, thing) == NOWHERE else None

    def take(self, position: XiaPosition, captain: Captain, thing: i64) -> None:
        captain.movement -= 1
        cross(position, captain, way_out(position, thing), Way.STEP)


class Gate(Action):
    def why_none(self, position: XiaPosition, captain: Captain) -> Refusal | None:
        if not has_exits(position, captain.space):
            return GATES_CLOSED if is_on_network(position, captain.space) else NOT_ON_A_GATE
        return None if captain.movement else NO_MOVEMENT

    def why_not(self, position: XiaPosition, captain: Captain, thing: i64) -> Refusal | None:
        return None if int(thing) in exits(position, captain.space) else NOT_A_FAR_GATE

    def offer(self, position: XiaPosition, captain: Captain, menu: Menu) -> None:
        for space in exits(position, captain.space):
            menu.add(self.verb, space)

    def take(self, position: XiaPosition, captain: Captain, thing: i64) -> None:
        captain.movement -= 1
        by_network = is_on_network(position, captain.space)
        arrive(position, captain, thing, Way.GATE)
        did(position, captain.index, Deed.GATE)
        if by_network and not position.gate_used:
            position.gate_used = True
            gain_fame(position, captain, i64(position.catalogue.gate_fame), Source.GATE)


class Tigris(Action):
    def why_none(self, position: XiaPosition, captain: Captain) -> Refusal | None:
        if position.tileset.terrain[captain.space] != Terrain.GATE or is_on_network(position, captain.space):
            return NOT_ON_TIGRIS
        if in_force(position, Op.GATES_CLOSED) is not None:
            return GATES_CLOSED
        return None if captain.movement else NO_MOVEMENT

    def take(self, position: XiaPosition, captain: Captain, thing: i64) -> None:
        captain.movement -= 1
        if position.log is not None:
            position.tell("tigris", ship=captain.index)
        did(position, captain.index, Deed.GATE)
        if not position.tigris_used:
            position.tigris_used = True
            gain_fame(position, captain, i64(position.catalogue.gate_fame), Source.GATE)
        roll_spawn(position, captain.index)


# What movement is spent on.
FLYING: Final[list[Action]] = [
    Fly(Verb.STEP, SIDES, cues=Cue.MOVEMENT),
    BLIND_JUMP,
    Dock(Verb.DOCK, cues=Cue.AT_THE_KILN),
    Leave(Verb.LEAVE, HERE + 1, cues=Cue.AT_THE_KILN),
    Gate(Verb.GATE, cues=Cue.GATE),
    Tigris(Verb.TIGRIS, cues=Cue.GATE),
]
IMPULSE: Final = Impulse(Verb.IMPULSE)

# compiled
"""Gathering and excavating, and cubes that are collected or jettisoned (XIA-10.6, XIA-10.7, XIA-11.1)."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.rules import Refusal
from driftdeck.games.xia.model.hexes import HEXES
from driftdeck.games.xia.model.hold import Load
from driftdeck.games.xia.model.moves import Menu
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.records import LooseCube
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.tasks import Do, Task
from driftdeck.games.xia.model.terms import CARGOES, CUBE_TYPES, D20, NONE, NOWHERE, Cargo, Deed, Feature, Roll, Space
from driftdeck.games.xia.rules import tasks
from driftdeck.games.xia.rules.cargo.carrying import gain_cube, lose, site
from driftdeck.games.xia.rules.cargo.trade import NO_ROOM
from driftdeck.games.xia.rules.fame import did
from driftdeck.games.xia.rules.handlers import Action, Handler
from driftdeck.games.xia.rules.movement.hazards import resolve_hazard
from driftdeck.games.xia.rules.rolls import roll

NOTHING_TO_GATHER: Final = Refusal("XIA-10.6", "You are not at a hex where cubes are gathered.")
NOTHING_TO_DIG: Final = Refusal("XIA-11.1", "You are not at an excavation hex with a relic left.")
NO_ROOM_FOR_A_RELIC: Final = Refusal("XIA-3.1", "A relic needs two empty cells side by side.")
NOTHING_TO_COLLECT: Final = Refusal("XIA-10.7", "No such cube lies here, other than any that you have just lost.")
NOT_ABOARD: Final = Refusal("XIA-10.7", "You are not carrying that.")


def _attempt(position: XiaPosition, captain: Captain, space: Space, purpose: i64) -> None:
    roll(position, captain.index, D20, purpose)
    position.then(tasks.gather_rolled(captain.index, space=space, purpose=purpose))
    position.then(Task(Do.GATHERED, captain.index))


def find_load(captain: Captain, kind: i64, tag: i64) -> Load | None:
    for load in captain.hold.loads:
        if load.kind == kind and load.tag == tag:
            return load
    return None


class Gather(Action):
    def why_none(self, position: XiaPosition, captain: Captain) -> Refusal | None:
        if site(position, captain, Feature.GATHER) == NOWHERE:
            return NOTHING_TO_GATHER
        return None if captain.hold.cube_room() else NO_ROOM

    def take(self, position: XiaPosition, captain: Captain, thing: i64) -> None:
        space = site(position, captain, Feature.GATHER)
        _attempt(position, captain, space, position.tileset.tile(space).gathering)


class Excavate(Action):
    def why_none(self, position: XiaPosition, captain: Captain) -> Refusal | None:
        space = site(position, captain, Feature.DIG)
        if space == NOWHERE or position.relics[space // HEXES] == 0:
            return NOTHING_TO_DIG
        return None if captain.hold.room_for(Cargo.RELIC) else NO_ROOM_FOR_A_RELIC

    def take(self, position: XiaPosition, captain: Captain, thing: i64) -> None:
        _attempt(position, captain, site(position, captain, Feature.DIG), Roll.EXCAVATE)


class GatherRolled(Handler):
    def run(self, position: XiaPosition, task: Task) -> None:
        if not resolve_hazard(position, task.ship, task.purpose):
            return
        captain = position.captains[task.ship]
        if task.purpose != Roll.EXCAVATE:
            gain_cube(position, captain, position.tileset.tile(task.space).yields)
            did(position, task.ship, Deed.GATHER)
            return
        if position.unseen_relics.size == 0:
            for kind, card in enumerate(position.catalogue.relics):
                position.unseen_relics.add(kind, card.copies)
        relic = position.unseen_relics.draw(position.dice)
        position.relics[task.space // HEXES] -= 1
        captain.hold.stow(Cargo.RELIC, relic)
        if position.log is not None:
            position.tell("excavated", ship=task.ship, relic=relic)
        did(position, task.ship, Deed.EXCAVATE)


class Gathered(Handler):
    """XIA-9.6: under `lost_turn`, a captain whom the roll destroyed takes no action after respawning."""

    def run(self, position: XiaPosition, task: Task) -> None:
        position.captains[task.ship].benched = position.catalogue.lost_turn and not position.is_afloat(task.ship)


class Collect(Action):
    def why_none(self, position: XiaPosition, captain: Captain) -> Refusal | None:
        if self._find(position, captain, NONE) is None:
            return NOTHING_TO_COLLECT
        return None if captain.hold.cube_room() else NO_ROOM

    def why_not(self, position: XiaPosition, captain: Captain, thing: i64) -> Refusal | None:
        return NOTHING_TO_COLLECT if self._find(position, captain, thing) is None else None

    def take(self, position: XiaPosition, captain: Captain, thing: i64) -> None:
        found = self._find(position, captain, thing)
        position.loose_cubes = [cube for cube in position.loose_cubes if cube is not found]
        captain.hold.stow(thing, NONE)
        if position.log is not None:
            position.tell("collected", ship=captain.index, cube=CARGOES[thing])
        did(position, captain.index, Deed.COLLECT)

    def _find(self, position: XiaPosition, captain: Captain, kind: i64) -> LooseCube | None:
        """Of any type, for `NONE`."""
        reach = i64(NOWHERE) if position.shuttle_trips else position.reach
        for cube in position.loose_cubes:
            if (
                (cube.space == captain.space or cube.space == reach)
                and cube.dropper != captain.index
                and (kind == NONE or cube.kind == kind)
            ):
                return cube
        return None


class Jettison(Action):
    """Crates go only with their mission, by dropping it."""

    def why_not(self, position: XiaPosition, captain: Captain, thing: i64) -> Refusal | None:
        return NOT_ABOARD if self._load(captain, thing) is None else None

    def offer(self, position: XiaPosition, captain: Captain, menu: Menu) -> None:
        if captain.hold.laden:
            for thing in range(i64(CUBE_TYPES + len(position.catalogue.relics))):
                self.consider(position, captain, thing, menu)

    def take(self, position: XiaPosition, captain: Captain, thing: i64) -> None:
        load = self._load(captain, thing)
        assert load is not None
        lose(position, captain, captain.hold.clear(load.spots), False)

    def _load(self, captain: Captain, thing: i64) -> Load | None:
        if thing < CUBE_TYPES:
            return find_load(captain, thing, NONE)
        return find_load(captain, Cargo.RELIC, thing - CUBE_TYPES)

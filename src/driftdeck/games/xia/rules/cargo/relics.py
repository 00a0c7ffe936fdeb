# compiled
"""XIA-11.4: sifting a relic at the Kiln."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.rules import Refusal
from driftdeck.games.xia.model.hulls import Outfit
from driftdeck.games.xia.model.moves import Menu, Verb
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.tasks import Do, Task
from driftdeck.games.xia.model.terms import NOWHERE, Cargo, Deed, Feature, Source
from driftdeck.games.xia.rules import tasks
from driftdeck.games.xia.rules.cargo.carrying import gain_cube, site
from driftdeck.games.xia.rules.cargo.gathering import find_load
from driftdeck.games.xia.rules.fame import did, gain_fame
from driftdeck.games.xia.rules.handlers import NOT_NOW, Action, Handler
from driftdeck.games.xia.rules.ship.refit import GIFT, has_place

NOT_AT_THE_SIFT: Final = Refusal("XIA-11.4", "Relics are sifted at the Kiln's sift hex.")
NO_SUCH_RELIC: Final = Refusal("XIA-11.4", "You are not carrying that relic.")
NOT_A_COMMON_CUBE: Final = Refusal("XIA-11.4", "Choose a cube other than Ember.")
NOT_A_MOD: Final = Refusal("XIA-11.4", "Choose a mod that is in stock and that fits.")


class Sift(Action):
    def why_none(self, position: XiaPosition, captain: Captain) -> Refusal | None:
        return NOT_AT_THE_SIFT if site(position, captain, Feature.SIFT) == NOWHERE else None

    def why_not(self, position: XiaPosition, captain: Captain, thing: i64) -> Refusal | None:
        return NO_SUCH_RELIC if find_load(captain, Cargo.RELIC, thing // 2) is None else None

    def offer(self, position: XiaPosition, captain: Captain, menu: Menu) -> None:
        for thing in range(i64(2 * len(position.catalogue.relics))):
            self.consider(position, captain, thing, menu)

    def take(self, position: XiaPosition, captain: Captain, thing: i64) -> None:
        seat, relic = captain.index, position.catalogue.relics[thing // 2]
        load = find_load(captain, Cargo.RELIC, thing // 2)
        assert load is not None
        captain.hold.clear(load.spots)
        for_fame = thing % 2 == 0
        if position.log is not None:
            position.tell("sifted", ship=seat, relic=load.tag, for_fame=for_fame)
        if for_fame:
            gain_fame(position, captain, 1, Source.RELIC)
        else:
            captain.credits += relic.credits
            if relic.mod:
                position.then(Task(Do.CHOOSE_MOD, seat))
            position.then(tasks.choose_cubes(seat, count=relic.cubes))
        did(position, seat, Deed.SIFT)


class ChooseCubes(Handler):
    """`count` of them, while there is room."""

    def asks(self, position: XiaPosition, task: Task) -> bool:
        return task.count > 0 and position.captains[task.ship].hold.cube_room() > 0

    def offer(self, position: XiaPosition, captain: Captain, task: Task, menu: Menu) -> None:
        for kind in range(i64(Cargo.EMBER)):
            menu.add(Verb.TAKE, kind)

    def why_not(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> Refusal | None:
        return NOT_NOW if verb != Verb.TAKE else None if thing < Cargo.EMBER else NOT_A_COMMON_CUBE

    def answer(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> None:
        gain_cube(position, captain, thing)
        position.then(tasks.choose_cubes(task.ship, count=task.count - 1))


class ChooseMod(Handler):
    def asks(self, position: XiaPosition, task: Task) -> bool:
        captain = position.captains[task.ship]
        return any(self._allows(position, captain, outfit) for outfit in position.catalogue.outfits)

    def offer(self, position: XiaPosition, captain: Captain, task: Task, menu: Menu) -> None:
        menu.add(Verb.PASS)
        for outfit in position.catalogue.outfits:
            if self._allows(position, captain, outfit):
                menu.add(Verb.FIT, outfit.index)

    def why_not(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> Refusal | None:
        if verb == Verb.FIT:
            return None if self._allows(position, captain, position.catalogue.outfits[thing]) else NOT_A_MOD
        return None if verb == Verb.PASS else NOT_NOW

    def answer(self, position: XiaPosition, captain: Captain, task: Task, verb: i64, thing: i64) -> None:
        position.then(tasks.fit(task.ship, item=thing, placing=GIFT))

    def _allows(self, position: XiaPosition, captain: Captain, outfit: Outfit) -> bool:
        return outfit.is_mod and position.stock[outfit.index] > 0 and has_place(captain.hold, outfit)

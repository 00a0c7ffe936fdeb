# compiled
"""An NPC's turn (XIA-14)."""

from typing import Final

from mypy_extensions import i64

from driftdeck.games.xia.model.hexes import HEXES
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.ships import NO_CARDS
from driftdeck.games.xia.model.tasks import Do, Task
from driftdeck.games.xia.model.terms import NOWHERE, Op, Roll, Space, Target
from driftdeck.games.xia.rules.combat import MISSILE_RANGE, open_fire
from driftdeck.games.xia.rules.handlers import Handler
from driftdeck.games.xia.rules.modifiers import in_force
from driftdeck.games.xia.rules.movement.arrival import Way, arrive, settle
from driftdeck.games.xia.rules.movement.borders import cross
from driftdeck.games.xia.rules.npcs import plans
from driftdeck.games.xia.rules.ship.spawning import roll_spawn

MERCHANT_PAY: Final = 1000


class NpcTurn(Handler):
    def run(self, position: XiaPosition, task: Task) -> None:
        npc = position.npc(task.ship)
        if npc.appeared:
            if position.log is not None:
                position.tell("npc_turn", ship=task.ship)
            if npc.space == NOWHERE:
                roll_spawn(position, task.ship)
            NPC_PLAN.follow(position, Task(Do.NPC_PLAN, task.ship))


class NpcPlan(Handler):
    def run(self, position: XiaPosition, task: Task) -> None:
        npc = position.npc(task.ship)
        if npc.card.role == Target.ENFORCER:
            plans.plan_enforcer(position, npc)
        elif npc.card.role == Target.SCOUNDREL:
            plans.plan_scoundrel(position, npc)
        else:
            plans.plan_merchant(position, npc)


class NpcFly(Handler):
    """Along `position.route`, until something else must happen. A step that a shield repels is tried again while
    movement lasts.

    It stops short of a comet that has moved onto the route (XIA-14.2a).
    """

    def run(self, position: XiaPosition, task: Task) -> None:
        npc, route, tileset = position.npc(task.ship), position.route, position.tileset
        done: i64 = 0
        while position.is_unhindered():
            done += i64(done < len(route) and route[done] == npc.space)
            if done == len(route) or npc.movement == 0 or position.comet(route[done] // HEXES) == route[done]:
                position.route, npc.movement = NO_CARDS, 0
                if npc.space != NOWHERE:
                    settle(position, npc)
                return
            space: Space = route[done]
            npc.movement -= 1
            if position.board.range(npc.space, space) == 1 or tileset.in_kiln(npc.space) or tileset.in_kiln(space):
                cross(position, npc, space, Way.STEP)
            else:
                arrive(position, npc, space, Way.GATE)
        position.route = route[done:]
        position.then(task)


class NpcAttack(Handler):
    """On `victim`, if it can."""

    def run(self, position: XiaPosition, task: Task) -> None:
        npc, space = position.npc(task.ship), position.ships[task.victim].space
        if space == NOWHERE or not npc.card.attack:
            return
        if in_force(position, Op.CEASEFIRE) is None and plans.has_shot(position, npc, npc.space, space):
            weapon = Roll.MISSILE if npc.card.role == Target.ENFORCER else Roll.BLASTER
            open_fire(position, task.ship, task.victim, weapon, npc.card.attack)
            if npc.card.flee:
                position.then(Task(Do.NPC_FLEE, task.ship))
        elif position.log is not None:
            position.tell("held_fire", ship=task.ship, target=task.victim, reason=self._why_not(position, task))

    def _why_not(self, position: XiaPosition, task: Task) -> str:
        npc = position.npc(task.ship)
        distance = position.board.range(npc.space, position.ships[task.victim].space)
        if in_force(position, Op.CEASEFIRE) is not None:
            return "ceasefire"
        if npc.card.role != Target.ENFORCER:
            return "far" if distance > 1 else "sight"
        return "far" if distance > MISSILE_RANGE else "near" if distance == 1 else "sight"


class NpcFlee(Handler):
    def run(self, position: XiaPosition, task: Task) -> None:
        npc = position.npc(task.ship)
        home = position.tileset.sectors[npc.card.home].market
        plans.travel(position, npc, home, "flee", npc.card.flee)


class NpcArrive(Handler):
    """The Merchant sells, if it has got there."""

    def run(self, position: XiaPosition, task: Task) -> None:
        npc = position.npc(task.ship)
        if plans.is_at(position, npc, position.tileset.sectors[npc.goal].market):
            npc.credits += MERCHANT_PAY
            if position.log is not None:
                position.tell("merchant_sold", ship=task.ship, sector=npc.goal, total=npc.credits)
            npc.goal = plans.next_stop(position, npc.goal)


NPC_PLAN: Final = NpcPlan(Do.NPC_PLAN)

# compiled
"""An NPC's turn (XIA-14)."""

from typing import Final, final

from driftdeck.games.xia.model.hexes import HEXES
from driftdeck.games.xia.model.position import Drift
from driftdeck.games.xia.model.ships import NO_CARDS
from driftdeck.games.xia.model.tasks import Do, Task
from driftdeck.games.xia.model.terms import NOWHERE, Op, Roll, Target
from driftdeck.games.xia.rules.combat import MISSILE_RANGE, open_fire
from driftdeck.games.xia.rules.handlers import Step
from driftdeck.games.xia.rules.modifiers import in_force
from driftdeck.games.xia.rules.movement.arrival import Way, arrive, settle
from driftdeck.games.xia.rules.movement.borders import cross
from driftdeck.games.xia.rules.npcs.plans import (
    has_shot,
    is_at,
    navigator_for,
    next_stop,
    plan_enforcer,
    plan_merchant,
    plan_scoundrel,
    travel,
)
from driftdeck.games.xia.rules.ship.spawning import roll_spawn

MERCHANT_PAY: Final = 1000


@final
class NpcTurn(Step):
    def run(self, drift: Drift, task: Task) -> None:
        npc = drift.npc(task.ship)
        if npc.appeared:
            if drift.log is not None:
                drift.tell("npc_turn", ship=task.ship)
            drift.push(Do.NPC_PLAN, task.ship)
            if npc.space == NOWHERE:
                roll_spawn(drift, task.ship)


@final
class NpcPlan(Step):
    def run(self, drift: Drift, task: Task) -> None:
        npc = drift.npc(task.ship)
        if npc.card.role == Target.ENFORCER:
            plan_enforcer(drift, npc)
        elif npc.card.role == Target.SCOUNDREL:
            plan_scoundrel(drift, npc)
        else:
            plan_merchant(drift, npc)


@final
class NpcFly(Step):
    """One step of `drift.route`. A step that a shield repels is tried again while movement lasts.

    It stops short of a comet that has moved onto the route (XIA-14.2a).
    """

    def run(self, drift: Drift, task: Task) -> None:
        npc = drift.npc(task.ship)
        if drift.route and drift.route[0] == npc.space:
            drift.route = drift.route[1:]
        if not drift.route or npc.movement == 0 or drift.comet(drift.route[0] // HEXES) == drift.route[0]:
            drift.route, npc.movement = NO_CARDS, 0
            if npc.space != NOWHERE:
                settle(drift, npc)
            return
        space, atlas = drift.route[0], drift.atlas
        npc.movement -= 1
        drift.stack.append(task)
        if drift.chart.range(npc.space, space) == 1 or atlas.in_kiln(npc.space) or atlas.in_kiln(space):
            cross(drift, npc, space, Way.STEP)
        else:
            arrive(drift, npc, space, Way.GATE)


@final
class NpcAttack(Step):
    """On `other`, if it can."""

    def run(self, drift: Drift, task: Task) -> None:
        npc, space = drift.npc(task.ship), drift.ships[task.other].space
        if space == NOWHERE or not npc.card.attack:
            return
        if in_force(drift, Op.CEASEFIRE) is None and has_shot(drift, npc, npc.space, space):
            if npc.card.flee:
                drift.push(Do.NPC_FLEE, task.ship)
            weapon = Roll.MISSILE if npc.card.role == Target.ENFORCER else Roll.BLASTER
            open_fire(drift, task.ship, task.other, weapon, npc.card.attack)
        elif drift.log is not None:
            drift.tell("held_fire", ship=task.ship, target=task.other, reason=self._why_not(drift, task))

    def _why_not(self, drift: Drift, task: Task) -> str:
        npc = drift.npc(task.ship)
        distance = drift.chart.range(npc.space, drift.ships[task.other].space)
        if in_force(drift, Op.CEASEFIRE) is not None:
            return "ceasefire"
        if npc.card.role != Target.ENFORCER:
            return "far" if distance > 1 else "sight"
        return "far" if distance > MISSILE_RANGE else "near" if distance == 1 else "sight"


@final
class NpcFlee(Step):
    def run(self, drift: Drift, task: Task) -> None:
        npc = drift.npc(task.ship)
        travel(drift, npc, navigator_for(drift, npc), drift.atlas.sectors[npc.card.home].market, "flee", npc.card.flee)


@final
class NpcArrive(Step):
    """The Merchant sells, if it has got there."""

    def run(self, drift: Drift, task: Task) -> None:
        npc = drift.npc(task.ship)
        if is_at(drift, npc, drift.atlas.sectors[npc.goal].market):
            npc.credits += MERCHANT_PAY
            if drift.log is not None:
                drift.tell("merchant_sold", ship=task.ship, sector=npc.goal, total=npc.credits)
            npc.goal = next_stop(drift, npc.goal)


STEPS: Final[list[Step]] = [
    NpcTurn(Do.NPC_TURN, True),
    NpcPlan(Do.NPC_PLAN),
    NpcFly(Do.NPC_FLY, True),
    NpcAttack(Do.NPC_ATTACK),
    NpcFlee(Do.NPC_FLEE),
    NpcArrive(Do.NPC_ARRIVE),
]

# compiled
"""Works through the stack of tasks until a captain must decide, or the game is over."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.bits import only
from driftdeck.games.xia.model.moves import Verb
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.tasks import TASKS
from driftdeck.games.xia.model.terms import NOBODY
from driftdeck.games.xia.rules import abilities, combat, rolls, setup
from driftdeck.games.xia.rules.cargo import gathering, relics, trade
from driftdeck.games.xia.rules.handlers import Step
from driftdeck.games.xia.rules.missions import deck, objectives
from driftdeck.games.xia.rules.movement import arrival, borders, hazards, tokens
from driftdeck.games.xia.rules.npcs import turn
from driftdeck.games.xia.rules.ship import damage, outfits, refit, spawning
from driftdeck.games.xia.rules.turn import action_phase, order, starport_phase, status_phase
from driftdeck.games.xia.rules.turn.order import FAME_REACHED


def _by_kind(groups: list[list[Step]]) -> vec[Step]:
    found = {int(step.kind): step for group in groups for step in group}
    return vec[Step]([found[kind] for kind in range(len(TASKS))])


STEPS: Final = _by_kind(
    [
        *[setup.STEPS, order.STEPS, action_phase.STEPS, starport_phase.STEPS, refit.STEPS, status_phase.STEPS],
        *[rolls.STEPS, outfits.STEPS, hazards.STEPS, damage.STEPS, combat.STEPS, abilities.STEPS],
        *[borders.STEPS, arrival.STEPS, spawning.STEPS, tokens.STEPS, turn.STEPS],
        *[trade.STEPS, gathering.STEPS, relics.STEPS, deck.STEPS, objectives.STEPS],
    ]
)


def advance(position: XiaPosition) -> None:
    stack = position.stack
    while position.victor == NOBODY and len(stack) > 0:
        task = stack[-1]
        step = STEPS[task.kind]
        lives = step.outlives or position.is_afloat(task.ship)
        if lives and step.asks(position, task):
            position.to_act = only(task.ship)
            return
        stack.pop()
        if lives:
            step.run(position, task)
    if position.victor != NOBODY:
        position.finish(only(position.victor), FAME_REACHED, False)


def play(position: XiaPosition, verb: i64, thing: i64) -> None:
    task = position.stack.pop()
    if verb == Verb.PASS:
        STEPS[task.kind].run(position, task)
    else:
        STEPS[task.kind].answer(position, position.captains[task.ship], task, verb, thing)
    advance(position)

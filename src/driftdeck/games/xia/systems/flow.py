# compiled
"""Works through the stack of tasks until a captain must decide, or the game is over."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.bits import only
from driftdeck.games.xia.model.drift import Drift
from driftdeck.games.xia.model.moves import Verb
from driftdeck.games.xia.model.tasks import TASKS
from driftdeck.games.xia.model.terms import NOBODY
from driftdeck.games.xia.systems import (
    abilities,
    action_phase,
    arrival,
    borders,
    combat,
    damage,
    gathering,
    hazards,
    mission_deck,
    missions,
    npcs,
    outfits,
    refit,
    relics,
    rolls,
    set_up,
    spawning,
    starport,
    status,
    tokens,
    trade,
    turns,
)
from driftdeck.games.xia.systems.step import Step
from driftdeck.games.xia.systems.turns import FAME_REACHED


def _by_kind(groups: list[list[Step]]) -> vec[Step]:
    found = {int(step.kind): step for group in groups for step in group}
    return vec[Step]([found[kind] for kind in range(len(TASKS))])


STEPS: Final = _by_kind(
    [
        *[set_up.STEPS, turns.STEPS, action_phase.STEPS, starport.STEPS, refit.STEPS, status.STEPS],
        *[rolls.STEPS, outfits.STEPS, hazards.STEPS, damage.STEPS, combat.STEPS, abilities.STEPS],
        *[borders.STEPS, arrival.STEPS, spawning.STEPS, tokens.STEPS, npcs.STEPS],
        *[trade.STEPS, gathering.STEPS, relics.STEPS, mission_deck.STEPS, missions.STEPS],
    ]
)


def advance(drift: Drift) -> None:
    stack = drift.stack
    while drift.victor == NOBODY and len(stack) > 0:
        task = stack[-1]
        step = STEPS[task.kind]
        lives = step.outlives or drift.is_afloat(task.ship)
        if lives and step.asks(drift, task):
            drift.to_act = only(task.ship)
            return
        stack.pop()
        if lives:
            step.run(drift, task)
    if drift.victor != NOBODY:
        drift.finish(only(drift.victor), FAME_REACHED, False)


def play(drift: Drift, verb: i64, thing: i64) -> None:
    task = drift.stack.pop()
    if verb == Verb.PASS:
        STEPS[task.kind].run(drift, task)
    else:
        STEPS[task.kind].answer(drift, drift.captains[task.ship], task, verb, thing)
    advance(drift)

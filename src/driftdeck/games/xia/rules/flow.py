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
from driftdeck.games.xia.rules.handlers import Handler
from driftdeck.games.xia.rules.missions import deck, objectives
from driftdeck.games.xia.rules.movement import arrival, borders, hazards, tokens
from driftdeck.games.xia.rules.npcs import turn
from driftdeck.games.xia.rules.ship import damage, outfits, refit, spawning
from driftdeck.games.xia.rules.turn import action_phase, order, starport_phase, status_phase
from driftdeck.games.xia.rules.turn.order import FAME_REACHED


def _by_kind(groups: list[list[Handler]]) -> vec[Handler]:
    found = {int(handler.kind): handler for group in groups for handler in group}
    return vec[Handler]([found[kind] for kind in range(len(TASKS))])


HANDLERS: Final = _by_kind(
    [
        *[
            setup.HANDLERS,
            order.HANDLERS,
            action_phase.HANDLERS,
            starport_phase.HANDLERS,
            refit.HANDLERS,
            status_phase.HANDLERS,
        ],
        *[rolls.HANDLERS, outfits.HANDLERS, hazards.HANDLERS, damage.HANDLERS, combat.HANDLERS, abilities.HANDLERS],
        *[borders.HANDLERS, arrival.HANDLERS, spawning.HANDLERS, tokens.HANDLERS, turn.HANDLERS],
        *[trade.HANDLERS, gathering.HANDLERS, relics.HANDLERS, deck.HANDLERS, objectives.HANDLERS],
    ]
)


def advance(position: XiaPosition) -> None:
    stack = position.stack
    while position.victor == NOBODY and len(stack) > 0:
        position.queued = 0
        task = stack[-1]
        handler = HANDLERS[task.kind]
        lives = handler.outlives or position.is_afloat(task.ship)
        if lives and handler.asks(position, task):
            position.to_act = only(task.ship)
            return
        stack.pop()
        if lives:
            handler.run(position, task)
    if position.victor != NOBODY:
        position.finish(only(position.victor), FAME_REACHED, False)


def play(position: XiaPosition, verb: i64, thing: i64) -> None:
    task = position.stack.pop()
    if verb == Verb.PASS:
        HANDLERS[task.kind].run(position, task)
    else:
        HANDLERS[task.kind].answer(position, position.captains[task.ship], task, verb, thing)
    advance(position)

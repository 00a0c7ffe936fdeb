# compiled
"""SS-37: an event puts the triggers that wait for it ahead of whatever was to run next."""

from mypy_extensions import i64

from driftdeck.engine.bits import has
from driftdeck.games.spaceshipped.model.pieces import NOTHING, Good
from driftdeck.games.spaceshipped.model.position import SpaceShippedPosition
from driftdeck.games.spaceshipped.model.scripts import ON_DESTROYED, Effect, Script, Waiting
from driftdeck.packs.effects.triggers import may_fire


def announce(position: SpaceShippedPosition, event: i64, good: Good = 0) -> None:
    if has(position.loadout.events, event):
        _stack_triggers(position, event, good)


def is_ready(position: SpaceShippedPosition, trigger: Script, event: i64, good: Good) -> bool:
    return trigger.event == event and has(trigger.goods, good) and trigger.bit & position.spent == 0


def has_a_rescue(position: SpaceShippedPosition) -> bool:
    """Whether a trigger would still answer the ship's destruction."""
    return any(is_ready(position, trigger, ON_DESTROYED, 0) for trigger in position.loadout.triggers)


def fire(position: SpaceShippedPosition, effect: Effect) -> None:
    """Runs on into the trigger's effects, unless something since its event has ruled it out."""
    trigger = position.deck.scripts[effect.script]
    needed = trigger.event != ON_DESTROYED or position.condition == 0
    allowed = may_fire(trigger.bit, position.spent, position.depth, position.fired)
    if not (needed and allowed and has(position.loadout.cards, trigger.card)):
        position.effect = NOTHING
        return
    position.spent |= trigger.bit
    position.depth += 1
    position.fired += 1
    position.effect = effect.after
    if position.log is not None:
        position.tell("triggered", card=position.deck.fronts[trigger.card].id)


def _stack_triggers(position: SpaceShippedPosition, event: i64, good: Good) -> None:
    if position.depth == 0:
        position.fired = 0
    if position.effect != NOTHING:
        position.waiting = Waiting(position.effect, position.depth, position.waiting)
        position.effect = NOTHING
    if event == ON_DESTROYED:
        position.waiting = Waiting(NOTHING, position.depth, position.waiting)
    triggers = position.loadout.triggers
    for index in range(i64(len(triggers)) - 1, -1, -1):
        if is_ready(position, triggers[index], event, good):
            position.waiting = Waiting(triggers[index].entry, position.depth, position.waiting)

# compiled
"""Runs effects: those of encounters, of abilities and of the Enemy's capture."""

from mypy_extensions import i64

from driftdeck.engine.bits import first, only, rest
from driftdeck.games.spaceshipped.model import phases, questions, scripts
from driftdeck.games.spaceshipped.model.pieces import NOTHING, Card
from driftdeck.games.spaceshipped.model.position import CARGO_CHANGE, ENEMY_CHANGE, SKIPPED, SpaceShippedPosition
from driftdeck.games.spaceshipped.model.scripts import Effect, EffectNumber
from driftdeck.games.spaceshipped.rules import market, rows, triggers
from driftdeck.games.spaceshipped.rules.wealth_and_condition import change_wealth, damage, repair, settle, suffer_debt


def begin_encounter(position: SpaceShippedPosition, phase: i64) -> None:
    """SS-10: starts the Orbital or the Planetside encounter."""
    position.phase = phase
    encounter = position.encounter(phase)
    position.effect = encounter.entry
    if position.log is not None:
        position.tell("encounter", phase=phases.NAMES[phase], colony=position.colony_at(phase).id)
    if encounter.skippers & position.loadout.cards and encounter.entry != NOTHING:
        position.question = questions.WHETHER_TO_SKIP


def skip(position: SpaceShippedPosition) -> None:
    position.effect = NOTHING
    position.note(SKIPPED, 1)
    if position.log is not None:
        card = first(position.encounter(position.phase).skippers & position.loadout.cards)
        position.tell("skipped", card=position.deck.fronts[card].id)


def run_effects(position: SpaceShippedPosition) -> None:
    """SS-28: stops at the end of the game, as at a question or after the last effect."""
    while position.question == questions.NO_QUESTION and position.to_act:
        waiting = position.waiting
        if position.effect != NOTHING:
            _run(position, position.deck.effects[position.effect])
        elif waiting is None:
            position.depth = position.fired = 0
            return
        else:
            position.effect, position.depth, position.waiting = waiting.effect, waiting.depth, waiting.below
            if waiting.effect == NOTHING:
                settle(position)


def open_options(position: SpaceShippedPosition, effect: Effect) -> i64:
    """The set of the effect's branches whose tests hold."""
    found: i64 = 0
    for option in range(i64(len(effect.branches))):
        if effect.branches[option].test.evaluate(position):
            found |= only(option)
    return found


def choose(position: SpaceShippedPosition, option: i64, forced: bool) -> None:
    if position.log is not None:
        position.tell("chose", step=position.effect, option=option, forced=forced)
    position.effect = position.deck.effects[position.effect].branches[option].entry


def lose(position: SpaceShippedPosition, card: Card) -> None:
    market.jettison(position, card)
    _go_on(position)


def take(position: SpaceShippedPosition, card: Card) -> None:
    position.resources.remove(card)
    position.cargo |= only(card)
    position.note(CARGO_CHANGE, 1)
    if position.log is not None:
        position.tell("took", card=position.deck.fronts[card].id)
    _go_on(position)


def give_up(position: SpaceShippedPosition, card: Card) -> None:
    market.give_up(position, card)
    _go_on(position)


def pass_over(position: SpaceShippedPosition, why: str) -> None:
    """Goes on past an effect that moves no card."""
    if position.log is not None:
        position.tell("passed-over", step=position.effect, why=why)
    _go_on(position)


def _go_on(position: SpaceShippedPosition) -> None:
    position.effect = position.deck.effects[position.effect].after


def _run(position: SpaceShippedPosition, effect: Effect) -> None:
    if effect.verb == scripts.IF:
        _branch(position, effect)
    elif effect.verb == scripts.CHOOSE:
        _offer_options(position, effect)
    elif effect.verb == scripts.LOSE:
        _demand_cargo(position, effect)
    elif effect.verb == scripts.TAKE:
        _offer_cargo(position, effect)
    elif effect.verb == scripts.GIVE_UP:
        _demand_upgrade(position, effect)
    elif effect.verb == scripts.TRIGGER:
        triggers.fire(position, effect)
    else:
        step = position.effect
        position.effect = effect.after
        _apply(position, effect, step, effect.amount.evaluate(position))


def _branch(position: SpaceShippedPosition, effect: Effect) -> None:
    passed = effect.branches[0].test.evaluate(position) != 0
    if position.log is not None:
        position.tell("tested", step=position.effect, passed=passed)
    position.effect = effect.branches[i64(not passed)].entry


def _offer_options(position: SpaceShippedPosition, effect: Effect) -> None:
    options = open_options(position, effect)
    if rest(options):
        position.question = questions.WHICH_OPTION
    else:
        choose(position, first(options), True)


def _demand_cargo(position: SpaceShippedPosition, effect: Effect) -> None:
    cards = position.cargo & effect.targets
    if cards == 0:
        pass_over(position, "none-held")
    elif rest(cards):
        position.question = questions.WHAT_TO_LOSE
    else:
        lose(position, first(cards))


def _demand_upgrade(position: SpaceShippedPosition, effect: Effect) -> None:
    cards = position.loadout.cards & effect.targets
    if cards == 0:
        pass_over(position, "none-installed")
    elif rest(cards):
        position.question = questions.WHAT_TO_REMOVE
    else:
        give_up(position, first(cards))


def _offer_cargo(position: SpaceShippedPosition, effect: Effect) -> None:
    if position.resources.cards & effect.targets == 0:
        pass_over(position, "none-in-row")
    elif position.free_spaces() == 0:
        pass_over(position, "no-space")
    elif not position.can_spare_a_card():
        pass_over(position, "last-card")
    else:
        position.question = questions.WHAT_TO_TAKE


def _apply(position: SpaceShippedPosition, effect: Effect, step: EffectNumber, amount: i64) -> None:
    verb = effect.verb
    if verb == scripts.WEALTH:
        before = position.wealth
        shortfall = change_wealth(position, amount)
        if position.log is not None:
            position.tell("wealth", amount=amount, change=position.wealth - before, wealth=position.wealth)
        suffer_debt(position, shortfall, step)
    elif verb in (scripts.DAMAGE, scripts.DAMAGE_SHIELDS, scripts.DAMAGE_HULL):
        damage(position, verb, amount, position.protection(position.deck.scripts[effect.script]), step, False)
    elif verb == scripts.REPAIR:
        repair(position, amount)
    elif verb == scripts.STAY_AT:
        repair(position, max(amount - position.condition, i64(0)))
    elif verb == scripts.ENEMY:
        _move_enemy(position, amount)
    elif verb >= scripts.SWAP:
        other = effect.other.evaluate(position) if rows.names_two_places(effect) else amount
        rows.rearrange(position, effect, amount, other)
    else:
        if verb == scripts.PRICE:
            _change_prices(position, effect.targets, amount)
        else:
            position.closed |= effect.targets
        if position.log is not None:
            position.tell("market-changed", step=step, phase=phases.NAMES[position.phase], amount=amount)


def _change_prices(position: SpaceShippedPosition, changes: i64, amount: i64) -> None:
    changed = position.price_changes[:]
    while changes:
        changed[first(changes)] += amount
        changes = rest(changes)
    position.price_changes = changed


def _move_enemy(position: SpaceShippedPosition, amount: i64) -> None:
    value = min(position.enemy + amount, position.stage_start())
    if value < 1:
        value = 1
    change = value - position.enemy
    position.enemy = value
    position.note(ENEMY_CHANGE, change)
    if position.log is not None:
        position.tell("enemy-moved", change=change, value=value)

# compiled
"""Runs effects: those of encounters, of `each_turn` abilities and of the Enemy's capture."""

from mypy_extensions import i64

from driftdeck.engine.bits import first, only, rest
from driftdeck.games.spaceshipped.model import phases, pieces, questions
from driftdeck.games.spaceshipped.model.pieces import NOTHING, Card, Effect
from driftdeck.games.spaceshipped.model.position import CARGO_CHANGE, ENEMY_CHANGE, SKIPPED, SpaceShippedPosition
from driftdeck.games.spaceshipped.rules.wealth_and_condition import change_wealth, damage, repair, suffer_debt


def begin_encounter(position: SpaceShippedPosition, phase: i64) -> None:
    """SS-10: starts the Orbital or the Planetside encounter."""
    position.phase = phase
    encounter = position.script()
    position.effect = encounter.entry
    if position.log is not None:
        position.tell("encounter", phase=phases.NAMES[phase], colony=position.colony_at(phase).id)
    if encounter.skippers & position.loadout.cards and encounter.entry != NOTHING:
        position.question = questions.WHETHER_TO_SKIP


def skip(position: SpaceShippedPosition) -> None:
    position.effect = NOTHING
    position.note(SKIPPED, 1)
    if position.log is not None:
        card = first(position.script().skippers & position.loadout.cards)
        position.tell("skipped", card=position.deck.fronts[card].id)


def run_effects(position: SpaceShippedPosition) -> None:
    """SS-28: stops at the end of the game, as at a question or after the last effect."""
    while position.effect != NOTHING and position.question == questions.NO_QUESTION and position.to_act:
        effect = position.deck.effects[position.effect]
        if effect.verb == pieces.IF:
            _branch(position, effect)
        elif effect.verb == pieces.CHOOSE:
            _offer_options(position, effect)
        elif effect.verb == pieces.LOSE:
            _demand_cargo(position, effect)
        elif effect.verb == pieces.TAKE:
            _offer_cargo(position, effect)
        else:
            _apply(position, effect)
            position.effect = effect.after


def open_options(position: SpaceShippedPosition, effect: Effect) -> i64:
    """The set of the effect's branches whose tests hold."""
    found: i64 = 0
    for option in range(i64(len(effect.branches))):
        if position.passes(effect.branches[option]):
            found |= only(option)
    return found


def choose(position: SpaceShippedPosition, option: i64, forced: bool) -> None:
    if position.log is not None:
        position.tell("chose", step=position.effect, option=option, forced=forced)
    position.effect = position.deck.effects[position.effect].branches[option].entry


def lose(position: SpaceShippedPosition, card: Card) -> None:
    position.cargo &= ~only(card)
    position.resources.add_left(card)
    _cargo_changed(position, "lost", card, -1)


def take(position: SpaceShippedPosition, card: Card) -> None:
    position.resources.remove(card)
    position.cargo |= only(card)
    _cargo_changed(position, "took", card, 1)


def pass_over(position: SpaceShippedPosition, why: str) -> None:
    """Goes on past a `lose` or a `take` that moves no card."""
    if position.log is not None:
        position.tell("passed-over", step=position.effect, why=why)
    position.effect = position.deck.effects[position.effect].after


def _cargo_changed(position: SpaceShippedPosition, kind: str, card: Card, change: i64) -> None:
    position.note(CARGO_CHANGE, change)
    position.effect = position.deck.effects[position.effect].after
    if position.log is not None:
        position.tell(kind, card=position.deck.fronts[card].id)


def _branch(position: SpaceShippedPosition, effect: Effect) -> None:
    passed = position.passes(effect.branches[0])
    if position.log is not None:
        position.tell("tested", step=position.effect, passed=passed)
    position.effect = effect.branches[0 if passed else 1].entry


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


def _offer_cargo(position: SpaceShippedPosition, effect: Effect) -> None:
    if position.resources.cards & effect.targets == 0:
        pass_over(position, "none-in-row")
    elif position.free_spaces() == 0:
        pass_over(position, "no-space")
    else:
        position.question = questions.WHAT_TO_TAKE


def _apply(position: SpaceShippedPosition, effect: Effect) -> None:
    if effect.verb == pieces.WEALTH:
        before = position.wealth
        shortfall = change_wealth(position, effect.amount)
        if position.log is not None:
            position.tell("wealth", amount=effect.amount, change=position.wealth - before, wealth=position.wealth)
        suffer_debt(position, shortfall)
    elif effect.verb == pieces.DAMAGE:
        damage(position, effect.amount, position.protection(position.script()), False)
    elif effect.verb == pieces.REPAIR:
        repair(position, effect.amount)
    elif effect.verb == pieces.ENEMY:
        _move_enemy(position, effect.amount)
    else:
        if effect.verb == pieces.PRICE:
            _change_prices(position, effect.targets, effect.amount)
        else:
            position.closed |= effect.targets
        if position.log is not None:
            position.tell("market-changed", step=position.effect, phase=phases.NAMES[position.phase])


def _change_prices(position: SpaceShippedPosition, changes: i64, amount: i64) -> None:
    changed = position.price_changes[:]
    while changes:
        changed[first(changes)] += amount
        changes = rest(changes)
    position.price_changes = changed


def _move_enemy(position: SpaceShippedPosition, amount: i64) -> None:
    value = min(position.enemy + amount, position.deck.stages[position.stage()].start)
    if value < 1:
        value = 1
    change = value - position.enemy
    position.enemy = value
    position.note(ENEMY_CHANGE, change)
    if position.log is not None:
        position.tell("enemy-moved", change=change, value=value)

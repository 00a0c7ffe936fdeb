# compiled
"""Runs effects: those of encounters, of `each_turn` abilities and of the Enemy's capture."""

from mypy_extensions import i64

from driftdeck.engine.bits import first, only, rest
from driftdeck.games.spaceshipped.model.pieces import (
    CHOOSE,
    DAMAGE,
    ENEMY,
    IF,
    LOSE,
    NOTHING,
    PRICE,
    REPAIR,
    TAKE,
    WEALTH,
    Step,
)
from driftdeck.games.spaceshipped.model.position import (
    CARGO_CHANGE,
    ENEMY_CHANGE,
    NO_QUESTION,
    PHASE_NAMES,
    SKIPPED,
    WHAT_TO_LOSE,
    WHAT_TO_TAKE,
    WHETHER_TO_SKIP,
    WHICH_OPTION,
    Table,
)
from driftdeck.games.spaceshipped.rules.wealth_and_condition import change_wealth, damage, repair, suffer_debt


def meet(table: Table, phase: i64) -> None:
    """SS-10: starts the Orbital or the Planetside encounter."""
    table.phase = phase
    encounter = table.script()
    table.step = encounter.entry
    if table.log is not None:
        table.tell("encounter", phase=PHASE_NAMES[phase], colony=table.colony_at(phase).id)
    if encounter.skippers & table.loadout.cards and encounter.entry != NOTHING:
        table.question = WHETHER_TO_SKIP


def skip(table: Table) -> None:
    table.step = NOTHING
    table.note(SKIPPED, 1)
    if table.log is not None:
        table.tell("skipped", card=table.deck.fronts[first(table.script().skippers & table.loadout.cards)].id)


def run_effects(table: Table) -> None:
    """SS-28: stops at the end of the game, as at a question or after the last effect."""
    while table.step != NOTHING and table.question == NO_QUESTION and table.to_act:
        step = table.deck.steps[table.step]
        if step.verb == IF:
            _branch(table, step)
        elif step.verb == CHOOSE:
            _offer_options(table, step)
        elif step.verb == LOSE:
            _demand_cargo(table, step)
        elif step.verb == TAKE:
            _offer_cargo(table, step)
        else:
            _apply(table, step)
            table.step = step.after


def open_options(table: Table, step: Step) -> i64:
    """The set of the step's branches whose tests hold."""
    found: i64 = 0
    for option in range(i64(len(step.branches))):
        if table.passes(step.branches[option]):
            found |= only(option)
    return found


def choose(table: Table, option: i64, forced: bool) -> None:
    if table.log is not None:
        table.tell("chose", step=table.step, option=option, forced=forced)
    table.step = table.deck.steps[table.step].branches[option].entry


def lose(table: Table, card: i64) -> None:
    table.cargo &= ~only(card)
    table.resources.add_left(card)
    _cargo_changed(table, "lost", card, -1)


def take(table: Table, card: i64) -> None:
    table.resources.remove(card)
    table.cargo |= only(card)
    _cargo_changed(table, "took", card, 1)


def pass_over(table: Table, why: str) -> None:
    """Goes on past a `lose` or a `take` that moves no card."""
    if table.log is not None:
        table.tell("passed-over", step=table.step, why=why)
    table.step = table.deck.steps[table.step].after


def _cargo_changed(table: Table, kind: str, card: i64, change: i64) -> None:
    table.note(CARGO_CHANGE, change)
    table.step = table.deck.steps[table.step].after
    if table.log is not None:
        table.tell(kind, card=table.deck.fronts[card].id)


def _branch(table: Table, step: Step) -> None:
    passed = table.passes(step.branches[0])
    if table.log is not None:
        table.tell("tested", step=table.step, passed=passed)
    table.step = step.branches[0 if passed else 1].entry


def _offer_options(table: Table, step: Step) -> None:
    options = open_options(table, step)
    if rest(options):
        table.question = WHICH_OPTION
    else:
        choose(table, first(options), True)


def _demand_cargo(table: Table, step: Step) -> None:
    cards = table.cargo & step.targets
    if cards == 0:
        pass_over(table, "none-held")
    elif rest(cards):
        table.question = WHAT_TO_LOSE
    else:
        lose(table, first(cards))


def _offer_cargo(table: Table, step: Step) -> None:
    if table.resources.cards & step.targets == 0:
        pass_over(table, "none-in-row")
    elif table.free_spaces() == 0:
        pass_over(table, "no-space")
    else:
        table.question = WHAT_TO_TAKE


def _apply(table: Table, step: Step) -> None:
    if step.verb == WEALTH:
        before = table.wealth
        shortfall = change_wealth(table, step.amount)
        if table.log is not None:
            table.tell("wealth", amount=step.amount, change=table.wealth - before, wealth=table.wealth)
        suffer_debt(table, shortfall)
    elif step.verb == DAMAGE:
        damage(table, step.amount, table.protection(table.script()), False)
    elif step.verb == REPAIR:
        repair(table, step.amount)
    elif step.verb == ENEMY:
        _move_enemy(table, step.amount)
    else:
        if step.verb == PRICE:
            _change_prices(table, step.targets, step.amount)
        else:
            table.closed |= step.targets
        if table.log is not None:
            table.tell("market-changed", step=table.step, phase=PHASE_NAMES[table.phase])


def _change_prices(table: Table, changes: i64, amount: i64) -> None:
    changed = table.price_changes[:]
    while changes:
        changed[first(changes)] += amount
        changes = rest(changes)
    table.price_changes = changed


def _move_enemy(table: Table, amount: i64) -> None:
    value = min(table.enemy + amount, table.deck.stages[table.stage()].start)
    if value < 1:
        value = 1
    change = value - table.enemy
    table.enemy = value
    table.note(ENEMY_CHANGE, change)
    if table.log is not None:
        table.tell("enemy-moved", change=change, value=value)

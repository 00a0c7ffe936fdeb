# compiled
"""Set-up, and the order of a turn."""

from mypy_extensions import i64

from driftdeck.engine.bits import only
from driftdeck.engine.lots import draw_from
from driftdeck.games.spaceshipped.model.pieces import ALL_CARDS, LAST_TURN, NOTHING
from driftdeck.games.spaceshipped.model.position import (
    FULL_ROW,
    MARKET,
    NO_QUESTION,
    ORBITAL,
    PLANETSIDE,
    PLAYER,
    UPKEEP,
    WHAT_TO_TRADE,
    Table,
)
from driftdeck.games.spaceshipped.rules.encounters import meet, run_effects
from driftdeck.games.spaceshipped.rules.shift import keep_the_clock_running, resource_to_colonies
from driftdeck.games.spaceshipped.rules.wealth_and_condition import TURN_LIMIT, end


def set_up(table: Table) -> None:
    """SS-2, SS-3."""
    undealt = ALL_CARDS & ~table.loadout.cards
    while undealt:
        card = draw_from(undealt, table.dice)
        undealt &= ~only(card)
        if table.colonies.size < FULL_ROW:
            table.colonies.add_left(card)
        elif table.upgrades.size < FULL_ROW:
            table.upgrades.add_left(card)
        else:
            table.resources.add_left(card)
    table.to_act = PLAYER
    _begin_turn(table)
    run_on(table)


def run_on(table: Table) -> None:
    """SS-10: plays on to the next question, or the end."""
    while table.to_act and table.question == NO_QUESTION:
        if table.step != NOTHING:
            run_effects(table)
        elif table.phase == UPKEEP:
            _next_routine(table)
        elif table.phase == ORBITAL:
            meet(table, PLANETSIDE)
        elif table.phase == PLANETSIDE:
            _open_market(table)
        elif table.colonies.size < FULL_ROW:
            resource_to_colonies(table)
        else:
            _end_turn(table)


def _begin_turn(table: Table) -> None:
    table.turn += 1
    table.phase = UPKEEP
    table.routines_run = 0
    table.price_changes = table.deck.no_price_changes
    table.closed = 0
    table.traded = 0
    for index in range(i64(len(table.outcomes))):
        table.outcomes[index] = 0
    if table.log is not None:
        table.tell("turn", number=table.turn)


def _next_routine(table: Table) -> None:
    if table.routines_run == len(table.loadout.routines):
        meet(table, ORBITAL)
        return
    table.routines_run += 1
    table.step = table.script().entry
    if table.log is not None:
        table.tell("routine", name=table.script().name)


def _open_market(table: Table) -> None:
    table.phase = MARKET
    table.question = WHAT_TO_TRADE
    if table.log is not None:
        table.tell("market", colony=table.colony_at(MARKET).id)


def _end_turn(table: Table) -> None:
    """SS-28."""
    keep_the_clock_running(table)
    if not table.to_act:
        return
    if table.turn == LAST_TURN:
        end(table, TURN_LIMIT)
    else:
        _begin_turn(table)

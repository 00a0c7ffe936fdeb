# compiled
"""Wealth and condition, and the ways in which a game ends."""

from typing import Final

from mypy_extensions import i64

from driftdeck.games.spaceshipped.model.pieces import DEBT_LIMIT
from driftdeck.games.spaceshipped.model.position import CONDITION_CHANGE, NO_QUESTION, PLAYER, WEALTH_CHANGE, Table

TWO_CRYSTALS: Final = "crystals"
DESTROYED: Final = "destroyed"
ENEMY_WON: Final = "enemy"
CORNERED: Final = "cornered"
TURN_LIMIT: Final = "turn-limit"


def end(table: Table, reason: str) -> None:
    table.question = NO_QUESTION
    table.finish(PLAYER if reason == TWO_CRYSTALS else 0, reason, reason == TURN_LIMIT)


def debt_damage(wealth: i64, loss: i64) -> i64:
    """SS-5."""
    shortfall = DEBT_LIMIT - (wealth - loss)
    return shortfall if shortfall > 0 else 0


def change_wealth(table: Table, amount: i64) -> i64:
    """SS-5, SS-7. Returns the shortfall, for `suffer_debt` to deal once the change has been reported."""
    shortfall = debt_damage(table.wealth, -amount)
    wealth = min(table.wealth + amount + shortfall, table.deck.wealth_max)
    table.note(WEALTH_CHANGE, wealth - table.wealth)
    table.wealth = wealth
    return shortfall


def suffer_debt(table: Table, shortfall: i64) -> None:
    """SS-9: nothing reduces it."""
    if shortfall > 0:
        damage(table, shortfall, 0, True)


def damage(table: Table, amount: i64, protection: i64, from_debt: bool) -> None:
    """SS-8, SS-27."""
    dealt = amount - min(amount, protection)
    lost = min(dealt, table.condition)
    table.condition -= lost
    table.note(CONDITION_CHANGE, -lost)
    if table.log is not None:
        table.tell("damaged", amount=dealt, absorbed=amount - dealt, debt=from_debt, condition=table.condition)
    if table.condition == 0:
        end(table, DESTROYED)


def repair(table: Table, amount: i64) -> None:
    """SS-9."""
    mended = min(amount, table.loadout.best_condition - table.condition)
    table.condition += mended
    table.note(CONDITION_CHANGE, mended)
    if table.log is not None:
        table.tell("repaired", amount=mended, condition=table.condition)

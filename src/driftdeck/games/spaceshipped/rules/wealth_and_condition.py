# compiled
"""Wealth and condition, and the ways in which a game ends."""

from typing import Final

from mypy_extensions import i64

from driftdeck.games.spaceshipped.model import questions
from driftdeck.games.spaceshipped.model.pieces import DEBT_LIMIT
from driftdeck.games.spaceshipped.model.position import CONDITION_CHANGE, PLAYER, WEALTH_CHANGE, SpaceShippedPosition

TWO_CRYSTALS: Final = "crystals"
DESTROYED: Final = "destroyed"
ENEMY_WON: Final = "enemy"
CORNERED: Final = "cornered"
TURN_LIMIT: Final = "turn-limit"


def end(position: SpaceShippedPosition, reason: str) -> None:
    position.question = questions.NO_QUESTION
    position.finish(PLAYER if reason == TWO_CRYSTALS else 0, reason, reason == TURN_LIMIT)


def debt_damage(wealth: i64, loss: i64) -> i64:
    """SS-5."""
    shortfall = DEBT_LIMIT - (wealth - loss)
    return shortfall if shortfall > 0 else 0


def change_wealth(position: SpaceShippedPosition, amount: i64) -> i64:
    """SS-5, SS-7. Returns the shortfall, for `suffer_debt` to deal once the change has been reported."""
    shortfall = debt_damage(position.wealth, -amount)
    wealth = min(position.wealth + amount + shortfall, position.deck.wealth_max)
    position.note(WEALTH_CHANGE, wealth - position.wealth)
    position.wealth = wealth
    return shortfall


def suffer_debt(position: SpaceShippedPosition, shortfall: i64) -> None:
    """SS-9: nothing reduces it."""
    if shortfall > 0:
        damage(position, shortfall, 0, True)


def damage(position: SpaceShippedPosition, amount: i64, protection: i64, from_debt: bool) -> None:
    """SS-8, SS-27."""
    dealt = amount - min(amount, protection)
    lost = min(dealt, position.condition)
    position.condition -= lost
    position.note(CONDITION_CHANGE, -lost)
    if position.log is not None:
        position.tell("damaged", amount=dealt, absorbed=amount - dealt, debt=from_debt, condition=position.condition)
    if position.condition == 0:
        end(position, DESTROYED)


def repair(position: SpaceShippedPosition, amount: i64) -> None:
    """SS-9."""
    mended = min(amount, position.loadout.best_condition - position.condition)
    position.condition += mended
    position.note(CONDITION_CHANGE, mended)
    if position.log is not None:
        position.tell("repaired", amount=mended, condition=position.condition)

# compiled
"""Wealth and condition, and the ways in which a game ends."""

from typing import Final

from mypy_extensions import i64

from driftdeck.games.spaceshipped.model import questions, scripts
from driftdeck.games.spaceshipped.model.pieces import CRYSTALS_TO_END, DEBT_LIMIT
from driftdeck.games.spaceshipped.model.position import CONDITION_CHANGE, PLAYER, WEALTH_CHANGE, SpaceShippedPosition
from driftdeck.games.spaceshipped.model.scripts import EffectNumber
from driftdeck.games.spaceshipped.rules.triggers import announce, has_a_rescue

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
    return shortfall if shortfall > 0 else i64(0)


def change_wealth(position: SpaceShippedPosition, amount: i64) -> i64:
    """SS-5, SS-7. Returns the shortfall, for `suffer_debt` to deal once the change has been reported."""
    shortfall = debt_damage(position.wealth, -amount)
    wealth = min(position.wealth + amount + shortfall, position.deck.wealth_max)
    position.note(WEALTH_CHANGE, wealth - position.wealth)
    position.wealth = wealth
    return shortfall


def suffer_debt(position: SpaceShippedPosition, shortfall: i64, step: EffectNumber) -> None:
    """SS-9: nothing reduces it. `step` is the effect that took the money, or `NOTHING` for a purchase."""
    if shortfall > 0:
        damage(position, scripts.DAMAGE, shortfall, 0, step, True)


def damage(
    position: SpaceShippedPosition, verb: i64, amount: i64, protection: i64, step: EffectNumber, from_debt: bool
) -> None:
    """SS-8, SS-27, SS-36. The `verb` says what it strikes."""
    dealt = amount - min(amount, protection)
    before, shields = position.condition, position.shields_left()
    to_shields = i64(0) if verb == scripts.DAMAGE_HULL else min(dealt, shields)
    to_hull = i64(0) if verb == scripts.DAMAGE_SHIELDS else dealt - to_shields
    set_condition(position, position.hull_left() - to_hull, shields - to_shields)
    position.note(CONDITION_CHANGE, position.condition - before)
    if position.log is not None:
        position.tell(
            "damaged",
            amount=to_shields + to_hull,
            absorbed=amount - dealt,
            debt=from_debt,
            condition=position.condition,
            step=step,
        )
    if position.condition > 0:
        if position.condition < before:
            announce(position, scripts.ON_DAMAGED)
    elif has_a_rescue(position):
        announce(position, scripts.ON_DESTROYED)
    elif before > 0:  # If not, a rescue is under way, and its check will follow.
        end(position, DESTROYED)


def set_condition(position: SpaceShippedPosition, hull: i64, shields: i64) -> None:
    """SS-36: no shield outlasts the hull."""
    position.condition = hull + shields if hull > 0 else i64(0)
    position.breach = position.loadout.hull - hull if hull > 0 and shields > 0 else i64(0)


def repair(position: SpaceShippedPosition, amount: i64) -> None:
    """SS-9."""
    mended = min(amount, position.loadout.best_condition - position.condition)
    position.condition += mended
    position.breach -= min(mended, position.breach)
    position.note(CONDITION_CHANGE, mended)
    if position.log is not None:
        position.tell("repaired", amount=mended, condition=position.condition)


def settle(position: SpaceShippedPosition) -> None:
    """SS-26, SS-27, SS-37: once a rescue has had its chance."""
    if position.condition == 0:
        end(position, DESTROYED)
    elif position.crystals_held() == CRYSTALS_TO_END:
        end(position, TWO_CRYSTALS)

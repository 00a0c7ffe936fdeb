# compiled
"""Counts the members of a set (see `bits`), and draws one by lot."""

from mypy_extensions import i64

from driftdeck.engine.bits import first, rest
from driftdeck.engine.dice import Dice


def size(members: i64) -> i64:
    count: i64 = 0
    while members:
        members = rest(members)
        count += 1
    return count


def draw_from(members: i64, dice: Dice) -> i64:
    """The set must not be empty."""
    for _ in range(dice.below(size(members))):
        members = rest(members)
    return first(members)

# compiled
"""When a trigger may fire.

A trigger with a limit has a bit, and a position keeps the bits of those that have fired as one number, `spent`.
Even bits are for once a turn, and odd ones for once a game. A trigger without a limit has 0 for its bit.
"""

from typing import Final

from mypy_extensions import i64

DEEPEST_CHAIN: Final = 3  # a trigger, one that it sets off, and one that that sets off
MOST_FIRINGS: Final = 50  # that one event leads to, however they branch
MOST_LIMITED: Final = 24  # triggers that share one `spent`
ALL_SPENT: Final = 0xFFFF_FFFF_FFFF
ONCE_A_GAME_BITS: Final = 0xAAAA_AAAA_AAAA


def limit_bit(number: i64, once_a_game: bool) -> i64:
    """For the limited trigger of that number, below `MOST_LIMITED`."""
    return i64(1) << (2 * number + i64(once_a_game))


def may_fire(bit: i64, spent: i64, depth: i64, fired: i64) -> bool:
    """`depth` counts the triggers that led to this one, and `fired` all that the first event has set off so far."""
    return bit & spent == 0 and depth < DEEPEST_CHAIN and fired < MOST_FIRINGS


def for_a_new_turn(spent: i64) -> i64:
    return spent & ONCE_A_GAME_BITS

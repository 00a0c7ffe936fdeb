# compiled
"""Small sets (of seats, of kinds of card) held as the bits of one integer. Members run from 0 to 61.

To visit each member in rising order:

    while members:
        member = first(members)
        members = rest(members)
"""

from mypy_extensions import i64

from driftdeck.engine.dice import Dice


def only(member: i64) -> i64:
    one: i64 = 1
    return one << member


def has(members: i64, member: i64) -> bool:
    return (members >> member) & 1 != 0


def first(members: i64) -> i64:
    """-1 for the empty set. Where it can, `setup.py` puts one instruction in place of each call."""
    return i64(int(members & -members).bit_length()) - 1


def rest(members: i64) -> i64:
    return members & (members - 1)


def listed(members: i64) -> list[int]:
    found: list[int] = []
    while members:
        found.append(first(members))
        members = rest(members)
    return found


def gathered(members: list[int]) -> i64:
    found: i64 = 0
    for member in members:
        found |= only(member)
    return found


def size(members: i64) -> i64:
    count: i64 = 0
    while members:
        members = rest(members)
        count += 1
    return count


def draw_from(members: i64, dice: Dice) -> i64:
    """One member, by lot. The set must not be empty."""
    to_pass = dice.below(size(members))
    while to_pass:  # compiled, `for _ in range(...)` would make an object of each number
        members = rest(members)
        to_pass -= 1
    return first(members)

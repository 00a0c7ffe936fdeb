# compiled
"""A number of tokens of each race, packed into one integer. Such counts add and subtract as integers do."""

from typing import Final

from mypy_extensions import i64

RACES: Final[i64] = 5
COUNT_BITS: Final[i64] = 6
MOST_OF_A_RACE: Final[i64] = 63


def one(race: i64) -> i64:
    """The counts of a single token."""
    token: i64 = 1
    return token << (race * COUNT_BITS)


def count(counts: i64, race: i64) -> i64:
    return (counts >> (race * COUNT_BITS)) & MOST_OF_A_RACE


def races_in(counts: i64) -> i64:
    """A set of races (see `bits`)."""
    found: i64 = 0
    race: i64 = 1
    while counts:
        if counts & MOST_OF_A_RACE:
            found |= race
        counts >>= COUNT_BITS
        race <<= 1
    return found


def from_list(numbers: list[int]) -> i64:
    counts: i64 = 0
    for race in range(RACES):
        counts += one(race) * numbers[race]
    return counts


def to_list(counts: i64) -> list[int]:
    return [count(counts, race) for race in range(RACES)]

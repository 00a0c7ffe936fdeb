# compiled
"""A herd is a number of tokens of each race, packed into one integer. Herds add and subtract as integers do."""

from typing import Final

from mypy_extensions import i64

RACES: Final[i64] = 5
COUNT_BITS: Final[i64] = 6
MOST_OF_A_RACE: Final[i64] = 63


def one(race: i64) -> i64:
    """The herd that is a single token."""
    token: i64 = 1
    return token << (race * COUNT_BITS)


def count(herd: i64, race: i64) -> i64:
    return (herd >> (race * COUNT_BITS)) & MOST_OF_A_RACE


def races_in(herd: i64) -> i64:
    """A set of races (see `bits`)."""
    found: i64 = 0
    race: i64 = 1
    while herd:
        if herd & MOST_OF_A_RACE:
            found |= race
        herd >>= COUNT_BITS
        race <<= 1
    return found


def herd_of(counts: list[int]) -> i64:
    herd: i64 = 0
    for race in range(RACES):
        herd += one(race) * counts[race]
    return herd


def counts_of(herd: i64) -> list[int]:
    return [count(herd, race) for race in range(RACES)]

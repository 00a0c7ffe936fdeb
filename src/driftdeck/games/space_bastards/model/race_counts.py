# compiled
"""A number of tokens of each race, packed into one integer. Such counts add and subtract as integers do."""

from typing import Final

from mypy_extensions import i64

Race = i64
Races = i64  # a set (see `bits`)
RaceCounts = i64

RACES: Final[i64] = 5
ALL_RACES: Final[i64] = 31
COUNT_BITS: Final[i64] = 6
MOST_OF_A_RACE: Final[i64] = 63
ONE_OF_EACH: Final[i64] = 0b000001_000001_000001_000001_000001
LOW_BITS: Final[i64] = 0b011111_011111_011111_011111_011111  # adding these carries into the top bit of each count but 0
GATHERING: Final[i64] = 0b00001_00001_00001_00001_00001  # multiplying by it lines one bit of each count up, from bit 20


def one(race: Race) -> RaceCounts:
    """The counts of a single token."""
    token: i64 = 1
    return token << (race * COUNT_BITS)


def count(counts: RaceCounts, race: Race) -> i64:
    return (counts >> (race * COUNT_BITS)) & MOST_OF_A_RACE


def races_in(counts: RaceCounts) -> Races:
    """Those of which there is at least one."""
    occupied = ((counts | (counts & LOW_BITS) + LOW_BITS) >> (COUNT_BITS - 1)) & ONE_OF_EACH
    return (occupied * GATHERING >> 20) & ALL_RACES


def from_list(numbers: list[int]) -> RaceCounts:
    counts: RaceCounts = 0
    for race in range(RACES):
        counts += one(race) * numbers[race]
    return counts


def to_list(counts: RaceCounts) -> list[int]:
    return [count(counts, race) for race in range(RACES)]

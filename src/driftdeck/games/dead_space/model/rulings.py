"""The points on which versions of the rules differ."""

from typing import NamedTuple


class Rulings(NamedTuple):
    first_count_wins: bool  # DS-20: the target is tested in the first round too

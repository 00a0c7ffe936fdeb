# compiled
"""Phases. The first three are also the places in the Colony row of the cards that they use (SS-10)."""

from typing import Final

ORBITAL: Final = 0
PLANETSIDE: Final = 1
MARKET: Final = 2
SHIFT: Final = 3
UPKEEP: Final = 4
NAMES: Final = ("orbital", "planetside", "market", "shift", "upkeep")

# compiled
"""What kind of captain the bot plays. Its temper follows from public facts that last, so it needs no memory."""

from typing import Final, final

from mypy_extensions import i64, u64

from driftdeck.engine.dice import combine
from driftdeck.games.xia.model.drift import Drift
from driftdeck.games.xia.model.ships import Captain


@final
class Temper:
    """The numbers are keenness, in percent. `kits` are the outfits that it would like, best first.

    In a kit, a kind of gear may be followed by how many grades it lies below the pack's best.
    """

    def __init__(self, name: str, trade: i64, jobs: i64, roam: i64, dig: i64, hunt: i64, kits: list[str]) -> None:
        self.name = name
        self.trade = trade
        self.jobs = jobs
        self.roam = roam
        self.dig = dig
        self.hunt = hunt
        self.kits = kits


PLAIN_KITS: Final = ["engine", "engine-1", "engine-2"]
TEMPERS: Final = [
    Temper("trader", 120, 90, 100, 90, 60, ["engine gts shield-2 pod", "engine gts"]),
    Temper("courier", 100, 130, 100, 90, 60, ["engine gts mcomp shield-2", "engine gts mcomp", "engine mcomp"]),
    Temper("scout", 100, 100, 125, 100, 60, ["engine gts shield-1", "engine-1 gts shield-2"]),
    Temper("prospector", 100, 90, 100, 140, 60, ["engine shield-1 enviro", "engine-1 shield-2 enviro"]),
    Temper("gunner", 90, 100, 100, 80, 130, ["engine blaster piercer", "engine blaster", "engine-1 blaster-1"]),
    Temper("raider", 90, 100, 100, 80, 130, ["engine missile piercer", "engine missile", "engine-2 missile"]),
]


def whim(drift: Drift, captain: Captain) -> i64:
    """A number that stays the same all game, once the captain has a ship, and differs from game to game."""
    word = combine(u64(captain.index), u64(captain.hulls[0].index))
    for index in range(drift.players):
        word = combine(word, u64(drift.chart.tiles[index].sector))
    return i64(word >> 40)


def temper_of(drift: Drift, captain: Captain) -> Temper:
    return TEMPERS[whim(drift, captain) % len(TEMPERS)]

# compiled
"""What kind of captain the bot plays. Its temper follows from public facts that last, so it needs no memory."""

from typing import Final, final

from mypy_extensions import i64, u64

from driftdeck.engine.dice import combine
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.terms import NONE, Gear


@final
class Temper:
    """Its keenness on each kind of errand is in percent. `tool`, `mod` and `extra` are the `Gear` that it likes.

    `devotion` is what a tool with a d8 is worth to it.
    """

    def __init__(self, name: str, tool: i64, devotion: i64, mod: i64, extra: i64) -> None:
        self.name = name
        self.tool = tool
        self.devotion = devotion
        self.mod = mod
        self.extra = extra
        self.trade: i64 = 120 if name == "trader" else 100
        self.jobs: i64 = 130 if name == "courier" else 100
        self.roam: i64 = 120 if name == "scout" else 100
        self.dig: i64 = 130 if name == "prospector" else 100
        self.hunt: i64 = 130 if tool == Gear.BLASTER or tool == Gear.MISSILE else 70


FASTEST: Final = 0  # the temper that puts its engine before all else
TEMPERS: Final = [
    Temper("scout", NONE, 0, NONE, Gear.SHIELD),
    Temper("trader", Gear.POD, 3600, NONE, Gear.SHIELD),
    Temper("gunner", Gear.BLASTER, 4400, Gear.PIERCER, Gear.SHIELD),
    Temper("courier", Gear.MCOMP, 4400, NONE, Gear.SHIELD),
    Temper("prospector", Gear.SHIELD, 3000, Gear.ENVIRO, Gear.ARMOR),
    Temper("raider", Gear.MISSILE, 3600, Gear.PIERCER, Gear.SHIELD),
]


def whim(position: XiaPosition, captain: Captain) -> i64:
    """A number that stays the same all game, differs from game to game, and goes up by one from seat to seat."""
    word: u64 = 0
    for index in range(min(len(position.board.tiles), position.players)):  # laid at the start
        word = combine(word, u64(position.board.tiles[index].sector))
    return i64(word >> 40) + captain.index


def temper_of(position: XiaPosition, captain: Captain) -> Temper:
    """No two at a table are alike."""
    return TEMPERS[whim(position, captain) % len(TEMPERS)]

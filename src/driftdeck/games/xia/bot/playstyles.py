# compiled
"""What kind of captain the bot plays. Its playstyle follows from public facts that last, so it needs no memory."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u64

from driftdeck.engine.dice import combine
from driftdeck.games.xia.bot.knacks import KNACKS
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.terms import NONE, Gear


@final
class Playstyle:
    """Its keenness on each kind of errand is in percent. `tool`, `mod` and `extra` are the `Gear` that it likes.

    `tool_worth` is what a tool with a d8 is worth to it. Only the veteran, as which search plays, has `knacks`.
    """

    def __init__(
        self, name: str, tool: i64, tool_worth: i64, mod: i64, extra: i64, knacks: list[int] | None = None
    ) -> None:
        self.name = name
        self.tool = tool
        self.tool_worth = tool_worth
        self.mod = mod
        self.extra = extra
        self.trade: i64 = 120 if name == "trader" else 100
        self.jobs: i64 = 160 if name == "courier" else 130
        self.roam: i64 = 120 if name == "scout" else 100
        self.dig: i64 = 130 if name == "prospector" else 100
        self.hunt: i64 = 130 if tool == Gear.BLASTER or tool == Gear.MISSILE else 70
        self.is_veteran = knacks is not None
        self._knacks = vec[i64](knacks or [100] * len(KNACKS))

    def scaled(self, knack: i64, figure: i64) -> i64:
        return figure * self._knacks[knack] // 100 if self.is_veteran else figure


def veteran_style(name: str, knacks: list[int]) -> Playstyle:
    return Playstyle(name, NONE, 0, NONE, NONE, knacks)


PLAYSTYLES: Final = [
    Playstyle("scout", NONE, 0, NONE, Gear.SHIELD),
    Playstyle("trader", Gear.POD, 3600, NONE, Gear.SHIELD),
    Playstyle("gunner", Gear.BLASTER, 4400, Gear.PIERCER, Gear.SHIELD),
    Playstyle("courier", Gear.MCOMP, 4400, NONE, Gear.SHIELD),
    Playstyle("prospector", Gear.SHIELD, 3000, Gear.ENVIRO, Gear.ARMOR),
    Playstyle("raider", Gear.MISSILE, 3600, Gear.PIERCER, Gear.SHIELD),
]


def style_number(position: XiaPosition, captain: Captain) -> i64:
    """A number that stays the same all game, differs from game to game, and goes up by one from seat to seat."""
    word: u64 = 0
    for index in range(min(len(position.board.tiles), position.players)):  # laid at the start
        word = combine(word, u64(position.board.tiles[index].sector))
    return i64(word >> 40) + captain.index


def style_of(position: XiaPosition, captain: Captain) -> Playstyle:
    """No two at a table are alike."""
    return PLAYSTYLES[style_number(position, captain) % len(PLAYSTYLES)]

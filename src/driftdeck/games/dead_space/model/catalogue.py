# compiled
"""All that stays the same through a game: the board's shape, the cards and the settings."""

from collections.abc import Mapping
from typing import Final, final

from mypy_extensions import i64

from driftdeck.engine.bits import only
from driftdeck.engine.ids import id_of
from driftdeck.games.dead_space.content.armies import NEUTRAL, army_of
from driftdeck.games.dead_space.content.schema import MODES, Content, Options
from driftdeck.games.dead_space.model.cards import BASE, Card, read_card
from driftdeck.games.dead_space.model.pile import Pile, pile_of

LINE_COUNT: Final = 11  # DS-1
COLUMN_LETTERS: Final = "abcdefghijklmnopqrstuvwxyz"

DESTROY: Final = 0
CAPTURE_THE_FLAG: Final = 1
MONEY_BAGS: Final = 2


@final
class Catalogue:
    """Rows and Lines are numbered from seat 0's edge. A space's number counts along each row in turn."""

    def __init__(self, content: Content, options: Options) -> None:
        self.content = content
        self.options = options
        self.width: i64 = content.width
        self.depth: i64 = content.line_depth
        self.length: i64 = LINE_COUNT * content.line_depth
        self.middle: i64 = content.width // 2
        self.every_column = only(content.width) - 1
        self.mode: i64 = MODES.index(options.mode)
        self.counts_earnings = options.money == "earned"
        self.target: i64 = options.target
        self.round_limit: i64 = options.round_limit
        self.line_credits: i64 = content.line_credits
        self.kill_credits: i64 = content.kill_credits
        self.most_kept: i64 = content.most_kept
        bonuses = [content.second_bonus_destroy, content.second_bonus_flag, content.second_bonus_money]
        self.second_bonus: i64 = bonuses[MODES.index(options.mode)]
        self.cards: list[Card] = [read_card(number, row) for number, row in enumerate(content.cards)]
        self.usual_cost: float = max(1.0, sum([row.cost for row in content.cards]) / len(content.cards))
        self.base = Card(len(content.cards), "Base", BASE, content.base_defence)
        self.numbers: dict[str, int] = {id_of(row.name): number for number, row in enumerate(content.cards)}
        self.factions: list[str] = [faction.name for faction in content.factions]
        self.pools: list[Pile] = [_pool(content, faction.name) for faction in content.factions]
        self.ready: list[Pile] = [
            _pile(content, army_of(faction.name, content, options.mode).copies) for faction in content.factions
        ]

    def army(self, setup: object) -> tuple[int, Pile]:
        """The faction and cards of a seat's set-up. Raises `BadInput`."""
        army = army_of(setup, self.content, self.options.mode)
        return self.factions.index(army.faction), _pile(self.content, army.copies)

    def space(self, row: i64, column: i64) -> i64:
        return row * self.width + column

    def space_name(self, row: i64, column: i64) -> str:
        return f"{COLUMN_LETTERS[column]}{row + 1}"

    def name_of(self, space: i64) -> str:
        return self.space_name(space // self.width, space % self.width)

    def line_of(self, row: i64) -> i64:
        return row // self.depth

    def middle_row(self, line: i64) -> i64:
        return line * self.depth + self.depth // 2

    def own_row(self, seat: i64, row: i64) -> i64:
        """Turns a row counted from seat 0's edge into one counted from this seat's, and back."""
        return self.length - 1 - row if seat else row

    def own_line(self, seat: i64, line: i64) -> i64:
        """As `own_row`, for Lines."""
        return LINE_COUNT - 1 - line if seat else line


def _pile(content: Content, copies: Mapping[str, int]) -> Pile:
    return pile_of([number for number, card in enumerate(content.cards) for _ in range(copies.get(card.name, 0))])


def _pool(content: Content, faction: str) -> Pile:
    """Every card that an army of the faction could hold."""
    allowed = (id_of(faction), id_of(NEUTRAL))
    return _pile(content, {card.name: content.most_copies for card in content.cards if id_of(card.faction) in allowed})

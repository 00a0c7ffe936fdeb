# compiled
"""All that stays the same through a game: the board's shape, the cards and the settings."""

from collections.abc import Mapping
from typing import Any, Final, final

from mypy_extensions import i64

from driftdeck.engine.bits import only
from driftdeck.engine.rules import Seat
from driftdeck.games.dead_space.model.cards import BASE, Card
from driftdeck.games.dead_space.model.ground import OPEN_BOARD, Ground
from driftdeck.games.dead_space.model.pieces import Space, apart
from driftdeck.games.dead_space.model.pile import Pile

Columns = i64  # a set (see `bits`)

LINE_COUNT: Final = 11  # DS-1
MOST_SPAWNED: Final = 20  # that a side has at one time (DS-37)
MOST_RECALLED: Final = 5  # by a side in one turn (DS-39)
MOST_CHANGES: Final = 200  # in force, with cards that are not plain (DS-33)
COLUMN_LETTERS: Final = "abcdefghijklmnopqrstuvwxyz"

DESTROY: Final = 0
CAPTURE_THE_FLAG: Final = 1
MONEY_BAGS: Final = 2
SECOND_BONUSES: Final = ("second_bonus_destroy", "second_bonus_flag", "second_bonus_money")
COUNT_ITEMS: Final = ("base", "lines", "kills", "produced", "windfall", "bonus", "kept")  # DS-11


@final
class Catalogue:
    """Rows and Lines are numbered from seat 0's edge. A space's number counts along each row in turn."""

    def __init__(self, settings: Mapping[str, Any], mode: i64, cards: list[Card], grounds: list[Ground]) -> None:
        """`settings` are the pack's, the options and the rulings, by name. One of the `grounds` is drawn by lot."""
        self.width: i64 = settings["width"]
        self.depth: i64 = settings["line_depth"]
        self.length: i64 = LINE_COUNT * self.depth
        self.middle: i64 = self.width // 2
        self.every_column: Columns = only(self.width) - 1
        self.mode = mode
        self.counts_earnings: bool = settings["money"] == "earned"
        self.target: i64 = settings["target"]
        self.first_count_wins: bool = settings["first_count_wins"]
        self.round_limit: i64 = settings["round_limit"]
        self.smallest_army: i64 = settings["smallest_army"]
        self.largest_army: i64 = settings["largest_army"]
        self.most_extras: i64 = settings["most_extras"]
        self.most_cards: i64 = self.largest_army + self.most_extras
        self.most_copies: i64 = settings["most_copies"]
        self.opening_hand: i64 = settings["opening_hand"]
        self.line_credits: i64 = settings["line_credits"]
        self.kill_credits: i64 = settings["kill_credits"]
        self.most_kept: i64 = settings["most_kept"]
        self.second_bonus: i64 = settings[SECOND_BONUSES[mode]] if settings["second_bonus"] else 0
        self.site_credits: i64 = settings["site_credits"]
        self.cover: i64 = settings["cover"]
        self.grounds = grounds
        self.has_maps: bool = grounds[0].name != OPEN_BOARD
        self.count_items: list[str] = list(COUNT_ITEMS) + (["sites"] if self.has_maps else [])
        self.cards = cards
        self.is_plain = all(card.is_plain for card in cards)  # then no stat or price depends on the position
        self.last_number: i64 = self.largest_army + (0 if self.is_plain else MOST_SPAWNED)  # that a unit can have
        self.usual_cost: float = max(1.0, sum([int(card.cost) for card in cards]) / len(cards))
        self.base = Card(len(cards), "base", BASE, settings["base_defence"])
        self.numbers: dict[str, int] = {card.id: card.number for card in cards}
        self.factions: list[str] = []
        self.pools: list[Pile] = []  # by faction, every card that its armies could hold
        self.ready: list[Pile] = []  # by faction, its ready army for this mode

    def space(self, row: i64, column: i64) -> Space:
        return row * self.width + column

    def row_of(self, space: Space) -> i64:
        return space // self.width

    def column_of(self, space: Space) -> i64:
        return space % self.width

    def steps_from(self, space: Space, row: i64, column: i64) -> i64:
        return apart(self.row_of(space), row) + apart(self.column_of(space), column)

    def space_name(self, row: i64, column: i64) -> str:
        return f"{COLUMN_LETTERS[column]}{row + 1}"

    def name_of(self, space: Space) -> str:
        return self.space_name(self.row_of(space), self.column_of(space))

    def line_of(self, row: i64) -> i64:
        return row // self.depth

    def middle_row(self, line: i64) -> i64:
        return line * self.depth + self.depth // 2

    def own_row(self, seat: Seat, row: i64) -> i64:
        """Turns a row counted from seat 0's edge into one counted from this seat's, and back."""
        return self.length - 1 - row if seat else row

    def own_line(self, seat: Seat, line: i64) -> i64:
        """As `own_row`, for Lines."""
        return LINE_COUNT - 1 - line if seat else line

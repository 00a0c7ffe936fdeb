# compiled
"""The `Rules` of a game that declares its moves and its saved layout."""

from collections.abc import Callable
from functools import cache
from typing import Any

from mypy_extensions import i64

from driftdeck.engine.dice import Dice
from driftdeck.engine.moves import BaseMoveBook, MoveNumber
from driftdeck.engine.rules import NO_MOVE, P, Rules, Seat
from driftdeck.engine.saving.layout import SaveLayout


class DeclaredRules(Rules[P]):
    """Answers from the `book` about notation, and from the `layout` and its `check` about saved states."""

    def __init__(
        self,
        players: i64,
        book: BaseMoveBook,
        layout: Callable[[], SaveLayout[P]],
        check: Callable[[P], None],
        iterations: i64,
    ) -> None:
        super().__init__(players, book.count, iterations)
        self._book = book
        self._layout: Callable[[], SaveLayout[P]] = cache(layout)  # made when first needed, so that loading is quick
        self._check = check

    def notation(self, position: P, seat: Seat, move: MoveNumber) -> str:
        return self._book.notations[move]

    def parse(self, position: P, seat: Seat, text: str) -> MoveNumber:
        return self._book.numbers.get(text, NO_MOVE)

    def save(self, position: P) -> dict[str, Any]:
        return self._layout().save(position)

    def restore(self, data: object, dice: Dice) -> P:
        return self._layout().restore(data, dice)

    def check(self, position: P) -> None:
        self._check(position)

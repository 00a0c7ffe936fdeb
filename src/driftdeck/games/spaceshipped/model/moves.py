# compiled
"""The verbs, and what each takes. A move names a card by its front, which is always in sight."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.moves import BaseMoveBook, MoveNumber, Notations
from driftdeck.games.spaceshipped.model.pieces import EQUIPMENT, MOST_OPTIONS, NOTHING, Card, Deck

# Verbs. Each of the first four is also the number of its only move.
END_TURN: Final = 0
FACE: Final = 1
SKIP: Final = 2
DECLINE: Final = 3
PICK: Final = 4
BUY: Final = 5
SELL: Final = 6
INSTALL: Final = 7
LOAD: Final = 8
GIVE_UP: Final = 9
REMOVE: Final = 10
SWAP: Final = 11  # numbered apart, but played as an `INSTALL`


@final
class Move:
    """`subject` is a card, or the option to pick. `replaced` is the Equipment chosen to make way, if one is."""

    def __init__(self, book: BaseMoveBook, number: MoveNumber) -> None:
        self.verb = book.verb(number)
        self.subject: i64 = book.thing(number) if self.verb >= PICK else NOTHING
        self.replaced: Card = NOTHING


@final
class MoveBook(BaseMoveBook):
    def __init__(self, deck: Deck) -> None:
        upgrades = [front.id for front in deck.fronts]
        items = [f"{deck.good_ids[front.item]} on {front.id}" for front in deck.fronts]
        equipment = [card for card in range(deck.size) if deck.fronts[card].kind == EQUIPMENT]
        swaps = [(new, old) for new in equipment for old in equipment if new != old]
        verbs: Notations = {
            END_TURN: "end turn",
            FACE: "face",
            SKIP: "skip",
            DECLINE: "decline",
            PICK: "choose {option}",
            BUY: "buy {item}",
            SELL: "sell {item}",
            INSTALL: "install {upgrade}",
            LOAD: "take {item}",
            GIVE_UP: "lose {item}",
            REMOVE: "remove {upgrade}",
            SWAP: [f"install {upgrades[new]} replacing {upgrades[old]}" for new, old in swaps],
        }
        super().__init__(verbs, option=range(1, MOST_OPTIONS + 1), item=items, upgrade=upgrades)
        self.moves = vec[Move]([Move(self, number) for number in range(self.count)])
        self._cards = deck.size
        self._swaps = vec[i64]([NOTHING] * int(deck.size * deck.size))
        for index, (new, old) in enumerate(swaps):
            move = self.at(self.move(SWAP, index))
            move.verb, move.subject, move.replaced = INSTALL, new, old
            self._swaps[new * self._cards + old] = self.move(SWAP, index)

    def at(self, number: MoveNumber) -> Move:
        return self.moves[number]

    def swap(self, new: Card, old: Card) -> MoveNumber:
        """The move that installs one Equipment in place of another."""
        return self._swaps[new * self._cards + old]

# compiled
"""Cards, in the form that the rules read. None of these objects ever changes."""

from typing import Final, final

from mypy_extensions import i64

from driftdeck.engine.bits import has, only
from driftdeck.games.dead_space.model.abilities import Ability, Filter, Word

CardNumber = i64  # a place in `Catalogue.cards`
Lines = i64  # a set (see `bits`)

NOTHING: Final = -1

# Kinds of card (DS-6).
TROOP: Final = 0
VEHICLE: Final = 1
OUTPOST: Final = 2
STRUCTURE: Final = 3
UPGRADE: Final = 4
EVENT: Final = 5
BASE: Final = 6

# A player's own Lines, counted from their edge.
BASE_LINE: Final = 0
BACK_LINE: Final = 2
DEFENSE_LINE: Final = 3


@final
class Card:
    """`words` is the set of its abilities' words, `lines` the set of its owner's Lines where it may be placed, and
    `aim` says whether an event chooses a `FRIEND`, an `ENEMY` or `NOTHING`, and `only` narrows that choice.

    A card `is_plain` if it has only numbers, single dice and the words up to `DAMAGE`. For one that is not, `worth` is
    what the bots make of its parts, in credits."""

    def __init__(self, number: CardNumber, card_id: str, kind: i64, defence: i64) -> None:
        self.number = number
        self.id = card_id
        self.kind = kind
        self.is_mobile = kind in (TROOP, VEHICLE)
        self.cost: i64 = 0
        self.attack: i64 = 0
        self.defence = defence
        self.range: i64 = 0
        self.movement: i64 = 0
        self.abilities: list[Ability] = []
        self.words: i64 = 0
        self.lines: Lines = only(BASE_LINE)
        self.aim: i64 = NOTHING
        self.only: Filter | None = None
        self.is_plain = True
        self.worth: i64 = 0

    def can(self, word: Word) -> bool:
        return has(self.words, word)

    def usual(self, word: Word) -> i64:
        """The usual amounts of its abilities with this word, added up."""
        total: i64 = 0
        for ability in self.abilities:
            if ability.word == word:
                total += ability.amount.number
        return total

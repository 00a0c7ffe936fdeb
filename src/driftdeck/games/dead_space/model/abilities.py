# compiled
"""Abilities, in the form that the rules read. None of these objects ever changes."""

from typing import Final, final

from mypy_extensions import i64

Word = i64
Stat = i64

ATTACK: Final = 0
DEFENCE: Final = 1
RANGE: Final = 2
MOVEMENT: Final = 3

WORDS: Final = (
    "income", "keep", "draw", "repair", "grant", "change", "set",
    "aura", "tether", "mine", "splash", "deploy", "damage",
)  # fmt: skip
INCOME: Final = 0
KEEP: Final = 1
DRAW: Final = 2
REPAIR: Final = 3
GRANT: Final = 4
CHANGE: Final = 5
SET: Final = 6
AURA: Final = 7
TETHER: Final = 8
MINE: Final = 9
SPLASH: Final = 10
DEPLOY: Final = 11
DAMAGE: Final = 12

WHO: Final = ("self", "friend", "enemy", "friends", "enemies", "everyone")
SELF: Final = 0
FRIEND: Final = 1
ENEMY: Final = 2
FRIENDS: Final = 3
ENEMIES: Final = 4
EVERYONE: Final = 5


@final
class Figure:
    """A number or, with `is_die`, a die with that many sides. A negative die's roll is negated."""

    def __init__(self, number: i64, is_die: bool) -> None:
        self.number = number
        self.is_die = is_die

    def usual(self) -> i64:
        """The number, or about an average roll."""
        return (self.number + i64(self.number > 0)) // 2 if self.is_die else self.number


@final
class Ability:
    """`extent` is the word's second figure: a radius, a number of turns or a price. It is 0 if there is none."""

    def __init__(self, word: Word, who: i64, stat: Stat, amount: Figure, extent: Figure) -> None:
        self.word = word
        self.who = who
        self.stat = stat
        self.amount = amount
        self.extent = extent

    def has_standing_amount(self) -> bool:
        """Whether a die for its amount is rolled once, as the card enters play, and not at each use (DS-24)."""
        return self.word == AURA or self.word == TETHER or self.word == KEEP

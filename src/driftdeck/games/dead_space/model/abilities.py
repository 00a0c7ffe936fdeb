# compiled
"""Abilities, in the form that the rules read. None of these objects ever changes."""

from typing import Final, final

from mypy_extensions import i64

from driftdeck.packs.effects.formulas import Formula

Word = i64
Stat = i64

ATTACK: Final = 0
DEFENCE: Final = 1
RANGE: Final = 2
MOVEMENT: Final = 3

WORDS: Final = (
    "income", "keep", "draw", "repair", "grant", "change", "set",
    "aura", "tether", "mine", "splash", "deploy", "damage",
    "boost", "armour", "cloak", "attacks", "return_fire", "against", "discount", "carry",
    "when", "if", "spawn", "push", "pull", "recall", "discard",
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
BOOST: Final = 13
ARMOUR: Final = 14
CLOAK: Final = 15
ATTACKS: Final = 16
RETURN_FIRE: Final = 17
AGAINST: Final = 18
DISCOUNT: Final = 19
CARRY: Final = 20
WHEN: Final = 21
IF: Final = 22
SPAWN: Final = 23
PUSH: Final = 24
DRAG: Final = 25  # written `pull`, which among moves is a tether's
RECALL: Final = 26
DISCARD: Final = 27

# What a trigger waits for (DS-33).
OCCASIONS: Final = ("turn", "placed", "attack", "hit", "kill", "destroyed")
ON_TURN: Final = 0
ON_PLACED: Final = 1
ON_ATTACK: Final = 2
ON_HIT: Final = 3
ON_KILL: Final = 4
ON_DESTROYED: Final = 5

ANYWHERE: Final = 1000  # more steps than any board has

WHO: Final = ("self", "friend", "enemy", "friends", "enemies", "everyone", "others")
SELF: Final = 0
FRIEND: Final = 1
ENEMY: Final = 2
FRIENDS: Final = 3
ENEMIES: Final = 4
EVERYONE: Final = 5
OTHERS: Final = 6


@final
class Figure:
    """A value or a test. Without a `formula` it is its `number`, and with one that is about what it usually comes to.

    `mean` is the same unrounded, which for a test is how often it holds. It is never beyond `least` and `most`.
    """

    def __init__(self, number: i64, formula: Formula | None = None) -> None:
        self.number = number
        self.formula = formula
        self.mean = float(number)
        self.least = number
        self.most = number

    def is_plain(self) -> bool:
        return self.formula is None

    def has_dice(self) -> bool:
        formula = self.formula
        return formula is not None and formula.ways > 1


ZERO: Final = Figure(0)
ALWAYS: Final = Figure(1)


@final
class Filter:
    """Narrows targets (DS-31). `cards` says, by number, whether a card passes."""

    def __init__(self, cards: list[bool], within: i64) -> None:
        self.cards = cards
        self.within = within


@final
class Ability:
    """`extent` is the word's second figure: a radius, a number of turns or a price. It is 0 if there is none.

    `source` is the number of the card that it is printed on, and `thing` a trigger's occasion or the card to spawn.
    `test` is that of an `if`, or of the `while` that it stands in. `limit` is a trigger's bit (see `triggers`).
    """

    def __init__(self, word: Word, source: i64) -> None:
        self.word = word
        self.source = source
        self.who: i64 = SELF
        self.stat: Stat = -1
        self.thing: i64 = -1
        self.limit: i64 = 0
        self.amount = ZERO
        self.extent = ZERO
        self.test = ALWAYS
        self.filter: Filter | None = None
        self.then: list[Ability] = []
        self.otherwise: list[Ability] = []

    def settled(self, amount: Figure, extent: Figure, limit: i64) -> "Ability":
        """As one unit has it."""
        if amount is self.amount and extent is self.extent and limit == self.limit:
            return self
        ability = Ability(self.word, self.source)
        ability.who = self.who
        ability.stat = self.stat
        ability.thing = self.thing
        ability.limit = limit
        ability.amount = amount
        ability.extent = extent
        ability.test = self.test
        ability.filter = self.filter
        ability.then = self.then
        return ability

    def has_standing_amount(self) -> bool:
        """Whether its amount is worked out once, as the card enters play, and not at each use (DS-24)."""
        if self.word == TETHER:
            return not self.amount.is_plain()
        return (self.word == AURA or self.word == KEEP) and self.amount.has_dice()

    def admits(self, card: i64, steps: i64 = 0) -> bool:
        """Whether a card, so many steps away, passes its filter."""
        narrowing = self.filter
        return narrowing is None or (narrowing.cards[card] and steps <= narrowing.within)

"""What it means, in one game, to give a seat a thing. Provisional: it may change between releases.

A game's optional `giving.py` has a function `giving(rules, content)` that returns a `Giving`. The lab's `audit` and
`matchups` have it deal their games, which bots then play out. No such game is shown or saved, so a deal may bend the
rules of set-up.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from driftdeck.engine.dice import Dice
from driftdeck.engine.rules import Position

P = TypeVar("P", bound=Position)
T = TypeVar("T")


@dataclass(frozen=True)
class Price:
    """`place` is its cell in the pack, as table, row and column. `values` are those that a deal can charge."""

    place: tuple[str, int, str]
    value: int
    values: range


@dataclass(frozen=True)
class Gift:
    """`number` is the game's own. The things of a `group` are set against the same games, played without them."""

    name: str
    kind: str
    group: str
    number: int
    price: Price | None = None


class Giving(ABC, Generic[P]):
    """A deal takes the game's chance from `dice`, and its own choices from `lot`.

    It should draw the same from both whatever is given, so that the two games of a pair share their luck.
    """

    noun: str  # what one of the things is called
    method: str  # for the reader: what the seat is given, and in place of what
    games: int  # that an audit plays for each thing, on average and by default
    margin = 0.05  # a change in win rate within this of none is fair: the larger the gift, the wider
    gifts: list[Gift]
    sides: Sequence[str] = ()  # the armies, ships or factions that `duel` can match
    side_noun = "army"
    duels = 400  # for each pair of sides, by default

    @abstractmethod
    def deal(self, dice: Dice, lot: Dice, seat: int, group: str, gift: Gift | None) -> P:
        """A game in which the seat has the gift or, with None, a typical thing of the group."""

    def duel(self, dice: Dice, lot: Dice, first: int, second: int) -> P:
        """A game for two, between these of the `sides`."""
        raise NotImplementedError


def one_of(things: Sequence[T], lot: Dice) -> T:
    return things[lot.below(len(things))]


def shuffled(things: Sequence[T], lot: Dice) -> list[T]:
    left = list(things)
    return [left.pop(lot.below(len(left))) for _ in things]

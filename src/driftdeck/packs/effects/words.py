"""How a game declares a word: what it takes, what it means and how it reads on a card."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from driftdeck.packs.effects.calls import Call

# The kinds of word that the grammar itself looks for.
VALUE, TEST, EVENT = "value", "test", "event"
ONCE_A_TURN, ONCE_A_GAME = "once a turn", "once a game"

PackNames = Mapping[str, Sequence[str]]
Phrase = str | Callable[[Call], str]


@dataclass(frozen=True)
class Number:
    """A plain number, for what has to be known as the pack is loaded."""

    label: str
    least: int
    most: int


@dataclass(frozen=True)
class Value:
    """A plain number from `least` to `most`, or anything that works out as a number.

    What is worked out is kept from `floor` to `most`. The floor is 0 unless given, or `least` if that is lower, so
    that a count of nothing does nothing. A value that is read at any time, and not as an effect runs, has no `dice`.
    """

    label: str
    least: int
    most: int
    dice: bool = True
    floor: int | None = None

    @property
    def lowest(self) -> int:
        return min(self.least, 0) if self.floor is None else self.floor


@dataclass(frozen=True)
class Test:
    """Something that holds or does not. `dice` is as for a `Value`."""

    __test__ = False  # for pytest, which goes by the name

    label: str = "test"
    dice: bool = True


@dataclass(frozen=True)
class OneOf:
    """One of the fixed `words`, or of the names that the pack gives under the key `listed`.

    A word of the kind `or_call` may stand there too, with its brackets: `within(3)`, `friends(Troop, within(3))`.
    """

    label: str
    words: tuple[str, ...] = ()
    listed: str | None = None
    or_call: str | None = None


@dataclass(frozen=True)
class Nested:
    """A list of words of another `kind`, or exactly one if `single`."""

    label: str
    kind: str
    single: bool = False


Parameter = Number | Value | Test | OneOf | Nested


@dataclass(frozen=True)
class Word:
    """The last `optional` parameters may be left out, and the last may be given `extra` more times.

    A word that stands `alone` shares its list with no other. `check` says what else is wrong with a call, if anything.
    `raises` names the events that an effect can cause. The rest are its phrases: see `Wording`.
    """

    name: str
    parameters: tuple[Parameter, ...]
    help: str
    optional: int = 0
    extra: int = 0
    alone: bool = False
    check: Callable[[Call], str | None] | None = None
    raises: tuple[str, ...] = ()
    says: Phrase = ""
    opposite: Phrase = ""
    plural: Phrase = ""
    unit: str = "#"

    @property
    def usage(self) -> str:
        labels = [parameter.label for parameter in self.parameters] + ["..."] * bool(self.extra)
        return f"{self.name}({', '.join(labels)})" if labels else self.name

    def parameter(self, index: int) -> Parameter:
        return self.parameters[min(index, len(self.parameters) - 1)]


Kinds = Mapping[str, Mapping[str, Word]]

IF = Word(
    "if",
    (Test(), Nested("then", "effect"), Nested("else", "effect")),
    "Run then if the test holds, and else if not. else may be left out.",
    optional=1,
)
WHEN = Word(
    "when",
    (Nested("event", EVENT, single=True), Nested("effects", "effect"), OneOf("limit", (ONCE_A_TURN, ONCE_A_GAME))),
    f"Run the effects each time that the event happens. limit is {ONCE_A_TURN} or {ONCE_A_GAME}, or is left out.",
    optional=1,
)

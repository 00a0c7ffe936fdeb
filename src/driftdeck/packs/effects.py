"""The effect language: short text in a cell, such as `wealth(2); if(holds(Ore), repair(1), damage(2))`.

A game declares a closed `Vocabulary`. Text is parsed into `Call`s, which are plain data: nothing is evaluated.

    list     = "nothing" | call { ";" call }
    call     = word [ "(" argument { "," argument } ")" ]
    argument = number | name | list

A word's parameters say which of the three each argument is, so names need no quotes and may hold spaces.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import cast

from driftdeck.engine.errors import LONGEST_QUOTE, BadInput, quote
from driftdeck.engine.presentation.english import indefinite

LONGEST_TEXT = 1000
LONGEST_NUMBER = 12
DEEPEST_NESTING = 10
MOST_CHOICES_SHOWN = 20
NOTHING = "nothing"
PUNCTUATION = "(),;"

_TOKEN = re.compile(r"[(),;]|[^(),;\s](?:[^(),;]*[^(),;\s])?")
_NUMBER = re.compile(r"([+-]?) ?([0-9]+)")
_DASHES = str.maketrans("\N{MINUS SIGN}\N{EN DASH}", "--")

PackNames = Mapping[str, Sequence[str]]


class EffectError(BadInput):
    """`column` is where in the text the mistake is, counted from 1. The message has no final full stop."""

    def __init__(self, column: int, cause: str) -> None:
        super().__init__(f"at character {column}, {cause}")
        self.column = column


@dataclass(frozen=True)
class Call:
    """A word with its arguments. One that was left out is absent."""

    word: str
    arguments: tuple["Argument", ...] = ()

    def number(self, index: int) -> int:
        return cast(int, self.arguments[index])

    def name(self, index: int) -> str:
        return cast(str, self.arguments[index])

    def calls(self, index: int) -> "Calls":
        """Empty if the argument was left out."""
        return cast(Calls, self.arguments[index]) if index < len(self.arguments) else ()

    def __str__(self) -> str:
        written = [(write(each) or NOTHING) if isinstance(each, tuple) else str(each) for each in self.arguments]
        return f"{self.word}({', '.join(written)})" if written else self.word


Calls = tuple[Call, ...]
Argument = int | str | Calls


@dataclass(frozen=True)
class Number:
    label: str
    least: int
    most: int


@dataclass(frozen=True)
class OneOf:
    """One of the fixed `words`, or of the names that the pack gives under the key `listed`."""

    label: str
    words: tuple[str, ...] = ()
    listed: str | None = None


@dataclass(frozen=True)
class Nested:
    """A list of words of another `kind`, or exactly one if `single`."""

    label: str
    kind: str
    single: bool = False


Parameter = Number | OneOf | Nested


@dataclass(frozen=True)
class Word:
    """The last `optional` parameters may be left out, and the last may be given `extra` more times.

    A word that stands `alone` shares its list with no other. `check` says what else is wrong with a call, if anything.
    """

    name: str
    parameters: tuple[Parameter, ...]
    help: str
    optional: int = 0
    extra: int = 0
    alone: bool = False
    check: Callable[[Call], str | None] | None = None

    @property
    def usage(self) -> str:
        labels = [parameter.label for parameter in self.parameters] + ["..."] * bool(self.extra)
        return f"{self.name}({', '.join(labels)})" if labels else self.name


class Vocabulary:
    """A game's words, by the kind of place in which they may stand: `Vocabulary(effect=[...], test=[...])`."""

    def __init__(self, **kinds: Sequence[Word]) -> None:
        self.kinds = {kind: {word.name: word for word in words} for kind, words in kinds.items()}

    def parse(self, text: str, kind: str, names: PackNames | None = None) -> Calls:
        """Raises `EffectError`. Without `names`, any name passes where one of the pack's may stand."""
        if len(text) > LONGEST_TEXT:
            raise EffectError(LONGEST_TEXT + 1, f"the text is too long: it may have {LONGEST_TEXT} characters")
        return _Parser(self, text, names).whole(kind)

    def normalise(self, text: str, kind: str, names: PackNames | None = None) -> str:
        """The one spelling of the text, whatever its letter case and spacing."""
        return write(self.parse(text, kind, names))

    def help(self, *kinds: str) -> list[tuple[str, str]]:
        """How each word of these kinds is written, and what it does."""
        return list({word.usage: word.help for kind in kinds for word in self.kinds[kind].values()}.items())

    def note(self, *kinds: str) -> str:
        """The help as one text, for a column's description."""
        return " ".join(f"{usage}: {text}" for usage, text in self.help(*kinds))


def write(calls: Calls) -> str:
    return "; ".join(map(str, calls))


def every_call(calls: Calls) -> Iterator[Call]:
    """Each call, followed by those inside it."""
    for call in calls:
        yield call
        for argument in call.arguments:
            if isinstance(argument, tuple):
                yield from every_call(argument)


def fold(name: str) -> str:
    """Names that differ only in letter case or spacing are the same name."""
    return " ".join(name.split()).casefold()


def can_be_written(name: str) -> bool:
    """Whether a pack's name can stand as an argument."""
    return not any(mark in name for mark in PUNCTUATION)


def offer(word: str, choices: Sequence[str]) -> str:
    """The nearest choice in any letter case or, if none is near, all of them. It has a space before it."""
    if not choices:
        return " The pack has none"
    spellings = {fold(choice): choice for choice in choices}
    if nearest := get_close_matches(fold(word[:LONGEST_QUOTE]), list(spellings), n=1):
        return f" Did you mean {quote(spellings[nearest[0]])}?"
    more = " and more" if len(choices) > MOST_CHOICES_SHOWN else ""
    return f" Choose from: {', '.join(choices[:MOST_CHOICES_SHOWN])}{more}"


class _Parser:
    def __init__(self, vocabulary: Vocabulary, text: str, names: PackNames | None) -> None:
        self._kinds = vocabulary.kinds
        self._names = names
        self._tokens = [(match.start() + 1, " ".join(match[0].split())) for match in _TOKEN.finditer(text)]
        self._tokens.append((len(text.rstrip()) + 1, ""))
        self._at = 0

    def whole(self, kind: str) -> Calls:
        calls = self._list(kind, depth=0) if self._next else ()
        if self._next == ")":
            raise self._mistake("this ')' closes nothing")
        if self._next:
            raise self._mistake(f"expected ';' between one {kind} and the next, not {self._found}")
        if len(write(calls)) > LONGEST_TEXT:
            raise EffectError(1, f"the text is too long: with its spaces it may have {LONGEST_TEXT} characters")
        return calls

    @property
    def _next(self) -> str:
        """Empty at the end of the text."""
        return self._tokens[self._at][1]

    @property
    def _column(self) -> int:
        return self._tokens[self._at][0]

    @property
    def _found(self) -> str:
        return quote(self._next) if self._next else "the end of the text"

    def _mistake(self, cause: str) -> EffectError:
        return EffectError(self._column, cause)

    def _accept(self, token: str) -> bool:
        found = fold(self._next) == token
        self._at += found
        return found

    def _list(self, kind: str, depth: int) -> Calls:
        calls: list[Call] = []
        while True:
            column = self._column
            if not self._accept(NOTHING):
                calls.append(self._call(kind, depth))
            if len(calls) > 1 and (lone := [each.word for each in calls if self._kinds[kind][each.word].alone]):
                raise EffectError(column, f"{lone[0]} must stand alone: put the rest inside its brackets")
            if not self._accept(";"):
                return tuple(calls)
            while self._accept(";"):
                pass
            if self._next in ("", ")", ","):
                return tuple(calls)

    def _call(self, kind: str, depth: int) -> Call:
        column, word = self._column, self._word(kind)
        arguments: list[Argument] = []
        if self._accept("("):
            if depth >= DEEPEST_NESTING:
                raise EffectError(column, f"brackets are nested more than {DEEPEST_NESTING} deep")
            arguments = self._arguments(word, depth + 1)
        if len(arguments) < len(word.parameters) - word.optional:
            raise EffectError(column, f"{word.name} lacks its {word.parameters[len(arguments)].label}: {_write(word)}")
        call = Call(word.name, tuple(arguments))
        if word.check and (cause := word.check(call)):
            raise EffectError(column, cause)
        return call

    def _word(self, kind: str) -> Word:
        words, spelt = self._kinds[kind], re.sub("[ -]", "_", fold(self._next))
        if spelt in words:
            self._at += 1
            return words[spelt]
        if self._next in PUNCTUATION:
            raise self._mistake(f"expected {indefinite(kind)}, not {self._found}")
        if (opening := fold(self._next).split()[0]) in words:
            raise self._mistake(f"{self._found} lacks brackets or a ';': {_write(words[opening])}")
        if other := next((name for name, others in self._kinds.items() if spelt in others), None):
            cause = f"{self._found} is {indefinite(other)}, and {indefinite(kind)} belongs here."
            raise self._mistake(cause + offer("", list(words)))
        raise self._mistake(f"{self._found} is not a known {kind}.{offer(spelt, list(words))}")

    def _arguments(self, word: Word, depth: int) -> list[Argument]:
        arguments: list[Argument] = []
        while not self._accept(")"):
            if not self._next:
                raise self._mistake(f"the '(' after {word.name} is never closed")
            if arguments and not self._accept(","):
                raise self._mistake(f"expected ',' or ')', not {self._found}: {_write(word)}")
            if len(arguments) == (most := len(word.parameters) + word.extra):
                raise self._mistake(
                    f"{word.name} takes {most or 'no'} argument{'s' * (most != 1)} at most: {_write(word)}"
                )
            arguments.append(
                self._argument(word, word.parameters[min(len(arguments), len(word.parameters) - 1)], depth)
            )
        return arguments

    def _argument(self, word: Word, parameter: Parameter, depth: int) -> Argument:
        if isinstance(parameter, Nested):
            return (self._call(parameter.kind, depth),) if parameter.single else self._list(parameter.kind, depth)
        if self._next in PUNCTUATION:
            raise self._mistake(f"expected the {parameter.label} of {word.usage}, not {self._found}")
        value = self._number(word, parameter) if isinstance(parameter, Number) else self._name(word, parameter)
        self._at += 1
        return value

    def _number(self, word: Word, parameter: Number) -> int:
        match = _NUMBER.fullmatch(self._next.translate(_DASHES))
        if match and len(match[2]) <= LONGEST_NUMBER:
            number = int(match[1] + match[2])
            if parameter.least <= number <= parameter.most:
                return number
        wanted = f"a whole number from {parameter.least} to {parameter.most}"
        raise self._mistake(f"the {parameter.label} of {word.usage} should be {wanted}, not {self._found}")

    def _name(self, word: Word, parameter: OneOf) -> str:
        listed = self._names[parameter.listed] if self._names is not None and parameter.listed else ()
        choices = [*listed, *parameter.words]
        for choice in choices:
            if fold(choice) == fold(self._next):
                return choice
        if self._names is None and parameter.listed:
            return self._next
        raise self._mistake(
            f"{self._found} cannot be the {parameter.label} of {word.usage}.{offer(self._next, choices)}"
        )


def _write(word: Word) -> str:
    return f"write {word.usage}"

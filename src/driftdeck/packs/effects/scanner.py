"""Steps through a cell's text, and words a mistake at the place that it has reached."""

import re
from collections.abc import Collection, Sequence
from difflib import get_close_matches

from driftdeck.engine.errors import LONGEST_QUOTE, BadInput, quote

MOST_CHOICES_SHOWN = 20
PUNCTUATION = "(),;"

_PIECE = re.compile(r"[(),;]|[^(),;]*")
_SPACE = re.compile(r"\s*")
_LETTERS = re.compile(r"\w+")


class EffectError(BadInput):
    """`column` is where in the text the mistake is, counted from 1. The message has no final full stop."""

    def __init__(self, column: int, cause: str) -> None:
        super().__init__(f"at character {column}, {cause}")
        self.column = column


def fold(name: str) -> str:
    """Names that differ only in letter case or spacing are the same name."""
    return " ".join(name.split()).casefold()


def as_word(text: str) -> str:
    """`Give Up` and `give-up` as `give_up`."""
    return re.sub("[ -]", "_", fold(text))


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


class Scanner:
    """A name is everything up to the next punctuation, whatever it holds. Only values and tests are cut finer."""

    def __init__(self, text: str) -> None:
        self._text = text.rstrip()
        self._move_to(0)

    def _move_to(self, at: int) -> None:
        space = _SPACE.match(self._text, at)
        assert space
        piece = _PIECE.match(self._text, space.end())
        assert piece
        self._piece = piece
        self.column = piece.start() + 1
        self.next = " ".join(piece[0].split())  # up to the next punctuation, and empty at the end of the text

    @property
    def found(self) -> str:
        return quote(self.next) if self.next else "the end of the text"

    @property
    def opens_brackets(self) -> bool:
        """Whether a '(' follows `next`."""
        return self._text.startswith("(", self._piece.end())

    def mistake(self, cause: str) -> EffectError:
        return EffectError(self.column, cause)

    def skip(self) -> None:
        self._move_to(self._piece.end())

    def accept(self, piece: str) -> bool:
        if found := fold(self.next) == piece:
            self.skip()
        return found

    def peek(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self._text, self._piece.start())

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if match := self.peek(pattern):
            self._move_to(match.end())
        return match

    def take_word(self, words: Collection[str]) -> str | None:
        """The longest of the words that `next` opens with."""
        for letters in reversed(list(_LETTERS.finditer(self._piece[0]))):
            if (word := as_word(self._piece[0][: letters.end()])) in words:
                self._move_to(self._piece.start() + letters.end())
                return word
        return None

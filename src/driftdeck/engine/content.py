"""The base of every game's content model. Provisional: it may change between releases.

An id is the one word that stands for a name in notation, views and saved states.
"""

import itertools
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, ValidationError, model_validator
from pydantic_core import InitErrorDetails

from driftdeck.engine.errors import LONGEST_QUOTE, quote
from driftdeck.engine.validation import Model, Name, Place, printable

LONGEST_CARD_TEXT = 400
PICTURE_HASH = "[0-9a-f]{32}"
PLAIN_MARKS = str.maketrans("\u2018\u2019\u201c\u201d\u2010\u2011\u2013\u2014", "''\"\"----")


def _check_colour(colour: str) -> str:
    if not re.fullmatch(r"#[0-9a-fA-F]{6}", colour):
        raise ValueError(f"should be a colour such as #c9523a, not {quote(colour)}")
    return colour.lower()


Colour = Annotated[str, AfterValidator(_check_colour)]


def tidy_card_text(text: str) -> str:
    if len(text) > LONGEST_CARD_TEXT:
        raise ValueError(f"may have {LONGEST_CARD_TEXT} characters, not {len(text):,}")
    return printable(" ".join(text.split()))


# Declared as `text: CardText = ""`. While empty it is left out of dumps, and so of fingerprints and records.
CardText = Annotated[
    str,
    AfterValidator(tidy_card_text),
    Field(description="What is printed on it, in place of the generated text.", exclude_if=lambda text: not text),
]


@dataclass(frozen=True)
class Mistake:
    """`place` is `(setting,)`, `(table,)` or `(table, row, column)`, with rows counted from 0."""

    place: Place
    cause: str


class PackContent(Model):
    """A field that is a list of models is a table, whose first column names the row. Any other field is a setting.

    Every setting and cell is an `int`, a `bool`, a `str`, a `Literal` of words, or one of those or None, so that it
    fits a spreadsheet. Each has a `description`, which is the note that `pack export` writes for it. A cell with a
    default may be left empty.

    `art` is neither: it has the hash of each row's own picture, by `TABLE/ROW`. While empty it is left out of dumps.
    """

    art: dict[Annotated[str, Field(max_length=200)], Annotated[str, Field(pattern=f"^{PICTURE_HASH}$")]] = Field(
        default={}, max_length=2000, exclude_if=lambda art: not art
    )

    def mistakes(self) -> Iterable[Mistake]:
        """Whatever is wrong between cells, each of which is valid by itself."""
        return ()

    def cautions(self) -> Iterable[str]:
        """What a designer should hear of a pack that has no mistake, such as triggers that set each other off."""
        return ()

    @model_validator(mode="after")
    def _has_no_mistake(self) -> Self:
        if found := list(self.mistakes()):
            details = [
                InitErrorDetails(type="value_error", loc=each.place, input=None, ctx={"error": ValueError(each.cause)})
                for each in found
            ]
            raise ValidationError.from_exception_data(type(self).__name__, details)
        return self


def repeats(table: str, column: str, values: Sequence[object]) -> Iterator[Mistake]:
    """A mistake for each row whose value an earlier row has."""
    seen = set()
    for row, value in enumerate(values):
        if value in seen:
            yield Mistake((table, row, column), f"{quote(value)} is listed twice")
        seen.add(value)


def id_of(name: str) -> str:
    """`Just Say No!` as `just-say-no`. Records hold these, so the rule can never change."""
    return "-".join(re.findall(r"[^\W_]+", name.lower()))


def name_key(name: str) -> str:
    """Names are the same if they differ only in letter case, spacing, or the style of quotation marks and dashes."""
    return " ".join(name.lower().translate(PLAIN_MARKS).split())


def repeated_names(table: str, rows: Iterable[Any]) -> Iterator[Mistake]:
    return repeats(table, "name", [name_key(row.name) for row in rows])


class NameIndex:
    """The names of a table's rows. `ids` gives each an id of its own, in the table's order.

    A name whose `plain` id is `reserved`, or is an earlier row's, gets the first free suffix: `militia-2`.
    """

    def __init__(self, rows: Iterable[Any], reserved: Iterable[str] = (), plain: Callable[[str], str] = id_of) -> None:
        self.ids: dict[str, str] = {row.name: plain(row.name) for row in rows}
        self._plain = plain
        self._alike: dict[str, list[str]] = {}
        given = set(reserved)
        wanted = set(self.ids.values())
        for name, usual in self.ids.items():
            self._alike.setdefault(usual, []).append(name)
            if usual in given:
                suffixed = (f"{usual}-{number}" for number in itertools.count(2))
                self.ids[name] = next(each for each in suffixed if each not in given and each not in wanted)
            given.add(self.ids[name])

    def find(self, written: str) -> str | None:
        """The name that is meant. Punctuation counts only where it tells names apart."""
        if self._plain(written) not in self._alike:
            written = unicodedata.normalize("NFKC", written)  # accents typed apart, and full-width letters
        alike = self._alike.get(self._plain(written), [])
        if len(alike) < 2:
            return alike[0] if alike else None
        key = name_key(written)[:LONGEST_QUOTE]
        same = next((name for name in alike if name_key(name) == key), None)
        return same or max(alike, key=lambda name: SequenceMatcher(None, name_key(name), key).quick_ratio())


def id_at(ids: Sequence[str], number: int) -> str | None:
    """None for a negative number, which is how a position says "nothing"."""
    return None if number < 0 else ids[number]


def _has_an_id(name: str) -> str:
    if not id_of(name):
        raise ValueError(f"{quote(name)} needs a letter or a digit")
    return name


Label = Annotated[Name, AfterValidator(_has_an_id)]  # a name in a pack that moves will use

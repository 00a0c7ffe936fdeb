"""Reads one line of an army list, in the ways that people write deck lists."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from driftdeck.engine.content import NameIndex, id_of
from driftdeck.games.dead_space.content.rows import KINDS, NEUTRAL

_COUNT = r"(?P<count>\d{1,6})"
_GAP = r"[ ,:=*|.()\[\]\"\N{MULTIPLICATION SIGN}\N{EN DASH}\N{EM DASH}-]"
# In order of preference, so that the X of `2 X Wing` belongs to the name if there is such a card.
_FORMS = [
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"\W*(?:x ?)?{_COUNT}{_GAP}+(?P<name>.+)",  # 2 Militia, - 2. Militia, x2 Militia
        rf"\W*{_COUNT} ?x{_GAP}*(?P<name>.+)",  # 2x Militia
        rf"(?P<name>.+?){_GAP}{{1,4}}{_COUNT}(?: ?x)?\W*",  # Militia: 2, Militia (2)
        rf"(?P<name>.+?){_GAP}{{1,4}}x ?{_COUNT}\W*",  # Militia x2
    )
]
_BEFORE_A_COUNT = re.compile(r" (?=\d+x? )")  # lines run together, as in a spreadsheet's cell
_MARK = re.compile(rf"(?!{_GAP})\W")  # punctuation that can tell cards apart, as in Militia+
_LINE_NUMBER = re.compile(r"\d{1,3}[.)] ")
_HEADING_WORDS = {
    *(kind.lower() + ending for kind in (*KINDS, "unit", "building", "card", "name") for ending in ("", "s")),
    *("my", "army", "deck", "main", "list", "decklist", "faction", "total", "count", "copies", "qty", "quantity"),
}


class Entry(NamedTuple):
    copies: int
    name: str  # the card's own, or else as it was written
    is_card: bool


class Entries:
    def __init__(self, cards: NameIndex, factions: Iterable[str]) -> None:
        self._cards = cards
        self._heading_words = _HEADING_WORDS.union(*(id_of(name).split("-") for name in (*factions, NEUTRAL)))
        self._known: dict[str, list[Entry]] = {}

    def of_line(self, line: str) -> list[Entry]:
        """Entries are a semicolon apart, and `#` opens a comment."""
        parts = [part for each in line.partition("#")[0].split(";") if (part := " ".join(each.split()))]
        if len(parts) == 2 and any(part.strip('"').isdigit() and not self._cards.find(part) for part in parts):
            parts = [",".join(parts)]  # a spreadsheet's two columns
        for part in parts:
            if part not in self._known:
                self._known[part] = self._read(part)
        return [entry for part in parts for entry in self._known[part]]

    def _read(self, text: str) -> list[Entry]:
        entry = self._entry(text)
        if entry.is_card:
            return [entry]
        bare = text.partition("//")[0].strip()
        if self._is_heading(bare):
            return []
        if numbered := _LINE_NUMBER.match(bare):
            bare = bare[numbered.end() :]
        for pieces in ([bare], bare.split(","), _BEFORE_A_COUNT.split(bare)):
            entries = [self._entry(piece.strip()) for piece in pieces if piece.strip() and piece != text]
            if entries and all(each.is_card for each in entries):
                return entries
        return [entry]

    def _entry(self, text: str) -> Entry:
        """A name alone is one copy."""
        if card := self._cards.find(text):
            return Entry(1, card, True)
        readings = [(int(found["count"]), found["name"]) for form in _FORMS if (found := form.fullmatch(text))]
        cards = [(count, card, name) for count, name in readings if (card := self._cards.find(name))]
        if cards:
            count, card, _ = max(cards, key=lambda reading: _MARK.findall(reading[1]) == _MARK.findall(reading[2]))
            return Entry(count, card, True)
        return Entry(*(readings[0] if readings else (1, text)), False)

    def _is_heading(self, text: str) -> bool:
        """Such as `Rebels`, `Troops (12)`, `count,name` or a row of dashes. `3 Troops` is a mistake."""
        first, *rest = id_of(text).split("-")
        words = {first, *(word for word in rest if not word.isdigit())}
        return not first or words <= self._heading_words

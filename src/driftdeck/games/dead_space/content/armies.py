"""Army lists: `3 Lotus Mine` a line (DS-8)."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Protocol

from driftdeck.engine.content import NameIndex
from driftdeck.engine.errors import BadInput, did_you_mean, quote
from driftdeck.games.dead_space.content.entries import Entries
from driftdeck.games.dead_space.content.rows import NEUTRAL, STATS_OF_KIND, Card, Faction, ReadyArmy

LONGEST_LIST = 20_000
TOO_LONG = f"The list is over {LONGEST_LIST:,} characters long."
MOST_PROBLEMS_SHOWN = 8


class ArmyRules(Protocol):
    """The part of a pack that armies are made from and held to."""

    smallest_army: int
    largest_army: int
    most_extras: int
    most_copies: int
    factions: list[Faction]
    cards: list[Card]
    armies: list[ReadyArmy]


@dataclass(frozen=True)
class Army:
    """`copies` is by card name, and `other_lines` gave no card. Only an army with no `problems` may be played."""

    faction: str
    copies: Mapping[str, int]
    problems: list[str]
    other_lines: list[str]


def card_names(content: ArmyRules) -> NameIndex:
    return NameIndex(content.cards, reserved=["base"])


def factions_of(content: ArmyRules) -> dict[str, str]:
    """The faction, or `NEUTRAL`, that each spelling in a `faction` column means. Empty if there is none."""
    names = NameIndex([*content.factions, Faction.model_construct(name=NEUTRAL)])
    spellings = {card.faction for card in content.cards} | {army.faction for army in content.armies}
    return {written: names.find(written) or "" for written in spellings}


def read_army(text: str, content: ArmyRules, one_faction: bool = True) -> Army:
    if len(text) > LONGEST_LIST:
        return Army(content.factions[0].name, {}, [TOO_LONG], [])
    entries = Entries(card_names(content), [faction.name for faction in content.factions])
    copies: Counter[str] = Counter()
    problems: list[str] = []
    other_lines = []
    unknown = 0
    for number, line in enumerate(text.removeprefix("\ufeff").splitlines(), start=1):
        found = entries.of_line(line)
        if line.strip() and not any(entry.is_card and entry.copies for entry in found):
            other_lines.append(line)
        for count, name, is_card in found:
            if is_card:
                copies[name] += count
                continue
            unknown += count
            if len(problems) < MOST_PROBLEMS_SHOWN:
                where = f"Line {number}: there" if "\n" in text.strip() else "There"
                nearest = did_you_mean(name, [each.name for each in content.cards])
                problems.append(f"{where} is no card called {quote(name)}.{nearest}")
    chosen = [card for card in content.cards if copies[card.name]]
    faction = _faction_of(chosen, copies, content)
    extras = sum(copies[card.name] for card in chosen if not STATS_OF_KIND[card.kind])
    problems += _size_breaches(copies.total() + unknown - extras, extras, content)
    problems += _card_breaches(chosen, copies, faction if one_faction else None, content)
    return Army(faction, {card.name: copies[card.name] for card in chosen}, problems[:MOST_PROBLEMS_SHOWN], other_lines)


def army_of(setup: object, content: ArmyRules, mode: str, one_faction: bool = True) -> Army:
    """A set-up is a list, a ready army's name, or a faction's name for its ready army in this mode."""
    if not isinstance(setup, str):
        raise BadInput(f"An army is given as text, such as '3 Lotus Mine' a line, not as {quote(setup)}.")
    if len(setup) > LONGEST_LIST:
        raise BadInput(f"The army is not legal. {TOO_LONG}")
    ready_names = NameIndex([*content.factions, *content.armies])
    if named := ready_names.find(setup):
        factions = factions_of(content)
        for ready in content.armies:
            if named == ready.name or (named, mode) == (factions[ready.faction], ready.mode):
                return Army(factions[ready.faction], read_army(ready.cards, content).copies, [], [])
    army = read_army(setup, content, one_faction)
    if not army.copies and "\n" not in setup and not setup.strip()[:1].isdigit():
        names = list(ready_names.ids)
        offer = did_you_mean(setup, names) or f" Give a list of cards, or one of: {', '.join(names)}."
        raise BadInput(f"There is no faction or ready army called {quote(setup)}.{offer}")
    if army.problems:
        raise BadInput(f"The army is not legal. {' '.join(army.problems)}")
    return army


def list_text(copies: Mapping[str, int]) -> str:
    return "".join(f"{count} {name}\n" for name, count in copies.items())


def _faction_of(chosen: list[Card], copies: Counter[str], content: ArmyRules) -> str:
    """The faction with most cards. An army of neutral cards fights under the first faction's banner."""
    factions = factions_of(content)

    def cards_of(faction: str) -> int:
        return sum(copies[card.name] for card in chosen if factions[card.faction] == faction)

    return max((each.name for each in content.factions), key=cards_of)


def has_legal_size(units: int, extras: int, smallest: int, largest: int, most_extras: int) -> bool:
    """DS-8. The extras are upgrades and events."""
    return smallest <= units + extras <= largest or (smallest <= units <= largest and extras <= most_extras)


def _size_breaches(units: int, extras: int, content: ArmyRules) -> Iterable[str]:
    if has_legal_size(units, extras, content.smallest_army, content.largest_army, content.most_extras):
        return
    size, needed = units + extras, f"{content.smallest_army} to {content.largest_army}"
    if size < content.smallest_army or not content.most_extras:
        yield f"It has {size} card{'s' * (size != 1)}, and an army needs {needed} (DS-8)."
    else:
        ways = f"{needed} cards in all, or {needed} units and up to {content.most_extras} upgrades and events"
        yield f"It has {size} cards, with {units} unit{'s' * (units != 1)}, and an army needs {ways} (DS-8)."


def _card_breaches(chosen: list[Card], copies: Counter[str], faction: str | None, content: ArmyRules) -> Iterable[str]:
    """With no `faction`, they may be mixed."""
    factions = factions_of(content)
    for card in chosen:
        if copies[card.name] > content.most_copies:
            yield f"It has {copies[card.name]} copies of {card.name}, and {content.most_copies} is the most (DS-8)."
        if faction and factions[card.faction] not in (faction, NEUTRAL):
            yield f"{card.name} belongs to {card.faction}, and the rest of the army to {faction} (DS-8)."

"""Army lists: `3 Lotus Mine` a line (DS-8)."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Protocol

from driftdeck.engine.content import id_of
from driftdeck.engine.errors import BadInput, did_you_mean, quote
from driftdeck.games.dead_space.content.rows import NEUTRAL, Card, Faction, ReadyArmy

LONGEST_LIST = 20_000
MOST_PROBLEMS_SHOWN = 8

_ENTRY = re.compile(r"([0-9]{1,6}) ?[x\N{MULTIPLICATION SIGN}]? (.+)", re.IGNORECASE)


class ArmyRules(Protocol):
    """The part of a pack that armies are made from and held to."""

    smallest_army: int
    largest_army: int
    most_copies: int
    factions: list[Faction]
    cards: list[Card]
    armies: list[ReadyArmy]


@dataclass(frozen=True)
class Army:
    """`copies` is by card name. Only an army with no `problems` may be played."""

    faction: str
    copies: Mapping[str, int]
    problems: list[str]


def read_army(text: str, content: ArmyRules) -> Army:
    """Entries are a line or a semicolon apart, and `#` opens a comment. A name alone is one copy."""
    if len(text) > LONGEST_LIST:
        return Army(content.factions[0].name, {}, [f"The list is over {LONGEST_LIST:,} characters long."])
    cards = {id_of(card.name): card for card in content.cards}
    copies: Counter[str] = Counter()
    problems: list[str] = []
    unknown = 0
    for number, line in enumerate(text.removeprefix("\ufeff").splitlines(), start=1):
        for entry in filter(None, (" ".join(each.split()) for each in line.partition("#")[0].split(";"))):
            match = None if id_of(entry) in cards else _ENTRY.fullmatch(entry)
            count, name = (int(match[1]), match[2]) if match else (1, entry)
            if card := cards.get(id_of(name)):
                copies[card.name] += count
                continue
            unknown += count
            if len(problems) < MOST_PROBLEMS_SHOWN:
                where = f"Line {number}: there" if "\n" in text.strip() else "There"
                nearest = did_you_mean(name, [each.name for each in content.cards])
                problems.append(f"{where} is no card called {quote(name)}.{nearest}")
    chosen = [card for card in content.cards if copies[card.name]]
    faction = _faction_of(chosen, copies, content)
    problems += _breaches(chosen, copies, faction, copies.total() + unknown, content)
    return Army(faction, {card.name: copies[card.name] for card in chosen}, problems[:MOST_PROBLEMS_SHOWN])


def army_of(setup: object, content: ArmyRules, mode: str) -> Army:
    """A set-up is a list, a ready army's name, or a faction's name for its ready army in this mode."""
    if not isinstance(setup, str):
        raise BadInput(f"An army is given as text, such as '3 Lotus Mine' a line, not as {quote(setup)}.")
    for ready in content.armies:
        if id_of(setup) == id_of(ready.name) or (id_of(setup), mode) == (id_of(ready.faction), ready.mode):
            return Army(_named_faction(ready.faction, content), read_army(ready.cards, content).copies, [])
    army = read_army(setup, content)
    if not army.copies and len(setup.split("\n")) == 1 and not _ENTRY.fullmatch(setup.strip()):
        names = [each.name for each in content.factions] + [each.name for each in content.armies]
        offer = did_you_mean(setup, names) or f" Give a list of cards, or one of: {', '.join(names)}."
        raise BadInput(f"There is no faction or ready army called {quote(setup)}.{offer}")
    if army.problems:
        raise BadInput(f"The army is not legal. {' '.join(army.problems)}")
    return army


def list_text(copies: Mapping[str, int]) -> str:
    return "".join(f"{count} {name}\n" for name, count in copies.items())


def _named_faction(name: str, content: ArmyRules) -> str:
    return next(each.name for each in content.factions if id_of(each.name) == id_of(name))


def _faction_of(chosen: list[Card], copies: Counter[str], content: ArmyRules) -> str:
    """The faction with most cards. An army of neutral cards fights under the first faction's banner."""

    def cards_of(faction: str) -> int:
        return sum(copies[card.name] for card in chosen if id_of(card.faction) == id_of(faction))

    return max((each.name for each in content.factions), key=cards_of)


def _breaches(chosen: list[Card], copies: Counter[str], faction: str, size: int, content: ArmyRules) -> Iterable[str]:
    if not content.smallest_army <= size <= content.largest_army:
        needed = f"{content.smallest_army} to {content.largest_army}"
        yield f"It has {size} card{'s' * (size != 1)}, and an army needs {needed} (DS-8)."
    for card in chosen:
        if copies[card.name] > content.most_copies:
            yield f"It has {copies[card.name]} copies of {card.name}, and {content.most_copies} is the most (DS-8)."
        if id_of(card.faction) not in (id_of(faction), id_of(NEUTRAL)):
            yield f"{card.name} belongs to {card.faction}, and the rest of the army to {faction} (DS-8)."

"""The words that stand for things in a saved position. They are those of the notation, where it has any."""

from collections.abc import Iterable
from functools import lru_cache

from driftdeck.engine.bits import gathered, listed
from driftdeck.engine.errors import quote
from driftdeck.engine.saving.checks import impossible
from driftdeck.games.xia.model.catalogue import Catalogue
from driftdeck.games.xia.model.hexes import DIRECTIONS
from driftdeck.games.xia.model.hulls import SQUARES, Hull, square_name
from driftdeck.games.xia.model.moves import MoveBook
from driftdeck.games.xia.model.position import Once
from driftdeck.games.xia.model.tasks import TASKS
from driftdeck.games.xia.model.terms import CARGOES, CUBE_TYPES, DEEDS, NONE, POWERS, ROLLS, SOURCES, STAGES, words


class Naming:
    """The names of one kind of thing, by number. None stands for `NONE`."""

    def __init__(self, what: str, names: Iterable[str]) -> None:
        self.what = what
        self.all = list(names)
        self._numbers = {name: number for number, name in enumerate(self.all)}

    def name(self, number: int) -> str | None:
        return None if number == NONE else self.all[number]

    def names(self, numbers: Iterable[int]) -> list[str]:
        return [self.all[number] for number in numbers]

    def members(self, members: int) -> list[str]:
        return self.names(listed(members))

    def tally(self, counts: Iterable[int]) -> dict[str, int]:
        """Leaves out those at 0."""
        return {name: count for name, count in zip(self.all, counts, strict=True) if count}

    def number(self, name: str | None) -> int:
        if name is None:
            return NONE
        if name not in self._numbers:
            raise impossible(f"{quote(name)} is not {self.what}")
        return self._numbers[name]

    def numbers(self, names: Iterable[str]) -> list[int]:
        """In rising order."""
        return sorted(self.number(name) for name in names)

    def set_of(self, names: Iterable[str]) -> int:
        return gathered(self.numbers(names))

    def counts(self, tally: dict[str, int]) -> list[int]:
        counts = [0] * len(self.all)
        for name, count in tally.items():
            counts[self.number(name)] = count
        return counts


CARGO = Naming("a kind of cargo", CARGOES)
CUBE = Naming("a type of cube", CARGOES[:CUBE_TYPES])
DEED = Naming("a deed", DEEDS)
LINE = Naming("the line of a great comet", DIRECTIONS[:3])
ONCE = Naming("something done once a turn", words(Once))
POWER = Naming("an ability", POWERS)
ROLL = Naming("a kind of roll", ROLLS)
SOURCE = Naming("a source of fame", SOURCES)
SQUARE = Naming("a square of a hold", map(square_name, range(SQUARES)))
STAGE = Naming("a stage of a mission", STAGES)
TASK = Naming("a kind of task", TASKS)


class Glossary:
    """The names that depend on the pack."""

    def __init__(self, catalogue: Catalogue) -> None:
        tileset = catalogue.tileset
        self.book = MoveBook(catalogue)
        self.sector = Naming("a sector", (each.slug for each in tileset.sectors[: tileset.kiln]))
        self.space = Naming("a hex", map(tileset.name, range(tileset.size)))
        self.hull = Naming("a ship", (each.slug for each in catalogue.hulls))
        self.outfit = Naming("an outfit", (each.slug for each in catalogue.outfits))
        self.mission = Naming("a mission", (each.slug for each in catalogue.missions))
        self.relic = Naming("a relic", (each.slug for each in catalogue.relics))
        self.title = Naming("a title", (each.name for each in catalogue.titles))
        self.event = Naming("an event", (each.name for each in catalogue.events))
        self.token = Naming("a token of this set", (each.name for each in catalogue.tokens))
        self._spots: dict[int, Naming] = {}

    def spot(self, hull: Hull) -> Naming:
        if hull.index not in self._spots:
            self._spots[hull.index] = Naming(f"a square of the {hull.name}", SQUARE.names(hull.square))
        return self._spots[hull.index]


@lru_cache(maxsize=16)
def glossary_of(catalogue: Catalogue) -> Glossary:
    return Glossary(catalogue)

"""The names of things, as people read them."""

from collections import Counter
from collections.abc import Iterable
from typing import get_args

from driftdeck.engine.presentation.english import opening
from driftdeck.engine.presenter import Names, View, counted, join
from driftdeck.games.xia.content.schema import Ability, MissionKind
from driftdeck.games.xia.model.catalogue import Catalogue
from driftdeck.games.xia.model.hexes import HEXES
from driftdeck.games.xia.model.hulls import TURNS, square_name
from driftdeck.games.xia.model.terms import CARGOES, COMMON_CUBES, CUBE_TYPES, POWERS, TARGETS

ABILITY_NAMES: dict[str, str] = dict(zip(POWERS, get_args(Ability), strict=True))
MISSION_KINDS: tuple[str, ...] = get_args(MissionKind)
COMPASS = ("north", "north-east", "south-east", "south", "south-west", "north-west")
HARM_NAMES = {"damage": "damage", "ice": "ice damage", "energy": "energy loss"}
SOURCE_NAMES = {
    "exploration": "exploring", "mission": "missions", "kill": "kills", "shipment": "Big Shipments",
    "ship": "new ships", "purchase": "purchase", "title": "titles", "luck": "natural 20s", "relic": "relics",
    "rescue": "rescues", "gate": "pioneering a gate", "event": "events",
}  # fmt: skip


def money(credits: int) -> str:
    return f"{credits:,} cr"


def placing(place: int) -> str:
    """The move that puts a piece there."""
    return f"place {square_name(place // TURNS)} {place % TURNS}"


def cargo_name(kind: str) -> str:
    return kind.title() if kind in CARGOES[:CUBE_TYPES] else kind


def cargo_list(kinds: Iterable[str]) -> str:
    """`2 Spice and 1 relic`."""
    counts = Counter(kinds).items()
    return join([f"{n} {kind.title()}" if kind in CARGOES[:CUBE_TYPES] else counted(n, kind) for kind, n in counts])


def goods_name(kinds: int) -> str:
    """A set of cube types that a place buys or sells."""
    return "any cube but Ember" if kinds == COMMON_CUBES else CARGOES[kinds.bit_length() - 1].title()


class Namer:
    """Names for the things that views and events give by number."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue

    def ship(self, ship: int, names: Names) -> str:
        """Inside a sentence."""
        players = self.catalogue.players
        return names.of(ship) if ship < players else f"the {TARGETS[ship - players].title()}"

    def subject(self, ship: int, names: Names) -> str:
        return names.subject(ship) if ship < self.catalogue.players else opening(self.ship(ship, names))

    def whose(self, ship: int, names: Names) -> str:
        return names.whose(ship) if ship < self.catalogue.players else f"{self.ship(ship, names)}'s"

    def sector(self, sector: int) -> str:
        return self.catalogue.tileset.sectors[sector].name

    def place(self, space: int) -> str:
        return f"{self.sector(space // HEXES).replace('The Kiln', 'Kiln')} {space % HEXES + 1}"

    def region(self, space: int) -> str:
        """The sector, inside a sentence."""
        return "the Kiln" if self.catalogue.tileset.in_kiln(space) else self.sector(space // HEXES)

    def ending(self, event: View, names: Names) -> str:
        """When an event in a view is over."""
        return f"ends in round {event['last_round']}, after {names.whose(event['last_seat'])} turn"

    def mission_name(self, card: int) -> str:
        mission = self.catalogue.missions[card]
        return f"{mission.name} ({MISSION_KINDS[mission.kind]})"

"""What the bar under the map shows, and what is drawn on the map to go with it."""

from dataclasses import dataclass, field

from driftdeck.engine.presenter import Region
from driftdeck.games.xia.ui.cards import MissionFace
from driftdeck.games.xia.ui.map.geometry import Point

UNLIT = "unavailable"  # the tone of a button that only says why it does nothing


@dataclass(frozen=True)
class Button:
    """A button. Its `tone` is "primary", "on", "quiet", `UNLIT` or nothing."""

    pick: str
    label: str
    icon: str = ""
    detail: str = ""
    tone: str = ""


@dataclass(frozen=True)
class Chip:
    """A fact about the subject. Its `tone` is "good", "risky", "grave" or nothing."""

    text: str
    tone: str = ""


@dataclass
class ActionBar:
    """The subject is what is selected, and `tools` change it. `flight` is for flying, and `offers` do the rest."""

    subject: str = ""
    note: str = ""
    chips: list[Chip] = field(default_factory=list)
    tools: list[Button] = field(default_factory=list)
    places: list[Button] = field(default_factory=list)
    movement: int | None = None
    flight: list[Button] = field(default_factory=list)
    offers: list[Button] = field(default_factory=list)
    more: list[Button] = field(default_factory=list)
    moment: int = 0  # how many actions the turn has had
    cards: list[tuple[MissionFace, list[Button]]] = field(default_factory=list)
    swaps: dict[str, list[Button]] = field(default_factory=dict)  # by the cube that is given
    die: tuple[int, int] | None = None
    caution: str = ""

    def summary(self) -> str:
        """The subject and its chips, as sentences."""
        facts = ". ".join(chip.text for chip in self.chips)
        return f"{self.subject}: {facts}." if facts else f"{self.subject}."

    def picks(self) -> list[str]:
        on_cards = [offer for _, offers in self.cards for offer in offers]
        rows = (self.tools, self.places, self.flight, self.offers, self.more, on_cards, *self.swaps.values())
        return [offer.pick for row in rows for offer in row if offer.tone != UNLIT]


@dataclass
class Overlay:
    """`paths` gives an SVG path for each class of line or area, in the order in which they are drawn."""

    paths: dict[str, str] = field(default_factory=dict)
    tags: list[tuple[Point, str, str]] = field(default_factory=list)  # with a text and a tone
    look_at: Point | None = None

    def add(self, kind: str, path: str) -> None:
        if path:
            self.paths[kind] = self.paths.get(kind, "") + path

    def regions(self) -> dict[str, Region]:
        """The paths lie under the ships, and the tags over them."""
        return {
            "overlay": Region("overlay", {"paths": self.paths}),
            "tags": Region("tags", {"tags": self.tags}),
            "look": Region("look", {"at": self.look_at}),
        }

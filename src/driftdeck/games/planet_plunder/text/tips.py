"""What each card and planet says about itself, from a seat's view, and the rule that it links to."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from driftdeck.engine.presenter import Names, View, counted, join
from driftdeck.games.planet_plunder.text.cards import PrintedCard

MOST_REMEMBERED = 4096  # tips, which every screen asks for again at every move
AREA_RULE = "PP-9"
ACTION_TIPS = {
    "shield": ("PP-12", "It stops Steal, Trade and Planet Capture, and absorbs one Attack."),
    "attack": ("PP-14", "The area goes back into the draw pile."),
    "take-a-card": ("PP-18", "Only the two of you see which."),
    "just-say-no": ("PP-20", "Keep it: you are asked when the time comes, and it costs no play."),
    "steal": ("PP-15", "It goes straight to your table. Shielded sets are safe."),
    "trade": ("PP-16", "Both must be on the table, unshielded, and of different planets."),
    "draw-two": ("PP-19", "The hand limit still holds."),
    "planet-capture": ("PP-17", "The set must have two areas or more, and no shield."),
}


@dataclass(frozen=True)
class Held:
    """One kind of card in the hand. `placed` of its planet's areas are on the holder's table already."""

    count: int
    placed: int
    tip: str
    rule: str


class Whereabouts(NamedTuple):
    """A planet's areas: the seat whose table or bank has each one that lies face up."""

    seats: tuple[int, ...]
    banked: bool
    tip: str


# The areas of one planet on each table that has any: the seat, its name as in "Vega's", and how many.
Placed = tuple[tuple[int, str, int], ...]


class Tips:
    def __init__(self, view: View, cards: dict[str, PrintedCard], names: Names) -> None:
        self._seat = view["seat"]
        self._hand = Counter(view["hand"] or ())
        self._cards = cards
        self._placed: dict[str, Placed] = {}
        self._banked: dict[str, tuple[int, str]] = {}
        for seat, player in enumerate(view["players"]):
            for planet, held in player["sets"].items():
                self._placed[planet] = (*self._placed.get(planet, ()), (seat, names.whose(seat), held["areas"]))
            for planet in player["bank"]:
                self._banked[planet] = seat, names.subject(seat)

    def hand(self) -> dict[str, Held]:
        return {card.id: self._held(card) for card in self._cards.values() if card.id in self._hand}

    def planets(self) -> dict[str, Whereabouts]:
        """Only what everyone can see, so that it changes seldom."""
        return {
            card.id: _whereabouts(card.name, card.areas, self._placed.get(card.id, ()), self._banked.get(card.id))
            for card in self._cards.values()
            if card.areas
        }

    def _held(self, card: PrintedCard) -> Held:
        count = self._hand[card.id]
        if not card.areas:
            rule, more = ACTION_TIPS[card.id]
            return Held(count, 0, f"{card.name}: {card.text} {more}", rule)
        placed = self._placed.get(card.id, ())
        goal = f"Place all of {card.name}'s areas on your table to score {card.areas}."
        own = sum(areas for seat, _, areas in placed if seat == self._seat)
        return Held(count, own, f"{goal} {_places(card.areas, placed, count)}", AREA_RULE)


@lru_cache(maxsize=MOST_REMEMBERED)
def _whereabouts(name: str, size: int, placed: Placed, banker: tuple[int, str] | None) -> Whereabouts:
    if banker:
        return Whereabouts((banker[0],) * size, True, f"{banker[1]} banked {name} for {counted(size, 'point')}.")
    seats = tuple(seat for seat, _, areas in placed for _ in range(areas))
    return Whereabouts(seats, False, f"{name} is worth {counted(size, 'point')}. {_places(size, placed, 0)}")


@lru_cache(maxsize=MOST_REMEMBERED)
def _places(size: int, placed: Placed, in_hand: int) -> str:
    places = [f"{in_hand} in your hand"] if in_hand else []
    places += [f"{areas} on {whose} table" for _, whose, areas in placed]
    if rest := size - in_hand - sum(areas for *_, areas in placed):
        places.append(f"{rest} in {'other hands' if in_hand else 'hands'} or the draw pile")
    return f"Its areas: {join(places)}."

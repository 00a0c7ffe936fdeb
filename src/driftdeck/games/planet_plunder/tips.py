"""What each card and planet says about itself, from a seat's view, and the rule that it links to."""

from collections import Counter
from dataclasses import dataclass

from driftdeck.engine.presenter import Names, View, counted, join
from driftdeck.games.planet_plunder.wording import Card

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


@dataclass(frozen=True)
class Whereabouts:
    """A planet's areas: the seat whose table or bank has each one that lies face up."""

    seats: tuple[int, ...]
    banked: bool
    tip: str


class Tips:
    def __init__(self, view: View, cards: dict[str, Card], names: Names) -> None:
        self._players = view["players"]
        self._seat = view["seat"]
        self._hand = Counter(view["hand"] or ())
        self._cards = cards
        self._names = names

    def hand(self) -> dict[str, Held]:
        return {card.id: self._held(card) for card in self._cards.values() if card.id in self._hand}

    def planets(self) -> dict[str, Whereabouts]:
        """Only what everyone can see, so that it changes seldom."""
        return {card.id: self._whereabouts(card) for card in self._cards.values() if card.areas}

    def _held(self, card: Card) -> Held:
        count = self._hand[card.id]
        if not card.areas:
            rule, more = ACTION_TIPS[card.id]
            return Held(count, 0, f"{card.name}: {card.text} {more}", rule)
        tip = f"Place all of {card.name}'s areas on your table to score {card.areas}. {self._places(card, count)}"
        return Held(count, self._placed(card).get(self._seat, 0), tip, AREA_RULE)

    def _whereabouts(self, card: Card) -> Whereabouts:
        for seat, player in enumerate(self._players):
            if card.id in player["bank"]:
                tip = f"{self._names.subject(seat)} banked {card.name} for {counted(card.areas, 'point')}."
                return Whereabouts((seat,) * card.areas, True, tip)
        seats = tuple(seat for seat, areas in self._placed(card).items() for _ in range(areas))
        return Whereabouts(seats, False, f"{card.name} is worth {counted(card.areas, 'point')}. {self._places(card)}")

    def _placed(self, card: Card) -> dict[int, int]:
        sets = (player["sets"].get(card.id) for player in self._players)
        return {seat: held["areas"] for seat, held in enumerate(sets) if held}

    def _places(self, card: Card, in_hand: int = 0) -> str:
        placed = self._placed(card)
        places = [f"{in_hand} in your hand"] if in_hand else []
        places += [f"{areas} on {self._names.whose(seat)} table" for seat, areas in placed.items()]
        if rest := card.areas - in_hand - sum(placed.values()):
            places.append(f"{rest} in {'other hands' if in_hand else 'hands'} or the draw pile")
        return f"Its areas: {join(places)}."

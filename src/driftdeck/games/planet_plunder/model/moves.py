# compiled
"""The verbs, what each takes, and what a move means."""

from typing import Final, final

from librt.vecs import vec

from driftdeck.engine.moves import BaseMoveBook, MoveNumber, Notations
from driftdeck.engine.rules import Seat
from driftdeck.games.planet_plunder.model import deck as cards
from driftdeck.games.planet_plunder.model.deck import NOTHING, Card, Deck, Planet, area_of

# A move's verb is the number of the action card that it plays, or one of these.
PLACE: Final = 8
MOVE_SHIELD: Final = 9
END_TURN: Final = 10
ALLOW: Final = 11

NOTATIONS: Final[Notations] = {
    ALLOW: "allow",
    cards.JUST_SAY_NO: "just say no",
    END_TURN: "end turn",
    cards.DRAW_TWO: "draw two",
    cards.TAKE_A_CARD: "take a card from {rival}",
    PLACE: "place {planet}",
    cards.SHIELD: "shield {planet}",
    MOVE_SHIELD: "move shield from {source} to {planet}",
    cards.ATTACK: "attack {planet} of {rival}",
    cards.STEAL: "steal {planet} from {rival}",
    cards.PLANET_CAPTURE: "capture {planet} from {rival}",
    cards.TRADE: "trade {source} for {planet} from {rival}",
}
ALLOW_MOVE: Final = 0
SAY_NO_MOVE: Final = 1
END_TURN_MOVE: Final = 2
DRAW_TWO_MOVE: Final = 3


@final
class Move:
    """`card` leaves the mover's hand, `planet` is the set aimed at, and `source` the mover's set that gives up a
    shield or an area. Any that a move lacks is `NOTHING`."""

    def __init__(self, book: BaseMoveBook, number: MoveNumber) -> None:
        self.verb = book.verb(number)
        self.rival: Seat = book.argument(number, "rival")
        self.planet: Planet = book.argument(number, "planet")
        self.source: Planet = book.argument(number, "source")
        self.card: Card = self.verb if self.verb < PLACE else NOTHING
        if self.verb == PLACE:
            self.card = area_of(self.planet)


@final
class MoveBook(BaseMoveBook):
    def __init__(self, deck: Deck) -> None:
        super().__init__(NOTATIONS, source=deck.planet_ids, rival=range(deck.players), planet=deck.planet_ids)
        self.moves = vec[Move]([Move(self, number) for number in range(self.count)])

    def at(self, number: MoveNumber) -> Move:
        return self.moves[number]

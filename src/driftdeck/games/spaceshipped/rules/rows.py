# compiled
"""SS-35: the effects that move, swap, flip and look at cards in the rows."""

from mypy_extensions import i64

from driftdeck.engine.bits import has, only
from driftdeck.engine.events import Event
from driftdeck.games.spaceshipped.model import phases, scripts
from driftdeck.games.spaceshipped.model.pieces import NOTHING, Card
from driftdeck.games.spaceshipped.model.position import SpaceShippedPosition
from driftdeck.games.spaceshipped.model.scripts import Effect


def rearrange(position: SpaceShippedPosition, effect: Effect, number: i64, other_number: i64) -> None:
    """The numbers are the two places as a card counts them. The second is only for a swap or a flip."""
    row, other_row = position.row(effect.row), position.row(effect.other_row)
    place, other_place = row.place_of(number), other_row.place_of(other_number)
    if place == NOTHING or (other_place == NOTHING and names_two_places(effect)):
        position.tell("no-card")
        return
    card = row.at(place)
    if effect.verb == scripts.PEEK:
        reveal(position, "peeked", card, scripts.ZONES[effect.row])
    elif effect.verb == scripts.MOVE:
        row.remove(card)
        other_row.add_left(card)
        if position.log is not None:
            position.tell("moved", card=position.deck.fronts[card].id, row=scripts.ZONES[effect.other_row])
    else:
        other = other_row.at(other_place)
        if effect.other_row == scripts.COLONIES:
            _remember_encounters(position)
        row.exchange(place, other_row, other_place)
        if effect.verb == scripts.FLIP:
            reveal(position, "turned-over", card, "colonies")
            reveal(position, "turned-over", other, scripts.ZONES[effect.row])
        elif position.log is not None:
            faces = [_face(position, each, effect.row) for each in (card, other)]
            position.tell("swapped", faces=faces, row=scripts.ZONES[effect.row])


def names_two_places(effect: Effect) -> bool:
    return effect.verb in (scripts.SWAP, scripts.FLIP)


def reveal(position: SpaceShippedPosition, kind: str, card: Card, row: str) -> None:
    """Both sides of the card, which now lies in that row, have been seen."""
    if position.log is not None:
        new = not has(position.flipped, card)
        colony = position.deck.colonies[position.backs[card]].id
        facts = {"card": position.deck.fronts[card].id, "colony": colony, "row": row, "new": new}
        position.log.append(Event(kind, facts, reveals=new))
    position.flipped |= only(card)


def _face(position: SpaceShippedPosition, card: Card, row: i64) -> str:
    return position.deck.colonies[position.backs[card]].id if row == scripts.COLONIES else position.deck.fronts[card].id


def _remember_encounters(position: SpaceShippedPosition) -> None:
    if position.phase <= phases.MARKET and position.met_orbital == NOTHING:
        position.met_orbital = position.backs[position.colonies.at(phases.ORBITAL)]
    if phases.PLANETSIDE <= position.phase <= phases.MARKET and position.met_planetside == NOTHING:
        position.met_planetside = position.backs[position.colonies.at(phases.PLANETSIDE)]

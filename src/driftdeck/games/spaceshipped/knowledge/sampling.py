# compiled
"""SS-4: a position that looks the same, with the faces that have not been seen paired afresh."""

from mypy_extensions import i64

from driftdeck.engine.bits import draw_from, first, has, only, rest
from driftdeck.engine.dice import Dice
from driftdeck.games.spaceshipped.model.pieces import Cards
from driftdeck.games.spaceshipped.model.position import SpaceShippedPosition
from driftdeck.games.spaceshipped.model.row import empty_row


def sample(position: SpaceShippedPosition, dice: Dice) -> SpaceShippedPosition:
    """A card that has never flipped hides its front if it lies in the Colony row, and its Colony anywhere else."""
    world = position.copy()
    world.dice = dice
    backs = position.backs[:]

    unseen_fronts = position.colonies.cards & ~position.flipped
    if unseen_fronts:
        world.colonies = empty_row()
        for place in range(position.colonies.size - 1, -1, -1):
            real = position.colonies.at(place)
            card = real
            if not has(position.flipped, real):
                card = draw_from(unseen_fronts, dice)
                unseen_fronts &= ~only(card)
                backs[card] = position.backs[real]
            world.colonies.add_left(card)

    face_up = position.deck.all_cards & ~position.flipped & ~position.colonies.cards
    unseen_colonies = _backs_of(position, face_up)
    while face_up:
        colony = draw_from(unseen_colonies, dice)
        unseen_colonies &= ~only(colony)
        backs[first(face_up)] = colony
        face_up = rest(face_up)

    world.backs = backs
    return world


def _backs_of(position: SpaceShippedPosition, cards: Cards) -> i64:
    """As a set, which for all the unseen ones together is known by elimination."""
    found: i64 = 0
    while cards:
        found |= only(position.backs[first(cards)])
        cards = rest(cards)
    return found

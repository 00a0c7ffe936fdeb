# compiled
"""SS-4: a table that looks the same, with the faces that have not been seen paired afresh."""

from mypy_extensions import i64

from driftdeck.engine.bits import first, has, only, rest
from driftdeck.engine.dice import Dice
from driftdeck.engine.lots import draw_from
from driftdeck.games.spaceshipped.model.pieces import ALL_CARDS
from driftdeck.games.spaceshipped.model.position import Table
from driftdeck.games.spaceshipped.model.row import empty_row


def sample(table: Table, dice: Dice) -> Table:
    """A card that has never flipped hides its front if it lies in the Colony row, and its Colony anywhere else."""
    world = table.copy()
    world.dice = dice
    backs = table.backs[:]

    unseen_fronts = table.colonies.cards & ~table.flipped
    if unseen_fronts:
        world.colonies = empty_row()
        for place in range(table.colonies.size - 1, -1, -1):
            real = table.colonies.at(place)
            card = real
            if not has(table.flipped, real):
                card = draw_from(unseen_fronts, dice)
                unseen_fronts &= ~only(card)
                backs[card] = table.backs[real]
            world.colonies.add_left(card)

    face_up = ALL_CARDS & ~table.flipped & ~table.colonies.cards
    unseen_colonies = _backs_of(table, face_up)
    while face_up:
        colony = draw_from(unseen_colonies, dice)
        unseen_colonies &= ~only(colony)
        backs[first(face_up)] = colony
        face_up = rest(face_up)

    world.backs = backs
    return world


def _backs_of(table: Table, cards: i64) -> i64:
    """As a set, which for all the unseen ones together is known by elimination."""
    found: i64 = 0
    while cards:
        found |= only(table.backs[first(cards)])
        cards = rest(cards)
    return found

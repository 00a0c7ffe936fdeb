# compiled
"""What rivals' play gives away: the cards that they tend to keep, and the planets that they tend to work on."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.bits import has
from driftdeck.engine.dice import Dice
from driftdeck.games.planet_plunder.model.deck import FIRST_AREA, Card, Planet
from driftdeck.games.planet_plunder.model.position import Player

LIKELIEST: Final = 100


def card_tell(rival: Player, card: Card) -> i64:
    """An action's own number; then an area of a planet that the rival has not started, or has."""
    return card if card < FIRST_AREA else FIRST_AREA + i64(has(rival.sets(), card - FIRST_AREA))


def secret_tell(rival: Player, planet: Planet) -> i64:
    """Whether the planet is, for the rival: untouched, started, shielded or banked."""
    return i64(has(rival.sets(), planet)) + i64(has(rival.shields.kinds, planet)) + 3 * i64(has(rival.bank, planet))


@final
class Tells:
    """For each tell, the odds that a card is kept in hand or a planet is the secret, from 1 to `LIKELIEST`."""

    def __init__(self, cards: list[int], secrets: list[int]) -> None:
        self.cards = vec[i64](cards)
        self.secrets = vec[i64](secrets)

    def doubt_card(self, rival: Player, card: Card, dice: Dice) -> bool:
        return dice.below(LIKELIEST) >= self.cards[card_tell(rival, card)]

    def doubt_secret(self, rival: Player, planet: Planet, dice: Dice) -> bool:
        return dice.below(LIKELIEST) >= self.secrets[secret_tell(rival, planet)]

# compiled
"""Guesses who will win from a position, so that a rollout can stop early."""

from typing import Final

from mypy_extensions import i64

from driftdeck.games.space_bastards.board import CREATURE
from driftdeck.games.space_bastards.galaxy import Galaxy, Player
from driftdeck.games.space_bastards.herds import RACES, count
from driftdeck.games.space_bastards.scoring import all_majority_vp, creatures_on_planets
from driftdeck.games.space_bastards.worth import COINS_WORTH_KEEPING, VP, scorings_ahead

# In hundredths of a VP, for each scoring that the thing may last to.
ON_A_PLANET: Final = 60
ON_ITS_WAY: Final = 150  # a passenger, or a starting creature not yet placed
EGG: Final = 20
SPENDABLE_COIN: Final = 90  # once, and not for each scoring
# The lead that about triples a player's odds: wide while much is still to come.
LAST_SPREAD: Final = 250.0
SPREAD_A_ROUND: Final = 45.0


def winning_chance(galaxy: Galaxy, seat: i64) -> float:
    spread = LAST_SPREAD + SPREAD_A_ROUND * float(galaxy.board.rounds - galaxy.round)
    mine = _prospects(galaxy, galaxy.players[seat])
    odds_against = 0.0
    for rival in galaxy.players:
        if rival.seat != seat:
            odds_against += _odds(float(_prospects(galaxy, rival) - mine) / spread)
    return 1.0 / (1.0 + odds_against)


def _odds(lead: float) -> float:
    """Close to `exp(lead)`, in arithmetic that every platform rounds alike."""
    size = abs(lead)
    odds = 1.0 + size + size * size / 2.0 + size * size * size / 6.0
    return odds if lead >= 0.0 else 1.0 / odds


def _prospects(galaxy: Galaxy, player: Player) -> i64:
    seat = player.seat
    on_their_way = galaxy.strength(galaxy.board.hold(seat), seat) // CREATURE
    for race in range(RACES):
        on_their_way += count(player.unplaced, race)
    holdings = VP * all_majority_vp(galaxy, seat) + ON_A_PLANET * creatures_on_planets(galaxy, seat)
    holdings += ON_ITS_WAY * on_their_way + EGG * player.eggs
    return VP * player.vp() + _purse(galaxy, player) + holdings * scorings_ahead(galaxy) // 100


def _purse(galaxy: Galaxy, player: Player) -> i64:
    at_the_end = VP // galaxy.board.coins_per_vp
    if galaxy.round == galaxy.board.rounds:
        return player.coins * at_the_end
    return player.coins * at_the_end + min(player.coins, COINS_WORTH_KEEPING) * max(0, SPENDABLE_COIN - at_the_end)

# compiled
"""Majorities, the coin exchange and the winner (SB-34 to SB-37)."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import first, listed, only, rest
from driftdeck.games.space_bastards.model.pieces import CREATURE
from driftdeck.games.space_bastards.model.position import Galaxy

# What settled the game, in the order in which they are tried.
ENDINGS: Final = ("most VP", "most coins", "most creatures")
SHARED: Final = "shared"


def majority_vp(galaxy: Galaxy, planet: i64, seat: i64) -> i64:
    """What the seat would score on the planet now."""
    mine = galaxy.strength(planet, seat)
    if mine == 0:
        return 0
    ahead: i64 = 0
    level: i64 = 0
    for other in range(galaxy.board.players):
        strength = galaxy.strength(planet, other)
        if strength > mine:
            ahead += 1
        elif strength == mine:
            level += 1
    return share(galaxy, planet, ahead, level)


def share(galaxy: Galaxy, planet: i64, ahead: i64, level: i64) -> i64:
    """SB-35: the VP of each of `level` players who tie behind `ahead` others."""
    board = galaxy.board
    if ahead == 0:
        return board.first_vp[planet] if level == 1 else (board.first_vp[planet] + board.second_vp[planet]) // level
    return board.second_vp[planet] // level if ahead == 1 else 0


def all_majority_vp(galaxy: Galaxy, seat: i64) -> i64:
    total: i64 = 0
    for planet in range(galaxy.board.planets):
        total += majority_vp(galaxy, planet, seat)
    return total


def creatures_on_planets(galaxy: Galaxy, seat: i64) -> i64:
    total: i64 = 0
    for planet in range(galaxy.board.planets):
        total += galaxy.strength(planet, seat) // CREATURE
    return total


def score(galaxy: Galaxy) -> None:
    if galaxy.log is not None:
        _tell_scoring(galaxy)
    for player in galaxy.players:
        player.majority_vp += all_majority_vp(galaxy, player.seat)
        player.used = 0


def end_game(galaxy: Galaxy) -> None:
    rate = galaxy.board.coins_per_vp
    for player in galaxy.players:
        player.coin_vp = player.coins // rate
        player.coins -= player.coin_vp * rate
        if player.coin_vp and galaxy.log is not None:
            galaxy.tell("exchanged", seat=player.seat, coins=player.coin_vp * rate, vp=player.coin_vp)
    coins: list[int] = [player.coins for player in galaxy.players]
    creatures: list[int] = [creatures_on_planets(galaxy, player.seat) for player in galaxy.players]
    leaders = galaxy.everyone()
    for ending, figures in zip(ENDINGS, [galaxy.scores(), coins, creatures], strict=True):
        leaders = _best_of(leaders, figures)
        if not rest(leaders):
            galaxy.finish(leaders, ending, False)
            return
    galaxy.finish(leaders, SHARED, False)


def _best_of(seats: i64, figures: list[int]) -> i64:
    best = only(first(seats))
    for seat in listed(rest(seats)):
        if figures[seat] > figures[first(best)]:
            best = only(seat)
        elif figures[seat] == figures[first(best)]:
            best |= only(seat)
    return best


def _tell_scoring(galaxy: Galaxy) -> None:
    galaxy.tell("scoring", round=galaxy.round)
    for player in galaxy.players:
        earned = {name: majority_vp(galaxy, n, player.seat) for n, name in enumerate(galaxy.board.planet_ids)}
        galaxy.tell("scored", seat=player.seat, planets={name: vp for name, vp in earned.items() if vp})

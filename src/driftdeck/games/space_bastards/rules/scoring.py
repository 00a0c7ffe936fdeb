# compiled
"""Majorities, the coin exchange and the winner (SB-34 to SB-37)."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import gathered, listed, rest, size
from driftdeck.engine.rules import Seat
from driftdeck.games.space_bastards.model.pieces import CREATURE, Planet, Seats
from driftdeck.games.space_bastards.model.position import SpaceBastardsPosition
from driftdeck.games.space_bastards.rules.choosing import card_ids

# What settled the game, in the order in which they are tried.
ENDINGS: Final = ("most VP", "most coins", "most creatures")
SHARED: Final = "shared"


def majority_vp(position: SpaceBastardsPosition, planet: Planet, seat: Seat) -> i64:
    """What the seat would score on the planet now."""
    mine = position.strength(planet, seat)
    if mine == 0:
        return 0
    ahead: i64 = 0
    level: i64 = 0
    for other in range(position.board.players):
        strength = position.strength(planet, other)
        if strength > mine:
            ahead += 1
        elif strength == mine:
            level += 1
    return share(position, planet, ahead, level)


def share(position: SpaceBastardsPosition, planet: Planet, ahead: i64, level: i64) -> i64:
    """SB-35: the VP of each of `level` players who tie behind `ahead` others."""
    board = position.board
    if ahead == 0:
        return board.first_vp[planet] if level == 1 else (board.first_vp[planet] + board.second_vp[planet]) // level
    return board.second_vp[planet] // level if ahead == 1 else i64(0)


def all_majority_vp(position: SpaceBastardsPosition, seat: Seat) -> i64:
    """What the seat would score now, on every planet and for its treaties."""
    vp = treaty_vp(position, seat)
    for planet in range(position.board.planets):
        vp += majority_vp(position, planet, seat)
    return vp


def treaty_vp(position: SpaceBastardsPosition, seat: Seat) -> i64:
    """SB-35a."""
    return size(position.players[seat].treaties) * position.board.treaty_vp


def creatures_on_planets(position: SpaceBastardsPosition, seat: Seat) -> i64:
    creatures: i64 = 0
    for planet in range(position.board.planets):
        creatures += position.strength(planet, seat) // CREATURE
    return creatures


def score(position: SpaceBastardsPosition) -> None:
    if position.log is not None:
        _tell_scoring(position)
    for player in position.players:
        player.majority_vp += all_majority_vp(position, player.seat)
        player.used, player.treaties = 0, 0


def end_game(position: SpaceBastardsPosition) -> None:
    rate = position.board.coins_per_vp
    for player in position.players:
        player.coin_vp = player.coins // rate
        player.coins -= player.coin_vp * rate
        if player.coin_vp and position.log is not None:
            position.tell("exchanged", seat=player.seat, coins=player.coin_vp * rate, vp=player.coin_vp)
    coins: list[int] = [player.coins for player in position.players]
    creatures: list[int] = [creatures_on_planets(position, player.seat) for player in position.players]
    leaders = position.everyone()
    for ending, figures in zip(ENDINGS, [position.scores(), coins, creatures], strict=True):
        leaders = _best_of(leaders, figures)
        if not rest(leaders):
            position.finish(leaders, ending, False)
            return
    position.finish(leaders, SHARED, False)


def _best_of(seats: Seats, figures: list[int]) -> Seats:
    best = max([figures[seat] for seat in listed(seats)])
    return gathered([seat for seat in listed(seats) if figures[seat] == best])


def _tell_scoring(position: SpaceBastardsPosition) -> None:
    position.tell("scoring", round=position.round)
    for player in position.players:
        earned = {name: majority_vp(position, n, player.seat) for n, name in enumerate(position.board.planet_ids)}
        position.tell("scored", seat=player.seat, planets={name: vp for name, vp in earned.items() if vp})
        if player.treaties:
            held = card_ids(position.board, player.treaties)
            position.tell("scored-treaties", seat=player.seat, actions=held, vp=treaty_vp(position, player.seat))

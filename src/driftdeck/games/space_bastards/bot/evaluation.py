# compiled
"""What bears on a player's chances, so that a rollout can stop early. VP count in first places on an average planet."""

from mypy_extensions import i64

from driftdeck.engine.bits import first, rest
from driftdeck.engine.features import Features
from driftdeck.engine.rules import Seat
from driftdeck.games.space_bastards.bot.worth import COINS_WORTH_KEEPING, scorings_ahead
from driftdeck.games.space_bastards.model.pieces import CREATURE, DIPLOMACY, TRADE, Action
from driftdeck.games.space_bastards.model.position import SpaceBastardsPosition
from driftdeck.games.space_bastards.model.race_counts import RACES, count
from driftdeck.games.space_bastards.rules.scoring import majority_vp, treaty_vp
from driftdeck.games.space_bastards.rules.targets import pairs_with


def describe(position: SpaceBastardsPosition, seat: Seat, features: Features) -> None:
    board, player = position.board, position.players[seat]
    progress = float(position.round) / float(board.rounds)
    features.stage = progress * progress
    all_firsts: i64 = 0
    for vp in board.first_vp:
        all_firsts += vp
    each_vp = float(board.planets) / float(max(all_firsts, i64(1)))
    ahead = float(scorings_ahead(position)) / 100.0
    features.add("VP", float(player.vp()) * each_vp)
    features.add("coins, as VP", float(player.coins) * each_vp / float(board.coins_per_vp))
    features.add("coins to spend", float(min(player.coins, i64(COINS_WORTH_KEEPING))))
    features.add("can pay for a second action", float(player.coins >= board.second_action_cost))
    features.add("eggs", float(player.eggs) / float(max(board.eggs_per_child, i64(1))))
    features.add("passengers", float(position.strength(board.hold(seat), seat) // CREATURE) * ahead)
    for race in range(RACES):
        features.add("unplaced", float(count(player.unplaced, race)))
    features.add("place in turn order", float((seat - position.first_player) % board.players) / float(board.players))
    features.add("Trade pairs", float(_most_pairs(position, seat, TRADE)))
    features.add("Diplomacy pairs", float(_most_pairs(position, seat, DIPLOMACY)) * each_vp)
    used = player.used
    while used:
        features.add("actions used", 1.0)
        used = rest(used)
    _describe_planets(position, seat, each_vp, ahead, features)


def _describe_planets(
    position: SpaceBastardsPosition, seat: Seat, each_vp: float, ahead: float, features: Features
) -> None:
    board = position.board
    majorities = treaty_vp(position, seat)
    safe: i64 = 0
    near: i64 = 0
    creatures: i64 = 0
    settled: i64 = 0
    for planet in range(board.planets):
        mine = position.strength(planet, seat)
        if mine:
            best: i64 = 0
            for rival in range(board.players):
                if rival != seat:
                    best = max(best, position.strength(planet, rival))
            majorities += majority_vp(position, planet, seat)
            creatures += mine // CREATURE
            settled += 1
            if mine // CREATURE > best // CREATURE:
                safe += board.first_vp[planet]
            elif mine <= best and mine // CREATURE + 1 >= best // CREATURE:
                near += board.first_vp[planet]
    wait = first(board.scoring_rounds >> position.round)
    features.add("majorities", float(majorities) * each_vp * ahead)
    features.add("majorities, scoring soon", float(majorities) * each_vp / float(1 + wait))
    features.add("leads of a creature", float(safe) * each_vp * ahead)
    features.add("leads within reach", float(near) * each_vp * ahead)
    features.add("creatures", float(creatures) * ahead)
    features.add("planets", float(settled) * ahead)


def _most_pairs(position: SpaceBastardsPosition, seat: Seat, action: Action) -> i64:
    most: i64 = 0
    for rival in range(position.board.players):
        if rival != seat:
            most = max(most, pairs_with(position, seat, rival, action))
    return most

# compiled
"""The features of `observation.py`, in its order, straight from a position."""

from typing import Final, cast

from mypy_extensions import i64

from driftdeck.engine.bits import has, only
from driftdeck.engine.game import State, position_in, rules_of
from driftdeck.engine.moves import MoveList
from driftdeck.engine.observation.sheet import Sheet
from driftdeck.engine.rules import Seat
from driftdeck.games.space_bastards.game import SpaceBastardsRules
from driftdeck.games.space_bastards.model import phases, pieces
from driftdeck.games.space_bastards.model.moves import FLY, MoveBook
from driftdeck.games.space_bastards.model.pieces import ACTIONS, NOTHING, SLOTS
from driftdeck.games.space_bastards.model.position import SpaceBastardsPosition
from driftdeck.games.space_bastards.model.race_counts import RACES, RaceCounts, count
from driftdeck.games.space_bastards.rules.scoring import majority_vp
from driftdeck.games.space_bastards.rules.ships import flying_range
from driftdeck.games.space_bastards.rules.targets import list_targets, pairs_with, pays_for_pairs

OVER: Final = len(phases.NAMES)


def encode(state: State, seat: Seat, sheet: Sheet) -> None:
    position = cast(SpaceBastardsPosition, position_in(state))
    board = position.board
    sheet.at("seat")
    sheet.one_of(seat)
    sheet.members(position.to_act)
    sheet.number(position.round)
    sheet.one_of(position.phase if position.to_act else i64(OVER))
    sheet.one_of(position.first_player)
    sheet.one_of(position.action)
    sheet.flag(position.enhancing)
    sheet.one_of(position.planet)
    sheet.number(position.lap + 1)
    sheet.members(position.named)
    sheet.number(flying_range(position))
    if position.phase != phases.NAMING and position.phase != phases.PLACING:  # SB-9
        for slot in range(SLOTS):
            sheet.pair(slot, position.relations[slot], 1)
    sheet.skip()
    _by_race(position.spares, sheet)
    sheet.members(~position.open & (only(board.planets) - 1))
    for planet in range(board.planets):
        if has(position.open, planet):
            _planet(position, planet, sheet)
    for player in position.players:
        sheet.at("players.vp", player.seat)
        sheet.number(player.vp())
        sheet.put(0, player.majority_vp)
        sheet.put(1, player.diplomacy_vp)
        sheet.put(2, player.coin_vp)
        sheet.skip()
        sheet.number(player.coins)
        sheet.number(player.eggs)
        _by_race(player.supply, sheet)
        _by_race(player.unplaced, sheet)
        sheet.one_of(player.ship)
        _by_race(position.creatures(board.hold(player.seat), player.seat), sheet)
        sheet.members(player.used)
        is_shown = position.phase != phases.CHOOSING or player.seat == seat  # SB-16
        sheet.flag(is_shown)
        sheet.members(player.chosen if is_shown else i64(0))
        if board.treaty_vp:
            sheet.members(player.treaties)
    if position.round:
        _prospects(position, cast(SpaceBastardsRules, rules_of(state)).book, seat, sheet)


def _by_race(counts: RaceCounts, sheet: Sheet) -> None:
    if counts:
        for race in range(RACES):
            sheet.put(race, count(counts, race))
    sheet.skip()


def _add_races(counts: RaceCounts, row: i64, sheet: Sheet) -> None:
    if counts:
        for race in range(RACES):
            sheet.pair(row, race, count(counts, race))


def _planet(position: SpaceBastardsPosition, planet: i64, sheet: Sheet) -> None:
    players = position.board.players
    sheet.at("planets.present", planet)
    sheet.flag(True)
    for seat in range(players):
        _add_races(position.creatures(planet, seat), seat, sheet)
    sheet.skip()
    for seat in range(players):
        _add_races(position.dead[position.entry(planet, seat)], seat, sheet)
    sheet.skip()
    sheet.number(position.loads[planet].free_cells)
    sheet.members(position.room(planet))
    for seat in range(players):
        sheet.put(seat, majority_vp(position, planet, seat))


def _prospects(position: SpaceBastardsPosition, book: MoveBook, seat: Seat, sheet: Sheet) -> None:
    targets = MoveList()
    for action in range(ACTIONS):
        has_victims = action == pieces.WAR or action == pieces.FOOD
        planets: i64 = 0
        most_victims: i64 = 0 if has_victims else NOTHING
        targets.clear()
        if action != pieces.REPLACEMENT and not pays_for_pairs(action):
            list_targets(position, book, seat, action, targets)
        for index in range(targets.count):
            move = book.at(targets.at(index))
            if move.verb != FLY and move.planet != NOTHING:
                planets |= only(move.planet)
            if has_victims:
                most_victims = max(most_victims, position.count(move.planet, move.seat, position.right(action)))
        sheet.at("prospects.present", action)
        sheet.flag(True)
        sheet.members(planets)
        sheet.maybe(most_victims)
        if pays_for_pairs(action):
            sheet.flag(True)
            for other in range(position.board.players):
                if other != seat:
                    sheet.put(other, pairs_with(position, seat, other, action))

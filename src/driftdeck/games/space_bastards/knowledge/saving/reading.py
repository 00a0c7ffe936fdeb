"""A position from plain data."""

from driftdeck.engine.bits import gathered, has
from driftdeck.engine.dice import Dice
from driftdeck.engine.saving.checks import number_of, require
from driftdeck.engine.validation import validate
from driftdeck.games.space_bastards.knowledge.saving.shapes import SavedCounts, SavedPlayer, SavedPosition
from driftdeck.games.space_bastards.knowledge.view import relations_of
from driftdeck.games.space_bastards.model import phases
from driftdeck.games.space_bastards.model.pieces import Board
from driftdeck.games.space_bastards.model.position import Player, SpaceBastardsPosition, bare_position
from driftdeck.games.space_bastards.model.race_counts import from_list


def restore(board: Board, data: object, dice: Dice) -> SpaceBastardsPosition:
    saved = validate(SavedPosition, data, "The saved state")
    require(len(saved.players) == board.players, f"it must have {board.players} players")
    require(max(saved.first_player, saved.namer, *saved.waiting) < board.players, "it names a seat that is not there")
    position = bare_position(board, dice)
    position.round, position.first_player, position.enhancing = saved.round, saved.first_player, saved.enhancing
    position.lap, position.namer, position.waiting = saved.lap, saved.namer, gathered(saved.waiting)
    position.phase = number_of(phases.NAMES, saved.phase)
    position.action = number_of(board.action_ids, saved.action)
    position.planet = number_of(board.planet_ids, saved.planet)
    position.named, position.open = _set(board.planet_ids, saved.named), _set(board.planet_ids, saved.open)
    position.spares = _counts(board, saved.spares)
    require(set(saved.relations) == set(relations_of(position)), "its relations do not suit the phase")
    for action, races in saved.relations.items():
        for side, race in enumerate(races):
            position.relations[2 * number_of(board.action_ids, action) + side] = number_of(board.race_ids, race)
    for player, each in zip(position.players, saved.players, strict=True):
        _restore_player(position, player, each)
    return position


def _restore_player(position: SpaceBastardsPosition, player: Player, saved: SavedPlayer) -> None:
    board = position.board
    player.coins, player.eggs = saved.coins, saved.eggs
    player.majority_vp, player.diplomacy_vp, player.coin_vp = saved.majority_vp, saved.diplomacy_vp, saved.coin_vp
    player.supply, player.unplaced = _counts(board, saved.supply), _counts(board, saved.unplaced)
    player.ship = number_of(board.planet_ids, saved.ship)
    player.used, player.chosen = _set(board.action_ids, saved.used), _set(board.action_ids, saved.chosen)
    _lay_out(position, board.hold(player.seat), player.seat, saved.hold, dead=False)
    for by_planet, dead in ((saved.living, False), (saved.dead, True)):
        for name, tokens in by_planet.items():
            planet = number_of(board.planet_ids, name)
            require(has(position.open, planet), "a token is on a closed planet")
            _lay_out(position, planet, player.seat, tokens, dead)


def _lay_out(position: SpaceBastardsPosition, place: int, seat: int, tokens: SavedCounts, dead: bool) -> None:
    for name, count in tokens.items():
        race = number_of(position.board.race_ids, name)
        for _ in range(count):
            require(has(position.room(place), race), "the tokens on a planet or in a hold do not fit")
            position.put(place, seat, race)
            if dead:
                position.turn_over(place, seat, race)


def _set(ids: list[str], names: list[str]) -> int:
    return gathered([number_of(ids, name) for name in names])


def _counts(board: Board, tokens: SavedCounts) -> int:
    counts = [0] * len(board.race_ids)
    for name, count in tokens.items():
        counts[number_of(board.race_ids, name)] = count
    return from_list(counts)

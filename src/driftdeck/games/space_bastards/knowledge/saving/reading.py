"""A galaxy from plain data."""

from driftdeck.engine.bits import gathered, has
from driftdeck.engine.dice import Dice
from driftdeck.engine.restoring import number_of, require
from driftdeck.engine.validation import validate
from driftdeck.games.space_bastards.knowledge.saving.shapes import Herd, SavedGalaxy, SavedPlayer
from driftdeck.games.space_bastards.knowledge.view import relations_of
from driftdeck.games.space_bastards.model.pieces import Board
from driftdeck.games.space_bastards.model.position import PHASES, Galaxy, Player, bare_galaxy
from driftdeck.games.space_bastards.model.race_counts import herd_of


def restore(board: Board, data: object, dice: Dice) -> Galaxy:
    saved = validate(SavedGalaxy, data, "The saved state")
    require(len(saved.players) == board.players, f"it must have {board.players} players")
    require(max(saved.first_player, saved.namer, *saved.waiting) < board.players, "it names a seat that is not there")
    galaxy = bare_galaxy(board, dice)
    galaxy.round, galaxy.first_player, galaxy.enhancing = saved.round, saved.first_player, saved.enhancing
    galaxy.lap, galaxy.namer, galaxy.waiting = saved.lap, saved.namer, gathered(saved.waiting)
    galaxy.phase = number_of(PHASES, saved.phase)
    galaxy.action = number_of(board.action_ids, saved.action)
    galaxy.planet = number_of(board.planet_ids, saved.planet)
    galaxy.named, galaxy.open = _set(board.planet_ids, saved.named), _set(board.planet_ids, saved.open)
    galaxy.spares = _herd(board, saved.spares)
    require(set(saved.relations) == set(relations_of(galaxy)), "its relations do not suit the phase")
    for action, races in saved.relations.items():
        for side, race in enumerate(races):
            galaxy.relations[2 * number_of(board.action_ids, action) + side] = number_of(board.race_ids, race)
    for player, each in zip(galaxy.players, saved.players, strict=True):
        _restore_player(galaxy, player, each)
    return galaxy


def _restore_player(galaxy: Galaxy, player: Player, saved: SavedPlayer) -> None:
    board = galaxy.board
    player.coins, player.eggs = saved.coins, saved.eggs
    player.majority_vp, player.diplomacy_vp, player.coin_vp = saved.majority_vp, saved.diplomacy_vp, saved.coin_vp
    player.supply, player.unplaced = _herd(board, saved.supply), _herd(board, saved.unplaced)
    player.ship = number_of(board.planet_ids, saved.ship)
    player.used, player.chosen = _set(board.action_ids, saved.used), _set(board.action_ids, saved.chosen)
    _lay_out(galaxy, board.hold(player.seat), player.seat, saved.hold, dead=False)
    for herds, dead in ((saved.living, False), (saved.dead, True)):
        for name, herd in herds.items():
            planet = number_of(board.planet_ids, name)
            require(has(galaxy.open, planet), "a token is on a closed planet")
            _lay_out(galaxy, planet, player.seat, herd, dead)


def _lay_out(galaxy: Galaxy, place: int, seat: int, herd: Herd, dead: bool) -> None:
    for name, count in herd.items():
        race = number_of(galaxy.board.race_ids, name)
        for _ in range(count):
            require(has(galaxy.room(place), race), "the tokens on a planet or in a hold do not fit")
            galaxy.put(place, seat, race)
            if dead:
                galaxy.turn_over(place, seat, race)


def _set(ids: list[str], names: list[str]) -> int:
    return gathered([number_of(ids, name) for name in names])


def _herd(board: Board, herd: Herd) -> int:
    counts = [0] * len(board.race_ids)
    for name, count in herd.items():
        counts[number_of(board.race_ids, name)] = count
    return herd_of(counts)

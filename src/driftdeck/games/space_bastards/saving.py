"""A galaxy as plain data and back, and the check that a galaxy is a possible one."""

from typing import Annotated, Any

from pydantic import Field, StrictBool, StrictInt

from driftdeck.engine.bits import gathered, has, listed, only
from driftdeck.engine.dice import Dice
from driftdeck.engine.ids import id_at
from driftdeck.engine.restoring import Count, number_of, require
from driftdeck.engine.validation import Model, validate
from driftdeck.games.space_bastards import galaxy as phases
from driftdeck.games.space_bastards.actions import can_hatch
from driftdeck.games.space_bastards.board import LOVE, MIGRATION, NOTHING, REPLACEMENT, Board
from driftdeck.games.space_bastards.choosing import card_ids
from driftdeck.games.space_bastards.galaxy import PHASES, Galaxy, Player, bare_galaxy
from driftdeck.games.space_bastards.herds import counts_of, herd_of, one
from driftdeck.games.space_bastards.rounds import can_enhance
from driftdeck.games.space_bastards.settling import LAPS
from driftdeck.games.space_bastards.view import herd_view, planet_ids, relations_of

Herd = dict[str, Annotated[StrictInt, Field(ge=0, le=20)]]

MOST_CARDS_A_ROUND = 2


class SavedPlayer(Model):
    coins: Count
    eggs: Count
    majority_vp: Count
    diplomacy_vp: Count
    coin_vp: Count
    supply: Herd
    unplaced: Herd
    living: dict[str, Herd]
    dead: dict[str, Herd]
    hold: Herd
    ship: str | None
    used: list[str]
    chosen: list[str]


class SavedGalaxy(Model):
    round: Count
    phase: str
    first_player: Count
    waiting: list[Count]
    action: str | None
    enhancing: StrictBool
    planet: str | None
    lap: Count
    named: list[str]
    namer: Count
    open: list[str]
    relations: dict[str, tuple[str, str]]
    spares: Herd
    players: list[SavedPlayer]


def save(galaxy: Galaxy) -> dict[str, Any]:
    board = galaxy.board
    return {
        "round": galaxy.round,
        "phase": PHASES[galaxy.phase],
        "first_player": galaxy.first_player,
        "waiting": listed(galaxy.waiting),
        "action": id_at(board.action_ids, galaxy.action),
        "enhancing": galaxy.enhancing,
        "planet": id_at(board.planet_ids, galaxy.planet),
        "lap": galaxy.lap,
        "named": planet_ids(board, galaxy.named),
        "namer": galaxy.namer,
        "open": planet_ids(board, galaxy.open),
        "relations": relations_of(galaxy),
        "spares": herd_view(board, galaxy.spares),
        "players": [_save_player(galaxy, player) for player in galaxy.players],
    }


def _save_player(galaxy: Galaxy, player: Player) -> dict[str, Any]:
    board = galaxy.board
    entries = {name: galaxy.entry(planet, player.seat) for planet, name in enumerate(board.planet_ids)}
    return {
        "coins": player.coins,
        "eggs": player.eggs,
        "majority_vp": player.majority_vp,
        "diplomacy_vp": player.diplomacy_vp,
        "coin_vp": player.coin_vp,
        "supply": herd_view(board, player.supply),
        "unplaced": herd_view(board, player.unplaced),
        "living": {name: herd_view(board, galaxy.living[at]) for name, at in entries.items() if galaxy.living[at]},
        "dead": {name: herd_view(board, galaxy.dead[at]) for name, at in entries.items() if galaxy.dead[at]},
        "hold": herd_view(board, galaxy.herd(board.hold(player.seat), player.seat)),
        "ship": id_at(board.planet_ids, player.ship),
        "used": card_ids(board, player.used),
        "chosen": card_ids(board, player.chosen),
    }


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


def check(galaxy: Galaxy) -> None:
    board = galaxy.board
    require(len(listed(galaxy.open)) == board.planets - board.closed_planets, "the wrong number of planets is open")
    require((galaxy.round == 0) == (galaxy.phase < phases.CHOOSING), "its round does not suit the phase")
    require(galaxy.round <= board.rounds, "it is past the last round")
    if relations_of(galaxy):
        dealt = sum(one(galaxy.relations[slot]) for slot in range(2 * REPLACEMENT))
        require(dealt + galaxy.spares == board.race_cards, "its race cards are not the pack's")
    for player in galaxy.players:
        _check_pieces(galaxy, player)
    if galaxy.to_act:
        _check_cards(galaxy)
        _check_decision(galaxy)


def _check_pieces(galaxy: Galaxy, player: Player) -> None:
    entries = [galaxy.entry(place, player.seat) for place in range(len(galaxy.loads))]
    herds = [player.supply, player.unplaced, *(galaxy.living[at] + galaxy.dead[at] for at in entries)]
    owned = [sum(counts) for counts in zip(*map(counts_of, filter(None, herds)), strict=True)]
    require(owned == counts_of(galaxy.board.tokens), f"seat {player.seat}'s tokens are not the pack's")
    require(not player.unplaced or galaxy.phase < phases.STATIONING, "creatures are unplaced after the placement")
    if player.ship == NOTHING:
        still_to_station = galaxy.phase < phases.STATIONING or not galaxy.to_act or only(player.seat) <= galaxy.to_act
        require(galaxy.round == 0 and still_to_station, "a ship is at no planet")
    else:
        require(has(galaxy.open, player.ship), "a ship is at a closed planet")


def _check_cards(galaxy: Galaxy) -> None:
    board, choosing = galaxy.board, galaxy.phase == phases.CHOOSING
    revealed_rounds = 0  # since the last scoring
    for number in range(1, galaxy.round + 1):
        if has(board.scoring_rounds, number - 1):
            revealed_rounds = 0
        revealed_rounds += not has(board.ship_rounds, number) and not (choosing and number == galaxy.round)
    for player in galaxy.players:
        chosen = len(listed(player.chosen))
        require(chosen <= MOST_CARDS_A_ROUND, "a player chose too many cards")
        require(len(listed(player.used)) <= MOST_CARDS_A_ROUND * revealed_rounds, "too many cards are used")
        if choosing:
            require(bool(chosen) != has(galaxy.to_act, player.seat), "the seats to act are not those yet to choose")
            require(not player.chosen & player.used, "a used card is chosen")
            require(chosen < 2 or player.coins >= board.second_action_cost, "a second action cannot be paid for")
        else:
            require(not player.chosen & ~player.used, "a revealed card is still in hand")


def _check_decision(galaxy: Galaxy) -> None:
    phase, action, seats = galaxy.phase, galaxy.action, listed(galaxy.to_act)
    require(phase == phases.CHOOSING or len(seats) == 1, "several seats are to act")
    require(not galaxy.waiting & galaxy.to_act, "a seat is both waiting and to act")
    if phase in (phases.PLACING, phases.HATCHING):
        require(galaxy.planet != NOTHING and has(galaxy.open, galaxy.planet), "the decision is about no open planet")
    if phase in (phases.NAMING, phases.PLACING):
        require(galaxy.lap < LAPS and not galaxy.named & ~galaxy.open, "the placement is over")
    else:
        require(not galaxy.named, "planets are named after the placement")
    if phase in (phases.NAMING, phases.STATIONING, phases.CHOOSING):
        require(not galaxy.waiting, "seats are waiting for nothing")
    if phase == phases.NAMING:
        require(galaxy.named != galaxy.open and seats == [galaxy.namer], "that seat has no planet to name")
    if phase == phases.CHOOSING:
        require(not has(galaxy.board.ship_rounds, galaxy.round), "cards are chosen in a ship round")
    if action == NOTHING:
        require(phase not in (phases.ACTING, phases.HATCHING) and not galaxy.enhancing, "no action is being resolved")
        return
    require(has(galaxy.players[seats[0]].chosen, action), "the seat to act did not choose the action")
    if phase == phases.ACTING:
        require(not galaxy.enhancing or can_enhance(galaxy, seats[0]), "the action cannot be enhanced")
    elif phase == phases.HATCHING:
        require(action == LOVE and can_hatch(galaxy, seats[0], galaxy.planet), "no extra child can be born")
    else:
        require(action == MIGRATION and phase >= phases.LOADING, "its action does not suit the phase")


def _set(ids: list[str], names: list[str]) -> int:
    return gathered([number_of(ids, name) for name in names])


def _herd(board: Board, herd: Herd) -> int:
    counts = [0] * len(board.race_ids)
    for name, count in herd.items():
        counts[number_of(board.race_ids, name)] = count
    return herd_of(counts)

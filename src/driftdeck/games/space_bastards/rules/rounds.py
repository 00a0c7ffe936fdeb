# compiled
"""The order of play: carries out a move, then runs on to the next real decision (SB-12 to SB-18)."""

from mypy_extensions import i64

from driftdeck.engine.bits import has, only
from driftdeck.games.space_bastards.model import moves
from driftdeck.games.space_bastards.model.moves import Move
from driftdeck.games.space_bastards.model.pieces import MIGRATION, NOTHING
from driftdeck.games.space_bastards.model.position import (
    ACTING,
    CHOOSING,
    HATCHING,
    LOADING,
    PLACING,
    STATIONING,
    UNLOADING,
    Galaxy,
)
from driftdeck.games.space_bastards.rules import actions, choosing, scoring, setup, ships
from driftdeck.games.space_bastards.rules.targets import has_target


def play(galaxy: Galaxy, seat: i64, move: Move) -> None:
    if move.verb == moves.PASS:
        _pass(galaxy, seat)
    elif galaxy.round == 0:
        _settle(galaxy, seat, move)
    elif galaxy.phase == CHOOSING:
        choosing.seal(galaxy, seat, move.cards)
        if not galaxy.to_act:
            choosing.reveal(galaxy)
            _ask_next_to_act(galaxy)
    else:
        if galaxy.phase == ACTING and galaxy.enhancing:
            _pay_to_enhance(galaxy, seat)
        if move.verb >= moves.EMBARK:
            _sail(galaxy, seat, move)
        else:
            _act(galaxy, seat, move)


def can_enhance(galaxy: Galaxy, seat: i64) -> bool:
    """SB-18."""
    cost = galaxy.board.enhance_costs[galaxy.action]
    return cost != NOTHING and galaxy.players[seat].coins >= cost and has_target(galaxy, seat, galaxy.action)


def _settle(galaxy: Galaxy, seat: i64, move: Move) -> None:
    if move.verb == moves.NAME:
        setup.name(galaxy, move.planet)
    elif move.verb == moves.PLACE:
        setup.place(galaxy, seat, move.race)
    else:
        setup.station(galaxy, seat, move.planet)
        if seat > 0:
            galaxy.ask(seat - 1, STATIONING)
        else:
            _begin_round(galaxy)


def _pass(galaxy: Galaxy, seat: i64) -> None:
    if galaxy.phase == PLACING:
        if galaxy.log is not None:
            galaxy.tell("held-back", seat=seat)
        setup.ask_next_to_place(galaxy)
    elif galaxy.phase == ACTING:
        if galaxy.log is not None and not galaxy.enhancing:
            galaxy.tell("declined", seat=seat, action=galaxy.board.action_ids[galaxy.action])
        _ask_next_to_act(galaxy)
    elif galaxy.phase == HATCHING:
        _offer_enhancement(galaxy, seat)
    else:
        _end_voyage(galaxy, seat)


def _begin_round(galaxy: Galaxy) -> None:
    galaxy.round += 1
    ships_only = has(galaxy.board.ship_rounds, galaxy.round)
    if galaxy.log is not None:
        galaxy.tell("round", round=galaxy.round, ships_only=ships_only, first=galaxy.first_player)
    if ships_only:
        _begin_ship_turns(galaxy)
    else:
        galaxy.phase = CHOOSING
        galaxy.to_act = galaxy.everyone()


def _ask_next_to_act(galaxy: Galaxy) -> None:
    """SB-17. A player whose action has no target is not asked."""
    board = galaxy.board
    galaxy.enhancing = False
    while galaxy.waiting or _begin_next_action(galaxy):
        seat = galaxy.next_waiting(galaxy.first_player)
        if has_target(galaxy, seat, galaxy.action):
            galaxy.ask(seat, ACTING)
            return
        if galaxy.log is not None:
            galaxy.tell("no-target", seat=seat, action=board.action_ids[galaxy.action])
    if board.ships_after_actions:
        if galaxy.log is not None:
            galaxy.tell("ship-turns")
        _begin_ship_turns(galaxy)
    else:
        _end_round(galaxy)


def _begin_next_action(galaxy: Galaxy) -> bool:
    """Moves down the column to an action that someone chose. False at its foot."""
    while not galaxy.waiting:
        galaxy.action = galaxy.board.action_after(galaxy.action)
        if galaxy.action == NOTHING:
            return False
        for player in galaxy.players:
            if has(player.chosen, galaxy.action):
                galaxy.waiting |= only(player.seat)
    return True


def _act(galaxy: Galaxy, seat: i64, move: Move) -> None:
    if move.verb == moves.BREED:
        actions.breed(galaxy, seat, move.seat, move.planet, move.race)
        if actions.can_hatch(galaxy, seat, move.planet):
            galaxy.planet = move.planet
            galaxy.ask(seat, HATCHING)
            return
    elif move.verb == moves.HATCH:
        actions.hatch(galaxy, seat, move.race)
    elif move.verb == moves.MUTATE:
        actions.mutate(galaxy, seat, move.seat, move.planet, move.race)
    elif move.verb == moves.REPLACE:
        actions.replace(galaxy, seat, move.slot, move.race)
    elif move.planet == NOTHING:
        actions.pay_pairs(galaxy, seat, move.seat)
    else:
        actions.attack(galaxy, seat, move.seat, move.planet)
    _offer_enhancement(galaxy, seat)


def _offer_enhancement(galaxy: Galaxy, seat: i64) -> None:
    galaxy.planet = NOTHING
    if not galaxy.enhancing and can_enhance(galaxy, seat):
        galaxy.enhancing = True
        galaxy.ask(seat, ACTING)
    else:
        _ask_next_to_act(galaxy)


def _pay_to_enhance(galaxy: Galaxy, seat: i64) -> None:
    cost = galaxy.board.enhance_costs[galaxy.action]
    galaxy.players[seat].coins -= cost
    if galaxy.log is not None:
        galaxy.tell("enhanced", seat=seat, action=galaxy.board.action_ids[galaxy.action], paid=cost)


def _begin_ship_turns(galaxy: Galaxy) -> None:
    galaxy.waiting = galaxy.everyone()
    galaxy.ask(ships.next_captain(galaxy), LOADING)


def _sail(galaxy: Galaxy, seat: i64, move: Move) -> None:
    if galaxy.log is not None and galaxy.phase == ACTING and not galaxy.enhancing:
        galaxy.tell("migrating", seat=seat, action=galaxy.board.action_ids[MIGRATION])
    if move.verb == moves.EMBARK:
        ships.embark(galaxy, seat, move.planet, move.race)
        galaxy.ask(seat, LOADING)
        return
    if move.verb == moves.FLY:
        ships.fly(galaxy, seat, move.planet)
    else:
        ships.disembark(galaxy, seat, move.race)
    if ships.can_land(galaxy, seat, galaxy.players[seat].ship):
        galaxy.ask(seat, UNLOADING)
    else:
        _end_voyage(galaxy, seat)


def _end_voyage(galaxy: Galaxy, seat: i64) -> None:
    if galaxy.action == MIGRATION:
        _offer_enhancement(galaxy, seat)
    elif galaxy.waiting:
        galaxy.ask(ships.next_captain(galaxy), LOADING)
    else:
        _end_round(galaxy)


def _end_round(galaxy: Galaxy) -> None:
    board = galaxy.board
    for player in galaxy.players:
        player.chosen = 0
    scored = has(board.scoring_rounds, galaxy.round)
    if scored:
        scoring.score(galaxy)
    if galaxy.round == board.rounds:
        scoring.end_game(galaxy)
        return
    if scored or not has(board.ship_rounds, galaxy.round):  # SB-14
        galaxy.first_player = board.seat_after(galaxy.first_player)
    _begin_round(galaxy)

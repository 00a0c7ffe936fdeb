# compiled
"""The order of play: carries out a move, then runs on to the next real decision (SB-12 to SB-18)."""

from driftdeck.engine.bits import has, only
from driftdeck.engine.rules import Seat
from driftdeck.games.space_bastards.model import moves, phases
from driftdeck.games.space_bastards.model.moves import Move
from driftdeck.games.space_bastards.model.pieces import MIGRATION, NOTHING
from driftdeck.games.space_bastards.model.position import SpaceBastardsPosition
from driftdeck.games.space_bastards.rules import actions, choosing, scoring, setup, ships
from driftdeck.games.space_bastards.rules.targets import has_target


def play(position: SpaceBastardsPosition, seat: Seat, move: Move) -> None:
    if move.verb == moves.PASS:
        _pass(position, seat)
    elif position.round == 0:
        _set_up(position, seat, move)
    elif position.phase == phases.CHOOSING:
        choosing.seal(position, seat, move.cards)
        if not position.to_act:
            choosing.reveal(position)
            _ask_next_to_act(position)
    else:
        if position.phase == phases.ACTING and position.enhancing:
            _pay_to_enhance(position, seat)
        if move.verb >= moves.EMBARK:
            _move_ship(position, seat, move)
        else:
            _act(position, seat, move)


def can_enhance(position: SpaceBastardsPosition, seat: Seat) -> bool:
    """SB-18."""
    cost = position.board.enhance_costs[position.action]
    return cost != NOTHING and position.players[seat].coins >= cost and has_target(position, seat, position.action)


def _set_up(position: SpaceBastardsPosition, seat: Seat, move: Move) -> None:
    if move.verb == moves.NAME:
        setup.name_planet(position, move.planet)
    elif move.verb == moves.PLACE:
        setup.place_creature(position, seat, move.race)
    else:
        setup.station_ship(position, seat, move.planet)
        if seat > 0:
            position.ask(seat - 1, phases.STATIONING)
        else:
            _begin_round(position)


def _pass(position: SpaceBastardsPosition, seat: Seat) -> None:
    if position.phase == phases.PLACING:
        if position.log is not None:
            position.tell("held-back", seat=seat)
        setup.ask_next_to_place(position)
    elif position.phase == phases.ACTING:
        if position.log is not None and not position.enhancing:
            position.tell("declined", seat=seat, action=position.board.action_ids[position.action])
        _ask_next_to_act(position)
    elif position.phase == phases.HATCHING:
        _offer_enhancement(position, seat)
    else:
        _end_ship_move(position, seat)


def _begin_round(position: SpaceBastardsPosition) -> None:
    position.round += 1
    ships_only = has(position.board.ship_rounds, position.round)
    if position.log is not None:
        position.tell("round", round=position.round, ships_only=ships_only, first=position.first_player)
    if ships_only:
        _begin_ship_turns(position)
    else:
        position.phase = phases.CHOOSING
        position.to_act = position.everyone()


def _ask_next_to_act(position: SpaceBastardsPosition) -> None:
    """SB-17. A player whose action has no target is not asked."""
    board = position.board
    position.enhancing = False
    while position.waiting or _begin_next_action(position):
        seat = position.next_waiting(position.first_player)
        if has_target(position, seat, position.action):
            position.ask(seat, phases.ACTING)
            return
        if position.log is not None:
            position.tell("no-target", seat=seat, action=board.action_ids[position.action])
    if board.ships_after_actions:
        if position.log is not None:
            position.tell("ship-turns")
        _begin_ship_turns(position)
    else:
        _end_round(position)


def _begin_next_action(position: SpaceBastardsPosition) -> bool:
    """Moves down the column to an action that someone chose. False at its foot."""
    while not position.waiting:
        position.action = position.board.action_after(position.action)
        if position.action == NOTHING:
            return False
        for player in position.players:
            if has(player.chosen, position.action):
                position.waiting |= only(player.seat)
    return True


def _act(position: SpaceBastardsPosition, seat: Seat, move: Move) -> None:
    if move.verb == moves.BREED:
        actions.breed(position, seat, move.seat, move.planet, move.race)
        if actions.can_hatch(position, seat, move.planet):
            position.planet = move.planet
            position.ask(seat, phases.HATCHING)
            return
    elif move.verb == moves.HATCH:
        actions.hatch(position, seat, move.race)
    elif move.verb == moves.MUTATE:
        actions.mutate(position, seat, move.seat, move.planet, move.race)
    elif move.verb == moves.REPLACE:
        actions.replace(position, seat, move.slot, move.race)
    elif move.planet == NOTHING:
        actions.pay_pairs(position, seat, move.seat)
    else:
        actions.attack(position, seat, move.seat, move.planet)
    _offer_enhancement(position, seat)


def _offer_enhancement(position: SpaceBastardsPosition, seat: Seat) -> None:
    position.planet = NOTHING
    if not position.enhancing and can_enhance(position, seat):
        position.enhancing = True
        position.ask(seat, phases.ACTING)
    else:
        _ask_next_to_act(position)


def _pay_to_enhance(position: SpaceBastardsPosition, seat: Seat) -> None:
    cost = position.board.enhance_costs[position.action]
    position.players[seat].coins -= cost
    if position.log is not None:
        position.tell("enhanced", seat=seat, action=position.board.action_ids[position.action], paid=cost)


def _begin_ship_turns(position: SpaceBastardsPosition) -> None:
    position.waiting = position.everyone()
    position.ask(ships.next_ship_owner(position), phases.LOADING)


def _move_ship(position: SpaceBastardsPosition, seat: Seat, move: Move) -> None:
    if position.log is not None and position.phase == phases.ACTING and not position.enhancing:
        position.tell("migrating", seat=seat, action=position.board.action_ids[MIGRATION])
    if move.verb == moves.EMBARK:
        ships.embark(position, seat, move.planet, move.race)
        position.ask(seat, phases.LOADING)
        return
    if move.verb == moves.FLY:
        ships.fly(position, seat, move.planet)
    else:
        ships.disembark(position, seat, move.race)
    if ships.races_that_can_land(position, seat, position.players[seat].ship):
        position.ask(seat, phases.UNLOADING)
    else:
        _end_ship_move(position, seat)


def _end_ship_move(position: SpaceBastardsPosition, seat: Seat) -> None:
    if position.action == MIGRATION:
        _offer_enhancement(position, seat)
    elif position.waiting:
        position.ask(ships.next_ship_owner(position), phases.LOADING)
    else:
        _end_round(position)


def _end_round(position: SpaceBastardsPosition) -> None:
    board = position.board
    for player in position.players:
        player.chosen = 0
        if not board.lock_used_cards:  # SB-16
            player.used = 0
    scored = has(board.scoring_rounds, position.round)
    if scored:
        scoring.score(position)
    if position.round == board.rounds:
        scoring.end_game(position)
        return
    if scored or not has(board.ship_rounds, position.round):  # SB-14
        position.first_player = board.seat_after(position.first_player)
    _begin_round(position)

# compiled
"""Why a move is not allowed, for errors and for the table."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import has, rest
from driftdeck.engine.rules import Refusal, Seat
from driftdeck.games.space_bastards.model import moves, phases
from driftdeck.games.space_bastards.model.moves import Move
from driftdeck.games.space_bastards.model.pieces import LOVE, MIGRATION, MUTATION, NOTHING, Actions, Planet
from driftdeck.games.space_bastards.model.position import SpaceBastardsPosition
from driftdeck.games.space_bastards.model.race_counts import Race, count
from driftdeck.games.space_bastards.rules import ships
from driftdeck.games.space_bastards.rules.targets import (
    VERBS,
    mutant_fits,
    mutates_into,
    pairs_on,
    pairs_with,
    races_of_children,
)

NAME_FIRST: Final = Refusal("SB-7", "Name the next planet to settle.")
PLACE_FIRST: Final = Refusal("SB-7", "Put a creature on the named planet, or pass.")
STATION_FIRST: Final = Refusal("SB-11", "Put your ship at a planet.")
CHOOSE_FIRST: Final = Refusal("SB-16", "Choose one or two of your unused action cards.")
HATCH_FIRST: Final = Refusal("SB-21", "Spend eggs on an extra child, or pass.")
OTHER_ACTION: Final = Refusal("SB-17", "That is no part of the action being resolved.")
SHIP_TURN: Final = Refusal("SB-32", "Your ship may embark, fly and disembark, and no more.")
ONLY_DISEMBARK: Final = Refusal("SB-32", "The order is embark, fly, disembark: now you can only disembark.")

CLOSED: Final = Refusal("SB-5", "That planet is closed by radioactivity.")
NAMED_ALREADY: Final = Refusal("SB-8", "That planet has been named in this lap.")
NONE_TO_PLACE: Final = Refusal("SB-7", "You have placed all your starting creatures of that race.")
ONE_OF_A_RACE: Final = Refusal("SB-7", "During set-up a planet takes only one creature of each race.")
NO_ROOM: Final = Refusal("SB-3", "It does not fit on that planet, however the tokens are laid.")
HOLD_FULL: Final = Refusal("SB-3", "It does not fit in your hold, however the tokens are laid.")
NONE_IN_SUPPLY: Final = Refusal("SB-4", "The supply has no token of that race left.")
CARD_USED: Final = Refusal("SB-16", "That card is used. It returns after the next scoring.")
CANNOT_PAY: Final = Refusal("SB-16", "You cannot pay for a second action.")
OWN_COLOUR: Final = Refusal("SB-19", "Two creatures of one colour are never a pair.")
NO_PAIR_HERE: Final = Refusal("SB-19", "You and that player have no pair of the two races on that planet.")
NO_PAIRS: Final = Refusal("SB-27", "You and that player have no pair of the two races on any planet.")
NOT_A_PARENT: Final = Refusal("SB-21", "A child has the race of one of its parents.")
OWN_VICTIM: Final = Refusal("SB-24", "The victims must be an opponent's.")
NO_ATTACKER: Final = Refusal("SB-24", "You need a creature of the left-hand race on that planet.")
NO_VICTIM: Final = Refusal("SB-24", "The victims must be living creatures of the right-hand race.")
NOT_THERE: Final = Refusal("SB-30", "You can mutate only on a planet where you have a creature.")
NOT_MUTABLE: Final = Refusal("SB-30", "Only a living creature of the two races beside this action can mutate.")
ONE_RACE: Final = Refusal("SB-30", "Both cards show one race, so nothing can mutate.")
NO_SUCH_SPARE: Final = Refusal("SB-31", "No spare card shows that race.")
SAME_RACE: Final = Refusal("SB-31", "The spare must show a different race.")
NOT_A_MIGRANT: Final = Refusal("SB-29", "Only the two races beside this action can embark.")
SHIP_ELSEWHERE: Final = Refusal("SB-32", "Creatures embark from the planet where your ship is.")
NOT_YOURS: Final = Refusal("SB-32", "You have no living creature of that race there.")
NOT_ABOARD: Final = Refusal("SB-32", "You have no passenger of that race.")
THERE_ALREADY: Final = Refusal("SB-32", "Your ship is there already.")
TOO_FAR: Final = Refusal("SB-32", "That planet is out of your ship's range this round.")


def why_not(position: SpaceBastardsPosition, seat: Seat, move: Move) -> Refusal | None:
    refusal = why_not_in_phase(position, move.verb)
    if refusal is not None or move.verb == moves.PASS:
        return refusal
    if move.planet != NOTHING and not has(position.open, move.planet):
        return CLOSED
    if position.round == 0:
        return _why_not_set_up(position, seat, move)
    if move.verb == moves.CHOOSE:
        return _why_not_choose(position, seat, move.cards)
    if move.verb >= moves.EMBARK:
        return _why_not_move_ship(position, seat, move)
    return _why_not_act(position, seat, move)


def why_not_in_phase(position: SpaceBastardsPosition, verb: i64) -> Refusal | None:
    phase = position.phase
    if phase == phases.NAMING:
        return None if verb == moves.NAME else NAME_FIRST
    if phase == phases.STATIONING:
        return None if verb == moves.STATION else STATION_FIRST
    if phase == phases.CHOOSING:
        return None if verb == moves.CHOOSE else CHOOSE_FIRST
    if verb == moves.PASS:
        return None
    if phase == phases.PLACING:
        return None if verb == moves.PLACE else PLACE_FIRST
    if phase == phases.HATCHING:
        return None if verb == moves.HATCH else HATCH_FIRST
    if phase == phases.UNLOADING:
        return None if verb == moves.DISEMBARK else ONLY_DISEMBARK
    if phase == phases.ACTING and position.action != MIGRATION:
        return None if verb == VERBS[position.action] else OTHER_ACTION
    return None if verb >= moves.EMBARK else SHIP_TURN


def _why_not_set_up(position: SpaceBastardsPosition, seat: Seat, move: Move) -> Refusal | None:
    if move.verb != moves.PLACE:
        return NAMED_ALREADY if has(position.named, move.planet) else None
    if not count(position.players[seat].unplaced, move.race):
        return NONE_TO_PLACE
    if count(position.loads[position.planet].tokens, move.race):
        return ONE_OF_A_RACE
    return None if has(position.room(position.planet), move.race) else NO_ROOM


def _why_not_choose(position: SpaceBastardsPosition, seat: Seat, cards: Actions) -> Refusal | None:
    player = position.players[seat]
    if cards & player.used:
        return CARD_USED
    return CANNOT_PAY if rest(cards) and player.coins < position.board.second_action_cost else None


def _why_not_move_ship(position: SpaceBastardsPosition, seat: Seat, move: Move) -> Refusal | None:
    here, hold = position.players[seat].ship, position.board.hold(seat)
    if move.verb == moves.FLY:
        if move.planet == here:
            return THERE_ALREADY
        return None if has(ships.reach(position, here), move.planet) else TOO_FAR
    if move.verb == moves.DISEMBARK:
        if not position.count(hold, seat, move.race):
            return NOT_ABOARD
        return None if has(position.room(here), move.race) else NO_ROOM
    if move.planet != here and position.phase != phases.ACTING:
        return SHIP_ELSEWHERE
    if not position.count(move.planet, seat, move.race):
        return NOT_YOURS
    if position.action == MIGRATION and not has(position.related(MIGRATION), move.race):
        return NOT_A_MIGRANT
    return None if has(position.room(hold), move.race) else HOLD_FULL


def _why_not_act(position: SpaceBastardsPosition, seat: Seat, move: Move) -> Refusal | None:
    if move.verb == moves.HATCH:
        return _why_no_child(position, seat, position.planet, move.race)
    if move.verb == moves.MUTATE:
        return _why_not_mutate(position, seat, move)
    if move.verb == moves.REPLACE:
        if not count(position.spares, move.race):
            return NO_SUCH_SPARE
        return SAME_RACE if position.relations[move.slot] == move.race else None
    if moves.KILL <= move.verb <= moves.EAT:
        return _why_not_attack(position, seat, move)
    if move.seat == seat:
        return OWN_COLOUR
    if move.verb != moves.BREED:
        return None if pairs_with(position, seat, move.seat, position.action) else NO_PAIRS
    if not pairs_on(position, move.planet, seat, move.seat, LOVE):
        return NO_PAIR_HERE
    return _why_no_child(position, seat, move.planet, move.race)


def _why_no_child(position: SpaceBastardsPosition, seat: Seat, planet: Planet, race: Race) -> Refusal | None:
    if not has(races_of_children(position), race):
        return NOT_A_PARENT
    if not count(position.players[seat].supply, race):
        return NONE_IN_SUPPLY
    return None if has(position.room(planet), race) else NO_ROOM


def _why_not_attack(position: SpaceBastardsPosition, seat: Seat, move: Move) -> Refusal | None:
    if move.seat == seat:
        return OWN_VICTIM
    if not position.count(move.planet, move.seat, position.right(position.action)):
        return NO_VICTIM
    return None if position.count(move.planet, seat, position.left(position.action)) else NO_ATTACKER


def _why_not_mutate(position: SpaceBastardsPosition, seat: Seat, move: Move) -> Refusal | None:
    races = position.related(MUTATION)
    if not rest(races):
        return ONE_RACE
    if not has(races, move.race) or not position.count(move.planet, move.seat, move.race):
        return NOT_MUTABLE
    if not position.creatures(move.planet, seat):
        return NOT_THERE
    if not count(position.players[move.seat].supply, mutates_into(position, move.race)):
        return NONE_IN_SUPPLY
    return None if mutant_fits(position, move.planet, move.race) else NO_ROOM

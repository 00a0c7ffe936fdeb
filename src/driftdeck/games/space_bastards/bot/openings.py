# compiled
"""What an action on one planet would gain a seat or cost it, as a `gain`. Quicker than valuing every target."""

from mypy_extensions import i64

from driftdeck.engine.bits import first, has, rest
from driftdeck.engine.rules import Seat
from driftdeck.games.space_bastards.bot.worth import gain
from driftdeck.games.space_bastards.model import pieces
from driftdeck.games.space_bastards.model.pieces import NOTHING, Action, Planet
from driftdeck.games.space_bastards.model.position import SpaceBastardsPosition
from driftdeck.games.space_bastards.model.race_counts import Races, races_in
from driftdeck.games.space_bastards.rules.targets import possible_children


def best_birth(position: SpaceBastardsPosition, seat: Seat, planet: Planet) -> i64:
    left, right = position.left(pieces.LOVE), position.right(pieces.LOVE)
    mine = races_in(position.creatures(planet, seat))
    partners = i64(has(mine, left)) << right | i64(has(mine, right)) << left
    children = possible_children(position, seat, planet)
    if partners == 0 or children == 0 or partners & _rivals_races(position, seat, planet, NOTHING) == 0:
        return 0
    child: i64 = 0
    while children:
        child = max(child, position.board.strengths[first(children)])
        children = rest(children)
    return gain(position, planet, seat, seat, child)


def best_mutation(position: SpaceBastardsPosition, seat: Seat, planet: Planet) -> i64:
    """Of growing the seat's own creature, or shrinking a rival's, if it should fit."""
    strengths, best = position.board.strengths, i64(0)
    small, large = position.left(pieces.MUTATION), position.right(pieces.MUTATION)
    if strengths[small] > strengths[large]:
        small, large = large, small
    growth, mine = strengths[large] - strengths[small], position.strength(planet, seat)
    can_grow = position.count(planet, seat, small) > 0
    for rival in range(position.board.players):
        if rival != seat and 0 <= position.strength(planet, rival) - mine <= growth:
            if can_grow:
                return gain(position, planet, seat, seat, growth)
            if position.count(planet, rival, large):
                best = max(best, gain(position, planet, seat, rival, -growth))
    return best


def best_attack(position: SpaceBastardsPosition, seat: Seat, planet: Planet, action: Action) -> i64:
    prey, best = position.right(action), i64(0)
    if position.count(planet, seat, position.left(action)):
        for rival in range(position.board.players):
            lost = position.count(planet, rival, prey) * position.board.strengths[prey]
            if rival != seat and lost > 0:
                best = max(best, gain(position, planet, seat, rival, -lost))
    return best


def threat(position: SpaceBastardsPosition, seat: Seat, planet: Planet, action: Action) -> i64:
    """Of War or Food, by a rival who still holds the card."""
    prey = position.right(action)
    lost = position.count(planet, seat, prey) * position.board.strengths[prey]
    if lost == 0 or not has(_rivals_races(position, seat, planet, action), position.left(action)):
        return 0
    return -gain(position, planet, seat, seat, -lost)


def _rivals_races(position: SpaceBastardsPosition, seat: Seat, planet: Planet, action: Action) -> Races:
    """Those on the planet of the rivals who hold that card, or with `NOTHING` of all rivals."""
    creatures: i64 = 0
    for rival in range(position.board.players):
        if rival != seat and (action == NOTHING or not has(position.players[rival].used, action)):
            creatures |= position.creatures(planet, rival)
    return races_in(creatures)

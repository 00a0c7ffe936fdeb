# compiled
"""A sensible player, as a rating for each move. It reads its own hand and secret, and the open cards.

Finish a set when you can. Draw before you decide. Plunder what helps you most and hurts the leader. Keep loose areas
safe in hand until it fills up. Save a Just Say No for a loss that matters.
"""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.dice import Dice
from driftdeck.engine.moves import MoveList, MoveNumber
from driftdeck.engine.rules import Seat
from driftdeck.games.planet_plunder.model import deck as cards
from driftdeck.games.planet_plunder.model import moves as verbs
from driftdeck.games.planet_plunder.model.deck import Planet, area_of
from driftdeck.games.planet_plunder.model.moves import Move, MoveBook
from driftdeck.games.planet_plunder.model.position import PlanetPlunderPosition, Player

# Ratings are in hundredths of a point. Ending the turn rates 0.
POINT: Final = 100
UNFINISHED_SHARE: Final = 70  # of a point, for an unfinished set, times the square of how far along it is
WIN: Final = 2000
NEVER: Final = -10_000
DRAWING: Final = 150
TAKING: Final = 70
KEEPING_A_CARD: Final = 80  # what a Steal, Trade or Capture must gain to be worth spending
KEEPING_AN_AREA: Final = 20
MAKING_ROOM: Final = 35  # for emptying a hand that is too full to draw
WORTH_A_NO: Final = 20
SPITE: Final = 30  # percent of a rival's loss that counts as a gain
SPITE_PER_POINT: Final = 2  # and more for each point that they have banked


def choose(position: PlanetPlunderPosition, book: MoveBook, seat: Seat, moves: MoveList, dice: Dice) -> MoveNumber:
    player = position.players[seat]
    pending = position.pending
    if pending is not None:
        if moves.holds(verbs.SAY_NO_MOVE) and _worth_a_no(position, player, pending):
            return verbs.SAY_NO_MOVE
        return verbs.ALLOW_MOVE
    crowded = player.hand.size + position.deck.draw_per_turn > position.deck.hand_limit
    best = moves.at(0)
    best_rating: i64 = NEVER
    ties: i64 = 0
    for index in range(moves.count):
        move = book.at(moves.at(index))
        rating = _rate(position, player, move)
        if crowded and move.verb != verbs.END_TURN and move.verb != verbs.MOVE_SHIELD:
            rating += MAKING_ROOM
        if rating > best_rating:
            best, best_rating, ties = moves.at(index), rating, 1
        elif rating == best_rating:
            ties += 1
            if dice.below(ties) == 0:
                best = moves.at(index)
    return best


def _rate(position: PlanetPlunderPosition, player: Player, move: Move) -> i64:
    if move.verb == verbs.END_TURN:
        return 0
    if move.verb == verbs.PLACE:
        return _rate_placing(position, player, move.planet)
    if move.verb == cards.DRAW_TWO:
        room = position.deck.hand_limit - player.hand.size + 1
        return i64(DRAWING) if room >= cards.DRAW_TWO_COUNT else i64(1)
    if move.verb == cards.SHIELD:
        return _stake(position, player, move.planet) // (1 + 7 * player.shields.count(move.planet))
    if move.verb == verbs.MOVE_SHIELD:
        if player.shields.count(move.planet) > 0:
            return NEVER
        uncovered = _stake(position, player, move.source) if player.shields.count(move.source) == 1 else i64(0)
        return (_stake(position, player, move.planet) - uncovered) // 4 - 1
    rival = position.players[move.rival]
    if move.verb == cards.TAKE_A_CARD:
        return TAKING + rival.hand.size + rival.banked_areas
    harm = _loss(position, player, rival, move) * (SPITE + SPITE_PER_POINT * rival.banked_areas) // 100
    if move.verb == cards.ATTACK:
        return harm
    return _gain(position, player, player, move) + harm - KEEPING_A_CARD


def _rate_placing(position: PlanetPlunderPosition, player: Player, planet: Planet) -> i64:
    placed = player.areas.count(planet)
    lacking = position.deck.set_size(planet) - placed
    held = player.hand.count(area_of(planet))
    if held >= lacking and lacking <= position.plays_left:
        return _worth(position, player, player, planet, placed + lacking) // lacking
    progress = _worth(position, player, player, planet, placed + 1) - _worth(position, player, player, planet, placed)
    if held >= lacking or player.shields.count(planet) > 0:
        return progress
    return progress // 4 - KEEPING_AN_AREA


def _worth_a_no(position: PlanetPlunderPosition, player: Player, action: Move) -> bool:
    if action.verb == cards.TAKE_A_CARD:
        return player.seat != position.turn and player.hand.size <= 2  # or the No itself is likely to be taken
    mover, rival = position.players[position.turn], position.players[action.rival]
    gain = i64(0) if action.verb == cards.ATTACK else _gain(position, player, mover, action)
    if player is mover:
        return gain >= WORTH_A_NO
    return _loss(position, player, rival, action) + gain // 2 >= WORTH_A_NO


def _gain(position: PlanetPlunderPosition, judge: Player, mover: Player, action: Move) -> i64:
    """What a Steal, Trade or Planet Capture brings its player."""
    gain = _change(position, judge, mover, action.planet, _areas_taken(position, action))
    return gain + _change(position, judge, mover, action.source, -1) if action.verb == cards.TRADE else gain


def _loss(position: PlanetPlunderPosition, judge: Player, rival: Player, action: Move) -> i64:
    """What an action costs its target."""
    loss = -_change(position, judge, rival, action.planet, -_areas_taken(position, action))
    if action.verb == cards.TRADE:
        return loss - _change(position, judge, rival, action.source, 1)
    return loss // 3 if rival.shields.count(action.planet) > 0 else loss


def _areas_taken(position: PlanetPlunderPosition, action: Move) -> i64:
    return position.deck.set_size(action.planet) - 1 if action.verb == cards.PLANET_CAPTURE else i64(1)


def _change(position: PlanetPlunderPosition, judge: Player, owner: Player, planet: Planet, by: i64) -> i64:
    """How a set's worth changes with `by` more areas. The judge counts their own hand towards their own sets."""
    areas = owner.areas.count(planet) + (judge.hand.count(area_of(planet)) if owner is judge else i64(0))
    return _worth(position, judge, owner, planet, areas + by) - _worth(position, judge, owner, planet, areas)


def _stake(position: PlanetPlunderPosition, player: Player, planet: Planet) -> i64:
    return _worth(position, player, player, planet, player.areas.count(planet))


def _worth(position: PlanetPlunderPosition, judge: Player, owner: Player, planet: Planet, areas: i64) -> i64:
    """What that many areas of a planet are worth to their owner, as far as the judge can know."""
    deck = position.deck
    size = deck.set_size(planet)
    points = size + (deck.secret_bonus if owner is judge and planet == judge.secret else i64(0))
    if areas < size:
        return points * UNFINISHED_SHARE * areas * areas // (size * size)
    score = judge.score(deck) if owner is judge else owner.banked_areas
    return i64(WIN) if score + points >= deck.target else points * POINT

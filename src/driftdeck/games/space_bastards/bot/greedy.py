# compiled
"""The greedy policy: the move that is worth most at once. It never reads a rival's sealed choice."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.bag import zeros
from driftdeck.engine.bits import first, has, only, rest
from driftdeck.engine.dice import Dice
from driftdeck.engine.lots import size
from driftdeck.engine.moves import MoveList
from driftdeck.games.space_bastards.bot.worth import VP, coin, gain, landing, lasting
from driftdeck.games.space_bastards.model import moves as verbs
from driftdeck.games.space_bastards.model.moves import Move, MoveBook
from driftdeck.games.space_bastards.model.pieces import (
    ACTIONS,
    CREATURE,
    DIPLOMACY,
    FOOD,
    MIGRATION,
    NOTHING,
    TRADE,
    WAR,
)
from driftdeck.games.space_bastards.model.position import ACTING, CHOOSING, UNLOADING, SpaceBastardsPosition
from driftdeck.games.space_bastards.model.race_counts import RACES, one, races_in
from driftdeck.games.space_bastards.rules import ships
from driftdeck.games.space_bastards.rules.setup import placeable
from driftdeck.games.space_bastards.rules.targets import list_targets, mutates_into, pairs_with

# In hundredths of a VP, as in `worth`.
WHIM: Final = 8  # the most that chance adds to a move, to break ties
CARD_WHIM: Final = 30
WORST: Final = -1_000_000
EGG: Final = 15
PLACEMENT: Final = 60  # a starting creature that is never placed is lost
SPARE_CREATURE: Final = 4  # near a ship, for a later turn
OPENING: Final = 30  # a planet on which a changed relation would let the seat act


def choose(position: SpaceBastardsPosition, book: MoveBook, seat: i64, moves: MoveList, dice: Dice) -> i64:
    appraiser = Appraiser(position, book, seat)
    if position.phase == CHOOSING:
        return appraiser.best_cards(dice)
    price: i64 = 0
    if position.phase == ACTING and position.enhancing:
        price = position.board.enhance_costs[position.action] * coin(position, seat)
    best = moves.at(0)
    best_worth: i64 = WORST
    for index in range(moves.count):
        number = moves.at(index)
        worth: i64 = WHIM  # what passing is worth, so that no whim alone is acted on
        if number != verbs.PASS_MOVE:
            worth = appraiser.worth(book.at(number), position.action) - price + dice.below(WHIM)
        if worth > best_worth:
            best, best_worth = number, worth
    return best


@final
class Appraiser:
    """Values one seat's moves in one position."""

    def __init__(self, position: SpaceBastardsPosition, book: MoveBook, seat: i64) -> None:
        self.position = position
        self.book = book
        self.seat = seat
        # Worked out when first needed. By race: the sets of planets where it lives, and its two best landings.
        self._mine = vec[i64]()
        self._theirs = vec[i64]()
        self._havens = vec[i64]()
        self._best_landings = vec[i64]()
        self._next_landings = vec[i64]()

    def best_cards(self, dice: Dice) -> i64:
        position, player, targets = self.position, self.position.players[self.seat], MoveList()
        best: i64 = NOTHING
        second: i64 = NOTHING
        best_worth: i64 = WORST
        second_worth: i64 = WORST
        for action in range(ACTIONS):
            if not has(player.used, action):
                worth = self._card_worth(action, targets) + dice.below(CARD_WHIM)
                if worth > best_worth:
                    second, second_worth = best, best_worth
                    best, best_worth = action, worth
                elif worth > second_worth:
                    second, second_worth = action, worth
        cost = position.board.second_action_cost
        if player.coins >= cost and second_worth > cost * coin(position, self.seat) + CARD_WHIM:
            return self.book.choice(only(best) | only(second))
        return self.book.choice(only(best))

    def worth(self, move: Move, action: i64) -> i64:
        position, seat, verb = self.position, self.seat, move.verb
        if verb >= verbs.EMBARK:
            return lasting(position, self._voyage(move, action))
        if position.round == 0:
            return self._settling(move)
        if verb == verbs.REPLACE:
            return self._replacement(move.slot, move.race)
        if verb == verbs.BARTER:
            return self._shared(pairs_with(position, seat, move.seat, TRADE) * coin(position, seat), move.seat)
        if verb == verbs.NEGOTIATE:
            return self._shared(pairs_with(position, seat, move.seat, DIPLOMACY) * VP, move.seat)
        return lasting(position, self._change_on_planet(move, action))

    def _card_worth(self, action: i64, targets: MoveList) -> i64:
        targets.clear()
        list_targets(self.position, self.book, self.seat, action, targets)
        best: i64 = 0
        for index in range(targets.count):
            best = max(best, self.worth(self.book.at(targets.at(index)), action))
        return best

    def _change_on_planet(self, move: Move, action: i64) -> i64:
        position, seat, strengths = self.position, self.seat, self.position.board.strengths
        if move.verb == verbs.BREED:
            return gain(position, move.planet, seat, seat, strengths[move.race]) - EGG // position.board.players
        if move.verb == verbs.HATCH:
            return gain(position, position.planet, seat, seat, strengths[move.race])
        if move.verb == verbs.MUTATE:
            growth = strengths[mutates_into(position, move.race)] - strengths[move.race]
            return gain(position, move.planet, seat, move.seat, growth)
        race = position.right(action)
        return gain(
            position, move.planet, seat, move.seat, -position.count(move.planet, move.seat, race) * strengths[race]
        )

    def _shared(self, worth: i64, partner: i64) -> i64:
        """Of a payment that the partner gets too. It is better given to someone who trails."""
        players = self.position.players
        kept = worth - worth // (self.position.board.players - 1)
        return kept - kept // 4 if players[partner].vp() > players[self.seat].vp() else kept

    def _settling(self, move: Move) -> i64:
        position, seat, strengths = self.position, self.seat, self.position.board.strengths
        if move.verb == verbs.STATION:
            return self._berth(move.planet)
        if move.verb == verbs.PLACE:
            return PLACEMENT + gain(position, position.planet, seat, seat, strengths[move.race])
        best: i64 = 0
        races = placeable(position, seat, move.planet)
        while races:
            best = max(best, gain(position, move.planet, seat, seat, strengths[first(races)]))
            races = rest(races)
        return best

    def _voyage(self, move: Move, action: i64) -> i64:
        """Each step is valued by the best landing that it leads to, so that the steps make one plan."""
        position, seat = self.position, self.seat
        aboard, here = position.creatures(position.board.hold(seat), seat), position.players[seat].ship
        if move.verb == verbs.DISEMBARK:
            return landing(position, here, seat, one(move.race) if position.phase == UNLOADING else aboard)
        if move.verb == verbs.FLY:
            if aboard:
                return landing(position, move.planet, seat, aboard)
            return 0 if action == MIGRATION else self._berth(move.planet) - self._berth(here)
        loss = gain(position, move.planet, seat, seat, -position.board.strengths[move.race])
        if action == MIGRATION and not aboard:
            return loss + self._best_lone_landing(move.race, move.planet)
        best: i64 = 0
        planets = (position.open if action == MIGRATION else ships.reach(position, here)) - only(move.planet)
        while planets:
            best = max(best, landing(position, first(planets), seat, aboard + one(move.race)))
            planets = rest(planets)
        return loss + best

    def _best_lone_landing(self, race: i64, source: i64) -> i64:
        position = self.position
        if len(self._havens) == 0:
            self._havens, self._best_landings, self._next_landings = zeros(RACES), zeros(RACES), zeros(RACES)
        if self._havens[race] == 0:
            planets = position.open
            while planets:
                worth = landing(position, first(planets), self.seat, one(race))
                self._next_landings[race] = max(self._next_landings[race], min(worth, self._best_landings[race]))
                if worth >= self._best_landings[race]:
                    self._havens[race], self._best_landings[race] = only(first(planets)), worth
                planets = rest(planets)
        return self._next_landings[race] if has(self._havens[race], source) else self._best_landings[race]

    def _berth(self, planet: i64) -> i64:
        """Of waiting at the planet with an empty ship: more, the less a creature of the seat's would be missed."""
        position, seat = self.position, self.seat
        races = races_in(position.creatures(planet, seat))
        if not races:
            return 0
        loss = gain(position, planet, seat, seat, -position.board.strengths[first(races)])
        return SPARE_CREATURE * (position.strength(planet, seat) // CREATURE) + max(0, 3 * VP + loss) // 8

    def _replacement(self, slot: i64, race: i64) -> i64:
        position, action = self.position, slot // 2
        if position.round == position.board.rounds or action > DIPLOMACY:
            return 0
        if len(self._mine) == 0:
            self._survey()
        left, right = position.left(action), position.right(action)
        after = self._openings(action, left, race) if slot % 2 else self._openings(action, race, right)
        return OPENING * (after - self._openings(action, left, right))

    def _openings(self, action: i64, left: i64, right: i64) -> i64:
        """The planets on which the seat could use the relation, less those where it could be attacked through it."""
        mine, theirs = self._mine[left] & self._theirs[right], self._theirs[left] & self._mine[right]
        return size(mine) - size(theirs) if WAR <= action <= FOOD else size(mine | theirs)

    def _survey(self) -> None:
        position = self.position
        self._mine, self._theirs = zeros(RACES), zeros(RACES)
        for planet in range(position.board.planets):
            rivals: i64 = 0
            for rival in range(position.board.players):
                if rival != self.seat:
                    rivals += position.creatures(planet, rival)
            mine, theirs = races_in(position.creatures(planet, self.seat)), races_in(rivals)
            for race in range(RACES):
                if has(mine, race):
                    self._mine[race] |= only(planet)
                if has(theirs, race):
                    self._theirs[race] |= only(planet)

# compiled
"""The greedy policy: the move that is worth most at once. It never reads a rival's sealed choice."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.bag import zeros
from driftdeck.engine.bits import first, has, only, rest, size
from driftdeck.engine.dice import Dice
from driftdeck.engine.moves import MoveList
from driftdeck.engine.rules import Seat
from driftdeck.games.space_bastards.bot.worth import VP, coin, gain, landing, lasting
from driftdeck.games.space_bastards.model import moves as verbs
from driftdeck.games.space_bastards.model import phases, pieces
from driftdeck.games.space_bastards.model.moves import Move, MoveBook
from driftdeck.games.space_bastards.model.pieces import ACTIONS, CREATURE, NOTHING, Action, Planet, Slot
from driftdeck.games.space_bastards.model.position import SpaceBastardsPosition
from driftdeck.games.space_bastards.model.race_counts import RACES, Race, RaceCounts, one, races_in
from driftdeck.games.space_bastards.rules import ships
from driftdeck.games.space_bastards.rules.actions import earns_treaty
from driftdeck.games.space_bastards.rules.setup import placeable
from driftdeck.games.space_bastards.rules.targets import list_targets, mutates_into, pairs_with, pays_for_pairs

# In hundredths of a VP, as in `worth`.
NOISE: Final = 8  # the most that chance adds to a move, to break ties
CARD_NOISE: Final = 30
WORST: Final = -1_000_000
EGG: Final = 15
PLACEMENT: Final = 60  # a starting creature that is never placed is lost
SPARE_CREATURE: Final = 4  # near a ship, for a later turn
OPENING: Final = 30  # a planet on which a changed relation would let the seat act
TREATY_OPENING: Final = 35  # for each VP of a treaty that a changed relation would bring within reach
FREE_REPEAT: Final = 75  # an enhancement that costs nothing, as a percentage of the action's best target


def choose(position: SpaceBastardsPosition, book: MoveBook, seat: Seat, moves: MoveList, dice: Dice) -> i64:
    worths = MoveWorth(position, book, seat)
    if position.phase == phases.CHOOSING:
        return worths.best_cards(dice)
    price: i64 = 0
    if position.phase == phases.ACTING and position.enhancing:
        price = position.board.enhance_costs[position.action] * coin(position, seat)
    best = moves.at(0)
    best_worth: i64 = WORST
    for index in range(moves.count):
        number = moves.at(index)
        worth: i64 = NOISE  # what passing is worth, so that no noise alone is acted on
        if number != verbs.PASS_MOVE:
            worth = worths.of(book.at(number), position.action) - price + dice.below(NOISE)
        if worth > best_worth:
            best, best_worth = number, worth
    return best


@final
class MoveWorth:
    """Values one seat's moves in one position."""

    def __init__(self, position: SpaceBastardsPosition, book: MoveBook, seat: Seat) -> None:
        self.position = position
        self.book = book
        self.seat = seat
        # Worked out when first needed. By race: the sets of planets where it lives, and its two best landings.
        self._mine = vec[i64]()
        self._theirs = vec[i64]()
        self._best_planets = vec[i64]()
        self._best_landings = vec[i64]()
        self._next_landings = vec[i64]()

    def best_cards(self, dice: Dice) -> i64:
        position, player, targets = self.position, self.position.players[self.seat], MoveList()
        best: Action = NOTHING
        second: Action = NOTHING
        best_worth: i64 = WORST
        second_worth: i64 = WORST
        for action in range(ACTIONS):
            if not has(player.used, action):
                worth = self.card_worth(action, targets) + dice.below(CARD_NOISE)
                if worth > best_worth:
                    second, second_worth = best, best_worth
                    best, best_worth = action, worth
                elif worth > second_worth:
                    second, second_worth = action, worth
        cost = position.board.second_action_cost
        if player.coins >= cost and second_worth > cost * coin(position, self.seat) + CARD_NOISE:
            return self.book.choice(only(best) | only(second))
        return self.book.choice(only(best))

    def of(self, move: Move, action: Action) -> i64:
        position, seat, verb = self.position, self.seat, move.verb
        if verb >= verbs.EMBARK:
            return lasting(position, self._ship_move(move, action))
        if position.round == 0:
            return self._setting_up(move)
        if verb == verbs.REPLACE:
            return self._replacement(move.slot, move.race)
        if pays_for_pairs(action):
            each: i64 = coin(position, seat) if action == pieces.TRADE else VP
            paid = self._shared(pairs_with(position, seat, move.seat, action) * each, move.seat)
            return paid + VP * position.board.treaty_vp if earns_treaty(position, seat, action) else paid
        return lasting(position, self._change_on_planet(move, action))

    def card_worth(self, action: Action, targets: MoveList) -> i64:
        """By its best target now. `targets` is room to work in."""
        best: i64 = 0
        if action == pieces.REPLACEMENT:
            best = self._best_replacement()
        else:
            targets.clear()
            list_targets(self.position, self.book, self.seat, action, targets)
            for index in range(targets.count):
                best = max(best, self.of(self.book.at(targets.at(index)), action))
        return best + best * FREE_REPEAT // 100 if self.position.board.enhance_costs[action] == 0 else best

    def _change_on_planet(self, move: Move, action: Action) -> i64:
        position, seat, strengths = self.position, self.seat, self.position.board.strengths
        if move.verb == verbs.BREED:
            return gain(position, move.planet, seat, seat, strengths[move.race]) - EGG // position.board.players
        if move.verb == verbs.HATCH:
            return gain(position, position.planet, seat, seat, strengths[move.race])
        if move.verb == verbs.MUTATE:
            growth = strengths[mutates_into(position, move.race)] - strengths[move.race]
            return gain(position, move.planet, seat, move.seat, growth)
        race = position.right(action)
        victims = position.count(move.planet, move.seat, race)
        return gain(position, move.planet, seat, move.seat, -victims * strengths[race])

    def _shared(self, worth: i64, partner: Seat) -> i64:
        """Of a payment that the partner gets too. It is better given to someone who trails."""
        players = self.position.players
        kept = worth - worth // (self.position.board.players - 1)
        return kept - kept // 4 if players[partner].vp() > players[self.seat].vp() else kept

    def _setting_up(self, move: Move) -> i64:
        position, seat, strengths = self.position, self.seat, self.position.board.strengths
        if move.verb == verbs.STATION:
            return self._waiting_at(move.planet)
        if move.verb == verbs.PLACE:
            return PLACEMENT + gain(position, position.planet, seat, seat, strengths[move.race])
        best: i64 = 0
        races = placeable(position, seat, move.planet)
        while races:
            best = max(best, gain(position, move.planet, seat, seat, strengths[first(races)]))
            races = rest(races)
        return best

    def _ship_move(self, move: Move, action: Action) -> i64:
        """Each move is valued by the best landing that it leads to, so that the moves make one plan."""
        position, seat = self.position, self.seat
        aboard, here = position.creatures(position.board.hold(seat), seat), position.players[seat].ship
        if move.verb == verbs.DISEMBARK:
            return landing(position, here, seat, one(move.race) if position.phase == phases.UNLOADING else aboard)
        if move.verb == verbs.FLY:
            if aboard:
                return landing(position, move.planet, seat, aboard)
            return i64(0) if action == pieces.MIGRATION else self._waiting_at(move.planet) - self._waiting_at(here)
        loss = gain(position, move.planet, seat, seat, -position.board.strengths[move.race])
        if action == pieces.MIGRATION and not aboard:
            return loss + self._best_lone_landing(move.race, move.planet)
        best: i64 = 0
        planets = (position.open if action == pieces.MIGRATION else ships.reach(position, here)) - only(move.planet)
        while planets:
            best = max(best, landing(position, first(planets), seat, aboard + one(move.race)))
            planets = rest(planets)
        return loss + best

    def _best_lone_landing(self, race: Race, source: Planet) -> i64:
        position = self.position
        if len(self._best_planets) == 0:
            self._best_planets, self._best_landings, self._next_landings = zeros(RACES), zeros(RACES), zeros(RACES)
        if self._best_planets[race] == 0:
            planets = position.open
            while planets:
                worth = landing(position, first(planets), self.seat, one(race))
                self._next_landings[race] = max(self._next_landings[race], min(worth, self._best_landings[race]))
                if worth >= self._best_landings[race]:
                    self._best_planets[race], self._best_landings[race] = only(first(planets)), worth
                planets = rest(planets)
        return self._next_landings[race] if has(self._best_planets[race], source) else self._best_landings[race]

    def _waiting_at(self, planet: Planet) -> i64:
        """Of waiting at the planet with an empty ship: more, the less a creature of the seat's would be missed."""
        position, seat = self.position, self.seat
        races = races_in(position.creatures(planet, seat))
        if not races:
            return 0
        loss = gain(position, planet, seat, seat, -position.board.strengths[first(races)])
        return SPARE_CREATURE * (position.strength(planet, seat) // CREATURE) + max(i64(0), 3 * VP + loss) // 8

    def _best_replacement(self) -> i64:
        best: i64 = 0
        spares = races_in(self.position.spares)
        while spares:
            for slot in range(i64(2 * (pieces.DIPLOMACY + 1))):
                best = max(best, self._replacement(slot, first(spares)))
            spares = rest(spares)
        return best

    def _replacement(self, slot: Slot, race: Race) -> i64:
        position, action = self.position, slot // 2
        if position.round == position.board.rounds or action > pieces.DIPLOMACY:
            return 0
        if len(self._mine) == 0:
            self._find_races()
        left, right = position.left(action), position.right(action)
        after = self._openings(action, left, race) if slot % 2 else self._openings(action, race, right)
        before = self._openings(action, left, right)
        worth = OPENING * (after - before)
        if after != 0 and before == 0 and pays_for_pairs(action):
            worth += TREATY_OPENING * position.board.treaty_vp
        return worth

    def _openings(self, action: Action, left: Race, right: Race) -> i64:
        """The planets on which the seat could use the relation, less those where it could be attacked through it."""
        mine, theirs = self._mine[left] & self._theirs[right], self._theirs[left] & self._mine[right]
        return size(mine) - size(theirs) if pieces.WAR <= action <= pieces.FOOD else size(mine | theirs)

    def _find_races(self) -> None:
        position = self.position
        self._mine, self._theirs = zeros(RACES), zeros(RACES)
        for planet in range(position.board.planets):
            rivals: RaceCounts = 0
            for rival in range(position.board.players):
                rivals |= position.creatures(planet, rival) * i64(rival != self.seat)
            mine, theirs = races_in(position.creatures(planet, self.seat)), races_in(rivals)
            for race in range(RACES):
                self._mine[race] |= (mine >> race & 1) << planet
                self._theirs[race] |= (theirs >> race & 1) << planet

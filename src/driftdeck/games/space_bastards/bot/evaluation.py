# compiled
"""What bears on a player's chances as a round begins, so that a rollout can stop there.

VP count in first places on an average planet. Most features have a name for each `timing`, as what a lead or a card is
worth depends on how soon the next scoring comes.
"""

import sys
from typing import Final, final

from mypy_extensions import i64

from driftdeck.engine.bits import first, has, only, rest, size
from driftdeck.engine.features import Features
from driftdeck.engine.rules import Seat
from driftdeck.games.space_bastards.bot.greedy import WORST
from driftdeck.games.space_bastards.bot.openings import best_attack, best_birth, best_mutation, threat
from driftdeck.games.space_bastards.bot.worth import VP, gain
from driftdeck.games.space_bastards.model import pieces
from driftdeck.games.space_bastards.model.pieces import CREATURE, Action
from driftdeck.games.space_bastards.model.position import SpaceBastardsPosition
from driftdeck.games.space_bastards.model.race_counts import RACES, count, races_in
from driftdeck.games.space_bastards.rules.scoring import majority_vp, treaty_vp
from driftdeck.games.space_bastards.rules.ships import reach
from driftdeck.games.space_bastards.rules.targets import pairs_with

TIMINGS: Final = ("in the last round", "scoring in this round", "scoring in the next round", "scoring later")
LAST_ROUND: Final[i64] = 0
LATER: Final[i64] = 3
NEWCOMER: Final[i64] = CREATURE + 2  # the strength of a usual passenger


def _timed(name: str) -> list[str]:
    return [sys.intern(f"{name}, {timing}") for timing in TIMINGS]


SCORED: Final = _timed("VP")
MAJORITIES: Final = _timed("majorities")
WIDE_LEADS: Final = _timed("leads of two creatures")
LEADS: Final = _timed("leads of a creature")
NARROW_LEADS: Final = _timed("leads of cells")
LEVEL: Final = _timed("level in creatures")
BEHIND: Final = _timed("a creature behind")
FULL: Final = _timed("leads on full planets")
CREATURES: Final = _timed("creatures")
PASSENGERS: Final = _timed("passengers")
FLIGHT: Final = _timed("best flight")
RIVALS_AHEAD: Final = _timed("rivals with more VP")
TURN: Final = _timed("place in turn order")
COINS: Final = _timed("coins to spend")
SECOND_ACTION: Final = _timed("can pay for a second action")
BEST_CARD: Final = _timed("best card")
SECOND_CARD: Final = _timed("second best card")
THREAT: Final = _timed("worst attack by a rival")
ASKED: Final = _timed("Diplomacy pairs with rivals who hold it")
BIRTH: Final = _timed("best birth")
ATTACK: Final = _timed("best attacks")
MIGRATION: Final = _timed("best migration")
MUTATION: Final = _timed("best mutation")
DIPLOMACY: Final = _timed("Diplomacy pairs")
TREATIES: Final = _timed("treaties within reach")
TRADE: Final = _timed("Trade pairs")


def describe(position: SpaceBastardsPosition, seat: Seat, features: Features) -> None:
    progress = float(position.round) / float(position.board.rounds)
    features.stage = progress * progress
    outlook = Outlook(position, seat, features)
    outlook.describe_purse()
    outlook.describe_planets()
    if position.round > 0:  # until then the race cards are unknown, or mere luck
        outlook.describe_cards()
        outlook.describe_ship()


@final
class Outlook:
    def __init__(self, position: SpaceBastardsPosition, seat: Seat, features: Features) -> None:
        board = position.board
        self.position, self.seat, self.features, self.player = position, seat, features, position.players[seat]
        scorings = board.scoring_rounds >> position.round
        self.timing = LAST_ROUND if position.round == board.rounds else min(first(scorings) + 1, LATER)
        self.later_scorings = float(size(rest(scorings)))
        all_firsts: i64 = 0
        for vp in board.first_vp:
            all_firsts += vp
        self.each_vp = float(board.planets) / float(max(all_firsts, i64(1)))
        self.best_card: i64 = 0
        self.second_card: i64 = 0

    def describe_purse(self) -> None:
        board, player, features = self.position.board, self.player, self.features
        cost = max(board.second_action_cost, i64(1))
        self._add(SCORED, VP * player.vp())
        features.add("coins, as VP", float(player.coins) * self.each_vp / float(board.coins_per_vp))
        features.add(COINS[self.timing], float(min(player.coins // cost, i64(4))))
        features.add(SECOND_ACTION[self.timing], float(player.coins >= cost))
        features.add("eggs", float(player.eggs) / float(board.eggs_per_child))
        features.add("can hatch", float(player.eggs >= board.eggs_per_child))
        turn = (self.seat - self.position.first_player) % board.players
        features.add(TURN[self.timing], float(turn) / float(board.players))
        features.add("share of the table", 1.0 / float(board.players))
        features.add("worth of a treaty", float(board.treaty_vp) * self.each_vp)
        unplaced: i64 = 0
        for race in range(RACES):
            unplaced += count(player.unplaced, race)
        features.add("unplaced", float(unplaced))

    def describe_planets(self) -> None:
        position, seat, board, features = self.position, self.seat, self.position.board, self.features
        majorities = treaty_vp(position, seat)
        wide = leads = narrow = level = behind = full = creatures = cells = settled = company = i64(0)
        for planet in range(board.planets):
            mine = position.strength(planet, seat)
            if mine:
                best = others = i64(0)
                for rival in range(board.players):
                    if rival != seat:
                        best = max(best, position.strength(planet, rival))
                        others += position.strength(planet, rival) // CREATURE
                prize, lead = board.first_vp[planet], mine // CREATURE - best // CREATURE
                majorities += majority_vp(position, planet, seat)
                creatures += mine // CREATURE
                cells += mine % CREATURE
                settled += 1
                company += others * (mine // CREATURE)
                wide += prize * i64(lead > 1)
                leads += prize * i64(lead == 1)
                narrow += prize * i64(lead == 0 and mine > best)
                level += prize * i64(lead == 0 and mine <= best)
                behind += prize * i64(lead == -1)
                full += prize * i64(mine > best and rest(position.room(planet)) == 0)
        self._add(MAJORITIES, VP * majorities)
        self._add(WIDE_LEADS, VP * wide)
        self._add(LEADS, VP * leads)
        self._add(NARROW_LEADS, VP * narrow)
        self._add(LEVEL, VP * level)
        self._add(BEHIND, VP * behind)
        self._add(FULL, VP * full)
        features.add(CREATURES[self.timing], float(creatures))
        features.add("majorities, for later scorings", float(majorities) * self.each_vp * self.later_scorings)
        features.add("creatures, for later scorings", float(creatures) * self.later_scorings)
        features.add("cells", float(cells) / 4.0)
        features.add("planets", float(settled))
        features.add("neighbours", float(company) * self.each_vp / 10.0)

    def describe_cards(self) -> None:
        """What each action would gain, and what rivals' could cost."""
        position, seat, features = self.position, self.seat, self.features
        birth = mutation = war = food = worst = exposure = i64(0)
        for planet in range(position.board.planets):
            if position.creatures(planet, seat):
                birth = max(birth, best_birth(position, seat, planet))
                mutation = max(mutation, best_mutation(position, seat, planet))
                war = max(war, best_attack(position, seat, planet, pieces.WAR))
                food = max(food, best_attack(position, seat, planet, pieces.FOOD))
                loss = max(threat(position, seat, planet, pieces.WAR), threat(position, seat, planet, pieces.FOOD))
                worst = max(worst, loss)
                exposure += loss
        pairs = asked = trade = i64(0)
        for rival in range(position.board.players):
            if rival != seat:
                shared = pairs_with(position, seat, rival, pieces.DIPLOMACY)
                pairs = max(pairs, shared)
                asked += shared * i64(not has(position.players[rival].used, pieces.DIPLOMACY))
                trade = max(trade, pairs_with(position, seat, rival, pieces.TRADE))
        self._add_card(pieces.LOVE, BIRTH, "best birth, card used", birth)
        self._add_card(pieces.WAR, ATTACK, "best attacks, card used", war)
        self._add_card(pieces.FOOD, ATTACK, "best attacks, card used", food)
        self._add_card(pieces.MUTATION, MUTATION, "best mutation, card used", mutation)
        self._add_card(pieces.DIPLOMACY, DIPLOMACY, "Diplomacy pairs, card used", VP * pairs)
        self._add_card(pieces.TRADE, TRADE, "Trade pairs, card used", VP * trade // position.board.coins_per_vp)
        signable = (only(pieces.TRADE) * i64(trade > 0) | only(pieces.DIPLOMACY) * i64(pairs > 0)) & ~self.player.used
        self._add(TREATIES, VP * size(signable) * position.board.treaty_vp)
        self._add(THREAT, worst)
        self._add(ASKED, VP * asked // (position.board.players - 1))
        features.add("attacks by rivals", float(exposure) * self.each_vp / float(VP))
        features.add("Diplomacy pairs, for later scorings", float(pairs) * self.each_vp * self.later_scorings)
        features.add("Replacement used", float(has(self.player.used, pieces.REPLACEMENT)))

    def describe_ship(self) -> None:
        """What a ship turn or a Migration would gain with one creature."""
        position, seat, board = self.position, self.seat, self.position.board
        here, aboard = self.player.ship, position.strength(board.hold(seat), seat) // CREATURE
        near, migrants = reach(position, here), position.related(pieces.MIGRATION)
        nearby = anywhere = i64(0)
        least_loss: i64 = WORST
        planets = position.open
        while planets:
            planet = first(planets)
            planets = rest(planets)
            if position.room(planet):
                landed = gain(position, planet, seat, seat, NEWCOMER)
                anywhere = max(anywhere, landed)
                if has(near, planet) and (planet != here or aboard > 0):
                    nearby = max(nearby, landed)
            if races := races_in(position.creatures(planet, seat)) & migrants:
                least_loss = max(least_loss, gain(position, planet, seat, seat, -board.strengths[first(races)]))
        if aboard:
            least_loss = 0
        elif races := races_in(position.creatures(here, seat)):
            nearby += gain(position, here, seat, seat, -board.strengths[first(races)])
        else:
            nearby = 0
        self._add(FLIGHT, max(nearby, i64(0)))
        self._add_card(pieces.MIGRATION, MIGRATION, "best migration, card used", max(anywhere + least_loss, i64(0)))
        self._add(BEST_CARD, self.best_card)
        self._add(SECOND_CARD, self.second_card * i64(self.player.coins >= board.second_action_cost))
        ahead: i64 = 0
        for rival in position.players:
            ahead += i64(rival.vp() > self.player.vp())
        self.features.add(RIVALS_AHEAD[self.timing], float(ahead) / float(board.players))
        self.features.add(PASSENGERS[self.timing], float(aboard))
        self.features.add("passengers, for later scorings", float(aboard) * self.later_scorings)
        self.features.add("creatures by the ship", float(position.strength(here, seat) // CREATURE))

    def _add(self, names: list[str], worth: i64) -> None:
        """`worth` is in hundredths of a VP."""
        if worth:
            self.features.add(names[self.timing], float(worth) * self.each_vp / float(VP))

    def _add_card(self, action: Action, names: list[str], used_name: str, worth: i64) -> None:
        if has(self.player.used, action):
            self.features.add(used_name, float(worth) * self.each_vp / float(VP) * min(self.later_scorings, 1.0))
        else:
            self._add(names, worth)
            self.second_card = max(self.second_card, min(self.best_card, worth))
            self.best_card = max(self.best_card, worth)

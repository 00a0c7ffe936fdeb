# compiled
"""What bears on the player's chances, so that a rollout can stop early. Money counts in Crystals."""

from typing import Final, final

from mypy_extensions import i64

from driftdeck.engine.bits import first, rest, size
from driftdeck.engine.features import Features
from driftdeck.games.spaceshipped.bot.appraisal import A_LIFE, Appraisal, total_of
from driftdeck.games.spaceshipped.bot.outlook import FAR_OFF, Outlook
from driftdeck.games.spaceshipped.bot.profiles import Profiles, script_worth
from driftdeck.games.spaceshipped.bot.worth import M, effects_worth
from driftdeck.games.spaceshipped.model import phases
from driftdeck.games.spaceshipped.model.pieces import (
    CRYSTALS_TO_END,
    DEBT_LIMIT,
    LAST_TURN,
    NOTHING,
    SELLING,
    SHIP,
    Cards,
    Deck,
)
from driftdeck.games.spaceshipped.model.position import FULL_ROW, SpaceShippedPosition

PATIENCE: Final = 3  # the turns for which cargo may wait for its price
CREDIT: Final = -DEBT_LIMIT * M
TURNS_AHEAD: Final = ["encounters next turn", "encounters in two turns", "encounters in three turns"]


@final
class Evaluation:
    def __init__(self, deck: Deck, appraisal: Appraisal) -> None:
        self._appraisal = appraisal
        self._profiles = Profiles(deck, appraisal)
        self._one_m = 1.0 / float(max(deck.crystal_price, i64(1)))
        self._tenth = self._one_m / float(M)

    def describe(self, position: SpaceShippedPosition, features: Features) -> None:
        outlook = Outlook(position, self._appraisal.usual_prices)
        funds = self._money(position, outlook, features)
        self._race(position, outlook, funds, features)
        self._ship(position, features)
        self._encounters(position, outlook, features)

    def _money(self, position: SpaceShippedPosition, outlook: Outlook, features: Features) -> i64:
        """Returns the wealth with the cargo at its best price."""
        tenth, wealth = self._tenth, position.wealth * M
        now, soon, best = i64(0), i64(0), i64(0)
        cards = position.cargo & ~position.deck.crystals
        while cards:
            good = position.deck.fronts[first(cards)].item
            cards = rest(cards)
            now += outlook.price(0, good, SELLING)
            soon += outlook.best_sale(good, 0, 1)
            best += outlook.best_sale(good, 0, PATIENCE)
        funds, spaces = wealth + best, position.loadout.capacity - position.crystals_held()
        features.add("wealth", float(wealth) * tenth)
        features.add("cargo", float(best) * tenth)
        features.add("cargo's gain by waiting a turn", float(soon - now) * tenth)
        features.add("cargo's gain by waiting longer", float(best - soon) * tenth)
        features.add("poverty", 1.0 / (1.0 + 5.0 * tenth * float(max(funds + CREDIT, i64(0)))))
        features.add("want of cash", 1.0 / (1.0 + 5.0 * tenth * float(wealth + now + CREDIT)))
        features.add("debt", float(max(-wealth, i64(0))) * tenth)
        features.add("spaces to trade with", float(spaces))
        features.add("free spaces", float(position.free_spaces()))
        features.add("profit here", float(outlook.profit(0, spaces, wealth + now)) * tenth)
        features.add("profit next turn", float(outlook.profit(1, spaces, wealth + soon)) * tenth)
        later = outlook.profit(2, spaces, funds + CREDIT) + outlook.profit(3, spaces, funds + CREDIT)
        features.add("profit later", float(later) * tenth)
        return funds

    def _race(self, position: SpaceShippedPosition, outlook: Outlook, funds: i64, features: Features) -> None:
        deck, one_m, held = position.deck, self._one_m, position.crystals_held()
        enemy = self._profiles.of_stage(position.enemy_stage())
        price = deck.crystal_price - enemy.discount - self._profiles.of_loadout(position.loadout.cards).discount
        credit = position.condition - 1 if deck.rulings.pay_with_damage else i64(0)
        lacking = float((price * (CRYSTALS_TO_END - held) - credit) * M - funds) * self._tenth
        to_capture, to_lose = outlook.turns_to_captures()
        to_lose = min(to_lose, LAST_TURN + 1 - position.turn)
        features.stage = max(0.0, min(1.0, 1.0 - lacking / float(CRYSTALS_TO_END)))
        features.add("Crystals", float(held))
        features.add("money lacking", lacking)
        features.add("money lacking for each turn left", min(1.0, max(0.0, lacking) / float(max(to_lose, i64(1)))))
        features.add("turns to a capture", float(to_capture) / float(FAR_OFF))
        features.add("turns left", float(to_lose) / float(FAR_OFF))
        features.add("last turns", 1.0 / float(2 + to_lose))
        features.add("enemy's distance", float(min(position.enemy_distance(), i64(12))))
        features.add("captures", float(position.stage()))
        features.add("Crystals in the rows", float(min(size(outlook.crystals), i64(4))))
        features.add("no Crystal on sale", float(position.resources.cards & deck.crystals == 0))
        features.add("too few Crystals", float(size(outlook.crystals) + held < CRYSTALS_TO_END))
        features.add("short Upgrade row", float(max(FULL_ROW - position.upgrades.size, i64(0))))
        features.add("pays with damage", float(deck.rulings.pay_with_damage))
        features.add("enemy's discount", float(enemy.discount) * one_m)
        features.add("enemy's toll on the rich", float(enemy.poor - enemy.rich) * self._tenth)
        features.add("enemy's toll on the battered", float(enemy.poor - enemy.battered) * self._tenth)
        features.add("enemy's toll", float(enemy.discount * M // 2 - enemy.poor) * self._tenth)

    def _ship(self, position: SpaceShippedPosition, features: Features) -> None:
        deck, loadout, tenth = position.deck, position.loadout, self._tenth
        profile = self._profiles.of_loadout(loadout.cards)
        features.add("condition", float(position.condition))
        features.add("frailty", 1.0 / float(max(position.condition, i64(1))))
        features.add("shields up", float(position.shields_left() > 0))
        features.add("shield rating", float(loadout.shields))
        features.add("second slot", float(loadout.second_slot))
        features.add("free slot", float(loadout.second_slot and not loadout.two_equipment))
        features.add("abilities", float(total_of(self._appraisal.incomes, loadout.cards)) * tenth)
        features.add("windfalls", float(total_of(self._appraisal.windfalls, loadout.cards)) * tenth)
        features.add("discount on Crystals", float(profile.discount) * self._one_m)
        features.add("a round when poor", float(profile.poor) * tenth)
        features.add("a round when rich", float(profile.rich) * tenth)
        features.add("a round when battered", float(profile.battered) * tenth)
        features.add("selling prices", float(profile.premium) * self._one_m)
        ships = deck.cards_of[SHIP]
        features.add("larger Ship on offer", float(_more_spaces(position, position.upgrades.cards & ships)))
        features.add("larger Ship coming", float(_more_spaces(position, position.colonies.cards & ships)))
        features.add("Upgrade on offer", float(self._best_bargain(position, position.upgrades.cards & ~ships)) * tenth)
        features.add("Upgrade coming", float(self._best_bargain(position, position.colonies.cards & ~ships)) * tenth)

    def _best_bargain(self, position: SpaceShippedPosition, cards: Cards) -> i64:
        best: i64 = 0
        while cards:
            best = max(best, self._appraisal.keeps[first(cards)] - position.deck.fronts[first(cards)].cost * M)
            cards = rest(cards)
        return best

    def _encounters(self, position: SpaceShippedPosition, outlook: Outlook, features: Features) -> None:
        """Each is judged on the ship as it now is."""
        keeps, pending = self._appraisal.keeps, i64(0)
        if position.phase <= phases.PLANETSIDE:
            skips = position.encounter(position.phase).skippers & position.loadout.cards != 0
            pending = max(effects_worth(position, keeps, position.effect, NOTHING), i64(0) if skips else i64(-A_LIFE))
        if position.phase == phases.ORBITAL:
            pending += script_worth(position, keeps, position.encounter(phases.PLANETSIDE))
        features.add("encounters under way", float(pending) / float(A_LIFE))
        colonies, markets = position.deck.colonies, outlook.markets
        for turns in range(i64(1), i64(len(TURNS_AHEAD) + 1)):
            total: i64 = 0
            if markets[turns + 1] != NOTHING:
                total += script_worth(position, keeps, colonies[markets[turns + 1]].planetside)
            if markets[turns + 2] != NOTHING:
                total += script_worth(position, keeps, colonies[markets[turns + 2]].orbital)
            features.add(TURNS_AHEAD[turns - 1], float(total) / float(A_LIFE))
        self._unseen(position, outlook, features)

    def _unseen(self, position: SpaceShippedPosition, outlook: Outlook, features: Features) -> None:
        """Which Colonies are still unseen is known by elimination."""
        cards = position.deck.all_cards & ~position.flipped & ~position.colonies.cards
        count = i64(outlook.markets[3] == NOTHING) + i64(outlook.markets[4] == NOTHING)
        features.add("unseen Colonies", float(size(cards)) / float(position.deck.size))
        if cards and count:
            perils, each = self._profiles.of_loadout(position.loadout.cards).perils, float(count) / float(size(cards))
            total: i64 = 0
            while cards:
                total += perils[position.backs[first(cards)]]
                cards = rest(cards)
            features.add("unseen Colonies next", float(count))
            features.add("their peril", float(total) * each / float(A_LIFE))


def _more_spaces(position: SpaceShippedPosition, ships: Cards) -> i64:
    most: i64 = 0
    while ships:
        most = max(most, position.deck.fronts[first(ships)].printed_cargo - position.loadout.printed_cargo)
        ships = rest(ships)
    return most

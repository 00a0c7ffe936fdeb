"""How the balance lab starts a captain with a ship or an outfit, and matches two ships."""

from statistics import median_low

from driftdeck.engine.bits import first
from driftdeck.engine.dice import Dice
from driftdeck.engine.giving import Gift, Giving, Price, one_of, shuffled
from driftdeck.engine.moves import MoveList
from driftdeck.games.xia.bot.starport.arranging import arrange
from driftdeck.games.xia.content.phrases import TIERS
from driftdeck.games.xia.content.schema import Content
from driftdeck.games.xia.game import XiaRules
from driftdeck.games.xia.model.hold import Hold, Layout
from driftdeck.games.xia.model.hulls import Hull, Outfit
from driftdeck.games.xia.model.moves import Verb
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.tasks import Do
from driftdeck.games.xia.model.terms import Gear

OUTFIT = "Outfit"
PRICE_STEP, DEAREST = 500, 30_000


class XiaGiving(Giving[XiaPosition]):
    noun = "ship or outfit"
    method = (
        "One captain starts in the ship, in place of another of its tier, and settles the difference from the tier's "
        "middle price. Or they buy an engine and, if it fits, the outfit, in place of one picked by lot. Nobody "
        "else can buy one. A captain who cannot pay starts in debt."
    )
    games = 250
    side_noun = "ship"
    duels = 200

    def __init__(self, rules: XiaRules) -> None:
        self._rules, self._hulls, self._outfits = rules, list(rules.catalogue.hulls), list(rules.catalogue.outfits)
        self._tiers = {_group(hull): [each for each in self._hulls if each.tier == hull.tier] for hull in self._hulls}
        self._starters = [hull for hull in self._hulls if hull.tier == 1]
        self.sides = [hull.name for hull in self._starters]
        self.gifts = []
        for hull in self._hulls:
            price = None if hull.tier == 1 else _price("ships", hull, 0)
            self.gifts.append(Gift(hull.name, _group(hull), _group(hull), hull.index, price))
        for outfit in self._outfits:
            self.gifts.append(Gift(outfit.name, OUTFIT, OUTFIT, outfit.index, _price("outfits", outfit, outfit.resale)))

    def deal(self, dice: Dice, lot: Dice, seat: int, group: str, gift: Gift | None) -> XiaPosition:
        hulls = shuffled(self._starters, lot)
        if group == OUTFIT:
            typical = one_of(self._outfits, lot)
            return self._set_up(dice, lot, hulls, seat, self._outfits[gift.number] if gift else typical)
        peers = self._tiers[group]
        usual = one_of(peers, lot)
        hull = self._hulls[gift.number] if gift else usual
        hulls = [hulls[seat] if each is hull else each for each in hulls]
        hulls[seat] = hull
        position = self._set_up(dice, lot, hulls)
        if hull.tier > 1:
            position.captains[seat].credits += median_low(each.price for each in peers) - hull.price
        return position

    def duel(self, dice: Dice, lot: Dice, first: int, second: int) -> XiaPosition:
        return self._set_up(dice, lot, [self._starters[first], self._starters[second]])

    def _set_up(
        self, dice: Dice, lot: Dice, hulls: list[Hull], buyer: int | None = None, outfit: Outfit | None = None
    ) -> XiaPosition:
        """Each seat takes its ship, whatever the tier. The bot fits out all but the `buyer`."""
        rules, moves = self._rules, MoveList()
        position = rules.new(dice, [], None)
        if outfit:
            position.stock[outfit.index] = 0
        while position.round == 0:
            seat = first(position.to_act)
            if position.stack[-1].kind == Do.PICK_SHIP:
                move = rules.book.move(Verb.SHIP, hulls[seat].index)
            elif outfit and seat == buyer and position.stack[-1].kind == Do.REFIT:
                self._fit(position, position.captains[seat], outfit)
                move = rules.book.move(Verb.END)
            else:
                moves.clear()
                rules.list_moves(position, seat, moves)
                move = rules.greedy(position, seat, moves, lot)
            rules.play(position, seat, move)
        return position

    def _fit(self, position: XiaPosition, captain: Captain, outfit: Outfit) -> None:
        """With the best engine that the credits left allow, and for a mod that lies on an outfit, the cheapest such."""
        on_sale = sorted((each for each in self._outfits if position.stock[each.index]), key=lambda each: each.price)
        hosts = (Gear.SHIELD,) if outfit.gear == Gear.ENVIRO else (Gear.BLASTER, Gear.MISSILE)
        wanted = [outfit, *[each for each in on_sale if outfit.covers and each.gear in hosts][:1]]
        engines = [each for each in on_sale if each.gear == Gear.ENGINE]
        spare = captain.credits - sum(each.price for each in wanted)
        engines = sorted((each for each in engines if each.price <= spare), key=lambda each: -each.die) + engines
        kits = [wanted] if outfit.gear == Gear.ENGINE else [[*wanted, engine] for engine in engines]
        for kit in [*kits, *([engine] for engine in engines)]:
            if placements := arrange(Hold(Layout(captain.hull(), [])), kit):
                captain.hold.layout = Layout(captain.hull(), placements)
                for each in kit:
                    captain.credits -= each.price
                    position.stock[each.index] -= each is not outfit
                return


def _group(hull: Hull) -> str:
    return f"Tier {TIERS[hull.tier]} ship"


def _price(table: str, thing: Hull | Outfit, least: int) -> Price:
    return Price((table, thing.index, "price"), thing.price, range(least, max(DEAREST, least) + 1, PRICE_STEP))


def giving(rules: XiaRules, content: Content) -> XiaGiving:
    return XiaGiving(rules)

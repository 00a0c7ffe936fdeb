"""What is for sale, as plain lines."""

from itertools import groupby

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.presenter import View, join
from driftdeck.games.xia.bot.starport.arranging import loadouts
from driftdeck.games.xia.model.terms import Op
from driftdeck.games.xia.rules.turn.starport_phase import TOP_TIER
from driftdeck.games.xia.text.cards import Cards
from driftdeck.games.xia.text.phrases import money, placing

SHOP_KEY = (
    "For sale. In a shape, / starts a row, U is a use space, C a connector, and x lies outside the hold. In a placing, "
    "capitals are use spaces."
)
REPRICED = "A title or an event changes some of these prices. Each move gives the price that you would pay."


class TextShop(Cards):
    def _shop(self, view: View) -> list[str]:
        lines = self._outfitter(view) if view["decision"]["kind"] in ("refit", "fit") else self._shipyard(view)
        return lines + [REPRICED] * self._is_repriced(view)

    def _is_repriced(self, view: View) -> bool:
        catalogue = self.catalogue
        clauses = [each for title in view["captains"][view["seat"]]["titles"] for each in catalogue.titles[title].skill]
        clauses += [each for event in view["events"] for each in catalogue.events[event["event"]].during]
        return any(clause.op in (Op.DISCOUNT, Op.HOT_SHIPS) for clause in clauses)

    def _loadouts(self, view: View) -> list[str]:
        """For a first ship, whatever has been bought for it so far."""
        catalogue, captain = self.catalogue, view["captains"][view["seat"]]
        stock, lines = list(view["supplies"]["outfits"]), []
        for index in [each["outfit"] for each in captain["outfits"]] + view["this_turn"]["tray"]:
            stock[index] += 1
        hull = catalogue.hulls[captain["hulls"][-1]]
        for each in loadouts(catalogue, hull, catalogue.starting_credits, vec[i64](stock)):
            moves = [f"fit {placement.outfit.slug}, {placing(placement.place)}" for placement in each.placements]
            lines.append(f"  {each.name}. {each.note} {', '.join(moves)}, end")
        return ["Suggested loadouts, each as the moves that make it:", *lines] if lines else []

    def _outfitter(self, view: View) -> list[str]:
        lines = [SHOP_KEY]
        for _, kind in groupby(self.catalogue.outfits, key=lambda outfit: outfit.gear):
            outfits = list(kind)
            lines.append("  " + "; ".join(f"{each.name} {each.shape} {money(each.price)}" for each in outfits))
            card = self.outfit(outfits[0].index)
            lines.append(f"    {f'{card.name}: ' * (len(outfits) > 1)}{card.text}")
        tray = [self.outfit(index).name for index in view["this_turn"]["tray"]]
        lines += [f"Taken off, and sold unless you fit it: {join(tray)}."] * bool(tray)
        return lines + ([] if view["round"] else self._loadouts(view))

    def _shipyard(self, view: View) -> list[str]:
        catalogue, captain = self.catalogue, view["captains"][view["seat"]]
        tier, lines = len(captain["hulls"]) + 1, []
        if captain["hulls"]:
            repair = catalogue.tier_3_repair_price if captain["tier"] == TOP_TIER else catalogue.repair_price
            lines.append(f"Prices: a repair {money(repair)}, and 1 fame {money(catalogue.fame_price)}.")
        taken = {hull for each in view["captains"] for hull in each["hulls"]}
        for hull in catalogue.hulls:
            if hull.tier == tier and hull.index not in taken:
                card, price = self.ability(hull.power), f", {money(hull.price)}" * (tier > 1)
                lines.append(f"{hull.name}{price}. {card.name} ({hull.power_cost} energy): {card.text}")
        return lines

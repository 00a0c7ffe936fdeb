"""Picking a first ship, and the starport's services (XIA-1.5, XIA-2.4, XIA-2.5)."""

from dataclasses import dataclass

from driftdeck.engine.bits import size
from driftdeck.engine.errors import BadInput
from driftdeck.engine.presentation.controls import Gesture, Panel
from driftdeck.engine.presenter import Names, Path, counted, join
from driftdeck.games.xia.model.hulls import Hull
from driftdeck.games.xia.model.terms import CARGOES, POWERS
from driftdeck.games.xia.rules.turn.starport_phase import fame_price, is_free, repair_price, ship_price
from driftdeck.games.xia.text.cards import CardText
from driftdeck.games.xia.text.phrases import cargo_list, money
from driftdeck.games.xia.ui.mat.draft_bill import DraftBill
from driftdeck.games.xia.ui.mat.draft_screen import first_draft
from driftdeck.games.xia.ui.mat.hold_drawing import HoldDrawing, draw_hold, draw_hull
from driftdeck.games.xia.ui.mat.screen import DO, NOT_NOW, Screen, port

OPEN = "m:open:"  # and the notation of a move that starts a refit
# The abilities that never interrupt a flight with a question, the simplest first, and why each suits a beginner.
SIMPLE = {
    "energy_scoop": "it makes its own energy, so it is hard to strand",
    "afterburner": "it is fast, and its ability only makes it faster",
    "batea_grid": "it has room for cargo, and you can ignore its ability",
    "over_surge": "its plain hold fits anything, and you can ignore its ability",
    "mag_harpoon": "you can ignore its ability",
}


def _difficulty(hull: Hull) -> int:
    return [*SIMPLE, POWERS[hull.power]].index(POWERS[hull.power])


@dataclass(frozen=True)
class Service:
    pick: str
    icon: str
    name: str
    text: str
    price: int | None
    full_price: int | None
    refusal: str


@dataclass(frozen=True)
class ShipCard:
    """`plan` shows the captain's outfits and cargo aboard, and `misfit` says what would not come."""

    pick: str
    hull: Hull
    cells: int
    plan: HoldDrawing
    ability: CardText
    price: int
    misfit: str
    refusal: str


class StarportScreen(Screen):
    def paths(self) -> dict[Path, str]:
        return {(self._pick(move),): move for move in self.decision.moves if not move.startswith("drop ")}

    def _pick(self, move: str) -> str:
        return (OPEN if move.split()[0] in ("refit", "ship") else DO) + move

    def gesture(self, pick: str) -> Gesture:
        decision, opener = self.decision, pick.removeprefix(OPEN)
        if opener not in ("refit", *(f"ship {hull.slug}" for hull in decision.catalogue.hulls)):
            raise BadInput(NOT_NOW)
        return Gesture(first_draft(DraftBill(decision.after(opener), opener)).written())

    def panel(self, names: Names) -> Panel:
        decision, captain = self.decision, self.decision.captain
        playable = [path[0] for path in self.paths()]
        if not captain.hulls:
            cards = [self._card(hull) for hull in decision.catalogue.hulls if hull.tier == 1]
            cards.sort(key=lambda card: (bool(card.refusal), _difficulty(card.hull), -card.cells))
            why = SIMPLE.get(POWERS[cards[0].hull.power], "it comes ready to fly")
            hint = f"New to Xia? Take {cards[0].hull.name}: {why}."
            return Panel(hint, port("ships", {"seat": decision.seat, "cards": cards}), [], playable)
        names_by_move = {f"drop {mission.slug}": mission.name for mission in decision.catalogue.missions}
        drops = {f"do:{move}": name for move, name in names_by_move.items() if move in decision.moves}
        next_tier = [hull for hull in decision.catalogue.hulls if hull.tier == captain.tier + 1]
        offered = [hull for hull in next_tier if is_free(decision.position, hull)]
        shown = {
            "seat": decision.seat,
            "place": decision.words.region(captain.space),
            "credits": captain.credits,
            "services": self._services(),
            "cards": [self._card(hull) for hull in offered],
            "drops": drops,
        }
        hint = "Energy is refilled and ice is cleared, for free. Buy what you like, then leave."
        return Panel(hint, port("starport", shown), playable=[*playable, *drops])

    def _services(self) -> list[Service]:
        decision, captain, catalogue = self.decision, self.decision.captain, self.decision.catalogue
        damage = size(captain.hold.damage)
        usual_repair = catalogue.tier_3_repair_price if captain.tier == 3 else catalogue.repair_price
        to_win = counted(catalogue.fame_target - captain.fame, "point")
        repair, fame = repair_price(decision.position, captain), fame_price(decision.position, captain)

        def service(move: str, icon: str, name: str, text: str, price: int | None, usual: int | None) -> Service:
            return Service(self._pick(move), icon, name, text, price, usual, self._refusal(move, price))

        return [
            service("repair", "aid", "Repair", f"Remove all damage ({damage}).", repair, usual_repair),
            service("refit", "refit", "Refit", "Buy, sell and move outfits.", None, None),
            service("buy fame", "fame", "Buy 1 fame", f"{to_win} to win.", fame, catalogue.fame_price),
        ]

    def _refusal(self, move: str, price: int | None) -> str:
        """Without its rule, which a click gives."""
        reason, short = self.decision.refusal(move).rpartition(" (")[0], (price or 0) - self.decision.captain.credits
        return f"You are {money(short)} short." if "afford" in reason else reason

    def _card(self, hull: Hull) -> ShipCard:
        decision, move = self.decision, f"ship {hull.slug}"
        plan, misfit, price = draw_hull(decision.catalogue, hull), "", 0
        if decision.captain.hulls:
            price = ship_price(decision.position, decision.captain, hull)
            bill = DraftBill(decision.after(move, loan=price), move)
            draft = bill.opening()
            plan = draw_hold(decision.catalogue, bill.hold(draft))
            left = [decision.catalogue.outfits[index].name for index in bill.sold(draft).elements()]
            ashore = [CARGOES[load.kind] for load in bill.left_ashore(draft)]
            misfit = join(left + ([cargo_list(ashore)] if ashore else []))
        refusal = self._refusal(move, price) if is_free(decision.position, hull) else "Taken"
        ability = decision.words.ability(hull.power)
        return ShipCard(OPEN + move, hull, size(hull.cells), plan, ability, price, misfit, refusal)

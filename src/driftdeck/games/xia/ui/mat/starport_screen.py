"""Picking a first ship, and the starport's services (XIA-1.5, XIA-2.4, XIA-2.5)."""

from dataclasses import dataclass

from driftdeck.engine.bits import size
from driftdeck.engine.errors import BadInput
from driftdeck.engine.presentation.controls import Gesture, Panel
from driftdeck.engine.presenter import Names, Path, Region, counted, join
from driftdeck.games.xia.model.hulls import Hull
from driftdeck.games.xia.model.terms import CARGOES
from driftdeck.games.xia.rules.turn.starport_phase import fame_price, is_free, repair_price, ship_price
from driftdeck.games.xia.text.cards import CardText
from driftdeck.games.xia.text.phrases import cargo_list, money
from driftdeck.games.xia.ui.mat.draft_bill import Yard
from driftdeck.games.xia.ui.mat.draft_screen import first_draft
from driftdeck.games.xia.ui.mat.hold_drawing import Plan, bare_plan, plan_of
from driftdeck.games.xia.ui.mat.screen import DO, NOT_NOW, Screen

OPEN = "m:open:"  # and the notation of a move that starts a refit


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
    plan: Plan
    ability: CardText
    price: int
    misfit: str
    refusal: str


class Harbour(Screen):
    def paths(self) -> dict[Path, str]:
        return {(self._pick(move),): move for move in self.desk.legal if not move.startswith("drop ")}

    def _pick(self, move: str) -> str:
        return (OPEN if move.split()[0] in ("refit", "ship") else DO) + move

    def gesture(self, pick: str) -> Gesture:
        desk, opener = self.desk, pick.removeprefix(OPEN)
        if opener not in ("refit", *(f"ship {hull.slug}" for hull in desk.catalogue.hulls)):
            raise BadInput(NOT_NOW)
        return Gesture(first_draft(Yard(desk.after(opener), opener)).written())

    def panel(self, names: Names) -> Panel:
        desk, captain = self.desk, self.desk.captain
        playable = [path[0] for path in self.paths()]
        if not captain.hulls:
            cards = [self._card(hull) for hull in desk.catalogue.hulls if hull.tier == 1]
            cards.sort(key=lambda card: (bool(card.refusal), -card.cells - card.hull.impulse - card.hull.energy))
            region = Region("port", {"screen": "ships", "shown": {"seat": desk.seat, "cards": cards}})
            return Panel("New to Xia? Take the suggested one. It comes ready to fly.", {"port": region}, [], playable)
        drops = {
            f"do:{move}": mission.name
            for mission in desk.catalogue.missions
            if (move := f"drop {mission.slug}") in desk.legal
        }
        offered = [
            hull for hull in desk.catalogue.hulls if hull.tier == captain.tier + 1 and is_free(desk.position, hull)
        ]
        shown = {
            "seat": desk.seat,
            "place": desk.words.region(captain.space),
            "credits": captain.credits,
            "services": self._services(),
            "cards": [self._card(hull) for hull in offered],
            "drops": drops,
        }
        region = Region("port", {"screen": "starport", "shown": shown})
        return Panel(
            "Energy is refilled and ice is cleared, for free. Buy what you like, then leave.",
            {"port": region},
            [],
            [*playable, *drops],
        )

    def _services(self) -> list[Service]:
        desk, captain, catalogue = self.desk, self.desk.captain, self.desk.catalogue
        damage = size(captain.hold.damage)
        usual_repair = catalogue.tier_3_repair_price if captain.tier == 3 else catalogue.repair_price
        to_win = counted(catalogue.fame_target - captain.fame, "point")
        services = {
            "repair": ("Repair", f"Remove all damage ({damage}).", repair_price(desk.position, captain), usual_repair),
            "refit": ("Refit", "Buy, sell and move outfits.", None, None),
            "buy fame": ("Buy 1 fame", f"{to_win} to win.", fame_price(desk.position, captain), catalogue.fame_price),
        }
        return [
            Service(self._pick(move), icon, *service, self._refusal(move, service[2]))
            for icon, (move, service) in zip(("aid", "refit", "fame"), services.items(), strict=True)
        ]

    def _refusal(self, move: str, price: int | None) -> str:
        """Without its rule, which a click gives."""
        reason, short = self.desk.refusal(move).rpartition(" (")[0], (price or 0) - self.desk.captain.credits
        return f"You are {money(short)} short." if "afford" in reason else reason

    def _card(self, hull: Hull) -> ShipCard:
        desk, move = self.desk, f"ship {hull.slug}"
        plan, misfit, price = bare_plan(desk.catalogue, hull), "", 0
        if desk.captain.hulls:
            price = ship_price(desk.position, desk.captain, hull)
            yard = Yard(desk.after(move, loan=price), move)
            draft = yard.opening()
            plan = plan_of(desk.catalogue, yard.hold(draft))
            left = [desk.catalogue.outfits[index].name for index in yard.sold(draft).elements()]
            ashore = [CARGOES[load.kind] for load in yard.left_ashore(draft)]
            misfit = join(left + ([cargo_list(ashore)] if ashore else []))
        refusal = self._refusal(move, price) if is_free(desk.position, hull) else "Taken"
        return ShipCard(
            OPEN + move, hull, size(hull.cells), plan, desk.words.ability(hull.power), price, misfit, refusal
        )

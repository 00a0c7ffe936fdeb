"""The screen on which a draft is laid out and confirmed."""

from dataclasses import dataclass, replace
from functools import lru_cache

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.bits import has, listed
from driftdeck.engine.errors import BadInput
from driftdeck.engine.presentation.controls import CANCEL, Gesture, Panel
from driftdeck.engine.presenter import Names, Path, join
from driftdeck.games.xia.bot.starport.arranging import Loadout, loadouts
from driftdeck.games.xia.model.catalogue import Catalogue
from driftdeck.games.xia.model.hulls import SQUARES, TURNS, Hull, square_name
from driftdeck.games.xia.model.terms import CARGO_KINDS, CARGOES, NONE, Cargo, Gear
from driftdeck.games.xia.rules.ship.damage import squares
from driftdeck.games.xia.text.cards import CardText
from driftdeck.games.xia.text.phrases import money
from driftdeck.games.xia.ui.decision import Decision
from driftdeck.games.xia.ui.foresight import after_moves
from driftdeck.games.xia.ui.mat import hold_drawing as drawing
from driftdeck.games.xia.ui.mat.draft import Draft, HeldPiece
from driftdeck.games.xia.ui.mat.draft_bill import DraftBill
from driftdeck.games.xia.ui.mat.draft_changes import DraftChanges, plainest
from driftdeck.games.xia.ui.mat.screen import NOT_NOW, Screen, number_in, port
from driftdeck.games.xia.ui.warnings import loss_warnings

# Each is followed by a number. A drag is a `GRAB`, `FETCH` or `ASHORE`, and then a `DROP` or `REMOVE`.
PLAN, GRAB, DROP = "m:plan:", "m:grab:", "m:drop:"
ADD, FETCH, ASHORE, LOADOUT = "m:add:", "m:fetch:", "m:ashore:", "m:loadout:"
TURN, MIRROR, REMOVE, ARRANGE = "m:turn", "m:mirror", "m:remove", "m:arrange"
RESET, BACK, CONFIRM = "m:reset", "m:back", "m:confirm"


@dataclass(frozen=True)
class ShopOutfit:
    """An outfit in the shop. `spare` counts the captain's own that are off the hold."""

    index: int
    card: CardText
    figure: drawing.OutfitFigure
    price: int
    full_price: int
    stock: int
    spare: int
    refusal: str


@dataclass(frozen=True)
class Carried:
    """The piece in the hand, as it is turned. It is carried by `grip`."""

    name: str
    text: str
    figure: drawing.OutfitFigure | None
    parcel: drawing.CargoFigure | None
    grip: drawing.Point
    removal: str


@lru_cache(maxsize=64)
def _loadouts(catalogue: Catalogue, hull: Hull, credits: int, stock: tuple[int, ...]) -> list[Loadout]:
    return loadouts(catalogue, hull, credits, vec[i64](stock))


def suggestions(bill: DraftBill) -> list[Loadout]:
    """Only for a first ship."""
    position = bill.decision.position
    if position.round or bill.owned:
        return []
    return _loadouts(bill.catalogue, bill.hull, bill.decision.captain.credits, tuple(position.stock))


def first_draft(bill: DraftBill) -> Draft:
    draft = bill.opening()
    return next((bill.refitted(draft, loadout.placements) for loadout in suggestions(bill)), draft)


class DraftScreen(Screen):
    def __init__(self, decision: Decision, draft: Draft | None) -> None:
        super().__init__(decision, ())
        opener = draft.opener if draft else ""
        self.bill = DraftBill(decision.after(opener) if opener else decision, opener)
        self.draft = draft or first_draft(self.bill)
        self.fitting = DraftChanges(self.bill, self.draft)

    def gesture(self, pick: str) -> Gesture:
        bill, draft = self.bill, self.draft
        if pick == CONFIRM:
            return Gesture() if self._is_idle() else Gesture(draft.kept(self.decision.seen.view()), bill.moves(draft))
        if pick == BACK or (pick == CANCEL and draft.hand is None and draft == first_draft(bill)):
            return Gesture()
        return Gesture(self._changed(pick).written())

    def _changed(self, pick: str) -> Draft:
        bill, draft, fitting, outfits = self.bill, self.draft, self.fitting, len(self.bill.catalogue.outfits)
        if pick == CANCEL:
            return replace(draft, hand=None)
        if pick in (TURN, MIRROR):
            return fitting.turned(pick == MIRROR)
        if pick in (REMOVE, ARRANGE, RESET):
            return {REMOVE: fitting.removed, ARRANGE: fitting.arranged, RESET: bill.opening}[pick]()
        for prefix, change in ((PLAN, self._tapped), (GRAB, fitting.grabbed), (DROP, fitting.dropped)):
            if (square := number_in(pick, prefix, SQUARES)) is not None and bill.hull.spot[square] != NONE:
                return change(bill.hull.spot[square])
        if (index := number_in(pick, ADD, outfits)) is not None:
            return self._added(index)
        if (index := number_in(pick, FETCH, outfits)) is not None:
            bill.check_adding(draft, index)
            return replace(draft, hand=HeldPiece(False, index))
        kind = number_in(pick, ASHORE, CARGO_KINDS)
        if kind is not None and any(load.kind == kind for load in bill.left_ashore(draft)):
            return replace(draft, hand=HeldPiece(True, kind))
        if (number := number_in(pick, LOADOUT, len(suggestions(bill)))) is not None:
            return bill.refitted(replace(draft, hand=None), suggestions(bill)[number].placements)
        raise BadInput(NOT_NOW)

    def _added(self, index: int) -> Draft:
        """A refusal also says what the outfit does, since a finger cannot hover."""
        try:
            return self.fitting.added(index)
        except BadInput as error:
            card = self.decision.words.outfit(index)
            raise BadInput(f"{card.name}: {card.text} {error}") from None

    def _targets(self) -> dict[int, int]:
        """Where a tap puts the piece. Once it is put down, a tap on anything but an empty cell picks that up."""
        hand, targets, empty = self.draft.hand, self.fitting.targets(), self.fitting.hold.empty()
        return {spot: each for spot, each in targets.items() if hand and (hand.held or has(empty, spot))}

    def _tapped(self, spot: int) -> Draft:
        hand, covered = self.draft.hand, self._targets().get(spot)
        if hand and covered:
            dropped = self.fitting.dropped(spot)
            return replace(dropped, hand=None) if dropped.hand and dropped.hand.place == hand.place else dropped
        if hand and hand.held and has(self.fitting.hold.empty(), spot):
            return self.fitting.dropped(spot)
        return self.fitting.grabbed(spot)

    def _is_idle(self) -> bool:
        """A refit that changes nothing is not used up."""
        if self.draft.opener != "refit":
            return False
        draft, opening = self.draft, self.bill.opening()
        return (set(draft.outfits), set(draft.cargo)) == (set(opening.outfits), set(opening.cargo))

    def paths(self) -> dict[Path, str]:
        """For a refit that is already open: the picks that would bring each move into the draft."""
        paths: dict[Path, str] = {(CONFIRM,): "end"}
        for outfit in self.bill.catalogue.outfits:
            paths[f"{ADD}{outfit.index}", CONFIRM] = f"fit {outfit.slug}"
            paths[f"{ADD}{outfit.index}", REMOVE] = f"resell {outfit.slug}"
        for placement in self.bill.placements:
            paths[f"{PLAN}{placement.place // TURNS}", REMOVE] = f"lift {square_name(placement.place // TURNS)}"
        for load in self.bill.left_ashore(self.draft):
            paths[f"{ASHORE}{load.kind}", CONFIRM] = f"take {CARGOES[load.kind]}"
        for kind, place in self.draft.cargo:
            paths[f"{PLAN}{place // TURNS}", CONFIRM] = f"take {CARGOES[kind]}"
        return {path: move for path, move in paths.items() if move in self.decision.moves}

    def panel(self, names: Names) -> Panel:
        bill, draft, fitting, hull = self.bill, self.draft, self.fitting, self.bill.hull
        wares, ashore = self._wares(), bill.left_ashore(draft)
        drafted = set(draft.outfits)
        chosen = [{(p.outfit.index, p.place) for p in each.placements} == drafted for each in suggestions(bill)]
        shown = {
            "seat": self.decision.seat,
            "hull": hull,
            "purpose": self._purpose(),
            "can_go_back": bool(draft.opener),
            "plan": drawing.draw_hold(bill.catalogue, fitting.hold, margin=True),
            "movable": squares(hull, fitting.movable()),
            "previews": {hull.square[spot]: squares(hull, spots) for spot, spots in fitting.targets().items()},
            "selected": drawing.outline(drawing.points_of(hull, fitting.in_hand()), 3),
            "carried": self._carried(),
            "wares": wares,
            "ashore": [(e.kind, CARGOES[e.kind], drawing.load_name(bill.catalogue, e.kind, e.tag)) for e in ashore],
            "loadouts": [(each.name, each.note, on) for each, on in zip(suggestions(bill), chosen, strict=True)],
            "credits": bill.credits(draft),
            "change": bill.credits(draft) - self.decision.captain.credits,
            "room": fitting.hold.cube_room(),
            "bill": self._bill(),
            "warnings": self._warnings(),
        }
        playable = [f"{PLAN}{hull.square[spot]}" for spot in listed(hull.cells | fitting.hold.layout.outside)]
        playable += [f"{ADD}{ware.index}" for ware in wares if not ware.refusal]
        playable += [f"{LOADOUT}{number}" for number in range(len(chosen))] + [f"{ASHORE}{e.kind}" for e in ashore]
        playable += [ARRANGE, RESET, BACK, CONFIRM] + [TURN, MIRROR, REMOVE] * bool(draft.hand)
        return Panel(self._hint(), port("drafting", shown), self._lit(), playable)

    def _lit(self) -> list[str]:
        under_it = self.fitting.in_hand()
        return [f"{PLAN}{self.bill.hull.square[spot]}" for spot in self._targets() if not has(under_it, spot)]

    def _purpose(self) -> str:
        if self.bill.decision.position.round == 0:
            return "launch"
        return "purchase" if self.draft.opener.startswith("ship") else "refit"

    def _hint(self) -> str:
        hand, lifted = self.draft.hand, self.fitting.lifted
        if hand and lifted and plainest(lifted.outfit, hand.turn) != lifted.place % TURNS:
            return "There is no room to turn it where it lies. Pick a lit cell, or turn it again."
        if hand and hand.held:
            if self._lit():
                return "Pick a lit cell to put it there."
            return "It has no free place to go. Drag it onto an outfit to make that one move, or make room."
        if suggestions(self.bill):
            return "It is ready to fly: press Launch. Or first pick another loadout, or fit it out yourself."
        return "Pick an outfit to add it, and drag or tap pieces to move them. Nothing changes until you confirm."

    def _wares(self) -> list[ShopOutfit]:
        bill, draft, wares = self.bill, self.draft, []
        for outfit in bill.catalogue.outfits:
            index = outfit.index
            amounts = bill.price(index), outfit.price, bill.stock(draft, index), bill.sold(draft)[index]
            card = self.decision.words.outfit(index)
            wares.append(ShopOutfit(index, card, drawing.figure(outfit), *amounts, bill.why_not_add(draft, index)))
        return wares

    def _carried(self) -> Carried | None:
        hand, bill = self.draft.hand, self.bill
        if hand is None:
            return None
        if hand.is_cargo:
            points = [(0, 0)] + [(0, drawing.UNIT) if hand.turn else (drawing.UNIT, 0)] * (hand.kind == Cargo.RELIC)
            name = drawing.load_name(bill.catalogue, hand.kind, NONE)
            parcel = drawing.parcel(hand.kind, points)
            return Carried(name, "It changes places with other cargo.", None, parcel, (0, 0), "")
        outfit, card = bill.catalogue.outfits[hand.kind], self.decision.words.outfit(hand.kind)
        drawn = drawing.figure(outfit, hand.turn)
        is_new = hand.place == NONE or bill.bought(self.draft)[hand.kind]
        removal = "Put back" if is_new else f"Sell for {outfit.resale:,}"
        return Carried(card.name, card.text, drawn, None, drawing.middle(drawn.plain + drawn.uses), removal)

    def _names(self, indexes: list[int]) -> str:
        return join([self.bill.catalogue.outfits[index].name for index in sorted(indexes)])

    def _bill(self) -> str:
        bill, bought, parts = self.bill, list(self.bill.bought(self.draft).elements()), []
        if self._purpose() == "purchase":
            price = self.decision.captain.credits - bill.decision.captain.credits
            parts.append(f"The ship costs {money(price)}, and brings 1 fame.")
        if bought:
            parts.append(f"You buy {self._names(bought)} for {money(sum(map(bill.price, bought)))}.")
        return " ".join(parts)

    def _warnings(self) -> list[str]:
        moves = [self.decision.book.numbers[notation] for notation in self.bill.moves(self.draft)]
        warnings = loss_warnings(self.decision, after_moves(self.decision, moves))
        if not self.fitting.hold.layout.cells[Gear.ENGINE]:
            warnings.append("With no engine, you fly on impulse alone.")
        return warnings

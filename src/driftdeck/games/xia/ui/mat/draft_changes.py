"""Changes to a draft. Each gives a new draft that could be confirmed, or raises `BadInput` with the reason."""

from dataclasses import replace

from driftdeck.engine.bits import has, listed, size
from driftdeck.engine.errors import BadInput
from driftdeck.games.xia.bot.starport.arranging import arrange
from driftdeck.games.xia.model.hulls import TURNS, Outfit, Placement
from driftdeck.games.xia.model.terms import NONE, Cargo, Gear
from driftdeck.games.xia.rules.ship.refit import ALREADY_PLACING, DAMAGED, cargo_spots
from driftdeck.games.xia.ui.mat.draft import Draft, HeldPiece
from driftdeck.games.xia.ui.mat.draft_bill import DraftBill, place_of
from driftdeck.games.xia.ui.mat.hold_drawing import box_of, load_on, middle, placements_on, point, points_of

NO_ROOM_THERE = "It does not fit there (XIA-3.1)"
NO_ROOM = "There is no room for it, however the hold is arranged. Sell something first (XIA-3.1)"
NO_HOST = {
    Gear.PIERCER: "A Piercer goes on a use space of a blaster or a missile (XIA-3.8)",
    Gear.ENVIRO: "An Enviro-Shield goes on a use space of a shield (XIA-3.8)",
}


def plainest(outfit: Outfit, turn: int) -> int:
    """The lowest turn that gives the same shape, which is the one that a placement has."""
    return next(each for each in range(TURNS) if outfit.marks(each) == outfit.marks(turn))


class DraftChanges:
    def __init__(self, bill: DraftBill, draft: Draft) -> None:
        self.bill, self.draft, self.hand, self.hull = bill, draft, draft.hand, bill.hull
        self.placements, self.hold = bill.placements_of(draft), bill.hold(draft)
        wanted = (self.hand.kind, self.hand.place) if self.hand and not self.hand.is_cargo else None
        self.lifted = next((b for b in self.placements if (b.outfit.index, b.place) == wanted), None)
        self.others = [placement for placement in self.placements if placement is not self.lifted]

    def grabbed(self, spot: int) -> Draft:
        """Whatever is on top there is taken in hand."""
        load, placements = load_on(self.hold, spot), placements_on(self.hold, spot)
        hand = None
        if load:
            if load in self.bill.base.loads:
                raise BadInput("That cargo is already stowed (XIA-1.9)")
            place = place_of(self.hull, load.spots)
            hand = HeldPiece(True, load.kind, place % TURNS, place)
        elif placements:
            if placements[-1] in self.bill.fixed:
                raise BadInput(str(ALREADY_PLACING if self.bill.decision.task.placed else DAMAGED))
            hand = HeldPiece(False, placements[-1].outfit.index, placements[-1].place % TURNS, placements[-1].place)
        return replace(self.draft, hand=hand)

    def movable(self) -> int:
        """The spots from which something can be taken."""
        spots = self.hold.laden & ~self.bill.base.laden
        for placement in self.placements:
            spots |= 0 if placement in self.bill.fixed else placement.cells | placement.outside
        return spots

    def in_hand(self) -> int:
        """The spots on which the selected piece lies."""
        if self.lifted:
            return self.lifted.cells | self.lifted.outside
        if self.hand is None or self.hand.place == NONE:
            return 0
        return next(e.spots for e in self.hold.loads if place_of(self.hull, e.spots) == self.hand.place)

    def targets(self) -> dict[int, int]:
        """For each spot on which the piece can be put without moving an outfit, the spots that it would cover."""
        if self.hand is None:
            return {}
        spots = listed(self.hull.cells | self.hold.layout.outside)
        if self.hand.is_cargo:
            return {spot: found for spot in spots if (found := self._cargo_at(self.hand, spot))}
        free = self._free(self.hand)
        nearest = {spot: self._over(self.hand, spot, free) for spot in spots}
        return {spot: found[0].cells | found[0].outside for spot, found in nearest.items() if found}

    def dropped(self, spot: int) -> Draft:
        """Cargo makes way, and so do other outfits if they have somewhere to go."""
        hand = self.hand
        if hand is None:
            raise BadInput("Pick a piece first.")
        if hand.is_cargo:
            return self._stow(hand, self._cargo_at(hand, spot))
        outfit = self.bill.catalogue.outfits[hand.kind]
        if hand.place == NONE:
            self.bill.check_adding(self.draft, hand.kind)
        for placement in self._over(hand, spot, self._free(hand))[:1]:
            return self._settle(self.others, placement)
        if outfit.covers:
            raise BadInput(NO_HOST[outfit.gear])
        solid = self.bill.bare(self.bill.fixed)
        for placement in self._over(hand, spot, [each for each in self.hull.placements(outfit) if solid.fits(each)]):
            hosts = [each for each in self.others if not each.outfit.covers]
            clear = [each for each in hosts if not (each.cells & placement.cells or each.outside & placement.outside)]
            moved = arrange(self.bill.bare([*clear, placement]), [each.outfit for each in hosts if each not in clear])
            if moved is not None:
                return self._settle([each for each in self.others if each.outfit.covers] + clear + moved, placement)
        raise BadInput(NO_ROOM_THERE)

    def turned(self, mirrored: bool) -> Draft:
        """A piece on the hold turns where it lies if there is room, and otherwise only in the hand."""
        hand = self.hand
        if hand is None:
            raise BadInput("Pick a piece first.")
        if hand.is_cargo:
            hand = replace(hand, turn=int(hand.kind == Cargo.RELIC and not hand.turn), held=True)
            lying = [self._cargo_at(hand, spot) for spot in listed(self.in_hand())]
            spots = next((each for each in lying if each and place_of(self.hull, each) % TURNS == hand.turn), 0)
            return self._stow(hand, spots) if spots else replace(self.draft, hand=hand)
        flipped, quarters = divmod(hand.turn, 4)
        turn = (1 - flipped) * 4 + -quarters % 4 if mirrored else flipped * 4 + (quarters + 1) % 4
        hand = replace(hand, turn=turn, held=True)
        was = self.lifted.cells if self.lifted else 0
        shape = plainest(self.bill.catalogue.outfits[hand.kind], turn)
        near = [each for each in self._free(hand) if each.place % TURNS == shape and each.cells & was]
        if not near:
            return replace(self.draft, hand=hand)

        def sweep(placement: Placement) -> tuple[int, int]:
            _, _, width, height = box_of(points_of(self.hull, placement.cells | was))
            return width * height, -size(placement.cells & was)

        return self._settle(self.others, min(near, key=sweep), turn)

    def added(self, index: int) -> Draft:
        """Wherever it disturbs least."""
        bill, outfit = self.bill, self.bill.catalogue.outfits[index]
        bill.check_adding(self.draft, index)
        movable = [placement.outfit for placement in self.placements if placement not in bill.fixed]
        for hold, outfits in ((self.hold, []), (bill.bare(self.placements), []), (bill.bare(bill.fixed), movable)):
            if found := arrange(hold, [*outfits, outfit]):
                placement = next(each for each in found if each.outfit is outfit)
                hand = HeldPiece(False, index, placement.place % TURNS, placement.place, held=False)
                return replace(bill.refitted(self.draft, hold.layout.placements + found), hand=hand)
        raise BadInput(NO_HOST.get(outfit.gear, NO_ROOM))

    def removed(self) -> Draft:
        if self.hand and self.hand.place == NONE:
            return replace(self.draft, hand=None)
        if self.lifted is None:
            raise BadInput("Cargo is left behind only when it has no room." if self.hand else "Pick an outfit first.")
        return replace(self.bill.refitted(self.draft, self._covered(self.others, 0)), hand=None)

    def arranged(self) -> Draft:
        bill = self.bill
        found = arrange(bill.bare(bill.fixed), [each.outfit for each in self.placements if each not in bill.fixed])
        return bill.refitted(replace(self.draft, cargo=(), hand=None), bill.fixed + found if found else self.placements)

    def _free(self, hand: HeldPiece) -> list[Placement]:
        outfit = self.bill.catalogue.outfits[hand.kind]
        hold = self.bill.bare([placement for placement in self.others if outfit.covers or not placement.outfit.covers])
        return [placement for placement in self.hull.placements(outfit) if hold.fits(placement)]

    def _over(self, hand: HeldPiece, spot: int, placements: list[Placement]) -> list[Placement]:
        """Those that cover the spot: first the ones that are turned as the hand is, and of them the best centred."""
        (x, y), shape = point(self.hull.square[spot]), plainest(self.bill.catalogue.outfits[hand.kind], hand.turn)

        def distance(placement: Placement) -> tuple[bool, int]:
            across, down = middle(points_of(self.hull, placement.cells))
            return placement.place % TURNS != shape, abs(across - x) + abs(down - y)

        return sorted([placement for placement in placements if has(placement.cells, spot)], key=distance)

    def _settle(self, others: list[Placement], placement: Placement, turn: int = NONE) -> Draft:
        turned = placement.place % TURNS if turn == NONE else turn
        hand = HeldPiece(False, placement.outfit.index, turned, placement.place, held=False)
        return replace(self.bill.refitted(self.draft, self._covered([*others, placement], placement.uses)), hand=hand)

    def _covered(self, placements: list[Placement], preferred: int) -> list[Placement]:
        """A mod whose use space has gone moves to another, if it can to a `preferred` one, or else comes off."""
        kept, homeless = [b for b in placements if not b.outfit.covers or b in self.bill.fixed], list[Placement]()
        for mod in [placement for placement in placements if placement not in kept]:
            (kept if self.bill.bare(kept).fits(mod) else homeless).append(mod)
        for mod in homeless:
            hold = self.bill.bare(kept)
            places = [placement for placement in self.hull.placements(mod.outfit) if hold.fits(placement)]
            kept += sorted(places, key=lambda placement: not placement.cells & preferred)[:1]
        return kept

    def _cargo_at(self, hand: HeldPiece, spot: int) -> int:
        """The spots that it would take, were other cargo out of the way. 0 if it cannot lie there."""
        hold = self.bill.bare(self.placements)
        anchors = [spot, *listed(self.hull.touching[spot])] if hand.kind == Cargo.RELIC else [spot]
        for turn in (hand.turn, 1 - hand.turn):
            for anchor in anchors:
                if has(self.hull.cells, anchor) or hand.kind != Cargo.RELIC:
                    spots = cargo_spots(hold, hand.kind, self.hull.square[anchor] * TURNS + turn)
                    if has(spots, spot):
                        return spots
        return 0

    def _stow(self, hand: HeldPiece, spots: int) -> Draft:
        """A load that was there changes places with it."""
        if not spots:
            raise BadInput(NO_ROOM_THERE)
        moved, cargo = (hand.kind, place_of(self.hull, spots)), []
        in_the_way = {place_of(self.hull, load.spots) for load in self.hold.loads if load.spots & spots}
        for kind, place in self.draft.cargo:
            if place == hand.place:
                cargo.append(moved)
            elif place not in in_the_way:
                cargo.append((kind, place))
            elif hand.place != NONE and Cargo.RELIC not in (kind, hand.kind):
                cargo.append((kind, hand.place))
        stowed = self.bill.stowed(self.draft, cargo + [moved] * (hand.place == NONE))
        return replace(stowed, hand=HeldPiece(True, hand.kind, moved[1] % TURNS, moved[1], held=False))

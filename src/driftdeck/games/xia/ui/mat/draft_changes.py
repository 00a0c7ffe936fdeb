"""Changes to a draft. Each gives a new draft that could be confirmed, or raises `BadInput` with the reason."""

from dataclasses import replace

from driftdeck.engine.bits import has, listed, size
from driftdeck.engine.errors import BadInput
from driftdeck.games.xia.bot.starport.arranging import arrange
from driftdeck.games.xia.model.hulls import TURNS, Berth, Outfit
from driftdeck.games.xia.model.terms import NONE, Cargo, Gear
from driftdeck.games.xia.rules.ship.refit import ALREADY_PLACING, DAMAGED, cargo_spots
from driftdeck.games.xia.ui.mat.draft import Draft, Hand
from driftdeck.games.xia.ui.mat.draft_bill import Yard, place_of
from driftdeck.games.xia.ui.mat.hold_drawing import berths_on, box_of, load_on, middle, point, points_of

NO_ROOM_THERE = "It does not fit there (XIA-3.1)"
NO_ROOM = "There is no room for it, however the hold is arranged. Sell something first (XIA-3.1)"
NO_HOST = {
    Gear.PIERCER: "A Piercer goes on a use space of a blaster or a missile (XIA-3.8)",
    Gear.ENVIRO: "An Enviro-Shield goes on a use space of a shield (XIA-3.8)",
}


def plainest(outfit: Outfit, turn: int) -> int:
    """The lowest turn that gives the same shape, which is the one that a berth has."""
    return next(each for each in range(TURNS) if outfit.marks(each) == outfit.marks(turn))


class Fitting:
    def __init__(self, yard: Yard, draft: Draft) -> None:
        self.yard, self.draft, self.hand, self.hull = yard, draft, draft.hand, yard.hull
        self.berths, self.hold = yard.berths_of(draft), yard.hold(draft)
        wanted = (self.hand.kind, self.hand.place) if self.hand and not self.hand.is_cargo else None
        self.lifted = next((b for b in self.berths if (b.outfit.index, b.place) == wanted), None)
        self.others = [berth for berth in self.berths if berth is not self.lifted]

    def grabbed(self, spot: int) -> Draft:
        """Whatever is on top there is taken in hand."""
        load, berths = load_on(self.hold, spot), berths_on(self.hold, spot)
        hand = None
        if load:
            if load in self.yard.base.loads:
                raise BadInput("That cargo is already stowed (XIA-1.9)")
            place = place_of(self.hull, load.spots)
            hand = Hand(True, load.kind, place % TURNS, place)
        elif berths:
            if berths[-1] in self.yard.fixed:
                raise BadInput(str(ALREADY_PLACING if self.yard.desk.task.placed else DAMAGED))
            hand = Hand(False, berths[-1].outfit.index, berths[-1].place % TURNS, berths[-1].place)
        return replace(self.draft, hand=hand)

    def movable(self) -> int:
        """The spots from which something can be taken."""
        spots = self.hold.laden & ~self.yard.base.laden
        for berth in self.berths:
            spots |= 0 if berth in self.yard.fixed else berth.cells | berth.outside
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
        outfit = self.yard.catalogue.outfits[hand.kind]
        if hand.place == NONE:
            self.yard.check_adding(self.draft, hand.kind)
        for berth in self._over(hand, spot, self._free(hand))[:1]:
            return self._settle(self.others, berth)
        if outfit.covers:
            raise BadInput(NO_HOST[outfit.gear])
        solid = self.yard.bare(self.yard.fixed)
        for berth in self._over(hand, spot, [each for each in self.hull.berths(outfit) if solid.fits(each)]):
            hosts = [each for each in self.others if not each.outfit.covers]
            clear = [each for each in hosts if not (each.cells & berth.cells or each.outside & berth.outside)]
            moved = arrange(self.yard.bare([*clear, berth]), [each.outfit for each in hosts if each not in clear])
            if moved is not None:
                return self._settle([each for each in self.others if each.outfit.covers] + clear + moved, berth)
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
        shape = plainest(self.yard.catalogue.outfits[hand.kind], turn)
        near = [berth for berth in self._free(hand) if berth.place % TURNS == shape and berth.cells & was]
        if not near:
            return replace(self.draft, hand=hand)

        def sweep(berth: Berth) -> tuple[int, int]:
            _, _, width, height = box_of(points_of(self.hull, berth.cells | was))
            return width * height, -size(berth.cells & was)

        return self._settle(self.others, min(near, key=sweep), turn)

    def added(self, index: int) -> Draft:
        """Wherever it disturbs least."""
        yard, outfit = self.yard, self.yard.catalogue.outfits[index]
        yard.check_adding(self.draft, index)
        movable = [berth.outfit for berth in self.berths if berth not in yard.fixed]
        for hold, outfits in ((self.hold, []), (yard.bare(self.berths), []), (yard.bare(yard.fixed), movable)):
            if found := arrange(hold, [*outfits, outfit]):
                berth = next(each for each in found if each.outfit is outfit)
                hand = Hand(False, index, berth.place % TURNS, berth.place, held=False)
                return replace(yard.refitted(self.draft, hold.layout.berths + found), hand=hand)
        raise BadInput(NO_HOST.get(outfit.gear, NO_ROOM))

    def removed(self) -> Draft:
        if self.hand and self.hand.place == NONE:
            return replace(self.draft, hand=None)
        if self.lifted is None:
            raise BadInput("Cargo is left behind only when it has no room." if self.hand else "Pick an outfit first.")
        return replace(self.yard.refitted(self.draft, self._covered(self.others, 0)), hand=None)

    def arranged(self) -> Draft:
        yard = self.yard
        found = arrange(yard.bare(yard.fixed), [berth.outfit for berth in self.berths if berth not in yard.fixed])
        return yard.refitted(replace(self.draft, cargo=(), hand=None), yard.fixed + found if found else self.berths)

    def _free(self, hand: Hand) -> list[Berth]:
        outfit = self.yard.catalogue.outfits[hand.kind]
        hold = self.yard.bare([berth for berth in self.others if outfit.covers or not berth.outfit.covers])
        return [berth for berth in self.hull.berths(outfit) if hold.fits(berth)]

    def _over(self, hand: Hand, spot: int, berths: list[Berth]) -> list[Berth]:
        """Those that cover the spot: first the ones that are turned as the hand is, and of them the best centred."""
        (x, y), shape = point(self.hull.square[spot]), plainest(self.yard.catalogue.outfits[hand.kind], hand.turn)

        def distance(berth: Berth) -> tuple[bool, int]:
            across, down = middle(points_of(self.hull, berth.cells))
            return berth.place % TURNS != shape, abs(across - x) + abs(down - y)

        return sorted([berth for berth in berths if has(berth.cells, spot)], key=distance)

    def _settle(self, others: list[Berth], berth: Berth, turn: int = NONE) -> Draft:
        hand = Hand(False, berth.outfit.index, berth.place % TURNS if turn == NONE else turn, berth.place, held=False)
        return replace(self.yard.refitted(self.draft, self._covered([*others, berth], berth.uses)), hand=hand)

    def _covered(self, berths: list[Berth], preferred: int) -> list[Berth]:
        """A mod whose use space has gone moves to another, if it can to a `preferred` one, or else comes off."""
        kept, homeless = [b for b in berths if not b.outfit.covers or b in self.yard.fixed], list[Berth]()
        for mod in [berth for berth in berths if berth not in kept]:
            (kept if self.yard.bare(kept).fits(mod) else homeless).append(mod)
        for mod in homeless:
            hold = self.yard.bare(kept)
            places = [berth for berth in self.hull.berths(mod.outfit) if hold.fits(berth)]
            kept += sorted(places, key=lambda berth: not berth.cells & preferred)[:1]
        return kept

    def _cargo_at(self, hand: Hand, spot: int) -> int:
        """The spots that it would take, were other cargo out of the way. 0 if it cannot lie there."""
        hold = self.yard.bare(self.berths)
        anchors = [spot, *listed(self.hull.touching[spot])] if hand.kind == Cargo.RELIC else [spot]
        for turn in (hand.turn, 1 - hand.turn):
            for anchor in anchors:
                if has(self.hull.cells, anchor) or hand.kind != Cargo.RELIC:
                    spots = cargo_spots(hold, hand.kind, self.hull.square[anchor] * TURNS + turn)
                    if has(spots, spot):
                        return spots
        return 0

    def _stow(self, hand: Hand, spots: int) -> Draft:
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
        stowed = self.yard.stowed(self.draft, cargo + [moved] * (hand.place == NONE))
        return replace(stowed, hand=Hand(True, hand.kind, moved[1] % TURNS, moved[1], held=False))

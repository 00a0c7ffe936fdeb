"""What a draft comes to: its hold, its bill, and the moves that make it (XIA-3.4)."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from driftdeck.engine.bits import first, listed
from driftdeck.engine.errors import BadInput
from driftdeck.games.xia.bot.starport.arranging import arrange
from driftdeck.games.xia.model.hold import Hold, Layout, Load
from driftdeck.games.xia.model.hulls import FRAME, TURNS, Hull, Outfit, Placement, square_name
from driftdeck.games.xia.model.terms import CARGOES
from driftdeck.games.xia.rules.ship.refit import NONE_LEFT, TOO_POOR, cargo_spots, outfit_price
from driftdeck.games.xia.text.phrases import placing
from driftdeck.games.xia.ui.decision import Decision
from driftdeck.games.xia.ui.mat.draft import Draft, Placed
from driftdeck.games.xia.ui.mat.ship_sheet import placement_at


def place_of(hull: Hull, spots: int) -> int:
    """A load's, as in a move."""
    ends = [hull.square[spot] for spot in listed(spots)]
    return ends[0] * TURNS + (ends[-1] - ends[0] == FRAME)


class DraftBill:
    """A refit that `opener` has started on `decision`. The `fixed` outfits cannot be lifted; `owned` counts all."""

    def __init__(self, decision: Decision, opener: str) -> None:
        self.decision = decision
        self.opener, self.catalogue = opener, decision.catalogue
        self.base, self.hull = decision.captain.hold, decision.captain.hull()
        self.placements = self.base.layout.placements
        self.fixed = [b for b in self.placements if decision.task.placed or (b.cells | b.outside) & self.base.damage]
        self.owned = Counter([placement.outfit.index for placement in self.placements] + decision.position.tray)

    def opening(self) -> Draft:
        """The hold as it was. On a new ship, as many of the outfits as fit, the dearest first."""
        draft = Draft(self.opener, tuple((each.outfit.index, each.place) for each in self.placements), ())
        if self.opener == "refit":
            ashore = self.decision.position.ashore
            return replace(draft, cargo=tuple((load.kind, place_of(self.hull, load.spots)) for load in ashore))
        tray = [self.catalogue.outfits[index] for index in self.decision.position.tray]
        added = arrange(self.base, tray)
        if added is None:
            kept, added = list[Outfit](), []
            for outfit in sorted(tray, key=lambda each: (each.covers, -each.price, each.gear)):
                if (found := arrange(self.base, [*kept, outfit])) is not None:
                    kept, added = [*kept, outfit], found
        return self.refitted(draft, self.placements + added)

    def placements_of(self, draft: Draft) -> list[Placement]:
        return [placement_at(self.hull, self.catalogue.outfits[index], place) for index, place in draft.outfits]

    def bare(self, placements: Iterable[Placement]) -> Hold:
        """With these outfits, and none of the cargo that is ashore."""
        hold = self.base.copy()
        hold.layout = Layout(self.hull, sorted(placements, key=lambda each: (each.place, each.outfit.covers)))
        return hold

    def hold(self, draft: Draft) -> Hold:
        return self._loaded(draft)[0]

    def left_ashore(self, draft: Draft) -> list[Load]:
        return self._loaded(draft)[1]

    def _loaded(self, draft: Draft) -> tuple[Hold, list[Load]]:
        hold, ashore = self.bare(self.placements_of(draft)), list(self.decision.position.ashore)
        for kind, place in draft.cargo:
            load = next(each for each in ashore if each.kind == kind)
            ashore.remove(load)
            hold.put(Load(kind, cargo_spots(hold, kind, place), load.tag))
        return hold, ashore

    def refitted(self, draft: Draft, placements: list[Placement]) -> Draft:
        """With these outfits. Cargo stays where it can, unless stowing it all afresh saves more."""
        changed = replace(draft, outfits=tuple(sorted((each.outfit.index, each.place) for each in placements)))
        ways = [self.stowed(changed, draft.cargo), self.stowed(changed, ())]
        return min(ways, key=lambda way: sorted([load.kind for load in self.left_ashore(way)], reverse=True))

    def stowed(self, draft: Draft, wanted: Iterable[Placed]) -> Draft:
        """Cargo at each wanted place that is free, and the rest as the end of a refit would stow it."""
        hold, cargo = self.bare(self.placements_of(draft)), list[Placed]()
        waiting = Counter(load.kind for load in self.decision.position.ashore)

        def put(kind: int, spots: int) -> None:
            if spots and waiting[kind]:
                waiting[kind] -= 1
                hold.put(Load(kind, spots, 0))
                cargo.append((kind, place_of(self.hull, spots)))

        for kind, place in wanted:
            put(kind, cargo_spots(hold, kind, place))
        for kind in sorted(waiting.elements(), reverse=True):
            put(kind, hold.room_for(kind))
        return replace(draft, cargo=tuple(cargo))

    def bought(self, draft: Draft) -> Counter[int]:
        return Counter(index for index, _ in draft.outfits) - self.owned

    def sold(self, draft: Draft) -> Counter[int]:
        return self.owned - Counter(index for index, _ in draft.outfits)

    def price(self, index: int) -> int:
        return outfit_price(self.decision.position, self.decision.seat, self.catalogue.outfits[index])

    def stock(self, draft: Draft, index: int) -> int:
        return self.decision.position.stock[index] - self.bought(draft)[index]

    def credits(self, draft: Draft) -> int:
        """What would be left."""
        gained = sum(self.catalogue.outfits[index].resale for index in self.sold(draft).elements())
        return self.decision.captain.credits + gained - sum(map(self.price, self.bought(draft).elements()))

    def why_not_add(self, draft: Draft, index: int) -> str:
        is_owned = self.sold(draft)[index] > 0
        if not is_owned and self.stock(draft, index) <= 0:
            return str(NONE_LEFT)
        cost = self.catalogue.outfits[index].resale if is_owned else self.price(index)
        return str(TOO_POOR) if cost > self.credits(draft) else ""

    def check_adding(self, draft: Draft, index: int) -> None:
        if refusal := self.why_not_add(draft, index):
            raise BadInput(refusal)

    def moves(self, draft: Draft) -> tuple[str, ...]:
        """Mods come off first and go on last, and all is sold before anything is bought."""
        wanted, outfits = self.placements_of(draft), self.catalogue.outfits
        staying = [b for b in self.placements if b in wanted and self.base.layout.under(first(b.cells)) in wanted]
        lifted = sorted([each for each in self.placements if each not in staying], key=lambda e: not e.outfit.covers)
        moves = [self.opener] * bool(self.opener) + [f"lift {square_name(b.place // TURNS)}" for b in lifted]
        moves += [f"resell {outfits[index].slug}" for index in self.sold(draft).elements()]
        for placement in sorted([b for b in wanted if b not in staying], key=lambda placement: placement.outfit.covers):
            moves += [f"fit {placement.outfit.slug}", placing(placement.place)]
        for kind, place in draft.cargo:
            moves += [f"take {CARGOES[kind]}", placing(place)]
        return (*moves, "end")

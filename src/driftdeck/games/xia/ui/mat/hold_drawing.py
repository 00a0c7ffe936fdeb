"""A hold as it is drawn. A square is 40 units wide, and is centred on 40 times its column and row."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from driftdeck.engine.bits import has, listed
from driftdeck.games.xia.model.catalogue import Catalogue
from driftdeck.games.xia.model.hold import Hold, Layout, Load
from driftdeck.games.xia.model.hulls import FRAME, TURNS, Hull, Outfit, Placement, square_name
from driftdeck.games.xia.model.terms import CARGOES, GEARS, NONE, Cargo, Gear
from driftdeck.games.xia.rules.ship.damage import squares
from driftdeck.games.xia.text.cards import OUTFIT_TEXTS
from driftdeck.games.xia.text.tips import CELLS, Tip

UNIT = 40
OUTFIT_INSET, CARGO_INSET, HULL_INSET = 5, 6, 0
MARK_NAMES = {"damage": "damaged", "ice": "iced", "spent": "holds a marker"}
OMEN_NAMES = {"damage": "suggested for damage", "ice": "suggested for ice", "mend": "suggested for mending"}
MARK_RULES = {"damage": "XIA-9.1", "ice": "XIA-9.3", "spent": "XIA-3.3"}
MODS = (Gear.PIERCER, Gear.ENVIRO, Gear.GTS, Gear.MCOMP)
GEAR_RULES = dict.fromkeys((Gear.ARMOR, Gear.POD), "XIA-3.7") | dict.fromkeys(MODS, "XIA-3.8")
CUBE_TIP = Tip("XIA-10.1", "a cube, to sell on a hex that shows it. Damage here would spill it.")
CARGO_TIPS = {
    Cargo.RELIC: Tip("XIA-11.4", "sift it at the Kiln, for 1 fame or its own reward."),
    Cargo.CRATE: Tip("XIA-12.3", "if it is lost, so is its mission."),
}

Point = tuple[int, int]
Box = tuple[int, int, int, int]  # left, top, width, height


@dataclass(frozen=True)
class OutfitFigure:
    """An outfit. `plain` are its cells on the hold that are not use spaces, and `box` is all that it covers."""

    gear: str
    die: int
    outline: str
    plain: tuple[Point, ...]
    uses: tuple[Point, ...]
    outside: tuple[Point, ...]
    box: Box


@dataclass(frozen=True)
class CargoFigure:
    kind: str
    at: Point
    outline: str


@dataclass(frozen=True)
class Square:
    """`mark` is what lies on it, and `omen` what is suggested for it."""

    number: int
    at: Point
    label: str
    tip: Tip
    inside: bool
    mark: str
    omen: str


@dataclass(frozen=True)
class HoldDrawing:
    box: Box
    outline: str
    figures: tuple[OutfitFigure, ...]
    parcels: tuple[CargoFigure, ...]
    squares: tuple[Square, ...]


def point(square: int) -> Point:
    return square % FRAME * UNIT, square // FRAME * UNIT


def outline(points: Collection[Point], inset: int) -> str:
    """Overlapping rectangles: one for each square, pair of neighbours and block of four."""
    half, parts = UNIT // 2 - inset, []
    for x, y in points:
        for right, down in ((0, 0), (UNIT, 0), (0, UNIT), (UNIT, UNIT)):
            if all(each in points for each in ((x + right, y), (x, y + down), (x + right, y + down))):
                parts.append(f"M{x - half} {y - half}h{2 * half + right}v{2 * half + down}H{x - half}z")
    return "".join(parts)


def box_of(points: Iterable[Point], margin: int = 0) -> Box:
    xs, ys = zip(*points, strict=True)
    reach = UNIT // 2 + margin * UNIT
    return min(xs) - reach, min(ys) - reach, max(xs) - min(xs) + 2 * reach, max(ys) - min(ys) + 2 * reach


@lru_cache(maxsize=2048)
def figure(outfit: Outfit, place: int = 0) -> OutfitFigure:
    left, top = point(place // TURNS)
    marks = {(left + column * UNIT, top + row * UNIT): mark for row, column, mark in outfit.marks(place % TURNS)}
    plain, uses, outside = (tuple(at for at, mark in marks.items() if mark in kind) for kind in ("#C", "U", "x"))
    shape = outline(marks, OUTFIT_INSET)
    return OutfitFigure(GEARS[outfit.gear], outfit.die, shape, plain, uses, outside, box_of(marks))


def middle(points: Collection[Point]) -> Point:
    """The one nearest to their centre, by which a piece is carried."""
    x, y = (sum(each) / len(points) for each in zip(*points, strict=True))
    return min(sorted(points), key=lambda at: (at[0] - x) ** 2 + (at[1] - y) ** 2)


def points_of(hull: Hull, spots: int) -> list[Point]:
    return [point(square) for square in squares(hull, spots)]


def parcel(kind: int, points: list[Point]) -> CargoFigure:
    x, y = (sum(each) // len(points) for each in zip(*points, strict=True))
    return CargoFigure(CARGOES[kind], (x, y), outline(points, CARGO_INSET) if len(points) > 1 else "")


def placements_on(hold: Hold, spot: int) -> list[Placement]:
    """The outfit on a spot, then any mod that covers it."""
    found = [placement for placement in hold.layout.placements if has(placement.cells | placement.outside, spot)]
    return sorted(found, key=lambda placement: placement.outfit.covers)


def load_on(hold: Hold, spot: int) -> Load | None:
    return next((load for load in hold.loads if has(load.spots, spot)), None)


def mark_on(hold: Hold, spot: int) -> str:
    marks = (("ice", hold.ice), ("damage", hold.damage), ("spent", hold.marked))
    return next((name for name, spots in marks if has(spots, spot)), "")


def load_name(catalogue: Catalogue, kind: int, tag: int) -> str:
    if kind == Cargo.RELIC:
        return f"{catalogue.relics[tag].name} relic" if tag != NONE else "Relic"
    return "Mission crate" if kind == Cargo.CRATE else CARGOES[kind].title()


def draw_hold(
    catalogue: Catalogue, hold: Hold, omens: Mapping[int, str] | None = None, margin: bool = False
) -> HoldDrawing:
    """`omens` is by spot. With a `margin`, there is room all round for whatever may reach outside."""
    layout, hull = hold.layout, hold.layout.hull
    cells = points_of(hull, hull.cells)
    shown = sorted(listed(hull.cells | layout.outside), key=lambda spot: hull.square[spot])
    placements = sorted(layout.placements, key=lambda placement: placement.outfit.covers)
    return HoldDrawing(
        box_of(cells, 1) if margin else box_of(points_of(hull, hull.cells | layout.outside)),
        _outline_of(hull),
        tuple(figure(placement.outfit, placement.place) for placement in placements),
        tuple(parcel(load.kind, points_of(hull, load.spots)) for load in hold.loads),
        tuple(_square(catalogue, hold, spot, (omens or {}).get(spot, "")) for spot in shown),
    )


@lru_cache(maxsize=256)
def _outline_of(hull: Hull) -> str:
    return outline(points_of(hull, hull.cells), HULL_INSET)


@lru_cache(maxsize=256)
def draw_hull(catalogue: Catalogue, hull: Hull) -> HoldDrawing:
    return draw_hold(catalogue, Hold(Layout(hull, [])))


def _square(catalogue: Catalogue, hold: Hold, spot: int, omen: str) -> Square:
    hull, load = hold.layout.hull, load_on(hold, spot)
    mark = mark_on(hold, spot)
    things = [_part(placement, spot) for placement in placements_on(hold, spot)]
    things += [load_name(catalogue, load.kind, load.tag)] if load else []
    parts = [*(things or ["empty"]), MARK_NAMES.get(mark), OMEN_NAMES.get(omen)]
    number = hull.square[spot]
    label = f"{square_name(number)}: {', '.join(filter(None, parts))}"
    return Square(number, point(number), label, _tip(catalogue, hold, spot, mark), has(hull.cells, spot), mark, omen)


def _tip(catalogue: Catalogue, hold: Hold, spot: int, mark: str) -> Tip:
    outfits, load = [placement.outfit for placement in placements_on(hold, spot)], load_on(hold, spot)
    if load:
        rule, use = CARGO_TIPS.get(load.kind, CUBE_TIP)
        return Tip(rule, f"{load_name(catalogue, load.kind, load.tag)}: {use}")
    parts = [f"{each.name}: {OUTFIT_TEXTS[GEARS[each.gear]].format(die=each.die)}" for each in outfits]
    rule = MARK_RULES.get(mark) or (GEAR_RULES.get(outfits[-1].gear, "XIA-3.2") if outfits else "XIA-3.1")
    return Tip(rule, " ".join(parts + [CELLS[mark]] * bool(mark or not parts)))


def _part(placement: Placement, spot: int) -> str:
    if placement.gear in (Gear.ARMOR, Gear.POD):
        return f"{placement.outfit.name} {'section' if has(placement.outside, spot) else 'connector'}"
    return placement.outfit.name + " use space" * has(placement.uses, spot)

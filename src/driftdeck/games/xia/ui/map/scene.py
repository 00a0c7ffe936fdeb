"""The map's regions. Each tile is a region of its own, so its terrain is sent once. So are its hexes' labels."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from driftdeck.engine.bits import size
from driftdeck.engine.presentation.english import opening
from driftdeck.engine.presentation.remembering import latest
from driftdeck.engine.presenter import Names, Region, View
from driftdeck.games.xia.content.phrases import TIERS
from driftdeck.games.xia.model.board import Board, Tile
from driftdeck.games.xia.model.hexes import SIDES
from driftdeck.games.xia.model.terms import NOWHERE, Gear
from driftdeck.games.xia.text.phrases import money
from driftdeck.games.xia.text.words import Words
from driftdeck.games.xia.ui.map import geometry
from driftdeck.games.xia.ui.map.geometry import Point, axial, point
from driftdeck.games.xia.ui.map.marks import Mark, Marks, notes_by_sector, ships_of
from driftdeck.games.xia.ui.map.tiles import TileArt, draw_tile

Laid = tuple[int, int, int, int]  # a sector, the q and r of its centre, and its turns
MARGIN = 115  # around the outermost hexes' centres
ARMOR_SECTIONS = 3
SHORT_NAME = 5  # letters


class ShipFigure(NamedTuple):
    """`look` is a hull's row, or an NPC's role."""

    ship: int
    at: Point
    look: int | str
    name: str
    label: str
    is_outlaw: bool
    is_acting: bool
    is_passing: bool
    health: int  # per cent


@dataclass(frozen=True)
class MapOutline:
    """All that follows from the tiles alone. `extent` reaches left, up, right and down from the origin."""

    board: Board
    marks: Marks
    extent: tuple[int, int, int, int]
    frontier: tuple[tuple[str, str], ...]  # each unexplored hex beside the map: its pick and its outline


class Scene:
    def __init__(self, words: Words) -> None:
        self._words = words
        self._catalogue = words.catalogue
        self._survey = lru_cache(8)(self._take_survey)
        self._terrain = latest(6)(self._draw_terrain)
        self.tile_art = lru_cache(128)(self._draw_tile)

    def regions(self, view: View, names: Names) -> dict[str, Region]:
        tileset, tiles = self._catalogue.tileset, view["map"]["tiles"]
        laid = tuple([(tile["sector"], tile["q"], tile["r"], tile["turns"]) for tile in tiles])
        survey = self._survey(laid)
        marks = survey.marks.shown(view, names)
        regions = self._terrain(laid, [tile["sector"] for tile in tiles if tile["frozen"]], marks)
        crafts = self._crafts(view, survey.board, names)
        docked = {ship for ship, each in enumerate(ships_of(view)) if tileset.in_kiln(each["space"] or 0)}
        centres = [geometry.centre((tile["q"], tile["r"])) for tile in tiles]
        captains = [(each.ship, each.at) for each in crafts if isinstance(each.look, int) and each.ship not in docked]
        return regions | {
            "extent": Region("extent", {"reach": survey.extent}),
            "overview": Region("overview", {"reach": survey.extent, "tiles": centres, "ships": captains}),
            "frontier": Region("frontier", {"edges": survey.frontier if view["supplies"]["sectors"] else ()}),
            "marks": Region("marks", {"marks": marks}),
            "crafts": Region("crafts", {"crafts": [each for each in crafts if each.ship not in docked]}),
            "docked": Region("crafts", {"crafts": [each for each in crafts if each.ship in docked]}),
            "focus": Region("focus", self._focus(view, survey.board)),
        }

    def _draw_terrain(self, tiles: tuple[Laid, ...], frozen: list[int], marks: list[Mark]) -> dict[str, Region]:
        tileset, laid, notes = self._catalogue.tileset, {tile[0]: tile for tile in tiles}, notes_by_sector(marks)
        regions = {}
        for sector in range(tileset.kiln):
            tile = {"laid": laid.get(sector), "frozen": sector in frozen}
            regions[f"tile-{sector}"] = Region("tile", tile)
            regions[f"hexes-{sector}"] = Region("hexes", tile | {"notes": notes.get(sector, ())})
        return regions | {"kiln": Region("kiln", {"nyr": laid.get(tileset.nyr), "notes": notes.get(tileset.kiln, ())})}

    def _draw_tile(self, laid: Laid, frozen: bool = False, inside: bool = False) -> TileArt:
        """`inside` asks, of Nyr, for the Kiln's inside."""
        board = self._catalogue.blank.plus([Tile(*laid)])
        return draw_tile(board, board.tileset.kiln if inside else laid[0], frozen, self._words)

    def _take_survey(self, tiles: tuple[Laid, ...]) -> MapOutline:
        board = self._catalogue.blank.plus([Tile(*each) for each in tiles])
        spaces = [space for space in board.spaces if not board.tileset.in_kiln(space)]
        xs, ys = zip(*(point(board, space) for space in spaces), strict=True)
        edges = {
            geometry.beside(axial(board, space), way)
            for space in spaces
            for way in range(SIDES)
            if board.beside(space, way) == NOWHERE
        }
        return MapOutline(
            board,
            Marks(board, self._words),
            (MARGIN - min(xs), MARGIN - min(ys), MARGIN + max(xs), MARGIN + max(ys)),
            tuple((f"edge:{q},{r}", geometry.hexes([(q, r)])) for q, r in sorted(edges)),
        )

    def _focus(self, view: View, board: Board) -> dict[str, object]:
        """The ship whose turn it is, wherever it goes."""
        space = view["captains"][view["turn"]]["space"]
        if space is not None and board.tileset.in_kiln(space):
            space = view["map"]["kiln"]
        at = None if space is None else point(board, space)
        return {"at": at or (None if view["round"] else (0, 0)), "occasion": f"{view['round']} {view['turn']} {space}"}

    def _crafts(self, view: View, board: Board, names: Names) -> list[ShipFigure]:
        crafts, ships = [], ships_of(view)
        crowded = _crowded(board, tuple([ship["space"] for ship in ships]))
        for index, ship in enumerate(ships):
            if (space := ship["space"]) is None:
                continue
            if "role" in ship:
                look, name = ship["role"], ship["role"].title()
                whole = self._catalogue.npcs[index - self._catalogue.players].hull
                what, damage = f"The {name}", ship["damage"]
            else:
                hull = self._catalogue.hulls[ship["hulls"][-1]]
                gears = [self._catalogue.outfits[each["outfit"]].gear for each in ship["outfits"]]
                look, name, whole = hull.index, names.subject(index), size(hull.cells)
                whole += ARMOR_SECTIONS * gears.count(Gear.ARMOR)
                what, damage = f"{opening(names.whose(index))} {hull.name}", len(ship["damage"] + ship["ice"])
            law = f"bounty {money(ship['bounty'])}" if ship["bounty"] else "innocent"
            label = f"{what}, at {self._words.place(space)}: Tier {TIERS[ship['tier']]}, {damage} of {whole} damage"
            is_passing = ship["haven"] != space and index == view["turn"]
            name = _shortened(name) if crowded[index] else name
            at, health = point(board, space), 100 - 100 * damage // whole
            is_acting = index == view["turn"] and view["phase"] != "over"
            label, is_outlaw = f"{label}, {law}.", bool(ship["bounty"])
            crafts.append(ShipFigure(index, at, look, name, label, is_outlaw, is_acting, is_passing, health))
        return crafts


@lru_cache(16)
def _crowded(board: Board, spaces: tuple[int | None, ...]) -> list[bool]:
    """Whether each ship has a neighbour."""
    afloat = [space for space in spaces if space is not None]
    return [space is not None and sum(board.range(space, other) <= 1 for other in afloat) > 1 for space in spaces]


def _shortened(name: str) -> str:
    """To fit on a ship that has a neighbour."""
    if len(name) <= SHORT_NAME:
        return name
    parts = name.split()
    return "".join(part[0] for part in parts[:SHORT_NAME]) if len(parts) > 1 else f"{name[: SHORT_NAME - 1]}."

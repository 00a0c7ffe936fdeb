"""What is printed on a sector, worked out once for the way that it lies."""

import re
from dataclasses import dataclass, field

from driftdeck.games.xia.model import terms
from driftdeck.games.xia.model.board import Board
from driftdeck.games.xia.model.hexes import HEXES
from driftdeck.games.xia.model.terms import NONE, NOWHERE, Feature, Terrain
from driftdeck.games.xia.model.tileset import Tileset
from driftdeck.games.xia.text.words import Words
from driftdeck.games.xia.ui.map import geometry
from driftdeck.games.xia.ui.map.geometry import Point, axial, heading, middle, point

Arrow = tuple[int, int, int]  # x, y and a heading
FROZEN = "It is frozen: on entering it, a d20 of 1 to 10 (50%) deals that much ice damage."
CITATION = re.compile(r" \((XIA-[\w.]+)\)")
LABEL_ROWS = (104, -104, 69, -69, 35, -35, 0)  # down the tile's middle, in order of preference
LETTER, SIGN = 11, 26  # the width of one of a label's letters, and half that of a sign


@dataclass(frozen=True)
class Patch:
    """The hexes of one terrain. `disc` is for a globe, and `points` for whatever is strewn on each hex."""

    terrain: str
    area: str
    rim: str
    disc: tuple[int, int, int]
    points: list[Point]


@dataclass(frozen=True)
class Sign:
    """A feature of a hex. `face` is a cube's type, an icon or a number."""

    kind: str
    at: Point
    face: str = ""
    caption: str = ""


@dataclass
class TileArt:
    name: str
    law: str
    centre: Point
    grid: str
    rim: str
    label: Point
    hexes: list[tuple[int, str, str, str]]  # each space, its outline, its description and its rule
    patches: list[Patch] = field(default_factory=list)
    signs: list[Sign] = field(default_factory=list)
    doors: list[Arrow] = field(default_factory=list)
    lanes: list[tuple[str, str, list[Arrow]]] = field(default_factory=list)  # a kind, its line and its arrows
    anomalies: list[Point] = field(default_factory=list)


def describe(words: Words, space: int, frozen: bool) -> str:
    is_iced = frozen and words.catalogue.tileset.planet[space] != NONE
    return f"{FROZEN} " * is_iced + words.hex_note(space)


def uncited(text: str) -> str:
    return CITATION.sub("", text)


def _explained(description: str) -> tuple[str, str]:
    """Without its citations, and the first of them."""
    return uncited(description), next(iter(CITATION.findall(description)), "")


def draw_tile(board: Board, sector: int, frozen: bool, words: Words) -> TileArt:
    tileset, printed = board.tileset, board.tileset.sectors[sector]
    spaces = [space for space in range(sector * HEXES, (sector + 1) * HEXES) if tileset.exists(space)]
    places = [axial(board, space) for space in spaces]
    signs = [sign for space in spaces for sign in _signs(tileset, space, point(board, space))]
    x, y = centre = middle([point(board, space) for space in spaces])
    beneath = [sign.at[1] - y for sign in signs if abs(sign.at[0] - x) < LETTER * len(printed.name) / 2 + SIGN]
    row = min(LABEL_ROWS, key=lambda each: sum(abs(each - other) < SIGN + LETTER for other in beneath))
    art = TileArt(
        name=printed.name,
        law="" if printed.law == NONE else terms.LAWS[printed.law],
        centre=centre,
        grid=geometry.hexes(places),
        rim=geometry.strokes(geometry.rim(places)),
        label=(x, y + row),
        hexes=[
            (space, geometry.hexes([place]), *_explained(describe(words, space, frozen)))
            for space, place in zip(spaces, places, strict=True)
        ],
        signs=signs,
    )
    for terrain in sorted({tileset.terrain[space] for space in spaces} - {Terrain.OPEN}):
        art.patches.append(_patch(board, terrain, [space for space in spaces if tileset.terrain[space] == terrain]))
    for space in spaces:
        if tileset.door[space] != NOWHERE and tileset.planet[space] != NONE:
            art.doors.append(_arrow(point(board, tileset.door[space]), point(board, space)))
    _add_lanes(art, board, spaces)
    return art


def _patch(board: Board, terrain: int, spaces: list[int]) -> Patch:
    places = [axial(board, space) for space in spaces]
    doors = {
        (axial(board, space), board.direction(space, board.tileset.door[space]))
        for space in spaces
        if terrain == Terrain.PLANET and board.tileset.door[space] != NOWHERE
    }
    return Patch(
        terms.TERRAINS[terrain],
        geometry.hexes(places),
        geometry.strokes(edge for edge in geometry.rim(places) if edge not in doors),
        geometry.inner_circle(places),
        [point(board, space) for space in spaces],
    )


def _arrow(origin: Point, target: Point) -> Arrow:
    return *middle([origin, target]), heading(origin, target)


def _add_lanes(art: TileArt, board: Board, spaces: list[int]) -> None:
    tileset = board.tileset
    loop = [point(board, space) for space in tileset.tile(spaces[0]).comet]
    pulled = [space for space in spaces if tileset.pull[space] != NOWHERE]
    lanes = {
        "comet": list(zip(loop, loop[1:] + loop[:1], strict=True)),
        "gravity": [(point(board, space), point(board, tileset.pull[space])) for space in pulled],
    }
    for kind, steps in lanes.items():
        if steps:
            art.lanes.append((kind, "".join(map(geometry.line, steps)), [_arrow(*step) for step in steps]))
    art.anomalies = [point(board, tileset.pull[space]) for space in pulled if tileset.pull[space] not in pulled]


def _signs(tileset: Tileset, space: int, at: Point) -> list[Sign]:
    sector = tileset.tile(space)
    signs = {
        Feature.EXPLORATION: Sign("exploration", at),
        Feature.SPAWN: Sign("spawn", at, str(sector.number)),
        Feature.MISSION: Sign("mission", at, "mission"),
        Feature.BUY: Sign("buy", at, _goods(sector.offers), "Buy"),
        Feature.SELL: Sign("sell", at, _goods(sector.wants), "Sell"),
        Feature.TRADE: Sign("work", at, "swap", "Swap"),
        Feature.GATHER: Sign("work", at, terms.CARGOES[sector.yields], terms.ROLLS[sector.gathering].title()),
        Feature.DIG: Sign("work", at, "relic", "Dig"),
        Feature.SIFT: Sign("work", at, "relic", "Sift"),
    }
    airlock = [Sign("work", at, "gate", "Airlock")] * (space == tileset.airlock)
    return airlock + [sign for feature, sign in signs.items() if tileset.holds(space, feature)]


def _goods(kinds: int) -> str:
    return "any" if kinds == terms.COMMON_CUBES else terms.CARGOES[kinds.bit_length() - 1]

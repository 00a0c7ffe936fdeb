"""The map in letters. A hex is four characters wide and two lines high, so columns interlock as on the table."""

from driftdeck.engine.presenter import View
from driftdeck.games.xia.model.board import Board
from driftdeck.games.xia.model.terms import NOWHERE, Feature
from driftdeck.games.xia.model.tileset import Tileset

HEX_WIDTH = 4
MOST_COLUMNS = 9  # either side of the middle
MOST_ROWS = 7
TERRAIN_MARKS = ".O^*%~@G&"  # in the order of `Terrain`
FEATURE_MARKS = {
    Feature.BUY: "b", Feature.SELL: "s", Feature.MISSION: "m", Feature.TRADE: "t", Feature.GATHER: "g",
    Feature.DIG: "d", Feature.SIFT: "f", Feature.SPAWN: "p", Feature.COMET_PATH: "c", Feature.GRAVITY: "v",
}  # fmt: skip
KEY = [
    "Terrain: . open, O planet, = entrance, ^ asteroid, * ice, % debris,",
    "  ~ nebula, @ star, G gate, & dead world",
    "On it: b buy, s sell, m mission, t trade, g gather, d dig, f sift, p spawn,",
    "  c comet path, v gravity, ? token, + cubes, C comet, K Kiln, ! great comet",
    "Ships: a seat's number, E Enforcer, S Scoundrel, M Merchant",
]


def draw_map(board: Board, view: View, middle: int, doomed: set[int]) -> list[str]:
    """The hexes around `middle`, which may be inside the Kiln. North is up."""
    things = dict.fromkeys(doomed, "!") | {cube["space"]: "+" for cube in view["map"]["cubes"]}
    for tile in view["map"]["tiles"]:
        things |= dict.fromkeys(tile["tokens"], "?") | {tile["comet"]: "C"}
    things[view["map"]["kiln"]] = "K"
    ships = {npc["space"]: npc["role"][0].upper() for npc in view["npcs"]}
    ships |= {captain["space"]: str(seat) for seat, captain in enumerate(view["captains"])}
    cells = {}
    for space in board.spaces:
        column = board.q[space] - board.q[middle]
        line = 2 * (board.r[space] - board.r[middle]) + column
        if abs(column) <= MOST_COLUMNS and abs(line) <= 2 * MOST_ROWS:
            cells[line, column] = ships.get(space, " ") + _printed(board.tileset, space, things.get(space))
    lines, columns = [line for line, _ in cells], [column for _, column in cells]
    across, down = range(min(columns), max(columns) + 1), range(min(lines), max(lines) + 1)
    return ["".join(cells.get((line, column), "").ljust(HEX_WIDTH) for column in across).rstrip() for line in down]


def _printed(tileset: Tileset, space: int, thing: str | None) -> str:
    feature = next((mark for feature, mark in FEATURE_MARKS.items() if tileset.holds(space, feature)), "")
    door = "=" if tileset.door[space] != NOWHERE or space == tileset.airlock else ""
    return f"{TERRAIN_MARKS[tileset.terrain[space]]}{thing or feature}{door}"

"""The map's regions. Each tile is a region of its own, so its terrain is drawn and sent once."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from driftdeck.engine.presenter import Names, Region, View, counted
from driftdeck.games.xia.model.chart import Chart, Tile
from driftdeck.games.xia.model.hexes import HEXES, SIDES
from driftdeck.games.xia.model.hulls import size
from driftdeck.games.xia.model.terms import NOWHERE, Feature, Gear
from driftdeck.games.xia.table import geometry
from driftdeck.games.xia.table.cards import mission_pins
from driftdeck.games.xia.table.geometry import Point, axial, heading, point
from driftdeck.games.xia.table.tiles import TileArt, draw_tile
from driftdeck.games.xia.words import Words
from driftdeck.games.xia.words.phrases import TIERS, cargo_list, money, opening

Laid = tuple[int, int, int, int]  # a sector, the q and r of its centre, and its turns
MARGIN = 190  # around the outermost hexes' centres
ARMOR_SECTIONS = 3
FAR_ALONG = 60  # hexes: a great comet's line runs off the map both ways


@dataclass(frozen=True)
class Mark:
    """Something that lies on a hex. `towards` is the other end of a line."""

    kind: str
    at: Point
    label: str
    face: str = ""
    count: int = 0
    seat: int | None = None
    towards: Point = (0, 0)


@dataclass(frozen=True)
class Craft:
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
class Survey:
    """All that follows from the tiles alone. `extent` reaches left, up, right and down from the origin."""

    chart: Chart
    extent: tuple[int, int, int, int]
    frontier: tuple[tuple[str, str], ...]  # each unexplored hex beside the map: its pick and its outline


class Scene:
    def __init__(self, words: Words) -> None:
        self._words = words
        self._catalogue = words.catalogue
        self._survey = lru_cache(8)(self._take_survey)
        self.tile_art = lru_cache(128)(self._draw_tile)

    def regions(self, view: View, names: Names) -> dict[str, Region]:
        atlas, tiles = self._catalogue.atlas, view["map"]["tiles"]
        laid = {tile["sector"]: (tile["sector"], tile["q"], tile["r"], tile["turns"]) for tile in tiles}
        frozen = {tile["sector"] for tile in tiles if tile["frozen"]}
        survey = self._survey(tuple(laid.values()))
        regions = {
            f"tile-{sector}": Region("tile", {"laid": laid.get(sector), "frozen": sector in frozen})
            for sector in range(atlas.kiln)
        }
        crafts = self._crafts(view, survey.chart, names)
        docked = {ship for ship, each in enumerate(ships_of(view)) if atlas.in_kiln(each["space"] or 0)}
        return regions | {
            "extent": Region("extent", {"reach": survey.extent}),
            "frontier": Region("frontier", {"edges": survey.frontier if view["supplies"]["sectors"] else ()}),
            "marks": Region("marks", {"marks": self._marks(view, survey.chart, names)}),
            "crafts": Region("crafts", {"crafts": [each for each in crafts if each.ship not in docked]}),
            "kiln": Region("kiln", {"nyr": laid.get(atlas.nyr)}),
            "docked": Region("crafts", {"crafts": [each for each in crafts if each.ship in docked]}),
            "focus": Region("focus", self._focus(view, survey.chart)),
        }

    def _draw_tile(self, laid: Laid, frozen: bool = False, inside: bool = False) -> TileArt:
        """`inside` asks, of Nyr, for the Kiln's inside."""
        chart = self._catalogue.blank.plus([Tile(*laid)])
        return draw_tile(chart, chart.atlas.kiln if inside else laid[0], frozen, self._words)

    def _take_survey(self, tiles: tuple[Laid, ...]) -> Survey:
        chart = self._catalogue.blank.plus([Tile(*each) for each in tiles])
        spaces = [space for space in chart.spaces if not chart.atlas.in_kiln(space)]
        xs, ys = zip(*(point(chart, space) for space in spaces), strict=True)
        edges = {
            geometry.beside(axial(chart, space), way)
            for space in spaces
            for way in range(SIDES)
            if chart.beside(space, way) == NOWHERE
        }
        return Survey(
            chart,
            (MARGIN - min(xs), MARGIN - min(ys), MARGIN + max(xs), MARGIN + max(ys)),
            tuple((f"edge:{q},{r}", geometry.hexes([(q, r)])) for q, r in sorted(edges)),
        )

    def _focus(self, view: View, chart: Chart) -> dict[str, object]:
        """The ship whose turn it is, wherever it goes."""
        space = view["captains"][view["turn"]]["space"]
        if space is not None and chart.atlas.in_kiln(space):
            space = view["map"]["kiln"]
        at = None if space is None else point(chart, space)
        return {"at": at or (None if view["round"] else (0, 0)), "occasion": f"{view['round']} {view['turn']} {space}"}

    def _crafts(self, view: View, chart: Chart, names: Names) -> list[Craft]:
        words, crafts, ships = self._words, [], ships_of(view)
        for index, ship in enumerate(ships):
            if ship["space"] is None:
                continue
            if "role" in ship:
                look, name, whole = (
                    ship["role"],
                    ship["role"].title(),
                    self._catalogue.npcs[index - len(names.names)].hull,
                )
                what, damage = f"The {name}", ship["damage"]
            else:
                hull = self._catalogue.hulls[ship["hulls"][-1]]
                gears = [self._catalogue.outfits[each["outfit"]].gear for each in ship["outfits"]]
                look, name, whole = hull.index, names.subject(index), size(hull.cells)
                whole += ARMOR_SECTIONS * gears.count(Gear.ARMOR)
                what, damage = f"{opening(names.whose(index))} {hull.name}", len(ship["damage"] + ship["ice"])
            law = f"bounty {money(ship['bounty'])}" if ship["bounty"] else "innocent"
            label = f"{what}, at {words.place(ship['space'])}: Tier {TIERS[ship['tier']]}, {damage} of {whole} damage"
            is_passing = ship["haven"] != ship["space"] and index == view["turn"]
            at, health = point(chart, ship["space"]), 100 - 100 * damage // whole
            is_acting = index == view["turn"] and view["phase"] != "over"
            crafts.append(
                Craft(index, at, look, name, f"{label}, {law}.", bool(ship["bounty"]), is_acting, is_passing, health)
            )
        return crafts

    def _marks(self, view: View, chart: Chart, names: Names) -> list[Mark]:
        marks = self._sky(view, chart)
        cubes = Counter((cube["space"], cube["kind"]) for cube in view["map"]["cubes"])
        for space in dict.fromkeys(space for space, _ in cubes):
            x, y = point(chart, space)
            kinds = [kind for where, kind in cubes if where == space]
            for order, kind in enumerate(kinds):
                label = f"{cargo_list([kind] * cubes[space, kind])} adrift at {self._words.place(space)}"
                at = x + 18 * (order % 3) - 9 * (min(len(kinds), 3) - 1), y + 20 - 18 * (order // 3)
                marks.append(Mark("cube", at, label, kind, cubes[space, kind]))
        for seat, captain in enumerate(view["captains"]):
            marks += self._belongings(view, chart, seat, captain, opening(names.whose(seat)))
        for space, face, label in mission_pins(view, self._words):
            at = point(chart, space)
            marks.append(Mark("pin", at, label, face, sum(each.kind == "pin" and each.at == at for each in marks)))
        if fight := view["fight"]:
            ends = [ships_of(view)[fight[side]["ship"]]["space"] for side in ("attack", "defence")]
            if None not in ends:
                marks.append(Mark("fire", point(chart, ends[0]), "The line of fire", towards=point(chart, ends[1])))
        if (reach := view["this_turn"]["reach"]) is not None:
            marks.append(Mark("reach", point(chart, reach), f"{self._words.place(reach)} is being acted on"))
        return marks

    def _sky(self, view: View, chart: Chart) -> list[Mark]:
        """What belongs to nobody."""
        atlas, place, marks = chart.atlas, self._words.place, []
        for event in view["events"]:
            if event["space"] is not None:
                (q, r), (step_q, step_r) = axial(chart, event["space"]), geometry.beside((0, 0), event["direction"])
                start, end = (geometry.centre((q + n * step_q, r + n * step_r)) for n in (-FAR_ALONG, FAR_ALONG))
                label = f"A great comet will sweep a line through {place(event['space'])}"
                marks.append(Mark("great-comet", start, label, towards=end))
        for tile in view["map"]["tiles"]:
            marks += [Mark("token", point(chart, each), f"A token at {place(each)}") for each in tile["tokens"]]
            if (comet := tile["comet"]) is not None:
                loop = list(atlas.tile(comet).comet)
                angle = heading(point(chart, loop[loop.index(comet) - 1]), point(chart, comet))
                marks.append(Mark("comet", point(chart, comet), f"A comet at {place(comet)}", count=angle))
            if tile["relics"]:
                spaces = range(tile["sector"] * HEXES, (tile["sector"] + 1) * HEXES)
                dig = next(space for space in spaces if atlas.holds(space, Feature.DIG))
                label = f"{counted(tile['relics'], 'relic')} at {place(dig)}"
                marks.append(Mark("relics", point(chart, dig), label, count=tile["relics"]))
        if (kiln := view["map"]["kiln"]) is not None:
            marks.append(Mark("kiln", point(chart, kiln), f"The Kiln, at {place(kiln)}"))
        return marks

    def _belongings(self, view: View, chart: Chart, seat: int, captain: View, whose: str) -> list[Mark]:
        place = self._words.place
        marks = [
            Mark("need", point(chart, space), f"{whose} Captain in Need, at {place(space)}", "aid", seat=seat)
            for space in captain["needs"]
        ]
        if (beacon := captain["beacon"]) is not None:
            marks.append(
                Mark("beacon", point(chart, beacon), f"{whose} beacon, at {place(beacon)}", "beacon", seat=seat)
            )
        if captain["towed_by"] is not None:
            ends = captain["space"], ships_of(view)[captain["towed_by"]]["space"]
            if None not in ends and chart.atlas.in_kiln(ends[0]) == chart.atlas.in_kiln(ends[1]):
                label = f"{whose} harpoon, for {counted(captain['tow_steps'], 'more step')}"
                marks.append(Mark("harpoon", point(chart, ends[0]), label, seat=seat, towards=point(chart, ends[1])))
        return marks


def ships_of(view: View) -> list[View]:
    return [*view["captains"], *view["npcs"]]

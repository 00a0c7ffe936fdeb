"""What lies on the map beside the ships: tokens, cubes, comets, pins and lines."""

from collections import Counter
from dataclasses import dataclass, replace

from driftdeck.engine.presentation.english import opening
from driftdeck.engine.presentation.remembering import remembered
from driftdeck.engine.presenter import Names, View, counted
from driftdeck.games.xia.model.board import Board
from driftdeck.games.xia.model.hexes import HEXES
from driftdeck.games.xia.model.terms import Feature
from driftdeck.games.xia.text.phrases import cargo_list
from driftdeck.games.xia.text.words import Words
from driftdeck.games.xia.ui.cards import mission_pins
from driftdeck.games.xia.ui.map import geometry
from driftdeck.games.xia.ui.map.geometry import Point, axial, heading, point

FAR_ALONG = 60  # hexes: a great comet's line runs off the map both ways
MEANINGS = {
    "token": ", for the first captain to enter: it may be fame or credits",
    "cube": ", for any captain to collect",
    "comet": ", which destroys any ship that enters",
    "kiln": ", a starport that orbits Nyr",
    "relics": " to excavate",
}


@dataclass(frozen=True)
class Mark:
    """`towards` is the other end of a line. Each of its `spaces` is explained with its `note`."""

    kind: str
    at: Point
    label: str
    face: str = ""
    count: int = 0
    seat: int | None = None
    towards: Point = (0, 0)
    spaces: tuple[int, ...] = ()
    note: str = ""


def ships_of(view: View) -> list[View]:
    return [*view["captains"], *view["npcs"]]


def notes_by_sector(marks: list[Mark]) -> dict[int, tuple[tuple[int, str], ...]]:
    """What is said of each hex."""
    notes: dict[int, tuple[tuple[int, str], ...]] = {}
    for mark in marks:
        for space in mark.spaces:
            notes[space // HEXES] = (*notes.get(space // HEXES, ()), (space, mark.note))
    return notes


class Marks:
    """Those of one laid map."""

    def __init__(self, board: Board, words: Words) -> None:
        self._chart, self._words = board, words

    def shown(self, view: View, names: Names) -> list[Mark]:
        lines = [{key: event[key] for key in ("space", "direction")} for event in view["events"]]
        marks = [*self._unowned(view["map"], [line for line in lines if line["space"] is not None])]
        for seat, captain in enumerate(view["captains"]):
            if captain["needs"] or captain["beacon"] is not None or captain["towed_by"] is not None:
                marks += self._belongings(view, seat, captain, opening(names.whose(seat)))
        return marks + self._pins(mission_pins(view, self._words)) + self._doings(view)

    @remembered(2)
    def _unowned(self, laid: View, comets: list[View]) -> list[Mark]:
        return [*map(self._great_comet, comets), *self._sky(laid), *self._cubes(laid)]

    def _lying(self, kind: str, space: int, what: str, face: str = "", count: int = 0, seat: int | None = None) -> Mark:
        label, note = f"{what} at {self._words.place(space)}", f"{what}{MEANINGS.get(kind, '')}."
        return Mark(kind, point(self._chart, space), label, face, count, seat, spaces=(space,), note=note)

    def _sky(self, laid: View) -> list[Mark]:
        board, tileset, marks = self._chart, self._chart.tileset, []
        for tile in laid["tiles"]:
            marks += [self._lying("token", each, "A face-down token") for each in tile["tokens"]]
            if (comet := tile["comet"]) is not None:
                loop = list(tileset.tile(comet).comet)
                angle = heading(point(board, loop[loop.index(comet) - 1]), point(board, comet))
                marks.append(self._lying("comet", comet, "A comet", count=angle))
            if tile["relics"]:
                spaces = range(tile["sector"] * HEXES, (tile["sector"] + 1) * HEXES)
                dig = next(space for space in spaces if tileset.holds(space, Feature.DIG))
                marks.append(self._lying("relics", dig, counted(tile["relics"], "relic"), count=tile["relics"]))
        if (kiln := laid["kiln"]) is not None:
            marks.append(self._lying("kiln", kiln, "The Kiln"))
        return marks

    def _great_comet(self, event: View) -> Mark:
        (q, r), (step_q, step_r) = axial(self._chart, event["space"]), geometry.beside((0, 0), event["direction"])
        start, end = (geometry.centre((q + n * step_q, r + n * step_r)) for n in (-FAR_ALONG, FAR_ALONG))
        return Mark(
            "great-comet",
            start,
            f"A great comet will sweep a line through {self._words.place(event['space'])}",
            towards=end,
            spaces=tuple(self._chart.line_through(event["space"], event["direction"])),
            note="The great comet will destroy whatever is here.",
        )

    def _cubes(self, laid: View) -> list[Mark]:
        cubes, marks = Counter((cube["space"], cube["kind"]) for cube in laid["cubes"]), []
        for space in dict.fromkeys(space for space, _ in cubes):
            x, y = point(self._chart, space)
            kinds = [kind for where, kind in cubes if where == space]
            for order, kind in enumerate(kinds):
                count = cubes[space, kind]
                at = x + 18 * (order % 3) - 9 * (min(len(kinds), 3) - 1), y + 20 - 18 * (order // 3)
                mark = self._lying("cube", space, f"{cargo_list([kind] * count)} adrift", kind, count)
                marks.append(replace(mark, at=at))
        return marks

    def _belongings(self, view: View, seat: int, captain: View, whose: str) -> list[Mark]:
        board = self._chart
        marks = [self._lying("need", space, f"{whose} Captain in Need", "aid", seat=seat) for space in captain["needs"]]
        if captain["beacon"] is not None:
            marks.append(self._lying("beacon", captain["beacon"], f"{whose} beacon", "beacon", seat=seat))
        if captain["towed_by"] is not None:
            ends = captain["space"], ships_of(view)[captain["towed_by"]]["space"]
            if None not in ends and board.tileset.in_kiln(ends[0]) == board.tileset.in_kiln(ends[1]):
                label = f"{whose} harpoon, for {counted(captain['tow_steps'], 'more step')}"
                marks.append(Mark("harpoon", point(board, ends[0]), label, seat=seat, towards=point(board, ends[1])))
        return marks

    @remembered(8)
    def _pins(self, pins: list[tuple[int, str, str]]) -> list[Mark]:
        marks: list[Mark] = []
        for space, face, what in pins:
            marks.append(self._lying("pin", space, what, face, sum(space in each.spaces for each in marks)))
        return marks

    def _doings(self, view: View) -> list[Mark]:
        board, marks = self._chart, []
        if fight := view["fight"]:
            ends = [ships_of(view)[fight[side]["ship"]]["space"] for side in ("attack", "defence")]
            if None not in ends:
                marks.append(Mark("fire", point(board, ends[0]), "The line of fire", towards=point(board, ends[1])))
        if (reach := view["this_turn"]["reach"]) is not None:
            marks.append(Mark("reach", point(board, reach), f"{self._words.place(reach)} is being acted on"))
        return marks

"""A position as plain lines, for a terminal or a screen reader."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from driftdeck.engine.bits import gathered, size
from driftdeck.engine.presenter import Names, View, counted, join
from driftdeck.games.xia.content.phrases import TIERS
from driftdeck.games.xia.model.board import Board, Tile
from driftdeck.games.xia.model.hexes import HEXES
from driftdeck.games.xia.model.hulls import FRAME, square_name
from driftdeck.games.xia.model.terms import CARGOES, NONE, NOWHERE, POWERS, ROLLS, Feature
from driftdeck.games.xia.text.map import KEY, draw_map
from driftdeck.games.xia.text.phrases import COMPASS, SOURCE_NAMES, cargo_list, goods_name, money
from driftdeck.games.xia.text.shop import TextShop

GEAR_LETTERS = "esbmapinGC"  # in the order of `Gear`
STAGE_NOTES = {"hidden": "secret", "revealed": "revealed", "failed": "try again next turn", "met": "ready to deliver"}
SHOPPING = ("pick_ship", "starport", "refit", "fit")
NEAREST = {
    Feature.MISSION: "mission point", Feature.BUY: "market", Feature.GATHER: "gathering", Feature.PORT: "starport",
}  # fmt: skip
HOLD_KEY = (
    "e engine, s shield, b blaster, m missile (capitals are use spaces, * a marker), a armor, p pod, G GTS, C M-Comp, "
    "o cargo, X damage, I ice"
)

Where = Callable[[int | None], str]  # says where a ship is


class TextBoard(TextShop):
    def text_board(self, view: View, names: Names) -> list[str]:
        tiles = [Tile(each["sector"], each["q"], each["r"], each["turns"]) for each in view["map"]["tiles"]]
        board, seat = self.catalogue.blank.plus(tiles), view["seat"]
        here = view["captains"][view["turn"] if seat is None else seat]["space"]
        middle = board.spaces[HEXES // 2] if here is None else here
        title = f"Round {view['round']}. First to {self.catalogue.fame_target} fame wins."
        doomed = {space for event in view["events"] for space in _comet_line(board, event)}
        lines = [title if view["round"] else "Set-up.", *draw_map(board, view, middle, doomed), *KEY]
        lines += self._sectors(board, view, middle) + self._shared(view, names)

        def where(space: int | None) -> str:
            return "destroyed" if space is None else f"at {self.place(space)}{_away(board, here, space)}"

        for ship, npc in enumerate(view["npcs"], self.catalogue.players):
            if npc["appeared"]:
                lines.append(self._npc(ship, npc, names, where))
        for other in sorted(range(self.catalogue.players), key=lambda each: each == seat):
            if view["captains"][other]["hulls"]:
                lines += self._captain(view, other, names, where)
        decision = view["decision"]
        if decision and decision["seat"] == seat and decision["kind"] in SHOPPING:
            return lines + self._shop(view)
        if seat is None or here is None:
            return lines
        return lines + self._nearest(board, view, here) + self._surroundings(board, view, here)

    def _nearest(self, board: Board, view: View, here: int) -> list[str]:
        """As the crow flies."""
        tileset, captain = board.tileset, view["captains"][view["seat"]]
        cargo = gathered([CARGOES.index(load["kind"]) for load in captain["cargo"]])
        spaces = [space for space in board.spaces if tileset.in_kiln(space) == tileset.in_kiln(here)]
        places = {name: [each for each in spaces if tileset.holds(each, feature)] for feature, name in NEAREST.items()}
        buyers = [each for each in spaces if tileset.holds(each, Feature.SELL) and tileset.tile(each).wants & cargo]
        places["buyer of your cargo"] = buyers
        places["token"] = [each for tile in view["map"]["tiles"] for each in tile["tokens"] if each in spaces]
        nearest = {name: min(found, key=partial(board.range, here)) for name, found in places.items() if found}
        notes = [f"{name} {self.place(space)} ({_way(board, here, space)})" for name, space in nearest.items()]
        return [f"Nearest: {'; '.join(notes)}."] * bool(notes)

    def _sectors(self, board: Board, view: View, middle: int) -> list[str]:
        notes = []
        for tile in view["map"]["tiles"]:
            sector = self.catalogue.tileset.sectors[tile["sector"]]
            facts = [_bearing(board, middle, tile["sector"] * HEXES + HEXES // 2)]
            facts += [f"sells {goods_name(sector.offers)}"] if sector.offers else []
            facts += [f"buys {goods_name(sector.wants)}"] if sector.wants else []
            facts += [f"{ROLLS[sector.gathering]} {CARGOES[sector.yields].title()}"] if sector.yields >= 0 else []
            facts += self._entrance(board, middle, tile["sector"])
            facts += [counted(tile["relics"], "relic")] * bool(tile["relics"]) + ["frozen"] * tile["frozen"]
            notes.append(f"{sector.name} ({', '.join(facts)})")
        return [f"Sectors: {'; '.join(notes)}. {view['supplies']['sectors']} to find."]

    def _entrance(self, board: Board, middle: int, sector: int) -> list[str]:
        """The hex outside a planet's entrance."""
        tileset, spaces = board.tileset, range(sector * HEXES, (sector + 1) * HEXES)
        doors = [space for space in spaces if tileset.door[space] != NOWHERE and tileset.planet[space] == NONE]
        return [f"entered from hex {space % HEXES + 1}{_away(board, middle, space)}" for space in doors]

    def _shared(self, view: View, names: Names) -> list[str]:
        supplies, lines = view["supplies"], []
        if economy := supplies["economy"]:
            demand = supplies["in_demand"]
            stock = [f"{n} {kind.title()}{' (in demand)' * (kind in demand)}" for kind, n in economy.items()]
            lines.append(f"Economy: {', '.join(stock)}.")
        for space, cubes in groupby(view["map"]["cubes"], key=lambda cube: cube["space"]):
            lines.append(f"Adrift at {self.place(space)}: {cargo_list(cube['kind'] for cube in cubes)}.")
        for open_title in view["titles"]:
            card = self.title(open_title["title"])
            seat = view["seat"]
            mine = "" if seat is None else f" You are at {join([*map(str, open_title['progress'][seat])])}."
            lines.append(f"{card.name} ({card.kind}): {card.text}{mine}")
        for event in view["events"]:
            card = self.event(event["event"])
            lines.append(f"{card.name} ({self.ending(event, names)}): {card.text}")
        return lines

    def _npc(self, ship: int, npc: View, names: Names, where: Where) -> str:
        card = self.catalogue.npcs[ship - self.catalogue.players]
        facts = [where(npc["space"])]
        facts += [f"{npc['damage']} of {card.hull} damage", f"moves after {names.of(npc['runner'])}"]
        facts += [f"bounty {money(npc['bounty'])}"] * bool(npc["bounty"])
        facts += [f"carries {money(npc['credits'])}"] * bool(npc["credits"])
        return f"{self.subject(ship, names)}: {', '.join(facts)}."

    def _captain(self, view: View, seat: int, names: Names, where: Where) -> list[str]:
        captain, own = view["captains"][seat], seat == view["seat"]
        hull = self.catalogue.hulls[captain["hulls"][-1]]
        facts = [f"{captain['fame']} fame", money(captain["credits"])]
        facts += [f"bounty {money(captain['bounty'])}"] * bool(captain["bounty"])
        facts += [where(captain["space"])]
        facts += [f"energy {captain['energy']} of {hull.energy}", f"{captain['armed']} armed"]
        facts += [f"{len(captain['damage'])} damage"] * bool(captain["damage"])
        facts += [f"{len(captain['ice'])} ice"] * bool(captain["ice"])
        lines = [f"{seat} {names.subject(seat)}, in {hull.name} (Tier {TIERS[hull.tier]}): {', '.join(facts)}."]
        outfits = [
            f"{self.outfit(each['outfit']).name}{(' at ' + square_name(each['square'])) * own}"
            for each in captain["outfits"]
        ]
        kept = {
            "Fame from": join(
                [f"{SOURCE_NAMES[key]} {fame}" for key, fame in captain["fame_by_source"].items() if fame]
            ),
            "Outfits": join(outfits),
            "Cargo": cargo_list(load["kind"] for load in captain["cargo"]),
            "Titles": join([self.title(title).name for title in captain["titles"]]),
            "Token": "" if captain["token"] is None else self.catalogue.tokens[captain["token"]].name,
            "Captains in need": join([self.place(space) for space in captain["needs"]]),
            "Beacon": "" if captain["beacon"] is None else self.place(captain["beacon"]),
            "Secret missions": "" if own or not captain["hidden_missions"] else str(captain["hidden_missions"]),
        }
        if any(kept.values()):
            lines.append("  " + " ".join(f"{label}: {text}." for label, text in kept.items() if text))
        for each in captain["missions"]:
            card = self.mission(each["mission"])
            lines.append(f"  {card.name} ({card.kind}, {STAGE_NOTES[each['stage']]}): {card.text}")
        return lines + (self._own(captain) if own else [])

    def _own(self, captain: View) -> list[str]:
        lines = [f"  Drawn: {self.mission_name(card)}: {self.mission(card).text}" for card in captain["offer"]]
        hulls = [self.catalogue.hulls[each] for each in [*captain["hulls"], captain["copied"]] if each is not None]
        costs = {POWERS[hull.power]: hull.power_cost for hull in reversed(hulls)}
        for each in captain["abilities"]:
            card, state = self.ability(each["ability"]), "ready" if each["ready"] else "exhausted"
            lines.append(f"  {card.name} ({costs[each['ability']]} energy, {state}): {card.text}")
        return [*lines, *self._hold(captain), f"  Hold: {HOLD_KEY}"]

    def _hold(self, captain: View) -> list[str]:
        hull = self.catalogue.hulls[captain["hulls"][-1]]
        marks = {hull.square[spot]: "." for spot in range(size(hull.cells))}
        for each in captain["outfits"]:
            outfit = self.catalogue.outfits[each["outfit"]]
            letter = GEAR_LETTERS[outfit.gear]
            for down, right, mark in [] if outfit.covers else outfit.marks(each["turn"]):
                marks[each["square"] + down * FRAME + right] = letter.upper() if mark == "U" else letter
        marks |= {square: "o" for load in captain["cargo"] for square in load["squares"]}
        for key, mark in (("markers", "*"), ("damage", "X"), ("ice", "I")):
            marks |= dict.fromkeys(captain[key], mark)
        rows = sorted({square // FRAME for square in marks})
        width = max(square % FRAME for square in marks) + 1
        grid = [" ".join(marks.get(row * FRAME + column, " ") for column in range(width)) for row in rows]
        letters = f"      {' '.join('abcdefghi'[:width])}"
        return [letters, *(f"    {row + 1} {text}".rstrip() for row, text in zip(rows, grid, strict=True))]

    def _surroundings(self, board: Board, view: View, here: int) -> list[str]:
        lines = [f"Here, {self.place(here)}: {self.hex_note(here)}"]
        beyond = "unexplored" if view["supplies"]["sectors"] else "the edge of the map"
        for direction, name in enumerate(COMPASS):
            space = board.beside(here, direction)
            if space == NOWHERE:
                lines += [] if board.tileset.in_kiln(here) else [f"  {name}: {beyond}."]
            elif board.tileset.shielded(here, space):
                lines.append(f"  {name}, across a planetary shield: {self.hex_note(space)}")
            elif board.tileset.holds(space, Feature.PORT) and board.tileset.holds(here, Feature.PORT):
                lines += [f"  {name}: {note}" for note in self._feature_notes(space)]
            elif self.hex_note(space) != "Open space.":
                lines.append(f"  {name}: {self.hex_note(space)}")
        return lines


def _bearing(board: Board, origin: int, space: int) -> str:
    if board.tileset.in_kiln(origin):
        return "outside"
    return "here" if origin // HEXES == space // HEXES else _way(board, origin, space)


def _away(board: Board, origin: int | None, space: int) -> str:
    """Nothing for the same hex, or across the Kiln's wall."""
    if origin is None or origin == space or board.tileset.in_kiln(origin) != board.tileset.in_kiln(space):
        return ""
    return f" ({_way(board, origin, space)})"


def _way(board: Board, origin: int, space: int) -> str:
    if origin == space:
        return "here"
    east = board.q[space] - board.q[origin]
    south = 2 * (board.r[space] - board.r[origin]) + east
    down = "" if 2 * abs(south) < abs(east) * 3 // 2 else "S" if south > 0 else "N"
    across = "" if 4 * abs(east) < abs(south) else "E" if east > 0 else "W"
    return f"{board.range(origin, space)} {down}{across}"


def _comet_line(board: Board, event: View) -> list[int]:
    return [] if event["space"] is None else board.line_through(event["space"], event["direction"])

"""Space Bastards as people see it."""

import math
from typing import Any

from driftdeck.engine.events import Facts
from driftdeck.engine.presenter import Flight, Line, Names, Picks, Presenter, Region, ScorePart, View
from driftdeck.engine.result import Result
from driftdeck.engine.state import Seen
from driftdeck.games.space_bastards.content import Content
from driftdeck.games.space_bastards.drawing import Ground, lay_out, outline_of, ring_rows, ring_spots
from driftdeck.games.space_bastards.picks import build_picks
from driftdeck.games.space_bastards.rules import BastardsRules
from driftdeck.games.space_bastards.text_board import text_board
from driftdeck.games.space_bastards.wording import CARD_TEXT, Glossary, Wording
from driftdeck.packs.grids import cells_of

# So that colour is never all that tells players apart.
EMBLEMS = ("circle", "triangle", "square", "diamond", "star")
VERDICTS = {
    "most VP": "{winners} had the most VP after the last scoring.",
    "most coins": "The VP were level, and {winners} had the most coins left.",
    "most creatures": "VP and coins were level, and {winners} had the most creatures on planets.",
    "shared": "{winners} were level on VP, coins and creatures.",
}


class BastardsPresenter(Presenter):
    def __init__(self, rules: BastardsRules, content: Content) -> None:
        self._board = rules.board
        self._book = rules.book
        self._glossary = Glossary(content)
        self._last_view: tuple[Seen, View] | None = None

    def constants(self) -> dict[str, Any]:
        glossary = self._glossary
        return {
            "pack": glossary.content,
            "races": glossary.races,
            "planets": glossary.planets,
            "actions": glossary.actions,
            "shapes": {name: outline_of(cells_of(race.shape), race.look) for name, race in glossary.races.items()},
            "card_text": CARD_TEXT,
            "emblems": EMBLEMS,
        }

    def regions(self, view: View, names: Names) -> dict[str, Region]:
        seats, nearest, words = len(view["players"]), view["seat"] or 0, Wording(self._glossary, names)
        mats = [
            {"seat": seat % seats, "hold": self._hold(view, seat % seats)} for seat in range(nearest, nearest + seats)
        ]
        count = len(view["planets"])
        ring = {"rows": ring_rows(count), "narrow_rows": math.ceil(count / 2)}
        worlds = [
            Region("planet", {"view": view, "id": planet, "ground": self._ground(view, planet), "spot": spot})
            for planet, spot in zip(view["planets"], ring_spots(count), strict=True)
        ]
        prospects = {action: words.prospect(view, action) for action in self._glossary.actions}
        return {
            "rivals": Region("rivals", {"view": view, "mats": mats[1:]}),
            "centre": Region("centre", {"view": view, **ring}),
            **{f"planet-{number}": region for number, region in enumerate(worlds)},
            "own": Region("mat", {"view": view, **mats[0]}),
            "hand": Region("hand", {"view": view, "prospects": prospects}),
        }

    def whose_turn(self, view: View) -> int | None:
        return None if view["phase"] in ("choosing", "over") else int(view["to_act"][0])

    def has_secrets(self, view: View) -> bool:
        return bool(view["phase"] == "choosing")

    def prompt(self, view: View, names: Names) -> str:
        return Wording(self._glossary, names).prompt(view)

    def picks(self, seen: Seen, names: Names) -> Picks:
        return build_picks(seen, self._book, self._glossary, Wording(self._glossary, names))

    def label(self, seen: Seen, move: int, names: Names) -> str:
        if self._last_view is None or self._last_view[0] is not seen:  # a decision's moves are labelled together
            self._last_view = (seen, seen.view())
        return Wording(self._glossary, names).label(self._last_view[1], self._board, self._book.at(move))

    def line(self, event: Facts, names: Names) -> Line | None:
        return Wording(self._glossary, names).line(event)

    def flights(self, event: Facts) -> list[Flight]:
        seat, rival, planet = event.get("seat"), event.get("rival"), f"planet:{event.get('planet')}"
        mine, theirs = (f"token:{owner}:{event.get('race')}" for owner in (seat, rival))
        match event["kind"]:
            case "placed" | "hatched":
                return [Flight(mine, f"player:{seat}", planet)]
            case "born":
                return [Flight(mine, f"player:{seat}", planet), Flight("egg", planet, f"player:{rival}")]
            case "killed":
                return [Flight("kill", f"player:{seat}", planet)]
            case "ate":
                return [Flight(theirs, planet, f"player:{rival}")] * int(event["count"])
            case "mutated":
                return [Flight(f"token:{rival}:{event['into']}", f"player:{rival}", planet)]
            case "embarked":
                return [Flight(mine, planet, f"hold:{seat}")]
            case "disembarked":
                return [Flight(mine, f"hold:{seat}", planet)]
            case "traded" | "negotiated":
                face = "coin" if event["kind"] == "traded" else "vp"
                return [Flight(face, "centre", f"player:{each}") for each in (seat, rival)]
            case "scored":
                return [Flight("vp", f"planet:{each}", f"player:{seat}") for each in event["planets"]]
        return []

    def text_board(self, view: View, names: Names) -> list[str]:
        return text_board(view, self._glossary, names)

    def verdict(self, result: Result, names: Names) -> str:
        opens = VERDICTS[result.reason].startswith("{")
        return VERDICTS[result.reason].format(
            winners=names.several(result.winners) if opens else names.of(result.winners[0])
        )

    def score_parts(self, view: View, seat: int) -> list[ScorePart]:
        earned, content = view["players"][seat]["vp_from"], self._glossary.content
        parts = [
            ScorePart("Majorities", earned["majorities"]),
            ScorePart(next(each.name for each in content.actions if each.effect == "pair_vp"), earned["diplomacy"]),
            ScorePart("Coins exchanged", earned["coins"]),
        ]
        return [part for part in parts if part.points]

    def _ground(self, view: View, planet: str) -> Ground:
        packer, there = self._board.empty_places[self._board.planet_ids.index(planet)].packer, view["planets"][planet]
        return lay_out(packer, self._glossary, dict(enumerate(there["living"])), dict(enumerate(there["dead"])))

    def _hold(self, view: View, seat: int) -> Ground:
        packer = self._board.empty_places[self._board.hold(seat)].packer
        return lay_out(packer, self._glossary, {seat: view["players"][seat]["hold"]}, {})

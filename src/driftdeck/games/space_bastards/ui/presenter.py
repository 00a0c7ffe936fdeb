"""Space Bastards as people see it."""

from collections.abc import Iterable, Sequence
from typing import Any

from driftdeck.engine.events import Facts, Result
from driftdeck.engine.game import Seen
from driftdeck.engine.presentation.finale import Course, Finale, lanes_of
from driftdeck.engine.presentation.outcomes import Outcome, Playout
from driftdeck.engine.presenter import Flight, Line, Moment, Names, Picks, Presenter, Region, ScorePart, View
from driftdeck.games.space_bastards.bot.voyages import target_of
from driftdeck.games.space_bastards.content.schema import Content
from driftdeck.games.space_bastards.game import PLAN_AHEAD, SpaceBastardsRules
from driftdeck.games.space_bastards.text.board import text_board
from driftdeck.games.space_bastards.text.cards import CARD_RULES, CARD_TEXT, Glossary
from driftdeck.games.space_bastards.text.log import Wording
from driftdeck.games.space_bastards.text.reasons import outcomes_of
from driftdeck.games.space_bastards.ui.drawing import outlines_of, rings_of
from driftdeck.games.space_bastards.ui.moments import moments_of
from driftdeck.games.space_bastards.ui.picks import build_picks
from driftdeck.games.space_bastards.ui.regions import SHIP_PHASES, Regions
from driftdeck.packs.shapes import cells_of, size_of

# So that colour is never all that tells players apart.
EMBLEMS = ("circle", "triangle", "square", "diamond", "star")
QUICK_TEMPO = 0.55  # of a bot's pause, in the set-up and in a voyage, which are many small moves
SCORING = ("scored", "scored-treaties", "negotiated", "exchanged")
VERDICTS = {
    "most VP": "{winners} had the most VP after the last scoring.",
    "most coins": "The VP were level, and {winner} had the most coins left.",
    "most creatures": "VP and coins were level, and {winner} had the most creatures on planets.",
    "shared": "{winners} were level on VP, coins and creatures.",
}


class SpaceBastardsPresenter(Presenter):
    def __init__(self, rules: SpaceBastardsRules, content: Content) -> None:
        self._board = rules.board
        self._book = rules.book
        self._glossary = Glossary(content, rules.board)
        self._regions = Regions(rules.board, self._glossary)
        self._last_view: tuple[Seen, View] | None = None

    def constants(self) -> dict[str, Any]:
        glossary, content = self._glossary, self._glossary.content
        return {
            "pack": content,
            "rings": rings_of(len(content.planets) - content.closed_with(self._board.players)),
            "span": max(max(size_of(cells_of(planet.grid))) for planet in content.planets),
            "races": glossary.races,
            "planets": glossary.planets,
            "actions": glossary.actions,
            "shapes": {name: cells_of(race.shape) for name, race in glossary.races.items()},
            "outlines": {race.look: outlines_of(cells_of(race.shape), race.look) for race in content.races},
            "card_text": CARD_TEXT,
            "card_rules": CARD_RULES,
            "card_help": glossary.help,
            "locked": self._board.lock_used_cards,
            "emblems": EMBLEMS,
        }

    def regions(self, view: View, names: Names) -> dict[str, Region]:
        return self._regions.of(view, Wording(self._glossary, names))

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

    def retell(self, events: Sequence[Facts], names: Names) -> Line:
        return Wording(self._glossary, names).voyage(events)

    def tempo(self, view: View) -> float:
        return QUICK_TEMPO if view["round"] == 0 or view["phase"] in SHIP_PHASES else 1.0

    def flights(self, event: Facts) -> list[Flight]:
        seat, rival, planet = event.get("seat"), event.get("rival"), f"planet:{event.get('planet')}"
        mine, theirs = (f"token:{owner}:{event.get('race')}" for owner in (seat, rival))
        actor, other = (f"player:{owner} chip:{owner}" for owner in (seat, rival))
        hold = f"hold:{seat} chip:{seat}"
        match event["kind"]:
            case "placed" | "hatched":
                return [Flight(mine, actor, planet)]
            case "born":
                return [Flight(mine, actor, planet), Flight("egg", planet, other)]
            case "killed":
                return [Flight("kill", actor, planet)]
            case "ate":
                return [Flight(theirs, planet, other)] * int(event["count"])
            case "mutated":
                return [Flight(f"token:{rival}:{event['into']}", other, planet)]
            case "embarked":
                return [Flight(mine, planet, hold)]
            case "disembarked":
                return [Flight(mine, hold, planet)]
            case "traded" | "negotiated":
                face = "coin" if event["kind"] == "traded" else "vp"
                return [Flight(face, "centre", each) for each in (actor, other)]
        return []

    def moments(self, events: Sequence[Facts], names: Names) -> list[Moment]:
        return list(moments_of(events, names, self._glossary))

    def text_board(self, view: View, names: Names) -> list[str]:
        return text_board(view, self._glossary, names)

    def verdict(self, result: Result, names: Names) -> str:
        return VERDICTS[result.reason].format(winners=names.several(result.winners), winner=names.of(result.winners[0]))

    def befalls(self, event: Facts, seat: int) -> bool:
        return bool(event.get("rival") == seat != event["seat"])

    def purpose(self, seen: Seen, move: int, goal: int, names: Names) -> str:
        if goal <= PLAN_AHEAD:
            return ""
        return f"bound for {self._glossary.planets[self._board.planet_ids[target_of(goal)]].name}"

    def outcomes(self, playout: Playout, names: Names) -> Iterable[Outcome]:
        return outcomes_of(playout, names, self._glossary)

    def finale(self, course: Course, names: Names) -> Finale:
        return Finale(lanes_of(course.scores), "VP", ("VP", "VP"), rounds=course.rounds(), deeds=SCORING)

    def score_parts(self, view: View, seat: int) -> list[ScorePart]:
        earned, content = view["players"][seat]["vp_from"], self._glossary.content
        parts = [
            ScorePart("Majorities and treaties" if self._board.treaty_vp else "Majorities", earned["majorities"]),
            ScorePart(next(each.name for each in content.actions if each.effect == "pair_vp"), earned["diplomacy"]),
            ScorePart("Coins exchanged", earned["coins"]),
        ]
        return [part for part in parts if part.points]

"""Dead Space as people see it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from driftdeck.engine.events import Facts, Result
from driftdeck.engine.game import Seen, stand_in
from driftdeck.engine.presentation.builder import Builder
from driftdeck.engine.presentation.controls import Controls
from driftdeck.engine.presentation.finale import Course, Finale
from driftdeck.engine.presentation.outcomes import Outcome, Playout
from driftdeck.engine.presenter import Flight, Line, Moment, Names, Picks, Presenter, Region, ScorePart, View, counted
from driftdeck.games.dead_space.content.schema import Content, Options
from driftdeck.games.dead_space.model.catalogue import LINE_COUNT
from driftdeck.games.dead_space.model.ground import MARKS
from driftdeck.games.dead_space.text import outlook, tips
from driftdeck.games.dead_space.text.board import text_board
from driftdeck.games.dead_space.text.cards import coordinates, line_name, printed_cards
from driftdeck.games.dead_space.text.finale import finale_of
from driftdeck.games.dead_space.text.log import COUNT_LABELS, Wording, befalls, find_unit, ground_note, itemised
from driftdeck.games.dead_space.text.reasons import outcomes_of
from driftdeck.games.dead_space.text.standing import goal, standing
from driftdeck.games.dead_space.ui.aftermath import marks_left, moments
from driftdeck.games.dead_space.ui.builder import ArmyBuilder
from driftdeck.games.dead_space.ui.controls import DeadSpaceControls, Overlay
from driftdeck.games.dead_space.ui.forfeits import event_warnings
from driftdeck.games.dead_space.ui.picks import build_picks, position_of, unit_pick
from driftdeck.games.dead_space.ui.scenery import scenery

# The shares of a table's pause that a bot takes to choose a unit or card, and to use it.
CHOOSING_TEMPO = 0.12
ACTING_TEMPO = 0.25
WORDY = 70  # the most letters that a narrow card has room for

MEASURES = {
    "destroy": "the stronger base",
    "capture-the-flag": "the flag brought nearer home",
    "money-bags": "the richer player",
}


class DeadSpacePresenter(Presenter):
    def __init__(self, content: Content, options: Options) -> None:
        self._content = content
        self._options = options
        self._cards = printed_cards(content)

    def constants(self) -> dict[str, Any]:
        return {
            "cards": self._cards,
            "wordy_cards": {card.id for card in self._cards.values() if len(card.text) > WORDY},
            "pack": self._content,
            "options": self._options,
            "goal": goal(self._options),
            "victory": tips.victory(self._options),
            "source_tips": tips.sources(self._content),
            "ground_tips": tips.grounds(self._content),
            "ground_kinds": MARKS,
            "ground_note": ground_note,
            "itemised": itemised,
            "scenery": scenery,
            "tips": tips,
            "standing": standing,
            "length": LINE_COUNT * self._content.line_depth,
            "line_names": [line_name(line) for line in range(LINE_COUNT)],
            "count_labels": COUNT_LABELS,
            "coordinates": coordinates,
        }

    def regions(self, view: View, names: Names) -> dict[str, Region]:
        words, pending = self._words(names), view["pending"]
        told = {"view": view, "words": words}
        overlay = Overlay(follow=self._focus(view), ground=view.get("ground"))
        if pending and view["seat"] in view["to_act"]:
            overlay.spaces, overlay.purpose = view["spaces"], pending["kind"]
            overlay.lines = list(range(1, LINE_COUNT + 1)) if pending["kind"] == "act" and view["spaces"] else []
        return {
            "side-0": Region("side", {"view": view, "seat": 0}),
            "clock": Region("clock", told),
            "side-1": Region("side", {"view": view, "seat": 1}),
            "overview": Region("overview", {"view": view}),
            "ground": Region("ground", {"rows": view.get("ground")}),
            "lines": Region("lines", {"held": view["lines"]}),
            "reach": Region("reach", {"overlay": overlay}),
            "traces": Region("traces", {"view": view}),
            "aftermath": Region("aftermath", marks_left(iter(()))),
            "units-0": Region("units", {**told, "seat": 0}),
            "units-1": Region("units", {**told, "seat": 1}),
            "changes": Region("changes", told),
            "hand": Region("hand", {**told, "held": None if view["hand"] is None else Counter(view["hand"])}),
            "dock": Region("dock", told),
        }

    def aftermath(self, events: Iterator[Facts], view: View) -> dict[str, Region]:
        return {"aftermath": Region("aftermath", marks_left(events))}

    def moments(self, events: Sequence[Facts], names: Names) -> list[Moment]:
        return moments(events, self._words(names), self._cards)

    def is_idle(self, view: View) -> bool:
        return outlook.is_idle(view, self._cards)

    def is_lost(self, view: View, seat: int) -> bool:
        return outlook.is_lost(view, seat, self._cards)

    def prompt(self, view: View, names: Names) -> str:
        seat = view["turn"]
        if seat != names.reader:
            return f"{names.whose(seat)} turn."
        if view["pending"]:
            return f"Your turn: {self._words(names).task(view)}."
        if view["step"] == "buy" and self._can_afford_something(view):
            return f"Your turn: {counted(view['players'][seat]['credits'], 'credit')} to spend."
        return "Your turn: play events." if view["step"] == "events" else "Your turn: move and attack."

    def picks(self, seen: Seen, names: Names) -> Picks:
        picks = build_picks(seen)
        picks.warnings |= event_warnings(stand_in(seen), seen.seat)
        return picks

    def controls(self) -> Controls:
        return DeadSpaceControls(self._cards, self._content.line_depth)

    def builder(self) -> Builder:
        return ArmyBuilder(self._cards, self._content, self._options)

    def label(self, seen: Seen, move: int, names: Names) -> str:
        state = stand_in(seen)
        return self._words(names).label(position_of(state), state.notation(seen.seat, move))

    def line(self, event: Facts, names: Names) -> Line | None:
        return self._words(names).line(event)

    def retell(self, events: Sequence[Facts], names: Names) -> Line:
        return self._words(names).moves(events)

    def tempo(self, view: View) -> float:
        return ACTING_TEMPO if view["pending"] else CHOOSING_TEMPO

    def flights(self, event: Facts) -> list[Flight]:
        if event["kind"] != "played":
            return []
        target = event["target"] and unit_pick(event["target"]["seat"], event["target"]["number"])
        return [Flight(event["card"], f"side:{event['seat']}", target or "field")]

    def text_board(self, view: View, names: Names) -> list[str]:
        return text_board(view, self._words(names), self._content, self._options)

    def verdict(self, result: Result, names: Names) -> str:
        winner = result.winners[0]
        match result.reason:
            case "base destroyed":
                return f"{names.subject(winner)} destroyed {names.whose(1 - winner)} base."
            case "flag captured":
                return f"{names.subject(winner)} brought {names.whose(1 - winner)} flag home."
            case "target reached":
                return f"{names.subject(winner)} reached {counted(self._options.target, 'credit')} first."
        cause = f"Round {self._options.round_limit} was the last" if result.capped else "Both armies were spent"
        outcome = "neither side was ahead: a draw" if len(result.winners) > 1 else f"{MEASURES[self._options.mode]} won"
        return f"{cause}, and {outcome}."

    def befalls(self, event: Facts, seat: int) -> bool:
        return befalls(event, seat)

    def outcomes(self, playout: Playout, names: Names) -> Iterable[Outcome]:
        return outcomes_of(playout, self._words(names), self._options)

    def finale(self, course: Course, names: Names) -> Finale:
        return finale_of(course, self._words(names), self._content, self._options)

    def score_parts(self, view: View, seat: int) -> list[ScorePart]:
        player = view["players"][seat]
        if self._options.mode == "destroy":
            full = self._content.base_defence
            damage = [ScorePart("Damage", player["score"] - full)] if player["score"] < full else []
            return [ScorePart("Base defence", full), *damage]
        if self._options.mode == "capture-the-flag":
            return [ScorePart("Steps that the enemy flag came", player["score"])]
        if self._options.money == "earned":
            return [ScorePart("Credits earned", player["score"])]
        count = player["count"].items()
        return [ScorePart(COUNT_LABELS[item].capitalize(), credits) for item, credits in count if credits]

    def _can_afford_something(self, view: View) -> bool:
        player = view["players"][view["turn"]]
        held = [self._cards[card].less(player.get("discounts", {}).get(card, 0)) for card in view["hand"] or ()]
        prices = [card.cost for card in held if card.kind != "Event"]
        prices += [unit["price"] for unit in player["units"] if unit["price"] is not None and not unit["has_granted"]]
        return any(price <= player["credits"] for price in prices)

    def _words(self, names: Names) -> Wording:
        return Wording(self._cards, self._content.line_depth, names)

    def _focus(self, view: View) -> str | None:
        """Where the action is: on the unit that is acting, or at a base while a unit is placed or the game is over."""
        pending, seat = view["pending"], view["turn"]
        if not view["to_act"]:
            return str(find_unit(view, 1 - seat if self._options.mode == "destroy" else seat, 0)["space"])
        if pending and pending["kind"] in ("act", "pull"):
            return str(find_unit(view, seat, pending["unit"])["space"])
        return str(find_unit(view, seat, 0)["space"]) if pending and pending["kind"] == "place" else None

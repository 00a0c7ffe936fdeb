"""Xia as people see it."""

from collections.abc import Iterable, Sequence
from typing import Any

from driftdeck.engine.events import Facts, Result
from driftdeck.engine.game import Seen
from driftdeck.engine.presentation.controls import Controls
from driftdeck.engine.presentation.english import opening
from driftdeck.engine.presentation.finale import Course, Finale
from driftdeck.engine.presentation.outcomes import Outcome, Playout
from driftdeck.engine.presenter import Flight, Line, Moment, Names, Path, Picks, Presenter, Region, ScorePart, View
from driftdeck.games.xia.content.schema import Content, Options
from driftdeck.games.xia.game import XiaRules
from driftdeck.games.xia.model.board import KILN_AT
from driftdeck.games.xia.model.moves import Verb
from driftdeck.games.xia.text.finale import finale_of
from driftdeck.games.xia.text.log import befalls
from driftdeck.games.xia.text.phrases import SOURCE_NAMES
from driftdeck.games.xia.text.reasons import outcomes_of
from driftdeck.games.xia.text.tips import tip_for
from driftdeck.games.xia.text.words import Words
from driftdeck.games.xia.ui.action_bar import Overlay
from driftdeck.games.xia.ui.animations import flights
from driftdeck.games.xia.ui.cards import card_regions
from driftdeck.games.xia.ui.controls import XiaControls
from driftdeck.games.xia.ui.decision import Decision
from driftdeck.games.xia.ui.labels import heading, label
from driftdeck.games.xia.ui.map.geometry import centre
from driftdeck.games.xia.ui.map.scene import Scene
from driftdeck.games.xia.ui.mat.controls import MatControls
from driftdeck.games.xia.ui.moments import moments

# The shares of a table's pause that a bot takes. Steps are quick, and the small print of a refit quicker still.
STEP_TEMPO = 0.22
TEMPOS = {"actions": 0.6, "pick_ship": 0.4, "defend": 0.5, "refit": 0.04, "fit": 0.04}
USUAL_TEMPO = 0.2


class XiaPresenter(Presenter):
    def __init__(self, rules: XiaRules, content: Content, options: Options) -> None:
        self._options = options
        self._words = Words(content, rules.catalogue)
        self._mats = MatControls(self._words)
        self._scene = Scene(self._words)
        self._controls = XiaControls(rules.book, self._words, self._mats)

    def constants(self) -> dict[str, Any]:
        return {
            "catalogue": self._words.catalogue,
            "words": self._words,
            "tip_for": tip_for,
            "tile_art": self._scene.tile_art,
            "airlock_at": centre((KILN_AT, KILN_AT)),
        }

    def regions(self, view: View, names: Names) -> dict[str, Region]:
        unselected = Overlay().regions() | {"dock": Region("waiting", {"is_over": view["phase"] == "over"})}
        around = card_regions(view, names, self._words) | self._mats.regions(view, names)
        return self._scene.regions(view, names) | unselected | around

    def prompt(self, view: View, names: Names) -> str:
        return self._words.prompt(view, names)

    def picks(self, seen: Seen, names: Names) -> Picks:
        return self._controls.picks(seen)

    def controls(self) -> Controls:
        return self._controls

    def landmarks(self, seen: Seen, move: int) -> Path:
        decision = Decision(seen, self._words)
        if decision.book.verb(move) != Verb.STEP:
            return ()
        return (f"hex:{decision.board.beside(decision.captain.space, decision.book.thing(move))}",)

    def label(self, seen: Seen, move: int, names: Names) -> str:
        return label(Decision(seen, self._words), move, names)

    def purpose(self, seen: Seen, move: int, goal: int, names: Names) -> str:
        return heading(Decision(seen, self._words), move, goal, names)

    def line(self, event: Facts, names: Names) -> Line | None:
        return self._words.line(event, names)

    def tempo(self, view: View) -> float:
        decision = view["decision"]
        if view["captains"][decision["seat"]]["movement"] and decision["kind"] in ("actions", "autopilot"):
            return STEP_TEMPO
        return TEMPOS.get(decision["kind"], USUAL_TEMPO)

    def flights(self, event: Facts) -> list[Flight]:
        return flights(event)

    def moments(self, events: Sequence[Facts], names: Names) -> list[Moment]:
        return moments(events, names, self._words)

    def text_board(self, view: View, names: Names) -> list[str]:
        return self._words.text_board(view, names)

    def verdict(self, result: Result, names: Names) -> str:
        if result.capped:
            return f"Round {self._options.round_limit} was the last. The most fame wins, then the most credits."
        return f"{names.several(result.winners)} reached {self._options.fame_target} fame."

    def befalls(self, event: Facts, seat: int) -> bool:
        return befalls(event, seat)

    def outcomes(self, playout: Playout, names: Names) -> Iterable[Outcome]:
        return outcomes_of(playout, names, self._words)

    def finale(self, course: Course, names: Names) -> Finale:
        return finale_of(course, self._words)

    def score_parts(self, view: View, seat: int) -> list[ScorePart]:
        sources = view["captains"][seat]["fame_by_source"].items()
        return [ScorePart(opening(SOURCE_NAMES[source]), fame) for source, fame in sources if fame]

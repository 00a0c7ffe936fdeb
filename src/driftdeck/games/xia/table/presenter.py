"""Xia as people see it."""

from typing import Any, cast

from driftdeck.engine.controls import Controls, Gesture, Panel
from driftdeck.engine.errors import BadInput
from driftdeck.engine.events import Facts
from driftdeck.engine.presenter import Line, Names, Path, Picks, Presenter, Region, ScorePart, View
from driftdeck.engine.result import Result
from driftdeck.engine.state import Seen
from driftdeck.games.xia.content import Content, Options
from driftdeck.games.xia.mat import Mats
from driftdeck.games.xia.rules import XiaRules
from driftdeck.games.xia.words import Words


class XiaPresenter(Presenter, Controls):
    def __init__(self, rules: XiaRules, content: Content, options: Options) -> None:
        self._book, self._catalogue = rules.book, rules.catalogue
        self._words = Words(content, options, rules.catalogue)
        self._mats = Mats(rules.catalogue, self._words)

    def constants(self) -> dict[str, Any]:
        return {"catalogue": self._catalogue, "words": self._words} | self._mats.constants()

    def regions(self, view: View, names: Names) -> dict[str, Region]:
        return {"dock": Region("dock", {"offers": []})} | self._mats.regions(view, names)

    def whose_turn(self, view: View) -> int | None:
        return cast(int, view["turn"])

    def prompt(self, view: View, names: Names) -> str:
        return self._words.prompt(view, names)

    def picks(self, seen: Seen, names: Names) -> Picks:
        paths = self._mats.paths(seen)
        others = [move for move in seen.legal() if move not in paths.values()]
        return Picks(paths | {(f"do:{self._book.notations[move]}",): move for move in others})

    def controls(self) -> Controls:
        return self

    def panel(self, seen: Seen, selection: Path, names: Names) -> Panel:
        panel, view, book = self._mats.panel(seen, selection, names), seen.view(), self._book
        offers = [
            (path[0], self._words.label(view, book.verb(move), book.thing(move), names))
            for path, move in self.picks(seen, names).paths.items()
            if path[0].startswith("do:")
        ]
        panel.regions["dock"] = Region("dock", {"offers": offers})
        panel.playable += [pick for pick, _ in offers]
        return panel

    def gesture(self, seen: Seen, selection: Path, pick: str) -> Gesture:
        if self._mats.handles(seen, selection, pick):
            return self._mats.gesture(seen, selection, pick)
        if pick.startswith("do:"):
            return Gesture((), (pick[3:],))
        raise BadInput("That cannot be picked now.")

    def label(self, seen: Seen, move: int, names: Names) -> str:
        return self._words.label(seen.view(), self._book.verb(move), self._book.thing(move), names)

    def line(self, event: Facts, names: Names) -> Line | None:
        return self._words.line(event, names)

    def text_board(self, view: View, names: Names) -> list[str]:
        return self._words.text_board(view, names)

    def verdict(self, result: Result, names: Names) -> str:
        return self._words.verdict(result, names)

    def score_parts(self, view: View, seat: int) -> list[ScorePart]:
        return self._words.score_parts(view, seat)

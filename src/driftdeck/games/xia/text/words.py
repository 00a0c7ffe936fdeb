"""Joins the log, the questions and the text board, and words the result."""

from driftdeck.engine.events import Result
from driftdeck.engine.presentation.english import opening
from driftdeck.engine.presenter import Names, ScorePart, View
from driftdeck.games.xia.content.schema import Content, Options
from driftdeck.games.xia.model.catalogue import Catalogue
from driftdeck.games.xia.text.board import TextBoard
from driftdeck.games.xia.text.log import Log
from driftdeck.games.xia.text.phrases import SOURCE_NAMES
from driftdeck.games.xia.text.questions import Questions


class Words(Log, Questions, TextBoard):
    def __init__(self, content: Content, options: Options, catalogue: Catalogue) -> None:
        super().__init__(content, catalogue)
        self._options = options

    def verdict(self, result: Result, names: Names) -> str:
        if result.capped:
            return f"Round {self._options.round_limit} was the last. The most fame wins, then the most credits."
        return f"{names.several(result.winners)} reached {self._options.fame_target} fame."

    def score_parts(self, view: View, seat: int) -> list[ScorePart]:
        sources = view["captains"][seat]["fame_by_source"].items()
        return [ScorePart(opening(SOURCE_NAMES[source]), fame) for source, fame in sources if fame]

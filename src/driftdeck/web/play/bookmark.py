"""Keeps a tab's place in the guided first game."""

from typing import Any

from driftdeck.engine.errors import BadInput
from driftdeck.engine.history.guide import Act, Guide, with_names
from driftdeck.engine.history.guide_picks import GuidePicks
from driftdeck.engine.history.match import Match
from driftdeck.engine.presentation.controls import Controls, Gesture
from driftdeck.tables.live.guides import OFF_THE_PATH


class Bookmark:
    """The moves made say where the learner is, but for what they have read and selected since, which is kept here."""

    def __init__(self) -> None:
        self._made: int | None = None
        self._at = 0

    def act(self, guide: Guide, match: Match) -> Act:
        made = guide.made_in(match)
        if made != self._made:
            reached = [number for number, act in enumerate(guide.acts) if act.made <= made]
            # Part of the way through a gesture's moves, which can be typed one by one, its act is still the one.
            self._at = next((number for number in reached if guide.acts[number].made == made), max(reached, default=0))
            self._made = made
        return guide.acts[self._at]

    def read_on(self, guide: Guide, match: Match) -> None:
        """Call it once a page has been read."""
        made = self.act(guide, match).made
        if self._at + 1 < len(guide.acts) and guide.acts[self._at + 1].made == made:
            self._at += 1

    def follow(self, guide: Guide, match: Match, controls: Controls, pick: str) -> Gesture:
        """Raises `BadInput` for a pick that does not lead to the guide's move."""
        self.act(guide, match)
        followed = GuidePicks(guide, match, controls, self._at).follow(pick)
        if followed is None:
            raise BadInput(OFF_THE_PATH)
        gesture, self._at = followed
        return gesture

    def lesson(self, guide: Guide, match: Match, deciding: bool) -> dict[str, Any]:
        """What the guide's panel shows. While the others reply, that is still the page that they are replying to."""
        act = self.act(guide, match)
        if not deciding and self._at and act.made == self._made:
            act = guide.acts[self._at - 1]
        page, reading = guide.pages[act.page], deciding and not (act.move or act.pick)
        controls = match.parts.presenter.controls()
        pick = GuidePicks(guide, match, controls, self._at).ringed() if deciding and controls else ""
        return {
            "number": act.page + 1,
            "count": len(guide.pages),
            "title": with_names(page.title, match.names),
            "text": with_names(page.say if deciding else page.watch or page.say, match.names),
            "rule": page.rule,
            "reading": reading,
            "marks": {"act": self._at, "show": page.show, "move": act.move, "pick": pick} if deciding else None,
        }

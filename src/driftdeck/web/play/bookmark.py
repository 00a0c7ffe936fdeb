"""Keeps a tab's place in the guided first game."""

from typing import Any

from driftdeck.engine.history.guide import Act, Guide
from driftdeck.engine.history.match import Match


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
        """Call it after an act that made no move."""
        made = self.act(guide, match).made
        if self._at + 1 < len(guide.acts) and guide.acts[self._at + 1].made == made:
            self._at += 1

    def lesson(self, guide: Guide, match: Match, deciding: bool) -> dict[str, Any]:
        """What the guide's panel shows. While the others reply, that is still the page that they are replying to."""
        act = self.act(guide, match)
        if not deciding and self._at and act.made == self._made:
            act = guide.acts[self._at - 1]
        page, reading = guide.pages[act.page], deciding and not (act.move or act.pick)
        return {
            "number": act.page + 1,
            "count": len(guide.pages),
            "title": page.title,
            "text": page.say if deciding else page.watch or page.say,
            "rule": page.rule,
            "reading": reading,
            "marks": {"act": self._at, "show": page.show, "move": act.move, "pick": act.pick} if deciding else None,
        }

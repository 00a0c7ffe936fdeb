"""Joins the log, the questions and the text board."""

from driftdeck.games.xia.text.board import TextBoard
from driftdeck.games.xia.text.log import Log
from driftdeck.games.xia.text.questions import Questions


class Words(Log, Questions, TextBoard):
    """All that Xia says, for one pack."""

"""Frames as they go over a socket: a region that has been sent before is a list of edits, and a piece a number."""

import json

from pydantic_core import to_json

from driftdeck.web.render.edits import edited, edits
from driftdeck.web.render.screen import Frame

MOST_PIECES = 200  # that a socket numbers


class Wire:
    """One end of one socket. A program that stands in for a page reads with its own."""

    def __init__(self) -> None:
        self._regions: dict[str, str] = {}
        self._pieces: dict[str, int] = {}  # what has flown, in the order in which it first did

    def write(self, frame: Frame) -> str:
        known, changed = self._regions, frame["regions"]
        regions = {name: edits(known[name], html) if known.get(name) else html for name, html in changed.items()}
        known.update(changed)
        sent = frame | {"regions": regions}
        if flights := frame.get("flights"):
            sent["flights"] = [flight | {"html": self._numbered(flight["html"])} for flight in flights]
        return to_json(sent).decode()

    def read(self, text: str) -> Frame:
        message: Frame = json.loads(text)
        for name, sent in message.get("regions", {}).items():
            html = sent if isinstance(sent, str) else edited(self._regions[name], sent)
            message["regions"][name] = self._regions[name] = html
        for flight in message.get("flights", ()):
            if isinstance(flight["html"], int):
                flight["html"] = list(self._pieces)[flight["html"]]
            self._numbered(flight["html"])
        return message

    def _numbered(self, piece: str) -> int | str:
        number = self._pieces.get(piece)
        if number is None and len(self._pieces) < MOST_PIECES:
            self._pieces[piece] = len(self._pieces)
        return piece if number is None else number

"""Frames as they go over a socket: a region that has been sent before is a list of edits."""

import json

from pydantic_core import to_json

from driftdeck.web.render.edits import edited, edits
from driftdeck.web.render.screen import Frame


class Wire:
    """One end of one socket. A program that stands in for a page reads with its own."""

    def __init__(self) -> None:
        self._regions: dict[str, str] = {}

    def write(self, frame: Frame) -> str:
        known, changed = self._regions, frame["regions"]
        regions = {name: edits(known[name], html) if known.get(name) else html for name, html in changed.items()}
        known.update(changed)
        return to_json(frame | {"regions": regions}).decode()

    def read(self, text: str) -> Frame:
        message: Frame = json.loads(text)
        for name, sent in message.get("regions", {}).items():
            html = sent if isinstance(sent, str) else edited(self._regions[name], sent)
            message["regions"][name] = self._regions[name] = html
        return message

"""Derelict as people see it."""

from typing import Any

from derelict.content import HAULS, Content
from derelict.rules import DerelictRules
from driftdeck import Seen
from driftdeck.engine.events import Facts
from driftdeck.engine.plain import PlainPresenter
from driftdeck.engine.presenter import Flight, Line, Names, Picks, Region, ScorePart, View, counted


class DerelictPresenter(PlainPresenter):
    def __init__(self, rules: DerelictRules, content: Content) -> None:
        super().__init__(rules)
        self._thrift = rules.thrift
        self._cargo = {cargo.name: cargo for cargo in content.cargo}

    def constants(self) -> dict[str, Any]:
        return {"cargo": self._cargo, "hauls": HAULS}

    def regions(self, view: View, names: Names) -> dict[str, Region]:
        return {name: Region(name, {"view": view}) for name in ("ships", "tools", "wreck")}

    def prompt(self, view: View, names: Names) -> str:
        if view["turn"] == names.reader:
            return "Your turn: scan or tag if you like, then haul a crate."
        return f"{names.subject(view['turn'])} is choosing a crate."

    def picks(self, seen: Seen, names: Names) -> Picks:
        picks = super().picks(seen, names)
        picks.hints = {(): "Pick a tool."} | {(tool,): f"Pick a crate to {tool}." for tool in ("scan", "tag", "haul")}
        return picks

    def line(self, event: Facts, names: Names) -> Line:
        found = f": {event['cargo']} ({self._cargo[event['cargo']].points:+})" if "cargo" in event else ""
        return Line(f"{names.subject(event['seat'])} {event['kind']} crate {event['bay']}{found}.", event["seat"])

    def flights(self, event: Facts) -> list[Flight]:
        if event["kind"] != "hauled":
            return []
        return [Flight(event["cargo"], f"bay:{event['bay']}", f"hold:{event['seat']}")]

    def text_board(self, view: View, names: Names) -> list[str]:
        lines = [
            f"{names.subject(seat)}: {counted(score, 'point')}, {counted(view['scans'][seat], 'scan')} left"
            for seat, score in enumerate(view["scores"])
        ]
        for number, bay in enumerate(view["bays"], start=1):
            marks = [f"scanned by {names.of(seat)}" for seat in bay["scanned_by"]]
            marks += [f"tagged by {names.of(bay['tagged_by'])}"] if bay["tagged_by"] is not None else []
            if bay["hauled_by"] is None:
                lines.append(f"Crate {number}: {', '.join([bay['cargo'] or 'sealed', *marks])}")
        return lines

    def score_parts(self, view: View, seat: int) -> list[ScorePart]:
        hold = [self._cargo[bay["cargo"]] for bay in view["bays"] if bay["hauled_by"] == seat]
        thrift = [ScorePart("Unused scans", view["scans"][seat])] if self._thrift and view["scans"][seat] else []
        return [ScorePart(cargo.name, cargo.points) for cargo in hold] + thrift

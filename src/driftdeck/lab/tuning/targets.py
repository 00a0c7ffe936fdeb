"""What `tune` aims for: `even-seats`, `even-matchups`, `length=20`, `win-rate=40%`, or `factions.Rebels=50%`."""

import re
from dataclasses import dataclass
from typing import Any

from driftdeck.engine.errors import BadInput, quote
from driftdeck.lab.analysis import matchups, wording
from driftdeck.lab.analysis.metrics import Figures, seat_names
from driftdeck.lab.analysis.statistics import Estimate
from driftdeck.lab.running.run import Run
from driftdeck.lab.store.manifest import Legend
from driftdeck.lab.tuning.knobs import find

RATE_TOLERANCE = 0.03
MATCHUP_TOLERANCE = 0.08
LENGTH_TOLERANCE = 0.05  # as a share of the length
FORMS = "even-seats, even-matchups, length=N, win-rate=P% or TABLE.NAME=P%"


@dataclass(frozen=True)
class Aim:
    """One figure, and the value that it should have. A target is one aim, or one for each seat or matchup."""

    name: str
    metric: str
    index: int
    value: float
    tolerance: float
    is_rate: bool = True

    def measured(self, figures: Figures) -> Estimate:
        return figures.estimate(self.metric, self.index)

    def miss(self, figures: Figures) -> float | None:
        """In tolerances. None if no game gave the figure."""
        found = self.measured(figures).value
        return None if found is None else abs(found - self.value) / self.tolerance

    def verdict(self, found: Estimate) -> str:
        """`met` if the whole interval is within the tolerance, `missed` if none of it is, and otherwise `unsure`."""
        low, high = self.value - self.tolerance, self.value + self.tolerance
        if found.low is None or found.high is None or found.high < low or found.low > high:
            return "missed"
        return "met" if low <= found.low and found.high <= high else "unsure"

    def outcome(self, before: Figures, after: Figures) -> dict[str, Any]:
        wanted = {"name": self.name, "is_rate": self.is_rate, "target": self.value, "tolerance": self.tolerance}
        found = self.measured(after)
        return {**wanted, "before": self.measured(before), "after": found, "verdict": self.verdict(found)}


def read_target(run: Run, text: str) -> list[Aim]:
    players, legend = run.game.players, Legend.of(run)
    name, equals, value = (part.strip() for part in text.rpartition("="))
    if not equals:
        name, value = value, ""
    if "." in name:
        key, _, row = name.partition(".")
        tables = {each.key: each for each in legend.of_kind("things")}
        table = tables[find("table of the report", key, tables)]
        row = find(f"row of {table.key}", row, table.names)
        return [
            Aim(f"{table.title}, {row}", f"{table.column}.wins", table.names.index(row), _rate(value), RATE_TOLERANCE)
        ]
    match find("target", name, ("even-seats", "even-matchups", "length", "win-rate")):
        case "even-seats" if players == 1:
            raise BadInput(f"{legend.title} has one seat. Aim for a win rate instead, as in win-rate=40%.")
        case "even-seats" if not value:
            return [
                Aim(each, "seats", seat, 1 / players, RATE_TOLERANCE) for seat, each in enumerate(seat_names(players))
            ]
        case "even-matchups" if not value:
            names = matchups.pair_names(run.parts)
            if set(run.seats) != {"greedy"} or any(run.setups):
                raise BadInput(
                    "Matchups are between Normal bots with ready armies, so give no other bot and no --setup."
                )
            return [Aim(each, matchups.METRIC, pair, 0.5, MATCHUP_TOLERANCE) for pair, each in enumerate(names)]
        case "length" if re.fullmatch(r"[0-9]{1,6}(\.[0-9]+)?", value) and float(value) >= 1:
            rounds = float(value)
            return [Aim(f"{legend.unit.capitalize()}s a game", "length", 0, rounds, rounds * LENGTH_TOLERANCE, False)]
        case "win-rate" if players == 1:
            return [Aim("Win rate", "seats", 0, _rate(value), RATE_TOLERANCE)]
        case "win-rate" if len(set(run.seats)) > 1:
            return [Aim(f"Wins by {wording.level(run.seats[0])}", "bots", 0, _rate(value), RATE_TOLERANCE)]
        case "win-rate":
            raise BadInput(
                "Equal bots win equally often. win-rate is for a solo game, or the first of unequal --seats."
            )
    raise BadInput(f"A target is written {FORMS}, not {quote(text)}.")


def _rate(text: str) -> float:
    if found := re.fullmatch(r"([0-9]{1,3}(?:\.[0-9]+)?) *(%?)", text):
        rate = float(found[1]) / (100 if found[2] else 1)
        if rate <= 1:
            return rate
    raise BadInput(f"A win rate is written as 40% or 0.4, not {quote(text)}.")

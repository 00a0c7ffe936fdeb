"""Every figure that the lab reports, compares or tunes, as a ratio of sums over games.

Games that met a round limit count towards `capped` and `endings`, and nowhere else.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from driftdeck.lab.analysis import wording
from driftdeck.lab.analysis.statistics import Estimate, Gap, Moments
from driftdeck.lab.running.rows import STAGES, Array, Rows
from driftdeck.lab.store.manifest import Legend

MOST_ENDINGS = 24
HALFWAY = STAGES // 2
FACTIONS = "things.factions"  # the column of a game whose seats each play for one
NOTHING = np.zeros((1, 1))


@dataclass(frozen=True)
class Metric:
    """Arrays have a row for each game. `rest` is the same ratio for those to whom each name did not apply."""

    key: str
    title: str
    names: list[str]
    is_rate: bool
    top: Array
    bottom: Array
    rest: tuple[Array, Array] = (NOTHING, NOTHING)
    label: str = "{}"  # a name in full, for where it stands without the title


def seat_names(players: int) -> list[str]:
    return [wording.player(seat) for seat in range(players)] if players > 1 else ["Win rate"]


@dataclass
class Meter:
    """Turns rows into metrics. An ending takes its place in `endings` when it is first met.

    `armies` names what each of `seats` brings, if that is to be a metric.
    """

    legend: Legend
    seats: list[str]
    endings: list[str]
    armies: Sequence[str] = ()

    def read(self, rows: Rows) -> Iterator[Metric]:
        decided = rows.decided[:, None]
        wins = rows.wins * decided
        others = (wins.sum(1, keepdims=True) - wins, decided * (rows.players - 1))
        title, label = ("Wins by seat", "{} wins") if rows.players > 1 else ("Wins", "{}")
        yield Metric("seats", title, seat_names(rows.players), True, wins, decided, others, label)
        if len(bots := list(dict.fromkeys(self.seats))) > 1:
            plays = np.array([[spec == bot for bot in bots] for spec in self.seats], float)
            yield Metric(
                "bots", "Wins by bot", bots, True, rows.by_bot(wins) @ plays, decided * plays.sum(0), label=label
            )
        if len(set(self.armies)) > 1:
            yield Metric("armies", "Wins by army", list(self.armies), True, rows.by_bot(wins), decided, label=label)
        lengths = np.stack([rows["rounds"], rows["decisions"]], 1) * decided
        names = [f"{self.legend.unit.capitalize()}s a game", "Decisions a game"]
        yield Metric("length", "Length", names, False, lengths, decided)
        ended = rows.ended[:, None]
        yield Metric("capped", "Round limit", ["Games at the limit"], True, rows["capped"][:, None], ended)
        yield Metric("endings", "Endings", self.endings, True, self._endings(rows) & ended, ended, label="Ending: {}")
        if rows.players > 1:
            yield from self._leads(rows, wins, decided)
        yield from self._own(rows, wins, decided)

    def _endings(self, rows: Rows) -> Array:
        for ending in sorted(set(rows["ending"][rows.ended]) - set(self.endings)):
            if len(self.endings) < MOST_ENDINGS:
                self.endings.append(ending if len(self.endings) < MOST_ENDINGS - 1 else "any other")
        places = {ending: place for place, ending in enumerate(self.endings)}
        return np.eye(MOST_ENDINGS, dtype=bool)[[places.get(each, MOST_ENDINGS - 1) for each in rows["ending"]]]

    def _leads(self, rows: Rows, wins: Array, decided: Array) -> Iterator[Metric]:
        changes = rows["lead_changes"][:, None] * decided
        yield Metric("lead_changes", "Lead", ["Lead changes a game"], False, changes, decided)
        led = (rows["leaders"] >= 0) & decided
        held = np.take_along_axis(wins, np.maximum(rows["leaders"], 0), 1) * led
        stages = [f"{10 * stage}%" for stage in range(1, STAGES + 1)]
        yield Metric("leaders", "The leader wins", stages, True, held, led)
        comebacks = (led & (held == 0))[:, [HALFWAY]]
        yield Metric("comebacks", "Lead", ["The halfway leader loses"], True, comebacks, led[:, [HALFWAY]])

    def _own(self, rows: Rows, wins: Array, decided: Array) -> Iterator[Metric]:
        def by(weights: Array, cells: Array) -> Array:
            sums: Array = np.einsum("gs,gsn->gn", weights, cells)
            return sums

        seats = np.broadcast_to(decided, wins.shape).astype(float)
        for each in self.legend.of_kind("things"):
            cells, key, names = rows[each.column], each.column, each.names
            had, lacked = by(seats, cells > 0), by(seats, cells == 0)
            yield Metric(
                f"{key}.use", f"{each.title}: use", names, True, had, had + lacked, label=f"Players who {each.phrase}"
            )
            rest, label = (by(wins, cells == 0), lacked), f"Wins of players who {each.phrase}"
            yield Metric(f"{key}.wins", f"{each.title}: wins", names, True, by(wins, cells > 0), had, rest, label)
        winners = rows["won"] * seats
        losers = seats - winners
        everyone = seats.sum(1, keepdims=True)
        for each in self.legend.of_kind("totals"):
            cells, key, names = rows[each.column], each.column, each.names
            yield Metric(key, each.title, names, False, by(seats, cells), everyone, label=f"{each.title}: {{}}")
            top, rest = by(winners, cells), (by(losers, cells), losers.sum(1, keepdims=True))
            yield Metric(f"{key}.winners", each.title, names, False, top, winners.sum(1, keepdims=True), rest)


class Figures:
    """One run's metrics, added up."""

    def __init__(self, legend: Legend, seats: list[str]) -> None:
        self._meter = Meter(legend, seats, endings=[])
        self._moments: dict[str, Moments] = {}
        self.names: dict[str, list[str]] = {}

    def add(self, rows: Rows) -> None:
        for metric in self._meter.read(rows):
            self.add_metric(metric)

    def add_metric(self, metric: Metric) -> None:
        if metric.key not in self._moments:
            self._moments[metric.key] = Moments(metric.top.shape[1], metric.is_rate)
            self.names[metric.key] = metric.names
        self._moments[metric.key].add(metric.top, metric.bottom, *metric.rest)

    def estimate(self, key: str, name: int = 0) -> Estimate:
        return self._moments[key].estimate(name)

    def rest(self, key: str, name: int = 0) -> Estimate:
        return self._moments[key].estimate(name, 1)

    def gap(self, key: str, name: int = 0) -> Gap | None:
        return self._moments[key].gap(name)

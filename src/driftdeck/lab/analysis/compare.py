"""Plays two packs on the same seeds, and says what moved."""

from collections.abc import Iterator
from dataclasses import dataclass

from driftdeck.engine.dice import combine, seed_word
from driftdeck.engine.presentation.english import opening
from driftdeck.lab.analysis import wording
from driftdeck.lab.analysis.metrics import FACTIONS, Meter, Metric
from driftdeck.lab.analysis.statistics import ALPHA, Moments, games_to_tell, holm
from driftdeck.lab.analysis.wording import Data
from driftdeck.lab.running.rows import Array, Rows
from driftdeck.lab.running.run import Run
from driftdeck.lab.running.runners import Progress, Runner, no_progress
from driftdeck.lab.running.tally import Tally
from driftdeck.lab.store.manifest import Legend
from driftdeck.packs.differences import differences

FORMAT = 1
SIDES = ("armies", f"{FACTIONS}.wins", "bots", "seats")  # the ways of saying who won
HEADLINES = (*SIDES, "length", "capped", "lead_changes", "comebacks")  # shown whether or not they moved
MOST_IN_SUMMARY = 3


@dataclass(frozen=True)
class Comparison:
    data: Data
    tallies: tuple[Tally, Tally]


def other_seed(seed: int) -> int:
    """Of a run that shares no game with the run of this one."""
    return combine(seed_word(seed), 2**63)


class _Pairs:
    """One metric under both packs. Names are matched, so rows may have been added, removed or reordered."""

    def __init__(self, before: Metric, after: Metric) -> None:
        self.title, self.label, self.is_rate = before.title, before.label, before.is_rate
        if before.names is after.names:  # the endings, which are listed as they are met
            self.names = before.names
            self._columns = [list(range(before.top.shape[1]))] * 2
        else:
            self.names = [name for name in before.names if name in after.names]
            self._columns = [[each.names.index(name) for name in self.names] for each in (before, after)]
        self.moments = Moments(len(self._columns[0]), self.is_rate)

    def add(self, before: Metric, after: Metric) -> None:
        def matched(values: Array, columns: list[int]) -> Array:
            return values if values.shape[1] == 1 else values[:, columns]

        old, new = self._columns
        if old:
            parts = (after.top, new), (after.bottom, new), (before.top, old), (before.bottom, old)
            self.moments.add(*(matched(*part) for part in parts))


def compare(runner: Runner, a: Run, b: Run, progress: Progress = no_progress) -> Comparison:
    """Every gap is B less A. The runs differ only in their packs and, if they are not to be paired, seeds."""
    players, endings = a.game.players, list[str]()
    armies = a.armies() if all(a.armies()) else []
    meters = [Meter(Legend.of(run), list(run.seats), endings, armies) for run in (a, b)]
    pairs: dict[str, _Pairs] = {}
    tallies = [Tally.empty(players)] * 2
    for played in runner.share(Run.record, [a, b], [range(a.games)]):
        both = [Rows.of(each, players) for each in played]
        tallies = [tally + rows.tally() for tally, rows in zip(tallies, both, strict=True)]
        old, new = ({each.key: each for each in meter.read(rows)} for meter, rows in zip(meters, both, strict=True))
        for key in old:
            if key in new and key != "leaders" and not key.endswith(".winners"):
                if key not in pairs:
                    pairs[key] = _Pairs(old[key], new[key])
                pairs[key].add(old[key], new[key])
        progress(len(both[0]))

    rows = _tested(pairs, a.games, players)
    data = {
        "game": a.game.name,
        "title": a.parts.box.title,
        "seats": list(a.seats),
        "options": a.game.options,
        "seed": str(a.seed),
        "seed_of_b": str(b.seed),
        "games": a.games,
        "paired": a.seed == b.seed,
        "changes": list(differences(a.parts.content, b.parts.content)),
        "capped": [tally.capped for tally in tallies],
        "failed": [tally.failed for tally in tallies],
        "digests": [f"{tally.digest:016x}" for tally in tallies],
        "tests": sum(row["p"] is not None for row in rows),
        "moved": sum(row["moved"] for row in rows),
        "rows": rows,
    }
    plain = wording.plain(data)
    return Comparison({"format": FORMAT, "summary": list(_summary(plain)), **plain}, (tallies[0], tallies[1]))


def _tested(pairs: dict[str, _Pairs], games: int, players: int) -> list[Data]:
    rows: list[Data] = []
    for key, pair in pairs.items():
        for index, name in enumerate(pair.names):
            if (key, index, players) == ("seats", 1, 2):
                continue  # it mirrors the first seat
            row: Data = {"metric": key, "table": pair.title, "name": name}
            label = pair.label.replace("{}", wording.level(name) if key == "bots" else name)
            row |= {"label": label, "is_rate": pair.is_rate}
            row |= {"headline": key in HEADLINES, "a": pair.moments.estimate(index, 1)}
            if (b := pair.moments.estimate(index)).of or pair.moments.estimate(index, 1).of:
                rows.append(
                    row | {"b": b, "gap": pair.moments.gap(index), "p": None, "moved": False, "more_games": None}
                )
    tested = [row for row in rows if row["gap"]]
    for row, p in zip(tested, holm([row["gap"].p for row in tested]), strict=True):
        gap = row["gap"]
        needed = None if p < ALPHA else games_to_tell(gap, games, len(tested))
        row |= {"p": p, "moved": p < ALPHA, "more_games": needed and int(float(f"{needed - games:.2g}"))}
        row["gap"] = {"value": gap.value, "low": gap.low, "high": gap.high}
    order = list(pairs)
    return sorted(rows, key=lambda row: (order.index(row["metric"]), row["metric"] == "endings" and row["name"]))


def verdict(row: Data) -> str:
    if row["moved"]:
        return "moved"
    if row["gap"] is None:
        return "too few games"
    if row["more_games"] is None:
        return "the same"
    return "too small to tell" if row["more_games"] > 10**8 else f"{row['more_games']:,} more games to tell"


def sureness(row: Data) -> float:
    """How many half-intervals a gap lies from none."""
    gap = row["gap"]
    return float(abs(gap["value"]) / max(gap["high"] - gap["value"], 1e-12)) if gap else 0.0


def _from_to(row: Data) -> str:
    before, after = (wording.amount(row[side]["value"], row["is_rate"]) for side in "ab")
    return f"from {before} to {after}"


def _who_wins(rows: list[Data], players: int) -> str:
    """With B. It speaks of a side whose wins moved, if any did, and of the first kind in `SIDES`, gainers first."""
    row = min(
        (row for row in rows if row["metric"] in SIDES and row["gap"]),
        key=lambda row: (not row["moved"], SIDES.index(row["metric"]), row["gap"]["value"] < 0, -sureness(row)),
    )
    rose = row["gap"]["value"] > 0
    if players == 1:
        how = ("rises" if rose else "falls") if row["moved"] else "is not shown to change"
        return f"The win rate {how}: {_from_to(row)}."
    who = {"seats": f"the {row['name'].lower()}", "bots": f"the {wording.level(row['name'])} bot"}
    subject = who.get(row["metric"], f"the player with {row['name']}")
    if not row["moved"]:
        return f"Nobody is shown to win more: {subject} goes {_from_to(row)}."
    return f"{opening(subject)} wins {'more' if rose else 'less'}: {_from_to(row)}."


def _how_long(row: Data) -> str:
    how = "are not shown to change in length"
    if row["moved"]:
        how = "get longer" if row["gap"]["value"] > 0 else "get shorter"
    return f"Games {how}: {_from_to(row)} {row['name'].removesuffix(' a game').lower()}."


def _summary(data: Data) -> Iterator[str]:
    rows = data["rows"]
    if data["digests"][0] == data["digests"][1] and not data["moved"] and not any(data["failed"]):
        yield f"Nothing moved: all {wording.games(data['games'])} were played move for move the same."
        return
    if length := next((row for row in rows if row["metric"] == "length" and row["gap"]), None):
        yield f"{_who_wins(rows, len(data['seats']))} {_how_long(length)}"
        moves = f"{data['moved']} of {data['tests']} figures moved."
        yield moves if data["moved"] else f"None of {data['tests']} figures is shown to have moved."
    else:
        yield "Too few games were decided to say who wins more."
    for pack, failed in zip("AB", data["failed"], strict=True):
        if failed:
            yield f"With pack {pack}, {wording.games(failed)} raised an error. They are in no figure."
    moved = sorted((row for row in rows if row["moved"]), key=lambda row: (not row["headline"], -sureness(row)))
    for row in moved[:MOST_IN_SUMMARY]:
        yield f"{row['label']}: {_from_to(row)}, or {wording.change(row['gap'], row['is_rate'])}."
    if unsure := [row for row in rows if row["headline"] and row["more_games"]]:
        row = max(unsure, key=sureness)
        yield (
            f"Nearest to {'another' if moved else 'a'} change: {row['label']}, "
            f"{wording.change(row['gap'], row['is_rate'])}. If that is real, it would take about "
            f"{row['more_games']:,} more games to tell."
        )

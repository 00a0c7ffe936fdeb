"""A folder of games as a report: plain data, from which the page, the JSON and the CSV files are all made."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from driftdeck.engine.errors import BadInput
from driftdeck.games import changes_in
from driftdeck.lab.analysis import skill, wording
from driftdeck.lab.analysis.distributions import Distributions, spread
from driftdeck.lab.analysis.findings import Findings
from driftdeck.lab.analysis.metrics import Figures
from driftdeck.lab.analysis.statistics import rate
from driftdeck.lab.analysis.summary import summary
from driftdeck.lab.analysis.wording import Data
from driftdeck.lab.running.run import Run
from driftdeck.lab.running.runners import Runner
from driftdeck.lab.running.tally import Tally
from driftdeck.lab.store.folder import Folder
from driftdeck.lab.store.manifest import CountsEntry, Manifest
from driftdeck.lab.store.replays import seed_of

FORMAT = 1


def report(path: Path, runner: Runner | None = None, skill_games: int | None = None) -> Data:
    """Only the skill ladder, of `skill_games` a step, plays any game. It is left out if the rules have changed."""
    folder = Folder(path)
    manifest = folder.manifest
    figures, distributions = Figures(manifest.measures, manifest.seats), Distributions(manifest.measures)
    tally = Tally.empty(manifest.players)
    for rows in folder.read():
        figures.add(rows)
        distributions.add(rows)
        tally += rows.tally()
    if not tally.games + tally.failed:
        raise BadInput(f"{path} holds no game yet. Run the same simulate command again to resume it.")

    run: Run | None = None
    with suppress(BadInput):
        run = manifest.run()
    findings = Findings(manifest, figures, tally)
    tables = dict(_general(manifest, figures, distributions, findings, tally))
    steps = skill.usual_games(tally.games) if skill_games is None else skill_games
    if run and steps:
        tables["skill"] = _table(
            "rates", "Wins, by moves played at random", skill.ladder(runner or Runner(), run, steps)
        )
    own = {}
    for key, table in _own(manifest, figures, distributions, findings):
        own[f"{key}_" if key in tables or key in own else key] = table
    data = {
        "format": FORMAT,
        "game": manifest.game,
        "title": manifest.measures.title,
        "unit": manifest.measures.unit,
        **manifest.model_dump(include={"rules_version", "seats", "options", "seed"}),
        "changes": run and changes_in(run.parts.box, run.parts.content),
        "planned": manifest.games,
        "games": tally.games,
        "capped": tally.capped,
        "failed": tally.failed,
        "digest": f"{tally.digest:016x}",
        "tests": len(findings.p),
        "findings": findings.ranked,
        "failures": [
            {"number": each.number, "seed": str(seed_of(manifest.seed, each.number)), "error": each.error}
            for each in tally.failures
        ],
        "examples": distributions.examples(),
        "tables": tables | own,
    }
    plain: Data = wording.plain(data)
    return {"format": FORMAT, "summary": summary(plain), **plain}


def _table(kind: str, title: str, rows: list[Data], **more: object) -> Data:
    return {"kind": kind, "title": title, **more, "rows": rows}


def _general(
    manifest: Manifest, figures: Figures, distributions: Distributions, findings: Findings, tally: Tally
) -> Iterator[tuple[str, Data]]:
    def rows(key: str, field: str = "rate") -> list[Data]:
        return [{"name": name, field: figures.estimate(key, index)} for index, name in enumerate(figures.names[key])]

    rivals, unit = manifest.players > 1, manifest.measures.unit
    seats = [row | {"p": findings.p.get(("seats", row["name"]))} for row in rows("seats")]
    yield "seats", _table("rates", "Wins by seat" if rivals else "Wins", seats)
    if "bots" in figures.names:
        bots = [row | {"label": wording.level(row["name"])} for row in rows("bots")]
        yield "bots", _table("rates", "Wins by bot, for each seat that it held", bots)
    averages = rows("length", "mean") + (rows("lead_changes", "mean") if rivals else [])
    yield "averages", _table("means", "Averages", averages)
    shares = {"tenth": 0.1, "median": 0.5, "ninth_tenth": 0.9} if distributions.lengths else {}
    marks = {name: distributions.length_at(share) for name, share in shares.items()}
    yield "length", _table("spread", f"Length in {unit}s", spread(distributions.lengths), **marks)
    endings = sorted(rows("endings"), key=lambda row: (-row["rate"].count, row["name"]))
    yield "endings", _table("rates", "How games end", endings)
    capped = rows("capped")
    if tally.capped and rivals:
        wins = zip(figures.names["seats"], distributions.capped_wins.tolist(), strict=True)
        capped += [{"name": f"Won by the {name.lower()}", "rate": rate(won, tally.capped)} for name, won in wins]
    yield "capped", _table("rates", "The round limit", capped)
    if rivals:
        yield "lead_changes", _table("spread", "Lead changes in a game", spread(distributions.lead_changes))
        yield "leaders", _table("rates", "How often the leader wins, by how much of the game has gone", rows("leaders"))
        yield "comebacks", _table("rates", "Comebacks", rows("comebacks"))


def _own(
    manifest: Manifest, figures: Figures, distributions: Distributions, findings: Findings
) -> Iterator[tuple[str, Data]]:
    for entry in manifest.measures.counts:
        if entry.kind == "things":
            yield entry.key, _things(entry, figures, findings)
        elif entry.kind == "curve":
            yield entry.key, _table("curve", entry.title, distributions.curve(entry.key))
        else:
            key = f"{entry.column}.winners"
            rows = [
                {"name": name, "winners": figures.estimate(key, index), "rest": figures.rest(key, index)}
                for index, name in enumerate(entry.names)
            ]
            yield entry.key, _table("totals", entry.title, rows)
    for grid in manifest.measures.maps:
        cells = enumerate(distributions.maps[grid.key].tolist())
        rows = [{"x": cell % grid.width + 1, "y": cell // grid.width + 1, "count": n} for cell, n in cells if n]
        yield grid.key, _table("map", grid.title, rows, **grid.model_dump(include={"across", "width", "height"}))


def _things(entry: CountsEntry, figures: Figures, findings: Findings) -> Data:
    key = f"{entry.column}.wins"
    rows: list[Data] = [
        {
            "name": name,
            "use": figures.estimate(f"{entry.column}.use", index),
            "had": figures.estimate(key, index),
            "lacked": figures.rest(key, index),
            "gap": (gap := figures.gap(key, index)) and {"value": gap.value, "low": gap.low, "high": gap.high},
            "p": findings.p.get((entry.key, name)),
        }
        for index, name in enumerate(entry.names)
    ]
    absent = [row["name"] for row in rows if not row["use"].of]
    rows = sorted((row for row in rows if row["use"].of), key=lambda row: -row["gap"]["value"] if row["gap"] else 2)
    evidence = "effect" if findings.is_by_lot(entry) else "correlation"
    return _table("things", entry.title, rows, evidence=evidence, usual_gap=findings.usual_gap(entry), absent=absent)

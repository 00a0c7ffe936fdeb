"""The sentences that open a report."""

from collections.abc import Iterator

from driftdeck.engine.presenter import counted
from driftdeck.lab.analysis import wording
from driftdeck.lab.analysis.statistics import ALPHA
from driftdeck.lab.analysis.wording import Data


def summary(report: Data) -> list[str]:
    """The first sentence is the verdict."""
    return [_verdict(report), *_facts(report)]


def _verdict(report: Data) -> str:
    if report["findings"]:
        first = report["findings"][0]
        return f"{first['title']}{', though that is only a correlation' * (first['evidence'] == 'correlation')}."
    if not report["tests"]:
        return "Too few games were decided to test anything."
    return f"Nothing stands out in {wording.games(report['games'])}."


def _facts(report: Data) -> Iterator[str]:
    tables, unit = report["tables"], report["unit"]
    if (played := report["games"] + report["failed"]) < report["planned"]:
        yield f"The run is unfinished: {played:,} of its {wording.games(report['planned'])} are here."
    if report["games"] > report["capped"]:
        yield _seats(tables["seats"]["rows"])
        length = tables["length"]
        median = counted(length["median"], unit)
        if length["tenth"] == length["ninth_tenth"]:
            yield f"A game usually lasts {median}."
        else:
            yield f"The median game lasts {median}, and most take {length['tenth']} to {length['ninth_tenth']}."
    if "comebacks" in tables and (comebacks := tables["comebacks"]["rows"][0]["rate"])["of"]:
        yield f"Whoever leads at halfway goes on to lose {wording.share(comebacks)} of games."
    if "bots" in tables and (rows := [row for row in tables["bots"]["rows"] if row["rate"]["of"]]):
        best = max(rows, key=lambda row: row["rate"]["value"])
        yield f"Of the bots, {best['label']} won most: {wording.share(best['rate'])}."
    if "skill" in tables:
        yield _skill(tables["skill"]["rows"])
    if report["capped"]:
        yield f"{wording.share(tables['capped']['rows'][0]['rate'])} of games met the round limit, and stand apart."


def _seats(rows: list[Data]) -> str:
    if len(rows) == 1:
        return f"The bot wins {wording.share(rows[0]['rate'])} of the games that end."
    worst, *_, best = sorted(rows, key=lambda row: row["rate"]["value"])
    most, least = wording.share(best["rate"]), wording.share(worst["rate"])
    figures = f"The {best['name'].lower()} wins {most}, and the {worst['name'].lower()} wins {least}"
    if any(row["p"] is not None and row["p"] < ALPHA for row in rows):
        return f"Turn order matters. {figures}."
    return f"No seat is shown to be favoured. {figures}: chance could explain that."


def _skill(steps: list[Data]) -> str:
    """By the least carelessness whose interval lies clear of the careful bot's."""
    careful = steps[0]["rate"]
    for step in steps[1:]:
        if careful["of"] and step["rate"]["of"] and step["rate"]["high"] < careful["low"]:
            return (
                f"Skill counts. A Normal bot that plays {step['name'].lower()} at random wins "
                f"{wording.share(step['rate'])}, against {wording.share(careful)} when it takes care."
            )
    return "Playing at random is not shown to cost a Normal bot anything, in the games that tried it."

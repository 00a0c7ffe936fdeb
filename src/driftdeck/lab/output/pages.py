"""A report, a comparison, an audit or a matrix as one HTML page that needs no other file, and runs no script."""

import base64
import re
from collections.abc import Callable
from functools import cache
from itertools import groupby

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from driftdeck.lab.analysis import compare, wording
from driftdeck.lab.analysis.wording import Data
from driftdeck.lab.output.exports import csv_bytes

SIGNATURE = '<meta name="generator" content="Driftdeck lab">'


def report_page(
    report: Data, folder: str = "DIR", home: str | None = None, replay_link: Callable[[int], str] | None = None
) -> str:
    """`folder` is for the commands that the page suggests. In the Workshop, it has links `home` and to games."""
    from driftdeck.lab.output.charts import draw

    return _render("report.html", report=report, draw=draw, folder=folder, home=home, replay_link=replay_link)


def comparison_page(comparison: Data, names: tuple[str, str], home: str | None = None) -> str:
    rows = comparison["rows"]
    headlines = [row for row in rows if row["headline"]]
    moved = sorted((row for row in rows if row["moved"] and not row["headline"]), key=compare.sureness, reverse=True)
    others = [
        (title, list(group)) for title, group in groupby((r for r in rows if not r["headline"]), lambda r: r["table"])
    ]
    return _render(
        "comparison.html", report=comparison, home=home, names=names, headlines=headlines, moved=moved, others=others
    )


def audit_page(audit: Data, home: str | None = None) -> str:
    return _render("audit.html", report=audit, home=home)


def matchups_page(matchups: Data, home: str | None = None) -> str:
    return _render("matchups.html", report=matchups, home=home)


def _render(template: str, **values: object) -> str:
    return _environment().get_template(template).render(values)


@cache
def _environment() -> Environment:
    loader = PackageLoader("driftdeck.lab.output")
    environment = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters |= {name: getattr(wording, name) for name in ("amount", "interval", "signed", "share", "games")}
    environment.filters |= {"tally": wording.count, "verdict": compare.verdict, "asides": _asides}
    environment.filters |= {"line_up": wording.line_up, "advice": wording.advice}
    environment.filters |= {"csv_link": _csv_link, "along": _along, "scale": _scale, "reach": _reach}
    return environment


def _csv_link(rows: list[Data]) -> str:
    return f"data:text/csv;base64,{base64.b64encode(csv_bytes(rows)).decode()}"


def _asides(sentence: str) -> Markup:
    """Sets counts and intervals small, so that the sentence can be read past them."""
    return Markup(re.sub(r"\([^()]*\d[^()]* to [^()]*\)", r"<small>\g<0></small>", str(escape(sentence))))


def _along(value: float, low: float, high: float) -> str:
    """Where a value lies on a track, in CSS."""
    return f"{100 * min(1.0, max(0.0, (value - low) / (high - low))):.2f}%"


def _scale(figures: list[Data]) -> float:
    """The end of a track from 0 that fits them all."""
    return 1.05 * max([figure["high"] or figure["value"] or 0.0 for figure in figures] + [1e-9])


def _reach(gaps: list[Data | None]) -> float:
    """The ends of a track around 0 that fits them all, and on which a trifle looks like one."""
    return 1.05 * max([abs(float(gap[end])) for gap in gaps if gap for end in ("low", "high")] + [0.05])

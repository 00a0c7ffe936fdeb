"""A report's drawn charts, as SVG to stand inside its page."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import matplotlib
import numpy as np
from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.colors import LinearSegmentedColormap, PowerNorm
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle
from matplotlib.ticker import MaxNLocator

from driftdeck.lab.analysis.wording import Data

MUTED, EDGE, BLUE, GOLD = "#a3acd6", "#2e3668", "#7cc7ff", "#f2c960"
HEAT = LinearSegmentedColormap.from_list("heat", ["#0b0f2a", "#4a2f9c", "#d9588c", GOLD, "#fffbe6"], N=32)
MOST_BARS = 60
STYLE: Any = {
    "svg.fonttype": "none",
    "svg.hashsalt": "driftdeck",
    "text.parse_math": False,
    "font.size": 11,
    "text.color": MUTED,
    "axes.labelcolor": MUTED,
    "axes.edgecolor": EDGE,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.spines.left": False,
    "axes.axisbelow": True,
    "xtick.color": MUTED,
    "ytick.color": MUTED,
    "ytick.left": False,
    "grid.color": EDGE,
    "legend.frameon": False,
}


def draw(key: str, table: Data, unit: str) -> Markup:
    """Text in it is escaped by Matplotlib."""
    drawing = {"spread": _spread, "curve": _curve, "map": _heat}[table["kind"]]
    svg = io.StringIO()
    with _axes(table["kind"] == "map") as axes:
        drawing(axes, table, unit)
        figure = axes.get_figure(root=True)
        assert figure is not None
        figure.savefig(
            svg, format="svg", transparent=True, metadata=dict.fromkeys(("Date", "Creator", "Format", "Type"))
        )
    text = svg.getvalue()
    text = re.sub(r"<style.*?</style>", "", text[text.index("<svg") :], count=1, flags=re.DOTALL)
    # Ids must be unique in the page, and only those that are referred to matter.
    text = re.sub(r'<g id="[^"]*"', "<g", text)
    text = re.sub(r'(<\w+ (?:[^<>]* )?(?:id="|xlink:href="#|clip-path="url\(#))', rf"\1{key}-", text)
    return Markup(text.replace("<svg ", '<svg aria-hidden="true" ', 1))


@contextmanager
def _axes(wide: bool) -> Iterator[Axes]:
    with matplotlib.rc_context(STYLE):
        figure = Figure((11, 2.3) if wide else (5.4, 2.9))
        yield figure.add_axes((0.01, 0.22, 0.9, 0.76) if wide else (0.11, 0.18, 0.87, 0.72))


def _spread(axes: Axes, table: Data, unit: str) -> None:
    values = np.array([row["name"] for row in table["rows"]])
    step = int(np.ptp(values)) // MOST_BARS + 1
    shares = np.bincount((values - values.min()) // step, [row["rate"]["value"] for row in table["rows"]])
    axes.bar(values.min() + step * np.arange(len(shares)) + (step - 1) / 2, shares, 0.82 * step, color=BLUE)
    if np.ptp(values) < 4:
        axes.set_xlim(values.min() - 2.5, values.max() + 2.5)
    axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(lambda share, _: f"{100 * share:g}%")
    _finish(axes, f"{unit.capitalize()}s" if "median" in table else "Lead changes")


def _curve(axes: Axes, table: Data, unit: str) -> None:
    rounds = [row["name"] for row in table["rows"]]
    for side, label, colour, dashes in (("winners", "Winners", GOLD, "-"), ("rest", "Losers", BLUE, "--")):
        value, low, high = (
            np.array([row[side][key] for row in table["rows"]], float) for key in ("value", "low", "high")
        )
        axes.plot(rounds, value, dashes, color=colour, linewidth=2.2, label=label, marker="o" * (len(rounds) == 1))
        axes.fill_between(rounds, low, high, color=colour, alpha=0.22, linewidth=0)
    axes.legend(loc="lower right", bbox_to_anchor=(1, 0.97), ncols=2, borderpad=0)
    axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    _finish(axes, f"At the end of {unit}")


def _heat(axes: Axes, table: Data, unit: str) -> None:
    # Drawn as shapes, since a server's content policy may forbid an embedded image.
    corners = np.array([(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)])
    squares = [corners + np.array([row["x"], row["y"]]) for row in table["rows"]]
    counts = [row["count"] for row in table["rows"]]
    cells = PolyCollection(squares, array=counts, cmap=HEAT, norm=PowerNorm(0.5, 0), linewidths=0)
    axes.add_patch(Rectangle((0.5, 0.5), table["width"], table["height"], color=HEAT(0)))
    axes.add_collection(cells)
    axes.set(xlim=(0.5, table["width"] + 0.5), ylim=(table["height"] + 0.5, 0.5), aspect="equal")
    axes.set_yticks([])
    axes.set_xlabel(table["across"])
    scale = axes.figure.colorbar(cells, axes.inset_axes((1.02, 0, 0.015, 1)), ticks=MaxNLocator(3, integer=True))
    scale.outline.set_visible(False)


def _finish(axes: Axes, label: str) -> None:
    axes.xaxis.set_major_locator(MaxNLocator(8, integer=True, steps=[1, 2, 5, 10]))
    axes.grid(axis="y")
    axes.set_xlabel(label)

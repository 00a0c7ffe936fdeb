"""Writes the tables of docs/research.md from the games' features: python -m tests.adapters.manual"""

import driftdeck
from driftdeck.adapters import Features
from driftdeck.games import BUNDLED, find_box
from tests.support.playing import ROOT

PAGE = ROOT / "docs/research.md"
MARK = "<!-- The rest of this page is written by: python -m tests.adapters.manual -->\n"


def table(name):
    rows = [f"\n### {find_box(name).title}\n", "| Feature | Axes | Meaning |", "|---|---|---|"]
    for feature in Features(driftdeck.load(name), planes=True).values():
        code = "" if feature.codes is None else f" ({feature.codes.name} code)"
        rows.append(f"| `{feature.name}` | {', '.join(axis.name for axis in feature.axes)} | {feature.meaning}{code} |")
    return "\n".join(rows) + "\n"


def written():
    prose = PAGE.read_text("utf-8").partition(MARK)[0]
    return prose + MARK + "".join(table(name) for name in BUNDLED if find_box(name).part("observation"))


if __name__ == "__main__":
    PAGE.write_text(written(), "utf-8")

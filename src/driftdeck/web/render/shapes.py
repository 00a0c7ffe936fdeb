"""Draws a shape that rules and packs write as text, such as `##./###`: rows split by `/`, and `.` for no square."""

import re

from markupsafe import Markup

from driftdeck.engine.presenter import counted, join

SHAPE = re.compile(r"(?=.{3})(?=.*[#UC])[#.UCx]+(/[#.UCx]+)*")
SIDE = 14  # pixels
MARKS = {"#": "square", "U": "ring", "C": "diamond", "x": "dashed"}
SQUARE = '<rect class="{mark}" x="{x}" y="{y}" width="12" height="12" rx="2"/>'
INSIDE = {"U": '<circle cx="{cx}" cy="{cy}" r="3.2"/>', "C": '<path d="M{cx} {cy}m0-4 4 4-4 4-4-4z"/>'}


def drawn_if_a_shape(text: str) -> Markup | str:
    """Any other text comes back as it is."""
    if not SHAPE.fullmatch(text):
        return text
    rows = text.split("/")
    squares = [
        (SQUARE + INSIDE.get(mark, "")).format(mark=MARKS[mark], x=x + 1, y=y + 1, cx=x + SIDE // 2, cy=y + SIDE // 2)
        for y, row in zip(range(0, SIDE * len(rows), SIDE), rows, strict=True)
        for x, mark in zip(range(0, SIDE * len(row), SIDE), row, strict=True)
        if mark in MARKS
    ]
    svg = Markup('<svg class="shape" width="{}" height="{}" role="img" aria-label="{}">{}</svg>')
    return svg.format(SIDE * max(map(len, rows)), SIDE * len(rows), _described(rows), Markup("".join(squares)))


def _described(rows: list[str]) -> str:
    """`5 squares, 3 of them ringed, in rows of 3 and 2`."""
    lengths, rings = [len(row.replace(".", "")) for row in rows], "".join(rows).count("U")
    laid = f"rows of {join([str(length) for length in lengths])}" if len(rows) > 1 else "a row"
    return f"{counted(sum(lengths), 'square')}{f', {rings} of them ringed' * bool(rings)}, in {laid}"

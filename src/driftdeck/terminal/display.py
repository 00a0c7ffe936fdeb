"""Prints a match. Everything goes out as Rich `Text`, so that no name is ever read as markup."""

import re
from collections.abc import Sequence
from statistics import median
from typing import TYPE_CHECKING

from rich.cells import cell_len
from rich.columns import Columns
from rich.console import Console, Group
from rich.panel import Panel
from rich.table import Column, Table
from rich.text import Text

from driftdeck.engine.history.match import Match
from driftdeck.engine.history.story import ending_of
from driftdeck.engine.presenter import Line, Names, counted

if TYPE_CHECKING:
    from driftdeck.bots.coach import Hint

SEAT_COLOURS = ("cyan", "yellow", "magenta", "green", "red")
HANGING = 2  # how much further in than its start a line goes on
FRAME = 4  # the columns that the board's border takes
DRAWING = re.compile(r"\S {3,}\S|^ {8}")  # a row of a map, whose spaces place things


def wrapped(console: Console, line: str, width: int) -> list[Text]:
    """Every part keeps the line's indent, and those after the first hang further in."""
    if cell_len(line) <= width:
        return [Text(line)]
    indent = min(len(line) - len(line.lstrip()), width // 2)
    first, *rest = Text(line.strip()).wrap(console, max(1, width - indent - HANGING))
    return [
        Text(" " * indent + first.plain.rstrip()),
        *(Text(" " * (indent + HANGING) + part.plain.rstrip()) for part in rest),
    ]


def print_lines(console: Console, lines: list[Line]) -> None:
    for line in lines:
        if line.heading:
            colour = "" if line.seat is None else SEAT_COLOURS[line.seat % len(SEAT_COLOURS)]
            console.print(Text(f"\n{line.text}", f"bold {colour}"))
        else:
            console.print(Group(*wrapped(console, f"  {line.text}", console.width)))


def print_board(console: Console, match: Match, reader: int | None) -> None:
    """A map that is too wide is cut off, because wrapping would scramble it."""
    width, widest = console.width - FRAME, 0
    rows = []
    for line in match.parts.presenter.text_board(match.state.view(reader), Names(match.names, reader)):
        if DRAWING.search(line):
            rows.append(Text(line, no_wrap=True, overflow="ellipsis"))
            widest = max(widest, cell_len(line))
        else:
            rows += wrapped(console, line, width)
    console.print(Panel(Group(*rows), title=Text(match.parts.box.title), title_align="left", expand=False))
    if widest > width:
        console.print(Text(f"The map needs {widest + FRAME} columns: widen the terminal, and type board.", "dim"))


def print_moves(console: Console, match: Match, seat: int) -> None:
    """Numbered from 1, each with its notation. A menu that would fill the screen has only labels, in columns."""
    presenter, names, seen = match.parts.presenter, Names(match.names, seat), match.state.seen_by(seat)
    folded = presenter.picks(seen, names).folded
    digits = len(str(len(seen.legal())))
    rows = [
        (
            Text(f"{number:>{digits}}", "bold"),
            Text(presenter.label(seen, move, names)),
            Text(match.state.notation(seat, move), "dim"),
        )
        for number, move in enumerate(seen.legal(), start=1)
        if move not in folded
    ]
    console.print(Text(presenter.prompt(seen.view(), names), "bold"))
    half, lengths = console.width // 2 - 1, [digits + 2 + label.cell_len for _, label, _ in rows]
    if console.is_terminal and len(rows) > console.height // 2 and median(lengths) <= half:
        entries = [_menu([row[:2]]) for row in rows]
        console.print(Columns(entries, width=min(half, max(lengths) + 1), column_first=True))
    else:
        console.print(_menu(rows))
    print_lines(console, [Line(line) for line in dict.fromkeys(folded.values())])


def _menu(rows: Sequence[Sequence[Text]]) -> Table:
    menu = Table.grid(Column(no_wrap=True), padding=(0, 2))
    for row in rows:
        menu.add_row(*row)
    for column in menu.columns:
        column.overflow = "fold"  # notation is typed, so it is never cut short
    return menu


def print_hint(console: Console, match: Match, seat: int, hint: "Hint") -> None:
    """Each move has the number that it has in the menu."""
    presenter, names, seen = match.parts.presenter, Names(match.names, seat), match.state.seen_by(seat)
    table = Table.grid(padding=(0, 2))
    table.add_column(justify="right")
    for place, each in enumerate(hint["moves"]):
        table.add_row(
            Text(str(seen.legal().index(each["move"]) + 1), "bold"),
            Text(presenter.label(seen, each["move"], names)),
            Text(f"{each['chance']:.0%} ± {max(1, round(100 * each['noise']))}"),
            Text("" if place == 0 else "worse" if each["worse"] else "about as good", "dim"),
        )
    console.print(Text("Your estimated chance of winning, after:", "bold"))
    console.print(table)


def print_ending(console: Console, match: Match, reader: int | None) -> None:
    ending = ending_of(match, reader)
    if ending is None:
        console.print(Text(f"\nThe game is unfinished after {counted(len(match.moves), 'move')}."))
        return
    print_lines(console, [Line(ending.verdict)])
    scores = Table("Player", "Score", "From")
    for standing in ending.standings:
        parts = "; ".join(f"{part.label}: {part.points}" for part in standing.parts)
        scores.add_row(Text(standing.name), str(standing.score), Text(parts), style="bold" if standing.won else "")
    console.print(scores)

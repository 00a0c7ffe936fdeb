"""Prints a match. Everything goes out as Rich `Text`, so that no name is ever read as markup."""

from typing import TYPE_CHECKING

from rich.console import Console
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from driftdeck.engine.match import Match
from driftdeck.engine.presenter import Line, Names, counted
from driftdeck.engine.story import ending_of

if TYPE_CHECKING:
    from driftdeck.bots.coach import Hint

SEAT_COLOURS = ("cyan", "yellow", "magenta", "green", "red")


def print_lines(console: Console, lines: list[Line]) -> None:
    for line in lines:
        if line.heading:
            colour = "" if line.seat is None else SEAT_COLOURS[line.seat % len(SEAT_COLOURS)]
            console.print(Text(f"\n{line.text}", f"bold {colour}"))
        else:
            console.print(Text(f"  {line.text}"))


def print_board(console: Console, match: Match, reader: int | None) -> None:
    lines = match.game._presenter.text_board(match.state.view(reader), Names(match.names, reader))
    console.print(Panel(Text("\n".join(lines)), title=Text(match.game._box.title), title_align="left", expand=False))


def print_moves(console: Console, match: Match, seat: int) -> None:
    """Numbered from 1, each with the words that can be typed for it."""
    presenter, names, seen = match.game._presenter, Names(match.names, seat), match.state.seen_by(seat)
    menu = Table.grid(padding=(0, 2))
    menu.add_column(justify="right")
    folded = presenter.picks(seen, names).folded
    for number, move in enumerate(seen.legal(), start=1):
        if move not in folded:
            label, notation = presenter.label(seen, move, names), match.state.notation(seat, move)
            menu.add_row(Text(str(number), "bold"), Text(label), Text(notation, "dim"))
    for line in dict.fromkeys(folded.values()):
        menu.add_row("", Text(line))
    console.print(Text(presenter.prompt(seen.view(), names), "bold"))
    console.print(menu)


def print_hint(console: Console, match: Match, seat: int, hint: "Hint") -> None:
    """Each move has the number that it has in the menu."""
    presenter, names, seen = match.game._presenter, Names(match.names, seat), match.state.seen_by(seat)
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
    console.print(Text(f"  {ending.verdict}"))
    scores = Table("Player", "Score", "From")
    for standing in ending.standings:
        parts = "; ".join(f"{part.label}: {part.points}" for part in standing.parts)
        scores.add_row(Text(standing.name), str(standing.score), Text(parts), style="bold" if standing.won else "")
    console.print(scores)

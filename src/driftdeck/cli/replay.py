import json
from pathlib import Path
from typing import Annotated

import typer

from driftdeck.cli.arguments import AsJson


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A record.")],
    seat: Annotated[
        int | None, typer.Option(metavar="N", help="Tell it as this seat saw it. By default, as a spectator.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Check a record and tell its story."""
    from rich.console import Console
    from rich.text import Text

    from driftdeck.engine.presenter import join
    from driftdeck.engine.story import log_lines
    from driftdeck.games import open_match
    from driftdeck.terminal.display import print_ending, print_lines

    match = open_match(file)
    match.state.view(seat)  # refuses a seat that is not at the table
    lines = log_lines(match, seat)
    if as_json:
        summary = match.record().model_dump(mode="json", include={"game", "result"})
        print(json.dumps({**summary, "moves": len(match.moves), "log": [line.text for line in lines]}, indent=2))
        return
    console = Console(highlight=False)
    console.print(Text(f"{match.game._box.title}: {join(match.names)}", "bold"))
    print_lines(console, lines)
    print_ending(console, match, seat)

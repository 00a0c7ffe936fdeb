import json
import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from driftdeck.cli.arguments import AsJson
from driftdeck.engine.errors import BadInput

if TYPE_CHECKING:
    from driftdeck.engine.history.match import Match


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A record, or a folder that simulate --out wrote.")],
    game: Annotated[int | None, typer.Option(metavar="N", help="Which of the folder's games, from 0.")] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write it as a record, which the lobby opens.")
    ] = None,
    seat: Annotated[
        int | None, typer.Option(metavar="N", help="Tell it as this seat saw it. By default, as a spectator.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Check a record and tell its story."""
    from rich.console import Console
    from rich.text import Text

    from driftdeck.engine.history.record import write_record
    from driftdeck.engine.history.story import log_lines
    from driftdeck.engine.presenter import join
    from driftdeck.terminal.display import print_ending, print_lines

    match = _open(file, game)
    match.state.view(seat)  # refuses a seat that is not at the table
    if save is not None:
        if os.path.lexists(save):
            raise BadInput(f"{save} exists already, and was left as it is. Choose another name.")
        write_record(save, match.record())
    lines = log_lines(match, seat)
    if as_json:
        summary = match.record().model_dump(mode="json", include={"game", "result"})
        print(json.dumps({**summary, "moves": len(match.moves), "log": [line.text for line in lines]}, indent=2))
        return
    console = Console(highlight=False)
    console.print(Text(f"{match.parts.box.title}: {join(match.names)}", "bold"))
    print_lines(console, lines)
    print_ending(console, match, seat)


def _open(path: Path, number: int | None) -> "Match":
    from driftdeck.games import match_of, open_match

    if number is not None:
        from driftdeck.lab.store.replays import record_in

        return match_of(record_in(path, number))
    if os.path.isdir(path):  # noqa: PTH112  (unlike Path.is_dir, it never raises)
        raise BadInput(f"{path} is a folder. If simulate wrote it, say which of its games, as in: --game 0")
    return open_match(path)

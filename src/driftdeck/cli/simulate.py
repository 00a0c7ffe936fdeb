import json
import time
from typing import TYPE_CHECKING, Annotated, Any

import typer

from driftdeck.cli.arguments import AsJson, Options, Pack, Seed, game_and_seats
from driftdeck.cli.setups import Setups, read_setups

if TYPE_CHECKING:
    from driftdeck.lab.simulate import Run
    from driftdeck.lab.tally import Tally


def simulate(
    game: Annotated[str, typer.Argument(metavar="GAME", help="The game's name.")],
    seats: Annotated[
        str | None, typer.Option(metavar="A,B,C", help="A bot for each seat: random, greedy or search.")
    ] = None,
    games: Annotated[int, typer.Option(min=1, max=10**12, metavar="N", help="How many games to play.")] = 1000,
    seed: Seed = None,
    workers: Annotated[
        int | None, typer.Option(min=1, max=256, metavar="W", help="Processes to use. By default, one for each core.")
    ] = None,
    pack: Pack = None,
    option: Options = None,
    setup: Setups = None,
    as_json: AsJson = False,
) -> None:
    """Play bots against each other, rotating them through the seats."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from driftdeck.engine.dice import choose_seed
    from driftdeck.lab import simulate as lab
    from driftdeck.lab.workers import usable_cores

    loaded, bots = game_and_seats(game, seats, "greedy", pack, option)
    run = lab.Run(loaded, bots, games, choose_seed(seed), read_setups(loaded, setup))
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    began = time.perf_counter()
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("Playing", total=games)
        tally = lab.simulate(run, workers or usable_cores(), lambda done: progress.advance(task, done))
    seconds = time.perf_counter() - began
    if as_json:
        print(json.dumps(_results(run, tally), indent=2))
    else:
        _print_results(run, tally)
    console.print(f"{seconds:.1f} s, {tally.decisions / seconds:,.0f} decisions a second", style="dim", highlight=False)


def _results(run: "Run", tally: "Tally") -> dict[str, Any]:
    from driftdeck.lab.tally import win_interval

    return {
        "game": run.game.name,
        "seats": list(run.seats),
        "options": run.game.options,
        "seed": str(run.seed),
        "games": tally.games,
        "decisions": tally.decisions,
        "choices": tally.choices,
        "capped": tally.capped,
        "wins_by_seat": tally.wins_by_seat,
        "wins_by_bot": tally.wins_by_bot,
        "intervals_by_seat": [win_interval(wins, tally.games) for wins in tally.wins_by_seat],
        "intervals_by_bot": [win_interval(wins, tally.games) for wins in tally.wins_by_bot],
        "digest": f"{tally.digest:016x}",
    }


def _print_results(run: "Run", tally: "Tally") -> None:
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    from driftdeck.lab.tally import win_interval

    console = Console(highlight=False)
    console.print(Text(f"{run.game._box.title}: {tally.games:,} games, seed {run.seed}", "bold"))
    by_bot = zip(run.seats, tally.wins_by_bot, strict=True)
    for title, rows in (("Bot", by_bot), ("Seat", enumerate(tally.wins_by_seat))):
        table = Table(title, *(Column(name, justify="right") for name in ("Wins", "Rate", "95% interval")))
        for name, wins in rows:
            low, high = win_interval(wins, tally.games)
            count = f"{wins:,.2f}".rstrip("0").rstrip(".")
            table.add_row(Text(str(name)), count, f"{wins / tally.games:.1%}", f"{low:.1%} to {high:.1%}")
        console.print(table)
    console.print(f"{tally.decisions / tally.games:,.0f} decisions a game. {tally.capped:,} ended by the round limit.")
    console.print(f"Digest {tally.digest:016x}")

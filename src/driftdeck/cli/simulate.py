import json
import sys
import time
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from driftdeck.cli.arguments import AsJson, Bots, Cluster, GameName, Options, Pack, RulesVersion, Seed, Workers
from driftdeck.cli.overview import FAILED, INTERRUPTED
from driftdeck.cli.running import progress_bar, run_of, runner_for
from driftdeck.cli.setups import Setups
from driftdeck.cli.writing import shown, tell_failures
from driftdeck.engine.errors import Stopped, escaped

if TYPE_CHECKING:
    from driftdeck.lab.running.run import Run
    from driftdeck.lab.running.tally import Tally
    from driftdeck.lab.simulate import FactionWins


def simulate(
    game: GameName,
    seats: Bots = None,
    games: Annotated[int, typer.Option(min=1, max=10**12, metavar="N", help="How many games to play.")] = 1000,
    seed: Seed = None,
    workers: Workers = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Keep every game here, for report. The same command resumes.")
    ] = None,
    cluster: Cluster = None,
    pack: Pack = None,
    rules_version: RulesVersion = None,
    option: Options = None,
    setup: Setups = None,
    as_json: AsJson = False,
) -> None:
    """Play bots against each other, seating them in every order."""
    from driftdeck.lab.simulate import count, count_factions, factions_by_lot, played_rows

    begun = None
    if out is not None:
        from driftdeck.lab.store.manifest import manifest_in

        if (begun := manifest_in(out)) and begun.game == game:  # so that a command that names neither resumes it
            seed = int(begun.seed) if seed is None else seed
            rules_version = begun.rules_version if rules_version is None else rules_version
    run = run_of(game, seats, games, seed, pack, option, setup, rules_version)
    run = replace(run, seating=begun.seating) if begun else run
    began = time.perf_counter()
    by_faction, earlier = not as_json and factions_by_lot(run), 0
    factions: FactionWins = {}
    if out is None:
        with runner_for(workers, cluster, games) as runner, progress_bar("Playing", games) as advance:
            if by_faction:
                tally, factions = count_factions(run, played_rows(runner, run, advance))
            else:
                tally = count(runner, run, advance)
    else:
        from driftdeck.lab.store.folder import Folder

        tally, earlier = _keep(run, out, workers, cluster)
        if by_faction:
            _, factions = count_factions(run, Folder(out).read())
    seconds = time.perf_counter() - began
    failures = tell_failures(run, tally, out)
    if as_json:
        print(json.dumps(_results(run, tally) | {"failed": tally.failed, "failures": failures}, indent=2))
    elif tally.games:
        _print_results(run, tally, factions)
    print(f"{seconds:.1f} s, {(tally.decisions - earlier) / seconds:,.0f} decisions a second", file=sys.stderr)
    if out is not None:
        print(f"For the findings, run: driftdeck report {shown(out)}", file=sys.stderr)
    if tally.failed:
        raise typer.Exit(FAILED)


def _keep(run: "Run", out: Path, workers: int | None, cluster: str | None) -> tuple["Tally", int]:
    """The whole folder's tally, and how many of its decisions were there already."""
    from driftdeck.lab.store.writer import open_writer

    writer = None
    try:
        with runner_for(workers, cluster, run.games) as runner, open_writer(run, out) as writer:
            earlier = writer.tally.decisions
            if writer.kept:
                print(f"{shown(out)} has {writer.kept:,} of the {run.games:,} games already.", file=sys.stderr)
            with progress_bar("Playing", run.games, writer.kept) as advance:
                return writer.finish(runner, advance), earlier
    except (KeyboardInterrupt, Stopped) as cause:
        kept = f" {writer.kept:,} of {run.games:,} games are kept in {shown(out)}." if writer else ""
        print(f"driftdeck: {str(cause) or 'Interrupted.'}{kept} The same command resumes.", file=sys.stderr)
        raise typer.Exit(FAILED if isinstance(cause, Stopped) else INTERRUPTED) from None


def _results(run: "Run", tally: "Tally") -> dict[str, Any]:
    from driftdeck.lab.running.tally import win_interval

    return {
        "game": run.game.name,
        "rules_version": run.game.rules_version,
        "seats": list(run.seats),
        "armies": [army or None for army in run.armies()],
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


def _print_results(run: "Run", tally: "Tally", factions: "FactionWins") -> None:
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    from driftdeck.lab.analysis.wording import level, player
    from driftdeck.lab.running.tally import win_interval

    console = Console(highlight=False)
    console.print(Text(f"{run.parts.box.title}: {tally.games:,} games, seed {run.seed}", "bold"))
    armies = run.armies()
    bots = [f"{army}, {level(spec)}" if army else level(spec) for army, spec in zip(armies, run.seats, strict=True)]
    tables = {
        "Faction, by lot": [(name, *figures) for name, figures in factions.items()],
        "Army and bot" if any(armies) else "Bot": [
            (name, wins, tally.games) for name, wins in zip(bots, tally.wins_by_bot, strict=True)
        ],
        "Turn order": [(player(seat), wins, tally.games) for seat, wins in enumerate(tally.wins_by_seat) if bots[1:]],
    }
    for title, rows in tables.items():
        if not rows:
            continue
        table = Table(title, *(Column(name, justify="right") for name in ("Wins", "Rate", "95% interval")))
        for name, wins, games in rows:
            low, high = win_interval(wins, games)
            count = f"{wins:,.2f}".rstrip("0").rstrip(".")
            table.add_row(Text(escaped(name)), count, f"{wins / games:.1%}", f"{low:.1%} to {high:.1%}")
        console.print(table)
    console.print(f"{tally.decisions / tally.games:,.0f} decisions a game. {tally.capped:,} ended by the round limit.")
    console.print(f"Digest {tally.digest:016x}")

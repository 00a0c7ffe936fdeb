import json
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from driftdeck.cli.arguments import AsJson, Bots, Cluster, GameName, Options, RulesVersion, Seed, Workers
from driftdeck.cli.overview import FAILED
from driftdeck.cli.running import progress_bar, run_of, runner_for
from driftdeck.cli.setups import Setups
from driftdeck.cli.writing import check_page, tell_failures, write_page
from driftdeck.engine.errors import BadInput, escaped

MOST_MOVES_SHOWN = 12


def compare(
    game: GameName,
    pack: Annotated[
        list[Path] | None, typer.Option(metavar="PATH", help="Give two, A then B; or one, to compare with the bundled.")
    ] = None,
    seats: Bots = None,
    games: Annotated[int, typer.Option(min=1, max=10**12, metavar="N", help="Games to play with each pack.")] = 2000,
    seed: Seed = None,
    independent: Annotated[bool, typer.Option("--independent", help="Give B other seeds than A's.")] = False,
    workers: Workers = None,
    cluster: Cluster = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write it up as one HTML page.")] = None,
    rules_version: RulesVersion = None,
    option: Options = None,
    setup: Setups = None,
    as_json: AsJson = False,
) -> None:
    """Play two packs on the same seeds, and say what moved."""
    from driftdeck.games import shared_version
    from driftdeck.lab.analysis import compare as lab

    if not pack or len(pack) > 2:
        raise BadInput("Give --pack once, to compare with the bundled pack, or twice: --pack A --pack B.")
    if rules_version is None:
        rules_version = shared_version(game, pack)
    first, second = [None, *pack][-2:]
    a = run_of(game, seats, games, seed, first, option, setup, rules_version)
    b = run_of(game, seats, games, a.seed, second, option, setup, rules_version)
    if independent:
        b = replace(b, seed=lab.other_seed(a.seed))
    if out:
        check_page(out)
    with runner_for(workers, cluster, games) as runner, progress_bar("Playing both", games) as advance:
        comparison = lab.compare(runner, a, b, advance)
    data = comparison.data
    data["failures"] = [tell_failures(run, tally, None) for run, tally in zip((a, b), comparison.tallies, strict=True)]
    names = (str(first or "the bundled pack"), str(second))
    if as_json:
        print(json.dumps(data, indent=2))
    else:
        _print(data, names)
    if out:
        from driftdeck.lab.output.pages import comparison_page

        write_page(out, comparison_page(data, names))
    if any(data["failed"]):
        raise typer.Exit(FAILED)


def _print(data: dict[str, Any], names: tuple[str, str]) -> None:
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    from driftdeck.lab.analysis import wording
    from driftdeck.lab.analysis.compare import sureness, verdict

    console = Console(highlight=False, markup=False, emoji=False)
    console.print(Text(escaped(f"{data['title']}. {data['summary'][0]}"), "bold"))
    seeds = f"{'paired' if data['paired'] else 'independent'} seeds from {data['seed']}"
    played = f"{wording.games(data['games'])} each, {seeds}"
    console.print(escaped(f"A is {names[0]} and B is {names[1]}: {played}."))
    for line in data["summary"][1:]:
        console.print(escaped(f"- {line}"))
    others = sorted((row for row in data["rows"] if row["moved"] and not row["headline"]), key=sureness, reverse=True)
    table = Table("", *(Column(name, justify="right") for name in ("A", "B", "B less A (95% interval)")), "Verdict")
    for row in [*(row for row in data["rows"] if row["headline"]), *others[:MOST_MOVES_SHOWN]]:
        a, b = (wording.amount(row[side]["value"], row["is_rate"]) for side in "ab")
        gap = wording.change(row["gap"], row["is_rate"]).replace(" points", "") if row["gap"] else ""
        table.add_row(escaped(row["label"]), a, b, gap, verdict(row), style="bold" if row["moved"] else None)
    console.print(table)
    more = f"{len(others) - MOST_MOVES_SHOWN} more moved. " * (len(others) > MOST_MOVES_SHOWN)
    console.print(f"{more}--out and --json give every figure, with its count.")

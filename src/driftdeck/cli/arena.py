import json
import sys
from typing import Annotated, Any

import typer

from driftdeck.cli.arguments import AsJson, Cluster, GameName, Options, Pack, RulesVersion, Seed, Workers, game_for
from driftdeck.cli.overview import FAILED
from driftdeck.cli.running import progress_bar, runner_for
from driftdeck.engine.dice import choose_seed
from driftdeck.engine.errors import escaped

MOST_GAMES = 1_000_000
USUAL_GAMES, MOST_IN_A_TEST = 400, 20_000


def arena(
    game: GameName,
    bots: Annotated[str, typer.Option(metavar="A,B,C", help="The bots, each once. Yours is python:MODULE:NAME.")],
    games: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=MOST_GAMES,
            metavar="N",
            help=f"How many games to play. By default {USUAL_GAMES}, or with --sprt up to {MOST_IN_A_TEST:,}.",
        ),
    ] = None,
    sprt: Annotated[bool, typer.Option("--sprt", help="For two bots: stop once a sequential test decides.")] = False,
    margin: Annotated[
        float, typer.Option(min=0.1, max=50, metavar="P", help="The points of win rate that --sprt must not miss.")
    ] = 5,
    players: Annotated[int | None, typer.Option(metavar="N", help="How many play in each game.")] = None,
    seed: Seed = None,
    workers: Workers = None,
    cluster: Cluster = None,
    pack: Pack = None,
    rules_version: RulesVersion = None,
    option: Options = None,
    as_json: AsJson = False,
) -> None:
    """Rate bots on the same deals, with their seats rotated."""
    from driftdeck.bots import spec_of
    from driftdeck.lab.arena import standings

    loaded, specs = game_for(game, players, pack, option, rules_version), [spec_of(each) for each in bots.split(",")]
    games = games or (MOST_IN_A_TEST if sprt else USUAL_GAMES)
    standings.games_a_deal(loaded, specs)
    with runner_for(workers, cluster, games) as runner, progress_bar("Playing", games) as advance:
        data = standings.arena(runner, loaded, specs, games, choose_seed(seed), margin / 100 if sprt else None, advance)
    if as_json:
        print(json.dumps(data, indent=2))
    else:
        _print_standings(data)
    for each in (failed := [each for each in data["ratings"] if each["failures"]]):
        count = f"{each['failures']:,} of its moves were made at random"
        print(escaped(f"driftdeck: The bot {each['bot']!r} {each['first_failure']}. {count}."), file=sys.stderr)
    if failed:
        raise typer.Exit(FAILED)


def _print_standings(data: dict[str, Any]) -> None:
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    console, names = Console(highlight=False), [Text(escaped(each["bot"])) for each in data["ratings"]]
    deals = "one deal" if data["deals"] == 1 else f"{data['deals']:,} deals"
    console.print(Text(f"{data['game']}: {data['games']:,} games on {deals}, seed {data['seed']}", "bold"))
    figures = (Column(name, justify="right") for name in ("Rating", "95% interval", "Wins", "ms a move"))
    ratings = Table("", Column("Bot", overflow="fold"), *figures)
    ahead = Table(
        "", Column("Bot", overflow="fold"), *(Column(f"v {n + 1}", justify="right") for n in range(len(names)))
    )
    for place, (name, each, row) in enumerate(zip(names, data["ratings"], data["ahead"], strict=True), start=1):
        interval, time = f"{each['low']:.1f} to {each['high']:.1f}", f"{each['seconds_a_move'] * 1000:,.3f}"
        ratings.add_row(str(place), name, f"{each['rating']:.1f}", interval, f"{each['win_rate']:.1%}", time)
        ahead.add_row(str(place), name, *("" if share is None else f"{share:.0%}" for share in row))
    console.print(
        ratings, "On how many of their deals each did better than the other, with a tie as half:", ahead, sep="\n"
    )
    if test := data["sprt"]:
        neither = (
            f"Neither is better by {test['margin'] * 100:g} points." if test["decided"] else "The test is undecided."
        )
        console.print(Text(escaped(f"{test['better']} is better.") if test["better"] else neither, "bold"))

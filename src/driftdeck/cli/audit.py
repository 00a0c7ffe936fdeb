import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from driftdeck.cli.arguments import AsJson, Cluster, GameName, Options, Pack, RulesVersion, Seed, Workers, game_for
from driftdeck.cli.running import progress_bar, runner_for, stages
from driftdeck.cli.writing import check_page, write_page
from driftdeck.engine.dice import choose_seed
from driftdeck.engine.errors import BadInput, escaped

if TYPE_CHECKING:
    from rich.console import Console
    from rich.table import Table

MOST_GAMES = 100_000

Data = dict[str, Any]
Page = Annotated[Path | None, typer.Option(metavar="FILE", help="Also draw it, with its intervals, as one HTML page.")]


def audit(
    game: GameName,
    pack: Pack = None,
    games: Annotated[
        int | None,
        typer.Option(min=8, max=MOST_GAMES, metavar="N", help="Games for each card, on average."),
    ] = None,
    players: Annotated[int | None, typer.Option(metavar="N", help="How many play.")] = None,
    seed: Seed = None,
    workers: Workers = None,
    cluster: Cluster = None,
    out: Page = None,
    rules_version: RulesVersion = None,
    option: Options = None,
    as_json: AsJson = False,
) -> None:
    """Give a player each card in turn, and rank the cards by how much more that player wins."""
    from driftdeck.engine.parts import parts_of
    from driftdeck.lab.audit import ranking
    from driftdeck.lab.output.pages import audit_page
    from driftdeck.lab.running.gifts import giving_of

    loaded, chosen = game_for(game, players, pack, option, rules_version), choose_seed(seed)
    giving = giving_of(parts_of(loaded), "audit")
    _check_out(out)
    with runner_for(workers, cluster, games or giving.games) as runner, stages() as (begin, advance):
        data = ranking.audit(runner, loaded, chosen, games, advance, begin)
    _tell(data, _print_json if as_json else _print_audit, out, audit_page)


def matchups(
    game: GameName,
    pack: Pack = None,
    games: Annotated[
        int | None,
        typer.Option(min=2, max=MOST_GAMES, metavar="N", help="Games for each pair."),
    ] = None,
    seed: Seed = None,
    workers: Workers = None,
    cluster: Cluster = None,
    out: Page = None,
    rules_version: RulesVersion = None,
    option: Options = None,
    as_json: AsJson = False,
) -> None:
    """Play every ready army, or starting ship, against every other."""
    from driftdeck.engine.parts import parts_of
    from driftdeck.games import find_box
    from driftdeck.lab.analysis import matchups as lab
    from driftdeck.lab.output.pages import matchups_page
    from driftdeck.lab.running.run import Run

    loaded = game_for(game, min(find_box(game).player_counts), pack, option, rules_version)
    parts = parts_of(loaded)
    each = games or lab.sides_of(parts).duels
    run = Run(loaded, ["greedy"] * 2, (each + each % 2) * len(lab.pair_names(parts)), choose_seed(seed))
    _check_out(out)
    with runner_for(workers, cluster, each) as runner, progress_bar("Playing", run.games) as advance:
        data = lab.matchups(runner, run, advance)
    _tell(data, _print_json if as_json else _print_matchups, out, matchups_page)


def _check_out(out: Path | None) -> None:
    if out:
        if out.suffix.lower() not in (".html", ".htm"):
            raise BadInput(f"{out} would be a web page, so its name should end in .html.")
        check_page(out)


def _tell(data: Data, show: Callable[[Data], None], out: Path | None, page: Callable[[Data], str]) -> None:
    try:
        show(data)
    finally:  # a pipe that closes early, as to `head`, does not lose the page
        if out:
            write_page(out, page(data))


def _print_json(data: Data) -> None:
    print(json.dumps(data, indent=2))


def _print_summary(data: Data) -> "Console":
    from rich.console import Console

    console = Console(highlight=False, markup=False, emoji=False)
    console.print(escaped(f"{data['title']}. {data['summary'][0]}"), style="bold")
    for line in data["summary"][1:]:
        console.print(escaped(f"- {line}"))
    return console


def _table(title: str, figures: Sequence[str]) -> "Table":
    from rich.box import SIMPLE_HEAD
    from rich.table import Column, Table

    columns = (Column(name, justify="right", no_wrap=True) for name in figures)
    return Table(title, *columns, box=SIMPLE_HEAD, pad_edge=False, padding=(0, 0, 0, 1))


def _played(data: Data) -> str:
    from driftdeck.lab.analysis.wording import games, line_up

    return f"{games(data['games'])} by {line_up(data['seats'])}, from seed {data['seed']}. --out FILE draws it."


def _print_audit(data: Data) -> None:
    from driftdeck.lab.analysis.wording import signed
    from driftdeck.lab.audit.effects import STRONG, UNCLEAR, WEAK

    console, cards = _print_summary(data), data["cards"]
    has_costs = any(card["cost"] is not None for card in cards)
    table = _table("Strongest first", ["Points", "Interval", "Verdict", *["Cost", "Fair at"] * has_costs])
    for rank, card in enumerate(cards, 1):
        effect, low, high = (signed(card[key]) for key in ("effect", "low", "high"))
        cost, fair = ("" if card[key] is None else f"{card[key]:,}" for key in ("cost", "fair_cost"))
        table.add_row(
            escaped(f"{rank:2} {card['name']}"),
            effect,
            f"{low} to {high}",
            "" if card["verdict"] == UNCLEAR else card["verdict"],
            *[cost, fair or "none" * bool(card["advice"])] * has_costs,
            style="bold" if card["verdict"] in (STRONG, WEAK) else None,
        )
    console.print(table)
    console.print(f"Points are the change in one player's win rate. {data['method']}")
    console.print(f"The intervals all hold together 19 times in 20. It took {_played(data)}")


def _print_matchups(data: Data) -> None:
    from rich.text import Text

    console, places = _print_summary(data), range(len(data["armies"]))
    table = _table("Wins, in %, against", [*(str(each + 1) for each in places), "All"])
    for row, name in enumerate(data["armies"]):
        cells = []
        for column in places:
            uneven = [row, column] in data["uneven"] or [column, row] in data["uneven"]
            figure = "" if row == column else f"{100 * data['wins'][row][column]:.0f}"
            cells.append(Text(f"{'*' * uneven}{figure}", "bold" * uneven))
        table.add_row(escaped(f"{row + 1} {name}"), *cells, f"{100 * data['overall'][row]['value']:.0f}")
    console.print(table)
    reach = max((data["high"][row][column] - data["low"][row][column]) / 2 for row in places for column in places)
    console.print(f"A star marks an uneven matchup. The 95% intervals reach up to {100 * reach:.0f} points either way.")
    console.print(f"Each pair had {_played(data)}")

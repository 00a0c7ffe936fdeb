"""The arguments that every command which names a game takes."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from driftdeck.engine.errors import BadInput, quote
from driftdeck.engine.game import Game
from driftdeck.engine.parts import make_game

GameName = Annotated[str, typer.Argument(metavar="GAME", help="The game's name.")]
Pack = Annotated[
    Path | None,
    typer.Option(metavar="PATH", help="Other content: a folder, a zipped folder, an .xlsx, or a bundled pack's name."),
]
RulesVersion = Annotated[
    int | None, typer.Option(metavar="N", help="Which version of the rules. By default the pack's, or the newest.")
]
Options = Annotated[list[str] | None, typer.Option("--option", metavar="NAME=VALUE", help="Sets a game option.")]
Seed = Annotated[int | None, typer.Option(metavar="N", help="Makes it repeatable. By default one is drawn.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print the results as JSON.")]
Bots = Annotated[
    str | None, typer.Option(metavar="A,B,C", help="A bot for each seat: random, casual, greedy, search, expert.")
]
Workers = Annotated[
    int | None, typer.Option(min=1, max=256, metavar="W", help="Processes to use. By default, one for each core.")
]
Cluster = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on the Dask cluster whose scheduler is at this address.")
]


def game_and_seats(
    name: str,
    seats: str | None,
    first_by_default: str,
    pack: Path | None,
    options: list[str] | None,
    rules_version: int | None,
) -> tuple[Game, list[str]]:
    """With no `seats`, the game's usual number: `first_by_default`, then greedy bots."""
    kinds = None if seats is None else [kind.strip() for kind in seats.split(",")]
    game = game_for(name, None if kinds is None else len(kinds), pack, options, rules_version)
    return game, kinds or [first_by_default] + ["greedy"] * (game.players - 1)


def game_for(
    name: str, players: int | None, pack: Path | None, options: list[str] | None, rules_version: int | None
) -> Game:
    from driftdeck.games import chosen_pack

    read = chosen_pack(name, pack, rules_version)
    game = make_game(read.box, players, read.content, _parse_options(options or []))
    tell_notices(read.notices)
    return game


def tell_notices(notices: list[str]) -> None:
    sys.stderr.writelines(f"Note: {notice}\n" for notice in notices)


def _parse_options(options: list[str]) -> dict[str, object]:
    parsed: dict[str, object] = {}
    for option in options:
        name, equals, value = (part.strip() for part in option.partition("="))
        if not equals:
            raise BadInput(f"An option is written NAME=VALUE, not {quote(option)}.")
        parsed[name.replace("-", "_")] = value
    return parsed

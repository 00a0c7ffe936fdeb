import secrets
import time
from pathlib import Path
from typing import Annotated

import typer

from driftdeck.cli.arguments import Options, Pack, RulesVersion, game_and_seats
from driftdeck.cli.setups import Setups, read_setups
from driftdeck.engine.errors import BadInput
from driftdeck.system.files import data_folder


def play(
    game: Annotated[str | None, typer.Argument(metavar="GAME", help="The game's name.")] = None,
    seats: Annotated[
        str | None, typer.Option(metavar="A,B,C", help="human or a bot for each seat, in turn order.")
    ] = None,
    seed: Annotated[str | None, typer.Option(metavar="N", help="A deal number. By default one is drawn.")] = None,
    pack: Pack = None,
    rules_version: RulesVersion = None,
    option: Options = None,
    setup: Setups = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Where to keep the game. By default, in your data folder.")
    ] = None,
    resume: Annotated[Path | None, typer.Option(metavar="FILE", help="Go on with a saved game.")] = None,
) -> None:
    """Play in the terminal. The game is saved after every move."""
    from rich.console import Console

    from driftdeck.bots import bot_for
    from driftdeck.bots.makers import is_import
    from driftdeck.engine.history.deal_numbers import read_deal
    from driftdeck.engine.history.match import Match
    from driftdeck.games import game_names, open_match
    from driftdeck.tables.live.seating import HUMAN, check_bots, name_seats, with_setups
    from driftdeck.terminal.play import TerminalGame, refuse_to_overwrite

    if resume is not None:
        if pack or option or setup or seed is not None or rules_version is not None:
            raise BadInput(
                "With --resume, the game brings its own set-ups, seed, rules, pack and options: leave them out."
            )
        match = open_match(resume)
        kinds = [kind.strip() for kind in seats.split(",")] if seats else []
        if kinds and kinds != [each.bot or HUMAN for each in match.seats]:
            raise BadInput("With --resume, the game brings its own seats. --seats may only repeat them.")
        if game not in (None, match.game.name):
            raise BadInput(f"{resume} is a game of {match.game.name}.")
    elif game is None:
        raise BadInput(f"Name a game ({', '.join(game_names())}), or go on with one: --resume FILE.")
    else:
        loaded, kinds = game_and_seats(game, seats, "human", pack, option, rules_version)
        deal = None if seed is None else read_deal(seed)
        match = Match(loaded, with_setups(loaded, name_seats(kinds, may_import=True), read_setups(loaded, setup)), deal)
    check_bots(match)
    imports = [kind for kind in kinds if is_import(kind)]
    for spec in imports:
        bot_for(match.game, spec)
    if save is not None and save != resume:
        refuse_to_overwrite(save)
    TerminalGame(match, save or resume or _new_save(match.game.name), Console(highlight=False), imports).run()


def _new_save(game: str) -> Path:
    folder = data_folder() / "records"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput(f"{folder} cannot be created: {error.strerror}. Choose a file with --save.") from None
    return folder / f"{game}-{time.strftime('%Y%m%d-%H%M')}-{secrets.token_hex(2)}.json"

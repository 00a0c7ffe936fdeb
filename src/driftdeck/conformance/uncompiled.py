"""A program that plays games from the source of Driftdeck and of the game, even where they are compiled.

It is run by its path, so that nothing is imported before `prefer_source`. Its argument is a JSON list: the game's
name, its folder, and the keywords of `load` for each set-up. It prints each set-up's trace.
"""

import json
import sys
from importlib.machinery import SOURCE_SUFFIXES, FileFinder, SourceFileLoader
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from driftdeck.engine.game import Game

SEARCHES = 3


def trace(game: "Game", games: int) -> dict[str, Any]:
    """What must be equal in every build: the fast loop's games, and states, views, samples and searches."""
    from driftdeck.bots import bot
    from driftdeck.conformance.playing import random_decisions
    from driftdeck.lab.simulate import Run, simulate

    state, searched = game.new(11), list[object]()
    for number, (seat, _) in enumerate(random_decisions(state, 11)):
        if number >= 10 * len(searched) and len(searched) < SEARCHES * games and len(state.legal(seat)) > 1:
            choice = bot("search:iterations=4", seed=number).choose(state.seen_by(seat))
            searched.append([choice, state.view(seat), state.sample(seat, number).to_dict()])
    seats = ["greedy"] + ["random"] * (game.players - 1)
    return {"searched": searched, "end": state.to_dict(), "digest": simulate(Run(game, seats, games, 11)).digest}


def prefer_source(folders: list[Path]) -> None:
    def finder(path: str) -> FileFinder:
        if not any(Path(path).resolve().is_relative_to(folder.resolve()) for folder in folders):
            raise ImportError(path)
        return FileFinder(path, (SourceFileLoader, SOURCE_SUFFIXES))

    sys.path_hooks.insert(0, finder)


def main(name: str, folder: str, set_ups: list[tuple[dict[str, Any], int]]) -> None:
    prefer_source([Path(__file__).parents[1], Path(folder)])
    from driftdeck.engine import dice
    from driftdeck.games import load

    traces = [trace(load(name, **settings), games) for settings, games in set_ups]
    print(json.dumps({"build": Path(dice.__file__).suffix, "traces": traces}))


if __name__ == "__main__":
    main(*json.loads(sys.argv[1]))

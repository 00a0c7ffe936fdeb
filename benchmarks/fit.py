"""Fits a game's value network by self-play, and rewrites its `bot/weights.toml`.

`greedy` plays the first games. Then, round after round, `search` plays by the latest network, which is refitted to all
the games so far. Wherever a rollout could stop, each seat's features are noted. A tenth of the games score the fit.

A game takes part by having `Rules.describe`, and a `weights.toml` that has a table for each set of options to
fit with: `""` for the defaults, or for example `"mode=destroy"`. Its `Rules` set `weights` to the entry that applies.
"""

import argparse
import json
import random
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, fields, replace
from pathlib import Path

import numpy as np
from _network import Moments, fit, with_constants

import driftdeck
from driftdeck.bots.simple import decide
from driftdeck.engine.bits import first, has
from driftdeck.engine.features import Features, Network, Weights
from driftdeck.engine.game import position_in
from driftdeck.engine.moves import MoveList
from driftdeck.engine.parts import parts_of
from driftdeck.engine.rules import Position
from driftdeck.games import find_box

HELD_OUT = 10  # one game in this many
LONGEST_GAP = 40  # decisions between moments, for a game without a clock
HEADER = "# Written by `scripts/bench fit`. Each table is named for the options that its weights were fitted with."


@dataclass(frozen=True)
class Recipe:
    greedy_games: int = 2500
    rounds: int = 3
    search_games: int = 200  # in each round
    bot: str = "search"
    stray: float = 0.02  # the share of moves that are any of the shortlist, since search asks about those too
    stride: int = 2  # one stop in this many is noted, as neighbours say much the same
    hidden: int = 32
    passes: int = 10
    trust: float = 0.7  # the lambda of TD(lambda)
    decay: float = 0.3
    also: str = ""  # a bundled pack that takes its turn beside the rules versions
    mirrors: str = ""  # setups that all seats of a `bot` game share, in turn, where unlike ones would decide the game


RECIPES = {
    "planet-plunder": Recipe(1000, 1, 7000, "search:iterations=1", hidden=16, passes=8),
    "spaceshipped": Recipe(  # values learned from `greedy`'s games make search gamble with its life
        greedy_games=0, search_games=2500, bot="search:iterations=50", stray=0.003, stride=1, hidden=24
    ),
    "space-bastards": Recipe(
        greedy_games=0,
        search_games=1200,
        bot="search:iterations=8",
        stray=0.01,
        stride=1,
        hidden=16,
        passes=25,
        trust=0.5,
    ),
    "dead-space": Recipe(
        200, 1, 800, "search:iterations=1", stride=1, hidden=8, passes=8, also="skirmish", mirrors="Rebels,Scaarroth"
    ),
    "xia": Recipe(greedy_games=0, rounds=1, search_games=7000, bot="search:iterations=1", stride=1, hidden=16),
}


class SelfPlay:
    """The games of one set of options. They take turns at rules versions, and half have an unusual player count."""

    def __init__(self, name: str, key: str, recipe: Recipe, arguments: argparse.Namespace) -> None:
        options, box = dict(pair.split("=") for pair in key.split()), find_box(name)
        usual = driftdeck.load(name, None, arguments.pack, **options)
        versions = [None] if arguments.pack else range(1, usual.rules_version + 1)
        self.tables = [
            driftdeck.load(name, players, arguments.pack, rules_version=version, **options)
            for players in [*box.player_counts, *[usual.players] * (len(box.player_counts) - 2)]
            for version in versions
        ]
        if recipe.also and not arguments.pack:
            self.tables.append(driftdeck.load(name, None, recipe.also, **options))
        self.recipe, self.seed = recipe, arguments.seed
        self.kept = arguments.keep and arguments.keep / f"{name} {key}.json"
        self.moves: dict[str, list[int]] = json.loads(self.kept.read_text()) if self.kept and self.kept.exists() else {}
        self.columns: dict[str, int] = {}
        self.batches: list[Moments] = []
        self.played = 0

    def play(self, spec: str, count: int) -> None:
        for number in range(self.played, self.played + count):
            self.batches.append(self._moments(spec, number))
        self.played += count
        if self.kept:
            self.kept.write_text(json.dumps(self.moves))

    def moments(self) -> Moments:
        whole = {field.name: [getattr(batch, field.name) for batch in self.batches] for field in fields(Moments)}
        whole["values"] = [np.pad(it, [(0, 0), (0, 0), (0, len(self.columns) - it.shape[2])]) for it in whole["values"]]
        return Moments(**{name: np.concatenate(parts) for name, parts in whole.items()})

    def _moments(self, spec: str, number: int) -> Moments:
        game = self.tables[number % len(self.tables)]
        mirrors = self.recipe.mirrors.split(",") if self.recipe.mirrors and spec != "greedy" else [None]
        setups = [mirrors[number // len(self.tables) % len(mirrors)]] * game.players
        rules, position = parts_of(game).rules, position_in(game.new(self.seed + number, setups))
        width, blank, stages, noted = max(2, *(each.players for each in self.tables)), Network({}), [], []
        for stop, _ in enumerate(self._stops(game, position, spec, number), number // len(self.tables)):
            if stop % self.recipe.stride == 0:
                for seat in range(game.players):
                    features = Features(blank)
                    features.values = {}
                    rules.describe(position, seat, features)
                    noted.append(with_constants(features.values, features.stage))
                stages.append(features.stage)
        columns = [self.columns.setdefault(name, len(self.columns)) for seat in noted for name in seat]
        rows = np.repeat(np.arange(len(noted)), [len(seat) for seat in noted] or 0)
        values = np.zeros((len(stages), width, len(self.columns)), np.float32)
        values[rows // game.players, rows % game.players, columns] = [it for seat in noted for it in seat.values()]
        shares = np.array([has(position.winners, seat) for seat in range(width)], np.float32)
        shares[1] += game.players == 1 and not position.winners
        shares = np.tile(shares / max(1, shares.sum()), (len(stages), 1))
        games, players = (np.full(len(stages), each) for each in (number, game.players))
        return Moments(games, players, np.array(stages, np.float32), values, shares)

    def _stops(self, game: driftdeck.Game, position: Position, spec: str, number: int) -> Iterator[None]:
        """Plays the game, or replays it if it was kept, and pauses wherever a rollout could stop."""
        rules, dice, moves = parts_of(game).rules, random.Random(number), MoveList()
        player, made = driftdeck.bot(spec, dice.getrandbits(64)), self.moves.setdefault(f"{spec} {number}", [])
        tick, gap, decisions = rules.clock(position), 0, 0
        while position.to_act:
            gap += 1
            if rules.clock(position) > tick or gap > min(rules.search_horizon, LONGEST_GAP):
                yield
                tick, gap = rules.clock(position), 0
            seat = first(position.to_act)
            if decisions == len(made):
                moves.clear()
                rules.list_moves(position, seat, moves)
                strays = dice.random() < self.recipe.stray and rules.shortlist(position, seat, moves).listed()
                made.append(dice.choice(strays) if strays else decide(player, rules, position, seat, moves))
            rules.play(position, seat, made[decisions])
            decisions += 1


def fit_options(name: str, key: str, recipe: Recipe, arguments: argparse.Namespace) -> Weights:
    games = SelfPlay(name, key, recipe, arguments)
    rounds = [("greedy", recipe.greedy_games)] * (recipe.greedy_games > 0)
    for spec, count in rounds + [(recipe.bot, recipe.search_games)] * recipe.rounds:
        games.play(spec, count)
        moments = games.moments()
        held_out = moments.games // len(games.tables) % HELD_OUT == 0
        learner = fit([*games.columns], moments[~held_out], recipe.hidden, recipe.passes, recipe.trust, recipe.decay)
        test = moments[held_out & (moments.games >= games.played - count)]
        cells = [f"{games.played:,}", len(games.columns), f"{np.log(np.maximum(test.players, 2)).mean():.3f}"]
        print(f"| `{f'{name} {key}'.strip()}` | `{spec}` |", *(f"{cell} |" for cell in cells), end="")
        print(f" {learner.loss(test):.3f} |", flush=True)
        for game in games.tables:
            parts_of(game).rules.weights = learner.weights()
    return learner.weights()


def source(tables: dict[str, Weights]) -> str:
    lines = [HEADER]
    for key, weights in tables.items():
        rows = [f"{json.dumps(name)} = {list(row)}" for name, row in sorted(weights.items())]
        lines += ["", f"[{json.dumps(key)}]", *rows]
    return "\n".join([*lines, ""])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", choices=driftdeck.game_names())
    for field in fields(Recipe):
        parser.add_argument(f"--{field.name.replace('_', '-')}", type=type(field.default))
    parser.add_argument("--only", metavar="OPTIONS", help="refit this table, and leave the others")
    parser.add_argument("--keep", type=Path, help="a folder of games, which a later fit replays, to try new features")
    parser.add_argument("--seed", type=int, default=1_000_000)
    parser.add_argument("--pack")
    parser.add_argument("--out", type=Path, help="by default, the game's weights.toml in this repository")
    arguments = parser.parse_args()
    given = {field.name: it for field in fields(Recipe) if (it := getattr(arguments, field.name)) is not None}
    recipe = replace(RECIPES.get(arguments.game, Recipe()), **given)
    in_repository = Path(__file__).parents[1] / "src/driftdeck/games" / arguments.game.replace("-", "_")
    folder = in_repository if in_repository.exists() else find_box(arguments.game).folder
    path = next(folder.rglob("weights.toml"), None)
    if path is None:
        parser.error(f"{arguments.game} has no weights.toml")
    out, tables = arguments.out or path, tomllib.loads(path.read_text("utf-8"))
    print("| Game | Last played by | Games | Features | Log loss, even odds | Log loss, fitted |")
    print("|---|---|---:|---:|---:|---:|")
    for key in tables if arguments.only is None else [arguments.only]:
        tables[key] = fit_options(arguments.game, key, recipe, arguments)
    out.write_text(source(tables), "utf-8")
    print(f"\nWrote {out}")


if __name__ == "__main__":
    main()

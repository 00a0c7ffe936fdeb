"""Fits a game's evaluation weights by self-play, and rewrites its `bot/weights.toml`.

Bots play each other, at every player count. Wherever a rollout could stop, each seat's features are noted, and the
weights are those that best foretell the winners. A fifth of the games are held out, to score the fit.

A game takes part by having `Rules.describe`, and a `weights.toml` that has a table for each set of options to
fit with: `""` for the defaults, or for example `"mode=destroy"`. Its `Rules` set `weights` to the entry that applies.
"""

import argparse
import json
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.special import log_softmax

import driftdeck
from driftdeck.bots.simple import decide
from driftdeck.engine.bits import first, has
from driftdeck.engine.features import Features
from driftdeck.engine.game import position_in
from driftdeck.engine.moves import MoveList
from driftdeck.engine.parts import parts_of
from driftdeck.games import find_box

HELD_OUT = 5  # one game in this many
STRIDE = 3  # one stop in this many is noted, as neighbours say much the same
LONGEST_GAP = 40  # decisions between moments, for a game without a clock
RIDGE = 1.0
NEWTON_STEPS = 12
LAMBDA = 0.5
SWEEPS = 3
HEADER = "# Written by `scripts/bench fit`. Each table is named for the options that its weights were fitted with."


@dataclass(frozen=True)
class Moment:
    """For each seat, its features and its share of the win."""

    game: int
    stage: float
    seats: list[dict[str, float]]
    shares: list[float]


def self_play(game: driftdeck.Game, spec: str, number: int, seed: int) -> Iterator[Moment]:
    rules, position, player = parts_of(game).rules, position_in(game.new(seed)), driftdeck.bot(spec, seed + 1)
    moves, stops, tick, gap = MoveList(), [], rules.clock(position), 0
    while position.to_act:
        gap += 1
        if rules.clock(position) > tick or gap > min(rules.search_horizon, LONGEST_GAP):
            stops.append(rules.copy(position))
            tick, gap = rules.clock(position), 0
        seat = first(position.to_act)
        moves.clear()
        rules.list_moves(position, seat, moves)
        rules.play(position, seat, decide(player, rules, position, seat, moves))
    shares = [has(position.winners, seat) / max(1, position.winners.bit_count()) for seat in range(game.players)]
    for stop in stops[number % STRIDE :: STRIDE]:
        described = [Features({}) for _ in shares]
        for seat, features in enumerate(described):
            features.values = {}
            rules.describe(stop, seat, features)
        yield Moment(number, described[0].stage, [each.values for each in described], shares)


def arrays(moments: list[Moment], names: list[str]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """By moment and seat: the features, early then late; the shares; and 0 for a seat, or -1e9 for none.

    A lone player's rival is the game itself, which has no features.
    """
    width = max(2, *(len(moment.seats) for moment in moments))
    values = np.zeros((len(moments), width, len(names)), np.float32)
    shares, absent = np.zeros((len(moments), width)), np.full((len(moments), width), -1e9)
    for row, moment in enumerate(moments):
        seats = len(moment.seats)
        values[row, :seats] = [[features.get(name, 0.0) for name in names] for features in moment.seats]
        shares[row, :seats], absent[row, : max(2, seats)] = moment.shares, 0
        if seats == 1:
            shares[row, 1] = 1 - moment.shares[0]
    stages = np.array([moment.stage for moment in moments], np.float32)[:, None, None]
    return np.concatenate([values * (1 - stages), values * stages], axis=2), shares, absent


def fit(values: np.ndarray, shares: np.ndarray, absent: np.ndarray) -> np.ndarray:
    """A conditional logit, by Newton's method."""
    weights, games = np.zeros(values.shape[2]), shares.sum(axis=1, keepdims=True)
    for _ in range(NEWTON_STEPS):
        chances = np.exp(log_softmax(values @ weights + absent, axis=1))
        centred = (values - np.einsum("ms,msf->mf", chances, values)[:, None]).reshape(-1, len(weights))
        curvature = centred.T @ (centred * (games * chances).reshape(-1, 1)) + RIDGE * np.eye(len(weights))
        step = np.linalg.solve(curvature, centred.T @ shares.ravel() - RIDGE * weights)
        weights += step
        if np.abs(step).max() < 1e-3:
            break
    return weights


def fit_by_differences(values: np.ndarray, shares: np.ndarray, absent: np.ndarray, games: np.ndarray) -> np.ndarray:
    """TD(lambda): a moment's target blends the result with the estimates that follow, which have less luck in them."""
    weights = fit(values, shares, absent)
    for _ in range(SWEEPS):
        chances, targets = np.exp(log_softmax(values @ weights + absent, axis=1)), shares.copy()
        for row in np.flatnonzero(games[:-1] == games[1:])[::-1]:
            targets[row] = LAMBDA * targets[row + 1] + (1 - LAMBDA) * chances[row + 1]
        weights = fit(values, targets, absent)
    return weights


def log_loss(weights: np.ndarray, values: np.ndarray, shares: np.ndarray, absent: np.ndarray) -> float:
    return float(-(shares * log_softmax(values @ weights + absent, axis=1)).sum() / shares.sum())


def fit_options(name: str, key: str, arguments: argparse.Namespace) -> dict[str, tuple[float, float]]:
    options = dict(pair.split("=") for pair in key.split())
    counts = find_box(name).player_counts
    games = [driftdeck.load(name, players, arguments.pack, **options) for players in counts]
    moments = [
        moment
        for number in range(arguments.games)
        for moment in self_play(
            games[number // STRIDE % len(games)], arguments.bot, number, arguments.seed + 2 * number
        )
    ]
    names = sorted({feature for moment in moments for features in moment.seats for feature in features})
    if not names:
        raise SystemExit(f"{name} has no features to fit: its rules need a `describe`.")
    data = arrays(moments, names)
    numbers = np.array([moment.game for moment in moments])
    held_out = numbers % HELD_OUT == 0
    weights = fit_by_differences(*(each[~held_out] for each in (*data, numbers)))
    test = [each[held_out] for each in data]
    losses = f"{log_loss(0 * weights, *test):.3f} | {log_loss(weights, *test):.3f}"
    print(f"| `{f'{name} {key}'.strip()}` | {arguments.games:,} | {len(names)} | {losses} |", flush=True)
    early, late = weights.round(3).reshape(2, -1).tolist()
    return dict(zip(names, zip(early, late, strict=True), strict=True))


def source(tables: dict[str, dict[str, tuple[float, float]]]) -> str:
    lines = [HEADER]
    for key, weights in tables.items():
        lines += ["", f"[{json.dumps(key)}]", *(f"{json.dumps(name)} = {list(pair)}" for name, pair in weights.items())]
    return "\n".join([*lines, ""])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", choices=driftdeck.game_names())
    parser.add_argument("--games", type=int, default=2500, help="for each set of options")
    parser.add_argument("--bot", default="greedy")
    parser.add_argument("--seed", type=int, default=1_000_000)
    parser.add_argument("--pack")
    parser.add_argument("--out", type=Path, help="by default, the game's weights.toml in this repository")
    arguments = parser.parse_args()
    in_repository = Path(__file__).parents[1] / "src/driftdeck/games" / arguments.game.replace("-", "_")
    folder = in_repository if in_repository.exists() else find_box(arguments.game).folder
    path = next(folder.rglob("weights.toml"), None)
    if path is None:
        parser.error(f"{arguments.game} has no weights.toml")
    out, keys = arguments.out or path, tomllib.loads(path.read_text("utf-8"))
    print("| Game | Games | Features | Log loss, even odds | Log loss, fitted |\n|---|---:|---:|---:|---:|")
    out.write_text(source({key: fit_options(arguments.game, key, arguments) for key in keys}), "utf-8")
    print(f"\nWrote {out}")


if __name__ == "__main__":
    main()

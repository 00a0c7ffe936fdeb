"""Tunes the knacks of Xia's veteran by self-play, and rewrites `bot/knacks.toml`. Fit the weights again afterwards.

In each round, veterans whose knacks are shaken at random play each other, and every knack then moves towards the values
that did better. Half of the tables play to 5 fame, and they take turns at rules versions.
"""

import argparse
from pathlib import Path

import numpy as np

import driftdeck
from driftdeck.engine.bits import first, has
from driftdeck.engine.dice import Dice
from driftdeck.engine.game import position_in
from driftdeck.engine.moves import MoveList
from driftdeck.engine.parts import parts_of
from driftdeck.games.xia.bot.goals import USUAL
from driftdeck.games.xia.bot.knacks import KNACKS, tuned_knacks
from driftdeck.games.xia.bot.playstyles import Playstyle, veteran_style
from driftdeck.games.xia.bot.rollout import play_a_stretch
from driftdeck.games.xia.bot.starport.saving_up import wealth
from driftdeck.games.xia.bot.veteran import Veteran

PATH = Path(__file__).parents[1] / "src/driftdeck/games/xia/bot/knacks.toml"
HEADER = "# Written by `scripts/bench xia_knacks`. Each is a percentage of a figure in the bot's code."
SHAKE = 0.45  # of a knack's logarithm
LONGEST_STEP = 0.3
GAMES_A_VETERAN = 10


def results(game: driftdeck.Game, styles: list[Playstyle], seed: int) -> list[float]:
    """For each seat: how near it came to the target, which has less luck in it than winning, and a half for winning."""
    rules, position, moves, dice = parts_of(game).rules, position_in(game.new(seed)), MoveList(), Dice(seed)
    position.log, veterans = None, [Veteran(rules.policy, style) for style in styles]
    while position.to_act:
        play_a_stretch(veterans[first(position.to_act)], position, USUAL, moves, dice)
    price, target = rules.catalogue.fame_price, rules.catalogue.fame_target
    nearness = [min(1, (each.fame + wealth(position, each) / price) / target) for each in position.captains]
    return [each + has(position.winners, seat) / 2 for seat, each in enumerate(nearness)]


def percentages(logarithms: np.ndarray) -> list[int]:
    return np.exp(logarithms).round().clip(1).astype(int).tolist()


def slopes(centre: np.ndarray, games: int, dice: np.random.Generator) -> np.ndarray:
    """What one shake of each knack gains."""
    tables = [
        driftdeck.load("xia", fame_target=target, rules_version=version) for target in (5, 10) for version in (1, 2)
    ]
    shakes = dice.choice([-1.0, 1.0], (games * 4 // GAMES_A_VETERAN, len(KNACKS)))
    styles = [veteran_style(str(dice.random()), percentages(centre + SHAKE * shake)) for shake in shakes]
    total = np.zeros(len(KNACKS))
    for number in range(games):
        table = number % len(tables)
        seated = dice.choice(len(styles) // len(tables), 4, replace=False) * len(tables) + table
        scores = np.array(results(tables[table], [styles[each] for each in seated], int(dice.integers(2**62))))
        total += (scores - scores.mean()) @ shakes[seated]
    return total / (3 * games)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--games", type=int, default=4000, help="in each round")
    parser.add_argument("--pace", type=float, default=18.0)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    centre, dice = np.log(tuned_knacks()), np.random.default_rng(arguments.seed)
    for _ in range(arguments.rounds):
        gains = slopes(centre, arguments.games, dice)
        trust = gains**2 / (gains**2 + 4 * np.median(gains**2))  # most knacks matter little, and show the noise
        centre += (arguments.pace * gains * trust).clip(-LONGEST_STEP, LONGEST_STEP)
        print(", ".join(f"{KNACKS[each]} {gains[each]:+.3f}" for each in np.argsort(-abs(gains))[:6]), flush=True)
        rows = [f'"{name}" = {value}' for name, value in zip(KNACKS, percentages(centre), strict=True)]
        PATH.write_text("\n".join([HEADER, *rows, ""]), "utf-8")


if __name__ == "__main__":
    main()

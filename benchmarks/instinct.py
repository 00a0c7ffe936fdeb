"""Learns Planet Plunder's move scorer by self-play, counts its tells, and rewrites `bot/instinct.toml`.

It goes on from the weights that it finds, and credits moves by the value network. So take turns with `fit`.
"""

import argparse
import json
from pathlib import Path

import numpy as np
from librt.vecs import vec
from mypy_extensions import i64

import driftdeck
from driftdeck.engine.bits import first
from driftdeck.engine.dice import seeded_dice
from driftdeck.engine.moves import MoveList
from driftdeck.engine.parts import parts_of
from driftdeck.games.planet_plunder.bot.instinct import grid_names
from driftdeck.games.planet_plunder.bot.practice import Practice
from driftdeck.games.planet_plunder.game import INSTINCT, PlanetPlunderRules
from driftdeck.games.planet_plunder.knowledge.tells import LIKELIEST, card_tell, secret_tell
from driftdeck.lab.simulate import Run, simulate

PATH = Path(__file__).parents[1] / "src/driftdeck/games/planet_plunder/bot/instinct.toml"
BATCH, MOMENTUM, MEMORY = 40, 0.9, 0.995
DECAY = 2e-5  # so that a weight which few games bear on does not wander
REPORTS, TRIAL_GAMES, TELLING_GAMES = 3, 2000, 600


def learn(games: list[driftdeck.Game], arguments: argparse.Namespace) -> None:
    """By Adam. One game in four has three players."""
    four, three = (parts_of(game).rules for game in games)
    weights, dice, steps = np.array(four.instincts, float), seeded_dice(arguments.seed), arguments.games // BATCH
    mean, square = np.zeros_like(weights), np.zeros_like(weights)
    for step in range(1, steps + 1):
        rules = four if step % 4 else three
        practice = Practice(rules, rules.book, four.instincts, arguments.variety)
        for _ in range(BATCH):
            practice.play(dice)
        slopes = np.array(practice.slopes)
        mean += (1 - MOMENTUM) * (slopes - mean)
        square += (1 - MEMORY) * (slopes * slopes - square)
        pace = arguments.rate * (1 - step / steps)
        weights += pace * (mean / (np.sqrt(square / (1 - MEMORY**step)) + 0.02) - DECAY * weights)
        four.instincts = three.instincts = vec[i64](weights.round().astype(np.int64))
        if step % (steps // REPORTS) == 0:
            tally = simulate(Run(games[0], ["search:iterations=1", *["greedy"] * 3], TRIAL_GAMES, 1))
            print(f"| {step * BATCH:,} | {tally.wins_by_bot[0] / tally.games:.1%} |", flush=True)


def tells(rules: PlanetPlunderRules, seed: int) -> dict[str, list[int]]:
    """How much oftener than by chance each tell is true of what one player hides, as the rounds begin."""
    dice, moves, planets = seeded_dice(seed), MoveList(), range(rules.deck.planet_count)
    cards, secrets = np.ones((2, len(rules.tells.cards))), np.ones((2, len(rules.tells.secrets)))
    for _ in range(TELLING_GAMES):
        position, counted = rules.new(dice, [], None), 1
        while position.to_act:
            if position.round > counted:
                rival, counted = position.players[-2], position.round
                for row, bag in enumerate([rival.hand, position.draw_pile]):
                    np.add.at(cards[row], [card_tell(rival, card) for card in bag.listed()], 1)
                secrets[0, secret_tell(rival, rival.secret)] += 1
                np.add.at(secrets[1], [secret_tell(rival, planet) for planet in planets], 1)
            seat = first(position.to_act)
            moves.clear()
            rules.list_moves(position, seat, moves)
            rules.play(position, seat, rules.pursue(position, seat, INSTINCT, moves, dice))
    odds = {"cards": cards[0] / cards[1], "secrets": secrets[0] / secrets[1]}
    return {name: np.ceil(LIKELIEST * each / each.max()).astype(int).tolist() for name, each in odds.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=60_000)
    parser.add_argument("--rate", type=float, default=2.2)
    parser.add_argument("--variety", type=float, default=0.003)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    games = [driftdeck.load("planet-plunder", players, round_limit=40) for players in (4, 3)]
    print("| Games | Wins against three `greedy`, with no search |\n|---:|---:|")
    learn(games, arguments)
    rules, names = parts_of(games[0]).rules, grid_names()
    grids = zip(names, np.array(rules.instincts).reshape(len(names), -1).tolist(), strict=True)
    lines = ["# Written by `scripts/bench instinct`.", "", "[tells]"]
    lines += [f"{name} = {odds}" for name, odds in tells(rules, arguments.seed).items()]
    lines += ["", "[grids]", *(f"{json.dumps(name)} = {grid}" for name, grid in grids if any(grid)), ""]
    PATH.write_text("\n".join(lines), "utf-8")


if __name__ == "__main__":
    main()

"""OpenSpiel's Python ISMCTS bot against `search` at Planet Plunder, with the same number of simulations a move.

ISMCTS takes each of the four seats in turn against three `search`, so its par is 25%. It scores a leaf by one random
rollout, as OpenSpiel's examples do. Time is CPU time, over the decisions that had a choice. All is seeded, so the wins
reproduce exactly.
"""

import argparse
import random
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

import driftdeck
from driftdeck.adapters import openspiel
from driftdeck.adapters.common import rewards_of
from driftdeck.lab.running.tally import win_interval
from driftdeck.system.workers import usable_cores

PLAYERS = 4


class DirectRollouts(mcts.RandomRolloutEvaluator):
    """The very same rollouts, played on the Driftdeck state and not through the adapter."""

    def evaluate(self, state: pyspiel.State) -> np.ndarray:
        world, choice = state.game_state.clone(), self._random_state.choice
        while seats := world.to_act():
            world.apply(seats[0], choice(world.legal(seats[0])))
        return np.array(rewards_of(world.result()))


def contenders(game: pyspiel.Game, arguments: argparse.Namespace, seed: int) -> dict:
    """Each takes an OpenSpiel state, and gives a move."""
    chance, simulations = np.random.RandomState(seed), arguments.simulations
    # A rollout only picks from lists, at which NumPy's generator is slow enough to double ISMCTS's time.
    rollouts = (DirectRollouts if arguments.direct else mcts.RandomRolloutEvaluator)(1, random.Random(seed))
    theirs = ismcts.ISMCTSBot(game, rollouts, arguments.uct_c, simulations, random_state=chance)
    theirs.set_resampler(lambda state, player: state.resample_from_infostate(player, chance.uniform))
    ours = driftdeck.bot(f"search:iterations={simulations}", seed)
    return {
        "ISMCTS": theirs.step,
        "search": lambda state: ours.choose(state.game_state.seen_by(state.current_player())),
    }


def play(arguments: argparse.Namespace, number: int) -> Counter:
    """One game's wins, choices and seconds for each bot."""
    openspiel.register()
    game, seed = pyspiel.load_game("driftdeck_planet_plunder", {"players": PLAYERS}), arguments.seed + number
    bots, tally = contenders(game, arguments, seed), Counter()
    seated = ["ISMCTS" if seat == number % PLAYERS else "search" for seat in range(PLAYERS)]
    state = game.new_initial_state()
    for byte in seed.to_bytes(game.max_chance_nodes_in_history()):
        state.apply_action(byte)
    while not state.is_terminal():
        name, began = seated[state.current_player()], time.process_time()
        move = bots[name](state)
        if len(state.legal_actions()) > 1:
            tally[name, "seconds"] += time.process_time() - began
            tally[name, "choices"] += 1
        state.apply_action(move)
    result = state.game_state.result()
    tally["capped"] += result.capped
    for seat in result.winners:
        tally[seated[seat], "wins"] += 1 / len(result.winners)
    winners = " and ".join(seated[seat] for seat in result.winners)
    print(f"Game {number + 1}: {winners}, {result.scores}, after {state.move_number()} actions", flush=True)
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--simulations", type=int, default=200)
    parser.add_argument("--uct-c", type=float, default=2, help="the exploration constant of ISMCTS")
    parser.add_argument("--direct", action="store_true", help="the same games sooner: rollouts skip the adapter")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--workers", type=int, default=usable_cores())
    arguments = parser.parse_args()
    with ProcessPoolExecutor(arguments.workers) as pool:
        tally = sum(pool.map(partial(play, arguments), range(arguments.games)), Counter())

    print(f"\n{arguments.games} games, {tally['capped']} capped, {arguments.simulations} simulations a move\n")
    print("| Bot | Wins | 95% interval | Choices | Milliseconds a move |\n|---|---:|---|---:|---:|")
    for name in ("ISMCTS", "search"):
        wins, choices, seconds = (tally[name, what] for what in ("wins", "choices", "seconds"))
        low, high = win_interval(wins, arguments.games)
        print(f"| {name} | {wins:g} | {low:.0%} to {high:.0%} | {choices:,} | {1000 * seconds / choices:,.1f} |")


if __name__ == "__main__":
    main()

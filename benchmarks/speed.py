"""Every game's speed and size on one core, beside two peers measured in the same run.

Decisions are by random players. Ours are the whole `driftdeck simulate` command by the wall clock, start-up included. A
decision is a move by a player: OpenSpiel's chance outcomes are not counted, nor are our draws and rolls. Every action
of a Catanatron player counts, rolling included. Rounds alternate, and the median is reported.

Clones, samples and search iterations are called from Python, on states from all through a few games. Bytes are the
growth of a fresh process that keeps many clones.
"""

import argparse
import itertools
import json
import math
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from importlib.metadata import version

import catanatron
import psutil
import pyspiel

import driftdeck
from driftdeck.bots.playouts import Playouts
from driftdeck.bots.search import search
from driftdeck.engine.game import legal_moves, position_in, rules_of
from driftdeck.system.workers import WorkerPool

COMMAND = [sys.executable, "-m", "driftdeck"]
SAMPLE_GAMES = 200
STATE_GAMES = 4
STATES = 60
KEPT_CLONES = 6000
PEER_ITERATIONS = 100


def rate(work: Callable[[object], float], things: list, seconds: float) -> float:
    """How much `work` says that it did, for each second of processor time, in whole passes over the things."""
    done, began = 0.0, time.process_time()
    while time.process_time() - began < seconds:
        done += sum(map(work, things))
    return done / (time.process_time() - began)


class Subject:
    """A game to measure. What it lacks is None."""

    title: str
    sample = iterate = None

    def moments(self, seed: int) -> Iterator[tuple[object, int]]:
        """A copy of one game at each decision, and how many moves it offers."""
        raise NotImplementedError

    def clone(self, state):
        return state.clone()

    def states(self) -> list:
        every = [state for seed in range(STATE_GAMES) for state, moves in self.moments(seed) if moves > 1]
        return every[:: max(1, len(every) // STATES)]

    def choice_share(self) -> float:
        return statistics.fmean(moves > 1 for seed in range(1, 1 + 5 * STATE_GAMES) for _, moves in self.moments(seed))

    def bytes_each(self) -> float:
        states, process = self.states(), psutil.Process()
        # The first batch fills whatever playing left free.
        kept = [self.clone(state) for state in itertools.islice(itertools.cycle(states), KEPT_CLONES)]
        before = process.memory_info().rss
        kept += [self.clone(state) for state in itertools.islice(itertools.cycle(states), KEPT_CLONES)]
        return (process.memory_info().rss - before) / KEPT_CLONES

    def costs(self, seconds: float) -> list[float | None]:
        """Clones, samples and search iterations a second, and bytes a state."""
        with WorkerPool(1) as pool:
            size = pool.submit(self.bytes_each).result()
        states = self.states()
        return [
            rate(lambda state: self.clone(state) is not None, states, seconds),
            self.sample and rate(lambda state: self.sample(state) is not None, states, seconds),
            self.iterate and rate(self.iterate, states, seconds),
            size,
        ]


class Ours(Subject):
    """Its states are from `greedy`'s games, since random players reach few of those that matter."""

    def __init__(self, name: str) -> None:
        self.name, self.title, self.games, self.choices = name, f"`{name}`", 0, 0.0

    def decisions(self, seconds: float) -> float:
        self.games = self.games or games_for(self.name, seconds)
        speed, results = simulate(self.name, self.games)
        self.choices = results["choices"] / results["decisions"]
        return speed

    def choice_share(self) -> float:
        return self.choices

    def moments(self, seed):
        state, player = driftdeck.load(self.name).new(seed), driftdeck.bot("greedy", seed)
        while seats := state.to_act():
            yield state.clone(), len(state.legal(seats[0]))
            state.apply(seats[0], player.choose(state.seen_by(seats[0])))

    def sample(self, state):
        return state.sample(state.to_act()[0], 1)

    def iterate(self, state):
        seat, rules = state.to_act()[0], rules_of(state)
        playouts = Playouts(rules, position_in(state), seat, legal_moves(state, seat), 1)
        search(playouts, rules.search_iterations, math.inf)
        return playouts.played


class CrazyEights(Subject):
    """OpenSpiel's. Its search is its C++ MCTS, with one random rollout to the end in each iteration."""

    title = f"OpenSpiel {pyspiel.__version__} `crazy_eights`"

    def decisions(self, seconds: float) -> float:
        """Each game is played wholly in C++, by one call."""
        game = pyspiel.load_game("crazy_eights")
        bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]
        decisions, spent, seed = 0, 0.0, 0
        while spent < seconds / 4:
            began = time.perf_counter()
            state = game.new_initial_state()
            pyspiel.evaluate_bots(state, bots, seed)
            spent += time.perf_counter() - began
            decisions += sum(step.player >= 0 for step in state.full_history())  # off the clock
            seed += 1
        return decisions / spent

    def moments(self, seed):
        state, chance = pyspiel.load_game("crazy_eights").new_initial_state(), random.Random(seed)
        while not state.is_terminal():
            if not state.is_chance_node():
                yield state.clone(), len(state.legal_actions())
            state.apply_action(chance.choice(state.legal_actions()))

    def iterate(self, state):
        evaluator = pyspiel.RandomRolloutEvaluator(1, 1)
        bot = pyspiel.MCTSBot(state.get_game(), evaluator, 2.0, PEER_ITERATIONS, 1000, False, 1, False)
        return bot.mcts_search(state).explore_count


class Catan(Subject):
    title = f"Catanatron {version('catanatron')}"

    def decisions(self, seconds: float) -> float:
        decisions, spent, seed = 0, 0.0, 1
        while spent < seconds / 4:
            began = time.perf_counter()
            game = self._new(seed)
            game.play()
            spent += time.perf_counter() - began
            decisions += len(game.state.actions)
            seed += 1
        return decisions / spent

    def moments(self, seed):
        game = self._new(seed + 1)
        while game.winning_color() is None and game.state.num_turns < catanatron.game.TURNS_LIMIT:
            yield game.copy(), len(game.state.playable_actions)
            game.play_tick()

    def clone(self, state):
        return state.copy()

    def _new(self, seed: int) -> catanatron.Game:
        return catanatron.Game([catanatron.RandomPlayer(colour) for colour in catanatron.Color], seed=seed)


def simulate(name: str, games: int) -> tuple[float, dict]:
    seats = ",".join(["random"] * driftdeck.load(name).players)
    arguments = ["simulate", name, "--seats", seats, "--games", str(games), "--seed", "1", "--workers", "1", "--json"]
    began = time.perf_counter()
    results = json.loads(subprocess.run([*COMMAND, *arguments], check=True, capture_output=True).stdout)
    return results["decisions"] / (time.perf_counter() - began), results


def games_for(name: str, seconds: float) -> int:
    """About how many games take that long. It takes several tries, because a short run is mostly start-up."""
    games = SAMPLE_GAMES
    while True:
        speed, results = simulate(name, games)
        took = results["decisions"] / speed
        games = max(1, round(games * seconds / took))
        if took > seconds / 2:
            return games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=driftdeck.game_names())
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seconds", type=float, default=8, help="for each of our measurements")
    arguments = parser.parse_args()
    print(subprocess.run([*COMMAND, "--version"], check=True, capture_output=True, text=True).stdout)

    subjects = [CrazyEights(), Catan(), *map(Ours, arguments.games)]
    rounds = [[subject.decisions(arguments.seconds) for subject in subjects] for _ in range(arguments.rounds)]
    speeds = [statistics.median(measured) for measured in zip(*rounds, strict=True)]
    print(
        "| Game | Decisions a second | With a choice | Ratio to OpenSpiel | Ratio to Catanatron "
        "| Clones a second | Samples a second | Search iterations a second | Bytes a state |"
    )
    print("|---" + "|---:" * 8 + "|")
    for subject, speed in zip(subjects, speeds, strict=True):
        cells = [subject.title, f"{speed:,.0f}", f"{subject.choice_share():.0%}"]
        cells += [f"{speed / speeds[0]:.2f}", f"{speed / speeds[1]:.1f}"]
        cells += ["-" if cost is None else f"{cost:,.0f}" for cost in subject.costs(arguments.seconds / 8)]
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()

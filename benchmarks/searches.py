"""Each kind of search against `greedy`, on the same deals and for about the same processor time.

The game's own kind gets `--effort` times its default budget. A few trial games then find the budget at which each other
kind takes as long. Those budgets depend on the machine, so the rows do not reproduce exactly.
"""

import argparse
import math
import time
from dataclasses import dataclass, replace

from strength import Table, chosen_tables

from driftdeck.bots.playouts import Playouts
from driftdeck.bots.search import search
from driftdeck.engine.bits import first, has
from driftdeck.engine.dice import dice_from_word
from driftdeck.engine.game import position_in, rules_of
from driftdeck.engine.moves import MoveList
from driftdeck.engine.parts import parts_of
from driftdeck.engine.rules import ENDLESS, NO_GOAL
from driftdeck.lab.running.batch import bot_seed, game_seed
from driftdeck.lab.running.tally import win_interval

TRIAL_SHARE = 20  # one trial game for this many real ones
FEWEST_ITERATIONS = 4


@dataclass(frozen=True)
class Kind:
    tree: bool
    short: bool = True
    goals: bool = True

    def __str__(self) -> str:
        return ", ".join(
            ["tree" if self.tree else "race", "short" if self.short else "to the end"] + ["no goals"] * (not self.goals)
        )


def play(table: Table, kind: Kind, iterations: int, games: int, seed: int) -> tuple[float, float]:
    """The searcher's wins, as it moves round the seats, and the processor seconds of a game."""
    game, moves = table.load(), MoveList()
    rules, wins, began = parts_of(game).rules, 0.0, time.process_time()
    rules.search_tree = kind.tree
    if not kind.short:
        rules.search_horizon = rules.search_turns = ENDLESS
    if not kind.goals:
        rules.search_goal = NO_GOAL
    for number in range(games):
        deal, searcher = game_seed(seed, number), number % game.players
        position, dice = position_in(game.new(deal)), dice_from_word(bot_seed(deal, 0))
        while position.to_act:
            seat = first(position.to_act)
            moves.clear()
            rules.list_moves(position, seat, moves)
            if moves.count == 1:
                move = moves.at(0)
            elif seat == searcher:
                playouts = Playouts(rules, position, seat, moves, dice.word())
                playouts.plans = [plan for plan in playouts.plans if kind.goals or plan.goal == NO_GOAL]
                move = search(playouts, iterations, math.inf)[0].move
            else:
                move = rules.greedy(position, seat, moves, dice)
            rules.play(position, seat, move)
        wins += has(position.winners, searcher) / max(1, position.winners.bit_count())
    return wins, (time.process_time() - began) / games


def has_goals(table: Table) -> bool:
    state = table.load().new(0)
    return bool(rules_of(state).goals(position_in(state), state.to_act()[0]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", help="by default, every registered game")
    parser.add_argument("--effort", type=float, default=1.0)
    parser.add_argument("--share", type=float, default=1.0, help="of the ladder's count of games")
    parser.add_argument("--seed", type=int, default=2029)
    arguments = parser.parse_args()
    print("| Game | Search | Iterations | Milliseconds a game | Games | Wins | 95% interval |")
    print("|---|---|---:|---:|---:|---:|---|")
    for table in chosen_tables(arguments.games):
        rules, games = parts_of(table.load()).rules, max(1, round(table.games * arguments.share))
        own, budget, allowed = Kind(rules.search_tree), max(1, round(arguments.effort * rules.search_iterations)), 0.0
        others = [replace(own, tree=not own.tree), replace(own, short=False)]
        for kind in [own, *others, *[replace(own, goals=False)] * has_goals(table)]:
            iterations = budget
            if kind != own:
                trial = budget if kind.short else max(FEWEST_ITERATIONS, budget // 5)
                _, seconds = play(table, kind, trial, max(2, games // TRIAL_SHARE), arguments.seed + 1)
                iterations = max(FEWEST_ITERATIONS, round(trial * allowed / seconds))
            wins, seconds = play(table, kind, iterations, games, arguments.seed)
            allowed = allowed or seconds
            low, high = win_interval(wins, games)
            print(
                f"| `{table.title}` | {kind} | {iterations} | {1000 * seconds:,.0f} | {games} | {wins / games:.0%} "
                f"| {low:.0%} to {high:.0%} |",
                flush=True,
            )


if __name__ == "__main__":
    main()

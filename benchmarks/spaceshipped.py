"""How hard SpaceShipped's deck is: each bot's wins, how long they take, and the Upgrades that search buys to win.

Seeded, so every figure reproduces exactly. The games are those of `driftdeck simulate` with the same seed.
"""

import argparse
from collections import Counter
from dataclasses import dataclass
from functools import partial
from statistics import median

import driftdeck
from driftdeck.engine.content import id_of
from driftdeck.engine.game import Game
from driftdeck.engine.parts import parts_of
from driftdeck.lab.running.batch import bot_seed, game_seed
from driftdeck.lab.running.tally import win_interval
from driftdeck.system.workers import WorkerPool, usable_cores

SEARCH = "search:iterations=1000"
DEALS = {"random": 1000, "greedy": 1000, SEARCH: 200}


@dataclass(frozen=True)
class Voyage:
    won: bool
    turns: int
    ending: str
    bought: frozenset[str]


def play(game: Game, spec: str, run_seed: int, number: int) -> Voyage:
    seed = game_seed(run_seed, number)
    state, bot, bought = game.new(seed), driftdeck.bot(spec, bot_seed(seed, 0)), set()
    while state.to_act():
        move = bot.choose(state.seen_by(0))
        verb, *words = state.notation(0, move).split()
        if verb == "install":
            bought.add(words[0])
        state.apply(0, move)
    result = state.result()
    return Voyage(bool(result.winners), state.view(0)["turn"], result.reason, frozenset(bought))


def summary(spec: str, voyages: list[Voyage]) -> str:
    wins = [voyage.turns for voyage in voyages if voyage.won]
    low, high = win_interval(len(wins), len(voyages))
    losses = Counter(voyage.ending for voyage in voyages if not voyage.won)
    return (
        f"| `{spec}` | {len(voyages):,} | {len(wins)} ({len(wins) / len(voyages):.1%}) | {low:.1%} to {high:.1%} "
        f"| {median(voyage.turns for voyage in voyages):g} | {f'{median(wins):g}' if wins else '-'} "
        f"| {', '.join(f'{ending} {count}' for ending, count in losses.most_common())} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--workers", type=int, default=usable_cores())
    parser.add_argument("--pack", help="A pack to measure in place of the bundled one.")
    arguments = parser.parse_args()
    game = driftdeck.load("spaceshipped", pack=arguments.pack)

    print("| Bot | Deals | Wins | 95% interval | Median turns | Median turns to win | Losses |")
    print("|---|---:|---:|---|---:|---:|---|")
    voyages = {}
    with WorkerPool(arguments.workers) as pool:
        for spec, deals in DEALS.items():
            one = partial(play, game, spec, arguments.seed)
            voyages[spec] = [each.result() for each in [pool.submit(one, deal) for deal in range(deals)]]
            print(summary(spec, voyages[spec]), flush=True)

    wins = [voyage for voyage in voyages[SEARCH] if voyage.won]
    print(f"\n| Upgrade | Bought in this many of search's {len(wins)} wins |\n|---|---:|")
    for card in parts_of(game).content.cards:
        if not card.starter:
            print(f"| {card.name} | {sum(id_of(card.name) in voyage.bought for voyage in wins)} |")


if __name__ == "__main__":
    main()

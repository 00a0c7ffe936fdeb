"""How hard SpaceShipped's deck is: each bot's wins, how long they take, and the Upgrades that search buys to win.
`greedy` also plays each difficulty, and its wins are counted by Enemy.
Then whether `greedy` wins less when any one Upgrade is made cheaper or stronger, which would mislead the lab.

Seeded, so every figure reproduces exactly. The games are those of `driftdeck simulate` with the same seed.
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from math import sqrt
from statistics import median

import driftdeck
from driftdeck.engine.content import id_of
from driftdeck.engine.game import Game
from driftdeck.engine.parts import make_game, parts_of
from driftdeck.lab.running.batch import bot_seed, game_seed
from driftdeck.lab.running.tally import win_interval
from driftdeck.lab.simulate import Run, simulate
from driftdeck.system.workers import WorkerPool, usable_cores

SEARCH = "search"
DEALS = {"random": 1000, "casual": 1000, "greedy": 4000, SEARCH: 100}
EARLY = 5  # turns
TRIAL_DEALS = 10_000
CLEARLY = 2  # standard errors
OWN_NUMBER = re.compile(r"((?:price|reduce|repair|wealth)\([^()]*?)(\d+)\)")


@dataclass(frozen=True)
class Voyage:
    won: bool
    turns: int
    ending: str
    enemy: str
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
    result, view = state.result(), state.view(0)
    return Voyage(bool(result.winners), view["turn"], result.reason, view.get("enemy_card", ""), frozenset(bought))


def summary(title: str, voyages: list[Voyage]) -> str:
    wins = [voyage.turns for voyage in voyages if voyage.won]
    low, high = win_interval(len(wins), len(voyages))
    losses = Counter(voyage.ending for voyage in voyages if not voyage.won)
    return (
        f"| {title} | {len(voyages):,} | {len(wins)} ({len(wins) / len(voyages):.1%}) | {low:.1%} to {high:.1%} "
        f"| {sum(voyage.turns <= EARLY for voyage in voyages) / len(voyages):.1%} "
        f"| {median(voyage.turns for voyage in voyages):g} | {f'{median(wins):g}' if wins else '-'} "
        f"| {', '.join(f'{ending} {count}' for ending, count in losses.most_common())} |"
    )


def better_upgrades(game: Game) -> Iterator[tuple[str, str, Game]]:
    """Each Upgrade at half its cost, and with its numbers tripled or, if it has none, paying 1M a turn."""
    parts = parts_of(game)
    for row, card in enumerate(parts.content.cards):
        tripled = OWN_NUMBER.sub(lambda found: f"{found[1]}{min(3 * int(found[2]), 9)})", card.abilities)
        stronger = tripled if tripled != card.abilities else f"{card.abilities or 'nothing'}; each_turn(wealth(1))"
        for change, cells in (
            () if card.starter else (("cheaper", {"cost": card.cost // 2}), ("stronger", {"abilities": stronger}))
        ):
            data = parts.content.model_dump()
            data["cards"][row] |= cells
            yield card.name, change, make_game(parts.box, 1, parts.box.content_model.model_validate(data), {})


def greedy_wins(game: Game, deals: int, seed: int) -> float:
    return simulate(Run(game, ["greedy"], deals, seed)).wins_by_bot[0]


def gap(after: float, before: float, deals: int) -> float:
    """In standard errors, as if the deals were not shared."""
    both = after + before
    return (after - before) / sqrt(max(both * (1 - both / (2 * deals)), 1))


def print_trials(game: Game, seed: int) -> None:
    before = greedy_wins(game, TRIAL_DEALS, seed)
    print(f"\n| Upgrade | Made | `greedy` wins, against {before / TRIAL_DEALS:.1%} | Clearly |\n|---|---|---:|---|")
    for name, change, better in better_upgrades(game):
        after = greedy_wins(better, TRIAL_DEALS, seed)
        errors = gap(after, before, TRIAL_DEALS)
        verdict = "more" if errors > CLEARLY else "fewer" if errors < -CLEARLY else ""
        print(f"| {name} | {change} | {after / TRIAL_DEALS:.1%} | {verdict} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--workers", type=int, default=usable_cores())
    parser.add_argument("--pack", help="A pack to measure in place of the bundled one.")
    arguments = parser.parse_args()
    game = driftdeck.load("spaceshipped", pack=arguments.pack)

    print(f"| Bot | Deals | Wins | 95% interval | Over by turn {EARLY} | Median turns | Median turns to win | Losses |")
    print("|---|---:|---:|---|---:|---:|---:|---|")
    voyages = {}
    with WorkerPool(arguments.workers) as pool:
        for spec, deals in DEALS.items():
            one = partial(play, game, spec, arguments.seed)
            if spec == SEARCH:  # the other bots' games are over sooner than a worker could load them
                voyages[spec] = [each.result() for each in [pool.submit(one, deal) for deal in range(deals)]]
            else:
                voyages[spec] = [one(deal) for deal in range(deals)]
            print(summary(f"`{spec}`", voyages[spec]), flush=True)
    for enemy in sorted({voyage.enemy for voyage in voyages["greedy"]} - {""}):
        print(summary(f"`greedy`, against {enemy}", [each for each in voyages["greedy"] if each.enemy == enemy]))
    for difficulty in ("easy", "hard") if "difficulty" in game.options else ():
        other = driftdeck.load("spaceshipped", pack=arguments.pack, difficulty=difficulty)
        played = [play(other, "greedy", arguments.seed, deal) for deal in range(DEALS["greedy"])]
        print(summary(f"`greedy`, on `{difficulty}`", played), flush=True)

    won = [voyage for voyage in voyages[SEARCH] if voyage.won]
    print(f"\n| Upgrade | Bought in this many of search's {len(won)} wins |\n|---|---:|")
    for card in parts_of(game).content.cards:
        if not card.starter:
            print(f"| {card.name} | {sum(id_of(card.name) in voyage.bought for voyage in won)} |")
    print_trials(game, arguments.seed)


if __name__ == "__main__":
    main()

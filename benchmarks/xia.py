"""Xia's balance under `greedy`, and its rules under random play. Seeded, so every figure reproduces exactly."""

import argparse
import itertools
import random
import statistics
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache, partial

import driftdeck
from driftdeck.bots.simple import decide
from driftdeck.engine.bits import first
from driftdeck.engine.game import position_in
from driftdeck.engine.moves import MoveList
from driftdeck.engine.parts import parts_of
from driftdeck.games.xia.model.terms import POWERS, SOURCES, Source
from driftdeck.lab.running.tally import win_interval
from driftdeck.lab.simulate import Run, simulate
from driftdeck.system.workers import WorkerPool, usable_cores

SWITCHES = ("nyr", "economy", "embers_tokens", "no_bought_win", "luck_cap")
SET_UPS = list(itertools.product((2, 3, 4, 5), itertools.product((False, True), repeat=len(SWITCHES))))
MOMENTS = 3  # in each random game, about this many are checked before its end
USUAL_LENGTH = 3000  # decisions


def share(count: float, total: int) -> str:
    low, high = win_interval(count, total)
    return f"{count:,g} of {total:,} | {count / total:.1%} | {low:.1%} to {high:.1%}"


@cache
def load(pack: str | None, players: int = 4, switches: tuple[bool, ...] = ()) -> driftdeck.Game:
    return driftdeck.load("xia", players, pack, **dict(zip(SWITCHES, switches, strict=False)))


def greedy_game(pack: str | None, seed: int) -> Counter:
    """What happened, counted by topic and name."""
    game, player = load(pack), driftdeck.bot("greedy", seed + 1)
    state, catalogue = game.new(seed), parts_of(game).rules.catalogue
    log = position_in(state).log = []
    while seats := state.to_act():
        state.apply(seats[0], player.choose(state.seen_by(seats[0])))
    view, result = state.view(None), state.result()
    counts = Counter({("rounds", view["round"]): 1, ("ending", result.reason): 1})
    counts.update({("seat", seat): 1 / len(result.winners) for seat in result.winners})
    for captain in view["captains"]:
        counts.update({("fame", source): fame for source, fame in captain["fame_by_source"].items()})
        counts.update(("ship", hull) for hull in captain["hulls"])
    for event in log:
        if event.kind in ("title_revealed", "title_claimed"):
            counts[event.kind, catalogue.titles[event.facts["title"]].name] += 1
        elif event.kind == "ability":
            counts["ability", event.facts["ability"]] += 1
    return counts


def random_game(pack: str | None, seed: int) -> Counter:
    """Restoring a saved state checks every invariant. An error names the game, and ends the benchmark."""
    game, chance = load(pack, *SET_UPS[seed % len(SET_UPS)]), random.Random(seed)
    state, player, moves = game.new(seed), driftdeck.bot("random", seed + 1), MoveList()
    rules, position, counts = parts_of(game).rules, position_in(state), Counter()
    try:
        while position.to_act:
            for _ in range(chance.randrange(1, 2 * USUAL_LENGTH // MOMENTS)):
                if position.to_act:
                    seat = first(position.to_act)
                    moves.clear()
                    rules.list_moves(position, seat, moves)
                    rules.play(position, seat, decide(player, rules, position, seat, moves))
            saved = state.to_dict()
            assert game.from_dict(saved).to_dict() == saved
            counts["checks", None] += 1
    except Exception as error:
        raise RuntimeError(f"Random game {seed}: {game.players} captains, {game.options}") from error
    counts["ending", state.result().reason] += 1
    return counts


def tally(play: Callable[[int], Counter], seeds: range, workers: int) -> dict[str, Counter]:
    def results() -> Iterator[Counter]:
        if workers == 1:
            yield from map(play, seeds)
        else:
            with WorkerPool(workers) as pool:
                yield from (each.result() for each in [pool.submit(play, seed) for seed in seeds])

    topics: dict[str, Counter] = {}
    for counts in results():
        for (topic, name), count in counts.items():
            topics.setdefault(topic, Counter())[name] += count
    return topics


def report_greedy(found: dict[str, Counter], games: int, game: driftdeck.Game) -> None:
    print(f"| Four `greedy` reach the target | {share(found['ending']['fame'], games)} | at least 98% |")
    for seat in range(game.players):
        print(f"| Seat {seat} wins | {share(found['seat'][seat], games)} | 19% to 31% |")
    for number, source in enumerate(SOURCES):
        target = "above 0, at most 40%" if number <= Source.RELIC else ""
        print(f"| Fame from: {source} | {share(found['fame'][source], found['fame'].total())} | {target} |")
    rounds = sorted(found["rounds"].elements())
    middle = f"{rounds[games // 20]} to {rounds[-1 - games // 20]}"
    print(f"\nRounds: median {statistics.median(rounds):g} (target 8 to 30); nine games in ten take {middle}.")
    catalogue, claimed = parts_of(game).rules.catalogue, found.get("title_claimed", Counter())
    print(f"Ships flown: {len(found['ship'])} of {len(catalogue.hulls)}.")
    print(f"Abilities used: {len(found['ability'])} of {len(POWERS)}.")
    print(f"Titles claimed: {len(claimed)} of {len(catalogue.titles)}. Times claimed, of times revealed:")
    shown = found.get("title_revealed", Counter())
    print(", ".join(f"{title.name} {claimed[title.name]}/{shown[title.name]}" for title in catalogue.titles))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500, help="of four greedy; two fifths as many are against random")
    parser.add_argument("--random-games", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=6007)
    parser.add_argument("--workers", type=int, default=usable_cores())
    parser.add_argument("--pack")
    arguments = parser.parse_args()
    pack, games, workers, start = arguments.pack, arguments.games, arguments.workers, arguments.seed * 1_000_000
    game, duels = load(pack), max(1, 2 * games // 5)
    print(f"Four captains, to {game.options['fame_target']} fame, seed {arguments.seed}\n")
    print("| Figure | Count | Share | 95% interval | Target |\n|---|---:|---:|---|---|")
    wins = simulate(Run(game, ["greedy", "random", "random", "random"], duels, arguments.seed), workers).wins_by_bot[0]
    print(f"| `greedy` beats three `random` | {share(wins, duels)} | at least 90% |", flush=True)
    report_greedy(tally(partial(greedy_game, pack), range(start, start + 2 * games, 2), workers), games, game)
    if arguments.random_games:
        found = tally(partial(random_game, pack), range(start, start + arguments.random_games), workers)
        endings = ", ".join(f"{count:,} by {reason}" for reason, count in sorted(found["ending"].items()))
        print(f"\nRandom games, with 2 to 5 captains and every option on and off, that ended with no error: {endings}.")
        print(f"Saved states that were restored and checked: {found['checks'].total():,}.")


if __name__ == "__main__":
    main()

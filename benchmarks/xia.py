"""Xia's balance under `greedy`, and its rules under random play. Seeded, so every figure reproduces exactly."""

import argparse
import itertools
import random
import statistics
from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache, partial

import driftdeck
from driftdeck.bots.simple import decide
from driftdeck.engine.bits import first, has, listed
from driftdeck.engine.game import position_in
from driftdeck.engine.moves import MoveList
from driftdeck.engine.parts import parts_of
from driftdeck.games.xia.bot.playstyles import PLAYSTYLES, style_of
from driftdeck.games.xia.model.moves import Verb
from driftdeck.games.xia.model.terms import POWERS, SOURCES, Deed, Power
from driftdeck.lab.running.tally import win_interval
from driftdeck.lab.simulate import Run, simulate
from driftdeck.system.workers import WorkerPool, usable_cores

SWITCHES = (
    "nyr",
    "economy",
    "embers_tokens",
    "no_bought_win",
    "luck_cap",
    "gate_fame",
    "lost_turn",
    "close_loops",
    "head_start",
)
SET_UPS = list(itertools.product((2, 3, 4, 5), itertools.product((False, True), repeat=len(SWITCHES))))
GAMES_OF_A_SET_UP = 4
MOMENTS = 3  # in each random game, about this many are checked before its end
USUAL_LENGTH = 3000  # decisions
MEETING = {"trader": "trader", "scout": "explorer", "courier": "courier", "raider": "raider"}  # by playstyle
IN_A_GAME = {
    "rounds": ("Rounds", "8 to 30"),
    "titles": ("Titles revealed", "at least 4"),
    "events": ("Events drawn", "at least 4"),
    "missions": ("Missions delivered", "at least 4"),
}


def share(count: float, total: int) -> str:
    low, high = win_interval(count, total)
    return f"{count:,g} of {total:,} | {count / total:.1%} | {low:.1%} to {high:.1%}"


@lru_cache(maxsize=8)
def load(pack: str | None, players: int = 4, switches: tuple[bool, ...] = ()) -> driftdeck.Game:
    return driftdeck.load("xia", players, pack, **dict(zip(SWITCHES, switches, strict=False)))


def greedy_game(pack: str | None, players: int, seed: int) -> Counter:
    """What happened, counted by topic and name."""
    game, player, moves, counts = load(pack, players), driftdeck.bot("greedy", seed + 1), MoveList(), Counter()
    state, rules = game.new(seed), parts_of(game).rules
    position = position_in(state)
    while position.to_act:
        seat = first(position.to_act)
        moves.clear()
        rules.list_moves(position, seat, moves)
        move = decide(player, rules, position, seat, moves)
        if (verb := rules.book.verb(move)) in (Verb.POWER, Verb.SURGE):
            counts["ability", rules.book.thing(move) if verb == Verb.POWER else Power.OVER_SURGE] += 1
        rules.play(position, seat, move)
    result, titles = state.result(), rules.catalogue.titles
    counts.update([("rounds", position.round), ("ending", result.reason)])
    counts.update([("titles", position.titles_revealed), ("events", position.events_revealed)])
    counts["missions", sum(captain.deeds[Deed.MISSION] for captain in position.captains)] += 1
    counts.update(("revealed", title.name) for at, title in enumerate(titles) if not has(position.title_deck, at))
    for captain in position.captains:
        won = (captain.index in result.winners) / len(result.winners)
        counts.update({("seat", captain.index): won, ("style", style_of(position, captain).name): won})
        counts.update({("fame", source): fame for source, fame in zip(SOURCES, captain.fame_by_source, strict=True)})
        counts.update(("ship", hull.index) for hull in captain.hulls)
        counts.update(("claimed", titles[title].name) for title in listed(captain.titles))
    return counts


def meeting(pack: str | None, seed: int) -> Counter:
    """Four `greedy` are dealt the playstyles that are to meet, in a random order."""
    usual = PLAYSTYLES.copy()
    PLAYSTYLES[:] = random.Random(seed).sample([style for style in usual if style.name in MEETING], len(MEETING))
    try:
        return greedy_game(pack, len(MEETING), seed)
    finally:
        PLAYSTYLES[:] = usual


def random_game(pack: str | None, seed: int) -> Counter:
    """Restoring a saved state checks every invariant. An error names the game, and ends the benchmark."""
    game, chance = load(pack, *SET_UPS[seed // GAMES_OF_A_SET_UP % len(SET_UPS)]), random.Random(seed)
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


def report_seats(found: dict[str, Counter], games: int, players: int) -> None:
    target = f"{100 / players - 2:.0f}% to {100 / players + 2:.0f}%"
    for seat in range(players):
        print(f"| Seat {seat} of {players} wins | {share(found['seat'][seat], games)} | {target} |", flush=True)


def report_greedy(found: dict[str, Counter], games: int) -> None:
    print(f"| Four `greedy` reach the target | {share(found['ending']['fame'], games)} | at least 98% |")
    for source in SOURCES:
        print(f"| Fame from: {source} | {share(found['fame'][source], found['fame'].total())} | at most 30% |")
    report_seats(found, games, 4)


def report_a_game(found: dict[str, Counter], games: int, game: driftdeck.Game) -> None:
    print("\n| In one game | Mean | Median | Nine games in ten | Target |\n|---|---:|---:|---|---|")
    for topic, (label, target) in IN_A_GAME.items():
        counts = sorted(found[topic].elements())
        middle = f"{counts[games // 20]} to {counts[-1 - games // 20]}"
        print(f"| {label} | {statistics.mean(counts):.2f} | {statistics.median(counts):g} | {middle} | {target} |")
    catalogue, claimed = parts_of(game).rules.catalogue, found.get("claimed", Counter())
    print(f"\nShips flown: {len(found['ship'])} of {len(catalogue.hulls)}.")
    print(f"Abilities used: {len(found['ability'])} of {len(POWERS)}.")
    print(f"Titles claimed: {len(claimed)} of {len(catalogue.titles)}. Times claimed, of times revealed:")
    shown = found.get("revealed", Counter())
    print(", ".join(f"{title.name} {claimed[title.name]}/{shown[title.name]}" for title in catalogue.titles))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500, help="of four greedy; other figures use a share of it")
    parser.add_argument("--random-games", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=6007)
    parser.add_argument("--workers", type=int, default=usable_cores())
    parser.add_argument("--pack")
    arguments = parser.parse_args()
    pack, games, workers, start = arguments.pack, arguments.games, arguments.workers, arguments.seed * 1_000_000
    game, duels = load(pack), max(1, games // 20)
    print(f"Four captains, to {game.options['fame_target']} fame, seed {arguments.seed}\n")
    print("| Figure | Count | Share | 95% interval | Target |\n|---|---:|---:|---|---|")
    wins = simulate(Run(game, ["greedy", "random", "random", "random"], duels, arguments.seed), workers).wins_by_bot[0]
    print(f"| `greedy` beats three `random` | {share(wins, duels)} | at least 90% |", flush=True)
    seeds = range(start, start + 2 * games, 2)
    fewer = seeds[: max(1, games // 4)]
    found = tally(partial(greedy_game, pack, 4), seeds, workers)
    report_greedy(found, games)
    for players in (2, 3, 5):
        report_seats(tally(partial(greedy_game, pack, players), fewer, workers), len(fewer), players)
    styles = tally(partial(meeting, pack), fewer, workers)["style"]
    for style, name in MEETING.items():
        print(f"| When four playstyles meet, the {name} wins | {share(styles[style], len(fewer))} | at least 15% |")
    report_a_game(found, games, game)
    if arguments.random_games:
        found = tally(partial(random_game, pack), range(start, start + arguments.random_games), workers)
        endings = ", ".join(f"{count:,} by {reason}" for reason, count in sorted(found["ending"].items()))
        print(f"\nRandom games, with 2 to 5 captains and every option on and off, that ended with no error: {endings}.")
        print(f"Saved states that were restored and checked: {found['checks'].total():,}.")


if __name__ == "__main__":
    main()

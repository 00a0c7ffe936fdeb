"""Dead Space's balance and pace on each pack, among greedy bots with the ready armies.

Seeded, so it reproduces exactly. Each army plays first in half of its games, and a draw counts as half a win.
"""

import argparse
import itertools
import statistics
from collections import Counter

import driftdeck
from driftdeck.engine.parts import parts_of
from driftdeck.games import bundled_pack
from driftdeck.lab.running.run import Run
from driftdeck.lab.running.tally import Tally, win_interval

BUNDLED = "bundled"
MODES = ["destroy", "capture-the-flag", "money-bags"]
FACTIONS = ["Rebels", "Scaarroth"]
NEUTRAL_INCOME = "4 Ore Refinery; 4 Salvage Rig; 4 Supply Drop"
ALL_INCOME = {
    "Rebels": f"4 Sun Farm; 4 Smugglers' Den; 4 Hidden Cache; 4 Pirate Radio; 4 Tip-Off; {NEUTRAL_INCOME}",
    "Scaarroth": f"4 Fytratom; 4 Marrow Well; 4 Hoard Gullet; 4 Brood Pit; 4 Hatching; {NEUTRAL_INCOME}",
}


def load(pack: str, mode: str) -> driftdeck.Game:
    return driftdeck.load("dead-space", pack=None if pack == BUNDLED else pack, mode=mode)


def share(count: float, games: int) -> str:
    low, high = win_interval(count, games)
    return f"{count / games:.1%} ({low:.1%} to {high:.1%})"


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def heading(caption: str, *cells: str) -> None:
    print(f"\n{caption}\n")
    row(*cells)
    print("|---" * len(cells) + "|")


def duel(game: driftdeck.Game, armies: list[str], games: int, seed: int) -> Tally:
    return Run(game, ["greedy", "greedy"], games, seed, armies).play(range(games))


def fairness(packs: list[str], games: int, seed: int) -> None:
    heading(f"{games:,} games a row:", "Pack", "Mode", "Rebels win", "First seat wins", "At the round limit")
    for pack, mode in itertools.product(packs, MODES):
        tally = duel(load(pack, mode), FACTIONS, games, seed)
        wins = [share(count, games) for count in (tally.wins_by_bot[0], tally.wins_by_seat[0])]
        row(pack, f"`{mode}`", *wins, f"{tally.capped / games:.1%}")


def watch(game: driftdeck.Game, armies: list[str], seed: int) -> tuple[int, int, list[str]]:
    """One game's last round, the round of its first shot (or else its last), and the spaces where its moves ended."""
    state, greedy = game.new(seed, armies), driftdeck.bot("greedy", seed)
    first_shot, stops, previous = 0, [], ""
    while seats := state.to_act():
        move = greedy.choose(state.seen_by(seats[0]))
        verb, _, thing = state.notation(seats[0], move).partition(" ")
        if verb == "at" and previous == "pick" and not first_shot:
            first_shot = state.view(None)["round"]
        if verb == "to" and previous == "pick":
            stops.append(thing)
        previous = verb
        state.apply(seats[0], move)
    last = state.view(None)["round"]
    return last, first_shot or last, stops


def pace(packs: list[str], games: int, seed: int) -> None:
    columns = ("Median rounds", "Median round of the first shot", "A shot by round 3", "Moves to the middle third")
    heading(f"{games:,} games a row:", "Pack", "Mode", *columns)
    for pack, mode in itertools.product(packs, MODES[:2]):
        game = load(pack, mode)
        played = (watch(game, FACTIONS[:: (-1) ** number], seed * games + number) for number in range(games))
        rounds, shots, stops = zip(*played, strict=True)
        width = parts_of(game).content.width
        thirds = Counter((6 * (ord(space[0]) - ord("a")) + 3) // (2 * width) for space in itertools.chain(*stops))
        medians = [f"{statistics.median(figures):g}" for figures in (rounds, shots)]
        early = sum(shot <= 3 for shot in shots) / games
        row(pack, f"`{mode}`", *medians, f"{early:.0%}", f"{thirds[1] / thirds.total():.0%}")


def armies(packs: list[str], games: int, seed: int) -> None:
    names = [army.name for army in bundled_pack("dead-space").content.armies if army.mode == "destroy"]
    heading(f"Wins in Destroy, over {games:,} games against each of the other armies:", "Army", *packs)
    wins = dict.fromkeys(itertools.product(names, packs), 0.0)
    for pack in packs:
        game = load(pack, "destroy")
        for number, pair in enumerate(itertools.combinations(names, 2)):
            for name, won in zip(pair, duel(game, list(pair), games, seed + number).wins_by_bot, strict=True):
                wins[name, pack] += won
    for name in names:
        row(name, *(share(wins[name, pack], games * (len(names) - 1)) for pack in packs))


def raiding(packs: list[str], games: int, seed: int) -> None:
    heading(f"Wins in Money Bags for an army of nothing but income, {games:,} games a cell:", "Army", "Against", *packs)
    for (faction, army), rival in itertools.product(ALL_INCOME.items(), FACTIONS):
        tallies = (duel(load(pack, "money-bags"), [army, rival], games, seed) for pack in packs)
        row(faction, f"Ready {rival}", *(share(tally.wins_by_bot[0], games) for tally in tallies))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3000, help="for the first table; the others play a tenth")
    parser.add_argument("--seed", type=int, default=2028)
    parser.add_argument("--pack", nargs="+", default=[BUNDLED, "quick", "skirmish"])
    arguments = parser.parse_args()
    fairness(arguments.pack, arguments.games, arguments.seed)
    for table in (armies, raiding, pace):
        table(arguments.pack, arguments.games // 10, arguments.seed)


if __name__ == "__main__":
    main()

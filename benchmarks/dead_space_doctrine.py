"""Refits the weights of Dead Space's army policy by self-play, and rewrites `bot/doctrine.toml`.

It starts from the weights that are there. Each trial nudges them all at random, one way and the opposite way, and the
two play a deal from both seats. The weights then move a little toward the winner (SPSA). In some trials both meet a
bolder army, a rasher one or `greedy` instead, so that the fit does not suit only itself.
"""

import argparse
import json
import random
import tomllib
from pathlib import Path

import driftdeck
from driftdeck.engine.bits import listed
from driftdeck.engine.dice import seeded_dice
from driftdeck.engine.moves import MoveList
from driftdeck.engine.parts import parts_of
from driftdeck.engine.rules import NO_GOAL
from driftdeck.games.dead_space.bot.commander import Commander
from driftdeck.games.dead_space.bot.doctrine import BOLD, STEADY, STORM, Doctrine, table_for
from driftdeck.games.dead_space.bot.greedy import choose

PATH = Path(__file__).parents[1] / "src/driftdeck/games/dead_space/bot/doctrine.toml"
HEADER = "# Written by `scripts/bench dead_space_doctrine`. `doctrine.py` says what each weight is for."
BOARDS = {
    "long board": [{"rules_version": 1}, {}],
    "short board": [{"pack": "skirmish"}] * 3 + [{"pack": "quick"}],
    "no raiders": [{"rules_version": 1}],
}
ROUND_LIMIT = 45
NUDGE, LEAST_NUDGED = 0.35, 15  # a share of the weight, or of this if the weight is smaller
STRANGERS = [BOLD, STORM, NO_GOAL, *[None] * 9]
# Below these, a weight would have a unit seek fire, shun a kill or leave the flag.
FLOORS = dict.fromkeys(["caution", "kill", "gang", "wound", "horizon", "advance", "base", "run", "touch"], 5)
FLOORS |= dict.fromkeys(["firepower", "death", "pending", "carrier", "menace", "waste", "effect", "effect, late"], 0)
FLOORS |= dict.fromkeys(["cover", "shelter", "line", "site", "chase"], 0)

Army = tuple[Doctrine, int]


def lead(rules, seed: int, one: Army, other: Army | None, setups: list[str | None]) -> float:
    """From -1 to 1, over one deal from both seats. With no other army, the rival is `greedy`."""
    total = 0
    for seat in range(2):
        position = rules.new(seeded_dice(seed), setups, None)
        while position.to_act:
            if army := one if position.seat() == seat else other:
                Commander(position, rules.book, *army).play_turn()
            else:
                rules.list_moves(position, position.seat(), moves := MoveList())
                rules.play(position, position.seat(), choose(position, rules.book, moves))
        total += sum(1 if winner == seat else -1 for winner in listed(position.winners))
    return total / 2


def refit(key: str, weights: dict[str, float], trials: int, rate: float, dice: random.Random) -> dict[str, int]:
    mode, board = key.split(", ")
    games = [driftdeck.load("dead-space", mode=mode, round_limit=ROUND_LIMIT, **each) for each in BOARDS[board]]
    games = [game for game in games if table_for(parts_of(game).rules.catalogue, mode) == key]

    def doctrine(nudges: dict[str, float], sign: int) -> Doctrine:
        return Doctrine(rules.catalogue, moved(weights, nudges, sign, round))

    for trial in range(trials):
        rules, seed, setups = parts_of(dice.choice(games)).rules, dice.getrandbits(48), [None, None]
        ready = [army.name for army in rules.content.armies if army.mode == mode]
        if dice.random() < 0.3:
            setups = dice.choices(ready, k=2)
        nudges = {name: dice.choice([-NUDGE, NUDGE]) * max(abs(it), LEAST_NUDGED) for name, it in weights.items()}
        more, less = ((doctrine(nudges, sign), STEADY) for sign in (1, -1))
        if (goal := dice.choice(STRANGERS)) is None:
            score = lead(rules, seed, more, less, setups)
        else:
            stranger = None if goal == NO_GOAL else (doctrine(nudges, 0), goal)
            score = lead(rules, seed, more, stranger, setups) - lead(rules, seed, less, stranger, setups)
        if score:
            weights = moved(weights, nudges, score * rate * (1 - 0.8 * trial / trials), float)
    return {name: round(weight) for name, weight in weights.items()}


def moved(weights: dict[str, float], nudges: dict[str, float], share: float, form: type) -> dict[str, float]:
    return {name: form(max(it + share * nudges[name], FLOORS.get(name, -1000))) for name, it in weights.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("tables", nargs="*", help='such as "destroy, long board". By default, all')
    parser.add_argument("--trials", type=int, default=10_000, help="for each table")
    parser.add_argument("--rate", type=float, default=0.03, help="the share of a nudge that a won deal is worth")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    tables = tomllib.loads(PATH.read_text("utf-8"))
    for key in arguments.tables or [*tables]:
        tables[key] = refit(key, tables[key], arguments.trials, arguments.rate, random.Random(arguments.seed))
        lines = [HEADER]
        for each, weights in tables.items():
            lines += ["", f"[{json.dumps(each)}]", *(f"{json.dumps(name)} = {it}" for name, it in weights.items())]
        PATH.write_text("\n".join([*lines, ""]), "utf-8")
        print(f"Refitted {key}", flush=True)


if __name__ == "__main__":
    main()

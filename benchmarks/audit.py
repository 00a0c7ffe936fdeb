"""Whether `driftdeck audit` finds a card that is planted in Dead Space, and how long it takes.

`plants` ranks each of 20 cards among the bundled ones, without the other 19. No ready army holds a plant, so a bundled
card's games do not depend on which is planted: they are played once, from a pack that has all 20, and shared. The
audit's own code decides afresh, for each plant, which cards get further games. So the ranks share their rivals' luck.

`command` is the whole command on one worker, with only the first plant added. `identical` audits a pack of like cards.
"""

import argparse
import json
import resource
import subprocess
import sys
import tempfile
import warnings
from pathlib import Path

import numpy as np

import driftdeck
from driftdeck.engine.parts import parts_of
from driftdeck.lab.analysis.wording import advice
from driftdeck.lab.audit.effects import measure, play_on
from driftdeck.lab.audit.ranking import audit
from driftdeck.lab.running.gifts import giving_of
from driftdeck.lab.running.run import Run
from driftdeck.lab.running.runners import Runner, no_progress

HEADER = "name,faction,kind,cost,attack,defence,range,movement,abilities"
BROKEN = [
    "Cheap Gunship,Rebels,Vehicle,30,6,8,10,10,",
    "Cheap Giant,Scaarroth,Vehicle,40,7,20,7,9,",
    "Far Sniper,Rebels,Troop,25,5,3,24,7,",
    "Free Brute,Scaarroth,Troop,5,5,9,5,11,",
    "Fast Mercenary,Neutral,Troop,20,5,6,7,20,",
    'Siege Gun,Rebels,Outpost,30,8,12,40,,"deploy(Centre)"',
    'Mint,Neutral,Structure,10,,12,,,"income(60); draw(2)"',
    'Doom Cannon,Scaarroth,Upgrade,10,,,,,"change(self, attack, 8); change(self, range, 8)"',
    'Meteor Storm,Rebels,Event,10,,,,,"damage(12, 8)"',
    'Endless Nest,Scaarroth,Structure,20,,10,,,"when(turn, spawn(Vorrak Brute))"',
]
USELESS = [
    "Gold Tank,Rebels,Vehicle,900,3,8,10,8,",
    "Wreck,Scaarroth,Vehicle,60,0,1,0,1,",
    "Pacifist,Rebels,Troop,30,0,2,0,6,",
    "Slug,Scaarroth,Troop,40,1,1,1,1,",
    "Clerk,Neutral,Troop,80,1,1,2,4,",
    "Scarecrow,Rebels,Outpost,50,0,1,0,,",
    "Statue,Scaarroth,Structure,70,,1,,,",
    'Racing Stripe,Rebels,Upgrade,60,,,,,"change(self, movement, 1)"',
    "Loose Change,Neutral,Event,40,,,,,income(1)",
    "Bandage,Scaarroth,Event,90,,,,,repair(1)",
]


def write_pack(folder: Path, version: int, cards: list[str], settings: str = "") -> Path:
    folder.mkdir()
    (folder / "pack.toml").write_text(f"rules_version = {version}\n{settings}")
    (folder / "cards.csv").write_text("\n".join([HEADER, *cards]))
    return folder


def plants(folder: Path, version: int, seed: int, games: int | None) -> None:
    game = driftdeck.load("dead-space", pack=write_pack(folder, version, BROKEN + USELESS))
    giving = giving_of(parts_of(game), "audit")
    run = Run(game, ["greedy"] * 2, games or giving.games, seed)
    bundled, planted = giving.gifts[: -len(BROKEN + USELESS)], giving.gifts[-len(BROKEN + USELESS) :]
    played = {}

    def play(arms, deals):
        if new := [arm for arm in arms if (arm, deals) not in played]:
            shares = play_on(Runner(), run, no_progress, new, deals)
            played.update(zip([(arm, deals) for arm in new], shares, strict=True))
        return np.array([played[arm, deals] for arm in arms])

    print(f"| Plant | Kind | Points | Verdict | Rank of {len(bundled) + 1} |\n|---|---|---:|---|---:|")
    ranks = []
    for plant in planted:
        effects = measure(play, [*bundled, plant], run.games, giving.margin)
        own = effects[plant]
        ranks.append(1 + sum(effects[each].value > own.value for each in bundled))
        points = f"{100 * own.value:+.0f} ± {100 * own.reach:.0f}"
        print(f"| {plant.name} | {plant.kind} | {points} | {own.verdict(giving.margin)} | {ranks[-1]} |", flush=True)
    top = sum(rank <= 3 for rank in ranks[: len(BROKEN)])
    bottom = sum(rank > 2 * (len(bundled) + 1) / 3 for rank in ranks[len(BROKEN) :])
    print(f"\n{top} broken cards are in the top three, and {bottom} useless ones in the bottom third.")


def command(folder: Path, version: int, seed: int, games: int | None) -> None:
    pack = write_pack(folder, version, BROKEN[:1])
    line = f"audit dead-space --seed {seed} --workers 1 --json".split() + ["--games", str(games)] * bool(games)
    done = subprocess.run([sys.executable, "-m", "driftdeck", *line, "--pack", pack], capture_output=True, check=True)
    used, found = resource.getrusage(resource.RUSAGE_CHILDREN), json.loads(done.stdout)
    print(
        f"{len(found['cards'])} cards, {found['games']:,} games, {used.ru_utime + used.ru_stime:.0f} processor seconds"
    )
    for rank, card in enumerate(found["cards"], 1):
        print(f"{rank:2} {card['name']:22} {100 * card['effect']:+5.1f} {advice(card)}")


def identical(folder: Path, version: int, seed: int, games: int | None) -> None:
    """Six cards for each faction, of which its armies hold five."""
    factions, modes = ("Rebels", "Scaarroth"), ("destroy", "capture-the-flag", "money-bags")
    cards = [f"{faction} {letter},{faction},Troop,25,3,5,7,9," for faction in factions for letter in "ABCDEF"]
    write_pack(folder, version, cards, 'rows = "all"\nmost_copies = 6')
    lists = {faction: "; ".join(f"6 {faction} {letter}" for letter in "ABCDE") for faction in factions}
    armies = [f"{faction} {mode},{faction},{mode},{lists[faction]}" for faction in factions for mode in modes]
    (folder / "armies.csv").write_text("\n".join(["name,faction,mode,cards", *armies]))
    found = audit(Runner(), driftdeck.load("dead-space", pack=folder), seed, games)
    alarms = sum(not card["low"] <= 0 <= card["high"] for card in found["cards"])
    largest = max(abs(card["effect"]) for card in found["cards"])
    print(
        f"{found['summary'][0]} {alarms} of {len(cards)} intervals miss 0. The largest effect is {100 * largest:.1f}."
    )


def main() -> None:
    trials = {trial.__name__: trial for trial in (plants, command, identical)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=trials)
    parser.add_argument("--rules-version", type=int, default=2)
    parser.add_argument("--seed", type=int, default=2028)
    parser.add_argument("--games", type=int, help="for each card; by default, as the command has it")
    arguments = parser.parse_args()
    warnings.simplefilter("ignore")  # each plant is noted as an added row
    with tempfile.TemporaryDirectory() as scratch:
        for name in [arguments.only] if arguments.only else trials:
            trials[name](Path(scratch, name), arguments.rules_version, arguments.seed, arguments.games)


if __name__ == "__main__":
    main()

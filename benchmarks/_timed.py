"""Times the games that each line of JSON asks for, in the lab's own loop, under today's build or release 1's."""

import json
import sys
import time
from functools import cache

import driftdeck

if driftdeck.__version__ == "0.1.0":
    from driftdeck.lab.run import Run

    AS_RELEASE_1, SEATING = {}, {}
else:
    from driftdeck.lab.running.run import Run

    AS_RELEASE_1, SEATING = {"rules_version": 1}, {"seating": "rotation"}


@cache
def run_of(name: str, bot: str) -> Run:
    game = driftdeck.load(name, **AS_RELEASE_1)
    return Run(game, [bot] * game.players, games=1, seed=1, **SEATING)


if __name__ == "__main__":
    for line in sys.stdin:
        name, bot, games = json.loads(line)
        run, began = run_of(name, bot), time.process_time()
        digest = run.play(range(games)).digest
        print(json.dumps([time.process_time() - began, digest]), flush=True)

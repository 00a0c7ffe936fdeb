"""Bots that misbehave, each under the name of a search with that many iterations. Workers import this."""

import time

from driftdeck.tables.bots.thinking import think as think_well

RAISES, CHEATS, HANGS = (f"search:iterations={number}" for number in range(1, 4))


def think(spec, seed, seen, seconds):
    if spec == RAISES:
        raise RuntimeError("out of ideas")
    if spec == HANGS:
        time.sleep(600)
    return -1 if spec == CHEATS else think_well(spec, seed, seen, seconds)

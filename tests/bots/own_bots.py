"""Bots as users write them."""

import random
import time

import driftdeck

seeds = []


class Mine:
    def __init__(self, seed):
        seeds.append(seed)
        self.chance = random.Random(seed)

    def choose(self, seen):
        assert type(seen) is driftdeck.Seen
        return self.chance.choice(seen.legal())


class Plunderer(Mine):
    games = ("planet-plunder",)


class Raises(Mine):
    def choose(self, seen):
        raise KeyError("my hand")


class Cheats(Mine):
    def choose(self, seen):
        return max(seen.legal()) + 1


class Dawdles(Mine):
    def choose(self, seen):
        time.sleep(0.3)


def greedy(seed):
    return driftdeck.bot("greedy", seed)

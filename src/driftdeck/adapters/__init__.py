"""The games as PettingZoo, Gymnasium and OpenSpiel environments. Those three modules need the `rl` extra."""

from driftdeck.adapters.observing import Features

__all__ = ["Features"]

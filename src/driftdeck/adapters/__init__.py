"""The games as PettingZoo, Gymnasium and OpenSpiel environments. They need the `rl` extra."""

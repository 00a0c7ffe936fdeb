"""Written by `scripts/bench fit`. Each key is the options that its weights were fitted with."""

from driftdeck.engine.features import Weights

WEIGHTS: dict[str, Weights] = {
    "": {"fame": (1.0, 1.0)},
}

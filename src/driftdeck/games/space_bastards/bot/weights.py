"""Written by `scripts/bench fit`. Each key is the options that its weights were fitted with."""

from driftdeck.engine.features import Weights

WEIGHTS: dict[str, Weights] = {
    "": {
        "Diplomacy pairs": (0.559, 1.655),
        "Trade pairs": (0.109, 0.039),
        "VP": (0.841, 1.928),
        "actions used": (-0.059, -0.088),
        "can pay for a second action": (0.03, -0.002),
        "coins to spend": (-0.071, 0.037),
        "coins, as VP": (2.881, 1.399),
        "creatures": (0.221, 0.202),
        "eggs": (0.286, 0.081),
        "leads of a creature": (0.018, 0.234),
        "leads within reach": (0.001, 0.119),
        "majorities": (-0.053, 0.19),
        "majorities, scoring soon": (0.569, 0.967),
        "passengers": (0.268, 0.791),
        "place in turn order": (0.013, 0.104),
        "planets": (0.006, -0.037),
        "unplaced": (0.427, 0.0),
    },
}

"""Written by `scripts/bench fit`. Each key is the options that its weights were fitted with."""

from driftdeck.engine.features import Weights

WEIGHTS: dict[str, Weights] = {
    "": {
        "Crystals": (-0.981, 1.452),
        "abilities": (3.162, 3.265),
        "alive": (-2.579, -2.739),
        "best condition": (0.013, 0.215),
        "cargo": (2.076, 1.005),
        "cargo spaces": (0.384, -0.386),
        "condition": (0.055, 0.569),
        "debt": (-0.437, -0.531),
        "discount on Crystals": (1.673, 5.61),
        "enemy's distance": (0.842, 0.793),
        "enemy's nearness": (-10.158, -3.668),
        "frailty": (-0.447, 0.344),
        "poverty": (-1.111, 1.52),
        "wealth": (0.891, 1.367),
    },
}

"""Written by `scripts/bench fit`. Each key is the options that its weights were fitted with."""

from driftdeck.engine.features import Weights

WEIGHTS: dict[str, Weights] = {
    "": {
        "Attack in hand": (0.237, 0.063),
        "Draw Two in hand": (0.26, 0.136),
        "Just Say No in hand": (0.333, 0.207),
        "Planet Capture in hand": (0.387, 0.349),
        "Shield in hand": (0.448, 0.113),
        "Steal in hand": (0.254, 0.152),
        "Take a Card in hand": (0.251, 0.127),
        "Trade in hand": (0.163, -0.009),
        "areas": (1.728, 3.096),
        "banked": (0.149, 4.958),
        "banked, squared": (2.351, -2.828),
        "best set one short": (0.564, -0.557),
        "complete sets": (2.065, 1.832),
        "hand": (-1.546, -0.483),
        "holds a win": (0.498, 1.324),
        "holds a win, on turn": (1.397, 3.791),
        "on turn": (-0.053, -0.201),
        "one area from a win": (0.101, 0.57),
        "one area from a win, on turn": (0.687, 0.676),
        "progress exposed": (-3.133, -5.181),
        "progress in hand": (0.191, -2.724),
        "progress shielded": (0.372, -2.833),
        "turns to wait": (-0.159, -0.412),
    },
}

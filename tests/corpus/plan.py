"""What is played to freeze a corpus, and which modules count as each game's rules."""

DEAD_SPACE = [
    {"mode": "destroy"},
    {"mode": "capture-the-flag"},
    {"mode": "money-bags"},
    {"mode": "destroy", "pack": "quick"},
    {"mode": "capture-the-flag", "pack": "quick"},
    {"mode": "money-bags", "pack": "quick", "target": 120},
    {"mode": "money-bags", "money": "earned", "target": 1000},
    {"mode": "destroy", "pack": "quick", "round_limit": 4},
    {"mode": "destroy", "pack": "dice"},
]
XIA = [
    {"players": 4},
    {"players": 2, "fame_target": 20, "embers_tokens": True, "luck_cap": True},
    {"players": 3, "fame_target": 5, "nyr": False, "no_bought_win": True},
    {"players": 5, "fame_target": 5, "economy": False, "embers_tokens": True},
    {"players": 2, "fame_target": 15, "nyr": False, "economy": False, "no_bought_win": True},
    {"players": 3, "luck_cap": True, "round_limit": 3},
    {"players": 5, "pack": "gifted"},
]
# Between them, a game's variants have every player count, every pack, and every value of each option that is no number.
VARIANTS = {
    "planet-plunder": [
        *({"players": players, "counter_no": counter} for players in (3, 4) for counter in (True, False)),
        {"players": 4, "round_limit": 3},
    ],
    "spaceshipped": [{}],
    "space-bastards": [
        {"players": players, "quick_start": quick, "ships_after_actions": quick == (players % 2 == 1)}
        for players in (2, 3, 4, 5)
        for quick in (True, False)
    ],
    "dead-space": DEAD_SPACE,
    "xia": XIA,
}
# How many games each of `random` and `greedy` plays in each variant. All of these are kept.
DEALS = {"planet-plunder": 2, "spaceshipped": 30, "space-bastards": 2, "dead-space": 2, "xia": 2}
# Random players would take all of the usual 100 rounds.
RANDOM_ROUNDS = {"dead-space": 12, "xia": 12}
# How many more games are searched for rare moments.
SEARCHED = {"planet-plunder": 100, "spaceshipped": 1500, "space-bastards": 100, "dead-space": 120, "xia": 240}

# The rules are a game's compiled modules, but for these: its bots, their samples, and the lab's measures.
NOT_RULES = {
    *("appraisal", "estimate", "goals", "greedy", "ground", "investing", "measures", "policy", "sampling"),
    *("shopping", "tactics", "tastes", "worth"),
}

"""A small scene for each roll, price and deed that a title or an event can name.

Each takes `build`, which is like `position`, with the card in force.
"""

from tests.games.xia.positions import card, mission, point

NEARLY_DEAD = "d2 e2 d3 e3 b4 c4 d4 e4 f4"
# By roll: the outfit and its die, the rival's hex, and the moves before its use, which the same die cannot spoil.
OUTFITS = {
    "engine": ("engine-d6", 6, 12, []),
    "blaster": ("blaster-d6", 6, 9, ["attack 1"]),
    "missile": ("missile-d8", 8, 8, ["attack 1"]),
    "ram": ("engine-d6", 6, 9, ["ram 1"]),
}
# By roll: where, the move, and the highest number that fails.
D20S = {
    "asteroid": ("red-gulch 9", "step to 5", 10),
    "ice": ("neo-vostok 10", "step to 5", 10),
    "debris": ("the-keep 9", "step to 10", 3),
    "nebula": ("vortex-86 8", "step to 9", 10),
    "planet_shield": ("doravin-v 8", "step to 9", 10),
    "mine": ("red-gulch 10", "gather", 10),
    "harvest": ("lower-stratus 10", "gather", 10),
    "salvage": ("kreller-iv 10", "gather", 3),
    "quarry": ("blench 10", "gather", 10),
    "excavate": ("calakus 10", "excavate", 10),
    "mission": (point(mission("Research").site), f"attempt {card('Research')}", 7),
    "test": ("vortex-86 10", "power batea-grid", 7),
}
# By price: the ship, the moves, the full price and the least.
PRICES = {
    "repair": ({"damage": "b2 c2 d2 e2 e3 f3 b4"}, ["repair"], 1000, 0),
    "outfit": ({}, ["refit", "fit engine-d8", "place e3 0"], 2000, 1000),
    "ship": ({}, ["ship gaiden"], 5000, 0),
    "fame": ({}, ["buy fame"], 5000, 1000),
}


def _delivering(kind):
    return {"at": point(mission(kind).delivery), "missions": {card(kind): "met"}}, [f"deliver {card(kind)}"], None, 1


_KILL = {"outfits": "blaster-d6", "armed": 1}, ["attack 1", "use blaster-d6"], "d6=3"
# By deed: the ship, the moves, the dice, and how often the deed is then done.
DEEDS = {
    "step": ({}, ["step s", "step s"], None, 2),
    "scan": ({"at": 8}, ["scan n"], None, 1),
    "blind_jump": ({"at": 8}, ["jump n"], None, 1),
    "token": ({"at": "azure 3"}, ["step to 2", "step to 3"], None, 1),
    **{
        name: ({"at": D20S[name][0]}, [D20S[name][1]], "d20=18", 1)
        for name in ("asteroid", "ice", "debris", "nebula", "planet_shield")
    },
    "comet_path": ({"at": "neo-vostok 10"}, ["step to 14"], "d6=1", 1),
    "dragged": ({"at": "tig 5"}, ["step to 4"], "d6=2", 2),
    "gate": ({"at": "tigris-gate 10"}, ["tigris"], "d20=7", 1),
    "dock": ({"at": "nyr 8"}, ["dock"], None, 1),
    "buy": ({"at": "smugglers-den 18", "credits": 1000}, ["buy 2 cyber"], None, 2),
    "sell": ({"at": "azure 11", "cargo": "terra*3"}, ["sell all"], None, 3),
    "shipment": ({"at": "azure 11", "cargo": "terra*3"}, ["sell all"], None, 1),
    "gather": ({"at": "red-gulch 10"}, ["gather"], "d20=18", 1),
    "collect": ({}, ["collect holo"], None, 1),
    "excavate": ({"at": "calakus 10"}, ["excavate"], "d20=18", 1),
    "sift": ({"at": "kiln 15", "cargo": "idol"}, ["sift idol for reward"], None, 1),
    "mission": _delivering("Thief"),
    "lawful_mission": _delivering("Private Eye"),
    "unlawful_mission": _delivering("Smuggler"),
    "damage": (*_KILL, 3),
    "block": ({"at": "red-gulch 10", "outfits": "shield-d6"}, ["gather", "use shield-d6"], "d20=2 d6=5", 2),
    "ram": ({"outfits": "engine-d6", "armed": 1}, ["ram 1", "use engine-d6"], "d6=1", 1),
    "kill": (*_KILL, 1),
    "outlaw_kill": (*_KILL, 1),
    "rescue": ({}, ["rescue 1"], None, 1),
    "ability": ({"at": "vortex-86 10"}, ["power batea-grid"], None, 1),
    "repair": ({"at": "azure 10", "credits": 2000, "damage": "b2 c2"}, ["end", "repair"], None, 2),
    "wreck": ({"at": "nyr 4"}, ["step to 9"], None, 1),
}


def doing(build, deed):
    """The scene before the deed, what does it, and how often."""
    ship, moves, dice, times = DEEDS[deed]
    rival = {} if "at" in ship else {"at": 9, "damage": NEARLY_DEAD, "bounty": 1000, "energy": 0, "armed": 0}
    table = {"token": {"tokens": ["azure 3"]}, "collect": {"cubes": [(10, "holo")]}}.get(deed, {})
    return build({"movement": 2} | ship, rival, **table), lambda scene: scene.play(*moves, dice=dice), times


def check_bonus(build, roll, amount):
    if roll in D20S:
        at, move, fails = D20S[roll]
        for face in {max(fails - amount, 1), max(fails - amount + 1, 1)}:
            scene = build({"at": at, "movement": 1, "missions": {card("Research"): "hidden"}}).play(
                move, dice=f"d20={face}"
            )
            worked = scene.told("hazard", "safe") + scene.told("shield", "passed") + scene.told("tested", "passed")
            assert any(worked + scene.told("mission_met")) == (face + amount > fails)
    elif roll == "shield":
        scene = build({"at": "red-gulch 10", "outfits": "shield-d6"}).play("gather", "use shield-d6", dice="d20=1 d6=4")
        assert scene.told("used", "result") == [max(4 + amount, 1)]
    else:
        outfit, die, rival, moves = OUTFITS[roll]
        scene = build({"outfits": outfit, "armed": 1}, {"at": rival}).play(*moves, f"use {outfit}", dice=f"d{die}=4")
        assert scene.told("used", "result") == [max(4 + amount, 1)]


def check_discount(build, price, amount):
    ship, moves, full, least = PRICES[price]
    scene = build({"at": "azure 10", "credits": 30_000} | ship).play("end")

    assert scene.me.credits - scene.play(*moves).me.credits == max(full - amount, least)

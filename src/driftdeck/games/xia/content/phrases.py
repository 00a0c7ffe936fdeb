"""How the words of `vocabulary` read on a card. They speak of a captain as "they": `text.clauses` makes that "you"."""

from driftdeck.engine.presentation.english import indefinite
from driftdeck.packs.effects import Call

CREDITS = "# cr|# cr|credits"
TIERS = ("", "I", "II", "III")
ROLL_NAMES = {
    "engine": "an engine", "blaster": "a blaster", "missile": "a missile", "ram": "a ram", "shield": "a shield",
    "asteroid": "asteroids", "ice": "ice", "debris": "debris", "nebula": "a nebula",
    "planet_shield": "a planetary shield", "mine": "mining", "harvest": "harvesting", "salvage": "salvage",
    "quarry": "quarrying", "excavate": "excavation", "mission": "a mission", "test": "an ability's test",
    "spawn": "a spawn point", "ability": "an ability", "card": "the card",
}  # fmt: skip
# Each is a verb, then what is counted: one of it, and several.
DEED_WORDS = {
    "step": ("fly", "hex", "hexes"),
    "scan": ("scan", "sector", "sectors"),
    "blind_jump": ("make", "blind jump", "blind jumps"),
    "token": ("take", "exploration token", "exploration tokens"),
    "asteroid": ("enter", "asteroid hex", "asteroid hexes"),
    "ice": ("enter", "ice hex", "ice hexes"),
    "debris": ("enter", "debris hex", "debris hexes"),
    "nebula": ("enter", "nebula hex", "nebula hexes"),
    "planet_shield": ("cross", "planetary shield", "planetary shields"),
    "comet_path": ("survive", "entry into a comet's path", "entries into a comet's path"),
    "dragged": ("be dragged", "hex by gravity", "hexes by gravity"),
    "gate": ("make", "gate jump", "gate jumps"),
    "dock": ("dock at the Kiln", "time", "times"),
    "buy": ("buy", "cube", "cubes"),
    "sell": ("sell", "cube", "cubes"),
    "shipment": ("make", "Big Shipment", "Big Shipments"),
    "gather": ("gather", "cube", "cubes"),
    "collect": ("collect", "drifting cube", "drifting cubes"),
    "excavate": ("excavate", "relic", "relics"),
    "sift": ("sift", "relic", "relics"),
    "mission": ("deliver", "mission", "missions"),
    "lawful_mission": ("deliver", "lawful mission", "lawful missions"),
    "unlawful_mission": ("deliver", "unlawful mission", "unlawful missions"),
    "damage": ("deal", "damage", "damage"),
    "block": ("block", "point with shields", "points with shields"),
    "ram": ("ram", "time", "times"),
    "kill": ("destroy", "ship", "ships"),
    "outlaw_kill": ("destroy", "outlaw", "outlaws"),
    "rescue": ("make", "rescue", "rescues"),
    "ability": ("use an ability", "time", "times"),
    "repair": ("repair", "damage at starports", "damage at starports"),
    "wreck": ("be destroyed", "time", "times"),
}
PLACES = {
    "starport": "at a starport", "lawful_planet": "on a lawful planet", "outlaw_planet": "on an outlaw planet",
    "kiln": "in the Kiln", "nebula": "in a nebula", "debris": "in debris", "dead_world": "on a dead world",
    "beside_star": "next to a star",
}  # fmt: skip
WHO = {
    "everyone": "every captain", "first": "each captain with the most fame", "last": "each captain with the least fame",
    "outlaws": "every outlaw captain", "innocents": "every innocent captain", "in_port": "every captain at a starport",
    "in_space": "every captain not at a starport", "drawer": "the captain who drew this",
}  # fmt: skip
PRICE_NAMES = {"repair": "repairs cost", "outfit": "outfits cost", "ship": "ships cost", "fame": "fame costs"}
STANDINGS = {
    "first": "first in fame", "last": "last in fame", "outlaws": "an outlaw", "innocents": "innocent",
    "in_port": "at a starport", "in_space": "in space",
}  # fmt: skip
UNITS = {
    "credits": CREDITS, "bounty": "# cr of bounty|# cr of bounty|a bounty", "cubes": "# cube(s)",
    "cube_types": "# cube type(s)", "relics": "# relic(s)", "damage": "# damage", "energy": "# energy",
    "outfit_kinds": "# outfit kind(s)",
}  # fmt: skip
COUNTED = {
    "cubes": "cube(s) in their hold", "cube_types": "cube type(s) in their hold", "relics": "relic(s) in their hold",
    "outfit_kinds": "outfit kind(s) on their ship", "titles": "title(s) that they hold",
    "missions": "mission(s) that they have delivered", "sectors": "sector(s) on the map",
    "outlaws": "outlaw captain(s)",
}  # fmt: skip


def cube(call: Call) -> str:
    return call.name(0).title()


def counted(call: Call, ending: str = "") -> str:
    return COUNTED.get(call.name(0), f"{cube(call)} cube(s) in their hold").replace("(s)", ending)


def deed_done(call: Call) -> str:
    verb, one, several = DEED_WORDS[call.name(0)]
    return (
        f"{verb} once"
        if (call.term(1), one) == (1, "time")
        else f"{verb} {{1:# {one}|# {several}|a number of {several}}}"
    )


def each_deed(call: Call) -> str:
    verb, one, several = DEED_WORDS[call.name(0)]
    verb = verb.replace("be ", "are ")
    return verb if one == "time" else f"{verb} {f'1 {one}' if one == several else indefinite(one)}"


def having(call: Call) -> str:
    measure, amount, most = call.name(0), call.term(1), call.word == "at_most"
    if measure == "tier" and isinstance(amount, int):
        return f"fly a ship of Tier {TIERS[max(1, min(amount, 3))]} or {'lower' if most else 'higher'}"
    if most and amount == 0:
        return f"have no {measure.replace('_', ' ')}"
    if isinstance(amount, int):
        return f"have {'at most ' * most}{{1:{UNITS[measure]}}}"
    what = measure.replace("_", " ")
    return f"have no {'more' if most else 'fewer' if what.endswith('s') else 'less'} {what} than {{1}}"


def repriced(call: Call, direction: str) -> str:
    floor = ", but never below resale" * ((call.name(0), direction) == ("outfit", "less"))
    return f"{PRICE_NAMES[call.name(0)]} {{1:# cr {direction}|# cr {direction}|{direction} by an amount}}{floor}"


def touched(call: Call, how: str) -> str:
    return f"{WHO[call.name(0)]} {how}{', if {2}' * (len(call.arguments) > 2)}"

"""The clauses of titles and events, in words."""

from driftdeck.engine.presentation.english import opening
from driftdeck.engine.presenter import counted
from driftdeck.games.xia.model.cards import Clause
from driftdeck.games.xia.model.terms import CARGOES, CROWDS, DEEDS, MEASURES, OPS, PRICES, ROLLS, WHEREABOUTS
from driftdeck.games.xia.text.phrases import ROLL_NAMES, TIERS, money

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
    "in_space": "every captain not at a starport",
}  # fmt: skip
PRICE_NAMES = {"repair": "repairs cost", "outfit": "outfits cost", "ship": "ships cost", "fame": "fame costs"}


def clause_text(clause: Clause) -> str:
    """A sentence with neither its capital nor its full stop."""
    op = OPS[clause.op]
    return _objective(op, clause) or _rule(op, clause) or _effect(op, clause)


def sentences(clauses: list[Clause]) -> str:
    return " ".join(f"{opening(clause_text(clause))}." for clause in clauses)


def _deed(deed: int, count: int) -> str:
    verb, one, several = DEED_WORDS[DEEDS[deed]]
    return f"{verb} once" if (count, one) == (1, "time") else f"{verb} {count} {one if count == 1 else several}"


def _each_deed(deed: int) -> str:
    verb, one, several = DEED_WORDS[DEEDS[deed]]
    verb = verb.replace("be ", "are ")
    if one == "time":
        return verb
    return f"{verb} {'1' if one == several else 'an' if one[0] in 'aeiou' else 'a'} {one}"


def _quantity(measure: str, amount: int) -> str:
    if measure in ("credits", "bounty"):
        return f"{money(amount)}{' of bounty' * (measure == 'bounty')}"
    if measure in ("damage", "energy"):
        return f"{amount} {measure}"
    nouns = {"cubes": "cube", "cube_types": "cube type", "relics": "relic", "outfit_kinds": "outfit kind"}
    return counted(amount, nouns[measure])


def _objective(op: str, clause: Clause) -> str | None:
    match op:
        case "do":
            return _deed(clause.thing, clause.amount)
        case "in_one_turn":
            return f"{_deed(clause.thing, clause.amount)} in one turn"
        case "have" | "at_most":
            measure, most = MEASURES[clause.thing], op == "at_most"
            if measure == "tier":
                return f"fly a ship of Tier {TIERS[max(1, min(clause.amount, 3))]} or {'lower' if most else 'higher'}"
            if most and not clause.amount:
                return f"have no {measure.replace('_', ' ')}"
            return f"have {'at most ' * most}{_quantity(measure, clause.amount)}"
        case "be_at":
            return f"end your turn {PLACES[WHEREABOUTS[clause.thing]]}"
    return None


def _rule(op: str, clause: Clause) -> str | None:
    amount = clause.amount
    match op:
        case "bonus":
            return f"a captain's rolls for {ROLL_NAMES[ROLLS[clause.thing]]} get {amount:+}"
        case "discount":
            floor = ", but never below their resale" * (PRICES[clause.thing] == "outfit" and amount > 0)
            return f"{PRICE_NAMES[PRICES[clause.thing]]} {money(abs(amount))} {'less' if amount > 0 else 'more'}{floor}"
        case "premium":
            return f"each {CARGOES[clause.thing].title()} cube sells for {money(amount)} more"
        case "reward":
            return f"captains gain {money(amount)} each time they {_each_deed(clause.thing)}"
        case "race":
            return f"the first captain to {_deed(clause.thing, amount)} gains {clause.prize} fame"
        case "tour":
            return f"the first captain to enter {counted(amount, 'different mission point')} gains {clause.prize} fame"
        case "hot_ships":
            return f"at outlaw planets, ships cost {money(amount)} less, and come with {money(clause.prize)} of bounty"
    return {
        "linked_spawns": "for 1 movement, a ship can jump from any spawn point to any vacant one",
        "gates_closed": "no gate works",
        "ceasefire": "no ship can attack",
        "great_comet": "a great comet's line is marked on the map. At the end it destroys every ship and cube there, "
        "and turns the planet in its path to ice",
    }.get(op)


def _effect(op: str, clause: Clause) -> str:
    amount = clause.amount
    change = "gains" if amount >= 0 else "loses"
    match op:
        case "stock":
            return f"the Economy {change} up to {abs(amount)} {CARGOES[clause.thing].title()}"
        case "new_economy":
            return "every section of the Economy is rolled again"
        case "chart":
            return f"the map gains {counted(amount, 'sector')}, at random edges"
        case "scatter":
            return f"{amount} {CARGOES[clause.thing].title()} {'is' if amount == 1 else 'are'} scattered over the map"
        case "new_tokens":
            return f"the map gains up to {counted(amount, 'exploration token')}, where others were taken"
        case "new_relics":
            return f"each dead world on the map gains {counted(amount, 'relic')}"
    does = {
        "credits": f"{change} {money(abs(amount))}",
        "bounty": f"gains {money(amount)} of bounty",
        "energy": f"{change} {abs(amount)} energy",
        "fame": f"gains {amount} fame",
        "mend": f"removes {amount} damage",
        "damage": f"takes {amount} damage, which shields can block",
        "ice": f"takes {amount} ice damage, which shields can block",
    }
    return f"{WHO[CROWDS[clause.thing]]} {does[op]}"

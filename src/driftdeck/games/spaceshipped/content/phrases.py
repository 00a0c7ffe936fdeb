"""The phrases of those words that read differently by their arguments. Each gives a template: see `Wording`."""

from functools import partial

from driftdeck.engine.presentation.english import indefinite
from driftdeck.packs.effects import Call
from driftdeck.packs.effects.words import Phrase

TYPES = ("Ship", "Crew", "Equipment")
NEVER_SOLD = ("crystal", "upgrades", *TYPES)
SINGULARS = {"any": "Resource", "crystal": "Crystal", "upgrades": "Upgrade"}
PLURALS = {"resources": "Resources", "any": "Resources", "crystal": "Crystals", "upgrades": "Upgrades"}
PLURALS |= {"Ship": "Ships", "Crew": "Crews"}
ROWS = {"colonies": "the Colony row", "upgrades": "the Upgrade row", "resources": "the Resource row"}
WHERE = {"cargo": "in your cargo", "installed": "that you have installed"} | {row: f"in {ROWS[row]}" for row in ROWS}
ORDINALS = {2: "second", 3: "third", 4: "fourth", 5: "fifth", 6: "sixth"}


def filled(template: str, index: int = 0) -> Phrase:
    """With `<one>`, `<a>` or `<all>` for the thing that an argument names, and `<card>` for a row and a place."""
    return partial(fill, template, index)


def fill(template: str, index: int, call: Call) -> str:
    name, field = call.name(index), f"{{{index}}}"
    if "<card>" in template:
        template = template.replace("<card>", card_at(call, 1, call.name(0)))
    one = SINGULARS.get(name, field)
    some = indefinite(SINGULARS.get(name, name)) if name in (*SINGULARS, "Ship", "Crew") else field
    return template.replace("<one>", one).replace("<a>", some).replace("<all>", PLURALS.get(name, field))


def card_at(call: Call, index: int, row: str) -> str:
    return f"{_place(call, index)} of {ROWS[row]}"


def _place(call: Call, index: int) -> str:
    number = call.term(index)
    if not isinstance(number, int):
        return f"the card that is as far from the right as {{{index}}}"
    side = "right" if number > 0 else "left"
    if abs(number) == 1:
        return f"the {side}most card"
    return (
        f"the {ORDINALS[abs(number)]} card from the {side}"
        if abs(number) in ORDINALS
        else f"card {abs(number)} from the {side}"
    )


def swap(call: Call) -> str:
    for side, places in (("right", {1, 2}), ("left", {-1, -2})):
        if set(call.arguments[1:]) == places:
            return f"swap the two {side}most cards of {ROWS[call.name(0)]}"
    return f"swap {_place(call, 1)} and {card_at(call, 2, call.name(0))}"


def move(call: Call) -> str:
    where = "its left end" if call.name(0) == call.name(2) else f"the left end of {ROWS[call.name(2)]}"
    return f"move {card_at(call, 1, call.name(0))} to {where}"


def flip(call: Call) -> str:
    return f"flip {card_at(call, 1, call.name(0))} and {card_at(call, 2, 'colonies')}, and swap them"


def give_up(call: Call) -> str:
    if not call.arguments:
        return "lose this card"
    return "lose your Crew" if call.name(0) == "Crew" else "lose an installed Equipment"


def installed(call: Call) -> str:
    return f"you have {indefinite(call.name(0))} Upgrade"


def resource_text(name: str) -> str:
    return "a Resource" if name == "any" else f"1 {name}"


def price(call: Call, more: bool, ending: str = "") -> str:
    what, side = PLURALS.get(call.name(0), "{0}"), "buy" if call.name(0) in NEVER_SOLD else call.name(1)
    if isinstance(call.term(2), int):
        return f"{'buy and sell' if side == 'both' else side} {what} for {{2:#M}} {'more' if more else 'less'}{ending}"
    prices = {"buy": "buying price", "sell": "selling price", "both": "price"}[side]
    return f"the {prices} of {what} {'rises' if more else 'falls'}{ending} by {{2:#M}}"


def reduce(call: Call) -> str:
    if isinstance(call.term(1), int):
        return "take {1} less damage from {0} encounters"
    return "damage from {0} encounters is reduced by {1}"

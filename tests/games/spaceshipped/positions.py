"""A plain deck, on which nothing happens unless a test says so, and positions written out by card."""

import random

import driftdeck
from driftdeck.engine.parts import make_game, parts_of
from driftdeck.engine.validation import validate
from driftdeck.games import find_box
from tests.support.playing import moves as moves_of
from tests.support.playing import play as play_as
from tests.support.saved import whole as whole

# name: type, item, further cells. The back of each is the Colony "port NAME", where Ice is 2M and Ore 5M.
CARDS = {
    "skiff": ("Ship", "Ice", {"starter": True, "cargo": 2, "cost": 0}),
    "tug": ("Ship", "Ice", {"cargo": 3}),
    "ketch": ("Ship", "Ore", {"cargo": 3}),
    "barge": ("Ship", "Ore", {"cargo": 4}),
    "rookies": ("Crew", "Ore", {"starter": True, "cost": 0}),
    "pilots": ("Crew", "Ice", {}),
    "cooks": ("Crew", "Ore", {}),
    "medics": ("Crew", "Ice", {}),
    "basic": ("Equipment", "Ice", {"starter": True, "cost": 0, "abilities": "shields(1)"}),
    "aegis": ("Equipment", "Ore", {"abilities": "shields(2)"}),
    "pod": ("Equipment", "Ice", {"abilities": "cargo(1)"}),
    "radar": ("Equipment", "Ore", {"tags": "sensor"}),
    **{f"gem{n}": ("Equipment", "Crystal", {}) for n in range(1, 5)},
}
LAYOUT = {
    "colony_row": "medics ketch radar",
    "upgrade_row": "tug aegis pod",
    "resource_row": "gem1 gem2 gem3 gem4 barge pilots cooks",
    "installed": "skiff rookies basic",
    "cargo": "",
    "captured": "",
}

GAMBLE = "if(d6 >= 5, wealth(4), damage(1))"
TAX = "wealth(-(max(wealth - 10, 0) / 2))"
PREMIUM = "when(sell(any), wealth(2), once a turn)"
LIFEBOAT = "when(destroyed, stay_at(1); give_up, once a game)"
SWAP = "swap(resources, 1, 2)"


def plain_pack():
    colony = {"price_1": 2, "price_2": 5, "orbital": "Calm", "planetside": "Quiet"}
    return {
        "wealth_max": 25,
        "crystal_price": 20,
        "resources": [{"name": "Ice", "price_column": 1}, {"name": "Ore", "price_column": 2}],
        "cards": [
            {"name": name, "type": kind, "cost": 1, "item": item, "colony": f"port {name}", **more}
            for name, (kind, item, more) in CARDS.items()
        ],
        "colonies": [{"name": f"port {name}", **colony} for name in CARDS],
        "enemy": [{"name": "first", "start": 4}, {"name": "second", "start": 3}],
    }


def game_with(pack=None, rules_version=None, options=None, **edits):
    """Each keyword is a setting, or the name of a row (`port_tug` for "port tug") with the cells to change."""
    pack = pack or plain_pack()
    rows = {row["name"]: row for table in ("resources", "cards", "colonies", "enemy") for row in pack[table]}
    for name, edit in edits.items():
        if isinstance(edit, dict):
            rows[name.replace("_", " ")].update(edit)
        else:
            pack[name] = edit
    box = find_box("spaceshipped", rules_version)
    return make_game(box, 1, validate(box.content_model, pack, "The pack"), options or {})


def faces_of(game):
    return parts_of(game).presenter.constants()["faces"]


def bundled_pack():
    return parts_of(driftdeck.load("spaceshipped")).content.model_dump()


PLAIN = game_with()
VERSION_1 = game_with(rules_version=1)


def position(game=PLAIN, **fields):
    """The Market of turn 1. A card named in a place leaves its usual one; a card left out joins the Resource row."""
    saved = game.new(0).to_dict()
    given = {place: fields.pop(place).split() for place in LAYOUT if place in fields}
    named = [card for cards in given.values() for card in cards]
    places = {place: [card for card in cards.split() if card not in named] for place, cards in LAYOUT.items()} | given
    spare = [card for card in CARDS if not any(card in cards for cards in places.values())]
    while len(places["colony_row"]) < 3:
        places["colony_row"].insert(0, spare.pop() if spare else places["resource_row"].pop())
    places["upgrade_row" if "resource_row" in given else "resource_row"][:0] = spare
    blank = PLAIN.new(0).to_dict()["position"]
    saved |= {"to_act": [0], "ending": "", "position": blank | places | fields}
    return game.from_dict(saved)


def meeting(effects, tags="", edits=None, **fields):
    """Just after a Shift that brings up an Orbital encounter with these effects. The Upgrade row is kept full."""
    placed = " ".join(fields.get(place, "") for place in LAYOUT).split()
    offered = [card for card in ("tug", "aegis", "pod", "gem4", "gem3") if card not in placed]
    fields.setdefault("upgrade_row", " ".join(offered[:3]))
    encounter = {"orbital_effects": effects, "orbital_tags": tags}
    state = position(game_with(port_cooks=encounter, **(edits or {})), **fields)
    return play(state, "end turn")


def play(state, *notations):
    play_as(state, 0, *notations)
    return state


def moves(state):
    return moves_of(state, 0)


def shows(state, *names):
    """Fields of the whole position, with lists of cards as text."""
    found = [" ".join(value) if isinstance(value, list) else value for value in map(whole(state).get, names)]
    return found[0] if len(names) == 1 else tuple(found)


def refusal(state, notation):
    """The id of the rule that refuses the move, or None."""
    try:
        play(state.clone(), notation)
    except driftdeck.IllegalMove as error:
        assert notation not in moves(state)
        return error.rule
    return None


def careful_decisions(state, seed):
    """Yields each move of a random game that heeds the table's warnings, and so lasts."""
    chance = random.Random(seed)
    while state.to_act():
        warned = parts_of(state.game).presenter.picks(state.seen_by(0), None).warnings
        move = chance.choice([move for move in state.legal(0) if move not in warned] or state.legal(0))
        yield move
        state.apply(0, move)

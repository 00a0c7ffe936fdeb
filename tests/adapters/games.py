"""The games that the adapters are tested on: every registered one, cut short, and with edited packs."""

import contextlib
import random
from functools import cache

import gymnasium
import pytest

import driftdeck
import driftdeck.adapters.gymnasium
from driftdeck.engine.parts import make_game
from driftdeck.engine.validation import validate
from driftdeck.games import bundled_pack, find_box
from driftdeck.packs.writing import export

every_game = pytest.mark.parametrize("name", driftdeck.game_names())

NUDGES = 12


def short(name, rounds=3):
    """The options that make a game brief, if it has a round limit."""
    return {"round_limit": rounds} if "round_limit" in find_box(name).options_model.model_fields else {}


def id_of(name):
    """Of the newest rules."""
    return [spec.id for spec in gymnasium.registry.values() if spec.kwargs.get("name") == name][-1]


def spiel_name(name):
    return f"driftdeck_{name.replace('-', '_')}"


def moments(game, count, seed=0, spec="greedy", most=1500):
    """About `count` states spread over a bot's game, which gets further than a random one. The last is among them."""
    state, player = game.new(seed), driftdeck.bot(spec, seed)
    every = [state.clone()]
    while state.to_act() and len(every) < most:
        seat = state.to_act()[0]
        state.apply(seat, player.choose(state.seen_by(seat)))
        every.append(state.clone())
    return every[:: -max(1, len(every) // count)]


def _more_planets(pack):
    pack["planets"] += [{**pack["planets"][0], "name": f"Far {number}", "areas": 9} for number in range(3)]


def _renamed_races(pack):
    for race in pack["races"]:
        race |= {"name": f"Grand {race['name']}", "tokens": 20}
    pack["planets"].pop()


def _asks_at_every_turn(pack):
    for card in pack["cards"]:
        if card["starter"] and card["type"] == "Crew":
            card["abilities"] = "each_turn(choose(wealth(1), repair(1)))"


def _dice_and_lasting_changes(pack):
    pack |= {"width": 9, "line_depth": 3}
    for card in pack["cards"]:
        if card["kind"] in ("Troop", "Upgrade"):
            card["abilities"] = "aura(enemies, attack, -d4, d6); change(everyone, range, 1); set(self, defence, 9, d6)"


RESHAPINGS = {
    "planet-plunder": _more_planets,
    "spaceshipped": _asks_at_every_turn,
    "space-bastards": _renamed_races,
    "dead-space": _dice_and_lasting_changes,
}


@cache
def edited_content(name):
    """The bundled pack reshaped, if that is written above, and with some numbers raised as far as stays valid."""
    box, chance = find_box(name), random.Random(name)
    pack = bundled_pack(name).content.model_dump(mode="json")
    RESHAPINGS.get(name, lambda pack: None)(pack)
    content = validate(box.content_model, pack, "The reshaped pack")
    for _ in range(NUDGES):
        pack = content.model_dump(mode="json")
        rows = [pack, *(chance.choice(table) for table in pack.values() if isinstance(table, list) and table)]
        if cells := [(row, key) for row in rows for key, value in row.items() if type(value) is int]:
            row, key = chance.choice(cells)
            row[key] += chance.randint(1, 3)
            with contextlib.suppress(driftdeck.BadInput):
                content = validate(box.content_model, pack, "The nudged pack")
    return content


def edited_game(name, players=None, **options):
    return make_game(find_box(name), players, edited_content(name), options)


def edited_pack(name, folder):
    export(find_box(name), edited_content(name), folder / "edited")
    return str(folder / "edited")

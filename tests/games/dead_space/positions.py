"""Positions written as a player would describe them. Seat 0's base is on h1, and seat 1's on h88."""

from collections import Counter
from functools import cache

import pytest

import driftdeck
from driftdeck.engine.parts import make_game
from driftdeck.games import bundled_pack
from tests.support.playing import play
from tests.support.saved import whole as whole

ARMY_SIZE = 32
FLAGS, MONEY = "capture-the-flag", "money-bags"


@cache
def load(mode="destroy", **options):
    return driftdeck.load("dead-space", mode=mode, **options)


def with_cards(*cards, mode="destroy", **settings):
    """The bundled game with further neutral cards, or other settings."""
    pack = bundled_pack("dead-space")
    content = pack.content.model_dump() | settings
    content["cards"] += [{"faction": "Neutral", "cost": 0, **card} for card in cards]
    return make_game(pack.box, 2, pack.box.content_model.model_validate(content), {"mode": mode})


def position(mine="", theirs="", hand="", credits=0, game=None, factions=("Scaarroth", "Rebels"), pile=None, **changes):
    """Seat 0's turn in round 2, after its draw. `mine="ramskren h20, retgik a3 damage=2"` are its units 1 and 2.

    Unnamed cards lie in the draw pile or, if `pile` lists that, in the discard pile. `side0` and `side1` set further
    fields of a side, and other keywords those of the position.
    """
    game = game or load()
    saved = game.new(0, factions).to_dict()
    field = saved["position"]
    for seat, (side, listed) in enumerate(zip(field["players"], (mine, theirs), strict=True)):
        units = [_unit(number, each) for number, each in enumerate(filter(None, listed.split(",")), start=1)]
        further = changes.pop(f"side{seat}", {})
        held = further.get("hand", hand.split() if seat == 0 else [])
        drawn = [] if pile is None or seat else pile.split()
        used = Counter([unit["card"] for unit in units] + held + drawn)
        spare = list((Counter(side["hand"] + side["draw_pile"]) - used).elements())[: ARMY_SIZE - used.total()]
        side.update(units=units, placed=len(units), hand=held, credits=0 if seat else credits)
        side.update(draw_pile=spare if pile is None else drawn, discards=[] if pile is None else spare)
        side.update(further)
    field.update({"turn": 3, **changes})
    saved["to_act"] = [(field["turn"] - 1) % 2]
    return game.from_dict(saved)


def _unit(number, text):
    card, space, *more = text.split()
    return {"number": number, "card": card, "space": space, **{k: int(v) for k, v in (m.split("=") for m in more)}}


def do(state, *notations):
    for notation in notations:
        play(state, state.to_act()[0], notation)
    return state


def offered(state, *first):
    """The legal moves after some others, leaving the state as it is."""
    after = do(state.clone(), *first)
    seat = after.to_act()[0]
    return {after.notation(seat, move) for move in after.legal(seat)}


def refused(state, *notations):
    """The id of the rule that refuses the last of these moves."""
    after = do(state.clone(), *notations[:-1])
    with pytest.raises(driftdeck.IllegalMove) as refusal:
        do(after, notations[-1])
    return refusal.value.rule


def side(state, seat):
    return state.view(None)["players"][seat]


def unit(state, seat, number):
    return next((each for each in side(state, seat)["units"] if each["number"] == number), None)


def next_round(state):
    return do(state, "end turn", "end turn")


def rows(moves):
    return {int(move[4:]) for move in moves if move.startswith("to ")}

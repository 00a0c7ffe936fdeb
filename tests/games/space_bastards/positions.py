"""Builds any moment of a game through the saved form, so that a test reads like a ruling."""

from collections import Counter
from functools import cache

import driftdeck
from tests.support.playing import moves, play
from tests.support.saved import whole as whole

GAME = "space-bastards"
RACES = ["toadling", "spud", "cactusoid", "toucanosaur", "sluggie"]
ACTIONS = ["love", "war", "food", "trade", "diplomacy", "migration", "mutation", "replacement"]
PLANETS = [
    "grubble", "brine", "old-smoky", "pip", "mildew", "gloam",
    "hiccup", "doughnut", "big-sulk", "shiver", "wobble", "rustbucket",
]  # fmt: skip
RELATIONS = {
    "love": "toadling spud",
    "war": "cactusoid spud",
    "food": "sluggie toadling",
    "trade": "toadling cactusoid",
    "diplomacy": "spud toucanosaur",
    "migration": "toucanosaur sluggie",
    "mutation": "toadling sluggie",
}


@cache
def load(players=3, **options):
    return driftdeck.load(GAME, players, **options)


def counts(text):
    """`"spud*2 toadling"`."""
    counts = Counter()
    for word in text.split():
        race, _, count = word.partition("*")
        counts[race] += int(count or 1)
    return dict(counts)


def position(living=None, dead=None, *, game=None, number=1, first=0, closed=None, relations=None, seed=0, **by_seat):
    """The start of round `number`. `living` and `dead` are `{planet: {seat: counts}}`; other keywords are by seat.

    The last planets are the closed ones, ships are at Grubble, and every token that is not named is in supply.
    """
    game = game or load()
    saved = game.new(seed).to_dict()
    closed = closed or PLANETS[len(saved["position"]["open"]) :]
    pairs = {action: text.split() for action, text in (RELATIONS | (relations or {})).items()}
    players = [_player(seat, living or {}, dead or {}, by_seat) for seat in range(game.players)]
    ships_only = number in (3, 7, 11)
    order = sorted(range(game.players), key=lambda seat: (-players[seat]["majority_vp"], (seat - first) % game.players))
    saved["to_act"] = order[:1] if ships_only else list(range(game.players))
    saved["position"] |= {
        "round": number,
        "phase": "loading" if ships_only else "choosing",
        "waiting": order[1:] if ships_only else [],
        "first_player": first,
        "open": [planet for planet in PLANETS if planet not in closed],
        "relations": pairs,
        "spares": dict(Counter(RACES * 4) - Counter(race for pair in pairs.values() for race in pair)),
        "players": players,
    }
    return game.from_dict(saved)


def _player(seat, living, dead, by_seat):
    def own(name, default):
        return by_seat.get(name, {}).get(seat, default)

    alive, corpses = ({p: counts(by[seat]) for p, by in each.items() if seat in by} for each in (living, dead))
    hold = counts(own("hold", ""))
    out = sum(map(Counter, [*alive.values(), *corpses.values(), hold]), Counter())
    return {
        "coins": own("coins", 0),
        "eggs": own("eggs", 0),
        "majority_vp": own("vp", 0),
        "diplomacy_vp": 0,
        "coin_vp": 0,
        "supply": dict(Counter(RACES * 6) - out),
        "unplaced": {},
        "living": alive,
        "dead": corpses,
        "hold": hold,
        "ship": own("ship", "grubble"),
        "used": own("used", "").split(),
        "chosen": [],
    }


def choose(state, *cards):
    """The first seats choose these. The rest choose Replacement, which resolves last."""
    for seat in state.to_act():
        play(state, seat, f"choose {cards[seat] if seat < len(cards) else 'replacement'}")
    return state


def acting(action, living=None, dead=None, **more):
    """Seat 0 has chosen the action, and all is revealed."""
    return choose(position(living, dead, **more), action)


def finish_round(state):
    """Everyone passes, choosing their last unused card if they must."""
    number = state.view(None)["round"]
    while state.to_act() and state.view(None)["round"] == number:
        seat = state.to_act()[0]
        play(state, seat, "pass" if "pass" in moves(state, seat) else single_cards(state, seat)[-1])
    return state


def single_cards(state, seat):
    return [move for move in moves(state, seat) if " and " not in move]


def offered(state, seat=0):
    return set(moves(state, seat)) - {"pass"}


def on(state, planet, seat, kind="living"):
    return state.view(None)["planets"][planet][kind][seat]


def each(state, name):
    return [player[name] for player in state.view(None)["players"]]


def deciding(state):
    view = state.view(None)
    return (*view["to_act"], view["action"] or view["phase"])

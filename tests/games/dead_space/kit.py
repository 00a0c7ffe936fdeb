"""What the conformance suite needs to know about Dead Space."""

from collections import Counter
from pathlib import Path

from tests.games.dead_space.positions import load, position, whole
from tests.support.playing import find_match

EVERY_WORD = Path(__file__).parent / "every_word"
LARGEST_ARMY = 40  # a unit with a higher number was spawned, and is no card
VARIANTS = [
    {"mode": "capture-the-flag", "round_limit": 22},
    {"mode": "money-bags", "round_limit": 14},
    {"pack": EVERY_WORD, "round_limit": 7},
    {"pack": "skirmish", "round_limit": 6, "one_faction": False, "second_bonus": False},
]


def cards_of(field, seat):
    player, pending = field["players"][seat], field["pending"]
    cards = player["hand"] + player["draw_pile"] + player["discards"]
    cards += [unit["card"] for unit in player["units"] if unit["number"] <= LARGEST_ARMY]
    cards += [card for unit in player["units"] for card in unit["upgrades"]]
    return Counter(cards + ([pending["card"]] if pending and pending["card"] and field["turn"] % 2 != seat else []))


def check_components(game, state):
    field = whole(state)
    for seat in (0, 1):
        cards = cards_of(field, seat)
        assert 30 <= cards.total() <= 40
        assert max(cards.values()) <= 4
    spaces = [unit["space"] for player in state.view(None)["players"] for unit in player["units"]]
    assert len(spaces) == len(set(spaces))


def secrets(saved, seat):
    rival = saved["position"]["players"][1 - seat]
    return {
        "hand": rival["hand"],
        "draw pile": rival["draw_pile"],
        "army": sorted(cards_of(saved["position"], 1 - seat)),
    }


def reveals(event):
    return event["kind"] in ("drew", "rolled", "discarded")


def starved(game):
    """An empty draw pile with every way to draw, and no cards at all. Each is near the end, to keep it short."""
    late = 2 * game.options["round_limit"] - 3
    far_row = game.new(0).view(None)["players"][1]["units"][0]["space"][1:]
    return [
        position("brood-pit a1", f"pirate-radio a{far_row}", "hatching supply-drop", 50, game, pile="", turn=late),
        position("brood-pit a1", hand="hatching", credits=50, game=game, pile="ramskren", turn=late),
        position(game=game, pile="", turn=late),
    ]


def showpiece(game):
    def fighters(match):
        units = match.state.view(0)["players"][0]["units"]
        return [unit for unit in units if unit["has_target"] and 0 < unit["movement"] < 9]

    def crowded(match):
        view = match.state.view(0)
        fresh = view["to_act"] == [0] and match.moves[-1:] == [(1, "end turn")]
        armies = [len(player["units"]) for player in view["players"]]
        return fresh and len(set(view["hand"])) > 4 and fighters(match) and min(armies) > 7

    match = find_match(load(pack="skirmish", map="The Mesa"), ["human", "search"], crowded)
    return match, [f"unit:0:{fighters(match)[0]['number']}"]


class Witness:
    """Follows one seat's events, and knows its own hand, the cards that the rival has shown, and each army's size."""

    def __init__(self, game, seat):
        self.seat = seat
        self.sizes = {}
        self.drawn = Counter()
        self.shown = Counter()

    def hear(self, event):
        kind = event["kind"]
        if kind == "mustered":
            self.sizes[event["seat"]] = event["size"]
        elif kind == "drew":
            self.drawn.update(event.get("cards", []))
        elif kind in ("recalled", "discarded") and event["seat"] != self.seat:
            change = Counter([event["card"]])
            self.shown = self.shown - change if kind == "recalled" else self.shown + change
        elif kind in ("placed", "fitted", "played"):
            source = event.get("unit", event)
            if source.get("seat", (event.get("target") or {}).get("seat")) != self.seat:
                self.shown[source["card"]] += 1

    def check(self, sample):
        field = whole(sample)
        own, rival = field["players"][self.seat], field["players"][1 - self.seat]
        assert {seat: cards_of(field, seat).total() for seat in (0, 1)} == self.sizes
        assert cards_of(field, self.seat) - Counter(own["draw_pile"]) == self.drawn
        assert self.shown <= cards_of(field, 1 - self.seat) - Counter(rival["hand"] + rival["draw_pile"])

"""What the conformance suite needs to know about Planet Plunder."""

from collections import Counter, defaultdict

from tests.games.planet_plunder.positions import DECK, SIZES, position, whole
from tests.support.playing import find_match

VARIANTS = [{"counter_no": False, "round_limit": 6}]


def check_components(game, state):
    table, pending = whole(state), state.view(None)["pending"]
    cards = Counter(table["draw_pile"] + table["discards"] + ([pending["card"]] if pending else []))
    for player in table["players"]:
        cards.update(player["hand"] + player["areas"] + ["shield"] * len(player["shields"]))
        cards.update({planet: SIZES[planet] for planet in player["bank"]})
    assert cards == DECK


def secrets(saved, seat):
    rivals = [player for number, player in enumerate(saved["position"]["players"]) if number != seat]
    return {
        "draw pile": saved["position"]["draw_pile"],
        **{f"{name} of rival {n}": rival[name] for n, rival in enumerate(rivals) for name in ("hand", "secret")},
    }


def reveals(event):
    return event["kind"] == "took" or (event["kind"] == "drew" and event["count"] > 0)


def starved(game):
    """An empty draw pile, and empty hands. Emptying both piles takes a smaller pack: see the test of PP-10."""
    hand = "draw-two draw-two take-a-card attack"
    return [
        position(game=game, hands={0: hand, 1: "mars"}, tables={1: "venus"}, pile=""),
        position(game=game, hands={0: hand}, pile="earth"),
        position(game=game, hands={0: hand, 1: "mars"}, pile="", plays_left=1),
        position(game=game, pile=""),
    ]


def showpiece(game):
    def crowded(match):
        view = match.state.view(0)
        sets, banks = ([len(player[name]) for player in view["players"]] for name in ("sets", "bank"))
        my_turn = view["to_act"] == [0] and not view["pending"] and view["top_discard"]
        return my_turn and len(set(view["hand"])) == 7 and "steal" in view["hand"] and min(sets) > 1 and sum(banks) > 2

    return find_match(game, ["human", "greedy", "search", "random"], crowded), ["card:steal"]


class Witness:
    """Follows one seat's events, and knows which cards must still be in which rival's hand."""

    def __init__(self, game, seat):
        self.seat = seat
        self.held = defaultdict(Counter)

    def hear(self, event):
        kind, actor = event["kind"], event.get("seat")
        if kind in ("placed", "shielded", "played-draw-two", "aimed", "said-no"):
            self.held[actor] -= Counter([event.get("card", "just-say-no")])
        elif kind == "took":
            victim = event["rival"]
            self.held[victim] -= Counter([event["taken"]] if "taken" in event else set(self.held[victim]))
            if victim == self.seat:
                self.held[actor][event["taken"]] += 1

    def check(self, sample):
        for seat, player in enumerate(whole(sample)["players"]):
            assert self.held[seat] <= Counter(player["hand"])

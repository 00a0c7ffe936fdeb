"""What the conformance suite needs to know about Space Bastards."""

from collections import Counter

from tests.games.space_bastards.positions import RACES, choose, position, whole
from tests.support.playing import find_match

VARIANTS = [
    {"quick_start": True, "ships_after_actions": False},
    {"players": 2, "child_like_parent": True, "lock_used_cards": False},
]


def check_components(game, state):
    saved = whole(state)
    for player in saved["players"]:
        tokens = Counter()
        for counts in (player["supply"], player["unplaced"], player["hold"]):
            tokens.update(counts)
        for counts in (*player["living"].values(), *player["dead"].values()):
            tokens.update(counts)
        assert tokens == dict.fromkeys(RACES, 6)
        assert min(player["coins"], player["eggs"]) >= 0
    if saved["relations"]:
        dealt = Counter(race for pair in saved["relations"].values() for race in pair)
        assert dealt + Counter(saved["spares"]) == dict.fromkeys(RACES, 4)


def secrets(saved, seat):
    players = saved["position"]["players"]
    return {"sealed choices": [player["chosen"] for number, player in enumerate(players) if number != seat]}


def reveals(event):
    return event["kind"] in ("revealed", "dealt")


def starved(game):
    """No token of the races that Love and Mutation need, a full planet and hold, no coin, and two cards left."""
    living = {
        "brine": {0: "toadling*6 spud*4", 1: "spud"},
        "old-smoky": {0: "spud*2 sluggie*3"},
        "gloam": {0: "sluggie*2"},
    }
    crowded = {"game": game, "hold": {0: "sluggie"}, "ship": {0: "brine"}, "eggs": {0: 4}}
    used = {0: "love war food trade"} if game.options["lock_used_cards"] else {}
    return [
        choose(position(living, **crowded, coins={0: 6}), "love and mutation"),
        position(living, **crowded, number=3),
        position(game=game, number=4, used=used),
    ]


def showpiece(game):
    def crowded(match):
        view = match.state.view(0)
        corpses = sum(bool(counts) for planet in view["planets"].values() for counts in planet["dead"])
        ready = view["round"] == 6 and view["to_act"] == [0, 1, 2, 3] and "love" not in view["players"][0]["used"]
        return ready and corpses > 1 and len(view["prospects"]["love"]["planets"]) > 1

    return find_match(game, ["human", "greedy", "search", "random"], crowded), ["card:love"]


class Witness:
    """Follows one seat's events, and knows its own sealed cards and everyone's revealed ones."""

    def __init__(self, game, seat):
        self.locked = game.options["lock_used_cards"]
        self.chosen = {}
        self.used = [set() for _ in range(game.players)]

    def hear(self, event):
        if event["kind"] == "round":
            self.chosen.clear()
        if event["kind"] == "scoring" or (event["kind"] == "round" and not self.locked):
            self.used = [set() for _ in self.used]
        elif "cards" in event:
            self.chosen[event["seat"]] = event["cards"]
            if event["kind"] == "revealed":
                self.used[event["seat"]].update(event["cards"])

    def check(self, sample):
        players = whole(sample)["players"]
        assert [set(player["used"]) for player in players] == self.used
        assert {seat: players[seat]["chosen"] for seat in self.chosen} == self.chosen

"""What the conformance suite needs to know about Xia."""

from collections import Counter
from pathlib import Path

from tests.games.xia.positions import load, position, whole
from tests.support.playing import find_match

EVERY_WORD = Path(__file__).parent / "every_word"
OPTIONS = {"round_limit": 3}
VARIANTS = [
    {"nyr": False, "embers_tokens": True, "luck_cap": True},
    {"economy": False, "no_bought_win": True, "fame_target": 2},
    {"gate_fame": True, "lost_turn": True, "close_loops": False, "head_start": False},
    {"pack": EVERY_WORD},
]
REVEALING = {
    "rolled", "sector_laid", "token", "excavated", "kiln_moved", "comet_moved", "dragged", "missions_seen",
    "mission_revealed", "title_revealed", "event_drawn",
}  # fmt: skip


def missions_of(captain):
    return [*captain["missions"], *captain["offer"], *captain["discarded"], *captain["completed"]]


def check_components(game, state):
    data = whole(state)
    supplies, captains = data["supplies"], data["captains"]
    missions = supplies["missions"] + supplies["discards"] + [card for each in captains for card in missions_of(each)]
    assert len(missions) == len(set(missions)) == 84
    titles = supplies["titles"] + [each["title"] for each in data["titles"]]
    assert len(titles) + sum(len(each["titles"]) for each in captains) == 28
    outfits = Counter(supplies["outfits"]) + Counter(data["this_turn"]["tray"])
    outfits.update(placement["outfit"] for each in captains for placement in each["outfits"])
    assert sorted(outfits.values()) == [7] * 12 + [10] * 6
    tokens = sum(supplies["unseen_tokens"].values()) + sum(supplies["used_tokens"].values())
    tokens += sum(bool(each["token"]) + len(each["needs"]) for each in captains)
    tokens += sum("detail" in task for task in data["stack"] if task["kind"] in ("spawn_rolled", "choose_spawn"))
    assert tokens == (30 if game.options["embers_tokens"] else 21)


def secrets(saved, seat):
    rivals = [each for number, each in enumerate(saved["position"]["captains"]) if number != seat]
    held = [missions_of(each) for each in rivals]
    return {"dice": saved["dice"]} | ({"missions": held} if any(each["discarded"] for each in rivals) else {})


def reveals(event):
    return event["kind"] in REVEALING


def starved(game):
    """No mission but the discards, no cube to buy, no token but the used ones, and no relic left to dig."""
    last = {"game": game, "number": game.options["round_limit"], "turn": game.players - 1}
    others = [{"at": "tk-421 7"}] + [{}] * (game.players - 2)
    sold_out = dict.fromkeys(("cyber", "holo", "plasma", "spice", "terra", "ember"), 0)
    scenes = [
        position(*others, {"at": "tk-421 10"}, deck="", **last),
        position(*others, {"at": "azure 5", "credits": 1000}, economy=sold_out, **last),
        position(*others, {"at": "azure 17", "movement": 2}, next_token="none", **last),
    ]
    return [scene.state for scene in scenes]


def showpiece(game):
    def under_way(match):
        view = match.state.view(0)
        acting = view["decision"] and (view["decision"]["kind"], view["turn"]) == ("actions", 0)
        return acting and len(view["map"]["tiles"]) > 9 and view["captains"][0]["movement"] > 3

    return find_match(load(4), ["human", "greedy", "search", "greedy"], under_way), []


class Witness:
    """Follows one seat's events, and knows its own missions, those that rivals have shown, and how many each has."""

    def __init__(self, game, seat):
        self.known = [set() for _ in range(game.players)]
        self.counts = [0] * game.players

    def hear(self, event):
        kind, card = event["kind"], {event.get("mission")} - {None}
        if kind in ("mission_kept", "mission_revealed"):
            self.known[event["ship"]] |= card
            self.counts[event["ship"]] += kind == "mission_kept"
        elif kind in ("mission_dropped", "mission_delivered"):
            self.known[event["ship"]] -= card
            self.counts[event["ship"]] -= 1

    def check(self, sample):
        for seat, known in enumerate(self.known):
            held = {each["mission"] for each in sample.view(seat)["captains"][seat]["missions"]}
            assert known <= held
            assert len(held) == self.counts[seat]

"""What the conformance suite needs to know about Derelict."""

from collections import Counter

VARIANTS = [{"thrift": False}]


def bays(state):
    return state.to_dict()["position"]["bays"]


def check_components(game, state):
    crates = Counter(bay["cargo"] for bay in bays(state))
    assert crates == {"Star core": 1, "Relic": 2, "Alloy": 3, "Scrap": 3, "Mine": 3}


def secrets(saved, seat):
    return {"sealed crates": [bay["cargo"] for bay in saved["position"]["bays"] if seat not in bay["scanned_by"]]}


def reveals(event):
    return event["kind"] in ("scanned", "hauled")


def starved(game):
    """No scan and no beacon left."""
    state = game.new(0)
    for notation in ("scan 1", "scan 2", "scan 3", "tag 1"):
        state.apply(0, state.parse(0, notation))
    return [state]


class Witness:
    """Follows one seat's events, and knows the crates that it has seen inside."""

    def __init__(self, game, seat):
        self.seen = {}

    def hear(self, event):
        if "cargo" in event:
            self.seen[event["bay"]] = event["cargo"]

    def check(self, sample):
        assert {number: bays(sample)[number - 1]["cargo"] for number in self.seen} == self.seen

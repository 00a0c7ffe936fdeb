"""What the conformance suite needs to know about SpaceShipped."""

from pathlib import Path

from driftdeck.engine.content import id_of
from driftdeck.engine.parts import parts_of
from tests.games.spaceshipped.positions import LAYOUT, faces_of, whole
from tests.support.playing import find_match

EVERY_WORD = Path(__file__).parent / "every_word"
VARIANTS = [{"pack": EVERY_WORD}]
SHOWING = ("flipped", "turned-over", "peeked")


def check_components(game, state):
    table, pack = whole(state), parts_of(game).content
    assert sorted(card for place in LAYOUT for card in table[place]) == sorted(id_of(c.name) for c in pack.cards)
    assert sorted(table["backs"].values()) == sorted(id_of(colony.name) for colony in pack.colonies)


def secrets(saved, seat):
    return {name: saved["position"][name] for name in ("backs", "colony_row")}


def reveals(event):
    return event["kind"] == "rolled" or (event["kind"] in SHOWING and event["new"])


def starved(game):
    """An empty Resource row, then an empty Upgrade row."""
    saved = next(each for seed in range(99) if (each := game.new(seed).to_dict())["position"]["question"] == "trade")
    table = saved["position"]
    cards = table["upgrade_row"] + table["resource_row"]
    return [
        game.from_dict(saved | {"position": table | {full: cards, empty: []}})
        for full, empty in (("upgrade_row", "resource_row"), ("resource_row", "upgrade_row"))
    ]


def showpiece(game):
    cards = faces_of(game).cards

    def busy(match):
        view = match.state.view(0)
        trading = view["question"] == {"kind": "trade"} and not view["market"]["traded"]
        items = [cards[card].item.id for card in view["resource_row"]]
        stocked = len(items) > 4 and "crystal" in items and len(view["upgrade_row"]) > 2
        thriving = view["wealth"] > 5 and view["cargo"] and view["capacity"] > 2 and view["enemy"]["value"] > 2
        return trading and stocked and thriving

    return find_match(game, ["human"], busy), []


class Witness:
    """Follows the events, and knows the back of each card that has been seen to flip."""

    def __init__(self, game, seat):
        self.backs = {}

    def hear(self, event):
        if event["kind"] in SHOWING:
            self.backs[event["card"]] = event["colony"]

    def check(self, sample):
        assert self.backs.items() <= whole(sample)["backs"].items()

"""What can be told of a game's course from a view: that a turn holds nothing, or that a side is beaten."""

from collections.abc import Mapping

from driftdeck.engine.presenter import View
from driftdeck.games.dead_space.text.cards import PrintedCard

EARLIEST_DEFEAT = 6  # the round
OUTGUNNED = 4  # times the beaten side's strength, counting what its next credits could buy
OUTEARNED = 1.5


def is_idle(view: View, cards: Mapping[str, PrintedCard]) -> bool:
    """For a seat with one legal move. A spectator cannot rule out a card in hand, or marching orders to call off."""
    player = view["players"][view["turn"]]
    has_secrets = player["hand_size"] or any("movement" in cards[unit["card"]].stats for unit in player["units"])
    return not view["pending"] and (view["seat"] == view["turn"] or not has_secrets)


def is_lost(view: View, seat: int, cards: Mapping[str, PrintedCard]) -> bool:
    """It is outgunned and outearned by far, and no nearer to the goal."""
    own, rival = view["players"][seat], view["players"][1 - seat]
    own_count, rival_count = (sum(player["count"].values()) for player in (own, rival))

    def strength(player: View) -> int:
        return sum(cards[unit["card"]].cost for unit in player["units"] if unit["attack"])

    reserves = own_count if own["hand_size"] + own["pile_size"] else 0
    return bool(
        view["round"] >= EARLIEST_DEFEAT
        and own["score"] <= rival["score"]
        and rival_count >= OUTEARNED * own_count
        and strength(rival) > OUTGUNNED * (strength(own) + reserves // 2)
    )

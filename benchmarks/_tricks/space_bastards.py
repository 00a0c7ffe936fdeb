"""Each trick insists on its own cards, and leaves the ships to `greedy`."""

import driftdeck
from _tricks import Trick


def choice_of(cards: list[str], moves: list[str]) -> str | None:
    """The first two cards that are in hand, if it can pay for both, or else the first."""
    held = [card for card in cards if f"choose {card}" in moves][:2]
    wanted = [" and ".join(held), " and ".join(held[::-1]), *held]
    return next((f"choose {each}" for each in wanted if f"choose {each}" in moves), None)


def best_by(seen: driftdeck.Seen, moves: list[str], action: str, measure: str) -> str:
    """The move after which the seat's prospects with that action are highest."""

    def prospect(move: str) -> int:
        state = seen.sample(0)
        state.apply(seen.seat, state.parse(seen.seat, move))
        found = state.view(seen.seat)["prospects"][action][measure]
        return max(found) if measure == "pairs" else len(found)

    return max(moves, key=prospect)


def swaps(moves: list[str], action: str) -> list[str]:
    return [move for move in moves if move.startswith(f"replace {action}")]


class Warmonger(Trick):
    """War and Food whenever they have a victim, and a Replacement to find more."""

    def prefer(self, seen: driftdeck.Seen, moves: list[str], usual: str) -> str | None:
        view = seen.view()
        if view["phase"] == "choosing":
            attacks = [card for card in ("war", "food") if view["prospects"][card]["planets"]]
            return choice_of(attacks, moves) or choice_of(["replacement"] * (not attacks and view["round"] < 12), moves)
        return best_by(seen, ["pass", *found], "war", "planets") if (found := swaps(moves, "war")) else None


class Breeder(Trick):
    """Love and Migration as often as they come back, and every child that it can pay for."""

    def prefer(self, seen: driftdeck.Seen, moves: list[str], usual: str) -> str | None:
        births = [move for move in moves if move.startswith(("breed", "hatch"))]
        return births[-1] if births and usual == "pass" else choice_of(["love", "migration"], moves)


class Hoarder(Trick):
    """Trades when it can, and spends nothing until the last round."""

    def prefer(self, seen: driftdeck.Seen, moves: list[str], usual: str) -> str | None:
        view = seen.view()
        if view["round"] == 12:
            return None
        if view["phase"] == "choosing":
            can_trade = "choose trade" in moves and max(view["prospects"]["trade"]["pairs"])
            return "choose trade" if can_trade else usual.partition(" and ")[0]
        return "pass" if view["phase"] == "acting" and view["enhancing"] else None


class Diplomat(Trick):
    """A Replacement that makes the most pairs, and then Diplomacy, before every scoring."""

    def prefer(self, seen: driftdeck.Seen, moves: list[str], usual: str) -> str | None:
        view = seen.view()
        if view["phase"] == "choosing":
            ready = max(view["prospects"]["diplomacy"]["pairs"]) > 2 or "choose replacement" not in moves
            card = "diplomacy" if ready else "replacement"
            return f"choose {card}" if "choose diplomacy" in moves else None
        return best_by(seen, ["pass", *found], "diplomacy", "pairs") if (found := swaps(moves, "diplomacy")) else None


TRICKS = [Warmonger, Breeder, Hoarder, Diplomat]

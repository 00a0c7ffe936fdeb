"""Planet Plunder's cheap tricks."""

from collections import Counter

from _tricks import Trick

AIMED = ("capture", "steal", "attack", "take a card")


def starting(moves: list[str], *words: str) -> list[str]:
    return [move for word in words for move in moves if move.startswith(word)]


class Rusher(Trick):
    """Draws whenever it can, and puts every area on the table at once, its secret planet's first."""

    def prefer(self, seen, moves, usual):
        secret = seen.view()["players"][seen.seat]["secret"]
        return next(iter(starting(moves, "draw two", f"place {secret}", "place")), None)


class Hoarder(Trick):
    """Shows no area until it holds the whole set, unless its hand is too full to draw."""

    def prefer(self, seen, moves, usual):
        view = seen.view()
        table = seen.sample(0).to_dict()["position"]
        elsewhere = Counter(table["draw_pile"])
        for seat, player in enumerate(table["players"]):
            elsewhere.update(player["hand"] + player["areas"] if seat != seen.seat else [])
        if usual.startswith("place") and elsewhere[usual.split()[1]] and len(view["hand"]) < 7:
            return next(iter(starting(moves, "draw two", "take a card", "attack", "end turn")))
        return None


class Turtle(Trick):
    """Says No to everything, shields whatever it has, and builds behind its shields first."""

    def prefer(self, seen, moves, usual):
        sets = seen.view()["players"][seen.seat]["sets"]
        bare = [f"shield {planet}" for planet, held in sets.items() if not held["shields"]]
        safe = [f"place {planet}" for planet, held in sets.items() if held["shields"]]
        return next(iter(starting(moves, "just say no", *bare, *safe)), None)


class Bully(Trick):
    """Aims every card that it can at the rival who has banked most."""

    def prefer(self, seen, moves, usual):
        points = {seat: player["points"] for seat, player in enumerate(seen.view()["players"]) if seat != seen.seat}
        leader = f" {max(points, key=points.get)}"
        return next(
            (move for move in starting([usual], *AIMED) + starting(moves, *AIMED) if move.endswith(leader)), None
        )


TRICKS = [Rusher, Hoarder, Turtle, Bully]

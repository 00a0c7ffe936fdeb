"""Planet Plunder as people see it."""

from collections import Counter
from typing import Any, cast

from driftdeck.engine.events import Facts
from driftdeck.engine.presenter import Flight, Line, Names, Picks, Presenter, Region, ScorePart, View, counted
from driftdeck.engine.result import Result
from driftdeck.engine.state import Seen
from driftdeck.games.planet_plunder.content import Content, Options
from driftdeck.games.planet_plunder.game import PlanetPlunderRules
from driftdeck.games.planet_plunder.model.position import PlanetPlunderPosition
from driftdeck.games.planet_plunder.text.log import Wording, printed_cards
from driftdeck.games.planet_plunder.text.tips import Tips
from driftdeck.games.planet_plunder.ui.flights import flights_of
from driftdeck.games.planet_plunder.ui.picks import build_picks

CENTRE = ("round", "pending", "draw_pile", "discards", "top_discard")


class PlanetPlunderPresenter(Presenter):
    def __init__(self, rules: PlanetPlunderRules, content: Content, options: Options) -> None:
        self._book = rules.book
        self._content = content
        self._options = options
        self._cards = printed_cards(content)

    def constants(self) -> dict[str, Any]:
        return {"cards": self._cards, "pack": self._content, "options": self._options}

    def regions(self, view: View, names: Names) -> dict[str, Region]:
        count = len(view["players"])
        nearest = view["seat"] or 0
        mats = [_mat(view, (nearest + step) % count) for step in range(count)]
        pending = view["pending"]
        aim = pending and (names.subject(pending["seat"]), Wording(self._cards, names).aim(pending))
        discards = Counter(self._sorted(view["discards"]))
        tips = Tips(view, self._cards, names)
        hand = None if view["hand"] is None else tips.hand()
        secret = view["players"][nearest]["secret"]
        return {
            **{f"rival-{step}": mats[step] for step in range(1, count)},
            "centre": Region("centre", {"view": {key: view[key] for key in CENTRE}, "aim": aim, "discards": discards}),
            "planets": Region("planets", {"found": tips.planets()}),
            "own": mats[0],
            "hand": Region("hand", {"seat": nearest, "held": hand, "secret": secret, "over": not view["to_act"]}),
        }

    def whose_turn(self, view: View) -> int | None:
        return cast(int, view["turn"])

    def prompt(self, view: View, names: Names) -> str:
        (seat,), pending = view["to_act"], view["pending"]
        if pending is None:
            whose = "Your" if seat == names.reader else names.whose(seat)
            return f"{whose} turn: {counted(view['plays_left'], 'play')} left."
        words = Wording(self._cards, names)
        if pending["noes"] == 0:
            deed = f"{names.subject(pending['seat'])} played {words.aim(pending)}."
        elif pending["noes"] % 2:
            deed = f"{names.subject(pending['rival'])} said No to {names.whose(seat)} {words.name(pending['card'])}."
        else:
            deed = f"{names.subject(pending['seat'])} said No right back: {words.aim(pending)} stands."
        return deed if seat == names.reader else f"{deed} Waiting for {names.of(seat)}."

    def picks(self, seen: Seen, names: Names) -> Picks:
        return build_picks(seen, self._book)

    def label(self, seen: Seen, move: int, names: Names) -> str:
        position, play = cast(PlanetPlunderPosition, seen._stand_in._position), self._book.at(move)
        fixed = {"end turn": "End turn", "allow": "Accept the No" if position.noes % 2 else "Allow it"}
        return fixed.get(play.notation) or Wording(self._cards, names).label(position.facts(play))

    def line(self, event: Facts, names: Names) -> Line | None:
        return Wording(self._cards, names).line(event)

    def flights(self, event: Facts) -> list[Flight]:
        return flights_of(event)

    def text_board(self, view: View, names: Names) -> list[str]:
        words = Wording(self._cards, names)
        piles = f"Draw pile {view['draw_pile']}, discards {len(view['discards'])}"
        lines = [f"Round {view['round']}. First to {self._content.target} points. {piles}."]
        for seat, player in enumerate(view["players"]):
            sets = ", ".join(self._set_text(planet, each) for planet, each in player["sets"].items())
            points, cards = counted(player["points"], "point"), counted(player["hand_size"], "card")
            lines.append(f"Seat {seat}, {names.subject(seat)}: {points}, {cards} in hand")
            details = {
                "Table": sets,
                "Bank": words.listing(player["bank"]),
                "Known to hold": words.listing(player["known_cards"]),
                "Secret planet": words.name(player["secret"]),
            }
            lines += [f"    {title}: {text}" for title, text in details.items() if text]
        if view["hand"] is not None:
            lines.append(f"Your hand: {words.listing(self._sorted(view['hand'])) or 'empty'}")
            held = (self._cards[card] for card in self._sorted(list(set(view["hand"]))))
            lines += [f"    {card.name}: {card.text}" for card in held]
        return lines

    def verdict(self, result: Result, names: Names) -> str:
        if result.capped:
            return f"Round {self._options.round_limit} was the last, so the most points won."
        return f"{names.several(result.winners)} reached the target of {counted(self._content.target, 'point')} first."

    def score_parts(self, view: View, seat: int) -> list[ScorePart]:
        player = view["players"][seat]
        parts = [ScorePart(self._cards[planet].name, self._cards[planet].areas) for planet in player["bank"]]
        secret = f"Secret planet {self._cards[player['secret']].name}"
        if player["secret"] in player["bank"]:
            return [*parts, ScorePart(secret, self._content.secret_bonus)]
        return [*parts, ScorePart(f"{secret} (not banked)", 0)]

    def _sorted(self, cards: list[str]) -> list[str]:
        return sorted(cards, key=list(self._cards).index)

    def _set_text(self, planet: str, held: dict[str, int]) -> str:
        card = self._cards[planet]
        shields = f" ({counted(held['shields'], 'shield')})" if held["shields"] else ""
        return f"{card.name} {held['areas']}/{card.areas}{shields}"


def _mat(view: View, seat: int) -> Region:
    """Takes from the view only what this mat shows, so that it is not drawn again for a change elsewhere."""
    player, pending = view["players"][seat], view["pending"]
    aimed_at = pending is not None and pending["rival"] == seat
    arguments = {
        "seat": seat,
        "player": player,
        "own": seat == view["seat"],
        "plays_left": view["plays_left"] if view["to_act"] and view["turn"] == seat else None,
        "aimed_at": aimed_at,
        "targeted": pending["planet"] if aimed_at else None,
        "gone": any(player["secret"] in rival["bank"] for rival in view["players"] if rival is not player),
    }
    return Region("mat", arguments)

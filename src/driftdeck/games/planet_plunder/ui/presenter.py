"""Planet Plunder as people see it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, cast

from driftdeck.engine.events import Facts, Result
from driftdeck.engine.game import Seen, position_in, stand_in
from driftdeck.engine.presentation.finale import Course, Finale
from driftdeck.engine.presentation.outcomes import Outcome, Playout
from driftdeck.engine.presentation.remembering import remembered
from driftdeck.engine.presenter import Flight, Line, Moment, Names, Picks, Presenter, Region, ScorePart, View, counted
from driftdeck.games.planet_plunder.content import Content, Options
from driftdeck.games.planet_plunder.game import PlanetPlunderRules
from driftdeck.games.planet_plunder.model.position import PlanetPlunderPosition
from driftdeck.games.planet_plunder.text.board import text_board
from driftdeck.games.planet_plunder.text.cards import in_order, printed_cards
from driftdeck.games.planet_plunder.text.finale import finale_of
from driftdeck.games.planet_plunder.text.log import Wording
from driftdeck.games.planet_plunder.text.reasons import RAIDS, outcomes_of
from driftdeck.games.planet_plunder.text.tips import Held, Tips, Whereabouts
from driftdeck.games.planet_plunder.ui.flights import flights_of
from driftdeck.games.planet_plunder.ui.moments import moments_of
from driftdeck.games.planet_plunder.ui.picks import build_picks

PILES = ("draw_pile", "discards", "top_discard")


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
        mats = [_mat(view, (nearest + offset) % count) for offset in range(count)]
        pending = view["pending"]
        aim = pending and (names.subject(pending["seat"]), Wording(self._cards, names).aim(pending))
        discards = self._discards(view["discards"])
        lying = [{"sets": each["sets"], "bank": each["bank"]} for each in view["players"]]
        hand, planets = self._tips({"seat": view["seat"], "hand": view["hand"], "players": lying}, list(names.names))
        return {
            **{f"rival-{offset}": mats[offset] for offset in range(1, count)},
            "piles": Region("piles", {"view": {key: view[key] for key in PILES}, "discards": discards}),
            "stage": Region("stage", {"view": {"round": view["round"], "pending": pending}, "aim": aim}),
            "planets": Region("planets", {"found": planets}),
            "own": mats[0],
            "hand": Region(
                "hand", {"seat": nearest, "held": hand, "over": not view["to_act"], **_secret(view, nearest)}
            ),
        }

    @remembered(2)
    def _discards(self, cards: list[str]) -> dict[str, int]:
        return dict(Counter(in_order(cards, self._cards)))

    @remembered(8)
    def _tips(self, view: View, names: list[str]) -> tuple[dict[str, Held] | None, dict[str, Whereabouts]]:
        tips = Tips(view, self._cards, Names(names, view["seat"]))
        return None if view["hand"] is None else tips.hand(), tips.planets()

    def prompt(self, view: View, names: Names) -> str:
        (seat,), pending = view["to_act"], view["pending"]
        if pending is None:
            whose = "Your" if seat == names.reader else names.whose(seat)
            return f"{whose} turn: {counted(view['plays_left'], 'play')} left."
        words = Wording(self._cards, names)
        if pending["noes"] == 0:
            played = f"{names.subject(pending['seat'])} played {words.aim(pending)}."
        elif pending["noes"] % 2:
            played = f"{names.subject(pending['rival'])} said No to {names.whose(seat)} {words.name(pending['card'])}."
        else:
            played = f"{names.subject(pending['seat'])} said No right back: {words.aim(pending)} stands."
        return played if seat == names.reader else f"{played} Waiting for {names.of(seat)}."

    def picks(self, seen: Seen, names: Names) -> Picks:
        return build_picks(seen, self._book)

    def label(self, seen: Seen, move: int, names: Names) -> str:
        position, play = cast(PlanetPlunderPosition, position_in(stand_in(seen))), self._book.at(move)
        fixed = {"end turn": "End turn", "allow": "Accept the No" if position.noes % 2 else "Allow it"}
        return fixed.get(self._book.notations[move]) or Wording(self._cards, names).label(position.facts(play))

    def line(self, event: Facts, names: Names) -> Line | None:
        return Wording(self._cards, names).line(event)

    def flights(self, event: Facts) -> list[Flight]:
        return flights_of(event)

    def moments(self, events: Sequence[Facts], names: Names) -> list[Moment]:
        return moments_of(events, Wording(self._cards, names), names)

    def open_answer(self, view: View) -> str:
        return "" if view["pending"] is None else "accept the No" if view["pending"]["noes"] % 2 else "allow it"

    def text_board(self, view: View, names: Names) -> list[str]:
        return text_board(view, names, self._cards, self._content.target)

    def verdict(self, result: Result, names: Names) -> str:
        if result.capped:
            return f"Round {self._options.round_limit} was the last, so the most points won."
        return f"{names.several(result.winners)} reached the target of {counted(self._content.target, 'point')} first."

    def befalls(self, event: Facts, seat: int) -> bool:
        return event.get("rival") == seat and event["kind"] in RAIDS

    def outcomes(self, playout: Playout, names: Names) -> Iterable[Outcome]:
        return outcomes_of(playout, names, self._content, self._cards)

    def finale(self, course: Course, names: Names) -> Finale:
        return finale_of(course, names, self._content, self._cards)

    def score_parts(self, view: View, seat: int) -> list[ScorePart]:
        player = view["players"][seat]
        parts = [ScorePart(self._cards[planet].name, self._cards[planet].areas) for planet in player["bank"]]
        secret = f"Secret planet {self._cards[player['secret']].name}"
        if player["secret"] in player["bank"]:
            return [*parts, ScorePart(secret, self._content.secret_bonus)]
        return [*parts, ScorePart(f"{secret} (not banked)", 0)]


def _secret(view: View, seat: int) -> dict[str, str]:
    planet = view["players"][seat]["secret"]
    banker = next((each for each, player in enumerate(view["players"]) if planet in player["bank"]), None)
    return {"secret": planet, "fate": "" if banker is None else "banked" if banker == seat else "gone"}


def _mat(view: View, seat: int) -> Region:
    """Takes from the view only what this mat shows, so that it is not drawn again for a change elsewhere."""
    player, pending = view["players"][seat], view["pending"]
    aimed_at = pending is not None and pending["rival"] == seat
    arguments = {
        "seat": seat,
        "player": player,
        "own": seat == view["seat"],
        "nearest": seat == (view["seat"] or 0),
        "plays_left": view["plays_left"] if view["to_act"] and view["turn"] == seat else None,
        "aimed_at": aimed_at,
        "targeted": pending["planet"] if aimed_at else None,
    }
    return Region("mat", arguments)

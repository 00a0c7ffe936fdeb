"""SpaceShipped as people see it."""

from collections.abc import Iterable, Sequence
from typing import Any

from driftdeck.engine.events import Facts, Result
from driftdeck.engine.game import Seen
from driftdeck.engine.presentation.finale import Course, Finale
from driftdeck.engine.presentation.outcomes import Outcome, Playout
from driftdeck.engine.presenter import Flight, Line, Moment, Names, Picks, Presenter, Region, ScorePart, View
from driftdeck.games.spaceshipped.content.schema import Content
from driftdeck.games.spaceshipped.content.vocabulary import option_texts
from driftdeck.games.spaceshipped.game import SpaceShippedRules
from driftdeck.games.spaceshipped.model.pieces import CRYSTALS_TO_END, DEBT_LIMIT, LAST_TURN
from driftdeck.games.spaceshipped.rules import wealth_and_condition
from driftdeck.games.spaceshipped.text import forecast
from driftdeck.games.spaceshipped.text.board import text_board
from driftdeck.games.spaceshipped.text.cards import money, sentence
from driftdeck.games.spaceshipped.text.faces import Faces
from driftdeck.games.spaceshipped.text.finale import finale_of
from driftdeck.games.spaceshipped.text.forecast import PriceTag
from driftdeck.games.spaceshipped.text.log import SHIFT, THREADS, Wording, outcome_text
from driftdeck.games.spaceshipped.text.prices import MARKETS_SHOWN, coming_markets
from driftdeck.games.spaceshipped.text.reasons import outcomes_of
from driftdeck.games.spaceshipped.text.tips import Tips, hull_left, spent_text, trend
from driftdeck.games.spaceshipped.ui.moments import flights_of, moments_of
from driftdeck.games.spaceshipped.ui.picks import build_picks

ASKED_OF = {"take": ("resource_row", "Take free"), "lose": ("cargo", "Give up")}
VERDICTS = {
    wealth_and_condition.TWO_CRYSTALS: "Two Xeno Crystals are safe in the hold.",
    wealth_and_condition.DESTROYED: "The ship was destroyed.",
    wealth_and_condition.ENEMY_WON: "The Enemy captured two Xeno Crystals first.",
    wealth_and_condition.CORNERED: "With no Crystal left in any row, the Enemy hunted the ship down.",
    wealth_and_condition.TURN_LIMIT: f"Turn {LAST_TURN} ended without two Xeno Crystals in the hold.",
}


class SpaceShippedPresenter(Presenter):
    def __init__(self, rules: SpaceShippedRules, content: Content) -> None:
        self._book = rules.book
        self._content = content
        self._faces = Faces(content, rules.deck.rulings)
        self._words = Wording(rules.deck, self._faces)

    def constants(self) -> dict[str, Any]:
        return {
            "faces": self._faces,
            "wealth_max": self._content.wealth_max,
            "crystal_price": self._content.crystal_price,
            "hull_left": hull_left,
            "rulings": self._faces.rulings,
            "debt_limit": DEBT_LIMIT,
            "crystals_to_end": CRYSTALS_TO_END,
            "markets_shown": MARKETS_SHOWN,
            "money": money,
            "outcome_text": outcome_text,
            "trend": trend,
        }

    def regions(self, view: View, names: Names) -> dict[str, Region]:
        faces = self._faces
        tips = Tips(view, faces, self._tags(view))
        prices = {good: tips.prices(good) for good in faces.resources}
        crystals = faces.crystals_in(view["cargo"])
        ahead = forecast.next_colonies(view, faces)
        slots = {"view": view, "slots": forecast.colony_slots(view, faces)}
        return {
            "gauges": Region("gauges", {"view": view}),
            "hold": Region("hold", {"cards": tips.cards("cargo"), "view": view, "crystals": crystals}),
            "colonies": Region("colonies", slots),
            "turn": Region(
                "this_turn",
                {
                    "view": view,
                    "encounters": forecast.encounters_met(view, faces),
                    "options": self._options(view),
                    "ahead": ahead,
                },
            ),
            "upgrades": Region("upgrades", {"cards": tips.cards("upgrade_row"), "view": view}),
            "ship": Region("ship", {"cards": tips.cards("installed"), "view": view}),
            "prices": Region("prices", {"view": view, "markets": coming_markets(view, faces), "tips": prices}),
            "resources": Region("resources", {"cards": tips.cards("resource_row"), "view": view}),
            "enemy": Region("enemy", {"view": view, "news": forecast.enemy_news(view, faces)}),
        }

    def whose_turn(self, view: View) -> int | None:
        return 0

    def prompt(self, view: View, names: Names) -> str:
        return self._words.prompt(view, names)

    def picks(self, seen: Seen, names: Names) -> Picks:
        return build_picks(seen, self._book)

    def label(self, seen: Seen, move: int, names: Names) -> str:
        return self._words.label(seen.view(), self._book.at(move))

    def line(self, event: Facts, names: Names) -> Line | None:
        return self._words.line(event, names)

    def retell(self, events: Sequence[Facts], names: Names) -> Line:
        of_shift = THREADS[events[0]["kind"]] == SHIFT
        return self._words.retell_shift(events) if of_shift else self._words.retell_effects(events, names)

    def flights(self, event: Facts) -> list[Flight]:
        return flights_of(event)

    def moments(self, events: Sequence[Facts], names: Names) -> list[Moment]:
        return list(moments_of(events, names, self._faces, self._words))

    def text_board(self, view: View, names: Names) -> list[str]:
        return text_board(view, self._content, self._faces, self._tags(view))

    def verdict(self, result: Result, names: Names) -> str:
        return VERDICTS.get(result.reason, "The voyage was given up.")

    def cause(self, events: Sequence[Facts], names: Names) -> str:
        return self._words.wreck(events)

    def befalls(self, event: Facts, seat: int) -> bool:
        return event["kind"] in ("captured", "lost") or (event["kind"] == "damaged" and event["amount"] > 0)

    def outcomes(self, playout: Playout, names: Names) -> Iterable[Outcome]:
        return outcomes_of(playout, self._faces)

    def finale(self, course: Course, names: Names) -> Finale:
        return finale_of(course, names, self._faces, self._content.crystal_price)

    def score_parts(self, view: View, seat: int) -> list[ScorePart]:
        crystals = self._faces.crystals_in(view["cargo"])
        held = f"{crystals} of {CRYSTALS_TO_END} Xeno Crystals in the hold"
        return [ScorePart(held, crystals), ScorePart(f"Ended on turn {view['turn']}", 0)]

    def _tags(self, view: View) -> dict[str, PriceTag]:
        """A card that an encounter offers or demands says so, in place of its price."""
        tags, question = forecast.price_tags(view, self._faces), view["question"]
        tags |= {card: PriceTag("", 0, "Used") for card in view["installed"] if spent_text(view, self._faces, card)}
        if question is None or question["kind"] not in ASKED_OF:
            return tags
        place, note = ASKED_OF[question["kind"]]
        wanted = self._words.call(question["step"]).name(0)
        goods = self._faces.resources if wanted == "any" else [self._faces.good_ids.get(wanted, wanted)]
        return tags | {card: PriceTag("", 0, note) for card in view[place] if self._faces.cards[card].item.id in goods}

    def _options(self, view: View) -> list[str]:
        question = view["question"]
        if question is None or question["kind"] != "choose":
            return []
        return [sentence(text) for text in option_texts(self._words.call(question["step"]))]

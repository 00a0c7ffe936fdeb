"""The Resources' prices at the coming Markets, with every encounter and ability that is in sight."""

from dataclasses import dataclass

from driftdeck.engine.presenter import View
from driftdeck.games.spaceshipped.text.cards import money
from driftdeck.games.spaceshipped.text.faces import REARRANGING, ColonyFace, Encounter, Faces, uses
from driftdeck.games.spaceshipped.text.forecast import (
    BEFORE_MARKET,
    ROLES,
    abilities,
    coming_shifts,
    effects_met,
    encounters_met,
)
from driftdeck.packs.effects import Call, Calls, every_call

MARKETS_SHOWN = 5


@dataclass(frozen=True)
class Quote:
    """It is `unsure` if something in sight may change it yet: a test, a roll, a choice or a card that moves."""

    buy: int
    sell: int
    closed: bool = False
    unsure: bool = False

    def __str__(self) -> str:
        price = (
            money(self.sell) if self.buy == self.sell else f"{money(self.buy)} to buy and {money(self.sell)} to sell"
        )
        return ("closed" if self.closed else price) + " (may change)" * self.unsure


@dataclass(frozen=True)
class Market:
    turns_away: int
    colony: ColonyFace
    quotes: dict[str, Quote]


def coming_markets(view: View, faces: Faces) -> list[Market | None]:
    """In the order in which they open, from this turn's if it is still to close. None has not been seen.

    They assume that nothing more is traded. An encounter that has not been seen is left out.
    """
    installed = abilities(view, faces)
    before_market = installed + _still_to_run(view, faces) if view["phase"] in BEFORE_MARKET else ()
    markets: list[Market | None] = [_this_turns(view, faces, _moves_a_colony(before_market))] if view["market"] else []
    upset = uses(before_market, *REARRANGING)
    after_capture = False
    for turns, shift in zip(range(1, MARKETS_SHOWN + 1), coming_shifts(view, faces), strict=False):
        after_capture = after_capture or shift.capture
        installed = abilities(view, faces, after_capture)
        captured = faces.enemy(view)[0].effects if shift.capture or not view["market"] else ()
        upset = upset or uses(installed + captured + effects_met(shift.colonies), *REARRANGING)
        if not shift.colonies:
            break
        if (colony := shift.colonies[-1]) is None:
            markets.append(None)
            continue
        met = [each.encounters[phase] for phase, each in zip(ROLES[:2], shift.colonies, strict=False) if each]
        printed = {good: Quote(price, price, unsure=upset) for good, price in colony.prices.items()}
        markets.append(Market(turns, colony, _changed(faces, printed, *_sorted(_standing(installed), met, installed))))
    return markets[:MARKETS_SHOWN]


def _standing(installed: Calls) -> Calls:
    return tuple(each for call in installed for each in (call.calls(0) if call.word == "each_turn" else (call,)))


def _moves_a_colony(effects: Calls) -> bool:
    return any(
        call.word == "flip" or (call.word == "swap" and call.name(0) == "colonies") for call in every_call(effects)
    )


def _still_to_run(view: View, faces: Faces) -> Calls:
    met = encounters_met(view, faces)
    return tuple(
        call for phase in met if view["phase"] != "planetside" or phase == "planetside" for call in met[phase].effects
    )


def _this_turns(view: View, faces: Faces, upset: bool) -> Market:
    """As it stands, and after the encounters that are still to come. One that is under way may yet do anything."""
    market, installed = view["market"], abilities(view, faces)
    quotes = {
        good: Quote(market["buy"][good], sell, good in market["closed"], upset) for good, sell in market["sell"].items()
    }
    if view["to_act"] and view["phase"] in BEFORE_MARKET:
        met = encounters_met(view, faces)
        sure, possible = _sorted(
            (), [met[phase] for phase in BEFORE_MARKET[BEFORE_MARKET.index(view["phase"]) + 1 :]], installed
        )
        running = met[view["phase"]].effects if view["phase"] in met else ()
        waiting = ("when",) if view["phase"] in met else ("when", "each_turn")
        quotes = _changed(
            faces, quotes, sure, possible + running + tuple(call for call in installed if call.word in waiting)
        )
    return Market(0, faces.colonies[view["colony_row"][-1]], quotes)


def _sorted(standing: Calls, met: list[Encounter], installed: Calls) -> tuple[Calls, Calls]:
    """The effects that are sure to run, and those of encounters that could be skipped."""
    skipped = {call.name(0) for call in installed if call.word == "skip"}
    sure = [call for each in met if skipped.isdisjoint(each.tags) for call in each.effects]
    return (*standing, *sure), tuple(call for each in met if skipped & set(each.tags) for call in each.effects)


def _changed(faces: Faces, quotes: dict[str, Quote], sure: Calls, possible: Calls) -> dict[str, Quote]:
    """SS-17, SS-30."""
    plain = [call for call in sure if call.word == "close" or (call.word == "price" and isinstance(call.term(2), int))]
    doubtful = list(every_call((*(call for call in sure if call not in plain), *possible)))
    found = {}
    for good, quote in quotes.items():
        calls = [call for call in plain if _bears_on(call, faces.goods[good].name)]
        buy, sell = (
            sum(call.number(2) for call in calls if call.word == "price" and call.name(1) in (side, "both"))
            for side in ("buy", "sell")
        )
        closed = quote.closed or any(call.word == "close" for call in calls)
        unsure = quote.unsure or (not closed and any(_bears_on(call, faces.goods[good].name) for call in doubtful))
        found[good] = Quote(max(quote.buy + buy, 0), max(quote.sell + sell, 0), closed, unsure)
    return found


def _bears_on(call: Call, resource: str) -> bool:
    return call.word in ("price", "close") and call.name(0) in ("resources", resource)

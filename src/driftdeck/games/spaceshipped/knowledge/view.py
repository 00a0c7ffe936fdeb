"""What the player knows: only faces that have been seen (SS-4). A spectator knows the same."""

from typing import Any

from driftdeck.engine.bits import has, listed
from driftdeck.games.spaceshipped.model.pieces import BUYING, CRYSTAL, SELLING, Deck
from driftdeck.games.spaceshipped.model.position import (
    MARKET,
    ORBITAL,
    OUTCOME_NAMES,
    PHASE_NAMES,
    PLANETSIDE,
    QUESTION_NAMES,
    SHIFT,
    WHAT_TO_LOSE,
    WHAT_TO_TAKE,
    WHETHER_TO_SKIP,
    WHICH_OPTION,
    Table,
)
from driftdeck.games.spaceshipped.rules.decisions import answers


def build_view(table: Table, seat: int | None) -> dict[str, Any]:
    deck, loadout = table.deck, table.loadout
    return {
        "seat": seat,
        "to_act": listed(table.to_act),
        "turn": table.turn,
        "phase": PHASE_NAMES[table.phase],
        "question": _question(table),
        "wealth": table.wealth,
        "condition": table.condition,
        "hull": loadout.hull,
        "shields": loadout.shields,
        "capacity": loadout.capacity,
        "second_slot": loadout.second_slot,
        "enemy": {"value": table.enemy, "stage": table.stage(), "captured": card_ids(deck, listed(table.captured))},
        "colony_row": [deck.colonies[table.backs[card]].id for card in table.colonies.listed()],
        "upgrade_row": card_ids(deck, table.upgrades.listed()),
        "resource_row": card_ids(deck, table.resources.listed()),
        "installed": card_ids(deck, loadout.in_order),
        "cargo": card_ids(deck, listed(table.cargo)),
        "known_backs": {deck.fronts[card].id: deck.colonies[table.backs[card]].id for card in listed(table.flipped)},
        "outcomes": outcomes(table),
        "market": None if table.phase == SHIFT else _market(table),
    }


def card_ids(deck: Deck, cards: list[int]) -> list[str]:
    return [deck.fronts[card].id for card in cards]


def outcomes(table: Table) -> dict[str, dict[str, int]]:
    return {
        PHASE_NAMES[phase]: dict(zip(OUTCOME_NAMES, table.outcome(phase), strict=True))
        for phase in (ORBITAL, PLANETSIDE)
    }


def _question(table: Table) -> dict[str, Any] | None:
    if not table.to_act:
        return None
    question: dict[str, Any] = {"kind": QUESTION_NAMES[table.question]}
    if table.question in (WHETHER_TO_SKIP, WHICH_OPTION, WHAT_TO_LOSE, WHAT_TO_TAKE):
        question |= {"source": table.script().name, "step": table.step}
    if table.question == WHICH_OPTION:
        question["open"] = listed(answers(table))
    return question


def _market(table: Table) -> dict[str, Any]:
    """This turn's prices, with every change so far."""
    deck = table.deck
    resources = range(len(table.colony_at(MARKET).prices))
    return {
        "buy": {deck.good_ids[good]: table.item_price(good, BUYING) for good in [*resources, CRYSTAL]},
        "sell": {deck.good_ids[good]: table.item_price(good, SELLING) for good in resources},
        "upgrades": {deck.fronts[card].id: table.upgrade_price(card) for card in table.upgrades.listed()},
        "closed": [name for good, name in enumerate(deck.good_ids) if has(table.closed, good)],
        "traded": card_ids(deck, listed(table.traded)),
    }

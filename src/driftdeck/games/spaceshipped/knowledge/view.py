"""What the player knows: only faces that have been seen (SS-4). A spectator knows the same."""

from typing import Any

from driftdeck.engine.bits import has, listed
from driftdeck.games.spaceshipped.model import phases, questions
from driftdeck.games.spaceshipped.model.pieces import BUYING, CRYSTAL, NOTHING, SELLING, Deck
from driftdeck.games.spaceshipped.model.position import OUTCOME_NAMES, SpaceShippedPosition
from driftdeck.games.spaceshipped.model.scripts import Script
from driftdeck.games.spaceshipped.rules.decisions import answers


def build_view(position: SpaceShippedPosition, seat: int | None) -> dict[str, Any]:
    deck, loadout = position.deck, position.loadout
    return {
        "seat": seat,
        "to_act": listed(position.to_act),
        "turn": position.turn,
        "phase": phases.NAMES[position.phase],
        "question": _question(position),
        "wealth": position.wealth,
        "condition": position.condition,
        "hull": loadout.hull,
        "shields": loadout.shields,
        "capacity": loadout.capacity,
        "second_slot": loadout.second_slot,
        "enemy": {
            "value": position.enemy,
            "stage": position.stage(),
            "captured": card_ids(deck, listed(position.captured)),
        },
        "colony_row": [deck.colonies[position.backs[card]].id for card in position.colonies.listed()],
        "upgrade_row": card_ids(deck, position.upgrades.listed()),
        "resource_row": card_ids(deck, position.resources.listed()),
        "installed": card_ids(deck, loadout.in_order),
        "cargo": card_ids(deck, listed(position.cargo)),
        "known_backs": {
            deck.fronts[card].id: deck.colonies[position.backs[card]].id for card in listed(position.flipped)
        },
        "outcomes": outcomes(position),
        "market": None if position.phase == phases.SHIFT else _market(position),
        **_extras(position),
    }


def _extras(position: SpaceShippedPosition) -> dict[str, Any]:
    """Each key is there only if the pack has a use for it."""
    deck = position.deck
    extras: dict[str, Any] = {}
    if len(deck.enemies) > 1:
        extras["enemy_card"] = position.enemy_card.name
    if deck.can_breach:
        extras["breach"] = position.breach
    if deck.limited_triggers:
        spent = [each for each in deck.limited_triggers if each.bit & position.spent]
        extras["spent"] = [trigger_id(deck, each) for each in spent]
    if deck.moves_colonies:
        met = {"orbital": position.met_orbital, "planetside": position.met_planetside}
        extras["met"] = {phase: deck.colonies[colony].id for phase, colony in met.items() if colony != NOTHING}
    return extras


def card_ids(deck: Deck, cards: list[int]) -> list[str]:
    return [deck.fronts[card].id for card in cards]


def trigger_id(deck: Deck, trigger: Script) -> str:
    """Its card, and which of that card's triggers it is: `escape-pod 1`."""
    front = deck.fronts[trigger.card]
    return f"{front.id} {front.triggers.index(trigger) + 1}"


def outcomes(position: SpaceShippedPosition) -> dict[str, dict[str, int]]:
    return {
        phases.NAMES[phase]: dict(zip(OUTCOME_NAMES, position.outcome(phase), strict=True))
        for phase in (phases.ORBITAL, phases.PLANETSIDE)
    }


def _question(position: SpaceShippedPosition) -> dict[str, Any] | None:
    if not position.to_act:
        return None
    question: dict[str, Any] = {"kind": questions.NAMES[position.question]}
    if position.effect != NOTHING:
        question |= {"source": position.deck.script_of(position.effect).name, "step": position.effect}
    if position.question == questions.WHICH_OPTION:
        question["open"] = listed(answers(position))
    return question


def _market(position: SpaceShippedPosition) -> dict[str, Any]:
    """This turn's prices, with every change so far."""
    deck = position.deck
    resources = range(len(position.colony_at(phases.MARKET).prices))
    return {
        "buy": {deck.good_ids[good]: position.item_price(good, BUYING) for good in [*resources, CRYSTAL]},
        "sell": {deck.good_ids[good]: position.item_price(good, SELLING) for good in resources},
        "upgrades": {deck.fronts[card].id: position.upgrade_price(card) for card in position.upgrades.listed()},
        "closed": [name for good, name in enumerate(deck.good_ids) if has(position.closed, good)],
        "traded": card_ids(deck, listed(position.traded)),
    }

"""The view as named arrays, for the research adapters."""

from driftdeck.engine.observation import Axis, Counts, Each, Fields, Flag, Maybe, Number, OneOf, Shape, Signed
from driftdeck.games.spaceshipped.game import SpaceShippedRules
from driftdeck.games.spaceshipped.knowledge.view import trigger_id
from driftdeck.games.spaceshipped.model import phases, questions
from driftdeck.games.spaceshipped.model.pieces import DEBT_LIMIT, LAST_TURN, MOST_OPTIONS, Deck, EnemyStage

MOST_INSTALLED = 5  # a Ship, a Crew and two Equipment, and a third until one is removed


def features(rules: SpaceShippedRules) -> Shape:
    deck = rules.deck
    seat, place = Axis("seat", 1), Axis("place", deck.size)
    card = Axis("card", [front.id for front in deck.fronts])
    colony = Axis("colony", [side.id for side in deck.colonies])
    good = Axis("good", filter(None, deck.good_ids))
    hull, shields = max(front.hull for front in deck.fronts), max(front.shields for front in deck.fronts)
    enemy = Fields(
        value=Number("The Enemy value", max(stage.start for stage in _stages(deck))),
        stage=Flag("The Enemy is at its second stage"),
        captured=Counts(card, "Crystals that it has taken"),
    )
    outcome = Fields(
        wealth=Signed("What this turn's encounter did to wealth"),
        condition=Signed("What it did to condition"),
        cargo=Signed("What it did to the number of items in the cargo"),
        enemy=Signed("What it did to the Enemy value"),
        skipped=Flag("It was skipped"),
    )
    market = Fields(
        buy=Each(good, Maybe("The good has a buying price", Number("That price, with every change so far"))),
        sell=Each(good, Maybe("The good has a selling price", Number("That price, with every change so far"))),
        upgrades=Each(card, Maybe("The Upgrade is on offer", Number("Its price"))),
        closed=Counts(good, "Goods that cannot be traded in this turn"),
        traded=Counts(card, "Cards traded in this turn"),
    )
    return Fields(
        seat=OneOf(seat, "1 for the player, and 0 for a spectator"),
        to_act=Counts(seat, "1 until the game is over"),
        turn=Number("The turn, from 1", LAST_TURN, usual=10),
        phase=OneOf(Axis("phase", phases.NAMES), "The phase"),
        question=Maybe("The player is asked something", _question(deck)),
        wealth=Number("Wealth", deck.wealth_max, DEBT_LIMIT),
        condition=Number("Hull and shields that are left", hull + shields),
        hull=Number("The Ship's hull", hull),
        shields=Number("The shield rating", shields),
        capacity=Number("Cargo spaces"),
        second_slot=Flag("Two Equipment may be installed"),
        enemy=enemy,
        colony_row=Each(place, OneOf(colony, "The Colony row, from the left")),
        upgrade_row=Each(place, OneOf(card, "The Upgrade row, from the left")),
        resource_row=Each(place, OneOf(card, "The Resource row, from the left")),
        installed=Each(Axis("slot", MOST_INSTALLED), OneOf(card, "The Ship, the Crew, then the Equipment")),
        cargo=Counts(card, "Cards in the cargo"),
        known_backs=Each(card, OneOf(colony, "The Colony on the card's back, once both sides have been seen")),
        outcomes=Each(Axis("encounter", phases.NAMES[: phases.MARKET]), outcome),
        market=Maybe("There are prices, as in every phase but the shift", market),
        **_extras(deck, colony),
    )


def _extras(deck: Deck, colony: Axis) -> dict[str, Shape]:
    extras: dict[str, Shape] = {}
    if len(deck.enemies) > 1:
        extras["enemy_card"] = OneOf(Axis("enemy", [each.name for each in deck.enemies]), "The Enemy that was drawn")
    if deck.can_breach:
        extras["breach"] = Number("Hull that is lost while shields are up", max(front.hull for front in deck.fronts))
    if deck.limited_triggers:
        triggers = Axis("trigger", [trigger_id(deck, each) for each in deck.limited_triggers])
        extras["spent"] = Counts(triggers, "Triggers that have met their limit")
    if deck.moves_colonies:
        met = OneOf(colony, "The Colony of this turn's encounter, if the Colony row has changed since")
        extras["met"] = Each(Axis("encounter", phases.NAMES[: phases.MARKET]), met)
    return extras


def _stages(deck: Deck) -> list[EnemyStage]:
    return [stage for enemy in deck.enemies for stage in (enemy.first, enemy.second)]


def _question(deck: Deck) -> Shape:
    scripts = [
        *(script for side in deck.colonies for script in (side.orbital, side.planetside)),
        *(front.each_turn for front in deck.fronts),
        *(stage.on_capture for stage in _stages(deck)),
    ]
    return Fields(
        kind=OneOf(Axis("question", questions.NAMES[1:]), "What is asked"),
        source=OneOf(Axis("source", [script.name for script in scripts]), "The encounter, card or Enemy that asks"),
        step=OneOf(Axis("effect", range(-1, len(deck.effects))), "Which of the pack's effects waits; -1 is none"),
        open=Maybe("It is a choice of options", Counts(Axis("option", MOST_OPTIONS), "The options that are open")),
    )

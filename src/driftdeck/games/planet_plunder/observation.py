"""The view as named arrays, for the research adapters."""

from driftdeck.engine.observation import Axis, Counts, Each, Fields, Maybe, Number, OneOf, Shape
from driftdeck.games.planet_plunder.game import PlanetPlunderRules
from driftdeck.games.planet_plunder.model.deck import JUST_SAY_NO, SHIELD


def features(rules: PlanetPlunderRules) -> Shape:
    deck = rules.deck
    seat, card, planet = Axis("seat", deck.players), Axis("card", deck.card_ids), Axis("planet", deck.planet_ids)
    copies = max(deck.cards.count(each) for each in range(deck.kind_count))
    areas = [deck.set_size(each) for each in range(deck.planet_count)]
    pending = Fields(
        seat=OneOf(seat, "Who played it"),
        card=OneOf(card, "The action card"),
        rival=OneOf(seat, "Whom it is aimed at"),
        planet=OneOf(planet, "The set that it is aimed at"),
        source=OneOf(planet, "The set from which a Trade gives an area"),
        noes=Number("Just Say No cards that it has met", deck.cards.count(JUST_SAY_NO)),
    )
    started = Fields(
        areas=Number("Areas in the unbanked set", max(areas)),
        shields=Number("Shields on it", deck.cards.count(SHIELD)),
    )
    player = Fields(
        hand_size=Number("Cards in hand", deck.hand_limit),
        known_cards=Counts(card, "Cards that the observer knows to be in a rival's hand", copies, usual=1),
        sets=Each(planet, started),
        bank=Counts(planet, "Banked planets"),
        points=Number("Points, with the secret bonus only if the secret is known", sum(areas) + deck.secret_bonus),
        secret=OneOf(planet, "The secret planet: the observer's own, and everyone's at the end"),
    )
    return Fields(
        seat=OneOf(seat, "The observer"),
        to_act=Counts(seat, "Who must decide"),
        round=Number("The round, from 1", deck.round_limit, usual=10),
        turn=OneOf(seat, "Whose turn it is"),
        plays_left=Number("Plays left in this turn", deck.plays_per_turn),
        pending=Maybe("An action waits for answers", pending),
        draw_pile=Number("Cards in the draw pile", deck.cards.size),
        discards=Counts(card, "The discard pile", copies),
        top_discard=OneOf(card, "The card on top of it"),
        hand=Maybe("The observer has a seat", Counts(card, "The observer's hand", copies, usual=1)),
        players=Each(seat, player),
    )


def arguments(rules: PlanetPlunderRules) -> dict[str, Axis]:
    return {"rival": Axis("seat", rules.players)}

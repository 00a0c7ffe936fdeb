# compiled
"""Redraws everything that one seat cannot see."""

from driftdeck.engine.bag import Bag, empty_bag
from driftdeck.engine.bits import first, rest
from driftdeck.engine.dice import Dice
from driftdeck.engine.rules import Seat
from driftdeck.games.planet_plunder.knowledge.tells import Tells
from driftdeck.games.planet_plunder.model.memory import DRAW_PILE, SOME_RIVAL, Memory, Place, blank_memory
from driftdeck.games.planet_plunder.model.position import PlanetPlunderPosition, Player


def sample(real: PlanetPlunderPosition, seat: Seat, dice: Dice, tells: Tells | None) -> PlanetPlunderPosition:
    """With `tells`, it is an imagined world, for playouts alone, and likelier ones come oftener."""
    position = real.copy()
    position.dice = dice
    deck, player = position.deck, position.players[seat]
    if tells is not None:
        position.imagined, position.luck = True, dice.word()
    _redeal(position, player, tells if position.round > 1 else None)
    if position.to_act:  # once the game is over, the secret planets are face up
        _redraw_secrets(position, player, tells)
    for rival in position.players:
        if rival is not player:
            rival.memory = player.memory if position.imagined else blank_memory(deck.players, deck.kind_count)
    return position


def _redeal(position: PlanetPlunderPosition, player: Player, tells: Tells | None) -> None:
    """Pools the cards that the player cannot see, puts back those they remember, and deals the rest."""
    unseen = position.draw_pile
    gaps = empty_bag(position.deck.players)  # by seat, the places in rivals' hands that are still to fill
    for rival in position.players:
        if rival is not player:
            gaps.add(rival.seat, rival.hand.size)
            unseen.add_all(rival.hand)
            rival.hand.clear()

    for rival in position.players:
        if rival is not player:
            _move_remembered(player.memory, rival.seat, unseen, rival.hand)
            gaps.remove(rival.seat, rival.hand.size)
    in_pile = empty_bag(position.deck.kind_count)
    _move_remembered(player.memory, DRAW_PILE, unseen, in_pile)
    in_hands = empty_bag(position.deck.kind_count)
    _move_remembered(player.memory, SOME_RIVAL, unseen, in_hands)

    while gaps.size > 0:
        source = in_hands if in_hands.size > 0 else unseen
        card = source.draw(position.dice)
        rival = position.players[gaps.draw(position.dice)]
        while tells is not None and source is unseen and tells.doubt_card(rival, card, position.dice):
            source.add(card, 1)
            card = source.draw(position.dice)
        rival.hand.add(card, 1)
    unseen.add_all(in_pile)


def _move_remembered(memory: Memory, place: Place, source: Bag, target: Bag) -> None:
    cards = memory.cards_in(place)
    while cards:
        card = first(cards)
        cards = rest(cards)
        source.remove(card, memory.count(place, card))
        target.add(card, memory.count(place, card))


def _redraw_secrets(position: PlanetPlunderPosition, player: Player, tells: Tells | None) -> None:
    """Deals again until no rival has already won. The real deal is one such, so this ends."""
    deck = position.deck
    possible = False
    while not possible:
        planet_cards = deck.planet_cards.copy()
        planet_cards.remove(player.secret, 1)
        possible = True
        for rival in position.players:
            if rival is not player:
                rival.secret = planet_cards.draw(position.dice)
                while tells is not None and tells.doubt_secret(rival, rival.secret, position.dice):
                    planet_cards.add(rival.secret, 1)
                    rival.secret = planet_cards.draw(position.dice)
                if rival.score(deck) >= deck.target:
                    possible = False

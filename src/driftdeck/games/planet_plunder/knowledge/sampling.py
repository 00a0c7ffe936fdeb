# compiled
"""Redraws everything that one seat cannot see."""

from driftdeck.engine.bag import Bag, empty_bag
from driftdeck.engine.bits import first, rest
from driftdeck.engine.dice import Dice
from driftdeck.engine.rules import Seat
from driftdeck.games.planet_plunder.model.memory import DRAW_PILE, SOME_RIVAL, Memory, Place, blank_memory
from driftdeck.games.planet_plunder.model.position import PlanetPlunderPosition, Player


def sample(real: PlanetPlunderPosition, seat: Seat, dice: Dice) -> PlanetPlunderPosition:
    position = real.copy()
    position.dice = dice
    player = position.players[seat]
    _redeal(position, player)
    if position.to_act:  # once the game is over, the secret planets are face up
        _redraw_secrets(position, player)
    for rival in position.players:
        if rival is not player:
            rival.memory = blank_memory(position.deck.players, position.deck.kind_count)
    return position


def _redeal(position: PlanetPlunderPosition, player: Player) -> None:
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
        card = (in_hands if in_hands.size > 0 else unseen).draw(position.dice)
        position.players[gaps.draw(position.dice)].hand.add(card, 1)
    unseen.add_all(in_pile)


def _move_remembered(memory: Memory, place: Place, source: Bag, target: Bag) -> None:
    cards = memory.cards_in(place)
    while cards:
        card = first(cards)
        cards = rest(cards)
        source.remove(card, memory.count(place, card))
        target.add(card, memory.count(place, card))


def _redraw_secrets(position: PlanetPlunderPosition, player: Player) -> None:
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
                if rival.score(deck) >= deck.target:
                    possible = False

# compiled
"""Redraws everything that one seat cannot see."""

from mypy_extensions import i64

from driftdeck.engine.bag import Bag, empty_bag
from driftdeck.engine.bits import first, rest
from driftdeck.engine.dice import Dice
from driftdeck.games.planet_plunder.model.memory import DRAW_PILE, SOME_RIVAL, Memory, blank_memory
from driftdeck.games.planet_plunder.model.position import Player, Table


def sample(real: Table, seat: i64, dice: Dice) -> Table:
    table = real.copy()
    table.dice = dice
    player = table.players[seat]
    _redeal(table, player)
    if table.to_act:  # once the game is over, the secret planets are face up
        _redraw_secrets(table, player)
    for rival in table.players:
        if rival is not player:
            rival.memory = blank_memory(table.deck.players, table.deck.kind_count)
    return table


def _redeal(table: Table, player: Player) -> None:
    """Pools the cards that the player cannot see, puts back those they remember, and deals the rest."""
    unseen = table.draw_pile
    gaps = empty_bag(table.deck.players)  # by seat, the places in rivals' hands that are still to fill
    for rival in table.players:
        if rival is not player:
            gaps.add(rival.seat, rival.hand.size)
            unseen.add_all(rival.hand)
            rival.hand.clear()

    for rival in table.players:
        if rival is not player:
            _move_remembered(player.memory, rival.seat, unseen, rival.hand)
            gaps.remove(rival.seat, rival.hand.size)
    in_pile = empty_bag(table.deck.kind_count)
    _move_remembered(player.memory, DRAW_PILE, unseen, in_pile)
    in_hands = empty_bag(table.deck.kind_count)
    _move_remembered(player.memory, SOME_RIVAL, unseen, in_hands)

    while gaps.size > 0:
        card = (in_hands if in_hands.size > 0 else unseen).draw(table.dice)
        table.players[gaps.draw(table.dice)].hand.add(card, 1)
    unseen.add_all(in_pile)


def _move_remembered(memory: Memory, place: i64, source: Bag, target: Bag) -> None:
    cards = memory.cards_in(place)
    while cards:
        card = first(cards)
        cards = rest(cards)
        source.remove(card, memory.count(place, card))
        target.add(card, memory.count(place, card))


def _redraw_secrets(table: Table, player: Player) -> None:
    """Deals again until no rival has already won. The real deal is one such, so this ends."""
    deck = table.deck
    possible = False
    while not possible:
        planet_cards = deck.planet_cards.copy()
        planet_cards.remove(player.secret, 1)
        possible = True
        for rival in table.players:
            if rival is not player:
                rival.secret = planet_cards.draw(table.dice)
                if rival.score(deck) >= deck.target:
                    possible = False

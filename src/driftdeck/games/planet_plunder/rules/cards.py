# compiled
"""Moves cards between hands and piles, and has each player remember what they saw of it."""

from mypy_extensions import i64

from driftdeck.engine.bag import zeros
from driftdeck.engine.bits import first, rest
from driftdeck.games.planet_plunder.model.deck import NOTHING, Card
from driftdeck.games.planet_plunder.model.memory import DRAW_PILE, SOME_RIVAL
from driftdeck.games.planet_plunder.model.position import PlanetPlunderPosition, Player


def draw(position: PlanetPlunderPosition, player: Player, wanted: i64) -> None:
    """PP-7, PP-10, PP-19: as many as are wanted, within the hand limit and what the piles hold."""
    drawn: list[str] | None = None if position.log is None else []
    count: i64 = 0
    while count < wanted and player.hand.size < position.deck.hand_limit:
        if position.draw_pile.size == 0:
            if position.discards.size == 0:
                break
            _reshuffle(position)
        card = _draw_one(position, player)
        count += 1
        if drawn is not None:
            drawn.append(position.deck.card_ids[card])
    if drawn is None:
        return
    short_of = None if count == wanted else "room" if player.hand.size == position.deck.hand_limit else "cards"
    if count > 0:
        position.confide("drew", [player.seat], {"cards": drawn}, seat=player.seat, count=count, short_of=short_of)
    else:
        position.tell("drew", seat=player.seat, count=0, short_of=short_of)


def play_from_hand(position: PlanetPlunderPosition, player: Player, card: Card) -> None:
    player.hand.remove(card, 1)
    if position.imagined:
        return
    for other in position.players:
        if other is not player:
            other.memory.saw_leave(player.seat, card)


def discard(position: PlanetPlunderPosition, card: Card) -> None:
    """PP-10."""
    position.discards.add(card, 1)
    position.top_discard = card


def shuffle_into_pile(position: PlanetPlunderPosition, card: Card, count: i64) -> None:
    position.draw_pile.add(card, count)
    if position.imagined:
        return
    for player in position.players:
        player.memory.saw_enter(DRAW_PILE, card, count)


def take_at_random(position: PlanetPlunderPosition, thief: Player, victim: Player) -> Card:
    """PP-18: only the two of them see the card."""
    held = victim.hand.size
    card = victim.hand.draw(position.dice)
    thief.hand.add(card, 1)
    if position.imagined:
        return card
    for player in position.players:
        if player is thief:
            player.memory.saw_leave(victim.seat, card)
        elif player is victim:
            player.memory.saw_enter(thief.seat, card, 1)
        else:
            player.memory.rival_took(thief.seat, victim.seat, held)
    return card


def _draw_one(position: PlanetPlunderPosition, player: Player) -> Card:
    card = position.draw_pile.draw(position.dice)
    player.hand.add(card, 1)
    if position.imagined:
        return card
    for other in position.players:
        if other is player:
            other.memory.saw_leave(DRAW_PILE, card)
        else:
            other.memory.rival_drew()
    if position.draw_pile.size == 0:
        _count_cards(position)
    return card


def _reshuffle(position: PlanetPlunderPosition) -> None:
    if position.log is not None:
        position.tell("reshuffled", count=position.discards.size)
    while position.discards.kinds:
        card = first(position.discards.kinds)
        shuffle_into_pile(position, card, position.discards.remove_all(card))
    position.top_discard = NOTHING


def _count_cards(position: PlanetPlunderPosition) -> None:
    """With the draw pile empty, every card that a player cannot see must be in some rival's hand."""
    in_hands = zeros(position.deck.kind_count)
    for player in position.players:
        for card in range(position.deck.kind_count):
            in_hands[card] += player.hand.count(card)
    for player in position.players:
        memory = player.memory
        for card in range(position.deck.kind_count):
            memory.set_count(SOME_RIVAL, card, in_hands[card] - player.hand.count(card))
        for seat in range(position.deck.players):
            cards = memory.cards_in(seat)
            while cards:
                card = first(cards)
                cards = rest(cards)
                memory.set_count(SOME_RIVAL, card, memory.count(SOME_RIVAL, card) - memory.count(seat, card))

# compiled
"""Redraws everything that one seat cannot see."""

from typing import Final

from driftdeck.engine.dice import Dice
from driftdeck.engine.rules import Seat
from driftdeck.games.dead_space.model.cards import NOTHING, UPGRADE
from driftdeck.games.dead_space.model.catalogue import MONEY_BAGS, Catalogue
from driftdeck.games.dead_space.model.pile import Pile, empty_pile, pile_of
from driftdeck.games.dead_space.model.position import DeadSpacePosition, Side

SURPRISE_ODDS: Final = 10  # in Money Bags, one sample in this many makes no guess at the rival's army


def sample(real: DeadSpacePosition, seat: Seat, dice: Dice) -> DeadSpacePosition:
    """The rival's army list is a secret, so its unseen cards come from all that its faction could have brought.

    An army picked at random is hopeless at Money Bags, so there most samples expect one like the faction's ready army.
    """
    position = real.copy()
    position.dice = dice
    rival = position.rival(seat)
    pool = position.catalogue.pools[rival.faction].copy()
    seen = shown_cards(position, rival) + rival.known
    for card in seen:
        pool.remove(card)
    in_hand, in_pile = rival.hand.size - len(rival.known), rival.pile.size
    if len(seen) + in_hand + in_pile > position.catalogue.largest_army:
        pool = _rest_of_a_large_army(position.catalogue, seen, in_hand + in_pile, pool, dice)
    elif position.catalogue.mode == MONEY_BAGS and dice.below(SURPRISE_ODDS) != 0:
        pool = _likely_cards(position, rival, pool, dice)
    rival.hand, rival.pile = pile_of(rival.known), empty_pile()
    for _ in range(in_hand):
        rival.hand.add(pool.draw(dice))
    for _ in range(in_pile):
        rival.pile.add(pool.draw(dice))
    for unit in rival.units:
        unit.order = NOTHING
    return position


def _rest_of_a_large_army(catalogue: Catalogue, seen: list[int], unseen: int, possible: Pile, dice: Dice) -> Pile:
    """Its size shows that its upgrades and events are on top of its units, so each sort has a limit (DS-8)."""
    room = [
        int(catalogue.largest_army),
        min(int(catalogue.most_extras), len(seen) + unseen - int(catalogue.smallest_army)),
    ]
    for number in seen:
        room[int(catalogue.cards[number].kind >= UPGRADE)] -= 1
    rest = empty_pile()
    while rest.size < unseen:
        card = possible.draw(dice)
        sort = int(catalogue.cards[card].kind >= UPGRADE)
        if room[sort] > 0:
            room[sort] -= 1
            rest.add(card)
    return rest


def _likely_cards(position: DeadSpacePosition, rival: Side, possible: Pile, dice: Dice) -> Pile:
    """What the ready army would have left, made up from `possible` to as many cards as the rival has not shown."""
    likely = position.catalogue.ready[rival.faction].copy()
    for card in shown_cards(position, rival) + rival.known:
        if likely.holds(card):
            likely.remove(card)
    for index in range(likely.size):
        possible.remove(likely.at(index))
    while likely.size < rival.hand.size - len(rival.known) + rival.pile.size:
        likely.add(possible.draw(dice))
    return likely


def shown_cards(position: DeadSpacePosition, side: Side) -> list[int]:
    """The side's cards that lie face up."""
    cards = side.discards.listed()
    for unit in side.units:
        if not unit.is_base():
            if unit.number <= position.catalogue.largest_army:  # a spawned unit has no card
                cards.append(unit.card.number)
            for upgrade in unit.gear.upgrades:
                cards.append(upgrade.number)
    if position.pending_card() is not None and side is position.mover():
        cards.append(position.subject)
    return cards

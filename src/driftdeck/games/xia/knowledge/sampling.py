# compiled
"""A position that a seat cannot tell from the real one. Only the dice and the missions are hidden."""

from driftdeck.engine.dice import Dice
from driftdeck.engine.rules import Seat
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.ships import NO_CARDS, Captain
from driftdeck.games.xia.model.terms import Stage
from driftdeck.games.xia.rules.missions.active import set_stage


def sample(position: XiaPosition, seat: Seat, dice: Dice) -> XiaPosition:
    world = position.copy(Dice(dice.word()))
    rivals = [captain for captain in world.captains if captain.index != seat]
    unseen = world.deck.copy()
    for rival in rivals:
        unseen += rival.offer + rival.discarded + rival.hidden_missions()
    unseen.sort()
    old = _set_aside_old_cards(unseen, world.recycled + world.captains[seat].recycled, rivals, dice)
    for rival in rivals:
        hidden = _deal(old, rival.old_missions, dice)
        places = len(rival.hidden_missions()) + len(rival.offer) + len(rival.discarded)
        # Its other old cards may be in any of its places. With none, each place is dealt straight from the unseen.
        pool = unseen
        if rival.old_cards > rival.old_missions:
            pool = _deal(old, rival.old_cards - rival.old_missions, dice) + _deal(
                unseen, places - rival.old_cards, dice
            )
        hidden += _deal(pool, len(rival.hidden_missions()) - len(hidden), dice)
        rival.contracts = [each for each in rival.contracts if each.stage != Stage.HIDDEN]
        for card in hidden:
            set_stage(rival, card, Stage.HIDDEN)
        rival.offer = _deal(pool, len(rival.offer), dice)
        rival.discarded = _deal(pool, len(rival.discarded), dice)
        rival.recycled = NO_CARDS
    world.deck = unseen
    return world


def _set_aside_old_cards(unseen: list[int], recycled: list[int], rivals: list[Captain], dice: Dice) -> list[int]:
    """What a rival has had since before the latest reshuffle is none of the cards known to have gone into it."""
    count = sum([int(rival.old_cards) for rival in rivals])
    old = _deal([card for card in unseen if card not in recycled], count, dice) if count else []
    for card in old:
        unseen.remove(card)
    return old


def _deal(cards: list[int], count: int, dice: Dice) -> list[int]:
    return sorted([cards.pop(dice.below(len(cards))) for _ in range(count)])

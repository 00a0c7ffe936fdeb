# compiled
"""A position that a seat cannot tell from the real one. Only the dice and the missions are hidden.

Once the discards have been reshuffled, a sample forgets which cards were among them.
"""

from mypy_extensions import i64

from driftdeck.engine.dice import Dice
from driftdeck.games.xia.model.drift import Drift
from driftdeck.games.xia.model.terms import Stage
from driftdeck.games.xia.systems.contracts import set_stage


def sample(drift: Drift, seat: i64, dice: Dice) -> Drift:
    world = drift.copy(Dice(dice.word()))
    rivals = [captain for captain in world.captains if captain.index != seat]
    unseen = world.deck.copy()
    for rival in rivals:
        unseen += (
            rival.offer + rival.discarded + [int(each.card) for each in rival.contracts if each.stage == Stage.HIDDEN]
        )
    unseen.sort()
    for rival in rivals:
        shown = [each for each in rival.contracts if each.stage != Stage.HIDDEN]
        hidden = _deal(unseen, len(rival.contracts) - len(shown), dice)
        rival.contracts = shown
        for card in hidden:
            set_stage(rival, card, Stage.HIDDEN)
        rival.offer = _deal(unseen, len(rival.offer), dice)
        rival.discarded = _deal(unseen, len(rival.discarded), dice)
    world.deck = unseen
    return world


def _deal(cards: list[int], count: int, dice: Dice) -> list[int]:
    return sorted([cards.pop(dice.below(len(cards))) for _ in range(count)])

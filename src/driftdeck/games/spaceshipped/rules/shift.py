# compiled
"""The Shift, and the Enemy's approach."""

from mypy_extensions import i64

from driftdeck.engine.bits import only, size
from driftdeck.games.spaceshipped.model import phases, scripts
from driftdeck.games.spaceshipped.model.pieces import CRYSTALS_TO_END, NOTHING, Card
from driftdeck.games.spaceshipped.model.position import FULL_ROW, SpaceShippedPosition
from driftdeck.games.spaceshipped.model.rulings import Rulings
from driftdeck.games.spaceshipped.rules.rows import reveal
from driftdeck.games.spaceshipped.rules.triggers import announce
from driftdeck.games.spaceshipped.rules.wealth_and_condition import CORNERED, ENEMY_WON, end


def begin_shift(position: SpaceShippedPosition) -> None:
    """Steps 1 and 2. Step 3 is apart, because a capture's effects may stop to ask a question."""
    position.phase = phases.SHIFT
    _colony_to_upgrades(position)
    while position.upgrades.size < upgrades_wanted(position.deck.rulings) and position.colonies.size > 0:
        _colony_to_upgrades(position)
    _upgrade_to_resources(position)


def upgrades_wanted(rulings: Rulings) -> i64:
    """SS-19a: how long the Upgrade row is to be before step 2 takes a card from it."""
    return FULL_ROW + 1 if rulings.refill_upgrades else FULL_ROW


def resource_to_colonies(position: SpaceShippedPosition) -> None:
    """SS-21, SS-22: step 3, once."""
    if position.resources.size == 0:  # SS-24
        _upgrade_to_resources(position)
    card = position.resources.take_right()
    crystal = position.deck.is_crystal(card)
    if crystal and position.enemy == 1:
        _capture(position, card)
        return
    position.colonies.add_left(card)
    reveal(position, "flipped", card, "colonies")
    if crystal:
        _close_in(position, True)


def close_in_if_no_crystals(position: SpaceShippedPosition) -> None:
    """SS-28b."""
    if (position.colonies.cards | position.upgrades.cards | position.resources.cards) & position.deck.crystals == 0:
        _close_in(position, False)
        if position.enemy == 0:
            end(position, CORNERED)


def _colony_to_upgrades(position: SpaceShippedPosition) -> None:
    card = position.colonies.take_right()
    position.upgrades.add_left(card)
    reveal(position, "flipped", card, "upgrades")


def _upgrade_to_resources(position: SpaceShippedPosition) -> None:
    """SS-20."""
    card = position.upgrades.take_right()
    position.resources.add_left(card)
    if position.log is not None:
        position.tell("slid", card=position.deck.fronts[card].id)


def _close_in(position: SpaceShippedPosition, by_crystal: bool) -> None:
    position.enemy -= 1
    if position.log is not None:
        position.tell("enemy-closed-in", by_crystal=by_crystal, value=position.enemy)


def _capture(position: SpaceShippedPosition, card: Card) -> None:
    """SS-23, SS-27."""
    deck = position.deck
    position.captured |= only(card)
    last = size(position.captured) == CRYSTALS_TO_END
    position.enemy = 0 if last else position.enemy_card.second.start
    if position.log is not None:
        which = {"enemy_card": position.enemy_card.name} if len(deck.enemies) > 1 else {}
        position.tell("captured", card=deck.fronts[card].id, value=position.enemy, **which)
    if last:
        end(position, ENEMY_WON)
        return
    position.effect = position.enemy_card.first.on_capture.entry
    if position.log is not None and position.effect != NOTHING:
        position.tell("enemy-struck", step=position.effect)
    announce(position, scripts.ON_CAPTURE)

# compiled
"""The Shift, and the Enemy's approach."""

from mypy_extensions import i64

from driftdeck.engine.bits import has, only
from driftdeck.engine.events import Event
from driftdeck.engine.lots import size
from driftdeck.games.spaceshipped.model.pieces import CRYSTALS_TO_END, NOTHING
from driftdeck.games.spaceshipped.model.position import FULL_ROW, SHIFT, Table
from driftdeck.games.spaceshipped.rules.wealth_and_condition import CORNERED, ENEMY_WON, end


def begin_shift(table: Table) -> None:
    """Steps 1 and 2. Step 3 is apart, because a capture's effects may stop to ask a question."""
    table.phase = SHIFT
    _colony_to_upgrades(table)
    while table.upgrades.size < FULL_ROW:  # SS-19, SS-24
        _colony_to_upgrades(table)
    _upgrade_to_resources(table)


def resource_to_colonies(table: Table) -> None:
    """SS-21, SS-22: step 3, once."""
    if table.resources.size == 0:  # SS-24
        _upgrade_to_resources(table)
    card = table.resources.take_right()
    crystal = table.deck.is_crystal(card)
    if crystal and table.enemy == 1:
        _capture(table, card)
        return
    table.colonies.add_left(card)
    _flip(table, card, "colonies")
    if crystal:
        _close_in(table, True)


def keep_the_clock_running(table: Table) -> None:
    """SS-28."""
    if (table.colonies.cards | table.upgrades.cards | table.resources.cards) & table.deck.crystals == 0:
        _close_in(table, False)
        if table.enemy == 0:
            end(table, CORNERED)


def _colony_to_upgrades(table: Table) -> None:
    card = table.colonies.take_right()
    table.upgrades.add_left(card)
    _flip(table, card, "upgrades")


def _upgrade_to_resources(table: Table) -> None:
    """SS-20."""
    card = table.upgrades.take_right()
    table.resources.add_left(card)
    if table.log is not None:
        table.tell("slid", card=table.deck.fronts[card].id)


def _flip(table: Table, card: i64, row: str) -> None:
    if table.log is not None:
        new = not has(table.flipped, card)
        colony = table.deck.colonies[table.backs[card]].id
        facts = {"card": table.deck.fronts[card].id, "colony": colony, "row": row, "new": new}
        table.log.append(Event("flipped", facts, reveals=new))
    table.flipped |= only(card)


def _close_in(table: Table, by_crystal: bool) -> None:
    table.enemy -= 1
    if table.log is not None:
        table.tell("enemy-closed-in", by_crystal=by_crystal, value=table.enemy)


def _capture(table: Table, card: i64) -> None:
    """SS-23, SS-27."""
    deck = table.deck
    table.captured |= only(card)
    last = size(table.captured) == CRYSTALS_TO_END
    table.enemy = 0 if last else deck.stages[1].start
    if table.log is not None:
        table.tell("captured", card=deck.fronts[card].id, value=table.enemy)
    if last:
        end(table, ENEMY_WON)
        return
    table.step = deck.stages[0].on_capture.entry
    if table.log is not None and table.step != NOTHING:
        table.tell("enemy-struck")

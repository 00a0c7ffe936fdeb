# compiled
"""Setting up, the start and end of a turn, and the ends of the game that come with them."""

from typing import Any

from mypy_extensions import i64

from driftdeck.engine.bits import has, only, rest
from driftdeck.engine.rules import leaders
from driftdeck.games.dead_space.model.cards import DRAW, INCOME, KEEP, NOTHING, REPAIR
from driftdeck.games.dead_space.model.catalogue import CAPTURE_THE_FLAG, DESTROY, MONEY_BAGS
from driftdeck.games.dead_space.model.pieces import FOR_GOOD
from driftdeck.games.dead_space.model.position import (
    BONUS,
    BUYING,
    COUNT_ITEMS,
    FROM_BASE,
    FROM_KILLS,
    FROM_LINES,
    KEPT,
    PRODUCED,
    WINDFALL,
    Field,
    Side,
)
from driftdeck.games.dead_space.rules.abilities import draw, needs_repair, repair
from driftdeck.games.dead_space.rules.combat import settle
from driftdeck.games.dead_space.rules.movement import halt_at_contact


def set_up(field: Field, setups: list[Any]) -> None:
    """A seat that brings no army is given the ready one of a faction that its rival does not play, by lot."""
    catalogue = field.catalogue
    for side in field.sides:
        side.faction = NOTHING
        if setups[side.seat] is not None:
            faction, pile = catalogue.army(setups[side.seat])
            side.faction, side.pile = faction, pile
    for side in field.sides:
        if side.faction == NOTHING:
            taken = field.rival(side.seat).faction
            free = [each for each in range(len(catalogue.factions)) if each != taken] or [0]
            side.faction = free[field.dice.below(len(free))]
            side.pile = catalogue.ready[side.faction].copy()
    for side in field.sides:
        if field.log is not None:
            field.tell("mustered", seat=side.seat, faction=catalogue.factions[side.faction], size=side.pile.size)
        draw(field, side, catalogue.content.opening_hand)
    _start_turn(field)


def end_turn(field: Field) -> None:
    side = field.mover()
    unspent = side.credits
    capacity = keeping_capacity(field, side)
    side.credits = unspent if unspent < capacity else capacity
    side.keeping = 0
    for unit in side.units:
        unit.rest()
    if field.log is not None:
        field.tell("turn-ended", seat=side.seat, kept=side.credits, lost=unspent - side.credits)
    if _is_spent(field.sides[0]) and _is_spent(field.sides[1]):  # DS-22
        field.finish(leaders(scores(field)), "armies spent", False)
    elif field.turn == 2 * field.catalogue.round_limit:
        field.finish(leaders(scores(field)), "round limit", True)
    else:
        field.turn += 1
        _start_turn(field)


def occupied_lines(field: Field, side: Side) -> i64:
    """The set of Lines in which the side has a unit. A destroyed base is none (DS-21)."""
    lines: i64 = 0
    for unit in side.units:
        if unit.health() > 0:
            lines |= only(field.catalogue.line_of(unit.row))
    return lines


def controlled_lines(field: Field, side: Side) -> i64:
    """DS-11a."""
    return occupied_lines(field, side) & ~occupied_lines(field, field.rival(side.seat))


def line_credits(field: Field, side: Side) -> i64:
    total: i64 = 0
    lines = controlled_lines(field, side)
    while lines:
        total += field.catalogue.line_credits
        lines = rest(lines)
    return total


def usual_total(side: Side, word: i64) -> i64:
    """The usual amounts of all the side's abilities with this word."""
    total: i64 = 0
    for unit in side.units:
        if has(unit.gear.words, word):
            for power in unit.gear.powers:
                if power.word == word:
                    total += power.amount.usual()
    return total


def keeping_capacity(field: Field, side: Side) -> i64:
    capacity = side.keeping + usual_total(side, KEEP)
    return capacity if capacity < field.catalogue.most_kept else field.catalogue.most_kept


def score(field: Field, side: Side) -> i64:
    """DS-22."""
    catalogue, base = field.catalogue, side.base()
    if catalogue.mode == DESTROY:
        return base.health()
    if catalogue.mode == CAPTURE_THE_FLAG:
        rival = field.rival(side.seat)
        gained = base.distance(rival.base()) - base.steps_to(rival.flag.row, rival.flag.column)
        return gained if gained > 0 else 0
    return side.earned if catalogue.counts_earnings else side.last_count()


def scores(field: Field) -> list[int]:
    return [score(field, side) for side in field.sides]


def _start_turn(field: Field) -> None:
    side = field.mover()
    field.to_act = only(side.seat)
    field.step = BUYING
    for unit in side.units:
        unit.shot_at = NOTHING
    if field.log is not None:
        field.tell("turn", seat=side.seat, round=field.round())
    if field.changes:
        _lapse_changes(field)
    _count(field, side)
    if field.catalogue.mode == MONEY_BAGS and score(field, side) >= field.catalogue.target:
        field.finish(only(side.seat), "target reached", False)  # DS-20
        return
    draw(field, side, 1 + _rolled_total(field, side, DRAW))
    _make_repairs(field, side)
    halt_at_contact(field)


def _lapse_changes(field: Field) -> None:
    lapsed = [change for change in field.changes if FOR_GOOD < change.until < field.turn]
    if lapsed:
        field.changes = [change for change in field.changes if change not in lapsed]
        if field.log is not None:
            field.tell("lapsed", cards=sorted({change.card.id for change in lapsed}))
        settle(field)


def _count(field: Field, side: Side) -> None:
    """DS-11."""
    catalogue, count = field.catalogue, side.count
    count[FROM_BASE] = side.base().health()
    count[FROM_LINES] = line_credits(field, side)
    count[FROM_KILLS] = side.kills * catalogue.kill_credits
    count[PRODUCED] = _rolled_total(field, side, INCOME)
    count[WINDFALL] = side.windfall
    count[BONUS] = catalogue.second_bonus if field.turn == 2 else 0
    count[KEPT] = side.credits
    side.credits = side.last_count()
    side.earned += side.credits - count[KEPT]
    side.kills = 0
    side.windfall = 0
    if field.log is not None:
        items = {name: count[index] for index, name in enumerate(COUNT_ITEMS)}
        field.tell("counted", seat=side.seat, total=side.credits, items=items)


def _rolled_total(field: Field, side: Side, word: i64) -> i64:
    total: i64 = 0
    for unit in side.units:
        if unit.can(word):
            for power in unit.gear.powers:
                if power.word == word:
                    total += field.roll(power.amount, side.seat, unit.card)
    return total


def _make_repairs(field: Field, side: Side) -> None:
    for unit in side.units:
        if unit.can(REPAIR):
            for power in unit.gear.powers:
                if power.word == REPAIR and needs_repair(field, unit, power.extent.number):
                    repair(field, unit.card, unit, field.roll(power.amount, side.seat, unit.card), power.extent.number)


def _is_spent(side: Side) -> bool:
    if side.hand.size or side.pile.size:
        return False
    return not any(unit.movement > 0 or unit.card.movement > 0 for unit in side.units)

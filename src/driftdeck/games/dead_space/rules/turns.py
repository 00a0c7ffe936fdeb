# compiled
"""Setting up, the start and end of a turn, and the ends of the game that come with them."""

from librt.vecs import append, vec
from mypy_extensions import i64

from driftdeck.engine.bits import has, only, size
from driftdeck.engine.rules import leaders
from driftdeck.games.dead_space.model.abilities import DRAW, INCOME, KEEP, ON_TURN, REPAIR, Word
from driftdeck.games.dead_space.model.cards import NOTHING, Lines
from driftdeck.games.dead_space.model.catalogue import CAPTURE_THE_FLAG, DESTROY, MONEY_BAGS
from driftdeck.games.dead_space.model.pieces import FOR_GOOD, UnitNumber
from driftdeck.games.dead_space.model.pile import Pile
from driftdeck.games.dead_space.model.position import DeadSpacePosition, Side
from driftdeck.games.dead_space.model.steps import BUYING
from driftdeck.games.dead_space.rules.abilities import draw, needs_repair, repair
from driftdeck.games.dead_space.rules.combat import settle
from driftdeck.games.dead_space.rules.effects import fire_triggers
from driftdeck.games.dead_space.rules.movement import halt_at_contact
from driftdeck.packs.effects.triggers import for_a_new_turn


def set_up(position: DeadSpacePosition, armies: list[tuple[int, Pile] | None]) -> None:
    """A seat that brings no army is given the ready one of a faction that its rival does not play, by lot."""
    catalogue = position.catalogue
    if catalogue.has_maps:  # DS-41
        position.lay(catalogue.grounds[position.dice.below(len(catalogue.grounds))])
        if position.log is not None:
            position.tell("map", name=position.ground.name)
    for side in position.sides:
        army = armies[side.seat]
        side.faction = NOTHING
        if army is not None:
            side.faction, side.pile = army[0], army[1]
    for side in position.sides:
        if side.faction == NOTHING:
            taken = position.rival(side.seat).faction
            free = [each for each in range(len(catalogue.factions)) if each != taken] or [0]
            side.faction = free[position.dice.below(len(free))]
            side.pile = catalogue.ready[side.faction].copy()
    for side in position.sides:
        if position.log is not None:
            position.tell("mustered", seat=side.seat, faction=catalogue.factions[side.faction], size=side.pile.size)
        draw(position, side, catalogue.opening_hand)
    _start_turn(position)


def end_turn(position: DeadSpacePosition) -> None:
    side = position.mover()
    unspent = side.credits
    side.credits = min(unspent, keeping_capacity(position, side))
    side.keeping = 0
    for unit in side.units:
        unit.rest()
    if position.log is not None:
        position.tell("turn-ended", seat=side.seat, kept=side.credits, lost=unspent - side.credits)
    if _is_spent(position.sides[0]) and _is_spent(position.sides[1]):  # DS-22
        position.finish(leaders(scores(position)), "armies spent", False)
    elif position.turn == 2 * position.catalogue.round_limit:
        position.finish(leaders(scores(position)), "round limit", True)
    else:
        position.turn += 1
        _start_turn(position)


def occupied_lines(position: DeadSpacePosition, side: Side, without: UnitNumber = NOTHING) -> Lines:
    """The set of Lines in which the side has a unit. A destroyed base is none (DS-21)."""
    lines: Lines = 0
    for unit in side.units:
        if unit.health() > 0 and unit.number != without:
            lines |= only(position.catalogue.line_of(unit.row))
    return lines


def controlled_lines(position: DeadSpacePosition, side: Side) -> Lines:
    """DS-11a."""
    return occupied_lines(position, side) & ~occupied_lines(position, position.rival(side.seat))


def line_credits(position: DeadSpacePosition, side: Side) -> i64:
    return size(controlled_lines(position, side)) * position.catalogue.line_credits


def site_credits(position: DeadSpacePosition, side: Side) -> i64:
    """DS-45."""
    total: i64 = 0
    if not position.ground.is_open:
        for unit in side.units:
            if position.ground.is_site(unit.row, unit.column):
                total += position.catalogue.site_credits
    return total


def usual_total(side: Side, word: Word) -> i64:
    """The usual amounts of all the side's abilities with this word."""
    total: i64 = 0
    for unit in side.units:
        if has(unit.gear.words, word):
            for ability in unit.gear.abilities:
                if ability.word == word:
                    total += ability.amount.number
    return total


def keeping_capacity(position: DeadSpacePosition, side: Side) -> i64:
    return min(side.keeping + _rolled_total(position, side, KEEP), position.catalogue.most_kept)


def score(position: DeadSpacePosition, side: Side) -> i64:
    """DS-22."""
    catalogue, base = position.catalogue, side.base()
    if catalogue.mode == DESTROY:
        return base.health()
    if catalogue.mode == CAPTURE_THE_FLAG:
        rival = position.rival(side.seat)
        gained = base.distance(rival.base()) - base.steps_to(rival.flag.row, rival.flag.column)
        return gained if gained > 0 else 0
    return side.earned if catalogue.counts_earnings else side.last_count()


def scores(position: DeadSpacePosition) -> list[int]:
    return [score(position, side) for side in position.sides]


def _start_turn(position: DeadSpacePosition) -> None:
    side = position.mover()
    position.to_act = only(side.seat)
    position.step = BUYING
    for unit in side.units:
        unit.shot_at = NOTHING
    if position.log is not None:
        position.tell("turn", seat=side.seat, round=position.round())
    if position.changes:
        _lapse_changes(position)
    if not position.catalogue.is_plain:
        _renew(position)
    _count(position, side)
    if _has_reached_target(position, side):
        position.finish(only(side.seat), "target reached", False)  # DS-20
        return
    draw(position, side, 1 + _rolled_total(position, side, DRAW))
    _make_repairs(position, side)
    if not position.catalogue.is_plain:
        settle(position)
        for unit in side.units:
            position.note(ON_TURN, unit)
        fire_triggers(position)
    halt_at_contact(position)


def _has_reached_target(position: DeadSpacePosition, side: Side) -> bool:
    catalogue = position.catalogue
    if catalogue.mode != MONEY_BAGS or (position.round() == 1 and not catalogue.first_count_wins):
        return False
    return score(position, side) >= catalogue.target


def _renew(position: DeadSpacePosition) -> None:
    """Frees what is limited by the turn, and brings up to date what depends on the round."""
    for side in position.sides:
        side.recalled = 0
        for unit in side.units:
            unit.spent = for_a_new_turn(unit.spent)
    settle(position)


def _lapse_changes(position: DeadSpacePosition) -> None:
    lapsed = [change for change in position.changes if FOR_GOOD < change.until < position.turn]
    if lapsed:
        position.changes = [change for change in position.changes if change not in lapsed]
        if position.log is not None:
            position.tell("lapsed", cards=sorted({change.card.id for change in lapsed}))
        settle(position)


def _count(position: DeadSpacePosition, side: Side) -> None:
    """DS-11."""
    base, lines, kept = side.base().health(), line_credits(position, side), side.credits
    kills, produced = side.kills * position.catalogue.kill_credits, _rolled_total(position, side, INCOME)
    bonus = position.catalogue.second_bonus if position.turn == 2 else i64(0)
    side.count = vec[i64]([base, lines, kills, produced, side.windfall, bonus, kept])  # as in `count_items`
    if position.catalogue.has_maps:
        side.count = append(side.count, site_credits(position, side))
    side.credits = side.last_count()
    side.earned += side.credits - kept
    side.kills = 0
    side.windfall = 0
    if position.log is not None:
        items = {name: side.count[index] for index, name in enumerate(position.catalogue.count_items)}
        position.tell("counted", seat=side.seat, total=side.credits, items=items)


def _rolled_total(position: DeadSpacePosition, side: Side, word: Word) -> i64:
    total: i64 = 0
    for unit in side.units:
        if unit.can(word):
            for ability in unit.gear.abilities:
                if ability.word == word and position.is_active(ability, unit):
                    total += position.amount(ability, unit)
    return total


def _make_repairs(position: DeadSpacePosition, side: Side) -> None:
    for unit in side.units:
        if unit.can(REPAIR):
            for ability in unit.gear.abilities:
                radius = ability.extent.number
                if (
                    ability.word == REPAIR
                    and needs_repair(position, unit, radius)
                    and position.is_active(ability, unit)
                ):
                    repair(position, unit.card, unit, position.amount(ability, unit), radius)


def _is_spent(side: Side) -> bool:
    if side.hand.size or side.pile.size:
        return False
    return not any(unit.movement > 0 or unit.card.movement > 0 for unit in side.units)

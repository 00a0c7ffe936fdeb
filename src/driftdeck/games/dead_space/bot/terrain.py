# compiled
"""How the greedy policy uses a map: it walks round rock, stops in cover under fire, and mans sites."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import first, rest
from driftdeck.games.dead_space.model.cards import NOTHING, Card
from driftdeck.games.dead_space.model.ground import NO_WAY, Walks
from driftdeck.games.dead_space.model.pieces import Space, Unit, apart
from driftdeck.games.dead_space.model.position import DeadSpacePosition, Side
from driftdeck.games.dead_space.rules.reach import MINE_DETOUR, reach_of

# What a space is worth to stop on, where each space of the way there costs 1.
STEP: Final = 100  # of progress toward the goal
ARRIVAL: Final = 2000
COVER_STEPS: Final = 2  # the progress that it gives up for cover, under fire
SITE_STEPS: Final = 3  # and to stop on a site

SITE_TURNS: Final = 3  # a unit stays on a site if that many turns of its pay would buy the unit
SITE_WALK: Final = 2  # the turns that it will walk to one


def best_stop(position: DeadSpacePosition, unit: Unit, row: i64, column: i64, gap: i64) -> Space:
    """On the way to being within `gap` steps of that space, or `NOTHING` if it is best where it stands."""
    catalogue, reach = position.catalogue, reach_of(position, unit)
    walks = position.ground.walks_to(catalogue.space(row, column))
    best: Space = NOTHING
    most = _stop_value(position, unit, walks, unit.row, unit.column, unit.steps_to(row, column) <= gap)
    for each_row in range(reach.first_row, reach.last_row + 1):
        stops = reach.stops(each_row)
        while stops:
            each_column, stops = first(stops), rest(stops)
            arrives = apart(each_row, row) + apart(each_column, column) <= gap
            value = _stop_value(position, unit, walks, each_row, each_column, arrives)
            if reach.is_mined(each_row, each_column):
                value -= MINE_DETOUR * STEP
            if value > most:
                best, most = catalogue.space(each_row, each_column), value
    return best


def _stop_value(position: DeadSpacePosition, unit: Unit, walks: Walks, row: i64, column: i64, arrives: bool) -> i64:
    """Ground is never worth half a turn's walk, so that no unit lingers on it for good."""
    ground = position.ground
    detour: i64 = 0
    if ground.is_site(row, column):
        detour = SITE_STEPS
    elif ground.gives_cover(row, column) and _is_under_fire(position, unit, row, column):
        detour = COVER_STEPS
    progress = i64(ARRIVAL) if arrives else -STEP * walks.steps[position.catalogue.space(row, column)]
    return progress + STEP * min(detour, unit.movement // 3) - unit.steps_to(row, column)


def _is_under_fire(position: DeadSpacePosition, unit: Unit, row: i64, column: i64) -> bool:
    for enemy in position.rival(unit.seat).units:
        if enemy.is_armed() and enemy.steps_to(row, column) <= enemy.range + enemy.movement:
            return True
    return False


def site_for(position: DeadSpacePosition, unit: Unit) -> Space:
    """The site that a cheap unit should stay on or make for, or `NOTHING`."""
    catalogue, ground = position.catalogue, position.ground
    if not _would_man_a_site(position, unit.card):
        return NOTHING
    here = catalogue.space(unit.row, unit.column)
    if ground.is_site(unit.row, unit.column):
        return here
    best: Space = NOTHING
    least = SITE_WALK * unit.movement + 1
    for site in ground.site_spaces:
        walks = ground.walks_to(site)
        steps = walks.steps[here]
        is_free = position.is_free(catalogue.row_of(site), catalogue.column_of(site))
        if steps < least and is_free and not _has_nearer_friend(position, unit, walks, steps):
            best, least = site, steps
    return best


def _would_man_a_site(position: DeadSpacePosition, card: Card) -> bool:
    return card.is_mobile and card.cost <= SITE_TURNS * position.catalogue.site_credits


def _has_nearer_friend(position: DeadSpacePosition, unit: Unit, walks: Walks, steps: i64) -> bool:
    for friend in position.sides[unit.seat].units:
        is_free = _would_man_a_site(position, friend.card) and not position.ground.is_site(friend.row, friend.column)
        if is_free and walks.steps[position.catalogue.space(friend.row, friend.column)] < steps:
            return True
    return False


def start_value(position: DeadSpacePosition, side: Side, card: Card, row: i64, column: i64) -> i64:
    """For a Troop or Vehicle: near to a free site if it would man one, and else to the enemy's base."""
    catalogue, ground = position.catalogue, position.ground
    here, base = catalogue.space(row, column), position.rival(side.seat).base()
    least: i64 = NO_WAY
    if _would_man_a_site(position, card):
        for site in ground.site_spaces:
            if position.is_free(catalogue.row_of(site), catalogue.column_of(site)):
                least = min(least, ground.walks_to(site).steps[here])
    return -min(least, ground.walks_to(catalogue.space(base.row, base.column)).steps[here])

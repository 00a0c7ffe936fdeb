# compiled
"""What each space and each shot is worth to one unit of search's army, in hundredths of a credit."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bag import zeros
from driftdeck.engine.bits import has
from driftdeck.games.dead_space.bot import tactics, terrain
from driftdeck.games.dead_space.bot.doctrine import WHOLE
from driftdeck.games.dead_space.bot.stops import Stops
from driftdeck.games.dead_space.bot.threats import Foe, Front, counted, volley
from driftdeck.games.dead_space.model.abilities import AGAINST, MINE
from driftdeck.games.dead_space.model.cards import NOTHING
from driftdeck.games.dead_space.model.catalogue import CAPTURE_THE_FLAG, DESTROY, MONEY_BAGS
from driftdeck.games.dead_space.model.pieces import Unit
from driftdeck.games.dead_space.rules.combat import return_fire, shot_damage
from driftdeck.games.dead_space.rules.turns import occupied_lines

VICTORY: Final = 1_000_000_000
USUAL_PRIZE: Final = 50  # a step's weight is for a unit that is worth this
USUAL_MOVEMENT: Final = 10
RANKS: Final = 4  # the steps from the middle of its friends within which a unit is with them
PATIENCE: Final = 25  # the rounds after which it grows ever bolder, so that two wary armies do meet
FULL_FIRE: Final = 1 << 32  # a stop's total has the fire that it could draw above this, and its likely share below


def shot_value(front: Front, unit: Unit, foe: Foe) -> i64:
    position, stance, target = front.position, front.stance, foe.unit
    damage, health = volley(position, unit, target), target.health()
    if damage == 0:
        return 0
    if target.is_base():
        if position.catalogue.mode != DESTROY:
            return min(damage, health) * max(stance.base, i64(1))
        together = damage + front.backing(target, unit)
        weight = max(stance.base + stance.siege * together // health, i64(1))
        return i64(VICTORY) if together >= health else 200 * damage * weight // target.defence
    if damage >= health:
        value = foe.prize * stance.kill - min((damage - health) * stance.waste, foe.prize * stance.kill // 2)
    else:
        is_doomed = damage + front.backing(target, unit) >= health
        value = 1 + foe.prize * (stance.gang if is_doomed else stance.wound) * damage // health
    answer = return_fire(position, target, unit)
    if answer:
        value -= front.prize(unit) * (
            stance.kill if answer >= unit.health() else stance.wound * answer // unit.health()
        )
    return value


def weigh_stops(front: Front, unit: Unit) -> Stops:
    position, stance = front.position, front.stance
    stops, prize, nearest = Stops(position, unit), front.prize(unit), _nearest_gun(front, unit)
    reach, late = counted(unit.range + unit.movement), max(position.round() - PATIENCE, i64(0))
    odds: i64 = 0
    ease: i64 = 0
    if nearest is not None:
        enemy = nearest.unit
        odds = front.odds((unit.row + enemy.row) // 2, (unit.column + enemy.column) // 2)
        ease = stance.outreached * max(-WHOLE, min(20 * (nearest.reach - reach), i64(WHOLE)))
        if not position.carries_flag(unit):
            gain = stance.stalk * front.nearness(unit.distance(enemy) - reach) // WHOLE
            stops.draw_toward(enemy.row, enemy.column, reach, gain * prize // USUAL_PRIZE)
    ease = (ease + stance.nerve * odds + stance.pride * front.lead) // WHOLE
    fear = WHOLE * WHOLE // (WHOLE + ease) if ease > 0 else WHOLE - ease
    _add_dangers(front, unit, stops, prize * stance.caution * fear * PATIENCE // (WHOLE * (PATIENCE + 2 * late)))
    _add_ground(front, unit, stops)
    if position.carries_flag(unit):
        base = front.side.base()
        stops.draw_toward(base.row, base.column, 1, stance.run * 10)
        stops.add_beside(base.row, base.column, VICTORY, 0)
        return stops
    mood = (stance.press * odds + stance.surge * front.lead) // WHOLE
    _add_advance(front, unit, stops, stance.advance + mood + 4 * late, prize)
    _add_company(front, unit, stops, prize)
    if position.catalogue.mode == CAPTURE_THE_FLAG:
        _add_flags(front, unit, stops)
    return stops


def _nearest_gun(front: Front, unit: Unit) -> Foe | None:
    nearest: Foe | None = None
    for foe in front.foes:
        if foe.is_armed and (
            nearest is None or unit.distance(foe.unit) - foe.reach < unit.distance(nearest.unit) - nearest.reach
        ):
            nearest = foe
    return nearest


def _add_dangers(front: Front, unit: Unit, stops: Stops, life: i64) -> None:
    """`life` is what it would cost to lose all its defence. An enemy's fire is shared among its likely targets."""
    position, stance, health = front.position, front.stance, counted(unit.health())
    totals, values = zeros(stops.count), stops.values
    is_threatened = False
    for foe in front.foes:
        enemy, shot_range = foe.unit, min(foe.range, unit.cloak)
        steps = unit.distance(enemy) - unit.steps_left()
        if foe.is_armed and steps <= foe.movement + shot_range:
            hit = shot_damage(position, enemy, unit) if enemy.can(AGAINST) else unit.after_armour(foe.attack)
            hit = counted(hit * enemy.attacks)
            share = hit * WHOLE * WHOLE // (WHOLE + max(front.crowd(foe, unit) * stance.sharing // WHOLE, i64(0)))
            stops.add_within(totals, foe.zone(position, shot_range), hit * FULL_FIRE + share)
            is_threatened = True
        if enemy.can(MINE) and steps <= 1:
            stops.add_beside(enemy.row, enemy.column, -2 * life * min(enemy.card.usual(MINE), health) // health, 0)
    if is_threatened:
        slope, death, cover = life // health, life * stance.death // WHOLE, position.ground.cover
        for stop in range(stops.count):
            if totals[stop]:
                loss = slope * min(totals[stop] & (FULL_FIRE - 1), health * WHOLE) // WHOLE
                loss += death if totals[stop] >= health * FULL_FIRE else 0
                is_covered = has(cover[stops.rows[stop]], stops.columns[stop])
                values[stop] -= loss - loss * stance.cover // WHOLE if is_covered else loss


def _add_ground(front: Front, unit: Unit, stops: Stops) -> None:
    position, stance, catalogue = front.position, front.stance, front.position.catalogue
    held = occupied_lines(position, front.side, unit.number)
    rivals, want = occupied_lines(position, position.rival(unit.seat)), stance.need * front.need // WHOLE
    rows, values = stops.rows, stops.values
    row: i64 = NOTHING
    gain: i64 = 0
    for stop in range(stops.count):
        if rows[stop] != row:
            row, line = rows[stop], catalogue.line_of(rows[stop])
            gain = 0 if has(held, line) else stance.denial if has(rivals, line) else stance.line + want
        values[stop] += gain * catalogue.line_credits
    if not position.ground.is_open:
        stops.add_within(values, position.ground.sites, (stance.site + want) * catalogue.site_credits)
        site = terrain.site_for(position, unit)
        if site != NOTHING:
            stops.draw_toward(catalogue.row_of(site), catalogue.column_of(site), 0, stance.settle)


def _add_advance(front: Front, unit: Unit, stops: Stops, advance: i64, prize: i64) -> None:
    """Toward the enemy's base or flag or, in Money Bags, the centre."""
    position, stance, catalogue = front.position, front.stance, front.position.catalogue
    rival = position.rival(unit.seat)
    row, column, gap = rival.base().row, rival.base().column, max(unit.range, i64(1))
    if catalogue.mode == MONEY_BAGS:
        gap = catalogue.length // 2
        prey = tactics.quarry(position, unit)
        if prey is not None:
            stops.draw_toward(prey.row, prey.column, unit.range_against(prey), stance.raid)
    elif catalogue.mode == CAPTURE_THE_FLAG:
        row, column, gap = rival.flag.row, rival.flag.column, 1
        if rival.flag.carrier != NOTHING:
            stops.draw_toward(row, column, RANKS, stance.escort * prize // USUAL_PRIZE)
            return
    advance += stance.speed * (counted(unit.movement) - USUAL_MOVEMENT) // 4
    advance += stance.dash * front.nearness(unit.steps_to(row, column) - gap - unit.movement) // WHOLE
    if stance.urge != WHOLE:
        advance = max(advance, max(stance.advance, i64(USUAL_PRIZE))) * stance.urge // WHOLE
    stops.draw_toward(row, column, gap, advance * prize // USUAL_PRIZE)


def _add_company(front: Front, unit: Unit, stops: Stops, prize: i64) -> None:
    """Toward the friends that are near, and the enemy that is nearest to the base."""
    total: i64 = 0
    row: i64 = 0
    column: i64 = 0
    for friend in front.side.units:
        if friend.card.is_mobile and friend is not unit:
            share = front.nearness(unit.distance(friend) - unit.movement)
            total, row, column = total + share, row + share * friend.row, column + share * friend.column
    if total:
        gain = front.stance.rally * min(total, i64(WHOLE)) * prize // (WHOLE * USUAL_PRIZE)
        stops.draw_toward(row // total, column // total, RANKS, gain)
    intruder = front.foes[0]
    for foe in front.foes:
        if foe.nearness > intruder.nearness:
            intruder = foe
    enemy, base = intruder.unit, front.side.base()
    share = intruder.nearness * front.nearness(unit.distance(base) - enemy.distance(base) - unit.range - unit.movement)
    if unit.is_armed():
        gain = front.stance.guard * share * prize // (WHOLE * WHOLE * USUAL_PRIZE)
        stops.draw_toward(enemy.row, enemy.column, unit.range, gain)


def _add_flags(front: Front, unit: Unit, stops: Stops) -> None:
    position, stance, own = front.position, front.stance, front.side.flag
    rival = position.rival(unit.seat)
    if rival.flag.carrier == NOTHING:
        stops.add_beside(rival.flag.row, rival.flag.column, stance.touch * 10 * counted(unit.movement), stance.run)
    if own.carrier != NOTHING:  # it heads the thief off, if it is not hopelessly behind
        thief, home = rival.unit(own.carrier), rival.base()
        row = own.row + max(-thief.movement, min(home.row - own.row, thief.movement))
        share = front.nearness(unit.distance(home) - thief.distance(home) - unit.range - unit.movement)
        stops.draw_toward(row, own.column, unit.range, stance.chase * share // WHOLE)
    elif not front.side.flag_is_home():
        share = front.nearness(unit.steps_to(own.row, own.column) - unit.movement)
        stops.draw_toward(own.row, own.column, 1, stance.chase * share // WHOLE)
        stops.add_beside(own.row, own.column, stance.touch * WHOLE, 0)

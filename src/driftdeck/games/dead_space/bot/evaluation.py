# compiled
"""What bears on a side's chances, so that a rollout can stop early. Credits count in cards of average cost."""

import math
from typing import Final

from mypy_extensions import i64

from driftdeck.engine.features import Features
from driftdeck.engine.rules import Seat
from driftdeck.games.dead_space.bot.shopping import usual_income
from driftdeck.games.dead_space.bot.tactics import worth
from driftdeck.games.dead_space.bot.threats import fire_of
from driftdeck.games.dead_space.model.abilities import DRAW, GRANT, INCOME, KEEP, Word
from driftdeck.games.dead_space.model.cards import EVENT, NOTHING
from driftdeck.games.dead_space.model.catalogue import CAPTURE_THE_FLAG, DESTROY, MONEY_BAGS
from driftdeck.games.dead_space.model.pieces import Unit
from driftdeck.games.dead_space.model.position import DeadSpacePosition, Side
from driftdeck.games.dead_space.rules.turns import keeping_capacity, line_credits, score, site_credits, usual_total

NEARNESS_STEEPNESS: Final = 10.0


def describe(position: DeadSpacePosition, seat: Seat, features: Features) -> None:
    side, rival, price = position.sides[seat], position.rival(seat), position.catalogue.usual_cost
    features.stage = max(_progress(position, side), _progress(position, rival))
    on_turn = side is position.mover()
    features.add("on turn", float(on_turn))
    features.add("length of the board", float(position.catalogue.length) / 100.0)
    features.add("lateness", float(position.round()) / float(position.round() + 10))
    features.add("ground", float(line_credits(position, side) + site_credits(position, side)) / price)
    _describe_army(position, side, features)
    _describe_battle(position, side, on_turn, features)
    if position.catalogue.mode == MONEY_BAGS:
        _describe_supply(position, side, features)
        _describe_wealth(position, side, on_turn, features)
        return
    _describe_reserves(position, side, features)
    features.add("credits", float(side.credits) / price)
    features.add("income", float(usual_income(position, side)) / price)
    features.add("poverty", price / (price + float(usual_income(position, side))))
    features.add("income in hand", float(_in_hand(position, side, INCOME)) / price)
    progress = _progress(position, side)
    features.add("progress", progress)
    features.add("progress, squared", progress * progress)
    if position.catalogue.mode == DESTROY:
        _describe_siege(position, side, on_turn, features)
    else:
        _describe_flag_run(position, side, on_turn, features)


def _in_hand(position: DeadSpacePosition, side: Side, word: Word) -> i64:
    """The usual amounts of this ability on the units and upgrades in the side's hand."""
    total: i64 = 0
    for index in range(side.hand.size):
        card = position.catalogue.cards[side.hand.at(index)]
        if card.kind != EVENT:
            total += card.usual(word)
    return total


def _describe_reserves(position: DeadSpacePosition, side: Side, features: Features) -> None:
    price, supply = position.catalogue.usual_cost, min(1.0, float(side.pile.size) / 10.0)
    fighters = others = 0.0
    for index in range(side.hand.size):
        card = position.catalogue.cards[side.hand.at(index)]
        if card.is_mobile:
            fighters += float(card.cost)
        else:
            others += float(card.cost)
    features.add("fighters in hand", math.sqrt(fighters / price))
    features.add("other cards in hand", math.sqrt(others / price))
    features.add("cards in hand", float(side.hand.size) / 4.0)
    features.add("draw pile", float(side.pile.size) / float(position.catalogue.largest_army))
    features.add("extra draws", float(usual_total(side, DRAW)) * supply)
    features.add("draws in hand", float(_in_hand(position, side, DRAW)) * supply)
    features.add("windfalls", float(side.windfall + side.kills * position.catalogue.kill_credits) / price)


def _describe_supply(position: DeadSpacePosition, side: Side, features: Features) -> None:
    """Each card and each draw is worth less than the last, so that search does not pile up what it cannot pay for."""
    income, draws = float(usual_income(position, side) + 1), float(usual_total(side, DRAW))
    wares: i64 = 0
    for index in range(side.hand.size):
        card = position.catalogue.cards[side.hand.at(index)]
        wares += card.cost
        if card.kind == EVENT:
            features.add("windfalls", float(card.usual(INCOME)) / float(position.catalogue.target))
    features.add("windfalls", float(side.windfall) / float(position.catalogue.target))
    features.add("poverty", position.catalogue.usual_cost / (position.catalogue.usual_cost + income))
    features.add("lack of cards", income / (income + float(wares)))
    features.add("lack of producers", income / (income + 4.0 * float(_in_hand(position, side, INCOME))))
    features.add("lack of draws", 1.0 / (1.0 + draws * draws))
    draws += float(_in_hand(position, side, DRAW))
    features.add("lack of draws, even in hand", 1.0 / (1.0 + draws * draws))


def _describe_wealth(position: DeadSpacePosition, side: Side, on_turn: bool, features: Features) -> None:
    """In shares of the target."""
    catalogue = position.catalogue
    target, capacity = float(catalogue.target), keeping_capacity(position, side)
    produced, in_hand = usual_total(side, INCOME), _in_hand(position, side, INCOME)
    keepable = min(capacity + _in_hand(position, side, KEEP), catalogue.most_kept)
    features.add("income", float(produced) / target)
    features.add("production in hand", float(in_hand) / target)
    features.add("keeping", float(keepable) / target)
    features.add("credits", float(min(side.credits, catalogue.most_kept)) / target)
    features.add("base", float(side.base().health()) / target)
    features.add("earnings", float(side.earned) / target if catalogue.counts_earnings else 0.0)
    secured = side.earned if catalogue.counts_earnings else keepable
    prospect = min(1.0, float(usual_income(position, side) + in_hand + secured) / target)
    features.add("nearness, on turn" if on_turn else "nearness", 1.0 / (1.0 + NEARNESS_STEEPNESS * (1.0 - prospect)))


def _progress(position: DeadSpacePosition, side: Side) -> float:
    """Toward the mode's goal, from 0 to 1."""
    catalogue = position.catalogue
    if catalogue.mode == DESTROY:
        base = position.rival(side.seat).base()
        return float(base.damage) / float(base.defence)
    if catalogue.mode == CAPTURE_THE_FLAG:
        return float(score(position, side)) / float(catalogue.length)
    credits = usual_income(position, side) + keeping_capacity(position, side)
    return min(1.0, float(side.earned if catalogue.counts_earnings else credits) / float(catalogue.target))


def _describe_army(position: DeadSpacePosition, side: Side, features: Features) -> None:
    catalogue, price = position.catalogue, position.catalogue.usual_cost
    fighters = guns = buildings = advance = fire = health = reach = count = shops = 0.0
    for unit in side.units:
        if unit.is_base():
            continue
        value = float(worth(unit) * (unit.defence + 2 * unit.health())) / float(3 * unit.defence)
        if unit.card.is_mobile:
            fighters += value
            advance += value * float(catalogue.own_row(side.seat, unit.row)) / float(catalogue.length)
            fire += float(fire_of(unit))
            health += float(unit.health())
            reach += float(fire_of(unit) * (unit.range + unit.movement))
            count += 1.0
        elif unit.is_armed():
            guns += value
        else:
            buildings += value
            shops += float(unit.can(GRANT))
    features.add("fighters", fighters / price)
    features.add("lack of fighters", price / (price + fighters))
    features.add("mobile units", count / 4.0)
    features.add("attack", fire / 10.0)
    features.add("defence", health / 20.0)
    features.add("might", math.sqrt(fire * health) / 15.0)
    features.add("reach", reach / 160.0)
    features.add("guns", guns / price)
    features.add("buildings", buildings / price)
    features.add("shops", math.sqrt(shops))
    features.add("advance", advance / price)
    features.add("front", advance / (fighters + price))


def _describe_battle(position: DeadSpacePosition, side: Side, on_turn: bool, features: Features) -> None:
    """What its next turn's fire could do, and how much of its army is at the front or a turn behind."""
    enemies, price = position.rival(side.seat).units, position.catalogue.usual_cost
    strikes = fire = engaged = near_fire = near_health = best_kill = exposed = 0.0
    for unit in side.units:
        if unit.is_armed():
            best, gap = 0.0, position.catalogue.length
            for enemy in enemies:
                short = unit.distance(enemy) - unit.range_against(enemy) - unit.movement
                if short <= 0 and not enemy.is_base():
                    best = max(best, float(worth(enemy) * min(fire_of(unit), enemy.health())) / float(enemy.health()))
                if enemy.attack > 0:
                    gap = min(gap, short)
            strikes += best
            engaged += float(fire_of(unit)) if best > 0.0 else 0.0
            nearness = 1.0 if gap <= 0 else float(unit.movement) / float(unit.movement + gap)
            near_fire += nearness * nearness * float(fire_of(unit))
            near_health += nearness * nearness * float(unit.health())
    for enemy in enemies:
        fire = 0.0 if enemy.is_base() else _fire_on(side, enemy)
        if fire > 0.0:
            exposed += float(worth(enemy)) * min(1.0, fire / float(enemy.health()))
            best_kill = max(best_kill, float(worth(enemy)) if fire >= float(enemy.health()) else 0.0)
    features.add("strikes now" if on_turn else "strikes next", strikes / price)
    features.add("fire now" if on_turn else "fire next", engaged / 10.0)
    features.add("kill now" if on_turn else "kill next", best_kill / price)
    features.add("targets now" if on_turn else "targets next", exposed / price / 2.0)
    features.add("might at the front", math.sqrt(near_fire * near_health) / 15.0)


def _fire_on(side: Side, target: Unit) -> float:
    """Of all that could reach it in a turn."""
    fire: i64 = 0
    for unit in side.units:
        if unit.distance(target) <= unit.range_against(target) + unit.movement:
            fire += fire_of(unit)
    return float(fire)


def _turns_to(unit: Unit, steps: i64) -> float:
    return float(max(steps, i64(0))) / float(unit.movement)


def _describe_siege(position: DeadSpacePosition, side: Side, on_turn: bool, features: Features) -> None:
    base = position.rival(side.seat).base()
    fire = soon = 0.0
    for unit in side.units:
        if unit.is_armed() and unit.movement > 0:
            turns = _turns_to(unit, unit.distance(base) - unit.range - unit.movement)
            fire += float(fire_of(unit)) / (1.0 + turns)
            soon += float(fire_of(unit)) if turns <= 1.0 else 0.0
    health = float(max(base.health(), i64(1)))
    now = min(1.0, _fire_on(side, base) / health)
    features.add("siege", fire / (fire + health))
    features.add("siege in two turns", min(1.0, now + soon / health))
    features.add("siege now" if on_turn else "siege next", now)
    features.add("razing now" if on_turn else "razing next", float(now == 1.0))


def _describe_flag_run(position: DeadSpacePosition, side: Side, on_turn: bool, features: Features) -> None:
    rival, base = position.rival(side.seat), side.base()
    flag = rival.flag
    way_home = base.steps_to(flag.row, flag.column) - 1
    soonest = grab = 0.0
    for unit in side.units:
        if unit.movement > 0 and (flag.carrier == NOTHING or flag.carrier == unit.number):
            steps = max(unit.steps_to(flag.row, flag.column) - 1, i64(0))
            soonest = max(soonest, 1.0 / (1.0 + _turns_to(unit, steps + way_home)))
            grab = max(grab, 1.0 / max(1.0, _turns_to(unit, steps)))
    features.add("nearness of a capture", soonest)
    features.add("capture now" if on_turn else "capture next", float(soonest >= 0.5))
    features.add("capture in two turns", float(soonest >= 1.0 / 3.0))
    if flag.carrier == NOTHING:
        features.add("nearness of the flag", grab * grab)
        features.add("flag is loose", float(not rival.flag_is_home()))
        return
    carrier, fire = side.unit(flag.carrier), 0.0
    for enemy in rival.units:
        if enemy.distance(base) - enemy.range <= way_home:
            fire += float(fire_of(enemy))
    health = float(carrier.health())
    features.add("has the flag", 1.0)
    features.add("carrier's safety", health / (health + fire))
    features.add("carrier is tethered", float(carrier.anchor != NOTHING))
    features.add("carrier's peril" if on_turn else "carrier's peril now", min(1.0, _fire_on(rival, carrier) / health))
    features.add("carrier is doomed", float(not on_turn and _fire_on(rival, carrier) >= health))

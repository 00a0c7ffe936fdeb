# compiled
"""What bears on a side's chances, so that a rollout can stop early. Credits count in cards of average cost."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.features import Features
from driftdeck.engine.rules import Seat
from driftdeck.games.dead_space.bot.shopping import usual_income
from driftdeck.games.dead_space.bot.tactics import worth
from driftdeck.games.dead_space.model.abilities import DRAW, INCOME, KEEP, Word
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
    if position.catalogue.mode == MONEY_BAGS:
        _describe_army(position, side, on_turn, features)
        _describe_supply(position, side, features)
        _describe_wealth(position, side, on_turn, features)
        return
    features.add("cards in hand", float(side.hand.size))
    features.add("extra draws", float(usual_total(side, DRAW)) if side.pile.size else 0.0)
    _describe_army(position, side, on_turn, features)
    features.add("credits", float(side.credits) / price)
    features.add("income", float(usual_income(position, side)) / price)
    features.add("poverty", price / (price + float(usual_income(position, side))))
    features.add("income in hand", float(_in_hand(position, side, INCOME)) / price)
    progress = _progress(position, side)
    features.add("progress", progress)
    features.add("progress, squared", progress * progress)
    if position.catalogue.mode == DESTROY:
        _describe_siege(side, rival.base(), features)
    else:
        _describe_flag_run(position, side, features)


def _in_hand(position: DeadSpacePosition, side: Side, word: Word) -> i64:
    """The usual amounts of this ability on the units and upgrades in the side's hand."""
    total: i64 = 0
    for index in range(side.hand.size):
        card = position.catalogue.cards[side.hand.at(index)]
        if card.kind != EVENT:
            total += card.usual(word)
    return total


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
    """In shares of the target. Lines and production share a weight, as `greedy` seldom keeps a Line for long."""
    catalogue = position.catalogue
    target, capacity = float(catalogue.target), keeping_capacity(position, side)
    produced, in_hand = usual_total(side, INCOME), _in_hand(position, side, INCOME)
    keepable = min(capacity + _in_hand(position, side, KEEP), catalogue.most_kept)
    features.add("income", float(produced) / target)
    features.add("production in hand", float(in_hand) / target)
    features.add("keeping", float(keepable) / target)
    features.add("income", float(line_credits(position, side) + site_credits(position, side)) / target)
    features.add("credits", float(min(side.credits, catalogue.most_kept)) / target)
    for unit in side.units:
        features.add("mobile units", float(unit.card.is_mobile))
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


def _describe_army(position: DeadSpacePosition, side: Side, on_turn: bool, features: Features) -> None:
    catalogue = position.catalogue
    fighters = guns = buildings = advance = strikes = 0.0
    for unit in side.units:
        if unit.is_base():
            continue
        value = float(worth(unit) * (unit.defence + 2 * unit.health())) / float(3 * unit.defence)
        if unit.card.is_mobile:
            fighters += value
            advance += value * float(catalogue.own_row(side.seat, unit.row)) / float(catalogue.length)
        elif unit.is_armed():
            guns += value
        else:
            buildings += value
        if unit.is_armed():
            strikes += _best_strike(position, unit)
    features.add("fighters", fighters / catalogue.usual_cost)
    features.add("lack of fighters", catalogue.usual_cost / (catalogue.usual_cost + fighters))
    if catalogue.mode != MONEY_BAGS:  # where cost would stand in for income, and `greedy` advances only to die
        features.add("guns", guns / catalogue.usual_cost)
        features.add("buildings", buildings / catalogue.usual_cost)
        features.add("advance", advance / catalogue.usual_cost)
    features.add("strikes now" if on_turn else "strikes next", strikes / catalogue.usual_cost)


def _best_strike(position: DeadSpacePosition, unit: Unit) -> float:
    """The most credits' worth of harm that it could do in a turn."""
    best = 0.0
    for enemy in position.rival(unit.seat).units:
        if not enemy.is_base() and unit.distance(enemy) <= unit.range + unit.movement:
            best = max(best, float(worth(enemy) * min(unit.attack, enemy.health())) / float(enemy.health()))
    return best


def _turns_to(unit: Unit, steps: i64) -> float:
    return float(max(steps, i64(0))) / float(unit.movement)


def _describe_siege(side: Side, base: Unit, features: Features) -> None:
    fire = 0.0
    for unit in side.units:
        if unit.is_armed() and unit.movement > 0:
            fire += float(unit.attack) / (1.0 + _turns_to(unit, unit.distance(base) - unit.range - unit.movement))
    features.add("siege", fire / (fire + float(base.health())))


def _describe_flag_run(position: DeadSpacePosition, side: Side, features: Features) -> None:
    flag, base = position.rival(side.seat).flag, side.base()
    way_home = base.steps_to(flag.row, flag.column)
    soonest = 0.0
    for unit in side.units:
        if unit.movement > 0 and (flag.carrier == NOTHING or flag.carrier == unit.number):
            nearness = 1.0 / (1.0 + _turns_to(unit, unit.steps_to(flag.row, flag.column) + way_home))
            soonest = max(soonest, nearness)
    features.add("nearness of a capture", soonest)
    if flag.carrier != NOTHING:
        carrier = side.unit(flag.carrier)
        fire: i64 = 0
        for enemy in position.rival(side.seat).units:
            if enemy.is_armed() and enemy.distance(base) - enemy.range <= way_home:
                fire += enemy.attack
        features.add("has the flag", 1.0)
        features.add("carrier's safety", float(carrier.health()) / float(carrier.health() + fire))

# compiled
"""What effects are worth to the greedy policy, from their parts, in tenths of a MegaCredit.

Nothing here rolls the dice, or reads a face that has not been seen (SS-4).
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.bits import first, has, rest
from driftdeck.games.spaceshipped.model import phases, pieces, scripts
from driftdeck.games.spaceshipped.model.pieces import NOTHING, Good
from driftdeck.games.spaceshipped.model.position import FULL_ROW, SpaceShippedPosition
from driftdeck.games.spaceshipped.model.scripts import Effect, EffectNumber
from driftdeck.games.spaceshipped.rules.rows import rearrange
from driftdeck.games.spaceshipped.rules.triggers import is_ready
from driftdeck.games.spaceshipped.rules.wealth_and_condition import debt_damage

M: Final = 10
FATAL: Final = 10_000
ENEMY_POINT: Final = 28
CLOSED_MARKET: Final = 10
CARGO_WORTH: Final = 40
LAST_HULL: Final = 50  # what losing the last point but one costs; each point above it costs less
A_LOOK: Final = 2
MOST_ROLLS: Final = 36  # of the ways in which dice can fall, those that are weighed
ROLL_STRIDE: Final = 7919  # a prime, so that they are spread out and none comes twice


def damage_cost(condition: i64, amount: i64) -> i64:
    if amount <= 0:
        return 0
    if amount >= condition:
        return FATAL
    total: i64 = 0
    for left in range(condition - amount, condition):
        total += LAST_HULL // left
    return total


def effects_worth(position: SpaceShippedPosition, keeps: vec[i64], entry: EffectNumber, stop: EffectNumber) -> i64:
    """Of running the effects from `entry` until `stop`, each judged on the position as it stands.

    `keeps` has what each card is worth while it stays installed.
    """
    total: i64 = 0
    while entry != stop:
        effect = position.deck.effects[entry]
        total += _effect_worth(position, keeps, effect)
        entry = effect.after
    return total


def triggers_worth(position: SpaceShippedPosition, keeps: vec[i64], event: i64, good: Good) -> i64:
    """Of what the event would set off now."""
    total: i64 = 0
    for trigger in position.loadout.triggers:
        if is_ready(position, trigger, event, good):
            total += effects_worth(position, keeps, trigger.entry, NOTHING)
    return total


def _effect_worth(position: SpaceShippedPosition, keeps: vec[i64], effect: Effect) -> i64:
    verb = effect.verb
    if verb == scripts.IF:
        return _condition_worth(position, keeps, effect)
    best: i64 = -FATAL * FATAL
    if verb == scripts.CHOOSE:
        for branch in effect.branches:
            if branch.test.evaluate(position):
                best = max(best, effects_worth(position, keeps, branch.entry, effect.after))
        return best
    if verb == scripts.GIVE_UP:
        cards = position.loadout.cards & effect.targets
        if cards == 0:
            return 0
        while cards:
            best = max(best, -keeps[first(cards)])
            cards = rest(cards)
        return best
    if effect.amount.is_constant():
        return _worth_at(position, effect, effect.amount.number)
    rolls = min(effect.amount.ways, i64(MOST_ROLLS))
    total: i64 = 0
    for roll in range(rolls):
        total += _worth_at(
            position, effect, effect.amount.outcome(roll * ROLL_STRIDE % effect.amount.ways, position, 0, 0)
        )
    return total // rolls


def _condition_worth(position: SpaceShippedPosition, keeps: vec[i64], effect: Effect) -> i64:
    test = effect.branches[0].test
    rolls = min(test.ways, i64(MOST_ROLLS))
    passes: i64 = 0
    for roll in range(rolls):
        passes += test.outcome(roll * ROLL_STRIDE % test.ways, position, 0, 0)
    total: i64 = 0
    if passes > 0:
        total += passes * effects_worth(position, keeps, effect.branches[0].entry, effect.after)
    if passes < rolls:
        total += (rolls - passes) * effects_worth(position, keeps, effect.branches[1].entry, effect.after)
    return total // rolls


def _worth_at(position: SpaceShippedPosition, effect: Effect, amount: i64) -> i64:
    verb, condition = effect.verb, position.condition
    if verb == scripts.WEALTH:
        gain = min(amount, position.deck.wealth_max - position.wealth)
        return gain * M - damage_cost(condition, debt_damage(position.wealth, -gain))
    if verb in (scripts.DAMAGE, scripts.DAMAGE_SHIELDS, scripts.DAMAGE_HULL):
        dealt = amount - position.protection(position.deck.scripts[effect.script])
        if verb == scripts.DAMAGE_SHIELDS:
            dealt = min(dealt, position.shields_left())
        return -damage_cost(position.hull_left() if verb == scripts.DAMAGE_HULL else condition, dealt)
    if verb in (scripts.REPAIR, scripts.STAY_AT):
        mended = min(
            amount if verb == scripts.REPAIR else amount - condition, position.loadout.best_condition - condition
        )
        return damage_cost(condition + mended, mended)
    if verb == scripts.LOSE:
        return -CARGO_WORTH if position.cargo & effect.targets else 0
    if verb == scripts.TAKE:
        return CARGO_WORTH if position.resources.cards & effect.targets and position.free_spaces() > 0 else 0
    if verb == scripts.ENEMY:
        return max(1 - position.enemy, min(amount, position.stage_start() - position.enemy)) * ENEMY_POINT
    if verb == scripts.PRICE:
        return amount * M // 2 if effect.targets >> pieces.SELLING else -amount * M // 2
    if verb >= scripts.SWAP:
        return _rearranging_worth(position, effect, amount)
    return -CLOSED_MARKET if verb == scripts.CLOSE else 0


def _rearranging_worth(position: SpaceShippedPosition, effect: Effect, number: i64) -> i64:
    """A swap or a move is tried. A look or a flip is not, since it would show a face."""
    row = position.row(effect.row)
    place = row.place_of(number)
    if place == NOTHING:
        return 0
    if effect.verb == scripts.PEEK:
        return 0 if has(position.flipped, row.at(place)) else A_LOOK
    if effect.verb == scripts.FLIP:
        return _threat(position, effect.row, place)
    after = position.copy()
    rearrange(after, effect, number, effect.other.outcome(effect.other.ways // 2, position, 0, 0))
    return _outlook(after) - _outlook(position)


def _outlook(position: SpaceShippedPosition) -> i64:
    """What the order of the rows is worth: the cargo's price at the Market, less the Crystals that near the Enemy."""
    total: i64 = 0
    for zone in range(i64(scripts.UPGRADES), i64(scripts.RESOURCES + 1)):
        for place in range(position.row(zone).size):
            total -= _threat(position, zone, place)
    cards = position.cargo & ~position.deck.crystals if position.colonies.size == FULL_ROW else i64(0)
    while cards:
        total += position.colony_at(phases.MARKET).prices[position.deck.fronts[first(cards)].item] * M
        cards = rest(cards)
    return total


def _threat(position: SpaceShippedPosition, zone: i64, place: i64) -> i64:
    row = position.row(zone)
    turns = row.size - place + (position.resources.size if zone == scripts.UPGRADES else i64(0))
    return ENEMY_POINT // turns if position.deck.is_crystal(row.at(place)) else i64(0)

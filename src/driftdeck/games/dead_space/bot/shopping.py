# compiled
"""The greedy policy's steps 3, 4 and 6: what cards are worth, and where they should go."""

from typing import Final

from mypy_extensions import i64

from driftdeck.engine.bits import has, only
from driftdeck.games.dead_space.bot import terrain
from driftdeck.games.dead_space.bot.tactics import BASE_POINT, FLAG_CARRIER, harm, worth
from driftdeck.games.dead_space.model import abilities
from driftdeck.games.dead_space.model.abilities import Ability, Figure, Stat
from driftdeck.games.dead_space.model.cards import NOTHING, OUTPOST, UPGRADE, Card, Lines
from driftdeck.games.dead_space.model.catalogue import CAPTURE_THE_FLAG, DESTROY, MONEY_BAGS, MOST_RECALLED
from driftdeck.games.dead_space.model.pieces import Unit, apart
from driftdeck.games.dead_space.model.position import NO_UNITS, DeadSpacePosition, Side
from driftdeck.games.dead_space.model.queries import seats_among
from driftdeck.games.dead_space.rules.buying import price_of
from driftdeck.games.dead_space.rules.effects import Scene, dearest_discard, enemies_meant, event_scene
from driftdeck.games.dead_space.rules.legal import why_not_aim
from driftdeck.games.dead_space.rules.turns import keeping_capacity, line_credits, site_credits, usual_total

# What things are worth, in credits.
INCOME_TURNS: Final = 9
CARD_DRAWN: Final = 25
DRAW_TURNS: Final = 4
SHOP: Final = 30
STAT_POINT: Final = 4
TOO_DEAR: Final = 2  # times the worth of its parts
MOST_WAYS: Final = 36  # for dice to fall in, beyond which a value is taken to be its usual one
NEW_LINE: Final = 1000  # when choosing where to place
CLOSE_QUARTERS: Final = 4  # steps beyond its reach at which a unit counts as about to fight


def purchase_value(position: DeadSpacePosition, side: Side, card: Card) -> i64:
    """Credits are lost unless spent, so this ranks what to buy first. At 0 or less a card is not worth buying.

    A plain card is taken to be worth its cost. Any other is worth its parts, and ranks by how much of a bargain it is.
    """
    mode, price = position.catalogue.mode, price_of(position, side, card)
    fair = card.cost if card.is_plain else card.worth
    if price > TOO_DEAR * fair:
        return 0
    value = (
        1
        + fair // 2
        + max(fair - price, -fair // 2)
        + card.usual(abilities.INCOME) * INCOME_TURNS * (2 if mode == MONEY_BAGS else 1)
    )
    if side.pile.size > DRAW_TURNS:
        value += card.usual(abilities.DRAW) * CARD_DRAWN * DRAW_TURNS
    if card.can(abilities.KEEP) and keeping_capacity(position, side) < position.catalogue.most_kept:
        value += card.usual(abilities.KEEP) * (3 if mode == MONEY_BAGS else 1)
    if card.can(abilities.GRANT):
        value += SHOP
    if card.is_mobile:
        value += fair + (card.movement * STAT_POINT if mode == CAPTURE_THE_FLAG else 0)
    elif card.kind == UPGRADE:
        is_wanted = _has_fighter(side) and has_user(side, upgraded_stat(card))
        return value if is_wanted or card.can(abilities.INCOME) else 0
    elif card.lines & ~garrisoned_lines(position, side):
        value += position.catalogue.line_credits * INCOME_TURNS
    if card.can(abilities.TETHER) and position.rival(side.seat).flag.carrier != NOTHING:
        value += FLAG_CARRIER
    return value


def savings(position: DeadSpacePosition, side: Side) -> i64:
    """The credits to leave unspent because keeping them wins Money Bags at the next count."""
    catalogue = position.catalogue
    if catalogue.mode != MONEY_BAGS or catalogue.counts_earnings:
        return 0
    keepable = min(keeping_capacity(position, side), side.credits)
    return keepable if usual_income(position, side) + side.windfall + keepable >= catalogue.target else 0


def usual_income(position: DeadSpacePosition, side: Side) -> i64:
    ground = line_credits(position, side) + site_credits(position, side)
    return side.base().health() + ground + usual_total(side, abilities.INCOME)


def place_value(position: DeadSpacePosition, side: Side, card: Card, garrisoned: Lines, row: i64, column: i64) -> i64:
    """Fighters start at the front. Buildings claim a Line if they can; then guns guard the base and the rest hide."""
    catalogue = position.catalogue
    own_row, off_centre = catalogue.own_row(side.seat, row), apart(column, catalogue.middle)
    if card.is_mobile:
        return (
            own_row * 2 - off_centre
            if position.ground.is_open
            else terrain.start_value(position, side, card, row, column)
        )
    value: i64 = 0 if has(garrisoned, catalogue.line_of(own_row)) else NEW_LINE
    if not position.ground.is_open and position.ground.is_site(row, column):
        value += NEW_LINE
    if card.can(abilities.MINE):
        return value - own_row - 3 * off_centre
    if card.kind == OUTPOST and card.attack > 0:
        if catalogue.mode == MONEY_BAGS:
            return value + own_row - off_centre
        return value - apart(own_row, catalogue.depth) - off_centre
    return value - own_row + off_centre


def upgrade_value(position: DeadSpacePosition, unit: Unit, stat: Stat) -> i64:
    """How well a unit would use an upgrade to this stat, or to none."""
    if stat == NOTHING:
        return unit.health() - (position.catalogue.own_row(unit.seat, unit.row) if unit.card.is_mobile else 0)
    if not can_use(unit, stat):
        return -1
    if not unit.card.is_mobile:
        return unit.attack
    value = 100 + unit.health() * 3 + unit.range * 2 + unit.attack
    if position.carries_flag(unit) and stat != abilities.ATTACK:
        value += FLAG_CARRIER
    return value + (unit.movement * 6 if position.catalogue.mode == CAPTURE_THE_FLAG else 0)


def can_use(unit: Unit, stat: Stat) -> bool:
    """Whether an upgrade to this stat, or to none, would help the unit to fight or to move."""
    card, gear = unit.card, unit.gear
    if stat == NOTHING or (card.is_mobile and (stat == abilities.DEFENCE or stat == abilities.MOVEMENT)):
        return not unit.is_base()
    if card.kind > OUTPOST or stat == abilities.MOVEMENT:
        return False
    has_attack = card.attack + gear.attack > 0 or stat == abilities.ATTACK
    return has_attack and (card.range + gear.range > 0 or stat == abilities.RANGE)


def has_user(side: Side, stat: Stat) -> bool:
    return any(can_use(unit, stat) for unit in side.units)


def sold_stat(building: Unit) -> Stat:
    return building.ability(abilities.GRANT).stat


def upgraded_stat(card: Card) -> Stat:
    for ability in card.abilities:
        if ability.stat != NOTHING:
            return ability.stat
    return NOTHING if card.can(abilities.INCOME) else abilities.ATTACK


def event_value(position: DeadSpacePosition, side: Side, card: Card) -> i64:
    """With its best target. At 0 or less it should stay in hand."""
    if card.aim == NOTHING:
        return aim_value(position, side, card, side.base())
    best: i64 = 0
    for unit in (side if card.aim == abilities.FRIEND else position.rival(side.seat)).units:
        if why_not_aim(position, side.seat, card, unit) is None:
            best = max(best, aim_value(position, side, card, unit))
    return best


def aim_value(position: DeadSpacePosition, side: Side, card: Card, target: Unit) -> i64:
    scene = event_scene(card, side.seat, target)
    return -price_of(position, side, card) // 2 + _effects_value(position, scene, card.abilities)


def _expected(position: DeadSpacePosition, scene: Scene, figure: Figure) -> float:
    formula = figure.formula
    if formula is None or scene.card.is_plain:
        return float(figure.number)
    return figure.mean if formula.ways > MOST_WAYS else formula.expected(position, scene.subject, scene.other)


def _effects_value(position: DeadSpacePosition, scene: Scene, effects: list[Ability]) -> i64:
    value: i64 = 0
    for effect in effects:
        if effect.word == abilities.IF:
            chance = _expected(position, scene, effect.test)
            gain = chance * float(_effects_value(position, scene, effect.then))
            value += int(gain + (1.0 - chance) * float(_effects_value(position, scene, effect.otherwise)))
        else:
            value += _effect_value(position, scene, effect, round(_expected(position, scene, effect.amount)))
    return value


def _effect_value(position: DeadSpacePosition, scene: Scene, effect: Ability, amount: i64) -> i64:
    side, word = position.sides[scene.seat], effect.word
    if word == abilities.INCOME:
        return amount
    if word == abilities.KEEP:
        return min(amount, side.credits - price_of(position, side, scene.card) - keeping_capacity(position, side))
    if word == abilities.DRAW:
        return CARD_DRAWN * min(amount, side.pile.size)
    if word == abilities.DISCARD:
        return CARD_DRAWN * min(amount, position.rival(side.seat).hand.size)
    if word == abilities.RECALL:
        count = min(min(amount, side.discards.size), MOST_RECALLED - side.recalled)
        return 0 if dearest_discard(position, side, effect) is None else CARD_DRAWN * count
    if word == abilities.SPAWN:
        return amount * position.catalogue.cards[effect.thing].worth
    if word == abilities.CHANGE or word == abilities.SET:
        return _change_value(position, scene, effect, amount)
    radius: i64 = round(_expected(position, scene, effect.extent))
    value: i64 = 0
    if word == abilities.REPAIR:
        for unit in side.units:
            if unit.distance(scene.it) <= radius:
                value += _repair_value(position, unit, amount)
        return value
    for unit in enemies_meant(position, scene, effect, radius) if amount > 0 else NO_UNITS:
        if word != abilities.DAMAGE:
            value += _shove_value(position, unit, amount)
        elif not unit.is_base():
            value += harm(position, unit, unit.after_armour(amount)) // 2
    return value


def _shove_value(position: DeadSpacePosition, unit: Unit, steps: i64) -> i64:
    """An enemy that is about to fight is taken from its place and its friends, for up to a turn's walk."""
    if not unit.card.is_mobile or not _is_using(position, unit, abilities.ATTACK):
        return 0
    return worth(unit) * min(steps, unit.movement) // (2 * unit.movement + 1)


def _repair_value(position: DeadSpacePosition, unit: Unit, amount: i64) -> i64:
    mended = min(amount, unit.damage)
    if unit.is_base():
        return mended * (BASE_POINT if position.catalogue.mode == DESTROY else STAT_POINT) if unit.health() > 0 else 0
    return (worth(unit) + (FLAG_CARRIER if position.carries_flag(unit) else 0)) * mended // unit.defence


def _change_value(position: DeadSpacePosition, scene: Scene, ability: Ability, amount: i64) -> i64:
    """The points of the stat that friends gain and enemies lose, among the units to which they matter now."""
    value: i64 = 0
    for each in position.sides:
        friendly = each.seat == scene.seat
        for unit in each.units:
            if ability.who == abilities.FRIEND or ability.who == abilities.ENEMY:
                touched = unit is scene.it
            else:
                touched = has(seats_among(ability.who, scene.seat), each.seat)
                touched = touched and ability.admits(unit.card.number, unit.distance(scene.it))
            if touched and not unit.is_base() and _is_using(position, unit, ability.stat):
                gain = amount - (unit.stat(ability.stat) if ability.word == abilities.SET else 0)
                weight: i64 = STAT_POINT * (4 if position.carries_flag(unit) else 1)
                value += gain * weight if friendly else -gain * weight
    return value


def _is_using(position: DeadSpacePosition, unit: Unit, stat: Stat) -> bool:
    if stat == abilities.MOVEMENT:
        return unit.card.is_mobile
    if not unit.is_armed() and not unit.card.is_mobile:
        return False
    reach = unit.range + unit.movement + CLOSE_QUARTERS
    return any(unit.distance(enemy) <= reach for enemy in position.rival(unit.seat).units)


def _has_fighter(side: Side) -> bool:
    return any(unit.card.is_mobile for unit in side.units)


def garrisoned_lines(position: DeadSpacePosition, side: Side) -> Lines:
    """The set of Lines, counted from the side's edge, that one of its buildings holds."""
    lines: Lines = 0
    for unit in side.units:
        if not unit.card.is_mobile and unit.health() > 0:
            lines |= only(position.catalogue.line_of(position.catalogue.own_row(side.seat, unit.row)))
    return lines

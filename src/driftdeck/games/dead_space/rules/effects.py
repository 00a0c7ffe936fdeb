# compiled
"""What events and triggers do (DS-16, DS-33)."""

from typing import Final, final

from mypy_extensions import i64

from driftdeck.engine.rules import Seat
from driftdeck.games.dead_space.model import abilities as words
from driftdeck.games.dead_space.model.abilities import Ability
from driftdeck.games.dead_space.model.cards import EVENT, NOTHING, Card
from driftdeck.games.dead_space.model.catalogue import MOST_RECALLED
from driftdeck.games.dead_space.model.pieces import Happening, Unit
from driftdeck.games.dead_space.model.position import NO_HAPPENINGS, NO_UNITS, DeadSpacePosition, Side, mention, reading
from driftdeck.games.dead_space.rules import abilities
from driftdeck.games.dead_space.rules.combat import blast, settle
from driftdeck.games.dead_space.rules.movement import shove
from driftdeck.games.dead_space.rules.reach import free_space_near
from driftdeck.packs.effects.triggers import may_fire

MOST_WAITING: Final = 200_000  # credits for the next count, or to keep


@final
class Scene:
    """A card at work for a seat. `it` is a trigger's unit; for an event, the chosen unit or else the seat's base."""

    def __init__(self, card: Card, seat: Seat, it: Unit, target: Unit | None) -> None:
        self.card = card
        self.seat = seat
        self.it = it
        self.target = target
        self.subject = reading(card, seat, it)
        self.other = mention(target)


def event_scene(card: Card, seat: Seat, target: Unit) -> Scene:
    """An event that chooses no unit is given its player's base."""
    return Scene(card, seat, target, None if card.aim == NOTHING else target)


def resolve_event(position: DeadSpacePosition, card: Card, target: Unit) -> None:
    _run(position, event_scene(card, position.seat(), target), card.abilities)
    position.mover().discards.add(card.number)
    settle(position)


def fire_triggers(position: DeadSpacePosition) -> None:
    """Answers all that has happened since it was last called."""
    if not position.catalogue.is_plain:
        for happening in _take_raised(position):
            _answer(position, happening, 0, 0)
        position.fallen = NO_UNITS


def _take_raised(position: DeadSpacePosition) -> list[Happening]:
    raised = position.raised
    position.raised = NO_HAPPENINGS
    return raised


def _answer(position: DeadSpacePosition, happening: Happening, depth: i64, fired: i64) -> i64:
    """Gives the number of triggers that the chain has fired by then."""
    unit = happening.unit
    for ability in unit.gear.abilities[happening.first :]:
        if not position.to_act or (happening.occasion <= words.ON_PLACED and not position.stands(unit)):
            break
        is_due = ability.word == words.WHEN and ability.thing == happening.occasion
        if is_due and may_fire(ability.limit, unit.spent, depth, fired):
            if not position.is_active(ability, unit, happening.other):
                continue
            card = position.catalogue.cards[ability.source]
            unit.spent |= ability.limit
            fired += 1
            scene, effects = Scene(card, unit.seat, unit, happening.other), ability.then
            while len(effects) == 1 and effects[0].word == words.IF:
                effects = _branch(position, scene, effects[0])
            if position.log is not None and (len(effects) > 0 or ability.limit != 0):  # it acts, or is used up
                occasion = words.OCCASIONS[ability.thing]
                position.tell("triggered", unit=position.facts(unit), card=card.id, occasion=occasion)
            _run(position, scene, effects)
            settle(position)
            for sequel in _take_raised(position):
                fired = _answer(position, sequel, depth + 1, fired)
    return fired


def _run(position: DeadSpacePosition, scene: Scene, effects: list[Ability]) -> None:
    for effect in effects:
        if not position.to_act:
            return
        if effect.word == words.IF:
            _run(position, scene, _branch(position, scene, effect))
        elif abilities.acts_once(effect):
            target = scene.target
            one = target if effect.who == words.ENEMY and target is not None else scene.it
            abilities.change_stat(position, effect, scene.subject, scene.other, one)
        else:
            amount = position.work_out(effect.amount, scene.subject, scene.other)
            radius = position.work_out(effect.extent, scene.subject, scene.other)
            if amount > 0:
                _apply(position, scene, effect, amount, radius)


def _branch(position: DeadSpacePosition, scene: Scene, condition: Ability) -> list[Ability]:
    return condition.then if position.work_out(condition.test, scene.subject, scene.other) else condition.otherwise


def _apply(position: DeadSpacePosition, scene: Scene, effect: Ability, amount: i64, radius: i64) -> None:
    side, word, is_event = position.sides[scene.seat], effect.word, scene.card.kind == EVENT
    if word == words.INCOME:
        side.windfall = min(side.windfall + amount, i64(MOST_WAITING))
        if not scene.card.is_plain and position.log is not None:
            position.tell("promised", seat=side.seat, card=scene.card.id, amount=amount)
    elif word == words.KEEP:
        side.keeping = min(side.keeping + amount, i64(MOST_WAITING))
    elif word == words.DRAW:
        abilities.draw(position, side, amount)
    elif word == words.REPAIR:
        abilities.repair(position, scene.card, scene.it, amount, radius)
    elif word == words.SPAWN:
        for _ in range(amount):
            _spawn(position, scene, position.catalogue.cards[effect.thing])
    elif word == words.RECALL:
        _recall(position, side, effect, amount)
    elif word == words.DISCARD:
        _discard(position, position.rival(side.seat), amount)
    else:
        for enemy in enemies_meant(position, scene, effect, radius):
            if word == words.DAMAGE:
                blast(position, scene.card, enemy, amount, None if is_event else scene.it)
            else:
                shove(position, enemy, side.base() if is_event else scene.it, amount, word == words.PUSH)


def enemies_meant(position: DeadSpacePosition, scene: Scene, effect: Ability, radius: i64) -> list[Unit]:
    enemies = position.rival(scene.seat).units
    if effect.extent is words.ZERO:  # it gives no radius
        return [unit for unit in enemies if unit is scene.target]
    return [unit for unit in enemies if unit.distance(scene.it) <= radius]


def _spawn(position: DeadSpacePosition, scene: Scene, card: Card) -> None:
    """DS-37."""
    side, catalogue = position.sides[scene.seat], position.catalogue
    number = abilities.free_number(position, side, catalogue.largest_army + 1)
    space = free_space_near(position, scene.it, side.seat, clear_of_bases=True)
    if number <= catalogue.last_number and space != NOTHING:
        unit = abilities.muster(position, side, card, number, space)
        if position.log is not None:
            position.tell("spawned", unit=position.facts(unit), card=scene.card.id)
        abilities.enter_play(position, unit, card)


def dearest_discard(position: DeadSpacePosition, side: Side, effect: Ability) -> Card | None:
    best: Card | None = None
    for index in range(side.discards.size):
        card = position.catalogue.cards[side.discards.at(index)]
        if effect.admits(card.number) and (best is None or card.cost > best.cost):
            best = card
    return best


def _recall(position: DeadSpacePosition, side: Side, effect: Ability, count: i64) -> None:
    """DS-39."""
    for _ in range(min(count, MOST_RECALLED - side.recalled)):
        card = dearest_discard(position, side, effect)
        if card is not None:
            side.discards.remove(card.number)
            side.hand.add(card.number)
            side.known = sorted([*side.known, card.number])
            side.recalled += 1
            if position.log is not None:
                position.tell("recalled", seat=side.seat, card=card.id)


def _discard(position: DeadSpacePosition, side: Side, count: i64) -> None:
    """DS-39."""
    for _ in range(min(count, side.hand.size)):
        card = side.hand.draw(position.dice)
        side.lose_track_of(card)
        side.discards.add(card)
        if position.log is not None:
            position.tell("discarded", seat=side.seat, card=position.catalogue.cards[card].id)

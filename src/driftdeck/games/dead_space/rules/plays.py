# compiled
"""Carries out a legal move."""

from mypy_extensions import i64

from driftdeck.games.dead_space.model.abilities import CARRY
from driftdeck.games.dead_space.model.cards import EVENT, NOTHING, UPGRADE, Card
from driftdeck.games.dead_space.model.moves import AT, CARD, END, GRANT_FROM, HALT, MARCH, ON, PICK, TO
from driftdeck.games.dead_space.model.pieces import Unit
from driftdeck.games.dead_space.model.position import DeadSpacePosition
from driftdeck.games.dead_space.model.steps import ACTING, AIMING, EVENTS, FITTING, GRANTING, MOVING, PLACING, PULLING
from driftdeck.games.dead_space.rules import buying, movement
from driftdeck.games.dead_space.rules.combat import attack
from driftdeck.games.dead_space.rules.effects import fire_triggers, resolve_event
from driftdeck.games.dead_space.rules.legal import why_not_use
from driftdeck.games.dead_space.rules.turns import end_turn


def play(position: DeadSpacePosition, verb: i64, thing: i64) -> None:
    if verb >= ON:
        _finish(position, verb, thing)
    elif verb == END:
        _close_moving(position)
        if position.to_act:
            end_turn(position)
    elif verb == CARD:
        _use(position, position.catalogue.cards[thing])
    elif verb == GRANT_FROM:
        position.wait_for(GRANTING, thing)
    elif verb == HALT:
        position.mover().unit(thing).order = NOTHING
    else:
        position.step = MOVING
        position.wait_for(ACTING if verb == PICK else PULLING, thing)
    fire_triggers(position)


def _close_moving(position: DeadSpacePosition) -> None:
    if position.step != EVENTS:
        position.step = EVENTS
        movement.carry_on_marching(position)
        fire_triggers(position)


def _use(position: DeadSpacePosition, card: Card) -> None:
    side = position.mover()
    if card.kind != EVENT:
        buying.pay_for(position, card)
        position.wait_for(FITTING if card.kind == UPGRADE else PLACING, card.number)
        return
    _close_moving(position)
    if not position.to_act or not side.hand.holds(card.number) or why_not_use(position, side, card) is not None:
        return  # a march won the game, or cost the card, a discount or the only target
    buying.pay_for(position, card)
    if card.aim == NOTHING:
        _play_event(position, card, side.base())
    else:
        position.wait_for(AIMING, card.number)


def _play_event(position: DeadSpacePosition, card: Card, target: Unit) -> None:
    if position.log is not None:
        chosen = None if card.aim == NOTHING else position.facts(target)
        price = buying.price_of(position, position.mover(), card)
        position.tell("played", seat=position.seat(), card=card.id, cost=price, target=chosen)
    resolve_event(position, card, target)


def _finish(position: DeadSpacePosition, verb: i64, thing: i64) -> None:
    side, cards, pending, subject = position.mover(), position.catalogue.cards, position.pending, position.subject
    position.wait_for(NOTHING, NOTHING)
    if verb == TO:
        if pending == ACTING:
            movement.move(position, side.unit(subject), thing)
        elif pending == PULLING:
            movement.pull(position, side.unit(subject), thing)
        else:
            buying.place(position, cards[subject], thing)
        return
    if verb == MARCH:
        movement.march(position, side.unit(subject), thing)
        return
    target = (position.rival(side.seat) if verb == AT else side).unit(thing)
    if pending == AIMING:
        _play_event(position, cards[subject], target)
    elif pending == FITTING:
        buying.fit(position, cards[subject], target)
    elif pending == GRANTING:
        buying.grant(position, side.unit(subject), target)
    elif verb == AT:
        attack(position, side.unit(subject), target)
    elif side.unit(subject).can(CARRY):
        movement.board(position, side.unit(subject), target)
    else:
        movement.tether(position, side.unit(subject), target)
